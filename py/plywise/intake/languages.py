"""The letters that each language gives the pieces."""

from collections.abc import Iterable
from functools import cache

import chess

LANGUAGES = {
    # King, queen, rook, bishop, knight and pawn.
    "English": "K Q R B N P",
    "German": "K D T L S",
    "Scandinavian": "K D T L S",
    "French": "R D T F C",
    "Spanish": "R D T A C",
    "Italian": "R D T A C",
    "Portuguese": "R D T B C",
    "Romanian": "R D T N C",
    "Dutch": "K D T L P",
    "Finnish": "K D T L R",
    "Czech": "K D V S J",
    "Slovak": "K D V S J",
    "Polish": "K H W G S",
    "Hungarian": "K V B F H",
    "Turkish": "Ş V K F A",
    "Russian": "Кр Ф Л С К",
    "Ukrainian": "Кр Ф Т С К",
}
LETTERS = "".join(sorted({letter[0] for letters in LANGUAGES.values() for letter in letters.split()}))

MOST_NAMED = 4

_PIECES = (chess.KING, chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT, chess.PAWN)
_AS_CYRILLIC = str.maketrans("KPCT", "КРСТ")


@cache
def pieces_of(language: str) -> dict[str, chess.PieceType]:
    return dict(zip(LANGUAGES[language].split(), _PIECES, strict=False))


def piece_named(letter: str, language: str) -> chess.PieceType | None:
    """Cyrillic letters are often typed as the Latin ones that look the same.

    >>> piece_named("Kp", "Russian") == chess.KING, piece_named("К", "English")
    (True, None)
    """
    if "Кр" in pieces_of(language):
        letter = letter.upper().translate(_AS_CYRILLIC)
    return pieces_of(language).get(letter.capitalize())


def likely_languages(initials: Iterable[str]) -> list[str]:
    """One language for each set of letters, English first, for a game whose moves begin with these.

    Among so many, some language makes any English slip legal. So a game in English letters alone is tried
    only where they mean the same, but for the R that is a king in the Romance languages.
    """
    used = {letter.upper() for letter in initials if letter not in "abcdefgh"} & set(LETTERS)
    english = pieces_of("English")
    distinct = {letters: name for name, letters in reversed(LANGUAGES.items())}.values()

    def is_likely(name: str) -> bool:
        changed = {(it, piece_named(it, name)) for it in used if piece_named(it, name) != english.get(it)}
        return not used <= english.keys() - {"P"} or changed <= {("R", chess.KING)}

    return [name for name in LANGUAGES if name in distinct and is_likely(name)]


def notice(language: str, sans: Iterable[str]) -> str | None:
    """Names every language that has these letters, or none: the game cannot tell them apart.

    >>> notice("Spanish", ["e4", "Nf6", "Bc4"])
    'The piece letters were read as Spanish or Italian: A for bishop, C for knight.'
    """
    moved = {pieces_of("English").get(letter) for san in sans for letter in san}
    used = {letter: piece for letter, piece in pieces_of(language).items() if piece in moved}
    if language == "English" or not used:
        return None
    *others, last = (name for name in LANGUAGES if used.items() <= pieces_of(name).items())
    names = f"{', '.join(others)} or {last}" if others else last
    key = ", ".join(f"{letter} for {chess.piece_name(piece)}" for letter, piece in used.items())
    return f"The piece letters were read as {names if len(others) < MOST_NAMED else 'follows'}: {key}."
