"""The positions of a player's games that are worth playing out again."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from plywise.notation import Side
from plywise.study.decks import Histories, drill_id
from plywise.study.digest import NO_LONGER_WINNING, FaultDigest
from plywise.study.played import Played
from plywise.study.playout import LOST, TITLES, Goal, goal_at


class Replay(TypedDict):
    game: str
    ply: int
    """Of the error that spoiled it."""
    goal: Goal
    side: Side
    fen: str
    title: str
    text: str
    passed: bool


def replay_id(game: str, ply: int) -> str:
    return f"{drill_id(game, ply)}:play"


def replays(games: Sequence[Played], histories: Histories) -> list[Replay]:
    """At most one from each game. Those not yet passed come first, and the newest of them."""
    found: list[Replay] = []
    for game in games[::-1]:
        for goal, fault in list(_spoiled(game))[-1:]:
            history = histories.get(replay_id(game.digest["id"], fault["ply"]), ())
            state = "winning" if goal == "win" else "holding"
            result = "drew" if game.score else "lost"
            against = f" against {game.opponent}" if game.opponent else ""
            found.append(
                {
                    "game": game.digest["id"],
                    "ply": fault["ply"],
                    "goal": goal,
                    "side": game.side,
                    "fen": fault["fen"],
                    "title": TITLES[goal],
                    "text": f"You were {state}{against} until {fault['move']}, and {result}.",
                    "passed": any(attempt["right"] for attempt in history),
                }
            )
    return sorted(found, key=lambda replay: replay["passed"])


def _spoiled(game: Played) -> Iterator[tuple[Goal, FaultDigest]]:
    """A win thrown away in a game that was not won, or a level ending in one that was lost."""
    for fault in game.own["faults"] if game.score in (0, 0.5) else ():
        before = fault.get("win_before", 0)
        goal, after = goal_at(before), before - fault["loss"]
        if (goal == "win" and after < NO_LONGER_WINNING) or (
            goal == "hold" and after < LOST and fault["phase"] == "endgame" and game.score == 0
        ):
            yield goal, fault
