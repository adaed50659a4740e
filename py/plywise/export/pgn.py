"""A review as annotated PGN."""

import io

import chess.pgn
from chess import WHITE, Move
from chess.engine import Cp, Mate, PovScore
from chess.pgn import ChildNode

from plywise.errors import PlywiseError
from plywise.export.captions import DEFAULT_SCALE, SIDES, accuracy
from plywise.judge.accuracies import SCALE_NAMES, Scale
from plywise.judge.labels import ERRORS, Label
from plywise.judge.scores import Evaluation
from plywise.review import MoveReview, Review

NAGS: dict[Label, int] = {
    "brilliant": chess.pgn.NAG_BRILLIANT_MOVE,
    "great": chess.pgn.NAG_GOOD_MOVE,
    "inaccuracy": chess.pgn.NAG_DUBIOUS_MOVE,
    "mistake": chess.pgn.NAG_MISTAKE,
    "miss": chess.pgn.NAG_MISTAKE,
    "blunder": chess.pgn.NAG_BLUNDER,
}
MOVE_ASSESSMENTS = frozenset(range(1, 10))
"""A move takes only one of these NAGs, and the author's comes first."""


def annotated_pgn(review: Review, scale: Scale = DEFAULT_SCALE) -> str:
    """The author's game with evaluations, NAGs, notes and lines added."""
    tree = chess.pgn.read_game(io.StringIO(review["pgn"]))
    if tree is None or tree.errors:
        raise PlywiseError("The game that is stored with this review cannot be read. Review it again.")
    figures = ", ".join(f"{side.capitalize()} {accuracy(review, side, scale)}" for side in SIDES)
    tree.comments.append(_marked(f"{review['summary']} Accuracy ({SCALE_NAMES[scale]}): {figures}."))
    played = [move["uci"] for move in review["moves"]]
    for index, (node, move) in enumerate(zip(list(tree.mainline()), review["moves"], strict=True)):
        node.set_eval(_score(move["eval"]))
        _comment(node, move)
        _add_lines(node, move, played[index + 1 :])
    for commented in (tree, *tree.mainline()):
        # Many programs keep only one comment a move.
        commented.comments = [" ".join(commented.comments)] if commented.comments else []
    return tree.accept(chess.pgn.StringExporter()) + "\n"


def _marked(text: str, nag: int | None = None) -> str:
    """The reader leaves out a comment from this mark on, the NAG that it names, and a line that it opens.

    >>> _marked("Blunder.", 4)
    '[%plywise 4] Blunder.'
    """
    return f"[%plywise{'' if nag is None else f' {nag}'}] {text}"


def _score(evaluation: Evaluation) -> PovScore | None:
    """None after checkmate, which other programs leave without an evaluation too."""
    if evaluation["cp"] is not None:
        return PovScore(Cp(evaluation["cp"]), WHITE)
    return PovScore(Mate(evaluation["mate"]), WHITE) if evaluation["mate"] else None


def _comment(node: ChildNode, move: MoveReview) -> None:
    label, note = move["label"], move["note"]
    if label not in NAGS and not note:
        return
    nag = None if node.nags & MOVE_ASSESSMENTS else NAGS.get(label)
    if nag:
        node.nags.add(nag)
    node.comments.append(_marked(f"{label.capitalize()}. {note['text'] if note else ''}".strip(), nag))


def _add_lines(node: ChildNode, move: MoveReview, rest_of_game: list[str]) -> None:
    if not (note := move["note"]):
        return
    lines = {"Better:": note["better_line"]}
    if note["line"] != rest_of_game[: len(note["line"])]:
        # It repeats the move, because a line added after the last move would lengthen the game.
        lines["Why it fails:" if move["label"] in ERRORS else "The idea:"] = [move["uci"], *note["line"]]
    for title, line in lines.items():
        node.parent.add_line(map(Move.from_uci, line), starting_comment=_marked(title))
