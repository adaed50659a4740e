"""What a note or a remark asserts, as data. Each reason is about a line, whose first mover is its hero."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from chess import Move, PieceType, Square

from plywise.explain.board.balance import Spoils
from plywise.explain.board.men import Man
from plywise.explain.ideas import Idea
from plywise.explain.motifs import Tactic

Moves = tuple[Move, ...]


@dataclass(frozen=True)
class Mates:
    line: Moves
    moves: int | None
    """None where the engine's count and the line's length differ."""
    pattern: str | None
    tactics: tuple[Tactic, ...]


@dataclass(frozen=True)
class Exposed:
    """The line just takes this man."""

    man: Man
    to: PieceType | None
    """The cheaper man that takes it, if that is what is wrong."""
    is_undefended: bool


@dataclass(frozen=True)
class Untouchable:
    """Why the best defence does not take back, or does not move the attacked piece away."""

    line: Moves
    """From the same start as the claim's own, with that natural move."""
    tactics: tuple[Tactic, ...]
    at: int
    """The move that punishes it."""
    flees: bool = False


@dataclass(frozen=True)
class WinsMaterial:
    line: Moves
    points: int
    spoils: Spoils
    tactics: tuple[Tactic, ...] = ()
    paid: PieceType | None = None
    """A man that the hero lost just before the line, and that the count includes."""
    exposed: Exposed | None = None
    by: Idea | None = None
    """Where no tactic names it, what the move at `by_at` does."""
    by_at: int = 0
    untouchable: Untouchable | None = None


@dataclass(frozen=True)
class Combines:
    """A tactic whose gain is not sure enough to be counted."""

    line: Moves
    tactics: tuple[Tactic, ...]


@dataclass(frozen=True)
class TakesBack:
    line: Moves
    man: Man


DrawRule = Literal["stalemate", "perpetualCheck", "repetition", "insufficientMaterial", "fiftyMoves"]


@dataclass(frozen=True)
class Draws:
    line: Moves
    """Empty if the draw is on the board."""
    rule: DrawRule


@dataclass(frozen=True)
class AttacksKing:
    line: Moves
    at: int
    """The first check, or the sacrifice."""
    offered: Man | None
    tactics: tuple[Tactic, ...]


@dataclass(frozen=True)
class Threatens:
    line: Moves
    threat: Moves
    """What would follow if the other side passed."""
    tactic: Tactic


@dataclass(frozen=True)
class ReachesWonEnding:
    line: Moves
    piece: PieceType | None
    """The one kind of piece left, a pawn if there is none, or None for several."""


@dataclass(frozen=True)
class Improves:
    line: Moves
    ideas: tuple[Idea, ...]
    at: int = 0
    """The move that has these ideas."""
    prepares: bool = False
    """That move would not be safe, or not possible, without the first."""


Reason = (
    Mates
    | WinsMaterial
    | Combines
    | TakesBack
    | Draws
    | AttacksKing
    | Threatens
    | ReachesWonEnding
    | Improves
)


class Lapse(Enum):
    IGNORED_THREAT = auto()
    DEFENDER_MOVED = auto()
    LINE_OPENED = auto()
    LOSING_EXCHANGE = auto()


class Guard(Enum):
    TAKES_FIRST = auto()  # the man that would make the reply
    BLOCKS = auto()  # square: the reply's
    OCCUPIES = auto()  # the same
    COVERS = auto()  # the same
    STAYS_ON_GUARD = auto()  # the same
    KEEPS_SAFE = auto()  # the man that is lost
    AVOIDS_MATE = auto()
    RESISTS = auto()  # the same, where the game is lost all the same
    RESTARTS_COUNT = auto()
    KEEPS_PIECES = auto()
    KEEPS_TENSION = auto()


@dataclass(frozen=True)
class Parry:
    """How the better move meets the reply that the played one allowed."""

    guard: Guard
    man: Man | None = None
    square: Square | None = None


class Outlook(Enum):
    """Said of a move that is no error by the scores."""

    STILL_MATES = auto()
    STILL_WINS = auto()
    ALREADY_LOST = auto()


@dataclass(frozen=True)
class Fault:
    """The note on a bad move."""

    reply: Moves
    """Shown where nothing was `allowed`."""
    better: Moves
    """Shown where nothing was `missed`."""
    flaw: Idea | None = None
    """What is wrong with the move itself."""
    allowed: Reason | None = None
    lapse: Lapse | None = None
    """Why what it allowed works now."""
    missed: Reason | None = None
    parry: Parry | None = None
    outlook: Outlook | None = None


class Standing(Enum):
    WINNING = auto()
    BETTER = auto()
    LEVEL = auto()
    WORSE = auto()
    LOSING = auto()


@dataclass(frozen=True)
class OnlyMove:
    line: Moves
    """Like the line of `point`, it starts with the move."""
    keeps: Standing
    otherwise: Standing
    point: Reason | None


@dataclass(frozen=True)
class Sacrifice:
    line: Moves
    """The move, the capture of the offered piece, and what follows."""
    offered: Man
    keeps: Standing
    point: Reason | None
    """Its line starts after the capture."""


@dataclass(frozen=True)
class Purpose:
    """The remark on an ordinary move."""

    ideas: tuple[Idea, ...]
    punishes: bool = False
    opening: str | None = None
    mates_in: int | None = None
    """The moves that a forced mate still takes after this one."""


NoteClaim = Fault | OnlyMove | Sacrifice
