"""The whole library as one file: gzipped JSON lines, a heading first and a count last."""

import asyncio
import gzip
import io
import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import IO, Any, TypedDict

from plywise.errors import PlywiseError
from plywise.library import games, people, records
from plywise.library.cards import Card, new_key
from plywise.library.drills import Drill
from plywise.library.library import Library
from plywise.library.people import Person
from plywise.library.storage import Change, as_text, load

FORMAT, VERSION = "plywise-backup", 2
GAMES_AT_ONCE = 25

MB = 1_000_000
BYTES_AT_ONCE = 2 * MB
LONGEST_LINE = 16 * MB
MOST_GROWTH, ALWAYS_ALLOWED = 50, 200 * MB
"""A real backup unpacks to about ten times its size."""

UNCHANGED = "Nothing was changed."
DAMAGED = f"This file is damaged, or is not a Plywise backup. {UNCHANGED}"
NEWER = f"This backup is from a newer version of Plywise. Update Plywise, then try again. {UNCHANGED}"


class Restored(TypedDict):
    games: int
    drills: int


async def back_up(library: Library, file: IO[bytes]) -> None:
    storage, lines = library.storage, 0
    with gzip.GzipFile("", "wb", 3, file, mtime=0) as packed:

        def write(line: str) -> None:
            nonlocal lines
            packed.write(f"{line}\n".encode())
            lines += 1

        write(as_text({"format": FORMAT, "version": VERSION}))
        ids = await storage.keys("cards")
        for start in range(0, len(ids), GAMES_AT_ONCE):
            for line in await _game_lines(library, ids[start : start + GAMES_AT_ONCE]):
                write(line)
        for person in await library.people():
            write(as_text({"person": {**person, "fetched": {}}}))
        if draft := await library.recall("draft"):
            write(as_text({"draft": draft}))
        write(as_text({"end": lines}))


async def _game_lines(library: Library, ids: list[str]) -> list[str]:
    cards = await library.cards(ids)
    saved = await load(library.storage, "games", (card["key"] for card in cards))
    keys = [card["reviewed"]["key"] if card["reviewed"] else "" for card in cards]
    reviews = await library.storage.read("reviews", keys)
    lines = []
    for card, game, review in zip(cards, saved, reviews, strict=True):
        if game:  # A review that was replaced just now is made again when its game is opened.
            record = as_text(_record(card, game, bool(review)))
            lines.append(f'{{"saved":{record[:-1]},"review":{review or "null"}}}}}')  # It needs no parsing.
    return lines + [as_text({"drill": drill}) for drill in await library.drills(ids)]


def _record(card: Card, game: object, reviewed: bool) -> dict[str, object]:
    return {
        "id": card["id"],
        "game": game,
        "result": card["info"]["result"],
        "saved_at": card["saved_at"],
        "settings": card["settings"],
        "rules": card["reviewed"]["rules"] if reviewed and card["reviewed"] else None,
    }


@dataclass
class _Found:
    """The small part of a backup. Games and reviews go to storage as they are read."""

    games: list[records.Stored] = field(default_factory=list)
    drills: defaultdict[str, list[Drill]] = field(default_factory=lambda: defaultdict(list))
    people: list[Person] = field(default_factory=list)
    draft: object = None


async def restore(
    library: Library, file: IO[bytes], on_progress: Callable[[float], None] = lambda _: None
) -> Restored:
    """Merge a backup into the library, all of it or none.

    Games and reviews are written under keys that no card points at, and one last change files the cards.
    """
    size = await _unpacked_size(file)
    async with library.storage.exclusive("restore"):
        await _sweep(library)
        await library.remember("restoring", prefix := f"{new_key()}/")
        try:
            found = await _store_games(library, file, prefix, lambda read: on_progress(read / size))
            await library.change(lambda change: _file_all(change, found, prefix))
        except PlywiseError as error:
            if error.kind == "storage":
                raise PlywiseError(
                    f"There is no room here for this backup. {UNCHANGED}", "storage"
                ) from error
            raise PlywiseError(NEWER if error.kind == "newer" else DAMAGED, "damaged") from error
        except records.MALFORMED as error:
            raise PlywiseError(DAMAGED, "damaged") from error
        finally:
            await _sweep(library)
    drills = sum(bool(drill["puzzle"]) for held in found.drills.values() for drill in held)
    return {"games": len(found.games), "drills": drills}


