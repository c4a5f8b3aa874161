"""Settling easy questions about many clauses, by mending one of their models around some assumed literals.

Only the clauses that a changed letter breaks are looked at, so a question costs what it touches. If the mending ends,
it has a model. If it fails with no guess to blame, it has a refutation, from which no clause can be dropped: each
clause in it is the only one that gives its literal, and each literal is needed for the clash.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Final, Literal

from tollens.logic.clause import Clause

_ASSUMED: Final = -1
_GUESSED: Final = -2

Outcome = set[int] | Literal["has a model", "unsettled"]
"""A set has the indices of the clauses of a refutation."""


class Mender:
    def __init__(self, clauses: Sequence[Clause | None], frozen: Iterable[int], model: Mapping[int, bool]) -> None:
        """None stands for a formula that is no clause. The model satisfies those too; `frozen` has their letters."""
        self._clauses = [frozenset(clause or ()) for clause in clauses]
        self._frozen = {sign * letter for letter in frozen for sign in (1, -1)}
        self._units = [index for index, clause in enumerate(self._clauses) if len(clause) == 1]
        self._holders: dict[int, list[int]] = defaultdict(list)
        for index, clause in enumerate(self._clauses):
            for literal in clause:
                self._holders[literal].append(index)
        self._true = {letter if value else -letter for letter, value in model.items()}

    def assuming(self, literals: Collection[int], without: int | None = None) -> Outcome:
        """`without` is the index of a clause that does not count. A model of all of them is kept, to go on from."""
        if any(-literal in literals for literal in literals):
            return set()
        for is_thorough in (False, True):
            reasons = dict.fromkeys(literals, _ASSUMED)
            broken = self._mend(reasons, without, is_thorough)
            if broken is None:
                changed = reasons.keys() - self._true
                if not self._frozen.isdisjoint(changed):
                    continue
                if without is None:
                    self._true.difference_update([-literal for literal in changed])
                    self._true |= changed
                return "has a model"
            if used := self._refutation(broken, reasons):
                return used
        return "unsettled"

    def _mend(self, reasons: dict[int, int], without: int | None, is_thorough: bool) -> int | None:
        """Settles more literals, each with the index of the clause that forces it. Gives a clause that they make false.

        To be thorough is to settle those too that the model has already, which leaves less to guess.
        """
        clauses, holders, true = self._clauses, self._holders, self._true
        settled, false = set(reasons), {-literal for literal in reasons}
        pending = deque(holders[-literal] for literal in reasons if is_thorough or literal not in true)
        pending += [self._units] * is_thorough
        put_off: list[int] = []  # broken clauses that leave a choice
        while pending or put_off:
            must_guess = not pending
            for index in [put_off.pop()] if must_guess else pending.popleft():
                if index == without or not settled.isdisjoint(clauses[index]):
                    continue
                if not (free := clauses[index] - false):
                    return index
                is_forced = len(free) == 1
                if true.isdisjoint(free) or (is_thorough and is_forced):
                    if is_forced or must_guess:
                        (literal,) = free if is_forced else [min(free, key=self._harm)]
                        reasons[literal] = index if is_forced else _GUESSED
                        settled.add(literal)
                        false.add(-literal)
                        pending.append(holders[-literal])
                    else:
                        put_off.append(index)
        return None

    def _harm(self, literal: int) -> tuple[int, int]:
        """How many clauses it may break."""
        return len(self._holders[-literal]), abs(literal)

    def _refutation(self, broken: int, reasons: dict[int, int]) -> set[int] | None:
        """None if a guess is to blame."""
        used, pending = {broken}, [broken]
        while pending:
            for literal in self._clauses[pending.pop()]:
                reason = reasons.get(-literal, _ASSUMED)
                if reason == _GUESSED:
                    return None
                if reason != _ASSUMED and reason not in used:
                    used.add(reason)
                    pending.append(reason)
        return used
