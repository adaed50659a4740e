"""Whether a comment with a second opening brace is valid PGN, or lost its closing one and hides moves."""

import re

from plywise.intake.grammar import moves_in
from plywise.intake.movetext import Movetext
from plywise.intake.readings import Reading
from plywise.intake.spelling import legal_moves
from plywise.intake.written import OpenBrace, unclosed_comment

_ENDS_IN_A_MOVE = re.compile(r"(?:[0-9]|-[Oo]|=\w)[\W\d]*$")


def check_braces(parsed: Movetext, reading: Reading) -> None:
    """End the reading at a comment that holds the game's next move, unless later move numbers clear it."""
    if not parsed.open_braces:
        return
    played, first = parsed.main.moves[: len(reading.sans)], reading.board.root().ply()
    numbered = (at for at, move in enumerate(played) if move.number == (first + at) // 2 + 1)
    last_numbered = max(numbered, default=-1)
    doubtful = (brace for brace in parsed.open_braces if last_numbered < brace.moves_before <= len(played))
    if hiding := next((brace for brace in doubtful if _hides_a_move(brace, reading)), None):
        reading.take_back(hiding.moves_before)
        reading.fault, parsed.fault = None, unclosed_comment(hiding.offset)


def _hides_a_move(brace: OpenBrace, reading: Reading) -> bool:
    if not _ENDS_IN_A_MOVE.search(brace.text.rstrip()[-20:]):
        return False
    board = reading.board.copy()
    while len(board.move_stack) > brace.moves_before:
        board.pop()
    return any(legal_moves(board, move, reading.style) for move in moves_in(brace.text))
