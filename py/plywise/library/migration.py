"""Moving format 1's database into the library.

That database is a separate one, which a tab of the earlier release may still write to. A record leaves it
only once the library has it, and only if it is unchanged. Taking a record in twice changes nothing, so the
move can be cut short, and run again at any time.
"""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from plywise.library import games, people, queue, records
from plywise.library.cards import new_key
from plywise.library.drills import Drill
from plywise.library.library import Library
from plywise.library.storage import Change, Storage, parsed

RECORDS_AT_ONCE = 25

Records = dict[str, Any]
Taker = Callable[[Change, Records], Awaitable[Sequence[str]]]
"""Takes records in, and gives the keys of those taken. One that is malformed stays where it is."""


async def migrate(library: Library, former: Storage) -> None:
    async def move(table: str, keys: Sequence[str], take: Taker, also: Sequence[str] = ()) -> None:
        texts = {key: text for key, text in zip(keys, await former.read(table, keys), strict=True) if text}
        found = {key: parsed(text) for key, text in texts.items()}
        if taken := await library.change(lambda change: take(change, found)):
            gone = [(name, key, None) for key in taken for name in (table, *also)]
            if not await former.commit([(table, key, texts[key]) for key in taken], gone, False):
                await move(table, keys, take, also)

    async def move_all(table: str, take: Taker, also: Sequence[str] = ()) -> None:
        keys = await former.keys(table)
        for start in range(0, len(keys), RECORDS_AT_ONCE):
            await move(table, keys[start : start + RECORDS_AT_ONCE], take, also)

    async def take_queue(change: Change, found: Records) -> list[str]:
        entries = {key: {**it, "savedAt": 0, "settings": {}} for key, it in found.items()}
        taken = await _take_entries(change, entries)
        if me := people.find(await people.everyone(change), None):
            await queue.enqueue(change, me["id"], taken)
            await queue.pause(change, me["id"], bool(batch and batch["paused"]))
        return taken

    async with library.storage.exclusive("migration"):
        batch = parsed((await former.read("state", ["batch"]))[0])
        await move("state", ["study"], _take_study)
        await move_all("entries", _take_entries, ("cards", "digests"))
        await move_all("drills", _take_drills)
        await move_all("queue", take_queue)
        await former.commit([], [("state", key, None) for key in ("report", "fetched", "batch")], False)


async def _take_study(change: Change, found: Records) -> list[str]:
    for study in found.values():
        with suppress(*records.MALFORMED):
            person = records.from_study(study)
            break
    else:
        return []
    await people.absorb(change, person)
    return list(found)


async def _take_entries(change: Change, found: Records) -> list[str]:
    stored = {}
    for key, entry in found.items():
        with suppress(*records.MALFORMED):
            stored[key] = records.store(change, new_key(), records.from_entry(entry))
    await games.absorb_all(change, list(stored.values()), {})
    return list(stored)


async def _take_drills(change: Change, found: Records) -> list[str]:
    by_game: defaultdict[str, list[Drill]] = defaultdict(list)
    for drill in found.values():
        with suppress(*records.MALFORMED):
            by_game[drill["game"]].append(records.checked_drill(drill))
    await games.absorb_all(change, [], by_game)
    return [drill["id"] for drills in by_game.values() for drill in drills]
