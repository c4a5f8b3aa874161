"""A certificate's models as data and in the user's words."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from math import prod
from typing import Final

from tollens.evidence.dates import before_the_calendar, dated_functions
from tollens.evidence.document import Json, read_model
from tollens.evidence.enums import enumerated
from tollens.evidence.rules import Rule, matched, required, rules_in, topic_of
from tollens.evidence.terms import applied, atoms_in, function_terms, is_closed, is_simple, names_in, numeral_for
from tollens.evidence.valuation import Valuation
from tollens.evidence.wording import Wording, speaker_of
from tollens.logic.formula import (
    EQUALS,
    TOP,
    Atom,
    Call,
    Formula,
    Numeral,
    Part,
    Quantifier,
    Rational,
    Term,
    atom,
    is_comparison,
    leaves,
    letter,
    negate,
    parts_of,
    sort_of,
)
from tollens.logic.problem import DISTINCT_NUMERALS
from tollens.logic.reading import Reading
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import INDIVIDUAL, NUMERIC
from tollens.readers.formulas import show
from tollens.readers.formulas.printer import show_term
from tollens.solve.instantiation.model import Fact, Value

FEW_ATOMS: Final = 12
"""Up to this many statements about single individuals, the false ones are all listed too."""


LARGEST_IN_JSON: Final = 2**53
"""Many readers of JSON would round a larger integer."""


def is_about_individuals(problem: Reading) -> bool:
    """Whether it matters who there is, and who is who, as it does with quantifiers and identity."""
    formulas = [*problem.givens, problem.conclusion.formula]
    return any(isinstance(symbol, Quantifier) for formula in formulas for symbol in formula) or any(
        found.predicate == EQUALS and not is_comparison(found) for found in atoms_in(formulas)
    )


class Setting(NamedTuple):
    """A term's value."""

    term: str
    value: int | str
    """As JSON holds it exactly."""
    text: str
    otherwise: bool = False
    """Then `term` is a function, and this is its value wherever no other is given."""


