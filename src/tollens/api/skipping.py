"""Whether a verdict stands though some words were left out by `skip-unread`, or were read only as a whole."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from itertools import takewhile
from typing import Final

from tollens.api.ambiguity import Ask
from tollens.logic.formula import TOP, atoms, is_comparison
from tollens.logic.problem import Problem, Statement, certain
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.english.advice import quoted
from tollens.readers.english.inert import Inert
from tollens.readers.english.links.keys import joined
from tollens.readers.english.meaning.changes import may_change_an_amount
from tollens.readers.english.unread import Words
from tollens.readers.english.whole.amounts import is_rule
from tollens.readers.layout.outline import is_formula
from tollens.readers.layout.statements import governs, is_heading
from tollens.readers.options import Options

_COULD_SETTLE: Final = "could settle what the other premises leave open"

WordsOf = Callable[[Sequence[Span]], list[Words]]
"""A base passes one that keeps them from one question to the next."""


def _words_of(spans: Sequence[Span]) -> list[Words]:
    return list(map(Words, spans))


def check_unaffected(
    problem: Problem,
    verdict: Verdict,
    unread: Sequence[tuple[Span, Refusal]],
    options: Options,
    ask: Ask,
    words_of: WordsOf = _words_of,
) -> None:
    """Raises Refusal if the verdict might be another with the statements that were left out."""
    left_out = dict(unread)
    spans = [span for span, _ in (*problem.premises, problem.conclusion) if span not in left_out]
    read = dict(zip(spans, words_of(spans), strict=True))
    if verdict is Verdict.UNKNOWN:
        _check_idle(read, problem.conclusion.span, left_out, _likely_idle(problem, read, left_out, options), options)
        return
    order = {span: at for at, (span, _) in enumerate(problem.premises)}
    premises = [span for span in order if span in read]
    threats: dict[Span, Span] = {}
    idle = _likely_idle(problem, read, left_out, options)
    for span in (span for span in left_out if not is_formula(span, options) and span not in idle):
        words = Words(span)
        if is_heading(span) and not words.limits:
            threats |= {
                premise: span for premise in premises if order[premise] > order[span] and governs(span, premise)
            }
        else:
            threats |= {premise: span for premise in premises if words.may_undercut(read[premise])}
            threats |= _amounts_changed(problem, span)
    _check_threats(problem, verdict, threats, left_out, ask)


def check_plain_facts(
    problem: Problem, verdict: Verdict, facts: Sequence[tuple[Span, Refusal]], ask: Ask, words_of: WordsOf = _words_of
) -> None:
    """As `check_unaffected`, for statements and remarks that are known to hedge nothing and to point at nothing."""
    wholes = {span: Words(span) for span, _ in facts}
    spans = [span for span, _ in (*problem.premises, problem.conclusion) if span not in wholes]
    read = dict(zip(spans, words_of(spans), strict=True))
    for span in spans:
        if inside := [one for one in wholes if one.part == span.part and one.start < span.end and span.start < one.end]:
            read[span] = Words(span, inside)
    if verdict is not Verdict.UNKNOWN:
        denials = {span: words for span, words in wholes.items() if words.limits}
        threats = {one: span for span in denials for one in read if not denials[span].stems.isdisjoint(read[one].stems)}
        threats |= {one: span for span in wholes for one in _amounts_changed(problem, span)}
        _check_threats(problem, verdict, threats, dict(facts), ask)
        return
    sought = _sought(read, problem.conclusion.span)
    for span, refusal in facts:
        if (wholes[span].is_about_anyone and len(wholes[span].stems) < 2) or not sought.isdisjoint(
            wholes[span].keys.offered
        ):
            raise _refusal(span, _COULD_SETTLE, refusal)


def _amounts_changed(problem: Problem, unread: Span) -> dict[Span, Span]:
    """The amounts that are stated before a sentence such as "She adopts another one"."""
    before = takewhile(lambda one: unread.part != one.span.part or one.span.end <= unread.start, problem.premises)
    facts = [(span, cases[0].formula) for span, cases in before if not is_rule(cases[0].formula)]
    stated = [span for span, formula in facts if any(map(is_comparison, atoms(formula)))]
    return dict.fromkeys(stated, unread) if stated and may_change_an_amount(re.findall(r"\w+", unread.plain)) else {}


def _check_threats(
    problem: Problem, verdict: Verdict, threats: dict[Span, Span], left_out: dict[Span, Refusal], ask: Ask
) -> None:
    """`threats` has each premise that may be undercut, with what may undercut it."""

    def without(doubted: dict[Span, Span]) -> Verdict | None:
        kept = (Statement(one.span, certain(TOP)) if one.span in doubted else one for one in problem.premises)
        answer = ask(problem._replace(premises=tuple(kept)))
        return None if answer.rival else answer.verdict

    if threats and without(threats) is not verdict:
        culprits = dict.fromkeys(threats.values())
        alone = (
            one for one in culprits if without({key: one for key in threats if threats[key] == one}) is not verdict
        )
        blamed = next(alone, next(iter(culprits)))
        raise _refusal(blamed, "may take back or limit a premise that the answer needs", left_out[blamed])


def _likely_idle(problem: Problem, read: Container[Span], left_out: Iterable[Span], options: Options) -> set[Span]:
    """Under `likeliest`, those that point at no premise: before the first one, or by the marks on their words."""
    if "likeliest" not in options.assume:
        return set()
    spans = [span for span, _ in problem.premises]
    opening = spans[: next((at for at, span in enumerate(spans) if span in read), 0)]
    judged = ((span, Inert(span)) for span in left_out)
    return {span for span, words in judged if words.may_be_idle and (span in opening or words.is_opening)}


def _check_idle(
    read: dict[Span, Words], conclusion: Span, left_out: dict[Span, Refusal], idle: set[Span], options: Options
) -> None:
    """An `unknown` stands only if no chain of shared or linked words leads from the conclusion to one of them."""
    sought = _sought(read, conclusion)
    for span, refusal in left_out.items():
        words = Words(span)
        may_point = (
            span not in idle
            and not is_formula(span, options)
            and (words.may_point_at_the_text or words.is_about_anyone)
        )
        if may_point or not sought.isdisjoint(words.keys.offered):
            raise _refusal(span, _COULD_SETTLE, refusal)


def _sought(read: dict[Span, Words], conclusion: Span) -> frozenset[Hashable]:
    sought, rest = read[conclusion].keys.sought, dict(read)
    while reached := [span for span, words in rest.items() if not sought.isdisjoint(words.keys.offered)]:
        sought |= joined(rest.pop(span).keys for span in reached).sought
    return sought


def _refusal(span: Span, danger: str, cause: Refusal) -> Refusal:
    message = f"{quoted(span)} cannot be read, and cannot be left out, as it {danger}."
    reason = cause.reason if cause.reason is Reason.MALFORMED else Reason.UNREADABLE
    return Refusal(reason, message, span, cause.suggestion)
