"""The whole comparison with the yardstick: nodes, MAE and F1 on 60 games, then wall time on a few."""

from bench import quality, speed, truth

if __name__ == "__main__":
    quality.report(truth.held_out(), quality.PLANS)
    speed.report()
