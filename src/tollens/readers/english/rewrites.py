"""Other ways to write a sentence that say the same. None leaves a word out, and none is checked here."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import MODALS, PREPOSITIONS, SUBJECT_PRONOUNS, word_set
from tollens.readers.english.lexicon.words import commonest_use

_SAME: Final = tuple(
    (regex(pattern), plain)
    for pattern, plain in {
        r"\band/or\b": "or",
        r"(?<=[a-z]) & (?=[a-z])": " and ",
        r"(?<=\w)[®™]": "",
        r"\bw/o (?=\w)": "without ",
        r"\bw/ (?=\w)": "with ",
        r"(?<=\w )prior to\b": "before",
        r"(?<=\w )subsequent to\b": "after",
        r"\bin the event that\b": "if",
        r"\bIn the event that\b": "If",
        r"\bif and when\b": "when",
        r"\bunless and until\b": "until",
        r"\beach and every\b": "every",
        r"\bEach and every\b": "Every",
        r"\bany and all\b": "all",
        r"\bAny and all\b": "All",
    }.items()
)
_BREAK: Final = regex(r";(?: and| but)? | [-–] |—|, (?:and|but) ")
_GOVERNING: Final = word_set(
    """if unless when whenever provided long not no never nobody nothing either neither or that whether only suppose
    assume assuming who which where every each all any anyone everyone"""
)
"""What follows one of these may stand under it, so that it would say more as a sentence of its own."""
_AUXILIARIES: Final = MODALS | word_set("is are was were has have do does")
_NO_START: Final = (
    PREPOSITIONS | _AUXILIARIES | word_set("and or but if unless when so then otherwise only not that which")
)
_REACHING_BACK: Final = word_set("if unless when whenever provided long or otherwise except")
_LONGEST: Final = 600
_MOST_SPLITS: Final = 2


def rewrites(sentence: Span) -> list[tuple[str, ...]]:
    """Each is one sentence or two."""
    if sentence.end - sentence.start > _LONGEST or re.search(r'[`"“‘]|\n\s*(?:[-*+•]|\d+[.)])', sentence.text):
        return []
    text = plain = " ".join(sentence.plain.split())
    for pattern, words in _SAME:
        plain = pattern.sub(words, plain)
    return [(plain,)] * (plain != text) + list(_splits(plain))[:_MOST_SPLITS]


def _splits(text: str) -> Iterator[tuple[str, ...]]:
    """Only where neither part can stand under a word of the other."""
    for found in () if "?" in text else _BREAK.finditer(text):
        first, second = text[: found.start()].strip(), text[found.end() :].strip()
        before, after = (re.findall(r"[\w]+|[,:(]", half.lower().replace("’", "'")) for half in (first, second))
        if len(before) < 2 or len(after) < 2 or not _GOVERNING.isdisjoint(before) or "t" in before:
            return
        is_framed = not {",", ":", "("}.isdisjoint(before) or before[0] in PREPOSITIONS
        has_subject = after[0] not in _NO_START and (after[0] in SUBJECT_PRONOUNS or len(after) > 2)
        if has_subject and not is_framed and _REACHING_BACK.isdisjoint(after) and not _reports(before):
            yield f"{first}.", second[0].upper() + second[1:] if second.split()[0].islower() else second


def _reports(words: list[str]) -> bool:
    """ "Ann says Bo sings, and Cy hums" may all be what Ann says, so all verbs must stand together."""
    verbs = [at for at, word in enumerate(words) if word in _AUXILIARIES or commonest_use(word) == "verb"]
    return bool(verbs) and verbs[-1] - verbs[0] >= len(verbs)
