"""A predicate with a measured phrase: which scale it is about, and of whom."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Final, NamedTuple

from tollens.logic.formula import Formula, Term, Variable
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.changes import CHANGED
from tollens.readers.english.meaning.comparisons import compared, is_standard
from tollens.readers.english.meaning.context import Context, Dead, Qualifies, holds
from tollens.readers.english.meaning.folding import spell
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
    within,
)
from tollens.readers.english.meaning.licences import has_real_object
from tollens.readers.english.meaning.measured_phrases import Phrase, dimension_of, measured_phrase
from tollens.readers.english.meaning.owners import is_attribute, name_of, owned_scale
from tollens.readers.english.meaning.repeats import once
from tollens.readers.english.meaning.times import Plainly, timed, with_event
from tollens.readers.english.nouns import gender_of, is_animal, is_for_people, may_be_person
from tollens.readers.english.phrasing import FREQUENCIES, TENSES
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.events import asked, clause, label, words_of
from tollens.readers.english.quantities.scales import UNNAMED, Scale, attribute, graded, named_scales, positive_of
from tollens.readers.english.quantities.units import PLAIN, family
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import (
    IN_TOTAL,
    Amount,
    Comparison,
    Complement,
    Definite,
    Embedded,
    Extent,
    Gauged,
    Name,
    Nominal,
    Pronoun,
    Quantified,
    Relation,
    Resolved,
)

_NAMING: Final = {"worth": "value", "value": "value", "price": "price", "measure": UNNAMED}
_AMOUNTING: Final = ("", "more", "much", "many", "less", "fewer")
_AT_PRESENT: Final = tuple(Complement("adverb", word) for word in ("now", "currently", "already"))


class Tally(NamedTuple):
    """A note of what a count counts."""

    scale: str
    bearer: Variable
    item: Variable
    is_counted: Formula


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
        if (
            first.value is None
            and first.role in ("on", "before", "after")
            and second.value in ("that date", "the same day")
        ):
            raise Dead
    if relation.complements:
        with undone_if_unmeasured(context.attempt):
            if phrase := measured_phrase(relation):
                return _measured(phrase, Gauged(relation), context, term, plainly)
            return timed(relation, context, term, plainly)
    return plainly(relation, context, term)


@holds.register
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
        measured = partial(_of_verb, phrase, whole.others, mood, context, term, plainly)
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
    direction = _direction(phrase, scale)
    return _judged(
        Gauge(_per(scale, phrase)._replace(mood=mood), bearers, bool(whole.attribute)), phrase, direction, context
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
    match said.complements:
        case (
            Complement("", Quantified(nominal=Nominal(head)) | Definite(nominal=Nominal(head))),
            Complement("", Amount(words)),
            *_,
        ):
            is_bounded = words[0] in ("over", "under", "above", "below")
            return is_bounded and not (is_for_people(head) and said.word in Mark.TWO_OBJECTS)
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


def _per(scale: Scale, phrase: Phrase) -> Scale:
    per = phrase.measure.per if isinstance(phrase.measure, Extent) else ""
    if not per:
        return scale
    question = scale.question and f"{scale.question[:-1]} per {per}?"
    return scale._replace(name=f"{scale.name} per {per}", phrase=f"{scale.phrase} per {per}", question=question)


def _adjective(phrase: Phrase) -> str:
    return phrase.measure.adjective if isinstance(phrase.measure, Extent) else phrase.measure.word


def _direction(phrase: Phrase, scale: Scale) -> int:
    word = _adjective(phrase)
    if word in _AMOUNTING:
        return -1 if word in ("less", "fewer") else 1
    found = graded(word)
    if found is None:
        raise Unmeasured
    is_own = found[0].name.split()[0] == scale.name.split()[-1] or found[0].name == scale.name
    if not (is_own or scale.event or positive_of(word) in Class.DEGREE):
        raise Unmeasured  # "her salary is older than his"
    return found[1]


def _judged(gauge: Gauge, phrase: Phrase, direction: int, context: Context) -> Formula:
    if isinstance(phrase.measure, Comparison):
        return compared(gauge, phrase.measure, direction, context)
    return within(gauge, phrase.measure, phrase.counted, context)


def _named_scale(phrase: Phrase, context: Context, term: Term) -> Scale | None:
    """None where it is the verb's own."""
    said, adjective, dimension = phrase.rest, _adjective(phrase), dimension_of(phrase)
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
    is_own_amount = not phrase.counted and (adjective in _AMOUNTING or said.word == "last")
    return (
        attribute(name)
        if name and is_own_amount and (said.kind == "verb") != (said.word in ("worth", "value", "price"))
        else None
    )


def _of_bearer(phrase: Phrase, context: Context, term: Term) -> Scale:
    """After "is". A bare number is the age of a person, and a sum of money goes by no name."""
    adjective, dimension, nouns = _adjective(phrase), dimension_of(phrase), _nouns(term, context)
    is_abstract = bool(nouns) and has_trait(nouns[0], "noun", Trait.ABSTRACT) and not is_for_people(nouns[0])
    is_degree = adjective in _AMOUNTING or (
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


def _of_verb(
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
    if positive_of(_adjective(phrase)) not in (*_AMOUNTING, "long", "far"):
        is_done = not isinstance(measure, Comparison) or is_told(context)
    is_stuff = isinstance(measure, Comparison) and phrase.counted is not None and phrase.counted.number == "sg"
    noun = phrase.counted and (name_of(phrase.counted) if is_stuff else _counted_words(phrase.counted, context))

    def of(event: Predicate, terms: tuple[Term, ...], done: Formula) -> Formula:
        if term not in terms[:1] and (others or isinstance(measure, Comparison)):
            raise Unmeasured
        scale = _per(_verb_scale(event, phrase, noun or ""), phrase)._replace(mood=mood)
        gauge = Gauge(scale, (terms, *((one, *terms[1:]) for one in others)))
        formula = _judged(gauge, phrase, _direction(phrase, scale), context)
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
    if comparison.word not in _AMOUNTING:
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
    adjective, role = positive_of(_adjective(phrase)), phrase.role
    is_time = family(dimension_of(phrase)) == "time" or adjective == "long"
    role = "" if role == "for" and is_time else role
    stuff = phrase.measure.of if isinstance(phrase.measure, Extent) else ""
    if noun == "money":
        noun = ""
    if noun and phrase.counted and phrase.counted.number == "sg" and isinstance(phrase.measure, Comparison):
        noun, stuff = "", noun
    words = words_of(event) + tuple((word, "noun") for word in f"{noun} {stuff}".lower().split())
    if adjective not in (*_AMOUNTING, "long", "far"):
        found = graded(_adjective(phrase))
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
