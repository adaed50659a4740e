"""Everything about a game's positions that needs no engine, worked out once."""

from collections.abc import Sequence
from itertools import islice

from chess import Board

from plywise.game import Game
from plywise.judge.assessment import Assessment
from plywise.judge.book import is_listed
from plywise.judge.curves import LICHESS, Curve
from plywise.judge.labels import Verdict, verdict
from plywise.notation import Step, push_step

HISTORY_PLIES = 100
"""Under the fifty-move rule no older position matters."""
CLAIM_PLIES = 2
"""A game that stops this soon after the fiftieth move ended by that rule."""


class Timeline:
    """Position `i` comes before move `i`, both counted from 0."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.moves = game.moves
        self.steps: list[Step] = []
        board = game.board()
        self.boards = [board.copy()]
        """Each with the history that a repetition could reach, and at least the last two moves. Read only."""
        for move in self.moves:
            self.steps.append(push_step(board, move))
            self.boards.append(board.copy(stack=max(2, min(board.halfmove_clock, HISTORY_PLIES))))
        self.fens = [game.start, *(step["fen"] for step in self.steps)]
        self.unclaimed = _unclaimed(self.boards)
        """Positions where play went on past the fifty-move rule. Their boards' count starts anew."""
        for position in self.unclaimed:
            self.boards[position] = _recounted(self.boards[position])
        self.forced = [_has_one_move(board) for board in self.boards[:-1]]
        self.listed = [not game.chess960 and is_listed(fen) for fen in self.fens[1:]]

    def verdicts(
        self,
        positions: Sequence[Assessment],
        confirmed: Sequence[bool] | None = None,
        curve: Curve = LICHESS,
    ) -> list[Verdict]:
        """Judge every move. `confirmed` tells which moves had a deep search; by default, all."""
        verdicts: list[Verdict] = []
        for index, move in enumerate(self.moves):
            mover = self.boards[index].turn
            verdicts.append(
                verdict(
                    positions[index].score.pov(mover),
                    positions[index + 1].score.pov(mover),
                    top=move == positions[index].best,
                    forced=self.forced[index],
                    listed=self.listed[index],
                    confirmed=confirmed is None or confirmed[index],
                    previous=verdicts[-1].label if verdicts else None,
                    curve=curve,
                )
            )
        return verdicts


def _unclaimed(boards: Sequence[Board]) -> set[int]:
    """An engine scores everything near the limit as drawn, which is false of players who do not claim."""
    unclaimed: set[int] = set()
    for last, board in enumerate(boards):
        clock, is_final = board.halfmove_clock, last == len(boards) - 1
        if clock < HISTORY_PLIES or not (is_final or boards[last + 1].halfmove_clock == 0):
            continue
        if not is_final or clock > HISTORY_PLIES + CLAIM_PLIES or board.is_checkmate():
            unclaimed.update(range(max(0, last - clock + HISTORY_PLIES // 2), last + 1))
    return unclaimed


def _recounted(board: Board) -> Board:
    recent = board.copy(stack=2)
    result = recent.root()
    result.halfmove_clock = 0
    for move in recent.move_stack:
        result.push(move)
    return result


def _has_one_move(board: Board) -> bool:
    return len(list(islice(board.generate_legal_moves(), 2))) == 1
