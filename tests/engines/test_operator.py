import pickle
from itertools import product

import pytest

from benchmarks import problems
from tollens.api.operator import canonical_key, evaluate_entailment, evaluate_entailment_with_trace
from tollens.logic.formula import AND, atom, letter
from tollens.logic.verdict import Refusal
from tollens.solve.engines.bdd.elimination import Elimination
from tollens.solve.engines.sat.solver import Solver

ENGINES = ("auto", "sat", "bdd")


def traced(problem, **options):
    *premises, query = problem.texts()
    return evaluate_entailment_with_trace(premises, query, **options)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("premises", "query", "outcome", "reason"),
    [
        (["p -> q", "p"], "q", "entailed", None),
        (["p->q", "~q"], "p", "refuted", None),
        (("p -> q", "q"), "p", "unknown", None),
        ("p -> q, p", "q", "entailed", None),
        ([letter("p")], ("p", "p", AND), "entailed", None),
        ([], "p | ~p", "entailed", None),
        ([], "false", "refuted", None),
        ([], "p", "unknown", None),
        (["p", "~p"], "q", "refused", "inconsistent_premises"),
        (["false"], "true", "refused", "inconsistent_premises"),
        (["forall x. P(x)"], "q", "refused", "out_of_regime"),
        (["p"], "rough(x)", "refused", "out_of_regime"),
        ([atom("P", "a")], "q", "refused", "out_of_regime"),
        (["p &"], "q", "refused", "malformed"),
        (["p\0q"], "q", "refused", "malformed"),
    ],
)
def test_outcomes(premises, query, outcome, reason, engine):
    for evaluate in (evaluate_entailment, evaluate_entailment_with_trace):
        decision = evaluate(premises, query, engine=engine)
        assert (decision.outcome, decision.reason) == (outcome, reason)


def test_a_syntax_error_says_where():
    decision = evaluate_entailment(["p", "p -> -> q"], "q")
    assert (decision.part, decision.span) == ("premises[1]", (5, 7))
    assert "character 6" in decision.message


@pytest.mark.parametrize(
    "bad", [None, 3, 2.5, b"p", object(), {"p": 1}, [None], [["p"]], [("p", "q")], [(True,)], [()]]
)
def test_a_bad_argument_of_any_type_is_a_refusal(bad):
    decisions = [
        evaluate_entailment(bad, "p"),
        evaluate_entailment(["p"], bad),
        evaluate_entailment(["p"], "p", engine=bad),
        evaluate_entailment_with_trace(["p"], "p", limits=bad or {"bytes": -1}),
    ]
    assert {(decision.outcome, decision.reason) for decision in decisions} == {("refused", "malformed")}


def test_a_decision_is_no_truth_value_but_can_be_sent():
    decision = evaluate_entailment_with_trace(["p"], "p")
    assert pickle.loads(pickle.dumps(decision)) == decision
    with pytest.raises(TypeError, match="outcome"):
        bool(decision)


@pytest.mark.parametrize("engine", ENGINES)
def test_nothing_recurses(engine):
    names = [f"p{index}" for index in range(10_001)]
    for premises, query in [
        (["(" * 5_000 + "p" + ")" * 5_000], "~(" * 5_000 + "p" + ")" * 5_000),
        ([" -> ".join(names), *names[:-1]], names[-1]),
        (["(" * 10_000 + "p0" + "".join(f" -> {name})" for name in names[1:]), *names[:-1]], names[-1]),
        ([" & ".join(names)], " xor ".join(names)),
    ]:
        assert evaluate_entailment(premises, query, engine=engine).outcome == "entailed"
    assert traced(problems.chain(10_000, seed=1), engine=engine).outcome == "entailed"


