"""`plywise read`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

import click

from plywise import intake
from plywise.errors import PlywiseError
from plywise.game import Game
from plywise.game.info import pairing
from plywise.hosts.cli.common import json_option, plain, print_json
from plywise.hosts.cli.files import file_argument, read_file
from plywise.intake import Problem, encoding


@click.command()
@file_argument
@json_option
def read(file: BinaryIO, as_json: bool) -> None:
    """Show what is read from FILE (- for standard input), without reviewing it."""
    games, problems = [], []
    for index, item in enumerate(_read(file)):
        if isinstance(item, Problem):
            click.echo(plain(item.message), err=True)
            problems.append(_problem_json(item))
        elif as_json:
            games.append(_game_json(index, item))
        else:
            click.echo(plain(_describe(index, item)))
    if as_json:
        print_json({"games": games, "problems": problems})
    raise SystemExit(int(bool(problems)))


def _read(file: BinaryIO) -> Iterator[Game | Problem]:
    try:
        text, assumed = read_file(file)
    except PlywiseError as error:
        yield Problem(str(error), error.kind)
        return
    for item in intake.read(text, live=True):
        if assumed and isinstance(item, Game):
            item = replace(item, assumed=(encoding.notice(assumed), *item.assumed))
        yield item


def _game_json(index: int, game: Game) -> dict[str, object]:
    moves = [move.uci() for move in game.moves]
    return {"game": index, "headers": game.headers, "moves": moves, "assumed": game.assumed}


def _problem_json(problem: Problem) -> dict[str, object]:
    return {"game": problem.game, "message": problem.message}


def _describe(index: int, game: Game) -> str:
    players = pairing(game.info)
    known = filter(None, (game.info["event"], game.info["date"]))
    plies = f"{len(game.plies)} {'ply' if len(game.plies) == 1 else 'plies'}"
    title = f"Game {index + 1}: {', '.join([players, *known, plies])}"
    return "\n".join([title, *game.assumed, f"{game.board().variation_san(game.moves)} {game.result}", ""])
