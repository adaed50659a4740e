"""Holds the claims of notes and remarks against the board, by brute force and with no engine.

It shares the claims' types with the rules that make them, and nothing else.
"""

from bench.checker.notes import note_faults, remark_faults

__all__ = ["note_faults", "remark_faults"]
