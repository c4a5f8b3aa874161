"""A statement split into its form and its names, so that two can be compared up to a renaming."""

from collections.abc import Callable, Hashable, Mapping
from typing import Final, NamedTuple

from tollens.logic.formula import EQUALS, Atom, Formula, Quantifier, Symbol, Term
from tollens.logic.problem import Case, Cases

CONSTANT: Final = -1
CHOICE: Final = -2


class Name(NamedTuple):
    kind: int
    """CONSTANT, CHOICE, or the arity of a predicate."""
    text: str


Key = Callable[[str], str]
"""Two predicates or constants may be exchanged if their keys are equal."""


class Pattern(NamedTuple):
    form: Hashable
    """Equal for two statements that differ only in bound variables, choices, and names with one key."""
    names: tuple[Name, ...]
    """In order, with repeats."""


def family(name: Name, key: Key) -> Name:
    """Equal for names that may be exchanged."""
    return Name(name.kind, "" if name.kind == CHOICE else key(name.text))


def pattern(cases: Cases, key: Key) -> Pattern:
    form: list[Hashable] = []
    names: list[Name] = []
    for guard, formula in cases:
        form.append(tuple(answer for _, answer in guard))
        names += [Name(CHOICE, str(choice)) for choice, _ in guard]
        variables: dict[Term, int] = {}
        for symbol in formula:
            if isinstance(symbol, int):
                form.append(symbol)
            elif isinstance(symbol, str):
                form.append("letter")
                names.append(Name(0, symbol))
            elif isinstance(symbol, Quantifier):
                form.append(("quantifier", symbol.universal, variables.setdefault(symbol.variable, len(variables))))
            else:
                predicate, terms = symbol
                places = [None if isinstance(one, str) else variables.setdefault(one, len(variables)) for one in terms]
                form.append(("equals" if predicate == EQUALS else "atom", *places))
                if predicate != EQUALS:
                    names.append(Name(len(terms), predicate))
                names += [Name(CONSTANT, term) for term in terms if isinstance(term, str)]
    return Pattern((*form, *(family(name, key) for name in names)), tuple(names))


def renamed(cases: Cases, renaming: Mapping[Name, Name]) -> Cases:
    def term(old: Term) -> Term:
        return renaming[Name(CONSTANT, old)].text if isinstance(old, str) else old

    def symbol(old: Symbol) -> Symbol:
        if isinstance(old, str):
            return renaming[Name(0, old)].text
        if isinstance(old, Atom):
            predicate = EQUALS if old.predicate == EQUALS else renaming[Name(len(old.terms), old.predicate)].text
            return Atom(predicate, tuple(map(term, old.terms)))
        return old

    return tuple(
        Case(
            tuple((int(renaming[Name(CHOICE, str(choice))].text), answer) for choice, answer in guard),
            Formula(tuple(map(symbol, formula))),
        )
        for guard, formula in cases
    )
