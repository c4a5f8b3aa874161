"""One simple further premise that would make an unsettled conclusion follow."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice, permutations, product
from typing import Final

from tollens.evidence.certificate import certify_at_once
from tollens.evidence.document import Graphed
from tollens.evidence.enums import enumerated
from tollens.evidence.prover import is_small
from tollens.evidence.questions import questions
from tollens.evidence.subjects import subject
from tollens.evidence.terms import atoms_in, is_simple, names_in, parts_in, substituted
from tollens.logic.formula import (
    AND,
    EQUALS,
    IMPLIES,
    TOP,
    Atom,
    Formula,
    Quantifier,
    Variable,
    atom,
    connect,
    exists,
    forall,
    leaves,
    negate,
    operands,
    sort_of,
)
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Problem, certain
from tollens.logic.reading import Reading
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import INDIVIDUAL
from tollens.logic.verdict import Refusal, Verdict
from tollens.solve.search import Search
from tollens.solve.session import Answer, Session

MOST_OF_A_KIND: Final = 60
MOST_CLASHES: Final = 4
MOST_INSTANCES: Final = 5_000

X: Final = Variable("x")


class Candidate(NamedTuple):
    premise: Formula
    condition: Formula = TOP
    """What must stay possible, lest a rule do its work by never applying."""


def missing_premise(problem: Problem, engine: str, limits: Limits) -> Formula | None:
    """On every reading it is consistent with the premises and completes the argument.

    It is sought on the likeliest reading, and there it is not enough by itself.
    """
    likeliest = problem.reading()
    if not is_small([*likeliest.givens, likeliest.conclusion.formula]):
        return None
    limits = limits._replace(ground_instances=min(limits.ground_instances, MOST_INSTANCES))
    sources = _nearest_first(likeliest)
    try:
        for kind in (_facts, _converses, _rules):
            candidates = list(islice(kind(sources), MOST_OF_A_KIND))
            for premise in _sufficient(likeliest, candidates, engine, limits):
                extended = problem._replace(additions=(*problem.additions, Addition("", certain(premise))))
                if not problem.choices or _always_entailed(extended, engine, limits):
                    certify_at_once(extended, Verdict.ENTAILED, engine, limits)
                    return premise
    except Refusal:
        pass  # A hint is not worth a long search.
    return None


def _nearest_first(problem: Reading) -> Reading:
    """Only so many candidates are tried, so premises that no chain of names joins to the conclusion go last."""
    joined = _names(problem.conclusion.formula)
    apart = {premise: _names(premise.formula) for premise in problem.premises}
    while near := [premise for premise, names in apart.items() if names & joined]:
        joined.update(*map(apart.pop, near))
    return problem._replace(premises=tuple(sorted(problem.premises, key=apart.__contains__)))


def _names(formula: Formula) -> set[str]:
    return set(names_in(formula))


def _always_entailed(problem: Problem, engine: str, limits: Limits) -> bool:
    session = Session(engine, limits)
    session.hold(problem.givens)
    return session.ask(problem.conclusion.cases) == Answer(Verdict.ENTAILED)


def _sufficient(problem: Reading, candidates: list[Candidate], engine: str, limits: Limits) -> Iterator[Formula]:
    if not candidates:
        return
    graphed = Graphed.of(problem)
    givens, denial = graphed.givens, -graphed.conclusion
    nodes = [(graphed.graph.add(premise), graphed.graph.add(condition)) for premise, condition in candidates]
    topic = graphed.graph.add(subject(problem.conclusion.formula) or TOP)
    search = questions(graphed.graph, [*givens, denial, topic, *chain.from_iterable(nodes)], engine, limits)
    idle = set[int]()
    if isinstance(search, Search) and search.grounding.is_large:
        for half in (nodes[::2], nodes[1::2]):  # a statement and its denial come one after the other
            idle.update(_possible_together(search, [*givens, denial], [node for node, _ in half]))
    for (premise, _), (node, condition) in zip(candidates, nodes, strict=True):
        if (
            node not in idle
            and search.solve([*givens, node, denial]) is None
            and search.solve([*givens, node, condition, topic]) is not None
            and search.solve([*graphed.assumptions, node, denial]) is not None
        ):
            yield premise


def _possible_together(search: Search, assumed: list[int], nodes: list[int]) -> list[int]:
    """Some of the nodes that can all be true beside what is assumed, which spares a question for each."""
    for _ in range(MOST_CLASHES):
        if not nodes or search.solve([*assumed, *nodes]) is not None:
            return nodes
        core = set(search.core())
        nodes = [node for node in nodes if node not in core]
    return []


def _signed(formula: Formula) -> tuple[Formula, Formula]:
    return formula, negate(formula)


def _facts(problem: Reading) -> Iterator[Candidate]:
    """Single statements and their denials, about those whom the conclusion names before anyone else."""
    formulas = [problem.conclusion.formula, *problem.givens]
    constants = list(dict.fromkeys(part for part in parts_in(atoms_in(formulas)) if isinstance(part, str)))
    found = dict.fromkeys(leaf for formula in (*problem.givens, formulas[0]) for leaf in leaves(formula))
    enums = enumerated(problem.premises)
    facts: dict[Formula, None] = {}
    for known in range(min(len(constants), 1), min(len(constants), 4) + 1):
        for leaf in found:
            if isinstance(leaf, str):
                facts[Formula((leaf,))] = None
            elif not is_simple(leaf) or (leaf.predicate == EQUALS and leaf.terms[0] in enums):
                facts.update(dict.fromkeys(_said_of(Formula((leaf,)), constants[:known])))
            elif leaf.predicate != EQUALS and len(leaf.terms) < 4:
                places = [[term] if isinstance(term, str) else constants[:known] for term in leaf.terms]
                facts.update(
                    {atom(leaf.predicate, *terms): None for terms in product(*places) if len(set(terms)) == len(terms)}
                )
    # That the status is one thing says more than that it is not another, so such denials come last.
    signed = [one for fact in facts for one in _signed(fact)]
    yield from map(Candidate, sorted(signed, key=_is_inequality))


def _is_inequality(literal: Formula) -> bool:
    return len(literal) > 1 and isinstance(literal[0], Atom) and literal[0].predicate == EQUALS


def _said_of(statement: Formula, constants: list[str]) -> Iterator[Formula]:
    """An atom with different names for its variables, in every way."""
    variables = list(dict.fromkeys(part for part in parts_in(atoms_in([statement])) if isinstance(part, Variable)))
    for names in permutations(constants, len(variables)):
        yield substituted(statement, dict(zip(variables, names, strict=True)))


def _converses(problem: Reading) -> Iterator[Candidate]:
    for _, formula in problem.premises:
        end = len(formula)
        while isinstance(quantifier := formula[end - 1], Quantifier) and quantifier.universal:
            end -= 1
        if formula[end - 1] == IMPLIES:
            antecedent, consequent = operands(Formula(formula[:end]))
            converses = [(consequent, antecedent)]
            if antecedent[-1] == AND:
                # Of "all red folders are secret", the converse that people mean is "all secret folders are red".
                left, right = operands(antecedent)
                converses = [(connect(AND, left, consequent), right), (connect(AND, right, consequent), left)]
            yield from (Candidate(Formula((*connect(IMPLIES, *sides), *formula[end:]))) for sides in converses)


def _rules(problem: Reading) -> Iterator[Candidate]:
    """A link from what the conclusion starts with, or to what it ends with; or that a class has a member."""
    conclusion = _properties([problem.conclusion.formula])
    stated = _properties([premise.formula for premise in problem.premises])
    if not conclusion:
        return
    # A link between the conclusion's own two ends would only restate it, or more.
    middle = [this for this in stated if this not in (conclusion[0], conclusion[-1])]
    links = [(this, that) for this in middle for that in _signed(conclusion[-1])]
    links += [(conclusion[0], that) for this in middle for that in _signed(this) if len(conclusion) > 1]
    yield from (Candidate(exists(X, this)) for this in stated if isinstance(this[0], Atom))
    for this, that in links:
        general = isinstance(this[0], Atom)
        if general == isinstance(that[0], Atom):
            rule = connect(IMPLIES, this, that)
            if general:
                yield Candidate(forall(X, rule), exists(X, this))
            elif len(conclusion) > 1 and problem.conclusion.formula[-1] == IMPLIES:
                # For any other conclusion, "if a premise, then the conclusion" only restates it.
                yield Candidate(rule, this)


def _properties(formulas: list[Formula]) -> list[Formula]:
    """The sentence letters, and the one-place predicates applied to a variable."""
    found: dict[Formula, None] = {}
    for formula in formulas:
        for symbol in formula:
            if isinstance(symbol, str):
                found[Formula((symbol,))] = None
            elif isinstance(symbol, Atom) and len(symbol.terms) == 1 and sort_of(symbol.terms[0]) == INDIVIDUAL:
                found[atom(symbol.predicate, X)] = None
    return list(found)
