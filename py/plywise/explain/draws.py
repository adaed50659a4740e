"""A win thrown away by one of the rules that draw a game, and a draw that was there for the taking."""

from chess import Board

from plywise.explain.case import Case, board_after
from plywise.explain.play import Play, longer
from plywise.explain.story import LONGEST_TOLD, Story, marks_of
from plywise.judge.rooksac import capped_cp

DRAWN_CP = 15
AHEAD_CP = 60
LONGEST_DRAW = 14
DRAW = 2
"""In points, to weigh a draw against material."""
LATEST_CHECKS = 2
"""Plies before a perpetual check starts."""


async def thrown_draw(case: Case) -> Story | None:
    if capped_cp(case.was) < AHEAD_CP or abs(capped_cp(case.now)) > DRAWN_CP:
        return None
    if story := _draw(case, case.reply):
        return story
    return await _perpetual(case, board_after(case.moment), case.reply, "This allows {}.")


async def missed_draw(case: Case) -> Story | None:
    """Its text follows "This misses" or "You had"."""
    if capped_cp(case.now) > -AHEAD_CP or abs(capped_cp(case.was)) > DRAWN_CP:
        return None
    return await _perpetual(case, case.moment.board, case.better, "{}")


async def _perpetual(case: Case, start: Board, play: Play, sentence: str) -> Story | None:
    """An engine's line stops once it sees the repetition coming, so it may have to be continued."""
    end = _checks_repeat(start, play)
    if not end and len(play) < LONGEST_DRAW and _all_checks(play, len(play)):
        play = Play(start, await longer(start, tuple(play.moves), case.probe, case.nodes // 2))
        end = _checks_repeat(start, play)
    if not end:
        return None
    text = sentence.format(f"a draw by perpetual check, starting with {play.san(0, 1)}")
    return Story(play, end, text, ["perpetualCheck"], marks_of(play, []), DRAW)


def _checks_repeat(start: Board, play: Play) -> int | None:
    """The position in which the hero's checks have brought an earlier one back."""
    board = start.copy()
    for end, move in enumerate(play.moves[:LONGEST_DRAW], 1):
        board.push(move)
        if end >= 3 and board.is_repetition(2) and _all_checks(play, end):
            return end if end >= LATEST_CHECKS + 4 or play.boards[1].is_check() else None
    return None


def _draw(case: Case, play: Play) -> Story | None:
    start = board_after(case.moment)
    board = start.copy()
    for end in range(min(len(play), LONGEST_DRAW) + 1):
        if end:
            board.push(play.moves[end - 1])
        is_long = end > LONGEST_TOLD
        moves = play.san(0, 1 if is_long else end)
        if board.is_stalemate():
            motif = "stalemate"
            text = f"This allows {moves}, and {'in the end ' * is_long}the game is drawn by stalemate."
            text = (
                text if end else "This is stalemate: your opponent has no legal move, so the game is drawn."
            )
        elif end <= 4 and board.is_insufficient_material():
            motif = "insufficientMaterial"
            text = (
                f"{f'After {moves} there is' if end else 'This leaves'} too little material to mate, a draw."
            )
        elif end <= 4 and board.is_repetition(2 if end else 3) and not _checks_repeat(start, play):
            motif = "repetition"
            text = f"This lets your opponent head for a draw by repeating the position with {moves}."
            text = text if end else "This repeats the position for the third time, which is a draw."
        else:
            continue
        return Story(play, end, text, [motif], marks_of(play, []))
    return None


def _all_checks(play: Play, end: int) -> bool:
    first = 1 if end <= LATEST_CHECKS else LATEST_CHECKS + 1
    return end > 0 and all(board.is_check() for board in play.boards[first : end + 1 : 2])
