"""What a move does, as the predicate of a sentence: "develops the knight"."""

# ruff: noqa: E501  (the table reads best with one line to an idea)

from collections.abc import Sequence

import chess

from plywise.explain.english.voice import Voice
from plywise.explain.ideas import Deed, Idea

# {0} and {1} are the idea's men, {kind} the first one's kind, {mover} the man that moves, {piece} its kind,
# {to} where it lands, {square} the idea's square. {own} is the mover's possessive; {their}, {victims} and
# {them} stand for the other side.
# A note uses the first wording; remarks take them in turn.
# fmt: off
WORDINGS: dict[Deed, tuple[str, ...]] = {
    Deed.RECAPTURES: ("takes back on {to}", "recaptures with {mover}", "takes back the {kind}"),
    Deed.TAKES_FREE: ("takes {victims} undefended {kind} on {at}", "picks up the unguarded {kind} on {at}"),
    Deed.WINS: ("wins {0}",),
    Deed.WINS_TRADE: ("wins a {kind} for a {piece}",),
    Deed.TRADES: ("trades {swap}", "exchanges {swap}"),
    Deed.TRADES_PAWNS: ("trades pawns on {to}", "exchanges pawns on {to}"),
    Deed.TAKES: ("takes {0}", "captures {0}"),
    Deed.GIVES_UP: ("gives up {mover} for {0}",),
    Deed.TRADES_AHEAD: ("trades {swap} while ahead in material",),
    Deed.TRADES_OFF_ACTIVE: ("trades off {their} active {kind} on {to}",),
    Deed.WINS_BISHOP_PAIR: ("trades a knight for a bishop, gaining the bishop pair",),
    Deed.DOUBLES_PAWNS: ("trades {swap}, leaving {them} with doubled {square_file}-pawns after the recapture",),
    Deed.ISOLATES_PAWN: ("trades {swap}, leaving {them} with an isolated {square_file}-pawn after the recapture",),
    Deed.OPENS_KING: ("breaks up the pawns in front of {their} king",),
    Deed.DRAWS_KING: ("trades on {to}, where taking back with the king ends {their} right to castle",),
    Deed.LURES_KING: ("sacrifices {mover} on {to} to draw {their} king out",),
    Deed.PROMOTES: ("promotes to a {piece}",),
    Deed.PROMOTES_WITH_CHECK: ("promotes to a knight, to give a check that a queen could not",),
    Deed.AVOIDS_STALEMATE: ("promotes to a {piece}, since a queen would be stalemate",),
    Deed.CASTLES: ("castles {own} king out of the centre", "tucks the king away on the {wing}",
        "gets the king castled"),
    Deed.LEAVES_CHECK: ("steps out of the {kind}'s check", "moves the king out of check"),
    Deed.BLOCKS_CHECK: ("blocks the check", "shields the king from the {kind}'s check"),
    Deed.ESCAPES: ("moves {own} attacked {piece} to safety", "saves {mover} from {0}",
        "takes {mover} out of the {kind}'s attack"),
    Deed.DEVELOPS: ("develops {mover}", "brings {mover} out", "gets {mover} into play"),
    Deed.TAKES_CENTRE: ("puts a pawn in the centre", "claims space in the centre", "takes a share of the centre"),
    Deed.OUTPOST: ("plants {mover} on {to}, an outpost that no pawn can attack",),
    Deed.SEVENTH_RANK: ("brings {mover} onto {their} second rank",),
    Deed.DOUBLES_SEVENTH: ("doubles rooks on {their} second rank",),
    Deed.DOUBLES_ROOKS: ("doubles rooks on the {file}-file",),
    Deed.OPEN_FILE: ("puts {mover} on the open {file}-file", "brings {mover} to the open {file}-file"),
    Deed.HALF_OPEN_FILE: ("puts {mover} on the half-open {file}-file",),
    Deed.LONG_DIAGONAL: ("takes the long diagonal",),
    Deed.CENTRALISES: ("brings {mover} towards the centre", "centralises {mover}"),
    Deed.ACTIVATES: ("gives {mover} more scope", "finds a more active square for {mover}"),
    Deed.PUSHES_PASSER: ("advances {own} passed pawn", "pushes the passed pawn a step nearer to queening",
        "keeps the passed pawn rolling"),
    Deed.KING_TO_CENTRE: ("brings {mover} towards the centre", "makes {mover} more active"),
    Deed.CHECKMATES: ("delivers checkmate with {mover}",),
    Deed.STALEMATES: ("leaves {them} no legal move: stalemate",),
    Deed.THREATENS_MATE: ("threatens mate on {square}",),
    Deed.STOPS_MATE: ("stops the threat of mate on {square}",),
    Deed.DEFENDS: ("defends {0}", "guards the attacked {kind} on {at}", "meets the threat to {0}"),
    Deed.SHIELDS: ("blocks the attack on {0}",),
    Deed.UNPINS: ("breaks the pin on {0}",),
    Deed.FORKS: ("forks {men}",),
    Deed.ATTACKS_TWO: ("attacks both {men}",),
    Deed.CHASES: ("gains time by attacking {0}", "attacks {0}", "hits {0}"),
    Deed.ATTACKS: ("attacks {0}", "threatens to take {0}", "goes after {0}"),
    Deed.UNCOVERS: ("uncovers an attack on {0}",),
    Deed.PINS: ("pins {0} to {1}",),
    Deed.SKEWERS: ("attacks {0}, with the undefended {second_kind} behind it",),
    Deed.ATTACKS_PINNED: ("piles up on {victims} pinned {kind} on {at}",),
    Deed.CHECKS: ("gives check", "checks the king"),
    Deed.FORCES_KING: ("gives a check that is best met by a king move, ending {their} right to castle",),
    Deed.CHALLENGES: ("challenges {their} active {kind} on {at}",),
    Deed.OFFERS_TRADE: ("challenges {0}", "offers to trade {swap}"),
    Deed.HARASSES: ("goes after {0}", "puts the question to {0}"),
    Deed.PRESSES: ("adds pressure on {0}", "aims another piece at {0}"),
    Deed.SUPPORTS: ("gives {0} another defender", "supports {0}", "backs up {0}"),
    Deed.PROTECTS: ("protects {own} loose {kind} on {at}", "covers the unguarded {kind} on {at}"),
    Deed.EYES_CENTRE: ("fights for the {square} square", "covers {square}", "keeps an eye on {square}"),
    Deed.FREES_BISHOP: ("opens a diagonal for {0}", "frees {0}"),
    Deed.PREPARES_FIANCHETTO: ("prepares to put {own} bishop on {square}, on the long diagonal",),
    Deed.PREPARES_ADVANCE: ("prepares a pawn advance to {square}",),
    Deed.CLEARS_CASTLING: ("clears the way for castling", "prepares to castle"),
    Deed.CONNECTS_ROOKS: ("connects {own} rooks",),
    Deed.STOPS_CASTLING: ("stops {them} from castling {square_wing}",),
    Deed.JOINS_ATTACK: ("brings {mover} into the attack on {their} king",
        "aims {mover} at {square}, next to {their} king"),
    Deed.STORMS: ("starts a pawn storm against {their} king",),
    Deed.GUARDS_KING: ("brings {mover} back to defend the king",),
    Deed.GIVES_AIR: ("gives {own} king an escape square", "makes air for the king"),
    Deed.SHELTERS_KING: ("moves {own} king off an open line",),
    Deed.OPENS_CENTRE: ("opens the centre while {their} king is still there",),
    Deed.BREAKS: ("strikes at {0} with a pawn break", "challenges {0}", "strikes at {0}"),
    Deed.PREPARES_BREAK: ("prepares a pawn break with {square}", "gets ready to strike at {0} with {square}"),
    Deed.KEEPS_OUT: ("keeps {their} {kind} out of {square}", "takes {square} away from the {kind}"),
    Deed.GAINS_SPACE: ("gains space {region}", "takes more room {region}"),
    Deed.BLOCKS_PAWNS: ("blocks the advance of {0}",),
    Deed.MAKES_PASSER: ("creates a passed {at_file}-pawn",),
    Deed.BLOCKADES: ("blocks {their} passed pawn on {at}",),
    Deed.OUTRUNS_KING: ("takes the pawn out of reach of {their} king",),
    Deed.CATCHES_PAWN: ("steps into the square of {0}, in time to catch it",),
    Deed.OPPOSITION: ("takes the opposition, facing {their} king with one square between",),
    Deed.ESCORTS: ("brings {mover} up to support the passed pawn on {at}",),
    Deed.NEARS_PASSER: ("brings {mover} nearer to {their} passed {at_file}-pawn, to stop it",),
    Deed.NEARS_PAWN: ("sends {mover} after {0}", "walks {mover} towards {0}"),
    Deed.NEARS_KING: ("brings {mover} closer, to help with the mate",),
    Deed.ROOK_BEHIND: ("puts {mover} behind the passed pawn on {at}",),
    Deed.CONFINES: ("cuts {their} king off from more of the board", "shrinks the box around {their} king"),
    Deed.HANGS: ("leaves {0} to be taken",),
    Deed.TRADES_BEHIND: ("trades {swap} while behind in material, making the win easier for {them}",),
    Deed.TRADES_ACTIVE: ("trades {own} active {piece} for {their} less active {kind}",),
    Deed.GIVES_BISHOP_PAIR: ("gives up the bishop pair for a knight",),
    Deed.HELPS_DEVELOP: ("helps {them} develop, as {1} comes out by taking back",),
    Deed.RELEASES_TENSION: ("releases the tension in the centre",),
    Deed.LOCKS: ("locks the pawns {region}, where lines could have been opened",),
    Deed.LOSES_CASTLING: ("gives up the right to castle",),
    Deed.LOOSENS_KING: ("loosens the pawn cover of {own} king",),
    Deed.RUSHES_WING: ("pushes a wing pawn with {own} king still in the centre",),
    Deed.EXPOSES_KING: ("walks {own} king into the open",),
    Deed.IDLE_CHECK: ("gives a check that is easily met",),
    Deed.EARLY_QUEEN: ("spends time on {own} queen before the knights and bishops are out",),
    Deed.MOVES_AGAIN: ("moves the same {piece} again while other pieces are still undeveloped",),
    Deed.UNDEVELOPS: ("sends {mover} back to its starting square",),
    Deed.SLOW_PAWN: ("spends time on a wing pawn while pieces are still undeveloped",),
    Deed.BLOCKS_PAWN: ("blocks {0}, and so keeps a bishop shut in",),
    Deed.SHUTS_IN: ("shuts in {0}",),
    Deed.TAKES_KNIGHT_SQUARE: ("takes the natural square away from {0}",),
    Deed.GOES_TO_RIM: ("puts {mover} on the edge of the board, where it does little",),
    Deed.GOES_PASSIVE: ("puts {mover} on a passive square",),
    Deed.WALKS_INTO_PIN: ("leaves {0} pinned to {1}",),
    Deed.LEAVES_FILE: ("gives up the open {square_file}-file",),
    Deed.LEAVES_OUTPOST: ("takes {mover} off its outpost",),
    Deed.MAKES_HOLE: ("leaves a hole on {square}, which no pawn can guard any more",),
    Deed.DOUBLES_OWN: ("doubles {own} {square_file}-pawns",),
    Deed.ISOLATES_OWN: ("leaves {own} pawn on {square} isolated, with no pawn to defend it",),
    Deed.GIVES_PASSER: ("gives {them} a passed {at_file}-pawn",),
    Deed.KING_AWAY: ("takes {own} king away from the centre",),
    Deed.LEAVES_SQUARE: ("leaves {own} king outside the square of {0}, too far away to catch it",),
}
# fmt: on
NAMINGS = ("{mover}", "attacked {piece}", "the king out")
"""After these, the mover is "it"."""


