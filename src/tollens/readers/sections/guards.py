"""Whether a heading may limit a statement that has no place for it, by the words of the two and of the case."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.layout.clauses import content_stems, is_mostly
from tollens.readers.layout.doubts import HEADS, is_scoping
from tollens.readers.layout.sections import ANY_THING, level_of
from tollens.readers.layout.titles import Sort, Title, is_picked_out, names_a_state, names_goods, names_people
from tollens.readers.sections.facts import names_a_member, people_in, places_in, speaks_of_people

_DENIAL: Final = regex(r"(?i)\b(?:not|no|never|neither|without|instead)\b|n['’]t\b")
_SOMEONE: Final = regex(r"\b(?:I|[Mm]y|[Hh]e|[Ss]he)\b")
_LIGHT_VERBS: Final = "make making get getting take taking use using doing having"
_MOST_COMPARED: Final = 60


class Section(NamedTuple):
    place: int
    title: Title
    under: range
    is_loose: bool = False
    """Whether it is unclear where it ends."""
    is_list: bool = False


class Guard(NamedTuple):
    """A heading that a statement may or may not hold apart from."""

    heading: str
    is_likely_met: bool
    is_granted: bool = False
    """Whether the question is plainly about it, so that the statement is taken to hold."""


@lru_cache(maxsize=20_000)
def _stems(text: str) -> frozenset[str]:
    return frozenset(content_stems(text))


class Case:
    """The question and its facts, beside the sections of a text."""

    def __init__(self, spans: Sequence[Span], question: str, facts: Collection[int], sections: list[Section]) -> None:
        self._spans, self._question, self._facts = spans, question, facts
        self._told = [one.plain for at, one in enumerate(spans) if at in facts or one.part.startswith("given")]
        unread = (at for at, one in enumerate(spans) if one.doubt and one.doubt.problem in HEADS and self._heading(at))
        # A heading that is not read may still show that a section is one of several.
        self._sections = [*sections, *(Section(at, Title(Sort.TOPIC, self._heading(at)), range(0)) for at in unread)]
        self._beside: dict[int, list[Section]] = {}

    def guard(self, at: int, section: Section) -> Guard | None:
        """None if the statement holds whatever the heading says."""
        title, text, heading = section.title, self._spans[at].plain, self._heading(section.place)
        said, rivals = _stems(text), self._rivals(section)
        own = _stems(title.words).difference(
            _stems(_LIGHT_VERBS), *(_stems(one.title.words) for one in rivals)
        ) or _stems(title.words)
        is_named = any(own <= _stems(one) and self._is_of_the_asked(one) for one in (self._question, *self._told))
        is_limit = _limits(title, text, bool(rivals)) and not self.is_topic(section)
        if is_limit or (title.sort is Sort.CLASS and self._is_for(section)):
            return None if _is_repeated(title, said) else Guard(heading, is_named)
        if (
            (own <= said and not self.is_topic(section))
            or _stems(title.words) <= said
            or (title.sort is Sort.CLASS and names_a_member(text, title))
        ):
            return None
        if names_goods(title) and any(_stems(noun) <= said for noun in ANY_THING):
            return Guard(heading, is_named)
        is_elsewhere = self._is_elsewhere(section)
        is_outside = any(self._puts_outside(title, one, said) for one in (self._question, *self._told))
        if self._is_one_of_several(section, at):
            is_met = not (is_elsewhere or is_outside)
            return Guard(heading, is_met and (is_named or not title.is_sure), is_granted=is_met and is_named)
        is_in_doubt = is_outside or (is_elsewhere and not is_named and own.isdisjoint(said))
        return Guard(heading, not is_outside) if is_in_doubt else None

    def is_topic(self, section: Section) -> bool:
        """ "Expense claims" is what the claims in its text are, unless "Injury claims" stands beside it."""
        title = section.title
        if title.sort is not Sort.CLASS or " " not in title.words or self._is_for(section) or self.has_like(section):
            return False
        is_title = self._is_over_all(section) and level_of(self._spans[section.place]) in (1, 7)
        return not is_picked_out(title) or (is_title and not names_people(title) and title.words[-1].isalpha())

    def has_like(self, section: Section) -> bool:
        return any(_last_word(section.title) == _last_word(one.title) for one in self._rivals(section))

    def is_closed(self, section: Section) -> bool:
        """Whether a later heading ends it, so that the facts of the case are not under it."""
        return not section.is_loose and any(one.place > section.place for one in self._rivals(section))

    def is_plain(self, section: Section) -> bool:
        """Whether a restriction plainly is one. Over a whole text it may hold of the case too, unless facts tell."""
        title = section.title
        if section.is_loose or title.sort is not Sort.CLASS or self._is_for(section) or not self._is_over_all(section):
            return not section.is_loose
        is_measured = any(map(str.isdigit, title.words))
        return any(
            self._puts_outside(title, one, frozenset())
            and (_stems(title.words) <= _stems(one) or _has_rival(title, one))
            for one in self._told
        ) or (is_measured and any(map(str.isdigit, "".join(self._told))))

    def _is_over_all(self, section: Section) -> bool:
        doubt, later = self._spans[section.place].doubt, self._spans[section.under.stop : section.under.stop + 1]
        is_ended = (doubt is not None and doubt.reach is not None) or any(map(is_scoping, later))
        return not (section.place or section.is_list or is_ended or self._rivals(section))

    def _is_for(self, section: Section) -> bool:
        return bool(re.search(r"(?i)\b(?:for|only|appl(?:y|ies) to)\b", self._heading(section.place)))

    def _heading(self, place: int) -> str:
        return " ".join(self._spans[place].plain.strip("#*: ").split())

    def _rivals(self, section: Section) -> list[Section]:
        """The sections beside it, and not above or under it."""
        if section.place not in self._beside:
            others = (one for one in self._sections if one is not section and one.place not in section.under)
            beside = [one for one in others if section.place not in one.under]
            self._beside[section.place] = sorted(beside, key=lambda one: abs(one.place - section.place))[
                :_MOST_COMPARED
            ]
        return self._beside[section.place]

    def _rules(self, section: Section) -> list[frozenset[str]]:
        return [_stems(self._spans[at].plain) for at in section.under[:_MOST_COMPARED] if at not in self._facts]

    def _is_of_the_asked(self, fact: str) -> bool:
        """ "Bo is a Gold member" is not, where the question is about Dana."""
        asked, told = people_in(self._question), people_in(fact)
        return not _DENIAL.search(fact) and (told == asked or not (told or _SOMEONE.search(fact)))

    def _is_elsewhere(self, section: Section) -> bool:
        """Whether the case has a word that heads another section, and that this one lacks."""
        headed = frozenset().union(*(_stems(one.title.words) for one in self._rivals(section)))
        foreign = headed.difference(_stems(self._heading(section.place)), *self._rules(section))
        return any(not foreign.isdisjoint(_stems(one)) for one in (self._question, *self._told))

    def _puts_outside(self, title: Title, fact: str, said: frozenset[str]) -> bool:
        """As "is not on probation" does under "Probation", and "takes sick leave" under "Study leave"."""
        whole, told = _stems(title.words), _stems(fact)
        if whole <= told:
            return fact != self._question and bool(_DENIAL.search(fact)) and not whole <= said
        head = _stems(title.words.split()[0 if title.sort is Sort.TASK else -1])
        is_rival = bool(head) and head <= told and whole.isdisjoint(said) and not re.search(" (?:and|&) ", title.words)
        is_rival |= (whole - head).isdisjoint(said) and _has_rival(title, fact)
        return is_rival or bool(places_in(title.words) and places_in(fact))

    def _is_one_of_several(self, section: Section, at: int) -> bool:
        """As "Sick leave" is beside "Study leave", or any section beside one that says much the same."""
        title, rivals = section.title, self._rivals(section)
        if title.sort is Sort.TASK and (title.is_sure or rivals or names_a_state(title)):
            return True
        if title.sort is Sort.CLASS and names_goods(title) and any(names_goods(one.title) for one in rivals):
            return True
        if self.has_like(section):
            return True
        return self.has_parallel(section, at)

    def has_parallel(self, section: Section, at: int) -> bool:
        """Whether a section beside it says much the same as this statement, with other figures or a denial."""
        said = _without_figures(_stems(self._spans[at].plain))
        others = (_without_figures(rule) for one in self._rivals(section) for rule in self._rules(one))
        return any(3 * len(said & other) >= 2 * len(said | other) > 0 for other in others)


def _limits(title: Title, statement: str, has_rivals: bool) -> bool:
    """Whether a heading is a restriction, and no topic that a question can be taken to share."""
    if title.sort is not Sort.CLASS:
        return title.sort in (Sort.CONDITION, Sort.SETTING)
    is_for_some = names_people(title) and (has_rivals or speaks_of_people(statement))
    return is_for_some or (title.is_sure and is_picked_out(title))


def _is_repeated(title: Title, said: frozenset[str]) -> bool:
    """Under "Late claims", "whoever files late pays a fee" needs no heading."""
    if title.sort is Sort.CONDITION or _DENIAL.search(title.words):
        return False
    words = title.words.split()
    is_of_things = len(words) == 2 and words[0].lower() not in NEVER_CONTENT and not names_people(title)
    telling = _stems(words[0] if is_of_things else title.words)
    return bool(telling) and telling <= said


def _has_rival(title: Title, fact: str) -> bool:
    """As "a credit card" and "my card is virtual" have, beside "Gift cards"."""
    head, words = _stems(_last_word(title)), fact.lower().rstrip(".?").split()
    if not head or head == _stems(title.words):
        return False
    return any(
        head <= _stems(noun)
        and (_is_modifier(before) or (words[at + 2 : -1] == ["is"] and is_mostly(words[-1], "adjective")))
        for at, (before, noun) in enumerate(pairwise(words))
    )


def _is_modifier(word: str) -> bool:
    return word not in NEVER_CONTENT and not re.search("['’]", word) and is_mostly(word, "noun", "adjective")


def _last_word(title: Title) -> str:
    return title.words.lower().split()[-1]


def _without_figures(stems: frozenset[str]) -> set[str]:
    return {stem for stem in stems if stem.isalpha()}
