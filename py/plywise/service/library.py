"""The library's games, backups and people."""

import io
from base64 import b64encode
from collections.abc import Sequence
from typing import IO, Any

from plywise.errors import PlywiseError
from plywise.library import Person, backup, bin, migration, people, queue
from plywise.library.bin import Deleted
from plywise.library.people import Profile
from plywise.library.storage import Change
from plywise.service.calls import Context, call


@call
async def tidy_library(context: Context) -> None:
    """Take in what an earlier release stored, and clear away what is left over."""
    await migration.migrate(context.library, context.former)
    await backup.clear_unfinished_restore(context.library)
    await context.library.change(lambda change: bin.empty(change, bin.KEPT_DAYS))


@call
async def delete_games(context: Context, ids: list[str]) -> list[Deleted]:
    return await context.library.change(lambda change: bin.throw_away(change, ids))


@call
async def undelete_games(context: Context, keys: list[str]) -> None:
    """By their cards' keys."""
    await context.library.change(lambda change: bin.put_back(change, keys))


@call
async def empty_bin(context: Context) -> None:
    await context.library.change(bin.empty)


class _Emitted(io.RawIOBase):
    def __init__(self, context: Context[str]) -> None:
        self._emit, self.size = context.emit, 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._emit(b64encode(data).decode())
        self.size += len(data)
        return len(data)


@call
async def back_up(context: Context[str]) -> int:
    """Emits the file piece by piece, in base64, and gives its size."""
    with io.BufferedWriter(emitted := _Emitted(context), backup.MB) as file:
        await backup.back_up(context.library, file)
    return emitted.size


@call
async def restore(context: Context[float], files: Sequence[IO[bytes]]) -> backup.Restored:
    """Emits the share that is done."""
    return await backup.restore(context.library, files[0], context.emit)


@call
async def save_person(context: Context, person: str | None, profile: Profile) -> Person:
    """Describe a person anew, or a new one."""

    async def save(change: Change) -> Person:
        known = await people.everyone(change)
        described = people.described(people.find(known, person) if person else None, profile)
        if other := people.known_as((it for it in known if it["id"] != described["id"]), described["keys"]):
            raise PlywiseError(f"{other['name']} already goes by one of these names.")
        await people.save(change, described)
        return described

    return await context.library.change(save)


@call
async def forget_person(context: Context, person: str) -> None:
    """Their games stay in the library."""

    async def forget(change: Change) -> None:
        change.put("state", "people", [it for it in await people.everyone(change) if it["id"] != person])
        await queue.drop(change, person)

    await context.library.change(forget)
