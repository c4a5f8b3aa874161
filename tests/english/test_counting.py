"""Counts and shares: the rows of docs/counting.md, and random arguments against every way to divide up a class."""

import random
from itertools import combinations_with_replacement, product
from operator import eq, ge, gt, le, lt

import pytest

from tests.english.verified import rows_of, verified_answer
from tollens.logic.span import Span
from tollens.readers.layout.statements import split_statements

ROWS = rows_of("counting.md")
BOUNDS = {"exactly": eq, "at least": ge, "at most": le, "more than": gt, "fewer than": lt}
SAID = {
    "sing": lambda sings, _: sings,
    "paint": lambda _, paints: paints,
    "do not sing": lambda sings, _: not sings,
    "sing and paint": lambda sings, paints: sings and paints,
    "sing or paint": lambda sings, paints: sings or paints,
}
FACTS = {
    "Ida is a monk who sings.": lambda monks: any(sings for sings, _ in monks),
    "Every monk who sings paints.": lambda monks: all(paints for sings, paints in monks if sings),
    "Some monk does not paint.": lambda monks: not all(paints for _, paints in monks),
    "Ida and Joe are monks. Ida paints. Joe paints.": lambda monks: sum(paints for _, paints in monks) > 1,
}


@pytest.mark.parametrize(("text", "expected"), ROWS)
def test_the_example_gets_its_verdict(text, expected):
    assert verified_answer(text) == expected


def count(rng, total):
    """A statement, and a test of it on a list of monks."""
    (said, fits), (bound, holds) = rng.choice([*SAID.items()]), rng.choice([*BOUNDS.items()])
    number = rng.randint(2, total - 1)
    words, holds, limit = rng.choice(
        [(f"{bound} {number}", holds, number), (f"{bound} half", holds, total / 2), ("most", gt, total / 2)]
    )
    return f"{words} of the monks {said}", lambda monks: holds(sum(fits(*one) for one in monks), limit)


def argument(seed):
    rng = random.Random(seed)
    total = rng.choice([4, 6, 8])
    worlds = list(combinations_with_replacement(product((True, False), repeat=2), total))
    text = f"There are exactly {total} monks."
    for words, holds in (count(rng, total) for _ in range(2)):
        text, worlds = f"{text} {words.capitalize()}.", list(filter(holds, worlds))
    fact, holds = rng.choice([*FACTS.items()])
    asked, is_so = count(rng, total)
    verdicts = {(): "inconsistent_premises", (True,): "entailed", (False,): "refuted", (False, True): "unknown"}
    return f"{text} {fact} So {asked}.", verdicts[tuple(sorted({is_so(one) for one in filter(holds, worlds)}))]


@pytest.mark.parametrize("seed", range(5, 13))
def test_an_argument_agrees_with_every_division_of_the_class(seed):
    text, expected = argument(seed)
    assert verified_answer(text) == expected, text


@pytest.mark.parametrize(
    "text",
    [
        "In a flock of 30 hens, 18 eat corn and 15 eat oats. 5 eat neither. So exactly 8 hens eat both.",
        "There are 30 pupils. 12 of them are boys and the rest are girls. So at least 18 of them are girls.",
        "100 people took a survey. 60 of them like tea. 70 of them like cocoa. So at least 30 of them like both.",
        "The jar contains 9 nuts. Exactly 4 of the nuts are raw. So most of the nuts in the jar are not raw.",
        "Ida answered 15 of the 20 questions. So Ida answered most of the questions.",
        "All but 5 of the 20 guests left. So exactly 15 of the guests left.",
        "More monks play chess than tennis. Exactly 10 monks play tennis. So at least 11 monks play chess.",
        "Exactly four nuts are raw. There are exactly 9 nuts. So exactly five nuts are not raw.",
        "If more than 10 guests come, the hall is full. Exactly 12 guests came. So the hall is full.",
        "A bill passes if most of the members vote for it. There are 9 members. Exactly 5 members voted for the levy."
        " The levy is a bill. So the levy passes.",
        "Ida, Joe and Kim took the test. Exactly two of them passed. Ida did not pass. So Joe passed.",
        "Exactly one of the three valves A, B and C is open. Valve A is open. So valve C is not open.",
        "The jury has three members: Ida, Joe and Kim. Most of the members left. Ida did not leave. So Joe left.",
        "The bill passes if most of the members vote. The club has 9 members. Six of the members voted."
        " So the bill passes.",
        "Ida, Joe and the vet are three different people. They all sing. So at least three people sing.",
        "Pupils who miss more than 20% of their lessons fail. Ida is a pupil. Ida misses half of her lessons."
        " So Ida fails.",
        "A zoo has 50 birds. Exactly 20% of the birds are owls. So there are fewer than 11 owls in the zoo.",
        "Exactly two of Ida, Joe and Kim are teetotal. Ida and Joe are teetotal. So Kim is not teetotal.",
        "Ida has 5 cats. Exactly 2 of the cats are black. So exactly 3 of the cats are not black.",
        "Most of Ida, Joe and Kim sing. Ida does not sing. So Joe sings.",
    ],
)
def test_other_wordings_are_counted(text):
    assert verified_answer(text) == "entailed"


