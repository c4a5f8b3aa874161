"""Syntax errors: each names what the writer most likely meant, and how to write it."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas.lexer import (
    ARITHMETIC,
    BINARY,
    BRACKETS,
    NAME,
    OTHER,
    QUOTED,
    RELATIONS,
    Token,
    beyond,
    malformed,
)

QUOTE_IT: Final = 'A name with spaces or other marks goes in double quotes, as in "9P-FS".'
NO_SEPARATORS: Final = (
    "Write a number with no commas or spaces, as in '1000' and '2.5'. Put a space after other commas."
)
_DECLARATION: Final = "'int' and 'enum' are statements of their own, as in 'int a, b' and 'enum size {small, large}'."
_SET: Final = "List the values in braces, as in 'x in {a, b}'. For a range, write '1 <= x <= 5'."

_BY_TEXT: Final = (
    (r"\^(?=\s*\d)|\*\*|[\w)]*[²³]", "There are no powers. Arithmetic is linear."),
    (r"\^", "'^' means \"and\" to some and \"xor\" to others. Write '&' or 'xor'."),
    (r"(?<=\*)\*", "There are no powers. Arithmetic is linear."),
    (r"(?<=\d),\d|(?<=\d )\d{3}\b", NO_SEPARATORS),
    (r"(?<=\d):\d", "Write a time of day as a number of minutes."),
    (r"\$[\d.]|[€£¥]|[\d.]+[$€£¥°]", "Leave out the unit, and use the same one throughout."),
    (r"\$", "Leave out the dollar signs round a formula."),
    (r"[\d.]+%|(?<=\d )%(?!\s*\d)", "Write a percentage as a decimal: '0.1' for 10%."),
    (r"\w*%|mod\b", "There is no remainder. For an even x, write 'int x, k' and 'x = 2*k'."),
    (r"(?<=>)>|(?<=<)<", "Write '->' for \"implies\". Python gives '>>' another precedence."),
    (r",", "Join the parts with '&', or give each as a premise of its own."),
    (r"(?i:in|not\s+in)\b|[∈∉]|\.\.|…", _SET),
    (r"⊣|⟛", "To ask whether two formulas are equivalent, use `tollens prove`."),
    (r"[∴⊢⊨]|\|[-=]", "An argument has one turnstile, which stands before its conclusion."),
    (r"['‘]", 'A name in quotes takes double ones, as in "shipped".'),
    (r'"', "A quoted name is not empty, and closes on the same line."),
    (r"\\[a-z]\.|[λ□◇◊]", "Tollens reads first-order logic, with no lambdas and no modal operators."),
    (r"\\[A-Za-z]", "This LaTeX command is no symbol that Tollens knows."),
)
"""By what stands at the faulty token."""


def unexpected_operand(span: Span, token: Token, previous: Token | None) -> Refusal:
    """Where a formula or a term should begin."""
    if not token.text:
        if previous is None:
            return malformed(span, token, "it is empty")
        return malformed(span, previous, f"nothing follows {previous}", "Finish the formula.")
    is_term = previous is not None and previous.kind in (*RELATIONS, "+", "*", "/")
    wanted = "a name or a number" if is_term else "an atom, a negation or a bracket"
    return malformed(span, token, f"expected {wanted}, but found {token}", _hint(span, token))


def unexpected_operator(span: Span, token: Token, previous: Token, opener: Token | None) -> Refusal:
    """Where an operator should stand. `opener` is the last bracket that is still open."""
    if not token.text:
        assert opener
        return malformed(span, opener, f"nothing closes {opener}", f"Add a '{BRACKETS[opener.kind]}'.")
    if token.kind not in BRACKETS.values():
        hint = _hint_after(previous, token) or _hint(span, token)
        return malformed(span, token, f"expected a connective, but found {token}", hint)
    if opener:
        return malformed(span, token, f"expected '{BRACKETS[opener.kind]}', but found {token}")
    return malformed(span, token, f"nothing opens {token}", "Remove it, or add the opening bracket.")


def term_as_formula(span: Span, token: Token) -> Refusal:
    if token.kind in ARITHMETIC:
        hint = "Compare it with something, as in 'a + b > 3'. Between formulas, write '&', '|' or '->'."
        hint = f"{hint} {QUOTE_IT}" if token.kind == "-" else hint
        return malformed(span, token, f"{token} gives a number, where a formula should stand", hint)
    hint = f"Compare a number with something, as in 'x > 3'. {QUOTE_IT}"
    if span.source[max(span.start, token.start - 8) : token.start].rstrip().endswith("=>"):
        hint = "'=>' means \"implies\". For \"at least\", write '>='."
    elif token.text in ("0", "1"):
        hint = "For a truth value, write 'true' or 'false'. Compare a number with something, as in 'x > 3'."
    return malformed(span, token, f"expected a formula, but found {token}", hint)


def formula_as_term(span: Span, token: Token, taker: Token) -> Refusal:
    if token.kind in ("⊤", "⊥"):
        hint = "A sentence letter is true or false by itself: write 'p' or '~p'."
    elif taker.kind in ("=", "≠"):
        hint = f"{taker} stands between two terms. Between formulas, write '{'<->' if taker.kind == '=' else 'xor'}'."
    elif taker.kind in RELATIONS:
        hint = f"{taker} compares two numbers. For \"implies\", write '->'."
    elif taker.kind in ARITHMETIC:
        hint = "Between formulas, write '&' or '|'. To add up those that are true, write 'count {p, q}'."
    elif taker.text == "count":
        hint = "Write 'count {p, q}', with braces."
    elif re.fullmatch(r"(?:[AE][u-z])+", taker.text):
        hint = "Write a quantifier as '∀x' or 'forall x'."
    else:
        hint = "A predicate takes terms, as in 'P(a, b)'. Between two formulas, put a connective."
    return malformed(span, token, f"{taker} takes terms, but {token} makes a formula", hint)


def variable_as_formula(span: Span, token: Token) -> Refusal:
    message = f"{token} is a quantified variable used as a formula or a function, and variables range over individuals."
    return beyond(span, token, message, "Apply a predicate to it, as in 'P(x)'.")


def outside_quantifier(span: Span, token: Token, variable: str) -> Refusal:
    hint = "Put brackets round all that the quantifier covers, or give this individual another name."
    return malformed(span, token, f"the variable '{variable}' stands outside its quantifier", hint)


def needs_brackets(span: Span, token: Token, other: Token) -> Refusal:
    return malformed(span, token, f"it is unclear how {token} and {other} group", "Add brackets.")


def dot_or_times(span: Span, dot: Token) -> Refusal:
    return malformed(span, dot, f'beside a comparison {dot} may mean "and" or "times"', "Write '&' or '*'.")


def _hint(span: Span, token: Token) -> str | None:
    for pattern, hint in _BY_TEXT:
        if re.compile(pattern).match(span.source, token.start, span.end):
            return hint
    if token.kind in (*BINARY, *RELATIONS, *ARITHMETIC):
        return f"{token} needs something on each side of it."
    return QUOTE_IT if token.kind in (NAME, QUOTED, OTHER) else None


def _hint_after(previous: Token, token: Token) -> str | None:
    if previous.text in ("int", "enum"):
        return _DECLARATION
    if previous.text.lower() in ("real", "float", "rational", "integer", "bool") and token.kind == NAME:
        return "Only 'int' and 'enum' declare. A name that is used as a number ranges over the rationals."
    if previous.text in ("distinct", "count"):
        return f"Write '{previous.text} {{a, b}}', with braces."
    if previous.text[:1].isdigit() and (token.kind == "(" or (token.kind == NAME and token.text not in ("in", "mod"))):
        return "To multiply, write '*', as in '2*x'. Leave out a unit, and use the same one throughout."
    if token.kind in ("¬", "(", "[") and token.text != "not":
        return "Put a connective between two formulas."
    if previous.kind == NAME and token.kind == NAME and token.text.lower() not in ("in", "mod"):
        return f"Put a connective or a comma between two formulas. {QUOTE_IT}"
    return None
