"""Parsing a lead-in with its list. Each item has a chart of its own, so the work grows only with their number.

The lead-in is then parsed with one word in the place of the list, which can be whatever all the items can be.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

from tollens.readers.english.chart import Chart
from tollens.readers.english.constituents import ANY_FORM, FORM, Built, Word
from tollens.readers.english.grammar import GRAMMAR
from tollens.readers.english.grammar.lead_ins import ITEM_KINDS
from tollens.readers.english.item_marks import MARKS
from tollens.readers.english.lists.frames import Frame, Way, frames_of
from tollens.readers.english.lists.joining import (
    as_criterion,
    as_members,
    combinations,
    each_of,
    in_parallel,
    joined,
    with_conditions_joined,
)
from tollens.readers.english.lists.listing import Listing, Unclear, listing_of
from tollens.readers.english.tree import ClauseTree, Closed, Conditional, Embedded, Junction, Not, Words, subtrees

Parses = list[Built[Any]]
"""Of one item, the cheapest first. Their type depends on the category."""

_FINITE: Final = FORM["sg"] | FORM["pl"] | FORM["base"]


class ListChart:
    """Stands in for a `Chart` where the words have marks of items among them."""

    def __init__(self, words: Words, tag: Callable[[Words], list[Word]], most: int, work: int, readings: int) -> None:
        self._words, self._tag = words, tag
        self._most, self._work, self._readings = most, work, readings
        self._found: dict[tuple[Words, Listing, str], Parses] = {}
        self._charts: dict[tuple[Words, Words], Chart] = {}
        self._tried: dict[Listing, list[tuple[Chart, str, int]]] = {}
        """For each item: the charts that it was in, the categories, and how many words stood before it."""

    def parses(self, category: str) -> list[tuple[int, ClauseTree]]:
        """Every parse with its cost, the cheapest first. Raises TooComplex."""
        try:
            listing = listing_of(self._words)
        except Unclear:
            return []
        for frame in frames_of(listing, is_nested=False) if listing.items else ():
            each_way = [self._sentences(listing, frame, way, category) for way in frame.ways]
            if each_way and all(each_way):  # a reading that is missing could be the one that was meant
                return _as_likely(each_way)
        # The grammar has lists of claims too: "exactly one of the following is false".
        is_of_claims = "following" in listing.words and not {"false", "not"}.isdisjoint(listing.words)
        return self._chart(self._tag(self._words)).parses(category) if is_of_claims else []

    def reached(self, category: str) -> int:
        """The first word that no rule gets past, in the first item that has no parse or else in the lead-in."""
        self.parses(category)
        reach = {
            item: max(0, *(chart.reached(kind) - before for chart, kind, before in tries))
            for item, tries in self._tried.items()
        }
        return min((item.start + at for item, at in reach.items() if at < len(item.words)), default=0)

    def _sentences(self, listing: Listing, frame: Frame, way: Way, category: str) -> Parses:
        if frame.slot == "member":
            return self._members(listing, frame, way)
        if way == "each" and not listing.runs_on:
            completed = self._completed(listing, frame, category)
            return [one._replace(value=each_of(one.value)) for one in combinations(completed, self._most)]
        found = self._around(frame, self._as_word(listing, frame, "and" if way == "each" else way), category)
        if found or frame.slot != "phrase" or "not" in frame.before[-4:] or listing.runs_on:
            return found
        # The list may start inside a phrase: "if you work for a: charity, school".
        ways = combinations(self._completed(listing, frame, category), self._most)
        return [one._replace(value=rule) for one in ways if (rule := with_conditions_joined(one.value, way))]

    def _members(self, listing: Listing, frame: Frame, way: Way) -> Parses:
        """ "The eligible items are: hoists, ramps" says that each is one, and with "or" that nothing else is."""
        kinds = self._alone((), Listing(frame.before, 0), "listed_noun")
        items = self._each(listing, frame._replace(before=(*frame.before, "include"), slot="phrase"), "listed_noun")
        found = (
            one._replace(value=as_members(one.value[0], _items_in(one.value[1:], listing), is_complete=way == "or"))
            for one in combinations([kinds, *items], self._most)
        )
        return [one for one in found if one.value]

    def _completed(self, listing: Listing, frame: Frame, category: str) -> list[Parses]:
        """The lead-in with each item in turn."""
        each: list[Parses] = []
        for item in listing.items:
            if item.items or frame.after:
                word = self._as_word(listing._replace(items=(item,)), frame, "and")
                each.append(self._around(frame, word, category))
            else:
                chart = self._chart(self._in_context(frame.before, item.words))
                each.append([Built(tree, cost) for cost, tree in chart.parses(category)])
                self._note(item, chart, category, len(frame.before))
            if not each[-1]:
                break
        return each

    def _around(self, frame: Frame, word: Word, category: str) -> Parses:
        """With the list as one word. Inside an infinitive it would be left unanalysed, and its joiner with it."""
        if not word.tags:
            return []
        tagged = self._tag((*frame.before, "them", *frame.after))
        at = len(frame.before)
        return [
            Built(tree, cost)
            for cost, tree in self._chart([*tagged[:at], word, *tagged[at + 1 :]]).parses(category)
            if not any(type(node) is Embedded and word.text in node.words for node in subtrees(tree))
        ]

    def _as_word(self, listing: Listing, frame: Frame, way: Way) -> Word:
        tags: dict[str, Parses] = {}
        written = [item.words for item in listing.items]
        for kind, categories in ITEM_KINDS.items():
            if frame.slot == "clause" and kind != "listed_clause":
                continue
            are_clauses = kind == "listed_clause" and frame.slot != "criterion"
            each = self._each(listing, frame, kind)
            if kind == "listed_clause" and frame.before and way != "and":
                each = list(map(_with_provisos, each))
            uses = [
                one._replace(value=joined(_fitted(items, kind, frame, written), way))
                for one in combinations(each, self._most)
                if (items := _items_in(one.value, listing))
            ]
            if are_clauses:
                uses = [one._replace(value=Closed(one.value)) if len(listing.items) == 1 else one for one in uses]
            elif frame.slot == "criterion":
                uses = [one._replace(forms=_FINITE) for one in uses if kind != "listed_noun"]
                categories = ("verb_part",)
            for category in categories if uses else ():
                is_whole = category == "subject" and len(listing.items) == 1 and not listing.runs_on
                if category != "subject" or is_whole:
                    tags.setdefault(category, []).extend(uses)
        written = [one[one[0].lower() == "they" :] for one in written] if frame.slot == "criterion" else written
        text = f" {way} ".join(map(" ".join, written))
        return Word(text, MARKS[0], tags)

    def _each(self, listing: Listing, frame: Frame, kind: str) -> list[Parses]:
        each: list[Parses] = []
        for item in listing.items:
            is_apart = frame.slot != "phrase" or not frame.before
            key = ((*(frame.before or ("they", "are")), ":") if is_apart else frame.before, item, kind)
            if key not in self._found:
                self._found[key] = self._nested(item, kind) if item.items else self._alone(*key)
            each.append(self._found[key])
            if not each[-1]:
                break
        return each

    def _alone(self, before: Words, item: Listing, kind: str) -> Parses:
        if (before, item.words) not in self._charts:
            self._charts[before, item.words] = self._chart(self._in_context(before, item.words)[len(before) :])
        chart = self._charts[before, item.words]
        found = _with_forms(Built(tree, cost) for cost, tree in chart.parses(kind))
        self._note(item, chart, kind, 0)
        return found

    def _nested(self, item: Listing, kind: str) -> Parses:
        for frame in frames_of(item, is_nested=True):
            each_way = [self._around(frame, self._as_word(item, frame, way), kind) for way in frame.ways]
            if each_way and all(each_way):
                return _with_forms(Built(tree, cost) for cost, tree in _as_likely(each_way))
        return []

    def _in_context(self, before: Words, item: Words) -> list[Word]:
        """Tagged together, though a capital at the start of the item says as little as at the start of a sentence."""
        if item[0][0].islower() or not before:
            return self._tag((*before, *item))
        tagged = self._tag((*before, MARKS[0], *item))
        return [*tagged[: len(before)], *tagged[len(before) + 1 :]]

    def _chart(self, words: list[Word]) -> Chart:
        return Chart(GRAMMAR, words, self._most, self._work, self._readings)

    def _note(self, item: Listing, chart: Chart, category: str, before: int) -> None:
        if item.start:
            self._tried.setdefault(item, []).append((chart, category, before))


def _with_forms(parses: Iterator[Built[Any]]) -> Parses:
    """The rules for items give each tree together with its forms."""
    forms: dict[tuple[object, int], int] = {}
    for (tree, own), cost, _ in parses:
        forms[tree, cost] = forms.get((tree, cost), 0) | own
    return [Built(tree, cost, own or ANY_FORM) for (tree, cost), own in forms.items()]


def _items_in(trees: tuple[Any, ...], listing: Listing) -> tuple[Any, ...]:
    """Items that run on were parsed as one list, whose own joiner gives way to what the lead-in says."""
    if not listing.runs_on:
        return trees
    is_list = isinstance(trees[0], Junction) and trees[0].op in ("and", "or")
    return trees[0].items if is_list else ()


def _fitted(items: tuple[Any, ...], kind: str, frame: Frame, written: Sequence[Words]) -> tuple[Any, ...]:
    if kind != "listed_clause":
        return items
    if frame.slot == "criterion":
        return tuple(as_criterion(item, frame.before) for item in items)
    return in_parallel(items, written)


def _with_provisos(parses: Parses) -> Parses:
    """As one way to qualify, "you work, if you are under 25" may ask for both, which the older do not meet."""
    found = []
    for one in parses:
        if isinstance(rule := one.value, Conditional):
            condition = Not(Closed(rule.condition)) if rule.kind == "unless" else rule.condition
            found.append(one._replace(value=Junction("and", (rule.main, condition), "both")))
        found.append(one)
    return found


def _as_likely(each_way: Sequence[Parses]) -> list[tuple[int, Any]]:
    """How the items are joined is open, so no way may cost less than another."""
    leasts = [min(one.cost for one in parses) for parses in each_way]
    found = [
        (one.cost - least + max(leasts), one.value)
        for parses, least in zip(each_way, leasts, strict=True)
        for one in parses
    ]
    return sorted(found, key=lambda parse: parse[0])
