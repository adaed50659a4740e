"""Whether a game's players are those that a scale was made for."""

import re

from plywise.game import GameInfo
from plywise.game.time_control import expected_seconds

STRONG_RATING = 2200
STRONG_TITLES = ("GM", "IM", "FM", "WGM")
CLASSICAL_SECONDS = 3600
"""For sixty moves, as FIDE defines standard play."""


def suits_grandmaster_scale(info: GameInfo) -> bool:
    """A classical game between two strong players."""
    return _is_classical(info) and all(
        (player["rating"] or 0) >= STRONG_RATING or player["title"] in STRONG_TITLES
        for player in (info["white"], info["black"])
    )


def _is_classical(info: GameInfo) -> bool:
    """Records of play over the board seldom give the time control, so there the event's name decides."""
    if control := info["time_control"]:
        return expected_seconds(control, moves=60) >= CLASSICAL_SECONDS
    other = re.search(r"bullet|blitz|rapid|speed|armageddon|titled|corr", info["event"].lower())
    return not other and info["site"] is None and info["speed"] != "daily"
