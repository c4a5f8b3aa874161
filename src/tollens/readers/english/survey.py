"""All that the other sentences of a text decide about each, kept up to date as the text changes."""

from __future__ import annotations

from collections.abc import Sequence

from tollens.logic.records import NamedTuple
from tollens.readers.english.attempts import Parsed
from tollens.readers.english.contests import Contest, shared_contests
from tollens.readers.english.meaning.measure_words import may_name_a_limit
from tollens.readers.english.quantities.rival_times import counts_days, has_rival_times, may_give_time
from tollens.readers.english.reading import Sentence
from tollens.readers.english.recurrence import Plain, Recurrence
from tollens.readers.english.tagging import is_numeral
from tollens.readers.english.tree import ClauseTree
from tollens.readers.english.usage import Usage, Uses
from tollens.readers.english.usage_survey import UsageSurvey
from tollens.readers.reuse import Last, Total, changed_places, renewed


class _Traits(NamedTuple):
    has_both: bool
    may_give_time: bool
    may_name_a_limit: bool


class _Findings(NamedTuple):
    """Each list goes by the place of the sentence."""

    parsed: Sequence[Parsed] = ()
    plain: Sequence[Plain] = ()
    contests: Sequence[tuple[Contest, ...]] = ()
    usage: Usage = Usage()


class Survey:
    """After an exception, discard it."""

    def __init__(self) -> None:
        self.recurrence = Recurrence()
        self.asked: int | None = None
        self._usage = UsageSurvey()
        self._contests, self._times = Last(shared_contests), Last(_times)
        self._has_figure = Total(_has_figure, any)
        self._traits: list[_Traits] = []
        self._uses: list[tuple[Uses, ...]] = []
        self._found = _Findings()
        self._rounds: dict[int, tuple[_Findings, list[Sentence]]] = {}

    @property
    def parsed(self) -> Sequence[Parsed]:
        return self._found.parsed

    def update(self, parsed: Sequence[Parsed]) -> None:
        before, length = self._found, len(parsed)
        places = changed_places(before.parsed, parsed)
        if not places and length == len(before.parsed):
            return
        self.recurrence.update([one.parses for one in parsed])
        plain = self.recurrence.plain
        self._traits = traits = renewed(self._traits, length, places, lambda at: _traits(parsed[at]))
        self._uses = renewed(
            self._uses,
            length,
            changed_places(before.plain, plain),
            lambda at: tuple([one.uses for one in plain[at][0]]),
        )
        self.asked = asked = next((at for at, one in enumerate(parsed) if one.is_conclusion), None)
        usage = self._usage.update(self._uses, asked, [at for at, one in enumerate(traits) if one.has_both])
        timed = [plain[at] for at, one in enumerate(traits) if one.may_give_time]
        compares, counts = self._times([parse.tree for one in timed for parse in one.parses])
        lacks_figures = any(one.may_name_a_limit for one in traits) and not self._has_figure(parsed)
        usage = usage._replace(compares_times=compares, counts_days=counts, lacks_figures=lacks_figures)
        self._found = _Findings(parsed, plain, self._shared_contests(plain), usage)

    def sentences(self, round_: int, dependent: frozenset[str]) -> list[Sentence]:
        """On their plain parses. A text may be read in several rounds, each with more `dependent` nouns."""
        now = self._found._replace(usage=self._found.usage._replace(dependent=dependent))
        before, sentences = self._rounds.get(round_, (_Findings(), []))
        places = set(changed_places(before.parsed, now.parsed))
        if len(places) < len(now.parsed):
            places.update(changed_places(before.plain, now.plain), changed_places(before.contests, now.contests))
            places.update(self._usage.places_that_differ(before.usage, now.usage))
        sentences = renewed(sentences, len(now.parsed), places, lambda at: self._sentence(now, at))
        self._rounds[round_] = now, sentences
        return sentences

    def _sentence(self, found: _Findings, at: int) -> Sentence:
        parsed, traits, whole = found.parsed[at], self._traits[at], found.usage
        usage = whole.about(self._uses[at])
        if traits.may_give_time or traits.may_name_a_limit:
            usage = usage._replace(
                compares_times=whole.compares_times and traits.may_give_time,
                counts_days=whole.counts_days and traits.may_give_time,
                lacks_figures=whole.lacks_figures and traits.may_name_a_limit,
            )
        plain, contests = found.plain[at].parses, found.contests[at]
        return Sentence(
            parsed.span, parsed.tokens, plain, (), contests, usage, parsed.is_conclusion, parsed.is_question
        )

    def _shared_contests(self, plain: Sequence[Plain]) -> list[tuple[Contest, ...]]:
        places = [at for at, one in enumerate(plain) if len(one.parses) > 1]
        contests: list[tuple[Contest, ...]] = [()] * len(plain)
        for at, shared in zip(places, self._contests([plain[at].parses for at in places]), strict=True):
            contests[at] = shared
        return contests


def _traits(sentence: Parsed) -> _Traits:
    text = sentence.span.text
    has_both = "both" in [token.text.lower() for token in sentence.tokens]
    return _Traits(has_both, may_give_time(text), may_name_a_limit(text))


def _has_figure(sentences: Sequence[Parsed]) -> bool:
    return any(token.text[-1].isdigit() or is_numeral(token.text) for one in sentences for token in one.tokens)


def _times(trees: list[ClauseTree]) -> tuple[bool, bool]:
    return has_rival_times(trees), counts_days(trees)
