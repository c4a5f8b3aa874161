"""Advice on a sentence that is not read: what is in the way, and a rewrite if Tollens has checked that it reads it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Final

from tollens.api.replacing import Place, Replaced, statements_of
from tollens.evidence.advised import Advice, Advised, Adviser
from tollens.evidence.finding import Finding
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.advice import Unparsed
from tollens.readers.layout.outline import Argument, is_formula
from tollens.readers.options import Options
from tollens.readers.projector import to_deductive_logic
from tollens.readers.reader import Reader, comprehend

Causes = tuple[tuple[Span, Refusal], ...]

MOST_TRIED: Final = 12
"""Later sentences of a text are judged by their words alone, so that a large base stays quick."""
_CONTEXT: Final = 20
"""How many statements before a rewrite are read with it, for its pronouns."""


def advised(causes: Causes, argument: Argument, options: Options, blamed: Span | None = None) -> Causes:
    """Nothing is parsed until someone asks for a suggestion."""
    found, count = [], 0
    for span, cause in causes:
        if cause.reason is Reason.UNREADABLE and span.doubt is None:
            count += 1
            may_try = count <= MOST_TRIED or span in (argument.conclusion, blamed)
            cause = Advised(cause, Adviser(partial(_advice, span, cause, argument, options, may_try)))
        found.append((span, cause))
    return tuple(found)


def with_advice(finding: Finding, plain_facts: Causes, argument: Argument, options: Options) -> Finding:
    """A decline that blames a statement which was not read shares the advice on it."""
    refusal, causes = finding.refusal, finding.unread + plain_facts
    at = next((at for at, one in enumerate(causes) if refusal and _is_blamed(*one, refusal)), None)
    causes = advised(causes, argument, options, None if at is None else causes[at][0])
    if refusal and at is not None and isinstance(cause := causes[at][1], Advised):
        refusal = Advised(refusal, Adviser(lambda: Advice(cause.suggestion)))
    return finding._replace(refusal=refusal, unread=causes[: len(finding.unread)])


def _is_blamed(span: Span, cause: Refusal, refusal: Refusal) -> bool:
    return refusal is cause or (refusal.span == span and refusal.suggestion == cause.suggestion)


def _advice(sentence: Span, cause: Refusal, argument: Argument, options: Options, may_try: bool) -> Advice:
    from tollens.readers.english.culprits import diagnosis, diagnosis_of_meaning

    name, tip = "", cause.suggestion
    if isinstance(cause, Unparsed) and cause.tokens:
        name, tip = diagnosis(sentence, cause.tokens, cause.reached, options.limits if may_try else None)
    elif found := diagnosis_of_meaning(sentence, cause):
        name, tip = found
    if may_try and (rewrite := _rewrite(sentence, argument, options)):
        tip = f'Tollens reads it if you write: "{rewrite}"'
    return Advice(" ".join(filter(None, [name, tip])) or None)


def _rewrite(sentence: Span, argument: Argument, options: Options) -> str | None:
    from tollens.readers.english.rewrites import rewrites

    if is_formula(sentence, options) or not (drafts := rewrites(sentence)) or sentence not in statements_of(argument):
        return None
    place = Place(argument, sentence, options)
    for draft in drafts:
        if (replaced := place.filled(" ".join(draft), len(draft))) and _is_read(replaced, options):
            return " ".join(draft)
    return None


def _is_read(replaced: Replaced, options: Options) -> bool:
    """Whether the new statements have a plain meaning, with no words passed over."""
    (argument, new), reader = replaced, Reader(options)
    try:
        projection = to_deductive_logic(comprehend(_around(argument, new), reader), reader)
    except Refusal:
        return False
    meanings = projection.english.meanings if projection.english else {}
    return all(span in meanings and not (meanings[span].asides or meanings[span].is_strained) for span in new)


def _around(argument: Argument, new: Sequence[Span]) -> Argument:
    statements = statements_of(argument)
    at = statements.index(new[0])
    near = statements[max(0, at - _CONTEXT) : at + len(new) + _CONTEXT]
    if argument.conclusion not in near:
        return Argument.of(near)
    position = near.index(argument.conclusion)
    return Argument((*near[:position], *near[position + 1 :]), argument.conclusion, position)
