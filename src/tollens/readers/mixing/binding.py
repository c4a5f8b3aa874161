"""Putting the symbols of the English in the place of the names that a formula has for them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Final

from tollens.logic.distinct import is_well_listed, spelt_out
from tollens.logic.formula import (
    EQUALS,
    ORDERS,
    Atom,
    Call,
    Formula,
    Integers,
    Numeral,
    Part,
    Term,
    leaves,
    parts_of,
    sort_of,
    with_parts,
)
from tollens.logic.problem import Case, Cases
from tollens.logic.signature import OPERATIONS
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.symbols import Symbols
from tollens.readers.formulas.draft import with_leaves
from tollens.readers.formulas.numerals import is_spelled_numeral
from tollens.readers.mixing.names import Name, folded, name_of, names_in, offered

LIST_THEM: Final = "The names are in the base's `symbols`, which `tollens ask --review` lists."
_APART: Final = {("individual", False), ("predicate", True)}
_WHAT: Final = {"predicate": "true or false", "number": "a number", "function": "a thing", "individual": "a thing"}


class Table:
    """The symbols of some English sentences. Case, underscores and a leading article make no difference to a name."""

    def __init__(self, names: Iterable[Name], symbols: Symbols) -> None:
        self.symbols = symbols
        self.names = dict.fromkeys(name for name in names if is_worded(name, symbols))
        self._alike: dict[str, list[Name]] = defaultdict(list)
        for name in self.names:
            full = folded(name.text)  # `bag` may be "my bag", but `my_bag` is not "the bag"
            for key in {full, full.removeprefix("my_").removeprefix("our_") if name.role == "individual" else full}:
                self._alike[key].append(name)

    def find(self, name: Name, span: Span) -> Name | None:
        """Raises Refusal if it could be either of two, or is not used as the English uses it."""
        alike = self._alike.get(folded(name.text), [])
        fitting = [one for one in alike if _fits(name, one)]
        if len(found := [one for one in fitting if one.text == name.text] or fitting) == 1:
            return found[0]
        if found:
            raise Refusal(Reason.MALFORMED, f"'{name.text}' could be {offered(found)}.", span, "Write one of those.")
        # "The order" and "is an order" differ, so a thing may share its name with a predicate of some places.
        rivals = [one for one in alike if {(one.role, bool(one.places)), (name.role, bool(name.places))} != _APART]
        if not rivals:
            return None
        rival = next((one for one in rivals if one.role == name.role), rivals[0])
        message = (
            f"'{name.text}' is used here as {name.usage}, which is {_WHAT[name.role]}, "
            f"but the English has {rival.usage}, which is {_WHAT[rival.role]}."
        )
        if rival.role == name.role:
            message = f"'{name.text}' is used here as {name.usage}, but the English has {rival.usage}."
        raise Refusal(Reason.MALFORMED, message, span, LIST_THEM)


def is_worded(name: Name, symbols: Symbols) -> bool:
    if name.role == "individual":
        return name.text in symbols.individuals
    if name.role == "number":
        return name.text in symbols.scales
    predicate = symbols.predicates.get(name.text)
    return name.role == "predicate" and predicate is not None and predicate.arity == name.places


def _fits(name: Name, symbol: Name) -> bool:
    """By itself, `weight(a) = weight(b)` does not show that weights are numbers."""
    is_number = name.role == "function" and symbol.role == "number"
    return name.places == symbol.places and (name.role == symbol.role or is_number)


def bound(cases: Cases, span: Span, meanings: dict[Name, Name], symbols: Symbols) -> Cases:
    """Raises Refusal if a number then stands where a thing should."""

    def part_for(part: Part) -> Part:
        if isinstance(part, str):
            return meanings.get(Name(part, "individual"), (part,))[0]
        if isinstance(part, Call) and (symbol := meanings.get(name_of(part))):
            return Call(symbol.text, part.places, INTEGER if symbols.scales[symbol.text].is_whole else NUMBER)
        return part

    def leaf_for(leaf: str | Atom) -> tuple[str | Atom]:
        if isinstance(leaf, str):
            return (meanings.get(Name(leaf, "predicate"), (leaf,))[0],)
        symbol = meanings.get(Name(leaf.predicate, "predicate", len(leaf.terms)))
        return (Atom(symbol.text, leaf.terms) if symbol else leaf,)

    found = tuple(Case(guard, with_parts(with_leaves(formula, leaf_for), part_for)) for guard, formula in cases)
    found = tuple(Case(guard, formula if is_well_listed(formula) else spelt_out(formula)) for guard, formula in found)
    for _, formula in found:
        _check_sorts(formula, span, symbols)
    return found


def _check_sorts(formula: Formula, span: Span, symbols: Symbols) -> None:
    for found in (leaf for leaf in leaves(formula) if isinstance(leaf, Atom)):
        are_things = [sort_of(term) == INDIVIDUAL for term in found.terms]
        if found.predicate == EQUALS and len(set(are_things)) > 1:
            raise Refusal(Reason.MALFORMED, "This equates a number with a thing.", span, LIST_THEM)
        for term, value in (
            (found.terms, found.terms[::-1]) if found.predicate == EQUALS and len(found.terms) == 2 else ()
        ):
            main = parts_of(term)[-1]
            is_whole = isinstance(main, Call) and main.sort == INTEGER and main.function in symbols.scales
            if isinstance(main, Call) and is_whole and isinstance(value, Numeral) and value.value % 1:
                raise Refusal(Reason.MALFORMED, f"'{main.function}' is a whole number in the English.", span, LIST_THEM)
        takers = [found.predicate] if found.predicate in symbols.predicates and not _are_things(found.terms) else []
        for parts in map(parts_of, found.terms):
            takers += [name for name, taken in _calls(parts) if name in symbols.scales and not _are_things(taken)]
        if takers:
            raise Refusal(Reason.MALFORMED, f"'{takers[0]}' is said of things, and not of numbers.", span, LIST_THEM)
    declared = {folded(name) for symbol in formula if isinstance(symbol, Integers) for name in symbol.functions}
    for name, scale in symbols.scales.items() if declared else ():
        if folded(name) in declared and not scale.is_whole:
            message = f"'{name}' is a quantity of the English, which 'int' cannot make whole."
            raise Refusal(Reason.MALFORMED, message, span, "Leave out the declaration.")


def _are_things(terms: Iterable[Term]) -> bool:
    """A numeral in a thing's place has become a name, which nobody meant."""
    return all(
        sort_of(term) == INDIVIDUAL and not (isinstance(term, str) and is_spelled_numeral(term)) for term in terms
    )


