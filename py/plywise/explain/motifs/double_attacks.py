"""One move attacks more than the defender can look after.

The definitions follow the Lichess puzzle themes, but each also asks that the line cashes it in.
"""

import chess
from chess import BB_SQUARES

from plywise.explain.board.attacks import guards, uncovered
from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import at_stake
from plywise.explain.board.kings import king_of
from plywise.explain.board.men import VALUES, men, worth
from plywise.explain.motifs.claims import Tactic, Trick


def fork(line: Continuation, at: int, end: int) -> Tactic | None:
    """Two men attacked at once, and one falls, or a dearer man is given for the forker.

    With a pawn among the two it is a double attack.
    """
    board, square = line.boards[at + 1], line.moves[at].to_square
    if line.victim(at + 1) == square and worth(board, line.moves[at + 1].from_square) <= worth(board, square):
        return None
    hit = men(board, not line.hero, board.attacks_mask(square))
    targets = [
        t for t in hit if worth(board, t) > worth(board, square) or not guards(board, t) or at_stake(board, t)
    ]
    fallen = [t for t in targets if line.fall(t, at + 1, min(end, at + 5)) is not None]
    pieces = [t for t in targets if worth(board, t) > 1]
    is_bought_off = line.victim(at + 1) == square and line.victim(at + 2) == square and at + 2 < end
    if len(pieces) > 1 and (is_bought_off or any(t in pieces for t in fallen)):
        trick, targets = Trick.FORK, pieces
    elif len(targets) > 1 and fallen and line.fall(fallen[0], at + 1, end) == at + 2:
        other = next(t for t in targets if t != fallen[0])
        trick, targets = Trick.DOUBLE_ATTACK, [t for t in hit if t in (fallen[0], other)]
    else:
        return None
    return Tactic(trick, at, tuple(line.man(at + 1, t) for t in targets), tuple((square, t) for t in targets))


def double_check(line: Continuation, at: int, end: int) -> Tactic | None:
    board = line.boards[at + 1]
    checkers, king = list(board.checkers()), king_of(board, board.turn)
    if len(checkers) < 2:
        return None
    return Tactic(Trick.DOUBLE_CHECK, at, (line.man(at + 1, king),), tuple((each, king) for each in checkers))


def discovered_check(line: Continuation, at: int, end: int) -> Tactic | None:
    board = line.boards[at + 1]
    for slider, target in uncovered(line.boards[at], line.moves[at], board):
        if board.checkers_mask() == BB_SQUARES[slider]:
            return _discovery(Trick.DISCOVERED_CHECK, line, at, slider, target)
    return None


def discovered_attack(line: Continuation, at: int, end: int) -> Tactic | None:
    """The move uncovers an attack that wins the man, or buys the time to win another."""
    board = line.boards[at + 1]
    for slider, target in uncovered(line.boards[at], line.moves[at], board):
        patience = 5 if worth(board, target) > 1 else 3
        cashed = chess.Move(slider, target) in line.moves[at + 2 : min(end, at + patience) : 2]
        fled = at + 1 < len(line) and line.moves[at + 1].from_square == target
        is_dear = worth(board, slider) < worth(board, target) < VALUES[chess.KING]
        if cashed or (fled and is_dear and line.net[end] > line.net[at]):
            return _discovery(Trick.DISCOVERED_ATTACK, line, at, slider, target)
    return None


def _discovery(
    trick: Trick, line: Continuation, at: int, slider: chess.Square, target: chess.Square
) -> Tactic:
    return Tactic(trick, at, (line.man(at + 1, target), line.man(at + 1, slider)), ((slider, target),))
