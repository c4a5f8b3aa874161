"""A predicate with a measured phrase: which scale it is about, and of whom."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Final

from tollens.logic.formula import Formula, Term
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.changes import CHANGED
from tollens.readers.english.meaning.context import Context, Dead, Qualifies, for_predicate, holds
from tollens.readers.english.meaning.events import Plainly
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.meaning.gauges import (
    Bounded,
    Gauge,
    Unmeasured,
    either_one,
    is_told,
    notes,
    undone_if_unmeasured,
    unit_of,
)
from tollens.readers.english.meaning.judging import AMOUNTING, adjective_of, direction_of, judged
from tollens.readers.english.meaning.measured_phrases import Phrase, dimension_of, is_bare_limit, measured_phrase
from tollens.readers.english.meaning.owners import is_attribute, name_of, owned_scale
from tollens.readers.english.meaning.repeats import once
from tollens.readers.english.meaning.times import timed
from tollens.readers.english.meaning.verb_scales import as_rate, of_verb
from tollens.readers.english.nouns import gender_of, is_animal, is_for_people, may_be_person
from tollens.readers.english.phrasing import FREQUENCIES, TENSES
from tollens.readers.english.quantities.scales import UNNAMED, Scale, attribute, graded, named_scales, positive_of
from tollens.readers.english.quantities.units import PLAIN, family
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import (
    IN_TOTAL,
    Amount,
    Complement,
    Definite,
    Embedded,
    Extent,
    Gauged,
    Nominal,
    Quantified,
    Relation,
)

_NAMING: Final = {"worth": "value", "value": "value", "price": "price", "rate": "rating", "measure": UNNAMED}
_AT_PRESENT: Final = tuple(Complement("adverb", word) for word in ("now", "currently", "already"))


def with_quantities(relation: Relation, context: Context, term: Term, plainly: Plainly) -> Formula:
    """`plainly` gives the meaning of a predicate whose phrases are left as they are written."""
    if relation.word == "cost" and [one.role for one in relation.complements[:1]] == ["of"]:
        raise Dead  # "the total cost of it" has no verb
    match relation.complements:
        case (
            Complement("", Embedded(_, Relation("adjective", "longer" | "faster", (Complement("than", Amount()),)))),
        ):
            raise Dead  # who stays longer than a week does not stay long
    for first, second in pairwise(relation.complements):
        if second.value is None and isinstance(first.value, Amount) and first.value.words[-1].endswith("ing"):
            raise Dead  # the "up" of "9 days after signing up"
        if (
            first.value is None
            and first.role in ("on", "before", "after")
            and second.value in ("that date", "the same day")
        ):
            raise Dead
    if relation.complements:
        with undone_if_unmeasured(context.attempt):
            phrase = measured_phrase(relation)
            if phrase and not (context.attempt.usage.lacks_figures and is_bare_limit(phrase)):
                return _measured(phrase, Gauged(relation), context, term, plainly)
            return timed(relation, context, term, plainly)
    return plainly(relation, context, term)


@for_predicate(Gauged)
def _gauged(predicate: Gauged, context: Context, term: Term) -> Formula:
    """Raises Unmeasured, for whoever built the predicate."""
    phrase = measured_phrase(predicate.said, of_attribute=bool(predicate.attribute))
    if phrase is None:
        raise Unmeasured
    return _measured(phrase, predicate, context, term, holds)


def _measured(phrase: Phrase, whole: Gauged, context: Context, term: Term, plainly: Plainly) -> Formula:
    if often := FREQUENCIES.intersection(context.mood):
        return _at_all_times(phrase, whole, context, term, plainly, "always" in often)
    if not TENSES.issuperset(context.mood):
        raise Unmeasured
    context = context._replace(predicate=whole.said)
    if _says_since_when(phrase, context):
        raise Unmeasured
    if _goes_with_the_object(whole.said):
        raise Dead
    rest = [one for one in phrase.rest.complements if one not in (IN_TOTAL, *_AT_PRESENT)]
    when = [one for one in rest if _says_when(one)]
    phrase = phrase._replace(rest=phrase.rest._replace(complements=tuple(one for one in rest if one not in when)))
    if phrase.rest.word == "cost" and (whole.others or _is_plural(term, context)):
        context = context._replace(mood=tuple(one for one in context.mood if one != "past"))  # it is the same word
    if any(one in _AT_PRESENT for one in whole.said.complements) and is_told(context):
        return _now(partial(_measured, phrase, whole._replace(said=phrase.rest), context, term, plainly), context)
    mood = (*_tense(phrase.rest, context), *(str(one.value) for one in when))
    scale = owned_scale(whole.attribute, whole.is_owned) if whole.attribute else _named_scale(phrase, context, term)
    if scale is None:
        measured = partial(of_verb, phrase, whole.others, mood, context, term, plainly)
        is_held = phrase.rest.word == "have" or phrase.rest.word in Mark.STATE or whole.others
        is_wish = phrase.rest.word in Class.WISHING
        return (
            measured()
            if is_held and not is_wish
            else once(measured, context, phrase.role in ("at", "on", "to") or is_wish)
        )
    if phrase.rest.complements:
        raise Unmeasured
    bearers = tuple((one,)[: scale.places] for one in (term, *whole.others))
    direction = direction_of(phrase, scale)
    return judged(
        Gauge(as_rate(scale, phrase)._replace(mood=mood), bearers, bool(whole.attribute)), phrase, direction, context
    )


def _at_all_times(
    phrase: Phrase, whole: Gauged, context: Context, term: Term, plainly: Plainly, is_always: bool
) -> Formula:
    """Who is always taller is taller, and who is taller is so at some time."""
    if whole.attribute or whole.others:
        raise Unmeasured
    now = context._replace(mood=tuple(one for one in context.mood if one not in FREQUENCIES))
    measured, written = _measured(phrase, whole, now, term, plainly), partial(plainly, whole.said, context, term)
    return both(measured, context.attempt.aside(written)) if is_always else either_one(measured, written, context)


def _says_since_when(phrase: Phrase, context: Context) -> bool:
    """Who has not smoked for 5 years last smoked then."""
    said, is_bare = phrase.rest, isinstance(phrase.measure, Extent) and not phrase.measure.limits[0].sign
    is_deed = said.kind == "verb" and said.word not in Class.UNBROKEN
    return is_deed and is_bare and phrase.role == "for" and context.negated and "perfect" in context.mood


def _goes_with_the_object(said: Relation) -> bool:
    """In "accepts any bag over 32 kg" it is the bag that weighs so much, unlike the vet of "paid the vet over $50"."""
    for pair in pairwise(said.complements):
        match pair:
            case Complement(role, Quantified(nominal=Nominal(head)) | Definite(nominal=Nominal(head))), Complement(
                "", Amount(words)
            ):
                is_paid = is_for_people(head) and said.word in Mark.TWO_OBJECTS and not role
                return (
                    words[0] in ("over", "under", "above", "below")
                    and not is_paid
                    and role in ("", "to", "for", "from")
                )
    return False


def _now(measured: Callable[[], Formula], context: Context) -> Formula:
    """ "She now weighs 60 kg" may correct an earlier sentence."""
    earlier, start = notes(context.attempt, Bounded), len(context.attempt.noted)
    formula = measured()
    for new in (one for one in context.attempt.noted[start:] if type(one) is Bounded):
        if any(old.is_told and old[:2] == new[:2] and old.excludes(new) for old in earlier):
            raise Qualifies("now", CHANGED)
    return formula


def _is_plural(term: Term, context: Context) -> bool:
    return any(one.term == term and one.number == "pl" for one in context.attempt.referents)


def _says_when(phrase: Complement) -> bool:
    """As "this week" does."""
    words = phrase.value.split() if phrase.role == "adverb" and isinstance(phrase.value, str) else [""]
    return words[0] in ("this", "last", "today", "yesterday") and words != ["last"]


def _tense(said: Relation, context: Context) -> tuple[str, ...]:
    """What someone scored, they have scored."""
    is_done = said.kind == "verb" and said.word not in Mark.STATE and "perfect" in context.mood
    mood = tuple(one for one in context.mood if one != "progressive")
    return ("past",) if is_done and mood == ("perfect",) else mood


def _named_scale(phrase: Phrase, context: Context, term: Term) -> Scale | None:
    """None where it is the verb's own."""
    said, adjective, dimension = phrase.rest, adjective_of(phrase), dimension_of(phrase)
    if phrase.attribute:
        return attribute(name_of(phrase.attribute)) if is_attribute(phrase.attribute, family(dimension)) else None
    if said.complements:
        return None
    if said.kind == "place":
        return _of_bearer(phrase, context, term)
    if said.word == "have" and isinstance(phrase.measure, Extent) and phrase.measure.of and family(dimension) == "time":
        unit = unit_of(phrase.measure.unit, attribute(UNNAMED)).name
        return attribute(phrase.measure.of)._replace(
            question=f"How many {unit} of {phrase.measure.of} does {{0}} have?"
        )
    is_long = family(dimension) == "time" or positive_of(adjective) == "long"
    if said.kind == "verb" and said.word in ("take", "run") and is_long and not _is_someone(term, context):
        return attribute("length")
    name = next((one.name for one in named_scales().values() if said.word in one.verbs), _NAMING.get(said.word))
    is_own_amount = not phrase.counted and (adjective in AMOUNTING or said.word == "last")
    return (
        attribute(name)
        if name and is_own_amount and (said.kind == "verb") != (said.word in ("worth", "value", "price", "rate"))
        else None
    )


