"""The gate before `unknown`: would something that a person might take for granted settle the question?

It looks only at the statements that could bear on the conclusion.
"""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING, Final

from tollens.api.gate.deciding import Sessions
from tollens.api.gate.relevance import bearing_part
from tollens.api.gate.trial import Trial
from tollens.logic.problem import Problem, Statement
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.advice import quoted
from tollens.readers.english.assumptions import constants_in, predicates_in
from tollens.readers.english.links import Doubt, Link, Links, Scene
from tollens.readers.english.links.link import doubts_about
from tollens.readers.english.links.memory import Memory
from tollens.readers.english.paraphrase import Paraphraser
from tollens.readers.english.statements import English
from tollens.readers.formulas import show
from tollens.readers.layout.compliance import check_no_rule_is_named
from tollens.readers.layout.rows import check_no_row_bears
from tollens.readers.options import Options

if TYPE_CHECKING:
    from tollens.readers.english.links.ranks import Defined

_STATE_IT: Final = "If so, state it as a premise, or use the same words in both places."
_SHARE_OF_READINGS: Final = 2
"""The gate decides the problem again at most the limit on readings over this many times."""
_LINKS_WORTH_TRYING: Final = 100
_LONG_DOCUMENT: Final = 20
_INSTANCES_PER_PREMISE: Final = 20
_KEPT_PER_STATEMENT: Final = 8
_SPARE_STATEMENTS: Final = 1_000


class Hindrance(NamedTuple):
    """Why `unknown` cannot be given."""

    doubts: list[Doubt]
    links: list[Link]
    """Those that settle the question, if the doubts are about links."""
    is_remote: bool = False
    """Whether the case is put in the words of a long document, so that the doubts are among its rules alone."""

    def refusal(self) -> Refusal:
        questions = " ".join(dict.fromkeys(doubt.question for doubt in self.doubts[:2]))
        advice = next((doubt.advice for doubt in self.doubts if doubt.advice), _STATE_IT)
        return Refusal(Reason.WORD_MEANING, f"The answer hangs on what words mean. {questions}", None, advice)


class GateMemory:
    """What one gate leaves to the next, for questions about much the same premises. It changes only their cost."""

    def __init__(self) -> None:
        self.text, self.sessions = Memory(), Sessions()

    def make_room(self, problem: Problem) -> None:
        """Start afresh once past questions and retracted premises take up too much."""
        most = _KEPT_PER_STATEMENT * (len(problem.premises) + len(problem.additions)) + _SPARE_STATEMENTS
        if max(len(self.text.sketches), len(self.text.readings), len(self.sessions.models)) > most:
            self.text, self.sessions = Memory(), Sessions()


