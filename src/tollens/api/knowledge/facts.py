"""The facts that one reading of a base forces: its sentence letters, and its predicates said of its named things."""

from itertools import product

from tollens.logic.formula import EQUALS, TOP, Formula, atom, atoms, is_propositional, letter
from tollens.logic.limits import Limits
from tollens.logic.problem import certain
from tollens.logic.reading import Reading
from tollens.logic.table import Table
from tollens.logic.verdict import Verdict
from tollens.solve.search import Search
from tollens.solve.session import Session


def forced_facts(problem: Reading, engine: str, limits: Limits) -> dict[Formula, bool] | None:
    """In order of first mention. None if the premises have no model. Raises Refusal over budget."""
    givens, facts = problem.givens, _facts(problem, limits)
    if all(map(is_propositional, givens)):
        session = Session(engine, limits)
        session.hold(map(certain, givens))
        if session.ask(certain(TOP)).verdict is Verdict.DECLINED:
            return None
        verdicts = {fact: session.ask(certain(fact)).verdict for fact in facts}
        return {fact: said is Verdict.ENTAILED for fact, said in verdicts.items() if said is not Verdict.UNKNOWN}

    table = Table()
    assumed, nodes = list(map(table.add, givens)), list(map(table.add, facts))
    search = Search(table, [*assumed, *nodes], engine, limits)
    seen: set[tuple[int, bool]] = set()

    def can_be(node: int, value: bool) -> bool:
        if (node, value) not in seen:
            seen.update((search.solve([*assumed, node if value else -node]) or {}).items())
        return (node, value) in seen

    if search.solve(assumed) is None:
        return None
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
