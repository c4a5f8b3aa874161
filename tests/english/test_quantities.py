import random
from datetime import date, timedelta
from fractions import Fraction
from pathlib import Path

import pytest

import tollens
from tollens.readers.english.quantities.numbers import value_of

LINES = Path(__file__).with_name("quantities.txt").read_text("utf-8").splitlines()
CASES = [line.split(" | ") for line in LINES if line[0] != "#"]
BOUNDS = {
    "more than": lambda value, bound: value > bound,
    "at least": lambda value, bound: value >= bound,
    "under": lambda value, bound: value < bound,
    "no more than": lambda value, bound: value <= bound,
}
GRAMS = {"kg": 1000, "g": 1, "lb": Fraction("453.59237"), "oz": Fraction("28.349523125")}


@pytest.mark.parametrize(("right", "pinned", "text"), CASES)
def test_it_gets_its_pinned_answer(right, pinned, text):
    result = tollens.check(text)
    assert pinned in (right, "unreadable", "ambiguous", "word_meaning"), "a wrong answer must not be pinned"
    assert (result.reason or result.verdict) == pinned


@pytest.mark.parametrize(("right", "text"), [(right, text) for right, pinned, text in CASES if right == pinned][::4])
def test_the_certificate_matches_its_text(right, text):
    assert tollens.verify(tollens.check(text).to_dict()["certificate"], text=text) == right


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("1,200.50", Fraction(2401, 2)),
        ("2.5 million", 2_500_000),
        ("a hundred and twenty-five", 125),
        ("three thousand two hundred", 3200),
        ("two dozen", 24),
        ("007", None),
        ("1,5", None),
        ("nine eleven", None),
        ("twenty twenty", None),
    ],
)
def test_a_number_has_its_exact_value(words, value):
    assert value_of(words.split()) == value


def test_weights_compare_as_python_compares_them():
    draw = random.Random(1)
    for _ in range(40):
        (unit, other), bound = draw.sample(sorted(GRAMS), 2), draw.choice(sorted(BOUNDS))
        value = draw.randint(2, 40)
        limit = max(2, round(value * GRAMS[unit] / GRAMS[other]) + draw.randint(-1, 1))
        holds = BOUNDS[bound](value * GRAMS[unit], limit * GRAMS[other])
        text = f"The sack weighs {value} {unit}. So the sack weighs {bound} {limit:,} {other}."
        assert tollens.check(text).verdict == ("entailed" if holds else "refuted"), text


def test_days_and_weekdays_are_those_of_the_calendar():
    draw = random.Random(2)
    for _ in range(20):
        start, gap = date(2023, 12, 1) + timedelta(draw.randint(0, 500)), draw.randint(2, 70)
        end, miss = start + timedelta(gap), draw.randint(0, 1)
        told = f"The order was placed on {start.day} {start:%B %Y}. It was delivered on {end:%B} {end.day}, {end.year}."
        days = f"{told} So it was delivered exactly {gap + miss} days after it was placed."
        weekday = f"{told} So it was delivered on a {end + timedelta(miss):%A}."
        for text in (days, weekday):
            assert tollens.check(text).verdict == ("refuted" if miss else "entailed"), text


def test_a_reading_says_its_numbers_in_words():
    reading = tollens.check("I weigh 61.5 kg. I left at 2:05 pm. So I left before 3 pm.").to_dict()["reading"]
    assert [one["paraphrase"] for one in reading[:2]] == [
        "my weight is exactly 61.5 kg",
        "I left and the time when I leave is 14:05",
    ]
