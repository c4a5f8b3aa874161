"""Check a chain of reasoning one step at a time."""

from typing import Any, NamedTuple

import tollens
from tollens.api.pipeline import read
from tollens.api.result import Result
from tollens.evidence.rendering import printable
from tollens.fronts.cases import Arguments, declined
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.layout import (
    is_question,
    looks_like_deductive_argument,
    split_statements,
    starts_with_conclusion_marker,
)

_FINDINGS = {Verdict.ENTAILED: "follows", Verdict.DECLINED: "cannot be checked"}


class Step(NamedTuple):
    span: Span
    verdict: Verdict
    given: list[str]
    """What it takes on trust beyond the opening premises: statements since the last step, and its own reasons."""


class Chain(NamedTuple):
    steps: list[Step]
    """Up to the first that does not follow."""
    result: Result
    """For the last of those."""

    def to_dict(self) -> dict[str, Any]:
        steps = [
            {"text": span.text, "span": [span.start, span.end], "verdict": verdict, "given": given}
            for span, verdict, given in self.steps
        ]
        failed = self.steps and self.steps[-1].verdict != Verdict.ENTAILED
        return {"chain": steps, "failed_step": len(steps) if failed else None}

    def summary(self) -> str:
        lines = []
        for number, (span, verdict, given) in enumerate(self.steps, 1):
            lines += [f"Taken as given: {text}" for text in given]
            lines.append(f"Step {number} {_FINDINGS.get(verdict, 'does not follow')}: {span.text}")
        return printable("\n".join(" ".join(line.split()) for line in lines))


def check_chain(text: str, options: Arguments) -> Chain:
    """Each step is checked against all that stands before it: premises, and the steps that followed."""
    options["limits"].check_size(Span.whole(text))
    known: list[str] = []
    steps: list[Step] = []
    stated: list[Span] = []  # since the last step
    result = None
    for statement in split_statements(Span.whole(text)):
        if not looks_like_deductive_argument(statement.text):
            stated.append(statement)
            continue
        try:
            reasons, claim = _reasons_and_claim(statement.text, options)
        except Refusal as refusal:
            return Chain([*steps, Step(statement, Verdict.DECLINED, [])], declined(refusal))
        added = [span.text for span in stated] + reasons
        if not steps:
            known, added = added[: len(stated)], reasons
        given = [new for new in added if tollens.check(premises=known, conclusion=new, **options).verdict != "entailed"]
        known, stated = known + added, []
        result = tollens.check(premises=known, conclusion=claim, **options)
        steps.append(Step(statement, result.verdict, given))
        if result.verdict != Verdict.ENTAILED:
            return Chain(steps, result)
        if not is_question(claim):
            known.append(result.to_dict(evidence=False)["reading"][-1]["text"])
    if result is None or stated:
        message = "No step comes after this statement, so it was not checked." if steps else "No step was found."
        advice = 'Start each step with "So" or "Therefore", after the premises that it needs.'
        result = declined(Refusal(Reason.NOT_AN_ARGUMENT, message, stated[0] if steps else None, advice))
    return Chain(steps, result)


def _reasons_and_claim(step: str, options: Arguments) -> tuple[list[str], str]:
    """One sentence may hold both, as in "P, so Q". Raises Refusal."""
    if starts_with_conclusion_marker(step) or is_question(step):
        return [], step
    problem = read(step, **options)
    return [premise.span.text for premise in problem.premises], problem.conclusion.span.text
