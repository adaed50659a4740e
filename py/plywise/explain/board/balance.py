"""The material that a line wins for good."""

from collections import Counter
from typing import NamedTuple

import chess
from chess import PieceType

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import threatened

HORIZON = 7
"""Plies. Later moves of an engine's line are guesses, and more than a reader will follow."""
PAWN_HORIZON = 5
HOLD = 4
"""A gain counts if the line keeps it for this many more plies."""
LONGEST = 14
"""No more of a line is counted."""


class Gain(NamedTuple):
    points: int
    end: int
    """The position in which the point is made."""


class Spoils(NamedTuple):
    """What changes hands, without what cancels out."""

    won: tuple[PieceType, ...]
    given: tuple[PieceType, ...]
    promoted: tuple[PieceType, ...]
    """The hero's new pieces."""
    conceded: tuple[PieceType, ...]
    """The other side's."""


def balances(line: Continuation) -> dict[int, int]:
    """The hero's gain in each quiet position."""
    last = min(len(line), LONGEST)
    quiet = {at: line.net[at] for at in range(1, last + 1) if line.is_quiet(at)}
    if last and (not quiet or (last == len(line) and last in quiet)):
        board = line.boards[last]
        pending = max(threatened(board, line.hero).values(), default=0) if board.turn != line.hero else 0
        quiet[last] = line.net[last] - pending
    return quiet


def outcome(line: Continuation, since: int = 4) -> int:
    """The hero's gain, or loss, once the first skirmish is over: the middle one of the later counts."""
    quiet = balances(line)
    later = sorted(net for at, net in quiet.items() if since <= at <= since + 7) or list(quiet.values())[-1:]
    return later[len(later) // 2] if later else 0


def lasting_gain(line: Continuation, paid: int = 0, horizon: int = HORIZON) -> Gain | None:
    """The first gain that lasts, or a much larger one that follows a small one.

    `paid`: what the hero lost just before the line.
    """
    if max(line.net) <= paid:
        return None
    quiet = {at: net - paid for at, net in balances(line).items()}
    best: Gain | None = None
    for at, points in quiet.items():
        held = min(net for later, net in quiet.items() if at <= later <= at + HOLD)
        if held < max(1, points - 1) or (best and (best.points >= 3 or points < best.points + 2)):
            continue
        if held < points and 2 * (outcome(line, at + HOLD) - paid) < points:
            continue  # It goes on shrinking.
        ends = (end for end in range(1, at + 1) if _is_about(line.net[end] - paid, points, held))
        end = next(filter(line.can_stop, ends), None)
        if end is not None and end <= (horizon if points > 1 else PAWN_HORIZON):
            best = Gain(line.net[end] - paid, end)
    return best


def _is_about(shown: int, lasting: int, held: int) -> bool:
    """A line may stop before the loser has sold a doomed man for a pawn or two, or dropped a little more."""
    if shown > 2 * held:
        return False
    return shown == lasting or (shown >= 2 and 2 * shown <= 3 * lasting <= max(3 * shown + 3, 4 * shown))


def spoils(line: Continuation, end: int, paid: PieceType | None = None) -> Spoils:
    """A man that promotes and is then taken counts as the pawn that it was. Knights and bishops cancel."""
    falls = {
        i: line.fall(move.to_square, i + 1, end) for i, move in enumerate(line.until(end)) if move.promotion
    }
    taken: tuple[Counter[PieceType], Counter[PieceType]] = Counter(), Counter([paid] if paid else [])
    crowned: tuple[list[PieceType], list[PieceType]] = [], []
    order = [line.man(at, prey).kind for at in range(0, end, 2) if (prey := line.victim(at)) is not None]
    for index, move in enumerate(line.until(end)):
        if (victim := line.victim(index)) is not None:
            taken[index % 2][chess.PAWN if index in falls.values() else line.man(index, victim).kind] += 1
        if move.promotion and falls[index] is None:
            crowned[index % 2].append(move.promotion)
    won, given = taken[0] - taken[1], taken[1] - taken[0]
    for one, other in ((chess.KNIGHT, chess.BISHOP), (chess.BISHOP, chess.KNIGHT)):
        even = min(won[one], given[other])
        won, given = won - Counter({one: even}), given - Counter({other: even})
    minors = [kind for kind in order if kind in (chess.KNIGHT, chess.BISHOP)]
    if won[chess.KNIGHT] + won[chess.BISHOP] == 1:  # The others were traded, so name the one taken last.
        won = won - Counter((chess.KNIGHT, chess.BISHOP)) + Counter(minors[-1:])
    dearest_first = (tuple(sorted(kinds.elements(), reverse=True)) for kinds in (won, given))
    return Spoils(next(dearest_first), next(dearest_first), tuple(crowned[0]), tuple(crowned[1]))
