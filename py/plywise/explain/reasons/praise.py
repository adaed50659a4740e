"""Praise that is earned: the only move, and the sound sacrifice."""

import chess
from chess import Move

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import at_stake, exchange, takings, threatened
from plywise.explain.board.kings import king_of
from plywise.explain.board.men import officers
from plywise.explain.board.pawns import is_passed
from plywise.explain.ideas import Turn, merits
from plywise.explain.moment import Moment
from plywise.explain.reasons.claims import Improves, OnlyMove, Reason, Sacrifice, Standing
from plywise.explain.reasons.comparison import Prover, mate_distance
from plywise.explain.reasons.material import material_won
from plywise.explain.reasons.mates import mate_on
from plywise.explain.reasons.positional import STRONG, worth
from plywise.explain.reasons.pressure import king_attack
from plywise.explain.reasons.remarks import main_ideas
from plywise.explain.reasons.sacrifices import acceptance
from plywise.judge.assessment import Assessment
from plywise.judge.curves import LICHESS, WINNING
from plywise.judge.rooksac import capped_cp

NEARLY_BEST = 5
SOUND = 45
ALREADY_WON = 91
HOLDS, STANDS_BETTER, WINS = 38, 60, 68
ONLY_GAP = 18
"""All in win% on the Lichess curve, so that praise does not depend on the curve shown."""
ENDING_PIECES, BARE_PIECES = 4, 2
"""The most pieces, besides kings and pawns, in an ending and in one where any move may be the only one."""
ANY_SWING = 1000


async def praise(moment: Moment, prover: Prover) -> OnlyMove | Sacrifice | None:
    was, now = _win(moment, moment.before), _win(moment, moment.after)
    top = moment.move == moment.before.best
    if not moment.after.line or now < HOLDS or not (top or was - now < NEARLY_BEST):
        return None
    capture = acceptance(moment.board, moment.move) if now >= SOUND else None
    if capture and await _is_needed(moment, prover):
        return await _sacrifice(moment, capture, prover)
    if not top or _is_obvious(moment) or not _is_critical(moment):
        return None
    for nodes, gap in ((prover.nodes // 6, ONLY_GAP * 2 / 3), (prover.nodes, ONLY_GAP)):
        other = await _next_best(moment, prover, nodes)
        if not other or min(was, now) - _win(moment, other) < gap or _win(moment, other) >= WINS:
            return None
    return await _only_move(moment, other, prover) if other else None


def _win(moment: Moment, found: Assessment) -> float:
    return LICHESS.win(found.score.pov(moment.board.turn))


def _standing(win: float) -> Standing:
    if win >= STANDS_BETTER:
        return Standing.WINNING if win >= WINNING else Standing.BETTER
    if win > 100 - STANDS_BETTER:
        return Standing.LEVEL
    return Standing.WORSE if win > 100 - WINNING else Standing.LOSING


async def _next_best(moment: Moment, prover: Prover, nodes: int) -> Assessment | None:
    others = [move for move in moment.board.legal_moves if move != moment.move]
    found = await prover.probe(moment.board, nodes=nodes, only=others) if others else ()
    return found[0] if found and found[0].line else None


async def _is_needed(moment: Moment, prover: Prover) -> bool:
    """No other move wins outright, unless it only puts this one off. In a level ending, none holds."""
    is_ending, win = officers(moment.board).bit_count() <= ENDING_PIECES, _win(moment, moment.before)
    won, is_drawn = WINNING if is_ending else ALREADY_WON, is_ending and win < STANDS_BETTER
    if win < won and not is_drawn:
        return True
    is_top = moment.move == moment.before.best
    other = await _next_best(moment, prover, prover.nodes) if is_top else moment.before
    if not other:
        return False
    if is_drawn:
        return _win(moment, other) < HOLDS
    return _win(moment, other) < won or (other.score.is_mate() and moment.move in other.line[4:5])


def _is_obvious(moment: Moment) -> bool:
    """A way out of check, a passed pawn's push, a recapture, free material, or a step out of an attack."""
    board, move = moment.board, moment.move
    if board.is_check() or is_passed(board, move.from_square) or at_stake(board, move.from_square):
        return True
    return bool(
        takings(board, move) and (exchange(board, move) > 0 or Continuation(board, [move]).just_lost(0))
    )


def _is_critical(moment: Moment) -> bool:
    """Something is going on, so that a search for a second good move may come back empty."""
    board, move = moment.board, moment.move
    if moment.previous and moment.previous.loss >= ONLY_GAP / 2:
        return True
    if takings(board, move) or officers(board).bit_count() <= BARE_PIECES or moment.board_after().is_check():
        return True
    beside = chess.scan_forward(chess.BB_KING_ATTACKS[king_of(board, board.turn)])
    if any(board.attackers_mask(not board.turn, square).bit_count() > 1 for square in beside):
        return True
    return bool(threatened(board, board.turn, officers(board)))


async def _follow_up(moment: Moment, found: Assessment, prover: Prover) -> Continuation:
    """The move and what follows it, with the mover as the hero."""
    rest = await prover.line_of(moment.board_after(), found)
    return Continuation(moment.board, (moment.move, *rest.moves))


async def _only_move(moment: Moment, other: Assessment, prover: Prover) -> OnlyMove:
    line = await _follow_up(moment, moment.after, prover)
    score = moment.after.score.pov(line.hero)
    moves, swing = mate_distance(score), capped_cp(score) - capped_cp(other.score.pov(line.hero))
    shown = line.until(max(1, line.stop_near(3)))
    point: Reason | None = mate_on(line, moves and moves + 1)
    if not point and not line.just_lost(0):
        point = await material_won(line, swing, prover)
    if not point and (ideas := main_ideas(Turn(line))):
        point = Improves(shown, ideas)
    keeps, otherwise = _standing(_win(moment, moment.after)), _standing(_win(moment, other))
    return OnlyMove(point.line if point else shown, keeps, otherwise, point)


async def _sacrifice(moment: Moment, capture: Move, prover: Prover) -> Sacrifice | None:
    """The note shows what happens if the offer is taken, which is what the reader will ask."""
    found = moment.after
    if found.line[0].to_square != capture.to_square:
        accepted = await prover.probe(moment.board_after(), nodes=prover.nodes // 2, only=[capture])
        found = accepted[0] if accepted else found
    line = await _follow_up(moment, found, prover)
    offered, keeps = line.man(1, capture.to_square), _standing(_win(moment, moment.after))
    if line.victim(1) != capture.to_square:
        return Sacrifice((moment.move, capture), offered, keeps, None)
    rest = Continuation(line.with_history(2), line.moves[2:])
    point = await _payoff(rest, found, prover) if len(rest) else None
    shown = (*line.until(2), *point.line) if point else line.until(max(2, line.stop_near(4)))
    return Sacrifice(shown, offered, keeps, point)


async def _payoff(line: Continuation, found: Assessment, prover: Prover) -> Reason | None:
    point = (
        mate_on(line, mate_distance(found.score.pov(line.hero)))
        or await material_won(line, ANY_SWING, prover)
        or king_attack(line, ANY_SWING)
    )
    if point:
        return point
    idea = max(merits(Turn(line)), key=worth, default=None)
    return (
        Improves(line.until(max(1, line.stop_near(1))), (idea,)) if idea and worth(idea) >= STRONG else None
    )
