"""A certificate's models as data and in the user's words."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Final

from tollens.ground.model import Fact
from tollens.logic.formula import EQUALS, Formula, atom, atoms, letter, negate
from tollens.logic.problem import Problem
from tollens.proof.document import Json
from tollens.proof.wording import Wording

FEW_ATOMS: Final = 12
"""Up to this many statements about single individuals, the false ones are all listed too."""


class Situation:
    def __init__(self, problem: Problem, model: Json) -> None:
        self._problem = problem
        self._wording = Wording(problem)
        self._facts = {(predicate, tuple(individuals)): None for predicate, *individuals in model["facts"]}
        formulas = [*problem.givens, problem.conclusion.formula]
        self._letters = dict.fromkeys(symbol for formula in formulas for symbol in formula if isinstance(symbol, str))
        self._atoms = dict.fromkeys(found for formula in formulas for found in atoms(formula))
        self._constants: dict[str, int] = model["constants"]
        self._names: list[list[str]] = [[] for _ in range(model["size"] if self._atoms else 0)]
        for constant, individual in self._constants.items():
            self._names[individual].append(constant)
        self._unnamed = [individual for individual, names in enumerate(self._names) if not names]
        for individual, name in zip(self._unnamed, self._wording.new_names(), strict=False):
            self._names[individual].append(name)

    def as_data(self) -> Json:
        if not self._atoms:
            return {name: (name, ()) in self._facts for name in self._letters}
        facts = [[predicate, *self._named(individuals)] for predicate, individuals in self._facts]
        return {"individuals": self._names, "facts": facts}

    def in_words(self) -> Json:
        """Who there is, and what is so. Whatever is not listed is false."""
        say, name = self._wording.say, self._wording.name
        facts = []
        for formula, holds in self._worth_saying():
            statement = say(formula)
            facts.append({"statement": statement, "holds": holds, "text": statement if holds else say(negate(formula))})
        return {
            "individuals": [name(names[0]) for names in self._names],
            "unnamed": [name(self._names[individual][0]) for individual in self._unnamed],
            "facts": facts,
        }

    def _worth_saying(self) -> list[tuple[Formula, bool]]:
        said = [(atom(EQUALS, names[0], other), True) for names in self._names for other in names[1:]]
        said += [(letter(name), (name, ()) in self._facts) for name in self._letters]
        facts = {fact: None for fact in self._facts if fact[1]}
        properties = dict.fromkeys(found.predicate for found in self._atoms if len(found.terms) == 1)
        if len(properties) * len(self._names) <= FEW_ATOMS:
            facts.update(
                {(predicate, (individual,)): None for individual in range(len(self._names)) for predicate in properties}
            )
        facts.update(dict.fromkeys(self._about_the_conclusion()))
        for fact in sorted(facts, key=lambda fact: (fact[1][0], fact not in self._facts)):
            said.append((atom(fact[0], *self._named(fact[1])), fact in self._facts))
        return said

    def _about_the_conclusion(self) -> Iterator[Fact]:
        """Its atoms, true or false, for those individuals who make one of its atoms true."""
        asked = [found for found in atoms(self._problem.conclusion.formula) if found.predicate != EQUALS]
        involved = {
            individual: None
            for found in asked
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
        return [self._names[individual][0] for individual in individuals]
