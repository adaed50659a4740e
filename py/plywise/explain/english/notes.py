"""The text of a note."""

import chess
from chess import Board

from plywise.explain.board.continuation import Continuation
from plywise.explain.english.ideas import predicate, predicates
from plywise.explain.english.reasons import described, ending, spoils, why_no_defence
from plywise.explain.english.tactics import san
from plywise.explain.english.voice import Voice, sentence
from plywise.explain.moment import Moment
from plywise.explain.reasons.claims import (
    Draws,
    Exposed,
    Fault,
    Guard,
    Improves,
    Lapse,
    Mates,
    NoteClaim,
    OnlyMove,
    Outlook,
    Parry,
    ReachesWonEnding,
    Reason,
    Sacrifice,
    Standing,
    WinsMaterial,
)

DRAWN_NOW = {
    "stalemate": "This is stalemate: there is no legal move, so the game is drawn.",
    "insufficientMaterial": "This leaves too little material to mate with, so the game is drawn.",
    "repetition": "This repeats the position for the third time, which is a draw.",
    "fiftyMoves": "This makes fifty moves without a capture or a pawn move, so a draw can be claimed.",
}
PARRIES = {
    Guard.TAKES_FIRST: "taking {man} first",
    Guard.BLOCKS: "which blocks the way to {square}",
    Guard.OCCUPIES: "taking that square first",
    Guard.COVERS: "which covers {place}",
    Guard.STAYS_ON_GUARD: "which keeps {place} guarded",
    Guard.KEEPS_SAFE: "which keeps {own} {kind} safe",
    Guard.AVOIDS_MATE: "which avoids the mate",
    Guard.RESISTS: "which holds out longer",
    Guard.RESTARTS_COUNT: "which starts the count again",
    Guard.KEEPS_PIECES: "which keeps the pieces on",
    Guard.KEEPS_TENSION: "which keeps the tension",
}
KEEPS = {
    Standing.WINNING: "keeps a winning position",
    Standing.BETTER: "keeps the advantage",
    Standing.LEVEL: "holds the balance",
    Standing.WORSE: "stays in the game",
    Standing.LOSING: "stays in the game",
}


def note_text(claim: NoteClaim, moment: Moment, reader: chess.Color) -> str:
    voice = Voice(reader)
    match claim:
        case Fault():
            return _fault(claim, moment, voice)
        case OnlyMove():
            return _only_move(claim, moment.board, voice)
        case Sacrifice():
            return _sacrifice(claim, moment.board, voice)


def _fault(fault: Fault, moment: Moment, voice: Voice) -> str:
    mover, better = moment.board.turn, moment.board.san(fault.better[0])
    blame = _blame(fault, moment, voice)
    if fault.outlook is Outlook.ALREADY_LOST:
        return f"{blame} The game was already lost, but {better} held out longer."
    if fault.missed:
        opener = "This misses"
        if blame or isinstance(fault.missed, Improves):
            is_whole = isinstance(fault.missed, Mates)
            opener = sentence(f"{voice.who(mover)} had")[:-1] if is_whole else "Better was"
        remedy = _told(opener, fault.missed, moment.board, voice, is_missed=True)
    else:
        remedy = f"Better was {better}{f', {_parry(fault.parry, voice)}' if fault.parry else ''}."
    if fault.outlook is Outlook.STILL_MATES:
        remedy += " " + sentence(f"{voice.who(mover)} can still force mate, but it takes longer")
    elif fault.outlook is Outlook.STILL_WINS:
        remedy += " " + sentence(f"{voice.does(mover, 'are', 'is')} still winning")
    return f"{blame} {remedy}".strip()


def _told(opener: str, reason: Reason, start: Board, voice: Voice, *, is_missed: bool = False) -> str:
    text = f"{opener} {described(reason, Continuation(start, reason.line), voice, is_missed=is_missed)}."
    return text + (why_no_defence(reason, start, voice) if isinstance(reason, WinsMaterial) else "")


