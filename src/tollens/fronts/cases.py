"""The case object that batch files, the HTTP service and the MCP server all take, and the JSON that they give back."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from tollens.api.result import Result, report_of
from tollens.evidence.finding import Finding
from tollens.evidence.wording import is_english
from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.options import SWITCHES

Arguments = Mapping[str, Any]
"""Keyword arguments for `check`: a problem, options, or both."""

_Pairs = list[tuple[str, Any]]
_UNSAFE = regex("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class BadCase(ValueError):
    """The message says what is wrong with the case, for its author."""


def parse_json(text: str, as_object: Callable[[_Pairs], object] | None = None) -> Any:
    try:
        # Data frames write a missing value as NaN.
        return json.loads(text, parse_constant=lambda _: None, object_pairs_hook=as_object)
    except BadCase:
        raise
    except json.JSONDecodeError as error:
        raise BadCase(f"This is not JSON: {error.msg.removesuffix(' at')} at character {error.pos + 1}.") from None
    except (RecursionError, ValueError):
        raise BadCase("This JSON is nested too deeply, or holds too long a number.") from None


def with_unique_keys(pairs: _Pairs) -> dict[str, Any]:
    """Two programs could take different values for a repeated key."""
    if len(fields := dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise BadCase(f"An object in this JSON repeats the key {key[:80]!r}.")
    return fields


def parse_case(text: str) -> Any:
    """A field with two values gets a BadCase, for whoever reads that field to raise."""
    outermost: _Pairs = []

    def as_object(pairs: _Pairs) -> dict[str, Any]:
        outermost[:] = pairs  # it is the last to end
        return dict(pairs)

    case = parse_json(text, as_object)
    for key, value in outermost if isinstance(case, dict) else ():
        if case[key] is not value and case[key] != value:
            case[key] = BadCase(f"The key {key[:80]!r} stands twice, with different values. Keep one.")
    return case


def to_json(value: object, indent: int | None = None) -> str:
    """Readable JSON, in which characters that could steer a terminal, break a line or fail to encode are escaped."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def problem_of(case: object) -> dict[str, Any]:
    """The arguments that put a case to `check`. Fields that are not part of the problem are passed over."""
    if not isinstance(case, Mapping):
        raise BadCase("A case must be a JSON object.")
    text, premises, conclusion, query = (case.get(name) for name in ("text", "premises", "conclusion", "query"))
    if conclusion is None:
        conclusion = query
    elif query not in (None, conclusion):
        raise BadCase("The case has a 'conclusion' and a different 'query'. They are one field: keep one.")
    if text is not None and (premises is not None or conclusion is not None):
        raise BadCase("The case has both 'text' and 'premises' or 'conclusion'. Give one or the other.")
    if text is None and (premises is None or conclusion is None):
        raise BadCase("A case needs either 'text', or 'premises' with 'conclusion'.")
    for name, value in (("text", text), ("conclusion", conclusion)):
        if not isinstance(value, str | None):
            raise BadCase(f"'{name}' must be a string.")
    problem = {"text": text} if text is not None else {"premises": premises, "conclusion": conclusion}
    if premises is not None and not isinstance(premises, str) and not _is_list_of_strings(premises):
        raise BadCase("'premises' must be a string or a list of strings.")
    return {**problem, "assume": switches_of(case.get("assume"))}


def scenario_of(case: Mapping[str, Any]) -> tuple[str, list[str] | str]:
    """The `question` and the `given` facts that a case puts to a base."""
    question, given = case.get("question"), case.get("given")
    if question is None:
        raise BadCase("There is no 'question' to put to the base.")
    if not isinstance(question, str):
        raise BadCase("'question' must be a string.")
    if not isinstance(given, str | None) and not _is_list_of_strings(given):
        raise BadCase("'given' must be a string or a list of strings.")
    return question, given or []


def reasoning_of(case: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a case whose `reasoning` is to be checked. Without `premises`, a base stands for them."""
    fields = {name: case.get(name) for name in ("premises", "given", "reasoning", "question")}
    if not isinstance(fields["reasoning"], str):
        raise BadCase("'reasoning' must be a string: the text whose claims are to be checked.")
    if not isinstance(fields["question"], str | None):
        raise BadCase("'question' must be a string.")
    for name in "premises", "given":
        if not isinstance(fields[name], str | None) and not _is_list_of_strings(fields[name]):
            raise BadCase(f"'{name}' must be a string or a list of strings.")
    if fields["premises"] is not None and fields["given"]:
        raise BadCase("'given' adds facts to a server's base, and 'premises' stands in its place. Give only one.")
    return {**fields, "assume": switches_of(case.get("assume"))}


def refuse_unknown(names: Iterable[str], known: Collection[str], noun: str) -> None:
    """A misspelt name must not pass for one that was left out: the answer would be about another case."""
    if unknown := [name for name in names if name not in known]:
        raise BadCase(f"There is no {noun} {unknown[0][:80]!r}. The {noun}s are {', '.join(known)}.")


def with_options(problem: Arguments, options: Arguments) -> Arguments:
    """A case's problem under a front's options. The switches of both apply."""
    return {**options, **problem, "assume": list(dict.fromkeys([*options.get("assume", ()), *problem["assume"]]))}


def declined(refusal: Refusal) -> Result:
    """The result for a refusal that comes from a front, not from the pipeline."""
    return Result(Finding(Verdict.DECLINED, "auto", Limits(), refusal))


def overdue(seconds: float, advice: str) -> Refusal:
    message = f"No answer was found within this server's deadline of {seconds:g} s."
    return Refusal(Reason.OVER_BUDGET, message, None, advice)


def formula_notes(result: Result) -> list[str]:
    """The notes that even a short answer shows. Those on English cost further solving, so they wait for `why`."""
    finding = report_of(result).finding
    return list(finding.notes()) if finding.problem and not is_english(finding.problem.say) else []


def describe_switches() -> str:
    return " ".join(f"{name}: {meaning}." for name, meaning in SWITCHES.items())


def internal_error(error: Exception) -> str:
    """The message for a fault of ours."""
    return f"Internal error in Tollens, so there is no verdict: {error!a}"


def switches_of(assume: Any) -> list[str]:
    names = [] if assume is None else re.findall(r"[^\s,;]+", assume) if isinstance(assume, str) else assume
    if not _is_list_of_strings(names):
        raise BadCase("'assume' must be a list of strings.")
    names = [name.strip().lower().replace("_", "-") for name in names]
    for name in names:
        if name not in SWITCHES:
            raise BadCase(f"'assume' has no switch {name!r}. The switches are {', '.join(SWITCHES)}.")
    return names


def _is_list_of_strings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
