"""Moves as the page draws them: everything worked out, so that it needs no rules of chess."""

from collections.abc import Iterable
from typing import Literal, TypedDict

import chess
from chess import Board, Color, Move

Side = Literal["white", "black"]


class Step(TypedDict):
    """One move and the position that it leads to."""

    number: str  # "18." or "18..."
    fullmove: int  # 18
    color: Side
    san: str
    uci: str
    squares: list[str]  # from and to, as an arrow shows them
    fen: str
    check: bool


def side_name(color: Color) -> Side:
    return "white" if color == chess.WHITE else "black"


def move_number(board: Board) -> str:
    """The number of the move about to be played.

    >>> move_number(Board("4k3/8/8/8/8/8/8/4K2R b - - 0 27"))
    '27...'
    """
    return ply_number(board.ply())


def ply_number(plies_before: int) -> str:
    return f"{plies_before // 2 + 1}{'...' if plies_before % 2 else '.'}"


def push_step(board: Board, move: Move) -> Step:
    """Play a legal move on the board and describe it."""
    number, color, uci = move_number(board), side_name(board.turn), board.uci(move)
    fullmove, san = board.fullmove_number, board.san_and_push(move)
    return {
        "number": number,
        "fullmove": fullmove,
        "color": color,
        "san": san,
        "uci": uci,
        "squares": [uci[:2], uci[2:4]],
        "fen": board.fen(),
        "check": san[-1] in "+#",
    }


def steps(board: Board, moves: Iterable[Move]) -> list[Step]:
    """Describe a legal line of play, leaving the board as it is."""
    scratch = board.copy(stack=False)
    return [push_step(scratch, move) for move in moves]


def spoken_san(san: str) -> str:
    """A move in words, for screen readers.

    >>> spoken_san("Nbxd7+"), spoken_san("e8=Q#"), spoken_san("O-O-O")
    ('knight b takes d7, check', 'e8 promotes to queen, checkmate', 'castles queenside')
    """
    ending = {"+": ", check", "#": ", checkmate"}.get(san[-1], "")
    body = san.rstrip("+#")
    if body.startswith("O-O"):
        return f"castles {'kingside' if body == 'O-O' else 'queenside'}{ending}"
    body, _, promotion = body.partition("=")
    words = [_piece_word(body[0])] if body[0].isupper() else []
    origin = body[len(words) : -2]
    words += [origin.removesuffix("x"), "takes" if origin.endswith("x") else "", body[-2:]]
    if promotion:
        words += ["promotes to", _piece_word(promotion)]
    return " ".join(word for word in words if word) + ending


def _piece_word(letter: str) -> str:
    return chess.piece_name(chess.Piece.from_symbol(letter).piece_type)
