"""How the reader's time and memory grow, and how soon it refuses what is past a limit."""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from bench.common import data_file
from plywise.errors import PlywiseError
from plywise.game.limits import MOST_BYTES
from plywise.intake import entries, read_entry

AWKWARD = {
    "open braces": ("1. e4 ", "{ "),
    "comments": ("1. e4 ", "{a} "),
    "variations": ("1. e4 ", "(1. d4) "),
    "words in a variation": ("1. e4 (", "word "),
    "prose under a game": ("1. e4\n", "Some words here\n"),
    "prose with moves": ("", "so 1. e4 then "),
    "results in one line": ("1. e4 ", "1-0 e5 "),
    "blank lines": ("1. e4 ", "\n"),
    "spaces": ("", " "),
    "digits": ("1. e4 ", "1"),
    "FENs": ("", "4k3/8/8/8/8/8/8/4K3 w - - 0 1\n"),
    "open tags": ("", '[A "'),
    "braces in comments": ("1. e4 ", "{e5 {a} "),
    "tags with spaces": ("", '[A bb cc "'),
    "backslashes": ('[A "', "\\"),
}
"""Each is a start, and what is repeated after it."""

PAST_A_LIMIT = {
    "size": ("", "1. e4 e5 *\n", MOST_BYTES + 1024),
    "plies": ("", "Nf3 Nf6 Ng1 Ng8 ", MOST_BYTES - 1024),
    "numbered plies": ('[Event "?"]\n', "1. Nf3 Nf6 10. Ng1 Ng8 ", MOST_BYTES - 1024),
    "depth": ("1. e4 ", "(1. d4 ", MOST_BYTES - 1024),
}


def many_games(count: int) -> bytes:
    """Real games with clocks and evaluations, repeated."""
    games = data_file("lichess_evals.pgn").read_bytes().split(b"[Event ")[1:]
    return b"".join(b"[Event " + games[index % len(games)] for index in range(count))


def filled(start: str, unit: str, size: int) -> bytes:
    return (start + unit * (size // len(unit))).encode()


def seconds(work: Callable[[bytes], object], source: bytes) -> float:
    began = time.process_time()
    work(source)
    return time.process_time() - began


def list_and_open(source: bytes) -> None:
    with suppress(PlywiseError):
        listed = list(entries(source))
        read_entry(listed[0])


def listing() -> None:
    for count in (2_500, 5_000, 10_000):
        source = many_games(count)
        taken = seconds(list_and_open, source)
        tracemalloc.start()
        list_and_open(source)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{count:6} games, {len(source) / 1e6:4.1f} MB: {taken:.2f} CPU s, {peak / 1e6:.0f} MB at most")


def growth() -> None:
    for name, (start, unit) in AWKWARD.items():
        small, large = (seconds(list_and_open, filled(start, unit, size)) for size in (50_000, 200_000))
        print(
            f"{name:22} 4 times the text takes {large / small:4.1f} times as long ({large / 0.2:.1f} s a MB)"
        )


def refusals() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, shape in PAST_A_LIMIT.items():
            file = Path(folder, "large.pgn")
            file.write_bytes(filled(*shape))
            run = psutil.Popen(
                [sys.executable, "-m", "plywise", "read", file], stderr=subprocess.PIPE, text=True
            )
            peak = 0
            while run.status() != psutil.STATUS_ZOMBIE:
                peak = max(peak, run.memory_info().rss)
                time.sleep(0.02)
            taken = sum(run.cpu_times()[:2])
            print(f"{name:15} {taken:.1f} CPU s, {peak / 1e6:.0f} MB: {run.communicate()[1].strip()}")


if __name__ == "__main__":
    for part in (listing, growth, refusals):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
