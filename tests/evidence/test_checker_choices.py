"""The checker on certificates of version 2 written out here, with each way of leaving a reading uncovered."""

import itertools

import pytest

from tests.evidence.test_checker import X, by, certificate, follows, given, model, valid
from tollens_check import InvalidCertificate, check, describe, printing, shapes

P, Q, NOT_P, A, B, P_OR_ELSE_NOT = range(1, 7)
NODES = [["atom", "p"], ["atom", "q"], ["not", P], ["choice", "a"], ["choice", "b"], ["ite", A, NOT_P, P]]
NEXT = len(NODES) + 1


def with_choices(verdict, nodes, premises, conclusion, assumptions=(), **evidence):
    (problem,) = certificate(verdict, nodes, premises, conclusion, assumptions, **evidence)["readings"]
    return {"format": "tollens-certificate", "version": 2, "verdict": verdict} | problem


def open_question(**changes):
    """The premise is p, or on the other reading ¬p. Neither settles q."""
    trees = {"example": ["a", model("p", "q"), model("q")], "counterexample": ["a", model("p"), model()]}
    return with_choices("unknown", NODES, [P_OR_ELSE_NOT], Q, **trees) | changes


def test_a_tree_of_models_covers_every_reading():
    assert check(open_question()).verdict == "unknown"


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        ([], "without a model"),
        (["a"], "without a model"),
        (["a", model("p")], "without a model"),
        ([model("p")], f"premise at node {NOT_P} is false"),
        ([model()], f"premise at node {P} is false"),
        (["a", model(), model("p")], f"premise at node {P} is false"),
        (["a", model("p"), model("p")], f"premise at node {NOT_P} is false"),
        (["a", model("p"), model("q")], "conclusion must be false"),
        (["a", model("p"), "a", model("p"), model()], "already answered"),
        (["a", "a", model("p"), model(), model()], "already answered"),
        (["b", model("p"), model()], "no choice of the problem"),
        (["p", model("p"), model()], "no choice of the problem"),
        (["a", model("p"), model(), model()], "after its last leaf"),
        (["a", model("p"), model(), "a"], "after its last leaf"),
        (["a", model("p"), None], "a model must be an object"),
        ([A, model("p"), model()], "a model must be an object"),
        ([model("p", "a")], f"premise at node {NOT_P} is false"),
        (model("p"), "must be an array"),
    ],
)
def test_a_tree_that_leaves_a_reading_out_is_rejected(tree, message):
    with pytest.raises(InvalidCertificate, match=message):
        check(open_question(counterexample=tree))


def test_an_answer_holds_only_in_its_own_branch():
    nodes = [*NODES, ["not", Q], ["ite", B, NEXT, Q], ["true"]]
    problem = "entailed", nodes, [P_OR_ELSE_NOT, NEXT + 1], NEXT + 2
    steps = [follows([NEXT + 2], nodes=[NEXT + 2])]
    worlds = [model("p", "q"), model("p"), model("q"), model()]
    entries = ["a", "b", *worlds]
    accepted = [
        list(tree)
        for size in range(1, 6)
        for tree in itertools.product(entries, repeat=size)
        if valid(with_choices(*problem, steps=steps, example=list(tree)))
    ]
    assert accepted == []
    for order in itertools.permutations(worlds):
        tree = ["a", "b", *order[:2], "b", *order[2:]]
        assert valid(with_choices(*problem, steps=steps, example=tree)) == (list(order) == worlds)


def test_one_model_may_serve_both_answers():
    nodes = [*NODES, ["ite", A, Q, P], ["atom", "r"]]
    trees = {"example": [model("p", "q", "r")], "counterexample": [model("p", "q")]}
    assert valid(with_choices("unknown", nodes, [NEXT], NEXT + 1, **trees))


@pytest.mark.parametrize(
    ("example", "counterexample", "accepted"),
    [("pq", "", True), ("p", "", False), ("q", "", False), ("pq", "p", False), ("pq", "q", False)],
)
def test_an_unanswered_conclusion_needs_the_same_value_in_both_branches(example, counterexample, accepted):
    trees = {"example": [model(*example)], "counterexample": [model(*counterexample)]}
    assert valid(with_choices("unknown", [*NODES, ["ite", A, Q, P]], [], NEXT, **trees)) == accepted


def test_an_assumption_is_held_to_the_same_test():
    assert valid(open_question(premises=[], assumptions=[P_OR_ELSE_NOT]))
    assert not valid(open_question(premises=[], assumptions=[P_OR_ELSE_NOT], counterexample=[model("p")]))


