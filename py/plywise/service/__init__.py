"""The calls that the page makes. Each module registers its own."""

from plywise.service import (
    exploring,
    exports,
    gathering,
    guiding,
    library,
    reading,
    reviews,
    scales,
    studying,
)
from plywise.service.calls import Context, answer
from plywise.service.shelf import Shelf

__all__ = [
    "Context",
    "Shelf",
    "answer",
    "exploring",
    "exports",
    "gathering",
    "guiding",
    "library",
    "reading",
    "reviews",
    "scales",
    "studying",
]
