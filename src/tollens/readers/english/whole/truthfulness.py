"""The convention about speakers: who tells the truth makes a true statement, and who lies makes a false one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, permutations
from typing import Final

from tollens.logic.formula import TOP, Formula, Quantifier, Term, Variable, atoms, disjoin, forall, negate
from tollens.readers.english.choices import outcomes
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.meaning.formulas import between, both, implies, same
from tollens.readers.english.meaning.sizes import conjuncts
from tollens.readers.english.speech.extents import counts_allowed
from tollens.readers.english.speech.notes import notes_in, senses_in
from tollens.readers.english.speech.themes import ASSERTING, STATEMENTS
from tollens.readers.english.speech.utterances import (
    Candour,
    Disposition,
    Judgement,
    Likeness,
    Utterance,
    candours_in,
)

_X: Final = Variable("x")


def valued(value: bool, statement: Formula) -> Formula:
    return statement if value else negate(statement)


class Testimony:
    """All that the speakers of a text say, and all that the text's `formulas` say of speakers."""

    def __init__(self, discourse: Discourse, formulas: Sequence[Formula]) -> None:
        self._discourse, self._symbols, self._formulas = discourse, discourse.symbols, formulas
        self.utterances = notes_in(discourse, Utterance)
        self.stated = list({one.true: one for one in self.utterances if one.is_stated}.values())
        self.candours = candours_in(self._symbols, formulas)
        self.made_by: dict[str, list[Utterance]] = defaultdict(list)
        for utterance in self.stated:
            self.made_by[utterance.speaker].append(utterance)

    def rules(self) -> Iterator[Formula]:
        for utterance in self.utterances:
            yield from self._about_one(utterance)
        yield from self._about_habits()
        yield from self._about_the_silent()
        for disposition in notes_in(self._discourse, Disposition):
            for habit in self.habits:
                would = same(disposition.would, valued(habit.value, disposition.true))
                yield implies(habit.of(self._symbols, disposition.speaker), would)
        for first, second, letter in notes_in(self._discourse, Likeness):
            for one, other in ((one, other) for one in self.habits for other in self.habits):
                pair = both(one.of(self._symbols, first), other.of(self._symbols, second))
                yield implies(pair, valued(one.value == other.value, letter))
        for judgement in notes_in(self._discourse, Judgement):
            if meant := self.judged(judgement):
                yield same(judgement.letter, meant)

    @cached_property
    def habits(self) -> list[Candour]:
        return [one for one in self.candours if one.frequency == "always"]

    @cached_property
    def occasions(self) -> list[Candour]:
        return [one for one in self.candours if one.frequency == "now"]

    def has_one_occasion(self, speaker: Term) -> bool:
        """Not so with two statements, or where the speaker lied and is telling the truth."""
        is_one = len(self.made_by.get(str(speaker), ())) <= 1 and len(self._tenses.get(speaker, ())) <= 1
        return is_one and not self._is_everyday and speaker not in self._saying_more

    @cached_property
    def _saying_more(self) -> set[Term]:
        """Those who say something else, in words that are not analysed."""
        found: set[Term] = {one.speaker for one in self.stated if one.is_further}
        others = (one for one in senses_in(self._discourse) if not any(type(it) is Utterance for it in one.noted))
        candours = {one.name for one in self.candours}
        for one in (one for sense in others for one in atoms(sense.formula) if one.predicate not in candours):
            said = self._symbols.predicates.get(one.predicate)
            if said and said.kind == "verb" and said.word in ASSERTING and said.slots:
                found.add(one.terms[0])
        return found

    @cached_property
    def _is_everyday(self) -> bool:
        """ "All politicians lie" means now and then, unless the text sets them against those who tell the truth."""
        applied = (one for formula in self._formulas for one in atoms(formula) if isinstance(one.terms[0], Variable))
        general = {one.predicate for one in applied}
        values = {one.value for one in self.candours if one.name in general}
        parts = (part for formula in self._formulas for part in conjuncts(formula) if type(part[-1]) is Quantifier)
        said_of_all = {one.predicate for part in parts for one in [*atoms(part)][-1:]}
        return values == {False} and any(one.name in said_of_all for one in self.occasions)

    def judged(self, judgement: Judgement) -> Formula | None:
        """What "one of the statements is true" comes to. None where it is unclear which statements those are."""
        verdicts, individuals = judgement.verdicts, self._symbols.individuals
        meant = [
            one for one in self.stated if verdicts.noun in STATEMENTS or individuals[one.speaker].head == verdicts.noun
        ]
        is_clear = len(meant) > 1 and verdicts.total in (None, len(meant)) and self._has_one_list()
        if not is_clear or (allowed := counts_allowed(verdicts.extent, len(meant))) is None:
            return None
        return between(*allowed, [valued(verdicts.value, one.true) for one in meant])

    def _has_one_list(self) -> bool:
        """Whether all readings have the same statements by the same speakers."""
        for said in self._discourse.latest_first():
            each = ([it for it in sense.noted if isinstance(it, Utterance)] for sense in outcomes(said.senses))
            if len({frozenset(one.true for one in found if one.is_stated) for found in each}) > 1:
                return False
        return True

    @cached_property
    def _tenses(self) -> dict[Term, set[bool]]:
        """For each one that is said to lie or to tell the truth, whether in the past, in the present or in both."""
        names, found = {one.name for one in self.occasions}, defaultdict(set)
        for one in (one for formula in self._formulas for one in atoms(formula) if one.predicate in names):
            found[one.terms[0]].add("past" in self._symbols.predicates[one.predicate].mood)
        return found

    def _about_one(self, utterance: Utterance) -> Iterator[Formula]:
        made = TOP if utterance.is_stated else utterance.made
        for candour in self.candours:
            is_such, fits = candour.of(self._symbols, utterance.speaker), valued(candour.value, utterance.true)
            if candour.frequency == "always":
                yield implies(both(made, is_such), fits)
            elif candour.frequency == "ever":
                yield implies(both(made, fits), is_such)
            elif utterance.is_stated and self.has_one_occasion(utterance.speaker):
                yield same(is_such, fits)

    def _about_habits(self) -> Iterator[Formula]:
        """Who always tells the truth does so now, and never lies."""
        for habit, other in permutations(self.candours, 2):
            is_mirrored = other.frequency == "always" and other.value and not habit.value
            if habit.frequency == "always" and not is_mirrored:
                follows = valued(habit.value == other.value, other.of(self._symbols, _X))
                if self._is_defined_as(habit, other):
                    yield forall(_X, implies(habit.of(self._symbols, _X), follows))

    def _is_defined_as(self, habit: Candour, other: Candour) -> bool:
        """Who always lies need not be called a liar."""
        return self._symbols.predicates[other.name].kind != "noun" or habit.value != other.value

    def _about_the_silent(self) -> Iterator[Formula]:
        """One who is said to lie, or not to, has made some statement, though the text does not give it."""
        for name in (name for name in self._tenses if isinstance(name, str) and name not in self.made_by):
            for one, other in combinations(self.occasions if self.has_one_occasion(name) else (), 2):
                yield same(one.of(self._symbols, name), valued(one.value == other.value, other.of(self._symbols, name)))

    def is_one_or_the_other(self, speaker: str) -> Formula:
        return disjoin(habit.of(self._symbols, speaker) for habit in self.habits)
