"""One shared graph of sorted terms, in which a formula is a term of sort BOOL.

It is what the engines solve, what is instantiated, and what a certificate talks about.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from tollens.logic.formula import (
    TRUE,
    Atom,
    Call,
    Count,
    Formula,
    Integers,
    Numeral,
    Part,
    Quantifier,
    Symbol,
    Term,
    Variable,
    arity,
    parts_of,
    term_of,
)
from tollens.logic.signature import ARITHMETIC, COMPARISONS, Function, Signature, counting, is_count
from tollens.logic.sorts import BOOL, INDIVIDUAL, INTEGER, NUMBER, NUMERIC, Sort

ITE: Final = 8
"""If-then-else over three formulas. Only certificates use it."""

Op = int | str | Quantifier | Variable | Numeral | Function
"""An integer is a connective or a truth value, and a plain string is a sentence letter."""

Node = tuple[Op, tuple[int, ...]]
"""An op and the ids of its children, which are always smaller than the node's own."""


class Graph:
    """Equal terms get one id. Ids are positive, so that a formula's can carry a sign."""

    def __init__(self) -> None:
        self.signature = Signature()
        self.nodes: list[Node] = [(TRUE, ())]  # index 0 is never handed out
        self.has_numbers = False
        self.letters: dict[str, int] = {}
        """The nodes of sentence letters."""
        self._ids: dict[Node, int] = {}
        self._terms: dict[Term, int] = {}

    def node(self, op: Op, *children: int) -> int:
        """The children must have the sorts that the op takes. `apply` makes sure of that."""
        node, new = (op, children), len(self.nodes)
        known = self.letters.setdefault(op, new) if type(op) is str else self._ids.setdefault(node, new)
        if known == new:
            self.nodes.append(node)
        return known

    def apply(self, name: str, result: Sort, *arguments: int) -> int:
        """Raises Refusal on a clash of sorts."""
        sorts = tuple([NUMBER if sort == INTEGER else sort for sort in map(self.sort, arguments)])
        function = Function(name, sorts, result)
        self.has_numbers |= result in NUMERIC or NUMBER in sorts
        if function not in ARITHMETIC:
            function = self.signature.declare(function)
        return self.node(function, *arguments)

    def constant(self, name: str) -> int:
        return self.apply(name, INDIVIDUAL)

    def switch(self, name: str) -> int:
        """A sentence letter for the solver's own use, which shares no name with the signature."""
        return self.node(Function(name, (), BOOL))

    def add(self, formula: Formula) -> int:
        """Raises Refusal on a clash of sorts."""
        stack: list[int] = []
        for symbol in formula:
            if isinstance(symbol, Atom):
                stack.append(self.add_atom(symbol))
            elif isinstance(symbol, Integers):
                stack.append(self.node(TRUE))
            else:
                first = len(stack) - arity(symbol)
                stack[first:] = [self.node(symbol, *stack[first:])]
        return stack[0]

    def add_atom(self, atom: Atom) -> int:
        predicate, terms = atom
        if not terms:
            return self.switch(predicate)
        known = self._terms.get
        nodes = [known(term) or self.add_term(term) for term in terms]
        if (
            predicate in COMPARISONS
            and len(nodes) == 2
            and self.sort(nodes[0]) in NUMERIC
            and self.sort(nodes[1]) in NUMERIC
        ):
            self.has_numbers = True
            return self.node(COMPARISONS[predicate], *nodes)
        return self.apply(predicate, BOOL, *nodes)

    def add_term(self, term: Term) -> int:
        if type(term) is Numeral:
            node = self._terms[term] = self.node(term)
            return node
        stack: list[int] = []
        for part in parts_of(term):
            if isinstance(part, Call):
                first = len(stack) - part.places
                stack[first:] = [self.apply(part.function, part.sort, *stack[first:])]
            elif isinstance(part, Count):
                stack.append(self.node(counting(len(part.formulas)), *map(self.add, part.formulas)))
            else:
                stack.append(self.constant(part) if isinstance(part, str) else self.node(part))
        self._terms[term] = stack[0]
        return stack[0]

    def sort(self, node: int) -> Sort:
        op = self.nodes[node][0]
        if isinstance(op, Function):
            return op.result
        return INDIVIDUAL if isinstance(op, Variable) else NUMBER if isinstance(op, Numeral) else BOOL

    def operands(self, node: int) -> tuple[int, ...]:
        """The formulas just under a node. An atom has none."""
        op, children = self.nodes[node]
        return () if isinstance(op, Function) else children

    def name(self, constant: int) -> str:
        op, children = self.nodes[constant]
        assert isinstance(op, Function) and not children
        return op.name

    def formula(self, node: int) -> Formula:
        backwards: list[Symbol] = []
        pending = [node]
        while pending:
            op, children = self.nodes[pending.pop()]
            assert not isinstance(op, Variable | Numeral)
            if isinstance(op, Function):
                backwards.append(Atom(op.name, tuple(map(self.term, children))))
            else:
                backwards.append(op)
                pending += children
        return Formula(tuple(reversed(backwards)))

    def term(self, node: int) -> Term:
        return term_of(tuple(self._parts_backwards(node))[::-1])

    def _parts_backwards(self, term: int) -> Iterator[Part]:
        pending = [term]
        while pending:
            op, children = self.nodes[pending.pop()]
            if not isinstance(op, Function):
                assert isinstance(op, Variable | Numeral)
                yield op
            elif is_count(op):
                yield Count(tuple(map(self.formula, children)))
            else:
                pending += children
                yield Call(op.name, len(children), op.result) if children or op.result != INDIVIDUAL else op.name
