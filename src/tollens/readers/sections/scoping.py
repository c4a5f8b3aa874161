"""Reading each statement under its headings.

A class or a condition is worked into a rule that has a place for it. Any other statement that a heading may limit has
two readings, one outright and one that holds only where the heading applies. Its true meaning lies between the two,
so a verdict on both is safe.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import Final, NamedTuple

from tollens.logic.formula import Formula
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.annotations import is_meant
from tollens.readers.english.choices import Fork, mapped
from tollens.readers.english.discourse import Sense
from tollens.readers.english.meaning.formulas import implies
from tollens.readers.english.parsing import Parse, Parses
from tollens.readers.english.text import Meaning, Parsed, Text
from tollens.readers.english.tree import ClauseTree
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.headings import HEADS
from tollens.readers.layout.sections import ANY_THING, SCOPES_LOOSELY, is_scoping, level_of
from tollens.readers.layout.titles import Sort, Title, names_a_state, names_goods, names_people, title_of
from tollens.readers.sections.facts import is_of_the_case, people_in, places_in, speaks_of_people
from tollens.readers.sections.restricting import Restriction, restricted, restrictions_of

_DENIAL: Final = re.compile(r"(?i)\b(?:not|no|never|neither|without|instead)\b|n['’]t\b")
_MOST_COMPARED: Final = 60


class Guard(NamedTuple):
    """A heading that a statement may or may not hold apart from."""

    heading: str
    is_likely_met: bool
    is_granted: bool = False
    """Whether the question is plainly about it, so that the statement is taken to hold."""


class Scoped(Parses):
    """The parses of a sentence, each with its restrictions worked in."""

    def __init__(self, parses: Parses, restrictions: tuple[tuple[Restriction, ...], ...], guards: tuple[Guard, ...]):
        self._parses, self._restrictions, self.guards = parses, restrictions, guards
        self._ways: dict[Parse, list[Parse]] = {}
        self.cheapest = self._each(parses.cheapest)

    @cached_property
    def near(self) -> list[Parse]:
        return self._each(self._parses.near)

    @cached_property
    def all(self) -> list[Parse]:
        return self._each(self._parses.all)

    def _each(self, parses: list[Parse]) -> list[Parse]:
        for parse in parses:
            if parse not in self._ways:
                self._ways[parse] = [_Way(parse, tree) for tree in _ways(parse.tree, self._restrictions)]
        return [way for parse in parses for way in self._ways[parse]]


class _Way(Parse):
    """It ranks as its parse does and has the same phrases, so that no other sentence settles what a heading does."""

    def __init__(self, parse: Parse, tree: ClauseTree) -> None:
        super().__init__(parse.cost, tree)
        vars(self).update(rank=parse.rank, phrases=parse.phrases)


_scoped: Final = lru_cache(maxsize=4096)(Scoped)


def _ways(tree: ClauseTree, restrictions: Sequence[Sequence[Restriction]]) -> list[ClauseTree]:
    trees = [tree]
    for readings in restrictions:
        trees = list(dict.fromkeys(way for one in trees for reading in readings for way in restricted(one, reading)))
    return trees


class _Section(NamedTuple):
    place: int
    title: Title
    under: range
    is_loose: bool
    """Whether it is unclear where it ends."""


def read_under_headings(
    spans: Sequence[Span], asked: int | None, sentences: dict[int, Parsed | Refusal], limits: Limits
) -> list[int]:
    """Changes the sentences in place, and returns the places of the headings that are thereby read."""
    sections = [
        one
        for one in _sections(spans)
        if (one.title.sort in (Sort.PART, Sort.TOPIC) and one.place == 0)
        or all(at in sentences or at == asked or spans[at].doubt or is_meant(spans[at]) for at in one.under)
    ]
    document = _Document(spans, asked, sentences, sections)
    for at, sentence in list(sentences.items()):
        if isinstance(sentence, Parsed) and at != asked:
            sentences[at] = document.scoped(at, sentence, limits)
    return [one.place for one in sections]


def _sections(spans: Sequence[Span]) -> Iterator[_Section]:
    for place, heading in enumerate(spans):
        if not (heading.doubt and is_scoping(heading) and (title := title_of(heading.plain))):
            continue
        end, reach = place + 1, heading.doubt.reach
        is_whole_premise = heading.part.endswith("]") and heading.text == heading.source.strip()
        while end < len(spans):
            later = spans[end]
            if is_whole_premise:
                is_next = later.doubt and later.doubt.is_heading and level_of(later) <= level_of(heading)
                if is_next or later.part.partition("[")[0] != heading.part.partition("[")[0]:
                    break
            elif later.part != heading.part or (reach is not None and later.start >= reach):
                break
            end += 1
        yield _Section(place, title, range(place + 1, end), heading.doubt.problem == SCOPES_LOOSELY.problem)


class _Document:
    def __init__(
        self, spans: Sequence[Span], asked: int | None, sentences: dict[int, Parsed | Refusal], sections: list[_Section]
    ) -> None:
        self._spans = spans
        self._sections = [one for one in sections if one.title.sort is not Sort.PART]
        self._unread = [  # they may still show that a section is one of several
            _Section(at, Title(Sort.TOPIC, one.plain.strip("#*: ")), range(0), False)
            for at, one in enumerate(spans)
            if one.doubt and one.doubt.problem in HEADS and one.plain.strip("#*: ")
        ]
        self._over: dict[int, list[_Section]] = {}
        for section in self._sections:
            for at in section.under:
                self._over.setdefault(at, []).append(section)
        self._question = spans[asked].plain if asked is not None else ""
        self._is_fact = {
            at: is_of_the_case(one, self._question, [section.title for section in self._over.get(at, ())])
            for at, one in sentences.items()
            if isinstance(one, Parsed) and at != asked
        }
        told = (one for at, one in enumerate(spans) if self._is_fact.get(at) or one.part.startswith("given"))
        self._case = [self._question, *(one.plain for one in told)]
        self._stems = lru_cache(maxsize=None)(content_stems)

    def scoped(self, at: int, sentence: Parsed, limits: Limits) -> Parsed:
        if at not in self._over or self._is_fact[at]:
            return sentence
        restrictions: list[tuple[Restriction, ...]] = []
        guards = []
        for section in reversed(self._over[at]):
            readings = restrictions_of(section.title, limits)
            readings = tuple(one._replace(is_sure=False) for one in readings) if section.is_loose else readings
            is_list = not section.is_loose and self._spans[section.place].text.endswith(":")
            readings = tuple(one._replace(is_list=is_list) for one in readings)
            trees = (tree for one in sentence.parses.cheapest for tree in _ways(one.tree, restrictions))
            if readings and all(restricted(tree, reading) for tree in trees for reading in readings):
                restrictions.append(readings)
            elif guard := self._guard(at, section):
                guards.append(guard)
        if not (restrictions or guards):
            return sentence
        return sentence._replace(parses=_scoped(sentence.parses, tuple(restrictions), tuple(guards)))

    def _guard(self, at: int, section: _Section) -> Guard | None:
        """For a statement that has no place for its heading. None if it holds whatever the heading says."""
        title, said = section.title, self._stems(self._spans[at].plain)
        heading = " ".join(self._spans[section.place].plain.strip("#*: ").split())
        rivals, whole = self._rivals(section), self._stems(title.words)
        own = whole.difference(*(self._stems(one.title.words) for one in rivals)) or whole
        is_named = any(own <= self._stems(one) and self._is_said_of_the_case(one) for one in self._case)
        is_for_some = title.sort is Sort.CLASS and (
            title.is_sure or (names_people(title) and (rivals or speaks_of_people(self._spans[at].plain)))
        )
        if title.sort in (Sort.CONDITION, Sort.SETTING) or is_for_some:
            is_repeated = title.sort is not Sort.CONDITION and whole <= said and not _DENIAL.search(title.words)
            return None if is_repeated else Guard(heading, is_named)
        if own <= said:
            return None
        others = set().union(*(self._stems(one.title.words) for one in rivals)) - self._said_in(section)
        is_elsewhere = any(not others.isdisjoint(self._stems(one)) for one in self._case)
        is_outside = any(self._puts_outside(title, one, said) for one in self._case)
        is_strict = title.is_sure or any(self._is_alike(section, at, one) for one in rivals)
        is_strict |= title.sort is Sort.TASK and (bool(rivals) or names_a_state(title))
        is_strict |= title.sort is Sort.CLASS and bool(rivals) and names_goods(title)
        if names_goods(title) and any(self._stems(noun) <= said for noun in ANY_THING):
            return Guard(heading, is_named)
        if is_strict:
            is_met = not (is_elsewhere or is_outside)
            return Guard(heading, is_met and (is_named or not title.is_sure), is_granted=is_met and is_named)
        is_in_doubt = is_outside or (is_elsewhere and not is_named and own.isdisjoint(said))
        return Guard(heading, not is_outside) if is_in_doubt else None

    def _is_said_of_the_case(self, fact: str) -> bool:
        """ "Bo is a Gold member" is not, where the question is about Dana."""
        asked, told = people_in(self._question), people_in(fact)
        return not _DENIAL.search(fact) and (
            told == asked or not (told or re.search(r"\b(?:I|[Mm]y|[Hh]e|[Ss]he)\b", fact))
        )

    def _puts_outside(self, title: Title, fact: str, said: set[str]) -> bool:
        """As "is not on probation" does under "Probation", and "takes sick leave" under "Study leave"."""
        whole, told = self._stems(title.words), self._stems(fact)
        if whole <= told:
            return fact is not self._question and bool(_DENIAL.search(fact)) and whole.isdisjoint(said)
        words = title.words.split()
        head = self._stems(words[0] if title.sort is Sort.TASK else words[-1])
        is_rival = head <= told and whole.isdisjoint(said) and not re.search(r" (?:and|&) ", title.words)
        return (bool(head) and is_rival) or bool(places_in(title.words) and places_in(fact))

    def _rivals(self, section: _Section) -> list[_Section]:
        """The sections beside it, and not above or under it."""
        beside = (
            one
            for one in (*self._sections, *self._unread)
            if one.place not in section.under and section.place not in one.under
        )
        return [one for one in beside if one is not section][:_MOST_COMPARED]

    def _said_in(self, section: _Section) -> set[str]:
        places = (section.place, *section.under[:_MOST_COMPARED])
        return set().union(*(self._stems(self._spans[at].plain) for at in places if not self._is_fact.get(at)))

    def _is_alike(self, section: _Section, at: int, rival: _Section) -> bool:
        """As "Sick leave" is beside "Annual leave", or any section that says much the same with other figures."""
        if section.title.words.lower().split()[-1] == rival.title.words.lower().split()[-1]:
            return True
        said = _words(self._stems(self._spans[at].plain))
        others = (
            _words(self._stems(self._spans[one].plain))
            for one in rival.under[:_MOST_COMPARED]
            if not self._is_fact.get(one)
        )
        return any(3 * len(said & other) >= 2 * len(said | other) > 0 for other in others)


def _words(stems: set[str]) -> set[str]:
    return {stem for stem in stems if stem.isalpha()}


def with_guards(text: Text, sentences: Sequence[Parsed | Refusal]) -> Text:
    """With the second reading of each statement that its heading may limit."""
    discourse, meanings = text.discourse.continued(), list(text.meanings)
    for at, (sentence, meaning) in enumerate(zip(sentences, meanings, strict=True)):
        if not (isinstance(sentence, Parsed) and isinstance(sentence.parses, Scoped) and isinstance(meaning, Meaning)):
            continue
        for guard in sentence.parses.guards:
            if guard.is_granted:
                said = f'heading: the question is one that "{guard.heading}" applies to'
                meaning = meaning._replace(conventions=(*meaning.conventions, said))
                continue
            applies = discourse.symbols.fact(f"the section {guard.heading} applies")
            ways = (meaning.senses, mapped(meaning.senses, partial(_limited, applies)))
            choice = discourse.questions.raised(guard, (False, True)).first
            meaning = meaning._replace(senses=Fork(choice, *(ways if guard.is_likely_met else ways[::-1])))
        meanings[at] = meaning
    return text._replace(meanings=meanings, discourse=discourse)


def _limited(applies: Formula, sense: Sense) -> Sense:
    return sense._replace(formula=implies(applies, sense.formula))
