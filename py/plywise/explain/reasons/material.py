"""Material lost, and material that could have been won."""

from dataclasses import replace

from chess import KNIGHT, PAWN, Move, PieceType, Square

from plywise.explain.board.attacks import guards
from plywise.explain.board.balance import LONGEST, Gain, lasting_gain, spoils
from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import cheapest_capture, exchange
from plywise.explain.board.men import VALUES
from plywise.explain.ideas import Deed, Idea, Turn, merits
from plywise.explain.motifs import Tactic, Trick, find_tactics
from plywise.explain.reasons.claims import Combines, Exposed, TakesBack, Untouchable, WinsMaterial
from plywise.explain.reasons.comparison import Comparison, Prover
from plywise.explain.reasons.parries import prey_of
from plywise.explain.reasons.proof import AS_GOOD_CP, MOST_IDLE_MOVES, flights, likely_gain, proven_gain
from plywise.judge.rooksac import capped_cp

LONGEST_EXCHANGE = 5
"""Plies."""
FAR_HORIZON, LATEST_TACTIC = 11, 4
"""Plies, for a tactic that is named without an amount."""
COMBINATION_CP = 120
AIMS = (
    Deed.FORKS,
    Deed.ATTACKS_TWO,
    Deed.CHASES,
    Deed.ATTACKS,
    Deed.UNCOVERS,
    Deed.PINS,
    Deed.SKEWERS,
    Deed.ATTACKS_PINNED,
    Deed.THREATENS_MATE,
    Deed.PRESSES,
    Deed.BREAKS,
    Deed.OUTRUNS_KING,
    Deed.PUSHES_PASSER,
    Deed.SEVENTH_RANK,
    Deed.NEARS_PAWN,
)
"""What a quiet move can do that explains a gain."""
GUARDABLE = (Deed.ATTACKS, Deed.PRESSES)


async def material_won(
    line: Continuation, swing: int, prover: Prover, paid: PieceType | None = None
) -> WinsMaterial | None:
    """`swing`: the centipawns that hang on this line. `paid`: the man that the hero lost just before it."""
    proven = await proven_gain(line, swing, VALUES[paid] if paid else 0, prover)
    if not proven:
        return None
    hoped, (line, gain) = line, proven
    claim = _claim(line, gain, paid)
    if set(claim.spoils.conceded) & set(claim.spoils.won):
        return None  # A promotion gets the piece back.
    if (
        line is not hoped
        and not claim.tactics
        and (first := combination(hoped, swing))
        and not first.tactics[0].at
    ):
        is_on_both = first.tactics[0].trick not in (Trick.ATTRACTION, Trick.DEFLECTION)
        claim = replace(claim, tactics=first.tactics[:1], by=None, exposed=None) if is_on_both else claim
    declined = next((at for at in range(1, gain.end + 1, 2) if line.declines_recapture(at)), None)
    if declined is not None and not any(tactic.is_classic for tactic in claim.tactics):
        return await _taken_back(claim, line, declined, swing, prover)
    hunted = claim.by.men[0].worth if claim.by and claim.by.men else 1
    if hunted > 1 and claim.points > 1 and set(claim.spoils.won) == {PAWN}:
        return None  # The pawns go to save the piece, which is hard to follow and seldom the only way.
    if (
        claim.points == hunted == 1
        and claim.by
        and claim.by.deed in GUARDABLE
        and not (claim.by_at or line.won[0])
    ):
        return None  # An engine often lets a pawn go that a player would simply guard.
    if claim.by and not claim.by_at and (escapes := flights(line, 1, least=VALUES[KNIGHT])):
        return await _fled(claim, line, escapes, swing, prover)
    is_explained = claim.tactics or claim.exposed or claim.by or line.won[0] or line.boards[1].is_check()
    return claim if is_explained or gain.points >= VALUES[KNIGHT] else None


