"""The spellings of the logical symbols, and the tokens of a formula."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Final, NamedTuple

from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal

SPELLINGS: Final = {
    "¬": r"~ ! ∼ not \neg \lnot",
    "∧": r"& && /\ and \land \wedge",
    "∨": r"| || \/ or \lor \vee",
    "⊕": r"⊻ xor \oplus",
    "→": r"-> => ⇒ ⊃ ⟶ ⟹ implies \to \rightarrow \implies",
    "↔": r"<-> <=> ⇔ ≡ ⟷ ⟺ iff \leftrightarrow \iff",
    "⊤": r"true \top",
    "⊥": r"false \bot",
    "∀": r"forall \forall",
    "∃": r"exists \exists",
    "≠": r"!= \neq",
    "∴": r"⊢ ⊨ |- |= \therefore \vdash \models",
}
"""Each symbol with its other spellings. Words may be in any letter case."""

BRACKETS: Final = {"(": ")", "[": "]", "{": "}"}
DEPTH_CHANGE: Final = dict.fromkeys(BRACKETS, 1) | dict.fromkeys(BRACKETS.values(), -1)
BINARY: Final = frozenset("∧∨⊕→↔")
QUANTIFIERS: Final = frozenset("∀∃")

NAME: Final = "name"
QUOTED: Final = "quoted"
OTHER: Final = "other"

KINDS: Final = {spelling: symbol for symbol, others in SPELLINGS.items() for spelling in (symbol, *others.split())}
KINDS.update((mark, mark) for mark in "()[]{}=,;.:^")

_MARKS = sorted((spelling for spelling in KINDS if not spelling[-1].isalpha()), key=len, reverse=True)
_LONG_MARKS = "|".join(re.escape(mark) for mark in _MARKS if len(mark) > 1)
# A word is whatever no mark breaks, because \w misses the vowel signs of many scripts.
_WORD = f"""[^\\s"“”?{re.escape("".join(sorted(set("".join(_MARKS)))))}]"""
# An escaped quote opens no name, or a name that never closes would be read again from each of them.
_QUOTED = r'(?<![^/]\\)"(?:[^"\\\n]|\\.)*+"|“[^“”\n]*+”'
TOKEN: Final = re.compile(rf"\d+\.\d{_WORD}*|{_WORD}+|{_LONG_MARKS}|\\[A-Za-z]+|{_QUOTED}|\S")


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
    if text.isidentifier():
        return NAME
    return QUOTED if len(text) > 2 and text[0] + text[-1] in ('""', "“”") else OTHER


def tokenize(span: Span) -> Iterator[Token]:
    for match in TOKEN.finditer(span.source, span.start, span.end):
        text = match[0]
        yield Token(kind_of(text), text, *match.span())


def is_numeral(text: str) -> bool:
    """A term may start with a digit: 7, 3.5, 2nd."""
    return text[:1].isdigit() and ("_" + text.replace(".", "", 1)).isidentifier() and bool(TOKEN.fullmatch(text))


def malformed(span: Span, token: Token, problem: str, suggestion: str | None = None) -> Refusal:
    """A syntax error at one token of the formula in `span`."""
    message = f"Syntax error at character {token.start - span.start + 1} of the formula: {problem}."
    return Refusal(Reason.MALFORMED, message, span.at(token.start, token.end), suggestion)