class Gate:
    """For a problem that is open on every reading."""

    def __init__(self, problem: Problem, english: English, options: Options, memory: GateMemory | None = None) -> None:
        self._memory = memory or GateMemory()
        self._memory.make_room(problem)
        problem, self._scene = bearing_part(problem, english, self._memory.text)
        self.problem, self._english, self._options = problem, english, options
        self._statements = [one for one in (*problem.premises, problem.conclusion) if one.span in english.meanings]
        self._spans = [one.span for one in self._statements]
        self._senses = list(chain.from_iterable(map(english.senses.__getitem__, self._spans)))
        presupposed = list(dict.fromkeys(formula for sense in self._senses for formula in sense.presupposed))
        self._cost = max((english.meanings[span].cost for span in self._spans), default=0)
        is_strained = self._cost > 1
        defined = _defined(self._scene)
        self._links = Links(self._scene, presupposed, is_strained) if defined is None else defined
        self.say = Paraphraser(self._scene.symbols, show)
        """Knows the symbols that links bring in."""

    def hindrance(self) -> Hindrance | None:
        """Raises Refusal where no guess about words would help."""
        if isinstance(self._links, Links) and any(sense.quantities for sense in self._senses):
            self._check_quantities()
        if self._cost:
            self._check_strained()
        check_no_row_bears(self._spans)
        check_no_rule_is_named(self._spans)
        # A link makes a better question than a shared word, but among very many it is slow to find.
        is_hurried = len(self._links) > _LINKS_WORTH_TRYING and (
            "likeliest" not in self._options.assume or self._is_remote()
        )
        doubt = self._links.unexplained() if is_hurried else None
        if not doubt and (found := self.settling(likely_only=False)):
            return found
        doubt = doubt if is_hurried else self._links.unexplained()
        return doubt and Hindrance([doubt], [], self._is_remote())

    def settling(self, likely_only: bool) -> Hindrance | None:
        """A few links that settle the question. Raises Refusal if it cannot tell."""
        limits = self._options.limits
        # Links can call for ever more individuals. The search for those gives up early, and then Tollens declines.
        most, size = limits.ground_instances, len(self.problem.premises) * len(self._scene.stated.constants)
        limits = limits._replace(ground_instances=min(most, most // 25 + _INSTANCES_PER_PREMISE * size))
        tries = max(8, limits.readings // _SHARE_OF_READINGS)
        trial = Trial(self.problem, self._options._replace(limits=limits), tries, self._memory.sessions)
        for links in self._links.ways():
            try:
                found = trial.settling_in_parts([link for link in links if link.is_likely or not likely_only])
            except Refusal:
                message = (
                    "The premises as written leave this open, but Tollens cannot rule out that word meanings settle it."
                )
                raise Refusal(Reason.WORD_MEANING, message, None, "Try fewer premises or plainer wording.") from None
            if found:
                return Hindrance(doubts_about(found, self.say), found)
        return None

    def _is_remote(self) -> bool:
        """Whether the question and its scenario have only symbols that a long document has."""
        if len(self._statements) <= _LONG_DOCUMENT:
            return False
        names: dict[bool, set[str]] = {True: set(), False: set()}
        for one in self._statements:
            is_case = one is self.problem.conclusion or one.span.part.startswith("given")
            names[is_case].update(predicates_in([one.cases[0].formula]))
        assumed = predicates_in(formula for one in self.problem.additions for _, formula in one.cases)
        return names[True] <= names[False] | assumed.keys()

    def _bears(self, statement: Statement) -> bool:
        """By its predicates, or by individuals of whom the conclusion says something new, as that one is older."""
        formulas, scene = [formula for _, formula in statement.cases], self._scene
        if any(name in self._links.bearing for name in predicates_in(formulas)):
            return True
        is_new = not scene.asked.names.keys() <= scene.premises.names.keys()
        return is_new and not scene.asked.constants.keys().isdisjoint(constants_in(formulas))

    def _check_quantities(self) -> None:
        """Amounts and dates that are left as they are written."""
        from tollens.readers.english.links.amounts import Occurrence, asks_for_comparison, compared

        amounts: dict[str, dict[Occurrence, None]] = {}
        for at, statement in enumerate((*self.problem.premises, self.problem.conclusion)):
            senses = self._english.senses.get(statement.span, ())
            for counted, words in dict.fromkeys(one for sense in senses for one in sense.quantities):
                amounts.setdefault(counted, {})[Occurrence(words, at, self._bears(statement))] = None
        if asks_for_comparison(self._scene):
            amounts = {"": {one: None for occurrences in amounts.values() for one in occurrences}}
        for occurrences in amounts.values():
            if pair := compared(self._scene, list(occurrences)):
                both = " and ".join(f'"{words}"' for words in pair if words)
                message = f"The answer may hang on comparing {both}, which Tollens cannot do as they are worded."
                advice = "Give each as an exact number with its unit, or state the comparison in the rule's own words."
                raise Refusal(Reason.WORD_MEANING, message, None, advice)

    def _check_strained(self) -> None:
        """A strained parse is borne out if the other sentences use its predicates too. Otherwise it may be nonsense."""
        for span, cases in self._statements:
            if self._english.meanings[span].is_strained:
                elsewhere = predicates_in(
                    one for other in self._statements if other.span != span for _, one in other.cases
                )
                if any(name not in elsewhere for name in predicates_in(formula for _, formula in cases)):
                    message = f"{quoted(span)} can be read only by taking its words in an unusual way."
                    advice = self._english.meanings[span].advice(self._options.limits)
                    raise Refusal(Reason.UNREADABLE, message, span, advice)


def _defined(scene: Scene) -> Defined | None:
    if not scene.may_rank:
        return None
    from tollens.readers.english.links.ranks import defined

    return defined(scene)
