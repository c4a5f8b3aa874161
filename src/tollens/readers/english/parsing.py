"""From the sentences of an argument to their parses, or to a refusal that marks the words at fault."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.english.advice import refuse_words, unreadable
from tollens.readers.english.chart import Chart, TooComplex
from tollens.readers.english.grammar import GRAMMAR
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.lexicon.word_classes import TWIN_VERBS
from tollens.readers.english.preferences import compounds_in, learned_words, preferred, uses_in
from tollens.readers.english.rivals import Parse, with_rivals
from tollens.readers.english.survey import Fact, facts_of
from tollens.readers.english.tagging import concerns, tag_sentence
from tollens.readers.english.tokens import Token, tokenize
from tollens.readers.english.tree import Words

_COSTS: Final = (0, 2, 5)
"""Most sentences need no unusual word or shape, and a chart without them is far smaller."""
_QUANTIFIERS: Final = word_set(
    "No All Every Some Any Each Only Nothing Nobody Everything Everybody Something Never Not"
)
_LONGEST_WORD: Final = 200


Compounds = frozenset[tuple[str, str]]


class Sentence(NamedTuple):
    span: Span
    tokens: list[Token]
    parses: tuple[Parse, ...]
    facts: frozenset[Fact]
    compounds: Compounds
    """Those that every parse has."""
    is_question: bool


class _Parsed(NamedTuple):
    parses: tuple[Parse, ...] = ()
    facts: frozenset[Fact] = frozenset()
    compounds: Compounds = frozenset()
    reached: int = 0


def parse_sentences(
    spans: Sequence[Span], asked: Span | None, declared: Iterable[Declared], limits: Limits
) -> list[Sentence | Refusal]:
    """Only the sentence at `asked` may be a question. Words are told apart by how all the sentences use them."""
    tokens = [_tokens(span, limits) for span in spans]
    tokens = _without_twin_verbs(spans, tokens)
    known = {*declared, *learned_words([one for one in tokens if isinstance(one, list)])}
    by_start: dict[str, list[Declared]] = {}
    for entry in sorted(known):
        for start in {entry.word[:1].lower(), entry.plural[:1]}:
            by_start.setdefault(start, []).append(entry)
    sentences = [
        one if isinstance(one, Refusal) else _sentence(span, one, span == asked, by_start, limits)
        for span, one in zip(spans, tokens, strict=True)
    ]
    # Once "the smoke tests do not pass" has shown what the subject is, "the smoke tests pass" is about that too.
    compounds = {pair for one in sentences if isinstance(one, Sentence) for pair in one.compounds}
    for at, one in enumerate(sentences if compounds else ()):
        if isinstance(one, Sentence):
            pairs = pairwise(token.text.lower() for token in one.tokens)
            if missed := compounds.intersection(pairs) - one.compounds:
                again = _sentence(one.span, one.tokens, one.span == asked, by_start, limits, frozenset(missed))
                sentences[at] = again if isinstance(again, Sentence) else one
    return _as_used_elsewhere(sentences)


def _as_used_elsewhere(sentences: list[Sentence | Refusal]) -> list[Sentence | Refusal]:
    """After "all metals conduct heat", "gold conducts heat" is not about gold conducts that heat."""
    read = [one for one in sentences if isinstance(one, Sentence)]
    if all(len(one.parses) == 1 for one in read):
        return sentences
    known = {use for one in read for use in set.intersection(*(uses_in(parse.tree) for parse in one.parses))}
    for at, one in enumerate(sentences):
        if isinstance(one, Sentence) and len(one.parses) > 1:
            uses = [uses_in(parse.tree) for parse in one.parses]
            own = [each - set.intersection(*uses) for each in uses]
            if any(each and each <= known for each in own):
                kept = (parse for parse, each in zip(one.parses, own, strict=True) if not each or each & known)
                sentences[at] = one._replace(parses=tuple(kept))
    return sentences


def _without_twin_verbs(spans: Sequence[Span], sentences: list[list[Token] | Refusal]) -> list[list[Token] | Refusal]:
    """ "Lay" and "lied" are both the past of "lie", and would be taken for one predicate."""
    words = {token.text for tokens in sentences if isinstance(tokens, list) for token in tokens}
    clashing = {regular for regular, others in TWIN_VERBS.items() if regular in words and words & others}
    for at, tokens in enumerate(sentences if clashing else ()):
        for token in tokens if isinstance(tokens, list) else ():
            if token.text in clashing:
                advice = "Two verbs in this text are spelled alike in the present. Use another word for one of them."
                sentences[at] = refuse_words(spans[at], spans[at].at(token.start, token.end), advice)
    return sentences


def is_readable(span: Span, limits: Limits) -> bool:
    return isinstance(parse_sentences([span], None, (), limits)[0], Sentence)


def _tokens(span: Span, limits: Limits) -> list[Token] | Refusal:
    if span.end - span.start > _LONGEST_WORD * max(1, limits.sentence_words):
        return limits.exceeded("sentence_words", span.at(span.start, span.start + 80))
    tokens = tokenize(span)
    while len(tokens) > 1 and tokens[-1].text in (".", "!", "?", ","):
        tokens.pop()
    if sum(token.text[0].isalnum() for token in tokens) > limits.sentence_words:
        return limits.exceeded("sentence_words", span)
    for before, word, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (
            word.text in _QUANTIFIERS
            and after.text.istitle()
            and before.text.isalpha()
            and before.text.lower() not in NEVER_CONTENT
        ):
            advice = "If this is a title, write it as one word, with hyphens. If not, use a small letter."
            return refuse_words(span, span.at(word.start, after.end), advice)
    return tokens or unreadable(span, tokens, 0)


def _sentence(
    span: Span,
    tokens: list[Token],
    may_ask: bool,
    declared: dict[str, list[Declared]],
    limits: Limits,
    wanted: Compounds = frozenset(),
) -> Sentence | Refusal:
    words = tuple(token.text for token in tokens)
    relevant = {one for word in words for one in declared.get(word[0].lower(), ()) if concerns(one, word)}
    closing = span.source[tokens[-1].end : span.end]
    category = "question" if may_ask and (not closing or "?" in closing) else "clause"
    try:
        parsed = _parse(words, category, tuple(sorted(relevant)), wanted, limits.parser_work, limits.readings)
    except TooComplex as error:
        return limits.exceeded(error.args[0], span)
    if not parsed.parses:
        return unreadable(span, tokens, parsed.reached)
    return Sentence(span, tokens, parsed.parses, parsed.facts, parsed.compounds, "?" in closing)


@lru_cache(maxsize=4096)
def _parse(
    words: Words, category: str, declared: tuple[Declared, ...], wanted: Compounds, work: int, readings: int
) -> _Parsed:
    if any(len(word) > _LONGEST_WORD for word in words):
        return _Parsed(reached=max(range(len(words)), key=lambda at: len(words[at])))
    tagged = tag_sentence(words, declared)
    for cost in _COSTS[1:2] if wanted else _COSTS:
        chart = Chart(GRAMMAR, tagged, cost, work, readings)
        try:
            trees = chart.cheapest(category, lambda tree: not wanted or wanted <= compounds_in(tree))
        except RecursionError:  # the caller's own stack may be deep
            raise TooComplex("sentence_words") from None
        if trees:
            trees = preferred(trees) if len(trees) > 1 else trees
            facts = frozenset(fact for tree in trees for fact in facts_of(tree, words))
            facts |= {("cost", None, chart.cost)}
            return _Parsed(with_rivals(trees), facts, frozenset(set.intersection(*map(compounds_in, trees))))
    return _Parsed(reached=chart.reached)
