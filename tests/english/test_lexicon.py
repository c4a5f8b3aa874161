from itertools import pairwise

import pytest

from scripts import derive_marks
from tollens.readers.english.lexicon import Mark, marks
from tollens.readers.english.lexicon.marks import rows
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.sorted_file import sorted_file
from tollens.readers.english.lexicon.words import forms_of

each_file = pytest.mark.parametrize("name", marks.FILES)


def marks_in(name):
    return {word: " ".join(fields).split() for word, *fields in rows(f"marks/{name}")}


def out_of_order(items):
    """Also those that come twice."""
    return [later for earlier, later in pairwise(items) if earlier >= later]


def test_every_file_of_marks_is_loaded():
    assert {path.stem for path in (derive_marks.DATA / "marks").iterdir()} == set(marks.FILES)


@each_file
def test_words_are_sorted_and_unique(name):
    assert not out_of_order(word for word, *_ in rows(f"marks/{name}"))


@each_file
def test_a_row_is_a_word_and_at_most_one_list(name):
    for row in rows(f"marks/{name}"):
        assert len(row) <= 2 and row[0], row
        assert all(field == " ".join(field.split()) for field in row), row


@each_file
def test_marks_are_known_and_given_once(name):
    known = {mark.value for mark in Mark}
    for word, given in marks_in(name).items():
        assert known.issuperset(given), word
        assert len(set(given)) == len(given), word


def test_every_mark_has_words():
    assert not [mark for mark in Mark if not mark.words]


@each_file
def test_no_word_is_both_privative_and_subsective(name):
    assert not [word for word, given in marks_in(name).items() if {"privative", "subsective"}.issubset(given)]


@pytest.mark.parametrize("name", ["adjectives", "verbs", "nouns"])
def test_thousands_of_words_are_judged(name):
    assert len(marks_in(name)) >= 3000


def test_the_derived_marks_are_up_to_date():
    is_current = (derive_marks.DATA / "marks" / "derived.tsv").read_text(encoding="utf-8") == derive_marks.build()
    assert is_current, "Run python scripts/derive_marks.py"


def test_pairings_are_known_and_each_has_rows():
    assert {name for name, *_ in rows("pairs")} == {pairing.value for pairing in Pairing}


@pytest.mark.parametrize("pairing", Pairing, ids=lambda pairing: pairing.value)
def test_the_rows_of_a_pairing_are_sorted_and_well_formed(pairing):
    listed = [lists for name, *lists in rows("pairs") if name == pairing.value]
    assert not out_of_order(listed)
    for lists in listed:
        assert len(lists) == (1 if pairing in (Pairing.SAME, Pairing.MUTUAL, Pairing.SCALE, Pairing.TIED) else 2), lists
        assert all(words and words == " ".join(dict.fromkeys(words.split())) for words in lists), lists


def test_the_word_table_is_in_the_order_that_its_search_needs():
    lines = (derive_marks.DATA / "lexicon.tsv").read_bytes().splitlines()
    assert all(line.count(b"\t") == 1 for line in lines)
    assert not out_of_order(line.partition(b"\t")[0] for line in lines)


@pytest.mark.parametrize("mark", marks.OF_ADVERBS_ALONE)
def test_the_words_of_a_mark_on_adverbs_stand_in_one_file(mark):
    assert [name for name in marks.FILES for given in marks_in(name).values() if mark.value in given] == [
        "others"
    ] * len(mark.words)


@pytest.mark.parametrize("name", ["marks/others", "marks/modifiers", "headings"])
def test_a_search_in_place_finds_each_row_and_no_other(name):
    listed = {word: "".join(rest) for word, *rest in rows(name)}
    for word in {"", "~", *listed, *(word[:-1] for word in listed), *(word + "s" for word in listed)}:
        assert sorted_file(name).get(word) == listed.get(word), word


def test_a_common_word_is_no_superlative_of_an_unattested_one():
    words = ["modest", "forest", "latest", "lowest", "nighest"]
    assert [word for word in words if "est" in forms_of(word, "adjective")] == ["latest", "lowest", "nighest"]
