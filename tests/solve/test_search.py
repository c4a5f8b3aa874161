"""Each method of the first-order search, alone and together, against z3 and the checker."""

import random
from collections import Counter
from pathlib import Path

import pytest
import z3

import tollens
from tests.evidence.first_order import THING
from tollens.api.pipeline import read
from tollens.evidence.certificate import certify_consistency
from tollens.logic import formula as f
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.sorts import INTEGER
from tollens.logic.verdict import Reason, Refusal
from tollens.solve import search as search_module
from tollens.solve.instantiation.deepening import Deepening
from tollens.solve.search import Search

CONNECTIVES = {f.AND: z3.And, f.OR: z3.Or, f.IMPLIES: z3.Implies, f.IFF: lambda a, b: a == b, f.XOR: z3.Xor}
PLACES = {"P": 1, "Q": 1, "R": 2, "f": 1, "g": 2, "age": 1}
KINDS = {
    "relations": ("PQRR=p", ""),
    "functions": ("PQR==p", "ffg"),
    "numbers": ("PR<<#=", ""),
    "numbers and functions": ("PR<<#=", "f"),
}


class Maker:
    """Random formulas, each as ours and as z3's. Variables are reused, so they often hide each other."""

    def __init__(self, kind, seed):
        self.rng = random.Random(seed)
        self.predicates, self.functions = KINDS[kind]

    def call(self, name, sort, variables, depth):
        ours, theirs = zip(*(self.term(variables, depth) for _ in range(PLACES[name])), strict=True)
        return ours, z3.Function(name, *[THING] * len(ours), sort)(*theirs)

    def term(self, variables, depth=2):
        if depth and self.functions and self.rng.random() < 0.3:
            name = self.rng.choice(self.functions)
            ours, theirs = self.call(name, THING, variables, depth - 1)
            return f.apply(name, *ours), theirs
        name = self.rng.choice(variables if variables and self.rng.random() < 0.8 else "abc")
        return f.Variable(name) if name in variables else name, z3.Const(name, THING)

    def number(self, variables):
        if self.rng.random() < 0.3:
            value = self.rng.randint(0, 2)
            return f.Numeral(value), z3.IntVal(value)
        ours, theirs = self.call("age", z3.IntSort(), variables, 1)
        return f.apply("age", *ours, sort=INTEGER), theirs

    def leaf(self, variables):
        name = self.rng.choice(self.predicates)
        if name == "p":
            return f.letter(name), z3.Bool(name)
        if name == "#":
            counted = [self.call(name, z3.BoolSort(), variables, 1) for name in "PQ"]
            count = f.Count(tuple(f.atom(name, *ours) for name, (ours, _) in zip("PQ", counted, strict=True)))
            return f.atom("=", count, f.Numeral(1)), z3.Xor(counted[0][1], counted[1][1])
        if name in "<=":
            left, right = (self.term(variables) if name == "=" else self.number(variables) for _ in range(2))
            return f.atom(name, left[0], right[0]), left[1] == right[1] if name == "=" else left[1] < right[1]
        ours, theirs = self.call(name, z3.BoolSort(), variables, 2)
        return f.atom(name, *ours), theirs

    def formula(self, size, nesting=3, variables=""):
        roll = self.rng.random()
        if nesting and roll < (0.4 if variables else 0.8):
            name, universal = self.rng.choice("xyz"), self.rng.random() < 0.65
            ours, theirs = self.formula(size, nesting - 1, variables + name)
            bind, their_bind = (f.forall, z3.ForAll) if universal else (f.exists, z3.Exists)
            return bind(f.Variable(name), ours), their_bind([z3.Const(name, THING)], theirs)
        if roll > 0.85:
            ours, theirs = self.formula(size, nesting, variables)
            return f.negate(ours), z3.Not(theirs)
        if size <= 1:
            return self.leaf(variables)
        sign, share = self.rng.choice([f.AND, f.OR, f.IMPLIES, *CONNECTIVES]), self.rng.randint(1, size - 1)
        left, right = (self.formula(part, nesting, variables) for part in (share, size - share))
        return f.connect(sign, left[0], right[0]), CONNECTIVES[sign](left[1], right[1])


def gold(terms):
    solver = z3.SimpleSolver()
    solver.set(rlimit=30_000)
    solver.add(*terms)
    return {"sat": True, "unsat": False}.get(str(solver.check()))


