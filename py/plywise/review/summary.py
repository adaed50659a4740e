"""The game in a few sentences: how it ended, how each phase went, and where it turned."""

from collections.abc import Sequence
from itertools import groupby

from plywise.game import Ending, GameInfo
from plywise.game.info import Outcome
from plywise.judge.curves import WINNING
from plywise.judge.scores import Evaluation
from plywise.review import course
from plywise.review.course import EDGE, Stretch, chances, move_name, standing
from plywise.review.document import MoveReview

MANNERS: dict[Ending, str] = {
    "checkmate": " by checkmate on move {move}",
    "resignation": " by resignation",
    "time": " on time",
    "abandonment": " when the opponent left the game",
    "forfeit": " by forfeit",
    "stalemate": " by stalemate",
    "repetition": " by repetition",
    "fifty_moves": " by the fifty-move rule",
    "insufficient_material": " with too little material left to mate",
    "agreement": " by agreement",
    "timeout_draw": " when one player ran out of time and the other had nothing to mate with",
    "double_forfeit": " by double forfeit",
    "adjudication": " by an arbiter's decision",
}
KINDS = {"inaccuracy": "an inaccuracy", "mistake": "a mistake", "miss": "a miss", "blunder": "a blunder"}
FEW_PLIES = 8
"""A phase shorter than this is worth a sentence only if it changed something."""


def summarise(info: GameInfo, start: Evaluation, moves: Sequence[MoveReview]) -> str:
    """Moves need no notes, so a provisional review has a summary too."""
    if not moves:
        return ""
    sentences = [
        _ending(info, moves[-1]),
        *_phases(start, moves),
        _turn(info["outcome"], moves),
        _praise(moves),
    ]
    return " ".join(filter(None, sentences))


def _ending(info: GameInfo, last: MoveReview) -> str:
    outcome, ending, final = info["outcome"], info["ending"], last["eval"]
    manner = MANNERS[ending].format(move=last["fullmove"]) if ending else ""
    if outcome == "draw":
        told, fits = f"The game was drawn{manner}", not standing(final).leader
    elif outcome:
        told, fits = f"{outcome.title()} won{manner}", chances(final, outcome) >= EDGE
    elif ending:
        return f"The game was scored {info['score']}{manner}. It stops with {_position(final)}."
    else:
        return f"The game stops with {_position(final)}."
    only = "only " if final["band"].lower().endswith(f"for {outcome}") else ""
    return f"{told}." if fits else f"{told}, though the final position shows {only}{_position(final)}."


def _position(evaluation: Evaluation) -> str:
    band = evaluation["band"]
    return "an equal position" if band == "equal" else band if band.startswith("mate") else f"a {band}"


def _phases(start: Evaluation, moves: Sequence[MoveReview]) -> list[str]:
    """Phases that went the same way share a clause, and two clauses about one side share a sentence."""
    told = [
        stretch
        for stretch in course.stretches(start, moves)
        if len(stretch.standings) > FEW_PLIES or stretch.standings[0] != stretch.standings[-1]
    ]
    sentences: list[tuple[str, list[str]]] = []
    for (subject, verb), alike in groupby(told, key=_how_it_went):
        clause = verb.format(" and ".join(f"the {stretch.phase}" for stretch in alike))
        if sentences and sentences[-1][0] == subject and len(sentences[-1][1]) == 1:
            sentences[-1][1].append(clause)
        else:
            sentences.append((subject, [clause]))
    return [f"{subject} {', then '.join(clauses)}." for subject, clauses in sentences]


def _how_it_went(stretch: Stretch) -> tuple[str, str]:
    """A subject, and what is said of it, with a slot for the phase."""
    first, last = stretch.standings[0], stretch.standings[-1]
    won = any(standing.winning for standing in stretch.standings)
    if not stretch.leaders:
        return "Play", "was close in {}"
    side = (last.leader or min(stretch.leaders)).title()
    if first.leader and last.leader and first.leader != last.leader:
        return side, "turned the game around in {}"
    if len(stretch.leaders) == 2:
        return _seesaw(stretch)
    if not last.leader:
        if first.leader or won:
            return side, f"let {'a winning position' if won else 'the advantage'} slip in {{}}"
        return "Neither side", "got a lasting advantage in {}"
    if not first.leader:
        return side, f"got {'a winning position' if last.winning else 'the upper hand'} in {{}}"
    if any(standing.leader != last.leader for standing in stretch.standings):
        return side, "lost and regained the lead in {}"
    if last.winning and not first.winning:
        return side, "built a winning position in {}"
    if first.winning and not last.winning:
        return side, "gave back part of the advantage in {}"
    return side, "stayed on top through {}"


def _seesaw(stretch: Stretch) -> tuple[str, str]:
    """Both sides led."""
    last, mostly = stretch.standings[-1], stretch.mostly_led_by
    if not last.leader:
        return "The lead", "changed hands in {}, and neither side kept it"
    end = f"{last.leader.title()} came out {'winning' if last.winning else 'ahead'}"
    if mostly and mostly != last.leader:
        return mostly.title(), f"was on top for most of {{}}, but {end}"
    return "The lead", f"changed hands in {{}} before {end}"


def _turn(outcome: Outcome | None, moves: Sequence[MoveReview]) -> str:
    """Where the result goes against the board, it was not a move that decided the game."""
    leader = standing(moves[-1]["eval"]).leader
    if outcome == "draw":
        move = None if leader else course.win_let_go(moves)
    else:
        side = outcome or leader
        move = course.turning_point(side, moves) if side else course.win_let_go(moves)
    if not move:
        return ""
    who, fault = move["color"].title(), course.cause(move)
    cause = f"where {who} {fault.did}" if fault else f"{KINDS[move['label']]} by {who}"
    won = f": until then {who} was winning" if move["win_before"] >= WINNING else ""
    return f"The turning point was {move_name(move)}, {cause}{won}."


def _praise(moves: Sequence[MoveReview]) -> str:
    brilliant = [move_name(move) for move in moves if move["label"] == "brilliant"][:2]
    return f"{' and '.join(brilliant)} {'were' if brilliant[1:] else 'was'} brilliant." if brilliant else ""
