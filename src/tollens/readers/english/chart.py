"""A feature grammar as a table of rules, and a memoised parser that finds every parse of a sentence.

A rule's pattern is a sequence of elements. No rule may start with its own category.

    word, this|that     a literal
    {this|that}         a literal that is passed to the rule's function
    <category>          a phrase, whose value is passed
    <=category>         a phrase, passed with its words as a `Phrase`
    <category:sg|pl>    a phrase in one of these forms
    <category*>         a phrase that agrees in form with the other starred ones
    *                   no words: passes the forms on which those agree
    element?            optional, and then None is passed

The category that a rule builds is written alike: `verb_part:sg` is singular, and `verb_part*` takes the agreed forms.

A function returns a value, a `Built` that adds a cost or a form, a list of those where the words have several
structures, or None where they are ungrammatical.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import reduce
from itertools import product
from operator import or_
from typing import Any, Final, Generic, NamedTuple, TypeAlias, TypeVar

from tollens.readers.english.tree import ClauseTree, Words

MAX_DEPTH: Final = 300
"""Categories open at once, which keeps the parser and whatever walks its trees inside Python's stack."""

Forms: TypeAlias = int
"""The forms that a phrase can have, one bit each: "sing" is plural or base, and "sheep" singular or plural."""
_NAMES: Final = ("sg", "pl", "base", "past", "participle", "ing")
FORM: Final = {name: 1 << at for at, name in enumerate(_NAMES)}
ANY_FORM: Final = sum(FORM.values())

Value = TypeVar("Value", covariant=True)
Build: TypeAlias = Callable[..., object]
Function = TypeVar("Function", bound=Build)
_Item: TypeAlias = tuple[int, Any, int, Forms]
"""Where a phrase ends, its value, its cost and its forms. The value's type depends on the category."""


class Built(NamedTuple, Generic[Value]):
    """A value with what it costs beyond its parts."""

    value: Value
    cost: int = 0
    forms: Forms = ANY_FORM


class Word(NamedTuple):
    text: str
    literal: str
    tags: dict[str, list[Built[object]]]
    """What it is in each lexical category."""
    starts: frozenset[str]
    """The literal, and each category in each of its forms."""

    @classmethod
    def tagged(cls, text: str, literal: str, tags: dict[str, list[Built[object]]]) -> "Word":
        starts = (start for category, uses in tags.items() for use in uses for start in _starts(category, use.forms))
        return cls(text, literal, tags, frozenset([literal, *starts]))


class Phrase(NamedTuple, Generic[Value]):
    words: Words
    tree: Value


class TooComplex(Exception):
    """Carries the name of the limit that was passed."""


class _Category(NamedTuple):
    name: str
    agrees: bool
    forms: Forms

    @classmethod
    def parse(cls, written: str) -> "_Category":
        name, _, listed = written.strip("<=>").partition(":")
        forms = reduce(or_, (FORM[form] for form in listed.split("|"))) if listed else ANY_FORM
        return cls(name.removesuffix("*"), name.endswith("*"), forms)


class _Argument(NamedTuple):
    at: int
    """Which element gives it. The agreed forms come after the last."""
    with_words: bool = False


class _Ending(NamedTuple):
    build: Build
    arguments: tuple[_Argument | None, ...]
    """None for an optional element that was left out."""
    cost: int
    category: _Category


class _State:
    """Rules that start alike share their states, so a common start is matched once."""

    __slots__ = ("categories", "endings", "least_cost", "literals")

    def __init__(self, least_cost: int = 0) -> None:
        self.literals: dict[str, _State] = {}
        self.categories: dict[_Category, _State] = {}
        self.endings: list[_Ending] = []
        self.least_cost = least_cost
        """Of the rules that pass through it."""

    def after(self, symbol: str | _Category, cost: int) -> "_State":
        if isinstance(symbol, str):
            state = self.literals.get(symbol) or self.literals.setdefault(symbol, _State(cost))
        else:
            state = self.categories.get(symbol) or self.categories.setdefault(symbol, _State(cost))
        state.least_cost = min(state.least_cost, cost)
        return state


class Grammar:
    def __init__(self) -> None:
        self.starts: dict[str, _State] = defaultdict(_State)
        self._openings: dict[str, set[tuple[_Category, str | _Category]]] = defaultdict(set)
        self._first: dict[_Category, frozenset[str]] = {}

    def add(self, category: str, patterns: str, build: Build = lambda value: value, cost: int = 0) -> None:
        """Add a rule for each of the patterns, which are separated by " / "."""
        built = _Category.parse(category)
        for pattern in re.split(r"\s/\s", patterns):
            elements = pattern.split()
            for path in product(*map(_choices, elements)):
                state, at = self.starts[built.name], 0
                arguments: list[_Argument | None] = []
                for element, symbol in zip(elements, path, strict=True):
                    if element == "*":
                        arguments.append(_Argument(-1))
                    elif element[0] in "<{":
                        arguments.append(_Argument(at, element[1] == "=") if symbol else None)
                    if symbol:
                        if not at:
                            self._openings[built.name].add((built, symbol))
                        state, at = state.after(symbol, cost), at + 1
                state.endings.append(_Ending(build, tuple(arguments), cost, built))

    def rule(self, category: str, patterns: str, cost: int = 0) -> Callable[[Function], Function]:
        def register(build: Function) -> Function:
            self.add(category, patterns, build, cost)
            return build

        return register

    def words(self, category: str, patterns: str, value: object = True) -> None:
        """Add fixed wordings that all have one value."""
        self.add(category, patterns, lambda *_: value)

    def first(self, wanted: _Category) -> frozenset[str]:
        """The literals and lexical categories that can start a phrase in one of the wanted forms."""
        if wanted not in self._first:
            found = set(_starts(wanted.name, wanted.forms))
            for built, symbol in self._openings.get(wanted.name, ()):
                forms = built.forms & wanted.forms
                if forms and isinstance(symbol, _Category):
                    is_inherited = built.agrees and symbol.agrees
                    found |= self.first(symbol._replace(forms=symbol.forms & forms) if is_inherited else symbol)
                elif forms and isinstance(symbol, str):
                    found.add(symbol)
            self._first[wanted] = frozenset(found)
        return self._first[wanted]


