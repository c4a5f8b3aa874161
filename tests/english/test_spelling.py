"""Words and names as people type them."""

import random
from pathlib import Path

import pytest

import tollens
from tollens.logic.span import Span
from tollens.readers.english import tokens
from tollens.readers.english.lexicon.words import guess_verb
from tollens.readers.english.tokens import tokenize

LINES = Path(__file__).with_name("spelling.txt").read_text("utf-8").splitlines()
DECLINES = ("unreadable", "ambiguous", "word_meaning")


@pytest.mark.parametrize(("right", "pinned", "text"), [line.split(" | ") for line in LINES if line[0] != "#"])
def test_it_gets_its_pinned_answer(right, pinned, text):
    result = tollens.check(text)
    assert pinned in (right, *DECLINES), "a wrong answer must not be pinned"
    assert (result.reason or result.verdict) == pinned


@pytest.mark.parametrize(
    ("written", "spelled"),
    [
        ("she'd left and he'd go", "she had left and he would go"),
        ("they cc'd me", "they cced me"),
        ("he's gotta pay", "he has to pay"),
        ("i ain't late", "i am not late"),
        ("as is his wont", "as is his wont"),
        ("seat B4 dates from 44 BC", "seat B4 dates from 44 BC"),
        ("its long, thin tail", "its long , thin tail"),
        ("u is even", "u is even"),
        ("on Friday, the 3rd of May, 1991", "on Friday 3 May 1991"),
        ("a child of 3 may go", "a child of 3 may go"),
        ("on June 12, 1400 people came", "on 12 June , 1400 people came"),
        ("at 9.30 p.m. or 10 AM", "at 9:30pm or 10am"),
        ("mail a@b.org or run --force", "mail `a@b.org` or run `--force`"),
        ("yes--no and/or 1/2", "yes — no and/or 1/2"),
        ("she gave the dog free food", "she gave the dog free food"),
        ("the drop in sales", "the drop in sales"),
    ],
)
def test_it_is_spelled_so(written, spelled):
    tokens = tokenize(Span.whole(written))
    assert " ".join(token.text for token in tokens) == spelled
    covered = {at for token in tokens for at in range(token.start, token.end)}
    assert all(at in covered for at, character in enumerate(written) if character != " ")


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("upvoted", "upvote"), ("haemolysed", "haemolyse"), ("zibbed", "zib"), ("glorping", "glorp")],
)
def test_an_unlisted_verb_has_the_lemma_of_its_present(word, lemma):
    assert guess_verb(word) == lemma


@pytest.mark.parametrize("piece", ["/a", "a.", "a@", "1(a)", "1.", "--a", '" ', "May 3 ", "'d ", "a-", "#1", "_"])
def test_a_long_run_is_split_to_its_end(piece):
    text = piece * 10_000
    assert tokenize(Span.whole(text))[-1].end == len(text.rstrip())


def test_simple_text_has_the_tokens_that_the_whole_pattern_gives():
    rng = random.Random(0)
    ordinary = ["the", "a", "A", "No", "tax", "year", "warranty", "St", "Inc", "May", "is", "on", "form", ","]
    changing = sorted(word for word in tokens._MAY_CHANGE if word.isalpha())
    for _ in range(1000):
        words = [rng.choice(changing if rng.random() < 0.15 else ordinary) for _ in range(rng.randint(1, 6))]
        text = " ".join(words).replace(" ,", rng.choice([",", " ,"])) + rng.choice(["", ".", " .", "?"])
        assert tokenize(Span.whole(text)) == tokens._any_tokens(text), text
