"""Lasting damage that can be counted at the end of one line, and that the other line does not do."""

from plywise.explain.case import Case
from plywise.explain.damage import HERO, LOST_ENDING, MEASURES, VICTIM, Harm, Measure
from plywise.explain.play import Play
from plywise.explain.story import Story, marks_of

LONGEST = 5
"""Plies in which the damage must be done."""
LOST, HOLDING = 25, 33
"""Win%."""


def harm_suffered(case: Case) -> Story | None:
    """A whole sentence."""
    verdict, play = case.moment.verdict, case.reply
    throws = verdict.win_after <= LOST and verdict.win_before >= HOLDING
    first = int(play.victim(0) == case.moment.move.to_square)
    found = _damage(case, play, case.better, (LOST_ENDING, *MEASURES) if throws else MEASURES, first)
    if not found:
        return None
    motif, end, harm = found
    text = f"{f'After {play.san(0, end)}' if end else 'After this'} {harm.words.format(**VICTIM)}."
    return _story(play, end, text, motif, harm)


def harm_not_done(case: Case) -> Story | None:
    """Its text follows "This misses"."""
    found = _damage(case, case.better, case.reply, MEASURES, 1)
    if not found:
        return None
    motif, end, harm = found
    text = f"{case.better.san(0, end)}, after which {harm.words.format(**HERO)}"
    return _story(case.better, end, text, motif, harm)


def _story(play: Play, end: int, text: str, motif: str, harm: Harm) -> Story:
    marks = marks_of(play, []) + [(end, (square,)) for square in harm.squares]
    return Story(play, end, text, [motif], marks)


def _damage(
    case: Case, play: Play, other: Play, measures: tuple[Measure, ...], first: int
) -> tuple[str, int, Harm] | None:
    """The first damage that the hero of `play` does, and the position from `first` on that shows it."""
    start, victim = case.moment.board, not play.hero
    final, compared = (line.boards[line.stop_near(LONGEST + 1)] for line in (play, other))
    for measure in measures:
        if case.swing > measure.most_cp or not measure.find(start, final, victim):
            continue
        if measure is not LOST_ENDING and measure.find(start, compared, victim):
            continue
        for end in range(first, min(len(play), LONGEST + 1) + 1):
            if play.can_stop(end) and (harm := measure.find(start, play.boards[end], victim)):
                if _is_forced(play, end):
                    return measure.motif, end, harm
                break
    return None


def _is_forced(play: Play, end: int) -> bool:
    """The hero brings this position about: the victim does not just choose to."""
    if play.idle_moves(end) > 1:
        return False
    return end == 0 or end % 2 == 1 or bool(play.won[end - 1]) or play.boards[end - 1].is_check()
