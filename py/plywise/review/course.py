"""The course of a game, read from its graph: who stood better in each phase, and where it turned."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from plywise.explain import THEMES, Theme
from plywise.judge.curves import WINNING
from plywise.judge.labels import ERRORS
from plywise.judge.phases import Phase
from plywise.judge.scores import Evaluation
from plywise.notation import Side
from plywise.review.document import MoveReview

EDGE, AHEAD = 57, 62
"""Win%: about 0.75 and 1.3 pawns."""
OTHER: dict[Side, Side] = {"white": "black", "black": "white"}


class Lead(NamedTuple):
    leader: Side | None
    winning: bool = False


@dataclass(frozen=True)
class Stretch:
    """The moves of one phase."""

    phase: Phase
    standings: tuple[Lead, ...]
    """Before its first move, and after each."""

    @property
    def leaders(self) -> set[Side]:
        return {standing.leader for standing in self.standings if standing.leader}

    @property
    def mostly_led_by(self) -> Side | None:
        leader, count = Counter(standing.leader for standing in self.standings).most_common(1)[0]
        return leader if 2 * count > len(self.standings) else None


class Cause(NamedTuple):
    """What an error's note leads with."""

    motif: str
    theme: Theme
    did: str
    """Completes "You ..."."""


def chances(evaluation: Evaluation, side: Side) -> float:
    return evaluation["white_win"] if side == "white" else 100 - evaluation["white_win"]


def standing(evaluation: Evaluation, before: Lead | None = None) -> Lead:
    """Whoever led before still leads with a mere edge, so that a wobble on the line is no event."""
    for side in OTHER:
        if chances(evaluation, side) >= (EDGE if before and before.leader == side else AHEAD):
            return Lead(side, chances(evaluation, side) >= WINNING)
    return Lead(None)


def stretches(start: Evaluation, moves: Sequence[MoveReview]) -> list[Stretch]:
    found, now = [], standing(start)
    for phase, played in groupby(moves, key=lambda move: move["phase"]):
        standings = [now, *(now := standing(move["eval"], now) for move in played)]
        found.append(Stretch(phase, tuple(standings)))
    return found


def turning_point(leader: Side, moves: Sequence[MoveReview]) -> MoveReview | None:
    """The other side's error, made while the game could be saved, after which the leader kept an edge.

    Of several, the one that lost most, with a preference for those made in a better position.
    """
    kept = takewhile(lambda move: chances(move["eval"], leader) >= EDGE, reversed(moves))
    errors = [move for move in kept if move["color"] != leader and move["label"] in ERRORS]
    in_time = [move for move in errors if move["win_before"] > 100 - WINNING]
    serious = [move for move in in_time if move["label"] != "inaccuracy"] or in_time
    return max(serious, key=lambda move: move["loss"] + move["win_before"] / 2, default=None)


def win_let_go(moves: Sequence[MoveReview]) -> MoveReview | None:
    """The error that ended the game's last winning position, if one error did."""
    for move in reversed(moves):
        if standing(move["eval"]).winning:
            break
        if move["label"] in ERRORS and move["win_before"] >= WINNING and move["win_after"] < AHEAD:
            return move
    return None


def cause(move: MoveReview) -> Cause | None:
    if not (note := move["note"]) or move["label"] in ("brilliant", "great"):
        return None
    if motif := next((motif for motif in note["motifs"] if motif in THEMES), None):
        return Cause(motif, THEMES[motif], THEMES[motif].allowed)
    if motif := next((motif for motif in note["better_motifs"] if motif in THEMES), None):
        return Cause(motif, THEMES[motif], THEMES[motif].missed)
    return None


def move_name(move: MoveReview) -> str:
    return move["number"] + move["san"]
