"""The facts that a base forces on every reading: its sentence letters, and its predicates said of its named things."""

from itertools import product

from tollens.logic.formula import EQUALS, Formula, atom, atoms, is_propositional, letter
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Problem, certain
from tollens.logic.reading import Reading
from tollens.logic.verdict import Verdict
from tollens.solve.choices import merged
from tollens.solve.search import Search
from tollens.solve.session import Session


def forced_facts(problem: Problem, session: Session, engine: str, limits: Limits) -> dict[Formula, bool]:
    """In order of first mention. The session holds the base, which is consistent. Raises Refusal over budget."""
    givens, facts = list(map(merged, problem.givens)), _facts(problem.reading(), limits)
    if all(map(is_propositional, givens)):
        verdicts = {fact: session.ask(certain(fact)).verdict for fact in facts}
        return {fact: said is Verdict.ENTAILED for fact, said in verdicts.items() if said is not Verdict.UNKNOWN}

    # One first-order model gives a value to every fact, which a session's answer does not.
    graph = Graph()
    assumed, nodes = list(map(graph.add, givens)), list(map(graph.add, facts))
    search = Search(graph, [*assumed, *nodes], engine, limits)
    seen: set[tuple[int, bool]] = set()

    def can_be(node: int, value: bool) -> bool:
        if (node, value) not in seen:
            seen.update((search.solve([*assumed, node if value else -node]) or {}).items())
        return (node, value) in seen

    pairs = zip(facts, nodes, strict=True)
    return {fact: can_be(node, True) for fact, node in pairs if can_be(node, True) != can_be(node, False)}


def _facts(problem: Reading, limits: Limits) -> list[Formula]:
    stated = [premise.formula for premise in problem.premises]
    letters = dict.fromkeys(symbol for formula in stated for symbol in formula if isinstance(symbol, str))
    applied = [found for formula in stated for found in atoms(formula)]
    names = dict.fromkeys(term for found in applied for term in found.terms if isinstance(term, str))
    predicates = dict.fromkeys((found.predicate, len(found.terms)) for found in applied if found.predicate != EQUALS)
    if sum(len(names) ** places for _, places in predicates) > limits.ground_instances:
        raise limits.exceeded("ground_instances")
    ground = (atom(predicate, *terms) for predicate, places in predicates for terms in product(names, repeat=places))
    return [*map(letter, letters), *ground]
