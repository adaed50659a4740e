"""The FILE of a command, and the encoding that it is read in."""

from collections.abc import Callable
from typing import BinaryIO, TypeVar

import click

from plywise.errors import PlywiseError
from plywise.game.limits import MOST_BYTES
from plywise.intake import encoding, text

Command = TypeVar("Command", bound=Callable[..., None])


def _keep_encoding(context: click.Context, _: click.Parameter, name: str | None) -> None:
    try:
        encoding.decode(b"1", name)
    except PlywiseError as error:
        raise click.BadParameter(str(error)) from None
    context.meta[__name__] = name


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    expose_value=False,
    callback=_keep_encoding,
    help="The file's encoding, such as windows-1250. [default: detected]",
)


def file_argument(command: Command) -> Command:
    return click.argument("file", type=click.File("rb"))(encoding_option(command))


def read_file(file: BinaryIO) -> encoding.Decoded:
    """For a command that has `encoding_option`. An encoding that had to be guessed is named on stderr."""
    raw = file.read(MOST_BYTES + 1)
    text.check_size(len(raw))
    decoded = encoding.decode(raw, click.get_current_context().meta[__name__])
    if decoded.assumed:
        click.echo(f"{encoding.notice(decoded.assumed)} If names look wrong, add --encoding NAME.", err=True)
    return decoded
