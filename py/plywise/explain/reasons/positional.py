"""Ideas that tell the played move from the better one. An idea that both share explains nothing."""

from collections.abc import Iterable
from dataclasses import replace

import chess
from chess import BB_SQUARES, Move

from plywise.explain.board.balance import outcome
from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import exchange
from plywise.explain.board.men import is_ending, passed, rank
from plywise.explain.ideas import Deed, Idea, Turn, flaws, merits
from plywise.explain.reasons.claims import Improves
from plywise.explain.reasons.comparison import Comparison
from plywise.explain.reasons.weights import WEIGHTS

STRONG = 5
"""The least worth of an idea that is told beside another, or that comes a move later."""
SOON = 6
"""Plies in which a line must bear an idea out."""
GUARDS = (Deed.DEFENDS, Deed.SHIELDS, Deed.SUPPORTS, Deed.PROTECTS)
ATTACKS = (
    Deed.CHASES,
    Deed.ATTACKS,
    Deed.PRESSES,
    Deed.BREAKS,
    Deed.PINS,
    Deed.SKEWERS,
    Deed.ATTACKS_PINNED,
    Deed.HARASSES,
)
PLANS = (
    Deed.BREAKS,
    Deed.TAKES_CENTRE,
    Deed.OPENS_CENTRE,
    Deed.OUTPOST,
    Deed.OPEN_FILE,
    Deed.DOUBLES_ROOKS,
    Deed.SEVENTH_RANK,
    Deed.STORMS,
)
"""What a quiet move can be said to prepare."""
GRABS = (Deed.TAKES_FREE, Deed.TAKES)
PRIVATE = (
    *GUARDS,
    Deed.ESCAPES,
    Deed.BLOCKS_CHECK,
    Deed.STOPS_MATE,
    Deed.UNPINS,
    Deed.DEVELOPS,
    Deed.CASTLES,
    Deed.CLEARS_CASTLING,
    Deed.FREES_BISHOP,
    Deed.GUARDS_KING,
    Deed.SHELTERS_KING,
)
"""A side's own housekeeping, which no move of the other side is blamed for."""


def worth(idea: Idea | None) -> int:
    return WEIGHTS[idea.deed].worth if idea else 0


def _ranked(ideas: Iterable[Idea], swing: int) -> list[Idea]:
    fitting = (idea for idea in ideas if worth(idea) and swing <= WEIGHTS[idea.deed].most_cp)
    return sorted(fitting, key=worth, reverse=True)


def own_flaw(case: Comparison) -> Idea | None:
    """What is wrong with the move itself, and is not wrong with the better one."""
    shared = {WEIGHTS[idea.deed].name for idea in flaws(Turn(case.better))}
    apart = (idea for idea in flaws(case.played) if WEIGHTS[idea.deed].name not in shared)
    opens = any(idea.deed in (Deed.BREAKS, Deed.TRADES_PAWNS) for idea in merits(Turn(case.better)))
    return next((idea for idea in _ranked(apart, case.swing) if opens or idea.deed is not Deed.LOCKS), None)


def reply_gains(case: Comparison, *, by_lines: bool = False) -> Improves | None:
    """What the reply achieves, that it could not after the better move.

    `by_lines`: it is enough that best play after the better move has no use for that reply.
    """
    line = case.reply

    def ideas_at(at: int) -> list[Idea]:
        otherwise = _in_better_line(case, line.moves[at])
        if not by_lines:
            otherwise += _after_better(case, line.moves[at:])
        ideas = (idea for idea in _real_merits(line, at) if not any(map(idea.repeats, otherwise)))
        news = (idea for idea in ideas if idea.deed not in PRIVATE and not _takes_back(case, idea))
        return _ranked(news, case.swing)

    if not len(line):
        return None
    return _best_of(line, ideas_at(0), ideas_at(2) if _is_forced(line) and not by_lines else [])


def _takes_back(case: Comparison, idea: Idea) -> bool:
    """The reply takes a piece, and so only makes up for the one that the move took."""
    return idea.deed in GRABS and 1 < idea.men[0].worth <= case.took


def _after_better(case: Comparison, moves: list[Move]) -> list[Idea]:
    """What the same reply would do against the better move."""
    better, square = case.better, moves[0].to_square
    is_met = better.won[0] or (Turn(better).fresh & BB_SQUARES[square] and better.boards[1].piece_at(square))
    return _real_merits(same, 1) if not is_met and len(same := better.branch(1, moves[:3])) > 1 else []


def _in_better_line(case: Comparison, reply: Move) -> list[Idea]:
    turns = (at for at in range(1, min(len(case.better), SOON - 1), 2) if case.better.moves[at] == reply)
    return [idea for at in turns for idea in merits(Turn(case.better, at))]


def better_gains(case: Comparison, swing: int) -> Improves | None:
    """What the better move does, and the played move does not."""
    line = case.better

    def ideas_at(at: int) -> list[Idea]:
        ideas = (idea for idea in _real_merits(line, at) if not _played_too(case, idea))
        return _ranked(
            (idea for idea in ideas if _matters(case, idea) and not (at and idea.deed in PRIVATE)), swing
        )

    later = ideas_at(2) if _is_forced(line) or (len(line) > 2 and _prepares(line)) else []
    return _best_of(line, ideas_at(0), [idea for idea in later if _is_forced(line) or idea.deed in PLANS])


