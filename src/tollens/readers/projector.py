"""The projector: from parses to one problem in logic, which holds every reading."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from typing import TYPE_CHECKING

from tollens.logic.formula import TOP, Formula
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Cases, Problem, Statement, certain, choices_in, narrowed
from tollens.logic.reading import Voice
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.annotations import has_skip, is_meant
from tollens.readers.formulas import Together, read_together, show
from tollens.readers.formulas.draft import Doubt
from tollens.readers.layout.doubts import is_scoping
from tollens.readers.reader import Comprehension, Reader
from tollens.readers.reuse import Each

if TYPE_CHECKING:
    from tollens.readers.english.statements import English, Position
    from tollens.readers.english.text import Meaning, Parsed, Text
    from tollens.readers.mixing.mixture import Mixture

_LONGEST_OPENING = 3
_LONGEST_ARGUMENT = 40
_NOTHING = certain(TOP)
_SET_IT_APART = "Say it in a sentence of its own, or leave it out."


class Projection(NamedTuple):
    problem: Problem
    """A statement that cannot be read keeps its place, and says nothing."""
    unread: tuple[tuple[Span, Refusal], ...] = ()
    english: English | None = None
    """What lies behind the symbols, if any statement is in English."""
    plain_facts: tuple[tuple[Span, Refusal], ...] = ()
    """The statements and remarks that are read as a whole, each with why it is not analysed."""
    doubt: Callable[[Problem], Refusal | None] | None = None
    """Where formulas stand beside English, why their names may keep an open problem from being `unknown`."""

    @property
    def guessed(self) -> list[Span]:
        """The remarks that are left out on a guess."""
        meanings = self.english.meanings.values() if self.english else ()
        return [aside for one in meanings if one.is_guessed for aside in one.asides]


def to_deductive_logic(comprehension: Comprehension, reader: Reader, every_parse: bool = False) -> Projection:
    """By default on the plain parses only. Raises Refusal if the formulas cannot stand together."""
    spans, unread = comprehension.spans, dict(comprehension.faulty)
    drafts, limits = comprehension.formulas, reader.options.limits
    is_annotated = any(span.view and is_meant(span) for span in spans)
    if not (comprehension.sentences or is_annotated):
        cases, together = _formulas(comprehension, drafts, limits, 0)
        return _projection(comprehension, cases, unread, together.additions, together.say, None)

    from tollens.readers.english.advice import refuse_words
    from tollens.readers.english.framing import conceded
    from tollens.readers.english.paraphrase import Paraphraser

    reading = _read(comprehension, reader, list(comprehension.sentences), every_parse)
    english, cases, plain_facts = reading.english, reading.cases, []
    asked = comprehension.argument.position if comprehension.argument.conclusion else None
    additions, doubt = english.additions, None
    if drafts:
        first_choice = max(choices_in([*cases.values(), *(added.cases for added in additions)]), default=-1) + 1
        formulas, together = _formulas(comprehension, drafts, limits, first_choice)
        if english.has_words or is_annotated:
            from tollens.readers.mixing.joining import with_formulas

            mixture = _mixture(comprehension, reader, reading, formulas, first_choice, every_parse)
            formulas, doubt = mixture.cases, partial(_doubt_about_names, mixture)
            unread |= mixture.misfits
            english = with_formulas(reading.text, reading.spans, mixture, asked, _synonyms(reader)) or english
        cases, additions = cases | formulas, english.additions + together.additions
    position = partial(_position, spans, list(reading.cases) if asked is not None else None)
    concessions = reader.kept.setdefault(conceded, Each(conceded))(spans)
    for at, meaning in reading.meanings.items():
        if not isinstance(meaning, Refusal):
            if meaning.asides or concessions[at]:
                passing = [*meaning.asides, *(concessions[at] if at != asked else ())]
                plain_facts += [(aside, refuse_words(spans[at], aside, _SET_IT_APART)) for aside in passing]
        elif at != asked and not is_meant(spans[at]) and (fact := english.plain_fact(spans[at], meaning, position(at))):
            cases = cases | {at: certain(fact)}
            plain_facts.append((spans[at], meaning))
        else:
            unread[at] = meaning
    whole = _projection(comprehension, cases, unread, additions, Paraphraser(english.discourse.symbols, show), english)
    return whole._replace(plain_facts=tuple(one for one in plain_facts if not one[0].is_context), doubt=doubt)


class _Reading(NamedTuple):
    text: Text
    spans: list[Span]
    """Of the text's sentences."""
    english: English
    meanings: dict[int, Meaning | Refusal]
    """By place in the problem, as is the next."""
    cases: dict[int, Cases]


