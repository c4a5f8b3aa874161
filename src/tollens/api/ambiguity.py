"""An argument whose readings disagree: declining it and showing them, or taking the likeliest."""

from collections.abc import Callable
from typing import Final

from tollens.evidence.finding import Alternative
from tollens.evidence.wording import is_english
from tollens.logic.formula import Formula
from tollens.logic.problem import Choice, Problem, Statement, formula_on
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.english.advice import quoted
from tollens.solve.session import Answer, Rival

Ask = Callable[[Problem], Answer]

_MOST_SHOWN: Final = 6


def ambiguity(problem: Problem, verdict: Verdict, rival: Rival, ask: Ask) -> tuple[Refusal, tuple[Alternative, ...]]:
    """Blames the first statement that the rival reads otherwise than the likeliest reading does."""
    span, cases = (_changed(problem, rival.taken) or [problem.conclusion])[0]
    sides = {formula_on(cases, ()): verdict, formula_on(cases, rival.taken): rival.verdict}
    for guard, formula in cases:
        if formula not in sides and len(sides) < _MOST_SHOWN:
            answers = {choice: choice in rival.taken for choice in problem.choices} | dict(guard)
            sides[formula] = ask(problem.narrowed(answers)).verdict
    shown = {_sentence(problem, formula): side for formula, side in sides.items()}
    message = f"{quoted(span)} can be read in more than one way, and the readings give different verdicts."
    refusal = Refusal(Reason.AMBIGUOUS, message, span, "Replace it with the reading that you mean.")
    return refusal, tuple(Alternative(*side) for side in shown.items())


def likeliest(problem: Problem, answer: Answer, ask: Ask) -> tuple[Problem, Verdict, list[str]]:
    """Settles choices until the readings that are left agree. Gives those, their verdict and the guesses made."""
    whole, taken, guessed = problem, set[Choice](), {}
    while rival := answer.rival:
        guessed.update(dict.fromkeys(statement.span for statement in _changed(problem, rival.taken)))
        # Nobody is likely to mean a contradiction.
        is_meant = answer.verdict is Verdict.DECLINED
        taken.update(rival.taken if is_meant else ())
        problem = problem.narrowed(dict.fromkeys(rival.taken, is_meant))
        answer = ask(problem)
    statements = (one for one in (*whole.premises, whole.conclusion) if one.span in guessed)
    guesses = [f"{quoted(span)} means that {whole.say(formula_on(cases, taken))}" for span, cases in statements]
    return problem, answer.verdict, guesses


def settled_on_some_reading(problem: Problem, ask: Ask, tries: int) -> tuple[Problem, Rival] | None:
    """For a problem whose likeliest reading is open. A reading that contradicts itself is not the one meant."""
    for _ in range(tries):
        rival = ask(problem).rival
        if rival is None or rival.verdict is not Verdict.DECLINED:
            return rival and (problem, rival)
        problem = problem.narrowed({max(rival.taken): False})
    return None


def _changed(problem: Problem, taken: frozenset[Choice]) -> list[Statement]:
    statements = (*problem.premises, problem.conclusion)
    return [one for one in statements if formula_on(one.cases, taken) != formula_on(one.cases, ())]


def _sentence(problem: Problem, formula: Formula) -> str:
    english = problem.say(formula)
    if not is_english(problem.say):
        return english
    starts_with_letter = english[1:2] in (" ", ",")
    return f"{english if starts_with_letter else english[0].upper() + english[1:]}."