def _claim(line: Continuation, gain: Gain, paid: PieceType | None) -> WinsMaterial:
    tactics = _tactics(line, gain.end, paid)
    is_plain = all(tactic.is_free_capture for tactic in tactics)
    exposed = _exposed(line, gain, VALUES[paid] if paid else 0) if is_plain else None
    by, by_at = (None, 0) if tactics or exposed else _aim(line, gain.end)
    return WinsMaterial(
        line.until(gain.end), gain.points, spoils(line, gain.end, paid), tactics, paid, exposed, by, by_at
    )


def _tactics(line: Continuation, end: int, paid: PieceType | None) -> tuple[Tactic, ...]:
    """Taking back is not finding a man that hangs."""
    takes_back = paid and VALUES[paid] >= line.won[0]
    return tuple(tactic for tactic in find_tactics(line, end) if not (takes_back and tactic.is_free_capture))


def _exposed(line: Continuation, gain: Gain, paid: int) -> Exposed | None:
    square, board = line.victim(0), line.boards[0]
    if square is None or gain.end > LONGEST_EXCHANGE or line.moves[0].promotion:
        return None
    if exchange(board, line.moves[0]) < max(1, gain.points - 1):
        return None
    if any(line.victim(at) != square for at in range(2, gain.end, 2)):
        return None
    if exchange(board, line.moves[0]) <= line.just_lost(0) <= paid:
        return None  # It only takes back.
    man, taker = line.man(0, square), line.man(0, line.moves[0].from_square)
    return Exposed(man, taker.kind if taker.worth < man.worth else None, not guards(board, square))


def _aim(line: Continuation, end: int) -> tuple[Idea | None, int]:
    """What the first move does to bring the gain about, or the second after a check or a capture."""
    for at in (0, 2) if end > 3 and (line.won[0] or line.boards[1].is_check()) else (0,):
        for idea in merits(Turn(line, at)):
            is_aside = (
                idea.men and idea.men[0].worth == 1 and line.fall(idea.men[0].square, at + 1, end) is None
            )
            if idea.deed in AIMS and not is_aside:
                return idea, at
    return None, 0


