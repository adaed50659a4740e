"""Exports, links and embeds."""

from typing import TypedDict

from plywise.export import Export, View, web
from plywise.export.embed import embed_data
from plywise.export.web import Theme
from plywise.intake import read_one
from plywise.judge.accuracies import Scale
from plywise.notation import Side
from plywise.review import Review, Watcher, review_game
from plywise.service.calls import Context, call


class ViewJson(TypedDict, total=False):
    ply: int
    side: Side
    theme: Theme


class ExportedFile(TypedDict):
    name: str
    text: str


class EmbedCode(TypedDict):
    preview: str
    iframe: str
    script: str


class _Progress(Watcher):
    def __init__(self, context: Context[float]) -> None:
        self._emit = context.emit

    def progress(self, share: float) -> None:
        self._emit(share)


@call
async def export_file(
    context: Context,
    review: Review,
    format: str,
    view: ViewJson,
    scale: Scale,
    site: str,
    template: str = "",
) -> ExportedFile:
    export = Export(review, View(**view), scale, site, template)
    return {"name": export.file_name(format), "text": export.text(format)}


@call
async def embed_code(context: Context, review: Review, view: ViewJson, scale: Scale, site: str) -> EmbedCode:
    export = Export(review, View(**view), scale, site)
    preview = web.embed_url(export.data, site, export.view)
    return {"preview": preview, "iframe": export.text("iframe"), "script": export.text("script")}


@call
async def game_link(context: Context, pgn: str, view: ViewJson, site: str) -> str:
    return web.game_link(pgn, site, View(**view))


@call
async def review_for_embed(context: Context[float], pgn: str) -> str:
    """Review the game that an embed's reader asked for. Its events are shares of the work, from 0 to 1."""
    return embed_data(await review_game(read_one(pgn), context.oracle, watcher=_Progress(context)))
