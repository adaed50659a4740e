"""The checker must be able to fail, and the claims must satisfy it on any legal lines whatever."""

import random
from dataclasses import replace

import chess
import pytest
from chess import Board, Move
from chess.engine import Cp, PovScore
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.checker import note_faults, remark_faults
from bench.checker.facts import played
from bench.checker.ideas import TESTS, idea_holds
from bench.checker.scene import Scene
from plywise.explain import THEMES, Commentator, note_of, purpose, remark_of
from plywise.explain.board.continuation import Continuation
from plywise.explain.board.men import Man
from plywise.explain.english.ideas import WORDINGS, predicate
from plywise.explain.english.voice import Voice
from plywise.explain.ideas import Deed, Turn, flaws, merits
from plywise.explain.motifs import Trick
from plywise.explain.reasons.claims import Lapse
from plywise.explain.reasons.weights import WEIGHTS
from plywise.judge.assessment import Assessment
from tests.explain.moments import explained, line, moment

FORKED = explained(moment("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1", "h6 Nc7+ Kd7 Nxa8 h5", "Kd8 h3"))
TRADED = explained(moment("4k3/pp3ppp/8/2b1p3/8/2P5/PP3PPP/4K3 b - - 0 1", "Bd4 cxd4 exd4 h3", "Bb6 h3"))
WIN = FORKED.claim.allowed
(FORK,) = WIN.tactics
KING = FORK.men[0]


def changed(explanation, **fields):
    return note_faults(replace(explanation, claim=replace(explanation.claim, **fields)))


@pytest.mark.parametrize(
    "false",
    [
        {"points": 3},
        {"spoils": WIN.spoils._replace(won=(chess.KNIGHT,))},
        {"line": (Move.from_uci("d5d7"),)},
        {"tactics": (replace(FORK, men=(KING, Man(chess.BLACK, chess.QUEEN, chess.A8))),)},
        {"tactics": (replace(FORK, men=(KING, Man(chess.BLACK, chess.PAWN, chess.B7))),)},
        {"tactics": (replace(FORK, trick=Trick.SKEWER),)},
        {"tactics": (replace(FORK, at=2),)},
    ],
)
def test_rejects_a_changed_claim(false):
    assert changed(FORKED, allowed=replace(WIN, **false))


def test_rejects_a_false_cause_or_remedy():
    assert changed(FORKED, lapse=Lapse.DEFENDER_MOVED) == ["DEFENDER_MOVED is untrue"]
    assert changed(FORKED, parry=replace(FORKED.claim.parry, square=chess.B6)) == ["COVERS is untrue"]


def test_rejects_a_line_that_stops_in_an_exchange():
    win = TRADED.claim.allowed
    assert changed(TRADED, allowed=replace(win, line=win.line[:1], points=3)) == ["WinsMaterial is untrue"]


def test_every_idea_has_words_a_weight_and_a_test():
    assert set(WORDINGS) == set(WEIGHTS) == set(TESTS) == set(Deed)
    assert {weight.name for weight in WEIGHTS.values() if weight.worth} <= set(THEMES)


def lively_line(board, rng, plies, avoid=None):
    """Random legal moves, with more captures and checks than chance would give."""
    board, sans = board.copy(), []
    while len(sans) < plies and (moves := [move for move in board.legal_moves if sans or move != avoid]):
        weights = [
            1 + 12 * board.is_capture(move) + 60 * board.is_en_passant(move) + 4 * board.gives_check(move)
            for move in moves
        ]
        sans.append(board.san_and_push(rng.choices(moves, weights)[0]))
    return " ".join(sans)


def guessing(rng):
    """An engine that answers every question with any legal line and any score."""

    async def probe(board, nodes, lines=1, only=()):
        found = []
        for first in rng.sample(moves := list(only or board.legal_moves), min(lines, len(moves))):
            rest = played(board, first)
            tail = line(rest, lively_line(rest, rng, rng.randrange(8)))
            found.append(Assessment(PovScore(Cp(rng.randrange(-600, 600)), board.turn), (first, *tail)))
        return tuple(found)

    return probe


def random_moment(rng):
    """An error, or the best move, which may earn praise."""
    board = Board.from_chess960_pos(rng.randrange(960)) if rng.random() < 0.2 else Board()
    for move in line(board, lively_line(board, rng, rng.randrange(6, 70))):
        board.push(move)
    if board.legal_moves.count() < 2:
        return random_moment(rng)
    moves, plies = lively_line(board, rng, rng.randrange(1, 13)), rng.randrange(1, 13)
    is_best = rng.random() < 0.3
    better = moves if is_best else lively_line(board, rng, plies, avoid=board.parse_san(moves.split()[0]))
    was = Cp(rng.choice([0, 200]))
    return moment(board, moves, better, was, was if is_best else Cp(rng.choice([-80, -250, -900])))


@settings(max_examples=150)
@given(st.integers())
def test_no_lines_make_a_claim_untrue(seed):
    rng = random.Random(seed)
    case = random_moment(rng)
    if note := note_of(explained(case, guessing(rng))):
        assert set(note["motifs"] + note["better_motifs"]) <= set(THEMES)
    if remark := purpose(case, None):
        assert remark_faults(remark, case) == []
        assert remark_of(remark, Commentator())["text"].endswith(".")


@pytest.mark.parametrize("seed", range(10))
def test_every_idea_of_a_random_game_is_true(seed):
    start = Board.from_chess960_pos(seed * 97) if seed % 3 == 2 else Board()
    game = Continuation(start, line(start, lively_line(start, random.Random(seed), 140)))
    for at in range(len(game)):
        turn, scene = Turn(game, at), Scene.at(game.boards, at)
        for idea in (*merits(turn), *flaws(turn)):
            assert idea_holds(idea, scene), (scene.before.fen(), scene.move, idea)
            assert all(predicate(idea, Voice(None), variant) for variant in range(3))
