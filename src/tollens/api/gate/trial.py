"""Trying links on a problem, to find a few that settle it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.api.gate.deciding import Decider, Sessions
from tollens.logic.formula import Quantifier
from tollens.logic.problem import Cases, Problem, certain
from tollens.logic.verdict import Refusal, Verdict
from tollens.readers.english.links import Link
from tollens.readers.options import Options

_TRIES_TO_NAME_FEWER: Final = 24
_LINKS_IN_ALL: Final = 700
"""Over all the tries of one search, and half as many again to name fewer."""
_LEAST_OPEN_FIRST: Final = (Verdict.ENTAILED, Verdict.REFUTED, Verdict.DECLINED, Verdict.UNKNOWN)


def _calls_for_another(link: Link) -> bool:
    return any(isinstance(symbol, Quantifier) and not symbol.universal for symbol in link.formula)


class Trial:
    """Tries sets of links on a problem, a limited number of times."""

    def __init__(self, problem: Problem, options: Options, tries: int, sessions: Sessions | None = None) -> None:
        self._problem, self._options, self._tries = problem, options, tries
        self._spent = 0
        self._decider = Decider(problem, options, sessions or Sessions())
        self._verdicts: dict[tuple[Cases, ...], Verdict] = {}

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
        linked = tuple(certain(link.formula) for link in links)
        if linked not in self._verdicts:  # the second half of a set comes up again with the first
            verdict, rival = self._decider.answer(linked)
            self._verdicts[linked] = min([verdict, *([rival.verdict] if rival else [])], key=_LEAST_OPEN_FIRST.index)
        return self._verdicts[linked]
