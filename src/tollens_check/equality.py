"""The rule of equality: reflexivity, symmetry, transitivity and congruence."""

from tollens_check.formulas import Formulas
from tollens_check.numerals import COMPARISONS


def holds_by_equality(formulas: Formulas, clause: list[int]) -> bool:
    """Deny the clause and merge all that is then equal: some atom must be both true and false."""
    nodes = formulas.nodes
    atoms = [literal for literal in clause if (kind := nodes[abs(literal)][0]) == "atom" or kind in COMPARISONS]
    stale = formulas.below(map(abs, atoms))  # nodes that may have become congruent to another
    classes = {node: [node] for node in stale}  # the first member stands for its class
    users: dict[int, list[int]] = {node: [] for node in stale}
    for node in stale:
        for part in nodes[node][2]:
            users[part].append(node)

    def merge(this: int, that: int) -> None:
        fewer, more = sorted((classes[this], classes[that]), key=len)
        if fewer is not more:
            more += fewer
            for member in fewer:
                classes[member] = more
                stale.update(users[member])

    equations = {literal: nodes[abs(literal)][2] for literal in atoms if nodes[abs(literal)][0] == "equals"}
    for literal, sides in equations.items():
        if literal < 0:
            merge(*sides)
    by_key: dict[object, int] = {}
    while stale:
        kind, label, parts = nodes[node := stale.pop()]
        formulas.work.spend(3 + len(parts))
        merge(node, by_key.setdefault((kind, label, *[classes[part][0] for part in parts]), node))
    true = {classes[-literal][0] for literal in atoms if literal < 0}
    reflexive = {literal for literal, (left, right) in equations.items() if classes[left] is classes[right]}
    return any(literal in reflexive or classes[literal][0] in true for literal in atoms if literal > 0)
