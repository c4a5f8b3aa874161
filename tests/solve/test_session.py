"""A session against z3, which decides each reading apart."""

import random
from itertools import product

import pytest

from tests.evidence import first_order
from tollens.logic.limits import Limits
from tollens.logic.problem import Case, certain, choices_in, formula_on
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import parse_formula
from tollens.solve import session as session_module
from tollens.solve.session import Answer, Rival, Session

KINDS = ["propositional", "monadic with equality", "exists-forall", "rules"]


def parsed(text):
    return parse_formula(Span.whole(text), Limits())


def one(text):
    return certain(parsed(text))


def either(choice, no, yes):
    return Case(((choice, False),), parsed(no)), Case(((choice, True),), parsed(yes))


def holding(premises, engine="auto", **limits):
    session = Session(engine, Limits(**limits))
    session.hold(premises)
    return session


class Statements:
    """Random statements over three choices, with the verdict that z3 gives on a reading."""

    def __init__(self, kind, seed):
        self.rng, self.kind, self.terms, self.verdicts = random.Random(seed), kind, {}, {}

    def formula(self):
        text, term = self.rng.choice(first_order.problem(self.rng, self.kind)[0])
        self.terms[parsed(text)] = term
        return parsed(text)

    def cases(self, doubt, guard=()):
        unused = [choice for choice in range(3) if choice not in dict(guard)]
        if not unused or self.rng.random() >= doubt:
            return (Case(guard, self.formula()),)
        choice = self.rng.choice(unused)
        return tuple(case for answer in (False, True) for case in self.cases(doubt, (*guard, (choice, answer))))

    def verdict(self, premises, conclusion, taken):
        *givens, query = key = tuple(formula_on(cases, taken) for cases in (*premises, conclusion))
        if key not in self.verdicts:
            self.verdicts[key] = first_order.z3_verdict([self.terms[given] for given in givens], self.terms[query])
        return self.verdicts[key]

    def confirm(self, answer, premises, conclusion):
        """False if z3 gave up."""
        choices = choices_in([*premises, conclusion])
        rows = product((False, True), repeat=len(choices))
        readings = [frozenset(choice for choice, yes in zip(choices, row, strict=True) if yes) for row in rows]
        gold = {taken: self.verdict(premises, conclusion, taken) for taken in readings}
        if None in gold.values():
            return False
        assert answer.verdict == gold[frozenset()]
        assert (answer.rival is None) == (len(set(gold.values())) == 1)
        if answer.rival:
            taken, verdict = answer.rival
            assert verdict == gold[taken] != answer.verdict
            assert all(gold[taken - {choice}] == answer.verdict for choice in taken)
        return True


@pytest.mark.parametrize("kind", KINDS)
def test_choices_agree_with_deciding_each_reading_apart(kind):
    seen = set()
    for seed in range(60):
        statements = Statements(kind, seed)
        *premises, conclusion = (statements.cases(0.35) for _ in range(statements.rng.randint(2, 5)))
        answer = holding(premises, ("auto", "bdd")[kind == "propositional" and seed % 2]).ask(conclusion)
        if statements.confirm(answer, premises, conclusion):
            seen.add((answer.verdict, answer.rival is None))
    assert len(seen) >= 5


@pytest.mark.parametrize("doubt", [0, 0.15])
@pytest.mark.parametrize("kind", KINDS)
def test_no_history_changes_an_answer(kind, doubt, monkeypatch):
    monkeypatch.setattr("tollens.solve.workspace._MOST_RECENT", 3)
    confirmed = 0
    for seed in range(4):
        monkeypatch.setattr("tollens.solve.instantiation.grounding.MOST_EAGER_ROWS", 0 if seed % 2 else 200)
        statements = Statements(kind, seed)
        rng, pool = statements.rng, [statements.cases(doubt) for _ in range(12)]
        held, session = [], Session("auto", Limits())
        for _ in range(25):
            if rng.random() < 0.1:
                held = rng.choices(pool, k=3)
                session.hold(held)
            elif len(held) > rng.randint(0, 6):
                session.retract(held.pop(rng.choice([-1, -1, 0])))
            else:
                held.append(rng.choice(pool))
                session.tell(held[-1])
            conclusion, *given = rng.sample(pool, rng.choice([1, 1, 2]))
            confirmed += statements.confirm(session.ask(conclusion, given), held + given, conclusion)
    assert confirmed > 80


