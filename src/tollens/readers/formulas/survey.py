"""The passes over all statements of a problem: notation first, then declarations and sorts, then rival readings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from tollens.logic.distinct import is_coincidence, is_well_listed, spelt_out
from tollens.logic.formula import Formula, Numeral, leaves
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Case, Cases, Guard
from tollens.logic.reading import Voice
from tollens.logic.verdict import Refusal
from tollens.readers.formulas.clashes import Suspects
from tollens.readers.formulas.conflicts import Changed
from tollens.readers.formulas.declarations import enumerated
from tollens.readers.formulas.draft import Doubt, Draft, Enumeration, Word, declares, is_quoted, name_of, parts_in
from tollens.readers.formulas.free_variables import LIKE_A_VARIABLE, Free, FreeNames, closed, free_in
from tollens.readers.formulas.inference import Sorts
from tollens.readers.formulas.lexer import beyond
from tollens.readers.formulas.lookalikes import may_run_together, small_letters
from tollens.readers.formulas.numerals import is_spelled_numeral
from tollens.readers.formulas.printer import show
from tollens.readers.formulas.sorting import Sorter, numerals_apart
from tollens.readers.formulas.sympy_forms import SympyForms
from tollens.readers.formulas.textbook import Textbook

Readings = dict[frozenset[Doubt], Formula]
"""Of one statement, by the doubts that each answers the other way."""

_PLAIN: Final = frozenset[Doubt]()


class Survey:
    """Raises Clash or Refusal. With `under` it reads further statements only, or raises Changed."""

    additions: tuple[Addition, ...]
    _sympy: SympyForms
    _textbook: Textbook
    _suspects: Suspects
    _sorts: Sorts
    _free: FreeNames
    _variables: frozenset[str]
    """The free names that may be meant as variables."""
    _in_conditions: dict[str, Word]
    _numerals: dict[str, Numeral]
    """Those that are individuals."""
    _has_equality: bool

    def __init__(
        self,
        drafts: Sequence[Formula],
        limits: Limits,
        conclusion: int | None,
        under: Survey | None,
        first_choice: int,
        has_free_variables: bool,
    ) -> None:
        self._under, self._conclusion, self._first_choice, self._limits = under, conclusion, first_choice, limits
        full: list[Draft] = [draft for draft in drafts if isinstance(draft, Draft)]
        self._growth: int = sum(draft.growth for draft in full) + (under._growth if under else 0)
        if self._growth > limits.expansion:
            raise limits.exceeded("expansion")
        if under and any(map(declares, drafts)):
            raise Changed
        self._is_nltk: bool = any(draft.is_nltk for draft in full) or bool(under and under._is_nltk)
        self._has_dots: bool = any(Doubt.DOT in taken for draft in full for taken, _ in draft.rivals)
        readings = self._with_notation_settled([self._readings(draft) for draft in drafts])
        self._infer_sorts(drafts, readings)
        free = [free_in(one[_PLAIN]) if has_free_variables else None for one in readings]
        self._note_free_names(free, any(draft.is_prover9 for draft in full))
        if under and self._changes(under):
            raise Changed
        sorter = Sorter(self._sorts)
        self.cases = [self._cases(one, sorter, names) for one, names in zip(readings, free, strict=True)]
        self._keep_numerals_apart(sorter)
        self._quoted: frozenset[str] = frozenset(_quoted_names(full)).union(under._quoted if under else ())
        constants = (name for name in self._variables if not self._sorts.is_numeric((name, 0, 0)))
        quoted = frozenset(name for name in self._quoted if name not in self._numerals).union(constants)
        self.say: Voice = partial(show, quoted=quoted) if quoted else show

    def absorb(self, above: Survey) -> None:
        """Make the further statements part of these."""
        self._sorts.absorb(above._sorts)
        self._textbook.absorb(above._textbook)
        self._sympy.absorb(above._sympy)
        self._has_dots |= above._has_dots
        # Each of the rest already takes in what lies under it.
        self._growth, self._is_nltk, self._suspects = above._growth, above._is_nltk, above._suspects
        self._free, self._in_conditions, self._quoted = above._free, above._in_conditions, above._quoted
        self._numerals, self._has_equality, self.additions = above._numerals, above._has_equality, above.additions

    def _changes(self, under: Survey) -> bool:
        held = under._free.in_rules | under._free.in_facts
        return (
            self._textbook.changes_under
            or self._sorts.changes_under
            or (under._has_dots and self._is_nltk != under._is_nltk)
            or self._free.variables & held != under._free.variables
            or (bool(under._free.variables) and self._free.are_certain != under._free.are_certain)
        )

    def _readings(self, draft: Formula) -> Readings:
        if not (isinstance(draft, Draft) and draft.rivals):
            return {_PLAIN: draft}
        readings: Readings = {_PLAIN: draft, **dict(draft.rivals)}
        if self._is_nltk and frozenset({Doubt.DOT}) in readings:
            return {taken - {Doubt.DOT}: formula for taken, formula in readings.items() if Doubt.DOT in taken}
        return readings

    def _with_notation_settled(self, readings: list[Readings]) -> list[Readings]:
        under = self._under
        self._sympy = SympyForms(_formulas(readings))
        if under and self._sympy.may_change(under._sympy):
            raise Changed
        known = under._sympy.evident if under else ()
        readings = [{taken: self._sympy.rewritten(one[taken], known) for taken in one} for one in readings]
        self._textbook = Textbook(_formulas(readings), under._textbook if under else None)
        return [self._with_atoms(one) for one in readings]

    def _with_atoms(self, readings: Readings) -> Readings:
        textbook = self._textbook
        found = {taken: textbook.rewritten(formula) for taken, formula in readings.items()}
        for taken, formula in readings.items() if textbook.words else ():
            if (rival := textbook.rewritten(formula, keeps_words=True)) != found[taken]:
                found[taken | {Doubt.WORD}] = rival
        return found

    def _infer_sorts(self, drafts: Sequence[Formula], readings: list[Readings]) -> None:
        """Also writes out each enum, once it is known what its functions are applied to."""
        under = self._under
        enums = {at: one.enumeration for at, one in enumerate(drafts) if isinstance(one, Draft) and one.enumeration}
        self._suspects = Suspects(drafts)
        self._suspects.check_hyphens(drafts, under._sorts if under else None)
        self._sorts = sorts = Sorts(under._sorts if under else None)
        sorts.declare(_formulas(readings), (name for one in enums.values() for name in one.functions))
        for formula in _formulas([one for at, one in enumerate(readings) if at not in enums]):
            sorts.add(formula)
        arities: dict[str, list[int]] = {}
        for name, places in sorts.functions if enums else ():
            arities.setdefault(name, []).append(places)
        for at, enumeration in enums.items():
            readings[at] = {_PLAIN: self._enumerated(enumeration, arities)}
        if under:
            self._suspects.absorb(under._suspects)
        self._suspects.check(sorts)

    def _enumerated(self, enumeration: Enumeration, arities: dict[str, list[int]]) -> Formula:
        uses = [(name, places) for name in enumeration.functions for places in sorted(arities.get(name, [0]))]
        formula = enumerated(enumeration, uses)
        for value in enumeration.values:
            if isinstance(value, str):
                self._sorts.add_value(value)
        self._sorts.add(formula)
        return formula

    def _note_free_names(self, free: list[Free | None], is_prover9: bool) -> None:
        under = self._under
        names = under._free if under else FreeNames()
        names = names._replace(is_prover9=names.is_prover9 or is_prover9)
        premises = [found for at, found in enumerate(free) if found and at != self._conclusion]
        names = names.with_premises(premises)
        self._in_conditions = dict(under._in_conditions if under else {})
        for found in premises:
            self._in_conditions.update(found.in_condition)
        asked = None if self._conclusion is None else free[self._conclusion]
        self._free = names.with_conclusion(asked) if asked else names
        self._variables, self._are_certain = self._free.variables, self._free.are_certain
        named = self._free.pinned | self._free.in_facts | (asked.names if asked else frozenset())
        for name, written in self._in_conditions.items() if self._conclusion is not None else ():
            if name not in named and name not in self._sorts.integers and self._sorts.is_numeric((name, 0, 0)):
                raise _ranges_over_numbers(written)

    def _cases(self, drafts: Readings, sorter: Sorter, free: Free | None) -> Cases:
        readings = {taken: sorter.formula(draft) for taken, draft in drafts.items()}
        variables = [name for name in free.arguments if name in self._variables] if free else []
        if individuals := [name for name in variables if not self._sorts.is_numeric((name, 0, 0))]:
            # Nobody is likely to state a rule about one individual called x, so that is the second reading.
            constant = {taken | {Doubt.FREE_VARIABLE}: formula for taken, formula in readings.items()}
            readings = {taken: closed(formula, individuals) for taken, formula in readings.items()}
            readings |= {} if self._are_certain else constant
        if sorter.has_coincidence:
            readings = {taken: self._with_pairs(formula) for taken, formula in readings.items()}
        if len(readings) == 1:
            return (Case((), readings[_PLAIN]),)
        return tuple(self._leaves(readings, sorted(frozenset().union(*readings)), _PLAIN, ()))

    def _with_pairs(self, formula: Formula) -> Formula:
        """Where the names in a long `distinct` have turned out to be numbers or variables."""
        if is_well_listed(formula):
            return formula
        self._growth += sum(2 * len(one.terms) * (len(one.terms) - 1) for one in formula if is_coincidence(one))
        if self._growth > self._limits.expansion:
            raise self._limits.exceeded("expansion")
        return spelt_out(formula)

    def _leaves(self, readings: Readings, doubts: list[Doubt], taken: frozenset[Doubt], guard: Guard) -> Iterator[Case]:
        if not doubts:
            yield Case(guard, readings[taken])
            return
        doubt, choice = doubts[0], self._first_choice + doubts[0].value
        is_open = readings.get(taken | {doubt}, readings[taken]) != readings[taken]
        yield from self._leaves(readings, doubts[1:], taken, (*guard, (choice, False)) if is_open else guard)
        if is_open:
            yield from self._leaves(readings, doubts[1:], taken | {doubt}, (*guard, (choice, True)))

    def _keep_numerals_apart(self, sorter: Sorter) -> None:
        """With no equality between individuals, nothing could tell whether they differ."""
        under = self._under
        self._has_equality = sorter.has_equality or bool(under and under._has_equality)
        self._numerals = sorter.numerals
        if under:
            is_same = all(name in under._numerals for name in sorter.numerals)
            self._numerals = under._numerals if is_same else under._numerals | sorter.numerals
            if is_same and self._has_equality == under._has_equality:
                self.additions = under.additions
                return
        self.additions = numerals_apart(self._numerals, self._sorts) if self._has_equality else ()


def _formulas(readings: list[Readings]) -> list[Formula]:
    return [formula for one in readings for formula in one.values()]


def _quoted_names(drafts: list[Draft]) -> Iterator[str]:
    """Those that are read otherwise without their quotes."""
    for draft in map(Formula, drafts):
        letters = (leaf for leaf in leaves(draft) if isinstance(leaf, str) and is_quoted(leaf))
        yield from (str(one) for one in letters if small_letters(one) or may_run_together(one))
        names = filter(is_quoted, map(name_of, parts_in(draft)))
        yield from (str(name) for name in names if LIKE_A_VARIABLE.fullmatch(name) or is_spelled_numeral(name))


def _ranges_over_numbers(name: Word) -> Refusal:
    message = f"'{name}' looks like a variable of this rule, but is a number, and variables range over individuals."
    advice = "Give each individual its number through a function: '∀x (age(x) >= 18 -> adult(x))'."
    return beyond(name.statement, name.token, message, advice)
