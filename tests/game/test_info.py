"""What the tags mean."""

import pytest

from plywise.game import game_info
from plywise.intake import read_one


@pytest.mark.parametrize(
    "text, outcome, ending",
    [
        ('[Result "1-0"] 1. f3 e5 2. g4 Qh4#', "black", "checkmate"),
        ('[Termination "on time won by resignation"] 1. e4 1-0', "white", "resignation"),
        ('[Termination "resigner won on time"] 1. e4 0-1', "black", "time"),
        ('[Termination "A won - game abandoned"] 1. e4 1-0', "white", "abandonment"),
        ('[Termination "Game drawn by timeout vs insufficient material"] 1. e4 ½', "draw", "timeout_draw"),
        ('[Termination "Game drawn by agreement"] 1. e4 ½', "draw", "agreement"),
        ('[Termination "Normal"][Site "https://lichess.org/abcd1234"] 1. e4 1-0', "white", "resignation"),
        ('[Termination "Normal"] 1. e4 1-0', "white", None),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 ½", "draw", "repetition"),
        ("Nf3 Nf6 Ng1 Ng8 ½", "draw", None),
        ('[FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"] 1. Qg6', "draw", "stalemate"),
    ],
)
def test_endings(text, outcome, ending):
    info = read_one(text).info
    assert (info["outcome"], info["ending"]) == (outcome, ending)


def test_placeholders_are_unknown():
    unknown = {"White": "?", "WhiteElo": "0", "Event": "-", "Date": "????.??.??", "TimeControl": "?"}
    assert game_info(unknown) == game_info({})
    assert game_info({})["white"] == {"name": "", "shown": "White", "rating": None, "title": ""}


def test_the_date_is_the_players_and_the_order_is_utc():
    info = game_info({"Date": "2025.04.02", "UTCDate": "2025.04.03", "UTCTime": "00:16:43"})
    assert (info["date"], info["when"]) == ("2025-04-02", "2025-04-03 00:16:43")
