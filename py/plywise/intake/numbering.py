"""Move numbers are optional, but where they are given they show what is missing or out of order."""

from itertools import pairwise

from chess import Board

from plywise.intake.movetext import Movetext
from plywise.intake.written import TextFault, Written


def check_numbers(parsed: Movetext, start: Board, has_fen: bool) -> None:
    """Put the columns of a score sheet in order, and end the main line where a move is missing."""
    moves = parsed.main.moves
    if not parsed.fault:
        _order_columns(moves)
    numbered = [(index, move.number) for index, move in enumerate(moves) if move.number is not None]
    if not numbered or all(number == index + 1 for index, number in numbered):  # Some number every ply.
        return
    shifts = [(index, number - (index + (not start.turn)) // 2) for index, number in numbered]
    first = shifts[0][1] if has_fen else 1
    if shifts[-1][1] <= first:
        if any(shift != first for _, shift in shifts):
            parsed.assumed.append("Some move numbers are wrong; the moves were taken in the order written.")
        return
    last_right = max((index for index, shift in shifts if shift <= first), default=-1)
    index = next(index for index, _ in shifts if index > last_right)
    move = moves[index]
    cause = f"a move is missing before {move.number}.{move.text}"
    if not index:
        cause = f"the moves begin at move {move.number}, and no FEN tag gives the position there"
    parsed.fault = TextFault(cause, move.offset, move.text, "missing")
    del moves[index:]


def _order_columns(moves: list[Written]) -> None:
    """Rows such as ``1. e4 e5   21. Rd1 Qe7``: every number once, with its two moves."""
    numbers = [move.number for move in moves if move.number is not None]
    if not moves or moves[0].number is None or all(a <= b for a, b in pairwise(numbers)):
        return
    if sorted(numbers) != list(range(numbers[0], numbers[0] + len(numbers))):
        return
    rows: dict[int, list[Written]] = {}
    for move in moves:
        if move.number is not None:
            row = rows[move.number] = []
        row.append(move)
    moves[:] = [move for number in sorted(rows) for move in rows[number]]