def certified(search, literals):
    """Whether they have a model, or None. The checker has passed the model, or a proof from the core alone."""
    try:
        solution = search.solve(literals)
    except Refusal:
        return None
    used = list(search.core()) if solution is None else literals
    assert set(used) <= set(literals)
    certify_consistency(search.grounding.graph, used, "auto", Limits(), (search, solution))
    return solution is not None


def search_of(formulas, **limits):
    graph = Graph()
    literals = list(map(graph.add, formulas))
    return Search(graph, literals, "auto", Limits(**limits)), literals


def give_up(self, assumed):
    raise Refusal(Reason.OVER_BUDGET, "This method is switched off.")


def use_only(method, monkeypatch):
    if method == "deepening":
        monkeypatch.setattr(Search, "_may_need_new_terms", lambda self: False)
        monkeypatch.setattr("tollens.solve.instantiation.grounding.MOST_EAGER_ROWS", 0)
    elif method == "the others":
        monkeypatch.setattr(Deepening, "solve", give_up)
        monkeypatch.setattr(Search, "_may_need_new_terms", lambda self: True)
    else:
        monkeypatch.setattr(search_module, "HEAD_START", 0)


def fuzz(kind, seeds):
    """Each search is asked twice, so that it starts the second time from wherever it stopped."""
    answers = Counter()
    for seed in seeds:
        maker = Maker(kind, seed)
        made = [maker.formula(maker.rng.randint(1, 4)) for _ in range(maker.rng.randint(3, 7))]
        if kind != "relations":  # so that each question has the kinds of term that its model does
            term = f.Numeral(0) if "numbers" in kind else f.apply("f", "a")
            made.append((f.atom("=", term, term), True))
        search, literals = search_of([ours for ours, _ in made], ground_instances=4_000, solver_work=100_000)
        for first in (0, 2):
            answer = certified(search, literals[first:])
            assert answer is None or gold([theirs for _, theirs in made[first:]]) in (answer, None), seed
            answers[answer] += 1
    return answers


@pytest.mark.parametrize("method", ["deepening", "the others", "all"])
@pytest.mark.parametrize("kind", KINDS)
def test_fuzz_against_z3(kind, method, monkeypatch):
    use_only(method, monkeypatch)
    answers = fuzz(kind, range(16))
    assert answers[False] >= 4
    if method != "the others" or "numbers" not in kind:
        assert answers[True] >= 4
        assert answers[None] <= 3


LINES = Path(__file__).with_name("pelletier.txt").read_text(encoding="utf-8").splitlines()
PELLETIER = dict(line.split(" ", 1) for line in LINES if not line.startswith("#"))


def denying(argument):
    problem = read(argument, syntax="formula").reading()
    return search_of([*problem.givens, f.negate(problem.conclusion.formula)])


@pytest.mark.parametrize("number", PELLETIER)
def test_pelletier(number):
    assert certified(*denying(PELLETIER[number])) is False


@pytest.mark.parametrize("number", ["47", "55"])
def test_a_proof_by_matching_without_functions_has_a_version_1_certificate(number, monkeypatch):
    use_only("the others", monkeypatch)
    monkeypatch.setattr("tollens.evidence.certificate.tidy_model", lambda *arguments: None)
    result = tollens.check(PELLETIER[number])
    assert (result.verdict, result.certificate["version"]) == ("entailed", 1)
    assert tollens.verify(result.certificate, text=PELLETIER[number]) == "entailed"


GROUP = "∀x ∀y ∀z m(m(x, y), z) = m(x, m(y, z)), ∀x m(e, x) = x, ∀x m(i(x), x) = e"
SETS = (
    "∀x ∀y (Within(x, y) ↔ ∀z (In(z, x) → In(z, y))), ∀x ∀y (x = y ↔ Within(x, y) ∧ Within(y, x)), "
    "∀x ∀y ∀z (In(z, both(x, y)) ↔ In(z, x) ∧ In(z, y)), ∀x ∀y ∀z (In(z, either(x, y)) ↔ In(z, x) ∨ In(z, y))"
)
DETACHMENT = (
    "∀x ∀y (T(i(x, y)) ∧ T(x) → T(y)), ∀x ∀y T(i(x, i(y, x))), ∀x ∀y ∀z T(i(i(x, i(y, z)), i(i(x, y), i(x, z))))"
)
ALTERNATING = " ".join(f"{'∃∀'[at % 2]}x{at}" for at in range(8))


