"""What an ordinary move does, from the board and the line that the review has already."""

from itertools import islice

import chess

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import exchange
from plywise.explain.ideas import Deed, Idea, Turn, merits
from plywise.explain.ideas.contact import hangs
from plywise.explain.moment import Moment
from plywise.explain.reasons.claims import Purpose
from plywise.explain.reasons.comparison import mate_distance
from plywise.explain.reasons.mates import LONGEST_MATE
from plywise.explain.reasons.positional import STRONG, goes_with, worth
from plywise.judge.labels import GOOD, STILL_PLAYING

LINE_PLIES = 3
CONSIDERED = 4
"""So many of a move's ideas are worked out."""
PUNISHING = (
    Deed.TAKES_FREE,
    Deed.WINS,
    Deed.WINS_TRADE,
    Deed.FORKS,
    Deed.SKEWERS,
    Deed.ATTACKS_PINNED,
    Deed.UNCOVERS,
)
ALONE = (Deed.CHECKMATES, Deed.STALEMATES)
PLAIN_CAPTURES = (Deed.TRADES, Deed.TRADES_PAWNS, Deed.TAKES, Deed.GIVES_UP)
GOES_WITH_DEVELOPING = (Deed.EYES_CENTRE, Deed.LONG_DIAGONAL, Deed.SUPPORTS, Deed.OFFERS_TRADE)


def purpose(moment: Moment, opening: str | None) -> Purpose | None:
    """`opening`: the name that the move gives the game, if that is a new one.

    A move that passes up a free piece, in a game too far gone for that to matter, gets no remark. Nor is
    a side that is being mated credited with plans.
    """
    turn = Turn(Continuation(moment.board, (moment.move, *moment.after.line[:LINE_PLIES])))
    if (
        moment.move != moment.before.best
        and not moment.after.score.is_mate()
        and (hanging := next(hangs(turn), None))
        and not _falls_anyway(hanging, moment)
    ):
        return Purpose((hanging,))
    best = moment.before.best
    if best and not opening and exchange(moment.board, best) - turn.line.won[0] > 2 and best != moment.move:
        return None
    ideas, mate = main_ideas(turn), mate_distance(moment.after.score.pov(turn.color))
    if mate_distance(moment.after.score.pov(not turn.color)):
        ideas = tuple(idea for idea in ideas[:1] if turn.victim or moment.board.is_check())
    if moment.verdict.win_after < STILL_PLAYING:
        ideas = tuple(idea for idea in ideas if idea.deed is not Deed.NEARS_PAWN)
    mates_in = mate if mate and mate <= LONGEST_MATE and moment.move == best else None
    if not (opening or mates_in or any(_says_something(idea) for idea in ideas)):
        return None
    is_after_error = moment.previous is not None and moment.previous.label in ("mistake", "miss", "blunder")
    punishes = is_after_error and moment.verdict.loss < GOOD and any(idea.deed in PUNISHING for idea in ideas)
    return Purpose(ideas[:1] if opening or mates_in else ideas, punishes, opening, mates_in)


def _falls_anyway(hanging: Idea, moment: Moment) -> bool:
    """The best move loses that piece too."""
    square = hanging.men[0].square
    square = moment.move.from_square if square == moment.move.to_square else square
    return Continuation(moment.board, moment.before.line[:2]).fall(square, 0, 2) is not None


def _says_something(idea: Idea) -> bool:
    """More than the move's own name does."""
    is_vague = idea.deed is Deed.ACTIVATES and idea.mover.kind == chess.QUEEN
    return idea.deed is not Deed.CHECKS and not is_vague


def main_ideas(turn: Turn) -> tuple[Idea, ...]:
    """One, or two that go together."""
    ideas = list(islice(merits(turn), CONSIDERED))
    if ending := [idea for idea in ideas if idea.deed in ALONE]:
        return (ending[0],)
    if not ideas:
        return ()
    first, *others = ideas
    gain = next((idea for idea in others if idea.men[:1] == first.men), None)
    if gain and first.deed in PLAIN_CAPTURES:
        return (gain,)
    second = next((idea for idea in others if _adds(first, idea, turn) and goes_with(first, idea)), None)
    return (first, second) if second else (first,)


def _adds(first: Idea, second: Idea, turn: Turn) -> bool:
    """Beside a piece taken or a check met, a small idea is beside the point."""
    if second.deed is Deed.CHECKS:
        return True
    if first.deed is Deed.LEAVES_CHECK or (turn.victim and turn.victim.worth > 1):
        return worth(second) > STRONG or (second.deed is Deed.ATTACKS and second.men[0].worth > 1)
    return worth(second) >= STRONG - 1 or (
        first.deed is Deed.DEVELOPS and second.deed in GOES_WITH_DEVELOPING
    )
