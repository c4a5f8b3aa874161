"""What the gate keeps between questions, and the indexes that it uses, change only its cost."""

from itertools import product

import tollens
from tollens.api.gate import Gate, GateMemory, deciding
from tollens.api.inquiry import Inquiry
from tollens.logic.span import Span
from tollens.readers.english.links import likeness, reach, sketches
from tollens.readers.layout.outline import Argument
from tollens.readers.options import Options

RULES = ["Every nurse owns a sofa.", "All pilots are polite.", "Every baker who is tidy is rich.", "Ann is a nurse."]


def gate(premises, conclusion, memory):
    options = Options()
    projection = Inquiry(options).project(Argument.of(list(map(Span.whole, premises)), Span.whole(conclusion)))
    return Gate(projection.problem, projection.english, options, memory)


def outcome(premises, conclusion, memory):
    found = gate(premises, conclusion, memory)
    return [one.span.text for one in found.problem.premises], found.hindrance()


def test_a_gate_that_remembers_decides_as_a_fresh_one():
    memory, hindered = GateMemory(), []
    for premises, conclusion in [
        (RULES, "Ann owns a couch."),
        (RULES, "Bo is polite."),
        ([*RULES, "Bo is a baker."], "Bo is wealthy."),
        ([*RULES, "Bo is a baker.", "Bo is tidy."], "Bo is wealthy."),
        (RULES[1:], "Ann owns a couch."),
        (["Ann is a fine.", "Every penalty is paid."], "Ann is paid."),  # one name for two predicates
        (["Ann is fine.", "Every penalty is paid."], "Ann is paid."),
    ]:
        fresh = outcome(premises, conclusion, None)
        assert outcome(premises, conclusion, memory) == fresh
        hindered.append(fresh[1] is not None)
    assert set(hindered) == {True, False}


def test_a_later_question_looks_only_at_what_is_new(monkeypatch):
    nouns = [f"{first}{second}zump" for first, second in product(["ba", "ko", "mi", "tu", "ve"], ["da", "gi", "lo"])]
    base = tollens.KnowledgeBase([*(f"Every {noun} is a {noun[::-1]}." for noun in nouns), f"Ann is a {nouns[0]}."])
    assert base.ask("Is Bo a sezork?", given=[f"Bo is a {nouns[1]}."]).verdict == "unknown"
    calls = []
    monkeypatch.setattr(reach, "keys_of_name", lambda *args, real=reach.keys_of_name: calls.append(1) or real(*args))
    monkeypatch.setattr(sketches, "is_a_fact", lambda one, real=sketches.is_a_fact: calls.append(1) or real(one))
    assert base.ask(f"Is Ann a {nouns[2]}?").verdict == "unknown"
    assert 0 < len(calls) < 5


def test_the_index_finds_every_pair_of_near_words():
    listed = {
        "noun": "sofa couch dog animal puppy pet parent child destruction owner plane plan triangle",
        "verb": "destroy own have buy sell open close",
        "adjective": "happy unhappy big large small triangular careless careful",
    }
    words = [(word, kind) for kind, some in listed.items() for word in some.split()]
    pairs = {(one, other) for one, other in product(words, repeat=2) if one == other or likeness._are_near(one, other)}
    assert {(one, other) for one, near in likeness.near_words(words).items() for other in near} == pairs
    assert len(pairs) > len(words) + 15


def test_a_large_base_keeps_its_sessions_and_its_answers(monkeypatch):
    premises = ["Ann is a nurse.", "Bo is a pilot.", "Cy is a baker.", "Every nurse is happy.", "Every pilot is sad."]
    premises += ["No nurse is a baker.", "No nurse is a pilot.", "No pilot is a baker.", "Everyone who is sad is rich."]
    questions = ["Ann is rich.", "Bo is happy.", "Cy is rich.", "Bo is wealthy.", "Cy is happy."]
    fresh = [outcome(premises, question, None) for question in questions]
    monkeypatch.setattr(deciding, "_MANY_PREMISES", 1)
    memory = GateMemory()
    assert [outcome(premises, question, memory) for question in questions] == fresh
    assert memory.sessions.kept
    assert {hindrance is None for _, hindrance in fresh} == {True, False}
