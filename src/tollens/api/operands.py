"""What a caller passes to the operator, as propositional formulas."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeGuard

from tollens.logic.formula import FALSE, IFF, Atom, Formula, Quantifier, arity, is_propositional
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas import parse_formula, split_formulas
from tollens.readers.formulas.shortcuts import parse_plain


def read_operands(premises: Any, query: Any, limits: Limits) -> tuple[list[Formula], Formula]:
    """Raises Refusal."""
    if type(premises) is not list:
        if isinstance(premises, str):
            return _split(premises, limits), read_formula(query, "query", limits)
        if isinstance(premises, bytes | bytearray | Mapping) or not isinstance(premises, Iterable):
            raise _wrong_type("premises", "a list of formulas", premises)
        premises = list(islice(premises, limits.premises + 1))
    if len(premises) > limits.premises:
        raise limits.exceeded("premises")
    items = [*premises, query]
    formulas = parse_plain(items, limits)
    if len(formulas) < len(items):
        limits.check_size(Span.whole("".join([item for item in items if isinstance(item, str)])))
        for index in range(len(formulas), len(items)):
            formulas.append(
                read_formula(items[index], f"premises[{index}]" if index < len(premises) else "query", limits)
            )
    return formulas, formulas.pop()


def _split(premises: str, limits: Limits) -> list[Formula]:
    limits.check_size(Span.whole(premises))
    spans = split_formulas(Span.whole(premises, "premises"))
    if len(spans) > limits.premises:
        raise limits.exceeded("premises")
    return [parse_formula(span, limits, first_order=False) for span in spans]


def read_formula(item: object, part: str, limits: Limits) -> Formula:
    if isinstance(item, str):
        return parse_formula(Span.whole(item, part), limits, first_order=False)
    if not _is_formula(item):
        raise _wrong_type(part, "a formula in a string", item)
    if not is_propositional(item):
        raise Refusal(Reason.OUT_OF_REGIME, f"{part} has a predicate or a quantifier, so it is not propositional.")
    return item


def _is_formula(item: object) -> TypeGuard[Formula]:
    if type(item) is not tuple:
        return False
    depth = 0
    for symbol in item:
        if not (isinstance(symbol, str | Atom | Quantifier) or (type(symbol) is int and FALSE <= symbol <= IFF)):
            return False
        depth += 1 - arity(symbol)
        if depth < 1:
            return False
    return depth == 1


def _wrong_type(part: str, wanted: str, value: object) -> Refusal:
    return Refusal(Reason.MALFORMED, f"{part} must be {wanted}, not {type(value).__name__}.")
