"""Time from opening the page, against the last release and the yardstick. Run this on an idle machine.

Every visit is made in a browser just started, and pastes a game as soon as there is a box for it. A first
visit has an empty profile. Return visits share a profile that has been at the site, and never repeat a game.
The builds take turns to go first, and each ratio is the median of the games' ratios.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import quote

from playwright.sync_api import Page, Playwright, sync_playwright

from bench import truth, yardstick
from bench.browser import reopen, thread_seconds, wait_until_loaded
from plywise.engine import uci
from plywise.game import Game
from plywise.hosts.site import SiteHandler, site_dir
from tools.former import ABSENT, former_site
from tools.serving import serving

FORTY_MOVES = range(70, 91)
"""Games of about forty moves, in plies."""
SPIN = "for (const end = performance.now() + 150; performance.now() < end; );"


@dataclass(frozen=True)
class Return:
    """Times are in seconds."""

    python_ready: float
    provisional: float
    done: float
    python_share: float
    """Processor time of Python's thread, once it has started, over that of the engines' threads."""
    engines_busy: float
    longest_task: float


@dataclass
class Build:
    playwright: Playwright
    url: str
    profile: Path
    engines: int
    megabytes: float = 0
    firsts: list[float] = field(default_factory=list)
    returns: list[Return] = field(default_factory=list)

    @contextmanager
    def pasting(self, profile: Path, game: Game) -> Iterator[Page]:
        with reopen(self.playwright, profile, self.engines) as page:
            page.add_init_script(
                f"addEventListener('DOMContentLoaded', () => pasteAtOnce({json.dumps(game.pgn)}))"
            )
            yield page

    def first_visit(self, game: Game) -> None:
        with tempfile.TemporaryDirectory() as profile, self.pasting(Path(profile), game) as page:
            page.goto(self.url)
            self.firsts.append(reached(page, "provisional"))

    def return_visit(self, game: Game) -> None:
        with self.pasting(self.profile, game) as page:
            with page.expect_console_message(lambda message: message.text == "Python is ready"):
                page.goto(self.url, wait_until="commit")
            before = thread_seconds()
            done = reached(page, "done")
            after = thread_seconds()
            seen = page.evaluate("({...seen, engines: null})")
            spent = {thread: seconds - before.get(thread, 0) for thread, seconds in after.items()}
            python = spent.pop(python_thread(page))
        ready = seen["pythonReady"]
        searching = sum(end - begin for begin, end in seen["searches"] if begin > ready)
        self.returns.append(
            Return(
                ready / 1000,
                seen["states"]["provisional"] / 1000,
                done,
                python / sum(spent.values()),
                searching / self.engines / (done * 1000 - ready),
                max((length for _, length in seen["longTasks"]), default=0) / 1000,
            )
        )


def reached(page: Page, state: str) -> float:
    page.wait_for_function(f"seen.states.{state} || seen.states.failed", polling=100)
    if page.evaluate("seen.states.failed"):
        raise SystemExit("A review failed.")
    return float(page.evaluate(f"seen.states.{state}")) / 1000


def python_thread(page: Page) -> int:
    """Workers' threads have no names of their own, so this is the one that moves when Python's is made to."""
    before = thread_seconds()
    next(worker for worker in page.workers if worker.url.startswith("blob:")).evaluate(SPIN)
    after = thread_seconds()
    return max(before, key=lambda thread: after[thread] - before[thread])


@contextmanager
def visited(playwright: Playwright, site: Path, engines: int) -> Iterator[Build]:
    """Served as `plywise serve` does, and visited once. Every body sent until then counts as its download."""
    sent: list[int] = []

    class Counting(SiteHandler):
        def copyfile(self, source: Any, outputfile: Any) -> None:
            super().copyfile(source, outputfile)
            sent.append(source.tell())

    with tempfile.TemporaryDirectory() as profile, serving(site, handler=Counting) as server:
        with reopen(playwright, Path(profile), engines) as page:
            page.goto(server.url)
            wait_until_loaded(page)
            time.sleep(2)
        yield Build(playwright, server.url, Path(profile), engines, sum(sent) / 1e6)


@contextmanager
def yardstick_timer(playwright: Playwright, engines: int) -> Iterator[Callable[[Game], float]]:
    """Seconds from opening the yardstick's page, on a return visit, to the end of its searches."""

    def visit(searches: list[str]) -> float:
        work = {"engine": yardstick.ENGINE, "engines": engines, "searches": searches}
        with reopen(playwright, Path(profile), engines) as page:
            page.goto(f"{server.url}#{quote(json.dumps(work))}")
            return float(page.wait_for_function("globalThis.finished", polling=100).json_value()) / 1000

    with tempfile.TemporaryDirectory() as profile, serving(yardstick.folder()) as server:
        visit([])
        yield lambda game: visit([step for unit in yardstick.units(game) for step in uci.script(unit)[1:]])


def compare(name: str, new: list[float], base: list[float], base_name: str = "the release") -> None:
    ratios = [ours / theirs for ours, theirs in zip(new, base, strict=True)]
    print(
        f"{name}: {median(new):.2f} s against {median(base):.2f} s, {median(ratios):.2f} of "
        f"{base_name}'s time (games: {min(ratios):.2f} to {max(ratios):.2f})"
    )


def summarise(new: Build, old: Build, yardsticks: list[float]) -> None:
    def of(build: Build, measure: str) -> list[float]:
        return [getattr(visit, measure) for visit in build.returns]

    compare("return visit, Python ready", of(new, "python_ready"), of(old, "python_ready"))
    compare("return visit, first verdicts", of(new, "provisional"), of(old, "provisional"))
    compare("return visit, finished review", of(new, "done"), of(old, "done"))
    compare("first visit, first verdicts", new.firsts, old.firsts)
    compare("finished review against the yardstick", of(new, "done"), yardsticks, "the yardstick")
    compare("first verdicts against the yardstick", of(new, "provisional"), yardsticks, "the yardstick")
    for name, build in (("this build", new), ("the release", old)):
        longest = of(build, "longest_task")
        print(
            f"{name}: Python's processor time {median(of(build, 'python_share')):.3f} of the engines'; "
            f"engines busy {median(of(build, 'engines_busy')):.0%}; longest main-thread task "
            f"{median(longest) * 1000:.0f} ms (worst {max(longest) * 1000:.0f}; 0 is under 50); "
            f"first visit {build.megabytes:.2f} MB"
        )


def report(count: int = 7, engines: int = 2) -> None:
    games = [game for game in truth.held_out() if len(game.plies) in FORTY_MOVES][:count]
    release = former_site()
    if release is None:
        raise SystemExit(ABSENT)
    with sync_playwright() as playwright, ExitStack() as stack:
        new, old = (stack.enter_context(visited(playwright, site, engines)) for site in (site_dir(), release))
        time_yardstick = stack.enter_context(yardstick_timer(playwright, engines))
        yardsticks = []
        for turn, game in enumerate(games):
            for visit in (Build.first_visit, Build.return_visit):
                for build in (old, new) if turn % 2 else (new, old):
                    visit(build, game)
            yardsticks.append(time_yardstick(game))
            print(
                f"{len(game.plies)} plies: done in {new.returns[-1].done:.1f} s; "
                f"the release {old.returns[-1].done:.1f} s, the yardstick {yardsticks[-1]:.1f} s",
                flush=True,
            )
    summarise(new, old, yardsticks)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=7, help="the first so many held-out games of that length"
    )
    parser.add_argument("--engines", type=int, default=2)
    options = parser.parse_args()
    report(options.games, options.engines)
