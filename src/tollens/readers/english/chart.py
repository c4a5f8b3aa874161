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
from functools import cache, reduce
from itertools import product
from operator import or_
from typing import Any, Final, Generic, TypeAlias, TypeVar

from tollens.logic.records import NamedTuple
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
    categories: frozenset[str]
    """Each of those in each of its forms."""

    @classmethod
    def tagged(cls, text: str, literal: str, tags: dict[str, list[Built[object]]]) -> "Word":
        starts = (start for category, uses in tags.items() for use in uses for start in _starts(category, use.forms))
        return cls(text, literal, tags, frozenset(starts))


class Phrase(NamedTuple, Generic[Value]):
    words: Words
    tree: Value


class TooComplex(Exception):
    """Carries the name of the limit that was passed."""


class _Category(NamedTuple):
    name: str
    agrees: bool
    forms: Forms


@cache
def _category(written: str) -> _Category:
    name, _, listed = written.strip("<=>").partition(":")
    forms = reduce(or_, (FORM[form] for form in listed.split("|"))) if listed else ANY_FORM
    return _Category(name.removesuffix("*"), name.endswith("*"), forms)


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

    __slots__ = ("categories", "endings", "least_cost", "literals", "viable")

    def __init__(self, least_cost: int = 0) -> None:
        self.literals: dict[str, _State] = {}
        self.categories: dict[_Category, _State] = {}
        self.endings: list[_Ending] = []
        self.least_cost = least_cost
        """Of the rules that pass through it."""
        self.viable: dict[frozenset[str], list[tuple[str, bool, Forms, _State]]] = {}
        """For each sort of next word that has been met, the categories that it can start."""

    def after(self, symbol: str | _Category, cost: int) -> "_State":
        if isinstance(symbol, str):
            state = self.literals.get(symbol) or self.literals.setdefault(symbol, _State(cost))
        else:
            state = self.categories.get(symbol) or self.categories.setdefault(symbol, _State(cost))
        state.least_cost = min(state.least_cost, cost)
        return state


def _same(value: object) -> object:
    return value


class Grammar:
    def __init__(self) -> None:
        self.starts: dict[str, _State] = defaultdict(_State)
        self._openings: dict[str, set[tuple[_Category, str | _Category]]] = defaultdict(set)
        self._first: dict[_Category, frozenset[str]] = {}
        self._literals: set[str] = set()
        self._sorts: dict[frozenset[str], frozenset[str]] = {}

    def add(self, category: str, patterns: str, build: Build = _same, cost: int = 0) -> None:
        """Add a rule for each of the patterns, which are separated by " / "."""
        built = _category(category)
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
                        if isinstance(symbol, str):
                            self._literals.add(symbol)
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

    def sort_of(self, word: Word) -> frozenset[str]:
        """All that the rules can tell about a word before they see its value. Words of one sort share this object."""
        sort = word.categories | {word.literal} if word.literal in self._literals else word.categories
        return self._sorts.setdefault(sort, sort)

    def viable(self, state: _State, sort: frozenset[str]) -> list[tuple[str, bool, Forms, _State]]:
        edges = state.categories.items()
        found = [(*part, following) for part, following in edges if not self._first_of(part).isdisjoint(sort)]
        return state.viable.setdefault(sort, found)

    def _first_of(self, wanted: _Category) -> frozenset[str]:
        """The literals and lexical categories that can start a phrase in one of the wanted forms."""
        if wanted not in self._first:
            found = set(_starts(wanted.name, wanted.forms))
            for built, symbol in self._openings.get(wanted.name, ()):
                forms = built.forms & wanted.forms
                if forms and isinstance(symbol, _Category):
                    is_inherited = built.agrees and symbol.agrees
                    found |= self._first_of(symbol._replace(forms=symbol.forms & forms) if is_inherited else symbol)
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
    symbols: list[str | _Category] = [_category(name)] if name[0] == "<" else [*name.strip("{}").split("|")]
    return symbols if name == element else [*symbols, ""]


class Chart:
    """Every phrase that the grammar finds in one sentence, at no more than a given cost."""

    def __init__(self, grammar: Grammar, words: list[Word], max_cost: int, work: int, readings: int) -> None:
        self.reached = 0
        """The first word that no rule got past."""
        self._phrases: list[dict[str, list[_Item]]] = [{} for _ in words]
        self._grammar, self._words, self._max_cost = grammar, words, max_cost
        self._sorts = [grammar.sort_of(word) for word in words]
        self._work, self._readings = work, readings

    def parses(self, category: str) -> list[tuple[int, ClauseTree]]:
        """Every parse of the whole sentence with its cost, the cheapest first."""
        return [(cost, tree) for end, tree, cost, _ in self._parse(category, 0, 0) if end == len(self._words)]

    def _parse(self, category: str, start: int, depth: int) -> list[_Item]:
        if depth > MAX_DEPTH:
            raise TooComplex("sentence_words")
        words, phrases, sorts, max_cost = self._words, self._phrases, self._sorts, self._max_cost
        found: list[_Item] = []
        for value, cost, forms in words[start].tags.get(category, ()):
            if cost <= max_cost:
                found.append((start + 1, value, cost, forms))
        pending: list[tuple[_State, int, tuple[int, ...], tuple[object, ...], int, Forms]] = []
        if opening := self._grammar.starts.get(category):
            pending.append((opening, start, (), (), 0, ANY_FORM))
        while pending:
            state, at, bounds, values, cost, agreed = pending.pop()
            self._work -= 1
            if self._work < 0:
                raise TooComplex("parser_work")
            if at > self.reached:
                self.reached = at
            bounds += (at,)
            for ending in state.endings:
                built, total = ending.category, cost + ending.cost
                forms = built.forms & agreed if built.agrees else built.forms
                if total > max_cost or not forms:
                    continue
                if ending.build is _same and len(values) == 1:
                    found.append((at, values[0], total, forms))
                else:
                    self._finish(ending, bounds, (*values, agreed), total, forms, found)
            if at == len(words):
                continue
            if state.literals and (following := state.literals.get(literal := words[at].literal)):
                pending.append((following, at + 1, bounds, (*values, literal), cost, agreed))
            if not state.categories:
                continue
            if (viable := state.viable.get(sorts[at])) is None:
                viable = self._grammar.viable(state, sorts[at])
            for name, agrees, allowed, following in viable:
                spare = max_cost - cost - following.least_cost
                if spare < 0:
                    continue
                if (items := phrases[at].get(name)) is None:
                    items = self._parse(name, at, depth + 1)
                if agrees:
                    allowed &= agreed
                for end, value, more, forms in items:
                    if more <= spare and forms & allowed:
                        shared = forms & allowed if agrees else agreed
                        pending.append((following, end, bounds, (*values, value), cost + more, shared))
        phrases[start][category] = found = self._merged(found) if len(found) > 1 else found
        return found

    def _finish(
        self,
        ending: _Ending,
        bounds: tuple[int, ...],
        values: tuple[object, ...],
        cost: int,
        forms: Forms,
        found: list[_Item],
    ) -> None:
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
