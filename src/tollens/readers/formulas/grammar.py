"""The whole grammar of one statement, by operator precedence. It keeps its own stacks, and so never recurses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from typing import Final

from tollens.logic.formula import EQUALS, FALSE, IFF, NOT, TRUE, Atom, Quantifier, Variable
from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.formulas import advice
from tollens.readers.formulas.draft import Draft, Word, word
from tollens.readers.formulas.lexer import (
    ARITHMETIC,
    BRACKETS,
    DEPTH_CHANGE,
    INFIX_WORDS,
    NAME,
    OTHER,
    QUANTIFIERS,
    QUOTED,
    RELATIONS,
    Token,
    beyond,
    malformed,
)
from tollens.readers.formulas.lookalikes import NAMED_CONNECTIVES, may_be_connective, small_letters
from tollens.readers.formulas.numerals import is_label, read_numeral
from tollens.readers.formulas.operands import Builder, Operand, Role, flat
from tollens.readers.formulas.quantifiers import Header, Headers
from tollens.readers.formulas.textbook import with_variables_found

_TIGHTEST_FIRST: Final = (
    "sign",
    "* /",
    "+ -",
    "= ≠ < ≤ > ≥ ∈ ∉",
    "¬",
    "∧ · ↑ ↓",
    "^",
    "∨",
    "⊕",
    "→ ←",
    "↔",
    "dot",
    "(",
)
_RANKS: Final = {kind: rank for rank, kinds in enumerate(_TIGHTEST_FIRST) for kind in kinds.split()}
_INFIX: Final = frozenset(_RANKS) - {"sign", "¬", "dot", "("}
_NEVER_BESIDE: Final = {"↑": "∧·↑↓∨⊕^", "↓": "∧·↑↓∨⊕^", "←": "→", "→": "←", "^": "⊕"} | dict.fromkeys("∧·∨⊕", "↑↓")
"""Books and tools disagree on how these group, so they need brackets."""
_PADDING: Final = 5
_GROUPED_DIGITS: Final = regex(r"(?<![\d.])\d{1,3},(\d)\d\d(?!\d)")


@dataclass(slots=True)
class _Waiting:
    """An operator that waits for its last operand, or an open bracket."""

    rank: int
    token: Token
    finish: Callable[[Operand], Operand] | None = None
    gather: Callable[[list[Operand]], Operand] | None = None
    """For a bracket that holds a list."""
    items: list[Operand] = field(default_factory=list)


class Grammar:
    """Reads one statement once. Raises Refusal."""

    def __init__(
        self, span: Span, tokens: list[Token], limits: Limits, first_order: bool = True, tight_dots: bool = False
    ) -> None:
        self._span, self._tight_dots = span, tight_dots
        self.build = Builder(span, limits, first_order)
        self._tokens = tokens
        self._ahead = [*[Token(OTHER, "", span.end, span.end)] * _PADDING, *reversed(tokens)]
        self._headers = Headers(span, self._ahead)
        self._waiting: list[_Waiting] = []
        self._previous: Token | None = None
        self._in_scope: Counter[str] = Counter()
        self._seen: list[Header] = []
        self._is_counting = False
        self._hyphened: list[tuple[Word, Word]] = []
        self._doubled: list[Word] = []
        self._called: list[Word] = []
        self._is_sympy = any(token.text in ("Implies", "Equivalent", "ITE") for token in tokens)
        self.has_doubtful_dot = False
        """Whether NLTK, whose dots reach no further than "not" does, might have written one of its dots."""

    def draft(self) -> Draft:
        build = self.build
        rope = build.formula(self.operand())
        draft = Draft(with_variables_found(flat(rope), self._seen, build))
        self._check_dots_for_and()
        if build.not_linear:
            raise build.not_linear
        draft.hyphened, draft.doubled, draft.called = self._hyphened, self._doubled, self._called
        draft.growth = build.growth
        in_words = [header for header in self._seen if header.must_bind and header.sign.kind == NAME]
        draft.is_prover9 = build.has_minus_for_not or bool(in_words)
        draft.is_nltk = any(header.dot and self._is_tight_against(header.dot) for header in in_words)
        return draft

    def operand(self) -> Operand:
        """All of the tokens, as a formula or a term."""
        operand: Operand | None = None
        while True:
            token = self._ahead.pop()
            if operand is None:
                operand = self._begin(token)
            elif token.text:
                operand = self._carry_on(operand, token)
            else:
                operand = self._reduce(operand, _RANKS["dot"])
                if self._waiting:
                    raise self._misplaced(token)
                return operand
            self._previous = token

    def _begin(self, token: Token) -> Operand | None:
        """An operand, or None after a prefix or an opening bracket."""
        kind, following = token.kind, self._ahead[-1]
        if header := self._headers.after(token):
            self._bind(header)
        elif kind in (NAME, QUOTED):
            return self._name(token)
        elif kind in BRACKETS:
            self._waiting.append(_Waiting(_RANKS["("], token))
        elif kind == "¬":
            self._waiting.append(_Waiting(_RANKS["¬"], token, partial(self._negate, token)))
        elif kind == "-":
            self._waiting.append(_Waiting(_RANKS["sign"], token, partial(self.build.minus, token)))
        elif kind in ("⊤", "⊥"):
            return Operand(Role.FORMULA, [TRUE if kind == "⊤" else FALSE], token)
        elif kind in _INFIX and token.text.isalpha() and following.kind == "(":  # And(p, q)
            self._open_list(partial(self._call, token, kind))
        else:
            return self._number(token)
        return None

    def _name(self, token: Token) -> Operand | None:
        following, name = self._ahead[-1], token.name
        if token.kind == NAME and following.kind == "{" and name in ("count", "distinct"):
            if name == "count":
                self._check_not_counting(token)
                self._is_counting = True
                self._open_list(partial(self._count, token))
            else:
                self._open_list(partial(self.build.distinct, token, self._is_counting))
            return None
        written = word(name, self._span, token)
        head: Word | Variable = Variable(written) if token.kind == NAME and self._in_scope[name] else written
        operand = Operand(Role.EITHER, [head], token, head=head)
        if following.kind == "(":
            self._open_list(partial(self._apply, operand))
            return None
        if self._seen and token.kind == NAME:
            written.bound = frozenset(filter(self._in_scope.get, small_letters(name)))
        return operand

    def _number(self, token: Token) -> Operand:
        numeral = read_numeral(self._span, token, self.build.limits) if token.kind == OTHER and token.text else None
        if numeral:
            return Operand(Role.TERM, [numeral], token, constant=numeral.value)
        if not is_label(token.text):
            raise advice.unexpected_operand(self._span, token, self._previous)
        return Operand(Role.TERM, [word(token.name, self._span, token)], token)

    def _carry_on(self, operand: Operand, token: Token) -> Operand | None:
        """An operand after a closing bracket, and else None, since another must begin."""
        sign = self._as_infix(token)
        if sign is None:
            return self._punctuate(self._reduce(operand, _RANKS["dot"]), token)
        rank = _RANKS[sign.kind]
        left = self._reduce(operand, rank - (sign.kind == "→"))
        if sign.kind in ("∈", "∉"):
            self._open_list(partial(self.build.among, sign, left))
        else:
            self._waiting.append(_Waiting(rank, sign, partial(self._combine, sign, left)))
        return None

    def _as_infix(self, token: Token) -> Token | None:
        kind, ahead = token.kind, self._ahead
        if kind == NAME:
            kind = INFIX_WORDS.get(token.text.lower(), NAME)
        elif kind == "¬" and (ahead[-1].kind == "∈" or ahead[-1].text.lower() == "in") and ahead[-2].kind == "{":
            kind, token = "∉", ahead.pop()
        if kind not in _INFIX or (kind in ("∈", "∉") and ahead[-1].kind != "{") or (kind == "^" and not self._is_sympy):
            return None
        return token if kind == token.kind else token._replace(kind=kind)

    def _punctuate(self, operand: Operand, token: Token) -> Operand | None:
        bracket = self._waiting[-1] if self._waiting else None
        if bracket and bracket.gather and token.kind == ",":
            bracket.items.append(operand)
            return None
        if bracket is None or token.kind != BRACKETS[bracket.token.kind]:
            raise self._misplaced(token)
        self._waiting.pop()
        if bracket.gather is None:
            operand.is_bracketed = True
            return operand
        if token.kind == "}":
            self._check_commas(bracket.token, token)
        return bracket.gather([*bracket.items, operand])

    def _reduce(self, operand: Operand, loosest: int) -> Operand:
        while self._waiting and self._waiting[-1].rank <= loosest:
            finish = self._waiting.pop().finish
            assert finish
            operand = finish(operand)
        return operand

    def _open_list(self, gather: Callable[[list[Operand]], Operand]) -> None:
        self._waiting.append(_Waiting(_RANKS["("], self._ahead.pop(), gather=gather))

    def _combine(self, sign: Token, left: Operand, right: Operand) -> Operand:
        if sign.kind in RELATIONS:
            if sign.text == "==":
                self._doubled += [one.head for one in (left, right) if one.is_name and isinstance(one.head, Word)]
            return self.build.compare(sign, left, right)
        if sign.kind in ARITHMETIC:
            self._note_hyphen(sign, left, right)
            return self.build.calculate(sign, left, right)
        if sign.kind == "·" and (_may_be_product(left, right) or _may_be_product(right, left)):
            raise advice.dot_or_times(self._span, sign)
        for side in (left, right):
            if not side.is_bracketed and side.token.kind in _NEVER_BESIDE.get(sign.kind, ""):
                raise advice.needs_brackets(self._span, sign, side.token)
        return self.build.connect(sign, left, right)

    def _negate(self, sign: Token, operand: Operand) -> Operand:
        return Operand(Role.FORMULA, [self.build.formula(operand), NOT], sign, operand.size + 1)

    def _apply(self, function: Operand, arguments: list[Operand]) -> Operand:
        name = function.token
        if may_be_connective(name.text, len(arguments)):
            is_of_terms = any(one.role is Role.TERM or isinstance(one.head, Variable) for one in arguments)
            if not (is_of_terms or all(one.is_name for one in arguments)):
                return self.build.call(name, NAMED_CONNECTIVES[name.text], arguments)
            applied = self.build.apply(function, arguments)
            if is_of_terms:
                self.build.require_first_order(name, "a predicate")
            return applied
        applied = self.build.apply(function, arguments)
        self.build.require_first_order(name, "a predicate or a function")
        return applied

    def _call(self, name: Token, kind: str, operands: list[Operand]) -> Operand:
        self._called += [one.head for one in operands if one.is_name and isinstance(one.head, Word)]
        return self.build.call(name, kind, operands)

    def _count(self, name: Token, operands: list[Operand]) -> Operand:
        self._is_counting = False
        return self.build.count(name, operands)

    def _bind(self, header: Header) -> None:
        self.build.require_first_order(header.sign, "a quantifier")
        self._check_not_counting(header.sign)
        waiting, dot = self._waiting, header.dot
        is_alone_in_brackets = waiting and waiting[-1].token is self._previous and waiting[-1].token.kind == "("
        if not dot and header.sign.kind != "(" and is_alone_in_brackets and self._ahead[-1].kind == ")":  # (∀x) P(x)
            waiting.pop()
            self._ahead.pop()
        if dot and dot.kind == ".":
            self.has_doubtful_dot |= self._may_end_early(header, dot)
        self._seen.append(header)
        self._in_scope.update(variable.name for variable in header.variables)
        is_wide = dot and not (self._tight_dots and dot.kind == ".")
        waiting.append(_Waiting(_RANKS["dot" if is_wide else "¬"], header.sign, partial(self._quantify, header)))

    def _may_end_early(self, header: Header, dot: Token) -> bool:
        """Whether the dot is written as NLTK's are, or stands before a bracket that may be all that it covers."""
        is_tight = self._is_tight_against(dot)
        if header.must_bind or (is_tight and header.sign.text.isalpha()):
            return True
        is_before_bracket = self._ahead[-1].kind == "("
        return is_before_bracket and (is_tight or not header.universal or not self._is_before_condition())

    def _is_before_condition(self) -> bool:
        """Whether the next bracket is the condition of a rule, as in 'forall x. (P(x) & Q(x)) -> r'."""
        depth, ahead = 0, reversed(self._ahead)
        for token in ahead:
            depth += DEPTH_CHANGE.get(token.kind, 0)
            if not depth or token.kind in ("→", "←", "↔", *QUANTIFIERS):
                break
        return not depth and next(ahead).kind == "→"

    def _quantify(self, header: Header, body: Operand) -> Operand:
        rope = self.build.formula(body)
        variables = [Variable(token.name) for token in header.variables]
        self._in_scope.subtract(variable.name for variable in variables)
        quantifiers = [Quantifier(header.universal, variable) for variable in reversed(variables)]
        if header.is_unique:  # ∃y ∀x (… ↔ x = y), which does not repeat the body
            only = self._spare_variable
            rope = [rope, Atom(EQUALS, (variables[0], only)), IFF]
            quantifiers = [Quantifier(True, variables[0]), Quantifier(False, only)]
            self.build.used.add(variables[0].name)
        return Operand(Role.FORMULA, [rope, *quantifiers], header.sign, body.size + 3 * len(variables))

    @cached_property
    def _spare_variable(self) -> Variable:
        """One will do for every '∃!' of a statement, since no body mentions it."""
        names = {name for token in self._tokens for name in (token.name, *small_letters(token.text))}
        candidates = (f"{letter}{number or ''}" for number in count() for letter in "yzwu")
        return Variable(next(name for name in candidates if name not in names))

    def _is_tight_against(self, dot: Token) -> bool:
        return not self._span.source[dot.end : dot.end + 1].isspace()

    def _note_hyphen(self, sign: Token, left: Operand, right: Operand) -> None:
        if sign.text == "-" and (left.token.end, right.token.start) == (sign.start, sign.end):
            first, second = left.head, right.head
            if isinstance(first, Word) and isinstance(second, Word) and len(first) + len(second) > 4:
                self._hyphened.append((first, second))

    def _check_not_counting(self, token: Token) -> None:
        if self._is_counting:
            message = f"{token} stands inside a count, whose formulas hold no quantifier and no other count."
            raise beyond(self._span, token, message, "Name that formula, as in 'p <-> ∃x P(x)', and count the name.")

    def _check_commas(self, opener: Token, closer: Token) -> None:
        """'{100,200}' has two members, but '{1,000}' and '{1,500, 2,500}' have commas inside numbers."""
        source = self._span.source
        match = _GROUPED_DIGITS.search(source, opener.end, closer.start)
        if match and (match[1] == "0" or source.find(", ", opener.end, closer.start) >= 0):
            token = Token(OTHER, match[0], *match.span())
            raise malformed(self._span, token, f"{token} may be one number or two", advice.NO_SEPARATORS)

    def _check_dots_for_and(self) -> None:
        dot = next((token for token in self._tokens if token.kind == "·"), None)
        if dot and any(token.kind in (*"<≤>≥+*/", OTHER) for token in self._tokens):
            raise advice.dot_or_times(self._span, dot)

    def _misplaced(self, token: Token) -> Exception:
        assert self._previous
        return advice.unexpected_operator(
            self._span, token, self._previous, self._waiting[-1].token if self._waiting else None
        )


def _may_be_product(factor: Operand, other: Operand) -> bool:
    """As in 'a·b = c', which would otherwise be the sentence letter 'a' and an equation."""
    return factor.role is Role.EITHER and factor.token.text.islower() and bool(other.last) and not other.is_bracketed
