"""DIMACS CNF. A comment `c 12 NAME` names variable 12, and a variable with no name is called `x12`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tollens.logic.formula import Formula, disjoin, letter, negate
from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.dimacs_names import Comment, Names, name_variables

_HEADER = regex(r"^[^\S\n]*p[^\S\n]+cnf\b", re.MULTILINE | re.IGNORECASE)
_COUNTS = regex(r"p\s+cnf\s+([0-9]{1,18})\s+([0-9]{1,18})", re.IGNORECASE)
_LITERAL = regex(r"[-+]?[0-9]{1,18}")


class Cnf(NamedTuple):
    clauses: list[tuple[int, Formula]]
    """Each with the number of the line on which it starts."""
    names: Names


def looks_like_dimacs(text: str) -> bool:
    return bool(_HEADER.search(text))


def parse_dimacs(text: str, limits: Limits) -> Cnf:
    """Raises Refusal."""
    header: Span | None = None
    variables = promised = 0
    comments: list[Comment] = []
    clauses: list[tuple[int, list[int]]] = []
    unfinished = ended = False
    for number, place in enumerate(_lines(text), 1):
        line = place.text.strip()
        if not line or line[0] in "cC":
            if line[1:2].isspace():
                comments.append(Comment(line[1:].strip(), place, number, header is None))
        elif ended:
            if line != "0":
                raise _malformed(place, "the '%' before this line ends the clauses")
        elif header is None:
            counts = _COUNTS.fullmatch(line)
            if not counts:
                raise _malformed(place, "expected the header 'p cnf VARIABLES CLAUSES', or a comment after 'c'")
            header, variables, promised = place, int(counts[1]), int(counts[2])
            if promised > limits.premises:
                raise limits.exceeded("premises", place)
        elif line == "%":  # SATLIB ends its files with this and a 0 that is no clause
            ended = True
        else:
            for word in line.split():
                if not _LITERAL.fullmatch(word):
                    raise _malformed(place, f"expected a whole number, but found {word[:40]!r}")
                literal = int(word)
                if abs(literal) > variables:
                    raise _malformed(place, f"the header allows {variables} variables, so there is no {abs(literal)}")
                if not unfinished:
                    if len(clauses) == promised:
                        raise _malformed(place, f"the header promises {promised} clauses, and this is one more")
                    clauses.append((number, []))
                unfinished = literal != 0
                if unfinished:
                    clauses[-1][1].append(literal)
    if header is None:
        raise _malformed(Span(text, 0, 0), "there is no header 'p cnf VARIABLES CLAUSES'")
    if len(clauses) < promised:
        raise _malformed(header, f"the header promises {promised} clauses, but the file ends after {len(clauses)}")

    used = {abs(literal) for _, clause in clauses for literal in clause}
    names = name_variables(comments, used, variables)
    literals: dict[int, Formula] = {}
    for variable, name in names.shown.items():
        literals[variable], literals[-variable] = letter(name), negate(letter(name))
    return Cnf([(number, disjoin(map(literals.__getitem__, clause))) for number, clause in clauses], names)


def _lines(text: str) -> Iterator[Span]:
    return (Span(text, *match.span()) for match in re.finditer("^.*", text, re.MULTILINE))


def _malformed(place: Span, problem: str) -> Refusal:
    return Refusal(Reason.MALFORMED, f"DIMACS, line {place.line}: {problem}.", place)
