"""The rules of logic. Those of equality and of arithmetic have a file each.

A clause is a disjunction of literals: a node id says that the node is true, and its negative that it is false.
Invariant: every model of the premises satisfies all accepted clauses, once it is given the right individual for each
witness. The problem names no witness, so an accepted clause about the problem alone is true in all those models.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tollens_check.arithmetic import Arithmetic
from tollens_check.equality import holds_by_equality
from tollens_check.formulas import INDIVIDUAL, Formulas
from tollens_check.shapes import InvalidCertificate, array, integers, name, record

RULES = ("given", "follows", "instance", "witness", "equality", "coincide", "farkas", "split", "count")
HINTS = {"follows": ("steps", "nodes"), "instance": ("constant",), "witness": ("constant",), "farkas": ("factors",)}
MEANING: dict[str, Callable[..., Sequence[Sequence[int]]]] = {  # the clauses that tie a node `n` to its operands
    "false": lambda n: ((-n,),),
    "true": lambda n: ((n,),),
    "not": lambda n, a: ((-n, -a), (n, a)),
    "and": lambda n, a, b: ((-n, a), (-n, b), (n, -a, -b)),
    "or": lambda n, a, b: ((n, -a), (n, -b), (-n, a, b)),
    "implies": lambda n, a, b: ((n, a), (n, -b), (-n, -a, b)),
    "iff": lambda n, a, b: ((-n, -a, b), (-n, a, -b), (n, a, b), (n, -a, -b)),
    "xor": lambda n, a, b: ((n, -a, b), (n, a, -b), (-n, a, b), (-n, -a, -b)),
    "ite": lambda n, c, t, e: ((-n, -c, t), (-n, c, e), (n, -c, -t), (n, c, -e), (-n, t, e), (n, -t, -e)),
}


def check_proof(formulas: Formulas, givens: list[int], conclusion: int, steps: object, goal: list[int]) -> None:
    """Check every step, and that the last one is the clause `goal`."""
    proof = _Proof(formulas, givens, conclusion)
    for step in array(steps, "steps"):
        try:
            proof.add(step)
        except InvalidCertificate as error:
            raise type(error)(f"step {len(proof.clauses)}: {error}") from None
    if proof.clauses[-1:] != [goal]:
        raise InvalidCertificate(f"the last step must be the clause {goal}")


class _Proof(Arithmetic):
    """Each rule is a method, which says whether it gives a clause."""

    def __init__(self, formulas: Formulas, givens: list[int], conclusion: int) -> None:
        super().__init__(formulas)
        self.givens = set(givens)
        self.taken = formulas.below([*givens, conclusion])  # nodes that no witness may be
        self.clauses: list[list[int]] = []
        self.matched: set[tuple[int, ...]] = set()
        self.listed = {node: set(parts) for node, (kind, _, parts) in enumerate(formulas.nodes) if kind == "coincide"}

    def add(self, step: Any) -> None:
        if (rule := name(step.get("rule") if type(step) is dict else None, "a step's rule")) not in RULES:
            raise InvalidCertificate(f"the rule must be one of {', '.join(RULES)}")
        hints = ("term",) if rule == "instance" and "term" in step else HINTS.get(rule, ())
        record(step, {"rule", "clause", *hints}, f"a step by '{rule}'")
        clause = integers(step["clause"], 1 - self.formulas.end, self.formulas.end, "literals")
        if not self.formulas.closed.issuperset(map(abs, clause)):
            raise InvalidCertificate("each literal must name a node that is a formula with no free variable")
        if not getattr(self, rule)(clause, step):
            raise InvalidCertificate(f"the rule '{rule}' does not give this clause")
        self.clauses.append(clause)

    def given(self, clause: list[int], step: dict[str, Any]) -> bool:
        return len(clause) == 1 and clause[0] in self.givens

    def follows(self, clause: list[int], step: dict[str, Any]) -> bool:
        cited = set(integers(step["steps"], 0, len(self.clauses), "cited steps"))
        hints: list[Sequence[int]] = [self.clauses[index] for index in cited]
        self.formulas.work.spend(sum(map(len, hints)) // 4)
        for node in integers(step["nodes"], 1, self.formulas.end, "cited nodes"):
            kind, _, operands = self.formulas.nodes[node]
            if kind in MEANING:
                hints += MEANING[kind](node, *operands)
        return _conflicts(set(clause), hints)

    def equality(self, clause: list[int], step: dict[str, Any]) -> bool:
        return holds_by_equality(self.formulas, clause)

    def coincide(self, clause: list[int], step: dict[str, Any]) -> bool:
        """Some two of the terms are equal if a certain two are, and only if one of all the pairs is."""
        nodes, first = self.formulas.nodes, clause[0] if clause else 0
        terms, places = self.listed.get(abs(first), set()), len(nodes[abs(first)][2])
        sides = [nodes[abs(one)][2] for one in clause if one * first < 0 and nodes[abs(one)][0] == "equals"]
        pairs = {frozenset(pair) for pair in sides if len(terms.intersection(pair)) == 2}
        return bool(pairs) and (first > 0 or len(pairs) == places * (places - 1) // 2)

    def instance(self, clause: list[int], step: dict[str, Any]) -> bool:
        """What holds of everything holds of the term."""
        return self._unwraps(clause, self._term(step), "forall" if clause and clause[0] < 0 else "exists")

    def witness(self, clause: list[int], step: dict[str, Any]) -> bool:
        """What holds of something holds of a new constant, which is chosen to make it so."""
        if not self._unwraps(clause, constant := self._term(step), "exists" if clause and clause[0] < 0 else "forall"):
            return False
        if constant in self.formulas.below([abs(clause[0])], self.taken):
            raise InvalidCertificate("the witness is not a new constant")
        self.taken.add(constant)
        return True

    def _term(self, step: dict[str, Any]) -> int:
        """It is closed, so no quantifier can capture a part of it."""
        if "constant" in step:
            return self.formulas.leaf("apply", name(step["constant"], "the constant"))
        (term,) = integers([step["term"]], 1, self.formulas.end, "the term")
        if self.formulas.free[term] or self.formulas.sorts[term] != INDIVIDUAL:
            raise InvalidCertificate("the term must be an individual with no free variable")
        return term

    def _unwraps(self, clause: list[int], term: int, quantifier: str) -> bool:
        """Whether the clause is a quantified node and then an instance of it, with opposite signs."""
        if len(clause) != 2 or clause[0] * clause[1] > 0:
            return False
        quantified, instance = map(abs, clause)
        kind, _, parts = self.formulas.nodes[quantified]
        return kind == quantifier and self._is_instance(parts[0], term, [(parts[1], instance)])

    def _is_instance(self, variable: int, term: int, pairs: list[tuple[int, int]]) -> bool:
        """Whether the second is the first with the term for the variable. A part without it must be the same node."""
        for general, particular in pairs:
            if general == variable or variable not in self.formulas.free[general]:
                if particular != (term if general == variable else general):
                    return False
            elif (match := (variable, term, general, particular)) not in self.matched:
                self.matched.add(match)  # if it fails below, the whole certificate does
                (kind, label, parts), other = self.formulas.nodes[general], self.formulas.nodes[particular]
                if (kind, label, len(parts)) != (*other[:2], len(other[2])):
                    return False
                self.formulas.work.spend(8 + 2 * len(parts))
                pairs += zip(parts, other[2], strict=True)
        return True


def _conflicts(false: set[int], clauses: Iterable[Sequence[int]]) -> bool:
    """Whether unit propagation reaches a conflict once the literals `false` are false. Takes linear time."""
    if any(-literal in false for literal in false):
        return True
    holders: dict[int, list[set[int]]] = {}
    short: list[set[int]] = []  # what is left of the clauses that are down to one literal or none
    for clause in clauses:
        if len(rest := set(clause) - false) < 2:
            short.append(rest)
        else:
            for literal in rest:
                holders.setdefault(literal, []).append(rest)
    for rest in short:
        if rest <= false:
            return True
        (true,) = rest
        false.add(-true)
        for holder in holders.pop(-true, ()):
            holder.remove(-true)
            if len(holder) == 1:
                short.append(holder)
    return False
