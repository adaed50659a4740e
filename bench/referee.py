"""Whether a claim of material is borne out when a native Stockfish plays both sides.

It plays on from the claim's first move for six plies past its line, and then until no recapture is pending.
"""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from chess import Board, Move

from bench.checker.facts import lead
from bench.common import cached_lab
from plywise.engine import Search
from tools.background import Lab

NODES = 60_000
PLIES_PAST = 6
MATE = 100


@contextmanager
def open_referee() -> Iterator[Lab]:
    program = shutil.which("stockfish") or shutil.which("/usr/games/stockfish")
    if not program:
        raise SystemExit("The referee is a native Stockfish: install Debian's or conda-forge's `stockfish`.")
    with cached_lab([program]) as lab:
        yield lab


async def material_won(referee: Lab, start: Board, line: Sequence[Move]) -> int:
    """For the side that moves first. Giving mate wins everything."""
    board, last = start.copy(), line[0]
    board.push(last)
    for ply in range(1, len(line) + 2 * PLIES_PAST):
        if board.is_game_over():
            break
        (evidence,) = await referee.oracle.ask((Search.of(board, nodes=NODES),))
        move = board.parse_uci(evidence.lines[0].moves[0])
        if ply >= len(line) + PLIES_PAST and move.to_square != last.to_square:
            break
        board.push(last := move)
    if board.is_checkmate() and board.turn != start.turn:
        return MATE
    return lead(board, start.turn) - lead(start, start.turn)
