"""Check a chain of reasoning one step at a time."""

from typing import Any, NamedTuple

import tollens
from tollens.fronts.cases import Arguments, declined
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.pipeline import read
from tollens.reading import looks_like_deductive_argument, split_statements, starts_with_conclusion_marker
from tollens.rendering import printable
from tollens.result import Result, finding_of


class Chain(NamedTuple):
    steps: list[tuple[Span, Verdict]]
    """Up to the first that does not follow."""
    result: Result
    """For the last of those."""

    def _failed_step(self) -> int | None:
        return len(self.steps) if self.steps and self.steps[-1][1] != Verdict.ENTAILED else None

    def to_dict(self) -> dict[str, Any]:
        steps = [
            {"text": span.text, "span": [span.start, span.end], "verdict": verdict} for span, verdict in self.steps
        ]
        return {"chain": steps, "failed_step": self._failed_step()}

    def summary(self) -> str:
        words = {Verdict.ENTAILED: "follows", Verdict.DECLINED: "cannot be checked"}
        lines = [
            f"Step {number} {words.get(verdict, 'does not follow')}: {printable(' '.join(span.text.split()))}"
            for number, (span, verdict) in enumerate(self.steps, 1)
        ]
        return "\n".join(lines)


def check_chain(text: str, options: Arguments) -> Chain:
    """Each step is checked against all that stands before it: premises, and the steps that followed."""
    options["limits"].check_size(Span.whole(text))
    known: list[str] = []
    steps: list[tuple[Span, Verdict]] = []
    unused: Span | None = None
    result = None
    for statement in split_statements(Span.whole(text)):
        claim = statement.text
        if not starts_with_conclusion_marker(claim):
            if not looks_like_deductive_argument(claim):
                known.append(claim)
                unused = unused or statement
                continue
            try:  # one sentence with a premise and a step, as in "P, so Q"
                problem = read(claim, **options)[0]
            except Refusal as refusal:
                return Chain([*steps, (statement, Verdict.DECLINED)], declined(refusal))
            known += [premise.span.text for premise in problem.premises]
            claim = problem.conclusion.span.text
        result, unused = tollens.check(premises=known, conclusion=claim, **options), None
        steps.append((statement, result.verdict))
        if result.verdict != Verdict.ENTAILED:
            return Chain(steps, result)
        known.append(finding_of(result).readings[0].conclusion.span.text)
    if result is None or unused:
        message = "No step comes after this statement, so it was not checked." if steps else "No step was found."
        advice = 'Start each step with "So" or "Therefore", after the premises that it needs.'
        result = declined(Refusal(Reason.NOT_AN_ARGUMENT, message, unused if steps else None, advice))
    return Chain(steps, result)
