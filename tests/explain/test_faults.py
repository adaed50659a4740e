"""Each reason that a note can give, on a line that shows it and on one that nearly does."""

# ruff: noqa: E501  (the tables read best with a case's moves on one line)

import pytest
from chess.engine import Cp, Mate

from plywise.explain import THEMES, note_of, purpose
from plywise.explain.ideas import Deed
from tests.explain.moments import explained, moment, noted

FORK = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1"
OPENING = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"
QUEEN_ENDING = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"

# Name: position, the move and its refutation, the better line, motifs, the note, and perhaps both scores.
ALLOWED = {
    "fork": (FORK, "h6 Nc7+ Kd7 Nxa8 h5", "Kd8 h3", "fork",
        "This allows Nc7+, forking your king and rook on a8, and you lose a rook. Better was Kd8, which covers c7."),
    "hanging piece": ("4k3/pp3ppp/8/2b5/8/8/PP3PPP/3RK3 b - - 0 1", "Bd4 Rxd4 h6", "Bb6 h3", "hangingPiece",
        "This leaves your bishop on d4 undefended: Rxd4 wins it. Better was Bb6, which keeps your bishop safe."),
    "taking back is not the loss": ("1kb5/2b5/1p2p3/2P2p1p/PB2pP2/3rP1PB/6KP/5R2 w - - 0 34", "cxb6 Bxb6 Rb1 Bxe3 Kh1 Ka8 Bf1",
        "Rb1 Ka8", "materialLoss", "This allows Bxb6 and then Bxe3, and you lose a pawn.", Cp(20), Cp(-100)),
    "a queen and then some more": ("2kq3r/ppp2p2/2B2p1p/7Q/8/2P2N2/P4PPP/5bK1 w - - 0 20",
        "Kxf1 Qd1+ Ne1 Qxh5 Bxb7+ Kxb7 a4 Kc8 h4 Rd8", "Bd5 Ba6", "pin", "you lose your queen", Cp(-360), Cp(-760)),
    "defended is not hanging": ("4k3/pp3ppp/8/2b1p3/8/2P5/PP3PPP/4K3 b - - 0 1", "Bd4 cxd4 exd4 h3", "Bb6 h3",
        "underdefended", "where a pawn can take it: after cxd4 you lose a bishop for a pawn."),
    "defender moved": ("4k3/pp3ppp/2n5/4b3/8/8/PP3PPP/4R1K1 b - - 0 1", "Na5 Rxe5+ Kd7 h3", "f6 h3",
        "hangingPiece defenderMoved", "Moving your knight away leaves your bishop on e5 undefended"),
    "losing exchange": ("4k3/pp3ppp/2n5/8/3P4/2P5/PP3PPP/4K3 b - - 0 1", "Nxd4 cxd4 h6", "Kd7 h3",
        "hangingPiece losingExchange", "after cxd4 you lose a knight for a pawn."),
    "pin": ("4k3/pp3ppp/8/3q4/8/8/PP3PPP/3R1RK1 b - - 0 1", "Qe6 Rfe1 Qxe1+ Rxe1+ Kd7 h3", "Qc5 h3", "pin",
        "Rfe1, pinning your queen on e6 to your king, and you lose your queen for a rook."),
    "pinned guard": ("6k1/pp3pp1/7n/8/8/8/PP1Q1P1P/5KR1 b - - 0 1", "a6 Qxh6 a5 h3", "Nf5 h3", "pin ignoredThreat",
        "Qxh6, which works because your pawn on g7 is pinned to your king, and you lose a knight."),
    "skewer": ("3q4/8/8/8/4k3/8/PP6/1K5R b - - 0 1", "Kd4 Rd1+ Ke5 Rxd8 Ke6", "Qd3+ Ka1", "skewer",
        "Rd1+, skewering your king and queen on d8, and you lose your queen."),
    "discovered attack": ("6k1/pp3pp1/2q4p/8/8/3B4/PP3PPP/3R2K1 b - - 0 1", "Qd6 Bh7+ Kxh7 Rxd6 a6", "Qc7 h3",
        "discoveredAttack", "Bh7+, uncovering an attack on your queen on d6 from the rook on d1"),
    "double check": ("4k3/pp3ppp/8/7q/4N3/8/PP3PPP/4R1K1 b - - 0 1", "a6 Nf6+ Kd8 Nxh5 a5", "Kf8 h3",
        "doubleCheck fork", "Nf6+, a double check, forking your king and queen on h5, and you lose your queen."),
    "trapped piece": ("r1bqkbnr/2p2ppp/p2p4/1p6/3QP3/1B6/PPP2PPP/RNB1K2R w KQkq - 0 8",
        "O-O c5 Qd1 c4 Bxc4 bxc4 h3", "Bd5 Rb8", "trappedPiece", "c5 and then c4, trapping your bishop on b3"),
    "attraction": ("6k1/pp1q1pp1/8/4N3/8/8/PP3PP1/5K1R b - - 0 1", "Qd8 Rh8+ Kxh8 Nxf7+ Kg8 Nxd8 a6", "Qb5+ Kg1",
        "attraction deflection fork", "Rh8+, luring your king to h8, and then Nxf7+, forking your king and queen"),
    "deflection": ("3qk3/pp3ppp/8/8/2B5/8/PP3PPP/3Q2K1 b - - 0 1", "a6 Bxf7+ Kxf7 Qxd8 a5", "Qe7 h3",
        "deflection", "Bxf7+, drawing your king away from the defence of d8"),
    "capturing the defender": ("6k1/pp3ppp/5n2/3b2B1/8/8/PP3PPP/3R2K1 b - - 0 1", "a6 Bxf6 gxf6 Rxd5 a5",
        "Be6 h3", "capturingDefender", "Bxf6, removing the defender of your bishop on d5"),
    "promotion": ("8/8/1P1k4/8/8/8/6K1/8 b - - 0 1", "Ke6 b7 Kd7 b8=Q Ke6", "Kc6 Kf3", "promotion",
        "b7, which takes the pawn out of reach of your king, and the pawn becomes a queen."),
    "back-rank mate": ("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1", "Rd2 Re8#", "h6 h3",
        "mate backRankMate defenderMoved", "Re8#, a back-rank mate. Better was h6, which gives your king an escape square.",
        Cp(0), Mate(-1)),
    "smothered mate": ("r5k1/6pp/7N/8/2Q5/8/6PP/6K1 b - - 0 1", "Kh8 Qg8+ Rxg8 Nf7#", "Kf8", "mate smotheredMate",
        "This allows mate in 2, starting with Qg8+ and ending in a smothered mate.", Cp(0), Mate(-2)),
    "a count that the line does not bear out": ("r5k1/6pp/7N/8/2Q5/8/6PP/6K1 b - - 0 1", "Kh8 Qg8+ Rxg8 Nf7#",
        "Kf8", "mate smotheredMate", "This allows a forced mate, starting with Qg8+", Cp(0), Mate(-4)),
    "threat of mate": ("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3", "Nf6 Qxf7#", "g6 Qf3",
        "mate ignoredThreat", "This ignores the threat of mate in 1 with Qxf7#. Better was g6, which blocks the way to f7.",
        Cp(0), Mate(-1)),
    "stalemate": (QUEEN_ENDING, "Qg6", "Qg7#", "stalemate", "so the game is drawn. You had mate in 1 with Qg7#.",
        Mate(1), Cp(0)),
    "a distant stalemate": ("7k/8/8/8/8/8/5Q2/K7 w - - 0 1", "Kb1 Kh7 Ka1 Kh6 Kb2 Kh7 Kb3 Kh8 Qf7", "Qf6+ Kg8",
        "stalemate", "This allows Kh7, heading for a draw by stalemate.", Cp(900), Cp(0)),
    "perpetual check": ("6k1/6p1/8/7Q/8/8/rq4PP/7K b - - 0 1", "Qb3 Qe8+ Kh7 Qh5+ Kg8 Qe8+", "Qb1+",
        "perpetualCheck", "Qe8+, heading for a draw by perpetual check.", Cp(700), Cp(0)),
    "perpetual check, prepared": ("5r1k/1R5p/2N3p1/5pP1/2B2P2/1P3K2/1r5b/8 b - - 3 41",
        "Rc8 Ne5 Rc2 Nf7+ Kg8 Nh6+ Kh8 Nf7+", "Rc2 Nb4", "perpetualCheck",
        "This allows Ne5, heading for a draw by perpetual check.", Cp(180), Cp(0)),
    "castling barred": ("2r2rk1/pp4pp/2b2p2/4p3/1P2p1Q1/2P1P2P/qB3PP1/3RK2R w K - 0 19", "Ba1 Bb5 Qg3",
        "Qe2 a6 O-O", "castlingRights kingAttack", "Bb5, which stops you from castling kingside", Cp(-100), Cp(-300)),
    "the pawn in front of the king": ("r1q2rk1/pp3ppp/5n2/4p1B1/8/8/PPP2PPP/R2Q1RK1 b - - 0 1", "a6 Bxf6 gxf6 h3",
        "Nd7 h3", "kingShelter", "Bxf6, which breaks up the pawns in front of your king.", Cp(0), Cp(-270)),
    "repetition": ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "Ra2", "Ra7", "repetition", "for the third time",
        Cp(700), Cp(0), "Ra2 Kd8 Ra1 Ke8 Ra2 Kd8 Ra1 Ke8"),
    "fifty moves": ("8/8/4k3/8/8/2K5/7P/R7 w - - 99 120", "Rb1", "h4", "fiftyMoves",
        "so a draw can be claimed. Better was h4, which starts the count again.", Cp(700), Cp(0)),
    "a line opened": ("3r2k1/pp3ppp/8/3n4/8/8/PP3PPP/3R2K1 b - - 0 1", "Nf4 Rxd8#", "Kf8 h3", "mate backRankMate defenderMoved",
        "Moving your knight opens the way for mate in 1 with Rxd8#", Cp(0), Mate(-1)),
    "bare kings": ("8/8/8/3k4/8/8/4Q3/K7 w - - 0 1", "Qe4+ Kxe4", "Kb2", "insufficientMaterial",
        "Kxe4 and a draw, as too little is left to mate with", Cp(900), Cp(0)),
    "castling": (OPENING, "Ke2 Nf6 d3", "Bb5 a6", "castlingRights", "gives up the right to castle", Cp(30), Cp(-120)),
    "shelter": ("r1q2rk1/ppp2p1p/5np1/8/8/8/PPP2PPP/R2Q1RK1 b - - 0 1", "g5 Qd2 h6", "Re8 Qd2",
        "kingShelter tacticalThreat", "This loosens the pawn cover of your king.", Cp(0), Cp(-150)),
    "doubled pawns": ("r4rk1/ppp2ppp/5n2/6B1/8/8/PPP2PPP/R4RK1 b - - 0 1", "a6 Bxf6 gxf6 h3", "Nd7 h3",
        "pawnStructure", "leaving you with doubled f-pawns after the recapture.", Cp(0), Cp(-150)),
    "passed pawn": ("6k1/p1p2ppp/8/1P1P4/8/8/5PPP/6K1 b - - 0 1", "c5 d6 Kf8", "Kf8 Kf1", "passedPawn defenderMoved",
        "allows d6, which advances the passed pawn"),
    "lost ending": ("3r1k2/5ppp/8/8/8/8/P4PPP/4RK2 b - - 0 1", "Re8 Rxe8+ Kxe8 Ke2", "Rd2 a4", "lostEnding",
        "Rxe8+, trading into a pawn ending that is lost for you.", Cp(-100), Cp(-500)),
}  # fmt: skip

