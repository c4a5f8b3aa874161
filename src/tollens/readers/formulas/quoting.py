"""Which names of a formula need quotes, because the parser would take them for something else."""

from __future__ import annotations

from collections.abc import Container
from functools import cached_property

from tollens.logic.formula import Atom, Call, Formula, Quantifier, Variable, leaves, sort_of
from tollens.logic.sorts import INDIVIDUAL
from tollens.readers.formulas.draft import name_of, parts_in
from tollens.readers.formulas.lexer import NAME, kind_of
from tollens.readers.formulas.lookalikes import (
    NAMED_COMPARISONS,
    has_known_meaning,
    hides_variable,
    may_be_connective,
    small_letters,
)
from tollens.readers.formulas.numerals import is_label, is_spelled_numeral


class Names:
    def __init__(self, formula: Formula, quoted: Container[str]) -> None:
        self._formula, self._quoted = formula, quoted
        self._variables = {symbol.variable.name for symbol in formula if isinstance(symbol, Quantifier)}

    def plain(self, name: str) -> str:
        return name if kind_of(name) == NAME and name not in self._variables else _quoted(name)

    def letter(self, name: str) -> str:
        hides = self._variables and name and hides_variable(name, self._variables, self._unused)
        return _quoted(name) if hides or name in self._quoted or self._may_be_atom(name) else self.plain(name)

    def constant(self, name: str) -> str:
        if name in self._quoted or (len(name) == 1 and any(name in variable for variable in self._unused)):
            return _quoted(name)
        return name if is_spelled_numeral(name) or is_label(name) else self.plain(name)

    def number(self, name: str) -> str:
        return _quoted(name) if name in self._quoted else self.plain(name)

    def predicate(self, atom: Atom) -> str:
        name = atom.predicate
        is_like_sympy = may_be_connective(name, len(atom.terms)) and Variable not in map(type, atom.terms)
        is_like_sympy |= name in NAMED_COMPARISONS and any(sort_of(term) != INDIVIDUAL for term in atom.terms)
        return _quoted(name) if is_like_sympy else self._applied(name)

    def function(self, call: Call, is_of_numbers: bool) -> str:
        name = call.function
        is_known = call.sort != INDIVIDUAL and has_known_meaning(name, call.places, is_of_numbers)
        return _quoted(name) if is_known or may_be_connective(name, call.places) else self._applied(name)

    def _applied(self, name: str) -> str:
        """In '∀x y(f(x), y)', the first 'y' would be one more variable."""
        is_like_variable = self._variables and name[1:].strip("0123456789") == "" and name in self._terms
        return _quoted(name) if is_like_variable else self.plain(name)

    def _may_be_atom(self, name: str) -> bool:
        smalls = small_letters(name)
        if not smalls:
            return False
        is_of_terms = all(small in self._terms or small in self._variables for small in smalls)
        return is_of_terms or (name[0], len(smalls)) in self._predicates or not self._unused.isdisjoint(smalls)

    @cached_property
    def _unused(self) -> set[str]:
        parts = parts_in(self._formula) if self._variables else ()
        return self._variables - {part.name for part in parts if isinstance(part, Variable)}

    @cached_property
    def _terms(self) -> set[str]:
        return set(map(name_of, parts_in(self._formula)))

    @cached_property
    def _predicates(self) -> set[tuple[str, int]]:
        return {(leaf.predicate, len(leaf.terms)) for leaf in leaves(self._formula) if isinstance(leaf, Atom)}


def _quoted(name: str) -> str:
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'
