"""An SMT-LIB script is refused, or its formulas are well sorted and linear, and its export reads back."""

from fuzz.exchange import assert_placed
from tollens.evidence.export import export
from tollens.evidence.statuses import as_problem
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.linear import Sums
from tollens.logic.sorts import NUMERIC
from tollens.logic.verdict import Refusal
from tollens.readers.exchange.formats import SMTLIB
from tollens.readers.exchange.smtlib import read_smtlib
from tollens.readers.textfile import decode

WORDS = [
    *("(assert ", "(check-sat)", "(declare-fun ", "(define-fun ", "(define-sort ", "(push 2)", "(pop 1)", "(reset)"),
    *("(let ((x ", "(ite ", "(distinct ", "(! ", ":named ", "(as ", "(_ divisible 2)", "(div ", "(mod ", "(/ ", "(* "),
    *("(to_int ", "(abs ", "(=> ", "(xor ", "Int", "Real", "Bool", "true", "|", '"', "; ", "1.5", "(- 1)", "()"),
]
SEEDS = [
    b"(declare-const x Int)(define-fun d ((n Int)) Real (/ n 2))(assert (let ((y (d x))) (< 0 y (abs x))))(check-sat)",
    b"(declare-sort U 0)(define-sort S (T) T)(declare-fun |f g| (Bool (S U)) U)(declare-const a U)(push 1)(pop 1)"
    b"(assert (! (distinct a (|f g| (= 1 (mod 3 2)) (as a U))) :named n))(check-sat-assuming ((not n)))",
]


def run(data: bytes) -> None:
    text = decode(data)
    try:
        task = read_smtlib(text, Limits())
    except Refusal as refusal:
        assert_placed(refusal, text, unless="no `check-sat`")
        return
    graph = Graph()
    for formula in task.formulas:
        graph.add(formula)
    sums = Sums(graph)
    for node in range(len(graph.nodes)):
        if graph.sort(node) in NUMERIC:
            sums.of(node)
    again = read_smtlib(export(as_problem(task), SMTLIB), Limits(digits=2_000))
    assert len(again.assertions) == len(task.formulas) + 1
