"""The one pipeline: gate, reader, projector, decision. Every front and every lane goes through it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from os import PathLike

from tollens.api.options import as_options
from tollens.api.result import Result
from tollens.evidence.finding import Finding
from tollens.logic.formula import TOP, Formula
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Case, Cases, Problem, Statement, certain
from tollens.logic.reading import Claim, Reading, Voice
from tollens.logic.span import Span
from tollens.logic.verdict import Outcome, Reason, Refusal, Verdict
from tollens.readers.layout.outline import Argument, conclusion_statement, outline
from tollens.readers.options import SWITCHES, Options
from tollens.readers.projector import Projection, to_deductive_logic
from tollens.readers.reader import comprehend
from tollens.solve.search import decide


def check(
    text: str | None = None,
    *,
    premises: Iterable[str] | str | None = None,
    conclusion: str | None = None,
    assume: Iterable[str] = (),
    syntax: str | None = None,
    vocabulary: str | PathLike[str] | None = None,
    limits: Limits | Mapping[str, int] | None = None,
    engine: str = "auto",
) -> Result:
    """Decide an argument in English or formulas, given as one text or as premises with a conclusion. It never raises.

    >>> check("P or Q. Not P. Therefore Q.").verdict.value
    'entailed'
    """
    options = Options()
    try:
        options = as_options(assume, syntax, vocabulary, limits, engine)
        return Result(_find(outline(text, premises, conclusion, options), options))
    except Refusal as refusal:
        return Result(_declined(refusal, options))


def read(
    text: str | None = None,
    *,
    premises: Iterable[str] | str | None = None,
    conclusion: str | None = None,
    assume: Iterable[str] = (),
    syntax: str | None = None,
    vocabulary: str | PathLike[str] | None = None,
    limits: Limits | Mapping[str, int] | None = None,
    engine: str = "auto",
) -> Problem:
    """What `check` would decide. Raises Refusal."""
    options = as_options(assume, syntax, vocabulary, limits, engine)
    return _joined(_read(outline(text, premises, conclusion, options), options))


def read_premises(premises: Sequence[Span], options: Options) -> Problem:
    """Some statements, with ⊤ for a conclusion. Raises Refusal."""
    return _joined(_read(Argument(tuple(premises), None, len(premises)), options))


def find_for(premises: Sequence[Span], conclusion: str, options: Options) -> Finding:
    """What `check` finds, for premises that are already cut into statements."""
    try:
        return _find(Argument(tuple(premises), conclusion_statement(conclusion, options), len(premises)), options)
    except Refusal as refusal:
        return _declined(refusal, options)


def _read(argument: Argument, options: Options) -> tuple[Reading, ...]:
    return to_deductive_logic(comprehend(argument, options), options).problems


def _find(argument: Argument, options: Options) -> Finding:
    try:
        comprehension = comprehend(argument, options)
        projection = to_deductive_logic(comprehension, options)
    except Refusal as refusal:
        return _declined(refusal, options)._replace(read_so_far=_read_before(refusal, argument, options))
    finding = _judge(projection, argument, options)
    if finding.verdict is not Verdict.UNKNOWN or projection.text is None:
        return finding
    from tollens.api.notes import notes_on_unknown
    from tollens.api.word_meaning import check_word_meaning

    def verdict_with(other: Options) -> Verdict:
        try:
            return _judge(to_deductive_logic(comprehension, other), argument, other).verdict
        except Refusal:
            return Verdict.DECLINED

    finding = finding._replace(notes=lambda: list(notes_on_unknown(projection, options, verdict_with)))
    try:
        check_word_meaning(projection.problems, projection.presupposed, projection.text, options)
    except Refusal as refusal:
        return finding._replace(verdict=Verdict.DECLINED, refusal=refusal)
    return finding


def _judge(projection: Projection, argument: Argument, options: Options) -> Finding:
    """The verdict that all readings agree on."""
    readings = projection.problems
    conventions = tuple(f"{name}: {SWITCHES[name]}" for name in SWITCHES if name in options.assume and projection.text)
    problem_ = _joined(readings)
    finding = Finding(Verdict.DECLINED, options.engine, options.limits, None, problem_, conventions=lambda: conventions)
    verdicts, clash = [], None
    for problem in readings:
        try:
            verdicts.append(Verdict(decide(problem.givens, problem.conclusion.formula, options.engine, options.limits)))
            _check_steps(problem, argument, options)
        except Refusal as refusal:
            if refusal.reason is not Reason.INCONSISTENT_PREMISES:
                return finding._replace(refusal=refusal)
            verdicts.append(Verdict.DECLINED)
            clash = refusal
    if len(set(verdicts)) > 1:
        from tollens.api.ambiguity import ambiguity

        disagreement, alternatives = ambiguity(readings, verdicts)
        return finding._replace(refusal=disagreement, alternatives=alternatives)
    return finding._replace(verdict=verdicts[0], refusal=clash)


def _joined(readings: Sequence[Reading]) -> Problem:
    last = len(readings) - 1
    guards = [(*((one, True) for one in range(at)), *[(at, False)] * (at < last)) for at in range(last + 1)]

    def tree(formulas: list[Formula]) -> Cases:
        return certain(formulas[0]) if len(set(formulas)) == 1 else tuple(map(Case, guards, formulas))

    rows = zip(*((*one.premises, one.conclusion) for one in readings), strict=True)
    *premises, conclusion = (Statement(row[0].span, tree([claim.formula for claim in row])) for row in rows)
    added = dict.fromkeys(one for reading in readings for one in reading.assumptions)
    additions = (
        Addition(one.kind, tree([one.formula if one in reading.assumptions else TOP for reading in readings]))
        for one in added
    )
    return Problem(tuple(premises), conclusion, tuple(additions), readings[0].say)


def _check_steps(problem: Reading, argument: Argument, options: Options) -> None:
    """A conclusion on the way counts as a premise only if it follows from what stands before it."""
    for step in argument.steps:
        span, formula = problem.premises[step]
        givens = problem._replace(premises=problem.premises[:step]).givens
        if decide(givens, formula, options.engine, options.limits) is not Outcome.ENTAILED:
            message = "This step does not follow from what stands before it, so it is unclear whether it is a premise."
            advice = 'If it is a premise, leave out its "so". To check each step, use `tollens check --steps`.'
            raise Refusal(Reason.AMBIGUOUS, message, span, advice)


def _read_before(refusal: Refusal, argument: Argument, options: Options) -> tuple[tuple[Claim, Voice], ...]:
    """The premises before the one that could not be read."""
    place = refusal.span
    if place is None or refusal.reason not in (Reason.UNREADABLE, Reason.MALFORMED):
        return ()
    before = takewhile(lambda span: span.part != place.part or span.end <= place.start, argument.premises)
    try:
        problem = read_premises(list(before), options._replace(assume=options.assume - {"nonempty"})).reading()
    except Refusal:
        return ()
    return tuple((premise, problem.say) for premise in problem.premises)


def _declined(refusal: Refusal, options: Options) -> Finding:
    return Finding(Verdict.DECLINED, options.engine, options.limits, refusal)
