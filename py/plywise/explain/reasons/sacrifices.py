"""Whether a move gives up a piece of its own free will."""

from chess import KING, Bitboard, Board, Color, Move

from plywise.explain.board.exchanges import cheapest_capture, takings, threatened
from plywise.explain.board.men import VALUES, after, officers, worth

LEAST_OFFER = 2
"""Points: a piece for a pawn, or a rook for a minor piece."""


def acceptance(board: Board, move: Move) -> Move | None:
    """The capture of the dearest piece that the move leaves to be taken, if another move loses less."""
    if move.promotion:
        return None
    position = after(board, move)
    for square, stake in threatened(position, board.turn, officers(position)).items():
        given = stake - takings(board, move)
        least = 1 if _is_sacrifice_by_name(board, move, square) else LEAST_OFFER
        if given < least or (square != move.to_square and _counterattack(position, move) >= given):
            continue
        if any(_exposure(board, other) <= given - least for other in board.legal_moves):
            return cheapest_capture(position, square)
    return None


def _is_sacrifice_by_name(board: Board, move: Move, offered: int) -> bool:
    """A minor piece given for two pawns, or a rook or queen left to be taken, counts at a net cost of one."""
    if offered == move.to_square:
        return takings(board, move) == 1 and worth(board, move.from_square) == 3
    return worth(board, offered) > 3


def _counterattack(position: Board, move: Move) -> int:
    """What the moved man now threatens to win. Answering one attack with another gives nothing up."""
    return 0 if position.is_check() else _most(position, position.turn, position.attacks_mask(move.to_square))


def _most(board: Board, color: Color, among: Bitboard) -> int:
    return max(threatened(board, color, among).values(), default=0)


def _exposure(board: Board, move: Move) -> int:
    """What the opponent can win at once after the move, less what it takes. A check only puts that off."""
    position = after(board, move)
    if position.is_check():
        return VALUES[KING]
    return _most(position, board.turn, officers(position)) - takings(board, move)
