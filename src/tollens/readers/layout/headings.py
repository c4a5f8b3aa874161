"""Headings, lead-ins and parent items: what stands under each, and whether it may be passed over."""

from __future__ import annotations

import re
from collections import Counter
from enum import Enum, auto
from functools import cached_property
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Span
from tollens.readers.formulas import looks_like_formula, split_formulas, split_sequent
from tollens.readers.layout import leads, topics
from tollens.readers.layout.breaks import is_any_formula
from tollens.readers.layout.doubts import QUALIFIES, QUALIFIES_LOOSELY
from tollens.readers.layout.emoji import before_any_face, without_pictures
from tollens.readers.layout.lead_ins import LISTED
from tollens.readers.layout.lines import Line, Listed, is_rule, is_under
from tollens.readers.layout.markers import (
    after_conclusion_marker,
    after_reason_marker,
    announces_conclusion,
    asks_if_valid,
    is_question,
    without_lead_in,
)
from tollens.readers.layout.passages import Passage
from tollens.readers.layout.reasons import split_at_therefore
from tollens.readers.layout.remarks import before_filler
from tollens.readers.layout.staging import sets_a_stage
from tollens.readers.layout.talk import Talk
from tollens.readers.layout.title_lines import may_be_a_note
from tollens.readers.layout.title_words import TO_DO
from tollens.readers.layout.titles import has_a_subject, is_run_in_heading, restricts, title_of
from tollens.readers.options import Options

_POINTS_AHEAD: Final = regex(r"(?i)\b(?:the following|below\W*$|as follows)")
_WORD: Final = regex(r"[^\W\d_]{3,}")
_DUTIES: Final = frozenset({"must", "shall", "may", "can", "cannot", "eligible", "entitled", "required", "allowed"})
_RUN_IN: Final = regex(r"([A-Z][\w &/$%'’-]{2,50})[.:] +(?=[A-Z])")
_MOST_COMPARED: Final = 200
_SECOND_CONCLUSION: Final = Doubt(
    "stands under the conclusion's heading too, so it is no premise",
    'Join the conclusions with "and", or check each on its own.',
)


class _Style(Enum):
    MARKED = auto()
    """With "#" or an underline."""
    TITLE = auto()
    """A line in bold, or in title case, or of one word."""
    LEAD_IN = auto()
    """Before a list or a colon."""