class Situation:
    def __init__(self, problem: Reading, model: Json) -> None:
        self.wording = Wording(problem)
        self._conclusion = problem.conclusion.formula
        assumed = (formula for kind, formula in problem.assumptions if kind != DISTINCT_NUMERALS)
        self._formulas = [*(premise.formula for premise in problem.premises), *assumed, self._conclusion]
        read = read_model(model)
        self._facts, self._constants, self._valuation = read.facts, read.constants, Valuation(read)
        found = dict.fromkeys(leaf for formula in self._formulas for leaf in leaves(formula))
        self._leaves = [leaf for leaf in found if isinstance(leaf, str) or not is_comparison(leaf)]
        self._enums = enumerated(problem.premises)
        self._dated = dated_functions(self._formulas) if read.functions else set()
        self._speaker = speaker_of(problem.say) if read.functions else None
        self._dated |= self._speaker.dated if self._speaker else set()
        self.names: list[list[str]] = []
        """What each individual is called. A problem that is not about individuals speaks of none."""
        self.unnamed: list[str] = []
        if is_about_individuals(problem):
            self.names = [[] for _ in range(model["size"])]
            for constant, individual in sorted(self._constants.items(), key=lambda pair: pair[0] in self._enums):
                self.names[individual].append(constant)
            new_names = self.wording.new_names()
            for names in self.names:
                if not names:
                    names.append(next(new_names))
                    self.unnamed += names
        self._stated = [*(premise.formula for premise in problem.premises), self._conclusion]
        self._idle: set[str] = set()
        self._settings = [*self._enum_settings(), *(self._function_settings() if read.functions else ())]
        self.settings = [one for one in self._settings if one.term not in self._idle]
        """Those worth saying."""

    def as_data(self) -> Json:
        values = {one.term: one.value for one in self._settings if not one.otherwise}
        if not self.names:
            said = self.worth_saying()
            return values | {one[0] if isinstance(one[0], str) else show(one): holds for one, holds in said}
        facts = [[predicate, *map(self._datum, arguments)] for predicate, arguments in self._facts]
        more = {"values": values, "otherwise": {one.term: one.value for one in self._settings if one.otherwise}}
        return {"individuals": self.names, "facts": facts, **{key: held for key, held in more.items() if held}}

    def in_words(self) -> Json:
        """Who there is, and what is so. Whatever is not listed is false."""
        say, name = self.wording.say, self.wording.name
        facts = []
        for formula, holds in self.worth_saying():
            statement = say(formula)
            facts.append({"statement": statement, "holds": holds, "text": statement if holds else say(negate(formula))})
        values = [one._asdict() for one in self.settings]
        return {
            "individuals": [name(names[0]) for names in self.names],
            "unnamed": list(map(name, self.unnamed)),
            "facts": facts,
            **({"values": values} if values else {}),
        }

    def worth_saying(self) -> list[tuple[Formula, bool]]:
        """Atoms with their values: all that are true, and those false ones that a reader would ask about."""
        if not self.names:
            return [(Formula((leaf,)), self._valuation.holds(leaf)) for leaf in self._leaves]
        same = [
            (atom(EQUALS, names[0], other), True)
            for names in self.names
            for other in names[1:]
            if other not in self._enums
        ]
        said = [(letter(leaf), (leaf, ()) in self._facts) for leaf in self._leaves if isinstance(leaf, str)]
        facts = dict.fromkeys(fact for fact in (*self._facts, *self._properties(), *self._asked()) if fact[1])
        for fact in sorted(facts, key=lambda fact: (_subject(fact), fact not in self._facts)):
            said.append((atom(fact[0], *map(self._term, fact[1])), fact in self._facts))
        return said + same if self.is_condensed else same + said

    @property
    def is_condensed(self) -> bool:
        """Whether many names share individuals, though nothing in the problem says who is who."""
        has_identity = any(isinstance(leaf, Atom) and leaf.predicate == EQUALS for leaf in self._leaves)
        return len(self._constants) - len(set(self._constants.values())) > FEW_ATOMS and not has_identity

    def _enum_settings(self) -> Iterator[Setting]:
        return (self._setting(name, self._constants[name]) for name in self._enums if isinstance(name, str))

    def _function_settings(self) -> Iterator[Setting]:
        if not self.names:
            numbers = function_terms(self._formulas, NUMERIC)
            yield from (self._setting(term, self._valuation.value(term)) for term in numbers)
            return
        listed: set[Term] = set()
        for function, arguments, value in self._valuation.rows(self._formulas):
            call = Call(function.name, len(arguments or ()), function.result)
            if arguments is not None:
                term = applied(call, map(self._term, arguments))
                listed.add(term)
                if self._speaker and not self._is_of_interest(term):
                    self._idle.add(show_term(term))
                yield self._setting(term, value)
                continue
            name, is_date = show(letter(function.name)), function.name in self._dated
            text = f"{name}(…) = {show_term(self._term(value, is_date))} in every other case"
            if self._speaker and len(function.arguments) == 1:
                rest = (applied(call._replace(places=1), names[:1]) for names in self.names)
                if not any(one not in listed and self._is_of_interest(one) for one in rest):
                    self._idle.add(name)
            if self._speaker and isinstance(value, Numeral):
                text = self._said(partial(self._speaker.usual_value, function.name), value.value, is_date) or text
            yield Setting(name, self._datum(value, is_date), text, otherwise=True)

    def _is_of_interest(self, term: Term) -> bool:
        """The weight of the shop is not, where the only rule about weights is for crates."""
        name, things = topic = topic_of(term)
        if not all(isinstance(thing, str) for thing in things):
            return True
        first_names: dict[Part, Part] = {one: names[0] for names in self.names for one in names}
        for formula in (one for one in self._stated if name in names_in(one)):
            for rule in list(rules_in(formula)) or [Rule((), TOP, formula)]:
                terms = function_terms([rule.body], (INDIVIDUAL, *NUMERIC))
                for own, places in (one for one in map(topic_of, terms) if one[0] == name):
                    called = tuple(first_names.get(one, one) for one in places)
                    found = matched((own, called), topic, rule.variables)
                    if found is not None and not any(map(self._fails, required(rule.about(found).condition))):
                        return True
        return False

    def _fails(self, found: Atom) -> bool:
        """Whether it is a false fact about named or unnamed individuals."""
        who = {name: individual for individual, names in enumerate(self.names) for name in names}
        individuals = [who[term] for term in found.terms if isinstance(term, str) and term in who]
        is_plain = len(individuals) == len(found.terms) and found.predicate != EQUALS
        return is_plain and (found.predicate, tuple(individuals)) not in self._facts

    def _setting(self, term: Term, value: Value) -> Setting:
        main = parts_of(term)[-1]
        is_date = isinstance(main, Call) and main.function in self._dated
        shown = show_term(term)
        said = None
        if self._speaker and isinstance(value, Numeral):
            said = self._said(partial(self._speaker.value_of, term), value.value, is_date)
        return Setting(shown, self._datum(value, is_date), said or f"{shown} = {show_term(self._term(value, is_date))}")

    def _said(self, say: Callable[[Rational], str | None], value: Rational, is_date: bool) -> str | None:
        """`say` gives "... is VALUE"."""
        early = before_the_calendar(value, self._formulas) if is_date else None
        if early is None:
            return say(value)
        relation, day = early
        said = say(day)
        return said and f" is {relation} ".join(said.rsplit(" is ", 1))

    def _properties(self) -> list[Fact]:
        """If they are few, the one-place facts that can be asked of those whom the problem says something about."""
        found = [leaf for leaf in self._leaves if isinstance(leaf, Atom) and sort_of(leaf.terms[0]) == INDIVIDUAL]
        subjects = self._subjects()
        facts: dict[Fact, None] = {}
        for one in found:
            if len(one.terms) == 1 and is_closed(one):
                facts[self._valuation.fact(one)] = None
            elif len(one.terms) == 1:
                facts.update({(one.predicate, (individual,)): None for individual in subjects})
            if len(facts) > FEW_ATOMS:
                return []
        return list(facts)

    def _subjects(self) -> list[int]:
        """The unnamed, and those who stand first in an atom or under a function. An enum's value is no subject."""
        names = {
            part for found in atoms_in(self._formulas) for part in parts_of(found.terms[0]) if isinstance(part, str)
        }
        names.difference_update(*self._enums.values())
        mere_objects = set(self._constants.values()) - {self._constants[name] for name in names}
        return [individual for individual in range(len(self.names)) if individual not in mere_objects]

    def _asked(self) -> Iterator[Fact]:
        """The conclusion's atoms, for those individuals who make one of them true."""
        asked = [
            found for found in atoms_in([self._conclusion]) if found.predicate != EQUALS and not is_comparison(found)
        ]
        yield from (self._valuation.fact(found) for found in asked if not is_simple(found) and is_closed(found))
        asked = list(filter(is_simple, asked))
        general = [found for found in asked if not all(isinstance(term, str) for term in found.terms)]
        involved = {
            individual: None
            for found in general
            for predicate, individuals in self._facts
            if predicate == found.predicate and len(individuals) == len(found.terms)
            for term, individual in zip(found.terms, individuals, strict=True)
            if not isinstance(term, str)
        }
        for found in asked:
            places = [[self._constants[term]] if isinstance(term, str) else list(involved) for term in found.terms]
            if prod(map(len, places)) <= FEW_ATOMS:
                yield from ((found.predicate, individuals) for individuals in product(*places))

    def _term(self, value: Value, is_date: bool = False) -> Term:
        return numeral_for(value.value, is_date) if isinstance(value, Numeral) else self.names[value][0]

    def _datum(self, value: Value, is_date: bool = False) -> int | str:
        term = self._term(value, is_date)
        if isinstance(term, Numeral) and not term.is_date and isinstance(term.value, int):
            return term.value if abs(term.value) < LARGEST_IN_JSON else str(term.value)
        return term if isinstance(term, str) else show_term(term)


def _subject(fact: Fact) -> int:
    return fact[1][0] if isinstance(fact[1][0], int) else -1
