"""The answer of `check`. The verdict is there at once; evidence is made when it is first asked for."""

import marshal
from _thread import RLock
from collections.abc import Callable
from typing import Any, Final, NoReturn

from tollens.finding import Finding
from tollens.logic.problem import Statement, Voice
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.proof import InternalError
from tollens.syntax import show

__all__ = ["InternalError", "Result", "finding_of"]

SCHEMA: Final = 1

MESSAGES: Final = {
    Verdict.ENTAILED: "The conclusion follows from the premises.",
    Verdict.REFUTED: "The premises show that the conclusion is false.",
    Verdict.UNKNOWN: "The stated premises do not settle this.",
}


class Result:
    """Safe to share between threads. Each call returns data of its own, which the caller may change."""

    __slots__ = ("_finding", "_lock", "_made")

    def __init__(self, finding: Finding) -> None:
        self._finding = finding
        self._lock = RLock()
        self._made: dict[str, bytes] = {}

    @property
    def verdict(self) -> Verdict:
        return self._finding.verdict

    @property
    def reason(self) -> Reason | None:
        """Why it was declined, if it was."""
        refusal = self._finding.refusal
        return refusal.reason if refusal else None

    @property
    def message(self) -> str:
        refusal = self._finding.refusal
        return refusal.message if refusal else MESSAGES[self.verdict]

    @property
    def certificate(self) -> dict[str, Any] | None:
        """None if it is over budget, and for any decline but inconsistent premises. Raises InternalError."""
        certificate: dict[str, Any] | None = self._once(self._certify).get("certificate")
        return certificate

    def explain(self) -> str:
        """The verdict, the reading and the evidence, as text for a person. Raises InternalError."""
        from tollens.rendering import render_entailment

        return render_entailment(self)

    def to_dict(self, evidence: bool = True) -> dict[str, Any]:
        """The same as data that JSON can hold. With evidence, raises InternalError."""
        fields = self._once(self._summarise)
        if evidence:
            certified = self._once(self._certify)
            for more in (self._once(self._readable) if "certificate" in certified else {}, certified):
                if notes := more.pop("notes", None):
                    fields["notes"] = notes + fields.get("notes", [])
                fields |= more
        return fields

    def __bool__(self) -> NoReturn:
        raise TypeError("A result has four verdicts, so it is neither true nor false. Compare its .verdict.")

    def __repr__(self) -> str:
        return f"<Result {self.verdict}{f' ({self.reason})' if self.reason else ''}: {self.message}>"

    def _once(self, make: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """Kept as bytes, because loading them is the quickest deep copy."""
        with self._lock:
            if make.__name__ not in self._made:
                made = make()
                self._made[make.__name__] = marshal.dumps(made, 2)  # the last version that shares no references
                return made
        kept: dict[str, Any] = marshal.loads(self._made[make.__name__])
        return kept

    def _summarise(self) -> dict[str, Any]:
        finding, refusal = self._finding, self._finding.refusal
        assumptions = list(finding.conventions)
        if finding.readings:
            problem = finding.readings[0]
            reading = [_statement("premise", premise, problem.say) for premise in problem.premises]
            reading.append(_statement("conclusion", problem.conclusion, problem.say))
            assumptions += [f"{added.kind}: {problem.say(added.formula)}" for added in problem.assumptions]
        else:
            reading = [_statement("statement", statement, say) for statement, say in finding.read_so_far]
        notes = list(finding.notes())
        if len(finding.readings) > 1 and self.reason in (None, Reason.INCONSISTENT_PREMISES):
            notes.append(
                f"There are {len(finding.readings)} readings, and all give this answer. The likeliest is shown."
            )
        span = refusal and refusal.span
        where_they_apply = {
            "span": span and [span.start, span.end],
            "part": span and span.part,
            "suggestion": refusal and refusal.suggestion,
            "alternatives": [{"english": side.english, "verdict": side.verdict.value} for side in finding.alternatives],
            "assumptions": assumptions,
            "notes": notes,
        }
        return {
            "schema": SCHEMA,
            "verdict": self.verdict.value,
            "reason": refusal and refusal.reason.value,
            "message": self.message,
            "reading": reading,
            **{name: value for name, value in where_they_apply.items() if value},
        }

    def _certify(self) -> dict[str, Any]:
        finding = self._finding
        if not finding.readings or self.reason not in (None, Reason.INCONSISTENT_PREMISES):
            return {}
        from tollens.proof.certificate import certify

        try:
            return {"certificate": certify(finding.readings, finding.verdict, finding.engine, finding.limits)}
        except Refusal as refusal:
            return {
                "notes": [f"The answer stands, but there is no evidence for it within the budget. {refusal.message}"]
            }

    def _readable(self) -> dict[str, Any]:
        from tollens.proof.evidence import readable_evidence

        return readable_evidence(self._finding, self._once(self._certify)["certificate"])


def finding_of(result: Result) -> Finding:
    """For the renderers. It is no attribute, because a Finding is not public."""
    return result._finding


def _statement(role: str, statement: Statement, say: Voice) -> dict[str, Any]:
    span, formula = statement
    shown = show(formula)
    return {
        "role": role,
        "text": span.text,
        "span": [span.start, span.end],
        "part": span.part,
        "formula": shown,
        "paraphrase": shown if say is show else say(formula),
    }
