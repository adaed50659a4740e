"""Many games' digests, made into a report on one player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypedDict

from plywise.game import Speed
from plywise.study import form
from plywise.study.digest import Digest
from plywise.study.form import Chart, Group, Row
from plywise.study.habits import Habit, habits
from plywise.study.played import as_played, halves
from plywise.study.selection import Selection
from plywise.study.wording import count

FORMAT = 1


class Report(TypedDict):
    format: int
    player: str
    time_control: Speed | Literal["all"]
    games: int
    summary: str
    patterns: list[Habit]
    """The costliest first; the first three are the things to work on."""
    overall: list[Row]
    trend_games: int
    trends: list[Row]
    """The last `trend_games` games against as many before them."""
    outcomes: list[Row]
    clock: str
    groups: dict[Literal["phase", "color", "opening", "time_control"], list[Group]]
    """By phase, colour, opening and time control. Only the last goes beyond the games reported on."""
    chart: Chart


def report(digests: Sequence[Digest], selection: Selection) -> Report:
    everything = as_played(digests, replace(selection, time_control=None))
    # Of two that are as common, the one played last.
    speeds = Counter(game.digest["time_control"] for game in reversed(everything))
    speed = selection.time_control or (speeds.most_common(1)[0][0] if speeds else "all")
    chosen = as_played(digests, selection) if selection.time_control else everything
    games = [game for game in chosen if speed in ("all", game.digest["time_control"])]
    days = [day for game in games if (day := game.digest["when"][:10])]
    span = "" if not days else f" of {days[0]}" if days[0] == days[-1] else f" from {days[0]} to {days[-1]}"
    kind = "game" if speed in ("all", "unknown") else f"{speed} game"
    color = f" as {selection.color.capitalize()}" if selection.color else ""
    return {
        "format": FORMAT,
        "player": " / ".join(dict.fromkeys(game.digest[game.side] for game in games) or selection.names),
        "time_control": speed,
        "games": len(games),
        "summary": f"{count(len(games), kind)}{color}{span}: {form.record(games)}.",
        "patterns": habits(games),
        "overall": form.overall(games),
        "trend_games": halves(len(games)),
        "trends": form.trends(games),
        "outcomes": form.outcomes(games),
        "clock": form.on_the_clock(games),
        "groups": {
            "phase": form.by_phase(games),
            "color": form.by_color(games),
            "opening": form.by_opening(games),
            "time_control": form.by_time_control(everything),
        },
        "chart": form.chart(games),
    }
