"""Which statements under a heading are no part of its section, but the facts of the case that follow it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.lexicon.words import analyses, has_trait, is_known
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.english.text import Parsed
from tollens.readers.english.tree import Clause, Definite, Nominal, core, markers
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.titles import Sort, Title

_CAPITALISED: Final = regex(r"\b[A-Z][a-z]+\b")
_ANYONE: Final = word_set("you your everyone everybody anyone anybody nobody whoever people staff they")
_SPEAKER: Final = word_set("i my")
_ANOTHER: Final = word_set("he she his her")
_RULING: Final = word_set("if unless when whenever must shall should may can will only every all any each you your")


def is_of_the_case(sentence: Parsed, question: str, headings: Sequence[Title]) -> bool:
    """ "I am 16" is, and so is "Dana drives" under "Part-time employees". Under "In winter", that is limited too."""
    words = [token.text for token in sentence.tokens]
    lower = [word.lower() for word in words]
    if lower[0] in _SPEAKER and "if" not in lower:
        return True
    tree = sentence.parses.cheapest[0].tree
    if not isinstance(tree, Clause) or not _RULING.isdisjoint(lower):
        return False
    is_classed = isinstance(core(tree.predicate), Nominal)
    if _is_about_someone(words, question):
        return is_classed or not any(map(_limits_anything, headings))
    is_particular = isinstance(tree.subject, Definite) or lower[0] in ("it", "its", "our", "this")
    is_told = is_classed or not {"past", "perfect"}.isdisjoint(markers(tree.predicate))
    # "The order is $80" gives what "Orders over $100" asks about.
    is_measured = any(map(str.isdigit, "".join(words))) and any(
        not content_stems(" ".join(lower[:2])).isdisjoint(content_stems(one.words)) for one in headings
    )
    return is_particular and (is_told or is_measured) and not any(map(_limits_anything, headings))


def _is_about_someone(words: Sequence[str], question: str) -> bool:
    first = words[0]
    if first.lower() in _ANOTHER or first in Mark.MALE or first in Mark.FEMALE:
        return first.lower() in _ANOTHER or not is_known(first.lower()) or first in question
    if first.lower() in NEVER_CONTENT or not first[0].isupper():
        return False
    is_numbered = len(words) > 1 and words[1].lstrip("#").isdigit() and " ".join(words[:2]).lower() in question.lower()
    return is_numbered or (first.istitle() and first.isalpha() and not analyses(first.lower()))


def people_in(text: str) -> set[str]:
    """Given names, and capitalised words that the lexicon lacks."""
    words = (word for word in _CAPITALISED.findall(text) if word.lower() not in NEVER_CONTENT)
    return {
        word
        for word in words
        if word in Mark.MALE or word in Mark.FEMALE or not (analyses(word) or analyses(word.lower()))
    }


def names_a_member(text: str, title: Title) -> bool:
    """As a rule about sofas does under "Furniture"."""
    nouns = {lemma for word in re.findall(r"[a-z]+", text.lower()) for lemma in lemmas_of(word)} - NEVER_CONTENT
    kinds = lemmas_of(title.words.lower()) if " " not in title.words else ()
    return any(is_kind_of(noun, kind) for noun in nouns for kind in kinds)


def speaks_of_people(text: str) -> bool:
    words = re.findall(r"[a-z]+", text.lower())
    nouns = (one.lexeme.lemma for word in words if word not in NEVER_CONTENT for one in analyses(word))
    return not _ANYONE.isdisjoint(words) or any(map(is_for_people, nouns))


def places_in(text: str) -> set[str]:
    names = (word for word in _CAPITALISED.findall(text) if not analyses(word.lower()) or not is_known(word.lower()))
    return {word for word in names if has_trait(word, "noun", Trait.PLACE)} - people_in(text)


def _limits_anything(title: Title) -> bool:
    """A time does, or a condition such as "If it rains". A class or "If you drive" limits only rules."""
    is_general = re.search(r"(?i)\byour?\b|^an? ", title.words)
    return title.sort is Sort.SETTING or (title.sort is Sort.CONDITION and not is_general)
