"""Moments written out by hand, so that a rule can be tested on exactly the line that it is about."""

import asyncio

from chess import Board
from chess.engine import Cp, PovScore

from bench.checker import note_faults
from plywise.explain import Moment, explain, note_of
from plywise.judge.assessment import Assessment
from plywise.judge.labels import verdict

LEVEL, LOSING = Cp(0), Cp(-500)


def line(board, sans):
    scratch = board.copy()
    return tuple(scratch.push_san(san) for san in sans.split())


def moment(position, played, better, was=LEVEL, now=LOSING, history=""):
    """`played` is the move and its refutation. Scores are the mover's."""
    board = position.copy() if isinstance(position, Board) else Board(position)
    for move in line(board, history):
        board.push(move)
    move, *reply = line(board, played)
    best = line(board, better)
    before = Assessment(PovScore(was, board.turn), best)
    after = Assessment(PovScore(-now, not board.turn), tuple(reply))
    return Moment(board, move, before, after, verdict(was, now, top=move == best[0]), None)


def replaying(moment):
    """Stands in for the engine: its only defence anywhere on a written line is the rest of that line."""
    known = {}
    for start, found in ((moment.board_after(), moment.after), (moment.board, moment.before)):
        board = start.copy()
        for at, move in enumerate(found.line):
            known[board.fen()] = Assessment(
                PovScore(found.score.pov(board.turn), board.turn), found.line[at:]
            )
            board.push(move)

    async def probe(board, nodes, lines=1, only=()):
        return (known[board.fen()],) if lines > 1 and board.fen() in known else ()

    return probe


def explained(moment, probe=None):
    """Every explanation that a test asks for must also pass the checker."""
    explanation = asyncio.run(explain(moment, probe or replaying(moment), 1000))
    assert note_faults(explanation) == [], explanation.claim
    return explanation


def noted(*case, **more):
    return note_of(explained(moment(*case, **more)))
