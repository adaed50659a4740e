"""Claims about where the line ends: material, draws, lasting damage and the figures."""

import re
from collections import Counter

import chess
from chess import Board, Color

from bench.checker.facts import POINTS, kind, lead, losses, pawns_near, with_turn
from bench.checker.scene import KIND, Scene, claim

COUNTS = {"no": 0, "a": 1, "your": 1, "the": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
ITEM = f"(?:{'|'.join(COUNTS)}) {KIND}s?"
ITEMS = f"{ITEM}(?:(?:, | and ){ITEM})*"
TRADE = f"(material|{ITEMS})(?: for ({ITEMS}))?"
STANDINGS = {
    "a winning position": 75,
    "the advantage": 57,
    "the game about level": 40,
    "enough play for it": 35,
    "you in the game": 15,
}


@claim(f"you (then )?lose {TRADE}", "materialLoss")
def loses(scene: Scene, then: str | None, lost: str, got: str | None) -> bool:
    """Counted from before the move, or with "then" from after it."""
    return _traded(scene.positions if then else [scene.before, *scene.positions], scene.you, lost, got)


@claim(f"(?:which|that) (?:in the end )?wins {TRADE}", "materialLoss")
def wins(scene: Scene, won: str, given: str | None) -> bool:
    return _traded(scene.positions, not scene.you, won, given)


def _traded(positions: list[Board], loser: Color, lost: str, got: str | None) -> bool:
    if lead(positions[-1], loser) >= lead(positions[0], loser):
        return False
    if lost == "material":
        return True
    gone, taken = losses(positions, loser), losses(positions, not loser)
    said_gone, said_taken = _count(lost), _count(got or "")
    return (
        said_gone <= gone and said_taken <= taken and _values(gone - said_gone) == _values(taken - said_taken)
    )


def _count(words: str) -> Counter[str]:
    return Counter({name: COUNTS[count] for count, name in re.findall(rf"(\w+) ({KIND})", words)})


def _values(men: Counter[str]) -> list[int]:
    return sorted(POINTS[name] for name in men.elements())


@claim("wins it")
def wins_it(scene: Scene) -> bool:
    return scene.board is scene.end and lead(scene.end, scene.you) < lead(scene.before, scene.you)


@claim("your opponent wins back material", "materialLoss")
def wins_back(scene: Scene) -> bool:
    return scene.before.is_capture(scene.move) and loses(scene, "then", "material", None)


@claim("(your opponent gets|(?:which|that) (?:in the end )?gets you) a new (<kind>)", "promotion")
def promotes(scene: Scene, who: str, name: str) -> bool:
    color = scene.you != who.startswith("your")
    promotions = [board.peek().promotion for board in scene.positions[1:] if board.turn != color]
    kind_ = chess.PIECE_NAMES.index(name)
    return kind_ in promotions and bool(scene.end.pieces(kind_, color))


@claim("in the end the game is drawn by stalemate", "stalemate")
def ends_in_stalemate(scene: Scene) -> bool:
    return scene.end.is_stalemate()


@claim("the game is drawn by stalemate", "stalemate")
@claim("This is stalemate: your opponent has no legal move, so the game is drawn", "stalemate")
def stalemate(scene: Scene) -> bool:
    return scene.board.is_stalemate()


@claim("(?:there is|This leaves) too little material to mate, a draw", "insufficientMaterial")
def bare(scene: Scene) -> bool:
    return scene.board.is_insufficient_material()


@claim("a draw by perpetual check", "perpetualCheck")
def perpetual(scene: Scene) -> bool:
    """One move may prepare the checks, if they then go round in full."""
    first = 3 if len(scene.positions) > 6 else 1
    return repeats(scene) and all(board.is_check() for board in scene.positions[first::2])


@claim("This lets your opponent head for a draw by repeating the position with", "repetition")
def repeats(scene: Scene) -> bool:
    return scene.end.is_repetition(2)


@claim("This repeats the position for the third time, which is a draw", "repetition")
def threefold(scene: Scene) -> bool:
    return scene.board.is_repetition(3)


@claim("you have traded into a lost (?:(<kind>) )?ending", "lostEnding")
def ending(scene: Scene, name: str | None) -> bool:
    had, left = (
        [kind(board, at) for at in board.piece_map() if kind(board, at) not in ("king", "pawn")]
        for board in (scene.before, scene.board)
    )
    is_named = name is None or set(left) == {name} - {"pawn"}
    return is_named and len(left) <= min(6, len(had) - 2) and scene.chances[1] <= 30


@claim("(you|your opponent) can no longer castle", "castlingRights")
def cannot_castle(scene: Scene, who: str) -> bool:
    color = scene.side(who)
    return scene.before.has_castling_rights(color) and not scene.board.has_castling_rights(color)


@claim("(<whose>) (king on <sq>) has (?:only )?(no|one|two) pawns? to shelter it", "kingShelter")
def shelter(scene: Scene, whose: str, king: str, count: str) -> bool:
    color = scene.side(whose)
    near = pawns_near(scene.board, color, scene.find(whose, king), color)
    return sum(ahead in (1, 2) for _, ahead in near) == COUNTS[count]


@claim("(<whose>) (king on <sq>) has lost the pawn in front of it", "kingShelter")
def open_king(scene: Scene, whose: str, king: str) -> bool:
    color, square = scene.side(whose), scene.find(whose, king)
    had, has = (
        [ahead for aside, ahead in pawns_near(board, color, square, color) if not aside]
        for board in (scene.before, scene.board)
    )
    return bool({1, 2} & set(had)) and not has


@claim("(<whose>) (<man>) stops (you|your opponent) from castling", "castlingRights")
def bars_castling(scene: Scene, whose: str, man: str, who: str) -> bool:
    """Castling is illegal, and would be legal without that man."""
    board = with_turn(scene.board, scene.side(who))
    without = board.copy(stack=False)
    without.remove_piece_at(scene.find(whose, man))
    now, else_ = (any(map(position.is_castling, position.legal_moves)) for position in (board, without))
    return else_ and not now


@claim("(you|your opponent) ha(?:ve|s) a passed pawn on (<sq>)", "passedPawn")
@claim("(<whose>) passed pawn has reached (<sq>)", "passedPawn")
def passer(scene: Scene, whose: str, square: str) -> bool:
    color, pawn = scene.side(whose), scene.find(whose, f"pawn on {square}")
    return all(ahead <= 0 for _, ahead in pawns_near(scene.board, not color, pawn, color))


@claim("(<whose>) king has got in to (<sq>)", "kingActivity")
def king_enters(scene: Scene, whose: str, square: str) -> bool:
    king, color = scene.find(whose, f"king on {square}"), scene.side(whose)
    return (chess.square_rank(king) > 3) == color and scene.before.king(color) != king


@claim("(<whose>) ([a-h])-pawns are doubled and isolated", "pawnStructure")
def doubled(scene: Scene, whose: str, file: str) -> bool:
    color = scene.side(whose)
    near = [aside for aside, _ in pawns_near(scene.board, color, chess.parse_square(f"{file}1"), color)]
    return len(near) > 1 and not any(near)


@claim("(you|your opponent) ha(?:ve|s) given up the bishop pair", "bishopPair")
def bishop_pair(scene: Scene, who: str) -> bool:
    return [len(board.pieces(chess.BISHOP, scene.side(who))) for board in (scene.before, scene.board)] == [
        2,
        1,
    ]


@claim(r"[Yy]our winning chances fall from (\d+)% to (\d+)%")
def chances(scene: Scene, was: str, now: str) -> bool:
    return all(abs(int(said) - true) <= 0.5 for said, true in zip((was, now), scene.chances, strict=True))


@claim(f"keeping ({'|'.join(STANDINGS)})")
def would_keep(scene: Scene, words: str) -> bool:
    return scene.chances[0] >= STANDINGS[words]


@claim(f"you keep ({'|'.join(STANDINGS)})")
def keeps(scene: Scene, words: str) -> bool:
    """After a sacrifice is taken, which may be worse for the taker than the best defence."""
    return scene.chances[1] >= STANDINGS["the game about level"]


@claim(f"This is the only move that (?:holds|keeps ({'|'.join(STANDINGS)}))", "onlyMove")
def only_move(scene: Scene, words: str | None) -> bool:
    return scene.chances[1] >= STANDINGS[words or "enough play for it"]


@claim(r"Even the next best, (\S+), (?:loses|leaves you worse|lets most of the advantage go)")
def next_best(scene: Scene, san: str) -> bool:
    return scene.before.parse_san(san) != scene.move


@claim("You can still force mate, but it takes longer|You are still winning")
def still_winning(scene: Scene) -> bool:
    return scene.chances[1] >= STANDINGS["a winning position"]


@claim("The game was already lost, but")
def already_lost(scene: Scene) -> bool:
    return scene.chances[0] <= STANDINGS["you in the game"]
