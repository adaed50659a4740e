"""How many nodes each effort may spend. Tuned with bench/quality.py on its tuning games."""

from dataclasses import dataclass
from typing import Literal

Effort = Literal["quick", "standard", "deep"]

FIRST_PASS = 3_000
"""Nodes for each position of the provisional review, at every effort."""
DEEPER_MOVE = (500_000, 1_500_000, 3_000_000)
"""Nodes on each side of one move, for each time that the player asks to look deeper at it."""


@dataclass(frozen=True)
class Budget:
    second: int
    """Nodes for every position that is neither book nor a short mate."""
    doubt: int
    """Nodes on each side of a move in doubt."""
    thresholds: tuple[float, ...]
    """For each pass over moves in doubt, the least doubt that earns a search."""
    share: float
    """The most positions that those passes take together, as a share of the game's."""
    confirm: int
    """Nodes on each side of a suspected blunder."""
    confirm_balanced: int
    """The same where the position is in the balance, so that a small error in the score matters most."""
    probe: int
    """Nodes for a question that a note asks."""


EFFORTS: dict[Effort, Budget] = {
    "quick": Budget(
        second=6_000,
        doubt=24_000,
        thresholds=(3.8,),
        share=0.33,
        confirm=36_000,
        confirm_balanced=36_000,
        probe=6_000,
    ),
    "standard": Budget(
        second=10_000,
        doubt=48_000,
        thresholds=(4.5, 3.0),
        share=0.42,
        confirm=56_000,
        confirm_balanced=128_000,
        probe=15_000,
    ),
    "deep": Budget(
        second=36_000,
        doubt=110_000,
        thresholds=(4.0, 2.2),
        share=0.5,
        confirm=200_000,
        confirm_balanced=300_000,
        probe=40_000,
    ),
}
