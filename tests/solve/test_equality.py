"""The theory of equality with functions, against z3."""

import random
from itertools import combinations

import pytest
import z3

from tests.evidence.first_order import THING, z3_verdict
from tollens.logic.formula import EQUALS, Variable, apply, atom, conjoin, disjoin, forall, negate
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import certain
from tollens.solve.session import Session
from tollens.solve.theories.equality import Equality
from tollens.solve.theories.theory import TermValues

X = Variable("x")


def random_term(rng, depth, variable=False):
    """For Tollens and for z3."""
    if variable and rng.random() < 0.6:
        return X, z3.Const("x", THING)
    if not depth or rng.random() < 0.5:
        name = rng.choice("abc")
        return name, z3.Const(name, THING)
    name, places = rng.choice([("f", 1), ("f", 1), ("g", 2)])
    ours, theirs = zip(*(random_term(rng, depth - 1) for _ in range(places)), strict=True)
    return apply(name, *ours), z3.Function(name, *[THING] * (places + 1))(*theirs)


def random_atom(rng, variable=False):
    (left, z3_left), (right, z3_right) = (random_term(rng, 2, variable) for _ in range(2))
    if rng.random() < 0.6:
        return atom(EQUALS, left, right), z3_left == z3_right
    return atom("P", left), z3.Function("P", THING, z3.BoolSort())(z3_left)


def satisfiable(terms):
    solver = z3.SimpleSolver()
    solver.add(*terms)
    return solver.check() == z3.sat


def test_each_lemma_is_valid_and_broken_and_each_model_is_one():
    rng, kinds = random.Random(3), set()
    for _ in range(200):
        graph, meaning = Graph(), {}
        for formula, term in (random_atom(rng) for _ in range(rng.randint(4, 14))):
            meaning |= {graph.add(formula): term, -graph.add(formula): z3.Not(term)}
        assignment = {node: rng.random() < 0.7 for node in meaning if node > 0}
        true = [node if value else -node for node, value in assignment.items()]
        values = TermValues({}, {})
        lemmas = Equality(graph, None).check(assignment, values)
        kinds.add(bool(lemmas))
        assert satisfiable(map(meaning.get, true)) == (not lemmas)
        if lemmas:
            for lemma in lemmas:
                assert all(-literal in true for literal in lemma.clause)
                assert not satisfiable(meaning[-literal] for literal in lemma.clause)
            continue
        found = values.roots
        points = [(*graph.nodes[node], value) for node, value in (assignment | found).items()]
        for (op, these, value), (other_op, those, other_value) in combinations(points, 2):
            if op == other_op and [found.get(one, one) for one in these] == [found.get(one, one) for one in those]:
                assert value == other_value
        for op, terms, value in points:
            if op.name == EQUALS:
                assert value == (found[terms[0]] == found[terms[1]])
    assert kinds == {True, False}


def test_a_lemma_cites_only_the_equations_that_it_needs():
    powers = ["a"]
    for _ in range(5):
        powers.append(apply("f", powers[-1]))
    graph = Graph()
    pairs = [(powers[3], "a"), ("b", "a"), (powers[5], "a"), (powers[1], "a")]
    thrice, idle, five_times, once = (graph.add(atom(EQUALS, *pair)) for pair in pairs)
    assignment = {thrice: True, idle: True, five_times: True, once: False}
    (lemma,) = Equality(graph, None).check(assignment, TermValues({}, {}))
    assert (lemma.rule, lemma.clause) == ("equality", (-thrice, -five_times, once))


def random_clause(rng, variable):
    literals = [random_atom(rng, variable) for _ in range(rng.choice([1, 1, 2]))]
    ours, theirs = zip(*((negate(a), z3.Not(b)) if rng.random() < 0.3 else (a, b) for a, b in literals), strict=True)
    if variable:
        return forall(X, disjoin(ours)), z3.ForAll([z3.Const("x", THING)], z3.Or(*theirs))
    return disjoin(ours), z3.Or(*theirs)


@pytest.mark.parametrize("whole_rounds", [0, 4])
def test_a_session_decides_functions_of_named_things(whole_rounds, monkeypatch):
    monkeypatch.setattr("tollens.solve.theories.equality._WHOLE_ROUNDS", whole_rounds)
    rng, verdicts = random.Random(4), set()
    for _ in range(120):
        *premises, conclusion = (random_clause(rng, rng.random() < 0.1) for _ in range(rng.randint(3, 9)))
        session = Session("auto", Limits())
        session.hold(certain(formula) for formula, _ in premises)
        gold = z3_verdict([term for _, term in premises], conclusion[1])
        assert gold in (session.ask(certain(conclusion[0])).verdict, None)
        verdicts.add(gold)
    assert verdicts >= {"entailed", "refuted", "unknown", "declined"}


def test_a_function_of_a_variable_joins_a_session_under_way():
    session, x = Session("auto", Limits()), Variable("x")
    session.tell(certain(atom("Q", "a")))
    assert session.ask(certain(atom("P", apply("f", "a")))).verdict == "unknown"
    session.tell(certain(forall(x, atom("P", apply("f", x)))))
    asked = [apply("f", "a"), apply("f", apply("f", "b")), "a"]
    assert [session.ask(certain(atom("P", term))).verdict for term in asked] == ["entailed", "entailed", "unknown"]


def test_the_sorts_of_one_question_do_not_bind_the_next():
    session = Session("auto", Limits())
    for question in (atom("f", "a"), atom("P", apply("f", "a"))):
        assert session.ask(certain(question)).verdict == "unknown"


def test_exponentially_many_chains_take_few_lemmas():
    def equal(one, other):
        return atom(EQUALS, one, other)

    session = Session("auto", Limits(ground_instances=5_000))
    for at in range(30):
        routes = (conjoin([equal(f"a{at}", f"{way}{at}"), equal(f"{way}{at}", f"a{at + 1}")]) for way in "bc")
        session.tell(certain(disjoin(routes)))
    ends = [apply("f", "a0"), apply("f", "a30")]
    assert session.ask(certain(equal(*ends))).verdict == "entailed"
    assert session.ask(certain(equal("b0", "c0"))).verdict == "unknown"
