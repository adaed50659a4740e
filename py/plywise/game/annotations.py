"""What an author adds to a position, and how it stands in a PGN comment."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict

Brush = Literal["green", "red", "yellow", "blue"]

BRUSHES: dict[str, Brush] = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}
HIDE_NOTE, LINE_BREAK = "[%hidenote]", "[%br]"
FILE_EVAL = "[%fileeval "
"""An export writes the file's own ``[%eval`` so, to make way for Plywise's and yet come back."""

_COMMAND = re.compile(r"\[%[^\[\]{}]*+\]")
_SHAPES = re.compile(r"\[%c[as]l ((?:[GRYB](?:[a-h][1-8]){1,2}[, ]*+)++)\]")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff\ufeff\u200b\u200e\u200f\u2060]")
_LOOK_ALIKES = {"{": "｛", "}": "｝", "[%": "［%"}
"""PGN has no escapes, so what would end a comment or begin a command is written in full width."""


class Shape(NamedTuple):
    """An arrow between two squares, or a circle where both are the same."""

    brush: Brush
    orig: str
    dest: str


@dataclass(frozen=True, kw_only=True)
class Annotations:
    comment: str = ""
    """The author's words, as `tidy` leaves them."""
    shapes: tuple[Shape, ...] = ()
    """Sorted."""
    commands: tuple[str, ...] = ()
    """Other programs' ``[%...]`` commands, such as evaluations, as they were written."""


class AnnotationFields(TypedDict):
    comment: str
    shapes: tuple[Shape, ...]
    commands: tuple[str, ...]


def tidy(words: str) -> str:
    r"""Words with single spaces, and no more than one empty line in a row.

    >>> tidy("  Too   slow. \r\n\n\n Castle!\n")
    'Too slow.\n\nCastle!'
    """
    for mark, look_alike in _LOOK_ALIKES.items():
        words = words.replace(look_alike, mark)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, words.splitlines()))).strip()


def one_line(words: str) -> str:
    return " ".join(_INVISIBLE.sub(" ", words).split())


def read_comment(text: str) -> AnnotationFields:
    """The parts of a PGN comment.

    >>> list(read_comment("[%eval 0.2] Too slow. [%csl Gd4]").values())
    ['Too slow.', (Shape(brush='green', orig='d4', dest='d4'),), ('[%eval 0.2]',)]
    """
    if not text:
        return {"comment": "", "shapes": (), "commands": ()}
    text, shapes, commands = " ".join(text.split()), set[Shape](), []
    for command in _COMMAND.findall(text):
        if drawn := _SHAPES.fullmatch(command):
            codes = re.findall("[GRYB][a-h1-8]+", drawn[1])
            shapes.update(Shape(BRUSHES[code[0]], code[1:3], code[-2:]) for code in codes)
        elif command != LINE_BREAK:
            commands.append(command)
    words = _COMMAND.sub(lambda command: "\n" if command[0] == LINE_BREAK else " ", text)
    return {"comment": tidy(words), "shapes": tuple(sorted(shapes)), "commands": (*dict.fromkeys(commands),)}


def escaped(words: str) -> str:
    r"""Words that can stand between braces, and that `read_comment` gives back.

    >>> escaped("{a}\nb")
    '｛a｝ [%br] b'
    """
    for mark, look_alike in _LOOK_ALIKES.items():
        words = words.replace(mark, look_alike)
    return words.replace("\n", f" {LINE_BREAK} ")
