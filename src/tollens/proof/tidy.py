"""First-order models fit to show a person: nothing true, and nobody there, without need."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Final

from tollens.decide import Search
from tollens.ground.equality import ground_atoms
from tollens.ground.model import Model
from tollens.logic.formula import AND, EQUALS, Formula, Quantifier
from tollens.logic.limits import Limits
from tollens.logic.problem import Assumption, Problem
from tollens.logic.verdict import Refusal
from tollens.proof.document import Tabled, write_model, write_reading
from tollens.proof.subjects import subject
from tollens_check import formulas, models

SPARE_INDIVIDUALS: Final = 3
"""So that when Ann owns a book, the book need not be Ann."""

MOST_INSTANCES: Final = 3_000
"""A model that takes more is not one that anybody will read."""

MOST_CLASSES: Final = 3
"""Up to this many, as in a syllogism, the classes that the premises speak of get members too."""


def tidy_model(problem: Problem, concluded: bool, engine: str, limits: Limits) -> Model | None:
    """A model of the premises in which the conclusion has the value `concluded`, or None if it is too large."""
    limits = limits._replace(ground_instances=min(limits.ground_instances, MOST_INSTANCES))
    try:
        return _tidy(_populated(problem, concluded, engine, limits), concluded, engine, limits)
    except Refusal:
        return None


def _populated(problem: Problem, concluded: bool, engine: str, limits: Limits) -> Problem:
    """The problem, with a member for each class that it is about and that can have one."""
    main = _class_of(problem.conclusion.formula)
    if not main:
        return problem
    classes = dict.fromkeys(filter(None, [main, *(_class_of(premise.formula) for premise in problem.premises)]))
    tabled = Tabled.of(problem)
    wanted = [*tabled.givens, tabled.conclusion if concluded else -tabled.conclusion]
    members = {tabled.table.add(some): some for some in (classes if len(classes) <= MOST_CLASSES else [main])}
    search = Search(tabled.table, [*wanted, *members], engine, limits)
    for node, some in members.items():
        if search.solve([*wanted, node]) is not None:
            wanted.append(node)
            problem = problem._replace(assumptions=(*problem.assumptions, Assumption("member", some)))
    return problem


def _class_of(formula: Formula) -> Formula | None:
    found = subject(formula)
    return found if found and isinstance(found[-1], Quantifier) else None


def _tidy(problem: Problem, concluded: bool, engine: str, limits: Limits) -> Model | None:
    tabled = Tabled.of(problem)
    wanted = [*tabled.givens, tabled.conclusion if concluded else -tabled.conclusion]
    search = Search(tabled.table, wanted, engine, limits)
    grounding = search.grounding
    spares = {grounding.new_term() for _ in range(SPARE_INDIVIDUALS if grounding.open else 0)}
    grounding.saturate()
    values = search.solve(wanted)
    if values is None:
        return None
    ranks: list[list[int]] = [[], [], [], []]
    for node, predicate, terms, _ in ground_atoms(tabled.table, values):
        ranks[_rank(predicate, terms, spares)].append(node)
    assumed = list(wanted)
    for rank in ranks:
        values = _fewest_true(search, assumed, rank, values)
        assumed += [-node for node in rank if not values[node]]
    return _without_bystanders(Model.of(tabled.table, values, grounding), tabled, concluded)


def _rank(predicate: str, terms: Sequence[str], spares: set[str]) -> int:
    """Atoms of a lower rank are the first to be made false."""
    if predicate == EQUALS:
        return 0
    if len(set(terms)) < len(terms):
        return 1
    return 2 if spares.isdisjoint(terms) else 3


def _fewest_true(search: Search, assumed: list[int], atoms: list[int], values: dict[int, bool]) -> dict[int, bool]:
    """Values under which no true one of the atoms could be false, unless a false one were true."""
    while true := [atom for atom in atoms if values[atom]]:
        all_true = reduce(partial(search.grounding.table.node, AND), true)
        fewer = search.solve_among_terms([*assumed, *(-atom for atom in atoms if not values[atom]), -all_true])
        if fewer is None:
            break
        values = fewer
    return values


def _without_bystanders(model: Model, problem: Tabled, concluded: bool) -> Model:
    reading = write_reading(problem)
    table = formulas.Formulas(reading["nodes"])
    givens = reading["premises"] + reading["assumptions"]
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
        satisfies = models.Model(table, write_model(smaller)).satisfies
        if satisfies(reading["conclusion"]) == concluded and all(map(satisfies, givens)):
            model, individual = smaller, smaller.size
        individual -= 1
    return model
