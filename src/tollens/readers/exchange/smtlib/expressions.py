"""The S-expressions of a script, one command at a time. Comments are never looked into."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Final, TypeAlias, TypeVar

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.exchange.task import cited, escaped, malformed

_TOKEN: Final = regex(
    r"""(?:\s|;.*)*+
    (?:(?P<open>\()
    |(?P<close>\))
    |(?P<quoted>\|[^|]*+\|)
    |(?P<string>"(?:[^"]|"")*+")
    |(?P<unclosed>[|"])
    |(?P<number>[0-9]++(?:\.[0-9]*+)?+(?![^\s()|";]))
    |(?P<keyword>:[^\s()|";]*+)
    |(?P<bits>\#[^\s()|";]*+)
    |(?P<symbol>[^\s()|";]++)
    |(?P<end>\Z))""",
    re.VERBOSE,
)
_SIMPLE: Final = regex(r"[A-Za-z_~@$%^&.?][A-Za-z0-9_~!@$%^&*+=<>.?/-]*")

T = TypeVar("T")


class Expression(NamedTuple):
    kind: str
    """list, symbol, number, string, keyword or bits."""
    text: str
    """A symbol's has no bars around it, and a list's is empty."""
    items: Sequence[Expression]
    span: Span

    @property
    def word(self) -> str | None:
        """The text of a symbol that has no bars, and so may be a reserved word."""
        return self.text if self.kind == "symbol" and self.span.source[self.span.start] != "|" else None

    def symbol(self) -> str:
        if self.kind != "symbol":
            raise self.unexpected("a name")
        return self.text

    def list(self, what: str, length: int | None = None) -> Sequence[Expression]:
        if self.kind != "list" or length not in (None, len(self.items)):
            raise self.unexpected(what)
        return self.items

    def whole_number(self) -> int:
        if self.kind != "number" or not self.text.isdigit() or len(self.text) > 100:
            raise self.unexpected("a whole number")
        return int(self.text)

    def unexpected(self, wanted: str) -> Exception:
        return malformed(f"There is {cited(self.span.text)} where {wanted} should be.", self.span)


def commands_in(source: str, limits: Limits) -> Iterator[Expression]:
    """Raises Refusal only when it gets to the fault."""
    opened: list[tuple[int, list[Expression]]] = []
    for token in _TOKEN.finditer(source):
        kind = token.lastgroup or "end"
        start, end = token.span(kind)
        if kind == "open":
            opened.append((start, []))
            if len(opened) > limits.nesting:
                raise limits.exceeded("nesting", Span(source, start, end))
            continue
        if kind == "end":
            break
        if kind == "unclosed":
            raise malformed(f"This {cited(token[kind])} is never closed.", Span(source, start, end))
        if not opened:
            raise malformed(f"There is {cited(token[kind])} where a command should be.", Span(source, start, end))
        if kind == "close":
            start, items = opened.pop()
            found = Expression("list", "", items, Span(source, start, end))
        elif kind == "quoted":
            found = Expression("symbol", token[kind][1:-1], (), Span(source, start, end))
        else:
            found = Expression(kind, token[kind], (), Span(source, start, end))
        if opened:
            opened[-1][1].append(found)
        else:
            yield found
    if opened:
        raise malformed("This bracket is never closed.", Span(source, opened[0][0], opened[0][0] + 1))


def name_of(symbol: str) -> str:
    """A name for formulas, which is no sign of theirs. None has a `#` outside bars."""
    return symbol if _SIMPLE.fullmatch(symbol) else f"|{escaped(symbol)}|"


Visit: TypeAlias = Generator[Expression, T, T]
"""Yields each part whose value it needs, and is sent that value."""


def evaluate(root: Expression, visit: Callable[[Expression], Visit[T]]) -> T:
    """Recursion with a stack of its own, which no depth can overflow."""
    stack = [visit(root)]
    values: list[T] = []
    while stack:
        try:
            stack.append(visit(stack[-1].send(values.pop()) if values else next(stack[-1])))
        except StopIteration as finished:
            stack.pop()
            values.append(finished.value)
    return values[0]
