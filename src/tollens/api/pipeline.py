"""`check`: one question to one inquiry. Every front and every lane goes through it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from os import PathLike

from tollens.api.inquiry import Inquiry, provisional
from tollens.api.options import as_options
from tollens.api.result import Result
from tollens.evidence.finding import Finding
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.annotations import is_annotated
from tollens.readers.layout.outline import Argument, conclusion_statement, outline
from tollens.readers.options import Options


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
        if text is None and type(premises) is list:
            from tollens.api.formula_lines import problem_of

            if problem := problem_of(premises, conclusion, options):
                return Result(Inquiry(options).decide(problem))
        return Result(Inquiry(options).find(_outline(text, premises, conclusion, options)))
    except Refusal as refusal:
        finding = Finding(Verdict.DECLINED, options.engine, options.limits, refusal)
        if refusal.reason is Reason.NOT_AN_ARGUMENT and premises is None and conclusion is None:
            finding = finding._replace(provisional=partial(provisional, partial(_find, text), options))
        return Result(finding)


def _outline(text: object, premises: object, conclusion: object, options: Options) -> Argument:
    """Premises that are given apart from their conclusion are read as a base is, with its annotations."""
    told = text if premises is None else premises
    is_apart = conclusion is not None and (text is None or premises is None)
    if not (is_apart and any(map(is_annotated, told if isinstance(told, list | tuple) else [told]))):
        return outline(text, premises, conclusion, options)
    from tollens.readers.annotated.document import annotated_statements

    spans = annotated_statements(told, options)
    return Argument.of(spans, conclusion_statement(conclusion, options, spans))


def _find(text: str | None, options: Options) -> Finding:
    try:
        return Inquiry(options).find(outline(text, None, None, options))
    except Refusal as refusal:
        return Finding(Verdict.DECLINED, options.engine, options.limits, refusal)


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
    return Inquiry(options).read(_outline(text, premises, conclusion, options))
