"""A TPTP problem is refused, or its export reads back with the same shape."""

from fuzz.exchange import assert_placed, shape
from tollens.evidence.export import export
from tollens.evidence.statuses import as_problem
from tollens.logic.limits import Limits
from tollens.logic.verdict import Refusal
from tollens.readers.exchange.formats import TPTP
from tollens.readers.exchange.tptp import read_tptp
from tollens.readers.textfile import decode

WORDS = [
    *("fof(a, axiom, ", "cnf(b, negated_conjecture, ", "conjecture", "include('a', [b]).", ").\n", "% ", "/*", "*/"),
    *("<=>", "<~>", "=>", "<=", "~|", "~&", "!=", "![X]: ", "?[X, Y]: ", "$true", "$distinct(", "f(X)", "'\\''", '"o"'),
]
SEEDS = [
    b"% c\nfof(a, axiom, ![X]: (p(X) => ?[Y]: ~ 'R'(f(X), Y))).\nfof(g, conjecture, q <~> (a != \"b\"), file(x, [y])).",
    b"cnf(1, negated_conjecture, (~p(X, 2) | X = g(Y, -3) | $false)). /* c */",
]


def run(data: bytes) -> None:
    text = decode(data)
    try:
        task = read_tptp(text, Limits())
    except Refusal as refusal:
        assert_placed(refusal, text, unless="no formulas")
        return
    again = read_tptp(export(as_problem(task), TPTP), Limits())
    assert [shape(one.formula) for one in again.assertions] == list(map(shape, task.formulas))
