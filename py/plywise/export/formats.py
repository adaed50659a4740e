"""Every export by name, for the page and the command line alike."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from plywise.export import web
from plywise.export.captions import DEFAULT_SCALE, file_stem
from plywise.export.embed import embed_data
from plywise.export.pgn import annotated_pgn
from plywise.export.picture import summary_picture
from plywise.export.table import moves_csv
from plywise.judge.accuracies import Scale
from plywise.review import Review


@dataclass(frozen=True)
class Export:
    """A review, and the choices that some formats take."""

    review: Review
    view: web.View = field(default_factory=web.View)
    scale: Scale = DEFAULT_SCALE
    site: str = ""
    """Where Plywise is hosted, as `web.site_address` gives it."""
    template: str = ""
    """The text of the site's embed.html."""

    @cached_property
    def data(self) -> str:
        return embed_data(self.review, self.scale)

    def text(self, name: str) -> str:
        return FORMATS[name].write(self)

    def file_name(self, name: str) -> str:
        return f"{file_stem(self.review)}.{FORMATS[name].suffix}"


@dataclass(frozen=True)
class Format:
    suffix: str
    write: Callable[[Export], str]
    needs_site: bool = False
    joins: bool = True
    """Whether several games can follow one another in one file."""


FORMATS = {
    "pgn": Format("pgn", lambda it: annotated_pgn(it.review, it.scale)),
    "json": Format("json", lambda it: json.dumps(it.review)),
    "csv": Format("csv", lambda it: moves_csv(it.review)),
    "svg": Format("svg", lambda it: summary_picture(it.review, it.view.side, it.scale), joins=False),
    "html": Format(
        "html", lambda it: web.standalone_page(it.template, it.data, it.site, it.view), joins=False
    ),
    "link": Format("txt", lambda it: web.game_link(it.review["pgn"], it.site, it.view), needs_site=True),
    "iframe": Format(
        "txt", lambda it: web.iframe_code(it.review, it.data, it.site, it.view), needs_site=True
    ),
    "script": Format("txt", lambda it: web.script_code(it.data, it.site, it.view), needs_site=True),
}
