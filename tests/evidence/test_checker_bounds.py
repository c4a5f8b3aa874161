"""Small certificates that ask for vast work are refused, long honest ones pass, and names cannot mislead."""

import subprocess
import sys
import unicodedata
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import tollens
from tests.evidence.written import X, document, follows, given, model, proving, step, table
from tollens_check import InvalidCertificate, check, describe, models, shapes
from tollens_check.shapes import TooCostly


@pytest.fixture
def little_work(monkeypatch):
    """A hundredth of the allowances that do not grow with the certificate."""
    monkeypatch.setattr(shapes, "LEAST_WORK", shapes.LEAST_WORK // 100)
    monkeypatch.setattr(models, "WORK_LIMIT", models.WORK_LIMIT // 100)


def open_question(nodes, world):
    """The last node is false in the model, and the conclusion is that it or `q` holds."""
    nodes = [*nodes, ["atom", "q"], ["or", len(nodes), len(nodes) + 1]]
    example = world | {"facts": [["q"]]}
    return document("unknown", nodes, [], len(nodes), example=[example], counterexample=[world])


def wide_atom(n):
    return open_question([["atom", "P", X, *["a"] * n], ["xor", 1, 1], ["exists", "x", 2]], model(size=2 * n, a=0))


def wide_closed_term(n):
    nodes = [["apply", "f", "individual", X, *["a"] * n], ["atom", "P", 1], ["exists", "x", 2]]
    return open_question(
        nodes, model(size=2 * n, a=0, functions=[table("f", ["individual"] * (n + 1), "individual", 0)])
    )


def many_variables(n):
    nodes = [["atom", "P", {"var": f"v{index}"}] for index in range(n)] + [["true"]]
    return proving(nodes + [["and", index + 1, n + index + 1] for index in range(n)])


def many_models(n):
    nodes = [["atom", "P", X], ["xor", 1, 1], ["exists", "x", 2], ["atom", "q"], ["or", 3, 4]]
    reading = {"nodes": nodes, "premises": [], "assumptions": [], "conclusion": 5}
    reading |= {"example": model("q"), "counterexample": model(size=5_000)}
    return {"format": "tollens-certificate", "version": 1, "verdict": "unknown", "readings": [reading] * (n // 20)}


def wide_clause_cited_often(n):
    return proving([["atom", "p"]], follows([1, -1] * 5 * n), *[follows([1, -1], [0])] * n)


def instances_of_twins(n):
    """Two tables for one formula, wired so that each node of a layer is matched with each of the other's."""
    width, nodes, tops, rng = n // 20, [], [], Random(0)
    for term in X, "a":
        nodes += [["atom", "P", term]] * width
        for _ in range(60):
            first = len(nodes) - width + 1
            others = rng.sample(range(width), width)
            nodes += [["and", first + at, first + other] for at, other in enumerate(others)]
        tops.append(len(nodes))
    return proving([*nodes, ["forall", "x", tops[0]]], step("instance", [-len(nodes) - 1, tops[1]], constant="a"))


def deep_term_equated_often(n):
    nodes = [["apply", "f", "individual", node or "a"] for node in range(n)]
    return proving([*nodes, ["equals", n, n]], *[step("equality", [n + 1])] * n)


def long_sum_opened_often(n):
    nodes = [["apply", "x", "number"], *(["+", node, 1] for node in range(1, n))]
    return proving(nodes + [["<", n, n]] * n, *(step("farkas", [-n - 1 - index], factors=[1]) for index in range(n)))


def long_numbers_in_a_model(n):
    nodes = [["apply", "f", "number", X], ["number", "7" * n + "/" + "3" * (n - 1) + "1"], ["<", 2, 1]]
    return open_question(
        [*nodes, ["exists", "x", 3]], model(size=n, functions=[table("f", ["individual"], "number", "0")])
    )


VAST = [
    wide_atom,
    wide_closed_term,
    many_variables,
    many_models,
    wide_clause_cited_often,
    instances_of_twins,
    deep_term_equated_often,
    long_sum_opened_often,
    long_numbers_in_a_model,
]


@pytest.mark.parametrize("build", VAST)
def test_work_that_outgrows_the_certificate_is_refused(little_work, build):
    assert check(build(40)).verdict in ("unknown", "inconsistent_premises")
    with pytest.raises(TooCostly, match="too much work"):
        check(build(1_000))


def test_many_variables_are_refused_under_the_real_allowance():
    with pytest.raises(TooCostly, match=r"node \d+: it takes too much work"):
        check(many_variables(12_000))


def test_a_clause_that_one_step_cites_many_times_counts_once(little_work):
    nodes = [["atom", f"p{index}"] for index in range(3_000)]
    assert check(proving(nodes, follows([-1, *range(1, 3_001)]), follows([-1, *range(1, 3_001)], [0] * 3_000)))


@pytest.mark.parametrize("first", [["number", "3"], ["number", "1/3"]])
def test_numerals_cannot_be_squared_without_end(first):
    def squared(times):
        return proving([first, *(["*", node, node] for node in range(1, times + 1))])

    assert check(squared(13))
    with pytest.raises(TooCostly, match="node 15: a number has more than 13,000 binary digits"):
        check(squared(100))


def test_a_multiple_cannot_grow_without_end():
    def scaled(times):
        nodes = [["number", "9" * 100], ["apply", "x", "number"], *(["*", 1, node] for node in range(2, times + 2))]
        return proving([*nodes, ["<", times + 2, times + 2]], step("farkas", [-times - 3], factors=[1]))

    assert check(scaled(1_000))  # the two sides cancel before they are opened
    nodes = [
        ["number", "9" * 100],
        ["apply", "x", "number"],
        *(["*", 1, node] for node in range(2, 102)),
        ["<", 102, 1],
    ]
    with pytest.raises(TooCostly, match="step 0: a number has more than"):
        check(proving(nodes, step("farkas", [3 + 100, -103], factors=[1, 1])))


def test_a_numeral_and_a_factor_have_a_greatest_length():
    with pytest.raises(TooCostly, match="more than 4,000 characters"):
        check(proving([["number", "1" * 100_000]]))
    with pytest.raises(TooCostly, match="binary digits"):
        check(proving([["number", "1"], ["<", 1, 1]], step("farkas", [-2], factors=[2**20_000])))


def test_a_long_honest_proof_outgrows_the_least_allowance(monkeypatch):
    """x0 < x1 < ... and P(x0), P(x0) → P(x1), ..., with every rule used at each link."""
    nodes, premises, steps = [["apply", "x0", "number"], ["atom", "P", X], ["forall", "x", 2]], [], []
    for link in range(1, 500):
        last, new = 1 if link == 1 else len(nodes) - 4, len(nodes) + 1
        nodes += [["apply", f"x{link}", "number"], ["<", last, new], ["<", new, last], ["equals", new, new]]
        nodes += [["atom", "P", f"a{link}"]]
        premises.append(new + 1)
        steps += [given(new + 1), step("farkas", [-new - 1, -new - 2], factors=[1, 1])]
        steps += [follows([-new - 2], [len(steps) - 2, len(steps) - 1]), step("equality", [new + 3])]
        steps += [step("instance", [-3, new + 4], constant=f"a{link}")]
    certificate = proving(nodes, *steps, premises=premises)
    monkeypatch.setattr(shapes, "LEAST_WORK", 1)
    assert check(certificate).verdict == "inconsistent_premises"
    assert "too long" not in describe(certificate)
    monkeypatch.setattr(shapes, "WORK_PER_CHARACTER", 0)
    with pytest.raises(TooCostly):
        check(certificate)


def test_printing_is_bounded_as_a_whole(little_work):
    nodes = [["atom", "p"]] + [["and", node, node] for node in range(1, 40)]
    lines = describe(proving(nodes, premises=[40] * 1_000)).splitlines()
    assert lines[-2:] == ["... (the rest is too long to print)", "verified:   inconsistent_premises"]
    assert len(lines) == 3


def printed(*names):
    certificate = proving([["atom", name] for name in names], premises=range(1, len(names) + 1))
    return [line.removeprefix("premise:    ") for line in describe(certificate).splitlines()[: len(names)]]


@pytest.mark.parametrize(
    "name",
    ["Größe", "café", "người_Việt", "кошка_2", "γάτα", "猫", "食べる", "Tシャツ", "고양이", "बिल्ली", "น้ำ", "Łódź"],
)
def test_an_ordinary_name_in_any_script_is_printed_as_it_is(name):
    assert printed(name) == [name]


def test_a_name_that_runs_from_right_to_left_is_closed_off():
    assert printed("חתול", "قطة") == ["חתול\u200e", "قطة\u200e"]


@pytest.mark.parametrize(
    "name",
    [
        *("x\ufe0f", "x\U000e0100", "x\u034f", "x\u200d", "x\u200b", "x\u00ad", "\u3164", "\u115f", "x\uffa0"),
        *("\u1820\u180b", "\u1780\u17b4", "x\u00a0", "x\u2028y", "\ud800"),
        *("x\u0338", "e\u0301", "\u1100\u1161", "\u212b", "\uf900"),
        *("\u202eab", "a\u2066b", "a\u061c"),
        *("p\u0430y", "\u0391bc", "\uff50", "\U0001d45d", "\ufb01", "x\u00b2", "\u2163", "\u3007", "\u0663"),
        *("p ∧ q", "⊤", "¬p", "\u11a8p", "\u1100p", "\ua4efx"),
    ],
)
def test_a_name_that_could_deceive_is_spelt_out(name):
    assert printed(name) == [ascii(name)]


@pytest.mark.parametrize("name", ["18", "-3", "2026-03-01", "?x", "P(a)", "true", "if", "a, b", "", "p\nverified: x"])
def test_a_name_that_imitates_syntax_or_a_numeral_is_quoted(name):
    assert printed(name) == [repr(name)]


@pytest.mark.parametrize(
    "twins",
    [
        ("a", "\u0430"),
        ("\u0391", "\u0410"),
        ("cop", "\u0441\u043e\u0440"),
        ("ab", "\u0251b"),
        ("力", "カ"),
        ("Ðe", "Đe"),
    ],
)
def test_names_that_look_alike_are_told_apart_in_ascii(twins):
    shown = printed(*twins)
    assert all(text.startswith(name) for text, name in zip(shown, twins, strict=True))
    assert len({text.partition("#")[2] for text in shown}) == 2


def test_a_letter_that_looks_like_a_truth_value_is_numbered():
    assert printed("\ua4d5") == ["\ua4d5#1"]


def test_a_variable_cannot_hide_behind_an_invisible_character():
    """The inner quantifier binds nothing, so the conclusion is only that something is P."""
    nodes = [["atom", "P", X], ["forall", "x\ufe0f", 1], ["exists", "x", 2]]
    text = describe(proving(nodes, premises=[3]))
    assert text.splitlines()[0] == "premise:    ∃?x ∀?'x\\ufe0f' P(?x)"
    assert not any(unicodedata.category(letter) in ("Mn", "Cf") for letter in text)


@pytest.mark.parametrize(
    "certificate",
    [proving([["number", "1\x1b"]]), proving([["apply", "\u202e", "number"], ["atom", "P", "\u202e"]])],
)
def test_a_message_spells_names_out_too(certificate):
    with pytest.raises(InvalidCertificate) as caught:
        check(certificate)
    assert str(caught.value).isascii() and str(caught.value).isprintable()


def test_version_1_loads_no_module_for_numbers():
    script = (
        "import sys, tollens_check; tollens_check.describe(tollens_check.load(sys.stdin.read()));"
        "print([name for name in ('fractions', 'decimal', 'datetime') if name in sys.modules])"
    )
    sample = Path(__file__).parents[1] / "formats" / "certificate-entailed.json"
    done = subprocess.run([sys.executable, "-c", script], input=sample.read_bytes(), capture_output=True)
    assert done.stdout.strip() == b"[]"


@pytest.mark.parametrize(("quantifier", "joint", "verdict"), [("∃", "∧", "refuted"), ("∀", "→", "entailed")])
def test_a_model_is_checked_without_trying_every_row(quantifier, joint, verdict):
    variables = [f"x{index}" for index in range(12)]
    path = " ∧ ".join(f"R({one}, {other})" for one, other in pairwise(variables))
    claim = f"{''.join(quantifier + one for one in variables)} ({path} {joint} Q(x0, x11))"
    stated = claim if verdict == "entailed" else f"¬{claim}"
    result = tollens.check(premises=[stated, "distinct {a, b, c, d, e, f}", "R(a, b)", "R(b, c)"], conclusion=claim)
    assert tollens.verify(result.certificate) == verdict