NOTHING_TO_NAME = {
    "the forker is taken": ("r3k3/pp3ppp/3b4/3N4/8/8/PP3PPP/4K3 b - - 0 1", "h6 Nc7+ Bxc7 h3", "Kd8 h3"),
    "an even exchange": ("4k3/ppp2ppp/2n5/8/3N4/2P5/PP3PPP/4K3 b - - 0 1", "Nxd4 cxd4 h6", "a6", Cp(0), Cp(-90)),
    "the king has an escape": ("3r2k1/5pp1/7p/8/8/8/5PPP/4R1K1 b - - 0 1", "Rd2 Re8+ Kh7 g3", "g6 h3"),
    "a mate that the line does not reach": (FORK, "h6 Nf4 Kd7", "Kd8 h3", Cp(0), Mate(-9)),
    "a deep gain that the scores deny": (FORK, "h6 h3 h5 Nc7+ Kd7 Nxa8 h4", "Kd8 h3", Cp(0), Cp(-70)),
    "checks that do not repeat": ("6k1/6p1/8/7Q/8/8/rq4PP/7K b - - 0 1", "Qb3 Qe8+", "Qb1+", Cp(700), Cp(0)),
    "doubled pawns explain no rout": ("r4rk1/ppp2ppp/5n2/6B1/8/8/PPP2PPP/R4RK1 b - - 0 1", "a6 Bxf6 gxf6 h3", "Nd7"),
}  # fmt: skip


