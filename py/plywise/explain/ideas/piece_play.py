"""Where pieces belong: files, the seventh rank, outposts, and squares with scope."""

from collections.abc import Iterator

import chess
from chess import BB_SQUARES, Board, Square, square_file

from plywise.explain.board.attacks import pins_on, scope
from plywise.explain.board.kings import from_centre, king_of
from plywise.explain.board.men import rank, worth
from plywise.explain.board.pawns import file_of, is_outpost, pawns_of
from plywise.explain.ideas.claims import Deed, Idea
from plywise.explain.ideas.turn import Turn

LONG_DIAGONALS = (chess.ray(chess.A1, chess.H8), chess.ray(chess.H1, chess.A8))
MORE_SCOPE = {chess.KNIGHT: 2, chess.BISHOP: 3, chess.ROOK: 3, chess.QUEEN: 5}
"""Squares that make a piece plainly more active, or less."""


def posts(turn: Turn) -> Iterator[Idea]:
    if turn.is_taken or not turn.is_piece:
        return
    board, color, square = turn.board, turn.color, turn.square
    if (
        turn.kind == chess.KNIGHT
        and is_outpost(board, square, color)
        and pawns_of(board, not color).bit_count() > 2
    ):
        yield turn.idea(Deed.OUTPOST)
    elif turn.kind == chess.KNIGHT and not from_centre(square) and not turn.victim:
        yield turn.idea(Deed.CENTRALISES)
    elif turn.kind == chess.ROOK:
        yield from _rook_posts(turn)
    elif turn.kind == chess.BISHOP and not turn.victim:
        for diagonal in LONG_DIAGONALS:
            is_new = diagonal & BB_SQUARES[square] and not diagonal & BB_SQUARES[turn.origin]
            if (
                is_new
                and rank(square, color) <= 2
                and not diagonal & pawns_of(board, color) & chess.BB_CENTER
            ):
                yield turn.idea(Deed.LONG_DIAGONAL)


def _rook_posts(turn: Turn) -> Iterator[Idea]:
    board, color, square = turn.board, turn.color, turn.square
    file, row = file_of(square), chess.BB_RANKS[chess.square_rank(square)]
    if turn.is_taken:
        return
    if rank(square, color) == 6 != rank(turn.origin, color) and (
        pawns_of(board, not color) & row or rank(king_of(board, not color), color) == 7
    ):
        yield turn.idea(
            Deed.DOUBLES_SEVENTH if turn.reach & row & board.rooks & turn.own else Deed.SEVENTH_RANK
        )
    if file & BB_SQUARES[turn.origin] or file & pawns_of(board, color) or board.pawns.bit_count() < 6:
        return
    if turn.reach & file & board.rooks & turn.own:
        yield turn.idea(Deed.DOUBLES_ROOKS)
    elif not turn.victim and rank(square, color) <= 3:
        yield turn.idea(Deed.HALF_OPEN_FILE if file & board.pawns else Deed.OPEN_FILE)


def improves(turn: Turn) -> Iterator[Idea]:
    if turn.is_taken or turn.victim or not turn.is_piece or turn.move.promotion:
        return
    gained = scope(turn.board, turn.square) - scope(turn.before, turn.origin)
    nearness = from_centre(turn.square)
    if (
        turn.kind in (chess.KNIGHT, chess.QUEEN)
        and nearness < from_centre(turn.origin)
        and gained >= 0
        and (
            nearness == (turn.kind == chess.KNIGHT)
            or (turn.kind == chess.KNIGHT and nearness and _is_on_rim(turn.origin))
        )
    ):
        yield turn.idea(Deed.CENTRALISES)
        return
    if gained >= MORE_SCOPE[turn.kind]:
        yield turn.idea(Deed.ACTIVATES)
    elif (
        turn.kind == chess.ROOK
        and square_file(turn.square) in (3, 4)
        and square_file(turn.origin) not in (3, 4)
    ):
        yield turn.idea(Deed.CENTRALISES)


def _is_on_rim(square: Square) -> bool:
    return square_file(square) in (0, 7)


def misplaces(turn: Turn) -> Iterator[Idea]:
    if turn.is_taken or turn.castles:
        return
    before, board, color = turn.before, turn.board, turn.color
    old = {(pin.slider, pin.front) for pin in pins_on(before, color)}
    for pin in pins_on(board, color):
        is_new = (pin.slider, pin.front) not in old and turn.square in pin[1:]
        if (
            is_new
            and worth(board, pin.front) > 1
            and board.piece_type_at(pin.front) != board.piece_type_at(pin.slider)
        ):
            yield turn.idea(Deed.WALKS_INTO_PIN, pin.front, pin.back)
    if turn.victim or not turn.is_piece or turn.move.promotion:
        return
    if turn.kind == chess.KNIGHT and _is_on_rim(turn.square):
        yield turn.idea(Deed.GOES_TO_RIM)
    elif turn.kind == chess.KNIGHT and turn.is_free and is_outpost(before, turn.origin, color):
        if not is_outpost(board, turn.square, color):
            yield turn.idea(Deed.LEAVES_OUTPOST)
    elif (
        turn.kind == chess.ROOK
        and turn.is_free
        and _holds_file(before, turn.origin)
        and not _holds_file(board, turn.square)
        and not board.rooks & turn.own & file_of(turn.origin)
    ):
        yield turn.idea(Deed.LEAVES_FILE, square=turn.origin)
    if scope(before, turn.origin) - scope(board, turn.square) >= MORE_SCOPE[turn.kind] and rank(
        turn.square, color
    ) <= min(2, rank(turn.origin, color)):
        yield turn.idea(Deed.GOES_PASSIVE)


def _holds_file(board: Board, rook: Square) -> bool:
    return not file_of(rook) & board.pawns and board.pawns.bit_count() >= 8
