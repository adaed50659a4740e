"""Addresses in a game's tree.

A path lists indexes, all from 0: a move of the main line, then a variation of that move and a move of that
variation, and so on. `()` is the game's start, and `(4, 0)` the start of the fifth ply's first variation.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chess import Board, Move

from plywise.errors import PlywiseError
from plywise.game.tree import Game, Ply, Variation

Path = tuple[int, ...]
Node = Game | Variation | Ply


def nodes_to(game: Game, path: Sequence[int]) -> list[Node]:
    """The game, and then the node that each index of the path picks."""
    nodes: list[Node] = [game]
    for index in path:
        children = _children(nodes[-1])
        if not 0 <= index < len(children):
            raise PlywiseError("That move is no longer in the game.", "stale")
        nodes.append(children[index])
    return nodes


def node_at(game: Game, path: Sequence[int]) -> Node:
    return nodes_to(game, path)[-1]


def moves_to(game: Game, path: Sequence[int]) -> list[Move]:
    """From the start of the game up to and including the move at the path."""
    nodes, moves = nodes_to(game, path), list[Move]()
    for node, index in zip(nodes, path, strict=False):
        if not isinstance(node, Ply):
            moves += (ply.move for ply in node.plies[:index])
    return [*moves, nodes[-1].move] if isinstance(nodes[-1], Ply) else moves


def board_at(game: Game, path: Sequence[int]) -> Board:
    """After the move at the path."""
    board = game.board()
    for move in moves_to(game, path):
        board.push(move)
    return board


def find(game: Game, moves: Sequence[Move]) -> Path | None:
    """Where these moves from the start lead, by the main line as far as it will do."""
    return next(_found(game.plies, moves, ()), None) if moves else ()


def _found(plies: Sequence[Ply], moves: Sequence[Move], line: Path) -> Iterator[Path]:
    shared = 0
    while shared < min(len(plies), len(moves)) and plies[shared].move == moves[shared]:
        shared += 1
    if shared == len(moves):
        yield (*line, shared - 1)
    for index in reversed(range(min(shared + 1, len(plies), len(moves)))):
        for number, variation in enumerate(plies[index].variations):
            yield from _found(variation.plies, moves[index:], (*line, index, number))


def with_node(game: Game, path: Sequence[int], new: Node) -> Game:
    """The game with the node at the path exchanged for another of its kind."""
    for parent, index in reversed(list(zip(nodes_to(game, path), path, strict=False))):
        if isinstance(parent, Ply):
            assert isinstance(new, Variation)
            new = replace(
                parent, variations=(*parent.variations[:index], new, *parent.variations[index + 1 :])
            )
        else:
            assert isinstance(new, Ply)
            new = replace(parent, plies=(*parent.plies[:index], new, *parent.plies[index + 1 :]))
    assert isinstance(new, Game)
    return new


def ply_at(game: Game, path: Sequence[int]) -> Ply:
    if not isinstance(node := node_at(game, path), Ply):
        raise PlywiseError("Choose a move first.")
    return node


def line_at(game: Game, path: Sequence[int]) -> Game | Variation:
    """The line that holds the move at the path, or that starts there."""
    node = node_at(game, path[: len(path) // 2 * 2])
    assert not isinstance(node, Ply)
    return node


def _children(node: Node) -> Sequence[Node]:
    return node.variations if isinstance(node, Ply) else node.plies
