"""Naming the classic mistake behind an argument whose premises do not settle its conclusion."""

from __future__ import annotations

from collections.abc import Iterator

from tollens.evidence.context import Context
from tollens.evidence.document import Graphed
from tollens.evidence.lines import Line, Shapes
from tollens.evidence.prover import is_small
from tollens.logic.formula import OR
from tollens.logic.reading import Reading

WHY = {
    "affirming the consequent": "works in one direction only, and its consequent may be true for another reason",
    "denying the antecedent": "says nothing about what is so when its condition fails",
    "illicit conversion": "works in one direction only, and the conclusion is its converse",
    "the undistributed middle": "leaves room for other things to have the same property",
    "affirming a disjunct": "allows both sides of its 'or' to be true",
    "denying a conjunct": "rules out both being true, but allows both to be false",
}


def name_fallacy(problem: Reading) -> str | None:
    """A sentence about the fallacy, for a problem whose verdict is `unknown`."""
    if not is_small([*problem.givens, problem.conclusion.formula]):
        return None
    graphed = Graphed.of(problem)
    shapes = Shapes(graphed.graph)
    context = Context(shapes)
    premises = [context.learn(context.write(shapes.literal(node), "premise")) for node in graphed.premises]
    for node in graphed.assumptions:
        context.learn(context.write(shapes.literal(node), "assumption"))
    goal = shapes.literal(graphed.conclusion)
    general = shapes.is_universal(goal)
    while shapes.is_universal(goal):
        goal = shapes.literal(shapes.instance(goal, context.arbitrary()))
    context.saturate(goal)
    found = list(_misuses(context, goal))
    if not found and shapes.is_conditional(goal):
        antecedent, goal = shapes.sides(goal)
        context, _ = context.suppose(antecedent)
        context.saturate(goal)
        for name, line in _misuses(context, goal):
            if name == "affirming the consequent" and shapes.sides(line.literal)[1] == antecedent:
                name = "illicit conversion"
            elif name == "affirming the consequent" and general:
                name = "the undistributed middle"
            found.append((name, line))
    for name, line in found:
        while line.rule in ("universal instantiation", "simplification"):
            line = line.cites[0]
        if line in premises:
            return f"Concluding this would be the fallacy of {name}: premise {premises.index(line) + 1} {WHY[name]}."
    return None


def _misuses(context: Context, goal: int) -> Iterator[tuple[str, Line]]:
    """Lines that would give the goal if a true option made the other one false."""
    shapes = context.shapes
    for line in list(context.known.values()):
        options = shapes.options(line.literal)
        # One of several conditions, where the others are known, is as good as the whole antecedent.
        conditions = shapes.requirements(-options[0]) if shapes.is_conditional(line.literal) else []
        if goal in conditions and all(context.establish(other) for other in conditions if other != goal):
            options[0] = -goal
        if -goal in options and any(context.establish(option) for option in options if option != -goal):
            if shapes.is_conditional(line.literal):
                yield "affirming the consequent" if -goal == options[0] else "denying the antecedent", line
            else:
                yield "affirming a disjunct" if shapes.symbol(line.literal) == OR else "denying a conjunct", line
