"""The evaluations that a file brings with it."""

import re

import chess
from chess.engine import Cp, Mate, PovScore

from plywise.game.tree import Game, Ply

_EVAL = re.compile(r"\[%eval (?:#([-+]?[0-9]{1,4})|([-+]?[0-9]{0,6}\.?[0-9]{1,9}))(?:,[0-9]+)? ?\]")


def stated_scores(game: Game) -> list[PovScore | None]:
    """After each move of the main line."""
    first = game.board().turn
    return [_score(ply, first == (index % 2 == 1)) for index, ply in enumerate(game.plies)]


def _score(ply: Ply, turn_after: chess.Color) -> PovScore | None:
    if not (match := _EVAL.search(" ".join(ply.commands))):
        return None
    if match[2]:
        return PovScore(Cp(round(float(match[2]) * 100)), chess.WHITE)
    return PovScore(Mate(int(match[1])), chess.WHITE if int(match[1]) else turn_after)
