"""Confirming that a certificate is valid and that it is about the caller's problem."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike

import tollens_check
from tollens.api.pipeline import read
from tollens.evidence.document import Tabled, write_reading
from tollens.logic.limits import Limits
from tollens.logic.reading import Reading
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens_check import InvalidCertificate
from tollens_check import Reading as Certified
from tollens_check.formulas import Formulas, Node

__all__ = ["InvalidCertificate", "verify"]


def verify(
    certificate: object,
    text: str | None = None,
    *,
    premises: Sequence[str] | str | None = None,
    conclusion: str | None = None,
    assume: Iterable[str] = (),
    syntax: str | None = None,
    vocabulary: str | PathLike[str] | None = None,
    limits: Limits | Mapping[str, int] | None = None,
    engine: str = "auto",
) -> Verdict:
    """The verdict that a certificate proves: `declined` where it proves that the premises are inconsistent.

    The certificate is data or JSON text. Give the problem and its options as to `check`; without a problem, only the
    certificate itself is checked. Raises InvalidCertificate if it is faulty or is about anything else.
    """
    proven = tollens_check.check(
        tollens_check.load(certificate) if isinstance(certificate, str | bytes) else certificate
    )
    if not (text is None and premises is None and conclusion is None):
        try:
            readings = read(
                text,
                premises=premises,
                conclusion=conclusion,
                assume=assume,
                syntax=syntax,
                vocabulary=vocabulary,
                limits=limits,
                engine=engine,
            )
        except Refusal as refusal:
            raise InvalidCertificate(f"the problem cannot be read, so nothing can be about it: {refusal}") from None
        _compare(proven.readings, [_as_certified(problem) for problem in readings.few_readings(256) or ()])
    return Verdict.DECLINED if proven.verdict == Reason.INCONSISTENT_PREMISES else Verdict(proven.verdict)


def _as_certified(problem: Reading) -> Certified:
    written = write_reading(Tabled.of(problem))
    return Certified(Formulas(written["nodes"]), written["premises"], written["assumptions"], written["conclusion"])


def _compare(certified: list[Certified], wanted: list[Certified]) -> None:
    """Each of the caller's readings must be certified. The order of premises does not matter."""
    shared: dict[Node, int] = {}
    covered = [_parts(reading, shared) for reading in certified]
    for number, reading in enumerate(wanted, 1):
        parts = _parts(reading, shared)
        if parts not in covered:
            if len(wanted) > 1:
                raise InvalidCertificate(f"it does not cover reading {number} of this problem's {len(wanted)}")
            differing = next(name for name in parts if parts[name] != covered[0][name])
            raise InvalidCertificate(f"it is about another problem, with {differing}")


def _parts(reading: Certified, shared: dict[Node, int]) -> dict[str, set[int]]:
    """Equal formulas get equal numbers, whichever table they come from."""
    numbers: dict[int, int] = {}
    for node in sorted(reading.formulas.below([*reading.premises, *reading.assumptions, reading.conclusion])):
        kind, label, terms, operands = reading.formulas.nodes[node]
        numbers[node] = shared.setdefault((kind, label, terms, tuple(map(numbers.__getitem__, operands))), len(shared))
    return {
        "other premises": {numbers[node] for node in reading.premises},
        "another conclusion": {numbers[reading.conclusion]},
        "other assumptions": {numbers[node] for node in reading.assumptions},
    }
