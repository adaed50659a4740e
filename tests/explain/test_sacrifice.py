import pytest
from chess import Board, square_name

from plywise.explain.reasons.sacrifices import acceptance


@pytest.mark.parametrize(
    "fen, san, offered",
    [
        pytest.param("6k1/5ppp/8/8/8/3B4/8/6K1 w - - 0 1", "Bxh7+", "h7", id="a piece for a pawn"),
        pytest.param("6k1/5pp1/7p/8/8/4B3/3Q4/6K1 w - - 0 1", "Bxh6", "h6", id="a piece for two pawns"),
        pytest.param("6k1/5pp1/5n2/8/8/8/8/5RK1 w - - 0 1", "Rxf6", "f6", id="the exchange"),
        pytest.param("6k1/8/8/8/4p3/5N2/P7/6K1 w - - 0 1", "a3", "f3", id="left where it is attacked"),
        pytest.param("6k1/8/6p1/5P2/8/4n3/8/5RK1 w - - 0 1", "fxg6", "f1", id="a rook left en prise"),
        pytest.param("6k1/8/6p1/5P2/8/4n3/8/R5K1 w - - 0 1", "fxg6", None, id="the rook is out of reach"),
        pytest.param("6k1/5pp1/5n2/6B1/8/8/8/6K1 w - - 0 1", "Bxf6", None, id="an even trade"),
        pytest.param("6k1/8/8/1b6/4p3/5N2/P7/6K1 w - - 0 1", "a4", None, id="a counter-attack"),
        pytest.param("6k1/8/8/8/4p3/3N1N2/P7/6K1 w - - 0 1", "Nb2", None, id="forked, so lost anyway"),
    ],
)
def test_what_a_move_offers(fen, san, offered):
    board = Board(fen)
    capture = acceptance(board, board.parse_san(san))
    assert (capture and square_name(capture.to_square)) == offered
