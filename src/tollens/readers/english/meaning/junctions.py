"""Lists joined by "and", "or" and "nor", or counted, which mean the same for clauses, predicates and noun phrases."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from tollens.logic.formula import XOR, Formula, conjoin, connect, disjoin, negate
from tollens.readers.english.meaning.context import Context, Dead, Unreadable
from tollens.readers.english.meaning.formulas import between
from tollens.readers.english.tree import Clause, Counting, Junction, Marked, Not, Quantified, Tree

Item = TypeVar("Item", bound=Tree)
Each = Callable[[Item, Context], Formula]


def join(junction: Junction[Item], context: Context, each: Each[Item]) -> Formula:
    op, items, marker = junction.op, junction.items, junction.marker
    if op == "and":
        return conjoin([each(item, context) for item in items])
    attempt = context.attempt
    if op == "nor" and not marker:
        if _is_negative(items[0]):  # "is not a cat, nor a dog"
            return conjoin([each(items[0], context), join(Junction("nor", items[1:], "neither"), context, each)])
        if not context.negated:
            raise Dead if context.downward else Unreadable("nor", 'Put "neither" before the first part.')
        op = "or"
    inner = context.embedded(downward=True if op == "nor" else None)
    parts = [attempt.closed(partial(each, item, inner)) for item in items]
    if op == "nor":
        return conjoin(map(negate, parts))
    if op == "xor" or (marker == "either" and "exclusive-or" in attempt.switches and not context.negated):
        return connect(XOR, *parts) if len(parts) == 2 else between(1, 1, parts)
    return disjoin(parts)


def count(counting: Counting[Item], context: Context, each: Each[Item]) -> Formula:
    inner = context.embedded(downward=not counting.least)
    parts = [context.attempt.closed(partial(each, item, inner)) for item in counting.items]
    return between(counting.least, counting.most, parts)


def _is_negative(item: Tree) -> bool:
    while isinstance(item, Clause | Marked | Junction):
        item = item.predicate if isinstance(item, Clause) else item.body if isinstance(item, Marked) else item.items[0]
    return isinstance(item, Not) or (isinstance(item, Quantified) and item.determiner == "no")