def _starts(category: str, forms: Forms) -> list[str]:
    return [f"<{category}:{name}>" for name, form in FORM.items() if form & forms]


def _choices(element: str) -> list[str | _Category]:
    """What can match an element, with "" for nothing."""
    if element == "*":
        return [""]
    name = element.removesuffix("?")
    symbols: list[str | _Category] = [_Category.parse(name)] if name[0] == "<" else [*name.strip("{}").split("|")]
    return symbols if name == element else [*symbols, ""]


class Chart:
    """Every phrase that the grammar finds in one sentence, at no more than a given cost."""

    def __init__(self, grammar: Grammar, words: list[Word], max_cost: int, work: int, readings: int) -> None:
        self.reached = 0
        """The first word that no rule got past."""
        self._phrases: dict[tuple[str, int], list[_Item]] = {}
        self._grammar, self._words, self._max_cost = grammar, words, max_cost
        self._work, self._readings = work, readings

    def parses(self, category: str) -> list[tuple[int, ClauseTree]]:
        """Every parse of the whole sentence with its cost, the cheapest first."""
        return [(cost, tree) for end, tree, cost, _ in self._parse(category, 0, 0) if end == len(self._words)]

    def _parse(self, category: str, start: int, depth: int) -> list[_Item]:
        if depth > MAX_DEPTH:
            raise TooComplex("sentence_words")
        words, phrases, max_cost, first = self._words, self._phrases, self._max_cost, self._grammar.first
        state = self._grammar.starts.get(category)
        tags = words[start].tags.get(category, ())
        found: list[_Item] = [(start + 1, value, cost, forms) for value, cost, forms in tags if cost <= max_cost]
        pending: list[tuple[_State, tuple[int, ...], tuple[object, ...], int, Forms]] = (
            [(state, (start,), (), 0, ANY_FORM)] if state else []
        )
        while pending:
            state, bounds, values, cost, agreed = pending.pop()
            at = bounds[-1]
            self._work -= 1
            if self._work < 0:
                raise TooComplex("parser_work")
            if at > self.reached:
                self.reached = at
            for ending in state.endings:
                if cost + ending.cost <= max_cost:
                    self._finish(ending, bounds, (*values, agreed), cost + ending.cost, agreed, found)
            if at == len(words):
                continue
            word = words[at]
            if following := state.literals.get(word.literal):
                pending.append((following, (*bounds, at + 1), (*values, word.literal), cost, agreed))
            for part, following in state.categories.items():
                spare = max_cost - cost - following.least_cost
                if spare < 0 or first(part).isdisjoint(word.starts):
                    continue
                name, agrees, allowed = part
                items = phrases.get((name, at))
                if items is None:
                    items = self._parse(name, at, depth + 1)
                if agrees:
                    allowed &= agreed
                for end, value, more, forms in items:
                    if more <= spare and forms & allowed:
                        shared = forms & allowed if agrees else agreed
                        pending.append((following, (*bounds, end), (*values, value), cost + more, shared))
        phrases[category, start] = found = self._merged(found) if len(found) > 1 else found
        return found

    def _finish(
        self,
        ending: _Ending,
        bounds: tuple[int, ...],
        values: tuple[object, ...],
        cost: int,
        agreed: Forms,
        found: list[_Item],
    ) -> None:
        forms = ending.category.forms & agreed if ending.category.agrees else ending.category.forms
        if not forms:
            return
        arguments: list[object] = []
        for argument in ending.arguments:
            if argument is None:
                arguments.append(None)
            elif argument.with_words:
                text = tuple(word.text for word in self._words[bounds[argument.at] : bounds[argument.at + 1]])
                arguments.append(Phrase(text, values[argument.at]))
            else:
                arguments.append(values[argument.at])
        results = ending.build(*arguments)
        for result in results if type(results) is list else (results,):
            if type(result) is Built:
                if result.value is not None and cost + result.cost <= self._max_cost:
                    found.append((bounds[-1], result.value, cost + result.cost, forms & result.forms))
            elif result is not None:
                found.append((bounds[-1], result, cost, forms))

    def _merged(self, items: list[_Item]) -> list[_Item]:
        """Sort by cost, and keep each value once in each of its forms."""
        by_end: dict[int, tuple[list[object], list[Forms]]] = {}
        merged = []
        for end, value, cost, forms in sorted(items, key=lambda item: item[2]) if self._max_cost else items:
            rivals, taken = by_end.setdefault(end, ([], []))
            self._work -= len(rivals) // 8
            if value in rivals:
                at = rivals.index(value)
                forms &= ~taken[at]
                taken[at] |= forms
            elif len(rivals) >= self._readings:
                raise TooComplex("readings")
            else:
                rivals.append(value)
                taken.append(forms)
            if forms:
                merged.append((end, value, cost, forms))
        return merged
