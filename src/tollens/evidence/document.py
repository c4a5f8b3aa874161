"""Writing tables, models and steps in the certificate format, and having the checker pass them."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

import tollens_check
from tollens.evidence import InternalError
from tollens.logic.formula import AND, EQUALS, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR, Atom, Formula, switch
from tollens.logic.problem import Cases, Choice, Problem
from tollens.logic.reading import Assumption, Reading
from tollens.logic.table import ITE, Lemma, Node, Table
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.solve.instantiation.grounding import Axiom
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


class Tabled(NamedTuple):
    """A problem as nodes of a table of its own."""

    table: Table
    premises: list[int]
    assumptions: list[int]
    conclusion: int

    @classmethod
    def of(cls, problem: Reading) -> "Tabled":
        table = Table()
        premises = [table.add(premise.formula) for premise in problem.premises]
        assumptions = [table.add(added.formula) for added in problem.assumptions]
        return cls(table, premises, assumptions, table.add(problem.conclusion.formula))

    @classmethod
    def with_choices(cls, problem: Problem) -> "Tabled":
        """Each statement is a tree of `ite` nodes over choices, which the checker takes and the engines do not."""
        table = Table()
        premises = [_add_tree(table, premise.cases) for premise in problem.premises]
        assumptions = [_add_tree(table, added.cases) for added in problem.additions]
        return cls(table, premises, assumptions, _add_tree(table, problem.conclusion.cases))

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


def _add_tree(table: Table, cases: Cases) -> int:
    waiting: list[int] = []  # finished trees for "no"
    for guard, formula in cases:
        node = table.add(formula)
        for choice, answer in reversed(guard):
            if not answer:
                break
            node = table.node(ITE, table.node(switch(choice_name(choice))), node, waiting.pop())
        waiting.append(node)
    return waiting.pop()


def assuming(problem: Reading, formula: Formula) -> Reading:
    """The problem with one more given, which is never shown."""
    return problem._replace(assumptions=(*problem.assumptions, Assumption("", formula)))


def write_reading(problem: Tabled, steps: Sequence[Step] = ()) -> Json:
    """One reading of a certificate, without its models. Nodes that nothing mentions are left out."""
    mentioned = {problem.conclusion, *problem.premises, *problem.assumptions}
    for step in steps:
        if not isinstance(step, int):
            mentioned.update(map(abs, step.clause))
            if isinstance(step, Lemma):
                mentioned.update(step.nodes)
    kept = sorted(parts(problem.table, mentioned))
    ids = {node: number for number, node in enumerate(kept, 1)}
    ids.update({-node: -number for node, number in ids.items()})
    reading = {
        "nodes": [_write_node(problem.table.nodes[node], ids) for node in kept],
        "premises": [ids[node] for node in problem.premises],
        "assumptions": [ids[node] for node in problem.assumptions],
        "conclusion": ids[problem.conclusion],
    }
    return {**reading, "steps": [_write_step(step, ids) for step in steps]} if steps else reading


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


def parts(table: Table, roots: Iterable[int]) -> set[int]:
    """The roots and every node under them."""
    found = set(roots)
    pending = list(found)
    while pending:
        for operand in table.nodes[pending.pop()][1]:
            if operand not in found:
                found.add(operand)
                pending.append(operand)
    return found


def _write_node(node: Node, ids: dict[int, int]) -> list[Any]:
    symbol, operands = node
    if isinstance(symbol, int):
        return [KINDS[symbol], *map(ids.__getitem__, operands)]
    if isinstance(symbol, str):
        return ["atom", symbol]
    if isinstance(symbol, Atom) and not symbol.terms:
        return ["choice", symbol.predicate]
    if isinstance(symbol, Atom):
        terms = [term if isinstance(term, str) else {"var": term.name} for term in symbol.terms]
        return ["equals", *terms] if symbol.predicate == EQUALS else ["atom", symbol.predicate, *terms]
    return ["forall" if symbol.universal else "exists", symbol.variable.name, ids[operands[0]]]


def _write_step(step: Step, ids: dict[int, int]) -> Json:
    if isinstance(step, int):
        return {"rule": "given", "clause": [ids[step]]}
    clause = [ids[literal] for literal in step.clause]
    if isinstance(step, Lemma):
        nodes = [ids[node] for node in step.nodes]
        return {"rule": "follows", "clause": clause, "steps": list(step.clauses), "nodes": nodes}
    return {"rule": step.rule, "clause": clause} | ({} if step.rule == "equality" else {"constant": step.constant})
