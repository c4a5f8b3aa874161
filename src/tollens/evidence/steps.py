"""Readable proofs. Each line becomes certificate steps, and is put into words only once the checker has passed them."""

from __future__ import annotations

from collections.abc import Sequence

from tollens.evidence.atomic import steps_for
from tollens.evidence.context import Context
from tollens.evidence.dates import dated_functions
from tollens.evidence.document import Graphed, Json, Step, checked_certificate, write_reading
from tollens.evidence.integers import declared_by, with_premises
from tollens.evidence.lines import BY_THEORY, Line, Shapes
from tollens.evidence.narration import GIVEN, Narrator
from tollens.evidence.order import in_reading_order
from tollens.evidence.prover import is_small, prove
from tollens.logic.clause import Lemma
from tollens.logic.formula import (
    IFF,
    NOT,
    XOR,
)
from tollens.logic.graph import Graph
from tollens.logic.problem import Problem
from tollens.logic.verdict import Refusal, Verdict


def readable_steps(whole: Problem, used: Sequence[int], verdict: Verdict) -> list[Json] | None:
    """A proof of the verdict from the premises `used`, or None if none of readable length is found."""
    problem, core = whole.reading(), with_premises(whole, used).reading()
    if not is_small([*core.givens, core.conclusion.formula]):
        return None
    graphed = Graphed.of(core)
    shapes = Shapes(graphed.graph)
    context = Context(shapes)
    if context.reckoner:
        context.reckoner.dated = dated_functions([*problem.givens, problem.conclusion.formula])
    sources: dict[Line, int] = {}  # each given line's place among the givens
    for index, (node, formula) in enumerate(zip(graphed.givens, core.givens, strict=True)):
        given = context.write(shapes.literal(node), GIVEN[index >= len(used)])
        sources[given] = index
        if context.reckoner and (functions := declared_by(formula)):
            context.reckoner.declarations[given] = functions
        twice_negated = formula[-2:] == (NOT, NOT)
        context.learn(context.write(given.literal, "double negation", given) if twice_negated else given)
    goal = graphed.goal(verdict)
    lines = prove(context, shapes.literal(goal[0]) if goal else shapes.absurd)
    if lines is None:
        return None
    lines = in_reading_order(lines)
    try:
        _check(graphed, shapes, {line: graphed.givens[place] for line, place in sources.items()}, lines, goal)
    except Refusal:
        return None

    narrator = Narrator(problem, shapes)
    for line in lines:
        place = sources.get(line)
        if place is None:
            narrator.derived(line)
        elif place < len(used):
            narrator.premise(line, used[place])
        else:
            narrator.assumption(line, place - len(used))
    if verdict is Verdict.ENTAILED:
        narrator.conclude(lines[-1])
    return narrator.steps


def _check(problem: Graphed, shapes: Shapes, givens: dict[Line, int], lines: list[Line], goal: tuple[int, ...]) -> None:
    """Have the checker confirm every line: each is the clause "a supposition fails, or this holds"."""
    graph = problem.graph
    # A witness must be new, so witnesses come first, in the order that they were named.
    witnesses = [axiom for line in lines for axiom in line.axioms if axiom.rule == "witness"]
    steps: list[Step] = [*sorted(witnesses, key=lambda axiom: shapes.new_names.index(axiom.term))]
    places: dict[Line, int] = {}
    for line in lines:
        hints = [places[cited] for cited in line.cites]
        literals = [line.literal, *(cited.literal for cited in line.cites)]
        if line in givens:
            hints.append(len(steps))
            steps.append(givens[line])
            literals.append(givens[line])
        for axiom in line.axioms:
            if axiom.rule == BY_THEORY:
                steps += steps_for(graph, axiom.clause, len(steps))
                hints.append(len(steps) - 1)
            elif axiom.rule:
                hints.append(steps.index(axiom) if axiom.rule == "witness" else len(steps))
                steps += [axiom] * (axiom.rule != "witness")
                literals += axiom.clause
        clause = (*(-supposed for supposed in line.scope), line.literal)
        nodes = _connectives(graph, literals)
        if shapes.symbol(line.literal) in (IFF, XOR):
            # Propagation cannot start from a false biconditional, so settle one value of its left side first.
            steps.append(Lemma((*clause, graph.nodes[abs(line.literal)][1][0]), tuple(hints), nodes))
            hints.append(len(steps) - 1)
        places[line] = len(steps)
        steps.append(Lemma(clause, tuple(hints), nodes))
    steps.append(Lemma(goal, (len(steps) - 1,), _connectives(graph, [*goal, shapes.absurd])))
    # The models are the main certificate's business, so this one claims only that the denied goal is inconsistent.
    denial = [graph.node(NOT, literal) if literal > 0 else -literal for literal in goal]
    steps += denial
    steps.append(Lemma((), tuple(range(len(steps) - len(denial) - 1, len(steps))), tuple(denial)))
    reading = write_reading(problem._replace(premises=problem.premises + denial), steps)
    checked_certificate(Verdict.DECLINED, [reading])


def _connectives(graph: Graph, literals: list[int]) -> tuple[int, ...]:
    """The connectives in some literals, down to their atoms and quantifiers."""
    found: dict[int, None] = {}
    pending = list(map(abs, literals))
    while pending:
        node = pending.pop()
        symbol, operands = graph.nodes[node]
        if isinstance(symbol, int) and node not in found:
            found[node] = None
            pending += operands
    return tuple(found)
