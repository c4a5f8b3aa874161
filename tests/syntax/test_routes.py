"""Generated statements, many of them faulty: every short cut must read them as the long way round does."""

import random
import subprocess
import sys
from fractions import Fraction

import pytest

import tollens
from tollens import KnowledgeBase
from tollens.api.result import report_of
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import is_plainly_words, parse_draft, parse_rule, read_together, scanner
from tollens.readers.formulas.readings import placed_draft
from tollens.readers.formulas.shortcuts import parse_plain

LIMITS = Limits(ground_instances=300)
NAMES = [
    *("a", "b", "c", "p", "q", "x", "y", "v", "in", "all", "int", "enum", "count", "distinct", "nor", "max"),
    *("Pa", "Pb", "Red", "PvQ", "AxFx", "So", "Therefore", "Premise", "e1", "_n", "I"),
]
NUMERALS = ["0", "1", "2", "007", "-1", "-0", "2.5", "2.50", "-0.5", "1e3", "1_000", "2026-03-01", "2nd"]
FIRST_ORDER = [
    *("P(a)", "~P(b)", "R(a, b)", "R(e, d)", "∀x∀y R(x, y)", "∀x Px", "P(x) -> p", "-P(x) | q", "∀x (x = 1 | x = 2)"),
    *("f(x) = x + 1", "f(a) = 1", "And(p, a)", "Equivalent(a, p)", "Nand(a, c)", "Eq(a, 1)", "all x.P(x) -> p"),
]


def statements(rng):
    """Endless, over so few names that they meet."""
    names = rng.sample(NAMES, 2) + rng.sample(NAMES[:5], 3)
    numerals = rng.sample(NUMERALS, 2) + NUMERALS[1:3]

    def term():
        first = rng.choice(rng.choice([names, names, numerals]))
        if rng.random() < 0.75:
            return first
        return f"{first}{rng.choice([' + ', ' - ', '*', ' * ', '-', ' / '])}{term()}"

    def atom():
        if rng.random() < 0.4:
            return rng.choice(names[:3])
        signs = rng.choices([" = ", " = ", " != ", " < ", " >= ", "=", " == "], k=rng.choice([1, 1, 1, 1, 2]))
        return term() + "".join(sign + term() for sign in signs)

    def formula(depth):
        if not depth or rng.random() < 0.4:
            return atom()
        if rng.random() < 0.3:
            return rng.choice(["~{}", "({})", "~({})", "-{}", "!{}", "(not {})"]).format(formula(depth - 1))
        return formula(depth - 1) + rng.choice([" & ", " | ", " -> ", " <-> ", "&", " v "]) + formula(depth - 1)

    while True:
        listed = ", ".join(rng.sample(names, 2))
        others = [
            f"int {listed}",
            f"distinct {{{listed}}}",
            f"enum {names[4]} {{{listed}}}",
            *rng.sample(FIRST_ORDER, 3),
        ]
        yield formula(2) if rng.random() < 0.7 else rng.choice(others)


def reading(parser, texts):
    spans = [Span.whole(text) for text in texts]
    try:
        together = read_together(spans, [parser(span, LIMITS) for span in spans], LIMITS)
    except Refusal as refusal:
        return refusal.reason
    return together.cases, together.additions


def summary(result):
    problem = report_of(result).finding.problem
    cases = problem and ([one.cases for one in (*problem.premises, problem.conclusion)], problem.additions)
    return result.verdict, cases


@pytest.mark.parametrize("seed", range(2))
def test_the_short_cuts_read_as_the_whole_grammar_does(seed):
    rng, read = random.Random(seed), 0
    for _ in range(1000):
        source = statements(rng)
        texts = [next(source) for _ in range(rng.randint(1, 3))]
        wanted = reading(placed_draft, texts)
        assert reading(parse_draft, texts) == wanted, texts
        read += isinstance(wanted, tuple)
    assert read > 300


