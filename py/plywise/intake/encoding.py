"""Bytes to text. Which code page a file is in is chardet's to say."""

import re
from typing import NamedTuple

from plywise.errors import PlywiseError

UNICODE = ("utf-8", "utf-16", "utf-16-le", "utf-16-be")
DETECTED = {"cp1252": 2.5, "cp1250": 1.0, "cp1251": 1.0}
"""The code pages that chess programs write, each with its weight: a close call goes to the commonest."""
NAMES = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp866": "Cyrillic (DOS)",
    "cp850": "Western European (DOS)",
    "mac-roman": "Western European (Mac)",
}
"""The page's menu. The command line takes any encoding that Python has."""

_OTHER_BYTE = re.compile("[\udc80-\udcff]")
_OTHER_LINE = re.compile("(?<![^\r\n\ufeff])[^\r\n\ufeff\udc80-\udcff]*+[\udc80-\udcff][^\r\n\ufeff]*+")
_WORD = re.compile(rb'[^\s"{}\[\]]+')
_HALF_POINT = re.compile(b"\xbd[-\x96:]|[-\x96:]\xbd|(?<!\\S)\xbd(?!\\S)")
"""Only Windows-1252 has the ½ of a drawn game, which is no word to a detector."""
_SAMPLE_LINES = 2000


class Decoded(NamedTuple):
    text: str
    assumed: str | None = None
    """The code page, where it had to be guessed."""


def decode(raw: bytes, encoding: str | None = None) -> Decoded:
    r"""Lines that are UTF-8 stay so: files get joined together, and one stray byte spoils no other line.

    >>> decode("Jörn\n".encode() + "Петров".encode("cp1251"))
    Decoded(text='Jörn\nПетров', assumed='cp1251')
    """
    if encoding or b"\0" in raw:
        return Decoded(_as(raw, encoding or _detect(raw)))
    text = raw.decode("utf-8", "surrogateescape")
    if text.isascii() or not _OTHER_BYTE.search(text):
        return Decoded(text)
    lines = _OTHER_LINE.findall(text)
    # Among moves and English tags, a few names would count for nothing.
    words = _WORD.findall(_bytes(" ".join(lines[:_SAMPLE_LINES])))
    odd = [word for word in words if not word.isascii()]
    sample = b" ".join(word for word in odd if len(word) > 1)  # A sign such as ± is no word.
    page = "cp1252" if not sample or _HALF_POINT.search(b" ".join(odd)) else _detect(sample)
    return Decoded(_OTHER_LINE.sub(lambda line: _as(_bytes(line[0]), page), text), page)


def notice(assumed: str) -> str:
    return f"The file is not all in Unicode, so its encoding was taken to be {NAMES.get(assumed, assumed)}."


def _detect(raw: bytes) -> str:
    import chardet  # Here, because the page fetches it only when a file is opened.

    guesses = chardet.detect_all(raw, True, include_encodings=[*UNICODE, *DETECTED], compat_names=False)
    weights = {it["encoding"] or "cp1252": it["confidence"] for it in guesses}
    return max(weights, key=lambda name: weights[name] * DETECTED.get(name, 1))


def _as(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding, "replace")
    except (LookupError, ValueError):
        raise PlywiseError(f"“{encoding}” is not an encoding. Try one of {', '.join(NAMES)}.") from None


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")
