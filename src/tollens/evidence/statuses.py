"""The answer to a TPTP problem or an SMT-LIB script. No evidence is made unless it is asked for."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Final

from tollens.evidence.classical import NOTHING_CONCLUDED, no_evidence
from tollens.evidence.report import SCHEMA
from tollens.logic.formula import Numeral
from tollens.logic.graph import Graph
from tollens.logic.problem import Problem, Statement, certain
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span, lines_of
from tollens.logic.verdict import Refusal
from tollens.readers.exchange.formats import SMTLIB, TPTP
from tollens.readers.exchange.task import Task, is_made_up
from tollens.readers.formulas import show
from tollens.readers.options import Options
from tollens.solve.ground import Solution
from tollens.solve.instantiation.model import Model, Value
from tollens.solve.search import Search

_WORDS: Final = {
    (TPTP, True): ("Theorem", "CounterSatisfiable"),
    (TPTP, False): ("Unsatisfiable", "Satisfiable"),
    (SMTLIB, False): ("unsat", "sat"),
}
"""By the language and whether there is a conjecture: the word for no model, and for one."""
_UNSETTLED: Final = {TPTP: "GaveUp", SMTLIB: "unknown"}


class Solved(NamedTuple):
    task: Task
    graph: Graph
    literals: list[int]
    """One for each of the task's formulas."""
    search: Search
    solution: Solution | None
    options: Options


class FileAnswer:
    def __init__(self, language: str, outcome: Solved | Refusal) -> None:
        self.language = language
        self.refusal = outcome if isinstance(outcome, Refusal) else None
        self.solved = solved = None if isinstance(outcome, Refusal) else outcome
        self.has_model = solved.solution is not None if solved else None
        self.word = (
            _WORDS[language, bool(solved.task.conjecture)][bool(self.has_model)] if solved else _UNSETTLED[language]
        )
        self.notes: list[str] = []

    @property
    def problem(self) -> Problem:
        """What the certificate is about."""
        assert self.solved
        return as_problem(self.solved.task)

    @cached_property
    def certificate(self) -> dict[str, Any] | None:
        """Raises InternalError."""
        from tollens.evidence.certificate import certify_consistency

        if self.solved is None:
            return None
        _, graph, literals, search, solution, options = self.solved
        try:
            return certify_consistency(graph, literals, options.engine, options.limits, (search, solution))
        except Refusal as refusal:
            self.notes.append(no_evidence(refusal))
            return None

    def to_dict(self) -> dict[str, Any]:
        """Raises InternalError."""
        refusal, certificate = self.refusal, self.certificate
        fields: dict[str, Any] = {"schema": SCHEMA, "answer": self.word, "reason": refusal and refusal.reason.value}
        if refusal:
            span = refusal.span
            place = {"span": [span.start, span.end], "part": span.part, "line": span.line} if span else {}
            advice = {"suggestion": refusal.suggestion} if refusal.suggestion else {}
            return fields | {"message": refusal.message} | place | advice
        if self.solved is None or certificate is None:
            return fields | {"notes": self.notes}
        if self.solved.solution is None:
            return fields | {"used": _used(self.solved.task, certificate), "certificate": certificate}
        return fields | {"model": _in_words(self.solved.search.model(self.solved.solution)), "certificate": certificate}


def as_problem(task: Task) -> Problem:
    premises = (Statement(Span.whole(""), certain(formula)) for formula in task.formulas)
    return Problem(tuple(premises), NOTHING_CONCLUDED, (), show)


def _used(task: Task, certificate: dict[str, Any]) -> list[dict[str, Any]]:
    """The assertions that the proof cites."""
    (reading,) = certificate.get("readings", [certificate])
    cited = {step["clause"][0] for step in reading["steps"] if step["rule"] == "given"}
    used = [one for one, node in zip(task.assertions, reading["premises"], strict=False) if node in cited]
    lines = lines_of(one.span for one in used)
    return [{"name": one.name, "part": one.span.part, "line": line} for one, line in zip(used, lines, strict=True)]


def _in_words(model: Model) -> dict[str, Any]:
    """Individuals are @0, @1 and so on. What is not among the facts is false."""

    def said(value: Value) -> str:
        return str(value.value) if isinstance(value, Numeral) else f"@{value}"

    def applied(name: str, values: tuple[Value, ...]) -> str:
        return f"{name}({', '.join(map(said, values))})" if values else name

    values = {name: said(value) for name, value in model.constants.items() if not is_made_up(name)}
    for function, table in model.functions.items():
        if not is_made_up(function.name):
            values |= {applied(function.name, arguments): said(value) for arguments, value in table.entries.items()}
            values[f"{function.name}(...)" if function.arguments else function.name] = said(table.otherwise)
    return {"values": values, "facts": [applied(*fact) for fact in model.facts if not is_made_up(fact[0])]}