def test_the_scanner_takes_only_what_splitting_takes(monkeypatch):
    monkeypatch.setattr(scanner, "IS_COMPILED", False)
    rng, taken = random.Random(0), 0
    operands = ["p", "q_1", "Red", "_", "(", "~", "!", "¬", "~ ", "( ", "not ", "true", "OR", "1a", "é", "[", ""]
    joints = [" & ", " | ", " -> ", " <-> ", " XOR ", " ∧ ", ")", " )", "  & ", "&", "& ", " &", " ", "\t& ", " - ", ""]
    for _ in range(30_000):
        pairs = [
            rng.choice(operands[: rng.choice([4, 17])]) + rng.choice(joints[: rng.choice([6, 16])]) for _ in "1234"
        ]
        text = rng.choice(["", "", "(", "~("]) + "".join(pairs[: rng.randrange(5)]) + rng.choice(["p", "p", "p)", ""])
        if scanned := scanner.scan([text], LIMITS):
            assert scanned == parse_plain([text], LIMITS), text
            taken += 1
    assert taken > 4_000


@pytest.mark.parametrize("depth", [127, 128, 129, 5_000])
def test_the_scanner_leaves_what_is_too_deep_for_its_stack(depth):
    for text in ["(" * depth + "p" + ")" * depth, "~" * depth + "p", "p -> " * depth + "p"]:
        assert (scanner.scan([text], LIMITS) is None) == (depth > 128)
        assert len(*parse_plain([text], LIMITS)) == text.count("p") + text.count("~") + text.count("->")


def test_a_decimal_in_a_short_cut_is_exact():
    ((_, (_, number)),) = parse_rule("rate > 0.1", LIMITS)
    assert (type(number.value), number.value) == (Fraction, Fraction(1, 10))


def test_a_list_of_formulas_is_read_as_the_layout_reads_it():
    rng, decided = random.Random(3), 0
    for _ in range(150):
        source = statements(rng)
        *premises, conclusion = (next(source) for _ in range(3))
        quick, wanted = (
            tollens.check(premises=kind(premises), conclusion=conclusion, limits=LIMITS) for kind in (list, tuple)
        )
        assert quick.to_dict(evidence=False) == wanted.to_dict(evidence=False), (premises, conclusion)
        decided += quick.verdict != "declined"
    assert decided > 30


@pytest.mark.parametrize("seed", range(2))
def test_a_base_reads_as_check_does(seed, tmp_path):
    rng, decided = random.Random(seed), 0
    for _ in range(60):
        source = statements(rng)
        held = [next(source) for _ in range(2)]
        premises = rng.choice([held, "\n".join(held)])
        base, question = KnowledgeBase(premises, limits=LIMITS), next(source)
        wanted = tollens.check(premises=premises, conclusion=question, limits=LIMITS)
        assert summary(base.ask(question)) == summary(wanted), (premises, question)
        for _ in range(4):
            try:
                base.tell(next(source)) if rng.random() < 0.6 else base.retract(base.statements[:1])
            except Refusal:
                continue
            question, *given = (next(source) for _ in range(rng.randint(1, 2)))
            wanted = tollens.check(premises=[*base.statements, *given], conclusion=question, limits=LIMITS)
            assert summary(base.ask(question, given)) == summary(wanted), (base.statements, given, question)
            decided += wanted.reason is None
        try:
            base.save(tmp_path / "base.txt")
        except Refusal:
            continue
        loaded = KnowledgeBase.load(tmp_path / "base.txt", limits=LIMITS)
        assert summary(loaded.ask(question)) == summary(base.ask(question)), (base.statements, question)
    assert decided > 30


def test_english_does_not_load_the_whole_grammar():
    program = "import sys, tollens; tollens.check('Men die. If P then Q. So Bo dies.').to_dict(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "tollens.readers.formulas.lexer" in loaded
    assert not {"tollens.readers.formulas.grammar", "tollens.readers.formulas.operands"}.intersection(loaded)


def test_what_is_plainly_words_is_no_formula():
    rng = random.Random(0)
    words = [*NAMES, *"()=,", "Ax", "Pv", "men", "die", "not", "and", "or", "some", "exists", "forall", "true", "x."]
    texts = (" ".join(rng.choices(words, k=rng.randint(2, 5))) for _ in range(8000))
    plain = list(filter(is_plainly_words, texts))
    assert len(plain) > 500
    assert [text for text in plain if isinstance(reading(placed_draft, [text]), tuple)] == []
