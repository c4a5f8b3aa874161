"""Whether some words are a clause. The words alone are asked first, since the parser costs far more."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.words import analyses

AUXILIARIES: Final = MODALS | word_set("is are am was were will do does did has have had cannot")
_SUBJECTS: Final = word_set(
    """i you he she it we they there the a an this that these those my your his her its our their all every each some no
    none nobody nothing someone somebody something everyone everybody everything anyone anybody anything whoever either
    neither both only most mine yours hers ours theirs if"""
)
_BEFORE_NOUN: Final = PREPOSITIONS | word_set("the a an my your his its our their every no")
_WORD: Final = regex(r"`[^`]*`|\w[\w'’-]*")
_LONGEST: Final = 600


def words_in(span: Span) -> list[str]:
    return _WORD.findall(span.source[span.start : min(span.end, span.start + _LONGEST)].replace("’", "'"))


def is_auxiliary(word: str) -> bool:
    return word in AUXILIARIES or word.endswith("n't") or (word.endswith("nt") and word[:-2] in AUXILIARIES)


def may_be_finite(word: str) -> bool:
    forms = (one.form for one in analyses(word) if one.lexeme.pos == "verb")
    return is_auxiliary(word) or (word not in NEVER_CONTENT and not {"", "third", "past"}.isdisjoint(forms))


def is_mostly(word: str, *parts_of_speech: str) -> bool:
    commonest = max((one.lexeme for one in analyses(word)), key=lambda entry: entry.frequency, default=None)
    return commonest is not None and commonest.pos in parts_of_speech


def has_verb(span: Span) -> bool:
    """Whether something that can be a finite verb follows something that can be its subject."""
    words = words_in(span)
    return any(re.search(r"'(?:s|re|m|ve|ll|d)$", word) for word in words[:-1][:3]) or any(
        may_be_finite(word) and before.lower() not in _BEFORE_NOUN for before, word in pairwise(words)
    )


def may_stand_alone(span: Span) -> bool:
    """What is left of "Yeah, right" or "not really lol" may not, since it would pass for a formula."""
    words = words_in(span)
    if any(len(word) == 1 for word in words):
        return True
    if words and words[0].lower() == "not":
        return len(words) > 2 and has_verb(span)
    return len(words) > 2 or has_verb(span)


def starts_with_subject(span: Span) -> bool:
    """A pronoun, a determiner, a name in either case, or a noun."""
    first = next(iter(words_in(span)), "").partition("'")[0]
    if first.lower() in NEVER_CONTENT or is_auxiliary(first.lower()):
        return first.lower() in _SUBJECTS
    return bool(first) and (not first.islower() or not analyses(first) or is_mostly(first, "noun"))


def looks_like_clause(span: Span) -> bool:
    return starts_with_subject(span) and has_verb(span)


def reads(span: Span, limits: Limits) -> bool:
    """The parser also takes "the man in the hat" for a note that leaves out "is", which would join or part too much."""
    from tollens.readers.english.parsing import is_readable

    words = words_in(span)
    has_odd_word = any(len(word) == 1 and word != "a" for word in words) or any(
        word.islower() and word not in NEVER_CONTENT and not analyses(word) for word in words
    )
    may_be_sentence = has_odd_word or has_verb(span) or any(may_be_finite(word) for word in words[:1])
    return may_be_sentence and is_readable(span, limits)


def content_stems(text: str) -> set[str]:
    from tollens.readers.english.links.likeness import stem

    words = {word.partition("'")[0] for word in _WORD.findall(text.lower().replace("’", "'")) if not is_auxiliary(word)}
    return {stem(word) for word in words if word not in NEVER_CONTENT and not is_auxiliary(word)}
