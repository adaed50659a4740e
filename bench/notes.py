"""How often the notes give the right reason, and whether every claim in them holds.

python3 dev.py bench notes [--tuning] [--limit N] [puzzles] [players] [brilliant] [ordinary]
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from bench import samples, truth
from bench.checker import faults
from bench.common import cached_lab
from plywise.intake import Game
from plywise.judge.labels import ERRORS
from plywise.review import Settings
from plywise.review.document import MoveReview
from plywise.search import Effort
from tools.background import Lab

PUZZLES = 300
AROUND = 2
"""The plies on either side of a marked move that are reviewed with it."""
PLAYERS = ("player_lichess.pgn", "player_chesscom.pgn")
POSITIONAL = (
    "kingShelter",
    "castlingRights",
    "passedPawn",
    "lostEnding",
    "pawnStructure",
    "bishopPair",
    "kingActivity",
)
PRESSURE = ("kingAttack", "tacticalThreat", "mateThreat")


def report(measure: str, outcomes: Iterable[bool], target: str = "") -> None:
    """The share that is true, with Wilson's 95% interval."""
    tally = Counter(outcomes)
    hits, total, z = tally[True], max(1, tally.total()), 1.96
    centre = (hits + z * z / 2) / (total + z * z)
    spread = z * math.sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    figures = f"{hits / total:7.2%} ({centre - spread:.2%} to {centre + spread:.2%}), {hits} of {total}"
    print(f"{measure:<58}{figures}{f'; target {target}' if target else ''}", flush=True)


@dataclass
class Bench:
    lab: Lab
    tuning: bool
    limit: int | None
    effort: Effort
    sound: list[bool] = field(default_factory=list)
    """For every note written on the way, whether the checker passed it."""

    def review(self, game: Game) -> list[MoveReview]:
        moves = self.lab.review(game, Settings(self.effort))["moves"]
        board = game.board()
        for move, entry in zip(game.moves, moves, strict=True):
            if note := entry["note"]:
                found = faults(board, move, note, (entry["win_before"], entry["win_after"]))
                self.sound.append(not found)
                if found:
                    print(f"  {board.fen()} {entry['san']}: {note['text']} {found}")
            board.push(move)
        return moves

    def puzzles(self) -> None:
        first, among = [], []
        for puzzle in samples.puzzles(tuning=self.tuning)[: self.limit or PUZZLES]:
            (move,) = self.review(puzzle.game())
            named = (
                [motif for motif in move["note"]["motifs"] if motif in samples.THEMES] if move["note"] else []
            )
            if named:
                first.append(named[0] in puzzle.themes)
            if move["label"] in ERRORS:
                among.append(any(motif in puzzle.themes for motif in named))
        report("Puzzles: the first theme named is the puzzle's", first, "92%")
        report("Puzzles: the note on an error names a theme of it", among, "85%")

    def players(self) -> None:
        games = [game for name in PLAYERS for game in samples.games(name, tuning=self.tuning)[: self.limit]]
        serious = [
            move for game in games for move in self.review(game) if move["label"] in ("mistake", "blunder")
        ]
        notes = [move["note"] for move in serious]
        leads = [next(iter(note["motifs"] + note["better_motifs"]), None) if note else None for note in notes]
        report(f"Mistakes and blunders with a concrete reason, {len(games)} games", map(bool, leads), "80%")
        report("  of all, a threat or a run of checks", (lead in PRESSURE for lead in leads))
        report("  of all, a positional cause", (lead in POSITIONAL for lead in leads))

    def brilliant(self) -> None:
        games = samples.games("chesscom_brilliant.pgn", tuning=self.tuning)[: self.limit]
        labels = []
        for game in games:
            marked, board = int(game.headers["BrilliantPly"]) - 1, game.board()
            first = max(0, marked - AROUND)
            for move in game.moves[:first]:
                board.push(move)
            excerpt = samples.short_game(board, game.moves[first : marked + AROUND + 1])
            labels.append(self.review(excerpt)[marked - first]["label"])
        report("Chess.com's Brilliant is ours too", (label == "brilliant" for label in labels), "80%")

    def ordinary(self) -> None:
        games = (truth.tuning(truth.HELD_OUT) if self.tuning else truth.held_out())[: self.limit]
        labels = [move["label"] for game in games for move in self.review(game)]
        report(
            f"Brilliant moves, {len(games)} ordinary games",
            (x == "brilliant" for x in labels),
            "0.5% at most",
        )
        report("Great moves", (label == "great" for label in labels))


PARTS = {
    "puzzles": Bench.puzzles,
    "players": Bench.players,
    "brilliant": Bench.brilliant,
    "ordinary": Bench.ordinary,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--tuning", action="store_true", help="use the half that the rules were tuned on")
    parser.add_argument("--limit", type=int, help="so many puzzles, or games of each file")
    parser.add_argument("--effort", choices=("quick", "standard", "deep"), default="standard")
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"no such part: {unknown[0]}")
    with cached_lab() as lab:
        bench = Bench(lab, arguments.tuning, arguments.limit, arguments.effort)
        for part in arguments.parts or PARTS:
            PARTS[part](bench)
        report("Notes that the checker passes", bench.sound, "100%")


if __name__ == "__main__":
    main()
