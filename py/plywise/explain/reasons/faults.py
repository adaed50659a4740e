"""The note on a bad move: what it allowed or missed, and what was better."""

from dataclasses import replace

from chess import PAWN

from plywise.explain.board.attacks import mating_move
from plywise.explain.ideas import Deed
from plywise.explain.reasons.claims import (
    Draws,
    Fault,
    Guard,
    Mates,
    Outlook,
    Parry,
    Reason,
    TakesBack,
    WinsMaterial,
)
from plywise.explain.reasons.comparison import Comparison, mate_distance
from plywise.explain.reasons.draws import draw_allowed, draw_missed
from plywise.explain.reasons.lapses import guard_removed, lapse_behind
from plywise.explain.reasons.material import combination, material_lost, material_missed, won_back
from plywise.explain.reasons.mates import LONGEST_MATE, lets_short_mate_go, mate_on
from plywise.explain.reasons.parries import keeps_safe, parry_of, prey_of
from plywise.explain.reasons.positional import STRONG, better_gains, own_flaw, reply_gains, worth
from plywise.explain.reasons.pressure import LOST, king_attack, lost_ending, strong_threat

MATE, DRAW = 100, 2
"""In points, to weigh them against material."""
LEVEL = 48
"""Win%."""


async def fault(case: Comparison) -> Fault:
    allowed, missed = await _by_force(case)
    if not allowed and not missed and case.moment.verdict.label != "inaccuracy":
        case = await case.firmer()
        allowed, missed = await _by_force(case)
    if not allowed and (not missed or case.moment.verdict.win_after < LEVEL):
        allowed = combination(case.reply, case.swing, 0 if missed or not case.played.is_taken else case.took)
    if not allowed and not missed:
        missed = combination(case.better, case.swing, case.better.just_lost(0))
    if not allowed and not missed:
        allowed, missed = await _by_pressure(case)
    if missed and (not allowed or _outweighs(missed, allowed)):
        reply = reply_gains(case) if _points(missed) == 1 else None
        is_serious = reply and not reply.at and worth(reply.ideas[0]) > STRONG
        return replace(_bare(case), allowed=reply if is_serious else None, missed=missed)
    if not allowed:
        return _positional(case)
    note = replace(_bare(case), allowed=allowed, lapse=await lapse_behind(case, allowed))
    if missed and (_points(missed) > 1 or (_points(allowed) == 1 and len(missed.line) <= 3)):
        return replace(note, missed=missed)
    return _with_remedy(case, note, allowed)


async def mate_let_go(case: Comparison) -> Fault | None:
    """For a move that is no error, as the game is still won."""
    missed = mate_on(case.better, mate_distance(case.was))
    if not missed:
        return None
    now = case.now
    if len(missed.line) > 1:  # A small search can overlook that the move mates just as fast.
        found = await case.prover.probe(case.reply.boards[0], nodes=case.prover.nodes)
        now = found[0].score.pov(case.better.hero) if found else now
    if not lets_short_mate_go(mate_distance(case.was), mate_distance(now)):
        return None
    return replace(
        _bare(case), missed=missed, outlook=Outlook.STILL_MATES if mate_distance(now) else Outlook.STILL_WINS
    )


async def mate_hastened(case: Comparison) -> Fault | None:
    """For a move that is no error, as the game was lost anyway."""
    allowed = mate_on(case.reply, mate_distance(-case.now))
    if not allowed:
        return None
    return replace(
        _bare(case), allowed=allowed, lapse=await lapse_behind(case, allowed), outlook=Outlook.ALREADY_LOST
    )


def _bare(case: Comparison) -> Fault:
    return Fault(
        case.reply.until(case.reply.stop_near(2)), case.better.until(max(1, case.better.stop_near(1)))
    )


async def _by_force(case: Comparison) -> tuple[Reason | None, Reason | None]:
    """What the move allowed, and what it missed."""
    allowed: Reason | None = mate_on(case.reply, mate_distance(-case.now))
    if allowed and (mate_distance(-case.now) or 0) > LONGEST_MATE:
        lost = await material_lost(case)
        allowed = lost if lost and lost.exposed and lost.points > 1 else allowed
    allowed = allowed or await draw_allowed(case) or await material_lost(case) or await won_back(case)
    missed = (
        mate_on(case.better, mate_distance(case.was))
        or await draw_missed(case)
        or await material_missed(case)
    )
    return allowed, missed


