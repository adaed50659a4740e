"""What the benchmarks share: the reference data, and a cache of evidence on disk."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.background import Lab, open_lab

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / "bench/.cache"


def data_file(name: str) -> Path:
    """A file of the reference data: in $PLYWISE_DATA, by default ../shared/data."""
    path = Path(os.environ.get("PLYWISE_DATA", ROOT.parent / "shared/data")) / name
    if not path.exists():
        raise SystemExit(f"{path} is missing. Set PLYWISE_DATA to the folder of reference data.")
    return path


class DiskStore:
    """Searches are deterministic, so none is ever run twice."""

    def __init__(self) -> None:
        CACHE.mkdir(exist_ok=True)
        self._db = sqlite3.connect(
            CACHE / "evidence.sqlite", 60, isolation_level=None, check_same_thread=False
        )
        self._db.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF;"
            "CREATE TABLE IF NOT EXISTS units (key TEXT PRIMARY KEY, evidence TEXT)"
        )

    async def get(self, key: str) -> str | None:
        row = self._db.execute("SELECT evidence FROM units WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    async def put(self, key: str, value: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO units VALUES (?, ?)", (key, value))


@contextmanager
def cached_lab(command: Sequence[str] | None = None) -> Iterator[Lab]:
    """Our engine, or that of `command`, behind the cache. $PLYWISE_JOBS limits the number of engines."""
    with open_lab(DiskStore(), int(os.environ.get("PLYWISE_JOBS", 0)) or None, command) as lab:
        yield lab
