"""Chesskit's default plan and engine: every bare FEN to depth 14 with three lines, on Stockfish 17.1 lite.

That engine is installed from the lock file here, when a benchmark first needs it.
"""

from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

from bench.common import CACHE, cached_lab
from bench.truth import held_loss
from plywise.engine import Oracle, Search, Unit
from plywise.engine.tasks import together
from plywise.game import Game
from plywise.judge.assessment import game_over
from plywise.judge.timeline import Timeline
from tools import build
from tools.background import Lab

ENGINE = "node_modules/stockfish/src/stockfish-17.1-lite-single-03e3232.js"
RUN = 10
"""Chesskit works forwards and keeps its hash, so here runs of this many positions share one."""


@cache
def folder() -> Path:
    """The yardstick's page, with `ENGINE` beside it."""
    target = CACHE / "yardstick"
    build.copy(Path(__file__).parent, ("*.html", "*.js", "*.json"), target)
    if not (target / ENGINE).exists():
        build.run("npm", "ci", "--ignore-scripts", "--prefix", target)
    return target


def open_lab() -> AbstractContextManager[Lab]:
    """The yardstick's engine under Node, behind the cache. `run` wants this lab's oracle."""
    return cached_lab(["node", str(folder() / ENGINE)])


def units(game: Game) -> list[Unit]:
    timeline = Timeline(game)
    fens = timeline.fens if any(timeline.boards[-1].legal_moves) else timeline.fens[:-1]
    searches = [Search(fen, chess960=game.chess960, depth=14, lines=3) for fen in fens]
    return [tuple(searches[start : start + RUN]) for start in range(0, len(searches), RUN)]


async def run(game: Game, oracle: Oracle) -> tuple[list[float], int]:
    """Each move's loss, and the nodes searched."""
    answers = [evidence for unit in await together(map(oracle.ask, units(game))) for evidence in unit]
    scores = [evidence.lines[0].score for evidence in answers]
    board, losses = game.board(), []
    for index, move in enumerate(game.moves):
        top = answers[index].lines[0].moves[0] == board.uci(move)
        board.push(move)
        over = game_over(board)
        after = over.score.relative if over else scores[index + 1]
        losses.append(0.0 if top else held_loss(scores[index], -after))
    return losses, sum(evidence.nodes for evidence in answers)
