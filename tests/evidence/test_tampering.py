"""Thousands of damaged certificates: the checker may accept one only if what it then claims is still true."""

import copy
import itertools
import random
from collections import Counter

import pytest
import z3

import tollens
from evals.deductive_logic import oracle
from tests.evidence import ambiguous, first_order
from tollens_check import InvalidCertificate, check

JUNK = [None, True, False, 0, -1, 1.0, 10**30, float("nan"), "", "a", "x", [], [[]], {}, {"var": "x"}, [0], "\ud800"]
WORDS = [
    ["and", "or", "xor", "implies", "iff", "not", "ite"],
    ["forall", "exists"],
    ["given", "follows", "instance", "witness", "equality"],
    ["a", "b", "c", "w1", "w2", "w3"],
    ["x", "y", "z"],
    ["P", "Q", "R", "p", "q", "r", "s"],
    ["c0", "c1", "c2"],
    ["atom", "choice"],
]
NEEDS = {
    "entailed": {"steps", "example"},
    "refuted": {"steps", "counterexample"},
    "unknown": {"example", "counterexample"},
    "inconsistent_premises": {"steps"},
}


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def first_problem(certificate):
    return certificate["readings"][0] if certificate["version"] == 1 else certificate


def claim_another_verdict(rng, certificate):
    """Also supplies the fields and the last clause that the new verdict calls for, as a forger would."""
    verdict = certificate["verdict"] = rng.choice([other for other in NEEDS if other != certificate["verdict"]])
    reading = first_problem(certificate)
    empty = {"size": 1, "constants": {}, "facts": []}
    model = reading.get("example") or reading.get("counterexample") or (empty if "readings" in certificate else [empty])
    steps = reading.get("steps") or [{"rule": "follows", "clause": [], "steps": [], "nodes": [1]}]
    steps[-1]["clause"] = {"entailed": [reading["conclusion"]], "refuted": [-reading["conclusion"]]}.get(verdict, [])
    for key in ("steps", "example", "counterexample"):
        reading.pop(key, None)
    reading.update({key: steps if key == "steps" else copy.deepcopy(model) for key in sorted(NEEDS[verdict])})


def make_a_cycle(rng, certificate):
    reading = first_problem(certificate)
    if "steps" in reading:
        index = rng.randrange(len(reading["steps"]))
        cited = [rng.randrange(index, len(reading["steps"]))]
        reading["steps"][index] = {"rule": "follows", "clause": [], "steps": cited, "nodes": []}
    else:
        index = rng.randrange(len(reading["nodes"]))
        reading["nodes"][index] = ["not", index + 1]


def edit_a_value(rng, certificate):
    holder, key = rng.choice(list(places(certificate.get("readings", certificate))))
    old, roll = holder[key], rng.random()
    if roll < 0.15:
        holder[key] = copy.deepcopy(rng.choice(JUNK))
    elif type(old) is int:
        holder[key] = rng.choice([-old, old + 1, old - 1, rng.randint(0, 12)])
    elif isinstance(old, str):
        holder[key] = rng.choice(next((words for words in WORDS if old in words), WORDS[0]))
    elif isinstance(old, list) and old and roll < 0.5:
        old.append(copy.deepcopy(rng.choice(old)))
        rng.shuffle(old)
    elif isinstance(old, list) and old:
        old.pop(rng.randrange(len(old)))
    else:
        del holder[key]


def as_text(nodes, node):
    kind, *parts = nodes[node - 1]
    if kind in ("true", "false"):
        return kind
    if kind == "atom":
        return "p" + repr(parts).encode().hex()
    texts = [as_text(nodes, part) for part in parts]
    if kind == "ite":
        return "(({0} and {1}) or (not {0} and {2}))".format(*texts)
    return f"({texts[0]} {kind} {texts[1]})" if len(parts) == 2 else f"({kind} {''.join(texts)})"


def as_z3(nodes, node):
    def term(part):
        return z3.Const(ascii(part), first_order.THING)

    kind, *parts = nodes[node - 1]
    if kind == "atom":
        signature = [first_order.THING] * (len(parts) - 1)
        return z3.Function(ascii(parts[0]), *signature, z3.BoolSort())(*map(term, parts[1:]))
    if kind in ("true", "false"):
        return z3.BoolVal(kind == "true")
    if kind == "equals":
        return term(parts[0]) == term(parts[1])
    if kind in ("forall", "exists"):
        return (z3.ForAll if kind == "forall" else z3.Exists)([term({"var": parts[0]})], as_z3(nodes, parts[1]))
    joins = {"not": z3.Not, "and": z3.And, "or": z3.Or, "xor": z3.Xor, "implies": z3.Implies, "ite": z3.If}
    return joins.get(kind, lambda a, b: a == b)(*(as_z3(nodes, part) for part in parts))


