"""The checker on numbers and functions, with certificates written out here. z3 says which clauses are valid."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from tests.evidence.written import X, Y, document, follows, given, holds, in_z3, model, proving, step, table, valid
from tollens.evidence.document import read_model, write_model
from tollens.logic.formula import Numeral
from tollens.logic.signature import Function
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER
from tollens.solve.instantiation.model import Model, Table
from tollens_check import InvalidCertificate, check, describe

SIGNS = ["<", "<=", ">", ">=", "equals"]
N, ONE = ["apply", "n", "integer"], ["number", "1"]


def accepts(nodes, *steps, premises=()):
    return valid(proving(nodes, *steps, premises=premises))


def farkas(clause, *factors):
    return step("farkas", clause, factors=list(factors))


def literals(first, last):
    return [sign * node for node in range(first, last + 1) for sign in (1, -1)]


def adult():
    """age >= 18 -> adult, age = 20 |- adult"""
    nodes = [["apply", "age", "integer"], ["number", "18"], [">=", 1, 2], ["atom", "adult"], ["implies", 3, 4]]
    nodes += [["number", "20"], ["equals", 1, 6]]
    steps = [given(5), given(7), farkas([-7, 3], -1, 1), follows([4], [0, 1, 2], [5])]
    example = model(["adult"], functions=[table("age", [], "integer", "20")])
    return document("entailed", nodes, [5, 7], 4, steps=steps, example=[example])


AGE = ["example", 0, "functions", 0]


@pytest.mark.parametrize(
    ("path", "replacement", "message"),
    [
        (["nodes", 0], ["apply", "age", "real"], "node 1: unknown kind"),
        (["nodes", 0], ["apply", "age", "formula"], "node 1: unknown kind"),
        (["nodes", 0], ["apply", "age", "individual"], "node 1: unknown kind"),
        (["nodes", 0], ["apply", "age"], "node 1: unknown kind"),
        (["nodes", 0], ["apply", 7, "integer"], "function must be a string"),
        (["nodes", 0], ["apply", "age", "integer", 1], "node 1: a term that is not"),
        (["nodes", 0], ["apply", "age", "integer", X], "no free variable"),
        (["nodes", 0], ["apply", "age", "number"], "does not say what 'age' is"),
        (["nodes", 1], ["number", 18], "number must be a string"),
        (["nodes", 1], ["number", "18", "19"], "wrong number"),
        (["nodes", 1], ["number", "21"], "premise at node|step 2"),
        (["nodes", 1], ["apply", "age", "number"], "node 2: 'age' has other sorts"),
        (["nodes", 1], ["atom", "P", "age"], "node 2: 'age' has other sorts"),
        (["nodes", 1], ["atom", "p"], "node 3: a term that is not"),
        (["nodes", 1], ["count"], "wrong number"),
        (["nodes", 1], ["count", 1], "operands must be formulas"),
        (["nodes", 1], ["+", 1], "wrong number"),
        (["nodes", 1], ["-", "ann"], "an individual stands where a number belongs"),
        (["nodes", 1], ["*", 1, 1], "one factor"),
        (["nodes", 1], ["/", 1, 1], "each divisor"),
        (["nodes", 2], [">=", 1, "ann"], "an individual stands where"),
        (["nodes", 2], [">=", X, "ann"], "an individual stands where"),
        (["nodes", 2], ["equals", "ann", 1], "an individual stands where"),
        (["nodes", 2], [">=", 1, True], "a term that is not"),
        (["nodes", 2], [">=", 1, 0], "a term that is not"),
        (["nodes", 2], [">=", 1, -1], "a term that is not"),
        (["nodes", 2], [">=", 1, 3], "a term that is not"),
        (["nodes", 2], [">=", 1], "wrong number"),
        (["nodes", 4], ["implies", 2, 4], "operands must be formulas"),
        (["nodes", 4], ["forall", "x", 2], "operands must be formulas"),
        (["premises"], [5, 7, 1], "be no term"),
        (["conclusion"], 2, "be no term"),
        (["steps", 2, "clause"], [-7, 2], "a formula with no free variable"),
        (["steps", 2, "clause"], [-7, 4], "node 4 does not compare numbers"),
        (["steps", 2, "clause"], [7, 3], "a false equation cannot be added"),
        (["steps", 2, "factors"], [1, 1], "step 2: the rule 'farkas'"),
        (["steps", 2, "factors"], [-2, 1], "step 2: the rule 'farkas'"),
        (["steps", 2, "factors"], [-1, -1], "negative factor"),
        (["steps", 2, "factors"], [-1], "each literal must have a factor"),
        (["steps", 2, "factors"], [-1, 0], "each literal must have a factor"),
        (["steps", 2, "factors"], [-1, True], "each literal must have a factor"),
        (["steps", 2, "factors"], [-1, 1.0], "each literal must have a factor"),
        (["steps", 2, "factors"], None, "factors must be an array"),
        (["example", 0, "functions"], [], "does not say what 'age' is"),
        (["example", 0, "functions"], {}, "functions must be an array"),
        (["example", 0, "functions"], [table("age", [], "integer", "20")] * 2, "gives 'age' two values"),
        ([*AGE, "otherwise"], "19", "premise at node 7 is false"),
        ([*AGE, "otherwise"], "20.5", "not of the sort 'integer'"),
        ([*AGE, "otherwise"], 20, "number must be a string"),
        ([*AGE, "gives"], "real", "not of the sort 'real'"),
        ([*AGE, "entries"], [["20"], ["20"]], "gives 'age' two values"),
        ([*AGE, "entries"], [["1", "20"]], "arguments and then its value"),
        ([*AGE, "entries"], [["41/2"]], "not of the sort 'integer'"),
        ([*AGE, "unit"], "years", "exactly the keys"),
    ],
)
def test_a_fault_is_named(path, replacement, message):
    certificate = place = adult()
    assert check(certificate).verdict == "entailed"
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = replacement
    with pytest.raises(InvalidCertificate, match=message):
        check(certificate)


def test_version_1_has_neither_terms_nor_tables():
    def version_1(nodes, world):
        reading = {"nodes": [["true"], *nodes], "premises": [1], "assumptions": [], "conclusion": 1}
        reading |= {"steps": [given(1)], "example": world}
        return {"format": "tollens-certificate", "version": 1, "verdict": "entailed", "readings": [reading]}

    assert valid(version_1([], model()))
    for node in [N, ONE, ["date", "2026-03-01"], ["count", 1], ["apply", "f", "individual", "a"], ["<", "a", "b"]]:
        assert not valid(version_1([node], model())), node
    assert not valid(version_1([], model(functions=[])))
    assert not valid(version_1([], model(["P", "1"])))


@pytest.mark.parametrize(
    "text", ["", "-", "+1", "1.", ".5", "1e3", "1/0", "1/-2", "1.5/2", " 1", "1\n", "1_0", "٣", "nan"]
)
def test_a_number_has_one_syntax(text):
    with pytest.raises(InvalidCertificate, match="is not a number"):
        check(proving([["number", text]]))


@pytest.mark.parametrize("text", ["2026-02-29", "0000-01-01", "20260301", "2026-W09-7", "2026-3-1", "5"])
def test_a_date_is_a_day_of_the_calendar(text):
    with pytest.raises(InvalidCertificate, match="is not a date"):
        check(proving([["date", text]]))


def test_a_product_or_a_quotient_must_be_linear():
    nodes = [N, ONE, ["-", 2, 2], ["+", 2, 2], ["-", 1, 1], ["+", 1, 2]]
    numerals, non_zero = {2, 3, 4}, {2, 4}
    for left, right in product(range(1, 7), repeat=2):
        assert accepts([*nodes, ["*", left, right]]) == bool(numerals & {left, right})
        assert accepts([*nodes, ["/", left, right]]) == (right in non_zero)


def test_a_name_has_one_signature_for_each_number_of_places():
    nodes = [ONE, N, ["atom", "P", 1], ["apply", "f", "number", 1]]
    for fine in (
        ["atom", "P", 2],
        ["atom", "P", "a", 1],
        ["apply", "f", "number", 2],
        ["apply", "f", "integer"],
        ["atom", "n"],
    ):
        assert accepts([*nodes, fine])
    for clash in ["atom", "P", "a"], ["atom", "P", X], ["apply", "f", "integer", 1], ["apply", "f", "number", "a"]:
        assert not accepts([*nodes, clash])


@pytest.mark.parametrize("sort", ["number", "integer"])
def test_farkas_accepts_exactly_the_valid_pairs_of_bounds(sort):
    """Each literal bounds a multiple of x, so a pair that is valid for some factors is valid for 1 and ±1."""
    nodes = [["apply", "x", sort], ["number", "-2"], ["*", 2, 1], ONE, ["number", "0.5"], ["number", "-3"]]
    nodes += [[sign, *sides] for sign in SIGNS for sides in [(1, 4), (5, 1), (3, 2), (3, 6)]]
    made = in_z3(nodes)
    usable = [literal for literal in literals(7, len(nodes)) if literal < 0 or nodes[literal - 1][0] != "equals"]
    for clause in combinations(usable, 2):
        signs = product(*([1, -1] if nodes[abs(literal) - 1][0] == "equals" else [1] for literal in clause))
        tries = [farkas(clause, *factors) for factors in signs]
        # An equation that no integer meets is added to itself.
        tries += [farkas([literal, literal], 1, -1) for literal in clause]
        assert any(accepts(nodes, one) for one in tries) == holds(made, clause), clause


def test_farkas_accepts_exactly_the_valid_triangles():
    nodes = [["apply", "x", "number"], ["apply", "y", "number"], ["number", "3"], ["*", 1, 3], ["/", 2, 3], ["-", 2]]
    nodes += [["+", 1, 6], ["number", "2"], ["-", 8, 3]]
    # 3x ? 3, y/3 ? -1, x - y ? 2 + 2
    nodes += [["+", 8, 8], *([sign, *sides] for sides in [(4, 3), (5, 9), (7, 10)] for sign in SIGNS[:4])]
    made, accepted = in_z3(nodes), 0
    for clause in product(literals(11, 14), literals(15, 18), literals(19, 22)):
        assert accepts(nodes, farkas(clause, 1, 1, 1)) == holds(made, clause), clause
        assert not accepts(nodes, farkas(clause, 1, 2, 1))
        accepted += accepts(nodes, farkas(clause, 5, 5, 5))
    assert accepted == 2 * (4**3 - 2**3)


@pytest.mark.parametrize(("x", "y"), list(product(["number", "integer"], repeat=2)))
def test_farkas_rounds_only_a_sum_of_integers(x, y):
    nodes = [["apply", "x", x], ["apply", "y", y], ["number", "2"], ["number", "3"], ["*", 3, 2], ["-", 1, 5]]
    nodes += [["<=", 6, 3], [">=", 6, 4], ["*", 3, 6], ["equals", 9, 4], ["+", 3, 3], [">=", 6, 11]]
    assert accepts(nodes, farkas([7, 8], 1, 1)) == (x == y == "integer")
    assert accepts(nodes, farkas([-10, -10], 1, -1)) == (x == y == "integer")
    assert not accepts(nodes, farkas([7, 12], 1, 1))


def test_farkas_compares_numerals_and_dates():
    nodes = [["date", "2024-03-01"], ["date", "2024-02-28"], ["-", 1, 2], ["number", "2.0"], ["number", "5/3"]]
    nodes += [[sign, 3, right] for sign in SIGNS[:4] for right in (4, 5)]
    made = in_z3(nodes)
    assert holds(made, [8]) and holds(made, [12])
    for literal in literals(6, len(nodes)):
        assert accepts(nodes, farkas([literal], 1)) == holds(made, [literal])
    assert not accepts(nodes, farkas([]))


def test_farkas_takes_a_count_for_a_sum_and_each_application_for_an_unknown():
    nodes = [["atom", "p"], ["atom", "q"], ["count", 1], ["count", 2], ["count", 1, 2, 1], ["+", 3, 4], ["+", 6, 3]]
    nodes += [["<=", 5, 7], ["<=", 5, 6], ["apply", "f", "number", "a"], ["apply", "f", "number", "b"], ["<=", 10, 11]]
    nodes += [["<=", 10, 10], ["equals", "a", "b"]]
    assert [node for node in (8, 9, 12, 13) if accepts(nodes, farkas([node], 1))] == [8, 13]
    assert not accepts(nodes, farkas([-14, 13], 1, 1))


def test_split_accepts_just_its_own_clause():
    nodes = [N, ONE, ["equals", 1, 2], ["<", 1, 2], [">", 1, 2], [">", 2, 1], ["atom", "<", 1, 2]]
    clauses = [clause for size in range(4) for clause in product(literals(3, 7), repeat=size)]
    assert [clause for clause in clauses if accepts(nodes, step("split", clause))] == [(3, 4, 5)]
    assert not accepts(nodes, step("split", [3, 4, 5, -3]))


def test_count_accepts_exactly_the_valid_clauses_about_one_formula():
    nodes = [["atom", "p"], ["count", 1], ["count", 1, 1], ["number", "0"], ONE, ["number", "1.5"]]
    nodes += [[sign, *sides] for sign in SIGNS for sides in [(2, 4), (2, 5), (5, 2), (3, 5), (6, 3)]]
    made = in_z3(nodes)
    for condition, claim in product([[], [1], [-1]], literals(7, len(nodes))):
        clause = [*condition, claim]
        assert accepts(nodes, step("count", clause)) == holds(made, clause), clause


def test_count_knows_nothing_of_other_unknowns():
    nodes = [
        ["atom", "p"],
        ["atom", "q"],
        ["count", 1],
        ["count", 1, 2],
        N,
        ONE,
        ["<=", 3, 6],
        ["<=", 4, 6],
        ["<=", 5, 6],
    ]
    nodes += [[">=", 3, 6]]
    assert accepts(nodes, step("count", [7]), step("count", [-1, 10]))
    for clause in [], [8], [9], [1, 8], [1, 9], [-2, 10], [10, -1], [-1, -1, 10], [1]:
        assert not accepts(nodes, step("count", clause)), clause


@pytest.mark.parametrize("sort", ["individual", "number"])
def test_equality_accepts_exactly_the_valid_clauses_about_functions(sort):
    nodes = [["apply", name, sort, "c"] for name in "ab"]
    nodes += [["apply", "f", sort, 1], ["apply", "f", sort, 2], ["apply", "f", sort, 3], ["apply", "g", sort, 2]]
    nodes += [["apply", "h", sort, 1, 2], ["apply", "h", sort, 2, 1]]
    nodes += [["equals", *sides] for sides in [(1, 2), (3, 4), (3, 1), (5, 1), (6, 3), (7, 8)]]
    nodes += [["atom", "P", 5], ["atom", "P", 2]]
    made = in_z3(nodes)
    for clause in [*combinations(literals(9, len(nodes)), 3), (-9, -11, -15, 16), (-10, -11, -15, 16)]:
        assert accepts(nodes, step("equality", clause)) == holds(made, clause), clause


def test_equality_reaches_into_operations_and_comparisons_but_does_no_arithmetic():
    nodes = [["apply", "age", "integer", who] for who in "ab"] + [
        ONE,
        ["+", 1, 3],
        ["+", 2, 3],
        ["+", 3, 2],
        ["-", 2, 3],
    ]
    nodes += [["equals", "a", "b"], ["equals", 4, 5], ["equals", 4, 6], ["equals", 4, 7]]
    nodes += [["<", 4, 3], ["<", 5, 3], ["<=", 5, 3], ["number", "2"], ["equals", 3, 15]]
    assert accepts(nodes, step("equality", [-8, 9]), step("equality", [-8, -12, 13]))
    for clause in [9], [-9, 8], [-8, 10], [-8, 11], [-8, -12, 14], [16], [-16]:
        assert not accepts(nodes, step("equality", clause)), clause


EVERYONE = [["apply", "f", "individual", X], ["atom", "R", X, 1], ["forall", "x", 2], ["exists", "x", 2]]


def test_an_instance_may_be_at_any_closed_individual():
    nodes = [*EVERYONE, ["apply", "f", "individual", "a"], ["apply", "f", "individual", 5], ["atom", "R", "a", 5]]
    nodes += [["atom", "R", 5, 6], ["atom", "R", 5, 5], ["apply", "g", "individual", 5], ["atom", "R", 5, 10]]
    hints = [{"constant": "a"}, *({"term": node} for node in range(len(nodes) + 5))]
    accepted = [
        (instance, hint)
        for instance, hint in product([7, 8, 9, 11], hints)
        if accepts(nodes, step("instance", [-3, instance], **hint))
    ]
    assert accepted == [(7, {"constant": "a"}), (8, {"term": 5})]
    assert accepts(nodes, step("instance", [4, -8], term=5))
    assert not accepts(nodes, step("instance", [-3, 8], term=5, constant="a"))
    assert not accepts(nodes, step("witness", [-4, 8], term=5))


def test_a_number_is_no_instance_and_a_variable_is_not_captured():
    nodes = [["equals", X, X], ["forall", "x", 1], ONE, ["equals", 3, 3]]
    with pytest.raises(InvalidCertificate, match="must be an individual"):
        check(proving(nodes, step("instance", [-2, 4], term=3)))
    nodes = [["atom", "R", X, Y], ["exists", "y", 1], ["forall", "x", 2], ["apply", "f", "individual", Y]]
    with pytest.raises(InvalidCertificate, match="no free variable"):
        check(proving([*nodes, ["atom", "R", 4, Y], ["exists", "y", 5]], step("instance", [-3, 6], term=4)))


def test_an_instance_reaches_into_counts():
    nodes = [ONE, ["atom", "P", X], ["count", 2], ["<", 3, 1], ["forall", "x", 4], ["atom", "P", "a"]]
    assert accepts([*nodes, ["count", 6], ["<", 7, 1]], step("instance", [-5, 8], constant="a"))
    assert not accepts([*nodes, ["count", 6, 6], ["<", 7, 1]], step("instance", [-5, 8], constant="a"))


def test_a_witness_may_not_hide_in_a_term():
    nodes = [
        *EVERYONE,
        ["apply", "f", "individual", "w"],
        ["atom", "R", "w", 5],
        ["atom", "P", 5],
        ["count", 7],
        ["<", 8, 8],
    ]
    witness = step("witness", [-4, 6], constant="w")
    assert accepts(nodes, witness)
    assert not accepts(nodes, witness, premises=[7])
    assert not accepts(nodes, witness, premises=[9])
    own = [["apply", "f", "individual", "w"], ["equals", X, 1], ["exists", "x", 2], ["equals", "w", 1]]
    assert not accepts(own, step("witness", [-3, 4], constant="w"))


def test_a_choice_may_not_hide_in_a_count():
    with pytest.raises(InvalidCertificate, match="a choice may stand only"):
        check(proving([["choice", "c0"], ["count", 1], ["<", 2, 2]], premises=[3]))


WORLD = model(
    ["P", 1],
    ["Lucky", "7"],
    ["Lucky", "0.5"],
    ["Odd", 1],
    size=2,
    a=0,
    b=1,
    functions=[
        table("f", ["individual"], "individual", 0, (0, 1)),
        table("age", ["individual"], "integer", "7", (1, "-2")),
        table("fee", ["number", "individual"], "number", "1/3", ("14/2", 0, "0.1")),
        table("x", [], "number", "0.2"),
    ],
)


def value(nodes):
    """What the checker takes the last node to be in WORLD."""
    last, nodes = len(nodes), [*nodes, ["not", len(nodes)]]
    found = [
        valid(document("entailed", nodes, [node], node, steps=[given(node)], example=[WORLD]))
        for node in (last, last + 1)
    ]
    assert found[0] != found[1]
    return found[0]


@pytest.mark.parametrize(
    ("nodes", "number"),
    [
        ([["apply", "age", "integer", "a"]], "7"),
        ([["apply", "f", "individual", "a"], ["apply", "age", "integer", 1]], "-2"),
        ([["apply", "age", "integer", "a"], ["apply", "fee", "number", 1, "a"]], "1/10"),
        ([["apply", "age", "integer", "a"], ["apply", "fee", "number", 1, "b"]], "1/3"),
        ([["apply", "x", "number"], ["number", "0.1"], ["+", 1, 2]], "0.3"),
        ([["apply", "x", "number"], ONE, ["-", 1, 2]], "-0.8"),
        ([["apply", "x", "number"], ["-", 1]], "-1/5"),
        ([["apply", "x", "number"], ["number", "3"], ["*", 2, 1], ["/", 3, 2], ["/", 4, 2]], "1/15"),
        ([["atom", "P", "a"], ["atom", "P", "b"], ["count", 1, 2, 2], ["number", "4"], ["/", 3, 4]], "0.5"),
        ([["date", "0001-02-01"]], "32"),
    ],
)
def test_a_model_calculates_exactly(nodes, number):
    term, near = len(nodes), str(Fraction(number) + Fraction(1, 10**30))
    assert [value([*nodes, ["number", number], [sign, term, term + 1]]) for sign in SIGNS] == [0, 1, 0, 1, 1]
    assert [value([*nodes, ["number", near], [sign, term, term + 1]]) for sign in SIGNS] == [1, 1, 0, 0, 0]


def test_a_model_takes_numbers_as_arguments_and_functions_under_quantifiers():
    assert value([["apply", "age", "integer", "a"], ["atom", "Lucky", 1]])
    assert value([["number", "1/2"], ["atom", "Lucky", 1]])
    assert not value([ONE, ["atom", "Odd", 1]])
    assert not value([["true"], ["count", 1], ["atom", "Odd", 2]])
    twice = [["apply", "f", "individual", X], ["apply", "f", "individual", 1]]
    assert value([*twice, ["equals", 2, X], ["forall", "x", 3]])
    assert not value([*twice, ["equals", 1, X], ["exists", "x", 3]])
    negative = [["apply", "age", "integer", X], ["number", "0"], ["<", 1, 2]]
    assert value([*negative, ["exists", "x", 3]])
    assert not value([*negative, ["forall", "x", 3]])


def test_describe_shows_terms_and_their_sorts():
    nodes = [["apply", "f", "individual", X], ["apply", "age", "integer", 1], ["apply", "fee", "number"], ["-", 3]]
    nodes += [["number", "1/3"], ["/", 4, 5], ["<=", 2, 6], ["forall", "x", 7], ["atom", "P", "18"], ["count", 9, 9]]
    nodes += [["date", "2026-03-01"], ["equals", 10, 11]]
    assert describe(proving(nodes, premises=[8, 12])).splitlines()[:4] == [
        "integers:   age(_)",
        "numbers:    fee",
        "premise:    ∀?x (age(f(?x)) ≤ ((-fee) / (1/3)))",
        "premise:    count {P('18'), P('18')} = 2026-03-01",
    ]


def test_a_model_is_read_back_as_it_was_written():
    numbers = [Numeral(value) for value in (0, -7, 10**40, Fraction(-1, 8), Fraction(4999, 100), Fraction(-22, 7))]
    fee, n = Function("fee", (INDIVIDUAL, NUMBER), NUMBER), Function("n", (), INTEGER)
    tables = {fee: Table({(1, one): one for one in numbers}, numbers[0]), n: Table({}, Numeral(3))}
    world = Model(2, {"a": 1}, {("p", ()): None, ("P", (0, numbers[4])): None}, tables)
    written = write_model(world)
    assert [entry[2] for entry in written["functions"][0]["entries"]][3:] == ["-0.125", "49.99", "-22/7"]
    assert read_model(written) == world
