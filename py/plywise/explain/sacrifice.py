"""Whether a move gives up a piece of its own free will."""

from dataclasses import dataclass

from chess import KING, Bitboard, Board, Move, Square

from plywise.explain.material import (
    VALUES,
    after,
    cheapest_capture,
    loose_ends,
    officers,
    passed,
    takings,
    worth,
)

LEAST_OFFER = 2
"""Points: a piece for a pawn, or a rook for a minor piece."""


@dataclass(frozen=True)
class Offer:
    square: Square
    capture: Move


def find_offer(board: Board, move: Move) -> Offer | None:
    """The dearest piece that the move leaves to be taken, where another move would have lost less."""
    if move.promotion:
        return None
    position = after(board, move)
    for stake, square in sorted(loose_ends(position, officers(position)), reverse=True):
        given = stake - takings(board, move)
        least = 1 if _is_sacrifice_by_name(board, move, square) else LEAST_OFFER
        if given < least or not (capture := cheapest_capture(position, square)):
            continue
        if square != move.to_square and _counterattack(position, move) >= given:
            continue
        if any(_exposure(board, other) <= given - least for other in board.legal_moves):
            return Offer(square, capture)
    return None


def _is_sacrifice_by_name(board: Board, move: Move, offered: Square) -> bool:
    """A minor piece given for two pawns, or a rook or queen left to be taken, counts at a net cost of one."""
    if offered == move.to_square:
        return takings(board, move) == 1 and worth(board, move.from_square) == 3
    return worth(board, offered) > 3


def _counterattack(position: Board, move: Move) -> int:
    """What the moved man now threatens to win. Answering one attack with another gives nothing up."""
    waiting = passed(position)
    return _most(waiting, position.attacks_mask(move.to_square)) if waiting else 0


def _most(board: Board, among: Bitboard) -> int:
    return max((stake for stake, _ in loose_ends(board, among)), default=0)


def _exposure(board: Board, move: Move) -> int:
    """What the opponent can win at once after the move, less what it takes. A check only puts that off."""
    position = after(board, move)
    if position.is_check():
        return VALUES[KING]
    return _most(position, officers(position)) - takings(board, move)
