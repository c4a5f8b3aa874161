"""What a worker process makes of the body of each route: a status and JSON. It needs no web framework to start."""

from collections.abc import Collection
from typing import Any

from tollens.api import proving
from tollens.api.options import as_options
from tollens.api.proving.questions import side_starts
from tollens.fronts import service
from tollens.fronts.cases import (
    Arguments,
    BadCase,
    parse_json,
    problem_of,
    refuse_unknown,
    scenario_of,
    switches_of,
    to_json,
    with_options,
)
from tollens.fronts.policy import Policy
from tollens.readers.textfile import decode

Answer = tuple[int, str]


def check(body: bytes, options: Arguments, evidence: bool) -> Answer:
    return 200, to_json(service.check(with_options(problem_of(parse_json(decode(body))), options), evidence))


def prove(body: bytes, options: Arguments) -> Answer:
    case = _fields(body, ("text", "assume"))
    if not isinstance(text := case.get("text"), str):
        raise BadCase("'text' must be a string: an argument, statements, or a TPTP or SMT-LIB problem.")
    switched = with_options({"assume": switches_of(case.get("assume"))}, options)
    answer = proving.prove(text, as_options(**switched)).to_dict()
    return 200, to_json(answer | ({"sides": sides} if (sides := side_starts(text)) else {}))


def ask(body: bytes, policy: Policy, evidence: bool) -> Answer:
    return 200, to_json(policy.ask(*scenario_of(_fields(body, ("question", "given"))), evidence))


def ask_in_full(body: bytes, policy: Policy) -> Answer:
    case = _fields(body, ("question", "given", "assume"))
    return 200, to_json(policy.ask_in_full(*scenario_of(case), switches_of(case.get("assume"))))


def symbols(policy: Policy, search: str, start: int) -> Answer:
    return 200, to_json(policy.symbols(search, start))


def verify(body: bytes, options: Arguments) -> Answer:
    answer = service.verify_stored(parse_json(decode(body)), {}, options)
    return (200, to_json(answer)) if answer["valid"] else (422, to_json({**answer, "detail": answer["message"]}))


def _fields(body: bytes, known: Collection[str]) -> dict[str, Any]:
    case = parse_json(decode(body))
    if not isinstance(case, dict):
        raise BadCase("The body must be a JSON object.")
    refuse_unknown(case, known, "field")
    return case