class Headings:
    """Takes neutral headings and remarks out of the passages' statements, and puts each other heading in doubt."""

    def __init__(
        self, passages: list[Passage], options: Options, are_premises: bool, emphasised: set[tuple[int, int]]
    ) -> None:
        self._emphasised = emphasised
        self._options, self._are_premises = options, are_premises
        self._passages = passages
        self._next_marked = [len(passages)] * len(passages)
        for at in range(len(passages) - 2, -1, -1):
            self._next_marked[at] = at + 1 if passages[at + 1].line.level else self._next_marked[at + 1]

    def read(self) -> None:
        talk = Talk(self._passages, self._options) if self._has_prose else None
        if talk:
            talk.drop_remarks()
        is_first, is_announced = True, False
        for at, passage in enumerate(self._passages):
            if passage.statements and ": " in passage.statements[0].text:
                self._drop_label(at, is_first)
            if not passage.statements:
                continue
            if self._has_prose and self._has_duties:
                self._split_run_in(at)
            if passage.statements[0].text == "Conclusion." and self._has_prose:
                passage.statements[0] = passage.statements[0]._replace(doubt=QUALIFIES)
            last = passage.statements[-1]
            style = None if last.doubt or (is_announced and len(passage.statements) == 1) else self._style(at)
            is_announced = (bool(style) or last.text.endswith(":")) and announces_conclusion(last.text)
            if style:
                self._read_heading(at, style, is_first and len(passage.statements) == 1, is_announced)
            is_first = is_first and not passage.statements
        if talk:
            talk.trim()

    def _read_heading(self, at: int, style: _Style, is_first: bool, is_announced: bool) -> None:
        passage = self._passages[at]
        heading = passage.statements.pop()
        end = self._end_of(at, style)
        if is_announced:
            self._doubt_further_conclusions(at, end, style)
        elif self._is_neutral(heading.text, at, end, is_first):
            return
        if style is _Style.TITLE and not is_announced and title_of(heading.text):
            end = next((later for later in range(at + 2, end) if self._is_bare_title(later)), end)
        reach = self._passages[end].line.start if end < len(self._passages) else None
        has_list = at + 1 < len(self._passages) and is_under(self._passages[at + 1].line, passage.line)
        doubt = QUALIFIES_LOOSELY if style is _Style.LEAD_IN and not (has_list or is_announced) else QUALIFIES
        if passage.line.level and not passage.statements and not is_announced:
            heading = heading.at(passage.line.start, heading.end)
        passage.statements.append(heading._replace(doubt=doubt._replace(reach=reach)))

    def _is_bare_title(self, at: int) -> bool:
        passage = self._passages[at]
        return len(passage.statements) == 1 and self._style(at) is _Style.TITLE

    def _style(self, at: int) -> _Style | None:
        """Of a passage's last statement, if that is any kind of heading."""
        passage = self._passages[at]
        statement, line = passage.statements[-1], passage.line
        text = statement.text
        following = self._passages[at + 1].line if at + 1 < len(self._passages) else None
        is_before_list = following is not None and is_under(following, line)
        has_stop = text.rstrip("\"'”’)").endswith((".", "!", "?", ";", ","))
        if line.is_title:
            return _Style.TITLE
        if text.endswith("?") and self._are_premises and following and (line.level or passage.is_emphasised):
            return _Style.MARKED if line.level else _Style.TITLE
        if has_stop and not (line.level or is_before_list):
            return None
        if text.endswith(":") and not (before_filler(statement) or before_any_face(statement)):
            return _Style.MARKED if line.level else _Style.LEAD_IN
        claim = after_conclusion_marker(statement)
        if (claim and claim.text) or is_question(text) or is_rule(text):
            return None
        if line.level:
            return None if line.listed is Listed.LABEL and has_stop else _Style.MARKED
        if has_stop:
            return _Style.LEAD_IN if _POINTS_AHEAD.search(text) else None
        if following is None:
            return _Style.TITLE if self._is_stray_word(passage) else None
        return self._style_without_stop(at, following)

    def _style_without_stop(self, at: int, following: Line) -> _Style | None:
        passage = self._passages[at]
        statement, line = passage.statements[-1], passage.line
        is_code = statement.source is not passage.span.source
        if is_code or is_any_formula(statement, self._options):
            if not self._is_one_word_title(at):
                return None
            return _Style.LEAD_IN if line.is_item else _Style.TITLE
        if is_under(following, line) or (passage.is_emphasised and following.indent > line.indent + 1):
            return _Style.LEAD_IN
        if line.is_item or statement != passage.span:
            return None
        text = statement.text
        is_title = passage.is_emphasised or topics.is_shaped_like_title(text)
        return _Style.TITLE if is_title or (at == 0 and topics.has_name_of_part(text)) else None

    def _end_of(self, at: int, style: _Style) -> int:
        """The first passage that does not stand under this one."""
        passages, line = self._passages, self._passages[at].line
        end = at + 1
        if style is _Style.MARKED:
            end = self._next_marked[at]
            while end < len(passages) and passages[end].line.level > line.level:
                end = self._next_marked[end]
            return end
        if style is _Style.LEAD_IN and end < len(passages) and is_under(passages[end].line, line):
            while end < len(passages) and (
                is_under(passages[end].line, line) or passages[end].line.indent > line.indent
            ):
                end += 1
            return end
        return self._next_marked[at]

    def _is_neutral(self, heading: str, at: int, end: int, is_first: bool) -> bool:
        if not heading:
            return True
        is_title = is_first and (end == len(self._passages) or not self._passages[at].line.level)
        if is_title and self._passages[at].line.level and not self._has_prose and topics.is_plain_title(heading):
            return True
        if topics.names_a_part(heading, is_first):
            return True
        if self._has_prose and restricts(heading):
            under = self._texts(at + 1, min(end, at + 1 + _MOST_COMPARED))
            return end - at <= _MOST_COMPARED and topics.is_repeated_in_each(heading, under)
        if is_first and self._has_prose and has_a_subject(heading) and self._has_duties:
            return False
        if is_first and not self._passages[at].line.level and may_be_a_note(heading, self._texts(at + 1, end)):
            return False
        words = heading.lower().rstrip(":").split()
        is_over_list = at + 1 < end and self._passages[at + 1].line.is_item
        if self._has_prose and is_over_list and len(words) < 3 and not (TO_DO - {"check"}).isdisjoint(words):
            return False
        # Later in a text, "Here is the chain:" may head steps that are only claimed to follow.
        is_given = is_first or not re.search(r"(?i)chain|reason|logic|step|why|expla|break|argu|work|go|way", heading)
        if is_given and leads.leads_to_premise(Span.whole(heading.removesuffix(":"))):
            return True
        if is_first and heading.endswith(":") and leads.opens_the_text(Span.whole(heading[:-1])):
            return True
        if (
            is_first
            and self._has_prose
            and _opens(heading, is_title and self._is_concluded and not heading.endswith(":"))
        ):
            return True
        is_last = at == len(self._passages) - 2 and len(self._passages[-1].statements) == 1
        if (is_last and leads.heads_conclusion(heading)) or (is_first and topics.names_a_writing(heading.rstrip(":"))):
            return True
        is_over_all = is_title and (self._passages[at].line.level or topics.has_name_of_part(heading))
        if is_over_all and topics.names_the_subject(heading, self._texts(at + 1, len(self._passages))):
            return True
        under = self._texts(at + 1, min(end, at + 1 + _MOST_COMPARED))
        is_idle = topics.is_repeated_in_each(heading, under) or topics.names_the_form(heading, under)
        return end - at <= _MOST_COMPARED and is_idle

    def _drop_label(self, at: int, is_first: bool) -> None:
        """As in "Note: Ann sings"."""
        statements = self._passages[at].statements
        statement = statements[0]
        label, colon, _ = statement.text.partition(": ")
        if statement.doubt or len(label) > 80 or not label[:1].isalpha() or announces_conclusion(label):
            return
        if looks_like_formula(f"{label} p"):
            return  # "forall x: P(x)"
        rest = statement.at(statement.start + len(label + colon), statement.end).stripped()
        is_title = is_first and topics.has_name_of_part(label)
        if topics.names_a_part(label, is_first) or (
            is_title and topics.names_the_subject(label, [rest.text, *self._texts(at, len(self._passages))[1:]])
        ):
            statements[0] = rest

    def _split_run_in(self, at: int) -> None:
        """As in "**Pets.** Tenants must ..." and "Refunds: You may ...". Such a heading is over its paragraph."""
        passage = self._passages[at]
        first, *later = passage.statements
        label = _RUN_IN.match(first.source, first.start, passage.span.end)
        if not label or passage.line.level or passage.line.is_title or first.doubt not in (None, LISTED):
            return
        is_bold = not self._emphasised.isdisjoint((first.start, end) for end in (label.end(1), label.end(1) + 1))
        rest = first._replace(start=label.end()) if label.end() < first.end else None
        words = re.findall(r"\w+", passage.span.source[label.end() : passage.span.end].lower())
        if _DUTIES.isdisjoint(words) or not (is_bold or rest) or not is_run_in_heading(label[1]):
            return
        is_over_list = at + 1 < len(self._passages) and is_under(self._passages[at + 1].line, passage.line)
        end = self._end_of(at, _Style.LEAD_IN) if is_over_list else at + 1
        doubt = QUALIFIES._replace(reach=self._passages[end - 1].span.end)
        passage.statements[:] = [
            first.at(first.start, label.end(1))._replace(doubt=doubt),
            *filter(None, [rest]),
            *later,
        ]

    def _doubt_further_conclusions(self, at: int, end: int, style: _Style) -> None:
        """Under "Conclusion", a second statement must not pass for a premise."""
        under = self._passages[at + 1 : min(end, at + 1 + _MOST_COMPARED)]
        if not under or (style is _Style.LEAD_IN and not under[0].line.is_item):
            return
        is_first = True
        for passage in under:
            if passage.line.listed is Listed.LABEL and not is_first:
                return
            for place, statement in enumerate(passage.statements):
                if statement.text.endswith(":") or (passage.is_emphasised and not is_first):
                    return
                has_role = after_conclusion_marker(statement) or after_reason_marker(statement)
                if not (is_first or has_role or asks_if_valid(statement) or is_rule(statement.text)):
                    passage.statements[place] = statement._replace(doubt=_SECOND_CONCLUSION)
                is_first = is_first and is_rule(statement.text)

    def _texts(self, start: int, end: int) -> list[str]:
        return [statement.text for passage in self._passages[start:end] for statement in passage.statements]

    def _is_stray_word(self, passage: Passage) -> bool:
        """Whether a line of English is one word that nothing else uses, and so is no atom."""
        text = passage.span.text
        if not _WORD.fullmatch(text) or not self._has_prose:
            return False
        return self._counts[text.lower()] == 1 or text in ("Conclusion", "Question") or text.endswith("s")

    def _is_one_word_title(self, at: int) -> bool:
        """Whether a word that could be an atom is a heading."""
        passage = self._passages[at]
        text = passage.span.text
        if not _WORD.fullmatch(text):
            return False
        if self._is_stray_word(passage) or (passage.is_emphasised and self._counts[text.lower()] == 1):
            return True
        is_atom_elsewhere = not self._has_prose and self._counts[text.lower()] > 1
        return at == 0 and text.istitle() and topics.has_name_of_part(text) and not is_atom_elsewhere

    @cached_property
    def _is_concluded(self) -> bool:
        last = (one for passage in self._passages[-3:] for one in passage.statements[-3:])
        return any(after_conclusion_marker(one) or is_question(one.text) for one in last)

    @cached_property
    def _has_duties(self) -> bool:
        return not _DUTIES.isdisjoint(self._counts)

    @cached_property
    def _has_prose(self) -> bool:
        statements = (one for passage in self._passages if not passage.line.level for one in passage.statements)
        return self._options.syntax != "formula" and any(_is_prose(one, self._options) for one in statements)

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(word for passage in self._passages for word in re.findall(r"\w+", passage.span.text.lower()))


def _opens(heading: str, is_over_conclusion: bool) -> bool:
    """A title that limits the premises limits their conclusion too, so it need only disown nothing."""
    from tollens.readers.english.inert import Inert

    written = Span.whole(heading.rstrip(":"))
    words = Inert(without_pictures(written) or written)
    return (words.is_invitation or (is_over_conclusion and words.is_topic)) and not sets_a_stage(heading)


def _is_prose(statement: Span, options: Options) -> bool:
    claim = after_conclusion_marker(statement) or without_lead_in(statement)
    if claim.text.endswith(":") or " " not in claim.text or is_any_formula(claim, options):
        return False
    inferred = split_at_therefore(claim) or split_sequent(claim)
    parts = [*inferred[0], inferred[1]] if inferred else [claim]
    return not all(is_any_formula(one, options) for part in parts for one in split_formulas(part))
