"""The names that a script has declared and defined, and the sorts and terms that are written with them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from itertools import pairwise
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.exchange.smtlib.expressions import Expression, Visit, evaluate, name_of
from tollens.readers.exchange.smtlib.operators import OPERATORS, apply_operator, check_count, check_sort, divisible
from tollens.readers.exchange.smtlib.terms import BOOL, INT, REAL, Declared, Parameter, Terms
from tollens.readers.exchange.task import cited, malformed, unsupported

_NUMBER: Final = regex(r"-?[0-9]+(?:\.[0-9]*|/0*[1-9][0-9]*)?")
"""Solvers take `-3` and `1/2` for numbers too, unless the script declares them."""
_PLACE: Final = regex("\0([0-9]+)\0")
_BINDERS: Final = frozenset({"forall", "exists", "lambda", "match"})
_SCOPE: Final = "It reads uninterpreted functions and linear arithmetic, with no quantifiers."
_TRUTH: Final = "(truth value)"
"""The sort of what a function is given in place of a Bool."""


class Function(NamedTuple):
    arguments: tuple[str, ...]
    result: str
    body: int | None = None


class SortSymbol(NamedTuple):
    places: int
    template: str
    """A sort is its name as written in full. Here each parameter is its number between two NULs."""


class Scope:
    def __init__(self, terms: Terms) -> None:
        self.functions: dict[str, Function] = {}
        self.sorts = {name: SortSymbol(0, name) for name in (BOOL, INT, REAL)}
        self._terms = terms
        self._bound: defaultdict[str, list[int]] = defaultdict(list)

    def declare(self, name: Expression, function: Function) -> None:
        """A script may use the name of a theory that its logic leaves out, so its own names come first."""
        if name.symbol() in self.functions:
            raise malformed(f"{cited(name.text)} is already declared.", name.span)
        self.functions[name.text] = function

    def define(self, name: Expression, parameters: Sequence[Expression], result: Expression, body: Expression) -> None:
        pairs = [parameter.list("a name and its sort", 2) for parameter in parameters]
        sorts = tuple(self.sort(sort) for _, sort in pairs)
        nodes = [self._terms.make(Parameter(place), sort) for place, sort in enumerate(sorts)]
        with self._binding([parameter for parameter, _ in pairs], nodes):
            node = self.term(body, sort := self.sort(result), name.symbol())
        self.declare(name, Function(sorts, sort, node))

    def declare_sort(self, name: Expression, places: int) -> None:
        self._terms.charge(places)
        template = " ".join([name_of(name.symbol()), *(f"\0{place}\0" for place in range(places))])
        self._add_sort(name, SortSymbol(places, f"({template})" if places else template))

    def define_sort(self, name: Expression, parameters: Sequence[Expression], body: Expression) -> None:
        local = {parameter.symbol(): SortSymbol(0, f"\0{place}\0") for place, parameter in enumerate(parameters)}
        self._add_sort(name, SortSymbol(len(parameters), evaluate(body, lambda part: self._visit_sort(part, local))))

    def sort(self, written: Expression) -> str:
        return evaluate(written, lambda part: self._visit_sort(part, {}))

    def term(self, written: Expression, sort: str, user: str) -> int:
        """`user` is what needs it to have that sort."""
        node = evaluate(written, self._visit)
        self._terms.here = written.span
        check_sort(self._terms, user, node, sort)
        return node

    def _add_sort(self, name: Expression, symbol: SortSymbol) -> None:
        if name.symbol() in self.sorts:
            raise malformed(f"The sort {cited(name.text)} is already declared.", name.span)
        self.sorts[name.text] = symbol

    def _visit_sort(self, written: Expression, local: dict[str, SortSymbol]) -> Visit[str]:
        head, *parts = written.items or [written]
        symbol = local.get(head.symbol()) or self.sorts.get(head.text)
        if symbol is None:
            raise _unknown(written.span.text, written.span)
        arguments: list[str] = []
        for part in parts:
            arguments.append((yield part))
        self._terms.here = written.span
        check_count(self._terms, head.text, len(arguments), symbol.places)
        if not arguments:
            return symbol.template
        self._terms.charge(sum(len(arguments[int(place)]) for place in _PLACE.findall(symbol.template)))
        return _PLACE.sub(lambda place: arguments[int(place[1])], symbol.template)

    def _visit(self, written: Expression) -> Visit[int]:
        if written.kind != "list":
            return self._leaf(written)
        if len(written.items) < 2:
            raise written.unexpected("a term")
        head, *parts = written.items
        if head.word == "let":
            return (yield from self._let(written))
        if head.word == "!":
            return self._annotated((yield parts[0]), parts[1:])
        if head.word == "as":
            return self._ascribed((yield parts[0]), written)
        if head.word in _BINDERS and head.text not in self.functions:
            raise unsupported(cited(head.text), head.span, _SCOPE)
        if head.word == "_":
            raise unsupported(cited(written.span.text), written.span, _SCOPE)
        self._check_known(head)
        arguments: list[int] = []
        for part in parts:
            arguments.append((yield part))
        self._terms.here = written.span
        if head.kind == "symbol":
            return self._apply(head.text, arguments)
        if head.items[0].word == "as":
            return self._ascribed(self._apply(head.items[1].text, arguments), head)
        return divisible(self._terms, head.items[2].whole_number(), arguments)

    def _check_known(self, head: Expression) -> None:
        if len(head.items) == 3 and head.items[0].word == "as":
            head = head.items[1]
        elif len(head.items) == 3 and (head.items[0].word, head.items[1].word) == ("_", "divisible"):
            return
        if head.kind != "symbol":
            raise unsupported(cited(head.span.text), head.span, _SCOPE)
        if head.text not in self.functions and head.text not in OPERATORS and not self._bound.get(head.text):
            raise _unknown(head.text, head.span)
        if self._bound.get(head.text):
            raise malformed(f"{cited(head.text)} is a variable here, and takes no arguments.", head.span)

    def _leaf(self, written: Expression) -> int:
        terms, text = self._terms, written.text
        terms.here = written.span
        if written.kind == "symbol" and (bound := self._bound.get(text)):
            return bound[-1]
        if written.kind == "number" or (written.word and text not in self.functions and _NUMBER.fullmatch(text)):
            return self._number(text)
        if written.kind in ("string", "bits"):
            raise unsupported(
                f"the {'string' if written.kind == 'string' else 'bit vector'} {cited(text)}", written.span, _SCOPE
            )
        self._check_known(written)
        return self._apply(text, [])

    def _number(self, text: str) -> int:
        from decimal import Decimal  # which, unlike int, reads any number of digits

        terms, (above, _, below) = self._terms, text.partition("/")
        if len(text) > terms.limits.digits + 2:
            raise terms.limits.exceeded("digits", terms.here)
        value = Fraction(Decimal(above)) / int(Decimal(below or 1))
        return terms.number(value, REAL if below or "." in above else INT)

    def _apply(self, name: str, arguments: Sequence[int]) -> int:
        terms, function = self._terms, self.functions.get(name)
        if function is None:
            return apply_operator(terms, name, arguments)
        check_count(terms, name, len(arguments), len(function.arguments))
        for argument, sort in zip(arguments, function.arguments, strict=True):
            check_sort(terms, name, argument, sort)
        if function.body is not None:
            return terms.expand(function.body, arguments)
        return terms.make(Declared(name_of(name)), function.result, *map(self._as_argument, arguments))

    def _as_argument(self, node: int) -> int:
        """A Bool becomes one of two individuals. They need not differ: a model in which they are one is a model."""
        terms = self._terms
        if terms.sort(node) != BOOL:
            return node
        return terms.make("ite", _TRUTH, node, *(terms.make(Declared(name), _TRUTH) for name in ("true#", "false#")))

    def _let(self, written: Expression) -> Visit[int]:
        _, bindings, body = written.list("`(let ((name term) ...) term)`", 3)
        pairs = [binding.list("a name and its term", 2) for binding in bindings.list("a list of bindings")]
        nodes: list[int] = []
        for _, term in pairs:
            nodes.append((yield term))
        with self._binding([name for name, _ in pairs], nodes):
            return (yield body)

    @contextmanager
    def _binding(self, names: Sequence[Expression], nodes: Sequence[int]) -> Iterator[None]:
        seen: set[str] = set()
        for name, node in zip(names, nodes, strict=True):
            if name.symbol() in seen:
                raise malformed(f"{cited(name.text)} is bound twice at once.", name.span)
            seen.add(name.text)
            self._bound[name.text].append(node)
        yield
        for name in names:
            self._bound[name.text].pop()

    def _annotated(self, node: int, attributes: Sequence[Expression]) -> int:
        for name in names_in(attributes):
            if self._terms.is_open(node):
                raise malformed("A term that holds a parameter cannot be named.", name.span)
            self.declare(name, Function((), self._terms.sort(node), node))
        return node

    def _ascribed(self, node: int, written: Expression) -> int:
        sort = self.sort(written.list("`(as name sort)`", 3)[2])
        self._terms.here = written.span
        check_sort(self._terms, "as", node, sort)
        return node


def _unknown(text: str, span: Span) -> Refusal:
    """It may be a slip, or belong to another theory."""
    return Refusal(
        Reason.OUT_OF_REGIME, f"{cited(text)} is not declared, and is in no theory that Tollens has.", span, _SCOPE
    )


def names_in(attributes: Sequence[Expression]) -> list[Expression]:
    if attributes and attributes[0].kind != "keyword":
        raise attributes[0].unexpected("an attribute")
    return [value for key, value in pairwise(attributes) if (key.kind, key.text) == ("keyword", ":named")]
