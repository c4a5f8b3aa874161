"""Reading sentence after sentence, without copying the tables of the discourse for each."""

from __future__ import annotations

from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.verdict import Refusal
from tollens.readers.english.choices import Forked, outcomes
from tollens.readers.english.discourse import Discourse, Sense
from tollens.readers.english.reading import Sentence, pass_over, read_into

_FEWEST_SENSES: Final = 16
"""Between two snapshots that nobody asked for."""


class Progress:
    """The sentences share one copy of the tables, which a refused one may leave half changed.

    The tables are then made again from the last snapshot, so a sentence is read at most twice.
    """

    def __init__(self, start: Discourse, limits: Limits) -> None:
        self._limits = limits
        self._kept = self._now = start
        self._since: list[Sentence | None] = []
        self._senses = 0
        """How many they have, as a measure of the work to read them again."""

    def snapshot(self) -> Discourse:
        """The discourse so far, which nothing will change."""
        self._kept, self._since, self._senses = self._now, [], 0
        return self._kept

    def read(self, sentence: Sentence | None) -> Forked[Sense] | Refusal | None:
        """None stands for a sentence that has no parse."""
        # Snapshots thin out as the text grows, so that the copies take linear time in all.
        if self._senses >= _FEWEST_SENSES + self._kept.length // 8:
            self.snapshot()
        before = self._now if self._since else self._kept.continued()
        senses: Forked[Sense] | None = None
        try:
            senses, self._now = read_into(sentence, before, self._limits) if sentence else (None, pass_over(before))
        except Refusal as refusal:
            again = self._kept.continued()
            for one in self._since:
                again = read_into(one, again, self._limits)[1] if one else pass_over(again)
            self._now = pass_over(again._replace(said=before.said))
            self.snapshot()
            return refusal
        self._since.append(sentence)
        self._senses += 1 if senses is None else len(outcomes(senses))
        return senses
