"""Whatever a knowledge base was told, made to retract and asked before, it answers as `check` does."""

from random import Random
from typing import Any

import tollens
from evals.properties.bystanders import unrelated_sentences
from evals.properties.delicate import delicate_arguments
from evals.properties.outcomes import Untested, Violation, is_decided
from evals.properties.sentences import Writer, filled
from evals.properties.words import choose_words
from evals.scoring import ENGINES
from tollens.logic.verdict import Refusal
from tollens.readers.options import SWITCHES

_STEPS = 8
# What these mean, and whether they can be read at all, turns on the statements before them and on the switches.
_DEPENDENT = [
    "she is {adjective0[0]}",
    "a {noun0[0]} {deed0[0]}",
    "the {noun0[0]} {verb0[0]}",
    "{name0[0]} is {name1[0]}",
    "most {noun1[1]} {verb0[1]}",
]


def a_base_answers_as_check_does(rng: Random) -> None:
    statements, questions = _material(rng)
    options = {"assume": rng.sample(list(SWITCHES), rng.choice([0, 0, 1, 2])), "engine": rng.choice(ENGINES)}
    history = _History(rng.sample(statements, rng.randint(0, 3)), options)
    for _ in range(_STEPS):
        roll = rng.random()
        if roll < 0.4:
            history.ask(rng.choice(questions))
        elif roll < 0.6 and history.held:
            history.retract(rng.choice(history.held))
        else:
            history.tell(rng.sample(statements, rng.randint(1, 2)))
    history.ask(rng.choice(questions))
    if not history.has_decided:
        raise Untested


def _material(rng: Random) -> tuple[list[str], list[str]]:
    """Statements and questions over the same few words, and a few statements over others."""
    words, argument = choose_words(rng), Writer(rng).argument()
    premises, conclusions = rng.choice(delicate_arguments(words))
    statements = [*premises, *(filled(premise.english, words) for premise in argument.premises)]
    statements.append(filled(rng.choice(_DEPENDENT), words))
    questions = [*conclusions, filled(argument.conclusion.english, words), rng.choice(statements)]
    return statements + unrelated_sentences(" ".join(statements + questions), 2, rng), questions


def _compared(result: "tollens.Result") -> dict[str, object]:
    """Without each statement's `part`, which in a base names the argument of the call that told it."""
    fields = result.to_dict(evidence=False)
    return {
        "verdict": result.verdict,
        "reason": result.reason,
        "reading": [{key: value for key, value in one.items() if key != "part"} for one in fields["reading"]],
        "assumptions": fields.get("assumptions"),
    }


class _History:
    """A base, beside a plain list of what it should hold."""

    def __init__(self, statements: list[str], options: dict[str, Any]) -> None:
        self.held, self.has_decided = statements, False
        self._base, self._options = tollens.KnowledgeBase(statements, **options), options
        self._calls = [f"KnowledgeBase({statements}, **{options})"]

    def tell(self, statements: list[str]) -> None:
        try:
            self._base.tell(statements)
        except Refusal:
            self._calls.append(f"tell({statements}), refused")
        else:
            self._calls.append(f"tell({statements})")
            self.held += statements

    def retract(self, statement: str) -> None:
        self._calls.append(f"retract({statement!r})")
        self._base.retract(statement)
        self.held.remove(statement)

    def ask(self, question: str) -> None:
        self._calls.append(f"ask({question!r})")
        if list(self._base.statements) != self.held:
            raise self._violation(f"the base holds {self._base.statements}")
        problem = {"premises": self._base.statements, "conclusion": question, **self._options}
        result = self._base.ask(question)
        got, wanted = _compared(result), _compared(tollens.check(**problem))
        for field in got:
            if got[field] != wanted[field]:
                raise self._violation(f"{field} is {got[field]}, but {wanted[field]} for check")
        if is_decided(result):
            self.has_decided = True
            self._verify(result, problem)

    def _verify(self, result: "tollens.Result", problem: dict[str, Any]) -> None:
        try:
            proven = tollens.verify(result.certificate, **problem)
        except tollens.InvalidCertificate as error:
            raise self._violation(f"the certificate for {result.verdict} is invalid ({error})") from None
        if proven != result.verdict:
            raise self._violation(f"the certificate for {result.verdict} proves {proven}")

    def _violation(self, fault: str) -> Violation:
        return Violation(f"{fault} after: {'; '.join(self._calls)}")
