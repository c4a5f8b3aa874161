"""Premises used and readable proofs."""

import itertools
import random

import pytest

import tollens
from evals.deductive_logic import oracle
from tests.evidence import first_order

UI, UG = "universal instantiation", "universal generalisation"
EI, EG = "existential instantiation", "existential generalisation"


def evidence(argument, **options):
    return tollens.check(argument, syntax="formula", **options).to_dict()


@pytest.mark.parametrize(
    ("argument", "rules"),
    [
        ("p → q, p ∴ q", ["modus ponens"]),
        ("p → q, p ∴ ¬q", ["modus ponens"]),
        ("p → q, ¬q ∴ ¬p", ["modus tollens"]),
        ("p ∨ q, ¬p ∴ q", ["disjunctive syllogism"]),
        ("p ∨ q ∨ r, ¬p, ¬r ∴ q", ["disjunctive syllogism"]),
        ("p ∨ q ∨ r, ¬p ∴ q ∨ r", ["disjunctive syllogism"]),
        ("¬(p ∧ q), p ∴ ¬q", ["conjunctive syllogism"]),
        ("p → q, q → r ∴ p → r", ["hypothetical syllogism"]),
        ("p ∨ q, p → r, q → r ∴ r", ["cases"]),
        ("p ∨ q, p → r, q → s ∴ r ∨ s", ["constructive dilemma"]),
        ("¬r ∨ ¬s, p → r, q → s ∴ ¬p ∨ ¬q", ["destructive dilemma"]),
        ("p ∧ q ∧ r ∴ p", ["simplification"]),
        ("p, q, r ∴ p ∧ q ∧ r", ["conjunction"]),
        ("p ∴ q ∨ p", ["addition"]),
        ("p ∨ q ∴ q ∨ p", ["reordering"]),
        ("p → q ∴ ¬q → ¬p", ["contraposition"]),
        ("p → q ∴ ¬p ∨ q", ["material implication"]),
        ("¬(p ∧ q) ∴ ¬p ∨ ¬q", ["De Morgan's law"]),
        ("¬(p ∨ q) ∴ ¬q", ["De Morgan's law"]),
        ("¬(p → q) ∴ p", ["negated conditional"]),
        ("p ↔ q, ¬q ∴ ¬p", ["biconditional elimination"]),
        ("p → q, q → p ∴ p ↔ q", ["biconditional introduction"]),
        ("p ⊕ q, p ∴ ¬q", ["exclusive or"]),
        ("p ∴ p", ["reiteration"]),
        ("p ∴ ¬¬p", ["double negation"]),
        ("¬¬p, p → q ∴ q", ["double negation", "modus ponens"]),
        ("∴ p ∨ ¬p", ["excluded middle"]),
        ("p, ¬p ∴ q", ["contradiction"]),
        ("p → q, q → r, p ∴ r", ["modus ponens", "modus ponens"]),
        ("p → (q → r), q ∴ p → r", ["supposition", "modus ponens", "modus ponens", "conditional proof"]),
        (
            "p → q, p → ¬q ∴ ¬p",
            ["supposition", "modus ponens", "modus ponens", "contradiction", "reductio ad absurdum"],
        ),
        ("(p ∧ q) ∨ (p ∧ r) ∴ p", ["supposition", "simplification", "supposition", "simplification", "cases"]),
        ("∀x (P(x) → Q(x)), P(a) ∴ Q(a)", [UI, "modus ponens"]),
        ("∀x ∀y R(x, y) ∴ R(a, b)", [UI]),
        (
            "∀x (P(x) → Q(x)), ∀x (Q(x) → R(x)) ∴ ∀x (P(x) → R(x))",
            ["arbitrary individual", UI, UI, "hypothetical syllogism", UG],
        ),
        ("∀x (P(x) → Q(x)), ∃x P(x) ∴ ∃x Q(x)", [EI, UI, "modus ponens", EG]),
        ("¬P(a) ∴ ∀x P(x)", ["counterexample"]),
        ("a = b, P(a) ∴ P(b)", ["substitution of equals"]),
        ("a ≠ b ∴ b ≠ a", ["symmetry of identity"]),
    ],
)
def test_a_textbook_argument_gets_the_textbook_proof(argument, rules):
    fields = evidence(argument)
    assert [step["rule"] for step in fields["steps"]] == ["premise"] * len(fields["used"]) + rules


def test_steps_cite_the_users_sentences():
    fields = tollens.check(
        premises=["r", "forall x. Owl(x) -> Wise(x)", "Owl(hoot)"], conclusion="Wise(hoot)"
    ).to_dict()
    assert fields["used"] == [1, 2]
    assert [(step["text"], step["because"], step["from"], step.get("premise")) for step in fields["steps"]] == [
        ("forall x. Owl(x) -> Wise(x)", "premise 2", [], 1),
        ("Owl(hoot)", "premise 3", [], 2),
        ("Owl(hoot) → Wise(hoot)", "by premise 2, applied to hoot", [1], None),
        ("Wise(hoot)", "modus ponens, from lines 3 and 2", [3, 2], None),
    ]


def test_new_names_avoid_the_problems_own():
    assert "call it c" in tollens.check("∃x R(x, a), ∀x (R(x, a) → b) ∴ b").explain()


