"""Moves that have been played, with what was written about them, as the game's tree."""

from collections.abc import Iterator, Sequence

from plywise.game import Ply, Variation
from plywise.game.annotations import HIDE_NOTE, read_comment
from plywise.game.clocks import seconds_in
from plywise.intake.written import Written, WrittenLine


def plies(moves: Sequence[Written]) -> tuple[Ply, ...]:
    return tuple(_ply(written, tuple(_variations(written))) for written in moves)


def _variations(written: Written) -> Iterator[Variation]:
    """An alternative to an alternative is one more alternative to the same move."""
    for line in written.variations:
        yield _variation(line)
        yield from _variations(line.moves[0])


def _variation(line: WrittenLine) -> Variation:
    return Variation((_ply(line.moves[0], ()), *plies(line.moves[1:])), **read_comment(line.comment))


def _ply(written: Written, variations: tuple[Variation, ...]) -> Ply:
    said = read_comment(written.comment)
    commands = said["commands"]
    said["commands"] = tuple(it for it in commands if it != HIDE_NOTE and seconds_in([it], "clk") is None)
    nags = tuple(sorted(written.nags))
    return Ply(written.move, nags, seconds_in(commands, "clk"), HIDE_NOTE in commands, variations, **said)
