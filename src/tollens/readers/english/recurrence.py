"""Which parses of each sentence are the plain ones. Other sentences have a say only through phrases that recur."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain

from tollens.logic.records import NamedTuple
from tollens.readers.english.parsing import Parse, Parses, best
from tollens.readers.english.phrases import Phrase
from tollens.readers.reuse import changed_places, places_with, renewed


class Plain(NamedTuple):
    parses: tuple[Parse, ...]
    displaced: bool = False
    """Whether other sentences ruled out one of the cheapest."""


def _phrases_of(parses: Sequence[Parse]) -> frozenset[Phrase]:
    return parses[0].phrases if len(parses) == 1 else frozenset().union(*[parse.phrases for parse in parses])


class _Census:
    """How many sentences have each phrase, in some of their parses."""

    def __init__(self) -> None:
        self.own: list[frozenset[Phrase]] = []
        self._counts: dict[Phrase, int] = {}

    def update(self, length: int, parses: dict[int, Sequence[Parse]]) -> set[Phrase]:
        """For a text of that length, with new parses at some places. Gives the phrases that may recur differently."""
        counts, before = self._counts, self.own
        self.own = renewed(before, length, parses, lambda at: _phrases_of(parses[at]))
        changes = Counter(chain.from_iterable(map(self.own.__getitem__, parses)))
        changes.subtract(chain(*(before[at] for at in parses if at < len(before)), *before[length:]))
        found = set()
        for phrase, change in changes.items():
            was = counts.pop(phrase, 0)
            if was + change:
                counts[phrase] = was + change
            if change and min(was, was + change) < 2:
                found.add(phrase)
        return found

    def beyond(self, sentence: int) -> Callable[[Phrase], bool]:
        """Tells whether another sentence has a phrase."""
        own, counts = self.own[sentence], self._counts
        return lambda phrase: counts.get(phrase, 0) > (phrase in own)


class Recurrence:
    """Follows a text as it changes. After an exception, discard it."""

    def __init__(self) -> None:
        self.plain: list[Plain] = []
        self._sentences: Sequence[Parses] = ()
        self._candidates: list[list[Parse]] = []
        self._cheapest, self._near = _Census(), _Census()
        self._costly: list[tuple[Parse, ...]] = []
        self._phrases: list[frozenset[Phrase]] = []  # of all the parses
        self._stale: set[int] = set()  # the places and the phrases that have changed since `costly` was called
        self._touched: set[Phrase] = set()

    def update(self, sentences: Sequence[Parses]) -> None:
        """Only the sentences that are new, or have a phrase whose count matters, are looked at."""
        length, was_alone = len(sentences), 1 in (len(sentences), len(self._sentences))
        places = list(range(length)) if was_alone else changed_places(self._sentences, sentences)
        self._sentences, is_new = sentences, len(places) == length
        touched = self._cheapest.update(length, {at: sentences[at].cheapest for at in places})
        if not is_new:
            places = sorted({*places, *places_with(touched, self._cheapest.own)})
        self._candidates = renewed(self._candidates, length, places, self._candidates_at)
        touched |= self._near.update(length, {at: self._candidates[at] for at in places})
        if not is_new:
            places = sorted({*places, *places_with(touched, self._near.own)})
        self.plain = renewed(self.plain, length, places, self._plain_at)
        self._stale.update(places)
        self._touched |= touched
        if len(self._touched) > length:  # so that it does not grow for ever
            self._stale, self._touched = set(range(length)), set()

    def _candidates_at(self, at: int) -> list[Parse]:
        """Where every phrase recurs already, nothing can be displaced, and the costlier parses need not be found."""
        is_settled = len(self._sentences) == 1 or all(map(self._cheapest.beyond(at), self._cheapest.own[at]))
        return self._sentences[at].cheapest if is_settled else self._sentences[at].near

    def _plain_at(self, at: int) -> Plain:
        """The cheapest parses, unless those have phrases that stand nowhere else and a rival has none."""
        cheapest, candidates = self._sentences[at].cheapest, self._candidates[at]
        if len(candidates) == 1:
            return Plain(tuple(cheapest))
        rivals = [one for one in candidates if any(self._displaces(one, other, at) for other in cheapest)]
        if not rivals:
            return Plain(tuple(cheapest))
        contenders = list(dict.fromkeys([*cheapest, *rivals]))
        left = best([one for one in contenders if not any(self._displaces(rival, one, at) for rival in rivals)])
        return Plain(tuple(left), True) if left else Plain(tuple(cheapest))

    def costly(self) -> list[tuple[Parse, ...]]:
        """For each sentence. They are found only when they are wanted."""
        sentences, length = self._sentences, len(self._sentences)
        places = {at for at in self._stale if at < length}
        self._phrases = renewed(self._phrases, length, places, lambda at: _phrases_of(sentences[at].all))
        if len(places) < length:
            places.update(places_with(self._touched, self._phrases))
        self._costly, self._stale, self._touched = renewed(self._costly, length, places, self._costly_at), set(), set()
        return self._costly

    def _costly_at(self, at: int) -> tuple[Parse, ...]:
        """The other parses that could bear on another sentence: they have the same phrases, or one that recurs."""
        plain = self.plain[at].parses
        if len(plain) == len(self._sentences[at].all) == 1:
            return ()
        usual = _phrases_of(plain)
        recurs = self._near.beyond(at)
        return tuple(
            parse
            for parse in self._sentences[at].all
            if parse not in plain
            and (parse.phrases <= usual or any(map(recurs, parse.phrases - usual)))
            and not any(self._displaces(one, parse, at) for one in plain)
        )

    def _displaces(self, parse: Parse, other: Parse, at: int) -> bool:
        if parse is other:
            return False
        own, recurs = parse.phrases - other.phrases, self._near.beyond(at)
        is_borne_out = all(map(recurs, own)) and any(map(self._cheapest.beyond(at), own))
        return is_borne_out and not all(map(recurs, other.phrases - parse.phrases))
