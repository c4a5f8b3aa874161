"""A free 'x' in a rule. Here it names one individual, but to Prover9 and Prolog it stands for every one."""

import re
from typing import Final, NamedTuple

from tollens.logic.formula import (
    AND,
    IFF,
    IMPLIES,
    NOT,
    OR,
    XOR,
    Application,
    Atom,
    Call,
    Formula,
    Quantifier,
    Variable,
    leaves,
    with_parts,
)
from tollens.readers.formulas.draft import Word, is_quoted, name_of
from tollens.readers.formulas.inference import is_operation, is_sign

LIKE_A_VARIABLE: Final = re.compile(r"[u-zU-Z][0-9]*")


def free_arguments(draft: Formula) -> dict[str, Word]:
    """The unquoted names such as 'x' that a predicate or a function is applied to."""
    found: list[object] = []
    for leaf in leaves(draft):
        if isinstance(leaf, str):
            continue
        found += () if is_sign(leaf.predicate) else leaf.terms
        for term in leaf.terms:
            stack: list[object] = []
            for part in term.parts if isinstance(term, Application) else ():
                first = len(stack) - (part.places if isinstance(part, Call) else 0)
                found += stack[first:] if isinstance(part, Call) and not is_operation(part) else ()
                stack[first:] = [part]
    words = (one for one in found if isinstance(one, Word) and not is_quoted(one))
    return {str(one): one for one in words if LIKE_A_VARIABLE.fullmatch(one) and one.token.text == one}


def is_rule(draft: Formula) -> bool:
    """Whether it is more than a list of facts. An equation between two applications is a rule too."""
    previous = None
    for symbol in draft:
        if symbol in (OR, XOR, IMPLIES, IFF) or (symbol == NOT and previous == AND) or isinstance(symbol, Quantifier):
            return True
        if isinstance(symbol, Atom) and any(map(_is_of_variable, symbol.terms)):
            return True
        previous = symbol
    return False


def _is_of_variable(term: object) -> bool:
    if not isinstance(term, Application) or not any(LIKE_A_VARIABLE.fullmatch(name_of(part)) for part in term.parts):
        return False
    return any(isinstance(part, Call) and part.places and not is_operation(part) for part in term.parts)


class FreeNames(NamedTuple):
    """Those of a problem, by where they stand."""

    in_rules: frozenset[str] = frozenset()
    in_facts: frozenset[str] = frozenset()
    is_asked_about: bool = False
    """Whether the conclusion has one, and so shows that the writer gives such names to individuals."""
    is_prover9: bool = False

    @property
    def variables(self) -> frozenset[str]:
        """Those that may be meant as variables."""
        named = self.in_facts if self.is_asked_about else frozenset()
        return (self.in_rules | self.in_facts) - named if self.in_rules - named or self.is_prover9 else frozenset()


def closed(formula: Formula, names: list[str]) -> Formula:
    """True of all individuals in the place of these."""
    body = with_parts(formula, lambda part: Variable(part) if isinstance(part, str) and part in names else part)
    return Formula((*body, *(Quantifier(True, Variable(name)) for name in reversed(names))))
