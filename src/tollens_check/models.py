"""Finite models, and the truth of a formula in one."""

from collections.abc import Callable, Generator
from operator import and_, eq, le, ne, not_, or_
from typing import Any

from tollens_check.formulas import INDIVIDUAL, INTEGER, NUMBER, QUANTIFIERS, Formulas
from tollens_check.numerals import COMPARISONS, OPERATIONS, numeral, paid
from tollens_check.shapes import InvalidCertificate, Work, array, integers, name, record

WORK_LIMIT = 5_000_000  # nested quantifiers cost the size of the model to the power of their depth
MOST_REMEMBERED = 1_000_000

TRUTH: dict[str, Callable[..., bool]] = {"not": not_, "and": and_, "or": or_, "implies": le, "iff": eq, "xor": ne}
TRUTH |= {"false": lambda: False, "true": lambda: True, "ite": lambda test, yes, no: yes if test else no}

SETTLED_BY_LEFT = {("and", False): False, ("or", True): True, ("implies", False): True}
SETTLING = {("and", False): (False, False), ("or", True): (True, True), ("implies", True): (False, True)}
"""For each operand, a value that is enough to give the connective this value."""

Guards = tuple[list[tuple[int, bool]], list[tuple[str, int, int]]]


class Model:
    """Individuals are the ints below `size`, and numbers are Fractions. An atom is true just when it is a fact."""

    def __init__(self, formulas: Formulas, value: Any) -> None:
        optional = {"functions"} if formulas.version > 1 and type(value) is dict and "functions" in value else set()
        fields = record(value, {"size", "constants", "facts", *optional}, "a model")
        self.formulas, self.work = formulas, Work(WORK_LIMIT)
        (self.size,) = integers([fields["size"]], 1, WORK_LIMIT, "a model's size")
        if type(fields["constants"]) is not dict:
            raise InvalidCertificate("a model's constants must be an object")
        self.tables: dict[object, tuple[dict[object, Any], Any]] = {
            (name(constant, "a constant"), (), INDIVIDUAL): ({}, self._value(who, INDIVIDUAL))
            for constant, who in fields["constants"].items()
        }
        for table in array(fields.get("functions", []), "functions"):
            self._add_table(record(table, {"name", "takes", "gives", "entries", "otherwise"}, "a function"))
        self.facts: set[object] = set()
        self._standing: dict[object, set[Any]] = {}  # who is in a place of a predicate: at all, and after each value
        for fact in array(fields["facts"], "facts"):
            predicate = name(fact[0] if array(fact, "a fact") else None, "a fact's predicate")
            sorts = [NUMBER if type(one) is str and formulas.version > 1 else INDIVIDUAL for one in fact[1:]]
            self.facts.add((predicate, row := self._key(list(map(self._value, fact[1:], sorts)))))
            for place in (place for place, sort in enumerate(sorts) if sort == INDIVIDUAL):
                for before in (None, row[place - 1]):
                    self._standing.setdefault((predicate, place, before), set()).add(row[place])
        self._known: dict[object, Any] = {}
        self._guards_of: dict[int, Guards] = {}

    def _add_table(self, table: dict[str, Any]) -> None:
        takes, gives = [name(sort, "a sort") for sort in array(table["takes"], "takes")], name(table["gives"], "a sort")
        entries: dict[object, Any] = {}
        for entry in array(table["entries"], "entries"):
            if len(array(entry, "an entry")) != len(takes) + 1:
                raise InvalidCertificate("an entry must be a function's arguments and then its value")
            entries[self._key(list(map(self._value, entry, takes)))] = self._value(entry[-1], gives)
        function = name(table["name"], "a function"), tuple(takes), gives
        if function in self.tables or len(entries) < len(table["entries"]):
            raise InvalidCertificate(f"the model gives {function[0]!a} two values")
        self.tables[function] = entries, self._value(table["otherwise"], gives)

    def _value(self, written: object, sort: str) -> Any:
        if sort == INDIVIDUAL:
            return integers([written], 0, self.size, "individuals")[0]
        value = numeral(written, self.formulas.work)
        if sort != NUMBER and (sort != INTEGER or value.denominator != 1):
            raise InvalidCertificate(f"{written} is not of the sort {sort!a}")
        return value

    def _key(self, values: list[Any]) -> tuple[object, ...]:
        """Numbers as text, so that the number 1 is not the individual 1."""
        return tuple([value if type(value) is int else str(paid(value, self.formulas.work)) for value in values])

    def satisfies(self, sentence: int) -> bool:
        """Runs `_evaluate` on a stack of its own, so that no formula is too deep."""
        stack, value = [self._evaluate(sentence, {})], None
        while stack:
            try:
                stack.append(self._evaluate(*stack[-1].send(value)))
                value = None
            except StopIteration as finished:
                stack.pop()
                value = finished.value
        return value is True

    def _evaluate(self, node: int, bindings: dict[int, int]) -> Generator[tuple[int, dict[int, int]], Any, Any]:
        """Yields each part whose value it needs, and is sent that value."""
        (kind, _, parts), free, known = self.formulas.nodes[node], self.formulas.free[node], self._known
        self.work.spend(len(free) + len(parts) // 4)
        key = (node, *[bindings[variable] for variable in free]) if free else node
        if key in known:
            return known[key]
        if kind in QUANTIFIERS:
            value: Any = kind == "forall"
            outer = {variable: bindings[variable] for variable in free}
            guards, places = self._guards(node) if self.size > 1 else ([], [])
            for guard, enough in guards:
                if (yield guard, outer) == enough:
                    return value
            self.work.spend(len(places))
            standing = [self._standing.get((label, place, outer.get(before)), ()) for label, place, before in places]
            for individual in min([range(self.size), *standing], key=len):
                self.work.spend(1)
                if (yield parts[1], {**outer, parts[0]: individual}) != value:
                    value = not value
                    break
        else:
            values = []
            for part in parts:
                value = bindings.get(part, known.get(part))
                values.append((yield part, bindings) if value is None else value)
                if kind in TRUTH and (kind, values[0]) in SETTLED_BY_LEFT:
                    value = SETTLED_BY_LEFT[kind, values[0]]
                    break
            else:
                value = TRUTH[kind](*values) if kind in TRUTH else self._applied(node, values)
        if not free or (kind != "atom" and len(known) < MOST_REMEMBERED):
            known[key] = value
        return value

    def _guards(self, quantified: int) -> Guards:
        """Parts that need no further variable, each with a value at which no individual need be tried.

        Also the places where the variable stands in an atom whose falsity is as good, each with the term before it.
        """
        if quantified not in self._guards_of:
            found, places = self._guards_of[quantified] = [], []
            variable = self.formulas.nodes[quantified][2][0]
            bound, pending = set[int](), [(quantified, self.formulas.nodes[quantified][0] == "forall")]
            for node, value in pending:
                kind, label, parts = self.formulas.nodes[node]
                self.work.spend(4 + len(self.formulas.free[node]) + len(parts) // 4)
                if bound and bound.isdisjoint(self.formulas.free[node]):
                    found.append((node, value))
                elif kind == "atom" and not value and variable in parts:
                    before = parts[(place := parts.index(variable)) - 1]
                    places.append((label, place, 0 if before in bound else before))
                elif kind in QUANTIFIERS or kind == "not":
                    variable = 0 if bound and variable in parts else variable  # an inner quantifier hides it
                    bound.update(parts[:-1])
                    pending.append((parts[-1], value != (kind == "not")))
                else:
                    pending += zip(parts, SETTLING.get((kind, value), ()), strict=False)
        return self._guards_of[quantified]

    def _applied(self, node: int, values: list[Any]) -> Any:
        kind, label, _ = self.formulas.nodes[node]
        if kind == "atom":
            return (label, self._key(values)) in self.facts
        if kind == "apply":
            takes, gives = self.formulas.signature[kind, label, len(values)]
            if (table := self.tables.get((label, takes, gives))) is None:
                what = "who" if gives == INDIVIDUAL else "what"
                raise InvalidCertificate(f"the model does not say {what} {label!a} is")
            return table[0].get(self._key(values), table[1])
        if kind == "coincide":
            return len(set(self._key(values))) < len(values)
        if kind == "count" or node in self.formulas.values:
            return numeral(str(sum(values)), self.formulas.work) if kind == "count" else self.formulas.values[node]
        return (COMPARISONS.get(kind) or OPERATIONS[kind])(*[paid(value, self.formulas.work) for value in values])
