"""Ranks, rows and grids: the rows of docs/puzzles.md, random puzzles against brute force, and traps."""

import random
import re
from itertools import permutations, product
from pathlib import Path

import pytest

import tollens

PAGE = (Path(__file__).parents[2] / "docs" / "puzzles.md").read_text("utf-8")
NAMES = ("Ida", "Joe", "Kim", "Lou", "Max", "Ned", "Pia")
NTH = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def documented():
    opening = ""
    for line in PAGE.splitlines():
        if line.startswith("> "):
            opening = line[2:] + " "
        elif row := re.fullmatch(r"\| (.+) \| `(\w+)` \|", line):
            yield opening + row[1], row[2]
        elif line[:1] not in ("", "|"):
            opening = ""


def answer(text, **options):
    result = tollens.check(text, **options)
    return result.reason or result.verdict


@pytest.mark.parametrize(("text", "expected"), list(documented()))
def test_the_example_gets_its_verdict(text, expected):
    result = tollens.check(text)
    assert (result.reason or result.verdict) == expected, result.message
    assert result.reason or tollens.verify(result.certificate)


def listed(items):
    return f"{', '.join(items[:-1])} and {items[-1]}"


# Each scene has an opening, and clues with what they say of the places a and b of two members, out of n.
SCENES = {
    "row": (
        "{all} sit in a row.",
        {
            "{a} sits to the left of {b}": lambda a, b, k, n: a < b,
            "{a} is immediately to the right of {b}": lambda a, b, k, n: a == b + 1,
            "{a} does not sit next to {b}": lambda a, b, k, n: abs(a - b) != 1,
            "{a} sits two seats away from {b}": lambda a, b, k, n: abs(a - b) == 2,
            "{a} sits at one end": lambda a, b, k, n: a in (1, n),
            "{a} is {k} from the right": lambda a, b, k, n: a == n + 1 - k,
        },
    ),
    "race": (
        "{all} ran a race with no ties.",
        {
            "{a} finished before {b}": lambda a, b, k, n: a < b,
            "{a} finished directly behind {b}": lambda a, b, k, n: a == b + 1,
            "{a} did not finish last": lambda a, b, k, n: a != n,
            "{a} came {k}": lambda a, b, k, n: a == k,
        },
    ),
    "queue": (
        "{all} stand in a queue.",
        {
            "{a} is in front of {b}": lambda a, b, k, n: a < b,
            "{a} stands ahead of {b}": lambda a, b, k, n: a < b,
            "{a} is two places behind {b}": lambda a, b, k, n: a == b + 2,
            "{a} is {k} from the back": lambda a, b, k, n: a == n + 1 - k,
        },
    ),
    "floors": (
        "{all} each live on a different floor: the first, the second, the third or the fourth.",
        {
            "{a} lives above {b}": lambda a, b, k, n: a > b,
            "{a} does not live on the top floor": lambda a, b, k, n: a != n,
            "{a} lives on the {k} floor": lambda a, b, k, n: a == k,
        },
    ),
    "ring": (
        "{all} sit around a circular table.",
        {
            "{a} sits opposite {b}": lambda a, b, k, n: abs(a - b) == n // 2,
            "{a} sits beside {b}": lambda a, b, k, n: (a - b) % n in (1, n - 1),
            "{a} sits immediately to the left of {b}": lambda a, b, k, n: (b - a) % n == 1,
        },
    ),
    "ages": (
        "{all} all have different ages.",
        {
            "{a} is younger than {b}": lambda a, b, k, n: a > b,
            "{a} is not the youngest": lambda a, b, k, n: a != n,
            "{a} is the {k}-oldest": lambda a, b, k, n: a == k,
        },
    ),
}


def by_brute_force(worlds, conclusion):
    return {(True,): "entailed", (False,): "refuted"}.get(tuple({conclusion(world) for world in worlds}), "unknown")


