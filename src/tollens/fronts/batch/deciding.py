"""One row in, one line of output out. This runs in the worker processes."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import tollens
from tollens.api.reasoning import Chain, check_against
from tollens.fronts.batch.explaining import explain
from tollens.fronts.batch.fields import Mappings
from tollens.fronts.batch.labels import AGREEING
from tollens.fronts.batch.rows import Row
from tollens.fronts.cases import (
    Arguments,
    BadCase,
    internal_error,
    parse_case,
    problem_of,
    reasoning_of,
    scenario_of,
    switches_of,
    to_json,
    with_options,
)
from tollens.fronts.policy import Policy
from tollens.logic.problem import GUESS
from tollens.logic.verdict import Reason

_DIGEST_LENGTH = 12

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
    """Or the status of a piece of reasoning. None for a broken row."""
    label: str | None
    gold: str | None
    audit: str | None
    is_guessed: bool
    """Whether the verdict rests on a guess."""
    is_provisional: bool

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Line":
        verdict = record.get("verdict", record.get("status"))
        label, gold, audit = map(record.get, ("label", "gold", "audit"))
        is_decided = record.get("reason") in (None, Reason.INCONSISTENT_PREMISES)
        is_guessed = is_decided and any(one.startswith(f"{GUESS}:") for one in record.get("assumptions", ()))
        return cls(to_json(record), verdict, label, gold, audit, is_guessed, "provisional" in record)


def decide_rows(rows: Sequence[Numbered], job: Job) -> list[Line]:
    return [_decide(row, job) for row in rows]


def content_of(row: Row) -> Any:
    if isinstance(row.content, BadCase):
        raise row.content
    return parse_case(row.content) if isinstance(row.content, str) else row.content


def case_of(row: Row, mappings: Mappings) -> dict[str, Any]:
    return mappings.case(content_of(row), tabular=not isinstance(row.content, str))


def id_of(numbered: Numbered, mappings: Mappings) -> object:
    try:
        return _id(case_of(numbered[1], mappings), numbered[0])
    except BadCase:
        return numbered[0]


def broken(numbered: Numbered, job: Job, message: str) -> Line:
    row = numbered[1]
    place = {"sheet": row.sheet, "line": row.line} if row.sheet else {"line": row.line}
    return Line.of({"id": id_of(numbered, job.mappings), **place, "error": message})


def digest_of(case: Mapping[str, Any]) -> str:
    """Stands for a row with reasoning, whose line does not repeat all of it."""
    return hashlib.sha256(to_json(reasoning_of(case)).encode()).hexdigest()[:_DIGEST_LENGTH]


def _id(case: Mapping[str, Any], number: int) -> object:
    given = case.get("id", number)
    return given if isinstance(given, str | int) or (isinstance(given, float) and math.isfinite(given)) else str(given)


def _decide(numbered: Numbered, job: Job) -> Line:
    number, row = numbered
    try:
        case = case_of(row, job.mappings)
        decide = _check_reasoning if "reasoning" in case else _put_to_base if job.policy else _check
        record = decide(case, job.mappings.gold(case), job)
        if switches := switches_of(case.get("assume")):
            record["assume"] = switches
        return Line.of({"id": _id(case, number), **record})
    except BadCase as error:
        return broken(numbered, job, str(error))
    except Exception as error:  # a fault of ours on one row must not cost the others
        return broken(numbered, job, internal_error(error))


def _check(case: Mapping[str, Any], gold: str | None, job: Job) -> dict[str, Any]:
    result = tollens.check(**with_options(problem_of(case), job.options))
    return _audited(result, _labelling(case, gold, result.verdict, result.reason, job), job)


def _check_reasoning(case: Mapping[str, Any], gold: str | None, job: Job) -> dict[str, Any]:
    fields = reasoning_of(case)
    given, stamps = fields.pop("given"), {"digest": digest_of(case)}
    if job.policy:
        chain = check_against(job.policy.base(fields["assume"]), fields["reasoning"], fields["question"], given or ())
        stamps["base"] = job.policy.digest
    elif fields["premises"] is None:
        raise BadCase("A row with 'reasoning' needs 'premises' to check it against, or else --base.")
    else:
        chain = tollens.check_reasoning(**with_options(fields, job.options))
    return _audited(chain, _labelling(case, gold, chain.status, chain.reason, job), job) | stamps


def _put_to_base(case: Mapping[str, Any], gold: str | None, job: Job) -> dict[str, Any]:
    assert job.policy
    question, given = scenario_of(case)
    reply = job.policy.ask(question, given, job.evidence, switches_of(case.get("assume")))
    labelling = _labelling(case, gold, reply["verdict"], reply["reason"], job)
    record = {"given": given, "question": question, **reply, **labelling}
    if labelling.get("audit") == "disputed":
        record["explanation"] = explain(record, job.policy.name)
    return record


def _audited(answer: "tollens.Result | Chain", labelling: dict[str, str], job: Job) -> dict[str, Any]:
    if labelling.get("audit") == "disputed":
        return {**answer.to_dict(evidence=True), **labelling, "explanation": answer.explain()}
    return answer.to_dict(evidence=job.evidence) | labelling


def _labelling(case: Mapping[str, Any], gold: str | None, answer: str, reason: str | None, job: Job) -> dict[str, str]:
    if gold is None:
        return {}
    # A decline says nothing about a label, unless the premises contradict each other. It does fail a test of a base.
    is_finding = job.policy or reason in (None, Reason.INCONSISTENT_PREMISES)
    audit = "agrees" if answer in AGREEING[gold] else "disputed" if is_finding else "unchecked"
    return {"label": str(case["gold"]), "gold": gold, "audit": audit}
