"""The library's storage on this computer."""

import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from plywise.errors import PlywiseError
from plywise.library.storage import Row

BUSY_S = 30
SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS rows (name TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (name, key));
"""


class SqliteStorage:
    def __init__(self, path: Path | None = None) -> None:
        """Without a path, nothing outlasts it."""
        self._path = path
        with self._failures():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path or ":memory:", BUSY_S, check_same_thread=False)
            self._db.executescript(SCHEMA)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            message = f"The cache {self._path} cannot be used: {error}. Delete it, or give --no-cache."
            raise PlywiseError(message, "storage") from error

    def _get(self, table: str, key: str) -> str | None:
        row = self._db.execute("SELECT value FROM rows WHERE name = ? AND key = ?", (table, key)).fetchone()
        return str(row[0]) if row else None

    async def read(self, table: str, keys: Sequence[str]) -> list[str | None]:
        with self._failures():
            return [self._get(table, key) for key in keys]

    async def keys(self, table: str, prefix: str = "") -> list[str]:
        query = "SELECT key FROM rows WHERE name = ? AND key BETWEEN ? AND ? ORDER BY key"
        with self._failures():
            return [key for (key,) in self._db.execute(query, (table, prefix, prefix + "\U0010ffff"))]

    async def commit(self, expected: Sequence[Row], writes: Sequence[Row], announce: bool) -> bool:
        with self._failures(), self._db as db:
            db.execute("BEGIN IMMEDIATE")
            if any(self._get(table, key) != text for table, key, text in expected):
                return False
            db.executemany("REPLACE INTO rows VALUES (?, ?, ?)", (it for it in writes if it[2] is not None))
            db.executemany(
                "DELETE FROM rows WHERE name = ? AND key = ?", (it[:2] for it in writes if it[2] is None)
            )
        return True

    @asynccontextmanager
    async def exclusive(self, name: str) -> AsyncIterator[None]:
        """Two commands each have their own batch, so neither waits."""
        yield
