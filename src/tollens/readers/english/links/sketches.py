"""What the links ask of formulas again and again, worked out once for each formula and once for each list of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain
from operator import attrgetter

from tollens.logic.formula import AND, EQUALS, IMPLIES, NOT, Atom, Formula, Quantifier, Variable, atom, atoms, operands
from tollens.readers.english.assumptions import constants_in, descriptions, predicates_in
from tollens.readers.english.meaning.rule_parts import Parts, conjuncts, parts_of_rule
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.symbols import Symbols


def is_a_fact(formula: Formula) -> bool:
    """Whether it has no condition, no alternative and no "every"."""
    for one in formula:
        if not (isinstance(one, (Atom, str)) or one in (AND, NOT) or (type(one) is Quantifier and not one.universal)):
            return False
    return formula[-1] != NOT or len(formula) == 2 or bool(constants_in([formula]))


def is_a_ban(formula: Formula) -> bool:
    """As "we do not accept any bag that is wet" is."""
    return any(one.terms[:1] == ("we",) and Variable in map(type, one.terms) for one in atoms(formula))


def is_bare(predicate: Predicate) -> bool:
    """Whether it is a noun or an adjective by itself, as in "is a cat". Most kinds of link have no use for those."""
    kind, word, mood, slots, modifiers, subject = predicate
    return kind in ("noun", "adjective") and bool(word) and not (mood or slots or modifiers or subject)


def subject_and_rest(formula: Formula) -> tuple[Formula, Formula]:
    """What a quantified statement ranges over, and what it says of that."""
    body = formula
    while type(body[-1]) is Quantifier or (body[-1] == NOT and type(body[-2]) is Quantifier):
        body = Formula(body[:-1])
    if body is formula or body[-1] not in (IMPLIES, AND):
        return Formula(()), formula
    subject, rest = operands(body)
    return subject, rest


def descriptions_of(symbols: Symbols, constants: Iterable[str]) -> dict[str, Formula]:
    return descriptions(symbols, [atom(EQUALS, *constants)])


class Sketch:
    """What a formula has in it, whatever its symbols stand for."""

    def __init__(self, formula: Formula) -> None:
        self.formula = formula
        self.names = predicates_in([formula])
        self.constants = constants_in([formula])
        self.atoms = [one for one in formula if type(one) is Atom]
        self.is_a_fact = is_a_fact(formula)
        self.is_quantified = Quantifier in map(type, formula)

    @cached_property
    def functions(self) -> list[str]:
        return list(functions_in([self.formula]))

    @cached_property
    def rules(self) -> list[Parts]:
        """One for each conjunct."""
        return [parts_of_rule(part) for part in conjuncts(self.formula)]

    @cached_property
    def concluded(self) -> dict[str, None]:
        """The names in the consequences of its rules."""
        return predicates_in(rule.consequence for rule in self.rules)

    @cached_property
    def of_whom(self) -> dict[str, None]:
        """The constants in those consequences."""
        return constants_in(rule.consequence for rule in self.rules) if self.constants else {}

    @cached_property
    def ranged_over(self) -> list[str]:
        """The predicates that say what it ranges over."""
        return [one.predicate for one in atoms(subject_and_rest(self.formula)[0])]

    @cached_property
    def of_subjects(self) -> list[list[str]]:
        """For each variable that one of its rules starts from, the predicates that the conditions say of it."""
        found: list[list[str]] = []
        for rule in self.rules:
            if rule.variables or (not rule.conditions and is_a_ban(rule.consequence)):
                # The "receipt" of "guests who have a receipt" is part of a condition.
                inner = {one.variable for part in rule.conditions for one in part if type(one) is Quantifier}
                said = defaultdict(list)
                for one in chain.from_iterable(map(atoms, rule.conditions or (rule.consequence,))):
                    if isinstance(one.terms[0], Variable) and one.terms[0] not in inner:
                        said[one.terms[0]].append(one.predicate)
                found += said.values()
        return found


Readings = tuple[Sketch, ...]
"""The different formulas of a statement."""


class Sketches(dict[Formula, Sketch]):
    def __missing__(self, formula: Formula) -> Sketch:
        self[formula] = sketch = Sketch(formula)
        return sketch


class Formulas(list[Formula]):
    """Nobody may change it, or what it gives. All is in order of first use."""

    def __init__(self, sketches: Iterable[Sketch], symbols: Symbols) -> None:
        self.sketches, self._symbols = list(sketches), symbols
        super().__init__(map(attrgetter("formula"), self.sketches))

    @cached_property
    def names(self) -> dict[str, None]:
        """Of its predicates, sentence letters and scales."""
        return dict.fromkeys(chain.from_iterable(map(attrgetter("names"), self.sketches)))

    @cached_property
    def constants(self) -> dict[str, None]:
        return dict.fromkeys(chain.from_iterable(map(attrgetter("constants"), self.sketches)))

    @cached_property
    def atoms(self) -> list[Atom]:
        """With repeats."""
        return list(chain.from_iterable(map(attrgetter("atoms"), self.sketches)))

    @cached_property
    def atoms_with_constants(self) -> list[Atom]:
        """Each once."""
        found = (one for sketch in self.sketches if sketch.constants for one in sketch.atoms)
        return [one for one in dict.fromkeys(found) if str in map(type, one.terms)]

    @cached_property
    def rules(self) -> list[Parts]:
        return list(chain.from_iterable(map(attrgetter("rules"), self.sketches)))

    @cached_property
    def predicates(self) -> dict[str, Predicate]:
        """Only the names that stand for words."""
        known = self._symbols.predicates
        return {name: known[name] for name in self.names if name in known}

    @cached_property
    def phrases(self) -> dict[str, Predicate]:
        """The predicates that are not bare."""
        return {name: one for name, one in self.predicates.items() if not is_bare(one)}

    @cached_property
    def words(self) -> set[str]:
        """The main one of each predicate."""
        return set(map(attrgetter("word"), self.predicates.values()))

    @cached_property
    def descriptions(self) -> dict[str, Formula]:
        return descriptions_of(self._symbols, self.constants) if self.constants else {}

    def those(self, is_wanted: Callable[[Sketch], bool]) -> Formulas:
        return Formulas(filter(is_wanted, self.sketches), self._symbols)

    def atoms_of(self, names: Iterable[str]) -> list[tuple[Sketch, Atom]]:
        """Each use of one of these predicates, with the formula that has it."""
        wanted = set(names)
        holders = (one for one in self.sketches if not wanted.isdisjoint(one.names)) if wanted else ()
        return [(sketch, one) for sketch in holders for one in sketch.atoms if one.predicate in wanted]
