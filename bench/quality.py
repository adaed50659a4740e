"""Nodes and agreement with Lichess's analysis, for the yardstick and each effort.

Differences from the yardstick come with a 95% interval from a paired bootstrap over games.
"""

import argparse
from dataclasses import dataclass

import numpy as np
from chess.engine import Cp, Mate, Score

from bench import truth, yardstick
from bench.common import cached_lab
from plywise.game import Game
from plywise.judge.scores import Evaluation
from plywise.review import Review, Settings, review_game
from plywise.search import EFFORTS
from tools.background import Lab

RESAMPLES = 5000


@dataclass(frozen=True)
class Result:
    tallies: truth.Tally
    """One row a game."""
    nodes: int


def _white_score(evaluation: Evaluation) -> Score:
    if evaluation["cp"] is not None:
        return Cp(evaluation["cp"])
    return Mate(1 if evaluation["white_win"] else -1)


def review_losses(review: Review) -> list[float]:
    """From the evaluations that the review shows, by the same rule as the yardstick's."""
    scores = [_white_score(review["start_eval"]), *(_white_score(move["eval"]) for move in review["moves"])]
    losses = []
    for move, before, after in zip(review["moves"], scores, scores[1:], strict=False):
        mover = (before, after) if move["color"] == "white" else (-before, -after)
        losses.append(0.0 if move["uci"] == move["best"] else truth.held_loss(*mover))
    return losses


def measure(lab: Lab, plan: str, games: list[Game], notes: bool) -> Result:
    tallies, nodes = [], 0
    for game in games:
        if plan in EFFORTS:
            review = lab.run(review_game(game, lab.oracle, Settings(plan), notes=notes))
            losses, spent = review_losses(review), review["nodes"]
        else:
            losses, spent = lab.run(yardstick.run(game, lab.oracle))
        tallies.append(truth.tally(game, losses))
        nodes += spent
    return Result(np.array(tallies), nodes)


def against(result: Result, base: Result) -> str:
    picks = np.random.default_rng(1).integers(len(base.tallies), size=(RESAMPLES, len(base.tallies)))
    spread = truth.mae_f1(result.tallies[picks].sum(1)) - truth.mae_f1(base.tallies[picks].sum(1))
    gaps = truth.mae_f1(result.tallies.sum(0)) - truth.mae_f1(base.tallies.sum(0))
    low, high = np.quantile(spread, [0.025, 0.975], axis=1)
    parts = [f"{name} {gaps[i]:+.3f} [{low[i]:+.3f}, {high[i]:+.3f}]" for i, name in enumerate(("MAE", "F1"))]
    return f"{base.nodes / result.nodes:4.1f}x fewer nodes  " + "  ".join(parts)


def report(games: list[Game], plans: list[str], notes: bool = True) -> None:
    plies = sum(len(game.plies) for game in games)
    print(f"{len(games)} games, {plies} moves")
    results: dict[str, Result] = {}
    for plan in plans:
        with cached_lab() if plan in EFFORTS else yardstick.open_lab() as lab:
            result = results[plan] = measure(lab, plan, games, notes)
        mae, f1 = truth.mae_f1(result.tallies.sum(0))
        base = results.get("yardstick", result)
        row = f"{plan:<10}{result.nodes / plies / 1000:6.1f}k nodes a move  MAE {mae:.3f}  F1 {f1:.3f}"
        print(row if base is result else f"{row}  {against(result, base)}", flush=True)


PLANS = ["yardstick", *EFFORTS]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plans", nargs="+", choices=PLANS, default=PLANS)
    parser.add_argument("--tuning", type=int, metavar="N", help="use N tuning games, not the held-out ones")
    parser.add_argument("--no-notes", action="store_true", help="leave out the searches that notes make")
    options = parser.parse_args()
    games = truth.tuning(options.tuning) if options.tuning else truth.held_out()
    report(games, options.plans, not options.no_notes)
