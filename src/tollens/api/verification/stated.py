"""The problem that a certificate states, read back into formulas."""

from typing import Final, NamedTuple

from tollens.api.verification.effort import Effort
from tollens.evidence.document import KINDS
from tollens.logic.formula import EQUALS, Atom, Formula, Quantifier, Symbol, Variable
from tollens.logic.problem import Case, Cases, Choice, Guard
from tollens_check import InvalidCertificate, Reading
from tollens_check.formulas import QUANTIFIERS, Formulas, Node

_CONNECTIVES: Final = {kind: symbol for symbol, kind in KINDS.items()}


class Stated(NamedTuple):
    premises: list[Cases]
    assumptions: list[Cases]
    conclusion: Cases


def stated(reading: Reading, effort: Effort) -> Stated:
    choices = {name: number for number, name in enumerate(sorted(reading.choices))}

    def trees(nodes: list[int]) -> list[Cases]:
        return [_cases(reading.formulas, node, choices, effort) for node in dict.fromkeys(nodes)]

    (conclusion,) = trees([reading.conclusion])
    return Stated(trees(reading.premises), trees(reading.assumptions), conclusion)


def _cases(formulas: Formulas, statement: int, choices: dict[str, Choice], effort: Effort) -> Cases:
    found = []
    pending: list[tuple[int, Guard]] = [(statement, ())]
    while pending:
        node, guard = pending.pop()
        effort.spend(len(guard))
        if fork := formulas.fork(node):
            choice = choices[fork.choice]
            pending += (fork.yes, (*guard, (choice, True))), (fork.no, (*guard, (choice, False)))
        else:
            found.append(Case(guard, _formula(formulas, node, effort)))
    return tuple(found)


def _formula(formulas: Formulas, root: int, effort: Effort) -> Formula:
    backwards = []
    pending = [root]
    while pending:
        node = _, _, terms, operands = formulas.nodes[pending.pop()]
        effort.spend(1 + len(terms))
        backwards.append(_symbol(node))
        pending += operands
    return Formula(tuple(reversed(backwards)))


def _symbol(node: Node) -> Symbol:
    kind, label, written, _ = node
    terms = tuple(term if isinstance(term, str) else Variable(term.name) for term in written)
    if kind == "ite" or (kind == "atom" and terms and label == EQUALS):
        raise InvalidCertificate("it is about another problem, with a formula that no argument can state")
    if kind == "equals":
        return Atom(EQUALS, terms)
    if kind == "atom":
        return Atom(label, terms) if terms else label
    if kind in QUANTIFIERS:
        return Quantifier(kind == "forall", Variable(label))
    return _CONNECTIVES[kind]
