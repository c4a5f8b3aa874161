"""Where a name or a quoted string runs over several words, and how likely it is to stop short."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.dates import MONTHS, WEEKDAYS
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, SUBJECT_PRONOUNS, word_set
from tollens.readers.english.lexicon.words import analyses, commonest_use, forms_of, has_trait, is_known
from tollens.readers.english.spelling import FINITE_AUXILIARIES
from tollens.readers.english.tree import Words

LINKS: Final = word_set("of for on upon and with in to at from against the")
_BODIES: Final = word_set(
    """Academy Act Agency Alliance Association Authority Award Bank Board Bureau Campaign Canal Center Centers Centre
    Centres Charter College Commission Commissioner Committee Company Conference Convention Corporation Council Court
    Declaration Department Directorate Faculty Federation Foundation Fund Hospital Institute Institution Journal League
    Medal Minister Ministry Museum Office Organisation Organization Panel Party Prize Programme Protocol Railroad
    Railway Regulations School Secretary Service Society Treaty Trust Union"""
)
"""Words that head the name of a body, an office or a law, which often has "and", "for" or "on" in it."""
TITLES_OF_RANK: Final = word_set(
    """King Queen Prince Princess Duke Duchess Count Countess Earl Baron Baroness Lord Lady Sir Dame Saint Bishop Pope
    Father Sister Brother Judge Justice Inspector Sergeant Captain Major Colonel General Admiral President Senator
    Professor Doctor Aunt Uncle Emperor Empress"""
)
_SPEECH: Final = word_set("say claim state tell reply answer declare assert announce swear insist write promise")
BE: Final = word_set("is are was were am be been being not 's")
_APART: Final = MONTHS | WEEKDAYS | {"The"}
"""A new name often starts straight after these: "on Monday Ann left"."""
_LONGEST_NAME: Final = 12
_LONGEST_QUOTE: Final = 16


def is_given_name(word: str) -> bool:
    return word in Mark.MALE or word in Mark.FEMALE


def is_ordinary(capitalised: str) -> bool:
    """Whether it is a dictionary word, and no given name."""
    return is_known(capitalised.lower()) and not is_given_name(capitalised)


def _is_part(words: Words, at: int) -> bool:
    """Whether the word has a capital that it may owe to a name."""
    if not 0 <= at < len(words) or not words[at][0].isupper() or not words[at][1:]:
        return False
    return bool(at) or words[at].lower() not in NEVER_CONTENT


def _run(words: Words, at: int, step: int) -> list[str]:
    """The capitalised words from `at` on, in the order of the walk."""
    found: list[str] = []
    while _is_part(words, at) and len(found) < _LONGEST_NAME and words[at] != "The":
        found.append(words[at])
        at += step
    return found


def link_cost(words: Words, at: int) -> int | None:
    """What it costs to take a small word between capitals for part of one name, or None if it cannot be."""
    link = words[at]
    if link not in LINKS or not (before := _run(words, at - 1, -1)):
        return None
    has_article = link != "the" and words[at + 1 : at + 2] == ("the",)
    if not (after := _run(words, at + 1 + has_article, 1)) or after[0].removesuffix("s") in _APART:
        return None
    opening = words[at - len(before) - 1].lower() if at > len(before) else ""
    is_plain = all(map(is_ordinary, after))
    if link == "of":
        return int(not _follows_the(words, at) and not (len(before) > 1 and before[-1] in TITLES_OF_RANK))
    if link == "the":  # "Alexander the Great"
        is_byname = bool(forms_of(after[0].lower(), "adjective")) or has_trait(after[0].lower(), "noun", Trait.PERSON)
        return 1 if is_byname and len(after) == 1 and opening != "the" else None
    if link == "upon":
        return int(has_article or is_plain)
    if link == "and":
        return None if has_article else _and_cost(words, at, before, after)
    if before[0] in _BODIES and link in ("for", "on", "against") and _follows_the(words, at):
        return int(not is_plain or (has_article and words[at + 2 + len(after) :][:1] != ("of",)))
    return 1 if is_plain and is_ordinary(before[0]) and at > 1 else None


def _follows_the(words: Words, at: int) -> bool:
    """Whether the name that reaches up to `at` may start with "the"."""
    for back in range(at - 1, max(-1, at - _LONGEST_NAME), -1):
        if words[back].lower() == "the" or (back and words[back] == "A"):
            return True
        if not _is_part(words, back) and words[back] not in ("of", "and", "for", "on", "&"):
            break
    return False


def _and_cost(words: Words, at: int, before: list[str], after: list[str]) -> int | None:
    """ "The Department of Health and Social Care", "the Selwick and Arden Railway", "HM Courts and Tribunals"."""
    start = at - len(before)
    if len(before) > 1 and len(after) == 1 and before[-1].isupper() and not _is_part(words, at + 2):
        return 0 if is_ordinary(before[0]) and is_ordinary(after[0]) and not is_known(after[0]) else None
    if not start or not _follows_the(words, at):
        return None
    if words[start - 1] in ("of", "for", "on"):
        return int(not (words[start - 2] in _BODIES and all(map(is_ordinary, (*before, *after)))))
    is_whole = before[0] in _BODIES or before[0].isupper() or is_known(before[0]) or is_ordinary(before[0])
    return int(is_whole or after[-1] not in _BODIES or len(after) == 1)


def splits_name(words: Words, at: int) -> bool:
    """Whether a name that started at this word would cut a likelier one in two."""
    if at > 1 and words[at - 1] in LINKS - {"of", "the"}:
        return link_cost(words, at - 1) == 0
    if not _is_part(words, at - 1) or words[at - 1] in _APART or words[at] in ("I", "The"):
        return False
    return (at > 1 and words[at - 2][0].isalnum()) or not is_ordinary(words[at - 1])


class Quote(NamedTuple):
    start: int
    end: int
    """Where its two marks stand."""
    words: Words
    is_speech: bool
    """Whether it may state something, which a mere label would hide."""
    is_value: bool
    """Whether it follows "be", where it may be what something is or only what it is called."""

    @property
    def is_title(self) -> bool:
        major = [word for word in self.words[1:-1] if word not in NEVER_CONTENT and word[0].isalpha()]
        return not any(word[0].islower() for word in (self.words[0], *major, self.words[-1]))


def quotes_in(words: Words) -> Iterator[Quote]:
    at = 0
    while at < len(words):
        mark, reach = words[at], words[at + 1 : at + 2 + _LONGEST_QUOTE]
        is_possessive = mark == "'" and at > 0 and _may_be_plural(words[at - 1])
        if is_possessive and mark in reach[1:] and words[at:].count(mark) % 2 == 0:  # "in status 'open'"
            is_possessive = reach[reach.index(mark) - 1].endswith("s")
        if mark in ('"', "'") and mark in reach and not is_possessive:
            inside = reach[: reach.index(mark)]
            end = at + len(inside) + 1
            inside = inside[:-1] if inside[-1:] in ((",",), (".",)) else inside
            if any(word[1:] for word in inside):
                is_said = any(one.lexeme.lemma in _SPEECH for one in analyses(words[at - 1])) if at else False
                yield Quote(
                    at, end, inside, _is_clause(inside) or (is_said and len(inside) > 2), at > 0 and words[at - 1] in BE
                )
            at = end
        at += 1


def _may_be_plural(word: str) -> bool:
    is_verb = word in ("is", "was", "as") or "third" in forms_of(word, "verb")
    return word.endswith("s") and not is_verb and not (word.islower() and word.endswith(("us", "sis")))


def _is_clause(words: Words) -> bool:
    if len(words) == 2 and commonest_use(words[0].lower()) == "verb" and "" in forms_of(words[0].lower(), "verb"):
        return words[1] in FINITE_AUXILIARIES  # "Save changes"
    for before, word in pairwise(words):
        forms = forms_of(word, "verb")
        is_plural = before.lower() in SUBJECT_PRONOUNS or "plural" in forms_of(before.lower(), "noun")
        if word in FINITE_AUXILIARIES or forms & {"third", "past"} or (is_plural and "" in forms):
            return True
    return any(word in ("and", "or", "not", "if") for word in words) and any(len(word) == 1 for word in words)