@pytest.mark.parametrize("case", ALLOWED.values(), ids=ALLOWED)
def test_names_what_the_move_allowed(case):
    fen, played, better, motifs, text, *rest = case
    note = noted(fen, played, better, *rest)
    assert note["motifs"] == motifs.split()
    assert text in note["text"]
    assert set(note["motifs"]) <= set(THEMES)


@pytest.mark.parametrize("case", NOTHING_TO_NAME.values(), ids=NOTHING_TO_NAME)
def test_falls_back_to_what_was_better(case):
    note = noted(*case)
    assert note["motifs"] == note["better_motifs"] == []
    assert note["text"] == f"Better was {case[2].split()[0]}."


def test_a_missed_tactic_goes_in_the_better_line():
    note = noted(FORK.replace(" b ", " w "), "h3 Kd7 h4", "Nc7+ Kd7 Nxa8 h5", Cp(500), Cp(-200))
    assert note["text"].startswith(
        "This misses Nc7+, forking Black's king and rook on a8, and that wins a rook."
    )
    assert (note["motifs"], note["better_motifs"]) == ([], ["fork"])
    assert note["better_line"] == ["d5c7", "e8d7", "c7a8"]
    assert note["line"][0] == "e8d7"


def test_a_missed_perpetual_check_is_named_only_if_the_move_loses_the_draw():
    fen = "r3r1k1/pp4pp/8/3p1bPP/P2p1p1R/1P1n1P2/3NP3/R1QK1B2 b - - 4 21"
    lines = ("Nxc1 Rxc1 Rf8", "Nf2+ Ke1 Nd3+ Kd1 Nf2+")
    note = noted(fen, *lines, Cp(0), Cp(-400))
    assert note["text"].startswith("This misses Nf2+, heading for a draw by perpetual check.")
    assert note["better_motifs"] == ["perpetualCheck"]
    assert "perpetual" not in noted(fen, *lines, Cp(300), Cp(-400))["text"]


