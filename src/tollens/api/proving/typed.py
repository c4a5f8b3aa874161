"""The classical questions about a text in English or formulas."""

from __future__ import annotations

from typing import Final

from tollens.api.inquiry import Inquiry
from tollens.api.proving.parts import settle
from tollens.api.proving.questions import Equivalence, question_in
from tollens.evidence.classical import Answer, Part
from tollens.evidence.finding import Finding
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.layout.outline import Argument
from tollens.readers.options import Options

MESSAGES: Final = {
    "valid": "The conclusion is true wherever the premises are.",
    "invalid": "The premises can be true while the conclusion is false.",
    "tautology": "It is true in every situation.",
    "contradiction": "It is false in every situation.",
    "contingent": "It can be true, and it can be false.",
    "equivalent": "Each follows from the other.",
    "not equivalent": "One can be true while the other is false.",
    "consistent": "The statements can all be true.",
    "inconsistent": "The statements cannot all be true.",
}
_VACUOUS: Final = "The premises cannot all be true, so any conclusion follows."


def prove_text(text: str, options: Options) -> Answer:
    inquiry = Inquiry(options)
    try:
        question = question_in(text, options)
    except Refusal as refusal:
        return Answer.refused(refusal)
    if isinstance(question, Equivalence):
        return _equivalence(question, inquiry)
    if question.conclusion is None and len(question.premises) == 1:
        return _statement(question.premises[0], inquiry)
    part = _settled(question, inquiry)
    if part.has_model is None:
        return Answer.declined(part.finding)
    if question.conclusion is None:
        return _answer("consistent" if part.has_model else "inconsistent", part)
    if part.finding.reason is Reason.INCONSISTENT_PREMISES:
        return Answer("valid", _VACUOUS, [part])
    return _answer("invalid" if part.has_model else "valid", part)


def _statement(statement: Span, inquiry: Inquiry) -> Answer:
    denied = _settled(Argument.of([], statement), inquiry)
    if denied.has_model is False:
        return _answer("tautology", denied)
    asserted = _settled(Argument.of([statement]), inquiry)
    if asserted.has_model is False:
        return _answer("contradiction", asserted)
    return _first_declined(denied, asserted) or _answer("contingent", asserted, denied)


def _equivalence(sides: Equivalence, inquiry: Inquiry) -> Answer:
    """Two arguments, as English can say more as a conclusion than it gives as a premise."""
    parts = []
    for premise, conclusion in (sides, sides[::-1]):
        part = _settled(Argument((premise,), conclusion, position=int(premise is sides.left)), inquiry)
        if part.has_model:
            return _answer("not equivalent", part)
        parts.append(part)
    return _first_declined(*parts) or _answer("equivalent", *parts)


def _settled(argument: Argument, inquiry: Inquiry) -> Part:
    try:
        return settle(argument, inquiry)
    except Refusal as refusal:
        return Part(Finding(Verdict.DECLINED, inquiry.options.engine, inquiry.options.limits, refusal), None)


def _first_declined(*parts: Part) -> Answer | None:
    return next((Answer.declined(part.finding) for part in parts if part.has_model is None), None)


def _answer(word: str, *parts: Part) -> Answer:
    return Answer(word, MESSAGES[word], parts)
