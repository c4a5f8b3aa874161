"""Whole clauses with only a comma, a dash or a colon between them, each of which is asserted."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import SUBJECT_PRONOUNS
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.layout.clauses import is_auxiliary, is_mostly, looks_like_clause, reads, words_in
from tollens.readers.layout.markers import without_lead_in
from tollens.readers.layout.topics import names_talk
from tollens.readers.options import Options

_PAUSE: Final = regex(r"\s+(?:--?|–)\s+|\s*[—…]\s*|:\s+|\s(?:lol|haha|[😀-😆😊🙂😂😭]+)\s")
_COMMA: Final = regex(r",\s+")
_AND_THAT: Final = regex(r",? and that ")
_OWN_SUBJECT: Final = regex(
    r"[A-Z]|(?:the|an?|all|every\w*|each|no|nobody|none|nothing|some\w*|if|he|she|it|they|we|you|there)\b"
)
_MOST_CLAUSES: Final = 6
_POINTS_AHEAD: Final = regex(r"(?i)\b(?:following|follows|things?|this|these|one|two|three|either|cases?|ways?)\b")
_QUANTIFIED: Final = regex(r"(?i)(?:all|every\w*|each|no|none|nobody|some|only|if|when\w*|any\w*)\b")
_ONE_OCCASION: Final = regex(r"\b(?:is|are|am|was|were|has|have|had|did|can|will|must|\w+ed)\b|\w['’]\w")
_OPENS_RULE: Final = regex(r"(?:If|When|Whenever|Unless|Either|Had|Should|Were|Say|Imagine)\b")
_SUPPOSES: Final = regex(r"(?i)(?:if|when|whenever|unless|either|had|should|were|say|imagine)\b")


def clauses_in(sentence: Span, options: Options) -> list[Span]:
    """The sentence itself, unless it cannot be read and its pieces can."""
    for joint in (_PAUSE, _COMMA):
        joints = list(joint.finditer(sentence.source, sentence.start, min(sentence.end, sentence.start + 1000)))
        if not 0 < len(joints) < _MOST_CLAUSES or (joint is _COMMA and _OPENS_RULE.match(sentence.text)):
            continue
        edges = zip(
            [sentence.start, *(one.end() for one in joints)],
            [*(one.start() for one in joints), sentence.end],
            strict=True,
        )
        pieces = [without_lead_in(sentence.at(start, end)) for start, end in edges]
        if not (all(map(looks_like_clause, pieces)) and _may_stand_apart(pieces, joint is _COMMA)):
            continue
        if not reads(sentence, options.limits) and all(reads(piece, options.limits) for piece in pieces):
            return pieces
    return [sentence]


def each_after_that(sentence: Span) -> list[Span]:
    """The clauses of "Suppose that P, and that Q". None if "that" may have another verb over it."""
    body = without_lead_in(sentence) if " and that " in sentence.text else sentence
    if not sentence.source.endswith("that ", sentence.start, body.start):
        return []
    joints = list(_AND_THAT.finditer(body.source, body.start, body.end))
    starts, ends = [body.start, *(one.end() for one in joints)], [*(one.start() for one in joints), body.end]
    pieces = [body.at(start, end) for start, end in zip(starts, ends, strict=True)]
    is_nested = any(word == "that" or _may_frame(word) for piece in pieces[:-1] for word in words_in(piece))
    # "That dog barks" would lose its "that".
    has_subjects = all(_OWN_SUBJECT.match(piece.text) and looks_like_clause(piece) for piece in pieces[1:])
    return pieces if joints and has_subjects and looks_like_clause(pieces[0]) and not is_nested else []


def _may_stand_apart(pieces: list[Span], at_commas: bool) -> bool:
    first = pieces[0].text
    if any(re.search(r'["“”]', piece.text) for piece in pieces) or not all(map(_has_plain_verb, pieces)):
        return False
    if _SUPPOSES.match(first) and not at_commas and "," not in first:
        return False
    if any(piece.text.startswith("if ") and piece is pieces[-1] and "," not in piece.text for piece in pieces[1:]):
        return False  # "Bo sings - if Al does"
    if any(_may_frame(word.lower()) for piece in pieces for word in words_in(piece)):
        return False  # "Bo is guilty, the paper says"
    if at_commas:
        if any(is_auxiliary(words_in(piece)[-1]) for piece in pieces[:-1]):
            return False  # "The worry is, Bo sings"
        if not (_QUANTIFIED.match(first) or _ONE_OCCASION.search(first)):
            return False  # "It rains, we stay in" is a condition
        # "You break it, you buy it" is a condition, and a list may end in "or".
        return (
            not re.match(r"(?i)(?:you|one|some\w+) (?!are\b|have\b|were\b|do|did)", first)
            and " or " not in pieces[-1].text
        )
    leading = [piece.text for piece in pieces[:-1]]
    return not any(_POINTS_AHEAD.search(text) or any(map(names_talk, text.lower().split())) for text in leading)


def _has_plain_verb(piece: Span) -> bool:
    """The parser may also read "the law firm" as a clause, and "Bo noted" as a whole one."""
    words = words_in(piece)
    if any(is_auxiliary(word) or "'" in word for word in words) or words[0].lower() in SUBJECT_PRONOUNS:
        return True
    verbs = [at for at, word in enumerate(words) if at and is_mostly(word, "verb")]
    lemmas = (one.lexeme.lemma for one in analyses(words[-1]))
    return bool(verbs) and (verbs[0] < len(words) - 1 or any(lemma in Mark.OBJECTLESS for lemma in lemmas))


def _may_frame(word: str) -> bool:
    entries = [one.lexeme for one in analyses(word)]
    return any(entry.lemma in Mark.ATTITUDE and entry.pos == "verb" for entry in entries) or word in (
        "wrong",
        "false",
        "kidding",
        "lying",
        "lied",
    )
