"""The passes over a game, cut into batches of units.

Each pass treats the two halves of the game in turn, and two batches are under way at once, so the
engines have work while the next batch is planned. Batches are recorded in the order issued, so what
the plan knows at each choice never depends on which engine finished first.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

from plywise.engine import Evidence, Search, Unit
from plywise.judge.timeline import Timeline
from plywise.search.efforts import DEEPER_MOVE, EFFORTS, FIRST_PASS, Effort
from plywise.search.findings import Findings
from plywise.search.ledger import Ledger

BATCHES_AT_ONCE = 2
UNIT_POSITIONS = 10
WARM_UP_POSITIONS = 2
SUSPECT_SLACK = 2
"""A loss this close to a blunder's gets the deep search at once, which saves searching it twice."""
SHORT_MATE = 2
DECIDED_CP = 600
PLAIN_BLUNDER = 30
"""A loss so far past a blunder's that the larger confirmation could not undo it."""
FEW_POSITIONS = 12
"""A game shorter than this may spend as if it were this long."""

Wanted = Mapping[int, int]
"""Nodes by position."""
Run = list[tuple[int, int]]
"""Positions with their nodes, latest first: each search leaves the hash full of what follows the next."""


class Plan:
    def __init__(self, timeline: Timeline, effort: Effort, deeper: Mapping[int, int]) -> None:
        self._timeline = timeline
        self._budget = EFFORTS[effort]
        self._deeper = {ply: min(times, len(DEEPER_MOVE)) for ply, times in deeper.items()}
        self._ledger = Ledger(timeline)
        self._asked = [max(made, default=0) for made in self._ledger.searches]
        count = len(self._asked)
        self._searchable = self._asked.count(0)
        self._halves = (range(count // 2, count), range(count // 2))
        self._allowance = [ceil(self._budget.share * max(count, FEW_POSITIONS) / 2)] * 2
        self._under_way: deque[list[Run]] = deque()
        self._recorded = 0
        self._refuted: set[int] = set()
        """Positions that are searched without the move played, which is known to be mated."""
        self._script = self._passes()

    def next_batch(self) -> list[Unit] | None:
        """None until another batch is recorded, or for good if none is under way."""
        wanted = next(self._script, None) if len(self._under_way) < BATCHES_AT_ONCE else None
        if wanted is None:
            return None
        fresh = {position: nodes for position, nodes in wanted.items() if nodes > self._asked[position]}
        for position, nodes in fresh.items():
            self._asked[position] = nodes
        runs = _runs(fresh, max(3 * self._budget.doubt, 2 * self._budget.confirm))
        self._under_way.append(runs)
        return [self._unit(run) for run in runs]

    def _unit(self, run: Run) -> Unit:
        """A deep run starts with short searches of the positions after it, only to warm the engine up."""
        latest, nodes = run[0]
        later = range(latest + WARM_UP_POSITIONS, latest, -1) if nodes >= self._budget.doubt else ()
        warm_up = [(position, self._budget.second // 2) for position in later if position < self._searchable]
        return tuple(self._search(position, n) for position, n in warm_up + run)

    def _search(self, position: int, nodes: int) -> Search:
        """As `Search.of`, from what the timeline has written out already."""
        timeline, board = self._timeline, self._timeline.boards[position]
        if position in self._refuted:
            others = (move for move in board.legal_moves if move != timeline.moves[position])
            return Search.of(board, nodes=nodes, only=others)
        if position in timeline.unclaimed:
            return Search.of(board, nodes=nodes)
        first = position - min(board.halfmove_clock, len(board.move_stack))
        history = tuple(step["uci"] for step in timeline.steps[first:position])
        return Search(timeline.fens[first], history, board.chess960, nodes)

    def record(self, answers: Sequence[Sequence[Evidence]]) -> None:
        """Take the answers to the oldest batch under way."""
        for run, unit in zip(self._under_way.popleft(), answers, strict=True):
            for (position, nodes), evidence in zip(run, unit[-len(run) :], strict=True):
                self._ledger.add(position, nodes, evidence)
        self._recorded += 1

    def worth_showing(self) -> bool:
        """Whether the first or the second pass has just ended: the times when most verdicts change."""
        return self._recorded in (len(self._halves), 2 * len(self._halves))

    def findings(self) -> Findings:
        view, moves = self._ledger.view(), range(len(self._timeline.moves))
        confirmed = [min(view.depths[move : move + 2]) >= self._budget.confirm for move in moves]
        return Findings(view.positions, confirmed, [view.margin(move) for move in moves])

    def expected_nodes(self) -> int:
        """A guess at the whole review's cost, for the progress bar."""
        budget = self._budget
        each = FIRST_PASS + budget.second + budget.share * budget.doubt + budget.probe / 3
        each += sum(self._deeper_game(time) for time in range(self._deeper.get(0, 0)))
        moves = sum(2 * sum(DEEPER_MOVE[:times]) for ply, times in self._deeper.items() if ply)
        return round(each * len(self._asked) + moves)

    def _passes(self) -> Iterator[Wanted | None]:
        """What to search next; None to wait for a batch."""
        for half in self._halves:
            yield dict.fromkeys(half, FIRST_PASS)
        for half in self._halves:
            yield dict.fromkeys(self._unsettled(half), self._budget.second)
        for threshold in self._budget.thresholds:
            for side in range(len(self._halves)):
                yield self._doubts(side, threshold)
        yield from self._confirmations()
        # Looking deeper comes last, so that everything before it is found in the store.
        for time in range(self._deeper.get(0, 0)):
            for half in self._halves:
                yield dict.fromkeys(half, self._deeper_game(time))
        for ply, times in sorted(self._deeper.items()):
            if 0 < ply < len(self._asked):
                for nodes in DEEPER_MOVE[:times]:
                    yield {ply - 1: nodes, ply: nodes}
        yield from self._confirmations()

    def _deeper_game(self, time: int) -> int:
        return self._budget.confirm << (time + 1)

    def _unsettled(self, half: Iterable[int]) -> Iterator[int]:
        """All but the positions whose verdicts no search can change."""
        listed, forced = [True, *self._timeline.listed, False], [*self._timeline.forced, False]
        for position in half:
            first = self._ledger.searches[position].get(FIRST_PASS)
            mate = first.score.relative.mate() if first else 0
            in_book, is_short_mate = (
                listed[position] and listed[position + 1],
                mate is not None and abs(mate) <= SHORT_MATE,
            )
            if not (in_book or is_short_mate or forced[position] or self._is_decided(position)):
                yield position

    def _is_decided(self, position: int) -> bool:
        """It and its neighbours are plainly won, with no mate in sight to be let go."""
        around = self._ledger.searches[max(0, position - 1) : position + 2]
        cps = [made[FIRST_PASS].score.white().score() if FIRST_PASS in made else None for made in around]
        return all(cp is not None and abs(cp) >= DECIDED_CP for cp in cps)

    def _doubts(self, side: int, threshold: float) -> Wanted:
        """Every suspected blunder of one half, then its most doubtful moves while the allowance lasts."""
        view = self._ledger.view()
        # A move goes with the position before it, whose half is searched last.
        moves = range(self._halves[side].start, min(self._halves[side].stop, len(self._timeline.moves)))
        wanted = self._witnesses(move for move in view.blunders(SUSPECT_SLACK) if move in moves)
        doubts = {move: round(view.doubt(move), 6) for move in moves}
        for move in sorted(moves, key=doubts.__getitem__, reverse=True):
            if doubts[move] < threshold or self._allowance[side] <= 0:
                break
            for position in (move, move + 1):
                if self._asked[position] < self._budget.doubt:
                    self._allowance[side] -= 1
                    wanted.setdefault(position, self._budget.doubt)
        return wanted

    def _confirmations(self) -> Iterator[Wanted | None]:
        """A deep search can turn a neighbouring move into a suspect, so go on until none is left."""
        while True:
            while self._under_way:
                yield None
            wanted = self._alternatives() or self._witnesses(self._ledger.view().blunders())
            if not wanted:
                return
            yield wanted

    def _alternatives(self) -> dict[int, int]:
        """Where the engine's choice is mated, the position is worth what the best other move is."""
        refuted = [position for position in self._ledger.view().refuted() if position not in self._refuted]
        self._refuted.update(refuted)
        return {position: max(self._asked[position] + 1, self._budget.doubt) for position in refuted}

    def _witnesses(self, moves: Iterable[int]) -> dict[int, int]:
        view, budget = self._ledger.view(), self._budget
        wanted: dict[int, int] = {}
        for move in moves:
            for position in view.witnesses(move):
                if self._asked[position] < budget.confirm:
                    is_close = view.is_balanced(position) and view.loss(move) < PLAIN_BLUNDER
                    nodes = budget.confirm_balanced if is_close else budget.confirm
                    wanted[position] = max(nodes, wanted.get(position, 0))
        return wanted


def _runs(wanted: Wanted, most_nodes: int) -> list[Run]:
    """Neighbours together, largest first so that engines finish together. Any two may share a unit."""
    runs: list[Run] = []
    for position in sorted(wanted, reverse=True):
        run = runs[-1] if runs else []
        nodes = wanted[position] + sum(nodes for _, nodes in run)
        fits = len(run) < 2 or (nodes <= most_nodes and len(run) < UNIT_POSITIONS)
        if run and run[-1][0] == position + 1 and fits:
            run.append((position, wanted[position]))
        else:
            runs.append([(position, wanted[position])])
    return sorted(runs, key=lambda run: sum(nodes for _, nodes in run), reverse=True)
