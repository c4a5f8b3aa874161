"""First-order models fit to show a person: nothing true, and nobody there, without need."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial, reduce
from typing import Final

from tollens.evidence.bystanders import without_bystanders
from tollens.evidence.document import Graphed, assuming
from tollens.evidence.enums import enumerated
from tollens.evidence.subjects import subject
from tollens.logic.formula import AND, Formula, Quantifier, negate, parts_of
from tollens.logic.limits import Limits
from tollens.logic.reading import Reading
from tollens.logic.signature import ARITHMETIC, EQUALITY, Function
from tollens.logic.verdict import Refusal
from tollens.solve.engines import Budget
from tollens.solve.ground import Solution
from tollens.solve.instantiation.model import Model
from tollens.solve.search import Search
from tollens.solve.theories.theory import ground_atoms
from tollens_check.shapes import TooCostly

SPARE_INDIVIDUALS: Final = 3
"""So that when Ann owns a book, the book need not be Ann."""

MOST_INSTANCES: Final = 3_000
"""A model that takes more is not one that anybody will read."""

MOST_WORK_ON_NUMBERS: Final = 100_000

MOST_CLASSES: Final = 3
"""Up to this many, as in a syllogism, the classes that the premises speak of get members too."""


class _Rank(Enum):
    """The order in which things are settled. Atoms are made false where they can be."""

    IDENTITIES = auto()
    OF_ENUM_VALUES = auto()
    NUMBERS = auto()
    REFLEXIVE = auto()
    OF_THE_NAMED = auto()
    OF_SPARES = auto()


def tidy_model(problem: Reading, concluded: bool | None, engine: str, limits: Limits) -> Model | None:
    """A model of the premises, or None if it is too large. `concluded` is the conclusion's value, if that is open."""
    limits = limits._replace(ground_instances=min(limits.ground_instances, MOST_INSTANCES))
    try:
        if concluded is not None:
            side = problem.conclusion.formula if concluded else negate(problem.conclusion.formula)
            problem = _populated(assuming(problem, side), engine, limits)
        return _tidy(problem, concluded is True, engine, limits)
    except (Refusal, TooCostly):
        return None


def _populated(problem: Reading, engine: str, limits: Limits) -> Reading:
    """The problem, with a member for each class that it is about and that can have one."""
    main = _class_of(problem.conclusion.formula)
    if not main:
        return problem
    classes = dict.fromkeys(filter(None, [main, *(_class_of(premise.formula) for premise in problem.premises)]))
    graphed = Graphed.of(problem)
    wanted = graphed.givens
    members = {graphed.graph.add(some): some for some in (classes if len(classes) <= MOST_CLASSES else [main])}
    search = Search(graphed.graph, [*wanted, *members], engine, limits)
    for node, some in members.items():
        if search.solve([*wanted, node]) is not None:
            wanted.append(node)
            problem = assuming(problem, some)
    return problem


def _class_of(formula: Formula) -> Formula | None:
    found = subject(formula)
    return found if found and isinstance(found[-1], Quantifier) and not isinstance(found[-2], Quantifier) else None


def _tidy(problem: Reading, is_example: bool, engine: str, limits: Limits) -> Model | None:
    graphed = Graphed.of(problem)
    wanted, stated = graphed.givens, {op for op, _ in graphed.graph.nodes}
    if graphed.graph.has_numbers:
        limits = limits._replace(solver_work=min(limits.solver_work, MOST_WORK_ON_NUMBERS))
    search = Search(graphed.graph, wanted, engine, limits, may_merge=False)
    grounding = search.grounding
    is_open = grounding.open or grounding.open_terms
    spares = {grounding.universe.new_term() for _ in range(SPARE_INDIVIDUALS if is_open else 0)}
    grounding.saturate()
    values = search.solve(wanted)
    if values is None:
        return None
    ranks: dict[_Rank, list[int]] = {rank: [] for rank in _Rank}
    enums = enumerated(problem.premises)
    enum_values = {graphed.graph.constant(name) for names in enums.values() for name in names}
    for node, predicate, terms, _ in ground_atoms(graphed.graph, values):
        # An enum has one value whatever is done, so that is left to follow from the facts.
        is_choice = enums and terms[-1] in enum_values and parts_of(graphed.graph.term(terms[0]))[-1] in enums
        if predicate not in ARITHMETIC and not (is_choice and predicate == EQUALITY):
            ranks[_rank(predicate, terms, spares, enum_values)].append(node)
    assumed = list(wanted)
    for rank, atoms in ranks.items():
        values = _fewest_true(search, assumed, atoms, values)
        assumed += [-node for node in atoms if not values.get(node)]
        if rank is _Rank.NUMBERS and graphed.graph.has_numbers:
            from tollens.evidence.boundary import PlainNumbers

            values = PlainNumbers(problem, search, assumed, values).choose(is_example)
            search.solver.budget = Budget(limits)
    model = search.model(values)
    functions = {function: table for function, table in model.functions.items() if function in stated}
    return without_bystanders(model._replace(functions=functions), graphed)


def _rank(predicate: Function, terms: Sequence[int], spares: set[int], enum_values: set[int]) -> _Rank:
    if predicate == EQUALITY:
        return _Rank.IDENTITIES
    if terms[0] in enum_values:
        return _Rank.OF_ENUM_VALUES
    if len(set(terms)) < len(terms):
        return _Rank.REFLEXIVE
    return _Rank.OF_THE_NAMED if spares.isdisjoint(terms) else _Rank.OF_SPARES


def _fewest_true(search: Search, assumed: list[int], atoms: list[int], values: Solution) -> Solution:
    """Values under which no true one of the atoms could be false, unless a false one were true."""
    while true := [atom for atom in atoms if values.get(atom)]:
        all_true = reduce(partial(search.grounding.graph.node, AND), true)
        fewer = search.solve_among_terms([*assumed, *(-atom for atom in atoms if not values.get(atom)), -all_true])
        if fewer is None:
            break
        values = fewer
    return values
