"""Reading a sentence is a pure function, and choices that bear on nothing cost little."""

from copy import deepcopy
from itertools import product

import tollens
from tollens.api.pipeline import read
from tollens.readers.english import text

NAMES = ["".join(letters).title() for letters in product("bdfgk", "aeou", ["rn", "lx"])]
AMBIGUOUS = " ".join(f"{name} hums and {name} knits or {name} rows." for name in NAMES)


def state(discourse):
    return deepcopy((vars(discourse.symbols), vars(discourse.questions), discourse.known, discourse.length))


def test_reading_leaves_the_discourse_before_it_as_it_was(monkeypatch):
    real, checked = text.read, []

    def watched(sentence, before, limits):
        was = state(before)
        senses, after = real(sentence, before, limits)
        checked.append(state(before) == was != state(after) and real(sentence, before, limits)[0] == senses)
        return senses, after

    monkeypatch.setattr(text, "read", watched)
    read("A man came in or Rex is a dog and Ida sings. A whale is a mammal. A vet left. She hums. So a vet hums.")
    assert checked == [True] * 5


def test_a_base_reads_its_statements_once(monkeypatch):
    base = tollens.KnowledgeBase("Every finch is a bird. Every bird hums. Pip is a finch.")
    assert base.ask("Is Pip a bird?").verdict == "entailed"
    real, spans = text.read, []
    monkeypatch.setattr(text, "read", lambda sentence, *rest: spans.append(sentence.span.text) or real(sentence, *rest))
    assert base.ask("Does Pip hum?").verdict == "entailed"
    assert spans == ["Does Pip hum?"]


def test_forty_irrelevant_ambiguous_sentences_change_nothing():
    assert len(read(f"{AMBIGUOUS} So Ida sings.").choices) == len(NAMES) == 40
    for argument, verdict in [("Ida sings. So Ida sings.", "entailed"), ("Ida sings. So Joe sings.", "unknown")]:
        result = tollens.check(f"{AMBIGUOUS} {argument}")
        assert (result.verdict, result.certificate["version"]) == (verdict, 2)
        assert tollens.verify(result.certificate, f"{AMBIGUOUS} {argument}") == verdict


def test_among_forty_the_one_that_matters_is_blamed():
    result = tollens.check(f"{AMBIGUOUS} So {NAMES[17]} hums.")
    assert result.reason == "ambiguous"
    assert result.message.startswith(f'"{NAMES[17]} hums and')


def test_what_a_description_says_holds_only_on_the_readings_that_have_it():
    problem = read("Ida sees the fox in the yard. So something is a fox.")
    assert len(problem.few_readings(8)) > 1
    for reading in problem.few_readings(8):
        (described,) = (term for term in reading.premises[0].formula[0].terms if "fox" in term)
        foxes = {one.formula[0].terms[0] for one in reading.assumptions if one.formula[0].predicate == "fox"}
        assert foxes == {described}
