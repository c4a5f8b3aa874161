"""Exports get the right answer from z3, from E and from our own readers."""

import re
from functools import reduce

import pytest
import z3

from tollens.api.exporting import export_reading
from tollens.api.options import as_options
from tollens.api.proving import prove

WITHOUT_NUMBERS = [
    ("p -> q, ~q |- ~p", True),
    ("p xor q, q <-> r, ~false |- p | r", True),
    ("p | q | r, true |- p", False),
    ("p, ~p |- q", True),
    ("∀x ∃y R(x, y) ⊢ ∃y ∀x R(x, y)", False),
    ("∃y ∀x R(x, y) ⊢ ∀x ∃y R(x, y)", True),
    ("∀x (F(x) ∧ ∃x ¬G(x)) ⊢ ¬∀y G(y)", True),
    ("f(a) = b, a = c, P(f(c)) ⊢ P(b)", True),
    ("a ≠ b ⊢ ¬(b = a)", True),
    ("Age(ann, 30), Age(bob, 31) ⊢ ∃x ∃y (Age(ann, x) ∧ Age(bob, y) ∧ x ≠ y)", True),
    ('"a b", "a-b", "a_b_2" |- a_b', False),
    ("Pé(x1), P(P), p |- Pè(x1) | P | P(P, P)", False),
    ('"assert", "$false" -> "not", "$false" |- "not"', True),
    ("All herons wade. Pip is a heron. So Pip wades.", True),
    ("Everyone is curious. So Ines is curious.", True),
    ("All elks are not shy. So no elk is shy.", False),
    ("P and Q or R. So Q or R.", True),
]
WITH_NUMBERS = [
    ("age >= 18 -> adult, age > 17 |- adult", False),
    ("int age; age >= 18 -> adult, age > 17 |- adult", True),
    ("int n; n / 2 = 1.5 |- n = 3", True),
    ("int n; x = n + 0.25, -x > 2 * n - 1 |- n <= 0", True),
    ("x < -1.5 |- x < -2", False),
    ("int n; n = x, f(n) = 1 |- f(x) - 1 = 0", True),
    ("due = 2026-02-28 + 1 |- due = 2026-03-01", True),
    ("count {p, q, r} >= 2, ~p |- q & r", True),
    ("count {p, q, r} >= 2 |- q", False),
    ("∀x (count {F(x), G(x)} = 1), F(a), ¬F(b) ⊢ G(b) ∧ ¬G(a)", True),
    ("∀x (age(x) >= 18 → Adult(x)), age(ann) = 20 ⊢ Adult(ann)", True),
]


def exported(text, language, **options):
    return export_reading(text, language, as_options(**options))


def by_z3(script):
    solver = z3.Solver()
    solver.from_string(script)
    return str(solver.check())


@pytest.mark.parametrize(("text", "follows"), WITHOUT_NUMBERS + WITH_NUMBERS)
def test_smtlib(text, follows):
    script, expected = exported(text, "smtlib"), "unsat" if follows else "sat"
    assert by_z3(script) == expected
    assert prove(script, as_options()).word == ("unknown" if re.search(r"\((forall|exists) ", script) else expected)


@pytest.mark.parametrize(("text", "follows"), WITHOUT_NUMBERS)
def test_fof(eprover, text, follows):
    problem, expected = exported(text, "tptp"), "Theorem" if follows else "CounterSatisfiable"
    assert (eprover(problem), prove(problem, as_options()).word) == (expected, expected)


TYPES = {"$o": z3.BoolSort(), "$i": z3.DeclareSort("i"), "$int": z3.IntSort(), "$rat": z3.RealSort()}
INFIX = {"&": z3.And, "|": z3.Or, "=>": z3.Implies, "<~>": z3.Xor, "<=>": "__eq__", "=": "__eq__"}
BUILT_IN = {"$true": lambda: z3.BoolVal(True), "$to_rat": z3.ToReal, "$uminus": lambda term: -term} | {
    "$less": "__lt__",
    "$lesseq": "__le__",
    "$greater": "__gt__",
    "$greatereq": "__ge__",
    "$sum": "__add__",
    "$difference": "__sub__",
    "$product": "__mul__",
    "$quotient": "__truediv__",
}


