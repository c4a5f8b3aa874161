"""The gate before `unknown`: would something that a person might take for granted settle the question?

It looks only at the statements that could bear on the conclusion.
"""

from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import Quantifier
from tollens.logic.problem import Addition, Cases, Problem, Statement, certain
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.english.advice import quoted
from tollens.readers.english.assumptions import constants_in, predicates_in
from tollens.readers.english.links import Doubt, Link, Links, Scene, ranks
from tollens.readers.english.links.amounts import Occurrence, asks_for_comparison, compared
from tollens.readers.english.links.cases import Case, Narrowed
from tollens.readers.english.links.link import doubts_about
from tollens.readers.english.links.scene import keys_of, within_reach
from tollens.readers.english.paraphrase import Paraphraser
from tollens.readers.english.statements import English
from tollens.readers.formulas import show
from tollens.readers.layout.compliance import check_no_rule_is_named
from tollens.readers.layout.rows import check_no_row_bears
from tollens.readers.options import Options
from tollens.solve.session import Session

_STATE_IT: Final = "If so, state it as a premise, or use the same words in both places."
_SHARE_OF_READINGS: Final = 2
"""The gate decides the problem again at most the limit on readings over this many times."""
_READINGS_APART: Final = 12
"""So many readings may be tried one by one, where they exhaust the budget together."""
_TRIES_TO_NAME_FEWER: Final = 24
_LINKS_IN_ALL: Final = 700
"""Over all the tries of one search, and half as many again to name fewer."""
_LINKS_WORTH_TRYING: Final = 100
_LONG_DOCUMENT: Final = 20
_INSTANCES_PER_PREMISE: Final = 20
_LEAST_OPEN_FIRST: Final = (Verdict.ENTAILED, Verdict.REFUTED, Verdict.DECLINED, Verdict.UNKNOWN)
_ABOUT_INDIVIDUALS: Final = ("personhood", "distinct names", "all-persons")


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