def _blame(fault: Fault, moment: Moment, voice: Voice) -> str:
    """What is wrong with the move, as whole sentences; nothing if it only missed something."""
    allowed, board = fault.allowed, moment.board_after()
    flaw = f"This {predicate(fault.flaw, voice)}" if fault.flaw else ""
    if not allowed:
        return flaw and f"{flaw}."
    if isinstance(allowed, Draws) and not allowed.line:
        return DRAWN_NOW[allowed.rule]
    if isinstance(allowed, ReachesWonEnding) and len(allowed.line) == 1:
        return f"This trades into {ending(allowed)} that is lost for {voice.who(moment.board.turn)}."
    if isinstance(allowed, WinsMaterial) and allowed.exposed and not allowed.spoils.promoted:
        return _left_exposed(allowed, allowed.exposed, fault.lapse, moment, voice)
    piece = f"{voice.own(moment.board.turn)} {_mover(moment)}"
    square = chess.square_name(allowed.line[0].to_square)
    opener = {
        Lapse.IGNORED_THREAT: "This ignores the threat of",
        Lapse.DEFENDER_MOVED: sentence(f"{piece} was guarding {square}, and moving it allows")[:-1],
        Lapse.LINE_OPENED: f"Moving {piece} opens the way for",
    }.get(fault.lapse) if fault.lapse else None  # fmt: skip
    return _told(opener or (f"{flaw}. It allows" if flaw else "This allows"), allowed, board, voice)


def _mover(moment: Moment) -> str:
    return chess.piece_name(moment.board.piece_type_at(moment.move.from_square) or chess.KING)


def _left_exposed(
    win: WinsMaterial, exposed: Exposed, lapse: Lapse | None, moment: Moment, voice: Voice
) -> str:
    board, mover = moment.board_after(), moment.board.turn
    man, reply = voice.man(exposed.man), san(Continuation(board, win.line))
    state = "undefended" if exposed.is_undefended else "with too few defenders"
    if exposed.to and not exposed.is_undefended:
        state = f"where a {chess.piece_name(exposed.to)} can take it"
    result = f"{reply} wins it"
    if win.spoils.given or win.spoils.won != (exposed.man.kind,):
        result = f"after {reply} {voice.does(mover, 'lose')} {spoils(win, voice.own(mover))}"
    fault = {
        Lapse.LOSING_EXCHANGE: "This capture loses material",
        Lapse.IGNORED_THREAT: f"This ignores the threat to {man}",
        Lapse.DEFENDER_MOVED: f"Moving {voice.own(mover)} {_mover(moment)} away leaves {man} {state}",
        Lapse.LINE_OPENED: f"Moving {voice.own(mover)} {_mover(moment)} opens a line to {man}",
        None: f"This leaves {man} {state}",
    }[lapse]
    return f"{fault}: {result}.{why_no_defence(win, board, voice)}"


def _parry(parry: Parry, voice: Voice) -> str:
    square = "" if parry.square is None else chess.square_name(parry.square)
    words = {"square": square, "place": square}
    if man := parry.man:
        words |= {"man": voice.man(man), "place": voice.man(man), "own": voice.own(man.color)}
        words["kind"] = chess.piece_name(man.kind)
    return PARRIES[parry.guard].format(**words)


def _only_move(claim: OnlyMove, board: Board, voice: Voice) -> str:
    text = f"This is the only move that {KEEPS[claim.keeps]}"
    if isinstance(claim.point, Improves):
        return f"{text}: it {predicates(claim.point.ideas, voice)}."
    if claim.point:
        opener = "It forces" if isinstance(claim.point, Mates) else "The point is"
        return f"{text}. {_told(opener, claim.point, board, voice)}"
    if claim.otherwise is Standing.LOSING:
        return f"{text}: everything else loses."
    if claim.otherwise is Standing.WORSE:
        return f"{text}: everything else leaves {voice.who(board.turn)} worse."
    return f"{text}: everything else lets most of the advantage go."


def _sacrifice(claim: Sacrifice, board: Board, voice: Voice) -> str:
    line, mover = Continuation(board, claim.line), board.turn
    text = f"A sound sacrifice: {voice.does(mover, 'offer')} {voice.man(claim.offered)}."
    if claim.point:
        return f"{text} {_told(f'Taking it with {san(line, 1)} allows', claim.point, line.boards[2], voice)}"
    return f"{text} Even after {san(line, 1)}, the move {KEEPS[claim.keeps]}."
