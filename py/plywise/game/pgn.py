"""A game as standard PGN, written by python-chess."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import chess.pgn
from chess import parse_square

from plywise.game.annotations import HIDE_NOTE, Annotations, escaped

if TYPE_CHECKING:
    from plywise.game.tree import Game, Ply

STANDARD_RESULTS = ("1-0", "0-1", "1/2-1/2", "*")


class _Exporter(chess.pgn.StringExporter):
    """Ends the moves in a result that every program reads, whatever the tags say."""

    def __init__(self, result: str) -> None:
        super().__init__()
        self._result = result if result in STANDARD_RESULTS else "*"

    def visit_result(self, result: str) -> None:
        super().visit_result(self._result)


def write_pgn(game: "Game", tree: chess.pgn.Game | None = None) -> str:
    """`tree` is the game's `pgn_tree`, for a caller that has added to it."""
    return (tree or pgn_tree(game)).accept(_Exporter(game.result)) + "\n"


def write_tags(tags: Mapping[str, str]) -> str:
    """The tags of a game, for moves that are already text."""
    exporter = chess.pgn.StringExporter()
    for name, value in tags.items():
        exporter.visit_header(name, value)
    return f"{exporter.result()}\n\n" if tags else ""


def pgn_tree(game: "Game") -> chess.pgn.Game:
    """The game as python-chess holds one, with at most one comment on each move."""
    tree = chess.pgn.Game(game.headers)
    if game.result not in STANDARD_RESULTS:
        tree.headers["Result"] = game.result
    tree.comments = _comments(game)
    _add_line(tree, game.plies)
    return tree


def _add_line(node: chess.pgn.GameNode, plies: Sequence["Ply"], before: Sequence[str] = ()) -> None:
    for ply in plies:
        comments = _comments(ply, ply.clock, ply.note_hidden)
        child = node.add_variation(ply.move, comment=comments, starting_comment=[*before], nags=ply.nags)
        for variation in ply.variations:
            _add_line(node, variation.plies, _comments(variation))
        node, before = child, ()


def _comments(said: Annotations, clock: float | None = None, note_hidden: bool = False) -> list[str]:
    """One comment or none, because many programs keep only one a move."""
    parts = [escaped(said.comment), HIDE_NOTE * note_hidden]
    if said.shapes or clock is not None:
        node = chess.pgn.Game({})
        node.set_arrows(
            chess.pgn.Arrow(parse_square(orig), parse_square(dest), color=brush)
            for brush, orig, dest in said.shapes
        )
        node.set_clock(clock)
        parts += node.comments
    parts += said.commands
    return [" ".join(filter(None, parts))] if any(parts) else []