def applied(function, *arguments):
    """TFF converts no sort by itself, as z3 would."""
    if isinstance(function, str):
        assert arguments[0].sort() == arguments[1].sort()
        return getattr(arguments[0], function)(arguments[1])
    if isinstance(function, z3.FuncDeclRef):
        assert [one.sort() for one in arguments] == list(map(function.domain, range(function.arity())))
    return function(*arguments)


def tff_unit(tokens, functions):
    token = tokens.pop()
    if token == "~":
        return z3.Not(tff_unit(tokens, functions))
    if token[0] in "!?":
        return (z3.ForAll if token[0] == "!" else z3.Exists)(
            z3.Const(token[2:-2], TYPES["$i"]), tff_unit(tokens, functions)
        )
    if token[0].isupper():
        return z3.Const(token, TYPES["$i"])
    if token[0] in "-0123456789":
        return z3.RealVal(token) if "/" in token else z3.IntVal(token)
    if not token.endswith("("):
        return functions[token]()
    parts, joint = [tff_unit(tokens, functions)], None
    while (following := tokens.pop()) != ")":
        joint = following
        parts.append(tff_unit(tokens, functions))
    if token != "(":
        return applied(functions[token[:-1]], *parts)
    return reduce(lambda left, right: applied(INFIX[joint], left, right), parts)


def tff_by_z3(problem):
    """E has no arithmetic, and z3 does not read TFF."""
    functions, solver = dict(BUILT_IN), z3.Solver()
    for role, body in re.findall(r"^tff\(\w+, (\w+), (.*)\)\.$", problem, re.MULTILINE):
        if role == "type":
            name = body.partition(":")[0]
            functions[name] = z3.Function(name, *map(TYPES.get, re.findall(r"\$\w+", body)))
            continue
        formula = tff_unit(re.findall(r"[!?]\[\w+\]:|[-$\w/]+\(?|<[=~]>|=>|\S", body)[::-1], functions)
        solver.add(z3.Not(formula) if role == "conjecture" else formula)
    return str(solver.check())


@pytest.mark.parametrize(("text", "follows"), WITH_NUMBERS)
def test_tff(text, follows):
    assert tff_by_z3(exported(text, "tptp")) == ("unsat" if follows else "sat")


def test_eprover_proves_tff_that_needs_no_arithmetic(eprover):
    text = (
        "int n; ∀x (age(x) >= 18.5 → Owes(x, bob)), age(ann) >= 18.5, n = -2, count {p} = 1 ⊢ Owes(ann, bob) ∧ n = -2"
    )
    assert eprover(exported(text, "tptp")) == "Theorem"


@pytest.mark.parametrize(("language", "mark"), [("smtlib", ";"), ("tptp", "%")])
def test_the_users_text_stays_inside_comments(language, mark):
    name = '"x\u202e\x1b (assert false) fof(a, axiom, $false) */ |"'
    lines = exported(f"{name} &\n p. Therefore q", language, syntax="formula").splitlines()
    assert all(line.startswith(mark) for line in lines if "assert false" in line or "$false" in line)
    assert sum("assert false" in line for line in lines) == 2 and all(map(str.isprintable, lines))


def test_several_readings_are_announced_and_the_switches_apply():
    text = "All elks are not shy. Whether the canteen reopens depends on the caterers. So no elk is shy."
    every, likeliest = (exported(text, "smtlib", assume=["skip-unread", *more]) for more in ([], ["likeliest"]))
    assert "several readings" in every and "(not read, and left out): Whether the canteen" in every
    assert "several readings" not in likeliest and "; Guessed: " in likeliest
