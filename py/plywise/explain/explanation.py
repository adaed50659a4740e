"""The claims about one move, and the praise that it earns."""

from dataclasses import dataclass

from plywise.explain.moment import Moment
from plywise.explain.reasons.claims import Fault, NoteClaim, OnlyMove
from plywise.explain.reasons.comparison import Comparison, Prover, mate_distance
from plywise.explain.reasons.faults import fault, mate_hastened, mate_let_go
from plywise.explain.reasons.mates import SHORT_MATE, lets_short_mate_go
from plywise.explain.reasons.praise import praise
from plywise.judge.assessment import Probe
from plywise.judge.labels import ERRORS, Label, is_mated


@dataclass(frozen=True)
class Explanation:
    moment: Moment
    label: Label
    """The verdict's label, unless the claim raises or lowers it."""
    claim: NoteClaim | None = None


async def explain(moment: Moment, probe: Probe, nodes: int) -> Explanation:
    """`nodes` is the size of an ordinary probe at this effort."""
    label, color, prover = moment.verdict.label, moment.board.turn, Prover(probe, nodes)
    was, now = moment.before.score.pov(color), moment.after.score.pov(color)
    if moment.before.best not in (None, moment.move):
        if label in ERRORS:
            return Explanation(moment, label, await fault(await Comparison.open(moment, prover)))
        if lets_short_mate_go(mate_distance(was), mate_distance(now)):
            return _unpraised(moment, await mate_let_go(await Comparison.open(moment, prover)))
        if not is_mated(was) and (mate_distance(-now) or SHORT_MATE) < SHORT_MATE:
            return _unpraised(moment, await mate_hastened(await Comparison.open(moment, prover)))
    if label in ("best", "excellent", "good") and (earned := await praise(moment, prover)):
        return Explanation(moment, "great" if isinstance(earned, OnlyMove) else "brilliant", earned)
    return Explanation(moment, label)


def _unpraised(moment: Moment, claim: Fault | None) -> Explanation:
    """A move that a note finds fault with is not excellent, however little it loses."""
    label = moment.verdict.label
    return Explanation(moment, "good" if claim and label == "excellent" else label, claim)
