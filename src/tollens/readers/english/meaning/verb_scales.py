"""The scale that a verb has of its own: what someone earns, or how many cats they have."""

from __future__ import annotations

from tollens.logic.formula import Formula, Term, Variable
from tollens.logic.records import NamedTuple
from tollens.readers.english import lexicon
from tollens.readers.english.meaning.comparisons import is_standard
from tollens.readers.english.meaning.context import Context, Dead, holds
from tollens.readers.english.meaning.events import Plainly, with_event
from tollens.readers.english.meaning.folding import spell
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.meaning.gauges import (
    Gauge,
    Unmeasured,
    is_told,
)
from tollens.readers.english.meaning.judging import AMOUNTING, adjective_of, direction_of, judged
from tollens.readers.english.meaning.licences import has_real_object
from tollens.readers.english.meaning.measured_phrases import Phrase, dimension_of
from tollens.readers.english.meaning.owners import name_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.events import asked, clause, label, words_of
from tollens.readers.english.quantities.scales import Scale, graded, positive_of
from tollens.readers.english.quantities.units import family
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import (
    Comparison,
    Complement,
    Extent,
    Name,
    Nominal,
    Pronoun,
    Relation,
    Resolved,
)


class Tally(NamedTuple):
    """A note of what a count counts."""

    scale: str
    bearer: Variable
    item: Variable
    is_counted: Formula


def as_rate(scale: Scale, phrase: Phrase) -> Scale:
    per = phrase.measure.per if isinstance(phrase.measure, Extent) else ""
    if not per:
        return scale
    question = scale.question and f"{scale.question[:-1]} per {per}?"
    return scale._replace(name=f"{scale.name} per {per}", phrase=f"{scale.phrase} per {per}", question=question)


def of_verb(
    phrase: Phrase, others: tuple[Term, ...], mood: tuple[str, ...], context: Context, term: Term, plainly: Plainly
) -> Formula:
    """ "Earns $5", "has 3 cats", "has held it for 2 years". Who drives at under 30 mph also drives."""
    said, measure = phrase.rest, phrase.measure
    if said.kind != "verb" and not phrase.role and any(one.role in ("for", "to", "on") for one in said.complements):
        raise Dead  # in "is required for loans over $50", the amount is that of the loans
    if phrase.attribute or (isinstance(measure, Comparison) and not _compares_subjects(said, measure)):
        raise Unmeasured
    is_done = phrase.role not in ("", "for", "with") or (said.kind != "verb" and not phrase.role)
    is_done = is_done or (phrase.role == "for" and family(dimension_of(phrase)) != "time")
    if positive_of(adjective_of(phrase)) not in (*AMOUNTING, "long", "far"):
        is_done = not isinstance(measure, Comparison) or is_told(context)
    is_stuff = isinstance(measure, Comparison) and phrase.counted is not None and phrase.counted.number == "sg"
    noun = phrase.counted and (name_of(phrase.counted) if is_stuff else _counted_words(phrase.counted, context))

    def of(event: Predicate, terms: tuple[Term, ...], done: Formula) -> Formula:
        if term not in terms[:1] and (others or isinstance(measure, Comparison)):
            raise Unmeasured
        scale = as_rate(_verb_scale(event, phrase, noun or ""), phrase)._replace(mood=mood)
        gauge = Gauge(scale, (terms, *((one, *terms[1:]) for one in others)))
        formula = judged(gauge, phrase, direction_of(phrase, scale), context)
        if (
            phrase.counted
            and not phrase.role
            and all(one.role == "adverb" for one in said.complements)
            and scale.name == _verb_scale(event, phrase, noun or "").name
        ):
            _note_tally(scale, phrase, context)
        return both(done, formula) if is_done else formula

    return with_event(said, context, term, plainly, of)


def _compares_subjects(said: Relation, comparison: Comparison) -> bool:
    """In "likes Bo more than Cy" and "saw more than the garden", the other may be no subject."""
    other = comparison.other
    if comparison.word not in AMOUNTING:
        return not any(not one.role for one in said.complements) or comparison.word in ("long", "longer")
    if any(not one.role for one in said.complements):
        return False
    is_someone = isinstance(other, Name | Pronoun)
    return not comparison.word or (
        is_standard(other) and (is_someone or bool(comparison.counted) or said.word in Class.MEASURING)
    )


def _counted_words(counted: Nominal, context: Context) -> str:
    """In the plural, however many there are."""
    if counted.complements or counted.relatives:
        return spell(counted, context)
    plural = "people" if counted.head == "person" else lexicon.lexeme(counted.head, "noun").spellings("plural")[0]
    return " ".join([*(one.text for one in counted.modifiers), plural])


def _verb_scale(event: Predicate, phrase: Phrase, noun: str) -> Scale:
    adjective, role = positive_of(adjective_of(phrase)), phrase.role
    is_time = family(dimension_of(phrase)) == "time" or adjective == "long"
    role = "" if role == "for" and is_time else role
    stuff = phrase.measure.of if isinstance(phrase.measure, Extent) else ""
    if noun == "money":
        noun = ""
    if noun and phrase.counted and phrase.counted.number == "sg" and isinstance(phrase.measure, Comparison):
        noun, stuff = "", noun
    words = words_of(event) + tuple((word, "noun") for word in f"{noun} {stuff}".lower().split())
    if adjective not in (*AMOUNTING, "long", "far"):
        found = graded(adjective_of(phrase))
        if found is None or phrase.role:
            raise Unmeasured
        what, how = found[0].name.replace("how ", "degree of being "), ""
        words += found[0].words
    elif noun:
        what, how = f"number of {noun}", f"How many {noun}"
    else:
        what = f"amount of {stuff}" if stuff else "time" if is_time else "amount"
        how = "How long" if is_time and not stuff else f"How much {stuff}".strip()
    what = what.replace("{", "{{").replace("}", "}}")
    joiner = f"{role} which" if role else "for which" if is_time and not stuff else "that" if how else "with which"
    name = " ".join(filter(None, [noun or what.removeprefix("amount of "), label(event), role]))
    question = how and f"{how} {asked(event)}{' ' + role if role else ''}?"
    said = f"the {what} {joiner} {clause(event)}"
    return Scale(name, said, event.arity, words=words, question=question, is_measured=True, event=event, role=role)


def _note_tally(scale: Scale, phrase: Phrase, context: Context) -> None:
    """So that to have 3 cats is to have a cat, where the text speaks of both."""
    attempt, said, counted = context.attempt, phrase.rest, phrase.counted
    assert counted
    if counted.complements or counted.relatives or not has_real_object(said, "") or said.kind != "verb":
        return
    bearer, item = attempt.variable(), attempt.variable()
    held = said._replace(complements=(Complement("", Resolved(item)), *said.complements))
    inner = context._replace(subject=bearer, negated=False, stance="condition")
    formula = attempt.aside(
        lambda: both(holds(counted._replace(number="sg"), inner._replace(mood=()), item), holds(held, inner, bearer))
    )
    names = [name for name, one in attempt.symbols.scales.items() if one.key == scale._replace(dimension="count").key]
    attempt.noted += [Tally(name, bearer, item, formula) for name in names]
