"""Bytes to text that the reader can scan. Every character keeps its line and column."""

import codecs
import re

from plywise.errors import PlywiseError
from plywise.game.limits import MOST_BYTES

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
    text = _decode(source) if isinstance(source, bytes) else source
    if "\0" in text:
        raise PlywiseError("This is not a text file. Save or export the games as PGN.", "unreadable")
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\x85"):
        text = text.replace(line_end, "\n")
    for mark in _INVISIBLE:
        text = text.replace(mark, " ")
    return _QUOTING.sub(lambda quoting: "\n".ljust(len(quoting[0])), f"\n{text}")[1:]


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    if raw[:2].count(0) == 1:
        return raw.decode("utf-16-le" if raw[0] else "utf-16-be", "replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Files joined together need not share an encoding.
        return "[Event ".join(map(_decode_part, raw.split(b"[Event ")))


def _decode_part(raw: bytes) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.replace(codecs.BOM_UTF8, b" ").decode("cp1252", "replace")
