"""Sides, men and amounts, as a sentence names them for its reader."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import chess
from chess import Color, PieceType

from plywise.explain.board.men import Man

NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight")


@dataclass(frozen=True)
class Voice:
    reader: Color | None
    """The side that is "you", if either is."""

    def who(self, color: Color) -> str:
        return "you" if color == self.reader else chess.COLOR_NAMES[color].title()

    def whose(self, color: Color) -> str:
        return "your" if color == self.reader else f"{self.who(color)}'s"

    def own(self, color: Color) -> str:
        """Where it is plain whose the man is."""
        return "your" if color == self.reader else "the"

    def does(self, color: Color, verb: str, third_person: str = "") -> str:
        """
        >>> Voice(chess.WHITE).does(chess.WHITE, "lose"), Voice(None).does(chess.BLACK, "are", "is")
        ('you lose', 'Black is')
        """
        return f"{self.who(color)} {verb if color == self.reader else third_person or verb + 's'}"

    def man(self, man: Man) -> str:
        return f"{self.whose(man.color) if man.kind == chess.KING else self.own(man.color)} {placed(man)}"

    def men(self, men: Sequence[Man]) -> str:
        """Of one side."""
        if len(men) == 2 and men[0].kind == men[1].kind:
            squares = listed([chess.square_name(man.square) for man in men])
            return f"{self.own(men[0].color)} {chess.piece_name(men[0].kind)}s on {squares}"
        return listed([self.man(men[0]), *(placed(man) for man in men[1:])])


def placed(man: Man) -> str:
    name = chess.piece_name(man.kind)
    return name if man.kind == chess.KING else f"{name} on {chess.square_name(man.square)}"


def amount(kinds: Iterable[PieceType], queen_article: str = "a") -> str:
    """
    >>> amount([chess.QUEEN, chess.PAWN, chess.PAWN], "your")
    'your queen and two pawns'
    """
    return listed(
        [
            f"{queen_article if (kind, count) == (chess.QUEEN, 1) else NUMBERS[count]} "
            f"{chess.piece_name(kind)}{'s' if count > 1 else ''}"
            for kind, count in Counter(kinds).items()
        ]
    )


def listed(words: list[str]) -> str:
    """
    >>> listed(["king", "queen", "rook"])
    'king, queen and rook'
    """
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def sentence(words: str) -> str:
    """For words that do not start with a move."""
    return f"{words[0].upper()}{words[1:]}."
