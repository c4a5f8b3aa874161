"""The terms that quantifiers are applied to: those of the problem, and names that are made up for witnesses."""

from itertools import count

from tollens.logic.formula import Quantifier, Variable
from tollens.logic.graph import Graph
from tollens.logic.signature import EQUALITY, Function
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.logic.verdict import Reason, Refusal


class Universe:
    def __init__(self, graph: Graph) -> None:
        self.terms: list[int] = []
        self.unnamed: list[int] = []
        """Those of the terms that are not the problem's."""
        self.constants: dict[str, int] = {}
        """The problem's own."""
        self.invented: set[str] = set()
        """A formula that uses one of these names cannot be taken in."""
        self.first_order = False
        self.monadic = True
        self.problem_nodes = 0
        """The nodes below this id have been taken in."""
        self._graph = graph
        self._numbers = count(1)

    def take_in_new_nodes(self) -> None:
        """Raises Refusal if a function is applied to a variable, as its terms would never end."""
        nodes = self._graph.nodes
        start, self.problem_nodes = self.problem_nodes, len(nodes)
        for node, (op, children) in enumerate(nodes[start:], start):
            if isinstance(op, Quantifier):
                self.first_order = True
            elif isinstance(op, Function) and op.result == BOOL:
                self.monadic &= len(children) < 2 or op == EQUALITY
            elif isinstance(op, Function) and op.result == INDIVIDUAL and (children or op.name not in self.invented):
                if any(isinstance(nodes[child][0], Variable) for child in children):
                    raise Refusal(Reason.OUT_OF_REGIME, f"The function '{op.name}' is applied to a variable.")
                if not children:
                    self.constants[op.name] = node
                self.first_order = True
                self.terms.append(node)

    def new_term(self) -> int:
        term = self.new_constant()
        self.terms.append(term)
        self.unnamed.append(term)
        return term

    def new_constant(self) -> int:
        """One that is not made a term."""
        names = (f"w{number}" for number in self._numbers)
        name = next(name for name in names if Function(name, (), INDIVIDUAL) not in self._graph.signature)
        self.invented.add(name)
        return self._graph.constant(name)
