"""The spellings of the logical symbols, and the tokens of a formula."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal

SPELLINGS: Final = {
    "¬": r"~ ! ∼ not \neg \lnot \sim",
    "∧": r"& && /\ and \land \wedge",
    "∨": r"| || \/ or \lor \vee",
    "⊕": r"⊻ xor \oplus",
    "→": r"-> --> => ==> ⇒ ⊃ ⟶ ⟹ implies \to \rightarrow \longrightarrow \implies \supset",
    "↔": r"<-> <--> <=> <==> ⇔ ≡ ⟷ ⟺ iff \leftrightarrow \longleftrightarrow \iff \equiv",
    "⊤": r"true \top",
    "⊥": r"false \bot",
    "∀": r"forall \forall",
    "∃": r"exists \exists",
    "←": r"<- <-- <== ⇐ ⟵ \leftarrow",
    "↑": r"⊼ \uparrow",
    "↓": r"⊽ \downarrow",
    "·": r"• ⋅ ∙ \cdot",
    "=": r"==",
    "≠": r"!= <> =/= \neq \ne",
    "<": r"\lt",
    "≤": r"<= =< ⩽ ≦ \le \leq \leqslant",
    ">": r"\gt",
    "≥": r">= ⩾ ≧ \ge \geq \geqslant",
    "∈": r"\in",
    "∉": r"\notin",
    "+": "",
    "-": "−",
    "*": r"× \times",
    "/": r"÷ \div",
    "∴": r"⊢ ⊨ |- |= \therefore \vdash \models",
}
"""Each symbol with its other spellings. Words may be in any letter case."""

BRACKETS: Final = {"(": ")", "[": "]", "{": "}"}
DEPTH_CHANGE: Final = dict.fromkeys(BRACKETS, 1) | dict.fromkeys(BRACKETS.values(), -1)
BINARY: Final = frozenset("∧∨⊕→↔←↑↓·")
RELATIONS: Final = frozenset("=≠<≤>≥")
ARITHMETIC: Final = frozenset("+-*/")
QUANTIFIERS: Final = frozenset("∀∃")
JOINING: Final = BINARY | RELATIONS

INFIX_WORDS: Final = {"v": "∨", "nand": "↑", "nor": "↓", "in": "∈"}
"""These are names, except where only an operator can stand."""
QUANTIFIER_WORDS: Final = {"all": "∀", "some": "∃", "exist": "∃"}
"""Prover9's and NLTK's. They are names unless a variable follows."""

NAME: Final = "name"
QUOTED: Final = "quoted"
OTHER: Final = "other"

_SUBSCRIPTS: Final = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_STARTERS: Final = frozenset({QUOTED, *BRACKETS, *QUANTIFIERS, *"¬⊤⊥"})

KINDS: Final = {spelling: symbol for symbol, others in SPELLINGS.items() for spelling in (symbol, *others.split())}
KINDS.update((mark, mark) for mark in "()[]{},;.:^")

_MARKS = sorted((spelling for spelling in KINDS if not spelling[-1].isalpha()), key=len, reverse=True)
_LONG_MARKS = "|".join(re.escape(mark) for mark in _MARKS if len(mark) > 1 and mark != "<-")
# A word is whatever no mark breaks, because \w misses the vowel signs of many scripts.
_LETTER = f"""[^\\s"“”?{re.escape("".join(sorted(set("".join(_MARKS)))))}]"""
# A middle dot is "and", except in Catalan ("col·legi") and between the parts of a name in another script.
_INNER_DOT = r"(?<=\wl)·(?=l\w)|(?<!\d)·(?=[^\W\dA-Za-z]\w)"
_WORD = rf"{_LETTER}++(?:(?:{_INNER_DOT}){_LETTER}++)*+"
# Whatever looks like a date is one token, so that a faulty one is never taken for a sum.
_DATE = r"(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/]\d{4}|\d\d/\d\d/\d\d|\d{4}-0\d|(?:19|20)\d\d-1[0-2])(?!\d)"
_NUMBER = rf"(?=[\d.])(?:{_DATE}|\d++(?:\.\d++)?[eE][-+]\d|[\d_]++(?:\.\d++)++|(?<![\w.)\]])\.\d){_LETTER}*+"
_BACK_ARROW = r"(?<!\s)<-(?![\d.])|<-(?=\s|$)"  # "x <-y" and "x<-3" compare with a negative number
# An escaped quote opens no name, or a name that never closes would be read again from each of them.
_QUOTED = r'(?<![^/]\\)"(?:[^"\\\n]|\\.)*+"|“[^“”\n]*+”'
_ANY_MARK = r"(?!\\,)(?!(?<=\\),)\S"  # LaTeX's thin space is a space
TOKEN: Final = regex(rf"{_NUMBER}|{_WORD}|{_LONG_MARKS}|{_BACK_ARROW}|\\[A-Za-z]+|{_QUOTED}|{_ANY_MARK}")


class Token(NamedTuple):
    kind: str
    """A symbol in its main spelling, a punctuation mark, NAME, QUOTED or OTHER."""
    text: str
    start: int
    end: int

    @property
    def name(self) -> str:
        """What a name stands for: without its quotes, and with accents composed so that look-alikes are equal."""
        text = self.text
        if self.kind == QUOTED:
            text = re.sub(r'\\(["\\])', r"\1", text[1:-1])
        return unicodedata.normalize("NFC", text)

    def __str__(self) -> str:
        text = self.text if len(self.text) <= 40 else self.text[:40] + "…"
        return f"'{text}'" if text.isprintable() else ascii(text)


def kind_of(text: str) -> str:
    known = KINDS.get(text.lower())
    if known:
        return known
    if (text.isidentifier() or text.translate(_SUBSCRIPTS).isidentifier()) and (
        "·" not in text or TOKEN.fullmatch(text)
    ):
        return NAME
    return QUOTED if len(text) > 2 and text[0] + text[-1] in ('""', "“”") else OTHER


def tokenize(span: Span) -> Iterator[Token]:
    for match in TOKEN.finditer(span.source, span.start, span.end):
        text = match[0]
        yield Token(kind_of(text), text, *match.span())


def matches_in(span: Span) -> Iterator[re.Match[str]]:
    """Several times as fast as `tokenize`, which matters as no limit on nesting has been checked yet."""
    return TOKEN.finditer(span.source, span.start, span.end)


def starts_operand(token: Token) -> bool:
    """Whether it can only begin a formula or a term, and so cannot follow one."""
    if token.kind == NAME:
        return token.text.lower() not in INFIX_WORDS
    return token.kind in _STARTERS or token.text[:1].isdigit()


def malformed(span: Span, token: Token, problem: str, suggestion: str | None = None) -> Refusal:
    """A syntax error at one token of the formula in `span`."""
    message = f"Syntax error at character {token.start - span.start + 1} of the formula: {problem}."
    return Refusal(Reason.MALFORMED, message, span.at(token.start, token.end), suggestion)


def beyond(span: Span, token: Token, message: str, suggestion: str) -> Refusal:
    """For what is well formed, but outside the logic."""
    return Refusal(Reason.OUT_OF_REGIME, message, span.at(token.start, token.end), suggestion)
