"""The operator: does a propositional formula follow from others? Sound and complete, within its budget."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, Final, NamedTuple, NoReturn, TypeGuard

from tollens.logic.formula import FALSE, IFF, Atom, Formula, Quantifier, arity, is_propositional
from tollens.logic.limits import DEFAULT_LIMITS, Limits, as_limits
from tollens.logic.span import Span
from tollens.logic.verdict import CLASH, CLASH_ADVICE, Outcome, Reason, Refusal
from tollens.readers.formulas import parse_formula, split_formulas
from tollens.readers.formulas.shortcuts import parse_plain
from tollens.solve.engines import Budget, check_engine
from tollens.solve.engines.bdd.canonical import key
from tollens.solve.propositional import query_values

LimitsLike = Limits | Mapping[str, int] | None

_AUTO: Final = "auto"


class Trace:
    """How a decision was reached. The same problem always has the same trace."""

    def __init__(self, engine: str, work: int, premises: Sequence[Formula], query: Formula, limits: Limits) -> None:
        self.engine = engine
        """The engine that settled it: "table", "sat" or "bdd"."""
        self.work = work
        """The units of solver work spent."""
        self._premises, self._query, self._limits = premises, query, limits

    @cached_property
    def premises_key(self) -> str | None:
        """The canonical key of all the premises together, or None if it is over budget."""
        return self._key(self._premises)

    @cached_property
    def query_key(self) -> str | None:
        return self._key([self._query])

    def _key(self, formulas: Sequence[Formula]) -> str | None:
        try:
            return key(formulas, Budget(self._limits))
        except Refusal:
            return None

    def _fields(self) -> tuple[object, ...]:
        return self.engine, self.work, self.premises_key, self.query_key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trace) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        return "Trace(engine={!r}, work={!r}, premises_key={!r}, query_key={!r})".format(*self._fields())


class Decision(NamedTuple):
    """The operator's answer. A refusal has a reason and a message, and a place if it is about one."""

    outcome: Outcome
    reason: Reason | None = None
    message: str = ""
    part: str | None = None
    """The string that `span` points into: "premises", "premises[2]" or "query"."""
    span: tuple[int, int] | None = None
    trace: Trace | None = None
    """Only from `evaluate_entailment_with_trace`, and only if the formulas could be read."""

    def __bool__(self) -> NoReturn:
        raise TypeError("A decision has four outcomes, so it is neither true nor false. Compare its .outcome.")


_DECISIONS: Final = {
    (True, False): Decision(Outcome.ENTAILED),
    (False, True): Decision(Outcome.REFUTED),
    (True, True): Decision(Outcome.UNKNOWN),
    (False, False): Decision(Outcome.REFUSED, Reason.INCONSISTENT_PREMISES, f"{CLASH} {CLASH_ADVICE}"),
}
"""By whether the query can be true, and whether it can be false, given the premises."""


def evaluate_entailment(
    premises: Iterable[str | Formula] | str, query: str | Formula, *, engine: str = "auto", limits: LimitsLike = None
) -> Decision:
    """Decide whether the query is true in all models of the premises, in none, or in some. It never raises.

    >>> evaluate_entailment(["p -> q", "p"], "q").outcome.value
    'entailed'
    """
    try:
        limits = DEFAULT_LIMITS if limits is None else as_limits(limits)
        if engine is not _AUTO:  # on a tiny problem, each of these two calls would be a twentieth of the time
            check_engine(engine)
        formulas, formula = _read(premises, query, limits)
        return _DECISIONS[query_values(formulas, formula, engine, limits)[0]]
    except Refusal as refusal:
        return _refused(refusal)


def evaluate_entailment_with_trace(
    premises: Iterable[str | Formula] | str, query: str | Formula, *, engine: str = "auto", limits: LimitsLike = None
) -> Decision:
    """As `evaluate_entailment`, with a `trace` whose canonical keys are computed when they are asked for."""
    try:
        limits = as_limits(limits)
        check_engine(engine)
        formulas, formula = _read(premises, query, limits)
        values, decided_by, work = query_values(formulas, formula, engine, limits)
    except Refusal as refusal:
        return _refused(refusal)
    return _DECISIONS[values]._replace(trace=Trace(decided_by, work, formulas, formula, limits))


def canonical_key(formula: str | Formula, *, limits: LimitsLike = None) -> str:
    """A string that two formulas share exactly when they are equivalent. Raises Refusal where there is none.

    >>> canonical_key("p -> q") == canonical_key("~q -> ~p")
    True
    """
    limits = as_limits(limits)
    return key([_formula(formula, "formula", limits)], Budget(limits))


def _refused(refusal: Refusal) -> Decision:
    message = f"{refusal.message} {refusal.suggestion}" if refusal.suggestion else refusal.message
    span = refusal.span
    if span is None:
        return Decision(Outcome.REFUSED, refusal.reason, message)
    return Decision(Outcome.REFUSED, refusal.reason, f"{span.part}: {message}", span.part, (span.start, span.end))


def _read(premises: Any, query: Any, limits: Limits) -> tuple[list[Formula], Formula]:
    if type(premises) is not list:
        if isinstance(premises, str):
            return _split(premises, limits), _formula(query, "query", limits)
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
            formulas.append(_formula(items[index], f"premises[{index}]" if index < len(premises) else "query", limits))
    return formulas, formulas.pop()


def _split(premises: str, limits: Limits) -> list[Formula]:
    limits.check_size(Span.whole(premises))
    spans = split_formulas(Span.whole(premises, "premises"))
    if len(spans) > limits.premises:
        raise limits.exceeded("premises")
    return [parse_formula(span, limits, first_order=False) for span in spans]


def _formula(item: object, part: str, limits: Limits) -> Formula:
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
