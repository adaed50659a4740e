"""`plywise position`."""

import asyncio
import sys

import click
from rich.table import Table

from plywise.hosts import local
from plywise.hosts.cli import common
from plywise.intake import read_fen
from plywise.intake.text import as_text
from plywise.notation import Step
from plywise.review.explore import Analysis, analyse
from plywise.search import Effort


@click.command()
@click.argument("fen", nargs=-1, required=True, metavar="FEN")
@common.effort_option("standard")
@common.engine_option
@common.json_option
def position(fen: tuple[str, ...], effort: Effort, engine: str | None, as_json: bool) -> None:
    """The three best lines in the position FEN (- for standard input), with scores from White's side."""
    board = read_fen(as_text(sys.stdin.buffer.read()) if fen == ("-",) else " ".join(fen))

    async def run() -> Analysis:
        async with local.open_oracle(1, engine) as oracle:
            return await analyse(board, oracle, effort)

    (common.print_json if as_json else _print_analysis)(asyncio.run(run()))


def _print_analysis(analysis: Analysis) -> None:
    if analysis["ending"]:
        common.out.print(f"{analysis['ending']} {analysis['eval']['score']}")
        return
    table = Table("Score", "White win%", "In words", "Line", box=None, pad_edge=False)
    for line in analysis["lines"]:
        table.add_row(line["score"], f"{line['white_win']:.0f}%", line["band"], _written(line["steps"]))
    common.out.print(table)
    common.out.print(f"Depth {analysis['depth']}, {analysis['nodes']:,} nodes.")


def _written(line: list[Step]) -> str:
    return " ".join(
        step["number"] + step["san"] if step["color"] == "white" or not index else step["san"]
        for index, step in enumerate(line)
    )
