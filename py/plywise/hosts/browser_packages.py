"""Packages that few visits need. Each is an archive of the site, fetched when something first imports it."""

import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

LATER = ("chardet",)


async def with_packages(work: Callable[[], Awaitable[T]], ask: Callable[[str, str], Awaitable[Any]]) -> T:
    """An import cannot wait for the network, so work that lacks a package is done again."""
    while True:
        try:
            return await work()
        except ModuleNotFoundError as error:
            archive = Path(f"/{error.name}.zip")
            if error.name not in LATER or str(archive) in sys.path:
                raise
        archive.write_bytes(await ask("download", archive.name))  # noqa: ASYNC240 (the files are in memory)
        sys.path.append(str(archive))
