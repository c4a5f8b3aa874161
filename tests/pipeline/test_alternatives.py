"""Each reading offered for an ambiguity reads back in one way, keeps a question a question, and gives its verdict."""

import random

import pytest

import tollens
from tollens.api import offering
from tollens.api.pipeline import read
from tollens.logic.formula import IFF, connect
from tollens.logic.problem import certain
from tollens.solve.session import Session

WORDS = {
    "a": ["Ida", "Mona", "Petra"],
    "b": ["Greta", "Nora", "Sylvia"],
    "n": ["baker", "pilot", "cellist", "glazier"],
    "t": ["ledger", "parcel", "lantern"],
    "r": ["attic", "garden", "cellar"],
    "j": ["tall", "calm", "thirsty"],
    "v": ["paint", "lift", "inspect"],
    "w": ["whistle", "snore", "wave"],
    "u": ["sing", "yawn", "laugh"],
}
# Premises, then the conclusion as a statement and as a question.
SHAPES = {
    "scope": [
        ("Every {n} {v}s a {t}.", "there is a {t} that every {n} {v}s", "Is there a {t} that every {n} {v}s"),
        ("Some {n} {v}s every {t}.|There is a {t}.", "there is a {n} who {v}s every {t}", None),
        ("{a} {w}s and {b} {w}s or {b} {u}s.", "{a} {w}s", "Does {a} {w}"),
        ("{b} {u}s.|{a} does not {w}.", "{a} {w}s and {b} {w}s or {b} {u}s", None),
        ("Every {n} except {a} {w}s.|{a} is a {n}.", "{a} {w}s", "Does {a} {w}"),
    ],
    "attachment": [
        ("All {j} {n}s and vets {w}.|{a} is a vet.", "{a} {w}s", "Does {a} {w}"),
        ("{a} {v}s a {t} in the {r}.", "a {t} is in the {r}", "Is a {t} in the {r}"),
        ("{a} did not {v} the {t} in the {r}.", "{a} did not {v} the {t}", "Did {a} {v} the {t}"),
        ("{a} {w}s and {b} {w}s if {b} {u}s.", "{a} {w}s", "Does {a} {w}"),
    ],
    "pronouns": [
        ("{a} {v}s {b}.|She is {j}.", "{a} is {j}", "Is {a} {j}"),
        ("{a} is {j}.|{a} {v}s {b}.", "she is {j}", "Is she {j}"),
        ("The {t} is in the box.|It is red.", "the {t} is red", "Is the {t} red"),
        ("If {a} {v}s {b}, she {w}s.|{a} {v}s {b}.", "{b} {w}s", "Does {b} {w}"),
    ],
    "negation": [
        ("All {n}s are not {j}.", "no {n} is {j}", "Is any {n} {j}"),
        ("Some {n} is not {j}.", "all {n}s are not {j}", None),
        ("Every {n} does not {w}.", "no {n} {w}s", "Does any {n} {w}"),
        ("{a} is not {j} and rich.", "{a} is rich", "Is {a} rich"),
    ],
    "questions": [
        ("Every {n} {v}s a {t}.|{a} is a {n}.", "some {t} is {v}ed by every {n}", "Does some {n} {v} every {t}"),
        ("{a} is {j}.|{a} is not rich.", "{a} is {j} or old and rich", "Is {a} {j} or old and rich"),
        ("{a} {w}s.|{a} {v}s {b}.", "she {w}s", "Does she {w}"),
    ],
    "tense": [
        ("All {n}s were not {j}.", "no {n} was {j}", "Was any {n} {j}"),
        ("{a} {v}ed {b}.|She will {w}.", "{b} will {w}", "Will {b} {w}"),
        ("{a} has {v}ed {b}.|{a} was {j}.", "she was {j}", "Was she {j}"),
        ("Every {n} {w}s.|{a} is a {n}.", "{a} must {w}", "Must {a} {w}"),
    ],
}
FRAMES = [
    "{premises} So {claim}.",
    "{premises} Does it follow that {claim}?",
    "{premises} Is it true that {claim}?",
    "{premises} {question}?",
    "{run_on}, so {claim}.",
    "{bullets}\n\n**Conclusion:** {claim}",
]


