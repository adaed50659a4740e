"""A review of format 1, given the fields that the page and the exports have since come to need.

Reading its game would give them all, but takes too long for thousands. The review is made again when opened.
"""

from itertools import chain
from typing import Any

from plywise.game import game_info


def filled_out(review: dict[str, Any]) -> dict[str, Any]:
    for move in review["moves"]:
        _fill_annotated(move)
        move.setdefault("note_hidden", False)
        move.setdefault("remark", None)
        lines = [move["note"][name]["steps"] for name in ("shown", "better_shown") if move["note"]]
        for step in chain([move["best_step"]], *lines):
            if step:
                _fill_step(step)
    return {"info": game_info(review["headers"], review["result"]), "shapes": [], **review}


def _fill_annotated(move: dict[str, Any]) -> None:
    _fill_step(move)
    move.setdefault("shapes", [])
    for variation in move["variations"]:
        for inner in variation["moves"]:
            _fill_annotated(inner)


def _fill_step(step: dict[str, Any]) -> None:
    step["fullmove"] = int(step["fen"].rpartition(" ")[2]) - (step["color"] == "black")