@pytest.mark.parametrize(("engine", "other"), [("sat", Elimination), ("bdd", Solver)])
def test_a_forced_engine_works_alone(engine, other, monkeypatch):
    def forbidden(*_):
        raise AssertionError(f"{other} was used")

    monkeypatch.setattr(other, "__init__", forbidden)
    decision = traced(problems.tseitin(18, seed=1), engine=engine)
    assert (decision.reason, decision.trace.engine) == ("inconsistent_premises", engine)


@pytest.mark.parametrize(
    ("problem", "outcome", "engine"),
    [
        (problems.chain(13, seed=1), "entailed", "table"),
        (problems.chain(14, seed=1), "entailed", "sat"),
        (problems.parity(60, seed=1), "entailed", "bdd"),
        (problems.tseitin(40, seed=1), "refused", "bdd"),
        (problems.pigeonhole(8), "refused", "bdd"),
        (problems.random_3sat(120, 5, seed=1), "refused", "sat"),
    ],
    ids=["tiny", "chain", "parity", "tseitin", "pigeons", "random"],
)
def test_the_schedule_gives_each_problem_to_the_engine_that_suits_it(problem, outcome, engine):
    first, second = traced(problem), traced(problem)
    assert (first.outcome, first.trace.engine, first.trace.work) == (outcome, engine, second.trace.work)


def test_sat_goes_on_when_the_diagram_outgrows_its_limit():
    limits = {"bdd_nodes": 100}
    assert traced(problems.pigeonhole(7), limits=limits).reason == "inconsistent_premises"
    assert "bdd_nodes" in traced(problems.pigeonhole(7), engine="bdd", limits=limits).message


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("work", [0, 50, 6_000])
def test_an_exhausted_budget_is_refused(engine, work):
    decision = traced(problems.pigeonhole(11), engine=engine, limits={"solver_work": work})
    assert decision.reason == "over_budget"
    assert "solver_work" in decision.message


def test_the_order_follows_the_structure_and_a_key_over_budget_does_not_cost_the_verdict():
    rules = [f"a{index} -> b{index}" for index in range(16)]
    together = " & ".join(f"({rule})" for rule in rules)
    decision = evaluate_entailment_with_trace(rules, together, engine="bdd", limits={"bdd_nodes": 2_000})
    assert decision.outcome == "entailed"
    assert decision.trace.premises_key is decision.trace.query_key is None
    with pytest.raises(Refusal, match="bdd_nodes"):
        canonical_key(together, limits={"bdd_nodes": 2_000})


def test_the_trace_has_the_keys():
    trace = evaluate_entailment_with_trace(["p -> q", "p"], "~~q").trace
    assert (trace.premises_key, trace.query_key) == (canonical_key("q & p"), canonical_key("q"))


def test_keys_are_equal_exactly_for_equal_functions_of_three_atoms():
    rows = list(product((False, True), repeat=3))

    def row_formula(row, order):
        return "(" + " & ".join("abc"[index] if row[index] else f"~{'abc'[index]}" for index in order) + ")"

    keys = set()
    for column in product((False, True), repeat=8):
        true = [row_formula(row, (0, 1, 2)) for row, value in zip(rows, column, strict=True) if value]
        false = ["~" + row_formula(row, (2, 0, 1)) for row, value in zip(rows, column, strict=True) if not value]
        key = canonical_key(" | ".join(["false", *true]))
        assert key == canonical_key(" & ".join(["(A | ~A)", *false])) == canonical_key(" xor ".join([*true, "false"]))
        keys.add(key)
    assert len(keys) == 256


def test_keys_tell_names_apart():
    assert len({canonical_key(text) for text in ["p", "q", "P", '"1"', "true", '"true"', '"p?1:-1"']}) == 7


@pytest.mark.parametrize(("formula", "reason"), [("p &", "malformed"), ("P(a)", "out_of_regime"), (None, "malformed")])
def test_where_there_is_no_key_the_error_is_typed(formula, reason):
    with pytest.raises(Refusal) as raised:
        canonical_key(formula)
    assert raised.value.reason == reason
