"""The parses of one sentence, each with its cost. Costs rank parses and delete none."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.english.advice import Unparsed, refuse_words, unreadable
from tollens.readers.english.chart import Chart, TooComplex
from tollens.readers.english.constituents import Word
from tollens.readers.english.grammar import GRAMMAR
from tollens.readers.english.grammar.long_phrases import widened
from tollens.readers.english.grammar.loose import Looseness, loosened
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.lists.listing import has_list, longest_part
from tollens.readers.english.phrases import Phrase, phrases_in
from tollens.readers.english.quantities.calendar import period_of
from tollens.readers.english.speech.themes import Theme, with_themes
from tollens.readers.english.tagging import tag_sentence
from tollens.readers.english.tokens import Token, tokenize
from tollens.readers.english.tree import (
    Binding,
    Clause,
    ClauseTree,
    Comparison,
    Extent,
    Interval,
    Letter,
    Marked,
    Name,
    Node,
    Nominal,
    Offset,
    Relation,
    Words,
    subtrees,
)
from tollens.readers.english.usage import Uses, uses_in

if TYPE_CHECKING:
    from tollens.readers.english.lists.parser import ListChart

NEAR: Final = 2
"""A parse that costs at most this much more than the cheapest can take its place, if other sentences bear it out."""
HIGHEST_COST: Final = 5
"""Most sentences need no unusual word or shape, and a chart without them is far smaller, so costs are tried in turn."""

_QUANTIFIERS: Final = word_set(
    "No All Every Some Any Each Only Nothing Nobody Everything Everybody Something Never Not"
)
_LONGEST_WORD: Final = 200
_WORDS_OF_A_RELATIVE_AMOUNT: Final = 12
"""More than the plain amount in it can have."""
_NO_TEXT: Final = regex("[\x00-\x08\x0e-\x1b\x7f\ufffd]")
"""No rule reads these, which spares parsing the lines of a binary file."""


class Wording(NamedTuple):
    """All that the parses of a sentence depend on."""

    words: Words
    may_ask: bool
    declared: tuple[Declared, ...]
    work: int
    readings: int
    looseness: Looseness = ""
    is_order: bool = False
    themes: frozenset[Theme] = frozenset()

    @property
    def category(self) -> str:
        return "order" if self.is_order else "question" if self.may_ask else "sentence"


class Parse:
    def __init__(self, cost: int, tree: ClauseTree) -> None:
        self.cost, self.tree = cost, tree

    @cached_property
    def rank(self) -> tuple[int, ...]:
        """At one cost, set phrases ("belongs to the class of") win, then whole amounts, then one use for letters."""
        set_phrases, uses_of_letters = 0, set()
        measured: dict[Node, int] = {}  # each once, though two verbs may share it
        escaped = 0  # "for all x, ..." reaches over every x
        for node in subtrees(self.tree):
            match node:
                case Marked("preferred"):
                    set_phrases += 1
                case Binding(_, variable):
                    everywhere, inside = (list(subtrees(one)).count(Name((variable,))) for one in (self.tree, node))
                    escaped += everywhere - inside
                case Extent(length=length):
                    measured[node] = length
                case Interval() | Offset() | Comparison():
                    measured[node] = _WORDS_OF_A_RELATIVE_AMOUNT
                case Name((*_, _, year) as words) if year.isdigit() and period_of(words):
                    measured[node] = len(words)
                case Letter():
                    uses_of_letters.add("statement")
                case Name((*_, word)) if len(word) == 1 and word.isupper():
                    uses_of_letters.add("name")
                case Nominal(word) | Relation(_, word) if len(word) == 1:
                    uses_of_letters.add("class")
        return self.cost, -set_phrases, -sum(measured.values()), escaped, len(uses_of_letters)

    @cached_property
    def phrases(self) -> frozenset[Phrase]:
        return phrases_in(self.tree)

    @cached_property
    def uses(self) -> Uses:
        return uses_in(self.tree)


def best(parses: list[Parse]) -> list[Parse]:
    if len(parses) < 2:
        return parses
    least = min(parse.rank for parse in parses)
    return sorted((parse for parse in parses if parse.rank == least), key=lambda parse: _far_attachments(parse.tree))


def _far_attachments(tree: ClauseTree) -> int:
    """How many phrases reach back over a relative clause. They are plain readings too, but not the likeliest."""
    nodes = (node for node in subtrees(tree) if isinstance(node, Relation | Nominal))
    return sum(any(type(one) is Clause for one in subtrees(node.complements[:-1])) for node in nodes)


def _simplest(parses: list[Parse]) -> list[Parse]:
    """Where long phrases stay whole, the parses that analyse them all the same add nothing."""
    sizes = [sum(1 for _ in subtrees(parse.tree)) for parse in parses]
    return [parse for parse, size in zip(parses, sizes, strict=True) if size == min(sizes)]


class Parses:
    """The costlier ones are found when they are first wanted. Raises TooComplex."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._found: dict[ClauseTree, Parse] = {}
        self._tried = -1
        if max(map(len, wording.words)) <= _LONGEST_WORD:
            self._chart = _charts(wording)
            next((cost for cost in (0, NEAR, HIGHEST_COST) if self._within(cost)), None)
        self.cheapest = best(list(self._found.values()))
        if wording.looseness == "phrases":
            self.cheapest = _simplest(self.cheapest)
            self.near = self.all = self.cheapest

    @cached_property
    def near(self) -> list[Parse]:
        return self._affordable(self.cheapest[0].cost + NEAR)

    @cached_property
    def all(self) -> list[Parse]:
        """Up to the highest cost at which the chart stays within the limits."""
        least = self.cheapest[0].cost
        return self._affordable(max(HIGHEST_COST, least + NEAR))

    def _affordable(self, most: int) -> list[Parse]:
        for cost in range(most, self._tried, -1):
            try:
                return self._within(cost)
            except TooComplex:
                continue
        return [parse for parse in self._found.values() if parse.cost <= most]

    def _within(self, most: int) -> list[Parse]:
        chart, category = self._chart(most), self._wording.category
        try:
            if self._wording.looseness == "phrases" and isinstance(chart, Chart):
                # A rough parse displaces a plain one, so it is wanted only if none of its phrases is past the limits.
                found = chart.parses_without_sketch(category)
            else:
                found = chart.parses(category)
        except RecursionError:  # the caller's own stack may be deep
            raise TooComplex("sentence_words") from None
        parses: dict[ClauseTree, Parse] = {}
        for cost, tree in found:
            parses.setdefault(tree, self._found.get(tree) or Parse(cost, tree))
        self._found = parses  # in one assignment, since threads share this object
        self._tried = most
        return list(parses.values())


