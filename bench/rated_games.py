"""Games with Chess.com's own accuracy, reviewed here."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bench.common import cached_lab, data_file
from plywise.intake import read_one
from plywise.notation import Side
from plywise.review import Review, Settings, review_game
from plywise.search import Effort

SIDES: tuple[Side, Side] = ("white", "black")
SAMPLES: dict[Effort, int] = {"quick": 300, "standard": 40, "deep": 10}
"""How many games, from the start of one seeded order. The model's form was chosen on the last 452."""


@dataclass(frozen=True)
class RatedSide:
    account: str
    rating: int
    accuracy: float
    """Chess.com's."""
    review: Review
    side: Side


def rows() -> list[dict[str, Any]]:
    games = [json.loads(line) for line in data_file("chesscom_accuracy.jsonl").read_text().splitlines()]
    random.Random(6).shuffle(games)
    return games


def rated_sides(effort: Effort, games: int | None = None) -> Iterator[RatedSide]:
    with cached_lab() as lab:
        for row in rows()[: games or SAMPLES[effort]]:
            review = lab.run(review_game(read_one(row["pgn"]), lab.oracle, Settings(effort), notes=False))
            for side in SIDES:
                yield RatedSide(row["account"], row[f"{side}_rating"], row[f"{side}_accuracy"], review, side)
