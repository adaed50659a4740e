"""The words on each move of a game: a note where there is a claim to make, or else a remark."""

from collections.abc import Iterable
from typing import NamedTuple

from plywise.explain import Commentator, Explanation, Note, Remark, note_of, purpose, remark_of
from plywise.judge.book import opening_at
from plywise.judge.labels import Label


class Words(NamedTuple):
    label: Label
    note: Note | None = None
    remark: Remark | None = None


def commentary(explanations: Iterable[Explanation], fens: Iterable[str]) -> dict[int, Words]:
    """By the move's index. `fens`: the position after each move."""
    commentator, named = Commentator(), ""
    words: dict[int, Words] = {}
    for index, (explanation, fen) in enumerate(zip(explanations, fens, strict=True)):
        label, note = explanation.label, note_of(explanation)
        opening = opening_at(fen) if label == "book" else None
        name = opening["name"] if opening else named
        found = (
            None
            if note or label == "forced"
            else purpose(explanation.moment, None if named.startswith(name) else name)
        )
        words[index], named = Words(label, note, remark_of(found, commentator) if found else None), name
    return words
