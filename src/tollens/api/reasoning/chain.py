"""The answer of `check_reasoning`."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from functools import cached_property
from textwrap import shorten
from typing import Any, Final, Literal, NoReturn

from tollens.api.reasoning.steps import Step
from tollens.evidence.report import SCHEMA, Report, unread_fields
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.annotations import original

_LONGEST_QUOTED: Final = 160
_NO_CLAIM: Final = Refusal(Reason.NOT_AN_ARGUMENT, "The reasoning makes no claim that could be checked.")


class Chain:
    """Each call returns data of its own, which the caller may change."""

    def __init__(
        self, premises: Sequence[Span] = (), steps: Sequence[Step] = (), refusal: Refusal | None = None
    ) -> None:
        self._premises, self._steps = premises, steps
        self._refusal = refusal or (None if steps else _NO_CLAIM)
        self._reports = [step.finding and Report(step.finding) for step in steps]

    @property
    def status(self) -> Literal["sound", "faulty", "unchecked"]:
        if self.failed_step:
            return "faulty"
        return "unchecked" if self.reason else "sound"

    @property
    def failed_step(self) -> int | None:
        """The first faulty claim, counted from 1."""
        return next((number for number, step in enumerate(self._steps, 1) if step.is_faulty), None)

    @property
    def reason(self) -> Reason | None:
        """Why it is unchecked, if it is."""
        if self._refusal:
            return self._refusal.reason
        return None if self._decisive is None else self._steps[self._decisive].reason

    @property
    def message(self) -> str:
        if self._refusal:
            return f"{self._refusal.message} {self._refusal.suggestion or ''}".strip()
        if self._decisive is None:
            return "Every claim follows from the premises."
        step = self._steps[self._decisive]
        finding = "is faulty" if step.is_faulty else "cannot be checked"
        claim = shorten(step.move.span.text, _LONGEST_QUOTED, placeholder=" ...")
        return f'Claim {self._decisive + 1}, "{claim}", {finding}. {step.message}'

    def explain(self) -> str:
        """Each claim with its mark, and the evidence against the first that fails. Raises InternalError."""
        return explanation(self)

    def to_dict(self, evidence: bool = True) -> dict[str, Any]:
        """The same as data that JSON can hold. With evidence, raises InternalError."""
        summaries = [report.fields(evidence=False) for report in self._reports if report and report.is_decided]
        unread = {span: cause for step in self._steps if step.finding for span, cause in step.finding.unread}
        return {
            "schema": SCHEMA,
            "status": self.status,
            "failed_step": self.failed_step,
            "reason": self.reason and self.reason.value,
            "message": self.message,
            "premises": [{**_placed(span), "part": span.part} for span in map(original, self._premises)],
            "steps": [_fields(*one, evidence) for one in zip(self._steps, self._reports, strict=True)],
            "assumptions": list(dict.fromkeys(one for fields in summaries for one in fields.get("assumptions", ()))),
            "unread": unread_fields([one for one in unread.items() if one[0].part.startswith(("premises", "given"))]),
        }

    def __bool__(self) -> NoReturn:
        raise TypeError("A chain has three statuses, so it is neither true nor false. Compare its .status.")

    def __repr__(self) -> str:
        return f"<Chain {self.status}: {self.message}>"

    @cached_property
    def _decisive(self) -> int | None:
        """The first faulty step, or else the first that is not checked."""
        if self.failed_step:
            return self.failed_step - 1
        return next((at for at, step in enumerate(self._steps) if step.verdict is Verdict.DECLINED), None)


def explanation(chain: Chain, colour: bool = False) -> str:
    """For the fronts, which know whether to use colour."""
    from tollens.evidence.rendering import render_entailment
    from tollens.evidence.rendering.claims import render_claims

    report = None if chain._decisive is None else chain._reports[chain._decisive]
    claims = render_claims(chain.to_dict(evidence=False), colour)
    return f"{claims}\n\n{render_entailment(report, colour)}" if report else claims


def _fields(step: Step, report: Report | None, evidence: bool) -> dict[str, Any]:
    read = report.fields(evidence=False)["reading"][-1] if report and report.is_decided else {}
    fields = {
        **_placed(step.move.span),
        "verdict": step.verdict.value,
        "used": list(step.used()),
        "kind": step.kind,
        "supposing": [_placed(span) for span in step.supposing],
        "paraphrase": read.get("paraphrase"),
        "message": step.message,
    }
    if report is None or step.holds:
        return fields
    result = fields["result"] = report.fields(evidence)
    if step.is_faulty and step.telling_situation in result:
        fields["counterexample"] = deepcopy(result[step.telling_situation])
    return fields


def _placed(span: Span) -> dict[str, Any]:
    return {"text": span.text, "span": [span.start, span.end]}
