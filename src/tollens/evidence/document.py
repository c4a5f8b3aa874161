"""Writing graphs, models and steps in the certificate format, and having the checker pass them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Final

import tollens_check
from tollens.evidence import InternalError
from tollens.evidence.values import SORT_NAMES, read_value, write_numeral, write_value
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
    Numeral,
    Quantifier,
    Variable,
)
from tollens.logic.graph import ITE, Graph
from tollens.logic.problem import Cases, Choice, Problem
from tollens.logic.reading import Assumption, Reading
from tollens.logic.records import NamedTuple
from tollens.logic.signature import ARITHMETIC, EQUALITY, Function, is_coinciding, is_count
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.solve.instantiation.model import Model, Table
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

_KINDS_OF_VERSION_1: Final = frozenset({*KINDS.values(), "atom", "equals", "forall", "exists"})


class Graphed(NamedTuple):
    """A problem as nodes of a graph of its own."""

    graph: Graph
    premises: list[int]
    assumptions: list[int]
    conclusion: int

    @classmethod
    def of(cls, problem: Reading) -> Graphed:
        graph = Graph()
        premises = [graph.add(premise.formula) for premise in problem.premises]
        assumptions = [graph.add(added.formula) for added in problem.assumptions]
        return cls(graph, premises, assumptions, graph.add(problem.conclusion.formula))

    @classmethod
    def with_choices(cls, problem: Problem) -> Graphed:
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
            elif step.term:
                mentioned.add(step.term)
    kept = sorted(_table(problem.graph, mentioned))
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
    facts = [[predicate, *map(write_value, values)] for predicate, values in model.facts]
    functions = [
        {
            "name": function.name,
            "takes": [SORT_NAMES[sort] for sort in function.arguments],
            "gives": SORT_NAMES[function.result],
            "entries": [[*map(write_value, arguments), write_value(value)] for arguments, value in entries.items()],
            "otherwise": write_value(otherwise),
        }
        for function, (entries, otherwise) in model.functions.items()
    ]
    written = {"size": model.size, "constants": dict(model.constants), "facts": facts}
    return {**written, "functions": functions} if functions else written


def read_model(written: Json) -> Model:
    """The inverse of `write_model`, for a model that the checker has passed. A date comes back as its day number."""
    sorts = {name: sort for sort, name in SORT_NAMES.items()}
    facts = dict.fromkeys((predicate, tuple(map(read_value, values))) for predicate, *values in written["facts"])
    functions = {
        Function(table["name"], tuple(map(sorts.__getitem__, table["takes"])), sorts[table["gives"]]): Table(
            {tuple(map(read_value, arguments)): read_value(value) for *arguments, value in table["entries"]},
            read_value(table["otherwise"]),
        )
        for table in written.get("functions", ())
    }
    return Model(written["size"], dict(written["constants"]), facts, functions)


def first_models(certificate: Json) -> Json:
    """The `example`, the `counterexample` or both that serve the likeliest reading, in either version."""
    keys = tollens_check.EVIDENCE[certificate["verdict"]] - {"steps"}
    if certificate["version"] == 1:
        return {key: model for key, model in certificate["readings"][0].items() if key in keys}
    return {key: next(one for one in tree if isinstance(one, dict)) for key, tree in certificate.items() if key in keys}


def checked_certificate(verdict: Verdict, readings: list[Json]) -> Json:
    """Version 1, or version 2 for one reading that needs it. Raises InternalError unless the checker accepts it."""
    if len(readings) > 1 or all(node[0] in _KINDS_OF_VERSION_1 for node in readings[0]["nodes"]):
        return _checked(1, verdict, {"readings": readings})
    trees = {key: [model] for key, model in readings[0].items() if key in tollens_check.CONCLUDED}
    return _checked(2, verdict, readings[0] | trees)


def checked_with_choices(verdict: Verdict, problem: Json) -> Json:
    """Version 2. Raises InternalError unless the checker accepts it."""
    return _checked(2, verdict, problem)


def _checked(version: int, verdict: Verdict, body: Json) -> Json:
    claim = Reason.INCONSISTENT_PREMISES if verdict is Verdict.DECLINED else verdict
    certificate = {"format": tollens_check.FORMAT, "version": version, "verdict": claim.value, **body}
    try:
        tollens_check.check(certificate)
    except TooCostly as error:
        raise Refusal(Reason.OVER_BUDGET, f"The evidence is too large to check: {error}.") from None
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


def _table(graph: Graph, roots: Iterable[int]) -> set[int]:
    """The roots and all under them, but for constants and variables, which are written in place."""
    found = set(roots)
    pending = list(found)
    for node in pending:
        for child in graph.nodes[node][1]:
            if child not in found:
                found.add(child)
                pending.append(child)
    return {node for node in found if graph.nodes[node][1] or graph.sort(node) != INDIVIDUAL}


def _write_node(graph: Graph, node: int, ids: dict[int, int]) -> list[Any]:
    op, children = graph.nodes[node]
    if isinstance(op, int):
        return [KINDS[op], *map(ids.__getitem__, children)]
    if isinstance(op, Quantifier):
        return ["forall" if op.universal else "exists", op.variable.name, ids[children[0]]]
    if isinstance(op, Numeral):
        return write_numeral(op)
    if not isinstance(op, Function):
        return ["atom", op]
    terms = [ids.get(term) or _write_leaf(graph, term) for term in children]
    if is_coinciding(op):
        return ["coincide", *terms]
    if op == EQUALITY or op in ARITHMETIC or is_count(op):
        return ["equals" if op.name == EQUALITY.name else op.name, *terms]
    if op.result != BOOL:
        return ["apply", op.name, SORT_NAMES[op.result], *terms]
    return ["atom" if terms else "choice", op.name, *terms]


def _write_leaf(graph: Graph, term: int) -> str | Json:
    op = graph.nodes[term][0]
    return {"var": op.name} if isinstance(op, Variable) else graph.name(term)


def _write_step(graph: Graph, step: Step, ids: dict[int, int]) -> Json:
    if isinstance(step, int):
        return {"rule": "given", "clause": [ids[step]]}
    clause = [ids[literal] for literal in step.clause]
    if isinstance(step, Lemma):
        nodes = [ids[node] for node in step.nodes]
        return {"rule": "follows", "clause": clause, "steps": list(step.clauses), "nodes": nodes}
    written: Json = {"rule": step.rule, "clause": clause}
    if step.term:
        written |= {"term": ids[step.term]} if step.term in ids else {"constant": graph.name(step.term)}
    return {**written, "factors": list(step.factors)} if step.rule == "farkas" else written
