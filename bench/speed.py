"""Wall time of a standard review in Chromium, against the yardstick on the same engines.

Each review is the first on a page that has finished loading, timed from the press of Review. The
yardstick's time is that of its searches alone, on such a page's engines with no Python and no drawing,
which can only favour it. Run this on an idle machine.
"""

import argparse
from dataclasses import dataclass

from bench import truth, yardstick
from bench.browser import Site, open_site, review, wait_until_loaded
from plywise.engine import uci
from plywise.intake import Game

ENGINES = 2
FORTY_MOVES = range(70, 91)
"""Games of about forty moves, in plies."""


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    provisional: float
    done: float
    searching: float
    longest_task: float


def time_review(site: Site, game: Game, engines: int) -> Timing:
    with site.visit(engines=engines) as page:
        wait_until_loaded(page)
        review(page, game.pgn)
        seen = page.evaluate("({...seen, engines: null})")
    start, provisional, done = (seen["states"][state] for state in ("running", "provisional", "done"))
    return Timing(
        (provisional - start) / 1000,
        (done - start) / 1000,
        sum(end - begin for begin, end in seen["searches"]) / 1000,
        max((length for _, length in seen["longTasks"]), default=0) / 1000,
    )


def time_yardstick(site: Site, game: Game) -> float:
    scripts = ["\n".join(uci.script(unit)) for unit in yardstick.units(game)]
    with site.visit(engines=ENGINES) as page:
        wait_until_loaded(page)
        return float(page.evaluate("timeScripts", scripts)) / 1000


def report(count: int | None = None) -> None:
    games = [game for game in truth.held_out() if len(game.plies) in FORTY_MOVES][:count]
    bases, pairs, singles = [], [], []
    with open_site() as site:
        for game in games:
            bases.append(time_yardstick(site, game))
            pairs.append(time_review(site, game, ENGINES))
            singles.append(time_review(site, game, 1))
            print(
                f"{len(game.plies)} plies: yardstick {bases[-1]:.1f} s, "
                f"provisional {pairs[-1].provisional:.2f} s, "
                f"done {pairs[-1].done:.2f} s, on one engine {singles[-1].done:.2f} s",
                flush=True,
            )
    done = sum(timing.done for timing in pairs)
    longest = max(timing.longest_task for timing in pairs)
    print(f"standard: {sum(bases) / done:.1f}x less wall time than the yardstick")
    print(f"first provisional review: 1/{sum(bases) / sum(t.provisional for t in pairs):.0f} of its time")
    print(f"engines busy: {sum(timing.searching for timing in pairs) / ENGINES / done:.0%}")
    print(f"two engines against one: {sum(timing.done for timing in singles) / done:.2f}x")
    print(f"longest main-thread task: {f'{longest * 1000:.0f}' if longest else 'under 50'} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="so many; by default every held-out game of that length")
    report(parser.parse_args().games)
