"""Questions about clauses, put to the engine that was asked for or to both."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Final

from tollens.logic.clause import Clause, Lemma
from tollens.logic.formula import Formula
from tollens.logic.graph import Graph
from tollens.logic.verdict import Reason, Refusal
from tollens.solve.engines.budget import Budget
from tollens.solve.engines.clauses import flatten, leading_clauses
from tollens.solve.engines.prooflog import ProofLog
from tollens.solve.engines.race import FOR_PROOFS, FOR_VERDICTS, race
from tollens.solve.engines.sat.propagator import Follower
from tollens.solve.engines.sat.search import quick_proof
from tollens.solve.engines.sat.solver import Solver

if TYPE_CHECKING:
    from tollens.solve.engines.bdd.elimination import Elimination

ENGINES: Final = ("auto", "bdd", "sat")


def check_engine(engine: object) -> None:
    if not isinstance(engine, str) or engine not in ENGINES:
        raise Refusal(Reason.MALFORMED, f"The engine must be one of {', '.join(ENGINES)}.")


class ClauseSolver:
    """Many related questions about a growing set of clauses. After an exception other than a Refusal, discard it."""

    def __init__(self, graph: Graph, engine: str, budget: Budget) -> None:
        self.budget = budget
        self.decided_by = ""
        """The engine that answered the last question."""
        self._graph = graph
        self._engine = engine
        self.clauses: list[Clause] = []
        self._solver = None if engine == "bdd" else Solver(graph)
        self._winner: Solver | Elimination
        self._assumed: list[tuple[Clause, int]] = []  # the BDD's clauses for the assumed literals, each with its own

    def add(self, clause: Clause) -> None:
        self.add_flat([flat for flat, _ in flatten(self._graph, clause)])

    def add_formula(self, formula: Formula) -> None:
        self.add_formulas((formula,))

    def add_formulas(self, formulas: Sequence[Formula]) -> None:
        unread, added = iter(formulas), 0
        while added < len(formulas):
            clauses = leading_clauses(self._graph, unread)
            self.add_flat(clauses)
            added += len(clauses)
            if added < len(formulas):
                self.add((self._graph.add(formulas[added]),))
                added += 1

    def add_flat(self, clauses: Sequence[Clause]) -> None:
        """Clauses that have no literal twice, and gain nothing from being taken apart."""
        self.clauses += clauses
        if self._solver:
            self._solver.add_all(clauses)

    def watch(self, follower: Follower, leaves: Iterable[int]) -> None:
        """Only SAT can be followed, so it then works alone. The engine "bdd" ignores this."""
        if self._solver:
            self._solver.watch(follower, leaves)
            self._engine = "sat"

    def prefer(self, literals: Iterable[int]) -> None:
        """A wish for later models, which an engine is free to ignore."""
        if self._solver:
            self._solver.prefer(literals)

    def steer_away(self, truths: bytes, seed: int) -> None:
        """A wish for later models to be unlike this one, each seed in its own way."""
        if self._solver:
            self._solver.steer_away(truths, seed)

    def satisfiable(self, assumed: Sequence[int] = ()) -> bool:
        def clauses() -> list[Clause]:
            self._assumed = [(flat, literal) for literal in assumed for flat, _ in flatten(self._graph, (literal,))]
            return [flat for flat, _ in self._assumed] + self.clauses

        turns = FOR_VERDICTS if self._engine == "auto" else None
        answer, self._winner = race(self._graph, clauses, self._solver, assumed, turns, self.budget)
        self.decided_by = "sat" if self._winner is self._solver else "bdd"
        return answer

    def solve(self, assumed: Iterable[int] = ()) -> dict[int, bool] | None:
        """A value for every leaf under the clauses and the assumed literals, or None if there is no model."""
        return self._winner.model() if self.satisfiable(list(assumed)) else None

    def glimpse(self, assumed: Sequence[int]) -> Mapping[int, bool] | None:
        """As `solve`, but cheaper where few values are read. They must be read before the solver is next used."""
        if not self.satisfiable(assumed):
            return None
        return self._winner.values() if isinstance(self._winner, Solver) else self._winner.model()

    def truths(self, assumed: Sequence[int]) -> bytes | None:
        """As `solve`, in a form that is cheap to keep: a byte for each node, which for a leaf is its value."""
        if not self.satisfiable(assumed):
            return None
        if isinstance(self._winner, Solver):
            return self._winner.truths()
        return bytes(map(self._winner.model().get, range(len(self._graph.nodes)), repeat(False)))

    def core(self) -> list[int]:
        """Straight after a question with no model: assumed literals that are enough for that."""
        if isinstance(self._winner, Solver):
            return self._winner.core()
        facts, assumed = self._winner.facts, self._assumed
        used = (index for index in self._winner.needed_facts() if index < len(assumed) and not facts[index][1])
        return list(dict.fromkeys(assumed[index][1] for index in used))


def refute(graph: Graph, clauses: Sequence[Clause], engine: str, budget: Budget) -> list[Lemma]:
    """A trimmed proof that the clauses have no model; the last lemma is the empty clause. ValueError if they have."""
    log = ProofLog(len(clauses), budget.limits)
    flat = [entry for index, clause in enumerate(clauses) for entry in flatten(graph, clause, log, index)]
    solver = None
    if engine != "bdd":
        last = quick_proof(graph, flat, log)
        if last is not None:
            return log.trimmed(last)
        from tollens.solve.engines.sat.traced import TracedSolver  # its imports are slow, and few proofs need it

        solver = TracedSolver(graph, flat)
    turns = FOR_PROOFS if engine == "auto" else None
    satisfiable, winner = race(graph, lambda: [clause for clause, _ in flat], solver, (), turns, budget)
    if satisfiable:
        raise ValueError("the clauses have a model, so they have no refutation")
    if not isinstance(winner, Solver):
        from tollens.solve.engines.bdd.proof import Prover

        return log.trimmed(Prover(winner, log).prove(flat))
    assert solver
    return log.trimmed(solver.prove(log))
