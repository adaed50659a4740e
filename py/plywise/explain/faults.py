"""The note on a bad move: what it allowed or missed, what that costs, and what was better."""

from dataclasses import replace

from plywise.explain.allowed import allowed_gain, allowed_mate
from plywise.explain.case import Case, board_after, mate_distance
from plywise.explain.draws import missed_draw, thrown_draw
from plywise.explain.material import chased
from plywise.explain.missed import lets_short_mate_go, missed_gain, missed_mate
from plywise.explain.moment import Note
from plywise.explain.play import Play
from plywise.explain.positional import harm_not_done, harm_suffered
from plywise.explain.pressure import king_hunt, strong_threat
from plywise.explain.remedy import remedy
from plywise.explain.story import MATE, Story, marks_of, note
from plywise.explain.vocabulary import TACTICS
from plywise.judge.labels import ERRORS

LEVEL = 48
"""Win%."""
Reasons = tuple[Story | None, Story | None]
"""What the move allowed, and what it missed."""


async def fault_note(case: Case) -> Note:
    harm, chance = await _by_force(case)
    if not harm and not chance and case.moment.verdict.label != "inaccuracy":
        case = await case.firmer()
        harm, chance = await _by_force(case)
    if not harm and not chance:
        harm, chance = await _by_pressure(case)
    if chance and (not harm or _outweighs(chance, harm)):
        return _missed(case, chance)
    if harm and chance and (chance.points > 1 or (harm.points == 1 and chance.end <= 3)):
        opener = "You had" if chance.points == MATE or "perpetualCheck" in chance.motifs else "Better was"
        return note(f"{harm.text} {opener} {chance.text}.", harm, chance)
    better = remedy(case, harm)
    if harm:
        return note(f"{harm.text} Better was {better.text}.", harm, better)
    return note(_plainly(case, better), _bare_reply(case), better)


def _plainly(case: Case, better: Story) -> str:
    """No cause is certain: what was better and by how much. A reply that gains time is worth telling."""
    play, cost = case.reply, _cost(case)
    prey = chased(play.boards[1], play.moves[0].to_square) if len(play) > 1 and not play.won[0] else None
    if prey != case.moment.move.to_square or prey != play.moves[1].from_square or play.won[1]:
        return f"Better was {better.text}. {cost}"
    chase = f"This allows {play.san(0, 1)}, chasing your {play.man(1, prey)}"
    return f"{chase}, and {cost[0].lower()}{cost[1:]} Better was {better.text}."


async def _by_force(case: Case) -> Reasons:
    harm = await allowed_mate(case) or await thrown_draw(case) or await allowed_gain(case)
    return harm, missed_mate(case) or await missed_draw(case) or await missed_gain(case)


async def _by_pressure(case: Case) -> Reasons:
    """One reason, where nothing is won by force. If the mover is no worse, it is likely a chance missed."""
    if case.moment.verdict.win_after >= LEVEL and (chance := await _pressure_missed(case)):
        return None, chance
    if harm := await _pressure_allowed(case):
        return harm, None
    return None, await _pressure_missed(case) if case.moment.verdict.win_after < LEVEL else None


async def _pressure_allowed(case: Case) -> Story | None:
    story = await _pressure(case, case.reply, yours=True)
    return replace(story, text=f"This allows {story.text}.") if story else harm_suffered(case)


async def _pressure_missed(case: Case) -> Story | None:
    return await _pressure(case, case.better, yours=False) or harm_not_done(case)


async def _pressure(case: Case, play: Play, *, yours: bool) -> Story | None:
    hunt = king_hunt(play, case.swing, yours=yours)
    if hunt or case.moment.verdict.label == "inaccuracy":
        return hunt
    return await strong_threat(play, case.swing, case.probe, case.nodes, yours=yours)


async def mate_let_go_note(case: Case) -> Note | None:
    """For a move that is no error, as the game is still won."""
    chance = missed_mate(case)
    if not chance:
        return None
    if chance.end > 1:  # A small search can overlook that the move mates just as fast.
        found = await case.probe(board_after(case.moment), nodes=case.nodes)
        now = found[0].score.pov(case.better.hero) if found else case.now
        if not lets_short_mate_go(mate_distance(case.was), mate_distance(now)):
            return None
    return _missed(case, chance)


def _missed(case: Case, chance: Story) -> Note:
    return note(f"This misses {chance.text}. {_cost(case)}", _bare_reply(case), chance)


async def mate_hastened_note(case: Case) -> Note | None:
    """For a move that is no error, as the game was lost anyway."""
    harm = await allowed_mate(case)
    if not harm:
        return None
    text = f"{harm.text} The game was already lost, but {case.better.san(0, 1)} held out longer."
    return note(text, harm, remedy(case, None))


def _outweighs(chance: Story, harm: Story) -> bool:
    """Next to what was missed, a lost pawn is beside the point."""
    return harm.points == 1 and chance.points >= 3 and not set(harm.motifs) & set(TACTICS)


def _bare_reply(case: Case) -> Story:
    play = case.reply
    return Story(play, play.stop_near(2), marks=marks_of(play, []))


def _cost(case: Case) -> str:
    verdict = case.moment.verdict
    if verdict.label in ERRORS:
        return f"Your winning chances fall from {verdict.win_before:.0f}% to {verdict.win_after:.0f}%."
    return (
        "You can still force mate, but it takes longer."
        if mate_distance(case.now)
        else "You are still winning."
    )
