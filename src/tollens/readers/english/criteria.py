"""The nodes that lists add to the trees of the grammar."""

from __future__ import annotations

from tollens.readers.english.tree import ClauseTree, NamedTuple


class Criterion(NamedTuple):
    """The predicate of whoever meets a condition that is a whole clause: "their income is low"."""

    body: ClauseTree
    tag: str = "criterion"


class Parallel(NamedTuple):
    """An item that the next does not speak of, since both start with the same pronoun."""

    body: ClauseTree
    tag: str = "parallel"
