"""The reader: each statement becomes a formula, or the parses of an English sentence."""

import re
from typing import TYPE_CHECKING, Final, NamedTuple

from tollens.logic.formula import Formula
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import parse_formula
from tollens.readers.layout.outline import Argument, formula_part, is_formula
from tollens.readers.options import Options

if TYPE_CHECKING:
    from tollens.readers.english.parsing import Sentence

_CONNECTIVE_WORD: Final = re.compile(r"\b(?:and|or|implies|iff|xor)\b", re.IGNORECASE)


class Comprehension(NamedTuple):
    argument: Argument
    spans: list[Span]
    """Every statement, in the order of the text."""
    formulas: dict[int, Formula]
    """By position in `spans`, as are the sentences."""
    sentences: "dict[int, Sentence]"


def comprehend(argument: Argument, options: Options) -> Comprehension:
    """Raises Refusal at a statement that cannot be read."""
    spans = list(argument.premises)
    if argument.conclusion:
        spans.insert(argument.position, argument.conclusion)
    formulas = {
        at: parse_formula(formula_part(span), options.limits)
        for at, span in enumerate(spans)
        if is_formula(span, options)
    }
    comprehension = Comprehension(argument, spans, formulas, {})
    if len(formulas) < len(spans):
        _parse_english(comprehension, options)
    return comprehension


def _parse_english(comprehension: Comprehension, options: Options) -> None:
    from tollens.readers.english.lexicon.vocabulary import Declared
    from tollens.readers.english.parsing import parse_sentences

    argument, spans, formulas, sentences = comprehension
    # An atom that a formula joins to others can stand in English too: "rain -> wet. Not wet."
    letters = {symbol for formula in formulas.values() if len(formula) > 1 for symbol in formula if type(symbol) is str}
    declared = [
        *(options.vocabulary.words if options.vocabulary else ()),
        *(Declared(one, "letter") for one in letters),
    ]
    places = [at for at in range(len(spans)) if at not in formulas]
    parsed = parse_sentences([spans[at] for at in places], argument.conclusion, declared, options.limits)
    for at, sentence in zip(places, parsed, strict=True):
        if not isinstance(sentence, Refusal):
            sentences[at] = sentence
        elif formula := _formula_in_words(spans[at], options):
            formulas[at] = formula
        else:
            raise sentence


def _formula_in_words(statement: Span, options: Options) -> Formula | None:
    """ "rain or snow" is no English sentence, but is a formula. With two kinds of connective it would be a guess."""
    if options.syntax or len({word.lower() for word in _CONNECTIVE_WORD.findall(statement.text)}) > 1:
        return None
    try:
        return parse_formula(formula_part(statement), options.limits)
    except Refusal:
        return None
