"""Mate, castling, and the attack and defence of a king."""

from collections.abc import Iterator

import chess
from chess import BB_KING_ATTACKS, BB_SQUARES, square_distance, square_file

from plywise.explain.board.attacks import mating_move
from plywise.explain.board.exchanges import exchange
from plywise.explain.board.kings import (
    besiegers,
    castling_squares,
    fears_attack,
    is_in_centre,
    is_tucked_away,
    king_of,
    shield,
)
from plywise.explain.board.men import home_rank, is_ending, rank
from plywise.explain.board.pawns import file_of, files_beside
from plywise.explain.ideas.claims import Deed, Idea
from plywise.explain.ideas.turn import Turn


def mating(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if not turn.answer and not any(board.generate_legal_moves()):
        yield turn.idea(Deed.CHECKMATES if board.is_check() else Deed.STALEMATES)
    if board.is_check() or before.is_check():
        return
    if (
        _is_cramped(before, color)
        and (mate := mating_move(before, not color))
        and not mating_move(board, not color)
    ):
        yield turn.idea(Deed.STOPS_MATE, square=mate.to_square)
    if (
        turn.is_safe
        and not turn.is_taken
        and _is_cramped(board, not color)
        and (mate := mating_move(board, color))
        and not mating_move(before, color)
    ):
        yield turn.idea(Deed.THREATENS_MATE, square=mate.to_square)


def _is_cramped(board: chess.Board, color: chess.Color) -> bool:
    """Worth a look for a mate in one: the king is on an edge, or has enemies beside it."""
    king = king_of(board, color)
    return BB_KING_ATTACKS[king].bit_count() < 8 or bool(besiegers(board, color))


def castling(turn: Turn) -> Iterator[Idea]:
    if turn.castles:
        yield turn.idea(Deed.CASTLES)


def attacks_king(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if turn.is_taken or turn.castles:
        return
    king, own_king = king_of(board, not color), king_of(board, color)
    if (
        turn.is_piece
        and board.has_castling_rights(not color)
        and not board.is_check()
        and (ready := castling_squares(before, not color))
        and not castling_squares(board, not color)
    ):
        yield turn.idea(Deed.STOPS_CASTLING, square=ready[0])
    if fears_attack(board, not color):
        beside = turn.fresh & BB_KING_ATTACKS[king] & ~home_rank(not color)
        is_joined = turn.is_piece and beside and not turn.victim and not board.is_check()
        if is_joined and besiegers(board, not color).bit_count() > 1:
            square = max(
                chess.scan_forward(beside), key=lambda at: board.attackers_mask(color, at).bit_count()
            )
            yield turn.idea(Deed.JOINS_ATTACK, square=square)
        elif (
            turn.kind == chess.PAWN
            and is_tucked_away(board, not color)
            and rank(turn.square, color) >= 3
            and abs(square_file(king) - square_file(turn.square)) <= 1
            and not turn.victim
            and (abs(square_file(own_king) - square_file(turn.square)) > 1 or rank(turn.square, color) >= 4)
        ):
            yield turn.idea(Deed.STORMS)
    if turn.victim or before.is_check():
        return
    if (
        turn.kind == chess.PAWN
        and _is_boxed_in(before, color)
        and BB_KING_ATTACKS[own_king] & BB_SQUARES[turn.origin]
    ):
        if not board.is_attacked_by(not color, turn.origin):
            yield turn.idea(Deed.GIVES_AIR)
    elif turn.is_piece and fears_attack(board, color) and besiegers(before, color).bit_count() > 1:
        if square_distance(turn.square, own_king) <= 2 < square_distance(turn.origin, own_king):
            yield turn.idea(Deed.GUARDS_KING)
    elif (
        turn.kind == chess.KING
        and not is_ending(board)
        and _on_open_line(before, color)
        and not _on_open_line(board, color)
        and shield(board, color)
    ):
        yield turn.idea(Deed.SHELTERS_KING)


def _is_boxed_in(board: chess.Board, color: chess.Color) -> bool:
    """A king on its back rank behind its own men, with a rook or queen to fear."""
    king, home = king_of(board, color), home_rank(color)
    is_walled = home & BB_SQUARES[king] and not BB_KING_ATTACKS[king] & ~home & ~board.occupied_co[color]
    heavy = (board.rooks | board.queens) & board.occupied_co[not color]
    return bool(is_walled and heavy) and is_tucked_away(board, color)


def _on_open_line(board: chess.Board, color: chess.Color) -> bool:
    """An enemy bishop, rook or queen could check or pin along a line that no pawn blocks."""
    king, enemy = king_of(board, color), board.occupied_co[not color]
    diagonal = chess.BB_DIAG_ATTACKS[king][0] & (board.bishops | board.queens)
    straight = chess.BB_FILE_ATTACKS[king][0] & (board.rooks | board.queens)
    sliders = chess.scan_forward((diagonal | straight) & enemy)
    return any(not chess.between(king, slider) & board.pawns for slider in sliders)


def weakens(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if (
        board.is_check()
        and not turn.victim
        and turn.answer
        and not turn.is_taken
        and exchange(board, turn.answer) >= 0
        and not turn.line.won[turn.at + 1]
    ):
        yield turn.idea(Deed.IDLE_CHECK)
    if turn.castles or not fears_attack(turn.settled, color):
        return
    king = king_of(board, color)
    if before.has_castling_rights(color) and not board.has_castling_rights(color):
        yield turn.idea(Deed.LOSES_CASTLING)
    elif turn.kind == chess.KING:
        if rank(king, color) > max(1, rank(turn.origin, color) - 1) or (
            shield(before, color) and not shield(board, color)
        ):
            yield turn.idea(Deed.EXPOSES_KING)
    elif turn.kind == chess.PAWN and square_file(turn.square) in (1, 6, 7) and is_in_centre(board, color):
        if turn.is_free and rank(turn.square, color) >= 3 and not turn.reach & turn.enemy & ~board.pawns:
            yield turn.idea(Deed.RUSHES_WING)
    elif turn.kind == chess.PAWN and shield(before, color) & BB_SQUARES[turn.origin]:
        is_gone = not shield(board, color) & BB_SQUARES[turn.square] or file_of(turn.origin) != file_of(
            turn.square
        )
        if is_tucked_away(board, color):
            if is_gone:
                yield turn.idea(Deed.LOOSENS_KING)
        elif (
            square_file(turn.origin) == 5 and files_beside(king) & BB_SQUARES[turn.origin] and not turn.victim
        ):
            yield turn.idea(Deed.LOOSENS_KING)
