"""Conventions that concern a whole argument: classes that have members, and formulas mixed with English."""

from tollens.logic.formula import Formula, is_propositional
from tollens.logic.reading import Assumption, Reading
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.advice import quoted
from tollens.readers.english.meaning.context import Text
from tollens.readers.english.tagging import LETTER
from tollens.readers.options import Options
from tollens.readers.reader import Comprehension
from tollens.solve.search import consistent


def nonempty_classes(problem: Reading, classes: list[Formula], options: Options) -> Reading:
    """Add that each class has a member, unless the premises deny it."""
    givens = problem.givens
    if not consistent([*givens, *classes], options.engine, options.limits):
        kept: list[Formula] = []
        for formula in classes:
            if consistent([*givens, *kept, formula], options.engine, options.limits):
                kept.append(formula)
        classes = kept
    return problem._replace(assumptions=(*problem.assumptions, *(Assumption("nonempty", one) for one in classes)))


def check_shared_words(comprehension: Comprehension, text: Text) -> None:
    """Formulas and English share only sentence letters. Any other symbol might or might not stand for some words."""
    if not text.symbols.predicates:
        return
    for at, formula in comprehension.formulas.items():
        if not is_propositional(formula) or any(type(one) is str and not LETTER.fullmatch(one) for one in formula):
            span = comprehension.spans[at]
            message = (
                f"{quoted(span)} is read as a formula, but the rest is English, and their words cannot be matched."
            )
            raise Refusal(Reason.UNREADABLE, message, span, "Write all of it in full sentences, or all as formulas.")
