"""A free 'x' in a rule. Here it names one individual, but to Prover9 and Prolog it stands for every one."""

from __future__ import annotations

from collections import Counter
from typing import Final

from tollens.logic.formula import (
    AND,
    IFF,
    IMPLIES,
    NOT,
    OR,
    XOR,
    Atom,
    Call,
    Formula,
    Part,
    Quantifier,
    Variable,
    leaves,
    parts_of,
    with_parts,
)
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.formulas.draft import Word, is_quoted, name_of, parts_in
from tollens.readers.formulas.inference import is_operation, is_sign

LIKE_A_VARIABLE: Final = regex(r"[u-zU-Z][0-9₀-₉]*")


class Free(NamedTuple):
    """The unquoted names such as 'x' in one statement."""

    names: frozenset[str]
    arguments: dict[str, Word]
    """Those that a predicate or a function is applied to."""
    is_rule: bool
    in_condition: dict[str, Word]
    """The same, if the statement is an implication or defines a function, as 'f(x) = x + 1' does."""


def free_in(draft: Formula) -> Free | None:
    uses = Counter(name for name in map(name_of, parts_in(draft)) if _is_free(name))
    if not uses:
        return None
    atoms = [leaf for leaf in leaves(draft) if isinstance(leaf, Atom)]
    direct = _words([term for atom in atoms if not is_sign(atom.predicate) for term in atom.terms])
    inner = _words([part for atom in atoms for term in atom.terms for part in _arguments(parts_of(term))])
    is_identity = len(draft) == 1 and is_sign(atoms[0].predicate) and any(uses[name] > 1 for name in inner)  # f(x) = x
    conditioned = direct | inner if draft[-1] == IMPLIES or is_identity else {}
    return Free(frozenset(map(str, uses)), direct | inner, is_identity or _has_alternatives(draft), conditioned)


class FreeNames(NamedTuple):
    """Those of a problem, by where they stand."""

    in_rules: frozenset[str] = frozenset()
    in_facts: frozenset[str] = frozenset()
    pinned: frozenset[str] = frozenset()
    """Those that plainly name one thing, as in the fact 'x = a' or the conclusion 'P(x)'."""
    is_prover9: bool = False

    def with_premises(self, premises: list[Free]) -> FreeNames:
        facts = [free for free in premises if not free.is_rule]
        return self._replace(
            in_rules=self.in_rules.union(*(free.arguments for free in premises if free.is_rule)),
            in_facts=self.in_facts.union(*(free.arguments for free in facts)),
            pinned=self.pinned.union(*(free.names for free in facts if not free.arguments)),
        )

    def with_conclusion(self, free: Free) -> FreeNames:
        """After the premises. To ask about 'x' shows that the writer gives such names to individuals."""
        if free.is_rule and free.names.isdisjoint(self.in_facts | self.pinned):
            return self.with_premises([free])
        return self._replace(pinned=self.pinned | self.in_facts | free.names)

    @property
    def variables(self) -> frozenset[str]:
        """Those that may be meant as variables. In facts they are so only beside a rule that has one."""
        is_in_use = self.in_rules - self.pinned or self.is_prover9
        return (self.in_rules | self.in_facts) - self.pinned if is_in_use else frozenset()

    @property
    def are_certain(self) -> bool:
        """Whether the problem is plainly Prover9's, with nothing that treats such a name as an individual."""
        return self.is_prover9 and not self.pinned and bool(self.in_rules) and self.in_facts <= self.in_rules


def closed(formula: Formula, names: list[str]) -> Formula:
    """True of all individuals in the place of these."""
    wanted = set(names)
    body = with_parts(formula, lambda part: Variable(part) if isinstance(part, str) and part in wanted else part)
    return Formula((*body, *(Quantifier(True, Variable(name)) for name in reversed(names))))


def _is_free(name: str) -> bool:
    return bool(LIKE_A_VARIABLE.fullmatch(name)) and not is_quoted(name)


def _words(terms: list[object]) -> dict[str, Word]:
    """The 'x' of 'Fx' is left out, as textbooks give free variables no such meaning."""
    return {str(one): one for one in terms if isinstance(one, Word) and _is_free(one) and one.token.text == one}


def _arguments(parts: tuple[Part, ...]) -> list[Part]:
    found: list[Part] = []
    stack: list[Part] = []
    for part in parts:
        first = len(stack) - (part.places if isinstance(part, Call) else 0)
        found += stack[first:] if isinstance(part, Call) and not is_operation(part) else ()
        stack[first:] = [part]
    return found


def _has_alternatives(draft: Formula) -> bool:
    """Whether it is more than a list of facts."""
    pairs = zip(draft, (None, *draft), strict=False)
    return any(symbol in (OR, XOR, IMPLIES, IFF) or (symbol == NOT and before == AND) for symbol, before in pairs)
