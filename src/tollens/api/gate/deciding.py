"""Deciding one problem with one set of links after another, on what earlier sets and questions have left behind."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import Final

from tollens.logic.problem import Cases, Problem
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Verdict
from tollens.readers.options import Options
from tollens.solve.session import Answer, Session
from tollens.solve.tiny_models import TinyModels

_READINGS_APART: Final = 12
"""So many readings may be tried one by one, where they exhaust the budget together."""
_MANY_PREMISES: Final = 200
"""With so many, the next question is likely to have much the same premises and links."""
_MOST_KEPT: Final = 4


class _Kept(NamedTuple):
    links: tuple[Cases, ...]
    options: Options
    session: Session


class Sessions:
    """What one question leaves to the next."""

    def __init__(self) -> None:
        self.models = TinyModels()
        self.kept: deque[_Kept] = deque(maxlen=_MOST_KEPT)
        """Each holds many premises with a set of links. The one that was used last is last."""


class Decider:
    def __init__(self, problem: Problem, options: Options, sessions: Sessions) -> None:
        self._givens, self._asked = problem.givens, problem.conclusion.cases
        self._options, self._sessions = options, sessions
        self._session: Session | None = None

    def answer(self, links: tuple[Cases, ...]) -> Answer:
        """Raises Refusal where there is none."""
        is_large = len(self._givens) >= _MANY_PREMISES
        if is_large and (kept := self._kept_within(links)):
            return self._ask_in(kept, links)
        engine, limits = self._options.engine, self._options.limits
        if self._sessions.models.show_open([*self._givens, *links], self._asked, engine, limits):
            return Answer(Verdict.UNKNOWN)
        if is_large:
            return self._ask_in(_Kept(links, self._options, self._new_session()), links)
        if self._session is None:
            self._session = self._new_session()
            self._session.hold(self._givens)
        return self._session.ask(self._asked, links)

    def _kept_within(self, links: Sequence[Cases]) -> _Kept | None:
        """Takes out the session with the most of these links and no other, if it has at least half."""
        wanted, kept = set(links), self._sessions.kept
        fitting = (one for one in kept if one.options == self._options and wanted.issuperset(one.links))
        best = max(fitting, key=lambda one: len(one.links), default=None)
        if best is None or 2 * len(best.links) < len(links):
            return None
        kept.remove(best)
        return best

    def _ask_in(self, kept: _Kept, links: Sequence[Cases]) -> Answer:
        self._sessions.kept.append(kept)
        kept.session.hold([*self._givens, *kept.links])
        held = set(kept.links)
        return kept.session.ask(self._asked, [one for one in links if one not in held])

    def _new_session(self) -> Session:
        return Session(self._options.engine, self._options.limits, most_apart=_READINGS_APART, thorough=False)
