import random
from itertools import product

import pytest

import tollens
from benchmarks import problems
from tollens import KnowledgeBase, Refusal
from tollens.api.knowledge.audit import lint, settled
from tollens.api.knowledge.mending import Mender

ENGINES = ["auto", "sat", "bdd"]


def found(text, **options):
    return [(issue.line, issue.kind, issue.because) for issue in lint(KnowledgeBase(text, **options))]


def outcome(premises, query):
    decision = tollens.evaluate_entailment(premises, query)
    return decision.reason or decision.outcome


@pytest.mark.parametrize("engine", ENGINES)
def test_on_random_bases_the_audit_agrees_with_the_operator(engine):
    kinds = set()
    for problem in problems.small_rule_sets(120, seed=5):
        rules = problem.texts()
        base = KnowledgeBase("\n".join(rules), engine=engine)
        issues = lint(base)
        kinds |= {issue.kind for issue in issues}
        for issue in issues:
            causes = [rules[line - 1] for line in issue.because]
            if issue.kind != "never applies":
                goal = issue.text if issue.kind == "redundant" else f"~({issue.text})"
                assert outcome(causes, goal) == "entailed"
                assert all(outcome(fewer, goal) != "entailed" for fewer in dropping_one(causes))
            elif " -> " in issue.text:
                assert outcome([*causes, issue.text], issue.text.partition(" -> ")[0]) == "refuted"
        lines = {issue.line for issue in issues}
        if outcome(rules, "true") == "inconsistent_premises":
            assert outcome([rule for line, rule in enumerate(rules, 1) if line not in lines], "true") == "entailed"
            continue
        for at, rule in enumerate(rules):
            idle = " -> " in rule and outcome(rules, rule.partition(" -> ")[0]) == "refuted"
            assert at + 1 in lines or not (idle or outcome(rules[:at] + rules[at + 1 :], rule) == "entailed")
        outcomes = {atom: outcome(rules, atom) for atom in problem.atoms()}
        assert dict(settled(base)) == {atom: said == "entailed" for atom, said in outcomes.items() if said != "unknown"}
    assert kinds == {"contradiction", "redundant", "never applies"}


def test_mending_a_model_finds_what_the_solver_does_and_cites_no_needless_clause(monkeypatch):
    rng, kinds = random.Random(2), set()
    for _ in range(60):
        literals = [sign + letter for sign in ("", "~", "~") for letter in "abcdefgh"]
        rules = [" | ".join(rng.sample(literals, rng.choice([1, 2, 2, 2, 2, 3, 3, 4]))) for _ in range(12)]
        rules += rng.choice([[], ["a <-> b"], ["c -> d & e"]])
        quick = found("\n".join(rules))
        with monkeypatch.context() as patch:
            patch.setattr(Mender, "assuming", lambda *_: "unsettled")
            assert [one[:2] for one in found("\n".join(rules))] == [one[:2] for one in quick]
        for line, kind, because in (one for one in quick if one[1] == "redundant"):
            kinds.add((kind, len(because)))
            causes = [rules[at - 1] for at in because]
            assert outcome(causes, rules[line - 1]) == "entailed"
            assert all(outcome(fewer, rules[line - 1]) != "entailed" for fewer in dropping_one(causes))
    assert {("redundant", size) for size in range(4)} <= kinds


def dropping_one(causes):
    return (causes[:at] + causes[at + 1 :] for at in range(len(causes)))


@pytest.mark.parametrize("engine", ENGINES)
def test_first_order_facts_are_those_that_ask_settles(engine):
    pool = ["P(a)", "~Q(b)", "a = b", "∀x (P(x) -> Q(x))", "∀x (Q(x) -> R(x, a))", "∃x ~P(x)", "P(b) | r", "a != b"]
    facts = ["r", *(f"{p}({x})" for p, x in product("PQ", "ab")), *(f"R({x}, {y})" for x, y in product("ab", "ab"))]
    rng = random.Random(1)
    for _ in range(25):
        base = KnowledgeBase(["P(a) | ~Q(b) | R(a, b) | r", *rng.sample(pool, 4)], engine=engine)
        answers = {fact: base.ask(fact).verdict for fact in facts}
        if "declined" in answers.values():
            with pytest.raises(Refusal, match="contradict"):
                settled(base)
        else:
            assert dict(settled(base)) == {
                fact: said == "entailed" for fact, said in answers.items() if said != "unknown"
            }


def test_messages_cite_lines():
    issues = lint(KnowledgeBase("a -> b\nb -> c\na -> c\n~d\nd -> e\nf | ~f\ng -> ~g\nh & ~h -> a"))
    assert [(issue.line, issue.message) for issue in issues] == [
        (3, "This follows from lines 1, 2."),
        (5, "Its condition is ruled out by line 4."),
        (6, "This is always true."),
        (7, "Its condition is ruled out by the rule itself."),
        (8, "Its condition is never true."),
    ]


def test_each_separate_clash_is_found():
    assert found("a\nb\n~a\nc & ~c\nb -> d\n~d") == [
        *((3, "contradiction", [1]), (4, "contradiction", []), (6, "contradiction", [2, 5]))
    ]


def test_dimacs_clauses_keep_their_lines(tmp_path):
    (tmp_path / "base.cnf").write_text("c a remark\np cnf 3 3\n-1 0\n\n-1\n2 0\n-1 3 2 0\n")
    issues = lint(KnowledgeBase.load(tmp_path / "base.cnf"))
    assert [(issue.line, issue.kind, issue.because) for issue in issues] == [
        *((5, "never applies", [3]), (7, "never applies", [3]))
    ]


def test_english():
    rules = "Every finch is a bird.\nNo bird is a fish.\nNo finch is a fish.\nOdile is a finch.\n"
    assert found(rules) == [(3, "redundant", [1, 2])]
    assert found(rules + "Odile is a fish.")[0][:2] == (5, "contradiction")
    assert dict(settled(KnowledgeBase(rules))) == {
        "Odile is a finch": True,
        "Odile is a bird": True,
        "Odile is a fish": False,
    }


def test_only_what_holds_on_every_reading_is_reported():
    assert dict(settled(KnowledgeBase("P and Q or R.\nS."))) == {"S": True}
    assert found("P and Q or R.\nP or S.") == []
    for audit in (settled, lint):
        with pytest.raises(Refusal, match="some of their readings"):
            audit(KnowledgeBase("P and Q or R.\nNot P."))


def test_forty_ambiguous_statements_are_audited_without_listing_their_readings():
    doubtful = "".join(f"P{at} and Q{at} or R{at}.\n" for at in range(40))
    rules = "S.\nIf S, then T.\nT or U.\nIf not T, then V.\nP7 or R7.\n"
    assert dict(settled(KnowledgeBase(doubtful + rules))) == {"S": True, "T": True}
    assert found(doubtful + rules) == [
        (43, "redundant", [41, 42]),
        (44, "never applies", [41, 42]),
        (45, "redundant", [8]),
    ]
    assert found(doubtful + "Not Q7.\nNot R7.") == [(42, "contradiction", [8, 41])]
