"""`check --steps` on a text that holds its own premises."""

from functools import partial
from typing import Any

from tollens.api.inquiry import Inquiry, provisional
from tollens.api.options import as_options
from tollens.api.result import Result, report_of
from tollens.evidence.finding import Finding
from tollens.evidence.rendering import printable, with_proviso
from tollens.fronts.cases import Arguments, declined
from tollens.fronts.roles import Move, after, moves_in
from tollens.fronts.suppositions import Role, Suppositions
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.exchange.formats import refuse_for_prove
from tollens.readers.layout.markers import is_question
from tollens.readers.layout.outline import Argument
from tollens.readers.options import Options

_FINDINGS = {Verdict.ENTAILED: "follows", Verdict.DECLINED: "cannot be checked"}


class Step(NamedTuple):
    span: Span
    verdict: Verdict
    given: list[str]
    """What it takes on trust beyond the opening premises: statements since the last step, and its own reasons."""
    guesses: list[str]
    """Those that no earlier step needed."""


class Chain(NamedTuple):
    steps: list[Step]
    """Up to the first that does not follow."""
    result: Result
    """For the last of those, with the guesses of them all."""

    def to_dict(self) -> dict[str, Any]:
        steps = [
            {
                "text": step.span.text,
                "span": [step.span.start, step.span.end],
                "verdict": step.verdict,
                "given": step.given,
            }
            for step in self.steps
        ]
        failed = self.steps and self.steps[-1].verdict != Verdict.ENTAILED
        return {"chain": steps, "failed_step": len(steps) if failed else None}

    def summary(self) -> str:
        lines = []
        for number, (span, verdict, given, guesses) in enumerate(self.steps, 1):
            lines += [f"Taken as given: {text}" for text in given]
            lines.append(
                with_proviso(f"Step {number} {_FINDINGS.get(verdict, 'does not follow')}: {span.plain}", guesses)
            )
        return printable("\n".join(" ".join(line.split()) for line in lines))


def check_chain(text: str, arguments: Arguments) -> Chain:
    """Each step is checked against all that stands before it: premises, and the steps that followed. Raises Refusal."""
    options = as_options(**arguments)
    options.limits.check_size(Span.whole(text))
    refuse_for_prove(text)
    moves = list(moves_in(text, options))
    if len(_asserted(moves)) > options.limits.premises + 1:
        raise options.limits.exceeded("premises")
    supposing = Suppositions(text, moves, options)
    steps, finding = _follow(moves, supposing, options)
    if finding.refusal:
        # For the whole chain: that the step at hand would follow says nothing of those after it.
        finding = finding._replace(provisional=partial(provisional, partial(_outcome, moves, supposing), options))
    if finding.refusal and finding.unread:
        finding = finding._replace(unread=_all_unread(finding, moves, options))
    return Chain(steps, Result(finding))


def _outcome(moves: list[Move], supposing: Suppositions, options: Options) -> Finding:
    return _follow(moves, supposing, options)[1]


def _follow(moves: list[Move], supposing: Suppositions, options: Options) -> tuple[list[Step], Finding]:
    inquiry = Inquiry(options)
    # What follows only on a guess is still taken on trust.
    surely = Inquiry(options._replace(assume=options.assume - {"likeliest"}))
    known: tuple[Span, ...] = ()
    stated: tuple[Span, ...] = ()  # since the last step
    guesses: tuple[str, ...] = ()
    steps: list[Step] = []
    for statement, parts in moves:
        supposed = supposing.check(Move(statement, parts), known + stated, options)
        if supposed is Role.NEITHER:
            continue
        if supposed is Role.AS_WRITTEN and parts.conclusion is None:
            stated += parts.premises
            continue
        if not steps:
            known, stated = stated, ()
        if supposed is Role.AS_WRITTEN:
            finding = _check_step(inquiry, known + stated, parts)
        else:  # what holds only under a supposition adds nothing to what is known
            finding, parts = supposed, Argument.of([])
        added, unread = stated + parts.premises, dict(finding.unread)
        given = [
            new.text
            for new in added
            if new not in unread and surely.find(Argument(known, new, len(known))).verdict is not Verdict.ENTAILED
        ]
        fresh = [guess for guess in finding.guesses if guess not in guesses]
        guesses += tuple(fresh)
        finding = finding._replace(guesses=guesses)
        steps.append(Step(statement, finding.verdict, given, fresh))
        if finding.verdict is not Verdict.ENTAILED:
            return steps, finding
        known, stated = known + stated + tuple(_asserted([Move(statement, parts)])), ()
    if steps and not stated:
        return steps, finding
    message = "No step comes after this statement, so it was not checked." if steps else "No step was found."
    advice = 'Start each step with "So" or "Therefore", after the premises that it needs.'
    refusal = Refusal(Reason.NOT_AN_ARGUMENT, message, stated[0] if steps else None, advice)
    return steps, report_of(declined(refusal)).finding


def _check_step(inquiry: Inquiry, known: tuple[Span, ...], step: Argument) -> Finding:
    """No part of the step itself may be left out."""
    finding = inquiry.find(after(known, step))
    cause = next((cause for span, cause in finding.unread if span in step.premises), None)
    if cause and not finding.refusal:
        return finding._replace(verdict=Verdict.DECLINED, refusal=cause, guesses=(), notes=tuple)
    return finding


def _asserted(moves: list[Move]) -> list[Span]:
    """In the order of the text. A question asserts nothing."""
    spans = []
    for _, (premises, claim, position, _) in moves:
        claims = [claim] if claim and not is_question(claim.plain) else []
        spans += [*premises[:position], *claims, *premises[position:]]
    return spans


def _all_unread(finding: Finding, moves: list[Move], options: Options) -> tuple[tuple[Span, Refusal], ...]:
    """Also in the steps that were not reached."""
    spans = tuple(_asserted(moves))
    unread = dict(Inquiry(options).project(Argument(spans, None, len(spans))).unread) | dict(finding.unread)
    return tuple(sorted(unread.items(), key=lambda one: one[0].start))
