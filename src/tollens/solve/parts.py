"""Many premises, cut into parts that share no predicate, function or choice. A question goes to its own part.

Without equations between individuals, any model can be padded with twins until all its names differ and it is as
large as another. Models of such parts then fit together, so the other parts matter only by having one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from itertools import count
from typing import Final

from tollens.logic.formula import EQUALS, TOP, Atom, Call, Count, Integers, Variable, is_comparison, parts_of
from tollens.logic.limits import Limits
from tollens.logic.problem import Cases, certain
from tollens.logic.verdict import Refusal, Verdict
from tollens.solve.session import Answer, Session
from tollens.solve.workspace import is_plain

_FEW: Final = 64
"""So many premises are not worth cutting up. Smaller parts are put together to show that they have a model."""
_MOST_SESSIONS: Final = 64
_ENTANGLED: Final = ("entangled",)
"""Among the names of a premise that can bear on any other."""


class Parts:
    """As a session that is held to one list of premises after another. Its history changes only the cost."""

    def __init__(self, engine: str, limits: Limits) -> None:
        self._new_session = partial(Session, engine, limits)
        self._whole = self._new_session()
        self._sessions: dict[int, Session] = {}  # by the first premise of a part, the least recent first
        self._index: _Index | None = None  # taken out while in use, so that an exception discards it
        self._largest = 0, set[Hashable]()

    def ask(self, premises: Sequence[Cases], conclusion: Cases) -> Answer:
        """Raises Refusal where there is no answer."""
        answer = None
        if len(premises) > _FEW and not self._is_about_most(premises, conclusion) and not all(map(is_plain, premises)):
            index, self._index = self._index or _Index(), None
            index.hold(premises)
            answer = self._ask_its_part(index, conclusion)
            self._index = index
        return answer or self._whole.hold_and_ask(premises, conclusion)

    def _is_about_most(self, premises: Sequence[Cases], conclusion: Cases) -> bool:
        """Whether it has a name of a part that was found to hold most of about as many premises."""
        size, names = self._largest
        return 8 * abs(len(premises) - size) < size and not names.isdisjoint(_names_in(conclusion))

    def _ask_its_part(self, index: _Index, conclusion: Cases) -> Answer | None:
        """None if that would not do, or would not pay."""
        names = _names_in(conclusion)
        if _ENTANGLED in names or index.is_entangled:
            return None
        part = index.joined_to(names)
        if 2 * len(part) > len(index.held):
            self._largest = len(index.held), set[Hashable]().union(*map(index.names.__getitem__, part))
            return None
        try:
            if not self._have_models(index, part):
                return None
            answer = self._session_for(index, part).ask(conclusion)
        except Refusal:
            return None
        if answer.verdict is not Verdict.DECLINED and answer.rival is None:
            index.doubtful -= part
        return answer

    def _have_models(self, index: _Index, but_for: set[int]) -> bool:
        """Whether the other parts have one on every reading."""
        pending, batch = sorted(index.doubtful - but_for), set[int]()
        for number in pending:
            if number in index.doubtful and number not in batch:
                batch |= index.joined_to(index.names[number]) | {number}
            if batch and (len(batch) >= _FEW // 2 or number == pending[-1]):
                if self._session_for(index, batch).ask(certain(TOP)) != (Verdict.ENTAILED, None):
                    return False
                index.doubtful -= batch
                batch = set()
        return True

    def _session_for(self, index: _Index, part: set[int]) -> Session:
        first = min(part, default=-1)
        session = self._sessions.pop(first) if first in self._sessions else self._new_session()
        self._sessions[first] = session
        if len(self._sessions) > _MOST_SESSIONS:
            del self._sessions[next(iter(self._sessions))]
        session.hold(index.in_order(part))
        return session


class _Index:
    """Premises by number, and which of them have each name."""

    def __init__(self) -> None:
        self.held: dict[int, Cases] = {}
        """In order."""
        self.names: dict[int, set[Hashable]] = {}
        self.doubtful: set[int] = set()
        """A part with none of these is known to have a model on every reading."""
        self._numbers: dict[Cases, int] = defaultdict(count().__next__)
        self._holders: dict[Hashable, set[int]] = {}

    @property
    def is_entangled(self) -> bool:
        return _ENTANGLED in self._holders

    def hold(self, premises: Sequence[Cases]) -> None:
        before, self.held = self.held, dict(zip(map(self._numbers.__getitem__, premises), premises, strict=True))
        for number in before.keys() - self.held.keys():
            del self._numbers[before[number]]
            self.doubtful.discard(number)
            for name in self.names.pop(number):
                self._holders[name].remove(number)
                if not self._holders[name]:
                    del self._holders[name]
        for number in self.held.keys() - before.keys():
            self.doubtful.add(number)
            self.names[number] = _names_in(self.held[number])
            for name in self.names[number]:
                self._holders.setdefault(name, set()).add(number)

    def joined_to(self, names: set[Hashable]) -> set[int]:
        """The premises that a chain of shared names leads to."""
        found, seen = set[int](), set[Hashable]()
        while names:
            seen |= names
            reached = set[int]().union(*(self._holders.get(name, ()) for name in names)) - found
            found |= reached
            names = set[Hashable]().union(*map(self.names.__getitem__, reached)) - seen
        return found

    def in_order(self, numbers: set[int]) -> Iterable[Cases]:
        return map(self.held.__getitem__, filter(numbers.__contains__, self.held))


def _names_in(statement: Cases) -> set[Hashable]:
    """All that can tie it to another statement. The names of individuals cannot."""
    names: set[Hashable] = set()
    for guard, formula in statement:
        names.update(choice for choice, _ in guard)
        for symbol in formula:
            if isinstance(symbol, str):
                names.add(symbol)
            elif isinstance(symbol, Integers):
                names.add(_ENTANGLED)
            elif isinstance(symbol, Atom):
                names.update(_names_in_atom(symbol))
    return names


def _names_in_atom(atom: Atom) -> Iterable[Hashable]:
    if not is_comparison(atom):
        is_simple = atom.predicate != EQUALS and all(isinstance(term, str | Variable) for term in atom.terms)
        return [atom.predicate if is_simple else _ENTANGLED]
    parts = [part for term in atom.terms for part in parts_of(term)]
    if any(isinstance(part, Count) for part in parts):
        return [_ENTANGLED]
    return [part.function for part in parts if isinstance(part, Call) and part.function not in ("+", "-", "*", "/")]
