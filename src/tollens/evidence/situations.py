"""A certificate's models as data and in the user's words."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Final

from tollens.evidence.document import Json
from tollens.evidence.wording import Wording
from tollens.logic.formula import EQUALS, Atom, Formula, Quantifier, atom, atoms, letter, negate
from tollens.logic.reading import Reading
from tollens.readers.formulas import show
from tollens.solve.instantiation.model import Fact

FEW_ATOMS: Final = 12
"""Up to this many statements about single individuals, the false ones are all listed too."""


def is_truth_functional(problem: Reading) -> bool:
    """Whether the truth values of its atoms settle it, as they do without quantifiers and identity."""
    return not any(
        isinstance(symbol, Quantifier) or (isinstance(symbol, Atom) and symbol.predicate == EQUALS)
        for formula in (*problem.givens, problem.conclusion.formula)
        for symbol in formula
    )


class Situation:
    def __init__(self, problem: Reading, model: Json) -> None:
        self.wording = Wording(problem)
        self._conclusion = problem.conclusion.formula
        self._facts = {(predicate, tuple(individuals)): None for predicate, *individuals in model["facts"]}
        self._leaves = dict.fromkeys(
            leaf for formula in (*problem.givens, self._conclusion) for leaf in formula if isinstance(leaf, str | Atom)
        )
        self._constants: dict[str, int] = model["constants"]
        self.names: list[list[str]] = []
        """What each individual is called. A truth-functional problem speaks of none."""
        self.unnamed: list[str] = []
        if not is_truth_functional(problem):
            self.names = [[] for _ in range(model["size"])]
            for constant, individual in self._constants.items():
                self.names[individual].append(constant)
            new_names = self.wording.new_names()
            for names in self.names:
                if not names:
                    names.append(next(new_names))
                    self.unnamed += names

    def as_data(self) -> Json:
        if not self.names:
            return {said[0] if isinstance(said[0], str) else show(said): holds for said, holds in self.worth_saying()}
        facts = [[predicate, *self._named(individuals)] for predicate, individuals in self._facts]
        return {"individuals": self.names, "facts": facts}

    def in_words(self) -> Json:
        """Who there is, and what is so. Whatever is not listed is false."""
        say, name = self.wording.say, self.wording.name
        facts = []
        for formula, holds in self.worth_saying():
            statement = say(formula)
            facts.append({"statement": statement, "holds": holds, "text": statement if holds else say(negate(formula))})
        return {
            "individuals": [name(names[0]) for names in self.names],
            "unnamed": list(map(name, self.unnamed)),
            "facts": facts,
        }

    def worth_saying(self) -> list[tuple[Formula, bool]]:
        """Atoms with their values: all that are true, and those false ones that a reader would ask about."""
        if not self.names:
            return [(Formula((leaf,)), self._as_fact(leaf) in self._facts) for leaf in self._leaves]
        said = [(atom(EQUALS, names[0], other), True) for names in self.names for other in names[1:]]
        said += [(letter(leaf), (leaf, ()) in self._facts) for leaf in self._leaves if isinstance(leaf, str)]
        facts = dict.fromkeys(fact for fact in (*self._facts, *self._properties(), *self._asked()) if fact[1])
        for fact in sorted(facts, key=lambda fact: (fact[1][0], fact not in self._facts)):
            said.append((atom(fact[0], *self._named(fact[1])), fact in self._facts))
        return said

    def _as_fact(self, leaf: str | Atom) -> Fact:
        if isinstance(leaf, str):
            return leaf, ()
        return leaf.predicate, tuple(self._constants[term] for term in leaf.terms if isinstance(term, str))

    def _properties(self) -> list[Fact]:
        """If they are few, the one-place facts that can be asked of those whom the problem says something about."""
        found = [leaf for leaf in self._leaves if isinstance(leaf, Atom)]
        mere_objects = set(self._constants.values())
        mere_objects -= {self._constants[leaf.terms[0]] for leaf in found if isinstance(leaf.terms[0], str)}
        subjects = [individual for individual in range(len(self.names)) if individual not in mere_objects]
        facts: dict[Fact, None] = {}
        for predicate, (term, *others) in found:
            if not others:
                whom = [self._constants[term]] if isinstance(term, str) else subjects
                facts.update({(predicate, (individual,)): None for individual in whom})
            if len(facts) > FEW_ATOMS:
                return []
        return list(facts)

    def _asked(self) -> Iterator[Fact]:
        """The conclusion's atoms, for those individuals who make one of them true."""
        asked = [found for found in dict.fromkeys(atoms(self._conclusion)) if found.predicate != EQUALS]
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

    def _named(self, individuals: tuple[int, ...]) -> list[str]:
        return [self.names[individual][0] for individual in individuals]
