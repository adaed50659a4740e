"""Saving, joining, editing and deleting games, each as part of a `Change`."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from plywise.errors import PlywiseError
from plywise.game import Game, join
from plywise.intake import read_one
from plywise.judge.timeline import Timeline
from plywise.library import drills
from plywise.library.cards import (
    OUTDATED,
    Card,
    SavedGame,
    depth,
    hashed,
    is_current,
    line_hash,
    new_card,
    new_key,
    now,
    saved_game,
    with_review,
)
from plywise.library.drills import Drill
from plywise.library.storage import Change
from plywise.review import Review
from plywise.review.outline import outline
from plywise.review.rules import RULES


def missing() -> PlywiseError:
    return PlywiseError("This game is no longer in your library.", "missing")


def played_prefix(player: str) -> str:
    """The table ``played`` has a key for each player of each game: this, and then the game's id."""
    return f"{player}\n"


async def card_of(change: Change, game_id: str) -> Card:
    card: Card | None = await change.get("cards", game_id)
    if not card:
        raise missing()
    return card


async def game_of(change: Change, card: Card) -> Game:
    saved: SavedGame | None = await change.get("games", card["key"])
    if not saved:
        raise missing()
    return read_one(saved["pgn"])


async def file_card(change: Change, game_id: str, card: Card | None) -> None:
    """Write or delete a card, with its place in the index of players."""
    held: Card | None = await change.get("cards", game_id)
    old, new = (set(it["players"].values()) - {""} if it else set() for it in (held, card))
    for player in old ^ new:
        change.put("played", played_prefix(player) + game_id, True if player in new else None)
    change.put("cards", game_id, card)


async def locate(change: Change, game_id: str, fingerprint: str, line: str) -> tuple[str, Card | None]:
    """The id and card of the game held with these moves, or else a free id.

    A game whose moves were corrected keeps its id, so its former self needs another.
    """
    names = [game_id, await change.get("renamed", fingerprint), fingerprint]
    for name in filter(None, names):
        if (held := await change.get("cards", name)) and held["line"] == line:
            return name, held
    while (held := await change.get("cards", game_id)) and held["line"] != line:
        game_id = hashed(game_id, line)
    return game_id, held


async def add(change: Change, games: Sequence[Game]) -> list[str]:
    saved = [saved_game(game) for game in games]
    for table in ("cards", "renamed"):
        await change.fetch(table, (it["fingerprint"] for it in saved))
    return [await _add(change, game, it) for game, it in zip(games, saved, strict=True)]


async def add_as_given(change: Change, games: Sequence[Game]) -> list[str]:
    """For a library that is only a cache: a copy held gives way, with its review unless that is current."""
    for game in games:
        held: Card | None = await change.get("cards", game.id)
        if held and (held["text"] != hashed(game.pgn) or (held["reviewed"] and not is_current(held))):
            discard(change, held)
            await file_card(change, game.id, None)
    return await add(change, games)


async def _add(change: Change, game: Game, saved: SavedGame) -> str:
    game_id, held = await locate(change, saved["fingerprint"], saved["fingerprint"], line_hash(saved))
    if not held:
        key = new_key()
        change.put("games", key, saved)
        await file_card(change, game_id, new_card(game_id, key, saved, game.headers, game.result))
    elif held["text"] != hashed(saved["pgn"]):
        own = await game_of(change, held)
        await rewrite(change, held, own, join(own, game))
    return game_id


async def rewrite(change: Change, held: Card, before: Game, after: Game) -> None:
    """Put `after` in place of a saved game. Its review and drills stay as far as they still apply."""
    game_id, saved, reviewed = held["id"], saved_game(after), held["reviewed"]
    if hashed(saved["pgn"]) == held["text"]:
        return
    card = new_card(game_id, held["key"], saved, after.headers, after.result)
    card |= {"settings": held["settings"], "opened_at": held["opened_at"]}
    if card["line"] != held["line"]:
        card["settings"] = {"effort": held["settings"].get("effort", "standard")}
        kept = drills.still_applying(await change.get("drills", game_id) or [], before, after)
        change.put("drills", game_id, kept or None)
        if reviewed:
            change.put("reviews", reviewed["key"], None)
    elif reviewed:
        card["reviewed"] = reviewed
        card = await _refit(change, card, after)
    change.put("games", card["key"], saved)
    _note_fingerprint(change, saved["fingerprint"], game_id)
    await file_card(change, game_id, card)