class Gate:
    """For a problem that is open on every reading."""

    def __init__(self, problem: Problem, english: English, options: Options) -> None:
        problem = _relevant_part(problem, english)
        self._scene = _scene_of(problem, english)
        idle = Case(self._scene).beside_the_point()
        if self._scene.is_short:  # a strained parse may hide the very words that would join it to the question
            meanings = {at: english.meanings.get(problem.premises[at].span) for at in idle}
            idle = {at for at, one in meanings.items() if not (one and one.is_strained)}
        if idle:
            kept = tuple(one for at, one in enumerate(problem.premises) if at not in idle)
            problem = _relevant_part(problem._replace(premises=kept), english)
            self._scene = _scene_of(problem, english, Narrowed)
        self.problem, self._english, self._options = problem, english, options
        self._statements = [one for one in (*problem.premises, problem.conclusion) if one.span in english.meanings]
        senses = (sense for span, _ in self._statements for sense in english.senses[span])
        presupposed = list(dict.fromkeys(formula for sense in senses for formula in sense.presupposed))
        is_strained = any(english.meanings[span].cost > 1 for span, _ in self._statements)
        defined = ranks.defined(self._scene)
        self._links = Links(self._scene, presupposed, is_strained) if defined is None else defined
        self.say = Paraphraser(self._scene.symbols, show)
        """Knows the symbols that links bring in."""

    def hindrance(self) -> Hindrance | None:
        """Raises Refusal where no guess about words would help."""
        if isinstance(self._links, Links):
            self._check_quantities()
        self._check_strained()
        check_no_row_bears(span for span, _ in self._statements)
        check_no_rule_is_named([span for span, _ in self._statements])
        # A link makes a better question than a shared word, but among very many it is slow to find.
        is_remote = len(self._statements) > _LONG_DOCUMENT and self._is_in_its_words()
        is_hurried = len(self._links) > _LINKS_WORTH_TRYING and (is_remote or "likeliest" not in self._options.assume)
        doubt = self._links.unexplained() if is_hurried else None
        if not doubt and (found := self.settling(likely_only=False)):
            return found
        doubt = doubt if is_hurried else self._links.unexplained()
        return doubt and Hindrance([doubt], [], is_remote)

    def settling(self, likely_only: bool) -> Hindrance | None:
        """A few links that settle the question. Raises Refusal if it cannot tell."""
        limits = self._options.limits
        # Links can call for ever more individuals. The search for those gives up early, and then Tollens declines.
        most, size = limits.ground_instances, len(self.problem.premises) * len(constants_in(self._scene.stated))
        limits = limits._replace(ground_instances=min(most, most // 25 + _INSTANCES_PER_PREMISE * size))
        tries = max(8, limits.readings // _SHARE_OF_READINGS)
        trial = Trial(self.problem, self._options._replace(limits=limits), tries)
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

    def _is_in_its_words(self) -> bool:
        """Whether the question and its scenario have only symbols that the document has."""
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
        is_new = not predicates_in(scene.asked).keys() <= predicates_in(scene.premises).keys()
        return is_new and not constants_in(scene.asked).keys().isdisjoint(constants_in(formulas))

    def _check_quantities(self) -> None:
        """Amounts and dates that are left as they are written."""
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


def _scene_of(problem: Problem, english: English, kind: type[Scene] = Scene) -> Scene:
    premises, additions = ([one.cases for one in part] for part in (problem.premises, problem.additions))
    return kind(english.discourse, premises, problem.conclusion.cases, additions)


def _is_about_individuals(addition: Addition) -> bool:
    """Such a one is made for each name in the text, so it joins no statement to another."""
    is_instance = addition.kind == "count" and bool(constants_in(formula for _, formula in addition.cases))
    return is_instance or addition.kind in _ABOUT_INDIVIDUALS


def _relevant_part(problem: Problem, english: English) -> Problem:
    symbols, conclusion = english.discourse.symbols, problem.conclusion
    rules = [one for one in problem.additions if not _is_about_individuals(one)]
    parts = [*(one.cases for one in problem.premises), *(one.cases for one in rules)]
    reached = within_reach(symbols, parts, keys_of(symbols, conclusion.cases).sought)
    count = len(problem.premises)
    formulas = [formula for cases in (conclusion.cases, *(parts[at] for at in reached)) for _, formula in cases]
    constants, predicates = constants_in(formulas), predicates_in(formulas)

    def concerns_them(cases: Cases) -> bool:
        own = [formula for _, formula in cases]
        return all(name in constants for name in constants_in(own)) and all(
            name in predicates for name in predicates_in(own)
        )

    additions = [rules[at - count] for at in reached if at >= count]
    additions += [one for one in problem.additions if _is_about_individuals(one) and concerns_them(one.cases)]
    return problem._replace(
        premises=tuple(problem.premises[at] for at in reached if at < count), additions=tuple(additions)
    )


def _calls_for_another(link: Link) -> bool:
    return any(isinstance(symbol, Quantifier) and not symbol.universal for symbol in link.formula)


class Trial:
    """Tries sets of links on a problem, a limited number of times."""

    def __init__(self, problem: Problem, options: Options, tries: int) -> None:
        self._problem, self._options, self._tries = problem, options, tries
        self._spent = 0

    def settling_in_parts(self, links: list[Link]) -> list[Link]:
        """Where links that call for new individuals leave no finite model beside an order, each kind has a turn."""
        try:
            return self.settling(links)
        except Refusal:
            parts = (
                [link for link in links if not _calls_for_another(link)],
                [link for link in links if not link.is_ordering],
            )
            if any(len(part) == len(links) for part in parts):
                raise
        return self.settling(parts[0]) or self.settling(parts[1])

    def settling(self, links: list[Link]) -> list[Link]:
        """A few links that settle the question, or none if it stays open. Raises Refusal if it cannot tell."""
        kept: list[Link] = []
        pending = [links] if links else []
        while pending:
            self._tries -= 1
            if self._tries < 0 or (self._spent > _LINKS_IN_ALL and (kept or len(pending[-1]) < len(links))):
                raise self._options.limits.exceeded("readings")
            more = pending.pop()
            verdict = self._verdict(kept + more)
            if verdict is Verdict.UNKNOWN:
                kept += more
            elif verdict is not Verdict.DECLINED:
                return self._fewest(kept + more, verdict)
            elif len(more) > 1:  # nobody takes for granted what the text denies
                pending += [more[len(more) // 2 :], more[: len(more) // 2]]
            elif kept and self._verdict(more) in (Verdict.ENTAILED, Verdict.REFUTED):
                return more
        return []

    def _fewest(self, links: list[Link], verdict: Verdict) -> list[Link]:
        """Drop ever smaller runs of links for as long as the rest give the verdict."""
        size, tries, most = len(links), _TRIES_TO_NAME_FEWER, self._spent + _LINKS_IN_ALL // 2
        while size > 1 and tries:
            size, at = (size + 1) // 2, 0
            while at < len(links) and tries:
                fewer, tries = links[:at] + links[at + size :], tries - 1
                if fewer and self._spent <= most and self._gives(fewer, verdict):
                    links = fewer
                else:
                    at += size
        return links

    def _gives(self, links: Sequence[Link], verdict: Verdict) -> bool:
        try:
            return self._verdict(links) is verdict
        except Refusal:
            return False

    def _verdict(self, links: Sequence[Link]) -> Verdict:
        """One that some reading has, other than `unknown` if there is one. `declined` is for a contradiction."""
        self._spent += len(links)
        session = Session(self._options.engine, self._options.limits, most_apart=_READINGS_APART, thorough=False)
        session.hold([*self._problem.givens, *(certain(link.formula) for link in links)])
        verdict, rival = session.ask(self._problem.conclusion.cases)
        return min([verdict, *([rival.verdict] if rival else [])], key=_LEAST_OPEN_FIRST.index)
