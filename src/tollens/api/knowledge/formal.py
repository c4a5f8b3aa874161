"""The answers of a base that holds only formulas. It is read once, and each question is read beside it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from itertools import chain, repeat
from typing import Final

from tollens.api.inquiry import Inquiry
from tollens.api.knowledge.glossary import Glossary
from tollens.api.numerals import check_room
from tollens.evidence.finding import Finding
from tollens.logic.formula import Formula, is_propositional
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Case, Cases, Problem, Statement, certain
from tollens.logic.span import Span
from tollens.logic.verdict import CLASH, CLASH_ADVICE, Reason, Refusal, Verdict
from tollens.readers.formulas import Together, read_together, show
from tollens.readers.formulas.draft import Draft
from tollens.readers.options import Options
from tollens.solve.session import Session
from tollens.solve.workspace import are_propositional

Drafted = tuple[Span, Formula]
_new: Final = tuple.__new__  # skips the Python frame of a named tuple's constructor


class _Read:
    """Drafts that have been read together. Raises Refusal."""

    def __init__(self, drafted: Sequence[Drafted], limits: Limits, conclusion: int | None = None) -> None:
        spans, drafts = [span for span, _ in drafted], [draft for _, draft in drafted]
        self._read = partial(read_together, spans, drafts, limits, conclusion)
        self.has_only_letters = _have_only_letters(drafts)
        """Then each is read as it stands, whatever other such formulas there are."""
        cases = [(_new(Case, ((), draft)),) for draft in drafts] if self.has_only_letters else self.together.cases
        self.statements = _statements(spans, cases)

    @cached_property
    def together(self) -> Together:
        return self._read()

    @property
    def additions(self) -> tuple[Addition, ...]:
        return () if self.has_only_letters else self.together.additions

    def absorb(self, drafted: Sequence[Drafted], above: Together) -> None:
        self.together.absorb(above)
        self.has_only_letters &= _have_only_letters([draft for _, draft in drafted])
        self.statements += _statements((span for span, _ in drafted), above.cases)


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
            read.absorb(more, above)
            self._read = read

    def find(self, given: Sequence[Drafted], question: Drafted, glossary: Glossary) -> Finding:
        """Raises Refusal if they cannot be read together."""
        read, more = self._base(), [*given, question]
        span, asked = question
        if read and read.has_only_letters and not given and type(asked) is tuple and is_propositional(asked):
            conclusion = Statement(span, certain(asked))
            return self._decide(Problem(self._holding(read), conclusion, (), show), [], glossary)
        above = read and read.together.beside([draft for _, draft in more], len(given))
        if read and above:
            *scenario, conclusion = _statements((span for span, _ in more), above.cases)
            problem = Problem(self._holding(read) + tuple(scenario), conclusion, above.additions, above.say)
            added = above.additions if above.additions != read.together.additions else ()
            extra = [*(one.cases for one in scenario), *(one.cases for one in added)]
        else:
            whole = self._afresh(more, len(self._drafts) + len(given))
            *statements, conclusion = whole.statements
            problem, extra = Problem(tuple(statements), conclusion, whole.additions, whole.together.say), []
            self._held = None
            self._session.hold(problem.givens)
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
        clash = (
            Refusal(Reason.INCONSISTENT_PREMISES, CLASH, None, CLASH_ADVICE) if verdict is Verdict.DECLINED else None
        )
        return Finding(verdict, engine, limits, clash, problem, notes=notes)

    def _holding(self, read: _Read) -> tuple[Statement, ...]:
        """The premises, once the session holds just these."""
        if self._held is None:
            self._session.hold([cases for _, cases in chain(read.statements, read.additions)])
            self._held = tuple(read.statements)
        return self._held

    def _base(self) -> _Read | None:
        """None if it cannot be read as it stands."""
        if self._read is None:
            try:
                self._read = self._afresh([])
            except Refusal:
                return None
        return self._read

    def _afresh(self, more: Sequence[Drafted], conclusion: int | None = None) -> _Read:
        return _Read([*self._drafts.values(), *more], self._options.limits, conclusion)


def _statements(spans: Iterable[Span], cases: Iterable[Cases]) -> list[Statement]:
    return list(map(_new, repeat(Statement), zip(spans, cases, strict=True)))


def _have_only_letters(drafts: Sequence[Formula]) -> bool:
    return Draft not in map(type, drafts) and are_propositional(drafts)
