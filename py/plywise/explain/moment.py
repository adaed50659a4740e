"""A move to explain."""

from dataclasses import dataclass

from chess import Board, Move

from plywise.judge.assessment import Assessment
from plywise.judge.labels import Verdict


@dataclass(frozen=True)
class Moment:
    board: Board
    """Before the move, with its recent history. Read only."""
    move: Move
    before: Assessment
    after: Assessment
    verdict: Verdict
    previous: Verdict | None
    """The verdict on the opponent's last move."""

    def board_after(self) -> Board:
        """A new board, with its history."""
        board = self.board.copy()
        board.push(self.move)
        return board
