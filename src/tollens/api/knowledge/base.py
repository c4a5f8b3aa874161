"""The knowledge base. It keeps one session between questions, and the reading of its English."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count, islice
from os import PathLike
from threading import RLock
from typing import Any, Final, Self

from tollens.api.formula_lines import Entry
from tollens.api.inquiry import Inquiry
from tollens.api.knowledge.formal import Drafted, Formulas
from tollens.api.knowledge.glossary import Glossary
from tollens.api.knowledge.statements import entries, identity
from tollens.api.options import as_options
from tollens.api.result import Result
from tollens.evidence.finding import Finding
from tollens.evidence.report import unread_fields
from tollens.logic.formula import TOP, Formula
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem, Statement, certain
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.annotations import is_annotated, is_meant, original
from tollens.readers.formulas import parse_draft, read_together
from tollens.readers.formulas.lookalikes import may_run_together
from tollens.readers.formulas.shortcuts import parse_plain
from tollens.readers.layout.outline import Argument, conclusion_statement, formula_part
from tollens.readers.options import Options
from tollens.readers.projector import Projection

_RECENT: Final = 10


class KnowledgeBase:
    """Premises to ask many questions of, with the answers that `check` gives. Safe to share between threads.

    Bad premises or options raise nothing here: each question is declined with the cause, as `check` would.

    >>> base = KnowledgeBase(["a -> b", "a"])
    >>> base.ask("b").verdict.value
    'entailed'
    """

    def __init__(
        self,
        premises: Iterable[str] | str = (),
        *,
        assume: Iterable[str] = (),
        syntax: str | None = None,
        vocabulary: str | PathLike[str] | None = None,
        limits: Limits | Mapping[str, int] | None = None,
        engine: str = "auto",
    ) -> None:
        self._lock = RLock()
        self._options = Options()
        self._keys = count()
        self._entries: dict[int, Entry] = {}
        self._formulas: dict[int, Drafted] = {}  # some of the entries, even after an interrupt
        self._identities: dict[int, Formula | str] = {}  # worked out at the first retraction
        self._fault: Refusal | None = None
        self._glossary = Glossary()
        self._source: tuple[str, list[Entry]] | None = None  # the file or the annotated text that it was made from
        self._is_annotated = False
        try:
            self._options = as_options(assume, syntax, vocabulary, limits, engine)
            self._add(found := entries(premises, self._options))
            self._source = (premises, found) if isinstance(premises, str) and is_annotated(premises) else None
        except Refusal as refusal:
            self._fault = refusal
        self._formal = Formulas(self._formulas, self._options)
        self._inquiry = Inquiry(self._options)

    @classmethod
    def load(
        cls,
        path: str | PathLike[str],
        *,
        assume: Iterable[str] = (),
        syntax: str | None = None,
        vocabulary: str | PathLike[str] | None = None,
        limits: Limits | Mapping[str, int] | None = None,
        engine: str = "auto",
    ) -> Self:
        """From a file of English, formulas or DIMACS. Raises OSError, or Refusal if it does not hold statements."""
        from tollens.readers.textfile import read_text

        base = cls(assume=assume, syntax=syntax, vocabulary=vocabulary, limits=limits, engine=engine)
        base._raise_fault()
        base._take(read_text(path, base._options.limits))
        return base

    def save(self, path: str | PathLike[str]) -> None:
        """Write what `load` reads, replacing the file in one step. A document stays one. Raises OSError or Refusal."""
        from tollens.api.knowledge.files import Document, is_document, to_text
        from tollens.readers.textfile import write_text

        self._raise_fault()
        text, first = self._source or ("", [])
        document = Document(text, [span for span, _ in first]) if is_document(text, first) else None
        write_text(path, to_text(self._listed(), self._options, document))

    @property
    def statements(self) -> tuple[str, ...]:
        """The premises in order, which is what a result's `used` counts in."""
        return tuple(original(span).text for span, _ in self._listed())

    @property
    def unread(self) -> list[dict[str, Any]]:
        """Each statement that cannot be read, as in a result's `unread`. Raises Refusal past a limit, or at a clash."""
        with self._lock:
            self._raise_fault()
            if self._is_formal:
                return []
            return unread_fields(projection_of(self).unread)

    @property
    def symbols(self) -> list[dict[str, Any]]:
        """What its statements speak of, by the names that formulas use. Raises Refusal as `unread` does."""
        from tollens.api.knowledge.symbols import symbols_of

        return symbols_of(projection_of(self).problem)

    def ask(self, question: str, given: Iterable[str] | str = ()) -> Result:
        """What `check` says of this conclusion, with `given` as further premises for this question only.

        It never raises, and later changes do not affect the result.
        """
        options = self._options
        with self._lock:
            try:
                self._raise_fault()
                return Result(self._find(question, self._scenario(given)))
            except Refusal as refusal:
                return Result(Finding(Verdict.DECLINED, options.engine, options.limits, refusal))

    def tell(self, premises: Iterable[str] | str) -> None:
        """Add statements. Raises Refusal, and adds none, if one cannot be read beside the others."""
        self._raise_fault()
        options = self._options
        told = self._glossary.restated(entries(premises, options, held=self._spans()))
        with self._lock:
            if len(self._entries) + len(told) > options.limits.premises:
                raise options.limits.exceeded("premises")
            if not self._is_formal or not all(formula and not is_meant(span) for span, formula in told):
                _check_readable([span for span, _ in self._entries.values()], [span for span, _ in told], options)
                self._formal.forget()
                self._add(told)
            else:
                self._add_formulas([(span, draft) for span, draft in told if draft])

    def retract(self, premises: Iterable[str] | str) -> None:
        """Take back the first copy of each statement. Raises ValueError, and takes back none, if one is not there."""
        self._raise_fault()
        unwanted = self._glossary.restated(entries(premises, self._options, held=self._spans()))
        with self._lock:
            keys = self._keys_of(unwanted)
            self._formal.forget()
            for key in keys:
                self._formulas.pop(key, None)
                del self._entries[key], self._identities[key]

    def __repr__(self) -> str:
        return f"<KnowledgeBase of {len(self._entries):,} statements>"

    @property
    def _is_formal(self) -> bool:
        """Whether it holds only formulas. Those that stand for words have their names checked, as English does."""
        return len(self._formulas) == len(self._entries) and not self._is_annotated

    def _take(self, text: str) -> None:
        from tollens.api.knowledge.files import from_text

        found, declared = from_text(text, self._options)
        self._glossary, self._source = Glossary(declared), (text, found)
        self._add(found)

    def _raise_fault(self) -> None:
        if self._fault:
            raise Refusal(*self._fault.args)

    def _listed(self) -> list[Entry]:
        with self._lock:
            return list(self._entries.values())

    def _spans(self) -> Iterator[Span]:
        """Costs nothing until it is used."""
        yield from (span for span, _ in self._listed())

    def _keys_of(self, unwanted: list[Entry]) -> list[int]:
        copies: dict[Formula | str, list[int]] = {identity(entry): [] for entry in unwanted}
        for key, entry in self._entries.items():
            if key not in self._identities:
                self._identities[key] = identity(entry)
            copies.get(self._identities[key], []).append(key)
        keys: list[int] = []
        for entry in unwanted:
            found = [copies[identity(entry)].pop(0)] if copies[identity(entry)] else self._meanings_of(entry, keys)
            if not found:
                raise ValueError(f"The base does not hold the statement {entry[0].text!r}.")
            keys += found
        return list(dict.fromkeys(keys))

    def _meanings_of(self, words: Entry, taken: list[int]) -> list[int]:
        """The keys of all that the first copy of an annotated statement means."""
        meant = {key: original(span) for key, (span, _) in self._entries.items() if is_meant(span) and key not in taken}
        sought = identity((words[0], None))
        first = next((span for span in meant.values() if identity((span, None)) == sought), None)
        return [key for key, span in meant.items() if span == first]

    def _add(self, told: list[Entry]) -> None:
        for entry, key in zip(told, self._keys, strict=False):
            span, draft = self._entries[key] = entry
            if span.view and is_meant(span):
                self._is_annotated = True
            if draft:
                self._formulas[key] = entry  # type: ignore[assignment]

    def _add_formulas(self, told: list[Drafted]) -> None:
        keyed = dict(zip(islice(self._keys, len(told)), told, strict=True))
        try:
            self._formal.add(keyed)
        finally:  # even after an interrupt, each draft is among the entries
            self._entries.update((key, one) for key, one in keyed.items() if key in self._formulas)

    def _scenario(self, given: object) -> list[Entry]:
        if isinstance(given, tuple) and not given:
            return []
        found = self._glossary.restated(entries(given, self._options, "given", self._spans()))
        if len(self._entries) + len(found) > self._options.limits.premises:
            raise self._options.limits.exceeded("premises")
        return found

    def _find(self, question: str, given: list[Entry]) -> Finding:
        options, drafted = self._options, [(span, draft) for span, draft in given if draft]
        is_formal = self._entries or given or options.syntax == "formula" or self._glossary.declared
        if is_formal and self._is_formal and len(drafted) == len(given):
            span, draft = _plain_formula(question, options.limits) or self._as_formula(question, given)
            return self._formal.find(drafted, (span, self._glossary.resolved(draft)), self._glossary)
        spans = [span for span, _ in (*self._entries.values(), *given)]
        return self._inquiry.find(Argument.of(spans, conclusion_statement(question, options, spans)))

    def _as_formula(self, question: str, given: list[Entry]) -> Drafted:
        premises = chain(self._spans(), (span for span, _ in given))
        span = conclusion_statement(question, self._options._replace(syntax="formula"), premises)
        return span, parse_draft(formula_part(span), self._options.limits)


