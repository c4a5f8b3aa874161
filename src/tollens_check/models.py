"""Finite models, and the truth of a formula in one."""

from collections.abc import Callable, Generator

from tollens_check.formulas import QUANTIFIERS, Formulas
from tollens_check.shapes import InvalidCertificate, TooCostly, array, integers, name, record

WORK_LIMIT = 5_000_000
"""Nested quantifiers cost the size of the model to the power of their depth, so evaluating them is capped."""

TRUTH: dict[str, Callable[..., bool]] = {
    "false": lambda: False,
    "true": lambda: True,
    "not": lambda a: not a,
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "implies": lambda a, b: b or not a,
    "iff": lambda a, b: a == b,
    "xor": lambda a, b: a != b,
    "ite": lambda c, t, e: t if c else e,
}

SETTLED_BY_LEFT = {("and", False): False, ("or", True): True, ("implies", False): True}

Bindings = dict[str, int]


class Work:
    """What has been spent on one model, or on one tree of models."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, units: int) -> None:
        self._spent += units
        if self._spent > WORK_LIMIT:
            raise TooCostly("the model takes too much work to check")


class Model:
    """Individuals are the numbers below `size`. An atom is true just when it is among the facts."""

    def __init__(self, formulas: Formulas, value: object, work: Work | None = None) -> None:
        fields = record(value, {"size", "constants", "facts"}, "a model")
        self.formulas = formulas
        (self.size,) = integers([fields["size"]], 1, WORK_LIMIT, "a model's size")
        if type(fields["constants"]) is not dict:
            raise InvalidCertificate("a model's constants must be an object")
        self.constants: dict[str, int] = fields["constants"]
        integers(list(self.constants.values()), 0, self.size, "individuals")
        self.facts: set[tuple[object, ...]] = set()
        for fact in array(fields["facts"], "facts"):
            predicate = name(fact[0] if array(fact, "a fact") else None, "a fact's predicate")
            self.facts.add((predicate, *integers(fact[1:], 0, self.size, "individuals")))
        self._known: dict[tuple[int, ...], bool] = {}
        self._work = work or Work()

    def satisfies(self, sentence: int) -> bool:
        """Runs `_evaluate` on a stack of its own, so that no formula is too deep."""
        stack = [self._evaluate(sentence, {})]
        value: bool | None = None
        while stack:
            try:
                stack.append(self._evaluate(*stack[-1].send(value)))  # type: ignore[arg-type]
                value = None
            except StopIteration as finished:
                stack.pop()
                value = finished.value
        return value is True

    def _evaluate(self, node: int, bindings: Bindings) -> Generator[tuple[int, Bindings], bool, bool]:
        """Yields each part whose value it needs, and is sent that value."""
        kind, label, terms, operands = self.formulas.nodes[node]
        free = self.formulas.free[node]
        if free:
            self._work.spend(len(free))
        if kind in ("atom", "equals"):
            individuals = [self._denoted(term) if isinstance(term, str) else bindings[term.name] for term in terms]
            return individuals[0] == individuals[1] if kind == "equals" else (label, *individuals) in self.facts
        key = (node, *[bindings[variable] for variable in free])
        if key in self._known:
            return self._known[key]
        if kind in QUANTIFIERS:
            value = kind == "forall"
            outer = {variable: bindings[variable] for variable in free}
            for individual in range(self.size):
                self._work.spend(1)
                if (yield operands[0], {**outer, label: individual}) != value:
                    value = not value
                    break
        else:
            values = []
            for operand in operands:
                values.append((yield operand, bindings))
                if (kind, values[0]) in SETTLED_BY_LEFT:
                    value = SETTLED_BY_LEFT[kind, values[0]]
                    break
            else:
                value = TRUTH[kind](*values)
        self._known[key] = value
        return value

    def _denoted(self, constant: str) -> int:
        if constant not in self.constants:
            raise InvalidCertificate(f"the model does not say who {constant!r} is")
        return self.constants[constant]
