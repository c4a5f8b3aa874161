"""The head of a quantifier: '∀x', 'forall x, y.', 'all x y', '∃!x', '(∃x)' and '(x)'."""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.formulas.lexer import (
    INFIX_WORDS,
    NAME,
    QUANTIFIER_WORDS,
    QUANTIFIERS,
    QUOTED,
    RELATIONS,
    Token,
    malformed,
    starts_operand,
)
from tollens.readers.formulas.lookalikes import small_letters

_RUN_ON: Final = regex(r"([a-z][0-9₀-₉]*)([A-Z]\w*|[a-z][0-9₀-₉]*)")  # the "xP" of "∀xP(x)"
_IN_BRACKETS: Final = regex(r"([AE]?)([u-z][0-9₀-₉]*)")
_SHORT: Final = regex(r"[a-z][0-9₀-₉]*")


class Header(NamedTuple):
    sign: Token
    universal: bool
    variables: list[Token]
    dot: Token | None = None
    is_unique: bool = False
    must_bind: bool = False
    """Whether it is no quantifier after all if its variables go unused, as in "all men die"."""


class Headers:
    """Takes them from `ahead`, the tokens still to be read, which is in reverse order and padded with end marks."""

    def __init__(self, span: Span, ahead: list[Token]) -> None:
        self._span, self._ahead, self._tokens = span, ahead, ahead[::-1]

    def after(self, token: Token) -> Header | None:
        """The header that a token in an operand's place begins, if any. Raises Refusal."""
        if token.kind in QUANTIFIERS:
            return self._listed(token, token.kind)
        if token.kind == "(":
            return self._bracketed(token)
        first = self._ahead[-1]
        if token.text in QUANTIFIER_WORDS and first.kind == NAME and self._may_be_variable(first):
            return self._listed(token, QUANTIFIER_WORDS[token.text])._replace(must_bind=True)
        return None

    @cached_property
    def _terms(self) -> Counter[str]:
        """How often each name stands where a term can."""
        triples = zip(self._tokens, self._tokens[1:], self._tokens[2:], strict=False)
        return Counter(
            token.text
            for before, token, after in triples
            if token.kind == NAME
            and after.kind != "("
            and (before.kind in ("(", ",") or not RELATIONS.isdisjoint((before.kind, after.kind)))
        )

    @cached_property
    def _small_letters(self) -> set[str]:
        return {letter for token in self._tokens for letter in small_letters(token.text)}

    def _may_be_variable(self, token: Token) -> bool:
        return token.text.lower() not in INFIX_WORDS or token.text in self._terms

    def _bracketed(self, opener: Token) -> Header | None:
        """Copi's '(x)', and '(Ex)'. Where no formula follows, they are atoms in brackets."""
        following, closer, name = self._ahead[-3:]
        if closer.kind != ")" or name.kind != NAME or not (match := _IN_BRACKETS.fullmatch(name.text)):
            return None
        if not (starts_operand(following) or self._is_negation(-3)):
            return None
        del self._ahead[-2:]
        variable = Token(NAME, match[2], name.start + match.start(2), name.end)
        return Header(opener._replace(end=closer.end), match[1] != "E", [variable], must_bind=True)

    def _is_negation(self, at: int) -> bool:
        """Whether a minus clings to what follows it, and that is no number."""
        minus, following = self._ahead[at], self._ahead[at - 1]
        is_formula = following.kind in (*"([-¬", NAME, QUOTED, *QUANTIFIERS)
        return minus.kind == "-" and following.start == minus.end and is_formula

    def _listed(self, sign: Token, kind: str) -> Header:
        ahead = self._ahead
        is_unique = kind == "∃" and ahead[-1].text == "!" and ahead[-1].start == sign.end
        self._cut_run_on(ahead.pop() if is_unique else sign)
        count, is_dotted = self._length()
        if not count:
            found = ahead[-1] if ahead[-1].text else "nothing"
            hint = "Write 'forall x. P(x)' or '∃x (P(x) & Q(x))'."
            raise malformed(self._span, ahead[-1], f"expected a variable after {sign}, but found {found}", hint)
        tokens = [ahead.pop() for _ in range(count)]
        variables = [one for token in tokens if token.kind == NAME for one in self._apart(token)]
        while not is_dotted and self._is_further_variable():
            variables.append(ahead.pop())
        if ahead[-1].kind in ("∈", "<", "≤", ">", "≥") or (ahead[-1].text == "in" and ahead[-2].kind == "{"):
            hint = "State the condition inside it, as in '∀x (x in {a, b} -> P(x))'."
            raise malformed(self._span, ahead[-1], "a quantifier takes no range", hint)
        if is_unique and len(variables) > 1:
            raise malformed(self._span, variables[1], "'∃!' takes one variable", "Give each its own quantifier.")
        return Header(sign, kind == "∀", variables, tokens[-1] if is_dotted else None, is_unique)

    def _cut_run_on(self, sign: Token) -> None:
        """Part a variable from the atom that is written against it: '∀xFx', '∀xP(x)', '∃xx=a'."""
        following, first = self._ahead[-2:]
        match = _RUN_ON.fullmatch(first.text) if first.start == sign.end else None
        if match is None:
            return
        if match[2].islower():
            is_run_on = following.kind in ("=", "≠")
        else:
            is_applied = following.kind == "(" and following.start == first.end
            is_run_on = is_applied or not (starts_operand(following) or following.kind in (".", ":", ","))
            is_run_on = is_run_on or (following.kind == "," and match[1] in match[2] and first.text not in self._terms)
        if is_run_on:
            cut = first.start + match.end(1)
            self._ahead[-1:] = Token(NAME, match[2], cut, first.end), Token(NAME, match[1], first.start, cut)

    def _apart(self, token: Token) -> list[Token]:
        """'∀xy R(x, y)' and '∀xy Rxy' have two variables."""
        text = token.text
        if not re.fullmatch("[a-z]{2,6}", text) or text in self._terms or len(set(text)) < len(text):
            return [token]
        is_plain = min(text) >= "u" and any(letter in self._terms or letter in self._small_letters for letter in text)
        if not (is_plain or all(letter in self._terms for letter in text)):
            return [token]
        return [Token(NAME, letter, at, at + 1) for at, letter in enumerate(text, token.start)]

    def _length(self) -> tuple[int, bool]:
        """How many tokens list the variables with commas or up to a dot, and whether the last is that dot."""
        listed = 0  # the length of "x, y, z", which needs no dot
        previous = ","
        for count, token in enumerate(reversed(self._ahead), 1):
            if token.kind in (".", ":") and previous == NAME:
                return count, True
            if count > 1 and self._opens_another(-count):
                break
            if token.kind == NAME and previous == "," and count in (1, listed + 2):
                listed = count
            elif token.kind != NAME and (token.kind, previous) != (",", NAME):
                break
            previous = token.kind
        return listed, False

    def _opens_another(self, at: int) -> bool:
        token, following = self._ahead[at], self._ahead[at - 1]
        return token.text in QUANTIFIER_WORDS and following.kind == NAME and self._may_be_variable(following)

    def _is_further_variable(self) -> bool:
        """The 'y' of 'all x y (...)'. In '∀x y = x' and '∀x p (x)' it begins the formula."""
        following, token = self._ahead[-2:]
        if token.kind != NAME or self._opens_another(-1) or token.text in ("count", "distinct"):
            return False
        is_short = bool(_SHORT.fullmatch(token.text))
        if not (token.text in self._terms or (is_short and following.kind in (NAME, *QUANTIFIERS))):
            return False
        if following.kind == "(":
            return is_short and not self._holds_only_names()
        is_variable_next = following.kind == NAME and following.text in self._terms
        is_not_in = following.text == "not" and self._ahead[-3].text == "in"
        return (starts_operand(following) and not is_not_in) or is_variable_next or self._is_negation(-2)

    def _holds_only_names(self) -> bool:
        """Whether the bracket after the next token is a plain list of arguments."""
        at = -3
        while self._ahead[at].text and self._ahead[at - 1].kind == ",":
            at -= 2
        return self._ahead[at - 1].kind == ")"
