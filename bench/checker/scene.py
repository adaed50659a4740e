"""One move of a line, as the checker sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess
from chess import Board, Color, Move, Square, SquareSet

from bench.checker.facts import played, profit, with_turn
from plywise.explain.board.men import Man


def replay(start: Board, moves: Sequence[Move]) -> list[Board]:
    """Every position of a line. An illegal move raises `ValueError`."""
    positions = [start]
    for move in moves:
        if not positions[-1].is_legal(move):
            raise ValueError(f"{move} is not legal")
        positions.append(played(positions[-1], move))
    return positions


def stands(man: Man, board: Board) -> bool:
    return board.piece_at(man.square) == chess.Piece(man.kind, man.color)


@dataclass(frozen=True)
class Scene:
    before: Board
    board: Board
    later: Sequence[Board]
    """The positions that follow in the line."""

    @classmethod
    def at(cls, positions: Sequence[Board], index: int) -> "Scene":
        return cls(positions[index], positions[index + 1], positions[index + 2 :])

    @property
    def move(self) -> Move:
        return self.board.peek()

    @property
    def us(self) -> Color:
        return self.before.turn

    @property
    def them(self) -> Color:
        return not self.us

    @property
    def origin(self) -> Square:
        return self.move.from_square

    @property
    def to(self) -> Square:
        return self.king(self.us) if self.before.is_castling(self.move) else self.move.to_square

    @property
    def kind(self) -> chess.PieceType | None:
        return self.board.piece_type_at(self.to)

    @property
    def hits(self) -> SquareSet:
        return self.board.attacks(self.to)

    @property
    def newly_hits(self) -> SquareSet:
        return self.hits - self.before.attacks(self.origin)

    @property
    def is_taken(self) -> bool:
        return bool(self.later) and self.later[0].color_at(self.to) != self.us

    @property
    def settled(self) -> Board:
        return self.later[0] if self.is_taken else self.board

    def king(self, color: Color) -> Square:
        (square,) = self.board.pieces(chess.KING, color)
        return square

    def rank(self, square: Square) -> int:
        """From 1 on the mover's back rank."""
        return chess.square_rank(square) + 1 if self.us else 8 - chess.square_rank(square)

    def was_winnable(self, square: Square) -> bool:
        return profit(with_turn(self.before, self.them), square) > 0

    def is_winnable(self, square: Square) -> bool:
        """By the enemy of the man on it, if it were their turn."""
        return profit(with_turn(self.board, not self.board.color_at(square)), square) > 0