IRRELEVANT = {
    "grouping": ("(p{0} & q{0}) | r{0}", "p{0} & (q{0} | r{0})"),
    "negation": ("∀x (A{0}(x) -> ~B{0}(x))", "~∀x (A{0}(x) -> B{0}(x))"),
    "scope": ("∀x (A{0}(x) -> ∃y (B{0}(y) & R{0}(x, y)))", "∃y (B{0}(y) & ∀x (A{0}(x) -> R{0}(x, y)))"),
    "scope, with a name": (
        "A{0}(n{0}) & ∀x (A{0}(x) -> ∃y (B{0}(y) & R{0}(x, y)))",
        "A{0}(n{0}) & ∃y (B{0}(y) & ∀x (A{0}(x) -> R{0}(x, y)))",
    ),
}


@pytest.mark.parametrize("readings", IRRELEVANT.values(), ids=IRRELEVANT)
def test_forty_choices_that_do_not_matter_need_no_split(readings):
    doubtful = [either(at, *(text.format(at) for text in readings)) for at in range(40)]
    session = holding([*doubtful, one("S(ida)"), either(40, "t", "u")], readings=1)
    for question, verdict in {"S(ida)": "entailed", "~S(ida)": "refuted", "S(bo)": "unknown"}.items():
        assert session.ask(one(question)) == Answer(verdict)
    session = holding([*doubtful, either(40, "t", "u")])
    assert session.ask(one("t")) == Answer("entailed", Rival({40}, "unknown"))
    assert session.ask(one("u")) == Answer("unknown", Rival({40}, "entailed"))


def test_a_proof_may_use_every_one_of_forty_choices():
    steps = [either(at, f"p{at} -> p{at + 1} & a{at}", f"p{at} -> p{at + 1} & b{at}") for at in range(40)]
    assert holding([one("p0"), *steps]).ask(one("p40")) == Answer("entailed")


def test_the_one_reading_in_two_to_the_forty_that_disagrees_is_found():
    steps = [either(at, f"a{at}", f"p{at} -> p{at + 1}") for at in range(40)]
    assert holding([one("p0"), *steps]).ask(one("p40")) == Answer("unknown", Rival(set(range(40)), "entailed"))


def test_the_limit_on_readings_counts_those_that_need_a_model_of_their_own():
    opposed = [either(at, f"p{at}", f"~p{at}") for at in range(3)]
    assert holding(opposed, readings=8).ask(one("q")) == Answer("unknown")
    with pytest.raises(Refusal, match="'readings'"):
        holding(opposed, readings=7).ask(one("q"))


def test_readings_are_decided_apart_where_together_they_exhaust_a_budget():
    session = holding([either(0, "∀x ∀y R(x, y)", "∀x ∀y S(x, y)")], ground_instances=6)
    assert session.ask(one("R(a, b)")) == Answer("entailed", Rival({0}, "unknown"))
    assert session.ask(either(0, "R(a, b)", "S(a, b)")) == Answer("entailed")


def test_a_later_name_is_not_taken_for_a_witness():
    session = holding([one("∃x P(x)")])
    assert [session.ask(one(text)).verdict for text in ("P(a)", "P(w1)")] == ["unknown", "unknown"]
    session.tell(one("~P(w2)"))
    assert session.ask(one("∃x P(x)")).verdict == "entailed"


def test_the_names_in_a_question_are_not_further_individuals_later():
    session = holding([one("P(a)")])
    assert session.ask(one("∃x ~P(x)"), [one("~P(b)")]).verdict == "entailed"
    session.tell(one("∀x x = a"))
    assert session.ask(one("∀x P(x)")).verdict == "entailed"


def test_what_earlier_questions_left_never_exhausts_a_budget():
    session = holding([one("∀x ∀y R(x, y)")], ground_instances=6)
    assert [session.ask(one(f"R(a{at}, b{at})")).verdict for at in range(5)] == ["entailed"] * 5


def test_a_worn_out_session_starts_afresh_now_and_then(monkeypatch):
    built, workspace = [], session_module.Workspace
    monkeypatch.setattr(
        session_module, "Workspace", lambda *arguments, **options: built.append(1) or workspace(*arguments, **options)
    )
    session = holding([one("∀x (P(x) -> Q(x))")])
    assert {session.ask(one(f"P(n{at}) -> Q(n{at})")).verdict for at in range(800)} == {"entailed"}
    assert 1 < len(built) < 10
