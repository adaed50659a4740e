"""Mates allowed and missed."""

from plywise.explain.board.continuation import Continuation
from plywise.explain.motifs import checking_tactics
from plywise.explain.motifs.mates import mate_pattern
from plywise.explain.reasons.claims import Mates

LONGEST_MATE = 5
"""Moves. A longer mate is more than a reader will follow."""
SHORT_MATE = 3
"""Moves. Letting a mate this short go is worth a note even when the game is still won."""


def lets_short_mate_go(was: int | None, now: int | None) -> bool:
    """By the mover's distance to mate before the move and after it. A mate one move slower is let go too."""
    return was is not None and was <= SHORT_MATE and (now is None or now >= was)


def mate_on(line: Continuation, moves: int | None) -> Mates | None:
    """`moves` is the engine's count. The engine must find a mate, and the line end in it."""
    if moves is None or not line.mates():
        return None
    length = (len(line) + 1) // 2
    counted = length if length in (1, moves) else None
    return Mates(
        line.until(len(line)), counted, mate_pattern(line.boards[-1]), checking_tactics(line, len(line))
    )