@pytest.mark.parametrize(
    "text",
    [
        "There are 5 red pens and 7 blue pens in the box. So there are at least 12 pens in the box.",
        "There are 6 eggs in each box. There are 2 boxes. So there are 12 eggs.",
        "60% of the voters chose Ida. So fewer than half of the voters chose Joe.",
        "A pupil passes if she attends 80% or more of the lessons. Ida is a pupil. Her attendance is 85%."
        " So Ida passes.",
        "The shop has 500 books. 20% of the books are novels. So the shop has exactly 100 novels.",
        "There are 5 red pens and 7 blue pens in the box. So most of the pens in the box are blue.",
        "There are at least 5 cats and at least 7 dogs. Cats are pets. Dogs are pets. So there are at least 12 pets.",
        "7 of the 10 pupils passed. So 3 of the pupils failed.",
        "Every guest is Ida or Joe. Most guests sing. Ida is a guest. So Ida sings.",
        "Ida ate 5 of the 8 buns. Joe ate the rest. Did Joe eat more buns than Ida?",
    ],
)
def test_what_words_may_settle_is_never_unknown(text):
    assert verified_answer(text) != "unknown"


@pytest.mark.parametrize(
    "text",
    [
        "There are 10 pupils in the class. Ida is a pupil. So Ida is in the class.",
        "There are 12 pens in the box. Ida puts 5 more pens in the box. So there are 17 pens in the box.",
        "There are 10 pumps. So 3 of the 5 pumps are pumps.",
        "Exactly one of Ida, Joe and Kim is teetotal. So Ida and Joe are not teetotal.",
        "There are 5 birds in the tree. Most birds can fly. So some bird in the tree can fly.",
        "Ida has 3 cats. Most cats are black. So Ida has a black cat.",
        "Ida owns 2 dogs. Exactly one dog barks. So Ida owns a dog that barks.",
        "There are 5 books on the desk. At least 100 books were printed. So Joe sings.",
        "2020 elections were held. So at least 2000 elections were held.",
        "There were 48 buns on the tray. So there are 48 buns on the tray.",
        "At most 10 guests may enter. So at most 10 guests enter.",
        "Nine out of ten vets like oats. So there are exactly ten vets.",
        "70% of the men passed. 60% of the women passed. So more men than women passed.",
    ],
)
def test_a_count_proves_no_more_than_it_should(text):
    assert verified_answer(text) not in ("entailed", "refuted", "inconsistent_premises")


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("It is held by the U.S. Department of Labor. Joe sings.", 2),
        ("You may buy a single U.S. Treasury bond if you pay.", 1),
        ("Children under 40 lbs. must ride behind.", 1),
        ("Ida lives in the U.S. Joe lives in Peru.", 2),
        ("Ida was born in the U.K. Water is wet.", 2),
    ],
)
def test_an_abbreviation_ends_only_a_whole_sentence(text, sentences):
    assert len(split_statements(Span.whole(text))) == sentences
