"""The TimeControl tag, and the speed of play that it stands for."""

import re
from contextlib import suppress
from typing import Literal, TypedDict, get_args

import chess.pgn

Speed = Literal["bullet", "blitz", "rapid", "classical", "daily", "unknown"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)

LONGEST_IN_MINUTES = 180
"""Up to this, a first period such as ``90+30`` may have been written in minutes."""

_DAILY = re.compile(r"-|1/[0-9]+")


class Period(TypedDict):
    moves: int | None  # None for the rest of the game
    seconds: int
    increment: float


class TimeControl(TypedDict):
    periods: list[Period]
    text: str  # "3+2", or "90+30 for 40 moves, then 30+30"


def is_daily(tag: str) -> bool:
    """Lichess writes a dash for correspondence, and Chess.com the time for one move."""
    return bool(_DAILY.fullmatch(tag.strip()))


def read_time_control(tag: str, first_clock: float | None = None) -> TimeControl | None:
    """None for a daily game, and for a tag that says nothing. The first clock tells minutes from seconds.

    >>> read_time_control("40/5400+30:1800+30")["text"], read_time_control("90 + 30", 5420)["text"]
    ('90+30 for 40 moves, then 30+30', '90+30')
    """
    parts = [] if is_daily(tag) else _parts(tag[:100].replace(" ", ""))
    if not parts:
        return None
    base = parts[0].time
    unit = 60 if base <= LONGEST_IN_MINUTES and first_clock and 30 * base <= first_clock <= 61 * base else 1
    periods = [Period(moves=it.moves or None, seconds=it.time * unit, increment=it.increment) for it in parts]
    return {"periods": periods, "text": ", then ".join(map(_text, periods))}


def expected_seconds(control: TimeControl, moves: int = 40) -> float:
    """One player's time for a game of so many moves, by its first period."""
    return control["periods"][0]["seconds"] + moves * control["periods"][0]["increment"]


def speed_of(control: TimeControl, on_chesscom: bool) -> Speed:
    """As Chess.com classes its own games; all others as Lichess would."""
    if (seconds := expected_seconds(control)) < 180:
        return "bullet"
    if on_chesscom:
        return "blitz" if seconds < 600 else "rapid"
    return "blitz" if seconds < 480 else "rapid" if seconds < 1500 else "classical"


def _parts(tag: str) -> list[chess.pgn.TimeControlPart]:
    """Where the later periods make no sense, the first still tells the speed."""
    for text in (tag, tag.partition(":")[0]):
        with suppress(ValueError):
            return chess.pgn.TimeControl.from_pgn(text).parts
    return []


def _text(period: Period) -> str:
    clock = f"{round(period['seconds'] / 60, 2):g}+{period['increment']:g}"
    return f"{clock} for {period['moves']} moves" if period["moves"] else clock
