"""A refutation from a finished elimination, after Bryant and Heule.

Each diagram node becomes an if-then-else formula in the graph. All that is claimed about diagrams has one form: a
disjunction of up to three edges is always true. That is proved by cases on the top variable, in one or two lemmas.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tollens.logic.clause import Clause
from tollens.logic.formula import IFF, NOT, TRUE, XOR
from tollens.logic.graph import ITE
from tollens.solve.engines.bdd.elimination import Elimination
from tollens.solve.engines.bdd.manager import ONE, ZERO
from tollens.solve.engines.clauses import definition, is_leaf
from tollens.solve.engines.prooflog import ProofLog

Edges = tuple[int, ...]


class Prover:
    def __init__(self, elimination: Elimination, log: ProofLog) -> None:
        self._elimination = elimination
        self._builder = elimination.builder
        self._manager = self._builder.manager
        self._graph = self._builder.graph
        self._log = log
        self._truth = self._graph.node(TRUE)
        self._formulas: dict[int, tuple[int, ...]] = {ONE: (self._truth,)}
        """For a diagram node: its formula, then the other nodes that tie that formula to its branches."""
        self._tautologies: dict[Edges, int] = {}
        self._links: dict[int, int] = {}
        """For a literal of a gate: the lemma that it implies its diagram."""

    def prove(self, flat: Sequence[tuple[Clause, int]]) -> int:
        """Log each needed fact as a unit clause, and give the index of the empty clause."""
        facts = self._elimination.facts
        units: dict[int, int] = {}
        for index in self._elimination.needed_facts():
            edge, sources = facts[index]
            if sources:
                cited = [units[source] for source in sources]
                cited += self._always([edge, *(-facts[source][0] for source in sources)])
            else:
                cited = self._clause_hints(*flat[index])
            units[index] = self._log.add(self._literals([edge]), cited, (self._truth,))
        return units[len(facts) - 1]

    def _clause_hints(self, clause: Clause, source: int) -> list[int]:
        """If the diagram is false, so are the partial disjunctions, the diagrams of the literals, and the literals."""
        cited = [source, *self._link(clause)]
        before = ZERO
        for edge, so_far in self._builder.disjunctions(clause):
            cited += self._always([-edge, so_far]) + self._always([-before, so_far])
            before = so_far
        return cited

    def _link(self, literals: Clause) -> list[int]:
        """The lemmas that each literal implies its diagram. A leaf needs none, as it is its own diagram's formula."""
        graph, edge = self._graph, self._builder.edge
        parts: dict[int, list[int]] = {}
        pending = list(literals)
        while pending:
            literal = pending.pop()
            if literal not in parts and literal not in self._links and not is_leaf(graph, abs(literal)):
                clauses = definition(graph, abs(literal))
                parts[literal] = [part for own, *rest in clauses if own == -literal for part in rest]
                pending += parts[literal]
        for literal in sorted(parts, key=abs):
            gate = abs(literal)
            cited = [self._links[part] for part in parts[literal] if part in self._links]
            for clause in definition(graph, gate):
                if clause[0] == literal:
                    cited += self._always(map(edge, clause))
            claim = (-literal, *self._literals([edge(literal)]))
            symbol, operands = graph.nodes[gate]
            if symbol in (XOR, IFF):
                cited.append(self._log.add((*claim, operands[0]), cited, (gate, self._truth)))
            self._links[literal] = self._log.add(claim, cited, (gate, self._truth))
        return [self._links[literal] for literal in literals if literal in self._links]

    def _always(self, edges: Iterable[int]) -> list[int]:
        """The lemma that one of the edges is true, or nothing if that is plain from the edges themselves."""
        manager, proved = self._manager, self._tautologies
        goal = _simplified(edges)
        if not goal:
            return []
        pending = [goal]
        while pending:
            claim = pending[-1]
            if claim in proved:
                pending.pop()
                continue
            level = min(map(manager.level, claim))
            high, low = zip(*[manager.branches(edge, level) for edge in claim], strict=True)
            cases = [case for case in (_simplified(high), _simplified(low)) if case]
            unproved = [case for case in cases if case not in proved]
            if unproved:
                pending += unproved
                continue
            clause = self._literals(claim)
            cited = [proved[case] for case in cases]
            nodes = [node for edge in claim if manager.level(edge) == level for node in self._formulas[abs(edge)]]
            if ONE not in high and ONE not in low:  # otherwise propagation finds the variable's value by itself
                cited.append(self._log.add((*clause, self._builder.order[level]), cited, nodes))
            proved[claim] = self._log.add(clause, cited, nodes)
        return [proved[goal]]

    def _literals(self, edges: Iterable[int]) -> Clause:
        return tuple([self._formula(edge) if edge > 0 else -self._formula(-edge) for edge in edges if edge != ZERO])

    def _formula(self, root: int) -> int:
        formulas, graph = self._formulas, self._graph
        if root not in formulas:
            for node in self._manager.reachable(root, formulas):
                level, high, low = self._manager.parts(node)
                leaf = self._builder.order[level]
                if (high, low) == (ONE, ZERO):
                    formulas[node] = (leaf,)
                    continue
                otherwise = formulas[low][0] if low > 0 else graph.node(NOT, formulas[-low][0])
                ties = [otherwise] * (low < 0) + [self._truth] * (ONE in (high, abs(low)))
                formulas[node] = (graph.node(ITE, leaf, formulas[high][0], otherwise), *ties)
        return formulas[root][0]


def _simplified(edges: Iterable[int]) -> Edges:
    """The disjunction in a normal form, or nothing if it holds ONE or an edge beside its complement."""
    kept = set(edges)
    kept.add(ZERO)
    for edge in kept:
        if -edge in kept:
            return ()
    kept.remove(ZERO)
    return tuple(sorted(kept))
