"""The text of a remark."""

from collections import Counter

from plywise.explain.english.ideas import predicates
from plywise.explain.english.voice import Voice, sentence
from plywise.explain.ideas import Deed
from plywise.explain.reasons.claims import Purpose

PUNISHMENTS = ("Punishes the last move: it", "Seizes the chance: it", "Makes the error count: it")


class Commentator:
    """Words the remarks of one game in order, so that it can avoid saying a thing the same way twice."""

    def __init__(self) -> None:
        self._said: Counter[Deed] = Counter()
        self._punishments = 0

    def remark(self, purpose: Purpose) -> str:
        parts = [f"{purpose.opening}."] if purpose.opening else []
        if purpose.ideas:
            words = predicates(purpose.ideas, Voice(None), [self._said[idea.deed] for idea in purpose.ideas])
            self._said.update(idea.deed for idea in purpose.ideas)
            if purpose.punishes:
                words = f"{PUNISHMENTS[self._punishments % len(PUNISHMENTS)]} {words}"
                self._punishments += 1
            parts.append(sentence(words))
        if purpose.mates_in:
            parts.append(
                "Mate follows next move."
                if purpose.mates_in == 1
                else f"Mate follows in {purpose.mates_in} moves."
            )
        return " ".join(parts)
