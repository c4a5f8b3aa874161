"""A sentence depends only on the discourse before it, and choices that bear on nothing cost little."""

from copy import deepcopy
from itertools import product

import pytest

import tollens
from tollens.api.pipeline import read
from tollens.logic.limits import Limits
from tollens.logic.verdict import Refusal
from tollens.readers.english import progress, reruns
from tollens.readers.english.choices import Chooser
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.meaning.context import Attempt

NAMES = ["".join(letters).title() for letters in product("bdfgk", "aeou", ["rn", "lx"])]
AMBIGUOUS = " ".join(f"{name} hums and {name} knits or {name} rows." for name in NAMES)


def state(discourse):
    return deepcopy((vars(discourse.symbols), vars(discourse.questions), discourse.known, discourse.length))


def watch(monkeypatch):
    """The sentences that are read from now on."""
    real, sentences = progress.read_into, []
    monkeypatch.setattr(progress, "read_into", lambda one, *rest: sentences.append(one) or real(one, *rest))
    return sentences


def test_a_snapshot_stays_as_it_was_and_changes_no_later_sense(monkeypatch):
    sentences = watch(monkeypatch)
    tollens.check(
        "A man came in or Rex is a dog and Ida sings. A whale is a mammal. The red fox sees a hen. "
        "Bo feeds the lamb and all students gather. A vet left. The fox sleeps. So a vet hums."
    )
    sentences = list({one.span: one for one in sentences if not one.costly}.values())
    shared, apart = (progress.Progress(Discourse.opening(frozenset()), Limits()) for _ in range(2))
    refused = 0
    for sentence in sentences:
        was = state(before := apart.snapshot())
        ours, theirs = shared.read(sentence), apart.read(sentence)
        assert state(before) == was
        refused += isinstance(ours, Refusal)
        assert ours.args == theirs.args if isinstance(ours, Refusal) else ours == theirs
    assert refused and state(shared.snapshot()) == state(apart.snapshot())


def test_a_base_reads_its_statements_once(monkeypatch):
    base = tollens.KnowledgeBase("Every finch is a bird. Every bird hums. Pip is a finch.")
    assert base.ask("Is Pip a bird?").verdict == "entailed"
    sentences = watch(monkeypatch)
    assert base.ask("Does Pip hum?").verdict == "entailed"
    assert [one.span.text for one in sentences] == ["Does Pip hum?"]


@pytest.mark.parametrize(
    "lines",
    [
        "{0} is {1} years old. {0} weighs {1} kg.",
        "{0} owns a dog. The old cat sees {0}. The cat sleeps.",
        "Every guest of {0} must register. This rule does not apply to children.",
    ],
)
def test_a_sentence_looks_back_no_further_in_a_longer_text(lines, monkeypatch):
    real, steps = Chooser.follow, []
    monkeypatch.setattr(Chooser, "follow", lambda self, tree: steps.append(1) or real(self, tree))

    def work(count):
        steps.clear()
        read(" ".join(lines.format(name, 20 + at) for at, name in enumerate(NAMES[:count])) + " So Ida sings.")
        return len(steps)

    assert work(24) <= 5 * work(6)


def test_a_description_with_two_parses_does_not_double_the_work_of_each_sentence(monkeypatch):
    real, runs = Chooser.__init__, []
    monkeypatch.setattr(Chooser, "__init__", lambda self, *rest: runs.append(1) or real(self, *rest))
    facts = " ".join(f"The bald eagle sees {name}." for name in NAMES[:12])
    assert tollens.check(f"{facts} So the bald eagle is green.").verdict == "unknown"
    assert len(runs) < 100


def test_a_parse_is_interpreted_once_however_many_contests_lead_to_it(monkeypatch):
    phrase = "People who spend money at fairs and other shows"
    argument = f"{phrase} visit the town. {phrase} have a car. So Ida sings."
    real, attempts = Attempt.__init__, []
    monkeypatch.setattr(Attempt, "__init__", lambda self, *rest: attempts.append(1) or real(self, *rest))

    def outcome(few_runs):
        monkeypatch.setattr(reruns, "_FEW_RUNS", few_runs)
        attempts.clear()
        return [one.cases for one in read(argument).premises], len(attempts)

    (quick, fewer), (full, more) = outcome(0), outcome(10**6)
    assert quick == full
    assert fewer < more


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
