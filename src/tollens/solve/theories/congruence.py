"""Congruence closure that can say why two terms are equal (Nieuwenhuis and Oliveras's proof forest).

Each merge links the two terms that it was about, so a class is a tree, and the path between two terms explains them.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from tollens.logic.graph import Graph, Node
from tollens.logic.records import NamedTuple
from tollens.logic.signature import Function
from tollens.logic.sorts import NUMBER

_CONGRUENCE: Final = 0


class _Link(NamedTuple):
    to: int
    equation: int
    """Or _CONGRUENCE, between two applications of one function to equal arguments."""


class Closure:
    def __init__(self, graph: Graph, terms: Iterable[int]) -> None:
        """Over some terms and all under them, each in a class of its own. A function of a number is not opened."""
        self._nodes = graph.nodes
        self.roots: dict[int, int] = {}
        """The term that stands for each term's class."""
        self._members: dict[int, list[int]] = {}  # by root
        self._users: dict[int, list[int]] = {}  # by root: the applications with an argument in its class
        self._by_key: dict[Node, int] = {}
        self._links: dict[int, _Link] = {}
        pending = list(terms)
        for term in pending:
            if term not in self.roots:
                self.roots[term], self._members[term] = term, [term]
                op, arguments = self._nodes[term]
                if graph.has_numbers and isinstance(op, Function) and NUMBER in op.arguments:
                    continue
                self._by_key[op, arguments] = term
                for argument in arguments:
                    self._users.setdefault(argument, []).append(term)
                    pending.append(argument)

    def key(self, application: int) -> Node:
        """Congruent applications have the same key."""
        op, arguments = self._nodes[application]
        return op, tuple(map(self.roots.__getitem__, arguments))

    def equate(self, equation: int) -> None:
        roots, members = self.roots, self._members
        left, right = self._nodes[equation][1]
        pending = [(right, left, equation)]
        for this, that, cause in pending:
            if roots[this] == roots[that]:
                continue
            fewer, more = sorted((this, that), key=lambda term: len(members[roots[term]]))
            self._link(fewer, _Link(more, cause))
            old, new = roots[fewer], roots[more]
            roots.update(dict.fromkeys(members[old], new))
            members[new] += members.pop(old)
            for user in self._users.pop(old, ()):
                pending.append((user, self._by_key.setdefault(self.key(user), user), _CONGRUENCE))
                self._users.setdefault(new, []).append(user)

    def explain(self, pairs: Iterable[tuple[int, int]]) -> list[int]:
        """Equations from which it follows that the terms of each pair are equal."""
        equations: set[int] = set()
        explained: set[int] = set()
        pending = list(pairs)
        for this, that in pending:
            for term in (self._way_up(this) ^ self._way_up(that)) - explained:
                explained.add(term)
                other, equation = self._links[term]
                if equation == _CONGRUENCE:
                    pending += zip(self._nodes[term][1], self._nodes[other][1], strict=True)
                else:
                    equations.add(equation)
        return sorted(equations)

    def _link(self, term: int, link: _Link) -> None:
        """Hang a term's tree from another, turning round the links above the term."""
        while above := self._links.get(term):
            self._links[term] = link
            term, link = above.to, _Link(term, above.equation)
        self._links[term] = link

    def _way_up(self, term: int) -> set[int]:
        """The terms whose links lead from this one to the top of its tree."""
        way = set()
        while term in self._links:
            way.add(term)
            term = self._links[term].to
        return way
