"""Adding and leaving out an `int` statement. It acts through the sorts in the other formulas, so those change too."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence

from tollens.evidence.terms import is_operation
from tollens.logic.formula import Call, Formula, Integers, Part, with_parts
from tollens.logic.problem import Addition, Case, Cases, Problem, Statement
from tollens.logic.sorts import NUMBER, NUMERIC, Sort


def declared_by(formula: Formula) -> tuple[str, ...]:
    """The functions of an `int` statement. Any other formula declares none."""
    return formula[0].functions if isinstance(formula[0], Integers) else ()


def declarations(premises: Sequence[Statement]) -> dict[int, tuple[str, ...]]:
    """The `int` statements, by their index."""
    return {index: names for index, premise in enumerate(premises) if (names := declared_by(premise.cases[0].formula))}


def undeclared(declared: dict[int, tuple[str, ...]], kept: Container[int]) -> set[str]:
    """The functions that are no longer whole when only some statements are kept."""
    still = {name for index, names in declared.items() if index in kept for name in names}
    return {name for names in declared.values() for name in names} - still


def with_sort(formula: Formula, functions: Container[str], sort: Sort) -> Formula:
    def sorted_anew(part: Part) -> Part:
        is_named = isinstance(part, Call) and part.function in functions and part.sort in NUMERIC
        return part._replace(sort=sort) if isinstance(part, Call) and is_named and not is_operation(part) else part

    return with_parts(formula, sorted_anew) if functions else formula


def problem_with_sort(problem: Problem, functions: Container[str], sort: Sort) -> Problem:
    def changed(cases: Cases) -> Cases:
        return tuple(Case(guard, with_sort(formula, functions, sort)) for guard, formula in cases)

    return Problem(
        tuple(Statement(span, changed(cases)) for span, cases in problem.premises),
        Statement(problem.conclusion.span, changed(problem.conclusion.cases)),
        tuple(Addition(kind, changed(cases)) for kind, cases in problem.additions),
        problem.say,
    )


def with_premises(problem: Problem, indices: Iterable[int]) -> Problem:
    """The problem that just these premises would make."""
    kept = dict.fromkeys(indices)
    loosened = undeclared(declarations(problem.premises), kept)
    problem = problem._replace(premises=tuple(problem.premises[index] for index in kept))
    return problem_with_sort(problem, loosened, NUMBER) if loosened else problem
