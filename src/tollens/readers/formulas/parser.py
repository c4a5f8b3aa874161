"""Text to the draft of one statement. Common shapes take a short cut; the full route knows where each token stands."""

from __future__ import annotations

from itertools import accumulate, repeat
from unicodedata import is_normalized

from tollens.logic.formula import Formula
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.readers.formulas.draft import Draft, is_quoted, without_words
from tollens.readers.formulas.lexer import DEPTH_CHANGE, TOKEN
from tollens.readers.formulas.lookalikes import may_run_together, small_letters
from tollens.readers.formulas.shortcuts import parse_plain, parse_rule
from tollens.readers.formulas.shunting import to_postfix


def parse_draft(span: Span, limits: Limits, *, first_order: bool = True) -> Formula:
    """One statement, to be read with the others by `read_together`. Raises a Refusal that gives the place."""
    text = span.text
    if first_order and (rule := parse_rule(text, limits)):
        return rule
    may_be_plain = not (first_order and may_run_together(text))
    if may_be_plain and (plain := parse_plain([text], limits)):
        return plain[0]
    symbols = to_postfix(_words(span, limits))
    if may_be_plain and isinstance(symbols, list) and is_normalized("NFC", text):
        return Formula(tuple(symbols))

    from tollens.readers.formulas.readings import placed_draft

    draft = placed_draft(span, limits, first_order)
    return Formula(draft) if _needs_survey(draft) else without_words(draft)


def _needs_survey(draft: Draft) -> bool:
    """Whether it holds more than a plain formula of sentence letters could say."""
    if draft.rivals or draft.is_prover9 or draft.called or not all(isinstance(one, int | str) for one in draft):
        return True
    return any(isinstance(one, str) and is_quoted(one) and small_letters(one) for one in draft)


def _words(span: Span, limits: Limits) -> list[str]:
    """Raises Refusal past the limits on size and nesting."""
    limits.check_size(span)
    words = TOKEN.findall(span.text)
    if len(words) > limits.nesting and max(accumulate(map(DEPTH_CHANGE.get, words, repeat(0)))) > limits.nesting:
        raise limits.exceeded("nesting", span.at(span.start, span.start + 1))
    return words
