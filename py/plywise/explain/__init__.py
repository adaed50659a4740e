"""Why a move was bad or good: claims that the board or a search has proven, and the words for them."""

from plywise.explain.documents import Note, Playable, Remark, note_of, remark_of
from plywise.explain.english.remarks import Commentator
from plywise.explain.english.themes import THEMES, Theme
from plywise.explain.explanation import Explanation, explain
from plywise.explain.moment import Moment
from plywise.explain.reasons.remarks import purpose

__all__ = [
    "THEMES",
    "Commentator",
    "Explanation",
    "Moment",
    "Note",
    "Playable",
    "Remark",
    "Theme",
    "explain",
    "note_of",
    "purpose",
    "remark_of",
]
