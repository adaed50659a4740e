"""Reviews in other forms: annotated PGN, JSON, CSV, a picture, a handout, links and embeds.

`Export`, `View` and `Contents` are public.
"""

from plywise.export.edition import Contents
from plywise.export.formats import FORMATS, Export
from plywise.export.web import View

__all__ = ["FORMATS", "Contents", "Export", "View"]
