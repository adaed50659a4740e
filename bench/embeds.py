"""What an embed weighs: the viewer, and the data of real games at quick effort."""

import gzip
import statistics
from itertools import islice

from bench.common import cached_lab, data_file
from plywise.export import Export
from plywise.game import Game
from plywise.hosts.site import site_dir
from plywise.intake import read
from plywise.review import Settings

GAMES = 6


def main() -> None:
    for name in ("embed.html", "embed.js"):
        print(f"{name}: {len(gzip.compress((site_dir() / name).read_bytes())) / 1000:.1f} KB gzipped")
    games = (game for game in read(data_file("player_lichess.pgn").read_bytes()) if isinstance(game, Game))
    with cached_lab() as lab:
        exports = [Export(lab.review(game, Settings("quick"))) for game in islice(games, GAMES)]
    for what, sizes in {
        "plies": [len(export.review["moves"]) for export in exports],
        "characters of an embed's data": [len(export.data) for export in exports],
        "characters of a link": [len(export.text("link")) for export in exports],
    }.items():
        print(f"{what}: median {statistics.median(sizes):.0f}, from {min(sizes)} to {max(sizes)}")


if __name__ == "__main__":
    main()