def random_order(scene, size, clues, seed):
    """The clues are true of one hidden order, so they are consistent."""
    rng, (opening, wordings), names = random.Random(seed), SCENES[scene], NAMES[:size]

    def claim():
        (a, b), k, (words, test) = rng.sample(range(size), 2), rng.randint(2, size - 1), rng.choice([*wordings.items()])
        return words.format(a=names[a], b=names[b], k=NTH[k - 1]), lambda world: test(world[a], world[b], k, size)

    worlds, told = list(permutations(range(1, size + 1))), []
    hidden = rng.choice(worlds)
    while len(told) < clues:
        words, test = claim()
        if test(hidden):
            told.append(f"{words}.")
            worlds = list(filter(test, worlds))
    words, test = claim()
    return f"{opening.format(all=listed(names))} {' '.join(told)} So {words}.", by_brute_force(worlds, test)


@pytest.mark.parametrize(("scene", "seed"), list(product(SCENES, range(3))))
def test_a_random_order_agrees_with_brute_force(scene, seed):
    text, expected = random_order(scene, 4, 3, seed)
    assert answer(text) == expected, text


@pytest.mark.parametrize("scene", ["row", "ages"])
def test_an_order_of_seven_has_a_certificate(scene):
    text, expected = random_order(scene, 7, 9, 1)
    result = tollens.check(text)
    assert result.verdict == expected, text
    assert tollens.verify(result.certificate)


def random_grid(seed):
    rng, names = random.Random(seed), NAMES[:3]
    pets, towns = ("cat", "dog", "hen"), ("Oslo", "Lima", "Rome")

    def claim():
        who, pet, town = rng.randrange(3), rng.choice(pets), rng.choice(towns)
        return rng.choice(
            [
                (f"{names[who]} has a {pet}", lambda has, at: has[who] == pet),
                (f"{names[who]}'s pet is not the {pet}", lambda has, at: has[who] != pet),
                (f"{names[who]} does not live in {town}", lambda has, at: at[who] != town),
                (f"the {pet} owner lives in {town}", lambda has, at: at[has.index(pet)] == town),
                (f"the one who lives in {town} does not own the {pet}", lambda has, at: has[at.index(town)] != pet),
            ]
        )

    worlds, told = list(product(permutations(pets), permutations(towns))), []
    hidden = rng.choice(worlds)
    while len(told) < 3:
        words, test = claim()
        if test(*hidden):
            told.append(f"{words[0].upper()}{words[1:]}.")
            worlds = [world for world in worlds if test(*world)]
    words, test = claim()
    opening = (
        f"{listed(names)} each own a different pet: a cat, a dog or a hen. "
        "Each lives in a different town: Oslo, Lima or Rome."
    )
    return f"{opening} {' '.join(told)} So {words}.", by_brute_force(worlds, lambda world: test(*world))


@pytest.mark.parametrize("seed", range(5))
def test_a_random_grid_agrees_with_brute_force(seed):
    text, expected = random_grid(seed)
    assert answer(text) == expected, text


AHEAD_OF_BOTH = "Ida finished ahead of Joe. Ida finished ahead of Kim. Did Ida finish first?"


