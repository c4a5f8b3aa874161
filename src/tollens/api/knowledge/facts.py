"""What a base forces on every reading: its sentence letters, its predicates said of its named things, and the values of
its numbers, enums and functions."""

from __future__ import annotations

from itertools import product

from tollens.evidence.dates import dated_functions
from tollens.evidence.enums import enumerated
from tollens.evidence.terms import applied, atoms_in, function_terms, is_closed, is_simple, numeral_for, parts_in
from tollens.evidence.valuation import Valuation
from tollens.logic.formula import (
    EQUALS,
    Atom,
    Call,
    Formula,
    Numeral,
    Term,
    Variable,
    atom,
    is_comparison,
    is_propositional,
    leaves,
    letter,
    parts_of,
    sort_of,
)
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem, certain
from tollens.logic.reading import Reading
from tollens.logic.sorts import INDIVIDUAL, NUMERIC
from tollens.logic.verdict import Verdict
from tollens.solve.choices import merged
from tollens.solve.search import Search
from tollens.solve.session import Session


def forced_facts(problem: Problem, session: Session, engine: str, limits: Limits) -> dict[Formula, bool]:
    """In order of first mention. The session holds the base, which is consistent. Raises Refusal over budget."""
    reading = problem.reading()
    givens, facts = list(map(merged, problem.givens)), _facts(reading, limits)
    if all(map(is_propositional, givens)):
        verdicts = {fact: session.ask(certain(fact)).verdict for fact in facts}
        return {fact: said is Verdict.ENTAILED for fact, said in verdicts.items() if said is not Verdict.UNKNOWN}

    # One first-order model gives a value to every fact, which a session's answer does not.
    graph = Graph()
    assumed = list(map(graph.add, givens))
    values = _possible_values(reading, givens, engine, limits)
    nodes = list(map(graph.add, [*facts, *values]))
    search = Search(graph, [*assumed, *nodes], engine, limits)
    seen: set[tuple[int, bool]] = set()

    def can_be(node: int, value: bool) -> bool:
        if (node, value) not in seen:
            seen.update((search.solve([*assumed, node if value else -node]) or {}).items())
        return (node, value) in seen

    pairs = zip(facts, nodes, strict=False)
    forced = {fact: can_be(node, True) for fact, node in pairs if can_be(node, True) != can_be(node, False)}
    return forced | {value: True for value in values if not can_be(graph.add(value), False)}


def _facts(problem: Reading, limits: Limits) -> list[Formula]:
    stated = [premise.formula for premise in problem.premises]
    letters = dict.fromkeys(leaf for formula in stated for leaf in leaves(formula) if isinstance(leaf, str))
    said = [found for found in atoms_in(stated) if found.predicate != EQUALS and not is_comparison(found)]
    of_individuals = (found for found in said if all(sort_of(term) == INDIVIDUAL for term in found.terms))
    predicates, names = dict.fromkeys((found.predicate, len(found.terms)) for found in of_individuals), _names(problem)
    if sum(len(names) ** places for _, places in predicates) > limits.ground_instances:
        raise limits.exceeded("ground_instances")
    ground = (atom(predicate, *terms) for predicate, places in predicates for terms in product(names, repeat=places))
    as_stated = (Formula((found,)) for found in said if not is_simple(found) and is_closed(found))
    return [*map(letter, letters), *ground, *as_stated]


def _possible_values(problem: Reading, givens: list[Formula], engine: str, limits: Limits) -> list[Formula]:
    """Equations that give terms the values that they have in one model. Only these can be forced."""
    enums, terms = enumerated(problem.premises), _function_terms(problem, limits)
    if not enums and not terms:
        return []
    graph = Graph()
    assumed = list(map(graph.add, givens))
    search = Search(graph, assumed, engine, limits)
    solution = search.solve(assumed)
    assert solution is not None
    model = search.model(solution)
    valuation, dated = Valuation(model), dated_functions(givens)
    names = [name for name in _names(problem) if name not in enums]
    equations = []
    for term in (*(name for name in enums if isinstance(name, str)), *terms):
        value, main = valuation.value(term), parts_of(term)[-1]
        if isinstance(value, Numeral):
            equations.append(
                atom(EQUALS, term, numeral_for(value.value, isinstance(main, Call) and main.function in dated))
            )
        else:
            choices = enums[term] if isinstance(term, str) else names
            equations += [atom(EQUALS, term, name) for name in choices if model.constants[name] == value]
    return equations


def _function_terms(problem: Reading, limits: Limits) -> list[Term]:
    """Those that the base has, and each function that it applies to a variable, said of each named thing."""
    names, found = _names(problem), dict[Term, None]()
    for term in function_terms([premise.formula for premise in problem.premises], (INDIVIDUAL, *NUMERIC)):
        call = parts_of(term)[-1]
        if is_closed(Atom("", (term,))):
            found[term] = None
        elif isinstance(call, Call) and all(isinstance(part, str | Variable) for part in parts_of(term)[:-1]):
            if len(found) + len(names) ** call.places > limits.ground_instances:
                raise limits.exceeded("ground_instances")
            found |= dict.fromkeys(applied(call, arguments) for arguments in product(names, repeat=call.places))
    return list(found)


def _names(problem: Reading) -> list[str]:
    parts = parts_in(atoms_in(premise.formula for premise in problem.premises))
    return list(dict.fromkeys(part for part in parts if isinstance(part, str)))
