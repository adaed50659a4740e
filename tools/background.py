"""The real engine behind plain function calls, for the tests and the benchmarks."""

import asyncio
import threading
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from plywise.engine import MemoryStore, Oracle, Store
from plywise.game import Game
from plywise.hosts.processes import ProcessEngines, open_engines
from plywise.intake import read_one
from plywise.review import Review, Settings, review_game

T = TypeVar("T")


@dataclass(frozen=True)
class Lab:
    """Engines on an event loop of their own, which leaves this thread's to Playwright."""

    loop: asyncio.AbstractEventLoop
    engines: ProcessEngines
    oracle: Oracle

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    def review(self, game: Game | str, settings: Settings | None = None) -> Review:
        return self.run(review_game(read_one(game) if isinstance(game, str) else game, self.oracle, settings))


@contextmanager
def open_lab(
    store: Store | None = None, jobs: int | None = None, command: Sequence[str] | None = None
) -> Iterator[Lab]:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    pool = open_engines(jobs, command)
    engines = asyncio.run_coroutine_threadsafe(pool.__aenter__(), loop).result()
    lab = Lab(loop, engines, Oracle(engines, store or MemoryStore(100_000)))
    try:
        yield lab
    finally:
        lab.run(pool.__aexit__(None, None, None))
        loop.call_soon_threadsafe(loop.stop)
