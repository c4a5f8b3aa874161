"""A lead-in and the list that completes it, joined into one statement with a mark before each item."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Edit, Span
from tollens.readers.english.item_marks import MARKS, RUN_ON, TAIL
from tollens.readers.english.lexicon.function_words import MODALS
from tollens.readers.formulas import looks_like_formula
from tollens.readers.layout.clauses import has_verb, is_auxiliary, is_mostly, looks_like_clause, reads, words_in
from tollens.readers.layout.lead_ins import LISTED, awaits_list, dangles, names_a_status, points_at_list
from tollens.readers.layout.lines import Line, Listed, is_under
from tollens.readers.layout.markers import after_conclusion_marker, announces_conclusion, without_lead_in
from tollens.readers.layout.page import Page
from tollens.readers.layout.passages import Passage
from tollens.readers.layout.title_lines import has_subject_and_verb
from tollens.readers.options import Options

_BROKEN: Final = Doubt(
    "has an item that is struck out in part, not ticked, or not plain text",
    "Write each item in plain words, after a mark and a space.",
)
_FRAGMENT: Final = Doubt("is an item that is no statement", "Lead the list in with words that each item completes.")
_TOO_DEEP: Final = Doubt("has lists nested more than three deep", "Split it into several rules.")
_JOINER_ALONE: Final = regex(r"(?i)[-–—\s]*(?:and|or|and/or)[-–—,:\s]*")
_BAD_MARK: Final = regex(r"\n\s*[-*+]")
_MAY_HAVE_LIST: Final = regex(r"[:)] |s include ")
_NESTED: Final = regex(r"\s*\n[ \t]")
_COUNTER: Final = regex(r"(?<=[\s:;,])\(?([a-z]|[ivx]{1,4}|\d{1,2})\)\s+")
_COUNTED: Final = (
    "abcdefghijklmnopqrst",
    [str(number) for number in range(1, 21)],
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"],
)


class _Item(NamedTuple):
    words: Span
    mark: str


class Lists:
    """Joins lists in place: the lead-in's passage gets the whole statement, and the items' passages go."""

    def __init__(self, passages: list[Passage], page: Page, options: Options) -> None:
        self._passages, self._page, self._options = passages, page, options

    def join_plain(self) -> None:
        """Those whose lead-in can be nothing else: "You qualify if:"."""
        self._join(lambda lead, _: lead.doubt is None and awaits_list(lead.text))
        for passage in self._passages:
            self._join_inline(passage)

    def join_headed(self, heading: Doubt) -> None:
        """Those whose lead-in would otherwise stay unread as a heading, and whose items are no sentences."""

        def is_completed(lead: Span, item: Span) -> bool:
            if not lead.doubt or lead.doubt.problem != heading.problem or announces_conclusion(lead.text):
                return False
            first = "".join(words_in(item)[:1]).lower()
            if lead.text.startswith("#"):  # "## Members", then "- Can vote"
                is_member = (
                    names_a_status(lead.text.lstrip("# "))
                    and not item.text.endswith(".")
                    and not has_subject_and_verb(item.text)
                )
                return (first in MODALS and not item.text.endswith("?")) or is_member
            if not (lead.text.endswith(":") or points_at_list(lead.text)):
                return False
            is_predicate = is_auxiliary(first) or is_mostly(first, "verb")
            is_stated = item.text.endswith(".") or (not dangles(lead.text) and _is_clause(item, self._options))
            is_stated = is_stated and not (item.text[0].islower() and lead.text.endswith((" are:", " is:", " like:")))
            is_stated = is_stated and looks_like_clause(item)
            is_clause = has_verb(lead) or is_mostly("".join(words_in(lead)[:1]).lower(), "verb")
            is_stated |= len(item.text.rstrip(".0123456789")) == 1 and item.text[0].isalpha()
            is_condition = item.text[:3].lower() == "if " and "," not in item.text.rstrip(",")
            return (is_clause or is_predicate or names_a_status(lead.text)) and (not is_stated or is_condition)

        self._join(is_completed)
        self._doubt_fragments(heading)

    def _doubt_fragments(self, heading: Doubt) -> None:
        is_headed = False
        for passage in (one for one in self._passages if one.statements):
            last = passage.statements[-1]
            if not (is_headed and passage.line.is_item):
                is_headed = last.doubt is not None and last.doubt.problem == heading.problem and " " in last.text
            elif len(passage.statements) == 1 and _is_fragment(last) and not _heads_list(passage):
                passage.statements[0] = last._replace(doubt=_FRAGMENT)

    def _join(self, is_lead_in: Callable[[Span, Span], bool]) -> None:
        passages, kept, at = self._passages, [], 0
        while at < len(passages):
            passage, at = passages[at], at + 1
            kept.append(passage)
            if not (passage.statements and at < len(passages) and is_under(passages[at].line, passage.line)):
                continue
            lead = passage.statements[-1]
            if lead.end != passage.span.end or not is_lead_in(lead, passages[at].span):
                continue
            under = passages[at : self._end_of_list(at, passage.line)]
            if any(" " in one.span.text and looks_like_formula(one.span.text.rstrip(".;,")) for one in under):
                continue
            at += len(under)
            items, rest = _items(under, self._page)
            if at < len(passages) and not rest and _finishes(lead, passages[at]):
                items.append(_Item(passages[at].statements[0], TAIL))
                rest, at = passages[at].statements[1:], at + 1
            is_broken = any(one.line.is_unchecked or _BAD_MARK.search(one.span.text) for one in under)
            passage.statements[-1:] = [self._joined(lead, items, is_broken), *rest] if items else [lead]
            passage.span = passage.span.at(passage.span.start, passages[at - 1].span.end)
        passages[:] = kept

    def _end_of_list(self, start: int, lead: Line) -> int:
        passages, first = self._passages, self._passages[start].line
        end = start
        while end < len(passages):
            line = passages[end].line
            is_between = _JOINER_ALONE.fullmatch(passages[end].span.text) and end + 1 < len(passages)
            is_inside = line.indent > first.indent and not (line.level or first.is_run_in)
            is_next = is_under(line, lead) and (line.is_run_in or not first.is_run_in) and not _starts_anew(line, first)
            if not (is_between or is_inside or is_next):
                break
            end += 1
        return end

    def _join_inline(self, passage: Passage) -> None:
        """As in "You qualify if you: are 18; live here; and work." and "... if (a) you are 18, or (b) you work."."""
        statements, at = passage.statements, 0
        while at < len(statements):
            first, end = statements[at], at + 1
            if not first.doubt and _MAY_HAVE_LIST.search(first.text) and first.source is passage.span.source:
                while end < len(statements) and first.source[statements[end - 1].end] == ";":
                    end += 1
                whole = first.at(first.start, statements[end - 1].end)
                lead, items = _inline(whole)
                if items and not (any(one.doubt for one in statements[at:end]) or self._is_read(whole, lead)):
                    statements[at:end] = [self._joined(lead, items, False)]
            at += 1

    def _is_read(self, whole: Span, lead: Span) -> bool:
        """Whether it is a formula, or a list of claims that the grammar reads as it stands."""
        if looks_like_formula(whole.text.rstrip(".?")) or whole.text.endswith("?"):
            return True
        claim = after_conclusion_marker(whole) or without_lead_in(whole)
        is_of_claims = re.search(r"\b(?:true|false|holds?)\b", lead.text) or not lead.text.endswith((":", " include"))
        return bool(is_of_claims) and reads(claim, self._options.limits)

    def _joined(self, lead: Span, items: Sequence[_Item], is_broken: bool) -> Span:
        page, lead = self._page, lead.at(lead.end - len(lead.text.lstrip("# ")), lead.end)
        is_concluded = after_conclusion_marker(lead.at(lead.start, lead.end)) is not None
        start = lead.start if is_concluded else (without_lead_in(lead.at(lead.start, lead.end)) or lead).start
        whole = lead.at(start if start < lead.end - 1 else lead.start, items[-1].words.end)
        if not all(item.mark for item in items):
            return whole._replace(doubt=_TOO_DEEP)
        if is_broken or any(page.foreign_in(one.words) or page.struck_in(one.words) for one in items):
            return whole._replace(doubt=_BROKEN)
        ends = [lead.end, *(item.words.end for item in items)]
        page.mark_items(_mark(end, item) for end, item in zip(ends, items, strict=False))
        return whole if is_concluded else whole._replace(doubt=LISTED)


def _heads_list(item: Passage) -> bool:
    doubt = item.statements[0].doubt
    return doubt is not None and doubt.is_heading and bool(_NESTED.match(item.span.source, item.span.end))


def _is_fragment(item: Span) -> bool:
    """A name or a noun phrase, which would pass for an atom or be given a verb."""
    if (
        (item.doubt and " " in item.text)
        or item.text.endswith((".", "?", "!"))
        or not re.fullmatch(r"[A-Za-z][\w ,'’£$€%-]{2,}", item.text)
    ):
        return False
    if " " not in item.text:
        return item.text.istitle() and item.text.isalpha()
    has_letter = any(len(word) == 1 and word not in "aA" and word.isalpha() for word in words_in(item))
    return not (
        has_letter or has_verb(item) or is_mostly(words_in(item)[0].lower(), "verb") or looks_like_formula(item.text)
    )


def _is_clause(item: Span, options: Options) -> bool:
    """The grammar also reads "Gift cards" as one."""
    return (has_subject_and_verb(item.text) or len(words_in(item)) > 4) and reads(item, options.limits)


def _mark(start: int, item: _Item) -> Edit:
    room = item.words.start - start
    return Edit(start, item.words.start, f" {item.mark} " if room > 2 else f"{item.mark} "[:room])


def _starts_anew(line: Line, first: Line) -> bool:
    """Whether a sentence after a blank line belongs to another list, by its mark."""
    is_sentence = line.body.text[:1].isupper() and line.body.text.endswith(".")
    return is_sentence and line.after_gap and line.indent <= first.indent and line.listed is not first.listed


def _items(under: Sequence[Passage], page: Page) -> tuple[list[_Item], list[Span]]:
    """With the statements that follow the last item in its passage."""
    items: list[_Item] = []
    levels: list[Line] = []
    rest = _after_last_item(under[-1], page)
    for passage in under:
        line, words = passage.line, passage.span
        if passage is under[-1] and rest:
            words = words.at(words.start, rest[0].start).stripped()
        strike = page.struck_in(words)
        if strike and strike.start <= words.start and words.end - 1 <= strike.stop:
            continue
        if items and not line.is_item:  # a second paragraph, or "or" on a line of its own
            items[-1] = items[-1]._replace(words=words.at(items[-1].words.start, words.end))
            continue
        is_opened = bool(items) and items[-1].words.text.endswith(":") and line.style != levels[-1].style
        if not levels or line.indent > levels[-1].indent + 1 or is_opened:
            levels.append(line)
        while len(levels) > 1 and (line.indent < levels[-1].indent - 1 or _is_back(line, levels)):
            levels.pop()
        items.append(_Item(words, "".join(MARKS[len(levels) - 1 : len(levels)])))
    return items, rest


def _is_back(line: Line, levels: Sequence[Line]) -> bool:
    """Where lists are nested by their marks alone, an earlier kind of mark ends the inner list."""
    return line.style != levels[-1].style and any(
        (one.style, one.indent) == (line.style, line.indent) for one in levels[:-1]
    )


def _after_last_item(passage: Passage, page: Page) -> list[Span]:
    for at, (before, statement) in enumerate(pairwise(passage.statements), 1):
        gap = statement.source[before.end : statement.start]
        has_ended = before.text.endswith(".") and (passage.line.is_run_in or gap.endswith("\n"))
        if has_ended or page.is_foreign(statement):
            return passage.statements[at:]
    return []


def _finishes(lead: Span, following: Passage) -> bool:
    """Whether a paragraph after the list goes on with the sentence: "If you: ... then you must tell us."."""
    if following.line.listed is not Listed.NO or following.line.level or not following.statements:
        return False
    text = following.statements[0].text
    if re.match(r"(?i)(?:and|or)\b.*:$|(?:unless|except|but)(?: \w+)?:$", text) or text.startswith(("AND ", "OR ")):
        return True
    is_waiting = re.match(r"(?i)(?:if|when|where|unless)\b[^,]*$", lead.text)
    return (text[0].islower() and lead.text[0].isupper() and " " in text) or bool(is_waiting and text[:5] in "Then ")


def _inline(whole: Span) -> tuple[Span, list[_Item]]:
    """The lead-in and the items of a list that stands within a sentence. No items if there is none."""
    counters = list(_COUNTER.finditer(whole.source, whole.start, whole.end))
    labels = [counter[1] for counter in counters]
    colon = whole.source.find(": ", whole.start, whole.end)
    if len(labels) > 1 and any(labels == list(series[: len(labels)]) for series in _COUNTED):
        lead = whole.at(whole.start, counters[0].start()).stripped()
        edges = zip(counters, [*(one.start() for one in counters[1:]), whole.end], strict=True)
        items = [_Item(whole.at(counter.end(), end).stripped(), MARKS[0]) for counter, end in edges]
        return lead, items if dangles(lead.text) or awaits_list(lead.text) else []
    kind, includes, members = whole.text.partition(" include ")
    if includes and colon < 0 and names_a_status(re.sub(r"^(?:So|Therefore|Thus),? ", "", kind)):
        lead, listed = (
            whole.at(whole.start, whole.end - len(members) - 1),
            whole.at(whole.end - len(members), whole.end),
        )
        return lead, [_Item(listed, RUN_ON if re.search(r"\s(?:and|or)\s", members) else MARKS[0])]
    lead = whole.at(whole.start, colon + 1)
    if colon < 0 or MARKS[0] in whole.text or not (dangles(lead.text) or awaits_list(lead.text)):
        return whole, []
    stops = [at for at in range(colon, whole.end) if whole.source[at] == ";"]
    pieces = [whole.at(start + 1, end).stripped() for start, end in pairwise([colon, *stops, whole.end])]
    if len(pieces) > 1:
        return lead, [_Item(piece, MARKS[0]) for piece in pieces if piece.text]
    return lead, [_Item(pieces[0], RUN_ON if re.search(r"\s(?:and|or)\s|, ", pieces[0].text) else MARKS[0])]
