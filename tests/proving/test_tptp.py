"""The TPTP reader: against E on generated problems, and case by case."""

import os
import random
from collections import Counter

import pytest

import tollens_check
from tollens.api.proving import prove
from tollens.logic.limits import Limits
from tollens.readers.options import Options

PROBLEMS = int(os.environ.get("TOLLENS_SCRIPTS", 120))
ROLES = ("axiom", "hypothesis", "definition", "lemma", "theorem", "assumption", "plain")


def term(chance, variables):
    simple = chance.choice([*variables, *variables, "a", "'B c'"])
    return f"f({simple})" if chance.random() < 0.15 else simple


def literal(chance, variables):
    one, other = term(chance, variables), term(chance, variables)
    forms = [f"p({one})", f"p({one})", f"'R'({one},{other})", f"{one} = {other}", f"{one} != {other}", "q", "q"]
    return chance.choice([*forms, *forms, "$true", "$false"])


def unit(chance, depth, variables):
    roll = chance.random()
    if not depth:
        return literal(chance, variables)
    if roll < 0.2:
        return f"~ {unit(chance, depth - 1, variables)}"
    if roll < 0.45:
        bound = chance.sample(["X", "Y"], chance.choice([1, 1, 2]))
        return f"{chance.choice('!?')} [{','.join(bound)}] : {unit(chance, depth - 1, variables + bound)}"
    sign = chance.choice(["&", "|", "=>", "<=", "<=>", "<~>", "~|", "~&"])
    operands = [unit(chance, chance.randrange(depth), variables) for _ in range(3 if sign in "&|" else 2)]
    return f"({f' {sign} '.join(operands)})"


def problem(seed):
    chance = random.Random(seed)
    lines = [f"fof(f{at}, {chance.choice(ROLES)}, {unit(chance, 3, [])})." for at in range(2)]
    for at in range(chance.randrange(4)):
        literals = [literal(chance, ["X", "Y"]) for _ in range(2)]
        signed = (one if "!=" in one else chance.choice(["", "~ "]) + one for one in literals)
        lines.append(f"cnf({at}, axiom, {' | '.join(signed)}, file('a.p', [b])). % c")
    return "\n".join([*lines, *[f"fof(goal, conjecture, {unit(chance, 2, [])})."] * (seed % 2)])


def answer(text, path=None, **limits):
    return prove(text, Options(limits=Limits(**limits)), path and str(path))


def test_generated_problems_get_eprovers_status_and_a_certificate(eprover):
    agreed = Counter()
    for text in map(problem, range(PROBLEMS)):
        found, expected = answer(text, ground_instances=2_000), eprover(text)
        if found.refusal:
            assert found.refusal.reason in ("out_of_regime", "over_budget"), text
        elif expected not in ("ResourceOut", "GaveUp"):
            assert found.word == expected, text
            assert (tollens_check.check(found.certificate).verdict == "entailed") == ("Satisfiable" in expected)
            agreed[expected] += 1
    assert len(agreed) == 4 and min(agreed.values()) > PROBLEMS / 20 and agreed.total() > 0.85 * PROBLEMS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("% Status : Theorem\n% SZS status Theorem\nfof(a, conjecture, p).", "CounterSatisfiable"),
        ("/* fof(a, axiom, $false).\n % */ fof(a, /* ' */ axiom, p).", "Satisfiable"),
        ("# SZS status Theorem\n  # fof(a, axiom, p).\nfof(b, conjecture, p).", "CounterSatisfiable"),
        ("fof(a, axiom, p). # it's\nfof(b, conjecture,\n # q |\n p).#", "Theorem"),
        ("fof(a, conjecture, 'a. #b' | ~ 'a. #c').", "CounterSatisfiable"),
        ("fof(a, conjecture, 'p'('c') <=> p(c)).", "Theorem"),
        ("fof(a, conjecture, ![X]: X = 'X').", "CounterSatisfiable"),
        ("fof('a %', conjecture, '='(a, a) | '<'(a, b) | '+'(a, b) = '+'(b, a)).", "CounterSatisfiable"),
        (r"fof(a, conjecture, 'it\'s' | ~ 'it\\s').", "CounterSatisfiable"),
        ('fof(a, conjecture, "x" != "y" & "x" != "z" & "y" != "z" & "x" = "x").', "Theorem"),
        ('fof(a, conjecture, "x" != x).', "CounterSatisfiable"),
        ('fof(a, axiom, ![X, Y]: X = Y). fof(b, axiom, p("x") & p(f("y"))).', "Unsatisfiable"),
        ("fof(a, conjecture, 1 != 2 & -1 != 1 & +1 = 1 & -0 = 0).", "Theorem"),
        ("fof(a, conjecture, 1 = '1').", "CounterSatisfiable"),
        ("fof(a, axiom, $distinct(a, b, c)). fof(b, conjecture, c != a & b != a & b != c).", "Theorem"),
        ("fof(a, axiom, p). fof(b, conjecture, p). fof(c, conjecture, q).", "CounterSatisfiable"),
        ("fof(a, axiom, p & q). fof(b, conjecture, p). fof(c, question, q).", "Theorem"),
        ("cnf(a, axiom, p(X)). cnf(b, negated_conjecture, (~p(f(a)))).", "Unsatisfiable"),
        ("cnf(a, axiom, p(a)). cnf(b, conjecture, p(X)).", "CounterSatisfiable"),
        ("fof(a, axiom, $false). fof(b, conjecture, p).", "Theorem"),
        ("fof(a, axiom-local(b, c), p, inference(r, [s(t)], [$fof(![X]: q(X)), 1.5]), [u:v]).", "Satisfiable"),
        ("fof(a, axiom, a = b & r(c, f(a)) & ![X]: ~r(X, f(b))).", "Unsatisfiable"),
        ("fof(a, axiom, a != b & ~p(a) & ![X]: (f(a) = f(b) => p(X))).", "Satisfiable"),
        ("fof(a, axiom, p(p) & ~p & p(a, a)).", "Satisfiable"),
        (f"fof(a, conjecture, p <=> {'~(' * 10_000}p{')' * 10_000}).", "Theorem"),
        (f"fof(a, axiom, p({'f(' * 10_000}a{')' * 10_000})).", "Satisfiable"),
    ],
    ids=lambda value: value[:60],
)
def test_names_roles_and_comments(text, expected):
    found = answer(text)
    assert (found.word, found.refusal) == (expected, None)
    assert tollens_check.check(found.certificate)