def generated(kind, rounds=2):
    chance = random.Random(kind)
    for shape in SHAPES[kind] * rounds:
        for frame in [*FRAMES, None]:
            words = {slot: chance.choice(choices) for slot, choices in WORDS.items()}
            told, claim, question = (text and text.format(**words) for text in shape)
            premises, question = told.split("|"), question or f"Is it the case that {claim}"
            whole, bullets = " ".join(premises), "\n".join(f"- {premise}" for premise in premises)
            parts = {"premises": whole, "run_on": whole[:-1], "bullets": bullets, "claim": claim, "question": question}
            yield {"text": frame.format(**parts)} if frame else {"premises": premises, "conclusion": f"{question}?"}


def put_in(argument, fields, words):
    (start, end), (name, _, index) = fields["span"], fields["part"].rstrip("]").partition("[")
    texts = list(argument[name]) if index else [argument[name]]
    old = texts[int(index or 0)]
    texts[int(index or 0)] = old[:start] + words + old[end:]
    return argument | {name: texts if index else texts[0]}, old[start:end]


def equivalent(first, second):
    return Session("auto", tollens.Limits()).ask(certain(connect(IFF, first, second))).verdict == "entailed"


def assert_true(argument, fields):
    for side in fields.get("alternatives", []):
        changed, old = put_in(argument, fields, side["english"])
        assert tollens.check(**changed).verdict == side["verdict"], changed
        assert old.endswith("?") == side["english"].endswith("?"), changed
        problem, (start, _) = read(**changed), fields["span"]
        ((_, (first, *others)),) = (
            one
            for one in (*problem.premises, problem.conclusion)
            if one.span.part == fields["part"] and start <= one.span.start < start + len(side["english"])
        )
        assert all(equivalent(first.formula, other.formula) for other in others), changed


@pytest.mark.parametrize("kind", SHAPES)
def test_every_reading_that_is_offered_is_true(kind):
    declines = with_a_choice = 0
    for argument in generated(kind):
        fields = tollens.check(**argument).to_dict(evidence=False)
        if fields["reason"] == "ambiguous":
            assert_true(argument, fields)
            declines += 1
            with_a_choice += len(fields.get("alternatives", [])) > 1
    # Offering nothing would be true as well.
    assert declines >= 14 and with_a_choice >= declines / 2


def offers(text):
    fields = tollens.check(text).to_dict(evidence=False)
    assert_true({"text": text}, fields)
    return [(side["english"], side["verdict"]) for side in fields.get("alternatives", [])]


def test_a_question_stays_one():
    assert sorted(offers("Ida waves. Nora likes Ida. Does she wave?")) == [
        ("Is it true that Ida waves?", "entailed"),
        ("Is it true that Nora waves?", "unknown"),
    ]


def test_a_conclusion_keeps_a_marker_that_stood_inside_it():
    found = offers("Ida waves. Nora likes Ida. She therefore waves.")
    assert sorted(found) == [("So Ida waves.", "entailed"), ("So Nora waves.", "unknown")]


def test_a_clause_gets_no_full_stop():
    found = offers("All pilots are not tall, so no pilot is tall.")
    assert found == [("No pilot is tall", "entailed"), ("Not every pilot is tall", "unknown")]


def test_a_reading_that_leaves_another_doubt_is_tagged_as_declined():
    found = offers("All pilots are not tall. All bakers are not calm. So no pilot is tall and no baker is calm.")
    assert "declined" in dict(found).values()


def test_a_reading_with_no_wording_of_its_own_is_described_and_not_offered(monkeypatch):
    monkeypatch.setattr(offering._Offers, "_clauses", lambda *_: iter(["all pilots are not tall"]))
    fields = tollens.check("All pilots are not tall. So no pilot is tall.").to_dict()
    assert "alternatives" not in fields
    assert '"no pilot is tall", or "not every pilot is tall"' in fields["suggestion"]


def test_a_base_offers_what_check_does():
    premises, question = ["Ida waves.", "Nora likes Ida."], "Does she wave?"
    asked = tollens.KnowledgeBase(premises).ask(question).to_dict()
    assert asked["alternatives"] == tollens.check(premises=premises, conclusion=question).to_dict()["alternatives"]


def test_the_verdict_alone_checks_no_reading(monkeypatch):
    monkeypatch.setattr(offering, "_Offers", None)
    assert tollens.check("All pilots are not tall. So no pilot is tall.").reason == "ambiguous"
