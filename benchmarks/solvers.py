"""Each solver as a function of problems. It prepares what it may outside the timing, and returns the timed call.

Tollens is timed from formula strings. The peers get a head start: z3 its SMT-LIB text and its query terms, sympy its
expressions, and CaDiCaL its clauses.
"""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import tollens
from benchmarks.problems import Problem, Tree, fold

Verdicts = list[str]
Solver = Callable[[Sequence[Any]], Callable[[], Verdicts]]

INCONSISTENT = "inconsistent_premises"
VERDICTS = {(True, False): "entailed", (False, True): "refuted", (True, True): "unknown", (False, False): INCONSISTENT}
_SMT = {"~": "not", "&": "and", "|": "or", "xor": "xor", "->": "=>", "<->": "="}


def operator(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
    evaluate = tollens.evaluate_entailment
    texts = [(premises, query) for *premises, query in map(Problem.texts, problems)]

    def run() -> Verdicts:
        decisions = [evaluate(premises, query) for premises, query in texts]
        return [decision.reason or decision.outcome for decision in decisions]

    return run


def knowledge_base(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
    (problem,) = problems
    build, texts, rules = tollens.KnowledgeBase, problem.texts(), len(problem.premises)

    def run() -> Verdicts:
        base = build(texts[:rules])
        return [base.ask(question).verdict for question in texts[rules:]]

    return run


def certified(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
    """Decides, makes the certificate, and checks it."""
    check = tollens.check
    texts = [(premises, query) for *premises, query in map(Problem.texts, problems)]

    def run() -> Verdicts:
        certificates = (check(premises=premises, conclusion=query).certificate for premises, query in texts)
        return [certificate["verdict"] for certificate in certificates]

    return run


def z3_with(logic: str | None) -> Solver:
    def prepare(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
        import z3

        solver = z3.SolverFor(logic) if logic else z3.SimpleSolver()
        context, handle = solver.ctx.ref(), solver.solver
        if len(problems) > 1:  # the problems share their atoms, which are then declared once
            solver.from_string(_declarations({atom for problem in problems for atom in problem.atoms()} | {"query0"}))
        scripts = [_script(problem, declare=len(problems) == 1) for problem in problems]
        terms = [[(term, z3.Not(term)) for term in z3.Bools(names)] for _, names in scripts]

        def possible(term: Any) -> bool:
            # The C call, as the Python wrapper costs more than a small problem does.
            return bool(z3.Z3_solver_check_assumptions(context, handle, 1, (z3.Ast * 1)(term.ast)) == z3.Z3_L_TRUE)

        def run() -> Verdicts:
            verdicts = []
            for (script, _), queries in zip(scripts, terms, strict=True):
                if len(scripts) > 1:
                    solver.push()
                solver.from_string(script)
                verdicts += [VERDICTS[possible(term), possible(negation)] for term, negation in queries]
                if len(scripts) > 1:
                    solver.pop()
            return verdicts

        return run

    return prepare


def _declarations(atoms: set[str]) -> str:
    return "".join(f"(declare-const {atom} Bool)" for atom in sorted(atoms))


def _script(problem: Problem, declare: bool) -> tuple[str, list[str]]:
    """SMT-LIB text, and a name for each query."""
    names = [f"query{index}" for index in range(len(problem.queries))]
    trees = [*problem.premises, *(("<->", name, query) for name, query in zip(names, problem.queries, strict=True))]
    terms = (fold(tree, str, lambda sign, *parts: f"({_SMT[sign]} {' '.join(parts)})") for tree in trees)
    header = _declarations({*problem.atoms(), *names}) if declare else ""
    return header + "".join(f"(assert {term})" for term in terms), names


def sympy(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
    from sympy import And, Equivalent, Implies, Not, Or, Symbol, Xor, satisfiable

    classes = {"~": Not, "&": And, "|": Or, "xor": Xor, "->": Implies, "<->": Equivalent}

    def expressions(trees: list[Tree]) -> list[Any]:
        return [fold(tree, Symbol, lambda sign, *parts: classes[sign](*parts)) for tree in trees]

    built = [(expressions(problem.premises), expressions(problem.queries)) for problem in problems]
    return lambda: [
        VERDICTS[bool(satisfiable(And(*premises, query))), bool(satisfiable(And(*premises, Not(query))))]
        for premises, queries in built
        for query in queries
    ]


def cudd(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
    """One manager, variables in order of appearance, with CUDD's own reordering on."""
    from dd.cudd import BDD

    manager = BDD()
    atoms = dict.fromkeys(atom for problem in problems for atom in problem.atoms())

    def build(tree: Tree) -> Any:
        return fold(tree, manager.var, manager.apply)

    def run() -> Verdicts:
        manager.declare(*atoms)
        verdicts = []
        for problem in problems:
            models = manager.true
            for premise in problem.premises:
                models &= build(premise)
            for query in map(build, problem.queries):
                verdicts.append(VERDICTS[models & query != manager.false, models & ~query != manager.false])
        return verdicts

    return run


def cadical(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
    from pysat.solvers import Cadical195

    encoded = [_clauses(problem) for problem in problems]

    def run() -> Verdicts:
        verdicts = []
        for clauses, queries in encoded:
            with Cadical195(bootstrap_with=clauses) as solver:
                verdicts += [VERDICTS[solver.solve([query]), solver.solve([-query])] for query in queries]
        return verdicts

    return run


def _clauses(problem: Problem) -> tuple[list[list[int]], list[int]]:
    """Clauses for the premises and a literal for each query. Only what is no clause already gets Tseitin variables."""
    variables = {atom: index for index, atom in enumerate(problem.atoms(), 1)}
    fresh = count(len(variables) + 1)
    clauses: list[list[int]] = []

    def gate(sign: str, a: int, b: int = 0) -> int:
        if sign == "~":
            return -a
        n = next(fresh)
        if sign in ("xor", "<->"):
            clauses.extend([[-n, a, b], [-n, -a, -b], [n, -a, b], [n, a, -b]])
            return n if sign == "xor" else -n
        a, b = -a if sign != "|" else a, -b if sign == "&" else b
        clauses.extend([[n, -a], [n, -b], [-n, a, b]])
        return -n if sign == "&" else n

    def disjuncts(tree: Tree, sign: int) -> list[int]:
        if not isinstance(tree, str) and (tree[0], sign) in (("|", 1), ("&", -1), ("->", 1)):
            return disjuncts(tree[1], -1 if tree[0] == "->" else sign) + disjuncts(tree[2], sign)
        return [sign * fold(tree, variables.__getitem__, gate)]

    for premise in problem.premises:
        clauses.append(disjuncts(premise, 1))
    return clauses, [fold(query, variables.__getitem__, gate) for query in problem.queries]
