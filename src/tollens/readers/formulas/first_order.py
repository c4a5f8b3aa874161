"""Predicates, equality and quantifiers: grouping their tokens before parsing, and binding variables after it."""

import re
from collections import Counter
from typing import NamedTuple

from tollens.logic.formula import EQUALS, NOT, Atom, Formula, Quantifier, Symbol, Term, Variable, arity
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas.lexer import NAME, OTHER, QUANTIFIERS, QUOTED, Token, is_numeral, malformed
from tollens.readers.formulas.shunting import TO_THE_END

_GLUED = re.compile(r"([a-z][0-9]*)([A-Z][A-Za-z0-9_]*)")  # the "xP" of "∀xP(x)"


class _Binder(int):
    """A quantifier as it waits on the parser's stack: an integer rank that remembers what it stands for."""

    quantifier: Quantifier


class _Operand(NamedTuple):
    head: Token
    """A sentence letter, a predicate, or the sign of an equation."""
    terms: tuple[Token, ...] = ()


class Grouping:
    """Makes one word of each atom and each quantifier, so that only connectives and brackets are left to parse."""

    def __init__(self, span: Span, tokens: list[Token], first_order: bool) -> None:
        self.words: list[str] = []
        self.tokens: list[Token] = []
        """The first token of each word."""
        self.binders: dict[str, _Binder] = {}
        self._operands: list[_Operand] = []
        self._span = span
        self._first_order = first_order
        self._ahead = [Token(OTHER, "", span.end, span.end), *reversed(tokens)]
        while len(self._ahead) > 1:
            token = self._ahead.pop()
            if token.kind in QUANTIFIERS:
                self._quantifier(token)
            elif _is_term(token) and self._ahead[-1].kind in ("=", "≠"):
                self._equation(token)
            elif token.kind in (NAME, QUOTED):
                self._operands.append(_Operand(token, self._arguments(token)))
                self._emit("atom", token)
            else:
                self._emit(token.kind if token.kind != OTHER else "?", token)

    def finish(self, symbols: list[Symbol]) -> Formula:
        """Put the atoms back, with each name under a quantifier for it as a variable. Walks from the root down."""
        variables = {binder.quantifier.variable.name for binder in self.binders.values()}
        unused = variables - {term.name for operand in self._operands for term in operand.terms}
        in_scope: Counter[str] = Counter()
        scopes: list[tuple[int, str]] = []
        backwards: list[Symbol] = []
        missing = 1
        for symbol in reversed(symbols):
            if isinstance(symbol, _Binder):
                symbol = symbol.quantifier
                scopes.append((missing, symbol.variable.name))
                in_scope[symbol.variable.name] += 1
            elif isinstance(symbol, str):
                head, terms = self._operands.pop()
                if head.kind == NAME and variables:
                    self._check_head(head, bool(terms), variables, unused)
                if head.kind == "≠":
                    backwards.append(NOT)
                name = head.name if head.kind in (NAME, QUOTED) else EQUALS
                symbol = Atom(name, tuple(self._term(term, in_scope, variables) for term in terms)) if terms else name
            backwards.append(symbol)
            missing += arity(symbol) - 1
            while scopes and missing < scopes[-1][0]:
                in_scope[scopes.pop()[1]] -= 1
        return Formula(tuple(reversed(backwards)))

    def _emit(self, word: str, token: Token) -> None:
        self.words.append(word)
        self.tokens.append(token)

    def _take(self, *kinds: str) -> bool:
        found = self._ahead[-1].kind in kinds
        if found:
            self._ahead.pop()
        return found

    def _expected(self, wanted: str, suggestion: str) -> Refusal:
        token = self._ahead[-1]
        found = token if token.text else "nothing"
        return malformed(self._span, token, f"expected {wanted}, but found {found}", suggestion)

    def _beyond(self, token: Token, message: str, suggestion: str) -> Refusal:
        return Refusal(Reason.OUT_OF_REGIME, message, self._span.at(token.start, token.end), suggestion)

    def _require_first_order(self, token: Token, what: str) -> None:
        if not self._first_order:
            message = f"{token} is {what}, and the operator decides propositional formulas only."
            raise self._beyond(token, message, "Use tollens.check for first-order formulas.")

    def _quantifier(self, sign: Token) -> None:
        first = self._ahead[-1]
        applied = self._span.source.startswith("(", first.end)
        if applied and first.start == sign.end and (glued := _GLUED.fullmatch(first.text)):
            cut = first.start + glued.end(1)
            self._ahead[-1:] = Token(NAME, glued[2], cut, first.end), Token(NAME, glued[1], first.start, cut)
        count, dotted = _header_length(self._ahead)
        if not count:
            raise self._expected(f"a variable after {sign}", "Write 'forall x. P(x)' or '∃x (P(x) & Q(x))'.")
        self._require_first_order(sign, "a quantifier")
        header = [self._ahead.pop() for _ in range(count)]
        if not dotted and self.words[-1:] == ["("] and self._take(")"):  # (∀x) P(x)
            del self.words[-1], self.tokens[-1]
        for token in header:
            if token.kind == NAME:
                word = f"∀{len(self.binders)}"
                binder = self.binders[word] = _Binder(TO_THE_END if dotted else NOT)
                binder.quantifier = Quantifier(sign.kind == "∀", Variable(token.name))
                self._emit(word, sign)

    def _equation(self, left: Token) -> None:
        sign = self._ahead.pop()
        if not _is_term(self._ahead[-1]):
            raise self._expected(f"a name after {sign}", "'=' stands between two terms. Between formulas, write '<->'.")
        self._require_first_order(sign, "a relation between individuals")
        self._operands.append(_Operand(sign, (left, self._plain_term())))
        self._emit("atom", left)

    def _arguments(self, predicate: Token) -> tuple[Token, ...]:
        if not self._take("("):
            return ()
        hint = "A predicate takes names, as in 'P(a, b)'. Between two formulas, put a connective."
        terms: list[Token] = []
        while not terms or self._take(","):
            if not _is_term(self._ahead[-1]):
                raise self._expected(f"a name as an argument of {predicate}", hint)
            terms.append(self._plain_term())
        if not self._take(")"):
            raise self._expected(f"',' or ')' in the arguments of {predicate}", hint)
        self._require_first_order(predicate, "a predicate")
        if self._ahead[-1].kind in ("=", "≠"):
            raise self._function(predicate)
        if predicate.name == EQUALS:
            raise malformed(self._span, predicate, "equality is no name for a predicate", "Write 'a = b'.")
        return tuple(terms)

    def _plain_term(self) -> Token:
        term = self._ahead.pop()
        if self._ahead[-1].kind == "(":
            raise self._function(term)
        return term

    def _function(self, token: Token) -> Refusal:
        message = f"{token} is used as a function, and Tollens has no function symbols."
        return self._beyond(token, message, "Use a predicate with one more place: 'Father(x, y)' for 'father(x) = y'.")

    def _check_head(self, head: Token, applied: bool, variables: set[str], unused: set[str]) -> None:
        if head.name in variables:
            message = f"{head} is a quantified variable used as a formula, and variables range over individuals only."
            raise self._beyond(head, message, "Apply a predicate to it, as in 'P(x)'.")
        if not applied and hides_variable(head.name, variables, unused):
            raise malformed(self._span, head, f"expected brackets round the arguments in {head}", "Write 'F(x)'.")

    def _term(self, token: Token, in_scope: Counter[str], variables: set[str]) -> Term:
        name = token.name
        if token.kind != NAME or name not in variables:
            return name
        if not in_scope[name]:
            hint = "Put brackets round all that the quantifier covers, or give this individual another name."
            raise malformed(self._span, token, f"the variable {token} stands outside its quantifier", hint)
        return Variable(name)


def _header_length(ahead: list[Token]) -> tuple[int, bool]:
    """How many tokens list a quantifier's variables, and whether the last is a dot. `ahead` is in reverse order."""
    listed = 0  # the length of "x, y, z", which needs no dot
    previous = ","
    for count, token in enumerate(reversed(ahead), 1):
        if token.kind in (".", ":") and previous == NAME:
            return count, True
        if token.kind == NAME and previous == "," and count in (1, listed + 2):
            listed = count
        elif token.kind != NAME and (token.kind, previous) != (",", NAME):
            break
        previous = token.kind
    return listed, False


def hides_variable(letter: str, variables: set[str], unused: set[str]) -> bool:
    """Whether a sentence letter is likely a predicate written without brackets, as 'Fx' is in '∀x Fx'."""
    if letter[0].isupper() and letter[1:] in variables:
        return True
    return not unused.isdisjoint(letter[1:]) or (len(letter) == 1 and any(name[0] == letter for name in unused))


def _is_term(token: Token) -> bool:
    return token.kind in (NAME, QUOTED) or is_numeral(token.text)
