"""The tokens of a TPTP file, one at a time. Comments are never looked into."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.exchange.formats import GAP
from tollens.readers.exchange.task import cited, malformed

_TOKEN: Final = regex(
    rf"""{GAP}
    (?:(?P<word>[a-z][A-Za-z0-9_]*)
    |(?P<variable>[A-Z][A-Za-z0-9_]*)
    |(?P<defined>\$\$?[A-Za-z0-9_]+)
    |(?P<fraction>[+-]?[0-9]+(?:/[0-9]+|\.[0-9]+(?:[eE][+-]?[0-9]+)?|[eE][+-]?[0-9]+))
    |(?P<integer>[+-]?[0-9]+)
    |(?P<quoted>'(?:[^'\\\n]|\\['\\])++')
    |(?P<object>"(?:[^"\\\n]|\\["\\])*+")
    |(?P<unclosed>/\*|['"])
    |(?P<sign><=>|<~>|=>|<=|~\||~&|!=|\S)
    |(?P<end>\Z))""",
    re.VERBOSE,
)
_WORD: Final = regex(r"[a-z][A-Za-z0-9_]*")
_CLOSING: Final = {"(": ")", "[": "]"}


class Tokens:
    """`kind` and `text` are those of the next token. A word that needs no quotes has lost them."""

    def __init__(self, source: str, part: str) -> None:
        self._whole = Span.whole(source, part)
        self.kind = self.text = ""
        self.start = self._end = self._last_end = 0
        self.take()

    @property
    def span(self) -> Span:
        return self._whole.at(self.start, self._end)

    def since(self, start: int) -> Span:
        """Up to the last token that was taken."""
        return self._whole.at(start, self._last_end)

    def take(self) -> str:
        taken, self._last_end = self.text, self._end
        found = _TOKEN.match(self._whole.source, self._end)
        assert found and found.lastgroup
        self.kind = found.lastgroup
        self.text, (self.start, self._end) = found[self.kind], found.span(self.kind)
        if self.kind == "quoted" and _WORD.fullmatch(self.text[1:-1]):
            self.kind, self.text = "word", self.text[1:-1]
        elif self.kind == "unclosed":
            what = (
                "comment is never closed" if self.text == "/*" else "quote is not closed on its line, or is not valid"
            )
            raise malformed(f"This {what}.", self.span)
        return taken

    def accept(self, sign: str) -> bool:
        found = self.text == sign
        if found:
            self.take()
        return found

    def expect(self, sign: str) -> None:
        if not self.accept(sign):
            raise self.unexpected(cited(sign))

    def take_a(self, what: str, *kinds: str) -> str:
        if self.kind not in kinds:
            raise self.unexpected(what)
        return self.take()

    def skip_to(self, sign: str) -> None:
        """Pass over annotations, whose brackets must still match."""
        awaited = [sign]
        while len(awaited) > 1 or self.text != sign:
            if self.text in _CLOSING:
                awaited.append(_CLOSING[self.text])
            elif self.text == awaited[-1]:
                awaited.pop()
            elif self.text in (")", "]", ".", ""):
                raise self.unexpected(cited(awaited[-1]))
            self.take()

    def unexpected(self, wanted: str) -> Refusal:
        if self.kind == "end":
            return malformed(f"The file ends where {wanted} should be.", self.since(max(0, self._last_end - 1)))
        return malformed(f"There is {cited(self.text)} where {wanted} should be.", self.span)
