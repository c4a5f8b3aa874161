"""The ground solver on numbers. z3 judges each answer, each lemma and each model."""

import random
from fractions import Fraction
from functools import reduce

import pytest
import z3

from tollens.logic.formula import (
    AND,
    EQUALS,
    IMPLIES,
    NOT,
    OR,
    Atom,
    Call,
    Count,
    Numeral,
    apply,
    atom,
    conjoin,
    connect,
    disjoin,
    fold,
    letter,
    negate,
    parts_of,
)
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.linear import HOLDS
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER
from tollens.logic.verdict import Refusal
from tollens.solve import few_values
from tollens.solve.search import Search

SORTS = {INDIVIDUAL: z3.DeclareSort("Thing"), NUMBER: z3.RealSort(), INTEGER: z3.IntSort()}
OPERATIONS = {"+": lambda a, b: a + b, "-": lambda a, b=None: -a if b is None else a - b, "*": lambda a, b: a * b}


def z3_call(name, arguments, result):
    arguments = [z3.ToReal(one) if z3.is_int(one) else one for one in arguments]
    return z3.Function(name, *(one.sort() for one in arguments), result)(*arguments)


def z3_term(term):
    stack = []
    for part in parts_of(term):
        if isinstance(part, Call):
            arguments = [stack.pop() for _ in range(part.places)][::-1]
            operation = OPERATIONS.get(part.function)
            stack.append(operation(*arguments) if operation else z3_call(part.function, arguments, SORTS[part.sort]))
        elif isinstance(part, Count):
            stack.append(z3.Sum([z3.If(z3_formula(one), 1, 0) for one in part.formulas]))
        elif isinstance(part, Numeral):
            stack.append((z3.IntVal if isinstance(part.value, int) else z3.RealVal)(part.value))
        else:
            stack.append(z3.Const(part, SORTS[INDIVIDUAL]))
    return stack[0]


def z3_formula(formula):
    def combine(symbol, parts):
        if not isinstance(symbol, Atom):
            return (
                z3.Bool(symbol)
                if isinstance(symbol, str)
                else {NOT: z3.Not, AND: z3.And, OR: z3.Or, IMPLIES: z3.Implies}[symbol](*parts)
            )
        terms = list(map(z3_term, symbol.terms))
        if symbol.predicate in HOLDS:
            return HOLDS[symbol.predicate](*terms)
        return z3_call(symbol.predicate, terms, z3.BoolSort())

    return fold(formula, combine)


def z3_finds_model(formulas):
    """None if z3 gives up."""
    solver = z3.Solver()
    solver.set(rlimit=3_000_000)
    solver.add(*formulas)
    return {z3.sat.r: True, z3.unsat.r: False}.get(solver.check().r)


def whole(name):
    return Call(name, 0, INTEGER)


def total(*terms):
    """Of terms, and of pairs of a factor and a term."""
    parts = [apply("*", Numeral(one[0]), one[1], sort=NUMBER) if type(one) is tuple else one for one in terms]
    return reduce(lambda left, right: apply("+", left, right, sort=NUMBER), parts)


def compare(left, sign, right):
    return atom(sign, left, Numeral(right) if isinstance(right, int | Fraction) else right)


def clauses_of(rng, new_atom, least, most):
    def literal():
        return negate(new_atom()) if rng.random() < 0.25 else new_atom()

    return [disjoin(literal() for _ in range(rng.choice([1, 1, 2, 3]))) for _ in range(rng.randint(least, most))]


def linear(rng, sorts):
    unknowns = [Call(name, 0, rng.choice(sorts)) for name in "wxyz"]

    def new_atom():
        some = rng.sample(unknowns, rng.randint(1, 3))
        limit = rng.choice([rng.randint(-9, 9), rng.randint(-9, 9), Fraction(2 * rng.randint(-9, 9) + 1, 4)])
        return compare(total(*((rng.randint(-6, 6), one) for one in some)), rng.choice(list(HOLDS)), limit)

    return clauses_of(rng, new_atom, 3, 12)


def small_ranges(rng):
    unknowns = list(map(whole, "vwxyz"))

    def new_atom():
        x, y = rng.sample(unknowns, 2)
        a, b = rng.choice([(1, 1), (1, 1), (2, 1), (1, -1), (3, 2)])
        return compare(total((a, x)), rng.choice(list(HOLDS)), total((b, y), Numeral(rng.randint(-2, 2))))

    ranges = [conjoin([compare(one, ">=", -1), compare(one, "<=", 3)]) for one in unknowns]
    return [*ranges[:-1], disjoin([ranges[-1], letter("p")]), *clauses_of(rng, new_atom, 4, 12)]