async def _fled(
    claim: WinsMaterial, line: Continuation, escapes: list[Move], swing: int, prover: Prover
) -> WinsMaterial:
    """The engine leaves an attacked piece where it is. The reader will move it, so say why that fails."""
    found = await prover.probe(line.with_history(1), nodes=prover.nodes // 3, only=escapes)
    natural = line.branch(1, found[0].line if found else ()).settled()
    if natural.mates():
        return replace(claim, untouchable=Untouchable(natural.until(len(natural)), (), 2, flees=True))
    other = combination(natural, swing) if len(natural) > 2 else None
    return (
        replace(claim, untouchable=Untouchable(other.line, other.tactics, 2, flees=True)) if other else claim
    )


async def _taken_back(
    claim: WinsMaterial, line: Continuation, at: int, swing: int, prover: Prover
) -> WinsMaterial | None:
    """The engine passes up a recapture. The reader will not, so say why it fails, or nothing was forced."""
    recapture = cheapest_capture(line.boards[at], line.moves[at - 1].to_square)
    assert recapture
    found = await prover.probe(line.with_history(at), nodes=prover.nodes // 3, only=[recapture])
    if not found:
        return None
    natural = line.branch(at, found[0].line).settled()
    if natural.mates():
        return replace(claim, untouchable=Untouchable(natural.until(len(natural)), (), at + 1))
    gain = likely_gain(natural, swing, VALUES[claim.paid] if claim.paid else 0)
    if not gain:
        best = await prover.probe(line.with_history(at), nodes=prover.nodes // 3)
        fails = best and capped_cp(found[0].score.relative) < capped_cp(best[0].score.relative) - AS_GOOD_CP
        if not fails or at > 1 or len(natural) < at + 2:
            return None
        return replace(claim, untouchable=Untouchable(natural.until(at + 2), (), at + 1))
    other = _claim(natural, gain, claim.paid)
    if gain.points <= claim.points + (claim.points > 1):
        return other if other.tactics or gain.end <= at + 2 else claim
    return (
        replace(claim, untouchable=Untouchable(other.line, other.tactics, at + 1))
        if gain.end > at + 1
        else claim
    )


def combination(line: Continuation, swing: int, paid: int = 0) -> Combines | None:
    """Where no amount is sure, the tactic that the line shows still is."""
    gain = lasting_gain(line, paid, FAR_HORIZON) if swing >= COMBINATION_CP else None
    if not gain or line.idle_moves(gain.end) > MOST_IDLE_MOVES + 1:
        return None
    tactics = tuple(
        each for each in find_tactics(line, gain.end) if each.is_classic and not each.is_free_capture
    )
    if not tactics or tactics[0].at > LATEST_TACTIC or line.idle_moves(tactics[0].at):
        return None
    if tactics[0].trick is Trick.ATTRACTION and not tactics[0].is_in_view(line):
        return None
    return Combines(line.until(gain.end), tactics)


async def material_lost(case: Comparison) -> WinsMaterial | None:
    """Material that the move loses and the better move keeps."""
    victim = case.played.victim
    paid = victim.kind if victim and not _capture_stands_apart(case) else None
    hoped = likely_gain(case.reply, case.swing, VALUES[paid] if paid else 0)
    if not hoped:
        return None
    if case.better_outcome <= min(case.played_outcome, -hoped.points) and not any(
        tactic.is_classic for tactic in _tactics(case.reply, hoped.end, paid)
    ):
        return None
    lost = await material_won(case.reply, case.swing, case.prover, paid)
    return None if lost and _falls_anyway(prey_of(case, lost), case) else lost


def _falls_anyway(square: Square | None, case: Comparison) -> bool:
    """The better move gives the same man up, and gets no material for it."""
    if square is None or square == case.moment.move.from_square or case.better_outcome >= 0:
        return False
    is_as_dear = case.better_outcome <= case.played_outcome + 1
    return case.better.fall(square, 0, 4 if is_as_dear else 2) is not None


def _capture_stands_apart(case: Comparison) -> bool:
    """The move took what was the mover's anyway, so that it makes up for nothing that follows."""
    square = case.moment.move.to_square
    if case.reply.victim(0) == square:
        return False
    survives = case.reply.fall(square, 0, LONGEST_EXCHANGE) is None
    return case.played.line.just_lost(0) >= case.took or (survives and case.better_outcome >= case.took)


async def won_back(case: Comparison) -> WinsMaterial | None:
    """The move took something, but a tactic gets it back."""
    hoped = likely_gain(case.reply, case.swing, 0) if case.took else None
    if not hoped or hoped.end < 3 or hoped.points < case.took - 1:
        return None
    claim = await material_won(case.reply, case.swing, case.prover)
    is_named = (
        claim and claim.tactics and claim.tactics[0].is_classic and not claim.tactics[0].is_free_capture
    )
    return claim if is_named else None


async def material_missed(case: Comparison) -> WinsMaterial | TakesBack | None:
    line, first = case.better, case.better.moves[0]
    hoped, lost = likely_gain(line, case.swing, 0), line.just_lost(0)
    if lost and (not hoped or hoped.points <= lost):
        is_trade = exchange(line.boards[0], first) <= 0
        if is_trade or case.moment.move.to_square == first.to_square or case.played_outcome >= lost:
            return None
        return TakesBack(line.until(line.stop_near(1)), line.man(0, first.to_square))
    if not hoped or hoped.points <= case.took <= case.played_outcome:
        return None
    if hoped.points == case.took == 1 and case.moment.move.to_square == first.to_square:
        return None
    if hoped.points <= case.played_outcome and not any(
        each.is_classic for each in find_tactics(line, hoped.end)
    ):
        return None
    prey = {
        line.origin(square, at) for at in range(0, hoped.end, 2) if (square := line.victim(at)) is not None
    }
    is_won_anyway = all(case.played.line.fall(square, 0, LONGEST) is not None for square in prey)
    if prey and is_won_anyway and not line.won[0] and not find_tactics(line, hoped.end):
        return None
    return await material_won(line, case.swing, case.prover)