def test_taking_back_is_not_called_a_win():
    fen = "4k3/pp3ppp/2n5/8/3N4/2P5/PP3PPP/4K3 b - - 0 1"
    note = noted(fen, "h3 Nc6 h4", "cxd4 h6", history="Nxd4")
    assert note["text"].startswith("This misses cxd4, taking back the knight on d4.")


def test_a_short_mate_let_go_is_noted_whatever_the_label():
    explanation = explained(moment(QUEEN_ENDING, "Kf7 Kh7 Qg7#", "Qg7#", Mate(1), Mate(1)))
    assert explanation.label == "good"
    assert note_of(explanation)["text"].startswith("This misses mate in 1 with Qg7#.")
    assert note_of(explanation)["better_motifs"] == ["mate", "missedMate"]


def test_another_mate_as_quick_needs_no_note():
    assert noted("7k/8/6K1/8/8/8/8/RR6 w - - 0 1", "Rb8#", "Ra8#", Mate(1), -Mate(0)) is None


def test_the_line_stops_at_its_point_and_draws_the_motif():
    shown = noted(FORK, "h6 Nc7+ Kd7 Nxa8 h5 h3 g6", "Kd8 h3")["shown"]
    assert [step["san"] for step in shown["steps"]] == ["Nc7+", "Kd7", "Nxa8"]
    assert [arrow["squares"] for arrow in shown["arrows"] if arrow["at"] == 1] == [["c7", "e8"], ["c7", "a8"]]


