"""What a whole base says and what is wrong with it. Only what holds on every reading is reported."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tollens.api.knowledge.base import KnowledgeBase, readings_of
from tollens.api.knowledge.checks import Inspection
from tollens.api.knowledge.facts import forced_facts
from tollens.evidence.minimal import minimal_premises
from tollens.logic.formula import BOTTOM, Formula
from tollens.logic.reading import Claim, Reading
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.options import Options


class Issue(NamedTuple):
    kind: str
    """One of "contradiction", "never applies" and "redundant"."""
    line: int
    text: str
    because: list[int]
    """The lines of a set of other statements that show it, from which none can be dropped."""
    message: str


class _Fault(NamedTuple):
    """On each reading, a formula that follows from some premises."""

    formulas: list[Formula]
    premises: set[int]


_MESSAGES = {
    "contradiction": ("This contradicts {}.", "This is never true."),
    "never applies": ("Its condition is ruled out by {}.", "Its condition is never true."),
    "redundant": ("This follows from {}.", "This is always true."),
}
"""For each kind: with other statements to blame, and with none."""


def settled(base: KnowledgeBase) -> list[tuple[str, bool]]:
    """Each fact that the base forces, with its value. Raises Refusal, also if the base is inconsistent."""
    readings, options = readings_of(base)
    each = [forced_facts(problem, options.engine, options.limits) for problem in readings]
    consistent = [facts for facts in each if facts is not None]
    if len(consistent) < len(each):
        raise _contradictory(on_every_reading=not consistent)
    agreed = (item for item in consistent[0].items() if all(item in facts.items() for facts in consistent))
    return [(readings[0].say(fact), value) for fact, value in agreed]


def lint(base: KnowledgeBase) -> list[Issue]:
    """By line. Anything follows from a contradiction, so where there is one, nothing else is given. Raises Refusal."""
    readings, options = readings_of(base)
    inspections = [Inspection(problem, options.engine, options.limits) for problem in readings]
    found = {clash[-1]: ("contradiction", clash[:-1]) for clash in _clashes(readings, inspections, options)}
    if not found:
        for kind, search in (("never applies", Inspection.idle_rules), ("redundant", Inspection.redundant_premises)):
            for index, fault in _on_every_reading(map(search, inspections)).items():
                if index not in found:
                    found[index] = kind, _fewest(readings, fault, options)
    spans = [premise.span for premise in readings[0].premises]
    lines = list(_lines(spans))
    return [_issue(spans[index].text, lines, index, *found[index]) for index in sorted(found)]


def _clashes(readings: Sequence[Reading], inspections: Sequence[Inspection], options: Options) -> Iterator[list[int]]:
    """Minimal clashing sets. The last statement of each is left out of the search for the next."""
    blamed: set[int] = set()
    while True:
        cores = [core for inspection in inspections if (core := inspection.clash(blamed)) is not None]
        if len(cores) < len(readings):
            if cores and not blamed:
                raise _contradictory(on_every_reading=False)
            return
        clash = _fewest(readings, _Fault([BOTTOM] * len(readings), set().union(*cores)), options)
        if not clash:
            raise _contradictory(on_every_reading=True)
        blamed.add(clash[-1])
        yield clash


def _on_every_reading(searches: Iterable[Iterable[tuple[int, Formula, set[int]]]]) -> dict[int, _Fault]:
    each = [{index: (formula, core) for index, formula, core in search} for search in searches]
    return {
        index: _Fault([found[index][0] for found in each], set().union(*(found[index][1] for found in each)))
        for index in each[0]
        if all(index in found for found in each)
    }


def _fewest(readings: Sequence[Reading], fault: _Fault, options: Options) -> list[int]:
    indices = sorted(fault.premises)
    problems = [
        problem._replace(
            premises=tuple(problem.premises[index] for index in indices),
            conclusion=Claim(problem.conclusion.span, formula),
        )
        for problem, formula in zip(readings, fault.formulas, strict=True)
    ]
    return [indices[at] for at in minimal_premises(problems, Verdict.ENTAILED, options.engine, options.limits)]


def _lines(spans: Iterable[Span]) -> Iterator[int]:
    """As `Span.line`, which would count from the top each time."""
    source, start, line = "", 0, 1
    for span in spans:
        if span.source is not source or span.start < start:
            source, start, line = span.source, 0, 1
        line += source.count("\n", start, span.start)
        start = span.start
        yield line


def _issue(text: str, lines: list[int], index: int, kind: str, causes: list[int]) -> Issue:
    because = list(dict.fromkeys(lines[cause] for cause in causes if cause != index))
    blamed = ["the rule itself"] if index in causes else []  # as in "a -> ~a"
    if because:
        blamed.append(f"line{'s' * (len(because) > 1)} {', '.join(map(str, because))}")
    return Issue(kind, lines[index], text, because, _MESSAGES[kind][not blamed].format(" and ".join(blamed)))


def _contradictory(on_every_reading: bool) -> Refusal:
    if on_every_reading:
        advice = "Find the statements that clash with --lint."
        return Refusal(Reason.INCONSISTENT_PREMISES, "The premises contradict each other.", None, advice)
    message = "The premises contradict each other on some of their readings, and not on others."
    return Refusal(Reason.AMBIGUOUS, message, None, "Ask any question to see the readings.")
