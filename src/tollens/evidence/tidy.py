"""First-order models fit to show a person: nothing true, and nobody there, without need."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Final

from tollens.evidence.document import Graphed, assuming, write_model, write_reading
from tollens.evidence.subjects import subject
from tollens.logic.formula import AND, Formula, Quantifier, negate
from tollens.logic.limits import Limits
from tollens.logic.reading import Reading
from tollens.logic.signature import EQUALITY, Function
from tollens.logic.verdict import Refusal
from tollens.solve.ground import Solution
from tollens.solve.instantiation.model import Model
from tollens.solve.search import Search
from tollens.solve.theories.theory import ground_atoms
from tollens_check import formulas, models
from tollens_check.shapes import TooCostly

SPARE_INDIVIDUALS: Final = 3
"""So that when Ann owns a book, the book need not be Ann."""

MOST_INSTANCES: Final = 3_000
"""A model that takes more is not one that anybody will read."""

MOST_CLASSES: Final = 3
"""Up to this many, as in a syllogism, the classes that the premises speak of get members too."""


def tidy_model(problem: Reading, concluded: bool | None, engine: str, limits: Limits) -> Model | None:
    """A model of the premises, or None if it is too large. `concluded` is the conclusion's value, if that is open."""
    limits = limits._replace(ground_instances=min(limits.ground_instances, MOST_INSTANCES))
    try:
        if concluded is not None:
            side = problem.conclusion.formula if concluded else negate(problem.conclusion.formula)
            problem = _populated(assuming(problem, side), engine, limits)
        return _tidy(Graphed.of(problem), engine, limits)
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


def _tidy(graphed: Graphed, engine: str, limits: Limits) -> Model | None:
    wanted = graphed.givens
    search = Search(graphed.graph, wanted, engine, limits)
    grounding = search.grounding
    spares = {grounding.universe.new_term() for _ in range(SPARE_INDIVIDUALS if grounding.open else 0)}
    grounding.saturate()
    values = search.solve(wanted)
    if values is None:
        return None
    ranks: list[list[int]] = [[], [], [], []]
    for node, predicate, terms, _ in ground_atoms(graphed.graph, values):
        ranks[_rank(predicate, terms, spares)].append(node)
    assumed = list(wanted)
    for rank in ranks:
        values = _fewest_true(search, assumed, rank, values)
        assumed += [-node for node in rank if not values[node]]
    return _without_bystanders(search.model(values), graphed)


def _rank(predicate: Function, terms: Sequence[int], spares: set[int]) -> int:
    """Atoms of a lower rank are the first to be made false."""
    if predicate == EQUALITY:
        return 0
    if len(set(terms)) < len(terms):
        return 1
    return 2 if spares.isdisjoint(terms) else 3


def _fewest_true(search: Search, assumed: list[int], atoms: list[int], values: Solution) -> Solution:
    """Values under which no true one of the atoms could be false, unless a false one were true."""
    while true := [atom for atom in atoms if values[atom]]:
        all_true = reduce(partial(search.grounding.graph.node, AND), true)
        fewer = search.solve_among_terms([*assumed, *(-atom for atom in atoms if not values[atom]), -all_true])
        if fewer is None:
            break
        values = fewer
    return values


def _without_bystanders(model: Model, problem: Graphed) -> Model:
    reading = write_reading(problem)
    nodes = formulas.Formulas(reading["nodes"])
    givens = reading["premises"] + reading["assumptions"]
    if model.size ** max(map(len, nodes.free)) > MOST_INSTANCES:
        return model
    # The unnamed come last, so that dropping one renumbers no constant.
    named = len(set(model.constants.values()))
    individual = model.size - 1
    while individual >= named and model.size > 1:
        facts = {
            (predicate, tuple(other - (other > individual) for other in individuals)): None
            for predicate, individuals in model.facts
            if individual not in individuals
        }
        smaller = Model(model.size - 1, model.constants, facts)
        if all(map(models.Model(nodes, write_model(smaller)).satisfies, givens)):
            model, individual = smaller, smaller.size
        individual -= 1
    return model
