"""A win thrown away by one of the rules that draw a game, and a draw that was there for the taking."""

from plywise.explain.board.continuation import Continuation
from plywise.explain.reasons.claims import DrawRule, Draws
from plywise.explain.reasons.comparison import Comparison
from plywise.judge.rooksac import capped_cp

DRAWN_CP = 15
AHEAD_CP = 60
LONGEST_DRAW = 14
SOON = 4
LATEST_CHECKS = 2
"""Plies before a perpetual check starts."""
FIFTY_MOVES = 100
"""Plies."""


async def draw_allowed(case: Comparison) -> Draws | None:
    if capped_cp(case.was) < AHEAD_CP or abs(capped_cp(case.now)) > DRAWN_CP:
        return None
    return _by_rule(case) or await _perpetual(case, case.reply)


async def draw_missed(case: Comparison) -> Draws | None:
    if capped_cp(case.now) > -AHEAD_CP or abs(capped_cp(case.was)) > DRAWN_CP:
        return None
    line = case.better
    if line.boards[-1].is_stalemate():
        return Draws(line.until(len(line)), "stalemate")
    if end := _fifty_moves(line, line.boards[0].halfmove_clock):
        return Draws(line.until(end), "fiftyMoves")
    return await _perpetual(case, line)


def _by_rule(case: Comparison) -> Draws | None:
    line = case.reply
    board = line.with_history(0)
    if board.halfmove_clock >= FIFTY_MOVES:
        return Draws((), "fiftyMoves")
    if case.better.boards[1].halfmove_clock == 0 and (end := _fifty_moves(line, board.halfmove_clock)):
        return Draws(line.until(end), "fiftyMoves")
    for end in range(min(len(line), LONGEST_DRAW) + 1):
        if end:
            board.push(line.moves[end - 1])
        rule: DrawRule
        if board.is_stalemate():
            rule = "stalemate"
        elif end <= SOON and board.is_insufficient_material():
            rule = "insufficientMaterial"
        elif end <= SOON and board.is_repetition(2 if end else 3) and not _checks_repeat(line):
            rule = "repetition"
        else:
            continue
        return Draws(line.until(end), rule)
    return None


def _fifty_moves(line: Continuation, clock: int) -> int | None:
    """The position in which the count runs out. The engine's line may stop one move short of it."""
    end = FIFTY_MOVES - clock
    return end if 0 < end <= len(line) and line.boards[end].halfmove_clock == FIFTY_MOVES else None


async def _perpetual(case: Comparison, line: Continuation) -> Draws | None:
    """An engine's line stops once it sees the repetition coming, so it may have to be continued."""
    end = _checks_repeat(line)
    if not end and len(line) < LONGEST_DRAW and _all_checks(line, len(line)):
        line = await case.prover.searched_from(line, len(line), case.prover.nodes // 2)
        end = _checks_repeat(line)
    return Draws(line.until(end), "perpetualCheck") if end else None


def _checks_repeat(line: Continuation) -> int | None:
    """The position in which the hero's checks have brought an earlier one back."""
    board = line.with_history(0)
    for end, move in enumerate(line.until(LONGEST_DRAW), 1):
        board.push(move)
        if end >= 3 and board.is_repetition(2) and _all_checks(line, end):
            return end if end >= LATEST_CHECKS + 4 or line.boards[1].is_check() else None
    return None


def _all_checks(line: Continuation, end: int) -> bool:
    first = 1 if end <= LATEST_CHECKS else LATEST_CHECKS + 1
    return end > 0 and all(board.is_check() for board in line.boards[first : end + 1 : 2])
