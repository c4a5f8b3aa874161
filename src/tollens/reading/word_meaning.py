"""The gate before `unknown`: would a link between words, which a person might take for granted, settle the question?"""

from collections.abc import Sequence

from tollens.decide import decide
from tollens.english.links import Link, links_for
from tollens.english.meaning.context import Text
from tollens.logic.formula import Formula
from tollens.logic.problem import Problem
from tollens.logic.verdict import Outcome, Reason, Refusal
from tollens.options import Options

_STATE_IT = "If that is meant, state it as a premise, or use the same words in both places."
_MOST_DROPPED = 40
_INSTANCES_PER_PREMISE = 20


def check_word_meaning(problem: Problem, text: Text, presupposed: Sequence[Formula], options: Options) -> None:
    """Raises Refusal unless the problem stays open whatever its words turn out to mean. Links never prove anything."""
    if len(text.has_amounts) > 1:
        amounts = " and ".join(f'"{words}"' for words in sorted(text.has_amounts - {""})[:2])
        message = f"The answer may hang on arithmetic with {amounts}, which Tollens does not do."
        raise Refusal(Reason.WORD_MEANING, message, None, "State the comparison as a premise, in the rule's own words.")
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
    outcome = _outcome(problem, links, options)
    if outcome is Outcome.REFUSED:
        kept: list[Link] = []
        for link in links:  # nobody takes for granted what the text denies
            outcome = _outcome(problem, [*kept, link], options)
            if outcome is Outcome.REFUSED and _outcome(problem, [link], options) in (Outcome.ENTAILED, Outcome.REFUTED):
                return [link]
            if outcome is not Outcome.REFUSED:
                kept.append(link)
                if outcome is not Outcome.UNKNOWN:
                    break
        else:
            return []
        links = kept
    elif outcome is Outcome.UNKNOWN:
        return []
    for link in links[:_MOST_DROPPED]:
        fewer = [other for other in links if other is not link]
        if _outcome(problem, fewer, options) is outcome:
            links = fewer
    return links
