"""Whether a verdict stands though some premises were left out by `skip-unread`, or read only as a whole."""

from collections.abc import Sequence

from tollens.api.ambiguity import Ask
from tollens.logic.formula import TOP
from tollens.logic.problem import Problem, Statement, certain
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.english.advice import quoted
from tollens.readers.english.links.scene import joined
from tollens.readers.english.unread import Words
from tollens.readers.layout import governs, is_heading
from tollens.readers.layout.outline import is_formula
from tollens.readers.options import Options


def check_unaffected(
    problem: Problem, verdict: Verdict, unread: Sequence[tuple[Span, Refusal]], options: Options, ask: Ask
) -> None:
    """Raises Refusal if the verdict might be another with the statements that were left out."""
    left_out = dict(unread)
    statements = [span for span, _ in (*problem.premises, problem.conclusion)]
    asides = [span for span in left_out if span not in statements]
    read = {
        span: Words(span, [one for one in asides if one.part == span.part])
        for span in statements
        if span not in left_out
    }
    if verdict is Verdict.UNKNOWN:
        _check_idle(read, problem.conclusion.span, left_out, asides, options)
        return
    order = {span: at for at, (span, _) in enumerate(problem.premises)}
    premises = [span for span in order if span in read]
    threats: dict[Span, Span] = {}
    for span in (span for span in left_out if span not in asides and not is_formula(span, options)):
        words = Words(span)
        if is_heading(span) and not words.limits:
            threats |= {
                premise: span for premise in premises if order[premise] > order[span] and governs(span, premise)
            }
        else:
            threats |= {premise: span for premise in premises if words.may_undercut(read[premise])}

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


def _check_idle(
    read: dict[Span, Words], conclusion: Span, left_out: dict[Span, Refusal], asides: list[Span], options: Options
) -> None:
    """An `unknown` stands only if no chain of shared or linked words leads from the conclusion to one of them."""
    sought, rest = read[conclusion].keys.sought, dict(read)
    while reached := [span for span, words in rest.items() if not sought.isdisjoint(words.keys.offered)]:
        sought |= joined(rest.pop(span).keys for span in reached).sought
    for span, refusal in left_out.items():
        words = Words(span)
        is_english = span not in asides and not is_formula(span, options)
        may_point = is_english and (words.may_point_at_the_text or words.is_about_anyone)
        if may_point or not sought.isdisjoint(words.keys.offered):
            raise _refusal(span, "could settle what the other premises leave open", refusal)


def _refusal(span: Span, danger: str, cause: Refusal) -> Refusal:
    message = f"{quoted(span)} cannot be read, and cannot be left out, as it {danger}."
    reason = cause.reason if cause.reason is Reason.MALFORMED else Reason.UNREADABLE
    return Refusal(reason, message, span, cause.suggestion)
