"""A certificate is invalid with a typed error, or its verdict is right for the problem that it states.

An input that starts with "{" is a certificate. Any other is a list of edits to a valid one, which gets deeper in.
"""

import copy
import json
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

import tollens
import tollens_check
from tollens.api.result import report_of
from tollens.evidence.certificate import certify_at_once
from tollens_check.models import TRUTH

ARGUMENTS = [
    "p -> q, q -> r, p |- r",
    "p xor q, q <-> r, p |- r",
    "p | q |- p & true",
    "p & q, ~p |- r",
    "forall x. P(x) -> Q(x), exists x. P(x) & x = a |- Q(a)",
    "forall x. exists y. R(x, y) |- exists y. forall x. R(x, y)",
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
SEEDS = [json.dumps(certificate).encode() for certificate in VALID] + [bytes([n, 0, 9, 1]) for n in range(len(VALID))]
_VALUES: list[Any] = [*range(-20, 21), *WORDS, None, True, 1.0, 10**30, "", [], [1], {}, {"var": "x"}]
_MOST_ATOMS = 8
_MOST_READINGS = 16


def run(data: bytes) -> None:
    try:
        certificate = tollens_check.load(data) if data[:1] in (b"{", b"") else _edited(data)
        verdict, readings, _ = tollens_check.check(certificate)
    except tollens_check.InvalidCertificate:
        return
    tollens_check.describe(certificate)
    for reading in readings:
        for answers in islice(product((False, True), repeat=len(reading.choices)), _MOST_READINGS):
            assert _brute_force(reading, dict(zip(sorted(reading.choices), answers, strict=True))) in (verdict, None)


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


def _brute_force(reading: tollens_check.Reading, answers: dict[str, bool]) -> str | None:
    """The verdict of a small propositional problem, on one reading."""
    nodes = reading.formulas.nodes
    atoms = sorted({label for kind, label, _ in nodes if kind == "atom"})
    if len(atoms) > _MOST_ATOMS or any(
        kind not in TRUTH and (parts or kind not in ("atom", "choice")) for kind, _, parts in nodes
    ):
        return None
    seen = set()
    for row in product((False, True), repeat=len(atoms)):
        values: list[bool] = []
        for kind, label, operands in nodes:
            if kind in TRUTH:
                values.append(TRUTH[kind](*(values[at] for at in operands)))
            else:
                values.append(row[atoms.index(label)] if kind == "atom" else answers.get(label, False))
        if all(values[given] for given in reading.premises + reading.assumptions):
            seen.add(values[reading.conclusion])
    return (
        "unknown" if len(seen) == 2 else "entailed" if True in seen else "refuted" if seen else "inconsistent_premises"
    )
