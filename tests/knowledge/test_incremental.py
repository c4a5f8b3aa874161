"""A base keeps its work from one question to the next. That changes no reading, and spares nearly all of the work."""

import json
from pathlib import Path
from random import Random

import pytest

import tollens
from benchmarks.handbook import handbook
from tollens.logic.limits import Limits
from tollens.logic.problem import Case, certain
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers import reuse
from tollens.readers.english import progress, rereading
from tollens.readers.formulas import parse_formula
from tollens.readers.layout.outline import Argument, outline
from tollens.readers.options import Options
from tollens.readers.projector import to_deductive_logic
from tollens.readers.reader import Reader, comprehend
from tollens.solve import parts
from tollens.solve.session import Session

ROUNDS = sorted((Path(__file__).parents[1] / "english" / "rounds").glob("round*.jsonl"))
OPTIONS = Options(assume=frozenset({"skip-unread"}))


@pytest.fixture
def short_runs(monkeypatch):
    """So that a dozen sentences take the paths of a long text."""
    monkeypatch.setattr(reuse, "_RUN", 2)
    monkeypatch.setattr(rereading, "_SHORTEST_STRIDE", 3)
    monkeypatch.setattr(rereading, "_STOPS", 3)
    monkeypatch.setattr(rereading, "_FEW", 2)


def texts():
    return [case["text"] for path in ROUNDS for case in map(json.loads, path.open()) if len(case.get("text", "")) < 250]


def material(texts):
    """The premises and the conclusions of some arguments."""
    premises, conclusions = [], []
    for text in texts:
        try:
            argument = outline(text, None, None, OPTIONS)
        except Refusal:
            continue
        premises += argument.premises
        conclusions.append(argument.conclusion)
    return premises, conclusions


def projected(argument, reader, every_parse):
    try:
        problem, unread, english, plain_facts, _ = to_deductive_logic(comprehend(argument, reader), reader, every_parse)
    except Refusal as refusal:
        return refusal.args
    words = english and (english.conventions(), english.meanings.keys(), list(english.discourse.symbols.predicates))
    return problem[:3], [(span, refusal.message) for span, refusal in (*unread, *plain_facts)], words


def compare_through_changes(texts, rng, steps):
    statements, questions = material(texts)
    held, reader = [one for one in statements if rng.random() < 0.8], Reader(OPTIONS)
    for _ in range(steps if questions else 0):
        roll = rng.random()
        if roll < 0.25:
            held.append(rng.choice(statements + questions))
        elif roll < 0.35 and held:
            del held[rng.randrange(len(held))]
        given = rng.choices(statements + questions, k=rng.choice([0, 0, 1, 2]))
        argument = Argument.of(held + given, rng.choice([*questions, *questions, *statements, None]))
        if argument.conclusion:
            span = argument.conclusion
            argument = argument._replace(conclusion=Span(span.source, span.start, span.end, "conclusion", span.view))
        for every_parse in (False, True)[: 1 + (roll > 0.8)]:
            assert projected(argument, reader, every_parse) == projected(argument, Reader(OPTIONS), every_parse)


def test_a_reader_that_has_read_other_texts_reads_as_a_new_one_does(short_runs):
    rng, every = Random(1), texts()
    for _ in range(4):
        compare_through_changes(rng.sample(every, 3), rng, steps=8)


@pytest.mark.parametrize("is_coined", [False, True])
def test_a_base_answers_as_check_does_and_reads_little_again(short_runs, monkeypatch, is_coined):
    rules, questions, cases = handbook(50, 3, is_coined)
    base = tollens.KnowledgeBase([*rules[:12], rules[-1]])
    base.ask(questions[0])
    read, read_into = [], progress.read_into

    def compare(question, *given, most=None):
        with monkeypatch.context() as patch:
            patch.setattr(progress, "read_into", lambda *arguments: read.append(1) or read_into(*arguments))
            read.clear()
            ours = base.ask(question, given).to_dict(evidence=False)
        theirs = tollens.check(premises=[*base.statements, *given], conclusion=question).to_dict(evidence=False)
        for field in ("verdict", "reason", "message", "assumptions"):
            assert ours.get(field) == theirs.get(field)
        assert most is None or len(read) <= most

    compare(questions[1], most=1)
    compare(cases[0][1], cases[0][0], most=5)
    compare(questions[2])
    base.tell(cases[1][0])
    compare(cases[1][1], most=5)
    base.retract(rules[1])
    compare(questions[0])


def test_a_question_to_its_part_has_the_answer_of_the_whole(monkeypatch):
    monkeypatch.setattr(parts, "_FEW", 2)
    shapes = [
        "∀x (P(x) -> Q(x))",
        "P(a)",
        "~Q(b)",
        "∃x (P(x) & ~Q(x))",
        "∀x P(x)",
        "Q(a) | P(b)",
        "f(a) > 1",
        "∀x f(x) < 2",
    ]
    pool = [one.translate(str.maketrans("PQf", names)) for one in shapes for names in ("PQf", "RSg", "TUh", "VWk")]
    pool = [certain(parse_formula(Span.whole(one), Limits())) for one in (*pool, "a = b", "∀x x = a", "P(a) -> R(b)")]
    pool += [
        (Case(((at, False),), pool[at][0].formula), Case(((at, True),), pool[at + 4][0].formula)) for at in range(4)
    ]
    rng, cut, held, verdicts = Random(1), parts.Parts("auto", Limits()), [], set()
    for _ in range(80):
        held = [one for one in held if rng.random() < 0.8] + rng.sample(pool, 2)
        whole, question = Session("auto", Limits()), rng.choice(pool)
        whole.hold(held)
        ours, theirs = cut.ask(held, question), whole.ask(question)
        assert (ours.verdict, ours.rival is None) == (theirs.verdict, theirs.rival is None)
        verdicts.add(ours.verdict)
    assert len(verdicts) == 4
