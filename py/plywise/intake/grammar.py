"""The spellings that splitting a file and parsing a game both have to know."""

import re

from plywise.game import Result

DASH = "[-‐-―−]"
FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟"

_LETTER = "[KQRBNPDTLSFCAkqrbnpdtlsfca]"
_PROMOTED = f"(?:{_LETTER}|[{FIGURINES}])"
_O = "[Oo0ОΟ]"
CASTLING = f"(?:{_O}(?: ?{DASH} ?{_O}){{1,2}}|OOO?|ooo?)"
_JOIN = f"(?:[xX:×]|{DASH})"
MOVE = (
    rf"(?:{CASTLING}|(?:{_LETTER}|[{FIGURINES}][\ufe0e\ufe0f]? ?)?"
    rf"(?:[a-hA-H][1-8](?: {_JOIN} )?|[a-hA-H1-8])?{_JOIN}?[a-hA-H][1-8]"
    rf"(?:(?<=[18])(?:[=/]?{_PROMOTED}|=?\({_PROMOTED}\)))?)"
    r"(?:\s?e\.\s?p\b\.?|\s?ep\b|ch\b|mate\b|[+#†‡](?![-=/−–])){0,3}"
    r"(?![^\W\d_]|@|(?<![+#])[0-9](?![0-9]{0,3}\.))"
)
"""Anything that could be a move in one of the languages."""

ROUGH_MOVE = r"(?:[^\s\d.,(]{0,3}(?:\d[^\s\d]?| (?<=[^\w\s] ))?[a-hA-H][1-8]|[Oo0] ?[^\w\s] ?[Oo0]|OO)"
"""The start of a move. For looking ahead: `MOVE` is slow to compile, and start-up would pay for each use."""

FIRST_NUMBER = rf"1(?:\s*+[-.):|][\s*]*+|\s++)(?={ROUGH_MOVE})"
NUMBER = r"[0-9]{1,4}[-\s.…):|*]{1,40}+"

_HALF = "(?:1[/⁄]2|½|0[.,]5)"
RESULT = rf"(?:1 ?(?:{DASH}|:) ?0|0 ?(?:{DASH}|:) ?1|{_HALF} ?(?:{DASH}|:) ?{_HALF}|1/2|½)(?![\w/]|{DASH}\w)"
UNFINISHED = r"(?<![\w*+#])\*(?![\w*]|(?<![^\n]\*) +[0-9])"  # Not the bullet of a list.

COMMENT = (
    r"\{[^{}]*+\}"
    r"|\{(?:(?![a-h][1-8]|\n\[)[^{}]){0,400}(?:\{[^{}]*+){1,9}\}(?:[^{}\n]*+\})?"
)
"""A brace inside a comment is text, unless moves come before it: then the first was never closed."""

_SEPARATING = rf"(?<=\S); ?{NUMBER}{ROUGH_MOVE}[^\s;]*+(?: +{ROUGH_MOVE}|;| *+(?:\n|\Z|[01*]))"
REMARK = rf"(?!{_SEPARATING});[^\n]*+"
"""A semicolon starts a comment, except in ``1. e4 e5; 2. Nf3 Nc6``."""

ESCAPE = r"(?<![^\n])[ \t]*+%[^\n]*+"

_MOVES = re.compile(rf"(?<![^\W\d_]){MOVE}")
_WORDS = re.compile(r"(?<![\w'’])[^\W\d_]{2,}+(?![\w'’])|\b[AaI] ")
_ASIDES = re.compile(rf"\{{[^{{}}]*+\}}?|\([^()]*+\)|{REMARK}")
SAMPLE = 2000
"""Characters that are enough to tell what kind of text something is."""


def count_moves(text: str) -> int:
    return len(_MOVES.findall(text[:SAMPLE]))


def count_words(text: str) -> int:
    return len(_WORDS.findall(_MOVES.sub(" ", text[:SAMPLE])))


def is_prose(line: str) -> bool:
    """Whether a line has more words than moves, outside its comments.

    >>> is_prose("1. e4 is my favourite"), is_prose("1. e4 {my favourite move} e5 oops")
    (True, False)
    """
    line = _ASIDES.sub(" ", line[:SAMPLE])
    return count_words(line) > count_moves(line)


def line_at(text: str, start: int) -> str:
    return text[start : start + SAMPLE].partition("\n")[0]


def standard_result(written: str) -> Result | None:
    """
    >>> standard_result("½–½"), standard_result("1:0"), standard_result("draw")
    ('1/2-1/2', '1-0', None)
    """
    if not re.fullmatch(RESULT, written):
        return "*" if written == "*" else None
    wins: dict[str, Result] = {"10": "1-0", "01": "0-1"}
    return wins.get(re.sub(r"\D", "", written), "1/2-1/2")