def schedule(rng):
    sort, end = rng.choice([NUMBER, INTEGER]), rng.randint(26, 44)
    tasks = [(Call(f"t{index}", 0, sort), rng.randint(3, 12)) for index in range(9)]

    def before(first, second):
        return compare(total(first[0], Numeral(first[1])), rng.choice(["<", "<="]), second[0])

    rules = [conjoin([compare(start, ">=", 0), compare(start, "<=", end - length)]) for start, length in tasks]
    for machine in (tasks[:4], tasks[3:7], tasks[5:]):
        rules += [disjoin([before(a, b), before(b, a)]) for a in machine for b in machine if a < b]
    return rules + [before(*rng.sample(tasks, 2)) for _ in range(2)]


def functions(rng):
    def individual(depth):
        if depth and rng.random() < 0.4:
            return apply("boss", individual(depth - 1)) if rng.random() < 0.5 else apply("owner", number(depth - 1))
        return rng.choice("ab")

    def number(depth):
        if not depth or rng.random() < 0.3:
            return rng.choice([whole("x"), Call("y", 0, NUMBER), Numeral(rng.randint(0, 1))])
        return rng.choice(
            [
                lambda: apply("f", number(depth - 1), sort=NUMBER),
                lambda: apply("age", individual(depth - 1), sort=INTEGER),
                lambda: total(number(depth - 1), Numeral(1)),
                lambda: Count((letter("p"), atom("P", number(0)), compare(whole("x"), ">", 0))),
            ]
        )()

    def new_atom():
        kind = rng.random()
        if kind < 0.6:
            return compare(number(2), rng.choice(["=", "=", "<", ">="]), number(2))
        return atom("P", number(2)) if kind < 0.8 else atom(EQUALS, individual(2), individual(2))

    return clauses_of(rng, new_atom, 5, 14)


KINDS = {
    "rationals": lambda rng: linear(rng, [NUMBER]),
    "integers": lambda rng: linear(rng, [INTEGER]),
    "mixed": lambda rng: linear(rng, [INTEGER, INTEGER, NUMBER]),
    "small ranges": small_ranges,
    "schedules": schedule,
    "functions": functions,
}


def solved(formulas, engine="auto", **limits):
    graph = Graph()
    nodes = list(map(graph.add, formulas))
    search = Search(graph, nodes, engine, Limits(**limits))
    return graph, search, search.solve(nodes)


def confirm(formulas, rng, engine="auto"):
    """Gives whether there is a model."""
    graph, search, solution = solved(formulas, engine, solver_work=200_000)
    stated = list(map(z3_formula, formulas))
    assert z3_finds_model(stated) == (solution is not None)
    for lemma in rng.sample(search.axioms, min(4, len(search.axioms))):
        denied = [negate(graph.formula(one)) if one > 0 else graph.formula(-one) for one in lemma.clause]
        assert z3_finds_model(map(z3_formula, denied)) is False
    if solution is not None:
        values = [compare(graph.term(node), "=", value) for node, value in solution.terms.numbers.items()]
        assert z3_finds_model([*stated, *map(z3_formula, values)])
    return solution is not None


@pytest.mark.parametrize("kind", KINDS)
def test_random_problems(kind):
    rng = random.Random(kind)
    assert {confirm(KINDS[kind](rng), rng) for _ in range(25)} == {True, False}


def test_the_robdd_alone_does_arithmetic_too():
    rng = random.Random(2)
    assert {confirm(KINDS["mixed"](rng), rng, "bdd") for _ in range(15)} == {True, False}


X, Y, Z = map(whole, "xyz")
R = Call("r", 0, NUMBER)


@pytest.mark.parametrize(
    "formulas",
    [
        [compare(X, "=", total((2, Y))), compare(X, "=", total((2, Z), Numeral(1)))],
        [compare(total((6, X), (10, Y), (15, Z)), "=", 1), compare(total(X, (-5, Y)), "=", 2)],
        [compare(total(X, R), "=", Y), compare(R, ">", 0), compare(R, "<", 1)],
        [
            compare(total((3, X), (-3, Y), Z), ">=", 1),
            compare(total((3, X), (-3, Y), (2, Z)), "<=", 2),
            compare(total((3, X), (-3, Y), (-1, Z)), ">=", 1),
            compare(total((3, X), (-3, Y), (-2, Z)), "<=", 2),
        ],
    ],
)
def test_unbounded_integers_with_no_solution_take_few_splits(formulas):
    """x is even and odd; 40y + 15z = -11 though 5 divides the left; 0 < y - x < 1; and 1 ≤ 3(x - y) ≤ 2."""
    assert solved(formulas, solver_work=500)[2] is None


