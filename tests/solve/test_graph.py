"""The term graph: sharing, sorts, and the way back to flat formulas."""

import pytest

from tollens.logic.formula import AND, Variable, apply, atom, connect, exists, forall, letter
from tollens.logic.graph import Graph
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import show
from tollens.solve.instantiation.substitution import Template

X = Variable("x")


def test_a_term_is_one_node_wherever_it_stands():
    graph = Graph()
    father = apply("father", "ann")
    tall, likes = graph.add(atom("Tall", father)), graph.add(atom("Likes", "ann", father))
    (term,) = graph.nodes[tall][1]
    (ann,) = graph.nodes[term][1]
    assert graph.nodes[likes][1] == (ann, term)
    assert list(map(graph.sort, (tall, term, ann, graph.add_term(X)))) == [BOOL, INDIVIDUAL, INDIVIDUAL, INDIVIDUAL]


def test_a_formula_comes_back_as_it_went_in():
    formula = forall(X, connect(AND, letter("p"), atom("R", apply("f", X, apply("g", "a"), "b"), X)))
    graph = Graph()
    assert graph.formula(graph.add(formula)) == formula
    assert show(formula) == "∀x (p ∧ R(f(x, g(a), b), x))"


def test_a_deep_term_needs_no_recursion():
    term = "zero"
    for _ in range(3_000):
        term = apply("next", term)
    graph = Graph()
    assert graph.term(graph.add_term(term)) == term


def test_one_name_may_be_a_letter_a_constant_a_variable_and_predicates_of_two_sizes():
    graph = Graph()
    nodes = {graph.add(letter("x")), graph.switch("x"), graph.add_term("x"), graph.add_term(X)}
    nodes |= {graph.add(atom("x", "x")), graph.add(atom("x", X)), graph.add_term(apply("x", "x", "x"))}
    assert len(nodes) == 7


def test_a_clash_of_sorts_is_refused():
    graph = Graph()
    tall = graph.add(atom("tall", "ann"))
    with pytest.raises(Refusal, match="'tall' stands for a truth value in one place and for an individual") as refusal:
        graph.add(atom("P", apply("tall", "bob")))
    assert refusal.value.reason == "malformed"
    with pytest.raises(Refusal, match="'tall' is applied to an individual in one place and to a truth value"):
        graph.apply("tall", BOOL, tall)


def test_substitution_reaches_into_terms_and_stops_at_a_quantifier_of_the_same_variable():
    def body(term):
        return connect(AND, atom("R", apply("f", apply("g", term), "a"), term), exists(X, atom("P", apply("g", X))))

    graph, father = Graph(), apply("father", "ann")
    template = Template.of(graph, graph.add(forall(X, body(X))))
    assert graph.formula(template.instance(graph, graph.add_term(father))) == body(father)
