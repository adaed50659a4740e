"""What each side has taken beyond even trades, as the page shows it beside the players."""

from typing import TypedDict

from chess import BaseBoard

_POINTS = {"q": 9, "r": 5, "b": 3, "n": 3, "p": 1}


class Imbalance(TypedDict):
    white: str  # a letter for each piece that White has and Black has not: "rpp"
    black: str
    lead: int  # White's, in pawns


def imbalance(board: BaseBoard) -> Imbalance:
    """
    >>> imbalance(BaseBoard("2b1k3/pp6/8/8/8/8/P7/R3K3"))
    {'white': 'r', 'black': 'bp', 'lead': 1}
    """
    white, black = board.occupied_co[True], board.occupied_co[False]
    kinds = (board.queens, board.rooks, board.bishops, board.knights, board.pawns)
    surplus = {
        letter: (pieces & white).bit_count() - (pieces & black).bit_count()
        for letter, pieces in zip(_POINTS, kinds, strict=True)
    }
    return {
        "white": "".join(letter * count for letter, count in surplus.items()),
        "black": "".join(letter * -count for letter, count in surplus.items()),
        "lead": sum(_POINTS[letter] * count for letter, count in surplus.items()),
    }
