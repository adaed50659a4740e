"""The few words that introduce a review wherever it is shown outside the app."""

import re

from plywise.judge.accuracies import Scale
from plywise.notation import Side
from plywise.review import Review

SIDES: tuple[Side, ...] = ("white", "black")
DEFAULT_SCALE: Scale = "rooksac"


def player(review: Review, side: Side) -> str:
    return review["info"][side]["shown"]


def rating(review: Review, side: Side) -> str:
    return str(review["info"][side]["rating"] or "")


def title(review: Review) -> str:
    return " – ".join(player(review, side) for side in SIDES)


def result(review: Review) -> str:
    return review["info"]["score"]


def occasion(review: Review) -> str:
    """The event, the date and the opening, as far as they are known."""
    opening = review["opening"]["name"] if review["opening"] else ""
    return " · ".join(filter(None, (review["info"]["event"], review["info"]["date"], opening)))


def accuracy(review: Review, side: Side, scale: Scale) -> str:
    value = review[side]["accuracy"][scale]
    return "–" if value is None else f"{value:.1f}"


def file_stem(review: Review) -> str:
    """A name that is safe on every file system."""
    words = f"{player(review, 'white')[:40]} vs {player(review, 'black')[:40]}"
    return re.sub(r"\W+", "-", words).strip("-")
