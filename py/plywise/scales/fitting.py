"""Fitting an expected-score curve to a file of games."""

from dataclasses import dataclass
from typing import TypedDict

from chess.engine import PovScore

from plywise.engine import Oracle, Search
from plywise.engine.tasks import together
from plywise.errors import PlywiseError
from plywise.game import Game, GameInfo, Outcome, game_info
from plywise.game.evaluations import stated_scores
from plywise.intake import Entry, Problem, read_entry
from plywise.judge import curve_fit
from plywise.judge.assessment import assess, game_over
from plywise.judge.curves import CURVES, FAMILIES, Curve
from plywise.judge.timeline import Timeline
from plywise.scales.curves import NamedCurve, describe

WHITE_SCORES: dict[Outcome | None, int] = {"white": 100, "draw": 50, "black": 0}
ENOUGH_GAMES = 100
WIDEST_INTERVAL = 2.0
"""The most that the top of k's interval may be, as a multiple of its bottom."""
NODES = 8_000
"""For each position of a game that brings no evaluations."""
UNIT = 12


@dataclass(frozen=True)
class Filters:
    min_rating: int | None = None
    """One player at least must be rated over this."""
    max_gap: int | None = None
    """The ratings must differ by less than this."""

    def admit(self, info: GameInfo) -> bool:
        known = [elo for elo in (info["white"]["rating"], info["black"]["rating"]) if elo]
        if self.min_rating and max(known, default=0) <= self.min_rating:
            return False
        return self.max_gap is None or (len(known) == 2 and abs(known[0] - known[1]) < self.max_gap)


GRANDMASTERS = Filters(2500, 50)
"""As in jk_182's article."""


class GameCounts(TypedDict):
    used: int
    analysed: int
    """Of those used, the games that brought no evaluations."""
    filtered: int
    unfinished: int
    unreadable: int


class PointJson(TypedDict):
    cp: float
    score: float
    count: int


class Compared(NamedCurve):
    error: float


class Fitted(Compared):
    low: float
    high: float


class FitReport(TypedDict):
    games: GameCounts
    summary: str
    points: list[PointJson]
    fits: list[Fitted]
    """One for each family, the closer first."""
    published: list[Compared]
    warning: str | None
    """Why these games cannot settle k, if they cannot."""


class Sample:
    """The games so far, each reduced to the advantages that it reached."""

    def __init__(self, oracle: Oracle, filters: Filters) -> None:
        self._oracle, self._filters = oracle, filters
        self._games: list[list[curve_fit.AdvantageVisit]] = []
        self.tally: GameCounts = {"used": 0, "analysed": 0, "filtered": 0, "unfinished": 0, "unreadable": 0}

    async def add(self, entry: Entry) -> Problem | None:
        """Take the game in or count it out, and return its problem if it cannot be read."""
        if not self._filters.admit(game_info(entry.headers)):
            self.tally["filtered"] += 1
        elif isinstance(game := read_entry(entry), Problem):
            self.tally["unreadable"] += 1
            return game
        elif (white_score := WHITE_SCORES.get(game.info["outcome"])) is None:
            self.tally["unfinished"] += 1
        else:
            scores = [score for score in stated_scores(game) if score is not None]
            if 2 * len(scores) < len(game.plies):
                scores = await _analyse(game, self._oracle)
                self.tally["analysed"] += 1
            cps = (score.white().score() for score in scores)
            self._games.append(curve_fit.visits((cp for cp in cps if cp is not None), white_score))
            self.tally["used"] += 1
        return None

    @property
    def is_empty(self) -> bool:
        return not any(self._games)

    def report(self) -> FitReport:
        if self.is_empty:
            raise PlywiseError(f"There is nothing to fit a curve to. {self._summary()}")
        observed = curve_fit.points(self._games).values()
        fits = sorted((curve_fit.fit(family, self._games) for family in FAMILIES), key=lambda fit: fit.error)
        return {
            "games": self.tally.copy(),
            "summary": self._summary(),
            "points": [{"cp": round(p.cp), "score": round(p.score, 1), "count": p.visits} for p in observed],
            "fits": [_fitted(fit) for fit in fits],
            "published": [
                {**describe(curve), "error": round(curve_fit.error(curve, observed), 2)}
                for curve in CURVES.values()
            ],
            "warning": _warning(self.tally["used"], fits[0]),
        }

    def _summary(self) -> str:
        tally = self.tally
        used = f"{tally['used']} {'game' if tally['used'] == 1 else 'games'} used"
        if tally["analysed"]:
            used += f", {tally['analysed']} of them analysed here"
        reasons = (
            (tally["filtered"], "outside the rating filters"),
            (tally["unfinished"], "without a result"),
            (tally["unreadable"], "unreadable"),
        )
        left_out = ", ".join(f"{count} {reason}" for count, reason in reasons if count)
        return f"{used}. Left out: {left_out}." if left_out else f"{used}."


async def _analyse(game: Game, oracle: Oracle) -> list[PovScore]:
    """One even pass, backwards. A curve needs no verdict on any move, so a review would waste nodes."""
    boards = [board for board in reversed(Timeline(game).boards[1:]) if not game_over(board)]
    searches = [Search.of(board, nodes=NODES) for board in boards]
    units = await together(oracle.ask(tuple(searches[i : i + UNIT])) for i in range(0, len(boards), UNIT))
    answers = (evidence for unit in units for evidence in unit)
    scores = [assess(found.lines[0], board).score for board, found in zip(boards, answers, strict=True)]
    return scores[::-1]


def _fitted(fit: curve_fit.Fit) -> Fitted:
    k, low, high = (round(value, 6) for value in (fit.curve.k, fit.low, fit.high))
    return {**describe(Curve(fit.curve.family, k)), "error": round(fit.error, 2), "low": low, "high": high}


def _warning(games: int, best: curve_fit.Fit) -> str | None:
    if games < ENOUGH_GAMES:
        return (
            f"Too few games to trust this curve: {games}, where it takes at least {ENOUGH_GAMES}. "
            "Add games, or loosen the filters."
        )
    if best.high > WIDEST_INTERVAL * best.low:
        return "These games do not settle k: its interval is too wide to trust the curve. Add more games."
    return None
