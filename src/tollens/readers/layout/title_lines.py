"""Whether a line with no mark and no full stop is a heading, or a sentence."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, PREPOSITIONS
from tollens.readers.english.lexicon.words import analyses, forms_of, is_known
from tollens.readers.layout.clauses import content_stems, is_auxiliary, is_mostly
from tollens.readers.layout.title_words import (
    ASKING,
    LONGEST,
    NUMBERING,
    PARTS,
    WORD,
    is_case,
    is_helper,
    is_plural,
)

_PERSONAL: Final = regex(r"(?i)\b(?:your?|we|may|can|cannot|must|shall|eligible|entitled|required|an?)\b")


def may_be_a_note(line: str, under: Iterable[str]) -> bool:
    """ "Heavy rain" may state the fact that "if there is heavy rain, the match stops" asks for."""
    if " " not in line or line.istitle() or line.isupper() or line.endswith(":"):
        return False
    rules = (one for one in under if re.search(r"(?i)\b(?:if|when)\b", one) and not _PERSONAL.search(one))
    return any(content_stems(line) <= content_stems(rule) for rule in rules)


def has_subject_and_verb(text: str) -> bool:
    """Whether a verb follows a subject that agrees with it. In "Product Returns", a subject would need an article."""
    written = WORD.findall(text)
    words = [word.lower() for word in written]
    for at, (before, word) in enumerate(pairwise(words)):
        if before in ("that", "who", "which", "you", "if", "when") and at:
            return False
        if is_helper(word) and (is_auxiliary(word) or "'" in word) and before not in PREPOSITIONS:
            return before not in ("that", "who", "which")
        forms = forms_of(word, "verb") if is_mostly(word, "verb") and word not in NEVER_CONTENT else set()
        is_name = written[at].istitle() and (
            not is_known(before) or written[at] in Mark.MALE or written[at] in Mark.FEMALE
        )
        is_name = is_name and before not in NEVER_CONTENT
        forms = forms_of(word, "verb") if is_name and not at and word not in NEVER_CONTENT | PARTS else forms
        is_one = is_name or before in ("he", "she", "it") or (at > 0 and words[0] in ("the", "a", "every", "my", "no"))
        is_many = (is_plural(before) and before != "staff") or before in ("i", "we", "you", "they")
        if before.endswith("s") and is_many and is_case(before) and word not in PARTS:
            forms = forms_of(word, "verb") if word not in NEVER_CONTENT else set()
        has_object = words[at + 2 : at + 3] != [] and words[at + 2] not in NEVER_CONTENT - {"the", "a", "an"}
        is_one |= (
            has_object and word.endswith("s") and not is_mostly(before, "adjective") and not written[at + 1].istitle()
        )
        if ("" in forms and is_many) or (is_one and not forms.isdisjoint(("third", "past"))):
            return True
    return bool(words) and "'" in words[0] and is_helper(words[0])


def is_title_line(line: str) -> bool:
    """Whether a line with no mark and no full stop is shaped like a heading."""
    number = NUMBERING.match(line)
    text = line[number.end() :] if number else line
    if not text:
        return bool(number) and line[0].isalpha()
    if len(text) > 8 * LONGEST or not text[0].isupper() or not (text[-1].isalnum() or text[-1] == ")"):
        return False
    words = [word.lower() for word in WORD.findall(text.replace("’", "'"))]
    if not 0 < len(words) <= LONGEST or len(words[-1]) < 2 or re.search(r"[.?!;] |[,=<>|`]|\w\(", text):
        return False
    if words[0] in ASKING and len(words) > 1:
        return len(words) < 7 and (words[0] != "when" or words[1] in ("to", "you")) and words[-1] != "the"
    if words[0] == "if":
        return words[1:2] != [] and words[1].startswith("you") and len(words) < 8 and words[2:].count("you") == 0
    if (words[0] in NEVER_CONTENT and words[0] not in ("for", "about", "your", "our")) or words[-1] in NEVER_CONTENT:
        return False
    is_cased = all(word[0].isupper() or word.lower() in NEVER_CONTENT for word in re.findall(r"[A-Za-z][\w'’-]*", text))
    are_known = all(is_known(word) or word in NEVER_CONTENT or not word.isalpha() or analyses(word) for word in words)
    has_verb = any(is_mostly(word, "verb") and not word.endswith("ing") for word in words[1:]) or any(
        "third" in forms_of(word, "verb") and _is_name(before) for before, word in pairwise(text.split())
    )
    is_phrase = (
        are_known and not has_verb and not any("" in forms_of(b, "verb") and is_plural(a) for a, b in pairwise(words))
    )
    return (bool(number) or (is_cased and (len(words) > 1 or are_known)) or is_phrase) and not has_subject_and_verb(
        text
    )


def _is_name(word: str) -> bool:
    return word in Mark.MALE or word in Mark.FEMALE or any(Trait.PROPER in one.lexeme.traits for one in analyses(word))
