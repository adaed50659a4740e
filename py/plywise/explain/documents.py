"""Claims as the review's JSON has them: words, motifs, and lines that the page can play."""

from typing import NotRequired, TypedDict

import chess
from chess import Board

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.kings import king_of
from plywise.explain.english.notes import note_text
from plywise.explain.english.remarks import Commentator
from plywise.explain.explanation import Explanation
from plywise.explain.ideas import Idea
from plywise.explain.moment import Moment
from plywise.explain.motifs.claims import Mark, told
from plywise.explain.reasons.claims import (
    AttacksKing,
    Combines,
    Fault,
    Improves,
    Mates,
    Moves,
    OnlyMove,
    Purpose,
    Reason,
    Sacrifice,
    Threatens,
    WinsMaterial,
)
from plywise.explain.reasons.naming import allowed_motifs, missed_motifs, praise_motifs, purpose_names
from plywise.notation import Step, steps

Marks = list[tuple[int, Mark]]
"""Each with the position in which it is drawn."""


class Arrow(TypedDict):
    at: int  # shown once this many moves of the line have been played
    squares: list[str]  # from and to; one square alone is circled


class Playable(TypedDict):
    """A line as the page plays it."""

    steps: list[Step]
    arrows: list[Arrow]


class Note(TypedDict):
    text: str
    text_to_opponent: NotRequired[str]
    """The same, with the mover's opponent as "you"."""
    motifs: list[str]
    """What is wrong with the move and what `line` shows, the one that the text leads with first."""
    line: list[str]
    """UCI moves, starting with the reply. For an error, the refutation."""
    better_motifs: list[str]
    """What `better_line` shows: what the player missed."""
    better_line: list[str]
    """UCI moves, starting with the move that was better. Empty for praise."""
    shown: Playable
    better_shown: Playable


class Remark(TypedDict):
    text: str
    ideas: list[str]


def remark_of(purpose: Purpose, commentator: Commentator) -> Remark:
    return {"text": commentator.remark(purpose), "ideas": purpose_names(purpose)}


def note_of(explanation: Explanation) -> Note | None:
    claim, moment = explanation.claim, explanation.moment
    if not claim:
        return None
    better: Playable = {"steps": [], "arrows": []}
    if isinstance(claim, Fault):
        motifs, better_motifs = allowed_motifs(claim), missed_motifs(claim)
        flaw = _idea_marks(claim.flaw, 0) if claim.flaw else []
        shown = _shown(moment.board_after(), claim.allowed, claim.reply, flaw)
        better = _shown(moment.board, claim.missed, claim.better, [])
    else:
        motifs, better_motifs, shown = praise_motifs(claim), [], _praise_shown(claim, moment)
    return {
        "text": note_text(claim, moment, moment.board.turn),
        "text_to_opponent": note_text(claim, moment, not moment.board.turn),
        "motifs": motifs,
        "line": [step["uci"] for step in shown["steps"]],
        "better_motifs": better_motifs,
        "better_line": [step["uci"] for step in better["steps"]],
        "shown": shown,
        "better_shown": better,
    }


def _shown(start: Board, reason: Reason | None, otherwise: Moves, more: Marks) -> Playable:
    moves = reason.line if reason else otherwise
    first: Marks = [(0, (move.from_square, move.to_square)) for move in moves[:1]]
    return _playable(start, moves, first + more + (_marks(reason, start) if reason else []))


def _praise_shown(claim: OnlyMove | Sacrifice, moment: Moment) -> Playable:
    """From the position after the move."""
    marks: Marks = []
    if isinstance(claim, Sacrifice):
        marks.append((0, (claim.offered.square,)))
        if claim.point:
            taken = Continuation(moment.board, claim.line[:2]).boards[2]
            marks += [(at + 1, mark) for at, mark in _marks(claim.point, taken)]
    elif claim.point:
        marks += [(at - 1, mark) for at, mark in _marks(claim.point, moment.board) if at]
    return _playable(moment.board_after(), claim.line[1:], marks)


def _marks(reason: Reason, start: Board) -> Marks:
    marks: Marks = []
    if isinstance(reason, Mates | WinsMaterial | Combines | AttacksKing):
        marks += [(tactic.at + 1, mark) for tactic in told(reason.tactics) for mark in tactic.marks]
    match reason:
        case Mates():
            final = Continuation(start, reason.line).boards[-1]
            marks += [(len(reason.line), (each, king_of(final, final.turn))) for each in final.checkers()]
        case WinsMaterial(by=Idea() as idea):
            marks += _idea_marks(idea, reason.by_at + 1)
        case Threatens():
            marks.append((1, (reason.threat[0].from_square, reason.threat[0].to_square)))
        case Improves():
            marks += [mark for idea in reason.ideas for mark in _idea_marks(idea, reason.at + 1)]
    return marks


def _idea_marks(idea: Idea, at: int) -> Marks:
    squares = [man.square for man in idea.men] + ([] if idea.square is None else [idea.square])
    return [(at, (square,)) for square in squares]


def _playable(start: Board, moves: Moves, marks: Marks) -> Playable:
    arrows: list[Arrow] = [
        {"at": at, "squares": [chess.square_name(square) for square in mark]}
        for at, mark in dict.fromkeys(marks)
        if at <= len(moves)
    ]
    return {"steps": steps(start, moves), "arrows": arrows}
