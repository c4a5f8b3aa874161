"""Statements that depend on choices, and models for all their readings.

A choice is a yes/no question about how to read, and each way of answering all of them is a reading. A statement is a
decision tree: a formula with no choice in it, or an `ite` of a choice and two statements. To a proof a choice is
opaque, so the proof holds on every reading. Models come as a decision tree too, so every reading reaches one of them.
"""

from collections.abc import Iterable, Iterator, Mapping

from tollens_check.formulas import Formulas
from tollens_check.shapes import InvalidCertificate, array

Answers = Mapping[str, bool]


def cases(formulas: Formulas, statements: Iterable[int], answers: Answers) -> Iterator[int]:
    """Every formula that one of the statements can be, on a reading that gives these answers."""
    seen, pending = set[int](), list(statements)[::-1]
    while pending:
        if (node := pending.pop()) in seen:
            continue
        seen.add(node)
        if fork := formulas.fork(node):
            choice, yes, no = fork
            pending += [yes if answers[choice] else no] if choice in answers else [yes, no]
        else:
            yield node


def choices_in(formulas: Formulas, statements: list[int]) -> set[str]:
    """Also checks that each statement is a decision tree."""
    nodes = formulas.nodes
    if any(nodes[node][0] == "choice" for node in formulas.below(list(cases(formulas, statements, {})))):
        raise InvalidCertificate("a choice may stand only as the condition of an ite at the top of a statement")
    return {nodes[node][1] for node in formulas.below(statements) if nodes[node][0] == "choice"}


def leaves(tree: object, choices: set[str]) -> Iterator[tuple[Answers, object]]:
    """Each leaf of a flat decision tree, with the answers that lead to it. These change at the next leaf.

    A tree is a leaf, or else the name of a choice, then the tree for "no", then the tree for "yes".
    """
    answers, complete = dict[str, bool](), False
    for entry in array(tree, "a tree of models"):
        if complete:
            raise InvalidCertificate("the tree of models goes on after its last leaf")
        if type(entry) is str:
            if entry not in choices or entry in answers:
                raise InvalidCertificate(f"{entry!a} is no choice of the problem, or is already answered")
            answers[entry] = False
            continue
        yield answers, entry
        complete = True
        while answers and complete:  # back up to the last "no", and make it "yes"
            choice, complete = answers.popitem()
            if not complete:
                answers[choice] = True
    if not complete:
        raise InvalidCertificate("the tree of models leaves some readings without a model")
