"""Who attacks, guards and pins whom."""

from collections.abc import Iterator
from typing import NamedTuple

import chess
from chess import BB_SQUARES, Bitboard, Board, Color, Move, Square

from plywise.explain.board.men import men, officers, worth
from plywise.explain.board.pawns import pawn_cover


class Pin(NamedTuple):
    slider: Square
    front: Square
    back: Square

    @property
    def line(self) -> Bitboard:
        return chess.ray(self.slider, self.back)


def chased(board: Board, square: Square) -> Square | None:
    """The dearest piece that the cheaper man on the square attacks."""
    hit = men(board, not board.color_at(square), board.attacks_mask(square) & officers(board))
    return next((prey for prey in hit if worth(board, prey) > worth(board, square)), None)


def guards(board: Board, square: Square) -> Bitboard:
    """The men that defend the one on the square, with those that stand behind an attacker."""
    color = bool(board.color_at(square))
    attackers = board.attackers_mask(not color, square)
    direct = board.attackers_mask(color, square)
    return direct or board.attackers_mask(color, square, board.occupied & ~attackers)


def behind(board: Board, slider: Square, front: Square) -> Square | None:
    """The man that a bishop, rook or queen would hit if the one that it attacks stepped aside."""
    if not BB_SQUARES[slider] & (board.bishops | board.rooks | board.queens):
        return None
    if not board.attacks_mask(slider) & BB_SQUARES[front]:
        return None
    for square in chess.scan_forward(chess.ray(slider, front) & board.occupied):
        if chess.between(slider, square) & board.occupied == BB_SQUARES[front]:
            return square
    return None


def pins_on(board: Board, color: Color, sliders: Bitboard = chess.BB_ALL) -> Iterator[Pin]:
    """The pins that a side suffers."""
    sliders &= (board.bishops | board.rooks | board.queens) & board.occupied_co[not color]
    for slider in chess.scan_forward(sliders):
        for front in chess.scan_forward(board.attacks_mask(slider) & board.occupied_co[color]):
            back = behind(board, slider, front)
            if back is None or board.color_at(back) != color or worth(board, back) <= worth(board, front):
                continue
            if worth(board, back) > worth(board, slider) or not guards(board, back):
                yield Pin(slider, front, back)


def uncovered(before: Board, move: Move, board: Board) -> Iterator[tuple[Square, Square]]:
    """Each piece whose line the move opens, and the enemy man at the end of that line."""
    if before.is_castling(move):
        return
    for slider in chess.scan_forward(before.attackers_mask(before.turn, move.from_square)):
        target = behind(before, slider, move.from_square)
        if (
            target is not None
            and board.attacks_mask(slider) & board.occupied_co[board.turn] & BB_SQUARES[target]
        ):
            yield slider, target


def scope(board: Board, square: Square) -> int:
    """The squares that a piece can go to without meeting a pawn."""
    color = bool(board.color_at(square))
    return (
        board.attacks_mask(square) & ~board.occupied_co[color] & ~pawn_cover(board, not color)
    ).bit_count()


def mating_move(board: Board, color: Color) -> Move | None:
    """A direct check that would mate if it were this side's turn. A mate by discovery is not looked for."""
    king = board.king(not color)
    if king is None or board.is_attacked_by(color, king):
        return None
    occupied = board.occupied
    diagonal = chess.BB_DIAG_ATTACKS[king][chess.BB_DIAG_MASKS[king] & occupied]
    straight = (
        chess.BB_RANK_ATTACKS[king][chess.BB_RANK_MASKS[king] & occupied]
        | chess.BB_FILE_ATTACKS[king][chess.BB_FILE_MASKS[king] & occupied]
    )
    checks = (
        (board.queens, diagonal | straight),
        (board.rooks, straight),
        (board.bishops, diagonal),
        (board.knights, chess.BB_KNIGHT_ATTACKS[king]),
    )
    scratch: Board | None = None
    for kind, squares in checks:
        for piece in chess.scan_forward(kind & board.occupied_co[color]):
            for square in chess.scan_forward(board.attacks_mask(piece) & squares & ~board.occupied_co[color]):
                if board.attackers_mask(not color, square) & board.pawns:
                    continue
                scratch = scratch or board.copy(stack=False)
                scratch.turn, move = color, Move(piece, square)
                if scratch.gives_checkmate(move) and scratch.is_legal(move):
                    return move
    return None
