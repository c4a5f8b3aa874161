"""The projector: from parses to problems in logic, one for each reading."""

from typing import TYPE_CHECKING, NamedTuple

from tollens.logic.formula import TOP, Formula
from tollens.logic.reading import Assumption, Claim, Reading, Voice
from tollens.logic.span import Span
from tollens.readers.formulas import show
from tollens.readers.options import Options
from tollens.readers.reader import Comprehension

if TYPE_CHECKING:
    from tollens.readers.english.meaning.context import Text


class Projection(NamedTuple):
    problems: tuple[Reading, ...]
    """The likeliest reading first."""
    text: "Text | None" = None
    """The words behind the symbols, if the argument is in English."""
    presupposed: tuple[list[Formula], ...] = ()
    """For each problem, what its wording takes for granted without stating it."""


def to_deductive_logic(comprehension: Comprehension, options: Options) -> Projection:
    """Raises Refusal."""
    if not comprehension.sentences:
        return Projection((_problem(comprehension, comprehension.formulas, [], show),))
    from tollens.api.conventions import check_shared_words, nonempty_classes
    from tollens.readers.english.assumptions import assumptions_for
    from tollens.readers.english.discourse import read_text
    from tollens.readers.english.paraphrase import Paraphraser

    argument, places = comprehension.argument, sorted(comprehension.sentences)
    asked = places.index(argument.position) if argument.conclusion and argument.position in places else None
    text, readings = read_text([comprehension.sentences[at] for at in places], asked, options.assume, options.limits)
    check_shared_words(comprehension, text)
    say, synonyms = Paraphraser(text.symbols), options.vocabulary.synonyms if options.vocabulary else ()
    problems: dict[tuple[Formula, ...], tuple[Reading, list[Formula]]] = {}
    for reading in readings:
        formulas = comprehension.formulas | dict(zip(places, reading.formulas, strict=True))
        problem = _problem(comprehension, formulas, assumptions_for(text, reading.formulas, synonyms), say)
        if "nonempty" in options.assume:
            problem = nonempty_classes(problem, reading.classes, options)
        problems.setdefault((*problem.givens, problem.conclusion.formula), (problem, reading.presupposed))
    return Projection(tuple(one for one, _ in problems.values()), text, tuple(one for _, one in problems.values()))


def _problem(
    comprehension: Comprehension, formulas: dict[int, Formula], assumptions: list[Assumption], say: Voice
) -> Reading:
    statements = [Claim(span, formulas[at]) for at, span in enumerate(comprehension.spans)]
    argument = comprehension.argument
    conclusion = statements.pop(argument.position) if argument.conclusion else Claim(Span.whole(""), TOP)
    return Reading(tuple(statements), conclusion, tuple(assumptions), say)
