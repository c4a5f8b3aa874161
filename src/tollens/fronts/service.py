"""What the HTTP service and the MCP server have their worker processes do."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import tollens
import tollens_check
from tollens.fronts.cases import Arguments, BadCase, declined, overdue, problem_of, reasoning_of, with_options
from tollens.fronts.shortening import shortened
from tollens.logic.verdict import Verdict

if TYPE_CHECKING:
    from tollens.fronts.policy import Policy


def prepare(policy: "Policy | None") -> None:
    """Have this process load the reader, the solver and any base, so that no request pays for that."""
    tollens.check("Every swan is a bird. Therefore every swan is a bird.").to_dict()
    if policy:
        policy.prepare()


def check(arguments: Arguments, evidence: bool) -> dict[str, Any]:
    return tollens.check(**arguments).to_dict(evidence=evidence)


def ask(premises: str | Sequence[str], questions: Sequence[str], options: Arguments, evidence: bool) -> dict[str, Any]:
    base = tollens.KnowledgeBase(premises, **options)
    return {"answers": [base.ask(question).to_dict(evidence=evidence) for question in questions]}


def reasoning(case: Arguments, options: Arguments, policy: "Policy | None", evidence: bool) -> dict[str, Any]:
    case = reasoning_of(case)
    if case["premises"] is not None:
        switched = with_options({"assume": case["assume"]}, options)
        return tollens.check_reasoning(case["premises"], case["reasoning"], case["question"], **switched).to_dict(
            evidence
        )
    if policy is None:
        raise BadCase("There are no 'premises', and this server has no base to stand for them.")
    return policy.check_reasoning(case["reasoning"], case["question"], case["given"] or (), evidence, case["assume"])


def verify(certificate: Any, case: Arguments, options: Arguments) -> dict[str, Any]:
    """Check a certificate, and that it proves whatever stands beside it in `case`: a problem, a verdict or both."""
    stated = any(case.get(name) is not None for name in ("text", "premises", "conclusion", "query"))
    try:
        if isinstance(certificate, str):
            certificate = tollens_check.load(certificate)
        verdict = tollens.verify(certificate, **(with_options(problem_of(case), options) if stated else {}))
    except tollens.InvalidCertificate as error:
        return {"valid": False, "message": str(error)}
    if case.get("verdict") not in (None, verdict):
        return {"valid": False, "message": f"it proves '{verdict}', and the result says {case['verdict']!r}"}
    return {"valid": True, "verdict": str(verdict), "message": tollens_check.describe(certificate)}


def verify_stored(stored: Any, case: Arguments, options: Arguments) -> dict[str, Any]:
    """The same for a certificate alone, or for a result or a case that holds one."""
    if isinstance(stored, dict) and "certificate" in stored:
        # The caller's own case is never mixed with a stored one, whose switches would change what it means.
        return verify(stored["certificate"], {**(case or stored), "verdict": stored.get("verdict")}, options)
    if isinstance(stored, dict) and "reading" in stored:
        cause = (
            "was declined"
            if stored.get("verdict", stored.get("answer")) == Verdict.DECLINED
            else "was written without evidence"
        )
        return {"valid": False, "message": f"this result {cause}, and has no certificate"}
    return verify(stored, case, options)


def within(size: int, function: Callable[..., dict[str, Any]], *arguments: object) -> dict[str, Any]:
    return shortened(function(*arguments), size)


def past_deadline(seconds: float) -> dict[str, Any]:
    return declined(overdue(seconds, "Make the problem smaller, or run it with `tollens check`.")).to_dict()


def reasoning_past_deadline(seconds: float) -> dict[str, Any]:
    from tollens.api.reasoning import Chain

    return Chain(refusal=overdue(seconds, "Send fewer claims, or run them with `tollens check --steps`.")).to_dict()


def proving_past_deadline(seconds: float) -> dict[str, Any]:
    from tollens.evidence.classical import Answer

    return Answer.refused(overdue(seconds, "Make the problem smaller, or run it with `tollens prove`.")).to_dict()