def _calls(parts: tuple[Part, ...]) -> Iterator[tuple[str, list[Part]]]:
    """Each function with the main part of each of its arguments."""
    stack: list[Part] = []
    for part in parts:
        first = len(stack) - (part.places if isinstance(part, Call) else 0)
        if isinstance(part, Call):
            yield part.function, stack[first:]
        stack[first:] = [part]


def renamings(before: Iterable[Cases], after: Iterable[Cases]) -> dict[Name, Name]:
    """What each symbol is called in another reading of the same statements, wherever that is plain.

    Asked "Can Dana borrow a book?", a base reads its own "can borrow books" with the words of the question.
    """
    found: dict[Name, set[Name]] = defaultdict(set)
    for old, new in zip(before, after, strict=True):
        pairs = zip(old, new, strict=False) if len(old) == len(new) else [(old[0], new[0])]
        for (_, was), (_, now) in pairs:
            if was == now or _shape(was) == _shape(now):
                for name, other in zip(names_in(was), names_in(now), strict=True):
                    found[name].add(other)
    return {name: others.pop() for name, others in found.items() if len(others) == 1}


def _shape(formula: Formula) -> Formula:
    def part_for(part: Part) -> Part:
        is_named = isinstance(part, Call) and part[:2] not in OPERATIONS
        return Call("", part.places) if isinstance(part, Call) and is_named else "" if isinstance(part, str) else part

    def leaf_for(leaf: str | Atom) -> tuple[str | Atom]:
        if isinstance(leaf, str):
            return ("",)
        return (leaf if leaf.predicate in (EQUALS, *ORDERS) else Atom("", leaf.terms),)

    return with_parts(with_leaves(formula, leaf_for), part_for)
