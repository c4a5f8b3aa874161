import ast
import itertools
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from evals import finite_models
from evals.casefile import read_cases
from evals.deduction_serve.runner import families
from evals.deductive_logic import generate, oracle
from evals.finite_entity import generate as finite_entity
from evals.properties import reference
from evals.properties.sentences import Writer
from evals.syllogisms.runner import forms

EVALS = Path(generate.__file__).parents[1]


@pytest.mark.parametrize(
    "source",
    [
        "deductive_logic/oracle.py",
        "deductive_logic/generate.py",
        "finite_models.py",
        "arithmetic/writer.py",
        "arithmetic/families.py",
        "arithmetic/generate.py",
        "finite_entity/generate.py",
        "properties/sentences.py",
        "properties/words.py",
        "properties/reference.py",
    ],
)
def test_gold_comes_from_code_that_imports_nothing_of_the_product(source):
    nodes = list(ast.walk(ast.parse((EVALS / source).read_text("utf-8"))))
    imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    imported += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert not [name for name in imported if name.startswith(("tollens", "evals.trees", "evals.scoring"))]


@pytest.mark.parametrize(
    ("bare", "bracketed"),
    [
        ("~a & b", "(~a) & b"),
        ("a | b & c", "a | (b & c)"),
        ("a xor b | c", "a xor (b | c)"),
        ("a -> b xor c", "a -> (b xor c)"),
        ("a -> b -> c", "a -> (b -> c)"),
        ("a -> b <-> c", "(a -> b) <-> c"),
        (r"NOT a \land {b}", "¬a ∧ b"),
        ("forall x. P(x) -> q", "∀x (P(x) -> q)"),
        ("∃x P(x) -> q", "(∃x P(x)) -> q"),
    ],
)
def test_precedence(bare, bracketed):
    assert oracle.parse(bare) == oracle.parse(bracketed)


@pytest.mark.parametrize("text", ["", "a b", "(a]", "a ->", "a ^ b", "P(a"])
def test_the_oracle_rejects_malformed_text(text):
    with pytest.raises(ValueError, match="expected"):
        oracle.parse(text)


def test_the_truth_table_agrees_with_z3():
    for case in itertools.islice(generate.random_cases(1), 200):
        assert reference.decide([*map(oracle.parse, case["premises"])], oracle.parse(case["query"])) == case["gold"]


def test_the_small_worlds_agree_with_z3():
    writer = Writer(Random(1))
    for _ in range(60):
        premises, conclusion, *_ = writer.argument()
        trees = [oracle.parse(premise.formula) for premise in premises], oracle.parse(conclusion.formula)
        assert finite_models.decide(*trees) == reference.decide(*trees)


def test_generating_rewrites_the_committed_cases(tmp_path):
    generate.generate(tmp_path)
    for name in generate.SETS:
        assert (tmp_path / name / "cases.jsonl").read_bytes() == (generate.FOLDER / name / "cases.jsonl").read_bytes()
    finite_entity.generate(tmp_path / "entities.jsonl")
    assert (tmp_path / "entities.jsonl").read_bytes() == finite_entity.CASES.read_bytes()


def test_the_generated_sets_are_disjoint_and_balanced():
    dev, holdout = (read_cases(generate.FOLDER / name / "cases.jsonl") for name in generate.SETS)
    assert (len(dev), len(holdout)) == (200, 500)
    assert len({generate.identity(case) for case in dev + holdout}) == 700
    for cases in dev, holdout:
        committed = [case for case in cases if case["gold"] != "unknown"]
        assert len(committed) >= 0.4 * len(cases)
        assert any(case["class"] == "multi_hop" for case in committed)


def test_the_oracle_confirms_the_external_labels():
    cases = read_cases(generate.FOLDER / "external/v1/cases.jsonl")
    assert len(cases) >= 16
    assert [oracle.decide(case["premises"], case["query"]) for case in cases] == [case["gold"] for case in cases]


@pytest.mark.parametrize("cases", families().values(), ids=families())
def test_the_oracle_and_z3_confirm_each_formalised_label_of_the_corpus(cases):
    for case in cases:
        if case["gold"] != "declined" or "formal" in case:
            trees = [*map(oracle.parse, case["formal"]["premises"])], oracle.parse(case["formal"]["conclusion"])
            gold = case["gold"].replace("declined", "inconsistent")
            assert finite_models.decide(*trees) == reference.decide(*trees) == gold, case


def test_15_syllogisms_are_valid_and_24_with_existential_import():
    cases = list(forms())
    assert len(cases) == 2 * 256
    assert Counter(bool(case["assume"]) for case in cases if case["gold"] == "entailed") == {False: 15, True: 24}
