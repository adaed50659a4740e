"""Why the refutation works now: it was threatened already, or the move took a guard away."""

import chess
from chess import BB_SQUARES

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import at_stake, exchange
from plywise.explain.board.men import passed
from plywise.explain.reasons.claims import Lapse, Mates, Reason, WinsMaterial
from plywise.explain.reasons.comparison import Comparison
from plywise.judge.rooksac import capped_cp

LONGEST_THREAT = 5
"""Plies. Nobody can be said to ignore a deeper one."""
THREAT_CP = 80
"""A pass that costs less than this shows no threat."""


async def lapse_behind(case: Comparison, allowed: Reason) -> Lapse | None:
    if not allowed.line:
        return None
    if (
        isinstance(allowed, WinsMaterial)
        and allowed.exposed
        and allowed.paid
        and allowed.exposed.man.square == case.moment.move.to_square
    ):
        return Lapse.LOSING_EXCHANGE
    if isinstance(allowed, Mates | WinsMaterial) and await _was_threatened(case, allowed):
        return Lapse.IGNORED_THREAT
    return guard_removed(case, allowed.line[0])


async def _was_threatened(case: Comparison, allowed: Mates | WinsMaterial) -> bool:
    """The same line was on already, and a null-move search agrees that it was worth playing."""
    waiting, end = passed(case.moment.board), len(allowed.line)
    line = Continuation(case.reply.boards[0], allowed.line)
    if not waiting or end > LONGEST_THREAT or line.fall(case.moment.move.to_square, 0, 3) is not None:
        return False
    if case.played.fresh & BB_SQUARES[allowed.line[0].to_square]:  # It tried to meet the threat.
        return False
    threat = Continuation(waiting, allowed.line)
    if len(threat) < end or threat.won != line.won or threat.mates() != line.mates():
        return False
    landing = allowed.line[0].to_square
    if (
        not (threat.mates() or threat.can_stop(end))
        or threat.boards[1].is_check() != line.boards[1].is_check()
    ):
        return False
    if at_stake(threat.boards[1], landing) > at_stake(line.boards[1], landing):
        return False
    if end == 1 and (threat.mates() or threat.won[0] > 1):
        return True
    found = await case.prover.probe(waiting, nodes=case.prover.nodes // 4, only=allowed.line[:1])
    if not found:
        return False
    score = found[0].score.pov(case.better.hero)
    if line.mates():
        return score <= case.now
    return capped_cp(case.was) - capped_cp(score) >= max(THREAT_CP, case.swing // 2)


def guard_removed(case: Comparison, reply: chess.Move) -> Lapse | None:
    """The man that moved had been keeping the opponent out of the reply's square."""
    move, board, square = case.moment.move, case.reply.boards[0], reply.to_square
    waiting = passed(case.moment.board)
    if square == move.to_square or not waiting or case.played.castles:
        return None
    if chess.between(reply.from_square, square) & BB_SQUARES[move.from_square]:
        return Lapse.LINE_OPENED if not board.knights & BB_SQUARES[reply.from_square] else None
    if not waiting.is_legal(reply) or not waiting.attacks_mask(move.from_square) & BB_SQUARES[square]:
        return None
    if board.attacks_mask(move.to_square) & BB_SQUARES[square]:
        return None
    earlier, now = exchange(waiting, reply), exchange(board, reply)
    return Lapse.DEFENDER_MOVED if earlier <= 0 <= now and earlier < now else None
