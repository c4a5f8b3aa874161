"""Which classical question a text asks, by its shape."""

from __future__ import annotations

from typing import Final

from tollens.api.knowledge.files import from_text
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.dimacs import looks_like_dimacs
from tollens.readers.formulas import split_formulas
from tollens.readers.layout.outline import Argument, is_formula, outline, premise_statements
from tollens.readers.layout.signs import with_its_minus
from tollens.readers.options import Options

_BOTH_WAYS: Final = regex(
    r"""(?<!\\)"(?:[^"\\\n]|\\.)*+"|“[^“”\n]*+”|(?P<sign>[⊣⫤] ?[⊢⊨]|[⟛⟚]|-\| ?\|-|=\| ?\|=|\\dashv\s*\\vdash\b)"""
)


class Equivalence(NamedTuple):
    left: Span
    right: Span


def question_in(text: str, options: Options) -> Argument | Equivalence:
    """An argument's conclusion is None where there are only statements. Raises Refusal."""
    options.limits.check_size(Span.whole(text))
    if signs := _signs(text):
        if len(signs) > 1:
            raise Refusal(Reason.MALFORMED, "There is more than one equivalence.", signs[1], "Ask about one at a time.")
        return Equivalence(_side(signs[0], "left", options), _side(signs[0], "right", options))
    if not looks_like_dimacs(text):
        try:
            return outline(text, None, None, options)
        except Refusal as refusal:
            if refusal.reason is not Reason.NOT_AN_ARGUMENT or refusal.span:
                raise
    try:
        statements = _listed([span for span, _ in from_text(text, options)[0]], "text", options)
    except Refusal as refusal:
        raise _in_part(refusal, "text") from None
    if not statements:
        raise Refusal(Reason.NOT_AN_ARGUMENT, "There are no statements.", None, "Give an argument, or statements.")
    return Argument.of(statements)


def side_starts(text: str) -> dict[str, int] | None:
    """Where each side of an equivalence starts in the text. The spans of its statements count from there."""
    if len(signs := _signs(text)) != 1:
        return None
    return {"left": len(text) - len(text.lstrip()), "right": len(text) - len(text[signs[0].end :].lstrip())}


def _signs(text: str) -> list[Span]:
    return [Span(text, *found.span()) for found in _BOTH_WAYS.finditer(text) if found["sign"]]


def _side(sign: Span, part: str, options: Options) -> Span:
    text = sign.source[: sign.start] if part == "left" else sign.source[sign.end :]
    try:
        statements = _listed(premise_statements(text.strip(), options), part, options)
    except Refusal as refusal:
        raise _in_part(refusal, part) from None
    if len(statements) != 1:
        message = f"There must be one statement on the {part} of this sign, not {len(statements)}."
        raise Refusal(Reason.MALFORMED, message, sign, 'Join the parts with "and".' if statements else None)
    return statements[0]


def _listed(statements: list[Span], part: str, options: Options) -> list[Span]:
    """`P, Q` is two formulas, as it is before a turnstile, though no symbol in it says so."""
    listed: list[Span] = []
    for span in statements:
        items = split_formulas(span) if "," in span.text and not span.doubt else []
        listed += items if len(items) > 1 and all(is_formula(item, options) for item in items) else [span]
    if len(listed) == 1:  # one bullet makes no list
        listed = [with_its_minus(listed[0])]
    return [span._replace(part=part) for span in listed]


def _in_part(refusal: Refusal, part: str) -> Refusal:
    return Refusal(
        refusal.reason, refusal.message, refusal.span and refusal.span._replace(part=part), refusal.suggestion
    )
