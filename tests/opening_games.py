"""Made-up games for opening trees."""

import random

from chess import Board

RESULTS = {"W": "1-0", "D": "1/2-1/2", "L": "0-1", "?": "*"}


def games_of(white, black, *lines):
    """Each line is White's results, a colon and moves: "WWL: e4 e5" is three games."""
    games = [(result, line.partition(":")[2]) for line in lines for result in line.partition(":")[0]]
    return "".join(
        f'[White "{white}"]\n[Black "{black}"]\n[Round "{number}"]\n[Result "{RESULTS[result]}"]\n\n'
        f"{moves} {RESULTS[result]}\n\n"
        for number, (result, moves) in enumerate(games)
    )


def wandering(seed, games, plies=8):
    """Lines from so few moves that they transpose and repeat, with results by the toss of a coin."""
    chance = random.Random(seed)
    usual = {"e4", "e3", "d4", "Nf3", "Ng1", "e5", "e6", "d5", "Nf6", "Ng8", "exd6", "exd3", "Ke2", "Ke1"}
    for _ in range(games):
        board, sans = Board(), []
        for _ in range(chance.randint(1, plies)):
            if choices := sorted(usual & set(map(board.san, board.legal_moves))):
                sans.append(chance.choice(choices))
                board.push_san(sans[-1])
        yield f"{chance.choice('WWWWLLLLD?')}: {' '.join(sans)}"
