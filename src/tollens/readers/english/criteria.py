"""The node that lists add to the trees of the grammar."""

from tollens.readers.english.tree import ClauseTree, NamedTuple


class Criterion(NamedTuple):
    """The predicate of whoever meets a condition that is a whole clause: "their income is low"."""

    body: ClauseTree
    tag: str = "criterion"
