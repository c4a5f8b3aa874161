"""The answer of `check`."""

from __future__ import annotations

from typing import Any, NoReturn

from tollens.evidence import InternalError
from tollens.evidence.finding import Finding
from tollens.evidence.report import Report
from tollens.logic.verdict import Reason, Verdict

__all__ = ["InternalError", "Result", "report_of"]


class Result:
    """Safe to share between threads. Each call returns data of its own, which the caller may change."""

    __slots__ = ("_report",)

    def __init__(self, finding: Finding) -> None:
        self._report = Report(finding)

    @property
    def verdict(self) -> Verdict:
        return self._report.finding.verdict

    @property
    def reason(self) -> Reason | None:
        """Why it was declined, if it was."""
        return self._report.finding.reason

    @property
    def message(self) -> str:
        return self._report.message

    @property
    def certificate(self) -> dict[str, Any] | None:
        """None if it is over budget, and for any decline but inconsistent premises. Raises InternalError."""
        return self._report.certificate()

    def explain(self) -> str:
        """The verdict, the reading and the evidence, as text for a person. Raises InternalError."""
        from tollens.evidence.rendering import render_entailment

        return render_entailment(self._report)

    def to_dict(self, evidence: bool = True) -> dict[str, Any]:
        """The same as data that JSON can hold. With evidence, raises InternalError."""
        return self._report.fields(evidence)

    def __bool__(self) -> NoReturn:
        raise TypeError("A result has four verdicts, so it is neither true nor false. Compare its .verdict.")

    def __repr__(self) -> str:
        return f"<Result {self.verdict}{f' ({self.reason})' if self.reason else ''}: {self.message}>"


def report_of(result: Result) -> Report:
    """For the fronts. It is no attribute, because a Report is not public."""
    return result._report
