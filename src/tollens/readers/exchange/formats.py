"""Telling TPTP and SMT-LIB from other text, by how it opens."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.verdict import Reason, Refusal

TPTP: Final = "tptp"
SMTLIB: Final = "smtlib"
TITLES: Final = {TPTP: "TPTP", SMTLIB: "SMT-LIB"}

_SUFFIXES: Final = {".p": TPTP, ".ax": TPTP, ".tptp": TPTP, ".smt2": SMTLIB}

GAP: Final = r"(?:(?:(?m:^)|(?<=\.))[^\S\n]*+\#.*|\s|%.*|/\*(?s:.*?)\*/)*+"
"""Space and comments in TPTP. E's `#` opens one only first on a line or after a full stop, where it is no sign."""

# `cnf(a, b, c)` and `(assert)` are formulas too, so an opening must go on as no formula does.
_QUOTED: Final = r"'(?:[^'\\\n]|\\.)*+'"
_ROLE: Final = "axiom|hypothesis|definition|assumption|lemma|theorem|corollary|conjecture|negated_conjecture|question"
_OPENINGS: Final = {
    TPTP: rf"{GAP}(?:(?:fof|cnf|tff|tcf|thf|tpi|input_clause|input_formula){GAP}\({GAP}(?:\w++|{_QUOTED}){GAP},"
    rf"{GAP}(?:{_ROLE}|plain|type|logic|unknown|interpretation|fi_\w++){GAP}[,-](?![^.]*(?:\|[-=]|[⊢⊨∴]))"
    rf"|include{GAP}\({GAP}{_QUOTED}{GAP}(?:\){GAP}\.|,{GAP}[\[*]))",
    SMTLIB: r"(?:\s|;.*)*+\((?:\s|;.*)*+(?:(?:set-(?:logic|info|option)|(?:declare|define|get)-[a-z-]++)[\s(]"
    r"|check-sat(?:-assuming\s*+\(|\s*+\))|reset-assertions|echo\s*+\"|(?:assert|push|reset)\b(?s:.*)\(\s*+check-sat)",
}
_STARTS: Final = {
    TPTP: ("%", "#", "/*", "fof", "cnf", "tff", "tcf", "thf", "tpi", "input_", "include"),
    SMTLIB: (";", "("),
}
"""Spares most texts the cost of compiling the patterns."""


def format_of(text: str, path: str | None = None) -> str | None:
    """A file's suffix counts only where its content does not tell."""
    start = text.lstrip()
    for name, opening in _OPENINGS.items():
        if start.startswith(_STARTS[name]) and re.match(opening, text):
            return name
    if path is None:
        return None
    plain = path.lower().removesuffix(".gz").removesuffix(".xz")
    return next((name for suffix, name in _SUFFIXES.items() if plain.endswith(suffix)), None)


def refuse_for_prove(text: str) -> None:
    """Raises Refusal at a text that is for `tollens prove`."""
    if name := format_of(text):
        message = f"This is {TITLES[name]}, which only `tollens prove` reads."
        raise Refusal(Reason.NOT_AN_ARGUMENT, message, None, "Run `tollens prove -f FILE`.")
