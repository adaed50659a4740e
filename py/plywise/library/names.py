"""The key under which a player's games are found."""

import unicodedata

PLACES = ("lichess", "chesscom", "")
"""Where a game was played. One username may be two people on two sites."""


def name_key(name: str, site: str | None) -> str:
    """Empty for a player without a name.

    >>> name_key(" Tal,  Mikhail ", None), name_key("DrNykterstein", "lichess"), name_key("?", None)
    (':tal, mikhail', 'lichess:drnykterstein', '')
    """
    plain = " ".join(unicodedata.normalize("NFC", name).casefold().split())
    return f"{site if site in PLACES else ''}:{plain}" if plain.strip("?") else ""
