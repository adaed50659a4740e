"""Converting evaluations, and fitting a curve to games."""

import random

import pytest
from pytest import approx

from plywise import intake
from plywise.errors import PlywiseError
from plywise.game import game_info
from plywise.judge import curve_fit
from plywise.judge.curves import CURVES, GM_ARCTAN, LICHESS, Curve
from plywise.scales.curves import convert, describe, read_curve, read_score
from plywise.scales.fitting import GRANDMASTERS, Filters, Sample
from tests.games import SHILLING
from tests.simulated import simulate, simulated_pgn


def games(curve, count, seed):
    rng = random.Random(seed)
    return [curve_fit.visits(*simulate(curve, rng)) for _ in range(count)]


def report(lab, pgn, filters=None):
    sample = Sample(lab.oracle, filters or Filters())
    for entry in intake.entries(pgn):
        lab.run(sample.add(entry))
    return sample.report()


@pytest.mark.parametrize(
    "text, white",
    [("+1", [59.103, 68.016, 71.186]), ("-100cp", [40.897, 31.984, 28.814]), ("-M2", [0, 0, 0])],
)
def test_conversion(text, white):
    expected = convert(read_score(text), CURVES.values())["expected"]
    assert [one["white"] for one in expected] == white
    assert [one["white"] + one["black"] for one in expected] == approx([100] * 3)


@pytest.mark.parametrize("text", ["", "+", "nan", "1e3", "M0", "1.5cp", "1..2", "9" * 400])
def test_what_is_no_evaluation_is_refused(text):
    with pytest.raises(PlywiseError, match="Write the evaluation"):
        read_score(text)


@pytest.mark.parametrize("curve", [*CURVES.values(), Curve("arctan", 0.0001), Curve("logistic", 0.1)])
def test_a_curves_key_reads_back(curve):
    assert read_curve(describe(curve)["key"]) == curve


@pytest.mark.parametrize("text", ["gm", "linear:0.01", "arctan:", "arctan:0", "arctan:-0.01", "logistic:7"])
def test_what_is_no_curve_is_refused(text):
    with pytest.raises(PlywiseError, match="curve"):
        read_curve(text)


@pytest.mark.parametrize("curve", [*CURVES.values(), Curve("arctan", 0.002)])
def test_a_known_k_is_recovered_and_its_family_fits_best(curve):
    sample = games(curve, 6000, seed=0)
    own = curve_fit.fit(curve.family, sample)
    other = curve_fit.fit("arctan" if curve.family == "logistic" else "logistic", sample)
    assert own.curve.k == approx(curve.k, rel=0.08)
    assert own.error < other.error


def test_the_interval_holds_the_true_k_about_95_times_in_100():
    fits = [curve_fit.fit("logistic", games(LICHESS, 120, seed)) for seed in range(200)]
    assert 182 <= sum(fit.low <= LICHESS.k <= fit.high for fit in fits) <= 197


def test_a_fit_from_pgn(lab):
    found = report(lab, simulated_pgn(GM_ARCTAN, 300))
    (arctan,) = (fit for fit in found["fits"] if fit["curve"]["family"] == "arctan")
    assert arctan["low"] < GM_ARCTAN.k < arctan["high"]
    assert (found["summary"], found["warning"]) == ("300 games used.", None)
    assert min(found["published"], key=lambda curve: curve["error"])["key"].startswith("gm-")


@pytest.mark.parametrize("count", [1, 99])
def test_too_few_games_get_a_warning(lab, count):
    assert "Too few games" in report(lab, simulated_pgn(LICHESS, count))["warning"]


@pytest.mark.parametrize("result", ["1-0", "0-1", "1/2-1/2"])
def test_many_games_that_all_end_alike_settle_nothing(lab, result):
    pgn = f'[Result "{result}"]\n\n1. e4 {{[%eval 3]}} e5 {{[%eval 4]}} {result}\n\n' * 100
    assert "do not settle" in report(lab, pgn)["warning"]


@pytest.mark.parametrize(
    "white, black, kept",
    [("2501", "2452", True), ("2500", "2490", False), ("2600", "2550", False), ("2600", "?", False)],
)
def test_the_grandmaster_preset(white, black, kept):
    assert GRANDMASTERS.admit(game_info({"WhiteElo": white, "BlackElo": black})) is kept
    assert Filters().admit(game_info({"WhiteElo": white, "BlackElo": black}))


def test_games_without_evaluations_are_analysed_and_the_rest_accounted_for(lab):
    found = report(lab, f'[Event "a"]\n\n{SHILLING}\n\n[Event "b"]\n\n1. e4 *\n\n[Event "c"]\n\n1. e5 1-0')
    assert found["games"] == {"used": 1, "analysed": 1, "filtered": 0, "unfinished": 1, "unreadable": 1}
    assert (found["points"][-1]["cp"] > 300, found["points"][-1]["score"]) == (True, 100)


def test_filters_that_leave_nothing_say_so(lab):
    with pytest.raises(PlywiseError, match="3 outside the rating filters"):
        report(lab, simulated_pgn(LICHESS, 3, elos=(1500, 1500)), GRANDMASTERS)
