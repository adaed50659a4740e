"""Pawn breaks, passed pawns, space, and the weaknesses that a pawn move leaves."""

from collections.abc import Iterator

import chess
from chess import BB_SQUARES, square_file

from plywise.explain.board.kings import is_in_centre
from plywise.explain.board.men import Man, is_ending, minors, rank
from plywise.explain.board.pawns import (
    CENTRE_FILES,
    file_of,
    is_hole,
    is_passed,
    passed_pawns,
    pawn_cover,
    pawns_of,
    step_ahead,
)
from plywise.explain.ideas.captures import new_weakness
from plywise.explain.ideas.claims import Deed, Idea
from plywise.explain.ideas.turn import Turn

PASSER_PLIES = 2


def passers(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if turn.kind == chess.PAWN and is_passed(before, turn.origin):
        if not turn.is_taken:
            yield turn.idea(Deed.PUSHES_PASSER)
    elif turn.kind == chess.PAWN or turn.victim:
        if pawn := _new_passer(turn, color):
            yield Idea(Deed.MAKES_PASSER, turn.mover, (pawn,))
    elif rank(turn.square, color) < 7 and not before.is_check():
        ahead = step_ahead(turn.square, color)
        if turn.enemy & BB_SQUARES[ahead] and is_passed(board, ahead) and not turn.is_taken:
            yield turn.idea(Deed.BLOCKADES, ahead)


def _new_passer(turn: Turn, color: chess.Color) -> Man | None:
    """One that the next moves of the line leave on its file."""
    line = turn.line
    since = line.stop_near(turn.at + 2) if turn.is_taken else turn.at + 1
    later, last = line.boards[since], line.boards[min(len(line), since + PASSER_PLIES)]
    had, has = passed_pawns(turn.before, color), passed_pawns(later, color)
    fresh = [pawn for pawn in has if square_file(pawn) not in map(square_file, had)]
    fresh = [pawn for pawn in fresh if pawns_of(last, color) & file_of(pawn) or rank(pawn, color) >= 5]
    if len(has) > len(had) and fresh and (rank(fresh[0], color) >= 4 or is_ending(turn.board)):
        return Man(color, chess.PAWN, fresh[0])
    return None


def levers(turn: Turn) -> Iterator[Idea]:
    if turn.kind != chess.PAWN:
        return
    board, color = turn.board, turn.color
    hit = list(chess.scan_forward(turn.reach & turn.enemy & board.pawns)) if not turn.victim else []
    is_contact = hit or (turn.victim and turn.victim.kind == chess.PAWN and not turn.line.just_lost(turn.at))
    is_middle = (chess.BB_FILE_D | chess.BB_FILE_E) & BB_SQUARES[turn.origin]
    if is_contact and is_middle and is_in_centre(board, not color) and not is_in_centre(board, color):
        yield turn.idea(Deed.OPENS_CENTRE)
    if hit:
        yield turn.idea(Deed.BREAKS, max(hit, key=lambda pawn: bool(chess.BB_CENTER & BB_SQUARES[pawn])))


def restrains(turn: Turn) -> Iterator[Idea]:
    if turn.kind != chess.PAWN or turn.victim or turn.is_taken:
        return
    before, board, color = turn.before, turn.board, turn.color
    ahead, is_far = step_ahead(turn.square, color), rank(turn.square, color) >= 3
    targets = chess.BB_PAWN_ATTACKS[color][ahead] & pawns_of(board, not color)
    if (
        is_far
        and targets
        and not board.piece_at(ahead)
        and not turn.reach & turn.enemy
        and not is_ending(board)
        and _is_supported(board, ahead, color)
    ):
        yield turn.idea(Deed.PREPARES_BREAK, chess.lsb(targets), square=ahead)
    if is_far and not is_passed(board, turn.square):
        yield turn.idea(Deed.GAINS_SPACE)
    for square in chess.scan_forward(turn.reach & ~board.occupied & ~pawn_cover(before, color)):
        if pieces := board.attackers_mask(not color, square) & minors(board):
            yield turn.idea(Deed.KEEPS_OUT, chess.lsb(pieces & board.knights or pieces), square=square)
            break
    if pawns_of(board, not color) & BB_SQUARES[ahead]:
        yield turn.idea(Deed.BLOCKS_PAWNS, ahead)


def _is_supported(board: chess.Board, square: chess.Square, color: chess.Color) -> bool:
    """A pawn that goes there is not simply lost."""
    behind = BB_SQUARES[step_ahead(square, not color)]
    guards, takers = (
        board.attackers_mask(side, square, board.occupied & ~behind) for side in (color, not color)
    )
    return guards.bit_count() >= takers.bit_count()


def weakens(turn: Turn) -> Iterator[Idea]:
    before, board, color = turn.before, turn.board, turn.color
    if turn.kind != chess.PAWN and not turn.victim:
        return
    if pawn := _new_passer(turn, not color):
        yield Idea(Deed.GIVES_PASSER, turn.mover, (pawn,))
    if turn.kind != chess.PAWN:
        return
    if turn.victim and (weak := new_weakness(before, turn.settled, color)):
        yield turn.idea(
            Deed.DOUBLES_OWN if weak[0] is Deed.DOUBLES_PAWNS else Deed.ISOLATES_OWN, square=weak[1]
        )
    rivals = before.attacks_mask(turn.origin) & pawns_of(before, not color) & CENTRE_FILES
    if (
        rivals
        and not turn.line.just_lost(turn.at)
        and not is_ending(board)
        and (not turn.victim or (turn.is_taken and rivals & BB_SQUARES[turn.victim.square]))
    ):
        yield Idea(Deed.RELEASES_TENSION, turn.mover, (Man(not color, chess.PAWN, chess.lsb(rivals)),))
    is_blocked = turn.enemy & board.pawns & BB_SQUARES[step_ahead(turn.square, color)]
    if is_blocked and not turn.victim and not turn.reach & turn.enemy & board.pawns:
        yield turn.idea(Deed.LOCKS)
    yield from _holes(turn)


def _holes(turn: Turn) -> Iterator[Idea]:
    """A square in the centre, or one that the line's knight or bishop goes to."""
    line, color = turn.line, turn.color
    later = range(turn.at + 1, min(len(line), turn.at + 6), 2)
    visited = [
        line.moves[at].to_square
        for at in later
        if not line.won[at] and minors(line.boards[at]) & BB_SQUARES[line.moves[at].from_square]
    ]
    central = (
        chess.BB_CENTER & ~turn.board.occupied if turn.enemy & turn.board.knights and not turn.is_taken else 0
    )
    for square in (*visited, *chess.scan_forward(central)):
        is_inside = 2 <= rank(square, color) <= 3 and 1 <= square_file(square) <= 6
        if is_inside and is_hole(turn.board, square, color) and not is_hole(turn.before, square, color):
            yield turn.idea(Deed.MAKES_HOLE, square=square)
            return
