"""Reading each statement under its headings.

A class or a condition is worked into a rule that has a place for it. Any other statement that a heading may limit has
two readings, one outright and one that holds only where the heading applies. Its true meaning lies between the two,
so a verdict on both is safe.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import Final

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
from tollens.readers.layout.doubts import SCOPES_LOOSELY, is_scoping
from tollens.readers.layout.sections import is_whole_premise, level_of
from tollens.readers.layout.titles import Sort, title_of, words_of
from tollens.readers.sections.facts import is_of_the_case
from tollens.readers.sections.guards import Case, Guard, Section
from tollens.readers.sections.restricting import Restriction, restricted, restrictions_of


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
    limiting = [one for one in sections if one.title.sort is not Sort.PART]
    over: dict[int, list[Section]] = {}
    for section in limiting:
        for at in section.under:
            over.setdefault(at, []).append(section)
    parsed = {at: one for at, one in sentences.items() if isinstance(one, Parsed) and at != asked}
    question = spans[asked].plain if asked is not None else ""
    last_heading = max((one.place for one in sections), default=0)
    facts = {
        at
        for at, one in parsed.items()
        if (at > last_heading or at not in over)
        and is_of_the_case(one, question, [section.title for section in over.get(at, ())])
    }
    case = Case(spans, question, facts, limiting)
    for at in (parsed.keys() & over.keys()) - facts:
        sentences[at] = _under(over[at], at, parsed[at], case, limits)
    return [one.place for one in sections]


def _sections(spans: Sequence[Span]) -> Iterator[Section]:
    for place, heading in enumerate(spans):
        if not (heading.doubt and is_scoping(heading) and (title := title_of(heading.plain, words_of(heading.plain)))):
            continue
        end, reach = place + 1, heading.doubt.reach
        is_apart = is_whole_premise(heading)
        while end < len(spans):
            later = spans[end]
            if is_apart:
                is_next = later.doubt and later.doubt.is_heading and level_of(later) <= level_of(heading)
                if is_next or later.part.partition("[")[0] != heading.part.partition("[")[0]:
                    break
            elif later.part != heading.part or (reach is not None and later.start >= reach):
                break
            end += 1
        is_loose = heading.doubt.problem == SCOPES_LOOSELY.problem
        yield Section(place, title, range(place + 1, end), is_loose, heading.text.endswith(":") and not is_loose)


def _under(sections: Sequence[Section], at: int, sentence: Parsed, case: Case, limits: Limits) -> Parsed:
    restrictions: list[tuple[Restriction, ...]] = []
    guards = []
    for section in reversed(sections):
        readings = tuple(
            one._replace(
                is_sure=(one.is_sure or case.has_parallel(section, at)) and case.is_plain(section),
                is_list=section.is_list or case.is_closed(section),
                is_just_before=at == section.place + 1,
                has_like=case.has_like(section) or case.has_parallel(section, at),
            )
            for one in (() if case.is_topic(section) else restrictions_of(section.title, limits))
        )
        trees = (tree for one in sentence.parses.cheapest for tree in _ways(one.tree, restrictions))
        if readings and all(restricted(tree, reading) for tree in trees for reading in readings):
            restrictions.append(readings)
        elif guard := case.guard(at, section):
            guards.append(guard)
    if not (restrictions or guards):
        return sentence
    return sentence._replace(parses=_scoped(sentence.parses, tuple(restrictions), tuple(guards)))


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