def test_each_line_follows_from_what_it_cites_and_no_premise_is_idle():
    rng = random.Random(7)
    settled = 0
    for _ in range(400):
        pairs, (conclusion, _) = first_order.problem(rng, "propositional")
        premises = [text for text, _ in pairs]
        fields = tollens.check(premises=premises, conclusion=conclusion).to_dict()
        gold = oracle.decide(premises, conclusion)
        if gold == "unknown":
            continue
        settled += 1
        used = [premises[index] for index in fields["used"]]
        assert oracle.decide(used, conclusion) == gold
        assert all(oracle.decide(used[:index] + used[index + 1 :], conclusion) != gold for index in range(len(used)))

        claims, supposed = [], []  # each line as "its suppositions imply its formula"
        for step in fields["steps"]:
            opens = step["rule"] == "supposition"
            supposed[step["depth"] - opens :] = [step["formula"]] * opens
            claims.append(" -> ".join(f"({formula})" for formula in [*supposed, step["formula"]]))
            cited = [premises[step["premise"]]] if "premise" in step else [claims[line - 1] for line in step["from"]]
            assert oracle.decide([*cited, f"~({claims[-1]})"], "true") == "inconsistent", (premises, conclusion, step)
        goal = {"entailed": conclusion, "refuted": f"~({conclusion})", "inconsistent": "false"}[gold]
        assert not supposed
        assert oracle.decide([], f"{claims[-1]} <-> ({goal})") == "entailed"
    assert settled > 150


def assert_well_scoped(steps):
    """A line cites earlier lines that are still in force, or the ends of suppositions that it closes."""
    scopes, scope = {}, ()
    for step in steps:
        opens = step["rule"] == "supposition"
        assert step["depth"] - opens <= len(scope)
        scope = scopes[step["number"]] = scope[: step["depth"] - opens] + (step["number"],) * opens
        for cited in step["from"]:
            outer = scopes[cited]
            if outer[-1:] and outer[-1] in step["from"] and outer[:-1] == scope:
                continue
            assert cited < step["number"] and scope[: len(outer)] == outer, steps
    assert scope == ()


def test_a_general_statement_is_applied_where_it_is_needed():
    steps = evidence("∀x (P(x) → Q(x)), ∀x (Q(x) → R(x)), P(a) ∴ R(a)")["steps"]
    assert [step["formula"] for step in steps[3:]] == ["P(a) → Q(a)", "Q(a)", "Q(a) → R(a)", "R(a)"]
    steps = evidence("∀x P(x) ∨ ∀x (P(x) ∧ Q(x)) ∴ P(a)")["steps"]
    assert [step["rule"] for step in steps[1:]] == ["supposition", UI, "supposition", UI, "simplification", "cases"]


def test_first_order_premises_are_minimal_and_nearly_all_proofs_readable():
    rng = random.Random(8)
    settled = readable = 0
    for _ in range(120):
        premises, conclusion = first_order.problem(rng, "monadic with equality")
        fields = tollens.check(premises=[text for text, _ in premises], conclusion=conclusion[0]).to_dict()
        if fields["verdict"] != "unknown":
            settled += 1
            readable += "steps" in fields
            assert_well_scoped(fields.get("steps", []))
            used = [premises[index][1] for index in fields["used"]]
            assert first_order.z3_verdict(used, conclusion[1]) in (fields["verdict"], None)
            for fewer in itertools.combinations(used, len(used) - 1) if used else ():
                assert first_order.z3_verdict(fewer, conclusion[1]) != fields["verdict"]
    assert readable > 0.9 * settled > 50


@pytest.mark.parametrize("engine", ["auto", "sat", "bdd"])
def test_inconsistent_premises_cite_the_clash(engine):
    fields = evidence("r, p → q, s ∨ r, p, p, ¬q ∴ s", engine=engine)
    assert fields["reason"] == "inconsistent_premises"
    assert fields["used"] in ([1, 3, 5], [1, 4, 5])
    assert fields["steps"][-1]["rule"] == "contradiction"
    assert fields["certificate"]["verdict"] == "inconsistent_premises"


def test_a_long_proof_gives_its_premises_and_says_that_it_is_machine_checked():
    chain = [f"p{link} -> p{link + 1}" for link in range(3_000)]
    result = tollens.check(premises=["idle -> p7", *chain, "p0"], conclusion="p3000")
    fields = result.to_dict()
    assert fields["used"] == list(range(1, 3_002))
    assert "steps" not in fields
    assert "machine-checked" in result.explain()
    assert len(result.explain().splitlines()) < 300


def test_many_premises_with_detours_are_cut_to_a_minimal_set():
    rng = random.Random(9)
    links = [(start, start + length) for start in range(60) for length in (1, 2) if length == 1 or rng.random() < 0.3]
    rng.shuffle(links)
    used = tollens.check(premises=[f"p{a} -> p{b}" for a, b in links], conclusion="p0 -> p60").to_dict()["used"]
    path = sorted(links[index] for index in used)
    assert [0] + [end for _, end in path] == [start for start, _ in path] + [60]


@pytest.mark.parametrize("engine", ["auto", "bdd"])
def test_parity_has_a_certificate(engine):
    letters = [f"x{index}" for index in range(40)]
    problem = {"premises": [" xor ".join(letters)], "conclusion": " xor ".join(random.Random(1).sample(letters, 40))}
    fields = tollens.check(**problem, engine=engine).to_dict()
    assert fields["used"] == [0]
    assert tollens.verify(fields["certificate"], **problem) == "entailed"
