"""The one pipeline: reader, projector, session, gate. `check` asks an inquiry once, and a base asks it many times."""

from __future__ import annotations

from _thread import allocate_lock
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from tollens.evidence.finding import Finding, Provisional
from tollens.logic.problem import GUESS, ONE_OCCASION, Addition, Problem, certain
from tollens.logic.reading import Claim, Voice
from tollens.logic.verdict import CLASH, CLASH_ADVICE, Reason, Refusal, Verdict
from tollens.readers.layout.outline import Argument, GuessedArgument
from tollens.readers.options import CONVENTIONS, LENIENCIES, Options
from tollens.readers.projector import Projection, to_deductive_logic
from tollens.readers.reader import Comprehension, Reader, comprehend
from tollens.readers.reuse import Each, Last
from tollens.solve.parts import Parts
from tollens.solve.session import Answer

if TYPE_CHECKING:
    from tollens.api.gate import GateMemory
    from tollens.api.skipping import WordsOf

_COSTLY_TRIES = 16


class Inquiry:
    """For one thread at a time. What it keeps from one argument to the next changes only the cost."""

    def __init__(self, options: Options, is_for_a_note: bool = False) -> None:
        self.options, self._is_for_a_note = options, is_for_a_note
        self._parts = Parts(options.engine, options.limits)

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.options)

    def project(self, argument: Argument) -> Projection:
        """Raises Refusal past a limit, and at formulas that cannot stand together."""
        projection = self._project(comprehend(argument, self._reader))
        if not (projection.english and projection.unread):
            return projection
        from tollens.api.advising import advised

        return projection._replace(unread=advised(projection.unread, argument, self.options))

    def read(self, argument: Argument) -> Problem:
        """Raises Refusal, also at a statement that cannot be read and may not be left out."""
        projection = self.project(argument)
        if refusal := self._fatal(projection):
            raise refusal
        return projection.problem

    def find(self, argument: Argument) -> Finding:
        finding = self._offering(self._find(argument), argument)
        if isinstance(argument, GuessedArgument) and not finding.refusal:
            finding = _guessing(finding, ["the last sentence is the conclusion"])
        if finding.reason in (Reason.AMBIGUOUS, Reason.WORD_MEANING) or (finding.refusal and finding.unread):
            return finding._replace(provisional=partial(provisional, partial(_find, argument), self.options))
        return finding

    def decide(self, problem: Problem) -> Finding:
        """As `find`, for formulas that are already read."""
        finding = Finding(Verdict.DECLINED, self.options.engine, self.options.limits, problem=problem)
        try:
            finding = self._decide(finding, problem)
        except Refusal as refusal:
            return finding._replace(refusal=refusal)
        if finding.reason is not Reason.AMBIGUOUS:
            return finding
        again = partial(provisional, lambda options: Inquiry(options).decide(problem), self.options)
        argument = Argument.of([premise.span for premise in problem.premises], problem.conclusion.span)
        return self._offering(finding, argument)._replace(provisional=again)

    def _offering(self, finding: Finding, argument: Argument) -> Finding:
        if finding.reason is not Reason.AMBIGUOUS:
            return finding
        from tollens.api.offering import with_offers

        options = self.options
        return with_offers(finding, argument, options, lambda: Inquiry(options)._find)

    def _find(self, argument: Argument) -> Finding:
        options = self.options
        try:
            comprehension = comprehend(argument, self._reader)
            projection = self._project(comprehension)
        except Refusal as refusal:
            return Finding(Verdict.DECLINED, options.engine, options.limits, refusal)
        finding = self._judge(comprehension, projection)
        if projection.english and (projection.unread or (projection.plain_facts and finding.refusal)):
            from tollens.api.advising import with_advice

            return with_advice(finding, projection.plain_facts, argument, options)
        return finding

    def _judge(self, comprehension: Comprehension, projection: Projection) -> Finding:
        options, argument = self.options, comprehension.argument
        finding = Finding(Verdict.DECLINED, options.engine, options.limits, unread=projection.unread)
        try:
            if refusal := self._fatal(projection):
                return finding._replace(refusal=refusal, read_so_far=_read_so_far(projection))
            finding = finding._replace(
                problem=projection.problem, conventions=partial(_conventions, projection, options)
            )
            finding = self._decide(finding, projection.problem)
            if finding.reason is None:
                self._check_steps(finding, argument)
            if finding.verdict is Verdict.UNKNOWN and projection.english:
                if projection.doubt and (refusal := projection.doubt(projection.problem)):
                    raise refusal
                finding = finding._replace(notes=partial(self._switched.notes, argument, projection))
                finding = self._pass_gate(finding, comprehension, projection)
            if projection.unread and finding.reason in (None, Reason.INCONSISTENT_PREMISES):
                finding = self._leave_out(finding)
            if projection.plain_facts and finding.reason in (None, Reason.INCONSISTENT_PREMISES):
                finding = self._check_plain_facts(finding, projection)
        except Refusal as refusal:
            return finding._replace(verdict=Verdict.DECLINED, refusal=refusal)
        return finding

    def _project(self, comprehension: Comprehension, every_parse: bool = False) -> Projection:
        projection = to_deductive_logic(comprehension, self._reader, every_parse)
        if projection.english and "nonempty" in self.options.assume and not self._fatal(projection, every_parse):
            problem, classes = projection.problem, projection.english.classes()
            added = self._members[every_parse](problem.givens, classes, self.options, self._is_for_a_note)
            return projection._replace(problem=problem._replace(additions=problem.additions + added))
        return projection

    @cached_property
    def _members(self) -> list[Last[tuple[Addition, ...]]]:
        """What the switch `nonempty` adds: on the plain parses, and on all."""
        from tollens.api.nonempty import members

        return [Last(members), Last(members)]

    def _fatal(self, projection: Projection, may_skip: bool = False) -> Refusal | None:
        """The refusal for the first statement that cannot be read, and may not be left out."""
        may_skip, conclusion = may_skip or "skip-unread" in self.options.assume, projection.problem.conclusion.span
        return next((refusal for span, refusal in projection.unread if not may_skip or span == conclusion), None)

    def _ask(self, problem: Problem) -> Answer:
        return self._parts.ask(problem.givens, problem.conclusion.cases)

    def _ask_apart(self, problem: Problem) -> Answer:
        """For a variant of the problem, which is not worth what the session has learnt."""
        return _ask_apart(self.options, problem)

    def _decide(self, finding: Finding, problem: Problem) -> Finding:
        """The verdict that all readings agree on."""
        verdict, rival = answer = self._ask(problem)
        timeless = tuple(one for one in problem.additions if one.kind != ONE_OCCASION)
        if verdict is Verdict.DECLINED and timeless != problem.additions:  # so the text is about several occasions
            problem = problem._replace(additions=timeless)
            return self._decide(finding._replace(problem=problem), problem)
        if rival:
            from tollens.api.ambiguity import Ambiguous, likeliest

            if "likeliest" not in self.options.assume:
                refusal = Ambiguous(problem, verdict, rival, partial(_ask_apart, self.options))
                return finding._replace(verdict=Verdict.DECLINED, refusal=refusal)
            problem, verdict, guesses = likeliest(problem, answer, self._ask_apart)
            finding = _guessing(finding, guesses)
        if verdict is Verdict.DECLINED:
            from tollens.api.numerals import check_room

            check_room(problem, self.options)
        clash = (
            Refusal(Reason.INCONSISTENT_PREMISES, CLASH, None, CLASH_ADVICE) if verdict is Verdict.DECLINED else None
        )
        return finding._replace(verdict=verdict, refusal=clash, problem=problem)

    def _check_steps(self, finding: Finding, argument: Argument) -> None:
        """A conclusion on the way counts as a premise only if it follows from what stands before it."""
        problem, steps = finding.problem, Inquiry(self.options)
        assert problem
        for step in argument.steps:
            claim = problem.premises[step]
            if steps._ask(problem._replace(premises=problem.premises[:step], conclusion=claim)) != (
                Verdict.ENTAILED,
                None,
            ):
                message = (
                    "This step does not follow from what stands before it, so it is unclear whether it is a premise."
                )
                advice = 'If it is a premise, leave out its "so". To check each step, use `tollens check --steps`.'
                raise Refusal(Reason.AMBIGUOUS, message, claim.span, advice)

    @cached_property
    def _gate_memory(self) -> GateMemory:
        from tollens.api.gate import GateMemory

        return GateMemory()

    @cached_property
    def _apart(self) -> Inquiry:
        """For the costly parses, whose premises are others."""
        return Inquiry(self.options)

    @cached_property
    def _switched(self) -> _Switched:
        return _Switched(self.options)

    def _pass_gate(self, finding: Finding, comprehension: Comprehension, projection: Projection) -> Finding:
        """An `unknown` must hold on every parse, however costly, and whatever the words may mean."""
        from tollens.api.gate import Gate
        from tollens.api.leniency import is_too_doubtful

        problem, is_lenient = finding.problem, "likeliest" in self.options.assume
        assert problem and projection.english
        gate = Gate(problem, projection.english, self.options, self._gate_memory)
        hindrance = gate.hindrance()
        if hindrance is None:
            is_as_read = problem is projection.problem and not comprehension.formulas
            return self._try_costly_parses(finding, comprehension, gate.problem, is_as_read)
        if not is_lenient:
            raise hindrance.refusal()
        likely = gate.settling(likely_only=True) if hindrance.links else None
        if likely is None:
            if is_too_doubtful(hindrance, projection.english):
                raise hindrance.refusal()
            return _guessing(finding, [f"we may not take it that {hindrance.doubts[0].claim}"])
        granted = tuple(Addition(GUESS, certain(link.formula)) for link in likely.links)
        problem = problem._replace(additions=problem.additions + granted, say=gate.say)
        return self._decide(_guessing(finding._replace(notes=tuple), (doubt.claim for doubt in likely.doubts)), problem)

    def _try_costly_parses(
        self, finding: Finding, comprehension: Comprehension, relevant: Problem, is_as_read: bool
    ) -> Finding:
        """`is_as_read` says that the finding is about the projection itself, with no guess and nothing dropped."""
        spans = {statement.span for statement in (*relevant.premises, relevant.conclusion)}
        spans.update(span for span in comprehension.spans if span.is_context)
        sentences = {at: one for at, one in comprehension.sentences.items() if comprehension.spans[at] in spans}
        if is_as_read and len(sentences) == len(comprehension.sentences) and self._reader.english.has_no_costly_parse():
            return finding  # it would be read just as it was, and is open on each of those readings
        wider = self._project(comprehension._replace(sentences=sentences), every_parse=True).problem
        if not wider.choices:
            return finding
        from tollens.api.ambiguity import Ambiguous, settled_on_some_reading
        from tollens.readers.english.advice import quoted

        found = settled_on_some_reading(wider, self._apart._ask, _COSTLY_TRIES)
        if found is None:
            return finding
        refusal = Ambiguous(found[0], Verdict.UNKNOWN, found[1], partial(_ask_apart, self.options))
        if "likeliest" in self.options.assume:
            return _guessing(finding, [f"{quoted(refusal.span or relevant.conclusion.span)} has its plainest reading"])
        return finding._replace(verdict=Verdict.DECLINED, refusal=refusal)

    @cached_property
    def _words(self) -> WordsOf:
        from tollens.readers.english.unread import Words

        return Each(Words)

    def _check_plain_facts(self, finding: Finding, projection: Projection) -> Finding:
        from tollens.api.skipping import check_plain_facts
        from tollens.readers.english.advice import quoted

        assert finding.problem
        check_plain_facts(finding.problem, finding.verdict, projection.plain_facts, self._ask_apart, self._words)
        return _guessing(finding, (f"{quoted(span)} makes no difference" for span in projection.guessed))

    def _leave_out(self, finding: Finding) -> Finding:
        from tollens.api.skipping import check_unaffected
        from tollens.readers.english.advice import quoted

        assert finding.problem
        check_unaffected(finding.problem, finding.verdict, finding.unread, self.options, self._ask_apart, self._words)
        return _guessing(finding, (f"{quoted(span)} makes no difference" for span, _ in finding.unread))


