"""Options, output and error handling that the commands share."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, BinaryIO

import click
from rich.console import Console
from rich.progress import Progress

from plywise import intake
from plywise.errors import PlywiseError
from plywise.game import Game
from plywise.hosts.cli.files import Command, read_file
from plywise.intake import Problem
from plywise.search import EFFORTS, Effort

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), help="Engines at once. [default: one a core]"
)
engine_option = click.option(
    "--engine", metavar="PATH", help="A UCI engine to use instead of the built-in one."
)


def _check_contact(_: click.Context, __: click.Parameter, contact: str | None) -> str | None:
    if contact and not re.fullmatch(r"[!-~]+(@|://)[!-~]+", contact):
        raise click.BadParameter("give an e-mail or web address, in ASCII and without spaces.")
    return contact


contact_option = click.option(
    "--contact",
    metavar="ADDRESS",
    envvar="PLYWISE_CONTACT",
    show_envvar=True,
    callback=_check_contact,
    help="Your e-mail or web address, sent to the sites in the User-Agent. Chess.com asks for one.",
)


def effort_option(default: Effort) -> Callable[[Command], Command]:
    choices = click.Choice(list(EFFORTS))
    return click.option(
        "--effort", type=choices, default=default, show_default=True, help="How hard to search."
    )


class Commands(click.Group):
    """Turns a `PlywiseError` into its message and exit status 1."""

    def main(self, *args: Any, **options: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A terminal's code page lacks some letters of names.
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PlywiseError as error:
            raise click.ClickException(plain(str(error))) from error


def plain(text: str) -> str:
    """Text from a file, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def print_json(document: object) -> None:
    click.echo(json.dumps(document))


@dataclass
class Source:
    """The games of a file. Problems go to standard error as they are met, and set the exit status."""

    file: BinaryIO
    failed: bool = False

    def __iter__(self) -> Iterator[Game]:
        for item in intake.read(read_file(self.file).text):
            if isinstance(item, Problem):
                self.failed = True
                click.echo(plain(item.message), err=True)
            else:
                for assumption in item.assumed:
                    click.echo(plain(assumption), err=True)
                yield item

    def exit(self) -> None:
        raise SystemExit(int(self.failed))


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Drawn on standard error, and only where that is a terminal."""
    with Progress(
        console=err, transient=True, redirect_stdout=out.is_terminal, disable=not err.is_terminal
    ) as bar:
        yield bar
