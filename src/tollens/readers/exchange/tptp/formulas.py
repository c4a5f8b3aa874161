"""One TPTP formula. Its grammar has no precedence: `~` and a quantifier take one unit, and connectives do not mix."""

from __future__ import annotations

from collections import Counter
from typing import Final

from tollens.logic.formula import (
    AND,
    EQUALS,
    FALSE,
    IFF,
    IMPLIES,
    NOT,
    OR,
    TRUE,
    XOR,
    Atom,
    Call,
    Formula,
    Part,
    Quantifier,
    Symbol,
    Term,
    Variable,
    apply,
    term_of,
)
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.readers.exchange.task import cited, escaped, malformed, unsupported
from tollens.readers.exchange.tptp.tokens import Tokens

_CONNECTIVES: Final[dict[str, tuple[int, ...]]] = {
    "&": (AND,),
    "|": (OR,),
    "=>": (IMPLIES,),
    "<=": (NOT, OR),
    "<=>": (IFF,),
    "<~>": (XOR,),
    "~|": (OR, NOT),
    "~&": (AND, NOT),
}
"""What follows the two operands, in postfix."""

_TRUTH_VALUES: Final = {"$true": TRUE, "$false": FALSE}


class Names:
    """What the formulas of a problem have in common."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._is_predicate: dict[tuple[str, int], bool] = {}
        self._pairs = 0

    def use(self, name: str, places: int, is_predicate: bool, span: Span) -> None:
        if self._is_predicate.setdefault((name, places), is_predicate) != is_predicate and places:
            raise malformed(f"{cited(name)} is a predicate in one place and a function in another.", span)

    def all_differ(self, terms: list[Term], span: Span | None = None) -> Formula:
        self._pairs += len(terms) * (len(terms) - 1) // 2
        if self._pairs > self.limits.expansion:
            raise self.limits.exceeded("expansion", span)
        symbols: list[Symbol] = [TRUE]
        for at, right in enumerate(terms):
            for left in terms[:at]:
                symbols += Atom(EQUALS, (left, right)), NOT, AND
        return Formula(tuple(symbols[1:3] + symbols[4:] or symbols))


def is_own_value(name: str) -> bool:
    """A "distinct object" and an integer stand for themselves, so no two are equal."""
    return name[0] in '"-0123456789'


class _Bracket:
    def __init__(self) -> None:
        self.prefixes: list[int | Quantifier] = []
        """The negations and quantifiers before the unit that is being read."""
        self.connective: str | None = None


class FormulaParser:
    def __init__(self, tokens: Tokens, names: Names, is_clause: bool) -> None:
        self._tokens, self._names, self._is_clause = tokens, names, is_clause
        self._symbols: list[Symbol] = []
        self._bound = Counter[str]()
        self._free: dict[str, None] = {}

    def parse(self) -> Formula:
        """A clause's variables are universal."""
        tokens, brackets = self._tokens, [_Bracket()]
        while True:
            self._prefixes(brackets[-1])
            if tokens.text == "(":
                self._check_depth(len(brackets))
                tokens.take()
                brackets.append(_Bracket())
                continue
            self._atomic()
            while not self._goes_on(brackets[-1]):
                brackets.pop()
                if not brackets:
                    return Formula(
                        (*self._symbols, *(Quantifier(True, Variable(name)) for name in reversed(self._free)))
                    )
                tokens.expect(")")

    def _prefixes(self, bracket: _Bracket) -> None:
        tokens = self._tokens
        while tokens.text in ("~", "!", "?"):
            if tokens.accept("~"):
                bracket.prefixes.append(NOT)
                continue
            if self._is_clause:
                raise malformed("A `cnf` clause has no quantifiers.", tokens.span, "Write it as `fof`.")
            universal = tokens.take() == "!"
            tokens.expect("[")
            while True:
                name = tokens.take_a("a variable", "variable")
                self._bound[name] += 1
                bracket.prefixes.append(Quantifier(universal, Variable(name)))
                if tokens.text == ":":
                    raise unsupported("typed variables", tokens.span)
                if not tokens.accept(","):
                    break
            tokens.expect("]")
            tokens.expect(":")

    def _goes_on(self, bracket: _Bracket) -> bool:
        """Finishes the unit that was just read, and takes the connective after it if there is one."""
        while bracket.prefixes:
            self._symbols.append(prefix := bracket.prefixes.pop())
            if isinstance(prefix, Quantifier):
                self._bound[prefix.variable.name] -= 1
        before, sign = bracket.connective, self._tokens.text
        if before:
            self._symbols += _CONNECTIVES[before]
        if sign not in _CONNECTIVES:
            return False
        if before and (sign != before or sign not in ("&", "|")):
            raise malformed(f"TPTP needs brackets where `{sign}` follows `{before}`.", self._tokens.span)
        bracket.connective = self._tokens.take()
        return True

    def _atomic(self) -> None:
        tokens = self._tokens
        if tokens.text in _TRUTH_VALUES:
            self._symbols.append(_TRUTH_VALUES[tokens.take()])
            return
        span = tokens.span
        if tokens.accept("$distinct"):
            self._symbols += self._names.all_differ(self._arguments(), span)
            return
        if tokens.kind not in ("word", "quoted"):
            self._equation(self._term("a formula"))
            return
        name = escaped(tokens.take())
        terms = self._arguments() if tokens.text == "(" else []
        is_predicate = tokens.text not in ("=", "!=")
        self._names.use(name, len(terms), is_predicate, span)
        if is_predicate:
            self._symbols.append(Atom(name, tuple(terms)) if terms else name)
        else:
            self._equation(apply(name, *terms) if terms else name)

    def _equation(self, left: Term) -> None:
        if self._tokens.text not in ("=", "!="):
            raise self._tokens.unexpected("`=` or `!=`")
        is_denied = self._tokens.take() == "!="
        self._symbols += Atom(EQUALS, (left, self._term())), *[NOT] * is_denied

    def _arguments(self) -> list[Term]:
        self._tokens.expect("(")
        terms = [self._term()]
        while self._tokens.accept(","):
            terms.append(self._term())
        self._tokens.expect(")")
        return terms

    def _term(self, wanted: str = "a term") -> Term:
        tokens = self._tokens
        parts: list[Part] = []
        calls: list[tuple[str, Span, int]] = []  # each with the number of its arguments so far
        while True:
            span = tokens.span
            if tokens.kind not in ("word", "quoted"):
                parts.append(self._simple_term("a term" if calls else wanted))
            elif (name := escaped(tokens.take())) and tokens.accept("("):
                calls.append((name, span, 1))
                self._check_depth(len(calls))
                continue
            else:
                parts.append(name)
            while calls:
                name, span, places = calls.pop()
                if tokens.accept(","):
                    calls.append((name, span, places + 1))
                    break
                tokens.expect(")")
                self._names.use(name, places, False, span)
                parts.append(Call(name, places))
            else:
                return term_of(tuple(parts))

    def _simple_term(self, wanted: str) -> Part:
        tokens = self._tokens
        kind, text = tokens.kind, tokens.text
        if kind == "variable":
            if not self._bound[text] and not self._is_clause:
                advice = "A quantifier reaches only to the end of the next atom or bracket."
                raise malformed(f"No quantifier binds the variable {cited(text)}.", tokens.span, advice)
            if not self._bound[text]:
                self._free[text] = None
            return Variable(tokens.take())
        if kind in ("defined", "fraction"):
            raise unsupported(f"{cited(text)} in TPTP", tokens.span, "For arithmetic, use SMT-LIB or formulas.")
        if kind == "integer":
            digits = tokens.take().lstrip("+-").lstrip("0")
            return "-" * (text[0] == "-") + digits if digits else "0"
        return escaped(tokens.take_a(wanted, "object"))

    def _check_depth(self, depth: int) -> None:
        if depth > self._names.limits.nesting:
            raise self._names.limits.exceeded("nesting", self._tokens.span)