def _real_merits(line: Continuation, at: int) -> list[Idea]:
    """Without a capture that only trades, or a passed pawn that is going nowhere yet."""
    turn = Turn(line, at)
    sign = -1 if at % 2 else 1
    is_kept = sign * (outcome(line) - line.net[at]) >= line.won[at]
    unreal = set() if not turn.is_taken and (is_kept or exchange(turn.before, turn.move) > 0) else set(GRABS)
    if sum(line.won[at + 1 : at + 2]) >= line.won[at] > 1 and not is_kept:
        unreal.update(GRABS)
    if rank(turn.square, turn.color) < 4 and not is_ending(turn.board):
        unreal.add(Deed.PUSHES_PASSER)
    ideas = (replace(idea, deed=Deed.TAKES) if idea.deed is Deed.WINS else idea for idea in merits(turn))
    return [idea for idea in ideas if idea.deed not in unreal and _is_borne_out(line, at, idea)]


def _is_borne_out(line: Continuation, at: int, idea: Idea) -> bool:
    """A king that goes after a pawn gets it, and a later move's idea is about men that stand there now."""
    if idea.deed is Deed.NEARS_PAWN:
        return line.fall(idea.men[0].square, at + 1, len(line)) is not None
    return at < 2 or all(line.boards[0].piece_type_at(man.square) == man.kind for man in idea.men)


def _matters(case: Comparison, idea: Idea) -> bool:
    """A guard is the point only if the played move's line goes for what it guards."""
    targets = {move.to_square for move in case.reply.moves[:SOON:2]}
    if idea.deed in (Deed.SUPPORTS, Deed.PROTECTS):
        square = idea.men[0].square
        return square in targets or bool(chess.BB_CENTER & BB_SQUARES[square])
    if idea.deed in GRABS:
        return case.better_outcome > case.played_outcome or not case.took
    return idea.deed is not Deed.KEEPS_OUT or idea.square in targets


def _played_too(case: Comparison, idea: Idea) -> bool:
    played, own = case.played, case.played_merits
    if idea.deed in GUARDS:
        square = idea.men[0].square
        is_guarded = played.reach & BB_SQUARES[square] or played.origin == square
        return bool(is_guarded) or any(each.men == idea.men for each in own)
    if idea.deed in ATTACKS:
        return bool(played.fresh & BB_SQUARES[idea.men[0].square])
    if idea.deed is Deed.ESCAPES and played.origin == case.better.moves[0].from_square:
        return played.is_safe
    if idea.deed is Deed.STORMS and played.kind == chess.PAWN:
        return abs(chess.square_file(played.square) - chess.square_file(idea.mover.square)) <= 1
    if idea.deed is Deed.TAKES_CENTRE:
        return any(each.deed is idea.deed for each in own)
    if idea.men:
        return any(each.repeats(idea) or idea.men[0] == played.victim for each in own)
    return any(WEIGHTS[each.deed].name == WEIGHTS[idea.deed].name for each in own)


def _is_forced(line: Continuation) -> bool:
    """The first move is a capture that is taken back, or a check, so that the second follows from it."""
    return len(line) > 2 and bool((line.won[0] and Turn(line).is_taken) or line.boards[1].is_check())


def _prepares(line: Continuation) -> bool:
    """The second move is not possible at the start, or not safe, and the quiet first move makes it so."""
    start, (first, _, second) = line.boards[0], line.moves[:3]
    waiting = passed(line.boards[1])
    if line.won[0] or line.won[1] or line.won[2] or not waiting or not waiting.is_legal(second):
        return False
    if first.to_square == second.from_square:
        return exchange(waiting, second) >= 0 and not start.is_legal(
            Move(first.from_square, second.to_square)
        )
    return exchange(waiting, second) >= 0 and (not start.is_legal(second) or exchange(start, second) < 0)


def _best_of(line: Continuation, now: list[Idea], later: list[Idea]) -> Improves | None:
    """The first move's ideas, unless they are slight and the second move's are not."""
    is_slight = not now or worth(now[0]) < STRONG - 1
    at, ideas = (2, later) if is_slight and later and worth(later[0]) >= STRONG else (0, now)
    if not ideas:
        return None
    first, *others = ideas
    least = STRONG + 1 if first.deed in GRABS and first.men[0].worth > 1 else STRONG - 1
    second = next((idea for idea in others if worth(idea) >= least and goes_with(first, idea)), None)
    shown = line.until(
        max(at + 1, line.stop_near(at + 1 + (Turn(line, at).is_taken or line.boards[at + 1].is_check())))
    )
    return Improves(
        shown, (first, second) if second and not at else (first,), at, bool(at) and not _is_forced(line)
    )


def goes_with(first: Idea, second: Idea) -> bool:
    """The second adds something to the first."""
    is_same = WEIGHTS[first.deed].name == WEIGHTS[second.deed].name
    is_shared = {first.square, *(man.square for man in first.men)} & {man.square for man in second.men}
    return not is_same and not is_shared and {first.deed, second.deed} != _OVERLAP


_OVERLAP = {Deed.OPENS_CENTRE, Deed.BREAKS}
