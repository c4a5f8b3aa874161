"""Telling TPTP and SMT-LIB from other text, by how it opens."""

import re
from typing import Final

TPTP: Final = "tptp"
SMTLIB: Final = "smtlib"
TITLES: Final = {TPTP: "TPTP", SMTLIB: "SMT-LIB"}

_SUFFIXES: Final = {".p": TPTP, ".ax": TPTP, ".tptp": TPTP, ".smt2": SMTLIB}

# `cnf(a, b, c)` and `(assert)` are formulas too, so an opening must go on as no formula does.
_GAP: Final = r"(?:\s|%.*|/\*(?s:.*?)\*/)*+"
_QUOTED: Final = r"'(?:[^'\\\n]|\\.)*+'"
_ROLE: Final = "axiom|hypothesis|definition|assumption|lemma|theorem|corollary|conjecture|negated_conjecture|question"
_OPENINGS: Final = {
    TPTP: rf"{_GAP}(?:(?:fof|cnf|tff|tcf|thf|tpi|input_clause|input_formula){_GAP}\({_GAP}(?:\w++|{_QUOTED}){_GAP},"
    rf"{_GAP}(?:{_ROLE}|plain|type|logic|unknown|interpretation|fi_\w++){_GAP}[,-]"
    rf"|include{_GAP}\({_GAP}{_QUOTED}{_GAP}(?:\){_GAP}\.|,{_GAP}[\[*]))",
    SMTLIB: r"(?:\s|;.*)*+\((?:\s|;.*)*+(?:(?:set-(?:logic|info|option)|(?:declare|define|get)-[a-z-]++)[\s(]"
    r"|check-sat|reset-assertions|echo\s*+\"|(?:assert|push|reset)\b(?s:.*)\(\s*+check-sat)",
}
_STARTS: Final = ("%", "/*", "fof", "cnf", "tff", "tcf", "thf", "tpi", "input_", "include", ";", "(")
"""Spares most texts the cost of compiling the patterns."""


def format_of(text: str, path: str | None = None) -> str | None:
    """A file's suffix counts only where its content does not tell."""
    start = text[:200].lstrip()
    if not start or start.startswith(_STARTS):
        for name, opening in _OPENINGS.items():
            if re.match(opening, text):
                return name
    plain = (path or "").lower().removesuffix(".gz").removesuffix(".xz")
    return next((name for suffix, name in _SUFFIXES.items() if plain.endswith(suffix)), None)
