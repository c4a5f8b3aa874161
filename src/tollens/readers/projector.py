"""The projector: from parses to one problem in logic, which holds every reading."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tollens.logic.formula import TOP, Formula
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Cases, Problem, Statement, certain, choices_in
from tollens.logic.reading import Voice
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import Together, read_together, show
from tollens.readers.formulas.draft import without_words
from tollens.readers.reader import Comprehension, Reader

if TYPE_CHECKING:
    from tollens.readers.english.statements import English, Position

_LONGEST_OPENING = 3
_LONGEST_ARGUMENT = 40
_NOTHING = certain(TOP)
_SET_IT_APART = "Say it in a sentence of its own, or leave it out."


class Projection(NamedTuple):
    problem: Problem
    """A statement that cannot be read keeps its place, and says nothing."""
    unread: tuple[tuple[Span, Refusal], ...] = ()
    english: "English | None" = None
    """What lies behind the symbols, if any statement is in English."""
    plain_facts: tuple[tuple[Span, Refusal], ...] = ()
    """The statements and remarks that are read as a whole, each with why it is not analysed."""

    @property
    def guessed(self) -> list[Span]:
        """The remarks that are left out on a guess."""
        meanings = self.english.meanings.values() if self.english else ()
        return [aside for one in meanings if one.is_guessed for aside in one.asides]


def to_deductive_logic(comprehension: Comprehension, reader: Reader, every_parse: bool = False) -> Projection:
    """By default on the plain parses only. Raises Refusal if the formulas cannot stand together."""
    spans, unread = comprehension.spans, dict(comprehension.faulty)
    drafts, limits = comprehension.formulas, reader.options.limits
    if not comprehension.sentences:
        cases, together = _formulas(comprehension, drafts, limits, 0)
        return _projection(comprehension, cases, unread, together.additions, together.say, None)

    from tollens.readers.english.advice import refuse_words
    from tollens.readers.english.framing import conceded
    from tollens.readers.english.paraphrase import Paraphraser
    from tollens.readers.english.statements import English, unmatched_formula

    text = reader.english.read(list(comprehension.sentences.values()), every_parse)
    vocabulary = reader.options.vocabulary
    english = English(text, [spans[at] for at in comprehension.sentences], vocabulary.synonyms if vocabulary else ())
    cases, plain_facts = {}, []
    asked = comprehension.argument.position if comprehension.argument.conclusion else None
    read = [at for at, one in zip(comprehension.sentences, text.meanings, strict=True) if not isinstance(one, Refusal)]
    position = partial(_position, spans, read if asked is not None else None)
    for number, (at, meaning) in enumerate(zip(comprehension.sentences, text.meanings, strict=True)):
        if not isinstance(meaning, Refusal):
            cases[at] = english.cases[number]
            passing = [*meaning.asides, *(conceded(spans[at]) if at != asked else ())]
            plain_facts += [(aside, refuse_words(spans[at], aside, _SET_IT_APART)) for aside in passing]
        elif at != asked and (fact := english.plain_fact(spans[at], meaning, position(at))):
            cases[at] = certain(fact)
            plain_facts.append((spans[at], meaning))
        else:
            unread[at] = meaning
    for at, draft in drafts.items() if english.has_words else ():
        if refusal := unmatched_formula(spans[at], without_words(draft)):
            unread[at] = refusal
    additions = english.additions
    if drafts := {at: draft for at, draft in drafts.items() if at not in unread}:
        taken = choices_in([*cases.values(), *(added.cases for added in additions)])
        formulas, together = _formulas(comprehension, drafts, limits, max(taken, default=-1) + 1)
        cases, additions = cases | formulas, additions + together.additions
    whole = _projection(comprehension, cases, unread, additions, Paraphraser(english.discourse.symbols, show), english)
    return whole._replace(plain_facts=tuple(plain_facts))


def _position(spans: Sequence[Span], read: list[int] | None, at: int) -> "Position":
    """The argument starts with the first sentence that is read and has a word in common with a later one."""
    from tollens.readers.english.unread import Words

    if not read:
        return "in a base" if read is None else "among"
    earlier = [one for one in read if one < at]
    if len(earlier) <= _LONGEST_OPENING:
        later = set().union(*(Words(spans[one]).stems for one in read[len(earlier) :][:_LONGEST_ARGUMENT]))
        if all(later.isdisjoint(Words(spans[one]).stems) for one in earlier) and at < read[-1]:
            return "before"
    return "after" if at > read[-1] else "among"


def _formulas(
    comprehension: Comprehension, drafts: dict[int, Formula], limits: Limits, first_choice: int
) -> tuple[dict[int, Cases], Together]:
    argument, places = comprehension.argument, sorted(drafts)
    conclusion = places.index(argument.position) if argument.conclusion and argument.position in drafts else None
    spans = [comprehension.spans[at] for at in places]
    together = read_together(spans, [drafts[at] for at in places], limits, conclusion, first_choice)
    return dict(zip(places, together.cases, strict=True)), together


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
