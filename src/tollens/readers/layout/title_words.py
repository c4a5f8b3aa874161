"""The classes of the words in a heading, and its head noun."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import ADVICE, MODALS, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.marks import listed_in
from tollens.readers.english.lexicon.qualifying import lemmas_of, may_qualify
from tollens.readers.english.lexicon.words import analyses, forms_of, has_trait, is_known
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.layout import topics
from tollens.readers.layout.clauses import is_auxiliary, is_mostly

NUMBERING: Final = regex(
    r"(?i:(?:(?:section|article|part|chapter|clause|rule|schedule|appendix|annex|title|policy) |§ ?)"
    r"(?:\d+(?:\.\d+)*[a-z]?|[ivxl]+|[a-z])\b(?:[.:)]|\s[-–—])?(?:\s+|$))|(?:\d{1,2}(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[IVX]+\.)\s+"
)
WORD: Final = regex(r"[$€£]?\w[\w,.]*\d%?|[$€£]?\w+(?:-\w+)*(?:'\w+)?")
YEAR: Final = regex(r"(?:1[5-9]|20)\d\d")
ASKING: Final = word_set("who what how when where which")
LONGEST: Final = 14
TO_DO: Final = word_set(
    """checklist check checks verify confirm ensure sure done questions metrics objectives milestones deliverables tasks
    action symptoms signs"""
)
"""Under these, a plain statement may be still to be made true, or to be looked for."""
PARTS: Final = word_set(
    """overview introduction summary scope purpose definitions general further more other additional information details
    description program programme about eligibility criteria requirements rules policy policies terms conditions
    guidelines guidance procedure procedures process checklist contents miscellaneous provisions notes basic basics key
    important applicability responsibilities obligations faq faqs apply works need know qualifies qualify eligible"""
)
_HEDGES: Final = (ADVICE.keys() | word_set("might could would but")) - word_set(
    "between save vice combined many much how why other another same since enough about etc again together"
)
_SEASONAL: Final = word_set("camp school program programme league semester term festival market club care")
_STRETCHES: Final = word_set(
    """leave hour time period overtime holiday vacation break term age duration probation week termination deadline date
    end start expiry expiration schedule rate limit speed"""
)
"""Nouns for time that name what a rule grants or counts, and not when it holds."""
_CASES: Final = word_set(
    """order purchase booking reservation account plan claim loan trip flight stay course subscription membership ticket
    payment transfer request application contract lease item good product return shipment delivery event rental"""
)
"""Abstract nouns for what a rule sorts into cases, as it does people and things."""


def is_plain_wording(text: str) -> bool:
    """Whether none of its words may disown or narrow what goes with it."""
    return all(role_of(word) in ("", "matter", "said") for word in WORD.findall(text.lower().replace("’", "'")))


def head_of(phrase: str) -> str:
    """The last noun before any preposition or relative clause, where it names several or is any one of them."""
    words = [word.lower() for word in WORD.findall(phrase)]
    ends = (
        at
        for at, word in enumerate(words)
        if at and (word in PREPOSITIONS or word in ("who", "that", "worth", "without") or is_plural(words[at - 1]))
    )
    end = next((at for at in ends if words[at] not in ("and", "or")), len(words))
    if not words or (end < len(words) and is_mostly(words[end], "noun") and words[end] not in NEVER_CONTENT):
        return ""
    head = words[end - 1]
    is_any = words[0] in ("a", "an") and bool(forms_of(head, "noun"))
    return head if is_plural(head) or is_any or head in ("anyone", "everyone", "those") else ""


def is_plural(word: str) -> bool:
    word = word if analyses(word) else word.rpartition("-")[2]
    is_marked = word.endswith("s") or "" not in forms_of(word, "noun") or word in Mark.ZERO_PLURAL
    return (is_marked and "plural" in forms_of(word, "noun") and not is_mostly(word, "adjective")) or word in (
        "staff",
        "people",
        "personnel",
        "faculty",
    )


def is_people(word: str) -> bool:
    word = word.rpartition("-")[2].removeprefix("non")
    is_named = word in ("staff", "people", "personnel", "faculty", "anyone", "everyone", "those", "couples", "families")
    return is_named or any(is_for_people(one.lexeme.lemma) for one in analyses(word) if one.lexeme.pos == "noun")


def is_case(head: str) -> bool:
    return head not in PARTS and (is_people(head) or is_concrete(head) or not _CASES.isdisjoint(lemmas_of(head)))


def is_concrete(word: str) -> bool:
    nouns = [one.lexeme for one in analyses(word) if one.lexeme.pos == "noun" and word not in NEVER_CONTENT]
    is_living = any(not {Trait.ANIMAL, Trait.PLANT}.isdisjoint(noun.traits) for noun in nouns)
    return is_living or any(is_kind_of(noun.lemma, kind) for noun in nouns for kind in ("artifact", "food", "location"))


def is_narrow(phrase: str) -> bool:
    """Whether it picks out some of what its noun names: "late orders", "orders over $100"."""
    words = [word.lower() for word in WORD.findall(phrase) if word.lower() not in ("the", "our", "your", "all", "a")]
    head = head_of(phrase)
    if len(words) < 2 or not head or ("and" in words and len(words) == 3) or ("&" in phrase and len(words) == 2):
        return False
    return words[-1] != head or is_people(head) or is_adjective(words[0]) or not _CASES.isdisjoint(lemmas_of(head))


def is_adjective(word: str) -> bool:
    return is_mostly(word, "adjective") or "-" in word or (word.endswith("ed") and bool(forms_of(word, "verb")))


def has_setting(words: list[str]) -> bool:
    """In "Summer camp rules" and "Spring 2026 syllabus", the season is part of a name."""
    following = [*words[1:], ""]
    return any(
        _is_setting(word) and after not in _SEASONAL and not YEAR.fullmatch(after)
        for word, after in zip(words, following, strict=True)
    )


def _is_setting(word: str) -> bool:
    """A time, or whose words they are."""
    is_time = is_mostly(word, "noun") and any(has_trait(lemma, "noun", Trait.TIME) for lemma in lemmas_of(word))
    is_time = (is_time and lemmas_of(word).isdisjoint(_STRETCHES)) or has_trait(word.title(), "noun", Trait.TIME)
    is_owned = word.endswith("'s") and not is_known(word[:-2])
    return (is_time and word not in MODALS) or word in Mark.TIME or is_owned


def is_helper(word: str) -> bool:
    return is_auxiliary(word) or word.partition("'")[0] in NEVER_CONTENT or word in ASKING


def role_of(word: str, following: list[str] | None = None) -> str | None:
    """ "", or a class of lexicon/data/headings.tsv. None for a word that may disown."""
    if word.endswith("n't"):
        return "denying"
    if re.match(r"(?:over|under)-\d", word):
        return "narrowing"
    word = word.partition("'")[0]
    is_participle = "participle" in forms_of(word, "verb") and "" not in forms_of(word, "verb")
    listed = (listed_in("headings", form) for form in (word, *(() if is_participle else sorted(lemmas_of(word)))))
    if (role := next((found[0] for found in listed if found), "")) == "of-things":
        if word == "limited":
            return "matter" if following in (["warranty"], ["liability"], ["guarantee"]) else "narrowing"
        return "narrowing" if following and is_plural(following[-1]) and is_case(following[-1]) else None
    if not role and word in _HEDGES:
        return None
    if role or word in PARTS or is_helper(word) or word == "only" or not word[0].isalpha():
        return role
    if "-" in word and not analyses(word):
        parts = {role_of(part) for part in word.split("-") if part and part != "non"}
        return None if None in parts or word.startswith("ex-") else ""
    lemmas = lemmas_of(word)
    if any(lemma in mark for lemma in lemmas for mark in (Mark.QUALIFYING, Mark.LIMITING, Mark.FRAMING)):
        return None
    is_rare_talk = may_qualify(word) and (topics.names_talk(word) or topics.names_a_deceit(word) or word[:2] == "un")
    return None if is_rare_talk else ""