async def clear_unfinished_restore(library: Library) -> None:
    async with library.storage.exclusive("restore"):
        await _sweep(library)


async def _sweep(library: Library) -> None:
    async def sweep(change: Change) -> None:
        if prefix := await change.get("state", "restoring"):
            for table in ("games", "reviews"):
                for key in await library.storage.keys(table, prefix):
                    change.put(table, key, None)
            change.put("state", "restoring", None)

    await library.change(sweep)


def _unpacked(file: IO[bytes]) -> IO[bytes] | io.BufferedIOBase:
    """Some browsers unpack a download, so a plain file is read too."""
    file.seek(0)
    packed = file.read(1) == b"\x1f"
    file.seek(0)
    return gzip.GzipFile(fileobj=file) if packed else file


async def _unpacked_size(file: IO[bytes]) -> int:
    """A first pass, which also finds any damage to the packing."""
    limit, size = max(ALWAYS_ALLOWED, MOST_GROWTH * file.seek(0, io.SEEK_END)), 0
    stream = _unpacked(file)
    try:
        while chunk := stream.read(4 * MB):
            if (size := size + len(chunk)) > limit:
                raise PlywiseError(
                    f"This file unpacks to more than {limit // MB:,} MB, which is the limit for a backup "
                    f"of its size. {UNCHANGED}",
                    "too-large",
                )
            await asyncio.sleep(0)
    except (OSError, EOFError, zlib.error) as error:
        raise PlywiseError(DAMAGED, "damaged") from error
    return size


def _records(file: IO[bytes]) -> Iterator[tuple[str, Any, int]]:
    """Each line between the heading and the end: its kind, what it holds, and the bytes read so far."""
    stream = _unpacked(file)
    heading = json.loads(stream.readline(LONGEST_LINE))
    if heading["format"] != FORMAT or heading["version"] not in range(1, VERSION + 1):
        raise PlywiseError(NEWER, "newer" if heading["format"] == FORMAT else "damaged")
    for count, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE), None), 1):
        ((kind, record),) = json.loads(line).items()
        if kind == "end":
            if record != count or stream.read(MB).strip():
                raise ValueError("lines are missing")
            return
        yield kind, record, stream.tell()


async def _store_games(
    library: Library, file: IO[bytes], prefix: str, on_read: Callable[[int], None]
) -> _Found:
    found, change, written = _Found(), Change(library.storage), 0
    for kind, record, read in _records(file):
        if kind in ("saved", "entry"):
            record = records.from_entry(record) if kind == "entry" else record
            found.games.append(records.store(change, f"{prefix}{len(found.games)}", record))
        elif kind == "drill":
            found.drills[record["game"]].append(records.checked_drill(record))
        elif kind in ("person", "study"):
            found.people.append(
                records.checked_person(record) if kind == "person" else records.from_study(record)
            )
        elif kind == "draft":
            found.draft = record
        else:
            raise ValueError(kind)
        if read - written > BYTES_AT_ONCE:
            await change.commit()
            change, written = Change(library.storage), read
            on_read(read)
    await change.commit()
    return found


async def _file_all(change: Change, found: _Found, prefix: str) -> None:
    if await change.get("state", "restoring") != prefix:
        raise PlywiseError("Another tab has swept this restore away.", "storage")
    change.put("state", "restoring", None)
    await games.absorb_all(change, found.games, found.drills)
    for person in found.people:
        await people.absorb(change, person)
    if found.draft and not await change.get("state", "draft"):
        change.put("state", "draft", found.draft)