def _of_bearer(phrase: Phrase, context: Context, term: Term) -> Scale:
    """After "is". A bare number is the age of a person, and a sum of money goes by no name."""
    adjective, dimension, nouns = adjective_of(phrase), dimension_of(phrase), _nouns(term, context)
    is_abstract = bool(nouns) and has_trait(nouns[0], "noun", Trait.ABSTRACT) and not is_for_people(nouns[0])
    is_degree = adjective in AMOUNTING or (
        positive_of(adjective) in Class.DEGREE and (is_abstract or family(dimension) in ("money", "percent"))
    )
    if not is_degree:
        found = graded("long" if family(dimension) == "time" and positive_of(adjective) == "short" else adjective)
        if found is None or positive_of(adjective) in ("early", "late"):
            raise Unmeasured
        return found[0]
    if (phrase.counted and _is_someone(term, context)) or (isinstance(phrase.measure, Extent) and phrase.measure.of):
        raise Unmeasured
    is_aged = not phrase.counted and (_is_someone(term, context) or any(map(is_animal, nouns)))
    if is_aged and isinstance(phrase.measure, Extent) and (dimension == PLAIN or phrase.measure.unit[:4] == "year"):
        if phrase.role == "for" or not all(0 <= one.value <= 130 for one in phrase.measure.limits):
            raise Unmeasured
        context.attempt.assume("a bare number is an age where it is said of someone")
        return attribute("age")
    if dimension == PLAIN and any(noun in Class.LABEL for noun in nouns[:1]):
        raise Unmeasured
    return attribute(UNNAMED)


def _nouns(term: Term, context: Context) -> list[str]:
    found = [noun for one in context.attempt.referents if one.term == term for noun in one.nouns]
    individual = context.attempt.symbols.individuals.get(term) if isinstance(term, str) else None
    return [*([individual.head] if individual and individual.head else []), *found]


def _is_someone(term: Term, context: Context) -> bool:
    attempt = context.attempt
    individual = attempt.symbols.individuals.get(term) if isinstance(term, str) else None
    if individual and individual.kind in ("name", "pronoun"):
        words = individual.text.split()
        is_label = any(len(word) == 1 or not word[0].isalpha() for word in words) or words[0] in ("the", "it")
        is_told = any(
            not may_be_person(noun) and not is_animal(noun) for noun in attempt.known.nouns.get(str(term), ())
        )
        return words == ["I"] or not (is_label or is_told) or bool(gender_of(words))
    return term == attempt.letters.get("you") or any(map(is_for_people, _nouns(term, context)))
