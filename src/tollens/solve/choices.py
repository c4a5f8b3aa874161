"""Questions about all readings at once. A reading is a value for each choice, never a copy of the problem.

"Some reading has a model" is one question to the solver, in which each choice is a sentence letter. "Every reading has
a model" first asks for one model of all cases of all statements. Where there is none, it splits on a choice that the
clash involves, so a choice that clashes with nothing costs nothing.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Protocol

from tollens.logic.formula import IMPLIES, TOP, Formula, conjoin, connect, negate, switch
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Cases, Choice, Guard
from tollens.logic.records import NamedTuple

Tree = tuple[tuple[Guard, int], ...]
"""The cases of a statement, each with a literal for its formula."""


class Solves(Protocol):
    def solve(self, assumed: Sequence[int]) -> dict[int, bool] | None: ...

    def core(self) -> Sequence[int]: ...


class Leaf(NamedTuple):
    guard: Guard
    values: dict[int, bool] | None
    """One model for all the readings that meet the guard, or None if none of them has any."""


def tree_of(graph: Graph, cases: Cases) -> Tree:
    return tuple([(guard, graph.add(formula)) for guard, formula in cases])


def denied(tree: Tree) -> Tree:
    return tuple([(guard, -literal) for guard, literal in tree])


def literals_in(trees: Iterable[Tree]) -> list[int]:
    return [literal for tree in trees for _, literal in tree]


def literal_on(tree: Tree, taken: Container[Choice]) -> int:
    """On the reading that answers yes to the choices `taken`, and no to all others."""
    return next(literal for guard, literal in tree if all((choice in taken) == answer for choice, answer in guard))


def merged(cases: Cases) -> Formula:
    """One formula for all the cases, with a sentence letter for each choice.

    What follows from merged statements is just what follows from them on every reading.
    """
    return conjoin(
        connect(IMPLIES, conjoin(_answer(*step) for step in guard), formula) if guard else formula
        for guard, formula in cases
        if formula != TOP
    )


def taken_in(graph: Graph, values: Mapping[int, bool], choices: Iterable[Choice]) -> frozenset[Choice]:
    """The reading that a model of merged statements picks."""
    return frozenset(choice for choice in choices if values.get(graph.add(_answer(choice, True))))


def model_tree(search: Solves, trees: Sequence[Tree], limits: Limits) -> Iterator[Leaf]:
    """The leaves of a decision tree over choices, "no" before "yes". Raises Refusal past `limits.readings` leaves."""
    pending: list[Guard] = [()]
    leaves = 1
    while pending:
        guard = pending.pop()
        answers = dict(guard)
        live = [[case for case in tree if _agrees(case[0], answers)] for tree in trees]
        values = search.solve(list(dict.fromkeys(literal for cases in live for _, literal in cases)))
        choice = _to_blame(live, set(search.core()), answers) if values is None else None
        if choice is None:
            yield Leaf(guard, values)
            continue
        leaves += 1
        if leaves > limits.readings:
            raise limits.exceeded("readings")
        pending += (*guard, (choice, True)), (*guard, (choice, False))


def _to_blame(live: list[list[tuple[Guard, int]]], core: set[int], answers: Container[Choice]) -> Choice | None:
    """An open choice that can remove a literal of the core. None if all readings that are left have the whole core."""
    for cases in live:
        if len(literals := {literal for _, literal in cases}) == 1:
            core -= literals
    guards = (guard for cases in live for guard, literal in cases if literal in core)
    blamed = [(choice, answer) for guard in guards for choice, answer in guard if choice not in answers]
    # A choice whose two answers clash with each other must be split in any case.
    steps = set(blamed)
    two_sided = (choice for choice, answer in blamed if (choice, not answer) in steps)
    return next(two_sided, blamed[0][0]) if blamed else None


def _agrees(guard: Guard, answers: Mapping[Choice, bool]) -> bool:
    return all(answers.get(choice, answer) == answer for choice, answer in guard)


def _answer(choice: Choice, answer: bool) -> Formula:
    yes = Formula((switch(f"choice {choice}"),))
    return yes if answer else negate(yes)
