"""Reviewing with engines on this computer."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from plywise.engine import MemoryStore, Oracle
from plywise.errors import PlywiseError
from plywise.game import Game
from plywise.hosts.processes import open_engines
from plywise.intake import Problem, read
from plywise.review import Review, Settings, review_game
from plywise.search import EFFORTS, Effort

GAMES_AT_ONCE = 3
"""While one game is between passes, the others keep the engines busy."""


@asynccontextmanager
async def open_oracle(jobs: int | None, engine: str | None) -> AsyncIterator[Oracle]:
    async with open_engines(jobs, engine) as engines:
        yield Oracle(engines, MemoryStore(), foreign=engine is not None)


async def review_all(games: Iterable[Game], oracle: Oracle, settings: Settings) -> AsyncIterator[Review]:
    """Reviews in the order of the games, a few under way at a time."""
    running: deque[asyncio.Task[Review]] = deque()
    try:
        for game in games:
            running.append(asyncio.create_task(review_game(game, oracle, settings)))
            if len(running) == GAMES_AT_ONCE:
                yield await running.popleft()
        while running:
            yield await running.popleft()
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)


def review_source(source: str | bytes, effort: Effort, jobs: int | None, engine: str | None) -> list[Review]:
    if effort not in EFFORTS:
        raise ValueError(f"effort must be one of {', '.join(EFFORTS)}, not {effort!r}")
    if jobs is not None and jobs < 1:
        raise ValueError(f"jobs must be 1 or more, not {jobs}")
    games: list[Game] = []
    for item in read(source):
        if isinstance(item, Problem):
            raise PlywiseError(item.message)
        games.append(item)

    async def run() -> list[Review]:
        async with open_oracle(jobs, engine) as oracle:
            return [review async for review in review_all(games, oracle, Settings(effort))]

    # A thread of its own, because the caller's may already run a loop, as a notebook's does.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()
