"""Chess.com's published data: a player's games, a month at a time."""

import json
import time
from collections.abc import AsyncGenerator, Callable
from typing import Any

from plywise.errors import PlywiseError
from plywise.intake.sites.client import WAY_OUT, Client, NotFound, OnWait, no_user, understanding
from plywise.intake.sites.wanted import DAY_S, SiteGame, Wanted

_Month = tuple[int, int]


async def games(
    client: Client, name: str, wanted: Wanted, on_wait: OnWait | None
) -> AsyncGenerator[SiteGame]:
    # The archive does not say in which time zone its months begin.
    first_month = time.gmtime(max(wanted.since or 0, wanted.after or 0, DAY_S) - DAY_S)[:2]
    with understanding("chesscom"):
        for month in await _months(client, name, on_wait):
            if month < first_month:
                return
            if wanted.until is None or month <= time.gmtime(wanted.until)[:2]:
                for game in await _games_of(client, name, month, on_wait):
                    if game["rules"] in ("chess", "chess960") and game["end_time"] > (wanted.after or 0):
                        yield _site_game(game, name)


async def find_game(
    client: Client, name: str, game_id: str, on_month: Callable[[str], None], on_wait: OnWait | None = None
) -> SiteGame:
    """There is no call for one game, so the player's months are searched for the end of its address."""
    with understanding("chesscom"):
        for month in await _months(client, name, on_wait):
            on_month(f"{month[0]}-{month[1]:02}")
            for game in await _games_of(client, name, month, on_wait):
                if game["url"].endswith(f"/{game_id}"):
                    return _site_game(game, name)
    message = (
        f"That game is not among the finished games of {name}. A game in progress cannot be reviewed, "
        "and Chess.com can take up to a day to publish one that has ended."
    )
    raise PlywiseError(f"{message} {WAY_OUT}", "no-games")


async def _months(client: Client, name: str, on_wait: OnWait | None) -> list[_Month]:
    """Newest first."""
    try:
        body = await client.body("chesscom", f"/player/{name.lower()}/games/archives", "", on_wait)
    except NotFound:
        raise no_user("chesscom", name) from None
    addresses = (address.rsplit("/", 2) for address in json.loads(body)["archives"])
    return sorted(((int(year), int(month)) for _, year, month in addresses), reverse=True)


async def _games_of(client: Client, name: str, month: _Month, on_wait: OnWait | None) -> list[dict[str, Any]]:
    """Those that have their moves, newest first."""
    try:
        body = await client.body(
            "chesscom", f"/player/{name.lower()}/games/{month[0]}/{month[1]:02}", "", on_wait
        )
    except NotFound:
        return []
    played = [game for game in json.loads(body)["games"] if game.get("pgn")]
    return sorted(played, key=lambda game: game["end_time"], reverse=True)


def _site_game(game: dict[str, Any], name: str) -> SiteGame:
    black, ended = game["black"]["username"].casefold() == name.casefold(), game["end_time"]
    return SiteGame(
        game["pgn"], ended, ended, game["time_class"], game["rated"], "black" if black else "white"
    )
