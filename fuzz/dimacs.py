"""A DIMACS file is refused, or each of its clauses prints as a formula that reads back as itself."""

from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.dimacs import looks_like_dimacs, parse_dimacs
from tollens.readers.formulas import parse_formula, show
from tollens.readers.textfile import decode

WORDS = ["p cnf ", "c 1 ", " 0\n", "%\n0\n", "-", "\r\n", "\ufeff", "x2", "c varname 2 ", " = ", '"']
SEEDS = [b"c 1 root\nc 2 9P-FS\np cnf 3 2\n1 -2 0\n3\n2 0\n%\n0\n", "p cnf 1 1\r\n1 0".encode("utf-16")]


def run(data: bytes) -> None:
    text, limits = decode(data), Limits()
    try:
        clauses = parse_dimacs(text, limits).clauses
    except Refusal as refusal:
        assert refusal.span
        return
    assert looks_like_dimacs(text)
    for line, clause in clauses:
        assert 1 <= line <= text.count("\n") + 1
        assert parse_formula(Span.whole(show(clause)), limits) == clause
