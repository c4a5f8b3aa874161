"""A certificate is invalid with a typed error, or its verdict is right for the problem that it states.

An input that starts with "{" is a certificate. Any other is a list of edits to a valid one, which gets deeper in.
"""

import copy
import json
from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from itertools import islice, product
from math import prod
from typing import Any

import tollens
import tollens_check
from tollens.api.result import report_of
from tollens.evidence.certificate import certify_at_once
from tollens_check.models import TRUTH
from tollens_check.numerals import COMPARISONS, OPERATIONS

ARGUMENTS = [
    "p -> q, q -> r, p |- r",
    "p xor q, q <-> r, p |- r",
    "p | q |- p & true",
    "p & q, ~p |- r",
    "forall x. P(x) -> Q(x), exists x. P(x) & x = a |- Q(a)",
    "forall x. exists y. R(x, y) |- exists y. forall x. R(x, y)",
    "int n, 2 * n > 1, n != 1 |- n >= 1.5",
    "n / 2 - m < 1, m <= -1 |- n < 2026-03-01",
    "count {p, q, n > 0} >= 2, ~p |- n > 0",
    "forall x. age(f(x)) >= age(x), a = f(f(b)) |- age(a) >= age(b)",
    "f(a) = b, P(n + 1) |- P(2) | f(b) = a",
]
AMBIGUOUS = ["P and Q or R. Not R. So Q.", "P and Q or R. So S."]


def _with_choices(text: str) -> dict[str, Any]:
    finding = report_of(tollens.check(text, syntax="english")).finding
    assert finding.problem
    return certify_at_once(finding.problem, finding.verdict, finding.engine, finding.limits)


VALID = [tollens.check(text, engine=engine).to_dict()["certificate"] for text in ARGUMENTS for engine in ("sat", "bdd")]
VALID += [_with_choices(text) for text in AMBIGUOUS]
WORDS = [*TRUTH, "forall", "exists", "atom", "choice", "equals", "given", "follows", "instance", "witness", "equality"]
WORDS += ["entailed", "refuted", "unknown", "inconsistent_premises", "p", "q", "a", "c0"]
WORDS += [*COMPARISONS, *OPERATIONS, "apply", "count", "date", "farkas", "split", "individual", "integer", "number"]
WORDS += ["n", "m", "f", "0", "1", "-1", "2", "0.5", "1/3"]
SEEDS = [json.dumps(certificate).encode() for certificate in VALID] + [bytes([n, 0, 9, 1]) for n in range(len(VALID))]
_VALUES: list[Any] = [*range(-20, 21), *WORDS, None, True, 1.0, 10**30, "", [], [1], {}, {"var": "x"}]
_MOST_ROWS = 256
_NUMBERS = [Fraction(halves, 2) for halves in range(-3, 5)]
_MOST_READINGS = 16
_POSSIBLE = {"entailed": {True}, "refuted": {False}, "unknown": {True, False}, "inconsistent_premises": set()}
"""The values that the conclusion has in the models of the premises."""


def run(data: bytes) -> None:
    try:
        certificate = tollens_check.load(data) if data[:1] in (b"{", b"") else _edited(data)
        verdict, readings, _ = tollens_check.check(certificate)
    except tollens_check.InvalidCertificate:
        return
    tollens_check.describe(certificate)
    for reading in readings:
        for answers in islice(product((False, True), repeat=len(reading.choices)), _MOST_READINGS):
            seen, exhaustive = _brute_force(reading, dict(zip(sorted(reading.choices), answers, strict=True)))
            assert seen == _POSSIBLE[verdict] if exhaustive else seen <= _POSSIBLE[verdict]


def _edited(data: bytes) -> Any:
    certificate = copy.deepcopy(VALID[data[0] % len(VALID)])
    for high, low, choice in list(zip(data[1::3], data[2::3], data[3::3], strict=False))[:8]:
        places = list(_places(certificate))
        if not places:
            break
        holder, key = places[(high * 256 + low) % len(places)]
        if choice < len(_VALUES):
            holder[key] = copy.deepcopy(_VALUES[choice])
        elif choice % 2:
            del holder[key]
        else:
            other, other_key = places[choice % len(places)]
            holder[key] = copy.deepcopy(other[other_key])
    return certificate


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def _brute_force(reading: tollens_check.Reading, answers: dict[str, bool]) -> tuple[set[bool], bool]:
    """The conclusion's values in some models of one reading, and whether those are all the models.

    It takes small problems about sentence letters and named numbers, and tries a few values for each number.
    """
    nodes, sorts = reading.formulas.nodes, reading.formulas.sorts
    ranges: dict[tuple[str, str], list[Any]] = {}
    for (kind, label, parts), sort in zip(nodes, sorts, strict=True):
        if sort == "individual" or (parts and kind in ("atom", "apply")):
            return set(), False
        if kind == "atom":
            ranges[kind, label] = [False, True]
        elif kind == "apply":
            ranges[kind, label] = [number for number in _NUMBERS if sort == "number" or number.denominator == 1]
    if prod(map(len, ranges.values())) > _MOST_ROWS:
        return set(), False
    seen = set()
    for row in product(*ranges.values()):
        leaves = dict(zip(ranges, row, strict=True)) | {("choice", name): answer for name, answer in answers.items()}
        values: list[Any] = []
        for kind, label, parts in nodes:
            values.append(_value(kind, label, [values[part] for part in parts], leaves))
        if all(values[given] for given in reading.premises + reading.assumptions):
            seen.add(values[reading.conclusion])
    return seen, all(kind == "atom" for kind, _ in ranges)


def _value(kind: str, label: str, parts: list[Any], leaves: dict[tuple[str, str], Any]) -> Any:
    if kind in ("number", "date"):
        return Fraction(label if kind == "number" else date.fromisoformat(label).toordinal())
    if kind == "count":
        return Fraction(sum(parts))
    meaning = TRUTH.get(kind) or COMPARISONS.get(kind) or OPERATIONS.get(kind)
    return meaning(*parts) if meaning else leaves.get((kind, label), False)
