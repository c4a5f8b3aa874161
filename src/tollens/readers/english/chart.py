"""A memoised parser that finds every parse of a sentence. It builds only the phrases that a `Sketch` has a use for."""

from contextlib import suppress
from typing import Any, Final

from tollens.readers.english.constituents import ANY_FORM, Built, Forms, Phrase, Word
from tollens.readers.english.patterns import Grammar
from tollens.readers.english.sketch import MAX_WORDS, Edge, Ending, Sketch, State, TooComplex
from tollens.readers.english.tree import ClauseTree

__all__ = ["Chart", "TooComplex"]

MAX_DEPTH: Final = 300
"""Categories open at once, which keeps the parser and whatever walks its trees inside Python's stack."""
_ANY_COST: Final = 1000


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
        openings = [grammar.openings(word, self._max_cost) for word in self._words]
        literals = [word.literal for word in self._words]
        sketch = Sketch(literals, openings, len(grammar.numbers), self._max_cost, self._work)
        try:
            if not sketch.draw(whole):
                return []
        except (TooComplex, RecursionError):  # the rules' functions may refuse most of what the sketch takes on
            return self.parses_without_sketch(category)
        return _Builder(self._words, openings, sketch, self._max_cost, self._work, self._readings).parses(whole)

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
        openings = [self._grammar.openings(word, _ANY_COST) for word in self._words]
        return _Builder(self._words, openings, None, self._max_cost, self._work, self._readings)


class _Item:
    """A phrase that has been built. The type of its value depends on the category."""

    end: int
    value: Any
    cost: int
    forms: Forms


def _item(end: int, value: object, cost: int, forms: Forms) -> _Item:
    item = _Item.__new__(_Item)
    item.end, item.value, item.cost, item.forms = end, value, cost, forms
    return item


class _Match:
    """The elements of a rule so far, as the last of them and the match before it."""

    before: "_Match | None"
    length: int
    value: object
    state: State
    at: int
    cost: int
    agreed: Forms

    def up_to(self, length: int) -> "_Match":
        match = self
        while match.length > length and match.before is not None:
            match = match.before
        return match


def _match(before: _Match | None, value: object, state: State, at: int, cost: int, agreed: Forms) -> _Match:
    match = _Match.__new__(_Match)
    match.before, match.length = before, 0 if before is None else before.length + 1
    match.value, match.state, match.at, match.cost, match.agreed = value, state, at, cost, agreed
    return match


class _Builder:
    def __init__(
        self, words: list[Word], openings: list[bytes], sketch: Sketch | None, max_cost: int, work: int, readings: int
    ) -> None:
        self.reached = 0
        self._words, self._openings, self._sketch = words, openings, sketch
        self._max_cost, self._work, self._readings = max_cost, work, readings
        self._phrases: list[dict[str, list[_Item]]] = [{} for _ in words]

    def parses(self, whole: Edge) -> list[tuple[int, ClauseTree]]:
        found = []
        for item in self._parse(whole, 0, 0):
            if item.end == len(self._words):
                found.append((item.cost, item.value))
        return found

    def _parse(self, over: Edge, start: int, depth: int) -> list[_Item]:
        if depth > MAX_DEPTH:
            raise TooComplex("sentence_words")
        sketch, max_cost = self._sketch, self._max_cost
        wanted = 0 if sketch is None else sketch.wanted(over, start)
        found: list[_Item] = []
        _, _, tags = self._words[start]
        for value, cost, forms in tags.get(over.category, ()):
            if cost <= max_cost:
                found.append(_item(start + 1, value, cost, forms))
        pending = [] if over.start is None else [_match(None, None, over.start, start, 0, ANY_FORM)]
        while pending:
            match = pending.pop()
            state, at = match.state, match.at
            self._work -= 1
            if self._work < 0:
                raise TooComplex("parser_work")
            if at > self.reached:
                self.reached = at
            if state.fill is not None:
                state.fill(state)
            if sketch is None or wanted >> at & 1:
                for ending in state.endings:
                    self._finish(ending, match, found)
            if at == len(self._words) or (sketch is not None and not wanted >> at + 1):
                continue
            if state.literals is not None:
                _, literal, _ = self._words[at]
                following = state.literals.get(literal)
                if following is not None:
                    pending.append(_match(match, literal, following, at + 1, match.cost, match.agreed))
            openings, known = self._openings[at], self._phrases[at]
            for edge in state.edges:
                if not openings[edge.number] & edge.forms:
                    continue
                spare = max_cost - match.cost - edge.following.least_cost
                if spare < 0 or (sketch is not None and not sketch.wanted(edge, at)):
                    continue
                items = known.get(edge.category)
                if items is None:
                    items = self._parse(edge, at, depth + 1)
                allowed = edge.forms & match.agreed if edge.agrees else edge.forms
                for item in items:
                    if item.cost <= spare and item.forms & allowed:
                        cost, forms = match.cost + item.cost, item.forms & allowed if edge.agrees else match.agreed
                        pending.append(_match(match, item.value, edge.following, item.end, cost, forms))
        known = self._phrases[start]
        known[over.category] = found = self._merged(found) if len(found) > 1 else found
        return found

    def _finish(self, ending: Ending, match: _Match, found: list[_Item]) -> None:
        cost, forms = match.cost + ending.cost, ending.forms & match.agreed if ending.agrees else ending.forms
        if cost > self._max_cost or not forms:
            return
        if ending.build is None:
            found.append(_item(match.at, match.value, cost, forms))
            return
        results = ending.build(*[self._argument(match, argument) for argument in ending.arguments])
        for result in results if type(results) is list else (results,):
            if type(result) is Built:
                value, more, own = result
                if value is not None and cost + more <= self._max_cost:
                    found.append(_item(match.at, value, cost + more, forms & own))
            elif result is not None:
                found.append(_item(match.at, result, cost, forms))

    def _argument(self, match: _Match, argument: tuple[int, bool] | None) -> object:
        if argument is None:
            return None
        element, with_words = argument
        if element < 0:
            return match.agreed
        match = match.up_to(element + 1)
        if with_words:
            return Phrase(tuple([word.text for word in self._words[match.up_to(element).at : match.at]]), match.value)
        return match.value

    def _merged(self, items: list[_Item]) -> list[_Item]:
        """Sort by cost, and keep each value once in each of its forms."""
        by_end: dict[int, tuple[list[object], list[Forms]]] = {}
        merged = []
        if self._max_cost:
            items.sort(key=_cost_of)
        for item in items:
            if item.end not in by_end:
                by_end[item.end] = [], []
            rivals, taken = by_end[item.end]
            self._work -= len(rivals) // 8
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
