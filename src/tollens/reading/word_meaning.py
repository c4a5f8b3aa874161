"""The gate before `unknown`: would a link between words, which a person might take for granted, settle the question?"""

from collections.abc import Sequence

from tollens.decide import decide
from tollens.english.advice import quoted
from tollens.english.assumptions import predicates_in
from tollens.english.links import Link, links_for
from tollens.english.meaning.context import Text
from tollens.logic.formula import Formula
from tollens.logic.problem import Problem
from tollens.logic.verdict import Outcome, Reason, Refusal
from tollens.options import Options

_STATE_IT = "If that is meant, state it as a premise, or use the same words in both places."
_MOST_TRIES = 40
_INSTANCES_PER_PREMISE = 20


def check_word_meaning(problem: Problem, text: Text, presupposed: Sequence[Formula], options: Options) -> None:
    """Raises Refusal unless the problem stays open whatever its words turn out to mean. Links never prove anything."""
    if compared := next((amounts for amounts in text.amounts.values() if len(amounts) > 1), None):
        amounts = " and ".join(f'"{words}"' for words in sorted(compared - {""})[:2])
        message = f"The answer may hang on arithmetic with {amounts}, which Tollens does not do."
        raise Refusal(Reason.WORD_MEANING, message, None, "State the comparison as a premise, in the rule's own words.")
    _check_strained(problem, text)
    # Links can call for ever more individuals. The search for those gives up early, and then Tollens declines.
    most = options.limits.ground_instances
    instances = min(most, most // 25 + _INSTANCES_PER_PREMISE * len(problem.premises) * len(text.symbols.individuals))
    options = options._replace(limits=options.limits._replace(ground_instances=instances))
    for links in links_for(problem, text, presupposed):
        try:
            settling = _settling(problem, links, options)
        except Refusal:
            message = (
                "The premises as written leave this open, but Tollens could not rule out that word meanings settle it."
            )
            raise Refusal(
                Reason.WORD_MEANING, message, None, "Try it with fewer premises or plainer wording."
            ) from None
        if settling:
            telling = sorted((link for link in settling if not link.is_background), key=lambda link: not link.wording)
            named = ", and whether ".join(dict.fromkeys(link.question(problem.say) for link in telling[:2]))
            advice = next((link.advice for link in settling if link.advice), _STATE_IT)
            raise Refusal(Reason.WORD_MEANING, f"The answer hangs on whether {named}.", None, advice)


def _check_strained(problem: Problem, text: Text) -> None:
    """A strained parse is borne out if the other sentences use its predicates too. Otherwise it may be nonsense."""
    statements = [*problem.premises, problem.conclusion]
    for span, formula in statements:
        if span in text.strained:
            elsewhere = predicates_in(other.formula for other in statements if other.span != span)
            if any(name not in elsewhere for name in predicates_in([formula])):
                message = (
                    f"{quoted(span)} can be read only by taking its words in an unusual way, which may not be meant."
                )
                raise Refusal(Reason.UNREADABLE, message, span, "Reword it, or declare its words in a vocabulary file.")


def _outcome(problem: Problem, links: Sequence[Link], options: Options) -> Outcome:
    """Refused where the links contradict the premises."""
    givens = [*problem.givens, *(link.formula for link in links)]
    try:
        return decide(givens, problem.conclusion.formula, options.engine, options.limits)
    except Refusal as refusal:
        if refusal.reason is not Reason.INCONSISTENT_PREMISES:
            raise
        return Outcome.REFUSED


def _settling(problem: Problem, links: list[Link], options: Options) -> list[Link]:
    """A few links that settle the question, or none if it stays open."""
    kept: list[Link] = []
    pending = [links]
    while pending:
        more = pending.pop()
        outcome = _outcome(problem, kept + more, options)
        if outcome is Outcome.UNKNOWN:
            kept += more
        elif outcome is not Outcome.REFUSED:
            return _fewest(problem, kept + more, outcome, options)
        elif len(more) > 1:  # nobody takes for granted what the text denies
            pending += [more[len(more) // 2 :], more[: len(more) // 2]]
        elif kept and _outcome(problem, more, options) in (Outcome.ENTAILED, Outcome.REFUTED):
            return more
    return []


def _fewest(problem: Problem, links: list[Link], outcome: Outcome, options: Options) -> list[Link]:
    """Drop ever smaller runs of links for as long as the rest give the outcome."""
    size, tries = len(links), 0
    while size > 1 and tries < _MOST_TRIES:
        size, at = (size + 1) // 2, 0
        while at < len(links) and tries < _MOST_TRIES:
            fewer, tries = links[:at] + links[at + size :], tries + 1
            if fewer and _outcome(problem, fewer, options) is outcome:
                links = fewer
            else:
                at += size
    return links
