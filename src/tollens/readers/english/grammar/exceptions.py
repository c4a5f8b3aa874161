"""Exceptions: "only Ann and Bo", "everyone except Ann", "all staff other than interns", "no one else"."""

from __future__ import annotations

from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.excepted import THOSE_MENTIONED, class_of, is_individual
from tollens.readers.english.grammar.nominals import Relative, Restrictions, first_nominal, restrict
from tollens.readers.english.grammar.places import Place, objects_in
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import REFLEXIVES
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import gender_of, is_animal, is_for_people, may_be_person
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Determiner,
    Excepting,
    Junction,
    Marked,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    Only,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    determiner_of,
    leaves,
    markers,
    subtrees,
)

EXCEPTED: Final = ("every", "each", "all", "no")
"""Only what is said of all or of none can have an exception."""


@rule("individuals", "<noun_phrase>")
def _individuals(phrase: NounPhrase) -> NounPhrase | None:
    """A name, a description, or a list of those."""
    if isinstance(phrase, Junction) and (phrase.op == "nor" or phrase.marker == "but"):
        return None
    return phrase if all(isinstance(item, Name | Definite) for item in leaves(phrase)) else None


@rule("noun_part", "only <individuals>")
def _only(phrase: NounPhrase) -> NounPhrase:
    """ "Only Ann and Bo sing". "Only the members vote" is about a class."""
    if isinstance(phrase, Definite) and phrase.nominal.number == "pl":
        return Quantified("only", phrase.nominal)
    return Only(phrase)


@rule("subject:sg", "<name> alone / <definite> alone")
def _alone(phrase: NounPhrase) -> list[NounPhrase]:
    """ "Ann alone knows the code" is "only Ann", but in "Ann alone built the shed" it may be "with no help"."""
    is_person = isinstance(phrase, Definite) and phrase.nominal.number == "sg" and is_for_people(phrase.nominal.head)
    return [Only(phrase), phrase] if is_person or (isinstance(phrase, Name) and gender_of([*phrase.words])) else []


@rule("unit", "<name> alone <whole_verb_phrase:sg>")
def _alone_in_a_state(name: Name, predicate: PredicateTree) -> ClauseTree | None:
    """ "Ann alone knows the code": nobody knows with help."""
    said = core(predicate)
    is_state = isinstance(said, Relation) and said.kind == "verb" and said.word in Mark.STATE
    is_plain = is_state and set(markers(predicate)) <= {"past"} and bool(gender_of([*name.words]))
    return Marked("preferred", Clause(Only(name), predicate)) if is_plain else None


# What is excepted


@rule("excepted", "<noun_phrase>")
def _excepted(phrase: NounPhrase) -> NounPhrase | None:
    """Individuals, classes, or a list of those."""
    if isinstance(phrase, Junction) and (phrase.op == "nor" or phrase.marker == "but"):
        return None
    is_named = all(is_individual(item) or class_of(item) for item in leaves(phrase))
    return phrase if is_named else None


@rule("excepted", "those <prepositional> / the ones <prepositional>")
def _those_with(phrase: Complement) -> Quantified | None:
    """ "Every file except those in the archive"."""
    return None if phrase.role == "of" else Quantified("each", THING._replace(number="pl", complements=(phrase,)))


@rule("excepted", "those <reduced>")
def _those_described(relative: ClauseTree) -> Quantified:
    """ "Every file except those marked by Ann"."""
    return Quantified("each", THING._replace(number="pl", relatives=(relative,), words=()))


# Every file except the ones that are locked.
add("excepted", "the ones <relatives:pl>", lambda all_of: _those_described(_joined(all_of)))


def _joined(relatives: tuple[Relative, ...]) -> ClauseTree:
    clauses = tuple(one.clause for one in relatives)
    return Junction("and", clauses, "both") if clauses[1:] else clauses[0]


words("except", "but", "but")
words("except", "other than", "other than")
words(
    "except",
    """except|save for? / apart|aside from / with the sole|single? exception of / with the exceptions of
    / besides|excepting|excluding / not counting""",
    "except",
)


class _Exception(NamedTuple):
    word: str
    """ "But" has other uses, and "other than" can follow any determiner."""
    phrase: NounPhrase


add("bare_exception", "<except> <excepted>", _Exception)
add("exception", "else? <bare_exception> / , <bare_exception> ,? / ( <bare_exception> ) / — <bare_exception> —?")


