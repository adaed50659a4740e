"""Reviews as CSV, one row a move."""

from collections.abc import Callable, Iterable

from plywise.export.captions import curve_name, player, remark
from plywise.review import MoveReview, Review
from plywise.spreadsheet import Cell, to_csv

COLUMNS: dict[str, Callable[[Review, MoveReview], Cell]] = {
    "game": lambda review, _: review["id"],
    "ply": lambda _, move: move["ply"],
    "move": lambda _, move: move["fullmove"],
    "side": lambda _, move: move["color"],
    "player": lambda review, move: player(review, move["color"]),
    "san": lambda _, move: move["san"],
    "uci": lambda _, move: move["uci"],
    "label": lambda _, move: move["label"],
    "best": lambda _, move: (move["best_step"] or move)["san"],
    "cp": lambda _, move: move["eval"]["cp"],
    "mate": lambda _, move: move["eval"]["mate"],
    "win_before": lambda _, move: move["win_before"],
    "win_after": lambda _, move: move["win_after"],
    "loss": lambda _, move: move["loss"],
    "accuracy": lambda _, move: move["accuracy"],
    "phase": lambda _, move: move["phase"],
    "clock": lambda _, move: move["clock"],
    "spent": lambda _, move: move["spent"],
    "motifs": lambda _, move: " ".join(move["note"]["motifs"]) if move["note"] else "",
    "note": lambda _, move: move["note"]["text"] if move["note"] else "",
    "fen": lambda _, move: move["fen"],
    "remark": lambda _, move: remark(move),
    "curve": lambda review, _: curve_name(review),
    "unconfirmed": lambda _, move: int(move["unconfirmed"]),
}


def moves_csv(review: Review, *, header: bool = True) -> str:
    rows: list[Iterable[Cell]] = [COLUMNS] if header else []
    rows += ([cell(review, move) for cell in COLUMNS.values()] for move in review["moves"])
    return to_csv(rows)
