"""Searching for the proof that a teacher would write: as few suppositions as will do, then as few lines.

The methods recurse only on the shape of a goal and on nested suppositions, and `prove` bounds both.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.evidence.context import FROM_ALL_PARTS, Context
from tollens.evidence.lines import Line, Shapes
from tollens.evidence.terms import atoms_in, is_simple, parts_in
from tollens.logic.clause import Axiom
from tollens.logic.formula import AND, IFF, IMPLIES, OR, XOR, Count, Formula, fold
from tollens.logic.graph import Op

MOST_SYMBOLS: Final = 2_000
DEEPEST_FORMULA: Final = 40
DEEPEST_SUPPOSITION: Final = 4
MOST_LINES: Final = 120
DIRECT_BONUS: Final = 3
"""A proof by cases is easier to follow than one by contradiction, so it may be this many lines longer."""

EQUIVALENCES: Final[dict[frozenset[Op], str]] = {
    frozenset({IMPLIES}): "contraposition",
    frozenset({OR}): "reordering",
    frozenset({AND}): "reordering",
    frozenset({OR, AND}): "De Morgan's law",
    frozenset({IMPLIES, OR}): "material implication",
    frozenset({IMPLIES, AND}): "material implication",
}
"""The name for restating one choice as another, by their main connectives."""


def is_small(formulas: Sequence[Formula]) -> bool:
    """Whether reasoning about these could be followed by a person."""
    if sum(map(len, formulas)) > MOST_SYMBOLS or any(_depth(formula) > DEEPEST_FORMULA for formula in formulas):
        return False
    compound = [found for found in atoms_in(formulas) if not is_simple(found)]
    counted = (part.formulas for part in parts_in(compound) if isinstance(part, Count))
    return len([*parts_in(compound)]) <= MOST_SYMBOLS and all(map(is_small, counted))


def _depth(formula: Formula) -> int:
    return (
        len(formula) if len(formula) <= DEEPEST_FORMULA else fold(formula, lambda _, below: 1 + max(below, default=0))
    )


def prove(context: Context, goal: int) -> list[Line] | None:
    """The lines of a proof of the goal from what the context knows, which must pass `is_small`."""
    for depth in range(DEEPEST_SUPPOSITION + 1):
        if last := _Prover(context.shapes).prove(context, goal, depth):
            lines = last.support()
            return lines if len(lines) <= MOST_LINES else None
    return None


class _Prover:
    """`depth` is how many more suppositions may be nested that the goal's own shape does not call for."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes

    def prove(self, context: Context, goal: int, depth: int) -> Line | None:
        shapes = self.shapes
        if shapes.exhausted:
            return None
        if goal not in context.known and shapes.is_universal(goal) and goal > 0:
            return shapes.shortest([self._directly(context.branch(), goal), self._generalise(context, goal, depth)])
        if line := self._directly(context, goal):
            return line
        if shapes.is_conditional(goal):
            return self._conditional_proof(context, goal, depth)
        if goal > 0 and shapes.symbol(goal) == IFF:
            return self._both_ways(context, goal, depth)
        direct = shapes.shortest(self._direct_attempts(context, goal, depth))
        indirect = shapes.shortest(self._indirect_attempts(context, goal, depth - 1)) if depth else None
        if direct and indirect:
            return indirect if len(indirect.support()) + DIRECT_BONUS < len(direct.support()) else direct
        return direct or indirect

    def _directly(self, context: Context, goal: int) -> Line | None:
        if goal not in context.known and (line := self._in_one_step(context, goal)):
            return line
        context.saturate(goal)
        if line := context.establish(goal):
            return line
        if context.clash:
            return context.clash if goal == self.shapes.absurd else context.write(goal, "explosion", context.clash)
        return self._in_one_step(context, goal)

    def _direct_attempts(self, context: Context, goal: int, depth: int) -> Iterator[Line | None]:
        if self.shapes.requirements(goal):
            yield self._part_by_part(context.branch(), goal, depth)
        for choice in context.choices if depth else ():
            yield self._cases(context, choice, goal, depth - 1)

    def _indirect_attempts(self, context: Context, goal: int, depth: int) -> Iterator[Line | None]:
        if goal > 0 and self.shapes.symbol(goal) == OR:
            yield self._one_or_the_other(context, goal, depth)
        if goal != self.shapes.absurd:
            yield self._reductio(context, goal, depth)
        yield self._with_lemmas(context.branch(), goal, depth)

    def _in_one_step(self, context: Context, goal: int) -> Line | None:
        """The named rules that give a conditional or a disjunction outright."""
        shapes = self.shapes
        wanted = shapes.options(goal)
        symbol = shapes.symbol(goal)
        if symbol in (OR, AND) and any(-option in wanted for option in wanted):
            return context.write(goal, "excluded middle" if symbol == OR else "non-contradiction")
        choices = [(line, options) for line in context.known.values() if (options := shapes.options(line.literal))]
        shapes.work += len(context.known) // 4
        for line, options in choices if wanted else ():
            source = shapes.symbol(line.literal)
            if set(options) == set(wanted):
                restated = source == symbol == IMPLIES and options == wanted
                return context.write(
                    goal, "double negation" if restated else EQUIVALENCES[frozenset({source, symbol})], line
                )
            denied = [context.known.get(-option) for option in options if option not in wanted]
            if source == symbol == OR and denied and set(wanted) <= set(options) and all(denied):
                return context.write(goal, "disjunctive syllogism", line, *filter(None, denied))
        conditionals = {
            (-options[0], options[1]): line for line, options in choices if shapes.is_conditional(line.literal)
        }
        if shapes.is_conditional(goal):
            chain = _chain(conditionals, *shapes.sides(goal))
            return context.write(goal, "hypothetical syllogism", *chain) if len(chain) > 1 else None
        for line, options in choices:
            if line.literal > 0 and shapes.symbol(line.literal) == OR:
                for rule, ends, flip in (
                    ("cases", [goal], False),
                    ("constructive dilemma", wanted, False),
                    ("destructive dilemma", wanted, True),
                ):
                    horns = [
                        next(filter(None, (conditionals.get((-end, -o) if flip else (o, end)) for end in ends)), None)
                        for o in options
                    ]
                    if all(horns):
                        return context.write(goal, rule, line, *filter(None, horns))
        return None

    def _generalise(self, context: Context, goal: int, depth: int) -> Line | None:
        inner = context.branch()
        name = inner.arbitrary()
        instance = self.shapes.instance(goal, name)
        line = self.prove(inner, self.shapes.literal(instance), depth)
        axiom = Axiom("witness", (goal, -instance), name)
        return line and inner.write(goal, "universal generalisation", line, axioms=(axiom,))

    def _under(self, context: Context, supposed: int, goal: int, depth: int) -> tuple[Line, ...]:
        """The first and last lines of a proof of the goal under one more supposition, or nothing."""
        inner, supposition = context.suppose(supposed)
        line = self.prove(inner, goal, depth)
        return (supposition, line) if line else ()

    def _conditional_proof(self, context: Context, goal: int, depth: int) -> Line | None:
        ends = self._under(context, *self.shapes.sides(goal), depth)
        return context.write(goal, "conditional proof", *ends) if ends else None

    def _reductio(self, context: Context, goal: int, depth: int) -> Line | None:
        ends = self._under(context, -goal, self.shapes.absurd, depth)
        return context.write(goal, "reductio ad absurdum", *ends) if ends else None

    def _one_or_the_other(self, context: Context, goal: int, depth: int) -> Line | None:
        left, right = self.shapes.sides(goal)
        ends = self._under(context, -left, right, depth)
        return context.write(goal, "if not the one, then the other", *ends) if ends else None

    def _both_ways(self, context: Context, goal: int, depth: int) -> Line | None:
        graph = self.shapes.graph
        left, right = graph.nodes[goal][1]
        there = self.prove(context, graph.node(IMPLIES, left, right), depth)
        back = there and self.prove(context, graph.node(IMPLIES, right, left), depth)
        return there and back and context.write(goal, "biconditional introduction", there, back)

    def _part_by_part(self, context: Context, goal: int, depth: int) -> Line | None:
        parts = []
        for required in self.shapes.requirements(goal, context.known):
            line = self.prove(context, required, depth)
            if not line:
                return None
            parts.append(context.learn(line))
        symbol = self.shapes.symbol(goal)
        assert isinstance(symbol, int)
        return context.write(goal, FROM_ALL_PARTS[symbol], *parts)

    def _cases(self, context: Context, choice: Line, goal: int, depth: int) -> Line | None:
        shapes = self.shapes
        if shapes.symbol(choice.literal) not in (OR, XOR) or choice.literal < 0:
            return None
        options, denials = context.narrow(shapes.options(choice.literal) or list(shapes.sides(choice.literal)))
        cites = [choice, *denials]
        for option in options:
            ends = self._under(context, option, goal, depth)
            if not ends:
                return None
            cites += ends
        return context.write(goal, "cases", *cites)

    def _with_lemmas(self, context: Context, goal: int, depth: int) -> Line | None:
        """Prove whatever would settle a choice, until the goal follows."""
        tried: set[int] = set()
        while lemmas := [lemma for lemma in self._useful(context) if lemma not in tried]:
            tried.add(lemma := lemmas[0])
            line = self.prove(context.branch(), lemma, 0) or self._reductio(context, lemma, depth)
            if line:
                context.learn(line)
                if proof := self.prove(context, goal, 0):
                    return proof
                tried = {lemma}
            if self.shapes.exhausted:
                break
        return None

    def _useful(self, context: Context) -> Iterator[int]:
        for choice in context.choices:
            options = self.shapes.options(choice.literal, context.known)
            for lemma in [-option for option in options] or [
                s * side for side in self.shapes.sides(choice.literal) for s in (1, -1)
            ]:
                if lemma not in context.known and -lemma not in context.known:
                    yield lemma


def _chain(conditionals: dict[tuple[int, int], Line], start: int, end: int) -> list[Line]:
    """The fewest conditionals that lead from one literal to another, or none."""
    routes: dict[int, list[Line]] = {start: []}
    reached = [start]
    for here in reached:
        for (antecedent, consequent), line in conditionals.items():
            if antecedent == here and consequent not in routes:
                routes[consequent] = [*routes[here], line]
                reached.append(consequent)
    return routes.get(end, [])
