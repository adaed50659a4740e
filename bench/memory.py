"""The memory of the page's process, Python and engines included, over 100 reviews in one tab."""

import chess.pgn

from bench import truth
from bench.browser import open_site, page_megabytes, review, wait_until_loaded
from plywise.intake import Game

GAMES = 100
PLIES = 24
"""Games are cut this short to keep the run to minutes."""


def opening(game: Game) -> str:
    short = chess.pgn.Game()
    short.add_line(game.moves[:PLIES])
    return str(short)


if __name__ == "__main__":
    with open_site() as site, site.visit() as page:
        wait_until_loaded(page)
        print(f"loaded, with {page.evaluate('seen.engines.length')} engines: {page_megabytes():.0f} MB")
        for count, game in enumerate(truth.tuning(GAMES), 1):
            review(page, opening(game))
            if count == 1 or count % 20 == 0:
                print(f"after {count} games: {page_megabytes():.0f} MB", flush=True)
