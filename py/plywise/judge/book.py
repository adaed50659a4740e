"""Opening names and book moves, looked up by position so that transpositions count."""

from functools import cache
from pkgutil import get_data
from typing import TypedDict


class Opening(TypedDict):
    eco: str
    name: str


@cache
def load() -> dict[str, str]:
    """EPD to "ECO name" if it has one, a tab, and its `lines_through`. The build writes it."""
    rows = (get_data("plywise.judge", "openings.tsv") or b"").decode().splitlines()
    return dict(row.split("\t", 1) for row in rows)


def _epd(fen: str) -> str:
    return fen.rsplit(" ", 2)[0]


def opening_at(fen: str) -> Opening | None:
    eco, _, name = load().get(_epd(fen), "").partition("\t")[0].partition(" ")
    return {"eco": eco, "name": name} if name else None


def is_listed(fen: str) -> bool:
    """Lists name bad lines too, so this alone does not make a move book."""
    return _epd(fen) in load()


def lines_through(fen: str) -> int:
    """How many catalogued lines reach the position: a measure of how much theory rests on it."""
    return int(load().get(_epd(fen), "").partition("\t")[2] or 0)
