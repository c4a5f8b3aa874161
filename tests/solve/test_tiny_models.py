"""Models of one or two individuals show that a question is open, and never one that is not."""

import pytest

from tollens.api.pipeline import read
from tollens.logic.limits import Limits
from tollens.solve.tiny_models import TinyModels


def shows_open(premises, conclusion):
    problem = read(premises=premises, conclusion=conclusion)
    return TinyModels().show_open(problem.givens, problem.conclusion.cases, "auto", Limits())


@pytest.mark.parametrize(
    ("premises", "conclusion"),
    [
        (["∀x (Cat(x) → Pet(x))", "Pet(tom)"], "Cat(tom)"),
        (["Cat(tom)", "¬Cat(bo)"], "Pet(tom)"),
        (["Cat(tom)"], "Cat(bo)"),
        (["∀x ∃y Likes(x, y)"], "∃y ∀x Likes(x, y)"),
        (["Cat(tom)", "Cat(bo)"], "tom = bo"),
        (["Likes(tom, bo) ∨ rain"], "Likes(bo, tom)"),
        (["∃x Cat(x) ∧ ∃x ¬Cat(x)"], "Cat(tom)"),
    ],
)
def test_one_or_two_individuals_will_do(premises, conclusion):
    assert shows_open(premises, conclusion)


@pytest.mark.parametrize(
    ("premises", "conclusion"),
    [
        (["∀x (Cat(x) → Pet(x))", "Cat(tom)"], "Pet(tom)"),
        (["∀x (Cat(x) → ¬Pet(x))", "Cat(tom)"], "Pet(tom)"),
        (["∃y ∀x Likes(x, y)"], "∀x ∃y Likes(x, y)"),
        (["tom = bo", "Cat(tom)"], "Cat(bo)"),
        (["Cat(tom)", "¬Cat(bo)"], "tom = bo"),
        (["Likes(tom, tom)"], "∃x Likes(x, x)"),
        (["Cat(tom)", "¬Cat(tom)"], "rain"),
        (["age(tom) > 3"], "age(tom) > 2"),
        (["father(tom) = bo", "Cat(bo)"], "Cat(father(tom))"),
    ],
)
def test_a_settled_question_is_not_shown_open(premises, conclusion):
    assert not shows_open(premises, conclusion)


def test_it_shows_nothing_where_three_are_needed():
    assert not shows_open(["tom ≠ bo", "bo ≠ ann", "ann ≠ tom"], "rain")
