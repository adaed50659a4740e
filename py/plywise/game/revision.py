"""Making or taking back a change in a game that another tab may have changed meanwhile."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from chess import Move

from plywise.errors import PlywiseError
from plywise.game.annotations import tidy
from plywise.game.paths import Path, find, moves_to
from plywise.game.tree import Game, Ply

Part = TypeVar("Part", Game, Ply)


def relocated(game: Game, path: Sequence[int], moves: Sequence[Move]) -> Path:
    """The path if it still leads through these moves, or else where they lead now."""
    try:
        if moves_to(game, path) == list(moves):
            return tuple(path)
    except PlywiseError:
        pass
    if (found := find(game, moves)) is None:
        raise PlywiseError("That move is no longer in the game.", "stale")
    return found


def reworded(held: str, was: str, now: str) -> str:
    r"""The comment `held`, once its writer has turned `was` into `now`. Words that they never saw stay.

    >>> reworded("Slow.", "Slow.", "Too slow."), reworded("Castle!", "", "Too slow.")
    ('Too slow.', 'Castle!\n\nToo slow.')
    >>> reworded("Castle!\n\nSlow.", "Slow.", "Too slow."), reworded("Castle!", "Slow.", "")
    ('Castle!\n\nToo slow.', 'Castle!')
    """
    was, now = tidy(was), tidy(now)
    if held in (was, now):
        return now
    paragraphs = f"\n\n{held}\n\n"
    if was and f"\n\n{was}\n\n" in paragraphs:
        return tidy(paragraphs.replace(f"\n\n{was}\n\n", f"\n\n{now}\n\n", 1))
    return held if f"\n\n{now}\n\n" in paragraphs else tidy(f"{held}\n\n{now}")


def changed_alike(held: Game, was: Game, now: Game) -> Game:
    """Change `held` as `was` was changed into `now`, unless that would overwrite a third change."""
    if not held.moves == was.moves == now.moves:
        return _part_changed(held, was, now)
    plies = tuple(_part_changed(*three) for three in zip(held.plies, was.plies, now.plies, strict=True))
    return _part_changed(*(replace(game, plies=plies) for game in (held, was, now)))


def _part_changed(held: Part, was: Part, now: Part) -> Part:
    changes: dict[str, Any] = {}
    for name in (field.name for field in fields(held) if field.compare):
        if (new := getattr(now, name)) != (old := getattr(was, name)):
            if getattr(held, name) not in (old, new):
                raise PlywiseError("That cannot be taken back: these moves were changed since.", "stale")
            changes[name] = new
    return replace(held, **changes)