def test_a_skewer_needs_the_victims_own_man_behind():
    fen = "r1b1kbnr/ppp2ppp/1qn5/2P5/3Pp3/5N2/PP1B1PPP/RN1QKB1R b KQkq - 0 8"
    assert "skewer" not in noted(fen, "Qxb2 Bc3 Qxa1 Bxa1 h6", "Bxc5 dxc5 Qxc5")["motifs"]


def test_a_fork_that_wins_nothing_claims_no_material():
    note = noted(FORK, "h6 Nc7+ Kd7 Nd5 h5", "Kd8 h3")
    assert note["motifs"] == ["tacticalThreat"]
    assert "lose" not in note["text"]


def test_a_piece_that_the_line_gives_back_is_not_won():
    fen = "r3k2r/pp2bppp/2n5/q1Pp4/3Pn1b1/1Q2PNB1/P2NBPPP/R4RK1 b kq - 8 15"
    better = "Nxd2 Qxb7 O-O Qxc6 Nxf1 Bxf1 h5 Qxd5 Qc3 Rb1"
    assert "winning a knight" not in noted(fen, "Bxf3 Qxb7 O-O Nxf3", better, Cp(-290), Cp(-490))["text"]


def test_an_even_exchange_is_not_blamed_for_what_falls_later():
    fen = "r3k1nr/pp3ppp/4p3/q2p4/1b1n2b1/P1N2N2/1PPB1PPP/R2QKB1R b KQkq - 0 10"
    assert "losingExchange" not in noted(fen, "Nxf3+ gxf3 Bxf3 Qxf3 Bxc3 Bxc3 Qb6", "Bc5 h3")["motifs"]


@pytest.mark.parametrize("fen, played, better, said", [
    ("r1bq1rk1/pp3pp1/2n4p/3B4/1b1P4/2NQ1N2/PPP2PPP/R3R1K1 w - - 3 14", "a3 Bxc3 Qxc3 Qxd5 h3 a6", "Bb3 a6", "keeps your bishop safe."),
    ("r2qr1k1/p5pp/1n3p2/3PBb2/1Pp5/2N1Q2P/2PR1PP1/5RK1 w - - 0 24", "Qc5 Rxe5 h4 h6", "f4 Nd7", "Better was f4."),
    ("rn1qk1nr/p2p1pbp/1p4p1/2pP4/8/3B1N2/PPP2PPP/R1BQ1RK1 b kq - 0 9", "Ne7 d6 Nec6", "d6 Re1+", "Better was d6, taking that square first."),
])  # fmt: skip
def test_the_better_move_is_credited_only_with_what_it_saves(fen, played, better, said):
    assert noted(fen, played, better, Cp(0), Cp(-250))["text"].endswith(said)


def test_nothing_is_claimed_that_a_quiet_defence_prevents():
    fen = "r2qkbnr/pp1npppp/2p3b1/3p4/4P1P1/3P1N1P/PPP1QP2/RNB1KB1R w KQkq - 1 7"
    assert (
        "you lose" not in noted(fen, "Bf4 Qb6 Nbd2 Qxb2 Rb1 Qa3 Bg2 b6", "exd5 cxd5", Cp(90), Cp(-40))["text"]
    )
    fen = "rn3rk1/pb2qppp/1p3n2/2p1N3/3pPP2/1N3Q1P/PPPP2P1/R1B1KB1R w KQ - 2 12"
    assert (
        "trapping"
        not in noted(fen, "Bd3 a5 O-O a4 Kh1 h6 Kg1 Re8 Kh1 axb3 cxb3 Kh8", "d3 Nfd7", Cp(420), Cp(250))[
            "text"
        ]
    )


def test_a_lost_game_is_not_said_to_avoid_the_mate():
    fen = "3r2k1/5ppp/8/8/8/8/5PPP/Q3R1K1 b - - 0 1"
    assert noted(fen, "Rd2 Re8#", "Rf8 h3", Cp(-550), Mate(-1))["text"].count("avoids the mate") == 0


