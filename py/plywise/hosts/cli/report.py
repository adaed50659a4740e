"""`plywise report`."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import BinaryIO

import click

from plywise import intake
from plywise.errors import PlywiseError
from plywise.game import SPEEDS, Speed
from plywise.hosts import local
from plywise.hosts.cli import common
from plywise.hosts.cli.report_text import print_report
from plywise.hosts.http import UrllibHttp
from plywise.intake import Game, Problem
from plywise.intake.sites import Client, Site
from plywise.notation import Side
from plywise.review import Settings
from plywise.search import Effort
from plywise.study.accounts import latest_games
from plywise.study.digest import Digest, digest
from plywise.study.gather import commonest_names
from plywise.study.report import Report
from plywise.study.report import report as make_report
from plywise.study.selection import MOST_GAMES, USUAL_GAMES, Selection, facts
from plywise.study.table import report_csv

DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--player", metavar="NAME", help="Whose games in FILE. [default: who has the most]")
@click.option("--lichess", metavar="USERNAME", help="Fetch this player's games instead of reading FILE.")
@click.option("--chesscom", metavar="USERNAME", help="The same for Chess.com; both may be given.")
@common.contact_option
@click.option("--time-control", type=click.Choice([*SPEEDS, "all"]), help="[default: the player's commonest]")
@click.option("--color", type=click.Choice(["white", "black"]), help="Only games with this colour.")
@click.option("--since", type=DAY, metavar="YYYY-MM-DD", help="From this day on.")
@click.option("--until", type=DAY, metavar="YYYY-MM-DD", help="Up to and including this day.")
@click.option(
    "--last",
    type=click.IntRange(1, MOST_GAMES),
    default=USUAL_GAMES,
    show_default=True,
    help="How many games.",
)
@common.effort_option("quick")
@common.jobs_option
@common.engine_option
@common.json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV instead of text.")
@click.option("--details", is_flag=True, help="Add every pattern and table to the text.")
def report(
    file: BinaryIO | None,
    player: str | None,
    lichess: str | None,
    chesscom: str | None,
    contact: str | None,
    time_control: Speed | None,
    color: Side | None,
    since: datetime | None,
    until: datetime | None,
    last: int,
    effort: Effort,
    jobs: int | None,
    engine: str | None,
    as_json: bool,
    as_csv: bool,
    details: bool,
) -> None:
    """Report on what one player gets wrong again and again.

    The games come from FILE (- for standard input), or from --lichess and --chesscom.
    """
    given: dict[Site, str | None] = {"lichess": lichess, "chesscom": chesscom}
    accounts = {site: name.strip().removeprefix("@") for site, name in given.items() if name}
    if bool(file) == bool(accounts) or (player and accounts):
        raise click.UsageError("Give either FILE and --player, or --lichess or --chesscom.")
    if as_json and as_csv:
        raise click.UsageError("Give only one of --json and --csv.")
    first_day, last_day = (day.date().isoformat() if day else None for day in (since, until))
    selection = Selection([*accounts.values()], time_control, color, first_day, last_day, last)
    found = list(intake.read(file.read())) if file else asyncio.run(_fetch(accounts, selection, contact))
    problems = [item for item in found if isinstance(item, Problem)]
    for problem in problems:
        click.echo(common.plain(problem.message), err=True)
    games = [item for item in found if isinstance(item, Game)]
    if file:
        selection = replace(selection, names=[_player(games, player)])
    digests = asyncio.run(_digests(_select(games, selection), Settings(effort), jobs, engine))
    result = make_report(digests, selection)
    if as_json:
        _number_games(result, found)
        common.print_json(result)
    elif as_csv:
        click.echo(common.plain(report_csv(result)).encode(), nl=False)
    else:
        print_report(result, details)
    raise SystemExit(bool(problems))


async def _fetch(
    accounts: Mapping[Site, str], selection: Selection, contact: str | None
) -> list[Game | Problem]:
    """Oldest first."""

    def on_wait(seconds: float) -> None:
        click.echo(f"The site has asked for a pause of {seconds:.0f} s.", err=True)

    fetched = [
        game.pgn
        async for _, game in latest_games(
            Client(UrllibHttp(contact=contact)), accounts, selection, {}, on_wait
        )
    ]
    return [next(intake.read(pgn)) for pgn in reversed(fetched)]


def _player(games: Sequence[Game], asked: str | None) -> str:
    if not games:
        raise PlywiseError("There is no game to report on.")
    names = commonest_names(game.headers for game in games)
    if not names:
        raise PlywiseError("The games do not name their players, so no report can be made.")
    if asked and not any(Selection([asked]).side(facts(game)) for game in games):
        raise PlywiseError(
            f"{asked} plays in none of these games. The commonest names: {', '.join(names[:3])}."
        )
    return asked or names[0]


def _select(games: Sequence[Game], selection: Selection) -> list[Game]:
    by_id = {game.id: game for game in games}
    admitted = [known for known in map(facts, by_id.values()) if selection.admits(known)]
    if not admitted:
        raise PlywiseError("None of the player's games has that time control, colour and date.")
    if len(admitted) > selection.last:
        click.echo(f"Taking the last {selection.last} of {len(admitted)} games; see --last.", err=True)
    return [by_id[known["id"]] for known in selection.latest(admitted)]


async def _digests(
    games: Sequence[Game], settings: Settings, jobs: int | None, engine: str | None
) -> list[Digest]:
    digests: list[Digest] = []
    async with local.open_oracle(jobs, engine) as oracle:
        with common.progress_bar() as bar:
            task = bar.add_task("Reviewing", total=len(games))
            async for review in local.review_all(games, oracle, settings):
                digests.append(digest(games[len(digests)], review))
                bar.advance(task)
    return digests


def _number_games(result: Report, found: Iterable[Game | Problem]) -> None:
    """Games that could not be read are counted too, so that the number is the game's place in the file."""
    places = {item.id: place for place, item in reversed([*enumerate(found)]) if isinstance(item, Game)}
    shown = [it["examples"] for it in result["patterns"]] + [it["examples"] for it in result["priorities"]]
    for examples in shown:
        for example in examples:
            example["game"] = places[example["id"]]
