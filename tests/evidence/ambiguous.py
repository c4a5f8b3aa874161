"""Problems with choices, written as trees of text so that their readings can be listed without Tollens.

A tree is a formula, or else (choice, tree for no, tree for yes).
"""

import itertools

from tests.evidence import first_order
from tollens.api.pipeline import read
from tollens.api.result import Result
from tollens.evidence.finding import Finding
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Case, Problem, Statement
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.formulas import show

NEVER_LISTED = Limits(readings=1)
"""With these limits, two readings are enough to call for version 2."""


def cases(tree, guard=()):
    if isinstance(tree, str):
        return (Case(guard, read(premises=["⊤"], conclusion=tree, syntax="formula").reading().conclusion.formula),)
    choice, no, yes = tree
    return cases(no, (*guard, (choice, False))) + cases(yes, (*guard, (choice, True)))


def problem(premises, conclusion, added=(), say=show, text=None):
    *statements, last = (Statement(Span.whole(text or on(tree, ())), cases(tree)) for tree in (*premises, conclusion))
    return Problem(tuple(statements), last, tuple(Addition("description", cases(tree)) for tree in added), say)


def claiming(verdict, about, limits=NEVER_LISTED, engine="auto"):
    """A result that takes a verdict on trust."""
    clash = Refusal(Reason.INCONSISTENT_PREMISES, "They clash.") if verdict == "declined" else None
    return Result(Finding(Verdict(verdict), engine, limits, clash, about))


def on(tree, taken):
    """The formula on the reading that says yes to the choices `taken`."""
    while isinstance(tree, tuple):
        choice, no, yes = tree
        tree = yes if choice in taken else no
    return tree


def subsets(choices):
    return [set(taken) for size in range(len(choices) + 1) for taken in itertools.combinations(choices, size)]


def random_tree(rng, kind, terms, choices):
    """Adds the z3 term of each formula to `terms`."""
    if choices and rng.random() < 0.2 * len(choices):
        choice = rng.choice(choices)
        rest = [other for other in choices if other != choice]
        return choice, random_tree(rng, kind, terms, rest), random_tree(rng, kind, terms, rest)
    predicates, nesting = ("pqr", 0) if kind == "propositional" else ("PPQ=", 2)
    text, terms[text] = first_order.formula(rng, predicates, rng.randint(1, 3), nesting)
    return text


def agreed_problems(rng, kind, count):
    """Premises, conclusion, the verdict that z3 gives on every reading, and the z3 term of each formula."""
    choices = [0, 1, 2]
    while count:
        terms = {}
        *premises, conclusion = trees = [random_tree(rng, kind, terms, choices) for _ in range(rng.randint(2, 4))]
        readings = {tuple(on(tree, taken) for tree in trees): None for taken in subsets(choices)}
        verdicts = set()
        for *givens, last in readings:
            if len(verdicts) < 2:
                verdicts.add(first_order.z3_verdict([terms[text] for text in givens], terms[last]))
        # Most that agree are unknown, so some of those are passed over.
        if len(readings) > 1 and len(verdicts) == 1 and None not in verdicts:
            (verdict,) = verdicts
            if verdict != "unknown" or rng.random() < 0.4:
                count -= 1
                yield premises, conclusion, verdict, terms
