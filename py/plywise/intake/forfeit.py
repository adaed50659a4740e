"""Whether a closing 0-0 is the result of a double forfeit, or castling."""

from chess import Board

from plywise.game import Result
from plywise.intake.grammar import DOUBLE_FORFEIT
from plywise.intake.movetext import Movetext


def check_forfeit(parsed: Movetext, start: Board, stated: Result | None) -> None:
    """It is the result if the tag says so, or if the game writes its moves otherwise."""
    if not parsed.main.moves:
        return
    *before, last = parsed.main.moves
    if parsed.result or last.number is not None or not DOUBLE_FORFEIT.fullmatch(last.text):
        return
    lacks_number = (start.ply() + len(before)) % 2 == 0 and any(move.number for move in before[-2:])
    castles_in_letters = any(move.text.startswith("O-O") for move in before)
    if stated == "0-0" or (not stated and (lacks_number or castles_in_letters)):
        parsed.main.moves.pop()
        parsed.result = "0-0"
        (before[-1] if before else parsed.main).comments += last.comments
        if not stated:
            parsed.assumed.append("The closing 0-0 was read as a double forfeit, not as castling.")
