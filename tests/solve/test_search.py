"""Each method of the first-order search, alone and together, against z3 and the checker."""

import random
from collections import Counter

import pytest
import z3

from tests.evidence.first_order import THING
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


def certified(formulas, limits, engine="auto"):
    """Whether they have a model, or None. The checker has passed the model, or a proof from the core alone."""
    graph = Graph()
    literals = list(map(graph.add, formulas))
    try:
        search = Search(graph, literals, engine, limits)
        solution = search.solve(literals)
    except Refusal:
        return None
    used = list(search.core()) if solution is None else literals
    assert set(used) <= set(literals)
    certify_consistency(graph, used, "auto", Limits(), (search, solution))
    return solution is not None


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
    answers = Counter()
    for seed in seeds:
        maker = Maker(kind, seed)
        ours, theirs = zip(
            *(maker.formula(maker.rng.randint(1, 4)) for _ in range(maker.rng.randint(3, 7))), strict=True
        )
        answer = certified(ours, Limits(ground_instances=4_000))
        assert answer is None or gold(theirs) in (answer, None), seed
        answers[answer] += 1
    return answers


@pytest.mark.parametrize("method", ["deepening", "the others", "all"])
@pytest.mark.parametrize("kind", KINDS)
def test_fuzz_against_z3(kind, method, monkeypatch):
    use_only(method, monkeypatch)
    answers = fuzz(kind, range(25))
    assert answers[False] >= 4
    if method != "the others" or "numbers" not in kind:
        assert answers[True] >= 4
        assert answers[None] <= 2