@pytest.mark.parametrize(
    ("line", "reason", "named"),
    [
        ("tff(b, type, n: $int).", "out_of_regime", "`tff`"),
        ("thf(b, axiom, p).", "out_of_regime", "`thf`"),
        ("fof(b, axiom, $less(1, 2)).", "out_of_regime", "`$less`"),
        ("fof(b, axiom, q(1.5)).", "out_of_regime", "`1.5`"),
        ("fof(b, axiom, ![X: $i]: p(X)).", "out_of_regime", "typed variables"),
        ("fof(b, unknown, q).", "out_of_regime", "the role `unknown`"),
        ("include('a.ax').", "out_of_regime", "not a file"),
        ("fof(b, axiom, q & r | s).", "malformed", "brackets"),
        ("fof(b, axiom, q => r => s).", "malformed", "brackets"),
        ("fof(b, axiom, ![X]: p(X) & q(X)).", "malformed", "binds the variable `X`"),
        ("cnf(b, axiom, ?[X]: p(X)).", "malformed", "no quantifiers"),
        ("fof(b, axiom, p(a) = a).", "malformed", "a predicate in one place and a function"),
        ("fof(b, axiom, q # r\n).", "malformed", "`#`"),
        ("fof(b, axiom, q)", "malformed", "ends where `.`"),
        ("fof(b, axiom, q, [c)).", "malformed", "where `]`"),
        ("fof(b, axiom, 'q).", "malformed", "quote"),
        ("/* fof(b, axiom, q).", "malformed", "never closed"),
        ("fof(b, axiom, " + "(" * 100_001, "too_large", "'nesting'"),
        ("fof(b, axiom, $distinct(" + "a," * 1000 + "b)).", "too_large", "'expansion'"),
    ],
    ids=lambda value: value[:40],
)
def test_a_refusal_names_the_cause_and_the_line(line, reason, named):
    found = answer(f"fof(a, axiom, p(a)).\n{line}\n")
    assert (found.word, found.refusal.reason, found.refusal.span.line) == ("GaveUp", reason, 2)
    assert named in found.refusal.message


@pytest.fixture
def among(tmp_path, monkeypatch):
    """The answer to the first of some files."""
    monkeypatch.setenv("TPTP", str(tmp_path / "library"))

    def answer_among(files, **limits):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        name, text = next(iter(files.items()))
        return answer(text, tmp_path / name, **limits)

    return answer_among


@pytest.mark.parametrize("folder", ["own/Problems/ABC", "library", "own"])
def test_where_an_included_file_is_found(among, folder):
    files = {"own/Problems/ABC/a.p": "include('Axioms/b.ax'). fof(g, conjecture, p)."}
    assert among(files | {f"{folder}/Axioms/b.ax": "fof(b, axiom, p)."}).word == "Theorem"


def test_the_file_beside_the_problem_comes_first(among):
    files = {"a.p": "include('b.ax').", "b.ax": "fof(b, axiom, p).", "library/b.ax": "fof(b, axiom, $false)."}
    assert among(files).word == "Satisfiable"


@pytest.mark.parametrize(
    ("selection", "expected"),
    [("", "Theorem"), (", [b, 'c']", "Theorem"), (", *", "Theorem"), (", [b]", "CounterSatisfiable")],
)
def test_a_selection_reaches_through_further_includes(among, selection, expected):
    files = {
        "a.p": f"include('in/b.ax'{selection}). fof(g, conjecture, p & q).",
        "in/b.ax": "fof(b, axiom, p). include('c.ax').",
        "in/c.ax": "fof(c, axiom, q).",
    }
    assert among(files).word == expected


@pytest.mark.parametrize(
    ("included", "named", "part"),
    [
        ("include('a.p').", "`a.p` includes itself", "b.ax"),
        ("include('c.ax').", "`c.ax` was not found", "b.ax"),
        ("include('.').", "`.` was not found", "b.ax"),
        ("fof(c, axiom, p).", "no formula named `b`", "text"),
        ("fof(b, axiom, p &).", "where a formula should be", "b.ax"),
    ],
)
def test_a_faulty_include_is_refused_in_its_place(among, included, named, part):
    refusal = among({"a.p": "include('b.ax', [b]).", "b.ax": included}).refusal
    assert named in refusal.message and refusal.span.part == part


def test_included_files_count_towards_the_limit_on_bytes(among):
    files = {f"{at}.p": f"include('{at + 1}.p'). " * 2 for at in range(40)} | {"40.p": ""}
    assert "'bytes'" in among(files, bytes=1_000_000).refusal.message
