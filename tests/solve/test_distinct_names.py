"""Many names that all differ cost no pairs, and mean what the pairs do."""

from itertools import combinations

import pytest

import tollens
import tollens_check
from tollens.logic.distinct import in_pairs, told_apart
from tollens.logic.formula import EQUALS, atom
from tollens.readers.english.distinct_names import names_apart

NAMES = [f"c{number}" for number in range(21)]
DISTINCT = f"distinct {{{', '.join(NAMES)}}}"
PAIRS = "(" + " & ".join(f"{one} != {other}" for one, other in combinations(NAMES, 2)) + ")"


@pytest.mark.parametrize(
    ("argument", "verdict"),
    [
        ("@; ∀x (Vet(x) ↔ x = c0) ∴ ¬Vet(c20)", "entailed"),
        ("@; boss = c3; boss = chief ∴ chief = c4", "refuted"),
        ("@; f(c1) = c2; f(a) = c3 ∴ a = c1", "refuted"),
        ("@; ∀x ∀y (Vet(x) ∧ Vet(y) → x = y); Vet(c1) ∨ Vet(c2) ∴ Vet(c1)", "unknown"),
        ("@; ∀x (x = c0 ∨ x = c1) ∴ p", "declined"),
        ("c4 = a; a = c5 ∴ @", "refuted"),
        ("p → @; p ∴ @", "entailed"),
        ("c1 != c2 ∴ @", "unknown"),
    ],
)
def test_a_list_means_what_its_pairs_do(argument, verdict):
    text = argument.replace("@", DISTINCT)
    assert tollens.verify(tollens.check(text).to_dict()["certificate"], text) == verdict


def test_a_certificate_that_states_the_pairs_matches_the_list():
    certificate = tollens.check(f"{PAIRS}; boss = c3 ∴ boss = c4").certificate
    assert tollens.verify(certificate, f"{DISTINCT}; boss = c3 ∴ boss = c4") == "refuted"


def test_a_list_inside_a_rule_is_not_taken_for_a_fact():
    assert tollens.check(f"∀x (P(f(x)) ∨ {DISTINCT}); c4 = c5 ∴ P(f(c1))").verdict == "entailed"


def test_a_list_of_numbers_is_still_written_in_pairs():
    assert tollens.check(f"{DISTINCT}; c1 > 3 ∴ c2 = c1").verdict == "refuted"


def test_a_certificate_for_many_names_has_no_pairs():
    names = ", ".join(f"c{number}" for number in range(700))
    fields = tollens.check(f"distinct {{{names}}}; ∀x (Vet(x) → x = c0) ∴ ¬Vet(c699)").to_dict()
    assert len(fields["certificate"]["nodes"]) < 20
    assert "distinctness" in [step["rule"] for step in fields["steps"]]


def test_many_english_names_are_one_assumption():
    names = [
        f"Z{first}{second}" for first in ("ab", "il", "od", "um", "ek") for second in ("an", "ip", "ot", "ug", "ex")
    ]
    text = f"Ann is the only vet. {' '.join(f'{name} is a farmer.' for name in names)} So {names[-1]} is not a vet."
    fields = tollens.check(text).to_dict()
    assert tollens.verify(fields["certificate"], text) == "entailed"
    (assumed,) = (one for one in fields["assumptions"] if one.startswith("distinct names"))
    assert assumed.endswith(f"{names[-2]} and {names[-1]} are all different")


def test_lists_of_english_names_leave_out_just_the_pairs_that_may_be_one():
    words = {name: {name} for name in NAMES} | {"ann": {"ann"}, "ann lee": {"ann", "lee"}, "ann ray": {"ann", "ray"}}
    words |= {"bo": {"bo"}, "cy": {"cy"}, "di": {"di"}, "ed": {"ed"}}
    formulas = list(names_apart(words, [atom(EQUALS, "bo", "cy")], {"di", "ed"}))
    pairs = {one[0].terms for formula in formulas for one in in_pairs(told_apart(formula)) or [formula]}
    assert set(combinations(words, 2)) - pairs == {("ann", "ann lee"), ("ann", "ann ray"), ("bo", "cy")}
    assert not any({"di", "ed"} <= set(told_apart(formula)) for formula in formulas)
    assert len(formulas) < len(words)


@pytest.mark.parametrize(
    ("clause", "is_valid"),
    [
        ([1, -2], True),
        ([-1, 2, 3, 4], True),
        ([1, 2], False),
        ([1, -5], False),
        ([1, -6], False),
        ([1], False),
        ([], False),
        ([-1, 2, 3], False),
        ([-1, 2, 3, 3], False),
        ([-1, 2, 3, 5], False),
        ([-1, 2, 3, -4], False),
        ([2, -3], False),
    ],
)
def test_the_rule_of_coincidence(clause, is_valid):
    equations = [["equals", *pair] for pair in ("ab", "ca", "bc", "ad", "aa")]
    certificate = {
        "format": "tollens-certificate",
        "version": 2,
        "verdict": "inconsistent_premises",
        "nodes": [["coincide", "a", "b", "c"], *equations, ["false"]],
        "premises": [7],
        "assumptions": [],
        "conclusion": 7,
        "steps": [
            {"rule": "given", "clause": [7]},
            {"rule": "coincide", "clause": clause},
            {"rule": "follows", "clause": [], "steps": [0], "nodes": [7]},
        ],
    }
    if is_valid:
        assert tollens_check.check(certificate).version == 2
    else:
        with pytest.raises(tollens_check.InvalidCertificate, match="step 1"):
            tollens_check.check(certificate)
