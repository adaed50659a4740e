"""What ten times the moves, and ten times the games, cost in time. Nothing is cached."""

import random
import time
from collections.abc import Sequence
from statistics import fmean

import chess.pgn
from chess import Board, Move

from plywise.engine import MemoryStore, Oracle
from plywise.game import Game
from plywise.hosts.local import review_all
from plywise.intake import read_one
from plywise.review import Settings
from tools.background import Lab, open_lab

PLIES = 20


def long_game(plies: int) -> list[Move]:
    """Seeded random play that seldom captures and never ends the game."""
    board, choose = Board(), random.Random(1)
    while len(board.move_stack) < plies:
        moves = list(board.legal_moves)
        if board.halfmove_clock < 30:
            moves = [move for move in moves if not board.is_capture(move)] or moves
        board.push(choose.choice(moves))
        if board.is_game_over():
            board.pop()
    return board.move_stack


def part(moves: Sequence[Move], start: int, stop: int) -> Game:
    board = Board()
    for move in moves[:start]:
        board.push(move)
    tree = chess.pgn.Game()
    tree.setup(board.fen())
    tree.add_line(moves[start:stop])
    return read_one(str(tree))


def seconds(lab: Lab, games: list[Game]) -> float:
    async def run() -> None:
        async for _ in review_all(games, Oracle(lab.engines, MemoryStore()), Settings("quick")):
            pass

    start = time.perf_counter()
    lab.run(run())
    return time.perf_counter() - start


if __name__ == "__main__":
    moves = long_game(10 * PLIES)
    tenths = [part(moves, start, start + PLIES) for start in range(0, len(moves), PLIES)]
    with open_lab() as lab:
        seconds(lab, tenths[:1])  # Starts the engines.
        one = fmean(seconds(lab, [game]) for game in tenths)
        whole = seconds(lab, [part(moves, 0, len(moves))])
        print(f"{len(moves)} plies against a tenth of them: {whole / one:.1f}x")
        print(f"ten games against one: {seconds(lab, tenths) / one:.1f}x")
