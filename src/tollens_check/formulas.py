"""The table of formulas and terms, each with its sort. Node ids count from 1, and a node's parts come before it."""

from collections.abc import Iterable
from typing import Any

from tollens_check.numerals import COMPARISONS, OPERATIONS, numeral, paid
from tollens_check.shapes import InvalidCertificate, Work, array, integers, name, record

FORMULA, INDIVIDUAL, NUMBER, INTEGER = "formula", "individual", "number", "integer"
CONNECTIVES = {"false": 0, "true": 0, "not": 1, "and": 2, "or": 2, "xor": 2, "implies": 2, "iff": 2, "ite": 3}
"""How many operands each takes."""
QUANTIFIERS = ("forall", "exists")
CLOSED: frozenset[int] = frozenset()
Node = tuple[str, str, tuple[int, ...]]
"""Kind, label (a name, or a number as written) and parts. A quantifier's parts are its variable and its body."""


class Formulas:
    """Variables and constants are written in place. Each gets one node, from `end` on, where nothing can cite it."""

    def __init__(self, entries: object, version: int = 2, work: Work | None = None) -> None:
        table = array(entries, "nodes")
        self.version, self.work, self.end = version, work or Work(), len(table) + 1
        self.nodes: list[Node] = [("true", "", ())] * self.end
        self.sorts = [FORMULA] * self.end
        self.free = [CLOSED] * self.end
        self.values: dict[int, Any] = {}  # of the terms that are made of numerals alone
        self.signature: dict[tuple[str, str, int], tuple[tuple[str, ...], str]] = {}
        self._leaves: dict[tuple[str, str], int] = {}
        for node, entry in enumerate(table, 1):
            try:
                self._add(node, *self._read(node, array(entry, "a node")))
            except InvalidCertificate as error:
                raise type(error)(f"node {node}: {error}") from None
        self.closed = {node for node in range(1, self.end) if self.sorts[node] == FORMULA and not self.free[node]}

    def _read(self, node: int, entry: list[Any]) -> tuple[str, str, list[int], str]:
        """Kind, label, parts and sort."""
        kind, rest = name(entry[0] if entry else None, "the kind"), entry[1:]
        if CONNECTIVES.get(kind) == len(rest):
            return kind, "", self._operands(rest, node), FORMULA
        if kind == "atom" and rest:
            return kind, name(rest[0], "a predicate"), self._terms(rest[1:], node), FORMULA
        if (kind == "equals" and len(rest) == 2) or (kind == "coincide" and len(rest) > 2 and self.version > 1):
            return kind, "", self._terms(rest, node), FORMULA
        if kind in QUANTIFIERS and len(rest) == 2:
            return kind, "", [self.leaf("var", name(rest[0], "a variable")), *self._operands(rest[1:], node)], FORMULA
        if self.version > 1 and rest:
            if kind in ("choice", "number", "date") and len(rest) == 1:
                return kind, name(rest[0], f"a {kind}"), [], FORMULA if kind == "choice" else NUMBER
            if kind == "count":
                return kind, "", self._operands(rest, node), INTEGER
            if (kind in COMPARISONS or kind in OPERATIONS) and (len(rest) == 2 or (kind, len(rest)) == ("-", 1)):
                return kind, "", self._terms(rest, node), NUMBER if kind in OPERATIONS else FORMULA
            if kind == "apply" and (rest[1:2] in ([NUMBER], [INTEGER]) or (rest[2:] and rest[1] == INDIVIDUAL)):
                return kind, name(rest[0], "a function"), self._terms(rest[2:], node), rest[1]
        raise InvalidCertificate("unknown kind, or the wrong number of parts for its kind")

    def _operands(self, written: list[Any], node: int) -> list[int]:
        for operand in integers(written, 1, node, "operands"):
            if self.sorts[operand] != FORMULA:
                raise InvalidCertificate("operands must be formulas")
        return written

    def _terms(self, written: list[Any], node: int) -> list[int]:
        terms = []
        for term in written:
            if type(term) is str:
                terms.append(self.leaf("apply", name(term, "a constant")))
            elif type(term) is int and 0 < term < node and self.sorts[term] != FORMULA:
                terms.append(term)
            else:
                variable = record(term, {"var"}, "a term that is not a string or an earlier term's node")["var"]
                terms.append(self.leaf("var", name(variable, "a variable")))
        return terms

    def leaf(self, kind: str, label: str) -> int:
        """The node of a variable, or of a constant, which is a function applied to nothing."""
        if (kind, label) not in self._leaves:
            node = self._leaves[kind, label] = len(self.nodes)
            self.nodes.append((kind, label, ()))
            self.sorts.append(INDIVIDUAL)
            self.free.append(frozenset([node] if kind == "var" else []))
            self._check_sorts(node)
        return self._leaves[kind, label]

    def _add(self, node: int, kind: str, label: str, parts: list[int], sort: str) -> None:
        self.nodes[node], self.sorts[node] = (kind, label, tuple(parts)), sort
        if opened := [self.free[part] for part in parts if self.free[part]]:
            self.work.spend(4 * sum(map(len, opened)))  # these sets are kept
            self.free[node] = CLOSED.union(*opened).difference(parts[:1] if kind in QUANTIFIERS else ()) or CLOSED
        if self.version > 1 and kind not in CONNECTIVES:
            self._check_sorts(node)
        if kind in ("number", "date"):
            self.values[node] = numeral(label, self.work, kind)
        elif kind in OPERATIONS:
            known = [paid(self.values[part], self.work) for part in parts if part in self.values]
            if (kind == "*" and not known) or (kind == "/" and not self.values.get(parts[1])):
                raise InvalidCertificate("one factor, and each divisor, must be made of numerals, and no divisor is 0")
            if len(known) == len(parts):
                self.values[node] = paid(OPERATIONS[kind](*known), self.work)

    def _check_sorts(self, node: int) -> None:
        kind, label, parts = self.nodes[node]
        takes = tuple([NUMBER if self.sorts[part] == INTEGER else self.sorts[part] for part in parts])
        if kind in ("atom", "apply"):
            use = takes, self.sorts[node]
            if self.signature.setdefault((kind, label, len(parts)), use) != use:
                raise InvalidCertificate(f"{label!a} has other sorts elsewhere")
        elif (
            INDIVIDUAL in takes and kind not in QUANTIFIERS and (kind not in ("equals", "coincide") or NUMBER in takes)
        ):
            raise InvalidCertificate("an individual stands where a number belongs")

    def sentences(self, value: object, what: str) -> list[int]:
        if not self.closed.issuperset(ids := integers(value, 1, self.end, what)):
            raise InvalidCertificate(f"{what} must have no free variable, and be no term")
        return ids

    def below(self, roots: Iterable[int], found: set[int] | None = None) -> set[int]:
        """The roots and all their parts, added to those that were found before."""
        found, pending = set() if found is None else found, list(roots)
        for node in pending:
            if node not in found:
                found.add(node)
                pending += self.nodes[node][2]
        self.work.spend(len(pending))
        return found

    def fork(self, node: int) -> tuple[str, int, int] | None:
        """The name and the branches for yes and for no, if the node is an `ite` of a choice."""
        kind, _, parts = self.nodes[node]
        if kind == "ite" and self.nodes[parts[0]][0] == "choice":
            return self.nodes[parts[0]][1], parts[1], parts[2]
        return None
