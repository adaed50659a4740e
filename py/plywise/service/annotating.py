"""The author's edits of a saved game. Each gives the edit that takes it back."""

from collections.abc import Callable, Iterable
from typing import Literal, TypedDict, cast

from chess import Move

from plywise.game import Game, Ply, Shape, edits
from plywise.game.glyphs import nag_of, symbol_of
from plywise.game.paths import Path, node_at
from plywise.game.revision import changed_alike, relocated, reworded
from plywise.intake import read_one
from plywise.review.outline import Drawn, drawn
from plywise.service.calls import Context, call


class Said(TypedDict, total=False):
    comment: str
    glyphs: list[str]
    shapes: list[Drawn]
    note_hidden: bool


class AtMove(TypedDict):
    moves: list[str]
    """From the start of the game. They find the move if another tab has shifted the path."""
    path: list[int]


class Annotate(AtMove):
    """Only the difference between `was` and `said` is applied, so that another tab's work stays."""

    kind: Literal["annotate"]
    was: Said
    said: Said


class Reshape(AtMove):
    kind: Literal["promote", "make_main_line", "delete"]


class KeepLine(TypedDict):
    kind: Literal["keep"]
    moves: list[str]
    """From the start of the game."""


class Revert(TypedDict):
    """Turns the game back from one PGN to another."""

    kind: Literal["revert"]
    was: str
    now: str


Edit = Annotate | Reshape | KeepLine | Revert

_RESHAPES: dict[str, Callable[[Game, Path], tuple[Game, Path]]] = {
    "promote": edits.promote,
    "make_main_line": edits.make_main_line,
    "delete": edits.delete,
}


@call
async def edit_game(context: Context, id: str, edit: Edit) -> Edit:
    undo = edit

    def change(game: Game) -> Game:
        nonlocal undo
        game, undo = edited(game, edit)
        return game

    await context.library.edit(id, change)
    return undo


def edited(game: Game, edit: Edit) -> tuple[Game, Edit]:
    if edit["kind"] == "annotate":
        return _annotated(game, edit)
    if edit["kind"] == "revert":
        was = game if edit["was"] == game.pgn else read_one(edit["was"])
        after = changed_alike(game, was, read_one(edit["now"]))
    elif edit["kind"] == "keep":
        after, _ = edits.add_line(game, (), _moves(edit["moves"]))
    else:
        after, _ = _RESHAPES[edit["kind"]](game, relocated(game, edit["path"], _moves(edit["moves"])))
    return after, {"kind": "revert", "was": after.pgn, "now": game.pgn}


def _annotated(game: Game, edit: Annotate) -> tuple[Game, Annotate]:
    path = relocated(game, edit["path"], _moves(edit["moves"]))
    was, said, node, before = edit["was"], edit["said"], node_at(game, path), _said(game, path)
    if "comment" in said:
        game = edits.set_comment(game, path, reworded(node.comment, was.get("comment", ""), said["comment"]))
    if "shapes" in said:
        old, new = ({Shape(**shape) for shape in one.get("shapes", [])} for one in (was, said))
        game = edits.set_shapes(game, path, set(node.shapes) - (old - new) | (new - old))
    if "glyphs" in said:
        had, wanted = ({nag_of(glyph) for glyph in one.get("glyphs", [])} for one in (was, said))
        game = edits.change_glyphs(game, path, added=wanted - had, removed=had - wanted)
    if "note_hidden" in said:
        game = edits.hide_note(game, path, said["note_hidden"])
    after = _said(game, path)
    return game, {**edit, "was": _unlike(after, before), "said": _unlike(before, after)}


def _unlike(said: Said, other: Said) -> Said:
    return cast(Said, {field: value for field, value in said.items() if value != other.get(field)})


def _said(game: Game, path: Path) -> Said:
    node = node_at(game, path)
    said: Said = {"comment": node.comment, "shapes": drawn(node)}
    if isinstance(node, Ply):
        said["glyphs"] = [symbol for nag in node.nags if (symbol := symbol_of(nag))]
        said["note_hidden"] = node.note_hidden
    return said


def _moves(ucis: Iterable[str]) -> list[Move]:
    return [Move.from_uci(uci) for uci in ucis]
