"""Data for a URL's fragment: a version, a dot, then JSON, deflated, in base64url.

`ui/embed/packing.ts` reads it. Posts keep these for years, so a version's meaning never changes.
"""

import base64
import json
import zlib

from plywise.errors import PlywiseError

LINK, EMBED = 1, 2
"""The versions written. A link holds only a game, which has needed no second."""
MOST_UNPACKED = 1_000_000


def pack(data: object, version: int = LINK) -> str:
    """
    >>> pack({"pgn": "1. e4"})
    '1.q1YqSM9TslIy1FNINVGqBQA'
    """
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(text) > MOST_UNPACKED:
        raise PlywiseError("This game and its notes come to over 1 MB, too much for a link or an embed.")
    deflated = zlib.compress(text, level=9, wbits=-zlib.MAX_WBITS)
    return f"{version}.{base64.urlsafe_b64encode(deflated).decode().rstrip('=')}"
