"""The terms that quantifiers are applied to: those of the problem, and those that the search takes up."""

from __future__ import annotations

from collections.abc import Container, Iterable
from itertools import count

from tollens.logic.formula import Quantifier, Variable
from tollens.logic.graph import Graph
from tollens.logic.signature import EQUALITY, Function, is_coinciding
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.solve.ground import Solution
from tollens.solve.theories.theory import ground_atoms


class Universe:
    def __init__(self, graph: Graph) -> None:
        self.terms: list[int] = []
        self.unnamed: list[int] = []
        """Those of the terms that are tried for an open literal. None is the problem's."""
        self.constants: dict[str, int] = {}
        """The problem's own."""
        self.invented: set[str] = set()
        """A formula that uses one of these names cannot be taken in."""
        self.first_order = False
        self.quantified = False
        self.has_functions = False
        """Whether some function takes arguments and gives an individual."""
        self.has_coincidences = False
        self.monadic = True
        self.problem_nodes = 0
        """The nodes below this id have been taken in."""
        self.graph = graph
        self._numbers = count(1)
        self._is_closed: dict[int, bool] = {}  # whether there is no variable under a node

    def take_in_new_nodes(self) -> None:
        nodes = self.graph.nodes
        start, self.problem_nodes = self.problem_nodes, len(nodes)
        for node, (op, children) in enumerate(nodes[start:], start):
            if isinstance(op, Quantifier):
                self.first_order = self.quantified = True
            elif len(children) > 2 and is_coinciding(op):
                self.has_coincidences = True
            elif isinstance(op, Function) and op.result == BOOL:
                self.monadic &= len(children) < 2 or op == EQUALITY
            elif isinstance(op, Function) and op.result == INDIVIDUAL:
                if children:
                    self.first_order = self.has_functions = True
                    self.monadic = False
                elif op.name not in self.invented:
                    self.first_order = True
                    self.constants[op.name] = node
                    self.terms.append(node)

    def take_in_applications(self, literals: Iterable[int]) -> None:
        """Those in some literals. The graph also holds those that instances have made, which never end."""
        graph, is_closed, known = self.graph, self._is_closed, set(self.terms)
        for node in nodes_under(graph, map(abs, literals), is_closed):
            op, children = graph.nodes[node]
            is_closed[node] = not isinstance(op, Variable) and all(map(is_closed.__getitem__, children))
            if children and is_closed[node] and graph.sort(node) == INDIVIDUAL and node not in known:
                self.terms.append(node)

    def individuals(self, solution: Solution) -> dict[int, int]:
        """For each term here, and each application to them in the solution, the first term that is equal to it."""
        root_of, first, nodes = solution.terms.roots.get, dict[int, int](), self.graph.nodes
        found = {term: first.setdefault(root_of(term, term), term) for term in self.terms}
        atoms = (atom.node for atom in ground_atoms(self.graph, solution)) if self.has_functions else ()
        for node in nodes_under(self.graph, atoms):
            if node not in found and self.graph.sort(node) == INDIVIDUAL:
                arguments = nodes[node][1]
                # The theories also speak of the witnesses in other methods' proofs, which are no one here.
                is_ours = arguments and all(one in found or self.graph.sort(one) != INDIVIDUAL for one in arguments)
                if is_ours or root_of(node, node) in first:
                    found[node] = first.setdefault(root_of(node, node), node)
        return found

    def add(self, term: int, is_unnamed: bool = True) -> int:
        self.terms.append(term)
        if is_unnamed:
            self.unnamed.append(term)
        return term

    def new_term(self) -> int:
        return self.add(self.new_constant())

    def new_constant(self) -> int:
        """One that is not made a term."""
        names = (f"w{number}" for number in self._numbers)
        name = next(name for name in names if Function(name, (), INDIVIDUAL) not in self.graph.signature)
        self.invented.add(name)
        return self.graph.constant(name)


def nodes_under(graph: Graph, roots: Iterable[int], known: Container[int] = ()) -> list[int]:
    """The roots and all their parts, terms included, but for what is `known`. Parts come first."""
    nodes, found, pending = graph.nodes, set(), list(roots)
    while pending:
        node = pending.pop()
        if node not in found and node not in known:
            found.add(node)
            pending += nodes[node][1]
    return sorted(found)