async def _by_pressure(case: Comparison) -> tuple[Reason | None, Reason | None]:
    """One reason, where nothing is won by force. If the mover is no worse, it is likely a chance missed."""
    if ending := lost_ending(case):
        return ending, None
    lines = (case.better, case.reply) if case.moment.verdict.win_after >= LEVEL else (case.reply, case.better)
    for line in lines:
        reason: Reason | None = king_attack(line, case.swing)
        if not reason:
            reason = await strong_threat(line, case.swing, case.prover)
        if reason:
            return (reason, None) if line is case.reply else (None, reason)
    return None, None


def _points(reason: Reason) -> int:
    match reason:
        case Mates():
            return MATE
        case WinsMaterial():
            return reason.points
        case TakesBack():
            return reason.man.worth
        case Draws():
            return DRAW
    return 0


def _outweighs(missed: Reason, allowed: Reason) -> bool:
    """Next to what was missed, a lost pawn is beside the point."""
    if not isinstance(allowed, WinsMaterial) or allowed.points > 1:
        return False
    return _points(missed) >= 3 and not any(tactic.is_classic for tactic in allowed.tactics)


def _with_remedy(case: Comparison, note: Fault, allowed: Reason) -> Fault:
    """Best of all, how the better move deals with what is lost; else whatever else sets it apart."""
    gains = better_gains(case, 0)
    prey = prey_of(case, allowed) if isinstance(allowed, WinsMaterial) else None
    if gains and not gains.at:
        for idea in gains.ideas:
            escapes = idea.deed is Deed.ESCAPES and case.better.moves[0].from_square == prey
            defends = idea.deed in (Deed.DEFENDS, Deed.SHIELDS, Deed.UNPINS) and idea.men[0].square == prey
            airs = idea.deed is Deed.GIVES_AIR and isinstance(allowed, Mates) and bool(allowed.pattern)
            if (
                escapes
                or defends
                or airs
                or idea.deed in (Deed.STOPS_MATE, Deed.AVOIDS_STALEMATE, Deed.CATCHES_PAWN)
            ):
                return replace(note, missed=replace(gains, ideas=(idea,)))
    if parry := parry_of(case, allowed, note.lapse):
        return replace(note, parry=parry)
    if (
        prey is not None
        and case.moment.board.piece_type_at(prey) != PAWN
        and (parry := keeps_safe(case, prey))
    ):
        return replace(note, parry=parry)
    if isinstance(allowed, Mates) and not mating_move(case.better.boards[1], case.reply.hero):
        is_saved = case.moment.verdict.win_before > LOST
        return replace(note, parry=Parry(Guard.AVOIDS_MATE if is_saved else Guard.RESISTS))
    return replace(note, missed=gains if gains and not gains.at and worth(gains.ideas[0]) >= STRONG else None)


def _positional(case: Comparison) -> Fault:
    flaw, reply, gains = own_flaw(case), reply_gains(case), better_gains(case, case.swing)
    if not reply and worth(flaw) < STRONG and not (gains and worth(gains.ideas[0]) > STRONG):
        reply = reply_gains(case, by_lines=True)
    lapse = guard_removed(case, reply.line[0]) if reply and not reply.at else None
    if reply and worth(reply.ideas[0]) + 2 * bool(lapse) < max(STRONG - 1, worth(flaw) - 1):
        reply, lapse = None, None
    if reply and gains and worth(gains.ideas[0]) > max(STRONG + 1, worth(reply.ideas[0])) and not lapse:
        reply = None
    if flaw and flaw.deed is Deed.HANGS:
        reply, lapse = None, None
    if reply and (lapse or worth(flaw) < STRONG):
        flaw = None
    if flaw and reply and (flaw.deed, reply.ideas[0].deed) == (Deed.GIVES_PASSER, Deed.MAKES_PASSER):
        reply = None
    if flaw and reply:
        reply = replace(reply, ideas=reply.ideas[:1])
    note = replace(_bare(case), flaw=flaw, allowed=reply, lapse=lapse)
    parry = parry_of(case, reply, lapse) if reply and not reply.at else None
    if flaw and not case.better.won[0]:
        if flaw.deed is Deed.TRADES_BEHIND:
            parry = Parry(Guard.KEEPS_PIECES)
        elif flaw.deed is Deed.RELEASES_TENSION and case.better.boards[1].pawns == case.moment.board.pawns:
            parry = Parry(Guard.KEEPS_TENSION)
    if parry and not (gains and worth(gains.ideas[0]) >= STRONG):
        return replace(note, parry=parry)
    return replace(note, missed=gains)
