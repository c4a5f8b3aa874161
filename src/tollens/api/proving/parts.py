"""Whether some premises have a model in which their conclusion, if there is one, is false."""

from __future__ import annotations

from typing import Final

from tollens.api.inquiry import Inquiry
from tollens.api.numerals import check_room
from tollens.evidence.classical import NOTHING_CONCLUDED, Part, denial
from tollens.evidence.finding import Finding
from tollens.logic.problem import Problem
from tollens.logic.verdict import CLASH, Reason, Refusal, Verdict
from tollens.readers.english.advice import quoted
from tollens.readers.layout.outline import Argument
from tollens.solve.session import Session

MOST_GATED: Final = 200
"""Each English statement costs a pass through the gate with all those before it."""

_MAY_STILL_BE_VALID: Final = (Reason.AMBIGUOUS, Reason.OUT_OF_REGIME, Reason.OVER_BUDGET)
"""`check` needs a model of the premises, and tells a reading that has none from one that proves the conclusion."""


def settle(argument: Argument, inquiry: Inquiry) -> Part:
    """Raises Refusal past a limit."""
    options, projection = inquiry.options, inquiry.project(argument)
    check_room(projection.problem, options)
    is_as_written = not (projection.unread or argument.steps)
    is_formal = is_as_written and not projection.english
    finding = Finding(Verdict.DECLINED, options.engine, options.limits, problem=projection.problem)
    if is_formal and (has_model := _has_model(projection.problem, inquiry)) is not None:
        return _part(finding, has_model)

    finding = inquiry.find(argument)
    if finding.reason is Reason.INCONSISTENT_PREMISES or (finding.verdict is Verdict.ENTAILED and argument.conclusion):
        return Part(finding, False)
    if finding.verdict is Verdict.UNKNOWN:
        return Part(finding, True)
    if finding.refusal is None:
        return _through_the_gate(finding, argument, inquiry)
    may_be_valid = is_as_written and finding.reason in _MAY_STILL_BE_VALID
    if may_be_valid and _has_model(projection.problem, inquiry) is False:
        return _part(finding._replace(problem=projection.problem, alternatives=(), guesses=()), False)
    return Part(finding, None)


def _has_model(problem: Problem, inquiry: Inquiry) -> bool | None:
    """None if the readings disagree."""
    session, denied = Session(inquiry.options.engine, inquiry.options.limits), denial(problem)
    session.hold(denied.givens)
    verdict, rival = session.ask(denied.conclusion.cases)
    return None if rival else verdict is Verdict.ENTAILED


def _part(finding: Finding, has_model: bool) -> Part:
    """With the verdict that says which evidence to show."""
    assert finding.problem
    if not has_model and finding.problem.conclusion == NOTHING_CONCLUDED:
        clash = Refusal(Reason.INCONSISTENT_PREMISES, CLASH)
        return Part(finding._replace(verdict=Verdict.DECLINED, refusal=clash), False)
    return Part(finding._replace(verdict=Verdict.UNKNOWN if has_model else Verdict.ENTAILED, refusal=None), has_model)


def _through_the_gate(finding: Finding, argument: Argument, inquiry: Inquiry) -> Part:
    """For premises that have a model as written. What their words mean may still leave them none.

    They have one if no premise is refuted by those before it. So each is put as a question to those, and must either
    follow or get an `unknown`, which has passed the gate.
    """
    premises = argument.premises
    if len(premises) > MOST_GATED:
        message = f"As written, these statements can all be true. Tollens weighs the words of at most {MOST_GATED}."
        return _declined(finding, Refusal(Reason.TOO_LARGE, message, None, "Give fewer, or write them as formulas."))
    for count, premise in enumerate(premises):
        step = inquiry.find(Argument.of(premises[:count], premise))
        if step.verdict not in (Verdict.ENTAILED, Verdict.UNKNOWN):
            doubt = f"Tollens cannot rule out that {quoted(premise)} clashes with what is said or taken for granted."
            reason, message, advice = (Reason.WORD_MEANING, "", None)
            if step.refusal and step.reason is not Reason.INCONSISTENT_PREMISES:
                reason, message, advice = step.refusal.reason, step.refusal.message, step.refusal.suggestion
            return _declined(finding, Refusal(reason, f"{doubt} {message}".strip(), premise, advice))
        finding = finding._replace(guesses=tuple(dict.fromkeys([*finding.guesses, *step.guesses])))
    return Part(finding, True)


def _declined(finding: Finding, refusal: Refusal) -> Part:
    return Part(finding._replace(verdict=Verdict.DECLINED, refusal=refusal), None)
