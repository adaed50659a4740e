"""A tactic found on a line."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from chess import Square

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.men import Man

Mark = tuple[Square, ...]
"""An arrow from one square to another, or one square to circle."""


class Trick(Enum):
    """Beside each, what its `men` are."""

    FREE_PIECE = auto()  # the piece
    FREE_PAWN = auto()  # the pawn
    FORK = auto()  # the targets
    DOUBLE_ATTACK = auto()  # the targets
    SKEWER = auto()  # front, back
    PIN = auto()  # front, back
    PINNED_TARGET = auto()  # front, back
    PINNED_GUARD = auto()  # front, back
    DOUBLE_CHECK = auto()  # the king
    DISCOVERED_CHECK = auto()  # the king, the piece uncovered
    DISCOVERED_ATTACK = auto()  # the target, the piece uncovered
    TRAP = auto()  # the piece
    ATTRACTION = auto()  # the man lured, where it lands
    DEFLECTION = auto()  # the guard
    REMOVED_DEFENDER = auto()  # the man that was guarded
    PROMOTION = auto()
    MATE_THREAT = auto()


CLASSIC = {
    Trick.FREE_PIECE: "hangingPiece",
    Trick.FORK: "fork",
    Trick.SKEWER: "skewer",
    Trick.PIN: "pin",
    Trick.PINNED_TARGET: "pin",
    Trick.PINNED_GUARD: "pin",
    Trick.DOUBLE_CHECK: "doubleCheck",
    Trick.DISCOVERED_CHECK: "discoveredAttack",
    Trick.DISCOVERED_ATTACK: "discoveredAttack",
    Trick.TRAP: "trappedPiece",
    Trick.ATTRACTION: "attraction",
    Trick.DEFLECTION: "deflection",
    Trick.REMOVED_DEFENDER: "capturingDefender",
}
MOTIFS = CLASSIC | {
    Trick.FREE_PAWN: "hangingPawn",
    Trick.DOUBLE_ATTACK: "doubleAttack",
    Trick.PROMOTION: "promotion",
    Trick.MATE_THREAT: "mateThreat",
}


@dataclass(frozen=True)
class Tactic:
    trick: Trick
    at: int
    """The hero's move that does it."""
    men: tuple[Man, ...] = ()
    marks: tuple[Mark, ...] = ()
    """Drawn once the move is played."""
    square: Square | None = None
    """Where the blow then falls."""

    @property
    def motif(self) -> str:
        return MOTIFS[self.trick]

    @property
    def is_classic(self) -> bool:
        return self.trick in CLASSIC

    @property
    def is_free_capture(self) -> bool:
        return self.trick in (Trick.FREE_PIECE, Trick.FREE_PAWN)

    def is_in_view(self, line: Continuation) -> bool:
        """It comes at once, or its men stand there already, so that a reader can see it on the board."""
        start, is_early = line.boards[0], self.at == 0 or (self.at == 2 and not line.idle_moves(2))
        return is_early or all(start.piece_type_at(man.square) == man.kind for man in self.men)


Rule = Callable[[Continuation, int, int], Tactic | None]
"""Looks at one of the hero's moves, and at the line up to an end by which the tactic must have paid."""


def told(tactics: tuple[Tactic, ...]) -> tuple[Tactic, ...]:
    """Those that a note names: the first, and one that completes it."""
    if not tactics:
        return ()
    first, *others = tactics
    plies = (first.at, first.at + 2) if first.trick is Trick.DOUBLE_CHECK else (first.at + 2,)
    return (
        first,
        *[tactic for tactic in others if tactic.at in plies and all(man.worth > 1 for man in tactic.men)][:1],
    )