# After the noun


@rule("noun_part", "<quantified> <exception>")
def _after_noun(phrase: Quantified, exception: _Exception) -> Built[Excepting | None]:
    """ "Every guest except Ann sings". In "everyone opened every door except Ann", she is hardly a door."""
    return Built(_excepting(phrase, exception), UNUSUAL * (not _may_be_among(phrase, exception)))


def _excepting(phrase: NounPhrase, exception: _Exception) -> Excepting | None:
    """Only a rule has exceptions, but "someone other than Ann" is plain too."""
    if not isinstance(phrase, Quantified):
        return None
    if phrase.determiner in ("some", "a") and exception.word == "other than":
        return Excepting(phrase, exception.phrase)
    if phrase.determiner not in (*EXCEPTED, "any") or _is_only(phrase, exception):
        return None
    # In "everyone but a child", one child may be meant.
    has_indefinite = any(determiner_of(item) == "a" for item in leaves(exception.phrase))
    return None if has_indefinite and phrase.determiner not in ("no", "any") else Excepting(phrase, exception.phrase)


def _is_only(phrase: Quantified, exception: _Exception) -> bool:
    """ "Nobody but members" has its own rule, as "only members"."""
    is_bare = exception.word == "but" and all(determiner_of(item) == "" for item in leaves(exception.phrase))
    return is_bare and phrase in (Quantified("no", PERSON), Quantified("no", THING))


@rule("noun_part", "{none|all} <exception>")
def _excepting_without_noun(word: str, exception: _Exception) -> list[Excepting | None]:
    """ "None but Ann sings" may be about people or about everything."""
    return [_excepting(Quantified("no" if word == "none" else "every", noun), exception) for noun in (PERSON, THING)]


@rule("subject:pl", "<nominal:pl> <exception>")
def _plural_excepting(nominal: Nominals, exception: _Exception) -> Excepting | None:
    """ "Employees other than interns are paid": what has exceptions is a rule."""
    return None if exception.word == "but" else _excepting(Quantified("all", nominal), exception)


# Away from the noun


def _can_be_excepted(phrase: object) -> bool:
    return isinstance(phrase, Quantified) and phrase.determiner in (*EXCEPTED, "any")


@rule("unit", "<simple_clause> ,|—? <bare_exception> / <simple_clause> ( <bare_exception> )")
def _at_the_end(whole: ClauseTree, exception: _Exception) -> list[ClauseTree]:
    """ "Nobody left before midnight except the butler". Each phrase that could have an exception gives a reading."""
    if not isinstance(whole, Clause):
        return []
    subject, predicate = whole.subject, whole.predicate
    if determiner_of(subject) in (None, "") and (denial := _as_none(predicate, exception)):
        return [Marked("preferred", Clause(subject, denial))]
    places = [place for place in objects_in(predicate) if _can_be_excepted(place.phrase)]
    found: list[ClauseTree] = [
        Clause(subject, place.filled(phrase))
        for place in places
        if (phrase := _excepting(place.phrase, exception)) and _may_be_among(place.phrase, exception)
    ]
    if not places and exception.word != "but":
        subject = _as_rule(subject)
    if _can_be_excepted(subject) and _may_be_among(subject, exception) and (phrase := _excepting(subject, exception)):
        # "All cats are small but hunters" has no exception, and a subject cannot hold "himself".
        is_predicate = exception.word == "but" and determiner_of(exception.phrase) in ("", "a")
        is_reflexive = isinstance(exception.phrase, Pronoun) and exception.phrase.word in REFLEXIVES
        if not is_predicate and not is_reflexive:
            found.append(Clause(phrase, predicate))
    return found


@rule("unit", "<bare_exception> , <simple_clause>")
def _at_the_start(exception: _Exception, whole: ClauseTree) -> list[ClauseTree]:
    """ "Apart from Ann, nobody sings"."""
    return [] if exception.word == "but" else _at_the_end(whole, exception)


def _as_rule(subject: NounPhrase) -> NounPhrase:
    """ "Birds fly, except penguins" is about all the others."""
    match subject:
        case Quantified("", Nominal(number="pl") as nominal):
            return Quantified("all", nominal)
        case Definite("the", Nominal(number="pl") as nominal):
            return Quantified("all", nominal, presupposed=True)
    return subject


