import pytest

from tollens.logic.limits import Limits
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.dimacs import looks_like_dimacs, parse_dimacs
from tollens.readers.formulas import show


def clauses(text):
    return [(line, show(formula)) for line, formula in parse_dimacs(text, Limits()).clauses]


def test_names_lines_and_layout():
    text = "c 1 root\nc 2 9P-FS\nc 3 Heated seats\np cnf 4 4\n1 0 -2\n 3 0\n\nc note\n0\n\t-4 1"
    assert looks_like_dimacs(text)
    assert clauses(text) == [(5, "root"), (5, '¬"9P-FS" ∨ "Heated seats"'), (9, "⊥"), (10, "¬x4 ∨ root")]


BODY = "p cnf 2 2\n1 0\n-1 2 0\n"


@pytest.mark.parametrize(
    "comments",
    [
        "c varname 1 pump\nc varname 2 valve",
        "c var 1 pump\nc Variable 2: valve",
        "c 1 \"pump\"\nc 2 'valve'",
        'c varname 2 "valve"\nc varname 1 "pump"',
        "c 1 = pump\nc 2=valve",
        "c 1: pump\nc 2 -> valve",
        "c 1 - pump\nc x2 = valve",
        "c 1$ pump\nc\t2\tvalve  ",
        "c 1=pump, 2=valve",
        "c pump = 1\nc valve --> 2\nc seed: 7",
        "c pump 1\nc valve 2",
        "c 2 variables\nc 2 clauses\nc 1 pump\nc 2 valve",
        "c 2 TODO\nc\nc 1 pump\nc 2 valve\nc 1 2 0",
        "c 1 0\nc 2 0\nc 1 pump\nc 2 valve\nc variable 2 is never false",
    ],
)
def test_ways_to_name_a_variable(comments):
    assert [shown for _, shown in clauses(f"{comments}\n{BODY}")] == ["pump", "¬pump ∨ valve"]


@pytest.mark.parametrize(
    "comments",
    [
        "c 2 clauses switch the pump on",
        "c 2 rules were dropped",
        "c 1 variable\nc 2 clauses",
        "c 2 variables, 2 clauses",
        "c 1 0\nc 2 0",
        "c 1 -2 0\nc 2 -2 0",
        "c 1 2 0 (too strong)\nc 2 -1",
        "c variable 2 is never false",
        "c seed = 2\nc version 2",
        "c ind 1 2 0",
    ],
)
def test_a_remark_names_nothing(comments):
    for text in (f"{comments}\n{BODY}", f"{BODY}{comments}"):
        assert [shown for _, shown in clauses(text)] == ["x1", "¬x1 ∨ x2"]


def test_a_word_repeated_among_the_clauses_is_a_remark():
    assert clauses("p cnf 2 2\nc 1 forced\n1 0\nc 2 forced\n2 0\n") == [(3, "x1"), (5, "x2")]


def test_a_quoted_name_keeps_its_spaces_and_quotes():
    assert clauses('p cnf 1 1\n1 0\nc 1 "17\\" wheels"') == [(2, '"17\\" wheels"')]


def test_the_satlib_trailer_is_no_empty_clause():
    assert clauses("p cnf 2  1 \n 1 -2 0\n%\n0\n\n") == [(2, "x1 ∨ ¬x2")]


def test_two_variables_never_share_a_name():
    assert clauses("c 1 more remark\nc 1 x2\np cnf 2 1\n1 2 0") == [(4, "x2 ∨ x2_")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("c only\n", "line 1: there is no header"),
        ("1 2 0\np cnf 2 1", "line 1: expected the header"),
        ("p cnf 2 2\n1 2 0\n", "line 1: the header promises 2 clauses, but the file ends after 1"),
        ("p cnf 2 1\n1 0\n2 0\n", "line 3: the header promises 1 clauses, and this is one more"),
        ("p cnf 2 1\n1 3 0\n", "line 2: the header allows 2 variables"),
        ("p cnf 2 1\n1 two 0\n", "line 2: expected a whole number"),
        ("p cnf 2 1\n1 0\n%\n2 0", "line 4: the '%'"),
        ("c 1 a\nc 2 a\np cnf 2 1\n1 2 0", "line 2: variable 2 has the same name as variable 1"),
        ("p cnf 2 1\n1 2 0\nc varname 1 a\nc varname 2 a", "line 4: variable 2 has the same name as variable 1"),
    ],
)
def test_a_broken_file_is_refused_with_its_line(text, message):
    with pytest.raises(Refusal, match=message) as raised:
        clauses(text)
    assert raised.value.reason is Reason.MALFORMED
