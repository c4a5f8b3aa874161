"""Each engine's models and proofs, against brute force and the certificate checker."""

import random
from itertools import product

import pytest

from benchmarks import problems
from tollens.logic.formula import AND, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR
from tollens.logic.graph import ITE, Graph
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas import parse_formula
from tollens.solve.engines import Budget, ClauseSolver, refute
from tollens.solve.engines.bdd.canonical import diagram
from tollens.solve.engines.sat import search
from tollens_check.proofs import MEANING, _conflicts

ENGINES = ("auto", "sat", "bdd")
LETTERS = "abcde"
KINDS = {FALSE: "false", TRUE: "true", NOT: "not", AND: "and", OR: "or", XOR: "xor", IMPLIES: "implies", IFF: "iff"}
KINDS[ITE] = "ite"
TRUTH = {
    FALSE: lambda: False,
    TRUE: lambda: True,
    NOT: lambda a: not a,
    AND: lambda a, b: a and b,
    OR: lambda a, b: a or b,
    XOR: lambda a, b: a != b,
    IMPLIES: lambda a, b: b or not a,
    IFF: lambda a, b: a == b,
    ITE: lambda c, t, e: t if c else e,
}


def random_node(rng, graph, depth):
    if not depth or rng.random() < 0.2:
        return graph.node(rng.choice((TRUE, FALSE)) if rng.random() < 0.05 else rng.choice(LETTERS))
    symbol = rng.choice((NOT, AND, OR, XOR, IMPLIES, IFF))
    return graph.node(symbol, *(random_node(rng, graph, depth - 1) for _ in range(1 + (symbol != NOT))))


def random_clause(rng, graph, length):
    return tuple(rng.choice((1, -1)) * random_node(rng, graph, rng.randrange(4)) for _ in range(length))


def value(graph, literal, model):
    symbol, operands = graph.nodes[abs(literal)]
    if isinstance(symbol, str):
        return model[abs(literal)] == (literal > 0)
    return TRUTH[symbol](*(value(graph, operand, model) for operand in operands)) == (literal > 0)


def satisfies(graph, clauses, model):
    return all(any(value(graph, literal, model) for literal in clause) for clause in clauses)


def all_models(graph):
    leaves = [graph.node(name) for name in LETTERS]
    return [dict(zip(leaves, values, strict=True)) for values in product((False, True), repeat=len(leaves))]


def assert_refutes(graph, clauses, lemmas):
    known = list(clauses)
    for clause, cited, nodes in lemmas:
        hints = [known[index] for index in cited]
        for node in nodes:
            symbol, operands = graph.nodes[node]
            if symbol in KINDS:
                hints += MEANING[KINDS[symbol]](node, *operands)
        assert _conflicts(set(clause), hints)
        known.append(clause)
    assert known[-1] == ()
    cited = {index for lemma in lemmas for index in lemma.clauses}
    assert cited >= set(range(len(clauses), len(known) - 1)), "a lemma is never used"


def refutation_problem(problem):
    graph = Graph()
    *premises, query = (graph.add(parse_formula(Span.whole(text), Limits())) for text in problem.texts())
    return graph, [*((premise,) for premise in premises), (-query,)]


@pytest.mark.parametrize("route", [*ENGINES, "cadical"])
def test_random_clauses_get_a_true_model_or_a_valid_proof(route, monkeypatch):
    if route == "cadical":
        monkeypatch.setattr(search, "_find_conflict", lambda *_: None)
    engine = "sat" if route == "cadical" else route
    rng, refuted = random.Random(1), 0
    for _ in range(700):
        graph = Graph()
        clauses = [random_clause(rng, graph, rng.choice((0, *[1, 1, 2, 3] * 20))) for _ in range(rng.randrange(1, 10))]
        solver = ClauseSolver(graph, engine, Budget(Limits()))
        for clause in clauses:
            solver.add(clause)
        model = solver.solve()
        assert (model is not None) == any(satisfies(graph, clauses, other) for other in all_models(graph))
        if model is None:
            refuted += 1
            assert_refutes(graph, clauses, refute(graph, clauses, engine, Budget(Limits())))
        else:
            assert satisfies(graph, clauses, model)
    assert 150 < refuted < 550


@pytest.mark.parametrize("engine", ENGINES)
def test_a_session_answers_as_a_fresh_start_does_and_its_cores_clash(engine):
    rng = random.Random(2)
    for _ in range(60):
        graph, clauses = Graph(), []
        solver = ClauseSolver(graph, engine, Budget(Limits()))
        for _ in range(8):
            clauses.append(random_clause(rng, graph, 2))
            solver.add(clauses[-1])
            assumed = random_clause(rng, graph, 3)
            model = solver.solve(assumed)
            if model is None:
                core = solver.core()
                assert set(core) <= set(assumed)
                with_core = [*clauses, *((literal,) for literal in core)]
                assert not any(satisfies(graph, with_core, other) for other in all_models(graph))
            else:
                assert satisfies(graph, [*clauses, *((literal,) for literal in assumed)], model)


@pytest.mark.parametrize(
    ("problem", "engine"),
    [
        (problems.parity(60, seed=1), "auto"),
        (problems.tseitin(24, seed=1), "bdd"),
        (problems.pigeonhole(6), "sat"),
        (problems.pigeonhole(4), "bdd"),
        (problems.chain(3000, seed=1), "sat"),
        (problems.chain(1500, seed=1), "bdd"),
    ],
    ids=["parity", "tseitin", "pigeons-sat", "pigeons-bdd", "chain-sat", "chain-bdd"],
)
def test_hard_and_long_problems_get_valid_proofs(problem, engine):
    graph, clauses = refutation_problem(problem)
    assert_refutes(graph, clauses, refute(graph, clauses, engine, Budget(Limits())))


@pytest.mark.parametrize("engine", ENGINES)
def test_clauses_with_a_model_have_no_refutation(engine):
    graph = Graph()
    with pytest.raises(ValueError, match="have a model"):
        refute(graph, [(graph.node("p"), graph.node("q"))], engine, Budget(Limits()))


@pytest.mark.parametrize("engine", ENGINES)
def test_a_proof_past_its_limit_is_refused(engine):
    graph, clauses = refutation_problem(problems.pigeonhole(4))
    with pytest.raises(Refusal, match="evidence_steps") as raised:
        refute(graph, clauses, engine, Budget(Limits(evidence_steps=20)))
    assert raised.value.reason is Reason.OVER_BUDGET


def test_a_drawn_diagram_means_the_same_and_is_reduced():
    rng = random.Random(3)
    for _ in range(200):
        graph = Graph()
        node = random_node(rng, graph, 4)
        root = diagram(graph, node, Budget(Limits()))
        assert all(value(graph, root, model) == value(graph, node, model) for model in all_models(graph))
        assert all(operands[1] != operands[2] for symbol, operands in graph.nodes if symbol == ITE)
