"""A FEN, or a game's tags, to a position that can occur in a game, or the reason why it cannot."""

import re
from collections.abc import Mapping

import chess
from chess import Board

from plywise.errors import PlywiseError

FEN = r"[pnbrqkPNBRQK1-9]{1,12}(?:/[pnbrqkPNBRQK1-9]{1,12}){5,9}"
"""Finds the board part, also with a slip in it, so that the slip can be named."""

_FIELDS = (
    ("the side to move", "w or b", "[wb]"),
    ("the castling rights", "letters such as KQkq, or -", "-|[KQA-H]{0,2}[kqa-h]{0,2}"),
    ("the en passant square", "a square or -", "-|[a-h][1-8]"),
    ("the half-move clock", "a number", "[0-9]{1,4}"),
    ("the move number", "a number", "[0-9]{1,4}"),
)

_STANDARD = re.compile("(standard|std|classical|normal|orthodox|regular|fromposition|odds)?(chess)?")
_CHESS = "chess|schach|ajedrez|xadrez|scacchi|[eé]checs|szachy|šachy?|sakk|шахматы"
_CHESS960 = re.compile(
    rf"(?:(?:double|{_CHESS})?(?:960|9lx|fisc?her(?:r?andom)?|freestyle|d?frc?|wildfr|wild22)(?:{_CHESS})?){{1,3}}"
)
"""Both are matched against the Variant tag's letters and digits. FICS says wild/fr, and ICC wild/22."""


def starting_board(tags: Mapping[str, str]) -> Board:
    variant = re.sub(r"[\W_]", "", tags.get("Variant", "")).lower()
    chess960 = bool(_CHESS960.fullmatch(variant))
    if not chess960 and not _STANDARD.fullmatch(variant):
        raise PlywiseError(
            f"{tags['Variant'][:40]} is not supported: Plywise reviews standard chess and Chess960.",
            "variant",
        )
    return (
        read_fen(tags["FEN"], chess960=chess960) if tags.get("FEN", "").strip() else Board(chess960=chess960)
    )


def standard_tags(tags: Mapping[str, str], board: Board) -> dict[str, str]:
    """The same tags, with the variant and the position spelled so that any program reads them."""
    clean = dict(tags)
    if "Variant" in tags and tags["Variant"].lower() not in ("standard", "from position", "chess960"):
        clean["Variant"] = "Chess960" if board.chess960 else "Standard"
    if "FEN" in tags and tags["FEN"] != board.shredder_fen():
        clean["FEN"] = board.fen()
    return clean


def read_fen(fen: str, *, chess960: bool = False) -> Board:
    """A valid board. Castling and en passant rights that the position rules out are dropped.

    >>> read_fen("4k3/8/8/8/8/8/8/4K2R w KQkq").fen()
    '4k3/8/8/8/8/8/8/4K2R w K - 0 1'
    """
    fields = re.sub("[‐-―−]", "-", fen).strip().strip("\"'“”`").split()
    if cause := _misspelling(fields):
        raise PlywiseError(f"The FEN cannot be read: {cause}.", "position")
    board = Board(" ".join(fields), chess960=chess960)
    board.chess960 = chess960 or board.has_chess960_castling_rights()
    board.castling_rights = board.clean_castling_rights()
    if board.status() & chess.STATUS_INVALID_EP_SQUARE:
        board.ep_square = None
    if not board.is_valid():
        raise PlywiseError(f"The position is impossible: {_impossibility(board)}.", "position")
    return board


def _misspelling(fields: list[str]) -> str | None:
    ranks = fields[0].split("/") if fields else []
    if len(ranks) != 8:
        return f"it needs 8 ranks separated by /, and has {len(ranks)}"
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        if stray := re.search("[^pnbrqkPNBRQK1-9]", rank):
            return f"“{stray[0]}” on rank {number} is not a piece"
        if (width := sum(int(mark) if mark.isdigit() else 1 for mark in rank)) != 8:
            return f"rank {number} has {width} squares instead of 8"
        if re.search("[1-9]{2}", rank):
            return f"rank {number} has two digits in a row"
    for field, (name, expected, pattern) in zip(fields[1:], _FIELDS, strict=False):
        if not re.fullmatch(pattern, field):
            return f"{name} should be {expected}, not “{field[:20]}”"
    return f"“{fields[6][:20]}” follows the move number" if len(fields) > 6 else None


def _impossibility(board: Board) -> str:
    for color in chess.COLORS:
        if (kings := len(board.pieces(chess.KING, color))) != 1:
            return f"{_name(color)} has {f'{kings} kings' if kings else 'no king'}"
    status = board.status()
    if status & chess.STATUS_PAWNS_ON_BACKRANK:
        return f"there is a pawn on {chess.square_name(chess.lsb(board.pawns & chess.BB_BACKRANKS))}"
    if status & chess.STATUS_TOO_MUCH_MATERIAL:
        return "one side has more pawns and pieces than promotions could give it"
    if status & chess.STATUS_OPPOSITE_CHECK:
        return f"{_name(not board.turn)} is in check, but it is {_name(board.turn)}'s move"
    return f"no move could have given this check to {_name(board.turn)}"


def _name(color: chess.Color) -> str:
    return chess.COLOR_NAMES[color].title()