@pytest.mark.parametrize("role", ["premises", "assumptions", "conclusion"])
@pytest.mark.parametrize(
    "node",
    [
        ["choice", "c"],
        ["not", A],
        ["not", P_OR_ELSE_NOT],
        ["or", Q, P_OR_ELSE_NOT],
        ["forall", "x", P_OR_ELSE_NOT],
        ["ite", Q, P_OR_ELSE_NOT, P],
        ["ite", P_OR_ELSE_NOT, P, Q],
        ["ite", A, B, P],
    ],
)
def test_a_choice_stands_only_at_the_top_of_a_statement(node, role):
    with pytest.raises(InvalidCertificate, match="a choice may stand only"):
        check(open_question(nodes=[*NODES, node], **{role: NEXT if role == "conclusion" else [NEXT]}))


@pytest.mark.parametrize("node", [["choice"], ["choice", 1], ["choice", "a", "b"]])
def test_a_choice_has_one_name(node):
    with pytest.raises(InvalidCertificate, match=f"node {NEXT}: "):
        check(open_question(nodes=[*NODES, node]))


def test_version_1_has_no_choices():
    with pytest.raises(InvalidCertificate, match=f"node {A}: unknown kind"):
        check(certificate("unknown", NODES, [P], Q, example=model("p", "q"), counterexample=model("p")))


def test_a_proof_must_hold_for_both_answers():
    nodes = [*NODES, ["and", P, Q], ["ite", A, NEXT, P], ["ite", A, Q, P]]

    def proves_p(premise):
        cited = [premise, NEXT]
        steps = [given(premise), follows([P, A], [0], cited), follows([P], [0, 1], cited)]
        return valid(with_choices("entailed", nodes, [premise], P, steps=steps, example=[model("p", "q")]))

    assert proves_p(NEXT + 1)
    assert not proves_p(NEXT + 2)


@pytest.mark.parametrize(
    "step", [given(P), given(A), follows([A], [], [A]), follows([-A], [], [A]), by("equality", [-NEXT, A])]
)
def test_a_proof_may_not_answer_a_choice_or_take_one_branch(step):
    nodes = [*NODES, ["atom", "a"], ["false"]]
    ending = [given(NEXT + 1), follows([], [1], [NEXT + 1])]
    problem = "inconsistent_premises", nodes, [P_OR_ELSE_NOT, NEXT + 1], Q
    assert valid(with_choices(*problem, steps=[given(P_OR_ELSE_NOT), *ending]))
    assert not valid(with_choices(*problem, steps=[step, *ending]))


def test_a_witness_is_new_to_every_reading():
    nodes = [["atom", "P", X], ["exists", "x", 1], ["atom", "P", "c"], ["not", 3], ["choice", "a"], ["ite", 5, 4, 2]]
    with pytest.raises(InvalidCertificate, match="not a new constant"):
        check(with_choices("inconsistent_premises", nodes, [6], 2, steps=[by("witness", [-2, 3], "c")]))


def test_a_proof_needs_consistent_premises_on_every_reading():
    nodes = [*NODES, ["false"], ["ite", A, NEXT, P]]
    steps = [given(NEXT + 1), follows([P], [0], [NEXT, NEXT + 1])]
    for tree in ([model("p")], ["a", model("p"), model("p")]):
        with pytest.raises(InvalidCertificate, match=f"premise at node {NEXT} is false"):
            check(with_choices("entailed", nodes, [NEXT + 1], P, steps=steps, example=tree))


def test_describe_gives_each_case_a_line():
    nodes = [*NODES, ["and", P, Q], ["ite", B, NEXT, Q], ["ite", A, NEXT + 1, P]]
    document = with_choices("entailed", nodes, [NEXT + 2, Q], Q, steps=[given(Q)], example=[model("p", "q")])
    assert describe(document).splitlines() == [
        "choices:    2, and the verdict holds however they are answered",
        "premise:    [a no] p",
        "            [a yes, b no] q",
        "            [a yes, b yes] p ∧ q",
        "premise:    q",
        "conclusion: q",
        "verified:   entailed",
    ]


def deep(count):
    """A statement that is p on each of its 2^count paths."""
    nodes = [["atom", "p"]]
    for number in range(count):
        nodes += [["choice", f"c{number}"], ["ite", len(nodes) + 1, len(nodes), len(nodes)]]
    return with_choices("entailed", nodes, [len(nodes), 1], 1, steps=[given(1)], example=[model("p")])


def test_deep_and_shared_statements_are_no_trouble():
    for count in (60, 3_000):
        assert "too many cases to print" in describe(deep(count))
        assert len(describe(deep(count))) < 3 * printing.LONGEST


def test_the_work_on_a_tree_is_capped_as_a_whole(monkeypatch):
    document = deep(20)
    document["example"] = [entry for number in range(20) for entry in (f"c{number}", model("p"))] + [model("p")]
    assert valid(document)
    monkeypatch.setattr(shapes, "LEAST_WORK", 600)
    monkeypatch.setattr(shapes, "WORK_PER_CHARACTER", 0)
    assert valid(deep(20))
    with pytest.raises(InvalidCertificate, match="too much work"):
        check(document)
