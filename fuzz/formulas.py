"""A formula is refused with a place inside it, or it prints and reads back as itself, and the engines agree on it."""

from tollens.api.operator import evaluate_entailment
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import looks_like_formula, parse_formula, show, split_formulas, split_sequent
from tollens.readers.formulas.lexer import KINDS
from tollens.solve.engines import ENGINES

WORDS = [*KINDS, '"', "“", "”", " x ", "P(x)", " v ", "all ", "int ", " in ", "count ", "Fx", "0", ".5"]
SEEDS = [
    text.encode()
    for text in (
        "~(p & q) -> [r | s] <-> p xor true",
        'forall x, y. R(x, y) -> x != "a b" \\lor ∃z (z = 3.5)',
        "18 <= age(f(x)) + 2*-y / 3 < 65.5 & d != 2026-03-01 -> count {p, s in {a, 7}} >= 1",
        "(x)(Fx ⊃ (∃!y)(Rxy · -Gy v Equivalent(p, q nand r))) & all z.(distinct {z, a, b})",
        "enum status {pending, 2, shipped}",
        "p → q, ¬q\n∴ ¬p",
    )
]


def run(data: bytes) -> None:
    span, limits = Span.whole(data.decode(errors="surrogateescape")), Limits()
    looks_like_formula(span.text)
    split_sequent(span)
    assert all(part.text.strip() for part in split_formulas(span))
    try:
        formula = parse_formula(span, limits)
    except Refusal as refusal:
        assert refusal.span
        assert 0 <= refusal.span.start <= refusal.span.end <= span.end
        assert evaluate_entailment([], span.text).outcome == "refused"
        return
    again = parse_formula(Span.whole(show(formula)), limits)
    # On its own, the individual "7", in quotes or as a value of an enum, prints as the number does.
    may_lose_sort = any(mark in span.text for mark in ('"', "“", "enum"))
    assert again == formula or (may_lose_sort and show(again) == show(formula))
    assert len({evaluate_entailment([], span.text, engine=engine).outcome for engine in ENGINES}) == 1
