"""Texts of plain sentences, in which the layout has nothing to find but the stops and a last "So".

A plain sentence has only words, none of which could be talk, and at most one comma, where no frame or aside can end.
Each function gives what the whole layout would, or None.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.tokens import SUFFIXES, TITLES
from tollens.readers.layout.argument import Argument
from tollens.readers.layout.clauses import is_auxiliary, is_mostly
from tollens.readers.layout.formal import is_only_words
from tollens.readers.layout.plain_words import is_free_of_talk
from tollens.readers.layout.staging import speaks_of_make_believe

_CONDITIONS: Final = word_set("if when whenever unless either")
_ASKING: Final = word_set("is are was were does do did can will has have")
_OTHER_SO: Final = regex(r"(?i)(?:long|far|much|few|is|are|was|were|does|do|did|can|will)\b")
"""As in "So far" and "So is Bo"."""
_ABBREVIATIONS: Final = TITLES | SUFFIXES | {"vs"}
_NEAR: Final = 1000
_SENTENCE: Final = regex(
    r"([A-ZÀ-Þ](?:[^.?\n]++|(?:(?<=\b[MD]r)|(?<=\bMs)|(?<=\bMrs)|(?<=\bProf))\. (?=[A-Z][a-z]))++)"
    r"([.?])(?:[ \n]+|\Z)"
)
_MARKER: Final = regex(r"(?:So|Therefore|Thus|Hence),? |(?:Consequently,?|It follows that) (?!.* that )")


def plain_argument(text: Span) -> Argument | None:
    """Plain premises, and then a marked conclusion or a yes/no question."""
    *premises, last = sentences = _sentences(text) or [text]
    if not (premises and all(map(_is_stated, premises))) or _may_be_staged(sentences):
        return None
    if last.text.endswith("?"):
        return Argument.of(premises, last) if _is_asked(last) else None
    marker = _MARKER.match(last.text)
    claim = marker and last.at(last.start + marker.end(), last.end)
    return Argument.of(premises, claim) if claim and _is_claimed(claim) else None


def plain_premises(texts: Iterable[Span]) -> list[Span] | None:
    premises = []
    for text in texts:
        sentences = _sentences(text)
        if not (sentences and all(map(_is_stated, sentences))) or _may_be_staged(sentences):
            return None
        premises += sentences
    return premises


def plain_conclusion(text: Span) -> Span | None:
    """One that was given apart, with no marker."""
    sentences = _sentences(text)
    return sentences[0] if len(sentences) == 1 and _is_stated(sentences[0]) else None


def is_plain_sentence(text: str) -> bool:
    """Whether it can only be a premise, wherever it stands after the first. "He does." may only affirm a conclusion."""
    head, comma, _ = text.partition(", ")
    is_whole = text[:1].isupper() and text.endswith(".") and text.count(" ") > 1 and is_only_words(text[:-1])
    return is_whole and (not comma or head.startswith("If ")) and _is_stated(Span.whole(text))


def _sentences(text: Span) -> list[Span]:
    """None at all unless each is one line of words, and ends in a word that is no initial or abbreviation."""
    sentences, at = [], text.start
    while at < text.end:
        match = _SENTENCE.match(text.source, at, text.end)
        if not (match and is_only_words(match[1].replace(". ", " "))) or match[1].rpartition(" ")[2] in _ABBREVIATIONS:
            return []
        sentences.append(text.at(at, match.end(2)))
        at = match.end()
    return sentences


def _may_be_staged(sentences: list[Span]) -> bool:
    return len(sentences) > 2 and speaks_of_make_believe(sentences[0].text)


def _is_stated(sentence: Span) -> bool:
    words = sentence.text
    head, comma, tail = words[:-1].partition(", ")
    if not comma:
        return words[-1] == "." and _is_clause(head)
    first, _, others = head.lower().partition(" ")
    if words[-1] != "." or not _is_tail(tail):
        return False
    if first in _CONDITIONS:
        return _is_clause(head) and not (first == "when" and _has_frame(sentence))
    # In "Red, cold things are round", a first word that the text has again is no remark, and nobody is called by it.
    if not others:
        return (
            first not in NEVER_CONTENT
            and not first.endswith("ly")
            and _recurs(first, sentence)
            and is_free_of_talk(first)
        )
    is_quality = others.isalpha() and head.endswith(others) and not (is_auxiliary(others) or is_mostly(others, "verb"))
    return first == "all" and is_quality and _is_clause(head)


def _is_claimed(claim: Span) -> bool:
    head, comma, tail = claim.text[:-1].partition(", ")
    return not _OTHER_SO.match(head) and _is_clause(head) and (not comma or (head.startswith("if ") and _is_tail(tail)))


def _is_asked(question: Span) -> bool:
    """A last word that is new may be talk."""
    words = question.text[:-1].lower()
    first, last = words.partition(" ")[0], words.rpartition(" ")[2]
    return first in _ASKING and "," not in words and last != "not" and _recurs(last, question) and _is_clause(words)


def _is_tail(words: str) -> bool:
    """Of what follows a comma, where a name alone would be someone who is spoken to."""
    clause = words.removeprefix("then ")
    has_small_word = not all(word[0].isupper() for word in clause.split())
    return "," not in clause and has_small_word and _is_clause(clause)


def _is_clause(words: str) -> bool:
    return " " in words and words[0].isalpha() and is_free_of_talk(words.lower())


def _recurs(word: str, sentence: Span) -> bool:
    """Whether a sentence nearby has it too."""
    source, start, end = sentence[:3]
    around = f"{source[max(0, start - _NEAR) : start]} {source[end : end + _NEAR]}".lower()
    return word.isalpha() and any(f" {word}{mark}" in around for mark in " .,")


def _has_frame(sentence: Span) -> bool:
    from tollens.readers.layout.frames import frame_at

    return frame_at(sentence) is not None
