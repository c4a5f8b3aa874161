"""Which parses of each sentence are the plain ones. Other sentences have a say only through phrases that recur."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tollens.logic.records import NamedTuple
from tollens.readers.english.parsing import Parse, Parses, best
from tollens.readers.english.phrases import Phrase


class Plain(NamedTuple):
    parses: tuple[Parse, ...]
    displaced: bool = False
    """Whether other sentences ruled out one of the cheapest."""


class _Census:
    """Which sentences have each phrase, in some of their parses."""

    def __init__(self, sentences: Iterable[Sequence[Parse]]) -> None:
        self.own = [frozenset().union(*(parse.phrases for parse in parses)) for parses in sentences]
        self._counts = Counter(phrase for own in self.own for phrase in own)

    def beyond(self, sentence: int) -> Callable[[Phrase], bool]:
        """Tells whether another sentence has a phrase."""
        own = self.own[sentence]
        return lambda phrase: self._counts[phrase] > (phrase in own)


class Recurrence:
    def __init__(self, sentences: Sequence[Parses]) -> None:
        self._sentences = sentences
        self._cheapest = _Census(one.cheapest for one in sentences)
        # Where every phrase recurs already, nothing can be displaced, and the costlier parses need not be found.
        self._candidates = [
            one.cheapest
            if len(sentences) == 1 or all(map(self._cheapest.beyond(at), self._cheapest.own[at]))
            else one.near
            for at, one in enumerate(sentences)
        ]
        self._near = _Census(self._candidates)

    def plain(self, at: int) -> Plain:
        """The cheapest parses, unless those have phrases that stand nowhere else and a rival has none."""
        cheapest, candidates = self._sentences[at].cheapest, self._candidates[at]
        rivals = [one for one in candidates if any(self._displaces(one, other, at) for other in cheapest)]
        if not rivals:
            return Plain(tuple(cheapest))
        contenders = list(dict.fromkeys([*cheapest, *rivals]))
        left = best([one for one in contenders if not any(self._displaces(rival, one, at) for rival in rivals)])
        return Plain(tuple(left), True) if left else Plain(tuple(cheapest))

    def costly(self, at: int, plain: Sequence[Parse]) -> tuple[Parse, ...]:
        """The other parses that could bear on another sentence: they have the same phrases, or one that recurs."""
        usual = frozenset().union(*(parse.phrases for parse in plain))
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
