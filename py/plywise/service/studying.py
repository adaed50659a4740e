"""Reports and drills."""

from dataclasses import replace
from functools import partial

from plywise.errors import PlywiseError
from plywise.intake import read_one
from plywise.judge.assessment import probe
from plywise.library import Drill
from plywise.library.people import Filters
from plywise.service.calls import Context, call
from plywise.study import drills, puzzles
from plywise.study.report import Report, report
from plywise.study.studied import studied
from plywise.study.table import report_csv


@call
async def study_report(context: Context, person: str, view: Filters, key: str) -> Report:
    """`view` narrows the person's own choice. The report is kept under `key` for the next visit."""
    if not (found := await context.library.person(person)):
        raise PlywiseError("This person is not in your library.")
    digests, selection = await studied(context.library, found)
    made = report(digests, replace(selection, **view))
    await context.library.keep_drawn(f"report/{person}", {"key": key, "report": made})
    return made


@call
async def study_csv(context: Context, report: Report) -> str:
    return report_csv(report)


@call
async def drill_decks(context: Context, person: str | None, tonight: int) -> list[drills.Deck]:
    if not (found := await context.library.person(person)):
        return []
    digests, selection = await studied(context.library, found, whole=True)
    held = await context.library.drills(digest["id"] for digest in digests)
    records = [
        drills.DrillRecord(id=it["id"], kept=bool(it["puzzle"]), history=[*it["history"]]) for it in held
    ]
    return drills.decks(digests, selection, records, tonight)


@call
async def drill_puzzle(context: Context, pgn: str, ply: int, best: str) -> puzzles.Puzzle | None:
    return await puzzles.check(read_one(pgn), ply, best, partial(probe, context.oracle))


@call
async def keep_drill(context: Context, drill: Drill) -> None:
    await context.library.keep_drill(drill)
