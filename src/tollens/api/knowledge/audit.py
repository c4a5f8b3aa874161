"""What a whole base says and what is wrong with it. Only what holds on every reading is reported."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tollens.api.knowledge.base import KnowledgeBase, projection_of, source_of
from tollens.api.knowledge.checks import Inspection
from tollens.api.knowledge.clashes import clashes
from tollens.api.knowledge.facts import forced_facts
from tollens.evidence.integers import with_premises
from tollens.evidence.minimal import minimal_premises
from tollens.logic.formula import BOTTOM, TOP
from tollens.logic.problem import Cases, Problem, Statement, certain
from tollens.logic.records import NamedTuple
from tollens.logic.span import lines_of
from tollens.logic.verdict import CLASH, Reason, Refusal, Verdict
from tollens.readers.annotations import original
from tollens.readers.options import Options
from tollens.readers.projector import Projection
from tollens.solve.session import Session


class Issue(NamedTuple):
    kind: str
    """One of "contradiction", "clash", "never applies" and "redundant"."""
    line: int
    text: str
    because: list[int]
    """The lines of a set of other statements that show it, from which none can be dropped."""
    message: str


_MESSAGES = {
    "contradiction": ("This contradicts {}.", "This is never true."),
    "never applies": ("Its condition is ruled out by {}.", "Its condition is never true."),
    "redundant": ("This follows from {}.", "This is always true."),
}
"""For each kind: with other statements to blame, and with none."""


def settled(base: KnowledgeBase) -> list[tuple[str, bool]]:
    """Each fact that the base forces, with its value. Raises Refusal, also if the base is inconsistent."""
    (problem, *_), options = _whole(base)
    session = _holding(problem, options)
    if not _is_consistent(session):
        raise _contradictory()
    forced = forced_facts(problem, session, options.engine, options.limits)
    return [(problem.say(fact), value) for fact, value in forced.items()]


def lint(
    base: KnowledgeBase, warn: Callable[[str], None] = lambda _: None, step: Callable[[], object] = lambda: None
) -> list[Issue]:
    """By line. Anything follows from a contradiction, so where there is one, nothing else is given. Raises Refusal.

    In a consistent base, `step` is called after each statement.
    """
    projection, options = _whole(base)
    problem = projection.problem
    session = _holding(problem, options)
    inspection = Inspection(problem, options.engine, options.limits)
    found: dict[int, tuple[str, list[int]]] = {}
    is_consistent = _is_consistent(session)
    if is_consistent:
        for index, premise in enumerate(problem.premises):
            # A heading says nothing.
            if not premise.span.doubt and (
                fault := inspection.idle_rule(index, session) or inspection.redundancy(index)
            ):
                kind, consequence, core, is_minimal = fault
                found[index] = kind, sorted(core) if is_minimal else _fewest(problem, core, consequence, options)
            step()
        found |= {index: ("redundant", others) for index, others in inspection.repeated_declarations()}
    else:
        found = {clash[-1]: ("contradiction", clash[:-1]) for clash in _contradictions(problem, inspection, options)}
    spans = [original(premise.span) for premise in problem.premises]
    lines = list(lines_of(spans))
    issues = [_issue(spans[index].text, lines, index, *found[index]) for index in sorted(found)]
    pairs, is_complete = clashes(projection, session, options) if is_consistent else ([], True)
    if not is_complete:
        warn("The search for clashes stopped early, so there may be more.")
    for first, second, scenario in pairs:
        other = "another rule on its line" if lines[first] == lines[second] else f"line {lines[first]}"
        message = f"This clashes with {other}: {scenario}."
        issues.append(Issue("clash", lines[second], spans[second].text, [lines[first]], message))
    return sorted(issues, key=lambda issue: issue.line)


def _whole(base: KnowledgeBase) -> tuple[Projection, Options]:
    """A statement that was left out could change any finding, so the audit leaves none out. Raises Refusal."""
    projection = projection_of(base)
    if projection.unread:
        raise projection.unread[0][1]
    return projection, source_of(base)[1]


def _holding(problem: Problem, options: Options) -> Session:
    session = Session(options.engine, options.limits)
    session.hold(problem.givens)
    return session


def _is_consistent(session: Session) -> bool:
    """Raises Refusal if that depends on the reading."""
    answer = session.ask(certain(TOP))
    if answer.rival:
        message = "The premises contradict each other on some of their readings, and not on others."
        raise Refusal(Reason.AMBIGUOUS, message, None, "Ask any question to see the readings.")
    return answer.verdict is not Verdict.DECLINED


def _contradictions(problem: Problem, inspection: Inspection, options: Options) -> Iterator[list[int]]:
    """Minimal clashing sets. The last statement of each is left out of the search for the next."""
    blamed: set[int] = set()
    while (core := inspection.clash(blamed)) is not None:
        clash = _fewest(problem, core, certain(BOTTOM), options)
        if not clash:
            raise _contradictory()
        blamed.add(clash[-1])
        yield clash


def _fewest(problem: Problem, core: set[int], consequence: Cases, options: Options) -> list[int]:
    indices = sorted(core)
    argument = with_premises(problem._replace(conclusion=Statement(problem.conclusion.span, consequence)), indices)
    return [indices[at] for at in minimal_premises(argument, Verdict.ENTAILED, options.engine, options.limits)]


def _issue(text: str, lines: list[int], index: int, kind: str, causes: list[int]) -> Issue:
    because = list(dict.fromkeys(lines[cause] for cause in causes if cause != index))
    blamed = ["the rule itself"] if index in causes else []  # as in "a -> ~a"
    if because:
        blamed.append(f"line{'s' * (len(because) > 1)} {', '.join(map(str, because))}")
    return Issue(kind, lines[index], text, because, _MESSAGES[kind][not blamed].format(" and ".join(blamed)))


def _contradictory() -> Refusal:
    return Refusal(Reason.INCONSISTENT_PREMISES, CLASH, None, "Find the statements that clash with --lint.")
