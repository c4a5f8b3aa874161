"""The readings to offer for an ambiguity. Each is put in the place of the statement and checked there first."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Final

from tollens.api.ambiguity import Ambiguous
from tollens.api.replacing import Place, Replaced
from tollens.evidence.advised import Advice, Advised, Adviser
from tollens.evidence.finding import Alternative, Finding
from tollens.evidence.wording import is_english
from tollens.logic.formula import IFF, Formula, connect
from tollens.logic.problem import Problem, certain
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.formulas import show
from tollens.readers.layout.outline import Argument
from tollens.readers.options import Options
from tollens.solve.session import Session

Find = Callable[[Argument], Finding]

_MOST_SHOWN: Final = 6
_MOST_READ: Final = 1_000
"""Statements that may be read again for one decline. The two readings that disagree are tried in any case."""
_ASKS: Final = regex(
    r"(?:am|is|are|was|were|do|does|did|has|have|had|can|could|may|might|must|shall|should|will|would|won|cannot)"
    r"(?:n?['’]t)? ",
    re.IGNORECASE,
)
_REPLACE: Final = "Replace it with the reading that you mean."


def with_offers(finding: Finding, argument: Argument, options: Options, finder: Callable[[], Find]) -> Finding:
    """Nothing is read or solved until someone looks. `finder` gives a way to decide that shares no state."""
    refusal = finding.refusal
    if not isinstance(refusal, Ambiguous):
        return finding
    adviser = Adviser(lambda: _Offers(refusal, argument, options, finder()).advice())
    return finding._replace(refusal=Advised(refusal, adviser), alternatives=adviser)


class _Offers:
    def __init__(self, ambiguous: Ambiguous, argument: Argument, options: Options, find: Find) -> None:
        assert ambiguous.span
        self._ambiguous, self._span, self._say = ambiguous, ambiguous.span, ambiguous.problem.say
        self._place, self._options, self._find = Place(argument, ambiguous.span, options), options, find
        self._tries = max(4, _MOST_READ // (len(argument.premises) + 1))

    def advice(self) -> Advice:
        offered: dict[str, Alternative] = {}
        unworded: list[Formula] = []
        for formula, verdict in self._ambiguous.sides(min(_MOST_SHOWN, self._tries // 2)):
            if side := self._offer(formula, verdict):
                offered[side.english] = side
            else:
                unworded.append(formula)
        meanings = list(map(self._say, unworded))
        if len(set(meanings)) < len(meanings):  # they differ in how the words group, which only the formulas show
            meanings = list(map(show, unworded))
        return Advice(_suggestion(bool(offered), meanings), tuple(offered.values()))

    def _offer(self, formula: Formula, verdict: Verdict) -> Alternative | None:
        for clause in self._clauses(formula):
            for words in self._fitted(clause):
                if self._tries and (replaced := self._place.filled(words)):
                    self._tries -= 1
                    if given := self._verdict(replaced, formula, clause, verdict):
                        return Alternative(words, given)
        return None

    def _clauses(self, formula: Formula) -> Iterator[str]:
        if not is_english(self._say):
            return iter([self._say(formula)])
        from tollens.readers.english.paraphrase import Paraphraser

        return self._say.wordings(formula) if isinstance(self._say, Paraphraser) else iter([self._say(formula)])

    def _fitted(self, clause: str) -> Iterator[str]:
        """With what the statement has of a capital, a closing mark, a question's form and a "therefore"."""
        span, text = self._span, self._span.plain
        if not is_english(self._say):
            yield clause + "?" * text.endswith("?")
            return
        is_asked = self._place.is_conclusion and bool(_ASKS.match(text))
        mark = _closing(span, is_asked)
        if is_asked or (mark == "?" and not span.source[: span.start].rstrip().endswith(("that", "whether", "if"))):
            yield f"Is it true that {clause}{mark}"
        if not is_asked:
            sentence = clause if clause[1:2] in (" ", ",") and clause[0] != "a" else clause[0].upper() + clause[1:]
            yield from dict.fromkeys([sentence + mark, clause + mark])
            if self._place.is_conclusion:
                yield f"So {clause}{mark}"

    def _verdict(self, replaced: Replaced, formula: Formula, clause: str, expected: Verdict) -> Verdict | None:
        """What the argument then gets, if the new words have this reading and no other."""
        finding, (span,) = self._find(replaced.argument), replaced.statements
        problem, refusal = finding.problem, finding.refusal
        if problem is None or span in dict(finding.unread) or not self._means(problem, span, formula, clause):
            return None
        if refusal is None or refusal.reason is Reason.INCONSISTENT_PREMISES:
            return expected if finding.verdict is expected else None
        # This doubt is settled, but another statement has one too, or the gate stops an `unknown`.
        is_elsewhere = isinstance(refusal, Ambiguous) and refusal.span != span
        is_gated = refusal.reason is Reason.WORD_MEANING and expected is Verdict.UNKNOWN
        return Verdict.DECLINED if is_elsewhere or is_gated else None

    def _means(self, problem: Problem, span: Span, formula: Formula, clause: str) -> bool:
        cases = next(one.cases for one in (*problem.premises, problem.conclusion) if one.span == span)
        if len(cases) == 1 and problem.say(cases[0].formula) == clause != self._say(formula):
            return True  # "the box that is in the attic" is another symbol than "the box in the attic"
        others = {other for _, other in cases} - {formula}
        try:
            sessions = ((Session(self._options.engine, self._options.limits), other) for other in others)
            return all(
                session.ask(certain(connect(IFF, formula, other))).verdict is Verdict.ENTAILED
                for session, other in sessions
            )
        except Refusal:
            return False


def _closing(span: Span, is_asked: bool) -> str:
    """None in the middle of a sentence."""
    last, rest = span.plain[-1:], span.source[span.end :].partition("\n")[0]
    if last in ("?", ".", "!"):
        return "?" if "?" in span.plain[-3:] else "."
    return "" if rest.strip() else "?" if is_asked else "."


def _suggestion(has_offers: bool, unworded: list[str]) -> str:
    if not unworded:
        return _REPLACE
    meanings = ", or ".join(f'"{clause}"' for clause in unworded)
    no_wording = "Tollens found no wording that it reads in just that way here"
    if has_offers:
        return f"{_REPLACE} It may also mean {meanings}, but {no_wording}."
    return f"It may mean {meanings}. {no_wording}, so say what you mean in other words."
