"""Tactics that win nothing yet: an attack on the king, a strong threat, a trade into a won ending."""

import chess

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import at_stake, exchange
from plywise.explain.board.kings import king_of, shield
from plywise.explain.board.men import officers, passed
from plywise.explain.ideas import Turn, merits
from plywise.explain.motifs import checking_tactics, find_tactics
from plywise.explain.reasons.claims import AttacksKing, ReachesWonEnding, Threatens
from plywise.explain.reasons.comparison import Comparison, Prover
from plywise.explain.reasons.positional import STRONG, worth
from plywise.explain.reasons.proof import likely_gain

HUNT_PLIES = 7
HUNT_CP = 120
"""The least swing that an attack explains."""
LOST, HOLDING = 25, 33
"""Win%."""


def king_attack(line: Continuation, swing: int) -> AttacksKing | None:
    """A piece is given for the king's cover, or checks drive it about while the hero has a queen."""
    last = min(len(line), HUNT_PLIES)
    checks = [at for at in range(0, last, 2) if line.boards[at + 1].is_check()]
    if swing < HUNT_CP or not checks:
        return None
    tactics = checking_tactics(line, last)[:1]
    has_queen = line.boards[last].pieces_mask(chess.QUEEN, line.hero)
    if has_queen and _breaks_cover(line) and checks[0] <= 4:
        end = line.stop_near(max(3, checks[0] + 1))
        return AttacksKing(line.until(end), 0, line.man(1, line.moves[0].to_square), ())
    if len(checks) < 2 or checks[0] > 2 or line.idle_moves(checks[1]) > 1:
        return None
    if checks[0] and any(worth(idea) >= STRONG - 1 for idea in merits(Turn(line))):
        return None  # What the first move does is the better reason.
    end = line.stop_near(max([checks[1] + 2, *(tactic.at + 3 for tactic in tactics)]))
    tactics = checking_tactics(line, end)[:1]
    is_driven = king_of(line.boards[0], not line.hero) != king_of(line.boards[end], not line.hero)
    if not is_driven or end <= checks[1] or not (tactics or has_queen):
        return None
    return AttacksKing(line.until(end), checks[0], None, tactics)


def _breaks_cover(line: Continuation) -> bool:
    board, move = line.boards[0], line.moves[0]
    if line.won[0] != 1 or exchange(board, move) > -1 or line.victim(1) != move.to_square:
        return False
    cover = shield(board, not line.hero) | chess.BB_KING_ATTACKS[king_of(board, not line.hero)]
    return bool(cover & chess.BB_SQUARES[move.to_square])


async def strong_threat(line: Continuation, swing: int, prover: Prover) -> Threatens | None:
    """The first move sets up a tactic."""
    if not len(line) or line.won[0] or not (waiting := passed(line.boards[1])):
        return None
    square = line.moves[0].to_square
    found = () if at_stake(waiting, square) else await prover.probe(waiting, nodes=prover.nodes // 4)
    if not found:
        return None
    threat = Continuation(waiting, found[0].line)
    gain = likely_gain(threat, swing, 0)
    if not gain or gain.points < 2 or gain.end > 3 or not (tactics := find_tactics(threat, gain.end)):
        return None
    tactic = tactics[0]
    is_new = square == threat.moves[0].from_square or any(square in mark for mark in tactic.marks)
    if tactic.at or not tactic.is_classic or tactic.is_free_capture or not is_new:
        return None
    if threat.won[0] > threat.man(0, threat.moves[0].from_square).worth:
        return None  # The capture is the threat, whatever else it would do.
    return Threatens(line.until(1), threat.until(gain.end), tactic)


def lost_ending(case: Comparison) -> ReachesWonEnding | None:
    """The move trades, or lets the opponent trade, into an ending that is lost. The better move does not."""
    verdict, start, line = case.moment.verdict, case.moment.board, case.reply
    if verdict.win_after > LOST or verdict.win_before < HOLDING:
        return None
    end = next((at for at in (1, 2) if at <= len(line) and line.won[at - 1] and line.can_stop(at)), 0)
    board, kept = line.boards[end], case.better.boards[case.better.stop_near(3)]
    left, queens_off = officers(board), start.queens and not board.queens
    if min(officers(start).bit_count(), officers(kept).bit_count()) - left.bit_count() < 2:
        return None
    if not end or left.bit_count() > (6 if queens_off else 2) or line.net[end] != case.took:
        return None
    kinds = {board.piece_type_at(square) for square in chess.scan_forward(left)} or {chess.PAWN}
    return ReachesWonEnding(line.until(end), kinds.pop() if len(kinds) == 1 else None)
