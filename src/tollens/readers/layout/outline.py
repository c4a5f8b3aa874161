"""From what a caller passed to its premises and its conclusion.

Plain sentences are taken as they stand. The rest of the package is slow to load, and is imported for any other text.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.layout.argument import Argument, GuessedArgument
from tollens.readers.layout.formal import formula_part, is_formula, plain_rule
from tollens.readers.layout.plain import plain_argument, plain_conclusion, plain_premises
from tollens.readers.options import Options

__all__ = [
    "Argument",
    "GuessedArgument",
    "checked_text",
    "conclusion_statement",
    "formula_part",
    "is_formula",
    "looks_like_deductive_argument",
    "outline",
    "plain_rule",
    "premise_statements",
]

_ONE_ATOM: Final = regex(r"[a-z][a-z0-9]*(?:_[a-z0-9]+)*")


def looks_like_deductive_argument(text: str) -> bool:
    """Whether a text has a conclusion or a question. It may still be unreadable."""
    try:
        _outline(Span.whole(text), Options())
    except Refusal as refusal:
        return refusal.reason is not Reason.NOT_AN_ARGUMENT
    return True


def outline(text: object, premises: object, conclusion: object, options: Options) -> Argument:
    """The argument that a caller passed, as one text or in parts. Raises Refusal."""
    if conclusion is not None:
        if text is not None and premises is not None:
            raise Refusal(Reason.MALFORMED, "Give a text, or premises with a conclusion, but not all three.")
        spans = premise_statements(text if premises is None else premises, options)
        return Argument.of(spans, conclusion_statement(conclusion, options, spans))
    if premises is not None:
        raise Refusal(Reason.NOT_AN_ARGUMENT, "There are premises but no conclusion.", None, "Give a conclusion too.")
    argument = _outline(checked_text("" if text is None else text, "text", options), options)
    if len(argument.premises) > options.limits.premises:
        raise options.limits.exceeded("premises")
    return argument


def _outline(text: Span, options: Options) -> Argument:
    if options.syntax != "formula" and (argument := plain_argument(text)):
        return argument
    from tollens.readers.layout.roles import argument_in

    return argument_in(text, options)


def premise_statements(premises: object, options: Options, part: str = "premises") -> list[Span]:
    """The statements in one text, or in each of several. Raises Refusal."""
    limits = options.limits
    if premises is None or isinstance(premises, str):
        wholes = [checked_text(premises or "", part, options)]
    elif isinstance(premises, bytes | bytearray | Mapping) or not isinstance(premises, Iterable):
        raise Refusal(Reason.MALFORMED, f"{part} must be a text or a list of texts, not {type(premises).__name__}.")
    else:
        items = enumerate(islice(premises, limits.premises + 1))
        wholes = [checked_text(item, f"{part}[{index}]", options) for index, item in items]
        limits.check_size(Span.whole("".join(whole.source for whole in wholes)))
    statements = plain_premises(wholes) if options.syntax != "formula" else None
    if statements is None:
        from tollens.readers.layout.roles import premises_in

        return premises_in(wholes, options)
    if len(statements) > limits.premises:
        raise limits.exceeded("premises")
    return statements


def conclusion_statement(conclusion: object, options: Options, premises: Iterable[Span] = ()) -> Span:
    """A conclusion that was given apart, without its marker. Raises Refusal."""
    whole = checked_text(conclusion, "conclusion", options)
    if _ONE_ATOM.fullmatch(whole.source) or plain_rule(whole, options):
        return whole
    if options.syntax != "formula" and (claim := plain_conclusion(whole)):
        return claim
    from tollens.readers.layout.roles import conclusion_in

    return conclusion_in(whole, options, premises)


def checked_text(text: object, part: str, options: Options) -> Span:
    if not isinstance(text, str):
        raise Refusal(Reason.MALFORMED, f"{part} must be a string, not {type(text).__name__}.")
    span = Span(text, 0, len(text), part)
    options.limits.check_size(span)
    return span