def test_an_even_trade_is_told_as_neither_a_loss_nor_a_miss():
    fen = "r2rk3/ppp1bppp/2n1b3/4Pn2/5B2/2NB1N2/PPP2PPP/3R1RK1 w - - 13 13"
    assert "takes your" not in noted(fen, "Bxf5 Rxd1 Rxd1 Bxf5 Nd5", "Ng5 h6", Cp(170), Cp(30))["text"]
    fen = "1r1q1rk1/Nb2bppp/1pQ2n2/3pp3/1P2P3/2PBB3/P4PPP/R4RK1 w - - 1 16"
    played, better = "Qxb6 dxe4 Be2 Qxb6 Bxb6 h6", "Bxb6 Qd7 Qxd7 Nxd7 Bc7 Ra8"
    assert "winning a pawn" not in noted(fen, played, better, Cp(280), Cp(120))["text"]


def test_a_trade_is_no_missed_recapture():
    fen = "r1b2rk1/pp1n1pp1/4p2p/2p1P3/2P2q2/P1P2N2/4BPPP/R2Q1RK1 b - - 0 13"
    note = noted(fen, "Qb3 Ng6 a4", "Nxe5 Qxe5 Bf3", Cp(-130), Cp(-210), history="Nxe5")
    assert "recapture" not in note["better_motifs"]


def test_a_piece_that_falls_whatever_is_played_is_not_left_to_be_taken():
    fen = "r2qr1k1/1bp4p/p2p1Np1/1p3p2/3QP3/1P3P2/P1P3PP/3R1RK1 b - - 2 19"
    found = purpose(moment(fen, "Kf8 Nxe8 Qxe8", "Kf7 Nxe8", Cp(-490), Cp(-510)), None)
    assert [idea.deed for idea in found.ideas] == [Deed.LEAVES_CHECK]


def test_a_queen_that_a_promotion_gets_back_is_not_lost():
    fen = "4k2r/5p2/1qPQpn1p/4N1p1/1n3P2/6P1/1P5P/1NB1R2K w k - 0 23"
    assert "wins it" not in noted(fen, "c7 Qxd6 c8=Q+", "Nc3 h5", Cp(600), Cp(400))["text"]


def test_a_side_that_is_being_mated_is_credited_with_no_plan():
    fen = "r1bqk2r/pp6/2n1p3/3pPn1p/2pP1b1P/P1P2Pp1/1P1NB1P1/RN1Q1RK1 w kq - 6 18"
    assert purpose(moment(fen, "b3 Be3+", "Re1", Cp(-860), Cp(-880)), None)
    assert purpose(moment(fen, "b3 Be3+", "Re1", Cp(-860), Mate(-3)), None) is None


def test_a_sacrifice_of_ones_own_is_no_loss():
    fen = "5r2/4b2k/1qpn2p1/1p1p3p/1P1PpP2/2P1P1NQ/3K1B2/R7 w - - 2 31"
    assert (
        "lose" not in noted(fen, "Qe6 Qc7 Nxh5 gxh5 Rg1 Rf6", "Nxh5 gxh5 Qxh5+ Kg8", Cp(90), Cp(-200))["text"]
    )


def test_the_better_move_is_not_praised_for_what_the_played_one_does_too():
    fen = "5r2/4b2k/1qpnQ1p1/1p1p3p/1P1PpP2/2P1P1N1/3K1B2/R7 b - - 3 31"
    assert "e7" not in noted(fen, "Qb7 Nxh5", "Qc7 Ke2", Cp(180), Cp(40))["text"]
    assert "Qc7, which defends your bishop on e7" in noted(fen, "Kg7 Ke2", "Qc7 Ke2", Cp(180), Cp(40))["text"]


def test_an_underpromotion_is_named_with_its_point():
    note = noted(
        "8/2q1P1k1/8/8/8/8/P5P1/5K2 w - - 0 50", "e8=Q Qc1+ Kf2", "e8=N+ Kf7 Nxc7 Ke7 a4", Cp(700), Cp(90)
    )
    assert note["text"] == (
        "This misses e8=N+, promoting to a knight, forking Black's king and queen on c7, and that wins the queen."
    )
    assert note["better_motifs"] == ["fork", "underPromotion"]


def test_a_note_can_speak_to_the_opponent():
    note = noted(FORK, "h6 Nc7+ Kd7 Nxa8 h5", "Kd8 h3")
    assert note["text_to_opponent"].startswith(
        "This allows Nc7+, forking Black's king and rook on a8, and that wins a rook."
    )
