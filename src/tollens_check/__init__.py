"""Checks Tollens certificates. It uses the standard library only, follows hints and never searches."""

from typing import Any, NamedTuple

from tollens_check.formulas import Formulas
from tollens_check.models import Model
from tollens_check.printing import show
from tollens_check.proofs import check_proof
from tollens_check.shapes import InvalidCertificate, array, name, record

__all__ = ["InvalidCertificate", "check", "describe", "load"]

FORMAT = "tollens-certificate"
VERSION = 1

EVIDENCE = {
    "entailed": {"steps", "example"},
    "refuted": {"steps", "counterexample"},
    "unknown": {"example", "counterexample"},
    "inconsistent_premises": {"steps"},
}
"""What each verdict needs, for every reading."""


class Reading(NamedTuple):
    formulas: Formulas
    premises: list[int]
    assumptions: list[int]
    conclusion: int


class Proven(NamedTuple):
    verdict: str
    readings: list[Reading]


def check(certificate: object) -> Proven:
    """The verdict that a certificate proves and the problem it is about. Raises InvalidCertificate otherwise."""
    if type(certificate) is not dict or certificate.get("format") != FORMAT:
        raise InvalidCertificate(f"this is not a certificate: it must be an object whose format is '{FORMAT}'")
    if type(certificate.get("version")) is not int or certificate["version"] != VERSION:
        raise InvalidCertificate(f"this checker reads version {VERSION} only")
    record(certificate, {"format", "version", "verdict", "readings"}, "a certificate")
    verdict = name(certificate["verdict"], "the verdict")
    if verdict not in EVIDENCE:
        raise InvalidCertificate(f"the verdict must be one of {', '.join(EVIDENCE)}")
    readings: list[Reading] = []
    for reading in array(certificate["readings"], "readings"):
        try:
            readings.append(_check_reading(reading, verdict))
        except InvalidCertificate as error:
            raise type(error)(f"reading {len(readings) + 1}: {error}") from None
    if not readings:
        raise InvalidCertificate("there must be a reading")
    return Proven(verdict, readings)


def _check_reading(value: object, verdict: str) -> Reading:
    fields = record(value, {"nodes", "premises", "assumptions", "conclusion"} | EVIDENCE[verdict], "a reading")
    formulas = Formulas(fields["nodes"])
    premises = formulas.sentences(fields["premises"], "premises")
    assumptions = formulas.sentences(fields["assumptions"], "assumptions")
    (conclusion,) = formulas.sentences([fields["conclusion"]], "the conclusion")
    givens = premises + assumptions
    for key, concluded in (("example", True), ("counterexample", False)):
        if key in fields:
            model = Model(formulas, fields[key])
            for given in givens:
                if not model.satisfies(given):
                    raise InvalidCertificate(f"the premise at node {given} is false in the {key}")
            if model.satisfies(conclusion) != concluded:
                raise InvalidCertificate(f"the conclusion must be {str(concluded).lower()} in the {key}")
    if "steps" in fields:
        goal = {"entailed": [conclusion], "refuted": [-conclusion]}.get(verdict, [])
        check_proof(formulas, givens, conclusion, fields["steps"], goal)
    return Reading(formulas, premises, assumptions, conclusion)


def describe(certificate: object) -> str:
    """Check a certificate, and give its problem and verdict as text."""
    verdict, readings = check(certificate)
    lines = []
    for number, (formulas, premises, assumptions, conclusion) in enumerate(readings, 1):
        if len(readings) > 1:
            lines.append(f"reading {number}")
        for role, nodes in (("premise", premises), ("assumption", assumptions), ("conclusion", [conclusion])):
            lines += [f"{role + ':':<12}{show(formulas, node)}" for node in nodes]
    return "\n".join([*lines, f"verified:   {verdict}"])


def load(text: str | bytes) -> Any:
    """Parse JSON. A repeated key is an error, as two programs could take different values for it."""
    import json

    def unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
        fields = dict(pairs)
        if len(fields) < len(pairs):
            raise ValueError("an object repeats a key")
        return fields

    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text, object_pairs_hook=unique)
    except (ValueError, RecursionError) as error:
        raise InvalidCertificate(f"this is not valid JSON: {error}") from None