@pytest.mark.parametrize(
    ("argument", "is_valid"),
    [
        ("∀x P(f(x)) ⊢ P(f(g(a)))", True),
        ("∀x P(f(x)) ⊢ P(a)", False),
        ("∀x P(f(x)), a = f(b) ⊢ P(a)", True),
        ("∀x f(x) ≠ x, ∀x f(f(x)) ≠ x ⊢ ∀x f(f(f(x))) = x", False),
        (f"{GROUP}, ∀x m(x, x) = e ⊢ ∀x ∀y m(x, y) = m(y, x)", True),
        (f"{GROUP} ⊢ ∀x ∀y m(x, y) = m(y, x)", False),  # the smallest counterexample has six members
        (f"{SETS} ⊢ ∀x ∀y ∀z both(x, either(y, z)) = either(both(x, y), both(x, z))", True),
        (f"{SETS} ⊢ ∀x ∀y both(x, either(x, y)) = y", False),
        (f"{DETACHMENT} ⊢ ∀x T(i(x, x))", True),
        (f"{DETACHMENT} ⊢ ∀x ∀y T(i(i(i(x, y), x), x))", False),  # Peirce's law needs a third truth value
        (f"{ALTERNATING} ({' ∧ '.join(f'P(x{at})' for at in range(8))}) ⊢ P(a)", True),
        ("∀x (age(mother(x)) >= age(x) + 15 ∨ age(x) > 90), age(a) = 20 ⊢ age(mother(mother(a))) >= 50", False),
        ("∀x age(mother(x)) >= age(x) + 15, age(a) = 20 ⊢ age(mother(mother(a))) >= 50", True),
    ],
)
def test_known_answers_with_functions(argument, is_valid):
    assert certified(*denying(argument)) is (not is_valid)


def searched(*texts, **limits):
    return search_of(read(premises=texts, conclusion="p", syntax="formula").reading().givens, **limits)


def test_an_enum_over_many_names_needs_no_new_individual():
    orders = [f"total(n{at}) = {at}" for at in range(60)]
    rules = ["∀x (status(x) = held ∨ status(x) = sent)", "held ≠ sent", "∀x (total(x) > 50 → status(x) = held)"]
    search, literals = searched(*rules, *orders, "status(n3) = sent")
    assert search.model(search.solve(literals)).size == 62
    assert not search.grounding.universe.unnamed


def test_many_rules_over_many_names_cost_only_the_instances_that_are_called_for():
    rules, facts = [f"∀x (A{at}(x) → B{at}(x))" for at in range(200)], [f"A{at}(n{at})" for at in range(200)]
    search, (*given, denial) = searched(*rules, *facts, "¬B7(n7)", ground_instances=1_000)
    assert search.solve([*given, denial]) is None
    assert len(search.model(search.solve(given)).facts) == 400


def test_rules_that_are_all_called_for_cost_little_more_than_applying_them_to_everyone():
    rules, facts = [f"∀x (A{at}(x) → A{at + 1}(x))" for at in range(80)], [f"A0(n{at})" for at in range(80)]
    search, literals = searched(*rules, *facts, "¬A80(n7)", ground_instances=80 * 80 * 5 // 4)
    assert search.solve(literals) is None


def test_a_model_stays_one_when_later_questions_have_added_terms():
    texts = ["∀x ∃y R(x, y)", "∀x P(f(x))", "¬P(a)", "∀x ∀y (R(x, y) → ¬R(y, x))"]
    search, literals = searched(*texts)
    first = search.solve(literals[:3])
    terms, model = len(search.grounding.universe.terms), search.model(first)
    assert search.solve(literals) is not None
    assert len(search.grounding.universe.terms) > terms
    assert search.model(first) == model
    certify_consistency(search.grounding.graph, literals[:3], "auto", Limits(), (search, first))


def test_clauses_that_were_put_straight_into_the_solver_bind_every_method(monkeypatch):
    use_only("the others", monkeypatch)
    search, (rule, fact) = searched("∀x (p → P(f(x)))", "¬P(f(a))")
    search.solver.add((rule,))
    assert search.solve([fact]) is not None
    search.solver.add_formula(f.letter("p"))
    assert search.solve([fact]) is None
    assert search.core() == [fact]


@pytest.mark.parametrize("premises", [["∀x s(x) ≠ a", "∀x ∀y (s(x) = s(y) → x = y)"], ["∀x age(f(x)) > age(x)"]])
def test_functions_with_only_infinite_models_are_a_clear_refusal(premises):
    result = tollens.check(
        premises=premises, conclusion="p", limits={"ground_instances": 4_000, "solver_work": 100_000}
    )
    assert result.reason == "out_of_regime"
    assert "infinite model" in result.message
