"""Lines that follow from atomic lines by arithmetic, by counting, or by substituting equals inside functions.

The solver finds the fewest lines that give the goal. Where those fix a value, as `x = 3` and `y = x + 2` do, the value
gets a line of its own first.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, Protocol

from tollens.evidence.atomic import fewest_that_clash, formula_of
from tollens.evidence.integers import with_sort
from tollens.evidence.lines import BY_THEORY, Line, Shapes
from tollens.evidence.terms import as_numeral, atoms_in, numeral_for, parts_in
from tollens.logic.clause import Axiom
from tollens.logic.formula import EQUALS, Atom, Call, Count, Formula, Numeral, Part, Rational, is_comparison, with_parts
from tollens.logic.linear import Sums
from tollens.logic.rationals import exact, quotient
from tollens.logic.signature import ARITHMETIC, COMPARISONS, EQUALITY, Function, is_count
from tollens.logic.sorts import INDIVIDUAL, NUMBER
from tollens.readers.formulas.printer import show_term
from tollens.solve.instantiation.universe import nodes_under

WORK_PER_QUESTION: Final = 100


class Page(Protocol):
    """Where lines are written."""

    known: dict[int, Line]

    def write(self, literal: int, rule: str, *cites: Line, axioms: tuple[Axiom, ...] = ()) -> Line: ...


class Reckoner:
    def __init__(self, shapes: Shapes) -> None:
        self.declarations: dict[Line, tuple[str, ...]] = {}
        """The lines that say `int`, with their functions."""
        self.dated: set[str] = set()
        """The functions whose values are written as dates."""
        self._shapes, self._graph = shapes, shapes.graph
        self._sums = Sums(shapes.graph)
        self._cores: dict[tuple[int, ...], list[int] | None] = {}
        self._parts: dict[int, list[int]] = {}
        self._names: dict[int, frozenset[object]] = {}

    def derive(self, page: Page, goal: int) -> Line | None:
        """The goal, if it is atomic or counted and follows from such lines."""
        facts = self._facts(page)
        if not self._is_atomic(goal) and abs(goal) not in self._counted(facts):
            return None
        facts = self._linked([line for line in facts if line.literal != -goal], goal)
        core = self._core(facts, goal)
        return None if core is None else self._worked_out(page, core, goal)

    def contradiction(self, page: Page) -> Line | None:
        absurd = self._shapes.absurd
        core = self._core(self._facts(page), absurd)
        if core is None:
            return None
        denials = [line for line in core if line.literal < 0]
        if not denials or any(map(self._is_numeric, (line.literal for line in core))):
            return self._worked_out(page, core, absurd)
        rest = [line for line in core if line is not denials[-1]]
        return page.write(absurd, "contradiction", denials[-1], self._line(page, rest, -denials[-1].literal))

    def _facts(self, page: Page) -> list[Line]:
        """A line that was reckoned from the others says nothing more."""
        self._shapes.work += len(page.known) // 8
        atomic = [line for line in page.known.values() if self._is_atomic(line.literal) and not line.is_reckoned]
        counted = self._counted(atomic)
        compound = [line for line in page.known.values() if abs(line.literal) in counted and line not in atomic]
        return atomic + [line for line in compound if not line.is_reckoned]

    def _linked(self, facts: list[Line], goal: int) -> list[Line]:
        """Those that a chain of shared names joins to the goal."""
        names, apart = set(self._names_in(goal)), dict.fromkeys(facts)
        while near := [line for line in apart if not names.isdisjoint(self._names_in(line.literal))]:
            for line in near:
                del apart[line]
                names |= self._names_in(line.literal)
        return [line for line in facts if line not in apart]

    def _core(self, facts: list[Line], goal: int) -> list[Line] | None:
        """The fewest of the lines that give the goal, unless they clash without it."""
        denial = () if goal == self._shapes.absurd else (-goal,)
        asked = (*denial, *(line.literal for line in facts))
        if asked not in self._cores:
            if not any(self._is_numeric(literal) or self._shapes.equated(literal) for literal in asked):
                return None
            self._shapes.work += WORK_PER_QUESTION + 4 * len(asked)
            self._cores[asked] = fewest_that_clash([formula_of(self._graph, literal) for literal in asked])
        places = self._cores[asked]
        if places is None or (denial and 0 not in places):
            return None
        return [facts[place - len(denial)] for place in places[len(denial) :]]

    def _worked_out(self, page: Page, core: list[Line], goal: int) -> Line:
        values: dict[int, Rational] = {}
        lines: dict[int, Line] = {}
        rest = list(core)
        while found := next(filter(None, (self._solved(line, values) for line in rest)), None):
            equation, unknown, value = found
            if self._shapes.symbol(goal) == COMPARISONS[EQUALS] and goal > 0 and [*self._form(goal)] == [unknown]:
                break
            sources = [equation, *(lines[other] for other in self._form(equation.literal) if other != unknown)]
            values[unknown], lines[unknown] = value, self._value_line(page, sources, unknown, value)
            rest.remove(equation)
        shorter = self._core([*rest, *lines.values()], goal) if lines else core
        return self._line(page, core if shorter is None else shorter, goal)

    def _solved(self, line: Line, values: dict[int, Rational]) -> tuple[Line, int, Rational] | None:
        """An equation with one unknown left, that unknown and its value."""
        op, sides = self._graph.nodes[abs(line.literal)]
        if line.literal < 0 or op != COMPARISONS[EQUALS] or self._counted([line]):
            return None
        form = self._sums.of(*sides)
        unknowns = [node for node in form.multiples if node not in values]
        if len(unknowns) != 1:
            return None
        return line, unknowns[0], exact(quotient(-form.value(values), form.multiples[unknowns[0]]))

    def _value_line(self, page: Page, sources: list[Line], unknown: int, value: Rational) -> Line:
        graph = self._graph
        others = [side for side in graph.nodes[sources[0].literal][1] if side != unknown]
        if len(others) == 1 and as_numeral(graph.term(others[0])):
            return sources[0]
        function = graph.nodes[unknown][0]
        is_date = isinstance(function, Function) and function.name in self.dated and value.denominator == 1
        literal = graph.node(COMPARISONS[EQUALS], unknown, graph.add_term(numeral_for(value, is_date)))
        if literal not in page.known:
            page.known[literal] = self._line(page, sources, literal)
        return page.known[literal]

    def _line(self, page: Page, core: list[Line], goal: int) -> Line:
        clause = (*(-line.literal for line in core), *(() if goal == self._shapes.absurd else (goal,)))
        denials = [formula_of(self._graph, -literal) for literal in clause]
        whole = self._needed_declarations(denials)
        rule = "whole numbers" if whole else self._rule(denials, core, goal)
        cites = sorted([*core, *whole], key=lambda line: line.order)
        return page.write(goal, rule, *cites, axioms=(Axiom(BY_THEORY, clause),))

    def _needed_declarations(self, denials: list[Formula]) -> list[Line]:
        functions = {part.function for part in parts_in(atoms_in(denials)) if isinstance(part, Call)}
        needed = [line for line, names in self.declarations.items() if functions.intersection(names)]
        declared = {name for line in needed for name in self.declarations[line]}
        for line in needed[::-1]:
            rest = [other for other in needed if other is not line]
            loosened = declared.difference(*(self.declarations[other] for other in rest))
            if self._clashes([with_sort(denial, loosened, NUMBER) for denial in denials]):
                needed = rest
        return needed

    def _rule(self, denials: list[Formula], core: list[Line], goal: int) -> str:
        found = atoms_in(denials)
        if any(isinstance(part, Count) for part in parts_in(found)):
            return "counting"
        if not any(self._is_numeric(literal) for literal in (goal, *(line.literal for line in core))):
            is_turned = (
                len(core) == 1 and self._shapes.equated(goal) == self._shapes.equated(core[0].literal)[::-1] != ()
            )
            return "symmetry of identity" if is_turned else "substitution of equals" if core else "identity"
        has_identity = any(one.predicate == EQUALS and not is_comparison(one) for one in found)
        is_opaque = has_identity or not all(map(is_comparison, found))
        return "substitution of equals" if is_opaque and self._clashes(list(map(_opaque, denials))) else "arithmetic"

    def _clashes(self, formulas: Sequence[Formula]) -> bool:
        self._shapes.work += WORK_PER_QUESTION
        return fewest_that_clash(formulas, minimal=False) is not None

    def _form(self, comparison: int) -> dict[int, Rational]:
        return self._sums.of(*self._graph.nodes[abs(comparison)][1]).multiples

    def _is_atomic(self, literal: int) -> bool:
        return isinstance(self._shapes.symbol(literal), str | Function)

    def _is_numeric(self, literal: int) -> bool:
        ops = (self._graph.nodes[node][0] for node in self._under(literal))
        return any(isinstance(op, Function) and NUMBER in op.arguments for op in ops)

    def _counted(self, lines: list[Line]) -> set[int]:
        nodes = (self._graph.nodes[node] for line in lines for node in self._under(line.literal))
        counts = (formulas for op, formulas in nodes if isinstance(op, Function) and is_count(op))
        return {abs(self._shapes.literal(formula)) for formulas in counts for formula in formulas}

    def _names_in(self, literal: int) -> frozenset[object]:
        if abs(literal) not in self._names:
            ops = (self._graph.nodes[node][0] for node in self._under(literal))
            own = (op for op in ops if isinstance(op, str | Function) and op != EQUALITY and op not in ARITHMETIC)
            self._names[abs(literal)] = frozenset(own)
        return self._names[abs(literal)]

    def _under(self, literal: int) -> list[int]:
        if abs(literal) not in self._parts:
            self._parts[abs(literal)] = nodes_under(self._graph, [abs(literal)])
        return self._parts[abs(literal)]


def _opaque(formula: Formula) -> Formula:
    """With numbers as individuals of which nothing is known, so that only equality is left to reason with."""

    def individual(part: Part) -> Part:
        if isinstance(part, Call):
            return Call(f" {part.function}", part.places, INDIVIDUAL) if part.places else f" {part.function}"
        return f" {show_term(part)}" if isinstance(part, Numeral) else part

    def renamed(found: Atom) -> Atom:
        return found if found.predicate == EQUALS else found._replace(predicate=f" {found.predicate}")

    return Formula(tuple(renamed(one) if isinstance(one, Atom) else one for one in with_parts(formula, individual)))
