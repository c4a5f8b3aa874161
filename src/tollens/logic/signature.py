"""Functions with their sorts: the built-in ones, and the signature, which holds each other name to one use."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import EQUALS, ORDERS
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import BOOL, INDIVIDUAL, INTEGER, NUMBER, Sort
from tollens.logic.verdict import Reason, Refusal


class Function(NamedTuple):
    """A predicate is a function to BOOL, and a constant is a function of nothing."""

    name: str
    arguments: tuple[Sort, ...]
    result: Sort


EQUALITY: Final = Function(EQUALS, (INDIVIDUAL, INDIVIDUAL), BOOL)

COMPARISONS: Final = {sign: Function(sign, (NUMBER, NUMBER), BOOL) for sign in (EQUALS, *ORDERS)}
OPERATIONS: Final = {
    (sign, places): Function(sign, (NUMBER,) * places, NUMBER)
    for sign, places in (("+", 2), ("-", 2), ("*", 2), ("/", 2), ("-", 1))
}
ARITHMETIC: Final = frozenset({*COMPARISONS.values(), *OPERATIONS.values()})


def counting(places: int) -> Function:
    """How many of its formulas are true."""
    return Function("count", (BOOL,) * places, INTEGER)


def is_count(function: Function) -> bool:
    return function.arguments[:1] == (BOOL,)


def is_coinciding(op: object) -> bool:
    """Whether it says that some two of many individuals are one."""
    return isinstance(op, Function) and op.name == EQUALS and len(op.arguments) > 2


class Signature:
    """The functions in use. The same name with another number of arguments is another function."""

    def __init__(self) -> None:
        self._functions: dict[tuple[str, int], Function] = {}

    def __contains__(self, function: Function) -> bool:
        return self._functions.get((function.name, len(function.arguments))) == function

    def declare(self, function: Function) -> Function:
        """Gives the one shared copy. Raises Refusal if the name is in use with other sorts."""
        known = self._functions.setdefault((function.name, len(function.arguments)), function)
        if known == function:
            return known
        if known.result != function.result:
            clash = f"stands for {known.result} in one place and for {function.result} in another"
        else:
            here, there = next(
                (here, there) for here, there in zip(known.arguments, function.arguments, strict=True) if here != there
            )
            clash = f"is applied to {here} in one place and to {there} in another"
        raise Refusal(Reason.MALFORMED, f"'{function.name}' {clash}.", None, "Use another name in one of them.")
