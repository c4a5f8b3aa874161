"""The one pipeline: gate, reader, projector, decision. Every front and every lane goes through it."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike

from tollens.decide import decide
from tollens.finding import Finding
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal, Verdict
from tollens.options import Options, as_options
from tollens.reading.outline import Argument, conclusion_statement, outline
from tollens.reading.projector import to_deductive_logic
from tollens.reading.reader import comprehend
from tollens.result import Result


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
) -> tuple[Problem, ...]:
    """Every reading of what `check` would decide. Raises Refusal."""
    options = as_options(assume, syntax, vocabulary, limits, engine)
    return _read(outline(text, premises, conclusion, options), options)


def read_premises(premises: Sequence[Span], options: Options) -> tuple[Problem, ...]:
    """Every reading of some statements, with ⊤ for a conclusion. Raises Refusal."""
    return _read(Argument(tuple(premises), None, len(premises)), options)


def find_for(premises: Sequence[Span], conclusion: str, options: Options) -> Finding:
    """What `check` finds, for premises that are already cut into statements."""
    try:
        return _find(Argument(tuple(premises), conclusion_statement(conclusion, options), len(premises)), options)
    except Refusal as refusal:
        return _declined(refusal, options)


def _read(argument: Argument, options: Options) -> tuple[Problem, ...]:
    return to_deductive_logic(comprehend(argument, options), options)


def _find(argument: Argument, options: Options) -> Finding:
    readings = _read(argument, options)
    try:
        verdict = Verdict(decide(readings[0].givens, readings[0].conclusion.formula, options.engine, options.limits))
    except Refusal as refusal:
        return _declined(refusal, options)._replace(readings=readings)
    return Finding(verdict, options.engine, options.limits, readings=readings)


def _declined(refusal: Refusal, options: Options) -> Finding:
    return Finding(Verdict.DECLINED, options.engine, options.limits, refusal)
