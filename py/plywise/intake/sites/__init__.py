"""Games from Lichess and Chess.com, through whatever HTTP the host provides."""

from collections.abc import AsyncGenerator

from plywise.errors import PlywiseError
from plywise.intake.sites import chesscom, lichess
from plywise.intake.sites.client import SITE_NAMES, Client, Http, OnWait, Reply, Site
from plywise.intake.sites.links import is_username
from plywise.intake.sites.wanted import SiteGame, TimeClass, Wanted

__all__ = ["SITE_NAMES", "Client", "Http", "Reply", "Site", "SiteGame", "TimeClass", "Wanted", "player_games"]


async def player_games(
    client: Client, site: Site, name: str, wanted: Wanted, on_wait: OnWait | None = None
) -> AsyncGenerator[SiteGame]:
    """A player's finished games of standard chess and Chess960, newest first, casual ones included.

    Other requests wait while this one is open: drain it promptly, or close it (`contextlib.aclosing`).
    `on_wait` is told the seconds of a pause that the site has asked for.
    """
    name = name.strip().removeprefix("@")
    if not is_username(name):
        raise PlywiseError(f"“{name[:40]}” cannot be a username: use letters, digits, - and _.", "no-user")
    games = (lichess if site == "lichess" else chesscom).games(client, name, wanted, on_wait)
    count = 0
    try:
        async for game in games:
            if wanted.admits(game):
                yield game
                count += 1
                if count == wanted.max:
                    return
    finally:
        await games.aclose()
    if not count and wanted.after is None:
        which = "no games" if wanted == Wanted(wanted.max) else "no such games"
        raise PlywiseError(
            f"{name} has {which} on {SITE_NAMES[site]}. You can paste a PGN instead.", "no-games"
        )
