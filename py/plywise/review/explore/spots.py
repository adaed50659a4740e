"""A position as the page names it, and what can be played there."""

import re
from typing import NotRequired, TypedDict

import chess
from chess import Board, Move

from plywise.errors import PlywiseError
from plywise.intake import read_fen
from plywise.intake.grammar import CASTLING
from plywise.intake.spelling import Style, legal_moves, why_illegal
from plywise.notation import Side, Step, move_number, side_name, steps
from plywise.review.imbalance import Imbalance, imbalance

LONGEST_MOVE = 20
"""Characters; no more of a wrong move is quoted."""


class Spot(TypedDict):
    """The position after `moves` from `fen`. With the moves, the engine can see a repetition coming."""

    fen: str
    moves: NotRequired[list[str]]
    chess960: NotRequired[bool]


class Choice(Step):
    """A legal move."""

    targets: list[str]
    """Where dropping the piece means this move: a king also castles by landing on its rook."""
    promotion: str | None


class Situation(TypedDict):
    fen: str
    turn: Side
    check: bool
    material: Imbalance
    choices: list[Choice]


def board_at(spot: Spot) -> Board:
    """Refuses an impossible position or an illegal move, so that neither reaches the engine."""
    board = read_fen(spot["fen"], chess960=spot.get("chess960", False))
    for uci in spot.get("moves", ()):
        board.push(legal_move(board, uci))
    return board


def edited_fen(fen: str) -> str:
    """The board editor's position. A king or rook that was moved loses its castling, as in standard chess.

    >>> edited_fen("4k3/8/8/8/8/8/8/R4RK1 w KQ - 0 1")
    '4k3/8/8/8/8/8/8/R4RK1 w - - 0 1'
    """
    board = read_fen(fen)
    board.chess960 = False
    return board.fen()


def legal_move(board: Board, uci: str) -> Move:
    try:
        move = board.parse_uci(uci)
    except ValueError:
        move = Move.null()
    if not move:
        raise PlywiseError(f"{move_number(board)}{uci[:LONGEST_MOVE]} is not a legal move.", "move")
    return move


def typed_move(board: Board, text: str) -> Move:
    """A move in any spelling that a pasted game may use.

    >>> [typed_move(Board(), text).uci() for text in ("Nf3", "nf3", "g1f3", " 1. e4! ")]
    ['g1f3', 'g1f3', 'g1f3', 'e2e4']
    """
    written = re.sub(r"^\s*\d+\.", "", text).strip(".!? ")[:LONGEST_MOVE]
    for style in (Style(), Style(careless=True)):
        if groups := legal_moves(board, written, style):
            # The standard reading comes last: bc3 is a pawn's move where a pawn can make it.
            move, *others = groups[-1]
            if others:
                names = " or ".join(sorted(map(board.san, groups[-1])))
                raise PlywiseError(f"{written} could be {names}.", "move")
            return move
    if not re.search(f"[a-hA-H][1-8]|^(?:{CASTLING})", written):
        raise PlywiseError("Type a move such as Nf3, exd5, O-O or e8=Q.", "move")
    raise PlywiseError(f"{written} is illegal: {why_illegal(board, written, Style())}.", "move")


def situation(board: Board) -> Situation:
    return {
        "fen": board.fen(),
        "turn": side_name(board.turn),
        "check": board.is_check(),
        "material": imbalance(board),
        "choices": [_choice(board, move) for move in board.legal_moves],
    }


def _choice(board: Board, move: Move) -> Choice:
    (step,) = steps(board, [move])
    return {
        **step,
        "targets": sorted({step["squares"][1], board.uci(move, chess960=True)[2:4]}),
        "promotion": chess.piece_name(move.promotion) if move.promotion else None,
    }
