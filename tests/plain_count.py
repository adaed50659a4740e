"""What was played in each position, counted with python-chess alone."""

import io
from collections import Counter, defaultdict

import chess.pgn


def plain_count(pgn, player, color=None):
    """By EPD: a line that leads there, the number of games, and a counter of (move, the player's result)."""
    lines, games, played = {}, Counter(), defaultdict(Counter)
    file = io.StringIO(pgn)
    while game := chess.pgn.read_game(file):
        side = next(
            (it for it in ("white", "black") if game.headers[it.title()].lower() == player.lower()), None
        )
        if side is None or color not in (None, side) or game.board().chess960:
            continue
        won = "1-0" if side == "white" else "0-1"
        fate = {won: "wins", won[::-1]: "losses", "1/2-1/2": "draws"}.get(game.headers["Result"])
        board, seen = game.board(), set()
        for move in [*game.mainline_moves(), None]:
            if (epd := board.epd()) not in seen:
                seen.add(epd)
                games[epd] += 1
                if "FEN" not in game.headers:
                    lines.setdefault(epd, board.move_stack.copy())
                if move:
                    played[epd].update([(move.uci(), "games"), (move.uci(), fate)])
            if move:
                board.push(move)
    return {
        epd: (line, games[epd], {k: n for k, n in played[epd].items() if k[1]}) for epd, line in lines.items()
    }


def as_counted(found):
    """A position as Plywise gives it, in the same shape."""
    kinds = ("games", "wins", "draws", "losses")
    return found["games"], {
        (move["uci"], kind): move[kind] for move in found["moves"] for kind in kinds if move[kind]
    }
