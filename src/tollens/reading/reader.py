"""The reader: each statement becomes a formula, or the parses of an English sentence."""

from typing import TYPE_CHECKING, NamedTuple

from tollens.logic.formula import Formula
from tollens.logic.span import Span
from tollens.options import Options
from tollens.reading.outline import Argument, formula_part, is_formula
from tollens.syntax import parse_formula

if TYPE_CHECKING:
    from tollens.english.parsing import Sentence


class Comprehension(NamedTuple):
    argument: Argument
    spans: list[Span]
    """Every statement, in the order of the text."""
    formulas: dict[int, Formula]
    """By position in `spans`, as are the sentences."""
    sentences: "dict[int, Sentence]"


def comprehend(argument: Argument, options: Options) -> Comprehension:
    """Raises Refusal at the first statement that cannot be read."""
    spans = list(argument.premises)
    if argument.conclusion:
        spans.insert(argument.position, argument.conclusion)
    formulas = {
        at: parse_formula(formula_part(span), options.limits)
        for at, span in enumerate(spans)
        if is_formula(span, options)
    }
    return Comprehension(argument, spans, formulas, {})
