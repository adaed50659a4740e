"""The motifs of a claim, the leading one first."""

import chess

from plywise.explain.reasons.claims import (
    AttacksKing,
    Combines,
    Draws,
    Fault,
    Improves,
    Lapse,
    Mates,
    OnlyMove,
    Purpose,
    ReachesWonEnding,
    Reason,
    Sacrifice,
    TakesBack,
    Threatens,
    WinsMaterial,
)
from plywise.explain.reasons.mates import SHORT_MATE
from plywise.explain.reasons.weights import WEIGHTS

LAPSES = {
    Lapse.IGNORED_THREAT: "ignoredThreat",
    Lapse.DEFENDER_MOVED: "defenderMoved",
    Lapse.LINE_OPENED: "defenderMoved",
    Lapse.LOSING_EXCHANGE: "losingExchange",
}


def allowed_motifs(fault: Fault) -> list[str]:
    names = [WEIGHTS[fault.flaw.deed].name] if fault.flaw else []
    names += _motifs(fault.allowed)
    if fault.lapse:
        leads = names[0] == "materialLoss" or (
            fault.lapse is Lapse.LOSING_EXCHANGE and names[0] != "hangingPiece"
        )
        names.insert(0 if leads else len(names), LAPSES[fault.lapse])
    return list(dict.fromkeys(names))


def missed_motifs(fault: Fault) -> list[str]:
    is_short = isinstance(fault.missed, Mates) and (fault.missed.moves or SHORT_MATE + 1) <= SHORT_MATE
    return _motifs(fault.missed) + ["missedMate"] * is_short


def praise_motifs(claim: OnlyMove | Sacrifice) -> list[str]:
    point = None if isinstance(claim.point, Improves) else claim.point
    return list(dict.fromkeys(["onlyMove" if isinstance(claim, OnlyMove) else "sacrifice", *_motifs(point)]))


def purpose_names(purpose: Purpose) -> list[str]:
    names = (
        ["opening"] * bool(purpose.opening)
        + ["punishment"] * purpose.punishes
        + ["mate"] * bool(purpose.mates_in)
    )
    return list(dict.fromkeys(names + [WEIGHTS[idea.deed].name for idea in purpose.ideas]))


def _motifs(reason: Reason | None) -> list[str]:
    match reason:
        case None:
            return []
        case Mates():
            return ["mate", *filter(None, [reason.pattern]), *(tactic.motif for tactic in reason.tactics)]
        case WinsMaterial():
            return _material(reason)
        case Combines():
            return [tactic.motif for tactic in reason.tactics]
        case TakesBack():
            return ["recapture"]
        case Draws():
            return [reason.rule]
        case AttacksKing():
            return [
                *(tactic.motif for tactic in reason.tactics),
                "kingAttack",
                *["sacrifice"] * bool(reason.offered),
            ]
        case Threatens():
            return ["tacticalThreat"]
        case ReachesWonEnding():
            return ["lostEnding"]
        case Improves():
            return list(dict.fromkeys(WEIGHTS[idea.deed].name for idea in reason.ideas))


def _material(win: WinsMaterial) -> list[str]:
    names = [tactic.motif for tactic in win.tactics]
    if win.exposed and not names:
        names.append("hangingPawn" if win.exposed.man.kind == chess.PAWN else "underdefended")
    if win.untouchable:
        names += [tactic.motif for tactic in win.untouchable.tactics]
    names += ["promotion" if kind == chess.QUEEN else "underPromotion" for kind in win.spoils.promoted]
    return list(dict.fromkeys(names)) or ["materialLoss"]