def true_verdict(reading, propositional, known):
    write = as_text if propositional else as_z3
    roots = [*reading["premises"], *reading["assumptions"], reading["conclusion"]]
    *premises, conclusion = (write(reading["nodes"], root) for root in roots)
    problem = tuple(part if propositional else part.sexpr() for part in (*premises, conclusion))
    if problem not in known:
        known[problem] = (oracle.decide if propositional else first_order.z3_verdict)(premises, conclusion)
    return "inconsistent_premises" if known[problem] in ("declined", "inconsistent") else known[problem]


@pytest.mark.parametrize("kind", ["propositional", "monadic with equality", "general"])
def test_nothing_false_is_accepted_and_nothing_crashes(kind):
    rng = random.Random(kind)
    outcomes = Counter()
    for engine in itertools.islice(itertools.cycle(["auto", "sat", "bdd"]), 45):
        premises, conclusion = first_order.problem(rng, kind)
        texts = [text for text, _ in premises]
        original = tollens.check(premises=texts, conclusion=conclusion[0], engine=engine).certificate
        if original is None or len(original["readings"][0]["nodes"]) > 80:
            continue
        truths = {}
        for _ in range(80):
            certificate = copy.deepcopy(original)
            damage = rng.choices([claim_another_verdict, make_a_cycle, edit_a_value], [2, 1, 17])[0]
            damage(rng, certificate)
            if rng.random() < 0.2 and certificate["readings"]:
                edit_a_value(rng, certificate)
            try:
                verdict = check(certificate).verdict
            except InvalidCertificate:
                outcomes["rejected"] += 1
                continue
            outcomes["accepted"] += 1
            for reading in certificate["readings"]:
                truth = true_verdict(reading, kind == "propositional", truths)
                outcomes["z3 gave up"] += truth is None
                assert truth in (verdict, None), certificate
    assert outcomes["rejected"] > 2_000
    assert outcomes["accepted"] > 100 + 10 * outcomes["z3 gave up"]


def prune_a_tree(rng, certificate):
    """Keeps the tree whole, so that only the models can give the forgery away."""
    for key in ("example", "counterexample"):
        models = [entry for entry in certificate.get(key, []) if isinstance(entry, dict)]
        if models and rng.random() < 0.7:
            first, second = (copy.deepcopy(rng.choice(models)) for _ in range(2))
            certificate[key] = rng.choice([[first], [f"c{rng.randrange(3)}", first, second]])


def change_a_branch(rng, certificate):
    """Makes another problem on some readings only."""
    nodes = certificate["nodes"]
    place = rng.choice([place for place, node in enumerate(nodes) if node[0] == "ite"])
    nodes[place][rng.choice([2, 3])] = rng.randint(1, place)
    if rng.random() < 0.5:
        prune_a_tree(rng, certificate)


def every_reading(certificate):
    """With `true` or `false` in place of each choice, wherever it stands."""
    nodes = certificate["nodes"]
    for taken in ambiguous.subsets({node[1] for node in nodes if node[0] == "choice"}):
        answered = [[str(node[1] in taken).lower()] if node[0] == "choice" else node for node in nodes]
        yield certificate | {"nodes": answered}


@pytest.mark.parametrize("kind", ["propositional", "first-order"])
def test_nothing_that_is_false_on_some_reading_is_accepted(kind):
    rng = random.Random(kind)
    outcomes = Counter()
    damages = [claim_another_verdict, make_a_cycle, edit_a_value, prune_a_tree, change_a_branch]
    for premises, conclusion, verdict, _ in ambiguous.agreed_problems(rng, kind, 30):
        original = ambiguous.claiming(verdict, ambiguous.problem(premises, conclusion)).certificate
        truths = {}
        for _ in range(80):
            certificate = copy.deepcopy(original)
            (damage,) = rng.choices(damages, [2, 1, 9, 2, 6])
            damage(rng, certificate)
            if certificate == original:
                continue
            try:
                claimed = check(certificate).verdict
            except InvalidCertificate:
                outcomes["rejected"] += 1
                continue
            outcomes["accepted"] += 1
            for reading in every_reading(certificate):
                assert true_verdict(reading, kind == "propositional", truths) == claimed, certificate
    assert outcomes["rejected"] > 1_000
    assert outcomes["accepted"] > 100
