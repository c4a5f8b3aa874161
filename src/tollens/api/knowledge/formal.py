"""The answers of a base that holds only formulas. It is read once, and each question is read beside it."""

from collections.abc import Sequence
from functools import partial

from tollens.api.inquiry import Inquiry
from tollens.api.knowledge.glossary import Glossary
from tollens.api.numerals import check_room
from tollens.evidence.finding import Finding
from tollens.logic.formula import Formula
from tollens.logic.problem import Cases, Problem, Statement
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.formulas import Together, read_together
from tollens.readers.options import Options
from tollens.solve.propositional import CLASH, CLASH_ADVICE
from tollens.solve.session import Session

Drafted = tuple[Span, Formula]


class _Read(NamedTuple):
    together: Together
    premises: list[Statement]


class Formulas:
    """Follows a table of drafts, which its owner changes. What it keeps changes only the cost."""

    def __init__(self, drafts: dict[int, Drafted], options: Options) -> None:
        self._drafts, self._options = drafts, options
        self._session = Session(options.engine, options.limits)
        self._read: _Read | None = None  # taken out while it changes, so that an exception discards it
        self._held: tuple[Statement, ...] | None = None  # shared by the results since the last change

    def forget(self) -> None:
        """Before the table changes."""
        self._read = self._held = None

    def add(self, told: dict[int, Drafted]) -> None:
        """Raises Refusal, and adds none, if they are what keeps the base from being read."""
        read, more = self._base(), list(told.values())
        above = read and read.together.beside([draft for _, draft in more])
        if read and not above:
            self._afresh(more)
        self.forget()
        self._drafts.update(told)
        if read and above:
            read.together.absorb(above)
            read.premises.extend(_statements(more, above))
            self._read = read

    def find(self, given: Sequence[Drafted], question: Drafted, glossary: Glossary) -> Finding:
        """Raises Refusal if they cannot be read together."""
        read, more = self._base(), [*given, question]
        above = read and read.together.beside([draft for _, draft in more], len(given))
        if read and above:
            if self._held is None:
                self._hold(read.premises, read.together)
                self._held = tuple(read.premises)
            *scenario, conclusion = _statements(more, above)
            premises = self._held + tuple(scenario) if scenario else self._held
            problem = Problem(premises, conclusion, above.additions, above.say)
            added = above.additions if above.additions != read.together.additions else ()
            extra = [*(one.cases for one in scenario), *(one.cases for one in added)]
        else:
            together, (*statements, conclusion) = self._afresh(more, len(self._drafts) + len(given))
            problem, extra = Problem(tuple(statements), conclusion, together.additions, together.say), []
            self._held = None
            self._hold(statements, together)
        return self._decide(problem, extra)._replace(notes=partial(glossary.notes, problem))

    def _decide(self, problem: Problem, extra: list[Cases]) -> Finding:
        engine, limits = self._options.engine, self._options.limits
        try:
            verdict, rival = self._session.ask(problem.conclusion.cases, extra)
            if verdict is Verdict.DECLINED:
                check_room(problem, self._options)
        except Refusal as refusal:
            return Finding(Verdict.DECLINED, engine, limits, refusal, problem)
        if rival:
            return Inquiry(self._options).decide(problem)
        clash = Refusal(Reason.INCONSISTENT_PREMISES, CLASH, None, CLASH_ADVICE)
        return Finding(verdict, engine, limits, clash if verdict is Verdict.DECLINED else None, problem)

    def _hold(self, premises: Sequence[Statement], together: Together) -> None:
        self._session.hold([*(one.cases for one in premises), *(one.cases for one in together.additions)])

    def _base(self) -> _Read | None:
        """None if it cannot be read as it stands."""
        if self._read is None:
            try:
                self._read = self._afresh([])
            except Refusal:
                return None
        return self._read

    def _afresh(self, more: Sequence[Drafted], conclusion: int | None = None) -> _Read:
        every = [*self._drafts.values(), *more]
        spans, drafts = [span for span, _ in every], [draft for _, draft in every]
        together = read_together(spans, drafts, self._options.limits, conclusion)
        return _Read(together, _statements(every, together))


def _statements(drafted: Sequence[Drafted], together: Together) -> list[Statement]:
    return [Statement(span, cases) for (span, _), cases in zip(drafted, together.cases, strict=True)]
