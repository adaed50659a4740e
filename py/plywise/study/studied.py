"""The games of one person in the library, as a report or the drills take them."""

from collections.abc import Sequence

from plywise.library import Card, Library, Person
from plywise.library.people import aliases, side_of
from plywise.study.digest import VERSION, Digest, digest
from plywise.study.selection import Facts, Selection


async def studied(library: Library, person: Person, whole: bool = False) -> tuple[list[Digest], Selection]:
    """Their reviewed games, and which of those they chose. With `whole`, every one is chosen."""
    cards = await library.cards_of(person) if whole else await covered(library, person)
    names = _names(person, cards)
    selection = Selection(names, last=len(cards)) if whole else Selection(names, **person["filters"])
    return await library.digests(cards, VERSION, digest), selection


async def covered(library: Library, person: Person) -> list[Card]:
    """Oldest first: the games of the file that their report was made from, or else all of theirs."""
    if not person["file"]:
        return await library.cards_of(person)
    return [card for card in await library.cards(person["file"]["games"]) if side_of(person, card)]


def chosen(person: Person, cards: Sequence[Card]) -> list[str]:
    """The ids of those that pass their filters, newest first."""
    selection = Selection(_names(person, cards), **person["filters"])
    return [game["id"] for game in reversed(selection.latest(map(_facts, cards)))]


def _names(person: Person, cards: Sequence[Card]) -> list[str]:
    spelled = (card["info"][side]["name"] for card in cards if (side := side_of(person, card)))
    return list({name.casefold(): name for name in (*aliases(person), *spelled)}.values())


def _facts(card: Card) -> Facts:
    info = card["info"]
    white, black = info["white"]["name"], info["black"]["name"]
    return {
        "id": card["id"],
        "white": white,
        "black": black,
        "when": info["when"],
        "time_control": info["speed"],
    }
