"""From an evaluation to the score that a player can expect."""

import math
from dataclasses import dataclass
from typing import Literal, NewType, get_args

from chess.engine import Cp, Score

from plywise.errors import PlywiseError

WinPct = NewType("WinPct", float)  # 0..100
Loss = NewType("Loss", float)  # WinPct points given up

Family = Literal["logistic", "arctan"]
FAMILIES: tuple[Family, ...] = get_args(Family)

WINNING = WinPct(78)
"""From here a side is called winning: about +3.4 on the Lichess curve."""

FLATTEST, STEEPEST = 0.0001, 0.1
"""The range of k. Beyond it, either nothing is an error or everything is."""


@dataclass(frozen=True)
class Curve:
    family: Family
    k: float

    def __post_init__(self) -> None:
        if self.family not in FAMILIES:
            raise PlywiseError(f"A curve is logistic or arctan, not {self.family!r}.")
        if not (isinstance(self.k, float) and FLATTEST <= self.k <= STEEPEST):
            raise PlywiseError(f"A curve's k must be a number from {FLATTEST} to {STEEPEST}, not {self.k!r}.")

    def at(self, cp: float) -> WinPct:
        """
        >>> round(LICHESS.at(100), 3)
        59.103
        """
        if self.family == "arctan":
            return WinPct(50 + 100 / math.pi * math.atan(self.k * cp))
        return WinPct(50 + 50 * math.tanh(self.k * cp / 2))

    def win(self, score: Score) -> WinPct:
        """A forced mate is 0 or 100."""
        cp = score.score()
        if cp is None:
            return WinPct(100.0 if score > Cp(0) else 0.0)
        return self.at(cp)


LICHESS = Curve("logistic", 0.00368208)
GM_LOGISTIC = Curve("logistic", 0.007545)
GM_ARCTAN = Curve("arctan", 0.007851)
"""Both from jk_182, "Expected Score of Grandmasters based on Evaluation", which prefers this one."""

CURVES = {"lichess": LICHESS, "gm-logistic": GM_LOGISTIC, "gm-arctan": GM_ARCTAN}


def loss(best: WinPct, played: WinPct) -> Loss:
    return Loss(max(0.0, best - played))
