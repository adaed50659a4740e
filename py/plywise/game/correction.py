"""Changing the moves of a game that was written down wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from chess import BB_SQUARES, Board, Color, Move, PieceType, Square

from plywise.game.join import joined_line
from plywise.game.tree import Game, Ply

_Gist = tuple[Color, PieceType | None, Square, PieceType | None]
"""What a score sheet says of a move: whose, which piece, where to, and what it promotes to."""


def with_moves(game: Game, moves: Sequence[Move]) -> Game:
    """The game with another, legal main line, whose moves inherit the annotations of those they stand for.

    An annotation that finds no such move, and a variation that has become illegal, stay where they were: in
    the old moves, which are then kept as a variation.
    """
    old_boards, new_boards = _boards(game.board(), game.moves), _boards(game.board(), moves)
    gists = list(map(_gist, old_boards, game.moves)), list(map(_gist, new_boards, moves))
    plies, left = [Ply(move) for move in moves], list(game.plies)
    for old, new in _pairs(*gists):
        ply, carried, stuck = game.plies[old], [], []
        for variation in ply.variations:
            if line := _replayed(variation.plies, old_boards[old], new_boards[new]):
                carried.append(replace(variation, plies=line))
            else:
                stuck.append(variation)
        plies[new] = replace(ply, move=moves[new], variations=tuple(carried))
        left[old] = Ply(ply.move, variations=tuple(stuck))
    while left and left[-1] == Ply(left[-1].move):
        left.pop()
    return replace(game, plies=joined_line(plies, left, may_grow=not plies))


def _same_move(old: Board, move: Move, new: Board) -> Move | None:
    """What would be written down as this move of the old position was, if the new one has just one such."""
    if not move:
        return None if new.is_check() else move
    if old.is_castling(move):
        short = old.is_kingside_castling(move)
        return next(
            (it for it in new.generate_castling_moves() if new.is_kingside_castling(it) == short), None
        )
    reaching = new.generate_legal_moves(to_mask=BB_SQUARES[move.to_square])
    alike = [it for it in reaching if _gist(new, it) == _gist(old, move) and not new.is_castling(it)]
    if old.pawns & BB_SQUARES[move.from_square] or move in alike:
        return move if move in alike else None
    return alike[0] if len(alike) == 1 else None


def _gist(board: Board, move: Move) -> _Gist:
    return board.turn, board.piece_type_at(move.from_square), move.to_square, move.promotion


def _boards(board: Board, moves: Sequence[Move]) -> list[Board]:
    """The position before each move."""
    boards = []
    for move in moves:
        boards.append(board.copy(stack=False))
        board.push(move)
    return boards


def _pairs(old: Sequence[_Gist], new: Sequence[_Gist]) -> Iterator[tuple[int, int]]:
    """Which new move stands for which old one. Moves may have been changed, put in or taken out."""
    for _, old_from, old_to, new_from, new_to in SequenceMatcher(
        None, old, new, autojunk=False
    ).get_opcodes():
        yield from zip(range(old_from, old_to), range(new_from, new_to), strict=False)


def _replayed(plies: Sequence[Ply], old: Board, new: Board) -> tuple[Ply, ...] | None:
    """A whole line in the new position, or None if any move of it or of its variations is illegal there."""
    old, new, line = old.copy(stack=False), new.copy(stack=False), []
    for ply in plies:
        lines = [_replayed(variation.plies, old, new) for variation in ply.variations]
        if None in lines or (move := _same_move(old, ply.move, new)) is None:
            return None
        variations = (
            replace(it, plies=moved) for it, moved in zip(ply.variations, lines, strict=True) if moved
        )
        line.append(replace(ply, move=move, variations=tuple(variations)))
        old.push(ply.move)
        new.push(move)
    return tuple(line)
