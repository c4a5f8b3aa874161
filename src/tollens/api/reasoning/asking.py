"""Putting one sentence of the reasoning to the premises."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from tollens.api.inquiry import Inquiry
from tollens.evidence.finding import Finding
from tollens.evidence.integers import with_premises
from tollens.evidence.minimal import minimal_premises
from tollens.logic.span import CONTEXT, Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.layout.outline import Argument, conclusion_statement
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.moves import Act, Move
from tollens.readers.reasoning.topic import Topic

_POINTING: Final = r"""
    \b(?:s?he|it|they|him|her|them|his|its|their|this|these|those|such|one|former|latter)\b|(?:^|\bif )that\b
    |\b(?:do|does|did|is|are|was|were|has|have|can|will)(?: not|n't)?(?: so)?$
"""
_BINDING: Final = (
    r"(?:if|when|whenever) (?!(?:s?he|it|they|his|her|its|their|th(?:is|at))\b)|(?:any|every|no|all|each|who)\w*\b"
)
_EXISTENTIAL: Final = r"(?:some(?:one|body|thing)?|there (?:is|are|exists?)(?! no)|at least one)\b"
_REMEMBERED: Final = 5
"""How many earlier moves a pronoun may reach back through."""
_MOST_SUBSETS: Final = 24


class Asker:
    def __init__(self, premises: list[Span], moves: list[Move], options: Options) -> None:
        self._premises, self._moves, self._options = premises, moves, options
        self._inquiry = Inquiry(options)
        self._places = {span: at for at, span in enumerate(premises)}
        self._witnesses: dict[int, tuple[frozenset[int], Finding]] = {}
        self._fault: Finding | None = None
        """Of the premises themselves, which every question would meet again."""

    def ask(self, at: int, wording: str, supposed: Sequence[int] = ()) -> Finding:
        """The verdict on a wording where move `at` stands. Only the premises and the `supposed` moves are asserted."""
        if self._fault:
            return self._fault
        try:
            conclusion = conclusion_statement(wording, self._options, self._premises)
        except Refusal as refusal:
            return Finding(Verdict.DECLINED, self._options.engine, self._options.limits, refusal)
        finding = self._inquiry.find(Argument.of([*self._premises, *self._told(at, wording, supposed)], conclusion))
        self._fault = self._fault_of_premises(finding, supposed)
        return self._fault or finding

    def note_proved(self, at: int, finding: Finding, supposed: Sequence[int]) -> None:
        """After "someone sings" is proved, "that person" is one who does."""
        if pattern(_EXISTENTIAL).match(self._moves[at].wording or ""):
            self._witnesses[at] = frozenset(supposed), finding

    def reckon(self, formula: str) -> Finding:
        options = self._options._replace(syntax="formula")
        return Inquiry(options).find(Argument.of([], Span.whole(formula, "conclusion")))

    def is_absurd(self, finding: Finding) -> bool:
        """Whether the suppositions contradict premises that have no fault of their own."""
        return finding.reason is Reason.INCONSISTENT_PREMISES and finding is not self._fault

    def denies_itself(self, absurd: Finding) -> bool:
        """As "it rings and does not ring" does, which states the contradiction."""
        assert absurd.problem
        bare = with_premises(absurd.problem, [])._replace(additions=())
        return self._inquiry.decide(bare).verdict is Verdict.REFUTED

    def without_explosion(self, absurd: Finding, verdict: Verdict) -> Finding | None:
        """Anything follows from a contradiction, so a step on the way to one must follow from a part that has none."""
        assert absurd.problem
        pending, tried = [tuple(range(len(absurd.problem.premises)))], set[tuple[int, ...]]()
        while pending and len(tried) < _MOST_SUBSETS:
            tried.add(kept := pending.pop(0))
            found = self._inquiry.decide(with_premises(absurd.problem, kept))
            if found.verdict is verdict:
                return absurd._replace(verdict=verdict, refusal=None, problem=found.problem)
            if found.reason is Reason.INCONSISTENT_PREMISES:
                smaller = (kept[:at] + kept[at + 1 :] for at in reversed(self._core(found)))
                pending += [one for one in smaller if one not in tried and one not in pending]
        return None

    def used(self, finding: Finding) -> list[int]:
        """The fewest premises that settle it, counted as they were given."""
        if finding.problem is None or finding.verdict is Verdict.UNKNOWN:
            return []
        spans = {finding.problem.premises[at].span for at in self._core(finding)}
        proofs = (proof for at, (_, proof) in self._witnesses.items() if self._span(at, "claim") in spans)
        return sorted({self._places[span] for span in spans if span in self._places}.union(*map(self.used, proofs)))

    def _told(self, at: int, wording: str, supposed: Sequence[int]) -> list[Span]:
        """What stands between the premises and the question, in order."""
        context = self._context(at, wording, supposed)
        witnessed = [one for one in context if one in self._witnesses and self._witnesses[one][0] <= set(supposed)]
        letters = " ".join([wording, *(self._moves[one].wording or "" for one in supposed)])
        parts = dict.fromkeys(context, CONTEXT) | dict.fromkeys(sorted(witnessed)[-1:], "claim")
        parts |= dict.fromkeys(supposed, "supposition") | dict.fromkeys(self._definitions(at, letters), "definition")
        return [self._span(one, part) for one, part in sorted(parts.items())]

    def _fault_of_premises(self, finding: Finding, supposed: Sequence[int]) -> Finding | None:
        if finding.reason is Reason.INCONSISTENT_PREMISES:
            alone = self._inquiry.find(Argument.of(self._premises)) if supposed else finding
            return alone if alone.reason is Reason.INCONSISTENT_PREMISES else None
        may_skip = "skip-unread" in self._options.assume
        return finding if not may_skip and any(span in self._places for span, _ in finding.unread) else None

    def _core(self, finding: Finding) -> list[int]:
        assert finding.problem
        with suppress(Refusal):
            return minimal_premises(finding.problem, finding.verdict, finding.engine, finding.limits)
        return list(range(len(finding.problem.premises)))

    def _span(self, at: int, part: str) -> Span:
        move = self._moves[at]
        return Span.whole(f"{(move.wording or move.span.text).rstrip('.')}.", f"{part}[{at}]")

    def _definitions(self, at: int, text: str) -> list[int]:
        """The latest of each letter in the text. A new letter for a clause adds nothing to the premises."""
        defined = (one for one in range(at) if self._moves[one].act is Act.DEFINES)
        latest = {(self._moves[one].wording or " ")[0]: one for one in defined}
        return [one for letter, one in latest.items() if re.search(rf"\b{re.escape(letter)}\b", text)]

    def _context(self, at: int, wording: str, supposed: Sequence[int]) -> set[int]:
        """The moves that a pronoun here, or in a supposition, may point into."""
        found: set[int] = set()
        for start, text in [(at, wording), *((one, self._moves[one].wording or "") for one in supposed)]:
            if _points_back(text):
                found.update([one for one in range(start) if self._moves[one].may_name][-_REMEMBERED:])
        return found


def topic_of(premises: list[Span], options: Options) -> Topic:
    """With the individuals that the English reader finds in them. Raises Refusal past a limit."""
    english = Inquiry(options).project(Argument.of(premises)).english
    found = english.discourse.symbols.individuals.values() if english else ()
    statements = [span.plain for span in premises]
    text = "\n".join(statements)
    # A name that is also a word, and only ever opens a sentence, is read as that word.
    named = (one.text.title() if one.kind == "stuff" else one.text for one in found if one.kind != "pronoun")
    return Topic(statements, (one for one in named if one in text or one[0].upper() + one[1:] in text))


def _points_back(text: str) -> bool:
    return bool(pattern(_POINTING).search(text)) and not pattern(_BINDING).match(text)
