"""Damaged certificates with numbers and functions: whatever the checker still accepts must be true by z3."""

import copy
import random
from collections import Counter

import pytest
import z3

import tollens
from evals.arithmetic.families import FAMILIES
from evals.arithmetic.generate import draw
from tests.evidence.test_tampering import claim_another_verdict, edit_a_value, make_a_cycle, places
from tests.evidence.written import holds, in_z3, satisfiable
from tollens_check import InvalidCertificate, check, describe

KINDRED = [
    ["<", "<=", ">", ">=", "equals"],
    ["+", "-", "*", "/"],
    ["integer", "number", "individual"],
    ["farkas", "split", "count", "equality"],
    ["x", "y", "z", "age", "pay", "fee"],
    ["ann", "bob", "cy", "w1", "w2"],
    ["-1", "0", "1", "2", "3", "17", "18", "19", "0.5", "1/3"],
]
VERDICTS = {(True, True): "unknown", (True, False): "entailed", (False, True): "refuted"}
LEMMAS = ("farkas", "split", "count", "equality", "instance")


def swap_a_word(rng, certificate):
    """For one that may stand in the same place."""
    found = [(holder, key, kin) for holder, key in places(certificate) for kin in KINDRED if holder[key] in kin]
    holder, key, kin = rng.choice(found)
    holder[key] = rng.choice(kin)


def change_a_sort(rng, certificate):
    """In every node and every table, as a forger would."""
    name = rng.choice([node[1] for node in certificate["nodes"] if node[0] == "apply"] or [None])
    other = {"integer": "number", "number": "integer", "individual": "individual"}
    for holder, key in places(certificate):
        part = holder[key]
        if isinstance(part, list) and part[:2] == ["apply", name]:
            part[2] = other[part[2]]
        elif isinstance(part, dict) and part.get("name", "") == name:
            part["gives"] = other[part["gives"]]


def bend_a_lemma(rng, certificate):
    lemmas = [step for step in certificate.get("steps", []) if step["rule"] in LEMMAS]
    if not lemmas:
        return
    step = rng.choice(lemmas)
    place, roll = rng.randrange(len(step["clause"])), rng.random()
    if roll < 0.3:
        del step["clause"][place], step.get("factors", [0] * (place + 1))[place]
    elif roll < 0.6 and "factors" in step:
        step["factors"][place] *= rng.choice([-1, 2, 3])
    else:
        step["clause"][place] = rng.choice([-step["clause"][place], rng.choice(rng.choice(lemmas)["clause"])])


def true_verdict(certificate):
    made = in_z3(certificate["nodes"])
    givens = [made[node] for node in certificate["premises"] + certificate["assumptions"]]
    conclusion = made[certificate["conclusion"]]
    answers = satisfiable(*givens, conclusion), satisfiable(*givens, z3.Not(conclusion))
    return None if None in answers else VERDICTS.get(answers, "inconsistent_premises")


def originals(family, count):
    """Small certificates, most of them with proofs."""
    for number in range(list(FAMILIES).index(family), 100 * len(FAMILIES), len(FAMILIES)):
        problem = draw(3, number)
        if problem.gold == "unknown" and count % 4:
            continue
        certificate = tollens.check(problem.text).certificate
        if certificate["version"] == 2 and len(certificate["nodes"]) < 80:
            yield certificate
            if not (count := count - 1):
                return


@pytest.mark.parametrize(
    "family", ["mixed", "divisibility", "policies", "counts", "functions", "functions_of_numbers", "rules"]
)
def test_nothing_false_is_accepted_and_nothing_crashes(family):
    rng = random.Random(family)
    outcomes = Counter()
    damages = [claim_another_verdict, make_a_cycle, edit_a_value, swap_a_word, change_a_sort, bend_a_lemma]
    for original in originals(family, 6):
        for _ in range(60):
            certificate = copy.deepcopy(original)
            rng.choices(damages, [2, 1, 8, 6, 1, 6])[0](rng, certificate)
            if certificate == original:
                continue
            try:
                verdict = check(certificate).verdict
            except InvalidCertificate:
                outcomes["rejected"] += 1
                continue
            outcomes["accepted"] += 1
            assert describe(certificate).endswith(verdict)
            truth = true_verdict(certificate)
            outcomes["z3 gave up"] += truth is None
            assert truth in (verdict, None), certificate
            for step, before in zip(certificate.get("steps", []), original.get("steps", []), strict=False):
                if step != before and step["rule"] in LEMMAS:
                    assert holds(in_z3(certificate["nodes"]), step["clause"]), certificate
    assert outcomes["rejected"] > 150
    assert outcomes["accepted"] > 8 + 10 * outcomes["z3 gave up"]
