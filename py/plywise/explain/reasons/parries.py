"""How the better move meets the reply that the played one allowed."""

from collections import Counter

import chess
from chess import BB_SQUARES, Move, Square

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.exchanges import at_stake, exchange
from plywise.explain.board.men import VALUES
from plywise.explain.reasons.claims import Draws, Guard, Lapse, Parry, Reason, WinsMaterial
from plywise.explain.reasons.comparison import Comparison

KEPT_PLIES = 8


def parry_of(case: Comparison, allowed: Reason, lapse: Lapse | None) -> Parry | None:
    line = case.better
    if isinstance(allowed, Draws) and allowed.rule == "fiftyMoves":
        return None if line.boards[1].halfmove_clock else Parry(Guard.RESTARTS_COUNT)
    if not allowed.line:
        return None
    reply = allowed.line[0]
    if line.victim(0) == reply.from_square:
        return Parry(Guard.TAKES_FIRST, line.man(0, reply.from_square))
    takes_elsewhere = line.won[0] and line.moves[0].to_square != case.moment.move.to_square
    if line.boards[1].is_check() or takes_elsewhere or reply.to_square == case.moment.move.to_square:
        return None
    return _quiet_parry(case, reply, lapse)


def _quiet_parry(case: Comparison, reply: Move, lapse: Lapse | None) -> Parry | None:
    line, square = case.better, reply.to_square
    move, start, board = line.moves[0], line.boards[0], line.boards[1]
    if not board.is_legal(reply):
        if move.to_square == square:
            return Parry(Guard.OCCUPIES, square=square)
        is_blocked = chess.between(reply.from_square, square) & BB_SQUARES[move.to_square]
        return Parry(Guard.BLOCKS, square=square) if is_blocked else None
    if move.from_square == square or exchange(board, reply) >= min(
        bool(case.reply.won[0]), exchange(case.reply.boards[0], reply)
    ):
        return None
    man = line.man(1, square) if board.piece_at(square) else None
    if man and at_stake(board, square):
        return None
    covers = board.attacks_mask(move.to_square) & ~start.attacks_mask(move.from_square) & BB_SQUARES[square]
    if covers and not case.played.reach & BB_SQUARES[square]:
        return Parry(Guard.COVERS, man, square)
    return Parry(Guard.STAYS_ON_GUARD, man, square) if lapse is Lapse.DEFENDER_MOVED else None


def prey_of(case: Comparison, lost: WinsMaterial) -> Square | None:
    """Where the dearest man that is lost for nothing like it stood before the move."""
    line, move = Continuation(case.reply.boards[0], lost.line), case.moment.move
    unpaid = Counter(line.won[::2]) - Counter([*line.won[1::2], VALUES[lost.paid] if lost.paid else 0])
    takes = range(0, len(line), 2)[:: 1 if lost.exposed else -1]  # Of like men, the first ones are traded.
    index = next((at for at in takes if line.won[at] == max(unpaid, default=None)), None)
    if index is None or (square := line.victim(index)) is None:
        return None
    square = line.origin(square, index)
    return move.from_square if square == move.to_square else square


def keeps_safe(case: Comparison, prey: Square) -> Parry | None:
    line = case.better
    if line.boards[0].color_at(prey) != line.hero or case.better_outcome < 0 or line.won[0]:
        return None
    now_on = line.moves[0].to_square if line.moves[0].from_square == prey else prey
    is_kept = line.fall(prey, 0, KEPT_PLIES) is None and not at_stake(line.boards[1], now_on)
    return Parry(Guard.KEEPS_SAFE, line.man(0, prey)) if is_kept else None
