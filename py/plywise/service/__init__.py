"""The calls that the page makes. Each module registers its own, and is imported when one is first made."""

from plywise.service import library, reading, reviews  # Every review needs these, so a snapshot holds them.
from plywise.service.calls import Context, answer
from plywise.service.shelf import Shelf

__all__ = ["Context", "Shelf", "answer", "library", "reading", "reviews"]
