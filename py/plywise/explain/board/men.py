"""The men on the board, and what they are worth."""

from typing import NamedTuple

import chess
from chess import Bitboard, Board, Color, Move, PieceType, Square

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 100}


class Man(NamedTuple):
    color: Color
    kind: PieceType
    square: Square

    @property
    def worth(self) -> int:
        return VALUES[self.kind]


def man_on(board: Board, square: Square) -> Man:
    kind = board.piece_type_at(square)
    assert kind, "the square is empty"
    return Man(bool(board.color_at(square)), kind, square)


def worth(board: Board, square: Square) -> int:
    """0 for an empty square."""
    kind = board.piece_type_at(square)
    return VALUES[kind] if kind else 0


def men(board: Board, color: Color, among: Bitboard = chess.BB_ALL) -> list[Square]:
    """A side's men, the dearest first."""
    return sorted(chess.scan_forward(board.occupied_co[color] & among), key=lambda at: -worth(board, at))


def officers(board: Board) -> Bitboard:
    """The pieces of both sides, without kings and pawns."""
    return board.occupied & ~board.kings & ~board.pawns


def minors(board: Board) -> Bitboard:
    return board.knights | board.bishops


def lead(board: Board, color: Color) -> int:
    """In material."""
    own = board.occupied_co[color]
    kinds = ((board.pawns, 1), (minors(board), 3), (board.rooks, 5), (board.queens, 9))
    return sum(value * ((mask & own).bit_count() - (mask & ~own).bit_count()) for mask, value in kinds)


def rank(square: Square, color: Color) -> int:
    """From 0 on the side's own back rank."""
    return chess.square_rank(square) if color == chess.WHITE else 7 - chess.square_rank(square)


def home_rank(color: Color) -> Bitboard:
    return chess.BB_RANK_1 if color == chess.WHITE else chess.BB_RANK_8


def undeveloped(board: Board, color: Color) -> Bitboard:
    """The knights and bishops that are still at home in an opening."""
    is_opening = board.fullmove_number <= 15 and officers(board).bit_count() >= 10
    return minors(board) & board.occupied_co[color] & home_rank(color) if is_opening else 0


def is_ending(board: Board) -> bool:
    """So little is left that a king can come out."""
    return officers(board).bit_count() <= (2 if board.queens else 6)


def after(board: Board, move: Move) -> Board:
    """A new board with the move played, and no history."""
    result = board.copy(stack=False)
    result.push(move)
    return result


def passed(board: Board) -> Board | None:
    """The position if the side to move could pass, which it cannot while in check."""
    if board.is_check():
        return None
    result = board.copy(stack=False)
    result.turn, result.ep_square = not board.turn, None
    return result
