"""Bytes, text, links and site replies in; games or problems out."""

from plywise.game.position import read_fen
from plywise.intake.problem import Problem
from plywise.intake.reader import entries, read, read_entry, read_one
from plywise.intake.split import Entry

__all__ = [
    "Entry",
    "Problem",
    "entries",
    "read",
    "read_entry",
    "read_fen",
    "read_one",
]
