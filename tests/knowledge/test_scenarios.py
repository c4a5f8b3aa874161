"""Scenarios, and bases whose reading depends on what else is told or asked."""

import random

import pytest

import tollens
from tollens import KnowledgeBase
from tollens.api.knowledge import formal
from tollens.api.result import report_of

POOL = [
    *("a > 3", "a = 7", "a = b", "b != c", "c = 8", "a + 2*b <= 4.5", "a < 4", "p", "p -> q", "a != 2 | q", "q > 1"),
    *("int a, c", "enum s {c, d}", "s = c", "s != d -> p", "s(a) != d", "f(a) = 3", "f(b) > c", 'b = "9"', "Rain"),
    *("P(a)", "P(7)", "~P(8)", "Pa", "Pb", "Qc", '"Pa"', "∀x P(x)", "P(x) -> Q(x)", "Q(x)", "-Q(c)", "Q(a)", "R(a)"),
    *("Equivalent(p, q)", "Equivalent(a, p)", "∀x Equivalent(x, x)", "exists x.(P(x)) -> p", "all x.Q(x)"),
]
LIMITS = {"ground_instances": 300}


def summary(result):
    problem = report_of(result).finding.problem
    cases = problem and ([one.cases for one in (*problem.premises, problem.conclusion)], problem.additions)
    return result.verdict, result.reason, cases


@pytest.mark.parametrize("seed", range(6))
def test_a_base_answers_as_check_does_whatever_it_was_told_before(seed, tmp_path):
    rng = random.Random(seed)
    for _ in range(25):
        pool = rng.sample(POOL, 9)
        base = KnowledgeBase(rng.sample(pool, 2), limits=LIMITS, syntax="formula")
        for _ in range(6):
            if rng.random() < 0.3 and base.statements:
                base.retract(rng.choice(base.statements))
            elif rng.random() < 0.6:
                before = base.statements
                try:
                    base.tell(rng.choice(pool))
                except tollens.Refusal:
                    assert base.statements == before
            question, *given = rng.sample(pool, rng.randint(1, 3))
            wanted = tollens.check(premises=[*base.statements, *given], conclusion=question, limits=LIMITS)
            assert summary(base.ask(question, given)) == summary(wanted), (base.statements, given, question)
        base.save(tmp_path / "base.txt")
        assert KnowledgeBase.load(tmp_path / "base.txt").statements == base.statements


def test_a_scenario_follows_the_base_and_leaves_it_unchanged():
    base = KnowledgeBase(["int age", "age > 17 -> adult"])
    result = base.ask("adult", given=["rain", "age = 18"])
    assert (result.verdict, result.to_dict()["used"]) == ("entailed", [1, 3])
    assert (base.ask("adult").verdict, len(base.statements)) == ("unknown", 2)
    assert base.ask("adult", given="age = 18\nage = 19").reason == "inconsistent_premises"


def test_a_scenario_may_be_english():
    base = KnowledgeBase("Every finch is a bird.")
    assert base.ask("Is Pip a bird?", given=["Pip is a finch."]).verdict == "entailed"
    assert base.ask("Is Pip a bird?").verdict == "unknown"


@pytest.mark.parametrize(("given", "part"), [(["p", "q &"], "given[1]"), ([3], None), (None, None)])
def test_a_faulty_scenario_is_declined(given, part):
    found = KnowledgeBase(["p -> q"]).ask("q &" if given is None else "q", given).to_dict()
    assert found["reason"] == "malformed"
    assert part is None or found["part"] == part


def test_a_statement_that_clashes_is_not_added():
    base = KnowledgeBase(["age > 17"])
    with pytest.raises(tollens.Refusal, match="sentence letter"):
        base.tell(["p", "age -> p"])
    assert base.statements == ("age > 17",)


def test_retracting_ignores_spacing():
    base = KnowledgeBase(["age >= 18 -> adult", "int age"])
    base.retract(["age≥18→adult", "int  age"])
    assert base.statements == ()


def test_a_lone_spaced_minus_is_not_taken_for_a_bullet(tmp_path):
    base = KnowledgeBase(["p"])
    assert base.ask("- p").reason == "ambiguous"
    base.tell("- q")
    base.save(tmp_path / "base.txt")
    assert base.ask("q").reason == KnowledgeBase.load(tmp_path / "base.txt").ask("q").reason == "ambiguous"


@pytest.mark.parametrize(
    "rules",
    [
        ["int age", "enum tier {gold, basic}", "age > 17 & tier = gold -> ok"],
        ["enum tier {gold, basic}", "∀x (age(x) > 17 & tier(x) = gold -> Ok(x))", "Room(ann, 1)"],
    ],
)
def test_the_base_is_read_once_while_questions_leave_its_reading_alone(rules, monkeypatch):
    base, whole_readings = KnowledgeBase(rules), []
    real = formal.read_together
    monkeypatch.setattr(formal, "read_together", lambda *arguments: whole_readings.append(1) or real(*arguments))
    of = "(bob)" * ("∀" in rules[1])
    for age in range(15, 21):
        base.tell(f"extra{age} -> Room(cy, {age})")
        result = base.ask("Ok(bob)" if of else "ok", given=[f"age{of} = {age}", f"tier{of} != basic"])
        assert result.verdict == ("entailed" if age > 17 else "unknown")
    assert len(whole_readings) == 1
