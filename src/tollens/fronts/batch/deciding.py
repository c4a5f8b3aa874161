"""One row in, one line of output out. This runs in the worker processes."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import tollens
from tollens.fronts.batch.explaining import explain
from tollens.fronts.batch.fields import AGREEING, Mappings
from tollens.fronts.batch.rows import Row
from tollens.fronts.cases import (
    Arguments,
    BadCase,
    internal_error,
    parse_json,
    problem_of,
    scenario_of,
    switches_of,
    to_json,
    with_options,
)
from tollens.fronts.policy import Policy
from tollens.logic.problem import GUESS
from tollens.logic.verdict import Reason, Verdict

Numbered = tuple[int, Row]
"""A row and its number, which is its id unless it has one."""


class Job(NamedTuple):
    mappings: Mappings
    options: Arguments
    evidence: bool
    policy: Policy | None = None
    """The base that each row is put to, if the rows are scenarios."""


class Line(NamedTuple):
    """A line of output, with what the summary counts, so that the parent process need not parse it."""

    json: str
    verdict: str | None
    """None for a broken row."""
    label: str | None
    gold: str | None
    audit: str | None
    is_guessed: bool
    """Whether the verdict rests on a guess."""
    is_provisional: bool

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Line":
        verdict, label, gold, audit = map(record.get, ("verdict", "label", "gold", "audit"))
        is_decided = record.get("reason") in (None, Reason.INCONSISTENT_PREMISES)
        is_guessed = is_decided and any(one.startswith(f"{GUESS}:") for one in record.get("assumptions", ()))
        return cls(to_json(record), verdict, label, gold, audit, is_guessed, "provisional" in record)


def decide_rows(rows: Sequence[Numbered], job: Job) -> list[Line]:
    return [_decide(row, job) for row in rows]


def content_of(row: Row) -> Any:
    if isinstance(row.content, BadCase):
        raise row.content
    return parse_json(row.content) if isinstance(row.content, str) else row.content


def case_of(row: Row, mappings: Mappings) -> dict[str, Any]:
    return mappings.case(content_of(row), tabular=not isinstance(row.content, str))


def id_of(numbered: Numbered, mappings: Mappings) -> object:
    try:
        return _id(case_of(numbered[1], mappings), numbered[0])
    except BadCase:
        return numbered[0]


def broken(numbered: Numbered, job: Job, message: str) -> Line:
    return Line.of({"id": id_of(numbered, job.mappings), "line": numbered[1].line, "error": message})


def _id(case: Mapping[str, Any], number: int) -> object:
    given = case.get("id", number)
    return given if isinstance(given, str | int) or (isinstance(given, float) and math.isfinite(given)) else str(given)


def _decide(numbered: Numbered, job: Job) -> Line:
    number, row = numbered
    try:
        case = case_of(row, job.mappings)
        gold = job.mappings.gold(case["gold"]) if "gold" in case else None
        record = _put_to_base(case, gold, job.policy, job.evidence) if job.policy else _check(case, gold, job)
        return Line.of({"id": _id(case, number), **record})
    except BadCase as error:
        return broken(numbered, job, str(error))
    except Exception as error:  # a fault of ours on one row must not cost the others
        return broken(numbered, job, internal_error(error))


def _check(case: Mapping[str, Any], gold: str | None, job: Job) -> dict[str, Any]:
    result = tollens.check(**with_options(problem_of(case), job.options))
    audit = gold and _audit(result, gold)
    record = result.to_dict(evidence=job.evidence or audit == "disputed")
    if gold:
        record |= {"label": str(case["gold"]), "gold": gold, "audit": audit}
    if audit == "disputed":
        record["explanation"] = result.explain()
    return record


def _put_to_base(case: Mapping[str, Any], gold: str | None, policy: Policy, evidence: bool) -> dict[str, Any]:
    """This is a test, so a decline fails it like any other verdict that was not expected."""
    question, given = scenario_of(case)
    reply = policy.ask(question, given, evidence, switches_of(case.get("assume")))
    record = {"given": given, "question": question, **reply}
    if gold:
        audit = "agrees" if reply["verdict"] in AGREEING[gold] else "disputed"
        record |= {"label": str(case["gold"]), "gold": gold, "audit": audit}
        if audit == "disputed":
            record["explanation"] = explain(record, policy.name)
    return record


def _audit(result: "tollens.Result", gold: str) -> str:
    if result.verdict in AGREEING[gold]:
        return "agrees"
    # Premises that contradict each other are a finding about the row; any other decline says nothing about it.
    if result.verdict == Verdict.DECLINED and result.reason != Reason.INCONSISTENT_PREMISES:
        return "unchecked"
    return "disputed"