def predicate(idea: Idea, voice: Voice, variant: int = 0, *, is_named: bool = False) -> str:
    """`is_named`: the sentence has named the mover already."""
    wordings, (color, kind, to) = WORDINGS[idea.deed], idea.mover
    piece, file = chess.piece_name(kind), chess.square_file(to)
    square = "" if idea.square is None else chess.square_name(idea.square)
    words = {
        "piece": piece,
        "mover": "it" if is_named else f"{voice.own(color)} {piece}",
        "to": chess.square_name(to),
        "file": chess.FILE_NAMES[file],
        "wing": "kingside" if file > 3 else "queenside",
        "region": "in the centre" if file in (3, 4) else f"on the {'kingside' if file > 3 else 'queenside'}",
        "square": square,
        "square_file": square[:1],
        "square_wing": "kingside" if square > "e" else "queenside",
        "own": voice.own(color),
        "their": voice.whose(not color),
        "them": voice.who(not color),
        "victims": voice.own(not color),
    }
    if idea.men:
        other = chess.piece_name(idea.men[0].kind)
        swap = f"{piece}s" if other == piece else f"a {piece} for a {other}"
        words |= {
            "kind": other,
            "second_kind": chess.piece_name(idea.men[-1].kind),
            "at": chess.square_name(idea.men[0].square),
            "at_file": chess.square_name(idea.men[0].square)[0],
            "swap": swap,
            "men": voice.men(idea.men),
        }
    return wordings[variant % len(wordings)].format(*map(voice.man, idea.men), **words)


def predicates(ideas: Sequence[Idea], voice: Voice, variants: Sequence[int] = (0, 0)) -> str:
    """What the move takes or where it goes, then what it does from there."""
    ordered = sorted(zip(ideas, variants, strict=False), key=lambda pair: pair[0].deed.value)
    (first, variant), *rest = ordered
    parts, wordings = [predicate(first, voice, variant)], WORDINGS[first.deed]
    is_named = any(name in wordings[variant % len(wordings)] for name in NAMINGS)
    for idea, variant in rest:
        choices = [predicate(idea, voice, variant + step, is_named=is_named) for step in (0, 1)]
        parts.append(choices[choices[0].split()[0] == parts[0].split()[0]])  # Not the same verb twice.
    return (", and " if "," in parts[0] or " and " in parts[0] else " and ").join(parts)
