"""The table of formula nodes. Node ids count from 1, and a node's operands come before it."""

from typing import Any, NamedTuple

from tollens_check.shapes import InvalidCertificate, array, integers, name, record

CONNECTIVES = {"false": 0, "true": 0, "not": 1, "and": 2, "or": 2, "xor": 2, "implies": 2, "iff": 2, "ite": 3}
"""How many operands each takes."""

QUANTIFIERS = ("forall", "exists")


class Variable(NamedTuple):
    name: str


Term = str | Variable

Node = tuple[str, str, tuple[Term, ...], tuple[int, ...]]
"""Kind, label (an atom's predicate, a quantifier's variable or a choice's name), terms and operands."""

CLOSED: frozenset[str] = frozenset()


class Fork(NamedTuple):
    """An `ite` whose condition is a choice."""

    choice: str
    yes: int
    no: int


class Formulas:
    def __init__(self, entries: object, version: int = 1) -> None:
        self.nodes: list[Node] = [("true", "", (), ())]  # a stand-in, so that ids are indices
        self.free: list[frozenset[str]] = [CLOSED]
        for entry in array(entries, "nodes"):
            try:
                node = _node(array(entry, "a node"), len(self.nodes), version)
            except InvalidCertificate as error:
                raise InvalidCertificate(f"node {len(self.nodes)}: {error}") from None
            self.nodes.append(node)
            self.free.append(self._free_variables(node))

    def _free_variables(self, node: Node) -> frozenset[str]:
        kind, label, terms, operands = node
        free = frozenset(term.name for term in terms if isinstance(term, Variable)) if terms else CLOSED
        for operand in operands:
            if self.free[operand]:
                free |= self.free[operand]
        return free - {label} if kind in QUANTIFIERS else free

    def sentences(self, value: object, what: str) -> list[int]:
        """Ids of nodes with no free variable."""
        ids = integers(value, 1, len(self.nodes), what)
        if any(self.free[node] for node in ids):
            raise InvalidCertificate(f"{what} must have no free variable")
        return ids

    def below(self, roots: list[int]) -> set[int]:
        """The roots and all their parts."""
        found, pending = set(roots), list(roots)
        while pending:
            for operand in self.nodes[pending.pop()][3]:
                if operand not in found:
                    found.add(operand)
                    pending.append(operand)
        return found

    def fork(self, node: int) -> Fork | None:
        kind, _, _, operands = self.nodes[node]
        if kind != "ite":
            return None
        condition, yes, no = operands
        kind, choice, _, _ = self.nodes[condition]
        return Fork(choice, yes, no) if kind == "choice" else None

    def constants(self, roots: list[int]) -> set[str]:
        return {term for node in self.below(roots) for term in self.nodes[node][2] if isinstance(term, str)}

    def is_instance(self, quantified: int, constant: str, instance: int) -> bool:
        """Whether `instance` is the body of `quantified` with `constant` for its variable.

        A part in which the variable is not free must be the very same node.
        """
        _, variable, _, (body,) = self.nodes[quantified]
        seen, pending = set(), [(body, instance)]
        while pending:
            pair = general, particular = pending.pop()
            if variable not in self.free[general]:
                if general != particular:
                    return False
            elif pair not in seen:
                seen.add(pair)
                kind, label, terms, operands = self.nodes[general]
                replaced = tuple(constant if term == Variable(variable) else term for term in terms)
                if self.nodes[particular][:3] != (kind, label, replaced):
                    return False
                pending += zip(operands, self.nodes[particular][3], strict=True)
        return True


def _node(entry: list[Any], own_id: int, version: int) -> Node:
    kind = name(entry[0] if entry else None, "the kind")
    rest = entry[1:]
    if CONNECTIVES.get(kind) == len(rest):
        return kind, "", (), tuple(integers(rest, 1, own_id, "operands"))
    if kind == "atom" and rest:
        return kind, name(rest[0], "a predicate"), tuple(map(_term, rest[1:])), ()
    if kind == "equals" and len(rest) == 2:
        return kind, "", tuple(map(_term, rest)), ()
    if kind in QUANTIFIERS and len(rest) == 2:
        return kind, name(rest[0], "a variable"), (), tuple(integers(rest[1:], 1, own_id, "operands"))
    if kind == "choice" and len(rest) == 1 and version >= 2:
        return kind, name(rest[0], "a choice"), (), ()
    raise InvalidCertificate("unknown kind, or the wrong number of parts for its kind")


def _term(value: object) -> Term:
    if type(value) is str:
        return value
    return Variable(name(record(value, {"var"}, "a term that is not a string")["var"], "a variable"))
