"""Lines of a natural-deduction proof, and the shapes of the formulas on them.

A formula here is a literal: a signed node id with its leading negations folded into the sign.
"""

from collections.abc import Container, Iterable
from itertools import count
from typing import Final

from tollens.logic.formula import AND, EQUALS, FALSE, IMPLIES, NOT, OR, TRUE, Atom, Quantifier, Symbol, Term
from tollens.logic.table import Table
from tollens.solve.instantiation.grounding import Axiom
from tollens.solve.instantiation.substitution import Template

WORK_LIMIT: Final = 60_000
"""Past this the proof is left to the machine: one that is so hard to find would be hard to read."""


class Line:
    """Says that `literal` holds under the suppositions `scope`, by `rule` from the lines `cites` and the `axioms`."""

    __slots__ = ("axioms", "cites", "literal", "needs", "order", "rule", "scope")

    def __init__(self, literal: int, rule: str, cites: tuple["Line", ...], scope: tuple[int, ...], order: int) -> None:
        self.literal = literal
        self.rule = rule
        self.cites = cites
        self.scope = scope
        self.order = order
        self.axioms: tuple[Axiom, ...] = ()
        self.needs: tuple[Line, ...] = ()
        """The lines that introduce the names it uses."""

    def support(self) -> list["Line"]:
        """This line and all that it rests on, in the order they were written."""
        found = {self}
        pending = [self]
        while pending:
            line = pending.pop()
            for earlier in line.cites + line.needs:
                if earlier not in found:
                    found.add(earlier)
                    pending.append(earlier)
        return sorted(found, key=lambda line: line.order)


class Shapes:
    """Takes literals apart, and keeps the count of work that all attempts at one proof share."""

    def __init__(self, table: Table) -> None:
        self.table = table
        found = (term for symbol, _ in table.nodes if isinstance(symbol, Atom) for term in symbol.terms)
        self.constants = dict.fromkeys(term for term in found if isinstance(term, str))
        self.absurd = table.node(FALSE)
        self.work = 0
        self.new_names: list[str] = []
        self._names = (name for number in count(1) if (name := f"w{number}") not in self.constants)
        self._templates: dict[int, Template] = {}

    @property
    def exhausted(self) -> bool:
        return self.work > WORK_LIMIT

    def new_name(self) -> str:
        self.new_names.append(next(self._names))
        return self.new_names[-1]

    def literal(self, node: int) -> int:
        symbol, operands = self.table.nodes[abs(node)]
        while symbol == NOT:
            node = -operands[0] if node > 0 else operands[0]
            symbol, operands = self.table.nodes[operands[0]]
        if symbol == TRUE:
            return -self.absurd if node > 0 else self.absurd
        return node

    def symbol(self, literal: int) -> Symbol:
        return self.table.nodes[abs(literal)][0]

    def sides(self, literal: int) -> tuple[int, int]:
        left, right = self.table.nodes[abs(literal)][1]
        return self.literal(left), self.literal(right)

    def is_conditional(self, literal: int) -> bool:
        return literal > 0 and self.symbol(literal) == IMPLIES

    def options(self, literal: int, whole: Container[int] = ()) -> list[int]:
        """For a literal that says "one of these holds", those; otherwise nothing.

        A chain of one connective is taken apart, but for the parts that are in `whole` with either sign.
        """
        symbol = self.symbol(literal)
        if literal > 0 and symbol == IMPLIES:
            antecedent, consequent = self.sides(literal)
            return [-antecedent, consequent]
        if symbol != (OR if literal > 0 else AND):
            return []
        sign = 1 if literal > 0 else -1
        found, pending = [], list(reversed(self.sides(literal)))
        while pending:
            part = pending.pop()
            if part > 0 and self.symbol(part) == symbol and part not in whole and -part not in whole:
                pending += reversed(self.sides(part))
            else:
                found.append(sign * part)
        return found

    def requirements(self, literal: int, whole: Container[int] = ()) -> list[int]:
        """For a literal that says "all of these hold", those; otherwise nothing."""
        return [-option for option in self.options(-literal, whole)]

    def is_universal(self, literal: int) -> bool:
        symbol = self.symbol(literal)
        return isinstance(symbol, Quantifier) and symbol.universal == (literal > 0)

    def instance(self, literal: int, term: str) -> int:
        """The signed node that a quantified literal says of a term, with its negations as they stand."""
        if abs(literal) not in self._templates:
            self._templates[abs(literal)] = Template.of(self.table, abs(literal))
        template = self._templates[abs(literal)]
        self.work += len(template.affected)
        node = template.instance(self.table, term)
        return node if literal > 0 else -node

    def equated(self, literal: int) -> tuple[Term, ...]:
        """The two terms of an equation or its denial; otherwise nothing."""
        symbol = self.symbol(literal)
        return symbol.terms if isinstance(symbol, Atom) and symbol.predicate == EQUALS else ()

    def shortest(self, proofs: Iterable[Line | None]) -> Line | None:
        return min(filter(None, proofs), key=lambda line: len(line.support()), default=None)
