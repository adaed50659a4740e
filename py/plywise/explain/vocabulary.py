"""The names of the motifs."""

from plywise.explain.english.themes import THEMES

TACTICS = {motif: theme.name for motif, theme in THEMES.items() if theme.family == "tactic"}
MOTIF_NAMES = {motif: theme.name for motif, theme in THEMES.items()}
