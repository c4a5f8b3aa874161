"""The ways to parse one sentence, from the plainest to the last resort. The first that works is taken.

A sentence is tried whole, then without its glosses and remarks, then with its brackets opened, and at last with some
words after a verb left unanalysed. Each of those is tried as a statement, and as an order.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.advice import unreadable
from tollens.readers.english.fragments import has_false_verb
from tollens.readers.english.grammar.loose import Looseness
from tollens.readers.english.learning import Glossary
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.orders import hides_order, is_item, may_be_order
from tollens.readers.english.parsing import NEAR, Parses, Wording
from tollens.readers.english.tokens import Token
from tollens.readers.english.tree import Unanalysed, subtrees

_LONG_SENTENCE: Final = 14
_FEW_WORDS: Final = 3
_MANY_PARSES: Final = 8


class Parsed(NamedTuple):
    span: Span
    tokens: list[Token]
    parses: Parses
    is_conclusion: bool
    asides: tuple[Span, ...] = ()
    """What it says in passing that no rule reads. Those words are not among its tokens."""
    is_guessed: bool = False
    """Whether it is only a guess that those words make no difference."""
    least_cost: int = 0
    """What the way of parsing costs, where a parse may be too rough to bear out an `unknown`."""
    obstacle: Refusal | None = None
    """Why it has no plainer parse, where a last resort was needed."""

    @property
    def cost(self) -> int:
        return max(self.least_cost, self.parses.cheapest[0].cost)

    @property
    def is_question(self) -> bool:
        return "?" in self.span.source[max([self.tokens[-1].end, *(one.end for one in self.asides)]) : self.span.end]


class _Way(NamedTuple):
    tokens: list[Token]
    asides: tuple[Span, ...] = ()
    looseness: Looseness = ""
    is_rough: bool = False


class Attempts:
    def __init__(
        self,
        span: Span,
        tokens: list[Token],
        glossary: Glossary,
        limits: Limits,
        parse: Callable[[list[Token], Wording], Parses],
        *,
        is_conclusion: bool,
        may_order: bool,
    ) -> None:
        self._span, self._tokens, self._glossary, self._limits, self._parse = span, tokens, glossary, limits, parse
        self._is_conclusion, self._may_order = is_conclusion, may_order
        closing = span.source[tokens[-1].end : span.end]
        has_stop = "." in closing or "!" in closing
        self._is_bare_item = not has_stop and is_item(span)
        self._may_ask = is_conclusion and ("?" in closing or not has_stop)

    def first(self, may_guess: bool) -> Parsed:
        """Raises the refusal of the whole sentence if no way works."""
        try:
            whole = self._parsed(_Way(self._tokens))
        except Refusal as refusal:
            is_unreadable = refusal.reason is Reason.UNREADABLE
            for way in self._last_resorts() if is_unreadable else self._glossed:
                with suppress(Refusal):
                    found = self._parsed(way)
                    if found.cost <= NEAR + 1 or way.looseness or not way.asides:  # else the cut was likelier wrong
                        return self._untangled(found)._replace(obstacle=refusal)
            if is_unreadable and may_guess and (guessed := self._plain(self._shortened(may_guess=True))):
                return guessed._replace(is_guessed=True)
            raise
        return self._untangled((whole.cost > NEAR and self._plain(self._shortened())) or whole)

    def _untangled(self, found: Parsed) -> Parsed:
        """A long sentence that has only strained parses, or very many, is likelier right with its phrases whole."""
        length, count = len(found.tokens), len(found.parses.cheapest)
        if found.cost <= NEAR + 1 and length < _LONG_SENTENCE:
            return found
        has_figure = any(character.isdigit() for token in found.tokens for character in token.text)
        is_doubtful = not has_figure and (found.cost == NEAR or 2 * count > _MANY_PARSES)
        is_tangled = found.cost > NEAR or count > _MANY_PARSES or (is_doubtful and length > _LONG_SENTENCE + 4)
        is_far_fetched = found.cost > NEAR + 1 and 2 * length >= _LONG_SENTENCE
        if ((length >= _LONG_SENTENCE and is_tangled) or is_far_fetched) and not found.least_cost:
            with suppress(Refusal):
                rough = self._parsed(_Way(found.tokens, found.asides, "phrases", is_rough=True))
                nodes = subtrees(rough.parses.cheapest[0].tree)
                if any(isinstance(node, Unanalysed) and len(node.words) > _FEW_WORDS for node in nodes):
                    return rough
        return found

    def _plain(self, ways: Iterator[_Way]) -> Parsed | None:
        for way in ways:
            with suppress(Refusal):
                if (found := self._parsed(way)).cost <= NEAR:
                    return found
        return None

    @cached_property
    def _glossed(self) -> list[_Way]:
        """A conclusion claims its examples too."""
        if self._is_conclusion or all(token.text[0].isalnum() for token in self._tokens):
            return []
        from tollens.readers.english.asides import without_glosses

        return [_Way(*cut) for cut in without_glosses(self._span, self._tokens)]

    def _shortened(self, may_guess: bool = False) -> Iterator[_Way]:
        from tollens.readers.english.asides import without_asides

        yield from () if may_guess else self._glossed
        for way in (_Way(self._tokens), *self._glossed[:1]):
            for kept, asides in without_asides(self._span, way.tokens, self._is_conclusion, may_guess):
                yield _Way(kept, way.asides + asides)

    def _last_resorts(self) -> Iterator[_Way]:
        from tollens.readers.english.glosses import unbracketed

        shorter = list(self._shortened())
        yield from shorter
        yield from (way._replace(looseness="words") for way in (_Way(self._tokens), *shorter))
        barest = self._glossed[0] if self._glossed else _Way(self._tokens)
        opened = barest._replace(tokens=unbracketed(barest.tokens), is_rough=True)
        if opened.tokens != barest.tokens:
            yield opened
        yield opened._replace(looseness="phrases")

    def _parsed(self, way: _Way) -> Parsed:
        """As a statement, or as an order where that is the plainer."""
        try:
            stated = self._parsed_as(way, is_order=False)
        except Refusal as refusal:
            if refusal.reason is Reason.UNREADABLE and (order := self._order(way)):
                return order
            raise
        plainest, first = stated.parses.cheapest[0], way.tokens[0].text
        is_hidden = hides_order(plainest.tree, first)
        is_hidden = is_hidden and Declared(first, "name") not in self._glossary.entries_for((first,))
        order = self._order(way) if plainest.cost >= NEAR or is_hidden else None
        return order if order and order.parses.cheapest[0].cost < plainest.cost + NEAR * is_hidden else stated

    def _order(self, way: _Way) -> Parsed | None:
        # What looks like a remark beside an order may be the order itself.
        has_remarks = bool(way.asides) and all(way.asides != one.asides for one in self._glossed)
        if self._may_order and not has_remarks and may_be_order(self._span, [token.text for token in way.tokens]):
            with suppress(Refusal):
                return self._parsed_as(way, is_order=True)
        return None

    def _parsed_as(self, way: _Way, is_order: bool) -> Parsed:
        words, glossary, limits = tuple([token.text for token in way.tokens]), self._glossary, self._limits
        wording = Wording(
            words,
            self._may_ask,
            glossary.entries_for(words),
            limits.parser_work,
            limits.readings,
            way.looseness,
            is_order,
            glossary.themes.of(words, self._is_conclusion),
        )
        parses = self._parse(way.tokens, wording)
        if not self._is_conclusion and all(
            has_false_verb(one.tree, words, self._is_bare_item) for one in parses.cheapest
        ):
            raise unreadable(self._span, way.tokens)
        least_cost = (NEAR + 1) * way.is_rough
        return Parsed(self._span, way.tokens, parses, self._is_conclusion, way.asides, least_cost=least_cost)
