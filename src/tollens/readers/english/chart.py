"""A grammar as a table of rules, and a memoised parser that finds every parse of a sentence.

A rule's pattern is a sequence of elements: `word`, `this|that`, `{this|that}` (which also passes the word to the
rule's function), `<category>` (which passes its value), and `<=category>` (which passes a `Phrase`). A trailing `?`
makes an element optional, and it then passes None. No rule may start with its own category.

A function returns a tree, a list of trees where the shape has several meanings, or None where it has none.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import product
from typing import Final, NamedTuple, TypeVar

from tollens.readers.english.tree import Tree, Words

MAX_DEPTH: Final = 300
"""Categories open at once, which keeps the parser and whatever walks its trees inside Python's stack."""

Build = Callable[..., Tree]
B = TypeVar("B", bound=Build)
Item = tuple[int, Tree, int]
"""Where a phrase ends, its value, and its cost."""


class Word(NamedTuple):
    text: str
    literal: str
    tags: dict[str, list[tuple[Tree, int]]]
    """For each lexical category, its values with their costs."""
    starts: frozenset[str]
    """The literal and the categories, as patterns write them."""


class Phrase(NamedTuple):
    words: Words
    tree: Tree


class Unusual(NamedTuple):
    """Wraps a result that counts only where the sentence has no plainer parse."""

    tree: Tree


class TooComplex(Exception):
    """Carries the name of the limit that was passed."""


class _Ending(NamedTuple):
    build: Build
    arguments: tuple[tuple[int, bool] | None, ...]
    """For each argument: which element gives it and whether as a phrase, or None if it was left out."""
    cost: int


class _State:
    """Rules that start alike share their states, so a common start is matched once."""

    __slots__ = ("categories", "endings", "literals")

    def __init__(self) -> None:
        self.literals: dict[str, _State] = {}
        self.categories: dict[str, _State] = {}
        self.endings: list[_Ending] = []

    def after(self, symbol: str) -> "_State":
        edges, key = (self.categories, symbol[1:-1]) if symbol[0] == "<" else (self.literals, symbol)
        return edges.get(key) or edges.setdefault(key, _State())


class Grammar:
    def __init__(self) -> None:
        self.starts: dict[str, _State] = defaultdict(_State)
        self._first: dict[str, frozenset[str]] = {}

    def add(self, category: str, patterns: str, build: Build = lambda tree: tree, cost: int = 0) -> None:
        """Add a rule for each of the patterns, which are separated by " / "."""
        for pattern in patterns.split(" / "):
            elements = pattern.split()
            for path in product(*map(_choices, elements)):
                state, at = self.starts[category], 0
                arguments: list[tuple[int, bool] | None] = []
                for element, symbol in zip(elements, path, strict=True):
                    if element[0] in "<{":
                        arguments.append((at, element[1] == "=") if symbol else None)
                    if symbol:
                        state, at = state.after(symbol), at + 1
                state.endings.append(_Ending(build, tuple(arguments), cost))

    def rule(self, category: str, patterns: str, cost: int = 0) -> Callable[[B], B]:
        def register(build: B) -> B:
            self.add(category, patterns, build, cost)
            return build

        return register

    def words(self, category: str, patterns: str, value: Tree = True) -> None:
        """Add fixed wordings that all have one value."""
        self.add(category, " ".join(patterns.split()), lambda *_: value)

    def first(self, category: str) -> frozenset[str]:
        """The literals and lexical categories that can start a category."""
        if category not in self._first:
            state = self.starts.get(category) or _State()
            self._first[category] = frozenset([f"<{category}>", *state.literals]).union(
                *map(self.first, state.categories)
            )
        return self._first[category]


def _choices(element: str) -> list[str]:
    name = element.removesuffix("?")
    symbols = [name.replace("=", "")] if name[0] == "<" else name.strip("{}").split("|")
    return symbols + [""] * (name != element)


