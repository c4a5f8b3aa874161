"""Taking the individuals that nothing needs out of a model."""

from __future__ import annotations

from typing import Final

from tollens.evidence.document import Graphed, write_model, write_reading
from tollens.solve.instantiation.model import Model, Table, Value
from tollens_check import formulas, models

MOST_BINDINGS: Final = 3_000
"""Each trial checks the model again, which takes its size to the power of the variables in a formula."""

MOST_WITH_TABLES: Final = 50


def without_bystanders(model: Model, problem: Graphed) -> Model:
    reading = write_reading(problem)
    nodes = formulas.Formulas(reading["nodes"])
    givens = reading["premises"] + reading["assumptions"]
    if model.size ** max(map(len, nodes.free)) > MOST_BINDINGS or (model.functions and model.size > MOST_WITH_TABLES):
        return model
    # The unnamed come last, so that dropping one renumbers no constant.
    named = max(model.constants.values(), default=-1) + 1
    individual = model.size - 1
    while individual >= named and model.size > 1:
        smaller = _without(individual, model, named)
        if smaller and all(map(models.Model(nodes, write_model(smaller)).satisfies, givens)):
            model, individual = smaller, smaller.size
        individual -= 1
    return model


def _without(individual: int, model: Model, named: int) -> Model | None:
    """As a function's value it gives way to an unnamed argument. None if there is none, so Ann keeps her father."""

    def moved(value: Value) -> Value:
        return value - 1 if isinstance(value, int) and value >= max(individual, 1) else value

    functions = {}
    for function, (entries, otherwise) in model.functions.items():
        table = functions[function] = Table({}, moved(otherwise))
        for arguments, value in entries.items():
            if individual not in arguments:
                unnamed = (one for one in arguments if isinstance(one, int) and one >= named)
                kept = next(unnamed, None) if value == individual else value
                if kept is None:
                    return None
                table.entries[tuple(map(moved, arguments))] = moved(kept)
    facts = {(name, tuple(map(moved, values))): None for name, values in model.facts if individual not in values}
    return Model(model.size - 1, model.constants, facts, functions)