def from_source(text: str, **options: Any) -> KnowledgeBase:
    """As `KnowledgeBase.load`, from the text of the file. Raises Refusal."""
    base = KnowledgeBase(**options)
    base._raise_fault()
    base._take(text)
    return base


def source_of(base: KnowledgeBase) -> tuple[str, Options]:
    """The text that a base was loaded from, or "", and its options."""
    return base._source[0] if base._source else "", base._options


def premises_of(base: KnowledgeBase, given: Iterable[str] | str) -> tuple[list[Span], Options]:
    """Its statements and then those of a scenario, with its options. Raises Refusal."""
    with base._lock:
        base._raise_fault()
        return [span for span, _ in (*base._entries.values(), *base._scenario(given))], base._options


def projection_of(base: KnowledgeBase) -> Projection:
    """Its statements with ⊤ for a conclusion. Those that cannot be read say nothing. Raises Refusal."""
    with base._lock:
        base._raise_fault()
        spans = [span for span, _ in base._entries.values()]
        if not base._is_formal:
            return base._inquiry.project(Argument.of(spans))
        drafts = [draft for _, draft in base._entries.values() if draft]
    together = read_together(spans, drafts, base._options.limits)
    premises, nothing = tuple(map(Statement, spans, together.cases)), Statement(Span.whole(""), certain(TOP))
    return Projection(Problem(premises, nothing, together.additions, together.say))


