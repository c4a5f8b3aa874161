"""Writing graphs, models and steps in the certificate format, and having the checker pass them."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

import tollens_check
from tollens.evidence import InternalError
from tollens.logic.clause import Axiom, Lemma
from tollens.logic.formula import (
    AND,
    FALSE,
    IFF,
    IMPLIES,
    NOT,
    OR,
    TRUE,
    XOR,
    Formula,
    Quantifier,
    Variable,
)
from tollens.logic.graph import ITE, Graph
from tollens.logic.problem import Cases, Choice, Problem
from tollens.logic.reading import Assumption, Reading
from tollens.logic.signature import EQUALITY, Function
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.solve.instantiation.model import Model
from tollens_check.shapes import TooCostly

Json = dict[str, Any]

Step = int | Axiom | Lemma
"""An integer gives the premise at that node. A lemma cites earlier steps by their index."""

KINDS: Final = {
    FALSE: "false",
    TRUE: "true",
    NOT: "not",
    AND: "and",
    OR: "or",
    XOR: "xor",
    IMPLIES: "implies",
    IFF: "iff",
    ITE: "ite",
}


class Graphed(NamedTuple):
    """A problem as nodes of a graph of its own."""

    graph: Graph
    premises: list[int]
    assumptions: list[int]
    conclusion: int

    @classmethod
    def of(cls, problem: Reading) -> "Graphed":
        graph = Graph()
        premises = [graph.add(premise.formula) for premise in problem.premises]
        assumptions = [graph.add(added.formula) for added in problem.assumptions]
        return cls(graph, premises, assumptions, graph.add(problem.conclusion.formula))

    @classmethod
    def with_choices(cls, problem: Problem) -> "Graphed":
        """Each statement is a tree of `ite` nodes over choices, which the checker takes and the engines do not."""
        graph = Graph()
        premises = [_add_tree(graph, premise.cases) for premise in problem.premises]
        assumptions = [_add_tree(graph, added.cases) for added in problem.additions]
        return cls(graph, premises, assumptions, _add_tree(graph, problem.conclusion.cases))

    @property
    def givens(self) -> list[int]:
        return self.premises + self.assumptions

    def goal(self, verdict: Verdict) -> tuple[int, ...]:
        """The clause that a proof of the verdict ends in. A decline here means inconsistent premises."""
        if verdict is Verdict.DECLINED:
            return ()
        return (self.conclusion if verdict is Verdict.ENTAILED else -self.conclusion,)


def choice_name(choice: Choice) -> str:
    return f"c{choice}"


def _add_tree(graph: Graph, cases: Cases) -> int:
    waiting: list[int] = []  # finished trees for "no"
    for guard, formula in cases:
        node = graph.add(formula)
        for choice, answer in reversed(guard):
            if not answer:
                break
            node = graph.node(ITE, graph.switch(choice_name(choice)), node, waiting.pop())
        waiting.append(node)
    return waiting.pop()


def assuming(problem: Reading, formula: Formula) -> Reading:
    """The problem with one more given, which is never shown."""
    return problem._replace(assumptions=(*problem.assumptions, Assumption("", formula)))


def write_reading(problem: Graphed, steps: Sequence[Step] = ()) -> Json:
    """One reading of a certificate, without its models. Nodes that nothing mentions are left out."""
    mentioned = {problem.conclusion, *problem.premises, *problem.assumptions}
    for step in steps:
        if not isinstance(step, int):
            mentioned.update(map(abs, step.clause))
            if isinstance(step, Lemma):
                mentioned.update(step.nodes)
    kept = sorted(parts(problem.graph, mentioned))
    ids = {node: number for number, node in enumerate(kept, 1)}
    ids.update({-node: -number for node, number in ids.items()})
    reading = {
        "nodes": [_write_node(problem.graph, node, ids) for node in kept],
        "premises": [ids[node] for node in problem.premises],
        "assumptions": [ids[node] for node in problem.assumptions],
        "conclusion": ids[problem.conclusion],
    }
    return {**reading, "steps": [_write_step(problem.graph, step, ids) for step in steps]} if steps else reading


def write_model(model: Model) -> Json:
    facts = [[predicate, *individuals] for predicate, individuals in model.facts]
    return {"size": model.size, "constants": dict(model.constants), "facts": facts}


def checked_certificate(verdict: Verdict, readings: list[Json]) -> Json:
    """Version 1. Raises InternalError unless the checker accepts it."""
    return _checked(1, verdict, {"readings": readings})


def checked_with_choices(verdict: Verdict, problem: Json) -> Json:
    """Version 2. Raises InternalError unless the checker accepts it."""
    return _checked(2, verdict, problem)


def _checked(version: int, verdict: Verdict, body: Json) -> Json:
    claim = Reason.INCONSISTENT_PREMISES if verdict is Verdict.DECLINED else verdict
    certificate = {"format": tollens_check.FORMAT, "version": version, "verdict": claim.value, **body}
    try:
        tollens_check.check(certificate)
    except TooCostly:
        raise Refusal(Reason.OVER_BUDGET, "The model is too large to check.") from None
    except tollens_check.InvalidCertificate as error:
        raise InternalError(f"the checker rejected the evidence: {error}") from error
    return certificate


def parts(graph: Graph, roots: Iterable[int]) -> set[int]:
    """The roots and every formula under them."""
    found = set(roots)
    pending = list(found)
    while pending:
        for operand in graph.operands(pending.pop()):
            if operand not in found:
                found.add(operand)
                pending.append(operand)
    return found


def _write_node(graph: Graph, node: int, ids: dict[int, int]) -> list[Any]:
    op, children = graph.nodes[node]
    if isinstance(op, int):
        return [KINDS[op], *map(ids.__getitem__, children)]
    if isinstance(op, Quantifier):
        return ["forall" if op.universal else "exists", op.variable.name, ids[children[0]]]
    if not isinstance(op, Function):
        return ["atom", op]
    if not children:
        return ["choice", op.name]
    terms = [_write_term(graph, term) for term in children]
    return ["equals", *terms] if op == EQUALITY else ["atom", op.name, *terms]


def _write_term(graph: Graph, term: int) -> str | Json:
    op = graph.nodes[term][0]
    return {"var": op.name} if isinstance(op, Variable) else graph.name(term)


def _write_step(graph: Graph, step: Step, ids: dict[int, int]) -> Json:
    if isinstance(step, int):
        return {"rule": "given", "clause": [ids[step]]}
    clause = [ids[literal] for literal in step.clause]
    if isinstance(step, Lemma):
        nodes = [ids[node] for node in step.nodes]
        return {"rule": "follows", "clause": clause, "steps": list(step.clauses), "nodes": nodes}
    return {"rule": step.rule, "clause": clause} | ({"constant": graph.name(step.term)} if step.term else {})
