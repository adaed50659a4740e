"""Tag pairs, however they are quoted, spaced and separated."""

import html
import re

from plywise.game.annotations import one_line
from plywise.intake.grammar import HTML, standard_result

_KNOWN = """Event Site Date Round White Black Result WhiteElo BlackElo TimeControl Termination UTCDate UTCTime
    Variant SetUp FEN"""
_SPELLING = {name.lower(): name for name in _KNOWN.split()}
_ONCE_A_GAME = ("Event", "White", "Black")

_NAME = r"[A-Za-z0-9][A-Za-z0-9_+#=:-]{0,60}+"
_QUOTES = '"“”„«»'
_MORE_WORDS = rf"(?: [A-Za-z]{{2,30}}+){{1,3}}(?= ++[{_QUOTES}][^\n{_QUOTES}]{{0,1000}}+[{_QUOTES}] *+\])"
TAG_START = (
    rf"\[ *+(?:{_NAME}(?:{_MORE_WORDS})?[^\S\n]*+(?:[{_QUOTES}]|&quot;)"
    r"|(?:Event|White|Black) [^\n]{0,200}\] *+\n\s*+\[|FEN )"
)
_TAG = re.compile(
    rf'\s*+\[ *+({_NAME}(?:{_MORE_WORDS})?)[^\S\n]*+(?:"([^"\\\n]*+(?:\\.[^"\\\n]*+){{0,500}})"\]'
    rf"|[{_QUOTES}]((?:\\.|[^\\\n]|\n(?!\s*+\[)){{0,1000}}?)[{_QUOTES}] *+\]"
    r"|&quot;(?P<entities>[^\n]{0,1000}?)&quot;\]|(?<=\s)(?P<unquoted>[^\n]*+))"
)
_BETWEEN_TAGS = re.compile(rf"(?:\s*+(?:{HTML}|[%;][^\n]*+|\{{[^{{}}\n]*+\}}(?=\s*+\[\w++ \"))){{1,50}}")


def read_tags(text: str, start: int) -> tuple[dict[str, str], int]:
    """The run of tags that begins here, and where it ends."""
    tags: dict[str, str] = {}
    while match := _TAG.match(text, start) or _tag_after_remarks(text, start):
        name, value = match[1].replace(" ", ""), match[match.lastindex or 0]
        name = _SPELLING.get(name.lower(), name)
        if name in tags and name in _ONCE_A_GAME:
            break
        if match["entities"]:
            value = one_line(html.unescape(value))
        if match["unquoted"] is not None:  # A quote or the bracket is missing.
            value = value.strip().removesuffix("]").strip(f"{_QUOTES}'‘’ ")
        if "\\" in value:
            value = re.sub(r'\\(["\\])', r"\1", value)
        value = value.replace("\n", " ").replace("\xa0", " ")
        tags[name] = (standard_result(value) or value) if name == "Result" else value
        start = match.end()
    return tags, start


def _tag_after_remarks(text: str, start: int) -> re.Match[str] | None:
    remarks = _BETWEEN_TAGS.match(text, start)
    return _TAG.match(text, remarks.end()) if remarks else None
