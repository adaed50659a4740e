"""Which drills are due, by FSRS.

Only the attempts are stored. The schedule is worked out from them, so two histories merge by union.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING, TypedDict

from plywise.study.digest import Digest
from plywise.study.patterns import PATTERNS
from plywise.study.played import Played, as_played, by_pattern, same_move
from plywise.study.selection import Selection

if TYPE_CHECKING:
    from fsrs import Scheduler

LEARNED_DAYS = 7
DAY_MS = 86_400_000
ALL = "all"
SERIOUS = ("mistake", "miss", "blunder")


class Sitting(TypedDict):
    at: int  # milliseconds since 1970
    right: bool


class DrillRecord(TypedDict):
    """What is known of an error that has been checked."""

    id: str
    kept: bool
    """It has a clear answer."""
    history: list[Sitting]


class Deck(TypedDict):
    """The drills of one pattern, or all of them. Each list holds ids, in the order to take them."""

    id: str
    title: str
    due: list[str]
    new: list[str]
    """Never tried; some are still to be checked, and may be dropped."""
    learning: int
    learned: int
    """Not due again for a week or more after the last attempt."""
    attempts: int
    right: int
    next_due: int | None
    """When the first of the others falls due."""


def drill_id(game: str, ply: int) -> str:
    return f"{game}:{ply}"


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler  # Not needed at start-up.

    # No steps of minutes: a position seen ten minutes ago is remembered, not solved.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def due_at(history: Sequence[Sitting]) -> int:
    from fsrs import Card, Rating

    card = Card(card_id=0)
    for attempt in history:
        rating = Rating.Good if attempt["right"] else Rating.Again
        card, _ = _scheduler().review_card(card, rating, datetime.fromtimestamp(attempt["at"] / 1000, UTC))
    return round(card.due.timestamp() * 1000)


def decks(
    digests: Iterable[Digest], selection: Selection, records: Iterable[DrillRecord], tonight: int
) -> list[Deck]:
    """All drills together, then each pattern's, the fullest first. The player's day ends `tonight`."""
    known = {record["id"]: record for record in records}
    members = _members(as_played(digests, selection)[::-1], known)
    histories = {
        name: known[name]["history"] for name in members[ALL] if name in known and known[name]["history"]
    }
    due = {name: due_at(history) for name, history in histories.items()}

    def deck(pattern: str, names: list[str]) -> Deck:
        tried = sorted((name for name in names if name in due), key=due.__getitem__)
        learned = sum(due[name] - histories[name][-1]["at"] >= LEARNED_DAYS * DAY_MS for name in tried)
        attempts = [attempt["right"] for name in tried for attempt in histories[name]]
        return {
            "id": pattern,
            "title": "All your errors" if pattern == ALL else PATTERNS[pattern].title,
            "due": [name for name in tried if due[name] <= tonight],
            "new": [name for name in names if name not in due],
            "learning": len(tried) - learned,
            "learned": learned,
            "attempts": len(attempts),
            "right": sum(attempts),
            "next_due": next((due[name] for name in tried if due[name] > tonight), None),
        }

    return [deck(*item) for item in sorted(members.items(), key=lambda item: -len(item[1]))]


def _members(games: Sequence[Played], known: Mapping[str, DrillRecord]) -> dict[str, list[str]]:
    """Mistakes and worse, by pattern. The same move in the same position is new only once."""
    members: dict[str, list[str]] = {ALL: []}
    seen = set()
    for game, found in zip(games, by_pattern([game.own for game in games]), strict=True):
        for fault in sorted(game.own["faults"], key=lambda fault: -fault["loss"]):
            name, move = drill_id(game.digest["id"], fault["ply"]), same_move(fault)
            record = known.get(name)
            if record["kept"] if record else fault["label"] in SERIOUS and move not in seen:
                for pattern in (ALL, *(pattern for pattern, faults in found.items() if fault in faults)):
                    members.setdefault(pattern, []).append(name)
            seen.add(move)
    return members