def _ask_apart(options: Options, problem: Problem) -> Answer:
    return Inquiry(options)._ask(problem)


def _guessing(finding: Finding, guesses: Iterable[str]) -> Finding:
    return finding._replace(guesses=tuple(dict.fromkeys([*finding.guesses, *guesses])))


def _read_so_far(projection: Projection) -> tuple[tuple[Claim, Voice], ...]:
    reading, unread = projection.problem.reading(), dict(projection.unread)
    return tuple((claim, reading.say) for claim in reading.premises if claim.span not in unread)


def _conventions(projection: Projection, options: Options) -> list[str]:
    if projection.english is None:
        return []
    switches = [f"{name}: {meaning}" for name, meaning in CONVENTIONS.items() if name in options.assume]
    return switches + projection.english.conventions()


class _Switched:
    """An inquiry for each further switch, for the notes on an `unknown`. Those are asked for later, by any thread."""

    def __init__(self, options: Options) -> None:
        self._options, self._lock = options, allocate_lock()
        self._inquiries: dict[str, Inquiry] = {}
        self._times_asked = 0

    def notes(self, argument: Argument, projection: Projection) -> list[str]:
        from tollens.api.notes import notes_on_unknown

        assert projection.english
        verdict_with = partial(self._verdict, argument)
        with self._lock:
            self._times_asked += 1
            return list(notes_on_unknown(projection.problem, projection.english, self._options, verdict_with))

    def _verdict(self, argument: Argument, switch: str) -> Verdict:
        options = self._options._replace(assume=self._options.assume | {switch})
        inquiry = self._inquiries.get(switch) or Inquiry(options, is_for_a_note=True)
        if self._times_asked > 1:  # a single question should not hold on to so much memory
            self._inquiries[switch] = inquiry
        try:
            verdict, rival = inquiry._ask(inquiry.read(argument))
        except Refusal:
            return Verdict.DECLINED
        return Verdict.DECLINED if rival else verdict


def _find(argument: Argument, options: Options) -> Finding:
    return Inquiry(options)._find(argument)


def provisional(find: Callable[[Options], Finding], options: Options) -> Provisional | None:
    """What `find` gives once both lenient switches are on."""
    if options.assume.issuperset(LENIENCIES):
        return None
    finding = find(options._replace(assume=options.assume.union(LENIENCIES)))
    if finding.refusal:
        return None
    return Provisional(finding.verdict, tuple(f"{guess[0].upper()}{guess[1:]}." for guess in finding.guesses), finding)
