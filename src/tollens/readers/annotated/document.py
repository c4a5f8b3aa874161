"""The statements of a text with annotations: what is skipped is gone, and each meaning stands for its words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import groupby, islice
from typing import Final

from tollens.logic.span import Doubt, Edit, Span, View
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.annotated.targets import Kind, Target, Targets
from tollens.readers.annotations import Comment, Meanings, blanked, comments_in, is_annotated
from tollens.readers.layout.items import with_lists_gathered
from tollens.readers.layout.outline import is_formula, premise_statements
from tollens.readers.options import Options

_AFTER_ALL: Final = "To annotate the whole of it, put the comment on a line of its own after it, with no indent."
_INSIDE: Final = Doubt("has an annotation in the middle", "Put the comment after the end of the statement.", True)
_IN_A_LIST: Final = Doubt("is one statement, and only a part of it is annotated", _AFTER_ALL)
_NO_TARGET: Final = Doubt("follows no statement", "Put the comment after the statement that it is about.")
_EMPTY: Final = Doubt("gives no meaning", 'Write the meaning after "means:", or use <!-- skip -->.')
_NO_SENTENCE: Final = Doubt(
    "stands for a heading, and is no sentence with a full stop",
    "Mark the heading <!-- skip -->, and work it into each statement under it.",
    is_heading=True,
)
_LEADS_IN: Final = Doubt(
    "heads a list, so it has no meaning of its own", "Mark it <!-- skip -->, and give each item its meaning.", True
)


def annotated_statements(premises: object, options: Options, part: str = "premises") -> list[Span]:
    """As `premise_statements`, with annotations applied. Raises Refusal."""
    if is_annotated(premises):
        assert isinstance(premises, str)
        return _within_limit(Document(Span.whole(premises, part), options).statements, options)
    if isinstance(premises, str | bytes | bytearray | Mapping) or not isinstance(premises, Iterable):
        return premise_statements(premises, options, part)
    items = list(islice(premises, options.limits.premises + 1))
    if not (any(map(is_annotated, items)) and all(isinstance(item, str) for item in items)):
        return premise_statements(items, options, part)
    options.limits.check_size(Span.whole("".join(items)))
    wholes = with_lists_gathered([Span.whole(item, f"{part}[{at}]") for at, item in enumerate(items)])
    return _within_limit(
        [one for whole in wholes for one in annotated_statements(whole.source, options, whole.part)], options
    )


def _within_limit(statements: list[Span], options: Options) -> list[Span]:
    if len(statements) > options.limits.premises:
        raise options.limits.exceeded("premises")
    return statements


class Document:
    """Raises Refusal past a limit, and where the layout does."""

    def __init__(self, whole: Span, options: Options) -> None:
        options.limits.check_size(whole)
        self._whole, self._options = whole, options
        comments = comments_in(whole.source)
        bare = blanked(whole.source, (one[:2] for one in comments))
        self._targets = Targets(whole.source, bare, options)
        notes = [(target, list(group)) for target, group in groupby(comments, self._targets.of)]
        self._bare = _without_headings(bare, [target for target, _ in notes])
        self._kept: dict[Span, Span] = {one: one for one in self._laid_out()}
        self._written = list(self._kept)
        self._originals: dict[tuple[int, int], Span] = {}
        self._meant: list[Span] = []
        self.skipped: list[Span] = []
        for target, group in notes:
            self._apply(target, group)
        edits = [Edit(one.start, one.end, one.plain) for one in self._meant if one.view]
        view = Meanings(whole.source, edits, self._originals)
        meant = [one._replace(view=view) for one in self._meant]
        self.statements = sorted([*self._kept.values(), *meant], key=lambda one: one.end)

    def _laid_out(self) -> Iterator[Span]:
        source = self._whole.source
        try:
            found = premise_statements(self._bare, self._options, self._whole.part)
        except Refusal as refusal:
            place = refusal.span and refusal.span._replace(source=source)
            raise Refusal(refusal.reason, refusal.message, place, refusal.suggestion) from None
        for one in found:
            has_comment = one.view is None and one.text != source[one.start : one.end]
            yield one._replace(source=source, view=self._without_comments if has_comment else one.view)

    @cached_property
    def _without_comments(self) -> View:
        return View(self._bare, ())

    def _apply(self, target: Target, comments: list[Comment]) -> None:
        words = self._whole.at(target.start, target.end).stripped()
        near = (one for one in self._written if one.start < target.end and target.start < one.end)
        touched = [one for one in near if _shows(one, range(target.start, target.end))]
        if target.kind is Kind.NOTHING:
            self._kept[words] = words._replace(doubt=_NO_TARGET)
        elif doubt := self._misplaced(target, comments, touched):
            self._kept |= {one: one._replace(doubt=doubt) for one in touched or [words]}
        else:
            for one in touched:
                self._kept.pop(one, None)
            if len(touched) == 1 and target.kind in (Kind.SENTENCE, Kind.LEAD_IN):
                words = self._whole.at(min(touched[0].start, words.start), max(touched[0].end, words.end))
            meanings = [(one, one.meaning) for one in comments if one.meaning is not None]
            self.skipped += [] if meanings else [words]
            for comment, place in meanings:
                self._add_meaning(comment, place, words, target.kind is Kind.HEADING)

    def _misplaced(self, target: Target, comments: list[Comment], touched: list[Span]) -> Doubt | None:
        if target.kind is Kind.INSIDE:
            return _INSIDE
        goes_on = any(re.search(r"\w", self._bare[comments[-1].end : one.end]) for one in touched)
        if target.kind is Kind.LEAD_IN and not goes_on and any(one.meaning is not None for one in comments):
            return _LEADS_IN
        if target.kind is Kind.SENTENCE and goes_on:
            return _INSIDE
        has_others = (_shows(one, item) for one in touched for item in self._targets.other_items(one, target))
        return _IN_A_LIST if target.kind is Kind.ITEM and any(has_others) else None

    def _add_meaning(self, comment: Comment, place: range, words: Span, is_for_heading: bool) -> None:
        whole, options = self._whole, self._options
        text = whole.source[place.start : place.stop]
        try:
            found = premise_statements(text, options)
        except Refusal as refusal:
            if refusal.reason is Reason.TOO_LARGE:
                raise
            found = [Span.whole(text).stripped()._replace(doubt=Doubt("is no statement", refusal.suggestion or ""))]
        statements = [whole.at(comment.start, comment.end)._replace(doubt=_EMPTY)] if not found else []
        for one in found:
            doubt = one.doubt and one.doubt._replace(reach=place.stop)
            if is_for_heading and not (is_formula(one, options) or (not doubt and one.text.endswith("."))):
                doubt = _NO_SENTENCE
            start, end = place.start + one.start, place.start + one.end
            view = View(whole.source, [Edit(start, end, one.plain)]) if one.view else None
            statements.append(Span(whole.source, start, end, whole.part, view, doubt))
        self._meant += statements
        self._originals |= {(one.start, one.end): words for one in statements}


def _without_headings(text: str, targets: list[Target]) -> str:
    """Headings and questions shape the layout, so they go before it is read. An empty heading still ends a section."""
    text = blanked(text, ((one.start, one.end) for one in targets if one.kind in (Kind.HEADING, Kind.QUESTION)))
    for _, start, end, level in (one for one in targets if one.level):
        hashes = "#" * min(level, len(text[start:end].splitlines()[0]))
        text = text[:start] + hashes + text[start + len(hashes) :]
    return text


def _shows(statement: Span, stretch: range) -> bool:
    """Whether any of these characters are among its words. A statement may run over words that are not its own."""
    start, end = max(statement.start, stretch.start), min(statement.end, stretch.stop)
    return start < end and bool(statement.at(start, end).plain.strip())
