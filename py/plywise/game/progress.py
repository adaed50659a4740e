"""Whether a game that came from Lichess or Chess.com is still being played."""

import re
from collections.abc import Mapping

STILL_PLAYING = (
    "it is still being played, and help from an engine would be cheating. "
    "Bring it again once it has ended, with its result."
)

_LICHESS_GAME = re.compile(r"(?:https?://)?lichess\.org/\w{8}(?:\w{4})?(?:/white|/black)?")
_CHESSCOM_GAME = re.compile(r"chess\.com/(?:analysis/)?(?:game/(?:live/|daily/)?|(?:live|daily)/game/)[0-9]")
_CHESSCOM_EVENTS = ("Live Chess", "Let's Play")


def in_progress(tags: Mapping[str, str]) -> bool:
    """An open result alone says nothing: studies, analysis and score sheets have one too.

    >>> in_progress({"Site": "https://lichess.org/abcd1234", "Result": "*", "Termination": "Unterminated"})
    True
    >>> in_progress({"Site": "Our club", "Result": "*"})
    False
    """
    if tags.get("Result") != "*" or tags.get("Termination", "").lower() not in ("", "unterminated"):
        return False
    site = tags.get("Site", "")
    if any("lichess.org/broadcast/" in tags.get(tag, "") for tag in ("Site", "GameURL", "BroadcastURL")):
        return True
    if _LICHESS_GAME.fullmatch(site):
        return "ChapterURL" not in tags and "StudyName" not in tags
    played_there = site.lower().startswith("chess.com") and tags.get("Event", "").startswith(_CHESSCOM_EVENTS)
    return played_there or bool(_CHESSCOM_GAME.search(tags.get("Link", site)))
