"""Deleted games, kept for a while with their reviews and drills so that deleting can be undone."""

from collections.abc import Sequence
from typing import TypedDict

from plywise.library import games, people
from plywise.library.cards import Card, now
from plywise.library.drills import Drill
from plywise.library.storage import Change

KEPT_DAYS = 30


class Deleted(TypedDict):
    """Its key in the table ``bin`` is the card's `key`, which no other copy of the game shares."""

    card: Card
    drills: list[Drill]
    deleted_at: int


async def throw_away(change: Change, ids: Sequence[str]) -> list[Deleted]:
    for table in ("cards", "drills"):
        await change.fetch(table, ids)
    deleted = []
    for game_id in ids:
        if card := await change.get("cards", game_id):
            drills = await change.get("drills", game_id) or []
            deleted.append(Deleted(card=card, drills=drills, deleted_at=now()))
            change.put("bin", card["key"], deleted[-1])
            await games.file_card(change, game_id, None)
            change.put("drills", game_id, None)
            change.put("digests", game_id, None)
            for person in await people.everyone(change):
                if person["fetched"] and people.side_of(person, card):  # So that it can be fetched again.
                    await people.save(change, {**person, "fetched": {}})
    for key in await change.storage.keys("drawn"):
        change.put("drawn", key, None)
    return deleted


async def put_back(change: Change, keys: Sequence[str]) -> None:
    for table in ("bin", "games"):
        await change.fetch(table, keys)
    for key in keys:
        if deleted := await change.get("bin", key):
            change.put("bin", key, None)
            fingerprint = (await change.get("games", key))["fingerprint"]
            await games.absorb(change, deleted["card"], fingerprint, deleted["drills"])


async def empty(change: Change, days: int = 0) -> None:
    """Delete for good what has been in the bin for so many days."""
    keys = await change.storage.keys("bin")
    await change.fetch("bin", keys)
    for key in keys:
        deleted: Deleted | None = await change.get("bin", key)
        if deleted and deleted["deleted_at"] <= now() - days * 86_400_000:
            games.discard(change, deleted["card"])
            change.put("bin", key, None)
