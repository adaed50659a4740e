"""Calls by name, with JSON in and out."""

import sys
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import Any, Generic, Never

from plywise.engine import Oracle
from plywise.intake.sites import Client
from plywise.library import Library, Storage
from plywise.service.shelf import Shelf

if sys.version_info >= (3, 13):
    from typing import TypeVar
else:
    from typing_extensions import TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])
Event = TypeVar("Event", default=Never)

HANDLERS: dict[str, Callable[..., Awaitable[object]]] = {}
"""Filled as the modules are imported. The page's types are generated from these signatures."""


@dataclass(frozen=True)
class Context(Generic[Event]):
    """What the host lends to one call. A call that sends events names their type: ``Context[Analysis]``."""

    oracle: Oracle
    emit: Callable[[Event], None]
    """Sends an event to whoever made the call."""
    sites: Client
    """The way to Lichess and Chess.com."""
    shelf: Shelf
    library: Library
    former: Storage
    """The database of format 1, which is empty once the library has taken it in."""


def call(handler: Handler) -> Handler:
    """Offer ``async def name(context, **arguments)`` to the page under its own name."""
    HANDLERS[handler.__name__] = handler
    return handler


def modules() -> list[str]:
    package = import_module("plywise.service")
    return [module.name for module in iter_modules(package.__path__, f"{package.__name__}.")]


def _import_call(name: str) -> None:
    """A module's compiled code lists its names, and reading that costs far less than running it."""
    for module in modules():
        spec: Any = find_spec(module)
        if name not in HANDLERS and name in spec.loader.get_code(module).co_names:
            import_module(module)


async def answer(context: Context[Any], name: str, arguments: Mapping[str, Any]) -> object:
    if name not in HANDLERS:
        _import_call(name)
    return await HANDLERS[name](context, **arguments)
