"""Least squares for a curve's k, from the scores really made at each advantage."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from plywise.judge.curves import FLATTEST, STEEPEST, Curve, Family

STEP_CP = 50
"""Advantages are grouped in steps of half a pawn."""
MOST_CP = 1000
Z_95 = 1.96


@dataclass(frozen=True)
class AdvantageVisit:
    """A side came to hold an advantage of some size, and went on to make `score` (0, 50 or 100)."""

    cp: int
    score: float

    @property
    def step(self) -> int:
        return (self.cp - 1) // STEP_CP


@dataclass(frozen=True)
class Point:
    cp: float
    score: float
    visits: int


@dataclass(frozen=True)
class Fit:
    curve: Curve
    low: float
    high: float
    """With `low`, the 95% interval for k."""
    error: float


def visits(white_cps: Iterable[int], white_score: float) -> list[AdvantageVisit]:
    """Each side's first arrival at each step, so that a long game counts no more than a short one.

    >>> visits([20, 30, 0, -60, 40], 100)
    [AdvantageVisit(cp=20, score=100), AdvantageVisit(cp=60, score=0)]
    """
    first: dict[tuple[bool, int], AdvantageVisit] = {}
    for cp in white_cps:
        if 0 < abs(cp) <= MOST_CP:
            visit = AdvantageVisit(abs(cp), white_score if cp > 0 else 100 - white_score)
            first.setdefault((cp > 0, visit.step), visit)
    return list(first.values())


def points(games: Iterable[Sequence[AdvantageVisit]]) -> dict[int, Point]:
    """The mean score at each step that was reached, smallest advantage first."""
    steps: defaultdict[int, list[AdvantageVisit]] = defaultdict(list)
    for game in games:
        for visit in game:
            steps[visit.step].append(visit)
    return {
        step: Point(fmean(v.cp for v in group), fmean(v.score for v in group), len(group))
        for step, group in sorted(steps.items())
    }


def error(curve: Curve, observed: Iterable[Point]) -> float:
    """Root mean square, in points of score, with each point weighing as much as its visits."""
    squares = [((point.score - curve.at(point.cp)) ** 2, point.visits) for point in observed]
    return math.sqrt(sum(square * weight for square, weight in squares) / sum(w for _, w in squares))


def fit(family: Family, games: Sequence[Sequence[AdvantageVisit]]) -> Fit:
    """At least one game must have a visit."""
    observed = points(games)
    log_k = _least(lambda log_k: error(_curve(family, log_k), observed.values()))
    reach = Z_95 * _standard_error(family, log_k, games, observed)
    curve, low, high = (_curve(family, log_k + shift) for shift in (0, -reach, reach))
    return Fit(curve, low.k, high.k, error(curve, observed.values()))


def _curve(family: Family, log_k: float) -> Curve:
    return Curve(family, max(FLATTEST, min(STEEPEST, math.exp(min(0.0, log_k)))))


def _least(cost: Callable[[float], float]) -> float:
    """The best log k, by ever finer grids: with few games the cost can have more than one dip."""
    low, high = math.log(FLATTEST), math.log(STEEPEST)
    for _ in range(5):
        step = (high - low) / 30
        best = min((low + step * index for index in range(31)), key=cost)
        low, high = max(low, best - step), min(high, best + step)
    return best


def _standard_error(
    family: Family, log_k: float, games: Sequence[Sequence[AdvantageVisit]], observed: dict[int, Point]
) -> float:
    """Of log k, by the sandwich estimator. A game's visits share one result, so the game is the unit."""
    nudge = 0.01
    flatter, curve, steeper = (_curve(family, log_k + shift) for shift in (-nudge, 0, nudge))
    fitted = {step: curve.at(point.cp) for step, point in observed.items()}
    slope = {step: (steeper.at(p.cp) - flatter.at(p.cp)) / (2 * nudge) for step, p in observed.items()}
    bend = {
        step: (steeper.at(p.cp) - 2 * fitted[step] + flatter.at(p.cp)) / nudge**2
        for step, p in observed.items()
    }
    firmness = sum(
        p.visits * (slope[step] ** 2 - (p.score - fitted[step]) * bend[step]) for step, p in observed.items()
    )
    if len(games) < 2 or firmness <= 0 or flatter.k == FLATTEST or steeper.k == STEEPEST:
        return math.inf
    pulls = [sum((visit.score - fitted[visit.step]) * slope[visit.step] for visit in game) for game in games]
    return math.sqrt(sum(pull**2 for pull in pulls) * len(games) / (len(games) - 1)) / firmness
