"""The people whose games are studied, each under all their names."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypedDict

from plywise.errors import PlywiseError
from plywise.game import Site, Speed
from plywise.library.cards import Card, new_key
from plywise.library.names import PLACES, name_key
from plywise.library.storage import Change
from plywise.notation import Side

Role = Literal["me", "student", "opponent"]


class ReportFilters(TypedDict, total=False):
    """Which of a person's games their report is about."""

    time_control: Speed | Literal["all"] | None
    color: Side | None
    since: str | None
    until: str | None
    last: int


class ChosenFile(TypedDict):
    name: str
    games: list[str]


class Profile(TypedDict):
    """What the user says about a person."""

    name: str
    role: Role
    accounts: dict[Site, str]
    names: list[str]
    """Spellings in files."""


class Person(Profile):
    id: str
    keys: list[str]
    """Every `name_key` that is theirs."""
    filters: ReportFilters
    file: ChosenFile | None
    """The games that their report covers, if it was made from a file."""
    fetched: dict[Site, float]
    """When the last game ended, of each site whose games under these filters are all here."""


def keys_of(accounts: Mapping[Site, str], names: Iterable[str]) -> list[str]:
    """A username counts on its own site and in games from no site; a spelling counts anywhere."""
    keys = {name_key(name, place) for site, name in accounts.items() for place in (site, "")}
    keys |= {name_key(name, place) for name in names for place in PLACES}
    return sorted(keys - {""})


def aliases(person: Profile) -> list[str]:
    return list(dict.fromkeys([*person["accounts"].values(), *person["names"]]))


def side_of(person: Person, card: Card) -> Side | None:
    return next((side for side, player in card["players"].items() if player in person["keys"]), None)


def known_as(people: Iterable[Person], keys: Sequence[str]) -> Person | None:
    """Who goes by one of these keys. A username shared only across two sites is somebody else's."""
    telling = {key for key in keys if not key.startswith(":")}
    return max(
        (it for it in people if telling & {*it["keys"]}), key=lambda it: it["role"] == "me", default=None
    )


def find(people: Iterable[Person], person_id: str | None) -> Person | None:
    """Without an id, me."""
    return next((it for it in people if (it["id"] == person_id if person_id else it["role"] == "me")), None)


def described(held: Person | None, profile: Profile) -> Person:
    """A new person, or one held under a new profile."""
    accounts = {site: name.strip().removeprefix("@") for site, name in profile["accounts"].items()}
    accounts = {site: name for site, name in accounts.items() if name}
    names = list({name_key(name, None): name.strip() for name in profile["names"] if name.strip()}.values())
    if not (keys := keys_of(accounts, names)):
        raise PlywiseError("Give a username, or the name as it stands in the games.")
    marks = held["fetched"] if held else {}
    return {
        "id": held["id"] if held else new_key(),
        "name": profile["name"].strip() or [*accounts.values(), *names][0],
        "role": profile["role"],
        "accounts": accounts,
        "names": names,
        "keys": keys,
        "filters": held["filters"] if held else {},
        "file": held["file"] if held else None,
        "fetched": {
            site: mark
            for site, mark in marks.items()
            if held and accounts.get(site, "").casefold() == held["accounts"].get(site, "").casefold()
        },
    }


def also_known_as(held: Person, accounts: Mapping[Site, str], names: Iterable[str]) -> Person:
    """An account that gives way to another on the same site stays as a spelling, so its games stay theirs."""
    former = [
        name
        for site, name in held["accounts"].items()
        if accounts.get(site, name).casefold() != name.casefold()
    ]
    new = [name for name in names if not {*keys_of({}, [name])} <= {*held["keys"]}]
    accounts, names = {**held["accounts"], **accounts}, [*held["names"], *former, *new]
    return described(held, Profile(name=held["name"], role=held["role"], accounts=accounts, names=names))


async def everyone(change: Change) -> list[Person]:
    """Me first, then by name. They are one row, so that two tabs cannot each make a "me"."""
    return await change.get("state", "people") or []


async def save(change: Change, person: Person) -> None:
    """If this is me, whoever was me before becomes a student."""
    people = [it for it in await everyone(change) if it["id"] != person["id"]]
    if person["role"] == "me" and (me := find(people, None)):
        me["role"] = "student"
    people.append(person)
    change.put("state", "people", sorted(people, key=lambda it: (it["role"] != "me", it["name"].casefold())))


async def absorb(change: Change, person: Person) -> Person:
    """Take in a person from a backup. One held gains their other names, and stays as they are otherwise."""
    people = await everyone(change)
    if held := find(people, person["id"]) or known_as(people, person["keys"]):
        person = also_known_as(also_known_as(held, person["accounts"], person["names"]), held["accounts"], [])
    elif person["role"] == "me" and find(people, None):
        person = {**person, "role": "student"}
    await save(change, person)
    return person
