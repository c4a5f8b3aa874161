"""Stored certificates and results. Every later version must read them, so add samples and never rewrite one."""

import json
from pathlib import Path

import pytest

import tollens
import tollens_check

HERE = Path(__file__).parent

CERTIFICATES = {
    "entailed": ("∀x (Owl(x) → Wise(x)), ∃x (Owl(x) ∧ x = hoot) ∴ Wise(hoot)", "entailed"),
    "refuted": ("p ⊕ q ⊕ r, r ↔ q ∴ ¬p", "refuted"),
    "unknown": ("∀x ∃y Loves(x, y) ∴ ∃y ∀x Loves(x, y)", "unknown"),
    "inconsistent": ("p ∨ q, ¬p, q → ⊥ ∴ ⊤", "declined"),
}
WITH_TERMS = {
    "numbers": (
        "int n; 2 * n > 1; n != 1; due - n / 2 <= 2026-03-01; count {p, q} >= 2; -fee = 0.5 ∴ p ∧ n + fee > 1",
        "entailed",
    ),
    "functions": ("∀x age(boss(x)) >= age(x); cy = boss(boss(bob)); age(cy) < 30 ∴ age(bob) > 40", "refuted"),
    "tables": ("int age; Lucky(3 * fee); 3 * fee = 1; age(boss(ann)) > 17 ∴ age(ann) > 17", "unknown"),
    "distinct": (f"distinct {{{', '.join(f'c{number}' for number in range(21))}}}; boss = c1 ∴ boss = c2", "refuted"),
}
RESULTS = {
    "entailed": "p → q, ¬q ∴ ¬p",
    "unknown": "∀x (Owl(x) → Wise(x)), Wise(hoot) ∴ Owl(hoot)",
    "declined": "p ^ q ∴ p",
}


def stored(name):
    return (HERE / f"{name}.json").read_text("utf-8")


def shape(value, path=""):
    """The path and the type of everything in a value."""
    yield path, type(value)
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else (("*", item) for item in value):
            yield from shape(inner, f"{path}.{key}")


@pytest.mark.parametrize("name", CERTIFICATES | WITH_TERMS)
def test_a_stored_certificate_still_proves_its_argument(name):
    argument, verdict = (CERTIFICATES | WITH_TERMS)[name]
    assert tollens.verify(stored(f"certificate-{name}"), argument) == verdict


def test_a_stored_certificate_with_choices_still_proves_its_argument():
    assert tollens_check.describe(json.loads(stored("certificate-choices"))).splitlines() == [
        "choices:    2, and the verdict holds however they are answered",
        "premise:    [c0 no] ∀?x (Owl(?x) → ¬Tame(?x))",
        "            [c0 yes] ¬∀?x (Owl(?x) → Tame(?x))",
        "premise:    [c1 no] Owl(hoot) ∧ p",
        "            [c1 yes] Owl(hoot) ∧ ¬p",
        "assumption: [c0 no] ⊤",
        "            [c0 yes] Tame(hoot)",
        "conclusion: ∃?x ¬Tame(?x)",
        "verified:   entailed",
    ]


def test_the_samples_use_every_rule_and_every_kind_of_node():
    readings = [json.loads(stored(f"certificate-{name}"))["readings"][0] for name in CERTIFICATES]
    rules = {step["rule"] for reading in readings for step in reading.get("steps", [])}
    assert rules == {"given", "follows", "instance", "witness", "equality"}
    kinds = {node[0] for reading in readings for node in reading["nodes"]}
    assert " ".join(sorted(kinds)) == "and atom equals exists false forall iff implies ite not or true xor"


def test_the_samples_with_terms_use_every_further_rule_and_kind_of_node():
    samples = [json.loads(stored(f"certificate-{name}")) for name in WITH_TERMS]
    steps = [step for sample in samples for step in sample.get("steps", [])]
    assert {step["rule"] for step in steps} >= {"farkas", "split", "count", "equality", "coincide"}
    assert any("term" in step for step in steps)
    kinds = {node[0] for sample in samples for node in sample["nodes"]}
    assert kinds >= {"number", "date", "apply", "count", "coincide", "+", "-", "*", "/", "<", "<=", ">", ">="}


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_still_has_every_stored_field(name):
    old, new = json.loads(stored(f"result-{name}")), tollens.check(RESULTS[name]).to_dict()
    assert old["verdict"] == name
    assert set(shape(old)) <= set(shape(new))
    for key in ("schema", "verdict", "reason", "reading", "span", "used"):
        assert new.get(key) == old.get(key)


@pytest.mark.parametrize("name", ["entailed", "unknown"])
def test_the_command_line_verifies_a_stored_result(name, run):
    done = run("verify", HERE / f"result-{name}.json", RESULTS[name])
    assert done.returncode == 0
    assert f"verified:   {name}" in done.stdout
