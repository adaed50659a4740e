"""Why a move was bad or good, claiming only what a legal line shows."""

from plywise.explain.english.themes import THEMES, Theme
from plywise.explain.moment import Explanation, Moment, Note
from plywise.explain.notes import explain
from plywise.explain.vocabulary import MOTIF_NAMES

__all__ = ["MOTIF_NAMES", "THEMES", "Explanation", "Moment", "Note", "Theme", "explain"]
