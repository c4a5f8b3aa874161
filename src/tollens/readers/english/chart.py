"""A memoised parser that finds every parse of a sentence. It builds only the phrases that a `Sketch` has a use for."""

from contextlib import suppress
from functools import lru_cache
from typing import Any, Final

from tollens.readers.english.constituents import ANY_FORM, Built, Forms, Phrase, Word
from tollens.readers.english.patterns import Grammar
from tollens.readers.english.sketch import MAX_WORDS, Edge, Ending, Sketch, State, TooComplex
from tollens.readers.english.tree import ClauseTree

__all__ = ["Chart", "TooComplex"]

_MAX_DEPTH: Final = 300
"""Categories open at once, which keeps the parser and whatever walks its trees inside Python's stack."""
_ANY_COST: Final = 1000
"""With these openings, a rule is followed as far as it goes, even if no phrase of it could be afforded."""


class Chart:
    """The parses that the grammar finds in one sentence, at no more than a given cost."""

    def __init__(self, grammar: Grammar, words: list[Word], max_cost: int, work: int, readings: int) -> None:
        self._grammar, self._words, self._max_cost = grammar, words, max_cost
        self._work, self._readings = work, readings

    def parses(self, category: str) -> list[tuple[int, ClauseTree]]:
        """Every parse of the whole sentence with its cost, the cheapest first. Raises TooComplex."""
        if len(self._words) > MAX_WORDS:
            return self.parses_without_sketch(category)
        grammar, whole = self._grammar, self._grammar.whole(category)
        entries = [_entry(grammar, word, self._max_cost, self._readings) for word in self._words]
        literals, openings = [word.literal for word in self._words], [entry.openings for entry in entries]
        sketch = Sketch(literals, openings, len(grammar.numbers), self._max_cost, self._work)
        try:
            if not sketch.draw(whole):
                return []
        except (TooComplex, RecursionError):  # the rules' functions may refuse most of what the sketch takes on
            return self.parses_without_sketch(category)
        try:
            return _Builder(entries, sketch, self._max_cost, self._work, self._readings).parses(whole)
        except TooComplex as error:
            if error.args[0] != "sentence_words":
                raise
        return self.parses_without_sketch(category)  # a rule that leads nowhere may reach a deep phrase more directly

    def parses_without_sketch(self, category: str) -> list[tuple[int, ClauseTree]]:
        """The same, by building every phrase."""
        return self._building_all().parses(self._grammar.whole(category))

    def reached(self, category: str) -> int:
        """The first word that no rule gets past. To find it, every phrase must be built."""
        builder = self._building_all()
        with suppress(TooComplex, RecursionError):
            builder.parses(self._grammar.whole(category))
        return builder.reached

    def _building_all(self) -> "_Builder":
        entries = [_entry(self._grammar, word, _ANY_COST, self._readings) for word in self._words]
        return _Builder(entries, None, self._max_cost, self._work, self._readings)


class _Entry:
    """What a grammar makes of one word, in whatever sentence."""

    def __init__(self, grammar: Grammar, word: Word, max_cost: int) -> None:
        self.text, self.literal, self.tags = word.text, word.literal, word.tags
        self.openings = grammar.openings(word, max_cost)
        self.phrases: dict[str, list[_Item]] = {}
        """Of this word alone, in the categories that have been wanted."""


@lru_cache(maxsize=4096)
def _entry(grammar: Grammar, word: Word, max_cost: int, _readings: int) -> _Entry:
    """Its phrases have passed the limit on readings, so they are kept apart for each limit."""
    return _Entry(grammar, word, max_cost)


# The next two are made by functions, since a compiled call to a class would wrap each number in an object.


class _Item:
    """A phrase that has been built. The type of its value depends on the category."""

    length: int
    value: Any
    cost: int
    forms: Forms


def _item(length: int, value: object, cost: int, forms: Forms) -> _Item:
    item = _Item.__new__(_Item)
    item.length, item.value, item.cost, item.forms = length, value, cost, forms
    return item


class _Match:
    """The elements of a rule so far, as the last of them and the match before it."""

    before: "_Match | None"
    elements: int
    value: object
    state: State
    at: int
    cost: int
    agreed: Forms

    def up_to(self, elements: int) -> "_Match":
        match = self
        while match.elements > elements and match.before is not None:
            match = match.before
        return match


def _match(before: _Match | None, value: object, state: State, at: int, cost: int, agreed: Forms) -> _Match:
    match = _Match.__new__(_Match)
    match.before, match.elements = before, 0 if before is None else before.elements + 1
    match.value, match.state, match.at, match.cost, match.agreed = value, state, at, cost, agreed
    return match


