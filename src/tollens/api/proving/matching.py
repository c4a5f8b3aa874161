"""Confirming that a certificate from `prove` is about the caller's input."""

from __future__ import annotations

import tollens_check
from tollens.api.proving import prove
from tollens.api.verification.comparison import confirm_about
from tollens.evidence.classical import Answer, denial
from tollens.logic.verdict import Reason, Verdict
from tollens.readers.options import Options


def confirm(certificate: object, text: str, options: Options, path: str | None = None) -> str:
    """The answer that the certificate bears out. Raises InvalidCertificate."""
    proven, answer = tollens_check.check(certificate), prove(text, options, path)
    if answer.refusal:
        raise tollens_check.InvalidCertificate(f"this input is declined ({answer.refusal.reason}): {answer.refusal}")
    # In version 1 a match with any one reading would do, and each part must have its own.
    parts = answer.parts if isinstance(answer, Answer) and proven.version == 1 else ()
    for problem in [denial(part.problem) for part in parts] or [answer.problem]:
        confirm_about(proven, problem, options.engine, options.limits)
    if proven.verdict != (Verdict.ENTAILED if answer.has_model else Reason.INCONSISTENT_PREMISES):
        raise tollens_check.InvalidCertificate(f"it proves '{proven.verdict}', which does not show '{answer.word}'")
    return answer.word
