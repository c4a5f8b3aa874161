"""The answers of a base that holds only formulas. It is read once, and each question is read beside it."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat
from operator import itemgetter

from tollens.api.inquiry import Inquiry
from tollens.api.knowledge.glossary import Glossary
from tollens.api.numerals import check_room
from tollens.evidence.finding import Finding
from tollens.logic.formula import Formula, is_propositional
from tollens.logic.problem import Cases, Problem, Statement, certain
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.formulas import Together, read_together
from tollens.readers.formulas.draft import Draft
from tollens.readers.options import Options
from tollens.solve.propositional import CLASH, CLASH_ADVICE
from tollens.solve.session import Session

Drafted = tuple[Span, Formula]


class _Read(NamedTuple):
    together: Together
    premises: list[Statement]
    has_only_letters: bool
    """Whether all are plainly propositional, so that another such formula changes nothing and is read as it stands."""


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
            self._read = read._replace(has_only_letters=read.has_only_letters and _have_only_letters(more))

    def find(self, given: Sequence[Drafted], question: Drafted, glossary: Glossary) -> Finding:
        """Raises Refusal if they cannot be read together."""
        read, more = self._base(), [*given, question]
        if read and read.has_only_letters and not given and _have_only_letters(more):
            conclusion = Statement(question[0], certain(question[1]))
            return self._decide(Problem(self._holding(read), conclusion, (), read.together.say), [], glossary)
        above = read and read.together.beside([draft for _, draft in more], len(given))
        if read and above:
            *scenario, conclusion = _statements(more, above)
            problem = Problem(self._holding(read) + tuple(scenario), conclusion, above.additions, above.say)
            added = above.additions if above.additions != read.together.additions else ()
            extra = [*(one.cases for one in scenario), *(one.cases for one in added)]
        else:
            together, (*statements, conclusion), _ = self._afresh(more, len(self._drafts) + len(given))
            problem, extra = Problem(tuple(statements), conclusion, together.additions, together.say), []
            self._held = None
            self._hold(statements, together)
        return self._decide(problem, extra, glossary)

    def _decide(self, problem: Problem, extra: list[Cases], glossary: Glossary) -> Finding:
        engine, limits, notes = self._options.engine, self._options.limits, partial(glossary.notes, problem)
        try:
            verdict, rival = self._session.ask(problem.conclusion.cases, extra)
            if verdict is Verdict.DECLINED:
                check_room(problem, self._options)
        except Refusal as refusal:
            return Finding(Verdict.DECLINED, engine, limits, refusal, problem, notes=notes)
        if rival:
            return Inquiry(self._options).decide(problem)._replace(notes=notes)
        clash = Refusal(Reason.INCONSISTENT_PREMISES, CLASH, None, CLASH_ADVICE) if verdict is Verdict.DECLINED else None
        return Finding(verdict, engine, limits, clash, problem, notes=notes)

    def _holding(self, read: _Read) -> tuple[Statement, ...]:
        """The premises, once the session holds just these."""
        if self._held is None:
            self._hold(read.premises, read.together)
            self._held = tuple(read.premises)
        return self._held

    def _hold(self, premises: Sequence[Statement], together: Together) -> None:
        self._session.hold([one.cases for one in chain(premises, together.additions)])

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
        return _Read(together, _statements(every, together), _have_only_letters(every))


def _statements(drafted: Sequence[Drafted], together: Together) -> list[Statement]:
    pairs = zip(map(itemgetter(0), drafted), together.cases, strict=True)
    return list(map(tuple.__new__, repeat(Statement), pairs))  # which skips the Python frame of the constructor


def _have_only_letters(drafted: Sequence[Drafted]) -> bool:
    drafts = [draft for _, draft in drafted]
    return Draft not in map(type, drafts) and is_propositional(Formula(tuple(chain.from_iterable(drafts))))
