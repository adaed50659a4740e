"""Reports and drills."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import aclosing
from functools import partial
from typing import TypedDict

from plywise import intake
from plywise.intake import Game, Problem, read_one
from plywise.intake.sites import Site
from plywise.judge.assessment import probe
from plywise.review import Review, Settings, review_game
from plywise.service.brought import Waiting
from plywise.service.calls import Context, call
from plywise.study import drills, gather, puzzles
from plywise.study.accounts import latest_games
from plywise.study.digest import VERSION, Digest, digest
from plywise.study.report import Report, report
from plywise.study.selection import Selection, SelectionJson
from plywise.study.table import report_csv


class Studied(TypedDict):
    review: Review
    digest: Digest


class Listed(TypedDict):
    """A game to review."""

    id: str
    when: str
    pgn: str


class GatheredGame(TypedDict):
    game: Listed


class GatheredProblem(TypedDict):
    problem: str


Gathered = GatheredGame | GatheredProblem | Waiting


async def _announce(context: Context[Gathered], item: Game | Problem) -> None:
    if isinstance(item, Problem):
        context.emit({"problem": item.message})
    else:
        context.emit({"game": {"id": item.id, "when": item.info["when"], "pgn": item.pgn}})
    await asyncio.sleep(0)  # The first games are being reviewed meanwhile.


@call
async def players_in_file(context: Context, files: Sequence[bytes]) -> list[str]:
    return gather.commonest_names(entry.headers for entry in intake.entries(files[0]))


@call
async def players_in(context: Context, games: list[Mapping[str, str]]) -> list[str]:
    return gather.commonest_names(games)


@call
async def gather_file(context: Context[Gathered], files: Sequence[bytes], selection: SelectionJson) -> None:
    """Emits each game selected, newest first."""
    for item in gather.newest_first(intake.entries(files[0]), Selection(**selection)):
        await _announce(context, item)


@call
async def gather_accounts(
    context: Context[Gathered], accounts: dict[Site, str], selection: SelectionJson, after: dict[Site, float]
) -> dict[Site, float]:
    """Emits each game selected, newest first. Gives the `after` that leaves them all out next time."""
    newest = dict(after)
    games = latest_games(
        context.sites,
        accounts,
        Selection(**selection),
        after,
        lambda seconds: context.emit({"wait": seconds}),
    )
    async with aclosing(games):
        async for site, game in games:
            newest[site] = max(newest.get(site, 0), game.played)
            await _announce(context, next(intake.read(game.pgn)))
    return newest


@call
async def study_game(context: Context, pgn: str) -> Studied:
    game = read_one(pgn)
    review = await review_game(game, context.oracle, Settings("quick"))
    return {"review": review, "digest": digest(game, review)}


@call
async def digest_version(context: Context) -> int:
    return VERSION


@call
async def digest_of(context: Context, review: Review) -> Digest:
    return digest(read_one(review["pgn"]), review)


@call
async def study_report(context: Context, digests: list[Digest], selection: SelectionJson) -> Report:
    return report(digests, Selection(**selection))


@call
async def study_csv(context: Context, report: Report) -> str:
    return report_csv(report)


@call
async def drill_decks(
    context: Context,
    digests: list[Digest],
    selection: SelectionJson,
    records: list[drills.DrillRecord],
    tonight: int,
) -> list[drills.Deck]:
    return drills.decks(digests, Selection(**selection), records, tonight)


@call
async def drill_puzzle(context: Context, pgn: str, ply: int, best: str) -> puzzles.Puzzle | None:
    return await puzzles.check(read_one(pgn), ply, best, partial(probe, context.oracle))