class Chart:
    """Every phrase that the grammar finds in one sentence, at no more than a given cost."""

    def __init__(self, grammar: Grammar, words: list[Word], max_cost: int, work: int, readings: int) -> None:
        self.phrases: dict[tuple[str, int], list[Item]] = {}
        self.reached = 0
        """The first word that no rule got past."""
        self.cost = 0
        """Of the cheapest parses."""
        self._grammar, self._words, self._max_cost = grammar, words, max_cost
        self._work, self._readings = work, readings

    def parses(self, category: str) -> list[tuple[int, Tree]]:
        """Every parse of the whole sentence with its cost, the cheapest first."""
        whole = [(cost, tree) for end, tree, cost in self._parse(category, 0, 0) if end == len(self._words)]
        return sorted(whole, key=lambda parse: parse[0])

    def cheapest(self, category: str, accept: Callable[[Tree], bool]) -> list[Tree]:
        """The parses of the whole sentence that need the fewest unusual words and shapes."""
        whole = [
            (cost, tree) for end, tree, cost in self._parse(category, 0, 0) if end == len(self._words) and accept(tree)
        ]
        self.cost = min((cost for cost, _ in whole), default=0)
        return list(dict.fromkeys(tree for cost, tree in whole if cost == self.cost))

    def _parse(self, category: str, start: int, depth: int) -> list[Item]:
        if depth > MAX_DEPTH:
            raise TooComplex("sentence_words")
        words, phrases, max_cost, first = self._words, self.phrases, self._max_cost, self._grammar.first
        state = self._grammar.starts.get(category)
        found = [(start + 1, tree, cost) for tree, cost in words[start].tags.get(category, ()) if cost <= max_cost]
        pending: list[tuple[_State, tuple[int, ...], tuple[Tree, ...], int]] = (
            [(state, (start,), (), 0)] if state else []
        )
        while pending:
            state, bounds, values, cost = pending.pop()
            at = bounds[-1]
            self._work -= 1
            if self._work < 0:
                raise TooComplex("parser_work")
            if at > self.reached:
                self.reached = at
            for ending in state.endings:
                if cost + ending.cost <= max_cost:
                    self._finish(ending, bounds, values, cost + ending.cost, found)
            if at == len(words):
                continue
            word = words[at]
            if following := state.literals.get(word.literal):
                pending.append((following, (*bounds, at + 1), (*values, word.literal), cost))
            for part, following in state.categories.items():
                items = phrases.get((part, at))
                if items is None:
                    if first(part).isdisjoint(word.starts):
                        continue
                    items = self._parse(part, at, depth + 1)
                for end, tree, more in items:
                    if cost + more <= max_cost:
                        pending.append((following, (*bounds, end), (*values, tree), cost + more))
        phrases[category, start] = found = self._merged(found) if len(found) > 1 else found
        return found

    def _finish(
        self, ending: _Ending, bounds: tuple[int, ...], values: tuple[Tree, ...], cost: int, found: list[Item]
    ) -> None:
        arguments: list[Tree] = []
        for argument in ending.arguments:
            if argument is None:
                arguments.append(None)
            elif argument[1]:
                at = argument[0]
                text = tuple(word.text for word in self._words[bounds[at] : bounds[at + 1]])
                arguments.append(Phrase(text, values[at]))
            else:
                arguments.append(values[argument[0]])
        built = ending.build(*arguments)
        for tree in built if type(built) is list else (built,):
            if type(tree) is Unusual:
                if cost < self._max_cost:
                    found.append((bounds[-1], tree.tree, cost + 1))
            elif tree is not None:
                found.append((bounds[-1], tree, cost))

    def _merged(self, items: list[Item]) -> list[Item]:
        """Drop repeats, keeping the cheapest of each."""
        by_end: dict[int, list[Tree]] = {}
        merged = []
        for item in sorted(items, key=lambda item: item[2]) if self._max_cost else items:
            rivals = by_end.setdefault(item[0], [])
            self._work -= len(rivals) // 8
            if item[1] not in rivals:
                rivals.append(item[1])
                merged.append(item)
                if len(rivals) > self._readings:
                    raise TooComplex("readings")
        return merged
