"""`plywise read`."""

from typing import BinaryIO

import click

from plywise import intake
from plywise.game.limits import MOST_BYTES
from plywise.hosts.cli.common import file_argument, json_option, plain, print_json
from plywise.intake import Game, Problem


@click.command()
@file_argument
@json_option
def read(file: BinaryIO, as_json: bool) -> None:
    """Show what is read from FILE (- for standard input), without reviewing it."""
    games, problems = [], []
    for index, item in enumerate(intake.read(file.read(MOST_BYTES + 1), live=True)):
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


def _game_json(index: int, game: Game) -> dict[str, object]:
    moves = [move.uci() for move in game.moves]
    return {"game": index, "headers": game.headers, "moves": moves, "assumed": game.assumed}


def _problem_json(problem: Problem) -> dict[str, object]:
    return {"game": problem.game, "message": problem.message}


def _describe(index: int, game: Game) -> str:
    players = " – ".join(game.headers.get(side, side) for side in ("White", "Black"))
    known = [value for tag in ("Event", "Date") if (value := game.headers.get(tag, "")).strip("?.-")]
    plies = f"{len(game.plies)} {'ply' if len(game.plies) == 1 else 'plies'}"
    title = f"Game {index + 1}: {', '.join([players, *known, plies])}"
    return "\n".join([title, *game.assumed, f"{game.board().variation_san(game.moves)} {game.result}", ""])
