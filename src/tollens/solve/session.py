"""Premises that are told and taken back, and questions about all their readings at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, filterfalse, islice
from typing import Final

from tollens.logic.formula import Formula, atoms, is_comparison, is_propositional
from tollens.logic.limits import Limits
from tollens.logic.problem import Cases, Choice, certain, formula_on, ways_to_choose
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.solve.engines import truth_table
from tollens.solve.question import VERDICTS, Answer, Rival
from tollens.solve.workspace import Workspace

__all__ = ["Answer", "Rival", "Session"]

_FEW: Final = 1_000
"""More premises than this are seldom a tiny problem."""


class Session:
    """Its history changes only what a question costs. It outlives a refusal or an interrupt."""

    def __init__(self, engine: str, limits: Limits, most_apart: int | None = None, thorough: bool = True) -> None:
        self._engine = engine
        self._new_workspace = partial(Workspace, engine=engine, limits=limits, thorough=thorough)
        self._most_apart = min(limits.readings, most_apart or limits.readings)
        self._held: Counter[Cases] = Counter()
        self._workspace: Workspace | None = None  # taken out while in use, so that an exception discards it
        self._changed: dict[Cases, None] = {}  # what the workspace has yet to hear of
        self._asked = False

    def tell(self, premise: Cases) -> None:
        self._note([premise])
        self._held[premise] += 1

    def retract(self, premise: Cases) -> None:
        """Take back one copy."""
        self._note([premise])
        if self._held[premise] > 1:
            self._held[premise] -= 1
        else:
            del self._held[premise]

    def hold(self, premises: Iterable[Cases]) -> None:
        """Tell and retract so that just these are held."""
        held, before = Counter(premises), self._held
        self._note(filterfalse(held.__contains__, before))
        self._note(filterfalse(before.__contains__, held))
        self._held = held

    def ask(self, conclusion: Cases, given: Sequence[Cases] = ()) -> Answer:
        """`given` are further premises for this question only. Raises Refusal where there is no answer."""
        first, self._asked = not self._asked, True
        if first and len(self._held) <= _FEW and (answer := self._at_once([*self._held, *given, conclusion])):
            return answer
        # What earlier questions left behind may exhaust a budget or clash in sort, so only a fresh start may refuse.
        try:
            if workspace := self._take_workspace([conclusion, *given]):
                return self._ask_in(workspace, conclusion, given)
        except Refusal:
            pass
        try:
            return self._ask_in(self._new_workspace(self._held), conclusion, given)
        except Refusal as refusal:
            if answer := self._at_once([*self._held, *given, conclusion]):
                return answer
            if refusal.reason is not Reason.AMBIGUOUS and (answer := self._each_reading_apart(conclusion, given)):
                return answer
            raise

    def hold_and_ask(self, premises: Sequence[Cases], conclusion: Cases) -> Answer:
        """For a caller that gives all the premises each time. Those of a tiny problem need not be held at all."""
        is_tried = not self._asked and len(premises) <= _FEW
        if is_tried and (answer := self._at_once([*premises, conclusion])):
            return answer
        self.hold(premises)
        self._asked |= is_tried
        return self.ask(conclusion)

    def _note(self, premises: Iterable[Cases]) -> None:
        if self._asked:
            self._changed.update(dict.fromkeys(premises))

    def _ask_in(self, workspace: Workspace, conclusion: Cases, given: Sequence[Cases]) -> Answer:
        answer = workspace.ask(conclusion, given)
        self._workspace = workspace
        return answer

    def _take_workspace(self, question: list[Cases]) -> Workspace | None:
        """The last question's, brought up to date. None if that would be no better than a fresh one."""
        workspace, self._workspace = self._workspace, None
        if workspace and not (self._changed or workspace.worn_out or workspace.has_taken_a_name(question)):
            return workspace
        changed, self._changed = self._changed, {}
        late = [premise for premise in changed if premise in self._held]
        if workspace:
            retracted = (premise for premise in changed if premise not in self._held)
            unfit = workspace.worn_out or workspace.has_taken_a_name(late + question)
            if unfit or not all(map(workspace.remove, retracted)):
                late = [premise for premise in workspace.recent if premise in self._held] + late
                workspace = None
        if workspace is None:
            if not late:
                return None
            # What came late is the likeliest to be taken back, so it is not fixed.
            apart = set(late)
            workspace = self._new_workspace([one for one in self._held if one not in apart])
        for premise in late:
            workspace.add(premise)
        return workspace

    def _each_reading_apart(self, conclusion: Cases, given: Sequence[Cases]) -> Answer | None:
        """The witnesses of all readings together can exhaust a budget that would do for each. None if they are many."""
        statements = [*self._held, *given, conclusion]
        readings = sorted(islice(ways_to_choose(statements), self._most_apart + 1), key=len)
        if not 1 < len(readings) <= self._most_apart:
            return None

        def verdict_on(taken: frozenset[Choice]) -> Verdict:
            *premises, query = (certain(formula_on(cases, taken)) for cases in statements)
            return self._new_workspace(premises).ask(query, ()).verdict

        verdict = verdict_on(readings[0])
        others = (Rival(taken, verdict_on(taken)) for taken in readings[1:])
        return Answer(verdict, next((other for other in others if other.verdict is not verdict), None))

    def _at_once(self, statements: list[Cases]) -> Answer | None:
        """The last is the conclusion. For a tiny problem these routes beat a workspace, and need no budget."""
        if self._engine != "auto" or max(map(len, statements)) > 1:
            return None
        *premises, query = formulas = [cases[0].formula for cases in statements]
        if all(map(is_propositional, formulas)):
            values = truth_table.possible_values(premises, query)
        elif _opens_with_numbers(formulas):
            from tollens.solve import few_values

            values = few_values.possible_values(premises, query)
        else:
            return None
        return Answer(VERDICTS[values]) if values else None


def _opens_with_numbers(formulas: Iterable[Formula]) -> bool:
    """Whether the first atom is a comparison, which it is unless the problem has more than letters and numbers."""
    first = next(chain.from_iterable(map(atoms, formulas)), None)
    return first is not None and is_comparison(first)
