"""The operator: does a propositional formula follow from others? Sound and complete, within its budget."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Final, NamedTuple, NoReturn

from tollens.api.operands import read_formula, read_operands
from tollens.logic.formula import Formula
from tollens.logic.limits import DEFAULT_LIMITS, Limits, as_limits
from tollens.logic.verdict import CLASH, CLASH_ADVICE, Outcome, Reason, Refusal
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
        formulas, formula = read_operands(premises, query, limits)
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
        formulas, formula = read_operands(premises, query, limits)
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
    return key([read_formula(formula, "formula", limits)], Budget(limits))


def _refused(refusal: Refusal) -> Decision:
    message = f"{refusal.message} {refusal.suggestion}" if refusal.suggestion else refusal.message
    span = refusal.span
    if span is None:
        return Decision(Outcome.REFUSED, refusal.reason, message)
    return Decision(Outcome.REFUSED, refusal.reason, f"{span.part}: {message}", span.part, (span.start, span.end))
