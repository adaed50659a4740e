"""What each side has taken beyond even trades, as the page shows it beside the players."""

from typing import TypedDict

import chess
from chess import BaseBoard

from plywise.explain.board.men import VALUES


class Imbalance(TypedDict):
    white: str  # a letter for each piece that White has and Black has not: "rpp"
    black: str
    lead: int  # White's, in pawns


def imbalance(board: BaseBoard) -> Imbalance:
    """
    >>> imbalance(BaseBoard("2b1k3/pp6/8/8/8/8/P7/R3K3"))
    {'white': 'r', 'black': 'bp', 'lead': 1}
    """
    surplus = {
        kind: board.pieces_mask(kind, chess.WHITE).bit_count()
        - board.pieces_mask(kind, chess.BLACK).bit_count()
        for kind in (chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT, chess.PAWN)
    }
    return {
        "white": "".join(chess.piece_symbol(kind) * count for kind, count in surplus.items()),
        "black": "".join(chess.piece_symbol(kind) * -count for kind, count in surplus.items()),
        "lead": sum(VALUES[kind] * count for kind, count in surplus.items()),
    }
