"""The gate before `unknown`: would a link between words, which a person might take for granted, settle the question?"""

from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import Formula
from tollens.logic.reading import Reading
from tollens.logic.verdict import Outcome, Reason, Refusal
from tollens.readers.english.advice import quoted
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.links import Link, links_for
from tollens.readers.english.meaning.context import Text
from tollens.readers.options import Options
from tollens.solve.search import decide

_STATE_IT: Final = "If that is meant, state it as a premise, or use the same words in both places."
_SHARE_OF_READINGS: Final = 2
"""The gate decides the problem again at most the limit on readings over this many times."""
_TRIES_TO_NAME_FEWER: Final = 24
_INSTANCES_PER_PREMISE: Final = 20


def check_word_meaning(
    problems: Sequence[Reading], presupposed: Sequence[Sequence[Formula]], text: Text, options: Options
) -> None:
    """Raises Refusal unless every reading stays open whatever its words mean. Links never prove anything."""
    if compared := next((amounts for amounts in text.amounts.values() if len(amounts) > 1), None):
        amounts = " and ".join(f'"{words}"' for words in sorted(compared - {""})[:2])
        message = f"The answer may hang on comparing {amounts}, which Tollens does not do."
        raise Refusal(Reason.WORD_MEANING, message, None, "State the comparison as a premise, in the rule's own words.")
    # Links can call for ever more individuals. The search for those gives up early, and then Tollens declines.
    most, size = options.limits.ground_instances, len(problems[0].premises) * len(text.symbols.individuals)
    limits = options.limits._replace(ground_instances=min(most, most // 25 + _INSTANCES_PER_PREMISE * size))
    gate = _Gate(options._replace(limits=limits), max(8, limits.readings // _SHARE_OF_READINGS))
    for problem, granted in zip(problems, presupposed, strict=True):
        _check_strained(problem, text)
        for links in links_for(problem, text, granted):
            try:
                settling = gate.settling(problem, links)
            except Refusal:
                message = (
                    "The premises as written leave this open, but Tollens cannot rule out that word meanings settle it."
                )
                raise Refusal(Reason.WORD_MEANING, message, None, "Try fewer premises or plainer wording.") from None
            if settling:
                telling = sorted(settling, key=lambda link: (link.is_background, not link.wording))
                named = ", and whether ".join(dict.fromkeys(link.question(problem.say) for link in telling[:2]))
                advice = next((link.advice for link in telling if link.advice), _STATE_IT)
                raise Refusal(Reason.WORD_MEANING, f"The answer hangs on whether {named}.", None, advice)


def _check_strained(problem: Reading, text: Text) -> None:
    """A strained parse is borne out if the other sentences use its predicates too. Otherwise it may be nonsense."""
    statements = [*problem.premises, problem.conclusion]
    for span, formula in statements:
        if span in text.strained:
            elsewhere = predicates_in(other.formula for other in statements if other.span != span)
            if any(name not in elsewhere for name in predicates_in([formula])):
                message = f"{quoted(span)} can be read only by taking its words in an unusual way."
                raise Refusal(Reason.UNREADABLE, message, span, "Reword it, or declare its words in a vocabulary file.")


class _Gate:
    def __init__(self, options: Options, tries: int) -> None:
        self._options, self._tries = options, tries

    def settling(self, problem: Reading, links: list[Link]) -> list[Link]:
        """A few links that settle the question, or none if it stays open. Raises Refusal if it cannot tell."""
        kept: list[Link] = []
        pending = [links]
        while pending:
            self._tries -= 1
            if self._tries < 0:
                raise self._options.limits.exceeded("readings")
            more = pending.pop()
            outcome = self._outcome(problem, kept + more)
            if outcome is Outcome.UNKNOWN:
                kept += more
            elif outcome is not Outcome.REFUSED:
                return self._fewest(problem, kept + more, outcome)
            elif len(more) > 1:  # nobody takes for granted what the text denies
                pending += [more[len(more) // 2 :], more[: len(more) // 2]]
            elif kept and self._outcome(problem, more) in (Outcome.ENTAILED, Outcome.REFUTED):
                return more
        return []

    def _fewest(self, problem: Reading, links: list[Link], outcome: Outcome) -> list[Link]:
        """Drop ever smaller runs of links for as long as the rest give the outcome."""
        size, tries = len(links), _TRIES_TO_NAME_FEWER
        while size > 1 and tries:
            size, at = (size + 1) // 2, 0
            while at < len(links) and tries:
                fewer, tries = links[:at] + links[at + size :], tries - 1
                if fewer and self._outcome(problem, fewer) is outcome:
                    links = fewer
                else:
                    at += size
        return links

    def _outcome(self, problem: Reading, links: Sequence[Link]) -> Outcome:
        """Refused where the links contradict the premises."""
        givens = [*problem.givens, *(link.formula for link in links)]
        try:
            return decide(givens, problem.conclusion.formula, self._options.engine, self._options.limits)
        except Refusal as refusal:
            if refusal.reason is not Reason.INCONSISTENT_PREMISES:
                raise
            return Outcome.REFUSED