def _note_fingerprint(change: Change, fingerprint: str, game_id: str) -> None:
    if fingerprint != game_id:
        change.put("renamed", fingerprint, game_id)


async def _refit(change: Change, card: Card, game: Game) -> Card:
    """Lay the game as it now stands over its stored review, which the page draws as it finds it."""
    if not (reviewed := card["reviewed"]):
        return card
    review: Review = await change.get("reviews", reviewed["key"])
    fresh = outline(Timeline(game))
    moves = [{**old, **new} for old, new in zip(review["moves"], fresh["moves"], strict=True)]
    fitted = cast(Review, {**review, **fresh, "id": card["id"], "moves": moves})
    change.put("reviews", reviewed["key"], fitted)
    rules = reviewed["rules"] if _grounds(fitted) == _grounds(review) else OUTDATED
    return {**card, "reviewed": {**reviewed, "rules": rules}}


def _grounds(review: Review) -> tuple[Any, ...]:
    """What a review reads of a game besides its moves."""
    return review["headers"], review["result"], [(move["clock"], move["spent"]) for move in review["moves"]]


async def keep_review(change: Change, game_id: str, game: Game, review: Review) -> Review:
    """Keep a review of `game`, unless a deeper one is held. Gives it as it fits the game now saved."""
    held = await card_of(change, game_id)
    if held["line"] != line_hash(saved_game(game)):
        raise PlywiseError("The game's moves were changed while it was being reviewed.", "changed")
    key = new_key()
    change.put("reviews", key, review := {**review, "id": game_id})
    card = with_review(held, key, review, RULES)
    deepest = depth(card) >= depth(held)
    if held["text"] != hashed(game.pgn):
        card = await _refit(change, card, await game_of(change, held))
        review = await change.get("reviews", key)
    if deepest:
        change.put("cards", game_id, {**card, "saved_at": now()})
    _drop_review(change, held if deepest else card)
    return review


def _drop_review(change: Change, card: Card) -> None:
    if card["reviewed"]:
        change.put("reviews", card["reviewed"]["key"], None)


def discard(change: Change, card: Card) -> None:
    """Delete the game and the review that a card points at."""
    change.put("games", card["key"], None)
    _drop_review(change, card)


async def absorb_all(
    change: Change, brought: Sequence[tuple[Card, str]], records: Mapping[str, Sequence[Drill]]
) -> None:
    """Cards with their fingerprints, and drills by game: of those games or of ones held."""
    await change.fetch("renamed", (fingerprint for _, fingerprint in brought))
    await change.fetch("cards", {*records, *(name for card, it in brought for name in (card["id"], it))})
    await change.fetch("drills", records)
    for card, fingerprint in brought:
        await absorb(change, card, fingerprint, records.get(card["id"], ()))
    for game_id in records.keys() - {card["id"] for card, _ in brought}:
        await add_drills(change, game_id, records[game_id])


async def add_drills(change: Change, game_id: str, records: Sequence[Drill]) -> None:
    brought = [drills.moved(drill, game_id) for drill in records]
    change.put("drills", game_id, drills.joined(await change.get("drills", game_id) or [], brought))


async def absorb(change: Change, card: Card, fingerprint: str, records: Sequence[Drill]) -> None:
    """Take in a game from a backup or the bin, whose text and review are stored already.

    Against a copy that is held, annotations and drill histories are joined, and the deeper review stays.
    """
    game_id, held = await locate(change, card["id"], fingerprint, card["line"])
    if records:
        await add_drills(change, game_id, records)
    _note_fingerprint(change, fingerprint, game_id)
    kept: Card = {**(held or card), "id": game_id}
    deeper = not held or depth(card) > depth(held)
    if held:
        _drop_review(change, held if deeper else card)
    if deeper:
        kept |= {"settings": card["settings"], "reviewed": card["reviewed"]}
        if (card["id"], card["text"]) != (game_id, kept["text"]):
            kept = await _refit(change, kept, await game_of(change, kept))
    await file_card(change, game_id, kept)
    if held:
        if card["text"] != held["text"]:
            own = await game_of(change, kept)
            await rewrite(change, kept, own, join(own, await game_of(change, card)))
        change.put("games", card["key"], None)
