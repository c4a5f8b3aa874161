"""What may show that the last sentence is the conclusion, where nothing marks one."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.layout import leads
from tollens.readers.layout.clauses import content_stems, words_in
from tollens.readers.layout.markers import after_closing_marker, without_frames, without_lead_in
from tollens.readers.layout.questions import lacks_its_mark, without_either_answer

_GUESS: Final = regex(r",? (?:i guess|then)[.!]*$|, i (?:guess|think|suppose|take it)[.!?]*$")
_MAKES: Final = regex(r"(?i)(?:that|this|which) makes (?!sense\b)\S+ \S")
_MUST: Final = regex(
    r"\b(?:[Mm]ust(?: not)?|can['’]?t|cannot|couldn['’]t|(?:has|have)(?: got)? to|gotta)(?: \w+ly)?"
    r"(?: (?P<verb>be|have)|['’]ve) (?P<next>\w+)"
)
_GENERAL: Final = regex(r"(?i)(?:all|every\w*|each|any\w*|no|nobody|an?|only|to|you)\b|.*\b(?:if|unless|when\w*)\b")
_EVIDENT: Final = regex(
    r"\w (?:evidently|obviously) \w|(?:\b(?:is|are|was|were|has|have|had|will)|['’]s) (?:clearly|plainly|surely) \w"
)
_HEADING: Final = regex(r"(?:^|\n) *(?:#+ *)?([^\n.!?]{2,40}?):? *\n[\s*-]*$")


def claim_in_last(last: Span, before: list[Span]) -> Span | None:
    """The conclusion, without the words that hint at it."""
    bare = without_lead_in(last)
    if claim := after_closing_marker(last):
        return without_guess(claim)
    if claim := _inferred_by_must(bare, before) or _in_that_case(last, before[-1]):
        return claim
    if _is_pointed_at(last) or _is_the_statement(last) or _is_under_closing_heading(last):
        return without_frames(last)
    if _MAKES.match(last.text):
        return last
    is_evident = _EVIDENT.search(bare.text) and not _GENERAL.match(bare.text) and len(before) > 1
    if is_evident or lacks_its_mark(bare):
        known = content_stems(" ".join(one.text for one in before[-50:]))
        return None if known.isdisjoint(content_stems(bare.text)) else without_either_answer(bare)
    # "It is in the coat then", but "he was young then" tells when.
    is_timed = re.search(r"\b(?:was|were|had|did|will|until|by|\w+ed)\b", last.text)
    is_guess = re.search(r"(?i)(?:guess|then)[.!]*$", last.text)
    return claim if is_guess and not is_timed and (claim := without_guess(last)) != last else None


def split_at_making(last: Span) -> tuple[Span, Span] | None:
    """ "Bo is a vet, which makes him a doctor"."""
    joint = re.search(r"(?:,| [-–—]) (?=which makes (?:him|her|it|them|me|you|us) )", last.text)
    if joint is None or _GENERAL.match(last.text):
        return None
    return last.at(last.start, last.start + joint.start()), last.at(last.start + joint.end(), last.end)


def without_guess(claim: Span) -> Span:
    closing = _GUESS.search(claim.text.lower()[-20:])
    return claim.at(claim.start, claim.end - len(closing[0])) if closing and closing[0] != claim.text else claim


def _is_under_closing_heading(sentence: Span) -> bool:
    """As "Summary" and "Result" are, which the page has passed over."""
    heading = _HEADING.search(sentence.source[max(0, sentence.start - 60) : sentence.start])
    return heading is not None and leads.heads_conclusion(heading[1])


def _is_pointed_at(sentence: Span) -> bool:
    """Whether it alone has an arrow or a pointing finger for a bullet."""
    mark = sentence.source[max(0, sentence.start - 6) : sentence.start].rstrip(" \ufe0f")[-1:]
    return mark in ("➡", "👉") and sentence.source.count(mark) == 1


def _is_the_statement(sentence: Span) -> bool:
    """Whether it alone is labelled "Statement", as in a test of reasoning."""
    is_labelled = sentence.source[max(0, sentence.start - 16) : sentence.start].rstrip("* ").endswith("Statement:")
    return is_labelled and sentence.source.count("Statement") == 1


def _in_that_case(sentence: Span, previous: Span) -> Span | None:
    """After a condition or a choice, the case would be only supposed."""
    opening = re.match(r"(?i)(?:well,? )?in (?:that|this|which) case,? ", sentence.text)
    if opening is None or re.search(r"(?i)\b(?:if|unless|when\w*|or|may|might|could|should|some\w*)\b", previous.text):
        return None
    return without_frames(sentence.at(sentence.start + opening.end(), sentence.end))


def _inferred_by_must(sentence: Span, before: list[Span]) -> Span | None:
    """A "must" about a particular thing, in words that the text has used, where it is no order."""
    must = _MUST.search(sentence.text)
    if must is None or _GENERAL.match(sentence.text):
        return None
    is_participle = any(one.form == "participle" for one in analyses(must["next"]))
    subject = words_in(sentence.at(sentence.start, sentence.start + must.start()))
    is_bare_plural = len(subject) == 1 and any(one.form == "plural" for one in analyses(subject[0].lower()))
    if must["verb"] == "be" or not is_participle:
        if len(before) < 2 or is_bare_plural:
            return None
        known = content_stems(" ".join(one.text for one in before[-50:]))
        if not content_stems(sentence.text[must.start("next") :]) <= known:
            return None
    return without_guess(sentence)
