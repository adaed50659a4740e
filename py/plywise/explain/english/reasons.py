"""A reason as a noun phrase, which can follow "This allows" or "This misses"."""

import chess

from plywise.explain.board.continuation import Continuation
from plywise.explain.board.men import VALUES
from plywise.explain.english.ideas import predicate, predicates
from plywise.explain.english.tactics import NOUNS, combination, phrase, san
from plywise.explain.english.themes import THEMES
from plywise.explain.english.voice import Voice, amount
from plywise.explain.ideas import Deed
from plywise.explain.reasons.claims import (
    AttacksKing,
    Combines,
    Draws,
    Improves,
    Mates,
    ReachesWonEnding,
    Reason,
    TakesBack,
    Threatens,
    WinsMaterial,
)

MOST_KINDS = 3
"""A trade with more kinds of men in it is only "material" to the reader."""
PLAINLY = {Deed.CHASES: 1}
"""A move that wins material does more than gain time."""
DRAWS = {
    "stalemate": "a draw by stalemate",
    "perpetualCheck": "a draw by perpetual check",
    "repetition": "a draw by repeating the position",
    "insufficientMaterial": "a draw, as too little is left to mate with",
    "fiftyMoves": "a draw by the fifty-move rule",
}


def described(reason: Reason, line: Continuation, voice: Voice, *, is_missed: bool) -> str:
    """`line` is the reason's own, replayed. `is_missed`: it can no longer be played."""
    first, victim = san(line), not line.hero
    match reason:
        case Mates():
            return _mate(reason, line, voice)
        case WinsMaterial():
            return _win(reason, line, voice, is_missed)
        case Combines():
            return combination(line, reason.tactics, voice)
        case TakesBack():
            return f"{first}, taking back {voice.man(reason.man)}"
        case Draws():
            return (
                f"{first}, heading for {DRAWS[reason.rule]}"
                if len(line) > 1
                else f"{first} and {DRAWS[reason.rule]}"
            )
        case AttacksKing(offered=None):
            early = [tactic for tactic in reason.tactics if tactic.at <= 2]
            moves = combination(line, early, voice) if early else _up_to(line, reason.at)
            return f"{moves}, with a run of checks that drives {voice.whose(victim)} king about"
        case AttacksKing(offered=offered):
            piece = chess.piece_name(offered.kind) if offered else "piece"
            return f"{first}, a {piece} sacrifice that tears open {voice.whose(victim)} king"
        case Threatens():
            threat = line.boards[1].copy(stack=False)
            threat.turn = line.hero
            return f"{first}, which threatens {threat.san(reason.threat[0])}, {phrase(reason.tactic, voice)}"
        case ReachesWonEnding():
            return f"{first}, trading into {ending(reason)} that is lost for {voice.who(victim)}"
        case Improves():
            moves = f"{first}, preparing {san(line, 2)}" if reason.prepares else _up_to(line, reason.at)
            return f"{moves}, which {predicates(reason.ideas, voice)}"


def ending(reason: ReachesWonEnding) -> str:
    return f"a {chess.piece_name(reason.piece)} ending" if reason.piece else "an ending"


def _up_to(line: Continuation, at: int) -> str:
    return f"{san(line)} and then {san(line, at)}" if at else san(line)


def _mate(mate: Mates, line: Continuation, voice: Voice) -> str:
    name = f"mate in {mate.moves}" if mate.moves else "a forced mate"
    if len(line) == 1:
        return f"{name} with {san(line)}" + (f", a {THEMES[mate.pattern].name}" if mate.pattern else "")
    opening = [tactic for tactic in mate.tactics[:1] if not tactic.at]
    words = f"{name}, starting with {combination(line, opening, voice)}"
    if mate.pattern:
        return f"{words} and ending in a {THEMES[mate.pattern].name}"
    return f"{words} and ending with {san(line, 2)}" if len(line) == 3 and not mate.tactics else words


def _win(win: WinsMaterial, line: Continuation, voice: Voice, is_missed: bool) -> str:
    moves = combination(line, win.tactics, voice)
    if win.by:
        aim = predicate(win.by, voice, PLAINLY.get(win.by.deed, 0))
        moves = f"{_up_to(line, win.by_at) if win.by_at else moves}, which {aim}"
    elif (
        not win.tactics
        and (line.won[0] or line.boards[1].is_check())
        and (key := _key_capture(line, win.paid))
    ):
        moves += f" and {'then' if key == 2 else 'later'} {san(line, key)}"
    is_plain = len(line) == 1 and win.tactics and win.tactics[0].is_free_capture and not win.paid
    if is_plain and not win.spoils.promoted:
        return moves
    if win.spoils.promoted and (chess.QUEEN in win.spoils.promoted or not win.spoils.won):
        return f"{moves}, and the pawn becomes a {chess.piece_name(win.spoils.promoted[0])}"
    if line.hero != voice.reader and not is_missed:
        return f"{moves}, and {voice.does(not line.hero, 'lose')} {spoils(win, voice.own(not line.hero))}"
    return f"{moves}, {'and that wins' if ',' in moves else 'winning'} {spoils(win, 'the')}"


def _key_capture(line: Continuation, paid: chess.PieceType | None) -> int:
    """The hero's capture that is not answered in kind, and does not just make up for what was `paid`."""
    first = 2 if paid and VALUES[paid] >= line.won[0] else 0
    unpaid = [at for at in range(first, len(line), 2) if line.won[at] > sum(line.won[at + 1 : at + 2])]
    return max(unpaid, key=line.won.__getitem__, default=0)


def spoils(win: WinsMaterial, queen_article: str) -> str:
    """Such as "a rook for a bishop"."""
    won, given, _, conceded = win.spoils
    is_sold = any(each.is_free_capture and each.men[0].worth > win.points + 3 for each in win.tactics)
    if conceded or not won or (is_sold and not given) or len(set(won)) + len(set(given)) > MOST_KINDS:
        return "material"
    return amount(won, queen_article) + (f" for {amount(given)}" if given else "")


def why_no_defence(win: WinsMaterial, start: chess.Board, voice: Voice) -> str:
    """A sentence with its leading space, or nothing."""
    if not win.untouchable:
        return ""
    line, at = Continuation(start, win.untouchable.line), win.untouchable.at
    natural = "Moving the piece away" if win.untouchable.flees else "Taking back"
    if line.mates():
        return f" {natural} would allow mate."
    tactics = win.untouchable.tactics
    if tactic := next((each for each in tactics if each.at == at), None):
        return f" {natural} runs into {san(line, at)}, {phrase(tactic, voice)}."
    noun = NOUNS.get(tactics[0].motif) if tactics else None
    return f" {natural} runs into {san(line, at)}{f', with a {noun}' if noun else ''}."
