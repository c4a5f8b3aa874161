"""Confirming that a certificate is valid and that it is about the caller's problem."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

import tollens_check
from tollens.api.pipeline import check
from tollens.api.result import report_of
from tollens.api.verification.comparison import confirm_about
from tollens.logic.limits import Limits
from tollens.logic.verdict import Reason, Verdict
from tollens_check import InvalidCertificate

__all__ = ["InvalidCertificate", "verify"]


def verify(
    certificate: object,
    text: str | None = None,
    *,
    premises: Sequence[str] | str | None = None,
    conclusion: str | None = None,
    given: Sequence[str] | str = (),
    assume: Iterable[str] = (),
    syntax: str | None = None,
    vocabulary: str | PathLike[str] | None = None,
    limits: Limits | Mapping[str, int] | None = None,
    engine: str = "auto",
) -> Verdict:
    """The verdict that a certificate proves: `declined` where it proves that the premises are inconsistent.

    The certificate is data or JSON text. Give the problem and its options as to `check`; without a problem, only the
    certificate itself is checked. Raises InvalidCertificate if it is faulty, if it is about another problem, or if
    `check` does not give its verdict. `given` is the scenario of a question to a base, whose text is `premises`.
    """
    proven = tollens_check.check(
        tollens_check.load(certificate) if isinstance(certificate, str | bytes) else certificate
    )
    verdict = Verdict.DECLINED if proven.verdict == Reason.INCONSISTENT_PREMISES else Verdict(proven.verdict)
    if text is None and premises is None and conclusion is None and not given:
        return verdict
    options: dict[str, Any] = {
        "assume": assume,
        "syntax": syntax,
        "vocabulary": vocabulary,
        "limits": limits,
        "engine": engine,
    }
    if not given:
        result = check(text, premises=premises, conclusion=conclusion, **options)
    elif conclusion is None or (text is not None and premises is not None):
        raise InvalidCertificate("a scenario goes with premises and a conclusion that are given apart")
    else:
        from tollens.api.knowledge import KnowledgeBase

        result = KnowledgeBase(text or premises or (), **options).ask(conclusion, given)
    report = report_of(result)
    if report.finding.problem is None:
        raise InvalidCertificate(f"the problem cannot be read, so nothing can be about it: {result.message}")
    if not report.is_decided:
        raise InvalidCertificate(f"this problem is declined ({result.reason}): {result.message}")
    confirm_about(proven, report.finding.problem, engine, report.finding.limits)
    if result.verdict is not verdict:
        answer = result.reason or result.verdict
        raise InvalidCertificate(f"it proves '{proven.verdict}', but the answer to this problem is '{answer}'")
    return verdict
