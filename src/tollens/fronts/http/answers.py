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
    parse_case,
    parse_json,
    problem_of,
    refuse_unknown,
    scenario_of,
    switches_of,
    to_json,
    with_options,
    with_unique_keys,
)
from tollens.fronts.policy import Policy
from tollens.readers.textfile import decode

Answer = tuple[int, str]


def check(options: Arguments, evidence: bool, body: bytes) -> Answer:
    return 200, to_json(service.check(with_options(problem_of(_parsed(body)), options), evidence))


def reasoning(options: Arguments, policy: Policy | None, evidence: bool, body: bytes) -> Answer:
    case = _fields(body, ("premises", "given", "reasoning", "question", "assume"))
    return 200, to_json(service.reasoning(case, options, policy, evidence))


def prove(options: Arguments, body: bytes) -> Answer:
    case = _fields(body, ("text", "assume"))
    if not isinstance(text := case.get("text"), str):
        raise BadCase("'text' must be a string: an argument, statements, or a TPTP or SMT-LIB problem.")
    switched = with_options({"assume": switches_of(case.get("assume"))}, options)
    answer = proving.prove(text, as_options(**switched)).to_dict()
    return 200, to_json(answer | ({"sides": sides} if (sides := side_starts(text)) else {}))


def ask(policy: Policy, evidence: bool, body: bytes) -> Answer:
    return 200, to_json(policy.ask(*scenario_of(_fields(body, ("question", "given"))), evidence))


def ask_in_full(policy: Policy, body: bytes) -> Answer:
    case = _fields(body, ("question", "given", "assume"))
    return 200, to_json(policy.ask_in_full(*scenario_of(case), switches_of(case.get("assume"))))


def symbols(policy: Policy, search: str, start: int, _body: bytes) -> Answer:
    return 200, to_json(policy.symbols(search, start))


def verify(options: Arguments, body: bytes) -> Answer:
    try:
        answer = service.verify_stored(parse_json(decode(body), with_unique_keys), {}, options)
    except BadCase as error:
        answer = {"valid": False, "message": str(error)}
    return (200, to_json(answer)) if answer["valid"] else (422, to_json({**answer, "detail": answer["message"]}))


def _parsed(body: bytes) -> Any:
    case = parse_case(decode(body))
    for value in case.values() if isinstance(case, dict) else ():
        if isinstance(value, BadCase):
            raise value
    return case


def _fields(body: bytes, known: Collection[str]) -> dict[str, Any]:
    case = _parsed(body)
    if not isinstance(case, dict):
        raise BadCase("The body must be a JSON object.")
    refuse_unknown(case, known, "field")
    return case
