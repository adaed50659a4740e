"""The searches made so far in a game, and what they leave in doubt."""

from chess.engine import Cp, PovScore

from plywise.engine import Evidence
from plywise.judge.assessment import Assessment, assess, game_over
from plywise.judge.curves import LICHESS, WinPct
from plywise.judge.labels import BLUNDER, is_mated
from plywise.judge.timeline import Timeline
from plywise.search.findings import NOISE, blend, reconcile

BALANCED = 12
"""Within this many win% points of 50, the curve is at its steepest."""
CERTAIN = 10**9
"""The depth, in nodes, of a position that the rules decide."""


class Ledger:
    """Grows by `add`. `view` needs every position to have been searched once."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.searches: list[dict[int, Assessment]] = [{} for _ in timeline.boards]
        """For each position, its assessments by the nodes allowed."""
        if ending := _ending(timeline):
            self.searches[-1][CERTAIN] = ending
        self._view: GameSoFar | None = None

    def add(self, position: int, nodes: int, evidence: Evidence) -> None:
        self.searches[position][nodes] = assess(evidence.lines[0], self.timeline.boards[position])
        self._view = None

    def view(self) -> "GameSoFar":
        self._view = self._view or GameSoFar(self.timeline, self.searches)
        return self._view


def _ending(timeline: Timeline) -> Assessment | None:
    """The last position, if the game ended there by rule. The engine would search on past a repetition."""
    board = timeline.boards[-1]
    decided = timeline.game.result in ("1-0", "0-1")
    if over := game_over(board):
        return over
    if not decided and (board.is_repetition() or board.is_fifty_moves()):
        return Assessment(PovScore(Cp(0), board.turn))
    return None


def _white_win(assessment: Assessment) -> WinPct:
    return LICHESS.win(assessment.score.white())


class GameSoFar:
    """The game as the searches so far have it."""

    def __init__(self, timeline: Timeline, searches: list[dict[int, Assessment]]) -> None:
        self._timeline = timeline
        self.depths = [max(made) for made in searches]
        self._searched = [blend(made) for made in searches]
        self._drift = [_drift(made) for made in searches]
        self.positions = reconcile(self._searched, timeline.moves, self.depths, timeline.forced)
        self._verdicts = timeline.verdicts(self.positions)

    def doubt(self, move: int) -> float:
        """In win% points: the move's loss, plus any sign that the searches around it are unsettled."""
        before, after = self._searched[move], self._searched[move + 1]
        fall = (_white_win(before) - _white_win(after)) * (1 if before.score.turn else -1)
        # The engine's own choice should lose nothing, and no move can gain.
        surprise = abs(fall) if self._timeline.moves[move] == before.best else max(0.0, -fall)
        drift = max(self._drift[move], self._drift[move + 1])
        return min(self._verdicts[move].loss, BLUNDER) + 0.7 * surprise + 0.25 * drift

    def loss(self, move: int) -> float:
        return self._verdicts[move].loss

    def blunders(self, slack: float = 0) -> list[int]:
        """The moves that are blunders as things stand, or within `slack` points of it."""
        return [i for i, v in enumerate(self._verdicts) if v.label == "blunder" or v.loss >= BLUNDER - slack]

    def refuted(self) -> list[int]:
        """The moves that the engine chose, and that the search of the next position shows to be mated."""
        pairs = enumerate(zip(self._timeline.moves, self.positions, self.positions[1:], strict=False))
        return [
            index
            for index, (move, before, after) in pairs
            if move == before.best and is_mated(-after.score.relative) and not before.score.is_mate()
        ]

    def witnesses(self, move: int) -> list[int]:
        """The positions that a move's loss rests on: either side of it, and any that overruled those."""
        last = move + 1
        while last + 1 < len(self.positions) and self._overruled(last):
            last += 1
        return list(range(move, last + 1))

    def _overruled(self, position: int) -> bool:
        return abs(_white_win(self.positions[position]) - _white_win(self._searched[position])) >= NOISE

    def is_balanced(self, position: int) -> bool:
        return abs(_white_win(self.positions[position]) - 50) <= BALANCED

    def margin(self, move: int) -> float:
        """How far the loss might yet move: a floor, widened by how far the last search moved it."""
        return min(2.0, 0.5 + 0.25 * max(self._drift[move], self._drift[move + 1]))


def _drift(made: dict[int, Assessment]) -> float:
    """How far the deepest search of a position moved its win% from the one before."""
    if len(made) < 2:
        return 0.0
    earlier, deepest = sorted(made)[-2:]
    return abs(_white_win(made[deepest]) - _white_win(made[earlier]))