def _may_be_among(phrase: NounPhrase, exception: _Exception) -> bool:
    """In "everyone opened every door except the butler", the butler is no door."""
    first = leaves(exception.phrase)[0]
    if not isinstance(phrase, Quantified) or not isinstance(phrase.nominal, Nominal):
        return True
    if isinstance(first, Definite | Quantified) and isinstance(first.nominal, Nominal):
        head = first.nominal.head
        if has_trait(head, "noun", Trait.TIME) and not has_trait(phrase.nominal.head, "noun", Trait.TIME):
            return False  # "every order ships, except weekends"
        if head != "thing" and is_for_people(phrase.nominal.head):
            return may_be_person(head) or has_trait(head, "noun", Trait.GROUP)
        is_person = is_for_people(head)
    else:
        is_person = isinstance(first, Name) and bool(gender_of([*first.words]))
    noun = phrase.nominal.head
    return not is_person or noun == "thing" or may_be_person(noun) or is_animal(noun)


def _as_none(predicate: PredicateTree, exception: _Exception) -> PredicateTree | None:
    """ "Does not trust anyone but Bo" is "trusts no one but Bo"."""
    if isinstance(predicate, Marked) and predicate.marker == "past":
        body = _as_none(predicate.body, exception)
        return body and predicate._replace(body=body)
    if not isinstance(predicate, Not) or not {"past", "perfect", "progressive"}.issuperset(markers(predicate.body)):
        return None
    match objects_in(predicate.body):
        case [Place(Quantified("any") as phrase, filled), *others] if all(
            isinstance(one.phrase, Name | Definite | Pronoun) for one in others
        ):
            return filled(Excepting(phrase._replace(determiner="no"), exception.phrase))
    return None


# "Else" and "other"


@rule("noun_part", "<quantifier_pronoun> else <=pronoun_restrictions>?")
def _else(phrase: Quantified, restrictions: Phrase[Restrictions] | None) -> Built[Excepting] | None:
    """ "No one else sings", "everyone else in the choir hums"."""
    if phrase.determiner == "not all":
        return None
    noun = first_nominal(phrase.nominal)
    nominal = restrict(noun._replace(words=()), restrictions.tree) if restrictions else Built(noun)
    return nominal and Built(Excepting(phrase._replace(nominal=nominal.value), THOSE_MENTIONED), nominal.cost)


@rule("noun_part", "{all|no|any|every} other <nominal> / {all} of? the other <nominal>")
def _other(determiner: Determiner, nominal: Nominals) -> Excepting | None:
    """ "All other guests pay". "Every other day" is every second one."""
    is_alternate = determiner == "every" and has_trait(first_nominal(nominal).head, "noun", Trait.TIME + Trait.ABSTRACT)
    return None if is_alternate else Excepting(Quantified(determiner, nominal), THOSE_MENTIONED)


@rule("noun_part", "no other <nominal> than|but|except <excepted>")
def _no_other_than(nominal: Nominals, phrase: NounPhrase) -> Excepting:
    """ "No other guest than Ann sings"."""
    return Excepting(Quantified("no", nominal), phrase)


def splits_exception(junction: Junction[NounPhrase]) -> bool:
    """Whether a list cuts off what "only" or "except" reaches over, or takes the "but" of an exception for "and"."""
    for before, item in zip(junction.items, junction.items[1:], strict=False):
        opening, closing = leaves(item)[0], leaves(before)[-1]
        has_quantifier = isinstance(opening, Only | Excepting) or (
            isinstance(opening, Quantified) and opening.determiner
        )
        is_open = isinstance(closing, Only | Excepting) or determiner_of(closing) == "only"
        if is_open and not has_quantifier:
            return True
        is_denial = isinstance(opening, Only) or determiner_of(opening) in ("no", "not all", "only")
        is_contrast = has_quantifier and determiner_of(closing) in ("a", "one", "some", "several")
        if junction.marker == "but" and not is_denial and not is_contrast:
            return True
    return False


def may_be_exception(junction: Junction[PredicateTree]) -> bool:
    """Whether the "but" between two predicates follows "every" or "no", as in "is kind to everyone but Bo"."""
    if junction.marker != "but":
        return False
    for node in subtrees(junction.items[-2]):
        match node:
            case Quantified(determiner) if determiner in EXCEPTED or determiner == "any":
                return True
            case Complement("adverb", str(time)) if time.split()[0] in EXCEPTED:
                return True
    return False
