"""Text as the reader can scan it. Every character keeps its line and column."""

import re

from plywise.errors import PlywiseError
from plywise.game.limits import MOST_BYTES
from plywise.intake.encoding import decode

_QUOTING = re.compile(r"\n[ \t]*+>[> \t]*+")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PlywiseError(
            f"This is larger than {MOST_BYTES >> 20} MB, the most that Plywise reads. Split it into parts.",
            "limit",
        )


def as_text(source: bytes | str) -> str:
    r"""Text with plain line ends, and spaces in place of e-mail quoting and invisible marks.

    >>> as_text("> 1. e4\r\n> e5".encode("utf-16"))
    '  1. e4\n  e5'
    """
    check_size(len(source))
    text = decode(source).text if isinstance(source, bytes) else source
    if "\0" in text:
        raise PlywiseError(
            "This is not a text file: it holds NUL bytes. Save or export the games as PGN.", "unreadable"
        )
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\x85"):
        text = text.replace(line_end, "\n")
    for mark in _INVISIBLE:
        text = text.replace(mark, " ")
    return _QUOTING.sub(lambda quoting: "\n".ljust(len(quoting[0])), f"\n{text}")[1:]
