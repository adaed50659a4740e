"""A deeper search decides which question a move of the player's makes. Every move makes one."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from chess import Board, Color, Move

from plywise.judge.assessment import Assessment, Probe
from plywise.judge.curves import LICHESS
from plywise.judge.labels import MISTAKE
from plywise.review.explore.attempts import ABOUT_AS_GOOD

NODES = 300_000
MOST_ANSWERS = 3

Question = Literal["find", "allow", "improve"]
"""Find the one good move; find the reply that the game's move allows; find any of several good moves."""


class Puzzle(TypedDict):
    """Format 1 stored `answers` alone, and asked only to find the move."""

    answers: list[str]
    """Moves about as good as the best, in UCI, the best first."""
    question: NotRequired[Question]


def _win(line: Assessment, side: Color) -> float:
    return LICHESS.win(line.score.pov(side))


def _good(board: Board, lines: Sequence[Assessment]) -> list[Move]:
    least = _win(lines[0], board.turn) - ABOUT_AS_GOOD
    return [line.line[0] for line in lines if line.line and _win(line, board.turn) >= least]


def clear_answers(board: Board, lines: Sequence[Assessment]) -> list[Move]:
    """The moves about as good as the best, if every other move is at least a mistake."""
    good = _good(board, lines)
    rest = lines[len(good) :]
    return good if rest and _win(lines[0], board.turn) - _win(rest[0], board.turn) >= MISTAKE else []


async def check(board: Board, played: Move, noted: Move, probe: Probe) -> Puzzle:
    """`noted` is the review's best move. It is among the answers wherever it holds up."""

    def puzzle(question: Question, asked: Board, answers: Sequence[Move]) -> Puzzle:
        return {"answers": [asked.uci(move) for move in answers], "question": question}

    lines = await probe(board, nodes=NODES, lines=MOST_ANSWERS + 1)
    if answers := clear_answers(board, lines):
        return puzzle("find", board, answers)
    answers = _good(board, lines)
    if played in answers:
        return puzzle("improve", board, answers)
    after = board.copy()
    after.push(played)
    replies = await probe(after, nodes=NODES, lines=MOST_ANSWERS + 1)
    best = _win(lines[0], board.turn)
    lost = best - _win(replies[0], board.turn)
    if lost >= MISTAKE and (refutations := clear_answers(after, replies)):
        return puzzle("allow", after, refutations)
    if lost <= ABOUT_AS_GOOD:
        answers.append(played)
    elif noted not in answers and len(answers) == len(lines):
        (line,) = await probe(board, nodes=NODES // len(lines), only=[noted])
        answers += [noted] if best - _win(line, board.turn) <= ABOUT_AS_GOOD else []
    return puzzle("improve", board, answers)
