"""The king as a fighting piece, the opposition, the square of a pawn, and the rook behind it."""

from collections.abc import Iterator

import chess
from chess import BB_SQUARES, Board, Color, Square, square_distance

from plywise.explain.board.kings import catches, from_centre, king_of, kings_face, room
from plywise.explain.board.men import is_ending, lead, officers
from plywise.explain.board.pawns import file_of, is_passed, passed_pawns, pawn_cover, pawns_of, ranks_ahead
from plywise.explain.ideas.claims import Deed, Idea
from plywise.explain.ideas.turn import Turn

MATING_LEAD = 5
"""Points."""


def _has_only_pawns(board: Board, color: Color) -> bool:
    return not officers(board) & board.occupied_co[color]


def _runner(board: Board, color: Color) -> Square | None:
    """The side's leading passed pawn, if nothing stands in its way."""
    pawns = passed_pawns(board, color)
    return (
        pawns[0] if pawns and not file_of(pawns[0]) & ranks_ahead(pawns[0], color) & board.occupied else None
    )


def king_work(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if not is_ending(board) or turn.castles:
        return
    if (
        turn.kind == chess.PAWN
        and _has_only_pawns(board, not color)
        and _runner(board, color) == turn.square
        and not catches(board, turn.square, to_move=True)
        and catches(before, turn.origin, to_move=True)
        and not turn.is_taken
    ):
        yield turn.idea(Deed.OUTRUNS_KING)
    if turn.kind != chess.KING or turn.victim:
        return
    if (
        _has_only_pawns(board, color)
        and (pawn := _runner(before, not color)) is not None
        and catches(board, pawn, to_move=False)
        and not catches(before, pawn, to_move=False)
    ):
        yield turn.idea(Deed.CATCHES_PAWN, pawn)
    elif not turn.own & (board.rooks | board.queens) and (pawn := _runner(board, not color)) is not None:
        goal = chess.square(chess.square_file(pawn), 0 if color == chess.WHITE else 7)
        if square_distance(turn.square, goal) < square_distance(turn.origin, goal) and catches(
            board, pawn, to_move=False
        ):
            yield turn.idea(Deed.NEARS_PASSER, pawn)
    if not officers(board) and board.pawns and kings_face(board):
        yield turn.idea(Deed.OPPOSITION)
    targets = pawns_of(board, not color) & ~pawn_cover(board, not color)
    for deed, pawns in (
        (Deed.NEARS_PAWN, list(chess.scan_forward(targets))),
        (Deed.ESCORTS, passed_pawns(board, color)),
    ):
        nearer = [
            pawn for pawn in pawns if square_distance(turn.square, pawn) < square_distance(turn.origin, pawn)
        ]
        distance, pawn = min(((square_distance(turn.square, pawn), pawn) for pawn in nearer), default=(8, 0))
        if distance <= 2 and not turn.reach & turn.enemy & BB_SQUARES[pawn]:
            yield turn.idea(deed, pawn)
    rival = king_of(board, not color)
    if _is_mating(board, color) and square_distance(turn.square, rival) < square_distance(turn.origin, rival):
        yield turn.idea(Deed.NEARS_KING)
    elif from_centre(turn.square) < from_centre(turn.origin) and not _is_mating(board, not color):
        yield turn.idea(Deed.KING_TO_CENTRE)


def _is_mating(board: Board, color: Color) -> bool:
    return (
        _has_only_pawns(board, not color)
        and not _has_only_pawns(board, color)
        and lead(board, color) >= MATING_LEAD
    )


def piece_work(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if not turn.is_piece or turn.is_taken or not (is_ending(board) or _has_only_pawns(board, not color)):
        return
    if turn.kind == chess.ROOK:
        for pawn in chess.scan_forward(turn.fresh & board.pawns & file_of(turn.square)):
            is_behind = not ranks_ahead(pawn, bool(board.color_at(pawn))) & BB_SQUARES[turn.square]
            if is_behind and is_passed(board, pawn):
                yield turn.idea(Deed.ROOK_BEHIND, pawn)
    if (
        _has_only_pawns(board, not color)
        and not board.is_check()
        and room(board, not color) * 4 <= room(before, not color) * 3
    ):
        yield turn.idea(Deed.CONFINES)


def errs(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if not is_ending(board) or turn.castles:
        return
    if (
        _has_only_pawns(board, color)
        and (pawn := _runner(board, not color)) is not None
        and (
            before.piece_at(pawn)
            and catches(before, pawn, to_move=True)
            and not catches(board, pawn, to_move=False)
        )
    ):
        yield turn.idea(Deed.LEAVES_SQUARE, pawn)
    if turn.kind == chess.KING and not turn.victim and from_centre(turn.square) > from_centre(turn.origin):
        yield turn.idea(Deed.KING_AWAY)
