"""Exports, links and embeds."""

from typing import Any

from plywise.export import Export, View, web
from plywise.export.embed import embed_data
from plywise.intake import read_one
from plywise.judge.accuracies import Scale
from plywise.review import Review, Watcher, review_game
from plywise.service.calls import Context, call


class _Progress(Watcher):
    def __init__(self, context: Context) -> None:
        self._emit = context.emit

    def progress(self, share: float) -> None:
        self._emit(share)


@call
async def export_file(
    context: Context,
    review: Review,
    format: str,
    view: dict[str, Any],
    scale: Scale,
    site: str,
    template: str = "",
) -> dict[str, str]:
    export = Export(review, View(**view), scale, site, template)
    return {"name": export.file_name(format), "text": export.text(format)}


@call
async def embed_code(
    context: Context, review: Review, view: dict[str, Any], scale: Scale, site: str
) -> dict[str, str]:
    export = Export(review, View(**view), scale, site)
    preview = web.embed_url(export.data, site, export.view)
    return {"preview": preview, "iframe": export.text("iframe"), "script": export.text("script")}


@call
async def game_link(context: Context, pgn: str, view: dict[str, Any], site: str) -> str:
    return web.game_link(pgn, site, View(**view))


@call
async def review_for_embed(context: Context, pgn: str) -> str:
    """Review the game that an embed's reader asked for. Its events are shares of the work, from 0 to 1."""
    return embed_data(await review_game(read_one(pgn), context.oracle, watcher=_Progress(context)))
