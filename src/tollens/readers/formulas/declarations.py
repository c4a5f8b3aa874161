"""The statements 'int a, b' and 'enum status {pending, shipped}'."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count, islice

from tollens.logic.formula import AND, EQUALS, OR, Atom, Formula, Integers, Quantifier, Term, Variable, apply
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.readers.formulas.draft import Draft, Enumeration, Word, word
from tollens.readers.formulas.grammar import Grammar
from tollens.readers.formulas.lexer import INFIX_WORDS, NAME, OTHER, QUOTED, Token, malformed
from tollens.readers.formulas.operands import Role, Rope, all_differ, flat, joined


def is_declaration(tokens: list[Token]) -> bool:
    """'int v q' is a disjunction, and 'int v' is not."""
    if len(tokens) < 2 or tokens[0].text not in ("int", "enum") or tokens[1].kind not in (NAME, QUOTED):
        return False
    return tokens[1].text.lower() not in INFIX_WORDS or len(tokens) == 2 or tokens[2].kind in (",", "{")


def declaration(span: Span, tokens: list[Token], limits: Limits) -> Draft:
    """Raises Refusal."""
    keyword, at = tokens[0], 1
    tokens = [*tokens, Token(OTHER, "", span.end, span.end)]
    while tokens[at + 1].kind == "," and tokens[at + 2].kind in (NAME, QUOTED):
        at += 2
    names = tuple(word(token.name, span, token) for token in tokens[1 : at + 1 : 2])
    rest = tokens[at + 1 :]
    if keyword.text == "int":
        if rest[0].text:
            hint = "'int' is a statement of its own, and lists bare names: 'int age' covers 'age(x)' too."
            raise malformed(span, rest[0], f"expected ',' and a name, or the end, but found {rest[0]}", hint)
        return Draft((Integers(names),))
    rest = rest[rest[0].kind in ("=", ":") :]
    if rest[0].kind != "{" or rest[-2].kind != "}":
        hint = "'enum' is a statement of its own, as in 'enum status {pending, shipped}', which covers 'status(x)' too."
        raise malformed(span, rest[0 if rest[0].kind != "{" else -2], "expected the values in braces", hint)
    enumeration = Enumeration(names, _values(span, rest[1:-1], limits))
    growth = len(enumeration.values) * (len(enumeration.values) + len(names)) * 3 // 2
    if growth > limits.expansion:
        raise limits.exceeded("expansion", span)
    draft = Draft(enumerated(enumeration, [(name, 0) for name in names]))
    draft.enumeration, draft.growth = enumeration, growth
    return draft


def enumerated(enumeration: Enumeration, uses: Iterable[tuple[Word, int]]) -> Formula:
    """The values differ, and each function is one of them, with each number of arguments that it is used with."""
    values = enumeration.values
    ropes: list[Rope] = [all_differ(list(values))] if len(values) > 1 else []
    for function, places in uses:
        candidates = (f"{letter}{number or ''}" for number in count() for letter in "xyz")
        names = (name for name in candidates if name != function and name not in values)
        variables = [Variable(word(name, function.statement, function.token)) for name in islice(names, places)]
        term = apply(function, *variables) if variables else function
        either = joined(OR, [[Atom(EQUALS, (term, value))] for value in values])
        ropes.append([either, *(Quantifier(True, Variable(str(one.name))) for one in reversed(variables))])
    return Formula(flat(joined(AND, ropes)))


def _values(span: Span, tokens: list[Token], limits: Limits) -> tuple[Term, ...]:
    """`tokens` ends with the closing brace."""
    values: dict[Term, None] = {}
    start = 0
    for at, token in enumerate(tokens):
        if token.kind != "," and at < len(tokens) - 1:
            continue
        written, start = tokens[start:at], at + 1
        if len(written) != 1 + (bool(written) and written[0].kind == "-"):
            hint = 'Each value is one name or numeral. A name with spaces or hyphens goes in quotes, as in "on hold".'
            raise malformed(span, written[1] if written[1:] else token, "expected one value", hint)
        operand = Grammar(span, written, limits).operand()
        if operand.role is Role.FORMULA or operand.minuses:
            raise malformed(span, written[0], f"{written[0]} is no value", 'Put it in quotes, as in "true".')
        if operand.rope[0] in values:
            raise malformed(span, written[-1], f"the value {written[-1]} is listed twice", "List each value once.")
        values[operand.rope[0]] = None
    return tuple(values)
