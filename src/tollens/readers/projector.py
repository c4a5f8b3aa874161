"""The projector: from parses to one problem in logic, which holds every reading."""

from typing import TYPE_CHECKING, NamedTuple

from tollens.logic.formula import TOP
from tollens.logic.problem import Addition, Cases, Problem, Statement, certain
from tollens.logic.reading import Voice
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import show
from tollens.readers.reader import Comprehension, Reader

if TYPE_CHECKING:
    from tollens.readers.english.statements import English

_NOTHING = certain(TOP)


class Projection(NamedTuple):
    problem: Problem
    """A statement that cannot be read keeps its place, and says nothing."""
    unread: tuple[tuple[Span, Refusal], ...] = ()
    english: "English | None" = None
    """What lies behind the symbols, if any statement is in English."""


def to_deductive_logic(comprehension: Comprehension, reader: Reader, every_parse: bool = False) -> Projection:
    """By default on the plain parses only."""
    spans, unread = comprehension.spans, dict(comprehension.faulty)
    cases = {at: certain(formula) for at, formula in comprehension.formulas.items()}
    if not comprehension.sentences:
        return _projection(comprehension, cases, unread, (), show, None)

    from tollens.readers.english.paraphrase import Paraphraser
    from tollens.readers.english.statements import English, unmatched_formula

    text = reader.english.read(list(comprehension.sentences.values()), every_parse)
    vocabulary = reader.options.vocabulary
    english = English(text, [spans[at] for at in comprehension.sentences], vocabulary.synonyms if vocabulary else ())
    for number, (at, meaning) in enumerate(zip(comprehension.sentences, text.meanings, strict=True)):
        if isinstance(meaning, Refusal):
            unread[at] = meaning
        else:
            cases[at] = english.cases[number]
    for at, formula in comprehension.formulas.items() if english.has_words else ():
        if refusal := unmatched_formula(spans[at], formula):
            unread[at] = refusal
            del cases[at]
    return _projection(comprehension, cases, unread, english.additions, Paraphraser(text.discourse.symbols), english)


def _projection(
    comprehension: Comprehension,
    cases: dict[int, Cases],
    unread: dict[int, Refusal],
    additions: tuple[Addition, ...],
    say: Voice,
    english: "English | None",
) -> Projection:
    argument, spans = comprehension.argument, comprehension.spans
    statements = [Statement(span, cases.get(at, _NOTHING)) for at, span in enumerate(spans)]
    conclusion = statements.pop(argument.position) if argument.conclusion else Statement(Span.whole(""), _NOTHING)
    problem = Problem(tuple(statements), conclusion, additions, say)
    return Projection(problem, tuple((spans[at], unread[at]) for at in sorted(unread)), english)
