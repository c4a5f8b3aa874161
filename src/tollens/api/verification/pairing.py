"""Pairing each statement of a problem with one of a certificate, under one renaming and on one reading."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from tollens.api.verification.effort import Effort
from tollens.api.verification.patterns import Name, Pattern
from tollens.logic.problem import Choice, Guard
from tollens.logic.records import NamedTuple


class Option(NamedTuple):
    """What a statement is on the readings that meet a guard."""

    guard: Guard
    pattern: Pattern


Slot = tuple[Option, ...]
"""A statement of the problem."""


class Pairing(NamedTuple):
    renaming: dict[Name, Name]
    """One to one, from the certificate's names to the problem's."""
    answers: dict[Choice, bool]


class _Task(NamedTuple):
    slot: Slot
    partners: dict[Hashable, dict[Pattern, None]]
    """By form."""


def pairings(
    premises: Sequence[Slot], conclusion: Slot, stated: Sequence[Pattern], concluded: Pattern, effort: Effort
) -> Iterator[Pairing]:
    """Every way to make the problem's premises the `stated` ones, as sets, and its conclusion the `concluded` one."""
    by_form: dict[Hashable, dict[Pattern, None]] = {}
    for pattern in stated:
        by_form.setdefault(pattern.form, {})[pattern] = None
    if by_form.keys() - {option.pattern.form for slot in premises for option in slot}:
        return
    tasks = [_Task(conclusion, {concluded.form: {concluded: None}}), *(_Task(slot, by_form) for slot in premises)]
    # Those with the fewest partners go first, so that a mismatch is met before there is anything to backtrack over.
    tasks.sort(key=lambda task: sum(len(task.partners.get(option.pattern.form, ())) for option in task.slot))
    search = _Search(effort)
    path = [search.tries(tasks[0])]
    chosen: list[Pattern] = []
    while path:
        del chosen[len(path) - 1 :]
        partner = next(path[-1], None)
        if partner is None:
            path.pop()
            continue
        chosen.append(partner)
        if len(path) < len(tasks):
            path.append(search.tries(tasks[len(path)]))
            continue
        effort.spend(len(tasks) + len(search.renaming))
        if {one for one, task in zip(chosen, tasks, strict=True) if task.partners is by_form} == set(stated):
            yield Pairing(dict(search.renaming), dict(search.answers))


class _Search:
    def __init__(self, effort: Effort) -> None:
        self.renaming: dict[Name, Name] = {}
        self.answers: dict[Choice, bool] = {}
        self._inverse: dict[Name, Name] = {}
        self._effort = effort

    def tries(self, task: _Task) -> Iterator[Pattern]:
        """Each partner that fits what is settled so far, equal names first. It stays settled until the next."""
        for guard, wanted in task.slot:
            for partner in _equal_first(wanted, task.partners.get(wanted.form, {})):
                self._effort.spend(1 + len(guard) + len(wanted.names))
                named, answered = len(self.renaming), len(self.answers)
                pairs = zip(partner.names, wanted.names, strict=True)
                if all(self.answers.setdefault(choice, answer) == answer for choice, answer in guard) and all(
                    self._rename(old, new) for old, new in pairs
                ):
                    yield partner
                while len(self.answers) > answered:
                    self.answers.popitem()
                while len(self.renaming) > named:
                    _, new = self.renaming.popitem()
                    del self._inverse[new]

    def _rename(self, old: Name, new: Name) -> bool:
        if old not in self.renaming and new not in self._inverse:
            self.renaming[old], self._inverse[new] = new, old
        return self.renaming.get(old) == new


def _equal_first(wanted: Pattern, partners: dict[Pattern, None]) -> Iterator[Pattern]:
    if wanted in partners:
        yield wanted
    yield from (partner for partner in partners if partner != wanted)
