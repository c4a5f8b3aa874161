"""A text made ready for cutting, and the way back from its pieces to what the user wrote."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Final

from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Edit, Span, View
from tollens.readers.english.tokens import CODE
from tollens.readers.layout.disguise import might_be_markdown, without_false_markup
from tollens.readers.layout.lead_ins import LISTED
from tollens.readers.layout.rows import Row

if TYPE_CHECKING:
    from tollens.readers.layout.markdown import Foreign, Markup, Pair

WHOLLY_CODE: Final = regex(r"`([^`]+)`[.?]?")

_ODD_SPACE: Final = regex(r"[\r\x85\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]")
_LINE_ENDS: Final = "\r\u2028\u2029"
_ADDITION: Final = regex(r"(?:,|and\b|or\b|but\b)")


class Page:
    """Layout is read from `text`, which has no markup, plain spaces and line ends, and code spans blotted out."""

    def __init__(self, whole: Span, unquoting: Sequence[Edit] = ()) -> None:
        self._whole = whole
        self._view: View | None = None
        self._by_mark: dict[int, Pair] = {}  # by each edge of each mark
        self.headings: dict[int, int] = {}
        """The level of each, by where its line starts."""
        self.emphasised: set[tuple[int, int]] = set()
        self.rows: dict[int, tuple[str, bool]] = {}
        """By where it starts, the sentence for each row of a table, and whether the row gives all its words."""
        self._struck: list[range] = []
        self._foreign: list[Foreign] = []
        self._edits: list[Edit] = []
        self._item_marks: list[Edit] = []
        shown = self._shown = self._written = _with_plain_spaces(whole.source)
        disguised = without_false_markup(shown) if unquoting or might_be_markdown(shown) else ""
        if unquoting or might_be_markdown(disguised):
            from tollens.readers.layout.markdown import find_markup

            shown = self._read(find_markup(disguised), unquoting)
        start, end = map(self._view.place_of, (whole.start, whole.end)) if self._view else (whole.start, whole.end)
        self.text = Span(shown, start, end, whole.part)

    def code_in(self, span: Span) -> Span | None:
        """What stands between the backticks, if a statement is one code span."""
        code = self._view and WHOLLY_CODE.fullmatch(span.source, span.start, span.end)
        return Span(self._shown, *code.span(1), span.part).stripped() if code else None

    def as_shown(self, span: Span) -> Span:
        """The same stretch with nothing blotted out."""
        return Span(self._shown, span.start, span.end, span.part)

    def struck_in(self, span: Span) -> range | None:
        """The first strike that touches a span."""
        at = bisect_right(self._struck, span.start, key=lambda strike: strike.stop)
        return self._struck[at] if at < len(self._struck) and self._struck[at].start < span.end else None

    def is_foreign(self, span: Span) -> bool:
        return any(one.start <= span.start and span.end <= one.end for one in self.foreign_in(span))

    def foreign_in(self, span: Span) -> list[Foreign]:
        first = bisect_right(self._foreign, span.start, key=lambda foreign: foreign.end)
        return self._foreign[first : bisect_right(self._foreign, span.end - 1, key=lambda foreign: foreign.start)]

    def restore(self, span: Span) -> Span:
        """The same words in the user's own string."""
        restored = self._restored(span._replace(doubt=None) if span.doubt is LISTED else span)
        if span.doubt is LISTED and span.start in self.rows:
            return restored._replace(view=Row(restored.start, restored.end, *self.rows[span.start]))
        if not self._item_marks or restored.doubt:
            return restored
        view, starts = self._with_items_marked
        has_items = bisect_left(starts, restored.start) < bisect_left(starts, restored.end)
        return restored._replace(view=view) if has_items else restored

    def mark_items(self, marks: Iterable[Edit]) -> None:
        """Each shows in place of what stands between two items of a list. All come before the first `restore`."""
        view = self._view
        for start, end, shown in marks:
            if view:
                start, end = view.in_source(start - 1, start)[1], view.in_source(end, end + 1)[0]
            self._item_marks.append(Edit(start, end, shown))

    @cached_property
    def _with_items_marked(self) -> tuple[View, list[int]]:
        view = View(self._written, _outermost([*self._item_marks, *self._edits]))
        return view, sorted(mark.start for mark in self._item_marks)

    def _restored(self, span: Span) -> Span:
        whole, view, doubt = self._whole, self._view, span.doubt
        if view is None:
            return span if span.source is whole.source else span._replace(source=whole.source)
        if doubt and doubt.reach is not None:
            doubt = doubt._replace(reach=view.in_source(doubt.reach, doubt.reach)[0])
        start, end = self._balanced(*view.in_source(span.start, span.end), doubt)
        has_markup = view.place_of(end) - view.place_of(start) < end - start
        return Span(whole.source, start, end, whole.part, view if has_markup else None, doubt)

    def _balanced(self, start: int, end: int, doubt: Doubt | None) -> tuple[int, int]:
        """With each adjoining mark whose partner is inside, so that the text is sound Markdown on its own."""
        if self._whole.source[end - 1 : end] == ".":
            inner = end - 1
            while (pair := self._by_mark.get(inner)) and pair.closer.end == inner:
                inner = pair.closer.start
                if pair.opener.end < start and not self._opens_at(pair, start):
                    end = inner  # "**So Ann sings**."
        while True:
            before, after = self._by_mark.get(~start), self._by_mark.get(end)
            if before and before.opener.end == start and before.closer.start < end + bool(doubt):
                start = before.opener.start
            elif after and after.closer.start == end and after.opener.end > start:
                end = after.closer.end
            else:
                return start, end

    def _opens_at(self, pair: Pair, start: int) -> bool:
        return not self._whole.source[pair.opener.end : start].strip("*_[")

    def _read(self, markup: Markup, unquoting: Sequence[Edit]) -> str:
        corrections = [strike for strike in markup.strikes if _is_correction(strike, self._shown)]
        cuts = [Edit(strike.opener.start, strike.closer.end) for strike in corrections]
        self._edits = list(_outermost([*markup.edits, *cuts, *unquoting]))
        view = self._view = View(self._shown, self._edits)
        place = view.place_of
        for pair in markup.pairs:
            self._by_mark |= {~pair.opener.end: pair, pair.closer.start: pair}
            self._by_mark.setdefault(pair.closer.end, pair)
            self.emphasised.add((place(pair.opener.end), place(pair.closer.start)))
        self.headings = {place(start): level for start, level in markup.headings.items()}
        struck = _outermost([Edit(place(opener.end), place(closer.start)) for opener, closer in markup.strikes])
        self._struck = [range(strike.start, strike.end) for strike in struck]
        self._shown = view.text
        pieces, done = [], 0
        for foreign in sorted(markup.foreign):
            start, end = max(place(foreign.start), done), place(foreign.end)
            if start < end:
                self._foreign.append(foreign._replace(start=start, end=end))
                pieces += [CODE.sub(_blotted, view.text[done:start]), _blotted_foreign(view.text, start, end)]
                done = end
        return "".join([*pieces, CODE.sub(_blotted, view.text[done:])])