def test_a_gap_of_any_size_holds_a_rational():
    tiny, other = Fraction(1, 10**400), Call("s", 0, NUMBER)
    formulas = [compare(R, ">", 0), compare(other, ">", 0), compare(total((10**300, R), other), "<", tiny)]
    assert confirm(formulas, random.Random(0))


def test_arithmetic_counts_as_solver_work():
    with pytest.raises(Refusal, match="solver_work"):
        solved(schedule(random.Random(1)), solver_work=10)


def small_formulas(rng):
    """Nested formulas over integers with stated ranges, a rational, and perhaps stated values."""
    unknowns = list(map(whole, "xyz"))

    def number():
        return Numeral(rng.choice([rng.randint(-2, 4)] * 5 + [Fraction(2 * rng.randint(-2, 3) + 1, 2)]))

    def new_atom():
        x, y, kind = rng.choice(unknowns), rng.choice(unknowns), rng.random()
        if kind < 0.15:
            return letter(rng.choice("pq"))
        sides = [rng.choice([x, R, apply("-", x, sort=NUMBER), total(R, R)]), number()]
        if kind > 0.5:
            sides = [rng.choice([x, total(x, x)]), apply(rng.choice("+-"), Numeral(rng.randint(-2, 2)), y, sort=NUMBER)]
        return atom(rng.choice(list(HOLDS)), *rng.sample(sides, 2))

    def formula(depth):
        if not depth or rng.random() < 0.3:
            return new_atom()
        return (
            negate(formula(depth - 1))
            if rng.random() < 0.3
            else connect(rng.choice([AND, OR, IMPLIES]), formula(depth - 1), formula(depth - 1))
        )

    lower = [
        rng.choice([compare(one, ">=", -1), compare(one, ">", Fraction(-1, 2)), negate(compare(one, "<", 0))])
        for one in unknowns
    ]
    upper = [rng.choice([compare(one, "<=", 3), compare(one, "<", 3), compare(one, "=", number())]) for one in unknowns]
    return [*lower, *upper, *(formula(3) for _ in range(rng.randint(1, 4)))]


def test_the_quick_route_for_few_values_agrees_with_z3():
    rng, answers = random.Random(5), []
    for _ in range(250):
        *premises, query = small_formulas(rng)
        answers.append(few_values.possible_values(premises, query))
        if answers[-1]:
            stated, asked = list(map(z3_formula, premises)), z3_formula(query)
            assert answers[-1] == (z3_finds_model([*stated, asked]), z3_finds_model([*stated, z3.Not(asked)]))
    assert len(set(answers) - {None}) == 4 and answers.count(None) < 60


def test_the_quick_route_answers_beside_other_sums_only_where_z3_agrees():
    rng, answers = random.Random(6), []
    for _ in range(150):
        *premises, query = small_formulas(rng)
        sums = [compare(total(R, rng.choice([X, Y])), rng.choice(list(HOLDS)), rng.randint(-2, 4)) for _ in range(3)]
        premises += [connect(rng.choice([OR, IMPLIES]), one, premises.pop()) for one in sums[:2]]
        query = connect(rng.choice([AND, OR]), query, sums[2])
        answers.append(few_values.possible_values(premises, query))
        if answers[-1]:
            stated, asked = list(map(z3_formula, premises)), z3_formula(query)
            assert answers[-1] == (z3_finds_model([*stated, asked]), z3_finds_model([*stated, z3.Not(asked)]))
    assert len(set(answers)) == 5


@pytest.mark.parametrize(
    "premise",
    [
        compare(X, "<", Y),
        compare(total((2, X)), "=", 1),
        atom("<", "a", "b"),
        compare(apply("f", X, sort=NUMBER), ">", 0),
        compare(Count((letter("p"),)), ">", 0),
    ],
)
def test_the_quick_route_gives_up_on_anything_else(premise):
    assert few_values.possible_values([compare(X, ">", 0), premise], letter("p")) is None