@pytest.mark.parametrize(
    "text",
    [
        f"Ida, Joe and Kim ran a marathon. {AHEAD_OF_BOTH}",
        f"Ida, Joe and Kim ran a race. Lou also ran the race. {AHEAD_OF_BOTH}",
        f"Ida, Joe and Kim ran a race. Ten people ran the race. {AHEAD_OF_BOTH}",
        f"Ida, Joe and Kim ran a race. There were 20 runners. {AHEAD_OF_BOTH}",
        f"Ida, Joe and Kim ran a race. Lou finished ahead of Joe. {AHEAD_OF_BOTH}",
        "Ida, Joe and Kim ran a race. Ida and Joe tied. Kim finished last. Did Ida finish second?",
        "Ida, Joe and Kim ran a race. Ida was the fastest. Did Ida finish first?",
        "Ida, Joe and Kim sit in a row. Ida sits to the left of Joe. They swap seats. Is Joe to the right of Ida?",
        "Ida, Joe and Kim sit in a row. Ida sat in the middle. Does Joe sit next to Ida?",
        "Ida, Joe and Kim sit in a row. Ida lives next to Joe. Ida lives next to Kim. Does Ida sit in the middle?",
        "Ida, Joe and Kim sit around a table. Ida is to the left of Joe. Joe is left of Kim. Is Kim left of Ida?",
        "Ida, Joe and Kim sit in a row of five seats. Ida is the leftmost. Does Ida sit at one end?",
        "Ida is the fourth person in a line of seven people. Is Ida in the middle of the line?",
        "Ida and Joe each sit in a different seat: A or B. Ida sits to the left of Joe. Does Ida sit in seat A?",
        "Ida and Joe each won a different medal: gold or silver. Ida finished ahead of Joe. Did Ida win gold?",
        "Ida and Joe each wear a different size: small or large. Ida is the biggest. Does Ida wear large?",
        "Ida is the oldest. Is Ida older than Joe?",
        "Ida, Joe and Kim each own exactly one pet: a cat, a dog or a hen. Ida owns the cat. Does Joe own the cat?",
    ],
)
def test_what_may_upset_an_order_or_a_grid_is_declined(text):
    assert answer(text) == "word_meaning"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("All guests pay. The exceptions are Ida and Joe. Ida is a guest. Does Ida pay?", "unreadable"),
        ("A stall sells two fruits: figs and limes. Does the stall sell plums?", "word_meaning"),
        ("We sell two plans: Lite and Max. I am a user, not a Lite user. Am I a Max user?", "word_meaning"),
        ("We sell two plans: Lite and Max. Lite users wait. I am a user. Do I wait?", "unknown"),
        ("The front gate is shut. If the back gate is shut, the yard is safe. Is the yard safe?", "unknown"),
        ("Two witnesses lied: Ida and Joe. Kim is a witness. Did Kim lie?", "refuted"),
        ("Kim's parents are Ida and Joe. So Ida is a parent of Kim.", "entailed"),
        ("The pears are ripe, soft and sweet. So the pears are soft.", "entailed"),
        (
            "Ida and Joe each have a son. One is a vet and the other is a cook. Ida is no vet. Is Ida a cook?",
            "unreadable",
        ),
        (
            "Ida and Joe each wear a cap of a different colour: red or blue. Ida wears red. Does Joe wear blue?",
            "entailed",
        ),
        (
            "Ida and Joe each drink exactly one of tea and milk. They have different drinks. Ida drinks tea. "
            "Does Joe drink tea?",
            "refuted",
        ),
    ],
)
def test_a_list_says_no_more_than_it_does(text, expected):
    assert answer(text) == expected


def test_beating_does_not_carry_over_outside_a_race():
    assert answer("Ida beat Joe. Joe beat Kim. Did Ida beat Kim?") in ("unknown", "word_meaning")


def test_two_of_one_age_are_not_taken_to_differ_in_years():
    assert answer("Ida is 12. Joe is 12. Kim is 9. Is Ida the oldest of the three?") == "unknown"


def test_the_conventions_are_listed():
    text = "Ida, Joe and Kim sit in a row. Nobody sits to the left of Ida. Joe is not in the middle. Is Joe rightmost?"
    result = tollens.check(text)
    assert result.verdict == "entailed"
    assert {"place", "no ties"} <= {one.partition(":")[0] for one in result.to_dict()["assumptions"]}


def test_an_unrelated_sentence_leaves_an_open_question_open():
    text = "Ida, Joe and Kim sit in a row. Ida sits to the left of Joe. {}Is Ida the leftmost?"
    assert answer(text.format("")) == answer(text.format("The soup is cold. ")) == "unknown"
