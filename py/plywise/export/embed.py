"""What an embed carries: all that the light viewer draws, small enough for a URL.

This is version 1, which `ui/embed/decode.ts` reads. Fields may be added; none may change its meaning.
"""

from collections.abc import Sequence

from chess import BaseBoard, square_name

from plywise.explain.moment import Playable
from plywise.export import captions
from plywise.export.packing import pack
from plywise.judge.accuracies import SCALE_NAMES, Scale
from plywise.notation import Side, Step
from plywise.review import MoveReview, Review


def embed_data(review: Review, scale: Scale = captions.DEFAULT_SCALE) -> str:
    """The moves are stored by column, which deflates better than a record a move."""
    moves, start = review["moves"], review["start"]
    fens = [start["fen"], *(move["fen"] for move in moves)]
    evaluations = [review["start_eval"], *(move["eval"] for move in moves)]
    return pack(
        {
            "pgn": review["pgn"],
            "white": _player(review, "white", scale),
            "black": _player(review, "black", scale),
            "scale": SCALE_NAMES[scale],
            "result": captions.result(review),
            "occasion": captions.occasion(review),
            "summary": review["summary"],
            "start": {
                "squares": "".join(str(_placement(start["fen"])).split()),
                "turn": start["turn"],
                "number": moves[0]["fullmove"],
                "check": start["check"],
            },
            "division": review["division"],
            "steps": _line(start["fen"], moves),
            "labels": [move["label"] for move in moves],
            "spoken": [move["spoken"] for move in moves],
            "best": [
                _line(fen, [move["best_step"]] if move["best_step"] else [])
                for move, fen in zip(moves, fens, strict=False)
            ],
            "bands": [evaluation["band"] for evaluation in evaluations],
            "scores": [evaluation["score"] for evaluation in evaluations],
            "wins": [round(evaluation["white_win"]) for evaluation in evaluations],
            "notes": [_note(move, fen) for move, fen in zip(moves, fens, strict=False)],
        }
    )


def _player(review: Review, side: Side, scale: Scale) -> dict[str, object]:
    return {
        "name": captions.player(review, side),
        "rating": captions.rating(review, side),
        "accuracy": review[side]["accuracy"][scale],
    }


def _note(move: MoveReview, fen_before: str) -> dict[str, object] | None:
    if not (note := move["note"]):
        return None
    return {
        "text": note["text"],
        "line": _playable(move["fen"], note["shown"]),
        "better": _playable(fen_before, note["better_shown"]),
    }


def _playable(fen: str, line: Playable) -> dict[str, object]:
    arrows = [[arrow["at"], "".join(arrow["squares"])] for arrow in line["arrows"]]
    return {"steps": _line(fen, line["steps"]), "arrows": arrows}


def _line(fen: str, steps: Sequence[Step]) -> list[str]:
    fens = [fen, *(step["fen"] for step in steps)]
    return [_step(before, step) for before, step in zip(fens, steps, strict=False)]


def _step(fen: str, step: Step) -> str:
    """SAN and squares. Unless one piece simply goes from the one to the other, every change follows.

    >>> from chess import Board, Move
    >>> from plywise.notation import push_step
    >>> fen = "k7/8/8/8/8/8/8/4K2R w K - 0 1"
    >>> [_step(fen, push_step(Board(fen), Move.from_uci(uci))) for uci in ("h1h8", "e1g1")]
    ['Rh8+ h1h8', 'O-O e1g1 e1. f1R g1K h1.']
    """
    before, after = _pieces(fen), _pieces(step["fen"])
    origin, target = step["squares"]
    changes = {
        square: after.get(square, ".") for square in before | after if before.get(square) != after.get(square)
    }
    if changes == {origin: ".", target: before[origin]}:
        changes = {}
    return " ".join([step["san"], origin + target, *sorted(map("".join, changes.items()))])


def _placement(fen: str) -> BaseBoard:
    return BaseBoard(fen.split()[0])


def _pieces(fen: str) -> dict[str, str]:
    return {square_name(square): piece.symbol() for square, piece in _placement(fen).piece_map().items()}
