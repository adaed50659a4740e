"""Reviewing one game."""

from typing import TypedDict

from plywise.intake import read_one
from plywise.review import Review, Settings, Watcher, review_game
from plywise.review.outline import Outline
from plywise.review.settings import SettingsJson
from plywise.service.calls import Context, call

_WARM_UP_GAME = """[Event "?"]
1. e4 {[%clk 0:03:00]} e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0"""


class Outlined(TypedDict):
    outline: Outline


class Progressed(TypedDict):
    progress: float


class Provisional(TypedDict):
    provisional: Review


ReviewEvent = Outlined | Progressed | Provisional


class _Emitter(Watcher):
    def __init__(self, context: Context[ReviewEvent]) -> None:
        self._emit = context.emit

    def outline(self, outline: Outline) -> None:
        self._emit({"outline": outline})

    def progress(self, share: float) -> None:
        self._emit({"progress": share})

    def provisional(self, review: Review) -> None:
        self._emit({"provisional": review})


@call
async def review(context: Context[ReviewEvent], pgn: str, settings: SettingsJson) -> Review:
    return await review_game(
        context.shelf.game_of(pgn), context.oracle, Settings.from_json(settings), _Emitter(context)
    )


@call
async def warm_up(context: Context[ReviewEvent]) -> None:
    """A browser optimises WebAssembly only once it has run. This spares the first real review that wait."""
    game = read_one(_WARM_UP_GAME)
    await review_game(game, context.oracle.unstored(), Settings(), _Emitter(context))
