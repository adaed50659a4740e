"""A library behind plain function calls."""

import gzip
import io
import json
from pathlib import Path

from plywise.errors import PlywiseError
from plywise.hosts.sqlite import SqliteStorage
from plywise.intake import read_one
from plywise.library import Library, backup
from plywise.review import Settings
from plywise.service import Context, Shelf, answer

FIXTURES = Path(__file__).parents[1] / "fixtures"
TABLES = ("cards", "games", "reviews", "drills", "played", "renamed", "bin", "batches", "state")


def fixture(name):
    return (FIXTURES / name).read_bytes()


def records_in(file):
    return [json.loads(line) for line in gzip.decompress(file).splitlines()]


def packed(*records, version=1):
    lines = [{"format": "plywise-backup", "version": version}, *records, {"end": len(records) + 1}]
    return gzip.compress("\n".join(map(json.dumps, lines)).encode())


class Watched(SqliteStorage):
    """Counts the rows read, and can fail as a full disk does or let another tab get in first."""

    rows_read = 0
    commits_left = None
    before_commit = None

    async def read(self, table, keys):
        self.rows_read += len(keys)
        return await super().read(table, keys)

    async def keys(self, table, prefix=""):
        self.rows_read += len(found := await super().keys(table, prefix))
        return found

    async def commit(self, expected, writes, announce):
        if self.commits_left is not None and any(text for *_, text in writes):
            if not self.commits_left:
                raise PlywiseError("The disk is full.", "storage")
            self.commits_left -= 1
        if first := self.before_commit:
            self.before_commit = None
            await first()
        return await super().commit(expected, writes, announce)


class Desk:
    """`desk.edit(...)` runs that method of the library; `desk.call(...)` makes a call as the page does."""

    def __init__(self, lab):
        self.lab, self.storage, self.former = lab, Watched(), Watched()
        self.library, self.sites, self.events = Library(self.storage), None, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.storage.close()
        self.former.close()

    def __getattr__(self, name):
        return lambda *args: self.lab.run(getattr(self.library, name)(*args))

    def call(self, call, **arguments):
        context = Context(self.lab.oracle, self.events.append, self.sites, Shelf(), self.library, self.former)
        return self.lab.run(answer(context, call, arguments))

    def reviewed(self, pgn, effort="quick"):
        (game_id,) = self.add([game := read_one(pgn)])
        self.keep_review(game_id, game, self.lab.review(game, Settings(effort)))
        return game_id

    def keys(self, table):
        return self.lab.run(self.storage.keys(table))

    def rows(self):
        return {
            (name, key): self.lab.run(self.storage.read(name, [key]))
            for name in TABLES
            for key in self.keys(name)
        }

    def back_up(self):
        self.lab.run(backup.back_up(self.library, file := io.BytesIO()))
        return file.getvalue()

    def restore(self, file):
        return self.call("restore", files=[io.BytesIO(file)])

    def holds_nothing_unused(self):
        cards = self.cards(self.keys("cards"))
        reviews = sorted(card["reviewed"]["key"] for card in cards if card["reviewed"])
        return (self.keys("games"), self.keys("reviews")) == (sorted(card["key"] for card in cards), reviews)
