"""A move under examination: both lines, and the searches that may firm them up."""

from dataclasses import dataclass, replace
from functools import cached_property

from chess import Board, Move
from chess.engine import Cp, Score

from plywise.explain.gain import outcome
from plywise.explain.material import takings, victim_square
from plywise.explain.moment import Moment
from plywise.explain.play import Play, longer
from plywise.judge.assessment import Assessment, Probe
from plywise.judge.rooksac import capped_cp

SHORT_LINE = 7
"""Plies. A shorter line may end before its point is made."""
EXTENSIONS = 2
FIRM_PLIES = 2
FIRM_FACTOR = 3


@dataclass(frozen=True)
class Case:
    moment: Moment
    reply: Play
    """The best play after the move; the opponent is its hero."""
    better: Play
    """The best play instead of it."""
    probe: Probe
    nodes: int

    @classmethod
    async def open(cls, moment: Moment, probe: Probe, nodes: int) -> "Case":
        reply = await whole_line(board_after(moment), moment.after, probe, nodes)
        return cls(moment, reply, await whole_line(moment.board, moment.before, probe, nodes), probe, nodes)

    async def firmer(self) -> "Case":
        """With both lines searched again from their third move, where a small search starts to guess.

        Few moves get this far, so their further questions may cost more.
        """
        reply, better = await self._firm(self.reply), await self._firm(self.better)
        return replace(self, reply=reply, better=better, nodes=self.nodes * FIRM_FACTOR)

    async def _firm(self, play: Play) -> Play:
        if len(play) <= FIRM_PLIES:
            return play
        line = await longer(play.boards[0], tuple(play.moves[:FIRM_PLIES]), self.probe, self.nodes)
        return Play(play.boards[0], line).settled() if len(line) > FIRM_PLIES else play

    @property
    def was(self) -> Score:
        return self.moment.before.score.pov(self.better.hero)

    @property
    def now(self) -> Score:
        return self.moment.after.score.pov(self.better.hero)

    @property
    def mover(self) -> str:
        """The kind of man that moved."""
        return self.better.name(0, self.moment.move.from_square)

    @property
    def swing(self) -> int:
        """The centipawns that the move gave up."""
        return capped_cp(self.was) - capped_cp(self.now)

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


def board_after(moment: Moment) -> Board:
    """With its history."""
    board = moment.board.copy()
    board.push(moment.move)
    return board


def just_lost(board: Board, move: Move) -> int:
    """What the opponent's last move took on the square that this move goes to."""
    if not board.move_stack or board.peek().to_square != move.to_square:
        return 0
    earlier = board.copy(stack=1)
    last = earlier.pop()
    return takings(earlier, last) if victim_square(earlier, last) is not None else 0


def mate_distance(score: Score) -> int | None:
    """Moves to mate, if the side whose score this is gives it."""
    return score.mate() if score > Cp(0) else None


async def whole_line(board: Board, found: Assessment, probe: Probe, nodes: int) -> Play:
    """The engine's line, continued if it was cut short or stops before a mate that it promises."""
    play = Play(board, found.line)
    for _ in range(EXTENSIONS):
        if play.boards[-1].is_game_over() or (len(play) >= SHORT_LINE and not found.score.is_mate()):
            break
        line = await longer(board, tuple(play.moves), probe, nodes // 4)
        if len(line) == len(play):
            break
        play = Play(board, line)
    return play.settled()
