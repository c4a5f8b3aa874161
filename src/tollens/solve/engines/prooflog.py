"""A refutation as it is written, and as it is handed over."""

from __future__ import annotations

from collections.abc import Iterable

from tollens.logic.clause import Clause, Lemma
from tollens.logic.limits import Limits


class ProofLog:
    """Lemmas are numbered on from the input clauses."""

    def __init__(self, inputs: int, limits: Limits) -> None:
        self._inputs = inputs
        self._limits = limits
        self._lemmas: list[Lemma] = []

    def add(self, clause: Clause, cited: Iterable[int], nodes: Iterable[int] = ()) -> int:
        if len(self._lemmas) >= self._limits.evidence_steps:
            raise self._limits.exceeded("evidence_steps")
        self._lemmas.append(Lemma(clause, tuple(cited), tuple(nodes)))
        return self._inputs + len(self._lemmas) - 1

    def trimmed(self, last: int) -> list[Lemma]:
        """Only the lemmas that lemma `last` rests on, numbered afresh."""
        inputs = self._inputs
        needed = {last}
        for index in range(last, inputs - 1, -1):
            if index in needed:
                needed.update(self._lemmas[index - inputs].clauses)
        kept = sorted(index for index in needed if index >= inputs)
        renumbered = {index: position for position, index in enumerate(kept, inputs)}
        lemmas = (self._lemmas[index - inputs] for index in kept)
        return [Lemma(clause, tuple(map(renumbered.get, cited, cited)), nodes) for clause, cited, nodes in lemmas]
