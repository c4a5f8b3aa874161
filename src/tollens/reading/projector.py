"""The projector: from parses to problems in logic, one for each reading."""

from tollens.logic.formula import TOP, Formula
from tollens.logic.problem import Assumption, Problem, Statement, Voice
from tollens.logic.span import Span
from tollens.options import Options
from tollens.reading.reader import Comprehension
from tollens.syntax import show


def to_deductive_logic(comprehension: Comprehension, options: Options) -> tuple[Problem, ...]:
    formulas = [comprehension.formulas[at] for at in range(len(comprehension.spans))]
    return (_problem(comprehension, formulas, (), show),)


def _problem(
    comprehension: Comprehension, formulas: list[Formula], assumptions: tuple[Assumption, ...], say: Voice
) -> Problem:
    statements = list(map(Statement, comprehension.spans, formulas))
    argument = comprehension.argument
    conclusion = statements.pop(argument.position) if argument.conclusion else Statement(Span.whole(""), TOP)
    return Problem(tuple(statements), conclusion, assumptions, say)
