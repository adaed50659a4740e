"""A tactic by name, with the one or two moves that make it."""

from collections.abc import Sequence

import chess

from plywise.explain.board.continuation import Continuation
from plywise.explain.english.themes import THEMES
from plywise.explain.english.voice import Voice
from plywise.explain.motifs import Tactic, Trick
from plywise.explain.motifs.claims import told

PHRASES = {
    Trick.FREE_PIECE: "taking {own} undefended {kind} on {at}",
    Trick.FREE_PAWN: "taking {own} undefended pawn on {at}",
    Trick.FORK: "forking {men}",
    Trick.DOUBLE_ATTACK: "a double attack on {men}",
    Trick.SKEWER: "skewering {men}",
    Trick.PIN: "pinning {0} to {1}",
    Trick.PINNED_TARGET: "attacking {0}, which is pinned to {1}",
    Trick.PINNED_GUARD: "which works because {0} is pinned to {1}",
    Trick.DOUBLE_CHECK: "a double check",
    Trick.DISCOVERED_CHECK: "uncovering a check from {1}",
    Trick.DISCOVERED_ATTACK: "uncovering an attack on {0} from {1}",
    Trick.TRAP: "trapping {0}",
    Trick.ATTRACTION: "luring {whose} {kind} to {square}",
    Trick.DEFLECTION: "drawing {whose} {kind} away from the defence of {square}",
    Trick.REMOVED_DEFENDER: "removing the defender of {0}",
    Trick.PROMOTION: "promoting the pawn",
    Trick.MATE_THREAT: "threatening mate on {square}",
}
NOUNS = {motif: THEMES[motif].name for motif in ("fork", "pin", "skewer", "discoveredAttack", "deflection")}
"""For a tactic among men that do not stand there yet."""


def san(line: Continuation, at: int = 0) -> str:
    return line.boards[at].san(line.moves[at])


def phrase(tactic: Tactic, voice: Voice) -> str:
    words = {"square": "" if tactic.square is None else chess.square_name(tactic.square)}
    if tactic.men:
        color, kind, square = tactic.men[0]
        words |= {"own": voice.own(color), "whose": voice.whose(color), "men": voice.men(tactic.men)}
        words |= {"kind": chess.piece_name(kind), "at": chess.square_name(square)}
    return PHRASES[tactic.trick].format(*map(voice.man, tactic.men), **words)


def combination(line: Continuation, tactics: Sequence[Tactic], voice: Voice) -> str:
    """As "Rh8+, luring your king to h8, and then Nxf7+, forking your king and queen on d8"."""
    words, last = san(line), 0
    if line.moves[0].promotion == chess.KNIGHT:
        words += ", promoting to a knight"
    for tactic in told(tuple(tactics)):
        if tactic.at != last:
            link = "and then" if tactic.at == last + 2 else "and later"
            words += f"{',' if ',' in words else ''} {link} {san(line, tactic.at)}"
        is_far = not tactic.is_in_view(line)
        words += (
            f", with a {NOUNS[tactic.motif]}"
            if is_far and tactic.motif in NOUNS
            else f", {phrase(tactic, voice)}"
        )
        last = tactic.at
    return words
