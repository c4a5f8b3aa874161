"""Whether a line with no full stop ends its sentence. Where the words leave it open, the parser is asked."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise, product
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Span
from tollens.logic.verdict import Refusal
from tollens.readers.english.lexicon import Mark, lexemes
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, PARTICLES, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.inflection import possible_lemmas
from tollens.readers.formulas import is_plainly_words, looks_like_formula, parse_draft
from tollens.readers.layout.clauses import reads
from tollens.readers.layout.formal import is_only_words
from tollens.readers.layout.lines import Line, is_rule
from tollens.readers.layout.markers import (
    after_arrow,
    after_conclusion_marker,
    after_reason_marker,
    is_question,
    starts_with_conclusion_marker,
    without_lead_in,
)
from tollens.readers.layout.page import WHOLLY_CODE
from tollens.readers.layout.reasons import split_at_bare_so, split_at_reason, split_at_therefore
from tollens.readers.layout.remarks import before_filler, is_remark
from tollens.readers.layout.sentences import STARTS_SENTENCE
from tollens.readers.options import Options

MOST_LINES: Final = 6
"""In a sentence whose breaks are all open. Each way to group them is tried."""

_NEVER_LAST: Final = word_set("a an the every and or nor but if unless than who which of")
_AWAITS_MORE: Final = word_set("each all some no is are was were that either neither")
_SELDOM_LAST: Final = _AWAITS_MORE | PREPOSITIONS | {"not", "then"}
_FUNCTION_WORDS: Final = STARTS_SENTENCE | NEVER_CONTENT
_GOES_ON: Final = regex(r"(?:and|but|then|because|since)\b")
_OPENS_CLAUSE: Final = regex(r"(?i)\b(?:if|when(?:ever)?|unless|who(?:m|se|ever)?|which|that|or|nor|not|since)\b")
_ASKS: Final = regex(r"(?i)(?:is|are|was|were|do|does|did|has|have|can|will|must)\b")
_LETTER: Final = regex(r"[^\W\d]\d*[.?]?")
_JOINS_NEXT: Final = r"(?:[-=]>|[&|∧∨→↔⊕⊃≡({]| (?:[<>!]?=|[<>≤≥≠+]))$"
_JOINS_LAST: Final = r"<?[-=]>|[&∧∨→↔⊕⊃≡)}≤≥≠]|<=? |\|(?![-=])"
_HEADER_FIELD: Final = regex(r"(?i)(?:from|to|cc|bcc|date|sent|subject|re): ")
_NARROWEST_WRAP: Final = 30


class Break(Enum):
    INSIDE = auto()
    BETWEEN = auto()
    OPEN = auto()


def break_before(line: Line, passage: Span) -> Break:
    """What the words on either side show."""
    before, text = passage.source[max(passage.start, passage.end - 300) : passage.end], line.body.text
    if line.is_item or line.level or line.after_gap or before.endswith(":") or is_rule(before) or is_rule(text):
        return Break.BETWEEN
    is_concluded = after_arrow(line.body) and (before.endswith(".") or "\n" in passage.source[: passage.end].strip())
    if re.search(_JOINS_NEXT, before) or (re.match(_JOINS_LAST, text) and not is_concluded):
        return Break.INSIDE
    if re.search(r"[.?!][\"”’')]*$", before):
        may_go_on = re.search(
            r"\b[A-Z][a-z]{0,3}\.$|\b[A-Za-z]\.[A-Za-z]\.$|(?:[∀∃]|forall |exists |\ball (?=[a-z]\d*\b)).{1,12}\.$",
            before,
        )
        return Break.INSIDE if may_go_on else Break.BETWEEN
    if _HEADER_FIELD.match(text) and _HEADER_FIELD.match(before.rpartition("\n")[2]):
        return Break.BETWEEN
    sentence = re.split(r"[.?!]\s+", before)[-1]
    if before.endswith(",") and is_remark(Span.whole(sentence)):
        return Break.BETWEEN
    if before.endswith((",", ";")):
        return Break.INSIDE
    words = sentence.split()
    if looks_like_formula(sentence) and (len(words) > 1 or sentence == before or looks_like_formula(before)):
        return Break.BETWEEN
    is_opener = sentence != before and sentence.istitle() and sentence.lower() in _FUNCTION_WORDS
    if words[-1] in _NEVER_LAST or (is_opener and len(sentence) > 1):
        return Break.INSIDE
    if starts_with_conclusion_marker(text) and not text.startswith(("then", "so ", "and ")):
        return Break.BETWEEN if text[0].isupper() or not sentence[0].isupper() else Break.OPEN
    if not re.fullmatch(r"[\w`]+[.?!]?", text) and looks_like_formula(text.rstrip(".?")):
        return Break.BETWEEN
    first = text.split()[0]
    is_opening = first.istitle() and first != "I" and first.lower().rstrip(",") in _FUNCTION_WORDS
    return Break.BETWEEN if is_opening and words[-1] not in _SELDOM_LAST else Break.OPEN


def settle(pieces: list[Span], options: Options) -> list[Span]:
    """The statements in some lines with open breaks between them."""
    pieces = _with_plain_wraps_joined(pieces, options)
    if len(pieces) == 1:
        return pieces
    statements: list[Span] = []
    for group in _groups(pieces, options):
        for statement in _one_way_to_read(group, options) if len(group) > 1 else group:
            if statements and _may_be_one(statements[-1], statement, options):
                statement = _in_doubt(statements.pop(), statement)
            statements.append(statement)
    return statements


def is_sentence(span: Span, options: Options) -> bool:
    """Whether it can be read on its own. A lone word with a full stop is more likely the end of a sentence."""
    claim = without_lead_in(before_filler(span) or span)
    claim = after_conclusion_marker(claim) or after_reason_marker(claim) or claim
    text = claim.text
    if is_remark(span) or (is_question(text) and _ASKS.match(text)):
        return True
    if not text or text.split()[-1] in _AWAITS_MORE:
        return False
    if re.fullmatch(r"[\w`]+[.?!]?", text):
        if _LETTER.fullmatch(text) or (WHOLLY_CODE.match(text) and "_" in text):
            return True
        starts_line = span.source[span.start - 1 : span.start] in "\n"
        return claim != span if text[-1] in ".?!" else starts_line
    if is_any_formula(claim, options):
        return True
    if reads(claim, options.limits):
        return True
    inferred = split_at_therefore(claim)
    halves = [*inferred[0], inferred[1]] if inferred else split_at_reason(claim, options) or split_at_bare_so(claim)
    return bool(halves) and all(reads(half, options.limits) for half in halves or ())


def is_any_formula(claim: Span, options: Options) -> bool:
    """In symbols, or in words, as "rain or snow" is."""
    text = claim.text.rstrip(".?")
    if is_only_words(text):
        return False
    if looks_like_formula(text):
        return True
    if is_plainly_words(text):
        return False
    try:
        parse_draft(Span.whole(text), options.limits)
    except Refusal:
        return False
    return True


def _joined(first: Span, last: Span) -> Span:
    return first.at(first.start, last.end)


def _carries_on(before: Span, after: Span) -> bool:
    """Whether a small letter follows a sentence that began with a capital."""
    return not before.source[before.start].islower() and after.source[after.start].islower()


def _with_plain_wraps_joined(pieces: list[Span], options: Options) -> list[Span]:
    joined = pieces[:1]
    for piece in pieces[1:]:
        last = joined[-1]
        if _carries_on(last, piece) and not _may_both_stand(last, piece, options):
            joined[-1] = _joined(last, piece)
        else:
            joined.append(piece)
    return joined


def _may_both_stand(before: Span, after: Span, options: Options) -> bool:
    if is_any_formula(before, options):
        return not _GOES_ON.match(after.text) and is_sentence(after, options)
    if _GOES_ON.match(after.text) or (" " in after.text and is_any_formula(after, options)):
        return False
    if not (is_sentence(after, options) and is_sentence(before, options)):
        return False
    last = before.text.split()[-1]
    is_wrapped = (last.islower() or last.endswith(("'s", "’s"))) and _is_full_line(before, after)
    return not (is_wrapped and is_sentence(_joined(before, after), options))


def _groups(pieces: list[Span], options: Options) -> Iterator[list[Span]]:
    """A line that is no sentence is grouped with its neighbours, since it may belong to either."""
    group = pieces[:1]
    are_whole = [is_sentence(piece, options) for piece in pieces]
    for piece, both in zip(pieces[1:], pairwise(are_whole), strict=True):
        if all(both):
            yield group
            group = []
        group.append(piece)
    yield group


def _one_way_to_read(group: list[Span], options: Options) -> list[Span]:
    ways = [way for way in _ways(group) if all(_is_one_sentence(lines, options) for lines in way)]
    if len(ways) == 1 and not any(_may_be_two(*pair, options) for lines in ways[0] for pair in pairwise(lines)):
        return [_joined(lines[0], lines[-1]) for lines in ways[0]]
    if ways:
        return [_in_doubt(group[0], group[-1])]
    # Something here cannot be read. Cutting it off could leave half a sentence to be read without it.
    statements = group[:1]
    for piece in group[1:]:
        last = statements[-1]
        is_rest = not piece.source[piece.start].isupper() or _is_full_line(last, piece) or _is_unfinished(last)
        if is_rest and not (is_sentence(piece, options) and not _is_unfinished(last)):
            statements[-1] = _in_doubt(last, piece)
        else:
            statements.append(piece)
    return statements


def _ways(group: list[Span]) -> Iterator[list[list[Span]]]:
    for cuts in product((False, True), repeat=len(group) - 1) if len(group) <= MOST_LINES else ():
        way = [group[:1]]
        for piece, is_cut in zip(group[1:], cuts, strict=True):
            if is_cut:
                way.append([])
            way[-1].append(piece)
        yield way


def _is_one_sentence(lines: list[Span], options: Options) -> bool:
    for before, after in pairwise(lines):
        # A title is no part of the sentence under it, even where the two would parse as one.
        may_be_title = not (_is_unfinished(before) or _is_full_line(before, after) or before is not lines[0])
        starts_line = not before.source[before.source.rfind("\n", 0, before.start) + 1 : before.start].strip()
        if may_be_title and starts_line and not _carries_on(before, after) and is_sentence(after, options):
            return False
    return is_sentence(_joined(lines[0], lines[-1]), options)


def _may_be_two(before: Span, after: Span, options: Options) -> bool:
    """Whether a whole sentence is followed by what may be a new remark: "Bo won the cup", "Thanks to Pia"."""
    first = after.text.split()[0].rstrip(".,?!")
    word = first.lower()
    entries = [entry for form in (word, *possible_lemmas(word)) for entry in lexemes(form)]
    is_name = (
        word in Mark.MALE or word in Mark.FEMALE or all(one.pos == "noun" and one.lemma == word for one in entries)
    )
    goes_on = is_name if first[:1].isupper() else word in _FUNCTION_WORDS or _carries_on(before, after)
    return not goes_on and before.text.split()[-1] not in _SELDOM_LAST - PARTICLES and is_sentence(before, options)


def _is_unfinished(span: Span) -> bool:
    """Whether it stops inside a clause that it opened, as "Everyone who trusts" does."""
    tail = span.source[max(span.start, span.end - 300) : span.end]
    last = tail.split()[-1]
    return last in _SELDOM_LAST or (last.islower() and bool(_OPENS_CLAUSE.search(tail)))


def _is_full_line(before: Span, after: Span) -> bool:
    """Whether the next word would not have fitted, so that a program may have broken the line."""
    source = before.source
    width = before.end - source.rfind("\n", 0, before.end) - 1
    following = source[after.start : after.start + 1000].partition("\n")[0].rstrip()
    return width >= _NARROWEST_WRAP and width + len(following.split()[0]) >= len(following)


def _may_be_one(before: Span, after: Span, options: Options) -> bool:
    """Whether two lines that are each a sentence look like one sentence."""
    if before.doubt or after.doubt or is_any_formula(before, options):
        return False
    ends_in_word = before.source[before.end - 1].islower() and not before.text.split()[-1][0].isupper()
    is_wrapped = ends_in_word and after.text.endswith(".") and _is_full_line(before, after)
    is_condition_carried_on = re.match(r"(?:and|but)\b", after.text) and _OPENS_CLAUSE.search(before.text)
    is_word = " " not in after.text and not _LETTER.fullmatch(after.text)
    if _carries_on(before, after) and not (is_word or starts_with_conclusion_marker(after.text)):
        return True
    claim = (after_conclusion_marker(before) or before).text.split()
    is_cut_short = len(claim) < 2 or claim[-1] in _SELDOM_LAST
    looks_joined = _carries_on(before, after) or is_wrapped or is_condition_carried_on or is_word or is_cut_short
    return bool(looks_joined) and is_sentence(before, options) and is_sentence(_joined(before, after), options)


def _in_doubt(first: Span, last: Span) -> Span:
    doubt = Doubt(
        "has a line with no full stop, so it is unclear where a sentence ends",
        "End each sentence with a full stop, or keep it on one line.",
    )
    return _joined(first, last)._replace(doubt=doubt)
