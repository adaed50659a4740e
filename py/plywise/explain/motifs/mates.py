"""The checkmates that have names."""

import chess
from chess import BB_SQUARES, Board

from plywise.explain.board.kings import king_of
from plywise.explain.board.men import home_rank


def mate_pattern(board: Board) -> str | None:
    """The motif of a checkmate on the board, if it has one."""
    king, home = king_of(board, board.turn), home_rank(board.turn)
    around, own = chess.BB_KING_ATTACKS[king], board.occupied_co[board.turn]
    if board.checkers_mask() & board.knights and not around & ~own:
        return "smotheredMate"
    if BB_SQUARES[king] & home and board.checkers_mask() & home and not around & ~home & ~own:
        return "backRankMate"
    return None
