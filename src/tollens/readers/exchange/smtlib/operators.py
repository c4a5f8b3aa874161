"""The functions of the Core, Ints and Reals theories. An Int may stand wherever a Real may, as solvers allow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import combinations, pairwise
from typing import Final

from tollens.logic.formula import AND, EQUALS, FALSE, IFF, IMPLIES, NOT, OR, ORDERS, TRUE, XOR
from tollens.logic.records import NamedTuple
from tollens.readers.exchange.smtlib.terms import BOOL, INT, REAL, Terms
from tollens.readers.exchange.task import cited, malformed


class Operator(NamedTuple):
    build: Callable[[Terms, Sequence[int]], int]
    takes: str | None
    """The sort of every argument. None leaves the check to `build`."""
    fewest: int
    is_variadic: bool = False


def apply_operator(terms: Terms, name: str, arguments: Sequence[int]) -> int:
    build, takes, fewest, is_variadic = OPERATORS[name]
    check_count(terms, name, len(arguments), fewest, is_variadic)
    for argument in arguments if takes else ():
        check_sort(terms, name, argument, takes or "")
    return build(terms, arguments)


def check_count(terms: Terms, name: str, given: int, wanted: int, is_variadic: bool = False) -> None:
    if given < wanted or (given > wanted and not is_variadic):
        count = f"{'at least ' * is_variadic}{wanted} argument{'s' * (wanted != 1)}"
        raise malformed(f"{cited(name)} takes {count}, not {given}.", terms.here)


def check_sort(terms: Terms, name: str, node: int, wanted: str) -> None:
    sort = terms.sort(node)
    if sort != wanted and (sort, wanted) != (INT, REAL):
        raise malformed(f"{cited(name)} needs the sort {cited(wanted)} here, not {cited(sort)}.", terms.here)


def _common_sort(terms: Terms, nodes: Sequence[int]) -> str:
    sorts = list(dict.fromkeys(map(terms.sort, nodes)))
    if len(sorts) > 1 and set(sorts) != {INT, REAL}:
        raise malformed(f"These terms must have one sort, but have {' and '.join(map(cited, sorts[:3]))}.", terms.here)
    return sorts[0] if len(sorts) == 1 else REAL


def _joined(connective: int, terms: Terms, nodes: Sequence[int]) -> int:
    if len(nodes) > 1:
        return terms.make(connective, BOOL, *nodes)
    return nodes[0] if nodes else terms.make(TRUE if connective == AND else FALSE, BOOL)


def _not(terms: Terms, nodes: Sequence[int]) -> int:
    return terms.make(NOT, BOOL, *nodes)


def _implies(terms: Terms, nodes: Sequence[int]) -> int:
    return reduce(lambda then, condition: terms.make(IMPLIES, BOOL, condition, then), reversed(nodes))


def _chain(sign: int | str, terms: Terms, nodes: Sequence[int]) -> int:
    return _joined(AND, terms, [terms.make(sign, BOOL, *pair) for pair in pairwise(nodes)])


def _equality(terms: Terms, nodes: Sequence[int]) -> int | str:
    return IFF if _common_sort(terms, nodes) == BOOL else EQUALS


def _distinct(terms: Terms, nodes: Sequence[int]) -> int:
    sign = _equality(terms, nodes)
    terms.charge((len(nodes) - 1) * (len(nodes) - 2) // 2)
    return _joined(AND, terms, [_not(terms, [terms.make(sign, BOOL, *pair)]) for pair in combinations(nodes, 2)])


def _ite(terms: Terms, nodes: Sequence[int]) -> int:
    condition, then, otherwise = nodes
    check_sort(terms, "ite", condition, BOOL)
    if (sort := _common_sort(terms, nodes[1:])) != BOOL:
        return terms.make("ite", sort, *nodes)
    cases = _implies(terms, [condition, then]), _joined(OR, terms, [condition, otherwise])
    return _joined(AND, terms, cases)


def _sum(sign: str, terms: Terms, nodes: Sequence[int]) -> int:
    return nodes[0] if sign == "+" and len(nodes) == 1 else terms.make(sign, _common_sort(terms, nodes), *nodes)


def _from_the_left(sign: str, sort: str | None, terms: Terms, nodes: Sequence[int]) -> int:
    return reduce(partial(terms.make, sign, sort or _common_sort(terms, nodes)), nodes)


def _mod(terms: Terms, nodes: Sequence[int]) -> int:
    multiple = terms.make("*", INT, nodes[1], terms.make("div", INT, *nodes))
    return terms.make("-", INT, nodes[0], multiple)


def _abs(terms: Terms, nodes: Sequence[int]) -> int:
    if (value := terms.value(nodes[0])) is not None:
        return terms.number(max(value, -value), terms.sort(nodes[0]))
    is_negative = terms.make("<", BOOL, nodes[0], terms.number(0, INT))
    return _ite(terms, [is_negative, _sum("-", terms, nodes), nodes[0]])


def _is_int(terms: Terms, nodes: Sequence[int]) -> int:
    return terms.make(EQUALS, BOOL, nodes[0], terms.make("to_int", INT, *nodes))


def divisible(terms: Terms, divisor: int, arguments: Sequence[int]) -> int:
    check_count(terms, "divisible", len(arguments), 1)
    check_sort(terms, "divisible", arguments[0], INT)
    return terms.make(EQUALS, BOOL, _mod(terms, [arguments[0], terms.number(divisor, INT)]), terms.number(0, INT))


OPERATORS: Final[dict[str, Operator]] = {
    "true": Operator(partial(_joined, AND), BOOL, 0),
    "false": Operator(partial(_joined, OR), BOOL, 0),
    "not": Operator(_not, BOOL, 1),
    "and": Operator(partial(_joined, AND), BOOL, 1, True),
    "or": Operator(partial(_joined, OR), BOOL, 1, True),
    "xor": Operator(partial(_joined, XOR), BOOL, 2, True),
    "=>": Operator(_implies, BOOL, 2, True),
    "=": Operator(lambda terms, nodes: _chain(_equality(terms, nodes), terms, nodes), None, 2, True),
    "distinct": Operator(_distinct, None, 2, True),
    "ite": Operator(_ite, None, 3),
    **{sign: Operator(partial(_chain, sign), REAL, 2, True) for sign in ORDERS},
    "+": Operator(partial(_sum, "+"), REAL, 1, True),
    "-": Operator(partial(_sum, "-"), REAL, 1, True),
    "*": Operator(partial(_from_the_left, "*", None), REAL, 1, True),
    "/": Operator(partial(_from_the_left, "/", REAL), REAL, 2, True),
    "div": Operator(partial(_from_the_left, "div", INT), INT, 2, True),
    "mod": Operator(_mod, INT, 2),
    "abs": Operator(_abs, REAL, 1),
    "to_real": Operator(lambda terms, nodes: terms.make("to_real", REAL, *nodes), REAL, 1),
    "to_int": Operator(lambda terms, nodes: terms.make("to_int", INT, *nodes), REAL, 1),
    "is_int": Operator(_is_int, REAL, 1),
}
