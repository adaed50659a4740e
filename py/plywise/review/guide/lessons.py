"""What to take from a game: its errors, grouped by what their notes lead with."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypedDict

from plywise.judge.labels import ERRORS, Label
from plywise.notation import Side
from plywise.review.course import Cause, cause, move_name
from plywise.review.document import MoveReview

FEWEST, MOST = 2, 3
TIMES = {1: "", 2: " twice", 3: " three times", 4: " four times"}


class Cited(TypedDict):
    ply: int
    name: str
    label: Label


class Takeaway(TypedDict):
    """A lesson, or a thing done well."""

    title: str
    text: str
    examples: list[Cited]


def takeaway(title: str, text: str, moves: Iterable[MoveReview] = ()) -> Takeaway:
    examples: list[Cited] = [{"ply": m["ply"], "name": move_name(m), "label": m["label"]} for m in moves]
    return {"title": title, "text": text, "examples": examples}


def lessons(moves: Sequence[MoveReview], side: Side) -> list[Takeaway]:
    """The side's costliest themes. A clean game has few, so the opponent's errors make up the number."""
    own = _themes(move for move in moves if move["color"] == side)
    found = [_lesson("You", errors) for errors in own.values()][:MOST]
    theirs = _themes(move for move in moves if move["color"] != side)
    spare = [_lesson("Your opponent", errors) for motif, errors in theirs.items() if motif not in own]
    return found + spare[: max(0, FEWEST - len(found))]


def _themes(moves: Iterable[MoveReview]) -> dict[str, list[tuple[MoveReview, Cause]]]:
    """Costliest first. A mate let go or hastened counts, though it may cost next to no win%."""
    groups = defaultdict(list)
    for move in moves:
        found = None if move["note_hidden"] else cause(move)
        if found and (move["label"] in ERRORS or found.theme.family == "mate"):
            groups[found.motif].append((move, found))
    return dict(sorted(groups.items(), key=lambda group: -sum(move["loss"] for move, _ in group[1])))


def _lesson(who: str, errors: Sequence[tuple[MoveReview, Cause]]) -> Takeaway:
    theme, deeds = errors[0][1].theme, [found.did for _, found in errors]
    told = [did + TIMES.get(deeds.count(did), f" {deeds.count(did)} times") for did in dict.fromkeys(deeds)]
    text = f"{who} {', and '.join(told)}. {theme.advice}"
    return takeaway(theme.name[0].upper() + theme.name[1:], text, (move for move, _ in errors))
