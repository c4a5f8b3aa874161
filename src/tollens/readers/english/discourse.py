"""All the readings of a text, sentence by sentence, with a repeated phrase read the same way each time."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from tollens.logic.formula import TOP, Formula, Variable
from tollens.logic.limits import Limits
from tollens.readers.english import meaning
from tollens.readers.english.advice import locate, refuse_words
from tollens.readers.english.chart import TooComplex
from tollens.readers.english.meaning.context import Attempt, Context, Dead, Referent, Text, Unreadable, truth
from tollens.readers.english.meaning.formulas import for_all, for_some, implies, renamed, substitute, unbind
from tollens.readers.english.parsing import Sentence
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.rivals import Parse
from tollens.readers.english.survey import Survey
from tollens.readers.english.symbols import PERSON
from tollens.readers.english.tagging import LETTER, analyses
from tollens.readers.english.tree import (
    Binding,
    Clause,
    Conditional,
    Name,
    Pronoun,
    Quantified,
    Relation,
    Tree,
    markers,
    subtrees,
)

__all__ = ["Reading", "meaning", "read_text"]

_TRIES_PER_READING: Final = 8


class Reading(NamedTuple):
    formulas: list[Formula]
    """One for each sentence."""
    classes: list[Formula]
    """That each class which a quantifier ranges over has a member."""
    presupposed: list[Formula]
    """Those of them that the wording takes for granted."""


class _Step(NamedTuple):
    """One way to read the text up to and including a sentence."""

    before: "_Step | None"
    number: int
    formula: Formula
    attempt: Attempt
    commitments: Mapping[Hashable, object]

    def back(self) -> "Iterator[_Step]":
        step: _Step | None = self
        while step:
            yield step
            step = step.before


def read_text(
    sentences: Sequence[Sentence], conclusion: int | None, switches: frozenset[str], limits: Limits
) -> tuple[Text, list[Reading]]:
    """The likeliest reading comes first. Raises Refusal."""
    verbs = (word for sentence in sentences for word in _verbs(sentence))
    survey = Survey((fact for sentence in sentences for fact in sentence.facts), next(verbs, ""))
    suspects = sentences if survey.strain() > 2 else ()
    strained = {one.span for one in suspects if Survey(one.facts, "").strain() > 2}
    dependent: set[str] = set()
    while True:
        text = Text(survey, switches, dependent)
        text.strained = strained
        steps: list[_Step | None] = [None]
        for number, sentence in enumerate(sentences):
            steps = list(_extended(steps, sentence, number, number == conclusion, text, limits))
        if text.dependent == dependent:
            return text, [_reading(step) for step in steps]
        dependent = text.dependent


def _verbs(sentence: Sentence) -> list[str]:
    """In the order of the text."""
    lemmas = {node.word for node in subtrees(sentence.parses[0].tree) if type(node) is Relation and node.kind == "verb"}
    found = (one.lexeme.lemma for token in sentence.tokens for one in analyses(token.text.lower()))
    return [lemma for lemma in found if lemma in lemmas]


def _extended(
    steps: list[_Step | None], sentence: Sentence, number: int, is_conclusion: bool, text: Text, limits: Limits
) -> list[_Step]:
    found: list[_Step] = []
    try:
        for before in steps:
            merged: dict[Hashable, _Step] = {}
            tries = 0
            for parse in _consistent(sentence.parses, before):
                for step in _attempts(before, parse, sentence, number, is_conclusion, text):
                    tries += 1
                    if step:
                        _merge(step, merged)
                    if len(found) + len(merged) > limits.readings or tries > _TRIES_PER_READING * limits.readings:
                        raise TooComplex("readings")
            found += merged.values()
    except Unreadable as error:
        raise refuse_words(sentence.span, locate(sentence.span, sentence.tokens, error.words), error.advice) from None
    except (TooComplex, RecursionError) as error:
        raise limits.exceeded(
            error.args[0] if isinstance(error, TooComplex) else "sentence_words", sentence.span
        ) from None
    if not found:
        raise refuse_words(sentence.span, sentence.span, "Say it in shorter sentences.")
    return found


def _consistent(parses: tuple[Parse, ...], before: _Step | None) -> Sequence[Parse]:
    made = before.commitments if before else {}
    return [parse for parse in parses if all(made.get(key, one) == one for key, one in parse.commitments)] or parses


def _merge(step: _Step, merged: dict[Hashable, _Step]) -> None:
    """Choices that make no difference here must not bind later sentences."""
    key = (renamed(step.formula), *step.attempt.named)
    if twin := merged.get(key):
        shared = {name: one for name, one in twin.commitments.items() if step.commitments.get(name) == one}
        step = twin._replace(commitments=shared)
    merged[key] = step


def _attempts(
    before: _Step | None, parse: Parse, sentence: Sentence, number: int, is_conclusion: bool, text: Text
) -> Iterator[_Step | None]:
    """Each way of making the choices in a parse, counted off like an odometer. None for one that is no reading."""
    commitments = before.commitments if before else {}
    if parse.commitments:
        commitments = {**commitments, **dict(parse.commitments)}

    def earlier() -> Iterator[tuple[int, Sequence[Referent]]]:
        return ((step.number, step.attempt.referents) for step in (before.back() if before else ()))

    script: list[int] = []
    while True:
        attempt = Attempt(text, script, commitments, earlier)
        attempt.is_conclusion = is_conclusion
        attempt.predicates_before = before.attempt.predicates if before else []
        try:
            formula = _meaning(
                parse.tree, Context(attempt, downward=sentence.is_question and type(parse.tree) is Clause)
            )
            yield _Step(
                before, number, formula, attempt, {**commitments, **attempt.made} if attempt.made else commitments
            )
        except Dead:
            yield None
        script = (script + [0] * len(attempt.widths))[: len(attempt.widths)]
        while script and script[-1] + 1 == attempt.widths[len(script) - 1]:
            script.pop()
        if not script:
            return
        script[-1] += 1


def _meaning(tree: Tree, context: Context) -> Formula:
    attempt = context.attempt
    nodes = list(subtrees(tree))
    pronouns = {node.word for node in nodes if type(node) is Pronoun}
    attempt.has_they = not pronouns.isdisjoint(("they", "them", "their"))
    attempt.has_indefinite = any(type(node) is Quantified for node in nodes)
    attempt.letters = {word: attempt.variable() for word in _implicit_variables(tree, nodes, pronouns, attempt)}
    variables = list(attempt.letters.values())
    attempt.referents += [
        Referent(one, "every", [word], "sg", "subject") for word, one in attempt.letters.items() if word != "you"
    ]
    formula = truth(tree, context.embedded() if variables else context)
    escaped = [
        one.term for one in attempt.referents if one.reachable and one.escaped and isinstance(one.term, Variable)
    ]
    formula = for_some(escaped, unbind(formula, escaped))
    for referent in attempt.referents:
        if isinstance(referent.term, Variable) and (variables or attempt.is_conclusion):
            referent.reachable = False
    is_person = "you" in attempt.letters and "all-persons" not in attempt.text.switches
    return for_all(
        variables, implies(attempt.symbols.atom(PERSON, attempt.letters["you"]) if is_person else TOP, formula)
    )


def _implicit_variables(tree: Tree, nodes: list[Tree], pronouns: set[str], attempt: Attempt) -> list[str]:
    """ "If x is even, ..." is about any x, and "if you smoke, ..." may be about anyone."""
    is_rule = isinstance(tree, Conditional)
    found = []
    if is_rule:
        bound = {node.variable for node in nodes if type(node) is Binding}
        names = sorted({node.words[0] for node in nodes if type(node) is Name and len(node.words) == 1} - bound)
        free = [
            name
            for name in names
            if len(name) == 1 and LETTER.fullmatch(name) and not attempt.survey.is_stated_of(name)
        ]
        if free and (set(free) <= set("xyzXYZ") or attempt.either("letters are variables")):
            found = free
    is_advice = is_rule or any(
        type(node) is Clause and modal_of(markers(node.predicate)) not in ("", "not") for node in nodes
    )
    if is_advice and not pronouns.isdisjoint(("you", "your")) and not attempt.is_conclusion:
        found += ["you"] * (not attempt.survey.is_stated_of("you") or attempt.either("you"))
    return found


def _reading(last: _Step | None) -> Reading:
    steps = list(last.back())[::-1] if last else []
    formulas = [step.formula for step in steps]
    for step in steps:
        for number, variable, name in step.attempt.named:
            formulas[number] = substitute(unbind(formulas[number], [variable]), {variable: name})
    return Reading(
        list(map(renamed, formulas)),
        list(dict.fromkeys(one for step in steps for one in step.attempt.classes)),
        list(dict.fromkeys(one for step in steps for one in step.attempt.presupposed)),
    )
