"""A feature grammar as a table of rules, which are turned into states as sentences need them.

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

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import chain, groupby, starmap
from typing import Final, TypeAlias, TypeVar

from tollens.readers.english.constituents import ANY_FORM, FORM, Forms, Word
from tollens.readers.english.sketch import ITSELF, Edge, Ending, State

Build: TypeAlias = Callable[..., object]
Function = TypeVar("Function", bound=Build)
_Category: TypeAlias = tuple[str, bool, Forms]
"""Its name, whether it agrees, and its forms."""
_Rule: TypeAlias = tuple[_Category, str, Build, int]
"""What it builds, its patterns, its function and its cost."""
_Place: TypeAlias = tuple[_Rule, list[str], int, int]
"""A rule, the elements of one pattern, how many of them are behind, and a bit for each of those that was left out."""
_Opener: TypeAlias = tuple[_Category, int]
"""What a rule builds, and its cost."""

_BYTE: Final = 8
_AFTER_SENTENCE: Final = State(None, 0, True)


def _same(value: object) -> object:
    return value


class Grammar:
    """All rules are added before the first sentence is parsed."""

    def __init__(self) -> None:
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        self._opened: dict[tuple[str, Forms, int], int] = {}

    def add(self, category: str, patterns: str, build: Build = _same, cost: int = 0) -> None:
        """Add a rule for each of the patterns, which are separated by " / "."""
        built = _category(category)
        self._rules[built[0]].append((built, patterns, build, cost))

    def rule(self, category: str, patterns: str, cost: int = 0) -> Callable[[Function], Function]:
        def register(build: Function) -> Function:
            self.add(category, patterns, build, cost)
            return build

        return register

    def words(self, category: str, patterns: str, value: object = True) -> None:
        """Add fixed wordings that all have one value."""
        self.add(category, patterns, lambda *_: value)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Of every category that a rule builds or asks for."""
        patterns = " ".join([rule[1] for rules in self._rules.values() for rule in rules])
        names = dict.fromkeys([*self._rules, *re.findall(r"<=?(\w+)", patterns)])
        return {name: at for at, name in enumerate(names)}

    def whole(self, category: str) -> Edge:
        """The edge that leads over a whole sentence."""
        return Edge(category, self.numbers[category], self._starts[category], False, ANY_FORM, _AFTER_SENTENCE)

    @cached_property
    def _starts(self) -> dict[str, State]:
        return {name: State(partial(self._fill_start, rules), 0, False) for name, rules in self._rules.items()}

    def openings(self, word: Word, max_cost: int) -> bytes:
        """For each category by its number, the forms in which the word can start it at no more than a given cost."""
        opened = self._opened_by_literal(word.literal, max_cost) if word.literal in self._openers[0] else 0
        for category, uses in word.tags.items():
            for _, cost, forms in uses:
                if cost <= max_cost and forms and category in self.numbers:
                    opened |= self._opened_by(category, forms, max_cost - cost)
                    opened |= ITSELF << _BYTE * self.numbers[category]
        return opened.to_bytes(len(self.numbers), "little")

    def _opened_by_literal(self, literal: str, spare: int) -> int:
        if (opened := self._opened.get((literal, 0, spare))) is None:
            opened = 0
            for (name, _, forms), cost in chain.from_iterable(self._openers[0][literal]):
                if cost <= spare:
                    opened |= self._opened_by(name, forms, spare - cost)
            self._opened[literal, 0, spare] = opened
        return opened

    def _opened_by(self, category: str, forms: Forms, spare: int) -> int:
        """The openings of a phrase, as one number."""
        if (opened := self._opened.get((category, forms, spare))) is None:
            opened = forms << _BYTE * self.numbers[category]
            for (_, agrees, allowed), openers in self._openers[1].get(category, {}).items():
                for (name, inherits, own), cost in openers if forms & allowed else ():
                    if cost <= spare and (given := own & forms & allowed if agrees and inherits else own):
                        opened |= self._opened_by(name, given, spare - cost)
            self._opened[category, forms, spare] = opened
        return opened

    @cached_property
    def _openers(self) -> tuple[dict[str, list[set[_Opener]]], dict[str, dict[_Category, set[_Opener]]]]:
        """The rules that can start with each literal, and with each category."""
        by_element: dict[str, set[_Opener]] = defaultdict(set)
        for rules in self._rules.values():
            for built, patterns, _, cost in rules:
                for pattern in patterns.split(" / "):
                    for element in pattern.split():
                        by_element[element].add((built, cost))
                        if element[-1] != "?" and element != "*":
                            break
        after_literal: dict[str, list[set[_Opener]]] = defaultdict(list)
        after_phrase: dict[str, dict[_Category, set[_Opener]]] = defaultdict(lambda: defaultdict(set))
        for element, openers in by_element.items():
            if element[0] == "<":
                category = _category(element)
                after_phrase[category[0]][category] |= openers
            else:
                for literal in _literals(element):
                    after_literal[literal].append(openers)
        return after_literal, after_phrase

    def _fill_start(self, rules: list[_Rule], state: State) -> None:
        self._fill([(rule, pattern.split(), 0, 0) for rule in rules for pattern in rule[1].split(" / ")], state)

    def _fill(self, places: list[_Place], state: State) -> None:
        """The ways on keep the order of the rules, which is the order of parses that cost the same."""
        by_literal: dict[str, list[_Place]] = defaultdict(list)
        by_category: dict[_Category, list[_Place]] = defaultdict(list)
        endings = []
        for rule, elements, behind, left_out in places:
            for at in range(behind, len(elements)):
                element, onward = elements[at], (rule, elements, at + 1, left_out)
                if element[0] == "<":
                    by_category[_category(element)].append(onward)
                else:
                    for literal in _literals(element):
                        by_literal[literal].append(onward)
                if element[-1] != "?" and element != "*":
                    break
                left_out |= 1 << at
            else:
                endings.append(_ending(rule, elements, left_out))
        literals: dict[str, State] = {}
        for shared, alike in groupby(by_literal, key=by_literal.__getitem__):
            literals |= dict.fromkeys(alike, self._state(shared))  # the words of "this|that" lead to one state
        edges = tuple(starmap(self._edge, by_category.items()))
        state.literals, state.edges, state.endings = literals or None, edges, tuple(endings)
        state.cost_to_end = min((ending.cost for ending in endings), default=0)
        state.fill = None

    def _edge(self, category: _Category, onward: list[_Place]) -> Edge:
        name, agrees, forms = category
        return Edge(name, self.numbers[name], self._starts.get(name), agrees, forms, self._state(onward))

    def _state(self, places: list[_Place]) -> State:
        least_cost, is_last = places[0][0][3], True
        for rule, elements, behind, _ in places:
            least_cost, is_last = min(least_cost, rule[3]), is_last and behind == len(elements)
        return State(partial(self._fill, places), least_cost, is_last)


@cache
def _category(written: str) -> _Category:
    name, _, listed = written.strip("<=>?").partition(":")
    forms = sum(FORM[form] for form in listed.split("|")) if listed else ANY_FORM
    return name.removesuffix("*"), name.endswith("*"), forms


@cache
def _literals(element: str) -> list[str]:
    return [] if element == "*" else element.removesuffix("?").strip("{}").split("|")


def _ending(rule: _Rule, elements: list[str], left_out: int) -> Ending:
    (_, agrees, forms), _, build, cost = rule
    arguments: list[tuple[int, bool] | None] = []
    matched = 0
    for at, element in enumerate(elements):
        is_there = not left_out >> at & 1
        if element == "*":
            arguments.append((-1, False))
        elif element[0] in "<{":
            arguments.append((matched, element[1] == "=") if is_there else None)
        matched += is_there
    return Ending(None if build is _same and matched == 1 else build, tuple(arguments), cost, agrees, forms)
