"""A finding as data that JSON can hold. The verdict is there at once; evidence is made when it is first asked for."""

from __future__ import annotations

import marshal
from _thread import RLock
from collections.abc import Callable, Sequence
from typing import Any, Final

from tollens.evidence.finding import Finding
from tollens.logic.formula import TOP
from tollens.logic.problem import GUESS
from tollens.logic.reading import Claim, Voice
from tollens.logic.span import Span, lines_of
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.annotations import is_meant, original
from tollens.readers.formulas import show

SCHEMA: Final = 1
HEADING: Final = "(a heading, which limits the statements under it)"
_MOST_COUNTED: Final = 16

MESSAGES: Final = {
    Verdict.ENTAILED: "The conclusion follows from the premises.",
    Verdict.REFUTED: "The premises show that the conclusion is false.",
    Verdict.UNKNOWN: "The stated premises do not settle this.",
}


class Report:
    """Safe to share between threads. Each call returns data of its own, which the caller may change."""

    __slots__ = ("_lock", "_made", "finding")

    def __init__(self, finding: Finding) -> None:
        self.finding = finding
        self._lock = RLock()
        self._made: dict[str, bytes] = {}

    @property
    def message(self) -> str:
        refusal = self.finding.refusal
        return refusal.message if refusal else MESSAGES[self.finding.verdict]

    @property
    def is_decided(self) -> bool:
        """Whether there is something to prove: a verdict, or that the premises are inconsistent."""
        return self.finding.problem is not None and self.finding.reason in (None, Reason.INCONSISTENT_PREMISES)

    def certificate(self) -> dict[str, Any] | None:
        return self._once(self._certify).get("certificate")

    def models(self) -> dict[str, Any]:
        """Where there is a certificate, the likeliest reading's `example` and `counterexample`, in its format."""
        return self._once(self._models)

    def fields(self, evidence: bool = True) -> dict[str, Any]:
        fields = self._once(self._summarise)
        if evidence:
            certified = self._once(self._certify)
            for more in (self._once(self._readable if "certificate" in certified else self._provisional), certified):
                if notes := more.pop("notes", None):
                    fields["notes"] = notes + fields.get("notes", [])
                fields |= more
        return fields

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
        finding, refusal = self.finding, self.finding.refusal
        assumptions, notes = list(finding.conventions()), list(finding.notes())
        if finding.problem:
            premises, conclusion, added, say = finding.problem.reading()
            unread = dict(finding.unread)
            reading = [_left_out(one.span) if one.span in unread else _claim("premise", one, say) for one in premises]
            reading.append(_claim("conclusion", conclusion, say))
            assumptions += [f"{kind}: {say(formula)}" for kind, formula in added if kind != GUESS]
            assumptions += [f"{GUESS}: {guess}" for guess in finding.guesses]
            if self.is_decided and finding.problem.choices:
                few = finding.problem.few_readings(_MOST_COUNTED)
                count = len(few) if few else "many"
                notes.append(f"There are {count} readings, and all give this answer. The likeliest is shown.")
        else:
            reading = [_claim("statement", claim, say) for claim, say in finding.read_so_far]
        span = refusal and refusal.span
        where_they_apply = {
            "span": span and [span.start, span.end],
            "part": span and span.part,
            "suggestion": refusal and refusal.suggestion,
            "unread": unread_fields(finding.unread),
            "alternatives": [{"english": side.english, "verdict": side.verdict.value} for side in finding.alternatives],
            "assumptions": list(dict.fromkeys(assumptions)),
            "notes": notes,
        }
        return {
            "schema": SCHEMA,
            "verdict": finding.verdict.value,
            "reason": refusal and refusal.reason.value,
            "message": self.message,
            "reading": reading,
            **{name: value for name, value in where_they_apply.items() if value},
        }

    def _certify(self) -> dict[str, Any]:
        finding = self.finding
        if finding.problem is None or not self.is_decided:
            return {}
        from tollens.evidence.certificate import certify

        try:
            return {"certificate": certify(finding.problem, finding.verdict, finding.engine, finding.limits)}
        except Refusal as refusal:
            return {
                "notes": [f"The answer stands, but there is no evidence for it within the budget. {refusal.message}"]
            }

    def _readable(self) -> dict[str, Any]:
        from tollens.evidence.readable import readable_evidence

        return readable_evidence(self.finding, self.models())

    def _models(self) -> dict[str, Any]:
        from tollens.evidence.readable import likeliest_models

        return likeliest_models(self.finding, self._once(self._certify)["certificate"])

    def _provisional(self) -> dict[str, Any]:
        found = self.finding.provisional()
        if not found:
            return {}
        fields = {"verdict": found.verdict.value, "provided": list(found.provided)}
        if found.finding and found.verdict is Verdict.UNKNOWN and (missing := Report(found.finding)._missing()):
            return {"provisional": {**fields, "missing": missing}}
        return {"provisional": fields}

    def _missing(self) -> list[dict[str, Any]]:
        from tollens.evidence.unstated import missing_facts

        finding = self.finding
        if not (finding.problem and self.certificate()):
            return []
        return missing_facts(finding.problem.reading(), self.models()["example"], finding.engine, finding.limits)


def unread_fields(unread: Sequence[tuple[Span, Refusal]]) -> list[dict[str, Any]]:
    cited = [original(span) for span, _ in unread]
    return [
        {
            "text": statement.text,
            "span": [statement.start, statement.end],
            "part": statement.part,
            "line": line,
            "reason": refusal.reason.value,
            "message": refusal.message,
            "suggestion": refusal.suggestion,
            **_means(span),
        }
        for statement, (span, refusal), line in zip(cited, unread, lines_of(cited), strict=True)
    ]


def _means(span: Span) -> dict[str, str]:
    return {"means": span.text} if is_meant(span) else {}


def _left_out(span: Span) -> dict[str, Any]:
    """It keeps its place, so that `used` counts the premises as they were given."""
    return _claim("unread", Claim(span, TOP), lambda _: "(left out)")


def _claim(role: str, claim: Claim, say: Voice) -> dict[str, Any]:
    span, formula = original(claim.span), claim.formula
    shown, is_heading = show(formula), role != "unread" and claim.span.doubt is not None
    return {
        "role": role,
        "text": span.text,
        "span": [span.start, span.end],
        "part": span.part,
        "formula": shown,
        "paraphrase": HEADING if is_heading else shown if say is show else say(formula),
        **_means(claim.span),
    }