_parses: Final = lru_cache(maxsize=4096)(Parses)


def _charts(wording: Wording) -> Callable[[int], Chart | ListChart]:
    """The chart for each highest cost. The words are tagged once for all."""
    words, work, readings = wording.words, wording.work, wording.readings
    if has_list(words):
        from tollens.readers.english.lists.parser import ListChart

        return partial(ListChart, words, partial(_tagged, wording), work=work, readings=readings)
    return partial(Chart, GRAMMAR, _tagged(wording, words), work=work, readings=readings)


def _tagged(wording: Wording, words: Words) -> list[Word]:
    tagged = with_themes(tag_sentence(words, wording.declared), words, wording.themes)
    if wording.looseness == "phrases":
        return widened(tagged)
    return list(map(loosened, tagged)) if wording.looseness else tagged


@lru_cache(maxsize=512)
def _reached(wording: Wording) -> int:
    """Where there is no parse, the first word that no rule got past."""
    longest = max(wording.words, key=len)
    if len(longest) > _LONGEST_WORD:
        return wording.words.index(longest)
    return _charts(wording)(HIGHEST_COST).reached(wording.category)


def parse(sentence: Span, tokens: list[Token], wording: Wording, limits: Limits) -> Parses:
    """Raises Refusal, which marks the words at fault, if there is none."""
    try:
        parses = _parses(wording)
    except TooComplex as error:
        raise limits.exceeded(error.args[0], sentence) from None
    if not parses.cheapest:
        raise Unparsed(sentence, tokens, partial(_reached, wording))
    return parses


def is_readable(span: Span, limits: Limits) -> bool:
    if _NO_TEXT.search(span.source, span.start, span.end):
        return False
    try:
        tokens = words_of(span, limits)
        words = tuple(token.text for token in tokens)
        parse(span, tokens, Wording(words, False, (), limits.parser_work, limits.readings), limits)
    except Refusal:
        return False
    return True


def words_of(span: Span, limits: Limits) -> list[Token]:
    """The tokens of a sentence, without its closing marks. Raises Refusal."""
    if span.end - span.start > _LONGEST_WORD * max(1, limits.sentence_words):
        raise limits.exceeded("sentence_words", span.at(span.start, span.start + 80))
    tokens = tokenize(span)
    while len(tokens) > 1 and tokens[-1].text in (".", "!", "?", ","):
        tokens.pop()
    words = [token.text for token in tokens]
    if len(words) > limits.sentence_words and longest_part(words) > limits.sentence_words:
        raise limits.exceeded("sentence_words", span)
    if not _QUANTIFIERS.isdisjoint(words[1:]):
        _refuse_titles(span, tokens)
    if not tokens:
        raise unreadable(span, tokens)
    return tokens


def _refuse_titles(span: Span, tokens: list[Token]) -> None:
    """A quantifier with a capital may be part of one: "saw No Country"."""
    is_headline = all(
        token.text[0].isupper() or token.text in NEVER_CONTENT for token in tokens if token.text.isalpha()
    )
    for before, word, after in () if is_headline else zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (
            word.text in _QUANTIFIERS
            and after.text.istitle()
            and before.text.isalpha()
            and before.text.lower() not in NEVER_CONTENT
        ):
            advice = "If this is a title, write it as one word, with hyphens. If not, use a small letter."
            raise refuse_words(span, span.at(word.start, after.end), advice)
