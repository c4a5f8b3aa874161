"""A text that has been read, as statements with their choices, and with what the reading adds to them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, repeat
from typing import Literal

from tollens.logic.formula import TOP, Formula
from tollens.logic.problem import ONE_OCCASION, Addition, Case, Cases, certain
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.advice import quoted
from tollens.readers.english.assumptions import additions_for, predicates_in
from tollens.readers.english.choices import Fork, Forked, branches, mapped, outcomes
from tollens.readers.english.discourse import Sense, Witness
from tollens.readers.english.meaning.formulas import renamed, substitute, unbind
from tollens.readers.english.paraphrase import Paraphraser
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import may_tell_when
from tollens.readers.english.reading import Qualification
from tollens.readers.english.text import Meaning, Text
from tollens.readers.english.whole import ranks
from tollens.readers.english.workings import Workings
from tollens.readers.reuse import changed_places, renewed, union, united

Position = Literal["before", "among", "after", "in a base"]
"""Where a sentence stands, as against those that make up the argument."""


class English:
    def __init__(
        self, text: Text, spans: Sequence[Span], synonyms: Sequence[tuple[str, str]], workings: Workings | None = None
    ) -> None:
        """It is quick to make with the `workings` of a text that is much the same."""
        self.workings = workings = (workings or Workings()).for_text(text.discourse.symbols, spans)
        symbols = text.discourse.symbols.copy()  # assumptions may add to these, and change nothing else
        text = text._replace(discourse=text.discourse._replace(symbols=symbols))
        self.discourse = text.discourse
        self._plain_facts: list[Span] = []
        places = [at for at, one in enumerate(text.meanings) if type(one) is Meaning]
        self._read: list[Meaning] = list(map(text.meanings.__getitem__, places))  # type: ignore[arg-type]
        self._spans = list(map(spans.__getitem__, places))
        self._said = workings.total(_said_in, united, self._read)
        stated = workings.kept(_Stated, _Stated).update(places, self._read, self._said.witnesses)
        self.cases = dict(zip(places, stated, strict=True))
        """By the number of the sentence."""
        self.additions = tuple(additions_for(text.discourse, stated, self._said.granted, synonyms, workings))
        self.additions += (*self._between_symbols(text.asked), *ranks.additions(text))
        if text.discourse.known.noted:  # as every speaker and every count leaves a note
            from tollens.readers.english.whole import speech

            self.additions += tuple(speech.additions(text.discourse))

    @cached_property
    def meanings(self) -> dict[Span, Meaning]:
        return dict(zip(self._spans, self._read, strict=True))

    @cached_property
    def senses(self) -> dict[Span, list[Sense]]:
        """A base that is told one text twice has two statements at one span, and this has the senses of both."""
        found: dict[Span, list[Sense]] = {}
        for span, meaning in zip(self._spans, self._read, strict=True):
            found.setdefault(span, []).extend(outcomes(meaning.senses))
        return found

    def _between_symbols(self, asked: int | None) -> Iterator[Addition]:
        symbols, workings = self.discourse.symbols, self.workings
        has_modal = any(map(modal_of, {one.mood for one in symbols.predicates.values()} - {()}))
        if not (symbols.scales or any(map(may_tell_when, symbols.predicates.values()))):
            return
        told = [formula for at, cases in self.cases.items() if at != asked for _, formula in cases]
        conclusion = [formula for at, cases in self.cases.items() if at == asked for _, formula in cases]
        if has_modal:
            from tollens.readers.english.whole.suspensions import check_suspensions

            check_suspensions(symbols, told, conclusion)
        if has_modal or symbols.scales:
            from tollens.readers.english.whole import quantities

            senses = chain.from_iterable(self.senses.values()) if symbols.scales else ()
            yield from quantities.additions(symbols, told, conclusion, [it for one in senses for it in one.noted])
        if any(map(may_tell_when, symbols.predicates.values())):
            from tollens.readers.english.occasions import occasion_links

            links = occasion_links(symbols, told, conclusion, workings)
            yield from (Addition(ONE_OCCASION, certain(link)) for link in links)
        if has_modal:
            from tollens.readers.english.duties import modal_links

            yield from (Addition("modal", certain(link)) for link in modal_links(symbols, told, conclusion, workings))

    def plain_fact(self, span: Span, refusal: Refusal, place: Position) -> Formula | None:
        """A sentence that no rule reads as one sentence letter, if it has no logic in it."""
        from tollens.readers.english.inert import Inert
        from tollens.readers.english.talk import Talk

        if refusal.reason is not Reason.UNREADABLE or isinstance(refusal, Qualification):
            return None
        talk = Talk(span)
        is_harmless = talk.is_plain_fact or talk.is_thanks or (place in ("before", "after") and talk.is_framing)
        is_harmless = is_harmless or (place == "before" and Inert(span).is_opening) or Inert(span).is_label
        # In a base, "Wipe your feet" is a rule, and no talk.
        if not is_harmless or (place == "in a base" and not talk.is_statement):
            return None
        self._plain_facts.append(span)
        return self.discourse.symbols.fact(" ".join(span.plain.split()).rstrip(".!"))

    @cached_property
    def has_words(self) -> bool:
        """Whether it has more than sentence letters."""
        formulas, symbols = (formula for cases in self.cases.values() for _, formula in cases), self.discourse.symbols
        return any(name in symbols.predicates or name in symbols.scales for name in predicates_in(formulas))

    def classes(self) -> list[Cases]:
        """That there is something for each quantifier to range over, on the readings that have that quantifier."""
        return list(self.workings.total(_classes_in, union, self._read))

    def conventions(self) -> list[str]:
        """Each choice that was made for a sentence by others that share its words, or by the lexicon."""
        say = Paraphraser(self.discourse.symbols)
        found = []
        for span, senses in self.senses.items():
            found += [*self.meanings[span].conventions, *(one for sense in senses for one in sense.conventions)]
            found += [f"kind: {say(rule)}" for sense in senses for rule in sense.granted]
        wholes = [*self._plain_facts, *(aside for one in self._read if not one.is_guessed for aside in one.asides)]
        found += [f"plain fact: {quoted(span)} is read as a whole, and takes nothing back" for span in wholes]
        return list(dict.fromkeys(found))


class _Said(NamedTuple):
    """By some sentences, on any reading."""

    witnesses: dict[Witness, None]
    granted: dict[Formula, None]


def _said_in(meanings: Sequence[Meaning]) -> _Said:
    senses = [sense for meaning in meanings for sense in outcomes(meaning.senses)]
    return _Said(
        dict.fromkeys(one for sense in senses for one in sense.witnesses),
        dict.fromkeys(rule for sense in senses for rule in sense.granted),
    )


def _classes_in(meanings: Sequence[Meaning]) -> dict[Cases, None]:
    return dict.fromkeys(
        _cases(meaning.senses, partial(_if_ranged_over, some))
        for meaning in meanings
        for some in dict.fromkeys(some for sense in outcomes(meaning.senses) for some in sense.classes)
    )


class _Stated:
    """The cases of each sentence that was read. Those of a sentence that has not changed stay the same objects."""

    def __init__(self) -> None:
        self._last: tuple[Sequence[Meaning], Sequence[Sequence[Witness]], list[Cases]] = (), [], []

    def update(self, numbers: list[int], meanings: Sequence[Meaning], witnesses: Iterable[Witness]) -> list[Cases]:
        by_number: dict[int, list[Witness]] = defaultdict(list)
        for witness in witnesses:
            by_number[witness.sentence].append(witness)
        named = list(map(by_number.get, numbers, repeat(())))
        places = {*changed_places(self._last[0], meanings), *changed_places(self._last[1], named)}
        cases = renewed(
            self._last[2], len(numbers), places, lambda at: _cases(meanings[at].senses, partial(_formula, named[at]))
        )
        self._last = meanings, named, cases
        return cases


def _cases(senses: Forked[Sense], formula_of: Callable[[Sense], Formula]) -> Cases:
    if not isinstance(senses, Fork):
        return certain(formula_of(senses))
    return tuple(Case(guard, formula) for guard, formula in branches(mapped(senses, formula_of)))


def _formula(witnesses: Sequence[Witness], sense: Sense) -> Formula:
    """With a name for each indefinite that a later sentence speaks of."""
    formula = sense.formula
    for _, variable, text, name in witnesses:
        if any(
            one.reachable and (one.term, one.force, one.text) == (variable, "some", text) for one in sense.referents
        ):
            formula = substitute(unbind(formula, [variable]), {variable: name})
    return renamed(formula)


def _if_ranged_over(some: Formula, sense: Sense) -> Formula:
    return some if some in sense.classes else TOP
