"""Amounts inside permissions and bans: who may not stay more than 14 nights may not stay 20."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import permutations
from typing import Final

from tollens.logic.formula import IFF, IMPLIES, NOT, XOR, Atom, Formula, Symbol, fold, negate
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.meaning.formulas import for_all, implies
from tollens.readers.english.meaning.gauges import End
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.units import DATA, family, unit_named
from tollens.readers.english.symbols import Symbols, arguments
from tollens.readers.english.tree import Amount, Extent

_PERMISSIONS: Final = (("may",), ("can",))
_BANS: Final = (("may not",), ("must not",), ("shall not",))
_CEILINGS: Final = (("no", "more"), ("not", "more"), ("at", "most"), ("a", "maximum"))


class _Allowance(NamedTuple):
    name: str
    predicate: Predicate
    low: End | None
    high: End | None
    is_ceiling: bool
    """Whether its words forbid more, as "no more than" does and "up to" may not."""

    def holds(self, other: _Allowance) -> bool:
        is_above = self.low is None or (other.low is not None and other.low >= self.low)
        return is_above and (self.high is None or (other.high is not None and other.high <= self.high))


def allowance_links(symbols: Symbols, told: Sequence[Formula], asked: Sequence[Formula]) -> Iterator[Formula]:
    alike: dict[Hashable, list[_Allowance]] = defaultdict(list)
    has_amount = Amount in map(type, symbols.fillers.values())
    for name in predicates_in([*told, *asked] if has_amount else ()):
        predicate = symbols.predicates.get(name)
        if predicate and predicate.mood in (*_PERMISSIONS, *_BANS) and (found := _measured(name, predicate, symbols)):
            alike[found[0]].append(found[1])
    pairs = [pair for group in alike.values() for pair in permutations(group, 2)]
    signs = {one for formula in told for one in fold(formula, _signed)} if pairs else set()
    for wide, narrow in pairs:
        terms, is_ban = arguments(wide.predicate), wide.predicate.mood in _BANS
        ruled, case = (symbols.atom(one.predicate, *terms) for one in (wide, narrow))
        allowed, banned = (negate(case), case) if narrow.predicate.mood in _BANS else (case, negate(case))
        is_granted, is_denied = ((wide.name, sign) in signs for sign in (True, False))
        if wide.holds(narrow) and (is_ban or (is_denied and not is_granted)):
            yield for_all(terms, implies(ruled if is_ban else negate(ruled), banned))
        elif is_granted and not is_denied and not is_ban and wide.high is not None and wide.low != wide.high:
            if wide.holds(narrow):
                yield for_all(terms, implies(ruled, allowed))
            elif wide.is_ceiling and narrow.low is not None and narrow.low > wide.high:
                yield for_all(terms, implies(ruled, banned))


def _measured(name: str, predicate: Predicate, symbols: Symbols) -> tuple[Hashable, _Allowance] | None:
    """With all that another must share with it to be compared."""
    amounts = [(at, symbols.fillers.get(slot.filler or "")) for at, slot in enumerate(predicate.slots)]
    match [(at, one) for at, one in amounts if isinstance(one, Amount) and isinstance(one.measure, Extent)]:
        case [(at, Amount(words, noun, Extent() as extent))] if not extent.is_either:
            pass
        case _:
            return None
    units = [unit_named(limit.unit) for limit in extent.limits]
    dimensions = {"" if not unit else unit.name if unit.dimension == DATA else unit.dimension for unit in units}
    if len(dimensions) > 1 or any(limit.sign == "between" for limit in extent.limits):
        return None
    low = high = None
    for limit, unit in zip(extent.limits, units, strict=True):
        value = limit.value * (unit.size if unit else 1)
        low = low if limit.sign[:1] == "<" else (value, int(limit.sign == ">"))
        high = high if limit.sign[:1] == ">" else (value, -int(limit.sign == "<"))
    role, dimension = predicate.slots[at].role, dimensions.pop()
    role = "" if (role, family(dimension)) in (("for", "time"), ("at", "length"), ("at", "speed")) else role
    counted = None if dimension or not noun else noun._replace(number="pl", words=())
    rest = predicate.without_slot(at)._replace(mood=())
    key = rest, role, dimension, counted, extent.of, extent.per, extent.adjective
    return key, _Allowance(name, predicate, low, high, words[:2] in _CEILINGS)


def _signed(symbol: Symbol, parts: list[set[tuple[str, bool]]]) -> set[tuple[str, bool]]:
    """Each predicate, with whether it stands affirmed or denied."""
    if isinstance(symbol, Atom):
        return {(symbol.predicate, True)}
    turned = [{(name, not sign) for name, sign in part} for part in parts]
    kept = turned if symbol == NOT else [turned[0], parts[1]] if symbol == IMPLIES else parts
    return set().union(*kept, *(turned if symbol in (IFF, XOR) else ()))
