"""The quick route to a proof: unit propagation and a few case splits, which is all that most arguments need."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.graph import Graph
from tollens.solve.engines.clauses import below, definition
from tollens.solve.engines.prooflog import ProofLog

_MOST_ROUNDS: Final = 64
_MOST_ROUNDS_TIMES_CLAUSES: Final = 50_000


def quick_proof(graph: Graph, flat: Sequence[tuple[Clause, int]], log: ProofLog) -> int | None:
    """Log a refutation of the clauses and give the index of its last lemma, or give None if it is not that easy.

    Each round propagates and guesses until there is a conflict, then learns that its guesses do not all hold.
    """
    clauses = [clause for clause, _ in flat]
    origins = [source for _, source in flat]  # an index in the log, or minus a gate
    for node in below(graph, chain.from_iterable(clauses)):
        for clause in definition(graph, node):
            clauses.append(tuple(dict.fromkeys(clause)))
            origins.append(-node)
    holders: dict[int, list[int]] = {}
    for index, clause in enumerate(clauses):
        for literal in clause:
            holders.setdefault(literal, []).append(index)

    for _ in range(max(1, min(_MOST_ROUNDS, _MOST_ROUNDS_TIMES_CLAUSES // (len(clauses) + 1)))):
        reasons: dict[int, int | None] = {}
        conflict = _find_conflict(clauses, holders, reasons)
        if conflict is None:
            return None
        used, guesses = _causes(conflict, clauses, reasons)
        cited = [origins[index] for index in used]
        gates = dict.fromkeys(-origin for origin in cited if origin < 0)
        learnt = tuple(-guess for guess in guesses)
        origins.append(log.add(learnt, [origin for origin in cited if origin >= 0], gates))
        if not learnt:
            return origins[-1]
        for literal in learnt:
            holders.setdefault(literal, []).append(len(clauses))
        clauses.append(learnt)
    return None


def _find_conflict(clauses: list[Clause], holders: dict[int, list[int]], reasons: dict[int, int | None]) -> int | None:
    """A clause that has become false. `reasons` gets each true literal with the clause that forced it, if one did."""
    open_literals = list(map(len, clauses))
    short = [index for index, count in enumerate(open_literals) if count < 2]
    read = 0
    guesses = chain.from_iterable(reversed(clauses))  # the latest lemmas first, to stay near the last conflict
    while True:
        reason = None
        if read < len(short):
            reason = short[read]
            read += 1
            literal = next((literal for literal in clauses[reason] if -literal not in reasons), 0)
            if not literal:
                return reason
            if literal in reasons:
                continue
        else:
            literal = next((-other for other in guesses if other not in reasons and -other not in reasons), 0)
            if not literal:
                return None
        reasons[literal] = reason
        for index in holders.get(-literal, ()):
            open_literals[index] -= 1
            if open_literals[index] == 1:
                short.append(index)


def _causes(conflict: int, clauses: list[Clause], reasons: dict[int, int | None]) -> tuple[list[int], list[int]]:
    """The clauses and the guesses that led to a conflict."""
    used, guesses = [conflict], []
    false = set(clauses[conflict])
    for literal, reason in reversed(reasons.items()):
        if -literal in false:
            if reason is None:
                guesses.append(literal)
            else:
                used.append(reason)
                false.update(clauses[reason])
    return used[::-1], guesses
