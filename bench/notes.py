"""How often moves get words and errors the right reason, and whether every claim holds.

python3 dev.py bench notes [--tuning] [--effort E] [--limit N] [club] [puzzles] [brilliant] [ordinary]
"""

import argparse
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import chess
from chess import Board

from bench import referee, samples, truth
from bench.checker import note_faults, remark_faults
from bench.checker.facts import POINTS
from bench.checker.scene import replay
from bench.common import cached_lab
from plywise.engine.tasks import together
from plywise.explain import Explanation, note_of, purpose
from plywise.explain.reasons.claims import Fault, OnlyMove, Reason, Sacrifice, WinsMaterial
from plywise.game import Game
from plywise.judge.labels import ERRORS
from plywise.review import Settings
from plywise.review.run import explain_game
from plywise.search import Effort
from tools.background import Lab

CLUB_GAMES = 20
"""Of each of two players."""
READ = 20
"""The notes on so many games at the start of each player's other half were read too, and led to new rules."""
PUZZLES = 300
AROUND = 2
"""The plies on either side of a marked move that are reviewed with it."""
PIECE_MOVE = re.compile(r"\b(?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O(?:-O)?)")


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
    """For every note and remark made on the way, whether the checker passed it."""

    def explain(self, game: Game) -> list[Explanation]:
        explanations = self.lab.run(explain_game(game, self.lab.oracle, Settings(self.effort)))
        for explanation in explanations:
            moment = explanation.moment
            remark = None if explanation.claim else purpose(moment, None)
            if explanation.claim or remark:
                found = remark_faults(remark, moment) if remark else note_faults(explanation)
                self.sound.append(not found)
                if found:
                    print(f"  {moment.board.fen()} {moment.board.san(moment.move)}: {found}")
        return explanations

    def club(self) -> None:
        games = samples.club_games(slice(READ, READ + (self.limit or CLUB_GAMES)), tuning=self.tuning)
        moves = [move for game in games for move in self.lab.review(game, Settings(self.effort))["moves"]]
        notes = [(move["label"], note) for move in moves if (note := move["note"])]
        free = (move for move in moves if move["label"] != "forced")
        report(
            f"Moves with words, {len(games)} games", (bool(m["note"] or m.get("remark")) for m in free), "85%"
        )
        reasons = (bool(note["motifs"] or note["better_motifs"]) for label, note in notes if label in ERRORS)
        report("Errors with a reason", reasons, "85%")
        texts = (note["text"] for _, note in notes if "mate" not in note["motifs"] + note["better_motifs"])
        report(
            "Notes that list over four piece moves",
            (len(PIECE_MOVE.findall(t)) > 4 for t in texts),
            "2% at most",
        )
        wins = [win for game in games for each in self.explain(game) for win in _large_wins(each)]
        with referee.open_referee() as lab:
            won = lab.run(together(referee.material_won(lab, start, win.line) for start, win in wins))
        paid = [POINTS[chess.piece_name(win.paid)] if win.paid else 0 for _, win in wins]
        short = (2 * (got - cost) < win.points for got, cost, (_, win) in zip(won, paid, wins, strict=True))
        report("Claims of two pawns or more that fall under half", short, "6% at most")

    def puzzles(self) -> None:
        first, among = [], []
        for puzzle in samples.puzzles(tuning=self.tuning)[: self.limit or PUZZLES]:
            (explanation,) = self.explain(puzzle.game())
            note = note_of(explanation)
            named = [motif for motif in note["motifs"] if motif in samples.THEMES] if note else []
            if named:
                first.append(named[0] in puzzle.themes)
            if explanation.label in ERRORS:
                among.append(any(motif in puzzle.themes for motif in named))
        report("Puzzles: the first theme named is the puzzle's", first, "96%")
        report("Puzzles: the note on an error names a theme of it", among, "89%")

    def brilliant(self) -> None:
        games = samples.games("chesscom_brilliant.pgn", tuning=self.tuning)[: self.limit]
        labels = []
        for game in games:
            marked, board = int(game.headers["BrilliantPly"]) - 1, game.board()
            first = max(0, marked - AROUND)
            for move in game.moves[:first]:
                board.push(move)
            excerpt = samples.short_game(board, game.moves[first : marked + AROUND + 1])
            labels.append(self.explain(excerpt)[marked - first].label)
        report("Chess.com's Brilliant is ours too", (label == "brilliant" for label in labels), "75%")

    def ordinary(self) -> None:
        games = (truth.tuning(truth.HELD_OUT) if self.tuning else truth.held_out())[: self.limit]
        labels = [each.label for game in games for each in self.explain(game)]
        report(
            f"Brilliant moves, {len(games)} ordinary games",
            (x == "brilliant" for x in labels),
            "0.5% at most",
        )
        report("Great moves", (label == "great" for label in labels))


def _large_wins(explanation: Explanation) -> Iterator[tuple[Board, WinsMaterial]]:
    """Each claim of two pawns or more, with the position that its line starts from."""
    claim, moment = explanation.claim, explanation.moment
    reasons: list[tuple[Board, Reason | None]] = []
    match claim:
        case Fault():
            reasons = [(moment.board_after(), claim.allowed), (moment.board, claim.missed)]
        case OnlyMove():
            reasons = [(moment.board, claim.point)]
        case Sacrifice():
            reasons = [(replay(moment.board, claim.line[:2])[-1], claim.point)]
    return ((start, win) for start, win in reasons if isinstance(win, WinsMaterial) and win.points >= 2)


PARTS = {
    "club": Bench.club,
    "puzzles": Bench.puzzles,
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
        report("Notes and remarks that the checker passes", bench.sound, "100%")


if __name__ == "__main__":
    main()
