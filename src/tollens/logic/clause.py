"""Clauses over the nodes of a graph, and the two ways in which a certificate comes by one."""

from __future__ import annotations

from tollens.logic.records import NamedTuple

Clause = tuple[int, ...]
"""A disjunction of node ids; a negative id says that the node is false."""


class Axiom(NamedTuple):
    """A clause that a certificate may state outright: an instance of a quantifier, or a theory's lemma."""

    rule: str
    """The checker's rule: "instance", "witness", "equality", "coincide", "farkas", "split" or "count"."""
    clause: Clause
    term: int = 0
    """The node that is put for the variable, if there is one."""
    factors: tuple[int, ...] = ()
    """For "farkas": what to multiply the denial of each literal by, so that the sum is absurd."""


class Lemma(NamedTuple):
    """A clause that follows by unit propagation from earlier clauses and the connectives of some nodes."""

    clause: Clause
    clauses: tuple[int, ...]
    """Indices into the input clauses followed by the lemmas before this one."""
    nodes: tuple[int, ...]
