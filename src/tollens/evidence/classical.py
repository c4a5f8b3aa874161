"""The answer to a classical question, with its evidence.

Each such answer says that some sets of formulas all have a model, or that none has: an argument is valid if its
premises have none together with its denied conclusion. So one certificate serves, with each set as a reading.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Final

from tollens.evidence.finding import Finding
from tollens.evidence.report import SCHEMA, Report
from tollens.logic.formula import TOP, negate
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Case, Cases, Choice, Problem, Statement, certain
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal, Verdict

AFFIRMATIVE: Final = frozenset({"valid", "tautology", "equivalent", "consistent"})
NOTHING_CONCLUDED: Final = Statement(Span.whole(""), certain(TOP))


class Part(NamedTuple):
    """An argument, or statements with nothing concluded."""

    finding: Finding
    has_model: bool | None
    """Of the premises with the conclusion denied, on every reading. None if it was declined."""

    @property
    def problem(self) -> Problem:
        assert self.finding.problem
        return self.finding.problem


def denial(problem: Problem) -> Problem:
    """With the conclusion denied, as the last premise."""
    if problem.conclusion == NOTHING_CONCLUDED:
        return problem
    span, cases = problem.conclusion
    denied = Statement(span, tuple(Case(guard, negate(formula)) for guard, formula in cases))
    return problem._replace(premises=(*problem.premises, denied), conclusion=NOTHING_CONCLUDED)


def _as_readings(first: Problem, second: Problem) -> Problem:
    """One problem with a further choice between two, which have as many premises."""
    choice: Choice = max([0, *first.choices, *second.choices]) + 1

    def either(*sides: Cases) -> Cases:
        pairs = zip((False, True), sides, strict=True)
        return tuple(Case(((choice, answer), *guard), formula) for answer, cases in pairs for guard, formula in cases)

    premises = zip(first.premises, second.premises, strict=True)
    additions = [Addition(kind, either(cases, certain(TOP))) for kind, cases in first.additions]
    additions += [Addition(kind, either(certain(TOP), cases)) for kind, cases in second.additions]
    return first._replace(
        premises=tuple(Statement(one.span, either(one.cases, other.cases)) for one, other in premises),
        additions=tuple(additions),
    )


def no_evidence(refusal: Refusal) -> str:
    return f"The answer stands, but there is no evidence for it within the budget. {refusal.message}"


class Answer:
    """Evidence is made when it is first asked for, which may raise InternalError."""

    def __init__(self, word: str, message: str, parts: Sequence[Part]) -> None:
        """The parts are one or two that agree in `has_model`."""
        self.word, self.message, self.parts = word, message, parts
        self.has_model = parts[0].has_model
        self.refusal = parts[0].finding.refusal if self.has_model is None else None
        self.notes: list[str] = []

    @classmethod
    def declined(cls, finding: Finding) -> Answer:
        assert finding.refusal
        return cls("declined", finding.refusal.message, [Part(finding, None)])

    @classmethod
    def refused(cls, refusal: Refusal) -> Answer:
        return cls.declined(Finding(Verdict.DECLINED, "auto", Limits(), refusal))

    @property
    def problem(self) -> Problem:
        """What the certificate is about."""
        first, *others = (denial(part.problem) for part in self.parts)
        return _as_readings(first, *others) if others else first

    @cached_property
    def certificate(self) -> dict[str, Any] | None:
        from tollens.evidence.certificate import certify

        if self.refusal:
            return None
        finding, verdict = self.parts[0].finding, Verdict.ENTAILED if self.has_model else Verdict.DECLINED
        try:
            return certify(self.problem, verdict, finding.engine, finding.limits)
        except Refusal as refusal:
            self.notes.append(no_evidence(refusal))
            return None

    @cached_property
    def reports(self) -> list[PartReport]:
        return [PartReport(part, self.certificate, is_alone=len(self.parts) == 1) for part in self.parts]

    def to_dict(self) -> dict[str, Any]:
        parts = [report.fields() for report in self.reports]
        fields = {
            "schema": SCHEMA,
            "answer": self.word,
            "reason": self.refusal and self.refusal.reason.value,
            "message": self.message,
        }
        if self.refusal:
            return fields | {name: value for name, value in parts[0].items() if name not in (*fields, "verdict")}
        shown = ("reading", "unread", "assumptions", "used", "steps", "model", "situation", "notes")
        fields["parts"] = [{name: part[name] for name in shown if name in part} for part in parts]
        return fields | {
            name: value for name, value in (("notes", self.notes), ("certificate", self.certificate)) if value
        }


class PartReport(Report):
    """As for `check`, but with just the one proof or the one model that the answer's certificate vouches for."""

    def __init__(self, part: Part, certificate: dict[str, Any] | None, is_alone: bool) -> None:
        super().__init__(part.finding)
        self.part, self._whole_certificate, self._is_alone = part, certificate, is_alone

    def fields(self, evidence: bool = True) -> dict[str, Any]:
        fields = self._once(self._summarise)
        if self.finding.problem and self.finding.problem.conclusion == NOTHING_CONCLUDED:
            fields["reading"].pop()
        if "alternatives" in fields:  # their verdicts answer the question of `check`
            fields["alternatives"] = [{"english": side["english"]} for side in fields["alternatives"]]
        more = self._once(self._readable) if evidence and self._whole_certificate else {}
        notes = more.pop("notes", []) + fields.pop("notes", [])
        return fields | more | ({"notes": notes} if notes else {})

    def _readable(self) -> dict[str, Any]:
        from tollens.evidence.readable import readable_evidence
        from tollens.evidence.situations import Situation

        if not self.part.has_model:
            return readable_evidence(self.finding, {})
        situation = Situation(self.part.problem.reading(), self.models()["example"])
        return {"model": situation.as_data(), "situation": situation.in_words()}

    def _models(self) -> dict[str, Any]:
        from tollens.evidence.certificate import certify_each
        from tollens.evidence.readable import likeliest_models

        finding = self.finding._replace(verdict=Verdict.ENTAILED, problem=denial(self.part.problem))
        certificate = self._whole_certificate
        if not (self._is_alone and certificate):
            reading = denial(self.part.problem).reading()
            certificate = certify_each([reading], finding.verdict, finding.engine, finding.limits)
        return likeliest_models(finding, certificate)
