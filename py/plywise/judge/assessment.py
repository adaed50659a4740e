"""What is believed about a position, on the one scale that is shown and scored."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from chess import Board, Move
from chess.engine import Cp, Mate, PovScore, Score

from plywise.engine import Evidence, Line, Oracle, Search

KNEE_CP, SLOPE = 200, 0.8
"""Beyond two pawns this engine's scores run higher than those of Lichess's analysis, which the win%
curve belongs to. Chosen on the tuning games of bench/quality.py."""
BARE_KING_SLOPE = 2.5
"""The engine gives a queen or rook against a bare king only four to seven pawns until it sees the mate,
and finding it would then count against whichever side had moved."""


@dataclass(frozen=True)
class Assessment:
    score: PovScore
    """Relative to the side to move."""
    line: tuple[Move, ...] = ()
    """Best play from here; empty where the game is over."""

    @property
    def best(self) -> Move | None:
        return self.line[0] if self.line else None


class Probe(Protocol):
    """A single search, for code that has a question of its own."""

    async def __call__(
        self, board: Board, *, nodes: int, lines: int = 1, only: Iterable[Move] = ()
    ) -> tuple[Assessment, ...]:
        """The best lines, best first. Empty only where searching is not allowed and none is stored."""


def calibrate(score: Score, slope: float = SLOPE) -> Score:
    """
    >>> [calibrate(Cp(cp)).score() for cp in (150, 700, -700)]
    [150, 600, -600]
    """
    cp = score.score()
    if cp is None or abs(cp) <= KNEE_CP:
        return score
    size = round(KNEE_CP + (abs(cp) - KNEE_CP) * slope)
    return Cp(size if cp > 0 else -size)


def assess(line: Line, board: Board) -> Assessment:
    is_bare = any(men.bit_count() == 1 for men in board.occupied_co) and board.queens | board.rooks
    score = calibrate(line.score, BARE_KING_SLOPE if is_bare else SLOPE)
    return Assessment(PovScore(score, board.turn), tuple(map(Move.from_uci, line.moves)))


def assess_all(evidence: Evidence, board: Board) -> tuple[Assessment, ...]:
    ranked = sorted(evidence.lines, key=lambda line: line.score, reverse=True)
    return tuple(assess(line, board) for line in ranked)


def game_over(board: Board) -> Assessment | None:
    """The assessment of a position that the rules decide, which must never reach the engine."""
    if not any(board.generate_legal_moves()):
        return Assessment(PovScore(Mate(0) if board.is_check() else Cp(0), board.turn))
    if board.is_insufficient_material():
        return Assessment(PovScore(Cp(0), board.turn))
    return None


async def probe(
    oracle: Oracle,
    board: Board,
    *,
    nodes: int,
    lines: int = 1,
    only: Iterable[Move] = (),
) -> tuple[Assessment, ...]:
    """Search one valid position from a cleared hash. ``partial(probe, oracle)`` is a `Probe`."""
    if over := game_over(board):
        return (over,)
    (evidence,) = await oracle.ask((Search.of(board, nodes=nodes, lines=lines, only=only),))
    return assess_all(evidence, board)
