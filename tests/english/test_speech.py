"""Reported speech: the rows of docs/speech.md, and random puzzles against their truth tables."""

import random
from itertools import pairwise, product

import pytest

import tollens
from tests.english.verified import rows_of, verified_answer

ROWS = rows_of("speech.md")
NAMES = ["Ottoline", "Hope", "Bram", "Sage", "Yevgenia", "Art", "Tamsin", "Will", "Zuri", "Chance", "Agnes", "May"]
KINDS = [
    ("monk", "thief", "Monks", "thieves"),
    ("druid", "goblin", "Druids", "goblins"),
    ("wug", "dax", "Wugs", "daxes"),
]
FRAMES = [
    '{who} says, "{said}."',
    '"{said}," {who} replied.',
    '"{said}," whispered {who}.',
    '"{said}" - {who}.',
    'According to {who}, "{said}".',
    'In {who}\'s own words: "{said}".',
    'As {who} puts it, "{said}".',
    "{who} insists that {said}.",
    "{who} tells you that {said}.",
]
SHAPES = [
    ("{}", lambda first, _: first),
    ("{} and {}", lambda first, second: first and second),
    ("{} or {}", lambda first, second: first or second),
    ("if {} then {}", lambda first, second: second or not first),
    ("{} if and only if {}", lambda first, second: first == second),
]


@pytest.mark.parametrize(("text", "expected"), ROWS)
def test_the_example_gets_its_verdict(text, expected):
    assert verified_answer(text) == expected


@pytest.mark.parametrize("seed", range(14))
def test_a_puzzle_agrees_with_its_truth_table(seed):
    rng = random.Random(seed)
    names, (good, bad, goods, bads) = rng.sample(NAMES, rng.randint(2, 4)), rng.choice(KINDS)
    text = f"The marsh is inhabited only by {goods.lower()} and {bads}. {goods} never lie, and {bads} always lie."
    text += f" You meet {len(names)} inhabitants: {', '.join(names[:-1])} and {names[-1]}."
    worlds = [dict(zip(names, values, strict=True)) for values in product((True, False), repeat=len(names))]
    for who in names[rng.randint(0, 1) :]:
        (wording, value), parts = rng.choice(SHAPES), [(name, rng.random() < 0.5) for name in rng.sample(names, 2)]
        said = wording.format(*(f"{name} is a {good if is_good else bad}" for name, is_good in parts))
        text += " " + rng.choice(FRAMES).format(who=who, said=said)
        worlds = [one for one in worlds if one[who] == value(*(one[name] == is_good for name, is_good in parts))]
    verdicts = {(): "inconsistent_premises", (True,): "entailed", (False,): "refuted", (False, True): "unknown"}
    assert (
        verified_answer(f"{text} Is {names[0]} a {good}?") == verdicts[tuple(sorted({one[names[0]] for one in worlds}))]
    ), text


@pytest.mark.parametrize("seed", range(10))
def test_a_chain_of_reports_is_followed(seed):
    rng = random.Random(seed)
    names, wording = rng.sample(NAMES, 6), {True: "tells the truth", False: "lies"}
    is_truthful = rng.random() < 0.5
    text = f"{names[0]} {wording[is_truthful]}."
    for other, who in pairwise(names):
        claim = rng.random() < 0.5
        text += f" {who} says {other} {wording[claim]}."
        is_truthful = claim == is_truthful
    assert verified_answer(f"{text} Does {names[-1]} tell the truth?") == ("entailed" if is_truthful else "refuted"), (
        text
    )


@pytest.mark.parametrize(
    "text",
    [
        "Ida lies on the sofa. Ida says that Joe sings. So Joe does not sing.",
        "Ida lied yesterday. Ida says that Joe sings. So Joe does not sing.",
        'Ida lives in Rome. Joe is a resident. Kim says, "Ida sings." So Joe lives in Rome.',
        "Ida is lying. Ida says that Joe sings. Ida also says that Kim hums. So Joe does not sing.",
        "Ida is lying. Ida says that Joe sings. Ida claims to own a boat. So Joe does not sing.",
        "Ida lied. Ida then said that Joe sings. So Joe does not sing.",
        "Ida has lied. Ida says that Joe sings. So Joe does not sing.",
        "Ida is a liar. Ida says that Joe sings. So Joe does not sing.",
        "Everybody lies. Ida says that Joe sings. So Joe does not sing.",
        "Ida always lies. Ida says that Joe sings and Kim hums. So Kim does not hum.",
        "Ida never lies. Ida read that Joe sings. So Joe sings.",
        "Ida never lies. Ida says that Joe says that Kim hums. So Kim hums.",
        "Ida never lies. Ida says that I am a thief. So Ida is a thief.",
        'Ida never lies. Ida tells Joe, "You are a thief." So Ida is a thief.',
        'Ida says, "Joe, who is a vet, sings." So Joe is a vet.',
    ],
)
def test_a_report_proves_no_more_than_it_should(text):
    assert verified_answer(text) not in ("entailed", "refuted", "inconsistent_premises")


@pytest.mark.parametrize(
    "text",
    [
        "Ida lies. Ida says that Joe sings. So Ida says that Joe sings.",
        "Ida lies. Ida says that Joe sings. Everyone who says that Joe sings is a fool. So Ida is a fool.",
        'Ida says, "The gate is open." Joe says, "That is false." Joe tells the truth. So the gate is not open.',
        'Ida says, "The gate is open." Joe says, "The dog is out." They are both lying. So the gate is not open.',
        'Ida says, "Joe sings." Joe says, "Kim hums." One lies and the other tells the truth.'
        " Kim does not hum. So Joe sings.",
        'The tag on the red box says, "The key is in this box." The tag on the red box is true.'
        " So the key is in the red box.",
        "Monks never lie. Thieves always lie. Everyone is one or the other."
        ' Ida says, "Joe and I are thieves." So Joe is a monk.',
        "Ida denies that Joe sings. Ida is lying. So Joe sings.",
        "Ida accuses Joe of lying. Ida is lying. So Joe is telling the truth.",
        "Ida claims to be a vet. What Ida says is true. So Ida is a vet.",
        "Ida and Joe both say that Kim lies. Kim tells the truth. So Joe lies.",
        'Ida always lies. Ida says, "My dog is black." So Ida\'s dog is not black.',
        'Ida never lies. Joe always lies. Ida says, "Joe would say that Kim sings." So Kim does not sing.',
        'The note on the door reads, "The key is under the mat." The note is false. So the key is not under the mat.',
    ],
)
def test_other_frames_are_read(text):
    assert verified_answer(text) == "entailed"


@pytest.mark.parametrize(
    "text",
    [
        'Whatever remark a thief utters is false. Ida is a thief. Ida says, "Joe sings." So Joe does not sing.',
        'Ida says, "Joe sings." The tall one is lying. So Joe does not sing.',
        "According to the seller, the clock is old. All sellers are honest. So the clock is old.",
        'Ida says, "The clock is old." So Ida says that the clock is old.',
        'The sign says, "The shop is open." So the shop is open.',
    ],
)
def test_what_may_bear_on_a_speaker_stops_an_unknown(text):
    assert verified_answer(text) != "unknown"


def test_the_convention_is_listed():
    result = tollens.check("Ida says that Joe sings. Ida is lying. So Joe does not sing.")
    assert (
        "speech: Ida is lying if and only if (it is not the case that (Ida's statement is true))"
        in result.to_dict()["assumptions"]
    )