class _Builder:
    def __init__(self, entries: list[_Entry], sketch: Sketch | None, max_cost: int, work: int, readings: int) -> None:
        self.reached = 0
        self._entries, self._sketch = entries, sketch
        self._max_cost, self._work, self._readings = max_cost, work, readings
        self._phrases: list[dict[str, list[_Item]]] = [{} for _ in entries]

    def parses(self, whole: Edge) -> list[tuple[int, ClauseTree]]:
        found = []
        for item in self._parse(whole, 0, 0, False):
            if item.length == len(self._entries):
                found.append((item.cost, item.value))
        return found

    def _parse(self, over: Edge, start: int, depth: int, is_alone: bool) -> list[_Item]:
        """The phrases from a word. Those of that word alone outlast the chart, so they must not count as work.

        Only this function is open for each category, which `_MAX_DEPTH` counts on.
        """
        if depth > _MAX_DEPTH and not is_alone:
            raise TooComplex("sentence_words")
        found = self._tagged(over, start)
        wanted = self._wanted(over, start, is_alone)
        pending = [] if over.start is None else [_match(None, None, over.start, start, 0, ANY_FORM)]
        while pending:
            match = pending.pop()
            state, at = match.state, match.at
            self._arrive(match, is_alone)
            if state.endings and (self._sketch is None or wanted >> at & 1):
                for ending in state.endings:
                    self._finish(ending, match, at - start, found)
            if at == len(self._entries) or (self._sketch is not None and not wanted >> at + 1):
                continue
            entry = self._entries[at]
            following = None if state.literals is None else state.literals.get(entry.literal)
            if following is not None:
                pending.append(_match(match, entry.literal, following, at + 1, match.cost, match.agreed))
            for edge in state.edges:
                if not entry.openings[edge.number] & edge.forms:
                    continue
                ends = self._wanted(edge, at, is_alone)
                if ends and match.cost + edge.following.least_cost <= self._max_cost:
                    is_one_word = self._sketch is not None and ends >> at == 2
                    known = entry.phrases if is_one_word else self._phrases[at]
                    items = known.get(edge.category)
                    if items is None:
                        items = known[edge.category] = self._parse(edge, at, depth + 1, is_one_word)
                    self._extend(match, edge, items, pending)
        return self._merged(found, is_alone) if len(found) > 1 else found

    def _wanted(self, edge: Edge, at: int, is_alone: bool) -> int:
        """The ends that the sketch has a use for, as bits. Without one, it only matters that there are some."""
        if self._sketch is None:
            return 1
        ends = self._sketch.wanted(edge, at)
        return (ends >> at & 2) << at if is_alone else ends

    def _tagged(self, edge: Edge, at: int) -> list[_Item]:
        entry, found = self._entries[at], []
        if edge.is_tag(entry.openings):
            for value, cost, forms in entry.tags[edge.category]:
                if cost <= self._max_cost:
                    found.append(_item(1, value, cost, forms))
        return found

    def _arrive(self, match: _Match, is_free: bool) -> None:
        self._work -= not is_free
        if self._work < 0:
            raise TooComplex("parser_work")
        if match.at > self.reached:
            self.reached = match.at
        if (fill := match.state.fill) is not None:
            fill(match.state)

    def _extend(self, match: _Match, edge: Edge, items: list[_Item], pending: list[_Match]) -> None:
        spare = self._max_cost - match.cost - edge.following.least_cost
        allowed = edge.forms & match.agreed if edge.agrees else edge.forms
        for item in items:
            if item.cost <= spare and item.forms & allowed:
                cost, forms = match.cost + item.cost, item.forms & allowed if edge.agrees else match.agreed
                pending.append(_match(match, item.value, edge.following, match.at + item.length, cost, forms))

    def _finish(self, ending: Ending, match: _Match, length: int, found: list[_Item]) -> None:
        cost, forms = match.cost + ending.cost, ending.forms & match.agreed if ending.agrees else ending.forms
        if cost > self._max_cost or not forms:
            return
        if ending.build is None:
            found.append(_item(length, match.value, cost, forms))
            return
        results = ending.build(*[self._argument(match, argument) for argument in ending.arguments])
        for result in results if type(results) is list else [results]:
            if type(result) is Built:
                value, more, own = result
                if value is not None and cost + more <= self._max_cost:
                    found.append(_item(length, value, cost + more, forms & own))
            elif result is not None:
                found.append(_item(length, result, cost, forms))

    def _argument(self, match: _Match, argument: tuple[int, bool] | None) -> object:
        if argument is None:
            return None
        element, with_words = argument
        if element < 0:
            return match.agreed
        match = match.up_to(element + 1)
        if with_words:
            entries = self._entries[match.up_to(element).at : match.at]
            return Phrase(tuple([entry.text for entry in entries]), match.value)
        return match.value

    def _merged(self, items: list[_Item], is_alone: bool) -> list[_Item]:
        """Sort by cost, and keep each value once in each of its forms."""
        by_length: dict[int, tuple[list[object], list[Forms]]] = {}
        merged = []
        if self._max_cost:
            items.sort(key=_cost_of)
        for item in items:
            if item.length not in by_length:
                by_length[item.length] = [], []
            rivals, taken = by_length[item.length]
            self._work -= 0 if is_alone else len(rivals) // 8
            if item.value in rivals:
                at = rivals.index(item.value)
                forms = taken[at]
                item.forms &= ~forms
                taken[at] = forms | item.forms
            elif len(rivals) >= self._readings:
                raise TooComplex("readings")
            else:
                rivals.append(item.value)
                taken.append(item.forms)
            if item.forms:
                merged.append(item)
        return merged


def _cost_of(item: _Item) -> int:
    return item.cost
