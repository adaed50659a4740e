"""Development, the centre, and time lost in the opening."""

from collections.abc import Iterator

import chess
from chess import BB_SQUARES, Board, Color, Square, square_file

from plywise.explain.board.kings import castling_squares
from plywise.explain.board.men import home_rank, minors, officers, rank, undeveloped
from plywise.explain.board.pawns import CENTRE_FILES, pawns_of, step_ahead
from plywise.explain.ideas.claims import Deed, Idea
from plywise.explain.ideas.turn import Turn

KNIGHT_SQUARES = chess.BB_C3 | chess.BB_F3 | chess.BB_C6 | chess.BB_F6
FIANCHETTO_SQUARES = chess.BB_B2 | chess.BB_G2 | chess.BB_B7 | chess.BB_G7
MIDDLE_FILES = chess.BB_FILE_D | chess.BB_FILE_E
LATEST_DEVELOPMENT = 25
"""The move number."""


def develops(turn: Turn) -> Iterator[Idea]:
    if turn.victim or turn.is_taken:
        return
    before, home = turn.before, home_rank(turn.color)
    is_early = before.fullmove_number <= LATEST_DEVELOPMENT and officers(before).bit_count() >= 8
    if is_early and minors(before) & home & BB_SQUARES[turn.origin] and _is_at_start(before, turn.origin):
        if not home & BB_SQUARES[turn.square]:
            yield turn.idea(Deed.DEVELOPS)
    elif (
        is_early
        and turn.kind == chess.PAWN
        and chess.BB_CENTER & BB_SQUARES[turn.square]
        and rank(turn.square, turn.color) == 3
    ):
        yield turn.idea(Deed.TAKES_CENTRE)


def _is_at_start(board: Board, square: Square) -> bool:
    files = (1, 6) if board.knights & BB_SQUARES[square] else (2, 5)
    return board.chess960 or square_file(square) in files


def prepares(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if turn.victim or turn.castles or officers(before).bit_count() < 8:
        return
    if turn.kind == chess.PAWN:
        yield from _opens_bishop(turn)
        for square in chess.scan_forward(turn.fresh & chess.BB_CENTER & ~board.occupied):
            if _can_advance(board, square, color) and rank(square, color) == 3:
                yield turn.idea(Deed.PREPARES_ADVANCE, square=square)
    elif home_rank(color) & BB_SQUARES[turn.origin]:
        if turn.kind != chess.KING and castling_squares(board, color) and not castling_squares(before, color):
            if not before.is_check() and (square_file(turn.origin) > 4 or not undeveloped(board, color)):
                yield turn.idea(Deed.CLEARS_CASTLING)
        elif turn.kind != chess.ROOK and _rooks_connect(board, color) and not _rooks_connect(before, color):
            yield turn.idea(Deed.CONNECTS_ROOKS)
    if undeveloped(before, color) and (turn.kind == chess.PAWN or KNIGHT_SQUARES & BB_SQUARES[turn.square]):
        squares = list(chess.scan_forward(turn.fresh & chess.BB_CENTER & ~board.occupied))
        if squares:
            yield turn.idea(Deed.EYES_CENTRE, square=max(squares, key=lambda square: rank(square, color)))


def _opens_bishop(turn: Turn) -> Iterator[Idea]:
    before, board = turn.before, turn.board
    for bishop in chess.scan_forward(board.attackers_mask(turn.color, turn.origin) & board.bishops):
        if not undeveloped(before, turn.color) & BB_SQUARES[bishop] or exits(before, bishop) > 1:
            continue
        if FIANCHETTO_SQUARES & BB_SQUARES[turn.origin]:
            is_open = (
                not pawns_of(board, turn.color)
                & CENTRE_FILES
                & chess.BB_DIAG_ATTACKS[turn.origin][0]
                & ~chess.BB_BACKRANKS
            )
            if rank(turn.square, turn.color) == 2 and is_open:
                yield turn.idea(Deed.PREPARES_FIANCHETTO, bishop, square=turn.origin)
        elif exits(board, bishop) > exits(before, bishop) + 1:
            yield turn.idea(Deed.FREES_BISHOP, bishop)


def exits(board: Board, piece: Square) -> int:
    return (board.attacks_mask(piece) & ~board.occupied_co[bool(board.color_at(piece))]).bit_count()


def _can_advance(board: Board, square: Square, color: Color) -> bool:
    near = step_ahead(square, not color)
    far = step_ahead(near, not color)
    pawns = pawns_of(board, color)
    return bool(pawns & BB_SQUARES[near] or (not board.piece_at(near) and pawns & BB_SQUARES[far]))


def _rooks_connect(board: Board, color: Color) -> bool:
    rooks = board.rooks & board.occupied_co[color] & home_rank(color)
    return rooks.bit_count() == 2 and bool(board.attacks_mask(chess.lsb(rooks)) & rooks)


def wastes_time(turn: Turn) -> Iterator[Idea]:
    before, color = turn.before, turn.color
    waiting, home = undeveloped(before, color), home_rank(color)
    if turn.victim or turn.castles or officers(before).bit_count() < 10:
        return
    yield from _obstructs(turn)
    is_minor, was_out = turn.kind in (chess.KNIGHT, chess.BISHOP), not home & BB_SQUARES[turn.origin]
    if is_minor and was_out and home & BB_SQUARES[turn.square] and _is_at_start(turn.board, turn.square):
        yield turn.idea(Deed.UNDEVELOPS)
    elif not turn.is_free or waiting.bit_count() < 2:
        return
    elif turn.kind == chess.QUEEN and (was_out or rank(turn.square, color) >= 2):
        yield turn.idea(Deed.EARLY_QUEEN)
    elif is_minor and was_out:
        yield turn.idea(Deed.MOVES_AGAIN)
    elif turn.kind == chess.PAWN and not CENTRE_FILES & BB_SQUARES[turn.square]:
        is_for_bishop = FIANCHETTO_SQUARES & BB_SQUARES[turn.origin] and rank(turn.square, color) == 2
        if not is_for_bishop and not turn.reach & turn.enemy:
            yield turn.idea(Deed.SLOW_PAWN)


def _obstructs(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    waiting, landing = undeveloped(board, color), BB_SQUARES[turn.square]
    if turn.is_piece and landing & MIDDLE_FILES and rank(turn.square, color) == 2 and waiting & board.bishops:
        pawn = step_ahead(turn.square, not color)
        if pawns_of(board, color) & BB_SQUARES[pawn] and board.attacks_mask(pawn) and _is_shut(board, pawn):
            yield turn.idea(Deed.BLOCKS_PAWN, pawn)
    for piece in chess.scan_forward(board.attackers_mask(color, turn.square) & minors(board)):
        if board.bishops & BB_SQUARES[piece]:
            left = exits(board, piece)
            if left <= 1 and exits(before, piece) - left >= 3 and turn.kind != chess.KNIGHT:
                yield turn.idea(Deed.SHUTS_IN, piece)
        elif (
            waiting & BB_SQUARES[piece]
            and landing & KNIGHT_SQUARES
            and turn.kind != chess.KNIGHT
            and (turn.kind != chess.PAWN or square_file(turn.square) == 5)
        ):
            yield turn.idea(Deed.TAKES_KNIGHT_SQUARE, piece)


def _is_shut(board: Board, pawn: Square) -> bool:
    """A bishop at home is waiting for this pawn to move."""
    color = bool(board.color_at(pawn))
    bishops = board.attackers_mask(color, pawn) & board.bishops & home_rank(color)
    return any(not exits(board, bishop) for bishop in chess.scan_forward(bishops))
