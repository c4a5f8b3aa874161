"""Whether a certificate is about a problem.

Version 2 must state the whole problem. Version 1 must state one of its readings: it may come from a release
that saw other readings, spelt names otherwise and added other assumptions.
"""

from __future__ import annotations

from itertools import count, islice
from typing import Final

from tollens.api.verification.effort import Effort
from tollens.api.verification.pairing import Option, Pairing, Slot, pairings
from tollens.api.verification.patterns import CHOICE, Key, Name, family, pattern, renamed
from tollens.api.verification.plain import unpadded, without_coincidences, without_numbers
from tollens.api.verification.stated import Stated, stated
from tollens.evidence.wording import is_english
from tollens.logic.distinct import is_coincidence
from tollens.logic.limits import Limits
from tollens.logic.problem import Cases, Problem, certain
from tollens.logic.verdict import Refusal, Verdict
from tollens.solve.session import Session
from tollens_check import InvalidCertificate, Proven, Reading

_MOST_TRIES: Final = 16
"""Of pairings, and of the readings that one leaves open. Each may cost a search for a proof."""


def confirm_about(proven: Proven, problem: Problem, engine: str, limits: Limits) -> None:
    """Raises InvalidCertificate unless one of the certificate's readings is about the problem."""
    if proven.version == 1 and not is_english(problem.say):
        problem = without_numbers(problem)
    if all(kind != "coincide" for kind, _, _ in proven.readings[0].formulas.nodes):
        problem = _in_pairs(problem, proven)
    comparison = _Comparison(problem, proven.version > 1, Session(engine, limits))
    differences = []
    for reading in proven.readings:
        try:
            difference = comparison.difference(reading)
        except Refusal as refusal:
            raise InvalidCertificate(f"its assumptions cannot be compared with this problem's: {refusal}") from None
        if difference is None:
            return
        differences.append(difference)
    raise InvalidCertificate(f"it is about another problem, with {differences[0]}")


def _in_pairs(problem: Problem, proven: Proven) -> Problem:
    """Only where the certificate is long enough to hold the pairs, so that a short one asks for no vast work."""
    formulas = (formula for cases in (*problem.givens, problem.conclusion.cases) for _, formula in cases)
    most = max((len(one.terms) for formula in formulas for one in formula if is_coincidence(one)), default=0)
    has_room = most * (most - 1) // 2 <= max(reading.formulas.end for reading in proven.readings)
    return without_coincidences(problem) if most and has_room else problem


class _Comparison:
    def __init__(self, problem: Problem, whole: bool, session: Session) -> None:
        self._problem = problem
        self._whole = whole
        self._session = session
        self._effort = Effort(problem)
        self._key = _key_for(problem, whole)
        self._premises = list(dict.fromkeys(self._slot(premise.cases) for premise in problem.premises))
        self._conclusion = self._slot(problem.conclusion.cases)

    def difference(self, reading: Reading) -> str | None:
        """What the certificate has that makes it another problem's."""
        theirs = stated(reading, self._effort)
        premises = [pattern(cases, self._key) for cases in theirs.premises]
        conclusion = pattern(theirs.conclusion, self._key)
        paired = False
        found = pairings(self._premises, self._conclusion, premises, conclusion, self._effort)
        for pairing in islice(found, _MOST_TRIES):
            if self._assumptions_agree(theirs, pairing):
                return None
            paired = True
        if paired:
            return "other assumptions"
        blank = pattern((), self._key)
        same_premises = any(pairings(self._premises, (Option((), blank),), premises, blank, self._effort))
        return "another conclusion" if same_premises else "other premises"

    def _slot(self, cases: Cases) -> Slot:
        if self._whole:
            return (Option((), pattern(cases, self._key)),)
        return tuple(Option(guard, pattern(certain(formula), self._key)) for guard, formula in cases)

    def _assumptions_agree(self, theirs: Stated, pairing: Pairing) -> bool:
        problem = self._problem
        renaming = self._completed(pairing.renaming, theirs.assumptions)
        assumed = [renamed(cases, renaming) for cases in theirs.assumptions]
        if self._whole:
            # Premises in another order may give the same assumptions in another form, such as b ≠ a for a ≠ b.
            premises = [premise.cases for premise in problem.premises]
            ours = [added.cases for added in problem.additions]
            return self._follow(assumed, problem.givens) and self._follow(ours, premises + assumed)
        if not assumed:
            return True
        rest = problem.narrowed(pairing.answers)
        readings = rest.few_readings(_MOST_TRIES) or [rest.reading()]
        return any(self._follow(assumed, list(map(certain, reading.givens))) for reading in readings)

    def _completed(self, renaming: dict[Name, Name], assumptions: list[Cases]) -> dict[Name, Name]:
        """With the names that only assumptions have. One that the problem has no match for gets a new name."""
        ours = self._names([added.cases for added in self._problem.additions])
        taken = set(renaming.values())
        free = {name: None for name in ours if name not in taken}
        unpaired = [name for name in self._names(assumptions) if name not in renaming]
        completed = renaming | {name: name for name in unpaired if name in free and name.kind != CHOICE}
        taken.update(completed.values())
        spare: dict[Name, list[Name]] = {}
        for name in reversed(free):
            if name not in taken:
                spare.setdefault(family(name, self._key), []).append(name)
        used = {name.text for name in (*taken, *ours)}
        new = (text for text in map(str, count()) if text not in used)
        for name in unpaired:
            if name not in completed:
                kin = spare.get(family(name, self._key))
                completed[name] = kin.pop() if kin else name._replace(text=next(new))
        return completed

    def _names(self, trees: list[Cases]) -> dict[Name, None]:
        return dict.fromkeys(name for cases in trees for name in pattern(cases, self._key).names)

    def _follow(self, claims: list[Cases], givens: list[Cases]) -> bool:
        """Whether each claim is among the givens or follows from them, on every reading. Raises Refusal."""
        known = set(givens)
        doubted = [claim for claim in claims if claim not in known]
        if doubted:
            self._session.hold(givens)
        return all(
            answer.verdict in (Verdict.ENTAILED, Verdict.DECLINED) and answer.rival is None
            for answer in map(self._session.ask, doubted)
        )


def _key_for(problem: Problem, whole: bool) -> Key:
    """The names in formulas are the user's own, so none stands for another."""
    if not is_english(problem.say):
        return str if whole else unpadded
    from tollens.api.verification.spelling import Spelling

    return Spelling(statement.span.text for statement in (*problem.premises, problem.conclusion)).key
