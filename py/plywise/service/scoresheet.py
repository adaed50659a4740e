"""Entering a game from a score sheet, and correcting the moves or the tags of a saved one.

`id` is that of the saved game, or None for a new one. Each has a draft of its own.
"""

from contextlib import suppress
from dataclasses import replace
from typing import TypedDict, cast

import chess

from plywise.errors import PlywiseError
from plywise.game import Game, Ply
from plywise.game.correction import with_moves
from plywise.game.details import DetailFaults, Details, details_of, faults, with_details
from plywise.intake.scoresheet import Sheet, SheetMoves, moves_of, played, read_typed, sheet
from plywise.service.calls import Context, call

_BLANK = Game({}, chess.STARTING_FEN, False, ())


class Draft(TypedDict):
    moves: SheetMoves
    details: Details


class OpenedSheet(TypedDict):
    sheet: Sheet
    details: Details
    resumed: bool


class Entered(TypedDict):
    sheet: Sheet
    count: int
    result: str | None
    notice: str | None
    rest: str
    fault: str | None


class FinishedSheet(TypedDict):
    pgn: str | None
    faults: DetailFaults


@call
async def open_sheet(context: Context, id: str | None, afresh: bool = False) -> OpenedSheet:
    """The draft if there is one. `afresh` throws it away."""
    game = await context.library.game(id) if id else _BLANK
    draft: Draft | None = None
    with suppress(PlywiseError):
        if afresh:
            await context.library.remember(_key(id), None)
        draft = await context.library.recall(_key(id))
    if draft:
        return {"sheet": sheet(draft["moves"]), "details": draft["details"], "resumed": True}
    return {"sheet": sheet(moves_of(game)), "details": details_of(game), "resumed": False}


@call
async def write_sheet(context: Context, id: str | None, draft: Draft) -> Sheet:
    with suppress(PlywiseError):  # The page already says that nothing can be saved.
        await context.library.remember(_key(id), draft)
    return sheet(draft["moves"])


@call
async def enter_moves(
    context: Context, id: str | None, draft: Draft, at: int, text: str, insert: bool
) -> Entered:
    """Write what was typed or played at this index, over the moves there or before them."""
    moves = draft["moves"]
    typed = read_typed(played(moves, at), text)
    written = [*moves["written"]]
    written[at : at if insert else at + len(typed.sans)] = typed.sans
    details: Details = {**draft["details"], "result": typed.result or draft["details"]["result"]}
    return {
        "sheet": await write_sheet(context, id, {"moves": {**moves, "written": written}, "details": details}),
        "count": len(typed.sans),
        "result": typed.result,
        "notice": typed.notice,
        "rest": typed.rest,
        "fault": typed.fault,
    }


@call
async def finish_sheet(context: Context, id: str | None, draft: Draft) -> FinishedSheet:
    """Save the moves that can be played. The draft stays until they are safely in the library."""
    board = played(draft["moves"])
    if not board.move_stack:
        raise PlywiseError("Enter at least one move.")
    if id:
        game = await context.library.edit(id, lambda held: with_moves(held, board.move_stack))
        await context.library.remember(_key(id), None)
        return {"pgn": game.pgn, "faults": {}}
    game, details = replace(_BLANK, plies=tuple(map(Ply, board.move_stack))), draft["details"]
    if details["result"] == "*" and (board.is_checkmate() or board.is_stalemate()):
        details = {**details, "result": board.result()}
    if wrong := faults(game, details):
        return {"pgn": None, "faults": wrong}
    game = with_details(game, details)
    with suppress(PlywiseError):
        await context.library.add([game])
        await context.library.remember(_key(id), None)
    return {"pgn": game.pgn, "faults": {}}


@call
async def game_details(context: Context, id: str) -> Details:
    return details_of(await context.library.game(id))


@call
async def save_details(context: Context, id: str, changes: dict[str, str]) -> DetailFaults:
    """Only the fields that were changed, so that another tab's stay. Nothing is saved if any has a fault."""

    def changed(game: Game) -> Details:
        return cast(Details, {**details_of(game), **changes})

    game = await context.library.game(id)
    if not (wrong := faults(game, changed(game))):
        await context.library.edit(id, lambda held: with_details(held, changed(held)))
    return wrong


def _key(game_id: str | None) -> str:
    return f"draft:{game_id}" if game_id else "draft"