def _read(comprehension: Comprehension, reader: Reader, places: list[int], every_parse: bool) -> _Reading:
    from tollens.readers.english.statements import English

    sentences = [comprehension.sentences[at] for at in places]
    spans = [comprehension.spans[at] for at in places]
    numbers: Sequence[int] = range(len(places))
    if any("<!--" in source for source in {span.source for span in spans}):
        sentences, spans, numbers = _with_hidden_words(comprehension, places)
    text = reader.english.read(sentences, every_parse)
    if any(map(is_scoping, comprehension.spans)):
        from tollens.readers.sections.scoping import with_guards

        text = with_guards(text, sentences)
    is_whole = not every_parse and len(places) == len(comprehension.sentences)
    english = English(text, spans, _synonyms(reader), reader.kept.get((English, is_whole)))
    reader.kept[English, is_whole] = english.workings
    cases = {at: english.cases[number] for at, number in zip(places, numbers, strict=True) if number in english.cases}
    return _Reading(
        text, spans, english, dict(zip(places, map(text.meanings.__getitem__, numbers), strict=True)), cases
    )


def _with_hidden_words(
    comprehension: Comprehension, places: list[int]
) -> tuple[list[Parsed | Refusal], list[Span], list[int]]:
    """The sentences and their spans, with an unread one for words that are hidden, and the number of each place."""
    sentences: list[Parsed | Refusal] = []
    spans, numbers = list[Span](), []
    for at in places:
        span = comprehension.spans[at]
        if spans and _follows_hidden_words(comprehension.spans, at, at - 1 in comprehension.formulas):
            sentences.append(Refusal(Reason.UNREADABLE, "A pronoun may stand for something in these words."))
            spans.append(span.at(span.start, span.start))
        numbers.append(len(sentences))
        sentences.append(comprehension.sentences[at])
        spans.append(span)
    return sentences, spans, numbers


def _follows_hidden_words(spans: list[Span], at: int, follows_formula: bool) -> bool:
    """Whether the sentence before it in its document is skipped, or has a formula in its place."""
    before, span = spans[at - 1], spans[at]
    if before.source is not span.source:
        return False
    return (follows_formula and is_meant(before)) or has_skip(span.source[before.end : span.start])


def _synonyms(reader: Reader) -> Sequence[tuple[str, str]]:
    return reader.options.vocabulary.synonyms if reader.options.vocabulary else ()


def _mixture(
    comprehension: Comprehension,
    reader: Reader,
    reading: _Reading,
    formulas: dict[int, Cases],
    first_choice: int,
    every_parse: bool,
) -> Mixture:
    """Raises Refusal at a formula of the scenario that does not fit, since leaving it out would hide the slip."""
    from tollens.readers.mixing.mixture import Mixture, Worded

    argument, spans = comprehension.argument, comprehension.spans
    scenario = {at for at, span in enumerate(spans) if span.part.startswith("given")}
    scenario = scenario if len(scenario) < len(argument.premises) else set()
    passing = scenario | ({argument.position} if argument.conclusion else set())

    def read_alone(places: frozenset[int]) -> Worded:
        sources = {spans[at].source for at in places}  # with the sentences of theirs that are not read
        kept = [at for at in comprehension.sentences if spans[at].source in sources and at not in passing]
        alone = _read(comprehension, reader, kept, every_parse)
        return Worded(alone.cases, alone.english.discourse.symbols)

    # Beside English, in which nothing is called x, a free x is a variable.
    formulas = {at: narrowed(cases, {first_choice + Doubt.FREE_VARIABLE: False}) for at, cases in formulas.items()}
    whole = Worded(reading.cases, reading.english.discourse.symbols)
    # The costly parses are tried on some of the sentences, so a name may belong to one of the others.
    mixture = Mixture(spans, formulas, set() if every_parse else passing, whole, read_alone)
    mixture.misfits.update(mixture.unlisted_values(comprehension.formulas))
    for at in sorted(mixture.misfits) if not every_parse else ():
        if at in scenario or mixture.misfits[at].reason in (Reason.AMBIGUOUS, Reason.WORD_MEANING):
            raise mixture.misfits[at]
    return mixture


def _doubt_about_names(mixture: Mixture, problem: Problem) -> Refusal | None:
    from tollens.readers.mixing.doubts import doubt_about_names

    return doubt_about_names(mixture, problem)


def _position(spans: Sequence[Span], read: list[int] | None, at: int) -> Position:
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
    english: English | None,
) -> Projection:
    argument, spans = comprehension.argument, comprehension.spans
    each = zip(spans, map(cases.get, range(len(spans)), repeat(_NOTHING)), strict=True)
    statements = list(map(tuple.__new__, repeat(Statement), each))  # which skips the Python frame of the constructor
    conclusion = statements.pop(argument.position) if argument.conclusion else Statement(Span.whole(""), _NOTHING)
    problem = Problem(tuple(one for one in statements if not one.span.is_context), conclusion, additions, say)
    left_out = tuple((spans[at], unread[at]) for at in sorted(unread) if not spans[at].is_context)
    return Projection(problem, left_out, english)