def lenient_projection_of(base: KnowledgeBase) -> Projection:
    """As `projection_of`, with a sentence that is past a limit counted as unread. Raises Refusal."""
    try:
        return projection_of(base)
    except Refusal as refusal:
        if base._fault or refusal.span is None or refusal.reason is Reason.MALFORMED:
            raise
    options = base._options._replace(assume=base._options.assume | {"skip-unread"})
    return Inquiry(options).project(Argument.of(list(base._spans())))


def is_blank(base: KnowledgeBase) -> bool:
    """Whether there is nothing to ask about. DIMACS with no clauses still has variables."""
    return not base._entries and base._glossary.declared is None


def _check_readable(held: list[Span], told: list[Span], options: Options) -> None:
    """Pronouns need what stands before them. The last few statements are tried first, so that telling stays quick."""

    def refusals(before: list[Span]) -> list[Refusal]:
        unread, new = Inquiry(options).project(Argument.of(before + told)).unread, set(told)
        return [refusal for span, refusal in unread if span in new]

    if "skip-unread" not in options.assume and refusals(held[-_RECENT:]) and (found := refusals(held)):
        raise found[0]


def _plain_formula(question: str, limits: Limits) -> Drafted | None:
    if (plain := parse_plain([question], limits)) and not may_run_together(question):
        span = Span(question, 0, len(question), "conclusion")
        return span if question == question.strip() else span.stripped(), plain[0]
    return None
