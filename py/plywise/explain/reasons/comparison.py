"""A move beside the better one: both lines, and the searches that may firm them up."""

from dataclasses import dataclass, replace
from functools import cached_property

from chess import Board
from chess.engine import Cp, Score

from plywise.explain.board.balance import LONGEST, outcome
from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import takings
from plywise.explain.ideas import Idea, Turn, merits
from plywise.explain.moment import Moment
from plywise.judge.assessment import Assessment, Probe
from plywise.judge.rooksac import capped_cp

SHORT_LINE = 6
"""Plies. A shorter line may end before its point is made."""
EXTENSIONS = 2
FIRM_PLIES = 2


@dataclass(frozen=True)
class Prover:
    """The engine, as a note may use it."""

    probe: Probe
    nodes: int
    """The size of an ordinary question at this effort."""

    async def line_of(self, board: Board, found: Assessment) -> Continuation:
        """The engine's line, continued if it was cut short or stops before a mate that it promises."""
        is_mate = found.score.is_mate()
        line = Continuation(board, found.line if is_mate else found.line[:LONGEST])
        for _ in range(EXTENSIONS):
            if (len(line) >= SHORT_LINE and not is_mate) or line.boards[-1].is_game_over():
                break
            longer = await self.searched_from(line, len(line), self.nodes // 4)
            if len(longer) == len(line):
                break
            line = longer
        return line.settled()

    async def searched_from(self, line: Continuation, position: int, nodes: int) -> Continuation:
        """The line up to a position, and from there what a search of that position finds."""
        found = await self.probe(line.with_history(position), nodes=nodes)
        return line.branch(position, found[0].line) if found and found[0].line else line


@dataclass(frozen=True)
class Comparison:
    moment: Moment
    reply: Continuation
    """The best play after the move; the opponent is its hero."""
    better: Continuation
    """The best play instead of it."""
    prover: Prover

    @classmethod
    async def open(cls, moment: Moment, prover: Prover) -> "Comparison":
        reply = await prover.line_of(moment.board_after(), moment.after)
        return cls(moment, reply, await prover.line_of(moment.board, moment.before), prover)

    async def firmer(self) -> "Comparison":
        """With both lines searched again from their third move, where a small search starts to guess."""
        return replace(self, reply=await self._firm(self.reply), better=await self._firm(self.better))

    async def _firm(self, line: Continuation) -> Continuation:
        if len(line) <= FIRM_PLIES:
            return line
        return (await self.prover.searched_from(line, FIRM_PLIES, self.prover.nodes // 2)).settled()

    @property
    def was(self) -> Score:
        return self.moment.before.score.pov(self.better.hero)

    @property
    def now(self) -> Score:
        return self.moment.after.score.pov(self.better.hero)

    @property
    def swing(self) -> int:
        """The centipawns that the move gave up."""
        return capped_cp(self.was) - capped_cp(self.now)

    @cached_property
    def played(self) -> Turn:
        return Turn(Continuation(self.moment.board, (self.moment.move, *self.reply.until(SHORT_LINE + 2))))

    @cached_property
    def played_merits(self) -> list[Idea]:
        return list(merits(self.played))

    @cached_property
    def took(self) -> int:
        """What the move won on the spot."""
        return takings(self.moment.board, self.moment.move)

    @cached_property
    def played_outcome(self) -> int:
        """The mover's material gain after the move and the play that follows."""
        return self.took - outcome(self.reply)

    @cached_property
    def better_outcome(self) -> int:
        return outcome(self.better)


def mate_distance(score: Score) -> int | None:
    """Moves to mate, if the side whose score this is gives it."""
    return score.mate() if score > Cp(0) else None