def _with_plain_spaces(text: str) -> str:
    if text.isascii() and "\r" not in text:
        return text
    return _ODD_SPACE.sub(lambda space: "\n" if space[0] in _LINE_ENDS else " ", text.replace("\r\n", " \n"))


def _blotted(code: re.Match[str]) -> str:
    """Of the same length, with nothing that could end a sentence or mark a conclusion."""
    return "`" + re.sub(r"\s", "_", re.sub(r"\S", "x", code[0][1:-1])) + "`"


def _blotted_foreign(text: str, start: int, end: int) -> str:
    """A sentence of its own where it follows a stop or fills its lines, and else a word of the sentence around it."""
    before = text[max(0, start - 80) : start].rstrip(" \t")
    fills_lines = before[-1:] in "\n" and not text[end : end + 80].partition("\n")[0].strip()
    is_afterword = before.endswith((".", "?", "!")) and text.startswith(("<!--", "</", "["), start)
    return "X" * (end - start - 1) + ("!" if fills_lines or is_afterword else "X")


def _outermost(edits: list[Edit]) -> Iterator[Edit]:
    done = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if done <= edit.start < edit.end:
            done = edit.end
            yield edit


def _is_correction(strike: Pair, text: str) -> bool:
    """Whether a sentence is plainly meant without these words, as in "It is on ~~Monday~~ Tuesday"."""
    struck = text[strike.opener.end : strike.closer.start]
    before = text[max(0, strike.opener.start - 20) : strike.opener.start]
    after = text[strike.closer.end : strike.closer.end + 20]
    if re.search(r"[.?!;:](?:\W|$)|\n", struck):
        return False
    follows_word = re.search(r"[\w,`][*_]* +$", before)
    if re.match(r" +[*_]*[\w$€£`]", after):
        replaces_first_word = struck.isalpha() and struck.istitle() and after.lstrip(" *_")[:1].isupper()
        return bool(follows_word) or replaces_first_word
    return bool(_ADDITION.match(struck) and re.search(r"\w[*_]* *$", before) and re.match(r"[.,]| *(?:\n|$)", after))
