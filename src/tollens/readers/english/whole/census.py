"""What ties the sizes of classes to each other and to the quantifiers.

Each region of their Venn diagram has a whole number of members, and a class has the sum over its regions. A region
holds those named individuals that are in it, and more than those just if something else is in it. So every class
that is counted is taken to be finite.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, count
from typing import Final

from tollens.logic.formula import (
    EQUALS,
    Count,
    Formula,
    Quantifier,
    Term,
    Variable,
    atoms,
    forall,
    is_comparison,
    negate,
    operands,
)
from tollens.logic.records import NamedTuple
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.meaning.formulas import both, equal, implies, same, substitute
from tollens.readers.english.meaning.holdings import Holding, holdings_in, other_wordings
from tollens.readers.english.meaning.sizes import as_class, conjuncts, of, size_of, so_many, some
from tollens.readers.english.paraphrase import Paraphraser
from tollens.readers.english.quantities.terms import compare, functions_in, total
from tollens.readers.english.speech.notes import formulas_in, notes_in, senses_in
from tollens.readers.english.speech.sizes import MEMBER, Awaited, Few, Size
from tollens.readers.english.symbols import PERSON
from tollens.readers.english.whole.regions import Region, regions_of

_MOST_NAMED: Final = 12
_MOST_INSTANCES: Final = 4


class Diagram(NamedTuple):
    sizes: list[Size]
    regions: list[Region] | None
    """None where there are too many."""
    named: list[str]


class Census:
    """Adds symbols to the discourse."""

    def __init__(self, discourse: Discourse) -> None:
        self._symbols, self._formulas = discourse.symbols, formulas_in(discourse)
        noted, self._awaited = notes_in(discourse, Size), [one.noun for one in notes_in(discourse, Awaited)]
        self._sizes = [one for one in noted if not one.places]
        self._sizes += [instance for one in noted if one.places for instance in self._instances(one)]
        joined = self._joined_to(self._sizes)
        held = dict.fromkeys(one for sense in senses_in(discourse) for one in holdings_in(sense.formula, sense.noted))
        held |= dict.fromkeys(notes_in(discourse, Holding))
        words = self._words(joined)
        self.holdings = [one for one in held if words & self._words(self._names_in(one.size.members))]
        self._sizes += [one.size for one in self.holdings]
        self._few = [one for one in notes_in(discourse, Few) if not joined.isdisjoint(self._names_in(one.members))]
        self._sizes = list(dict.fromkeys([*self._sizes, *(size_of(one.members, self._symbols) for one in self._few)]))

    @cached_property
    def diagrams(self) -> list[Diagram]:
        """One for all the classes, or failing that, one for each set that the text relates."""
        if (whole := self._diagram(self._sizes)).regions is not None:
            return [whole]
        groups: dict[frozenset[str], list[Size]] = {}
        for size in self._sizes:
            groups.setdefault(frozenset(self._joined_to([size])), []).append(size)
        return list(map(self._diagram, groups.values()))

    def rules(self) -> Iterator[Formula]:
        for diagram in self.diagrams:
            if diagram.regions is not None:
                yield from self._about(diagram, diagram.regions)
        yield from (rule for one in self.holdings for rule in other_wordings(one, self._formulas, self._symbols))
        for noun in self._awaited:
            alike = {one.size.members for one in self.holdings if conjuncts(one.size.members)[:-1] == [noun]}
            if len(alike) == 1 and self._words(self._names_in(conjuncts(*alike)[-1])) == {"have"}:
                yield forall(MEMBER, implies(noun, *alike))
        fresh = (Variable(f"counted {at}") for at in count())
        for members, least, most in self._few:
            size = size_of(members, self._symbols).term
            for number in filter(None, (least, 0 if most is None else most + 1)):
                yield same(so_many(number, None, MEMBER, members, fresh.__next__), compare(size, ">=", number))

    def _about(self, diagram: Diagram, regions: list[Region]) -> Iterator[Formula]:
        terms = [size_of(region.members, self._symbols).term for region in regions]
        held, sums = [one.size for one in self.holdings], {}
        for size in diagram.sizes:
            parts = [term for term, region in zip(terms, regions, strict=True) if size.members in region.within]
            if parts != [size.term]:
                sums[size] = compare(size.term, "=", total(parts) if parts else 0)
        yield from (one for size, one in sums.items() if size not in held)
        if together := [one for size, one in sums.items() if size in held]:
            yield both(*together)  # one assumption, by which the gate sees that their scales are related
        names = diagram.named
        doubtful = {pair for pair in combinations(names, 2) if not self._differ(*pair)}
        yield from (negate(equal(*pair)) for pair in combinations(names, 2) if pair not in doubtful)
        for term, region in zip(terms, regions, strict=True):
            each = []
            for name in names:
                is_in, definition = self._without_quantifiers(of(region.members, name))
                each.append(both(is_in, *(negate(equal(*pair)) for pair in sorted(doubtful) if pair[1] == name)))
                yield from definition
            named = Count(tuple(each)) if each else 0
            yield compare(term, ">=", named)
            yield same(
                compare(term, ">", named), some(both(region.members, *(negate(equal(MEMBER, it)) for it in names)))
            )

    def _without_quantifiers(self, formula: Formula) -> tuple[Formula, list[Formula]]:
        """A formula that can be counted, with what makes it the same as this one."""
        if not any(type(symbol) is Quantifier for symbol in formula):
            return formula, []
        letter = self._symbols.fact(f"it is so that ({Paraphraser(self._symbols)(formula)})")
        return letter, [same(letter, formula)]

    def _differ(self, first: str, second: str) -> bool:
        """Two names do, unless the text may equate them or one may be short for the other."""
        one, other = (self._symbols.individuals[name] for name in (first, second))
        words, others = (set(it.text.lower().split()) for it in (one, other))
        are_names = one.kind == other.kind == "name" and not (words <= others or others <= words)
        return are_names and not {first, second} <= self._equated

    @cached_property
    def _equated(self) -> set[Term]:
        pairs = (one.terms for formula in self._formulas for one in atoms(formula) if one.predicate == EQUALS)
        return {term for pair in pairs if all(isinstance(term, str) for term in pair) for term in pair}

    def _diagram(self, sizes: list[Size]) -> Diagram:
        classes, joined = [size.members for size in sizes], self._joined_to(sizes)
        related = [formula for formula in self._formulas if not joined.isdisjoint(self._names_in(formula))]
        named = self._named(related, joined, classes)
        regions = regions_of(classes) if len(named) <= _MOST_NAMED else None
        own = {name for members in classes for name in self._names_in(members)}
        # Each thing that the text says there is takes up a place in its class.
        witnessed = dict.fromkeys(one for formula in related for one in _witnessed(formula))
        finer = [one for one in witnessed if not own.isdisjoint(self._names_in(one)) and not any(functions_in([one]))]
        return Diagram(sizes, regions and (regions_of(classes, finer) or regions), named)

    def _named(self, formulas: Sequence[Formula], joined: set[str], classes: Sequence[Formula]) -> list[str]:
        """The individuals that may be members."""
        found: list[Term] = []
        applied = (one for members in classes for one in atoms(members))
        places = {(one.predicate, at) for one in applied for at, term in enumerate(one.terms) if term == MEMBER}
        for one in (one for formula in formulas for one in atoms(formula) if not is_comparison(one)):
            is_any = one.predicate == EQUALS or (one.predicate in joined and len(one.terms) == 1)
            found += (term for at, term in enumerate(one.terms) if is_any or (one.predicate, at) in places)
        individuals = self._symbols.individuals
        return [it for it in dict.fromkeys(found) if isinstance(it, str) and individuals[it].number != "pl"]

    def _words(self, names: set[str]) -> set[str]:
        return {self._symbols.predicates[name].word for name in names}

    def _names_in(self, formula: Formula) -> set[str]:
        return {one.predicate for one in atoms(formula) if one.predicate in self._symbols.predicates}

    def _joined_to(self, sizes: Sequence[Size]) -> set[str]:
        """The predicates that a chain of general statements joins to these classes."""
        found = {name for size in sizes for name in self._names_in(size.members)}
        idle = {self._symbols.name(PERSON)} - found
        general = [self._names_in(one) - idle for one in self._formulas if any(type(it) is Quantifier for it in one)]
        while more := [names for names in general if names & found and names - found]:
            found.update(*more)
        return found

    def has_every_instance(self, size: Size) -> bool:
        return len(size.places) == 1 and len(self._fillers(size)) <= _MOST_INSTANCES

    def _instances(self, size: Size) -> Iterator[Size]:
        """ "The judges who vote for it" for each thing that "it" may be."""
        for name in self._fillers(size)[:_MOST_INSTANCES] if len(size.places) == 1 else ():
            filled: dict[Term, Term] = {size.places[0]: name}
            term = next(atoms(substitute(compare(size.term, "=", 0), filled))).terms[0]
            yield Size(term, as_class(MEMBER, substitute(size.members, filled)))

    def _fillers(self, size: Size) -> list[str]:
        """The individuals of which the text says a word that a rule says of the size's place."""
        predicates = self._symbols.predicates

        def places_of(formula: Formula) -> Iterator[tuple[tuple[str, int], Term]]:
            for one in (one for one in atoms(formula) if one.predicate in predicates):
                yield from (((predicates[one.predicate].word, at), term) for at, term in enumerate(one.terms))

        rules = [one for one in self._formulas if size.function in functions_in([one])]
        wanted = {key for rule in (size.members, *rules) for key, term in places_of(rule) if term == size.places[0]}
        found = (term for formula in self._formulas for key, term in places_of(formula) if key in wanted)
        return [term for term in dict.fromkeys(found) if isinstance(term, str)]


def _witnessed(formula: Formula) -> Iterator[Formula]:
    """The class of each "some" that stands under no other quantifier."""
    pending = [formula]
    while pending:
        part = pending.pop()
        if type(top := part[-1]) is not Quantifier:
            pending += operands(part)
        elif not top.universal and not any(one.predicate == EQUALS for one in atoms(part)):
            yield as_class(top.variable, Formula(part[:-1]))
