"""The kinds of lasting damage, each found by comparing two positions."""

from collections.abc import Callable
from typing import NamedTuple

import chess
from chess import Board, Color, Square, square_file, square_name

from plywise.explain.material import officers
from plywise.explain.pawns import doubled_isolated, passed_pawns, rank, shelter

ANY_CP = 10_000
VICTIM = {"you": "you", "your": "your", "have": "have", "they_have": "your opponent has", "their": "the"}
HERO = {
    "you": "your opponent",
    "your": "your opponent's",
    "have": "has",
    "they_have": "you have",
    "their": "your",
}


class Harm(NamedTuple):
    words: str
    """With the placeholders of `VICTIM` and `HERO`."""
    squares: tuple[Square, ...] = ()


class Measure(NamedTuple):
    motif: str
    find: Callable[[Board, Board, Color], Harm | None]
    """Compares the position before the move with a later one, for the side that suffers."""
    most_cp: int
    """It cannot be the reason for a greater swing."""


def _ending(start: Board, board: Board, color: Color) -> Harm | None:
    left = officers(board)
    if officers(start).bit_count() - left.bit_count() < 2:
        return None
    queens_off = start.queens and not board.queens
    if left.bit_count() > (6 if queens_off else 4):
        return None
    kinds = {board.piece_type_at(square) for square in chess.scan_forward(left)}
    kind = f"{chess.piece_name(kinds.pop() or chess.PAWN)} " if len(kinds) == 1 else "" if kinds else "pawn "
    return Harm(f"you have traded into a lost {kind}ending")


def _exposed_king(board: Board, color: Color) -> Square | None:
    """The king, if it has a queen to fear."""
    return board.king(color) if board.pieces_mask(chess.QUEEN, not color) else None


def _castling(start: Board, board: Board, color: Color) -> Harm | None:
    king = _exposed_king(board, color)
    if king is None or not start.has_castling_rights(color) or board.has_castling_rights(color):
        return None
    has_castled = rank(king, color) == 0 and square_file(king) not in (3, 4, 5)
    return None if has_castled else Harm("{you} can no longer castle", (king,))


def _castling_barred(start: Board, board: Board, color: Color) -> Harm | None:
    """The king had a free way to castle, and now an enemy piece looks at it."""
    king = _exposed_king(board, color)
    if king is None or board.is_attacked_by(not color, king) or not _can_castle(start, color):
        return None
    if not board.has_castling_rights(color) or _can_castle(board, color):
        return None
    for square in chess.scan_forward(board.occupied_co[not color] & ~board.kings):
        without = board.copy(stack=False)
        piece = without.remove_piece_at(square)
        if piece and _can_castle(without, color):
            man = f"{chess.piece_name(piece.piece_type)} on {square_name(square)}"
            return Harm(f"{{their}} {man} stops {{you}} from castling", (square, king))
    return None


def _can_castle(board: Board, color: Color) -> bool:
    position = board.copy(stack=False)
    position.turn = color
    return any(position.generate_castling_moves())


def _front_pawn(start: Board, board: Board, color: Color) -> Harm | None:
    """A castled king's file has been opened."""
    king = _exposed_king(board, color)
    if king is None or king != start.king(color) or square_file(king) in (3, 4) or rank(king, color):
        return None
    if not _keeps_front_pawn(start, color, king):
        return None
    if board.pieces_mask(chess.PAWN, color) & chess.BB_FILES[square_file(king)]:
        return None
    return Harm(f"{{your}} king on {square_name(king)} has lost the pawn in front of it", (king,))


def _shelter(start: Board, board: Board, color: Color) -> Harm | None:
    king, home = _exposed_king(board, color), start.king(color)
    if king is None or home is None:
        return None
    left = shelter(board, color, king)
    if left >= shelter(start, color, home) or left > 2 or (left and square_file(king) in (3, 4)):
        return None
    if left == 2 and (king != home or _keeps_front_pawn(board, color, king)):
        return None
    cover = ("no pawn", "only one pawn", "only two pawns")[left]
    return Harm(f"{{your}} king on {square_name(king)} has {cover} to shelter it", (king,))


def _keeps_front_pawn(board: Board, color: Color, king: Square) -> bool:
    pawns = board.pieces(chess.PAWN, color) & chess.BB_FILES[square_file(king)]
    return any(1 <= rank(pawn, color) - rank(king, color) <= 2 for pawn in pawns)


def _passed_pawn(start: Board, board: Board, color: Color) -> Harm | None:
    owner = not color
    had, has = passed_pawns(start, owner), passed_pawns(board, owner)
    fresh = [pawn for pawn in has if square_file(pawn) not in map(square_file, had)]
    if len(has) > len(had) and fresh and (rank(fresh[0], owner) >= 4 or officers(board).bit_count() <= 6):
        return Harm(f"{{they_have}} a passed pawn on {square_name(fresh[0])}", (fresh[0],))
    if has and rank(has[0], owner) > max([4, *(rank(pawn, owner) for pawn in had)]):
        return Harm(f"{{their}} passed pawn has reached {square_name(has[0])}", (has[0],))
    return None


def _king_entry(start: Board, board: Board, color: Color) -> Harm | None:
    """In a pawn ending, the enemy king crosses into the side's half, near its pawns."""
    king, home = board.king(not color), start.king(not color)
    if (
        officers(start)
        or king is None
        or home is None
        or rank(king, not color) <= max(3, rank(home, not color))
    ):
        return None
    if all(chess.square_distance(king, pawn) > 2 for pawn in board.pieces(chess.PAWN, color)):
        return None
    return Harm(f"{{their}} king has got in to {square_name(king)}", (king,))


def _structure(start: Board, board: Board, color: Color) -> Harm | None:
    old = [square_file(pawn) for pawn in doubled_isolated(start, color)]
    weak = [pawn for pawn in doubled_isolated(board, color) if square_file(pawn) not in old]
    if not weak:
        return None
    return Harm(f"{{your}} {square_name(weak[0])[0]}-pawns are doubled and isolated", tuple(weak))


def _bishop_pair(start: Board, board: Board, color: Color) -> Harm | None:
    had, has = (len(position.pieces(chess.BISHOP, color)) for position in (start, board))
    rivals = board.pieces(chess.BISHOP, not color)
    minors = board.knights | board.bishops
    even = (minors & board.occupied_co[color]).bit_count() * 2 == minors.bit_count()
    if (had, has) != (2, 1) or len(rivals) != 2 or not even:
        return None
    return Harm("{you} {have} given up the bishop pair", tuple(rivals))


LOST_ENDING = Measure("lostEnding", _ending, ANY_CP)
MEASURES = (
    Measure("castlingRights", _castling, 350),
    Measure("kingShelter", _shelter, ANY_CP),
    Measure("kingShelter", _front_pawn, 350),
    Measure("castlingRights", _castling_barred, 350),
    Measure("passedPawn", _passed_pawn, ANY_CP),
    Measure("kingActivity", _king_entry, ANY_CP),
    Measure("pawnStructure", _structure, 220),
    Measure("bishopPair", _bishop_pair, 150),
)
