"""The reader: each statement becomes a formula, or the parses of an English sentence."""

from __future__ import annotations

import re
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Final

from tollens.logic.formula import Formula
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas import may_be_english, parse_draft
from tollens.readers.layout.doubts import is_scoping
from tollens.readers.layout.outline import Argument, formula_part, is_formula, plain_rule
from tollens.readers.options import Options
from tollens.readers.reuse import Each

if TYPE_CHECKING:
    from tollens.readers.english.text import Parsed, TextReader

_CONNECTIVE_WORD: Final = regex(r"\b(?:and|or|implies|iff|xor)\b", re.IGNORECASE)
_STRAY_WORD: Final = regex(r"(?i)(?:not )?[a-z]{3,}[.!]?")
_PLAIN_WORD: Final = regex(r"(?i)\b(?!(?:if|then|and|not|unless|implies|iff|xor|only|either|neither|nor)\b)[a-z]{3,}\b")
_RUN_OF_WORDS: Final = regex(r"(?:\b(?!(?:and|or|not|implies|iff|xor)\b)[A-Za-z]{2,} ){3}[a-z]{2}")
_TURNSTILE: Final = regex(r"[⊢⊨]|\|[-=](?![-=:])|\\vdash|\\models")


class Reader:
    """Remembers its work, which makes a text that is much like the last one quick to read."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.drafts = Each(partial(_draft, options))
        self.kept: dict[object, Any] = {}
        """For the projector."""

    @cached_property
    def english(self) -> TextReader:
        from tollens.readers.english.text import TextReader

        return TextReader(self.options.assume, self.options.limits)


class Comprehension(NamedTuple):
    argument: Argument
    spans: list[Span]
    """Every statement, in the order of the text."""
    formulas: dict[int, Formula]
    """Drafts, which have no sorts yet. By position in `spans`, as are the next two."""
    faulty: dict[int, Refusal]
    """Formulas that cannot be read, and whatever the layout keeps from being read."""
    sentences: dict[int, Parsed | Refusal]


def comprehend(argument: Argument, reader: Reader) -> Comprehension:
    """Raises Refusal only past a limit."""
    options, spans = reader.options, list(argument.premises)
    if argument.conclusion:
        spans.insert(argument.position, argument.conclusion)
    comprehension = Comprehension(argument, spans, {}, {}, {})
    english = []
    for at, draft in enumerate(reader.drafts(spans)):
        if draft is None:
            english.append(at)
        elif isinstance(draft, Refusal):
            comprehension.faulty[at] = draft
        else:
            comprehension.formulas[at] = draft
    if english:
        stray = _stray_words(comprehension, english) if comprehension.formulas else []
        _parse_english(comprehension, sorted(english + stray), reader)
    if comprehension.sentences and any(is_scoping(spans[at]) for at in comprehension.faulty):
        from tollens.readers.sections.scoping import read_under_headings

        asked = argument.position if argument.conclusion else None
        for at in read_under_headings(spans, asked, comprehension.sentences, options.limits):
            del comprehension.faulty[at]
    return comprehension


def _draft(options: Options, span: Span) -> Formula | Refusal | None:
    """None for English. Raises Refusal only past a limit."""
    if rule := plain_rule(span, options):
        return rule
    if span.doubt is None and not is_formula(span, options):
        return None
    try:
        return parse_draft(formula_part(span), options.limits)
    except Refusal as refusal:
        if refusal.reason is Reason.TOO_LARGE:
            raise
        return refusal


def _stray_words(comprehension: Comprehension, english: list[int]) -> list[int]:
    """Takes "lads" and "not ramen" from the formulas of a text that is otherwise all sentences."""
    spans, formulas = comprehension.spans, comprehension.formulas
    are_all_words = all(_STRAY_WORD.fullmatch(spans[at].plain) for at in formulas)
    is_prose = any(len(_PLAIN_WORD.findall(spans[at].plain)) > 2 for at in english)
    found = list(formulas) if are_all_words and is_prose and not comprehension.faulty else []
    for at in found:
        del formulas[at]
    return found


def _parse_english(comprehension: Comprehension, places: list[int], reader: Reader) -> None:
    from tollens.readers.english.lexicon.vocabulary import Declared

    options, spans, formulas = reader.options, comprehension.spans, comprehension.formulas
    # An atom that a formula joins to others can stand in English too: "rain -> wet. Not wet."
    letters = {
        symbol for formula in formulas.values() if len(formula) > 1 for symbol in formula if isinstance(symbol, str)
    }
    declared = [
        *(options.vocabulary.words if options.vocabulary else ()),
        *(Declared(str(one), "letter") for one in letters),
    ]
    parsed = reader.english.parse([spans[at] for at in places], comprehension.argument.conclusion, declared)
    comprehension.sentences.update(zip(places, parsed, strict=True))
    for at in [at for at, sentence in comprehension.sentences.items() if isinstance(sentence, Refusal)]:
        if formula := _formula_in_words(spans[at], options):
            formulas[at] = formula
            del comprehension.sentences[at]
    is_sequent = bool(formulas) and any(_TURNSTILE.search(span.source) for span in spans[-1:])
    if all(isinstance(one, Refusal) or (is_sequent and one.asides) for one in comprehension.sentences.values()):
        _blame_as_formulas(comprehension, options)


def _blame_as_formulas(comprehension: Comprehension, options: Options) -> None:
    """Among formulas, or beside a turnstile, advice on English would not name the cause."""
    spans = comprehension.spans
    has_turnstile = any(_TURNSTILE.search(span.source) for span in spans[-1:])
    has_formulas = comprehension.formulas or any(spans[at].doubt is None for at in comprehension.faulty)
    if options.syntax or not (has_turnstile or has_formulas):
        return
    for at in [at for at in comprehension.sentences if has_turnstile or not _is_in_words(spans[at].plain)]:
        try:
            parse_draft(formula_part(spans[at]), options.limits)
        except Refusal as refusal:
            comprehension.faulty[at] = refusal
        else:
            comprehension.faulty[at] = Refusal(
                Reason.UNREADABLE, "It is unclear how these connectives group.", spans[at], "Add brackets."
            )
        del comprehension.sentences[at]


def _is_in_words(text: str) -> bool:
    from tollens.readers.english.lists.listing import has_list

    return may_be_english(text) or has_list(text) or _RUN_OF_WORDS.search(text) is not None


def _formula_in_words(statement: Span, options: Options) -> Formula | None:
    """ "rain or snow" is no English sentence, but is a formula. With two kinds of connective it would be a guess."""
    if options.syntax or len({word.lower() for word in _CONNECTIVE_WORD.findall(statement.text)}) > 1:
        return None
    try:
        return parse_draft(formula_part(statement), options.limits)
    except Refusal:
        return None
