"""Checks Tollens certificates. It uses the standard library only, follows hints and never searches."""

from typing import Any, NamedTuple

from tollens_check.choices import Answers, cases, choices_in, leaves
from tollens_check.formulas import Formulas
from tollens_check.models import Model
from tollens_check.printing import Printer
from tollens_check.proofs import check_proof
from tollens_check.shapes import InvalidCertificate, TooCostly, Work, array, name, record

__all__ = ["InvalidCertificate", "check", "describe", "load"]

FORMAT = "tollens-certificate"
HEADER = {"format", "version", "verdict"}
PROBLEM = {"nodes", "premises", "assumptions", "conclusion"}
EVIDENCE = {  # what each verdict needs, for every reading
    "entailed": {"steps", "example"},
    "refuted": {"steps", "counterexample"},
    "unknown": {"example", "counterexample"},
    "inconsistent_premises": {"steps"},
}
CONCLUDED = {"example": True, "counterexample": False}


class Reading(NamedTuple):
    """Version 1 lists its readings. Version 2 has one of these, which stands for all the answers to its choices."""

    formulas: Formulas
    premises: list[int]
    assumptions: list[int]
    conclusion: int
    choices: set[str]


class Proven(NamedTuple):
    verdict: str
    readings: list[Reading]
    version: int


def check(certificate: object) -> Proven:
    """The verdict that a certificate proves and the problem it is about. Raises InvalidCertificate otherwise."""
    if type(certificate) is not dict or certificate.get("format") != FORMAT:
        raise InvalidCertificate(f"this is not a certificate: it must be an object whose format is '{FORMAT}'")
    if type(version := certificate.get("version")) is not int or version not in (1, 2):
        raise InvalidCertificate("this checker reads versions 1 and 2 only")
    if (verdict := name(certificate.get("verdict"), "the verdict")) not in EVIDENCE:
        raise InvalidCertificate(f"the verdict must be one of {', '.join(EVIDENCE)}")
    keys, work = PROBLEM | EVIDENCE[verdict], Work(certificate=certificate)
    if version == 2:
        problem = _check_problem(record(certificate, HEADER | keys, "a certificate"), verdict, version, work)
        return Proven(verdict, [problem], version)
    readings: list[Reading] = []
    for reading in array(record(certificate, HEADER | {"readings"}, "a certificate")["readings"], "readings"):
        try:
            readings.append(_check_problem(record(reading, keys, "a reading"), verdict, version, work))
        except InvalidCertificate as error:
            raise type(error)(f"reading {len(readings) + 1}: {error}") from None
    if not readings:
        raise InvalidCertificate("there must be a reading")
    return Proven(verdict, readings, version)


def _check_problem(fields: dict[str, Any], verdict: str, version: int, work: Work) -> Reading:
    formulas = Formulas(fields["nodes"], version, work)
    premises = formulas.sentences(fields["premises"], "premises")
    assumptions = formulas.sentences(fields["assumptions"], "assumptions")
    (conclusion,) = formulas.sentences([fields["conclusion"]], "the conclusion")
    givens = premises + assumptions
    choices = choices_in(formulas, [*givens, conclusion]) if version == 2 else set()
    problem = Reading(formulas, premises, assumptions, conclusion, choices)
    for key in filter(fields.__contains__, CONCLUDED):
        size = len(givens) + len(formulas.below([*givens, conclusion])) if choices else 0
        for answers, model in leaves(fields[key], choices) if version == 2 else [({}, fields[key])]:
            work.spend(size)
            _check_model(problem, Model(formulas, model), answers, key)
    if "steps" in fields:
        goal = {"entailed": [conclusion], "refuted": [-conclusion]}.get(verdict, [])
        check_proof(formulas, givens, conclusion, fields["steps"], goal)
    return problem


def _check_model(problem: Reading, model: Model, answers: Answers, key: str) -> None:
    """The model must serve every reading that gives these answers."""
    for given in cases(problem.formulas, problem.premises + problem.assumptions, answers):
        if not model.satisfies(given):
            raise InvalidCertificate(f"the premise at node {given} is false in the {key}")
    for conclusion in cases(problem.formulas, [problem.conclusion], answers):
        if model.satisfies(conclusion) != CONCLUDED[key]:
            raise InvalidCertificate(f"the conclusion must be {str(CONCLUDED[key]).lower()} in the {key}")
    problem.formulas.work.spend(model.work.spent)


def describe(certificate: object) -> str:
    """Check a certificate, and give its problem and verdict as text."""
    verdict, readings, _ = check(certificate)
    lines, work = [], Work(certificate=certificate)
    try:
        for number, (formulas, premises, assumptions, conclusion, choices) in enumerate(readings, 1):
            if len(readings) > 1:
                lines.append(f"reading {number}")
            if choices:
                lines.append(f"choices:    {len(choices)}, and the verdict holds however they are answered")
            printer = Printer(formulas, work)
            lines += printer.declarations()
            for role, nodes in (("premise", premises), ("assumption", assumptions), ("conclusion", [conclusion])):
                lines += (f"{role + ':':<12}" + ("\n" + " " * 12).join(printer.cases(node)) for node in nodes)
    except TooCostly:
        lines.append("... (the rest is too long to print)")
    return "\n".join([*lines, f"verified:   {verdict}"])


def load(text: str | bytes) -> Any:
    """Parse JSON. A repeated key is an error, as two programs could take different values for it."""
    import json

    def unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(fields := dict(pairs)) < len(pairs):
            raise ValueError("an object repeats a key")
        return fields

    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text, object_pairs_hook=unique)
    except (ValueError, RecursionError) as error:
        cause = "it is compressed, or otherwise not Unicode text" if isinstance(error, UnicodeError) else error
        raise InvalidCertificate(f"this is not valid JSON: {cause}") from None
