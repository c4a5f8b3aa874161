"""The source of gold labels: a parser and a truth table that share no code with the product.

It is written to be plainly right on small input, so it recurses and it tries every row.
"""

import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

Tree = tuple[Any, ...]
"""("value", bool), ("atom", name, terms), ("not", a), (connective, a, b) or (quantifier, variable, body)."""

SPELLINGS = {
    "not": ["~", "!", "¬", "not", r"\neg", r"\lnot"],
    "and": ["&", "&&", "∧", "/\\", "and", r"\land", r"\wedge"],
    "or": ["|", "||", "∨", "\\/", "or", r"\lor", r"\vee"],
    "xor": ["⊕", "⊻", "xor", r"\oplus"],
    "implies": ["->", "=>", "→", "⇒", "⊃", "implies", r"\to", r"\rightarrow"],
    "iff": ["<->", "<=>", "↔", "⇔", "≡", "iff", r"\leftrightarrow"],
    "true": ["true", "⊤"],
    "false": ["false", "⊥"],
    "forall": ["forall", "∀"],
    "exists": ["exists", "∃"],
    "!=": ["!=", "≠"],
    **{mark: [mark] for mark in "()[]{},.="},
}
LOOSEST_FIRST = ["iff", "implies", "xor", "or", "and"]
TRUTH: dict[str, Callable[[bool, bool], bool]] = {
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "xor": lambda a, b: a != b,
    "implies": lambda a, b: b or not a,
    "iff": lambda a, b: a == b,
}
BRACKETS = {"(": ")", "[": "]", "{": "}"}

_KINDS = {spelling: kind for kind, spellings in SPELLINGS.items() for spelling in spellings}
_MARKS = "|".join(re.escape(mark) for mark in sorted(_KINDS, key=len, reverse=True) if not mark.isalpha())
_TOKEN = re.compile(rf'"[^"]+"|\w+|{_MARKS}|\S')


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens = _TOKEN.findall(text)

    def peek(self) -> str:
        if not self.tokens:
            return "end"
        token = self.tokens[0]
        return _KINDS.get(token.lower(), "name" if re.fullmatch(r'\w+|".+"', token) else token)

    def accept(self, kind: str) -> bool:
        return self.peek() == kind and bool(self.take(kind))

    def take(self, kind: str) -> str:
        if self.peek() != kind:
            raise ValueError(f"expected {kind}, found {self.peek()}")
        return str(self.tokens.pop(0)).strip('"')

    def formula(self, level: int = 0) -> Tree:
        if level == len(LOOSEST_FIRST):
            return self.operand()
        connective = LOOSEST_FIRST[level]
        left = self.formula(level + 1)
        # Grouping to the right is the rule for implication, and makes no difference to the other four.
        return (connective, left, self.formula(level)) if self.accept(connective) else left

    def operand(self) -> Tree:
        kind = self.peek()
        if self.accept("not"):
            return ("not", self.operand())
        if self.accept("true") or self.accept("false"):
            return ("value", kind == "true")
        if self.accept("forall") or self.accept("exists"):
            variable = self.take("name")
            return (kind, variable, self.formula() if self.accept(".") else self.operand())
        if kind in BRACKETS:
            self.take(kind)
            inner = self.formula()
            self.take(BRACKETS[kind])
            return inner
        return self.atom()

    def atom(self) -> Tree:
        name = self.take("name")
        if self.accept("="):
            return ("atom", "=", (name, self.take("name")))
        if self.accept("!="):
            return ("not", ("atom", "=", (name, self.take("name"))))
        terms = []
        if self.accept("("):
            terms.append(self.take("name"))
            while self.accept(","):
                terms.append(self.take("name"))
            self.take(")")
        return ("atom", name, tuple(terms))


def parse(text: str) -> Tree:
    parser = _Parser(text)
    tree = parser.formula()
    if parser.tokens:
        raise ValueError(f"unexpected {parser.tokens[0]}")
    return tree


def atoms(trees: Iterable[Tree]) -> list[Tree]:
    """The distinct atoms, in order of appearance."""
    found: list[Tree] = []
    for tree in trees:
        found += [tree] if tree[0] == "atom" else atoms(part for part in tree[1:] if isinstance(part, tuple))
    return list(dict.fromkeys(found))


def holds(tree: Tree, row: Mapping[Tree, bool]) -> bool:
    if tree[0] == "atom":
        return row[tree]
    if tree[0] == "value":
        return bool(tree[1])
    if tree[0] == "not":
        return not holds(tree[1], row)
    return TRUTH[tree[0]](holds(tree[1], row), holds(tree[2], row))


def label(can_hold: bool, can_fail: bool) -> str:
    """The answer, from what the query does in the models of the premises."""
    if can_hold:
        return "unknown" if can_fail else "entailed"
    return "refuted" if can_fail else "inconsistent"


def decide(premises: Sequence[str], query: str) -> str:
    """`entailed`, `refuted`, `unknown` or `inconsistent`, for propositional formulas."""
    *givens, goal = trees = [parse(text) for text in [*premises, query]]
    names = atoms(trees)
    rows = (dict(zip(names, values, strict=True)) for values in itertools.product((False, True), repeat=len(names)))
    seen = {holds(goal, row) for row in rows if all(holds(given, row) for given in givens)}
    return label(True in seen, False in seen)
