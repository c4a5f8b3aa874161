"""What is said of several in turn: "each other", "respectively", "cannot be both"."""

from __future__ import annotations

from itertools import combinations, permutations
from typing import Final

from tollens.readers.english.attachment import with_object
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.places import Place, objects_in
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import is_for_people, is_real_place
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Binding,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Conditional,
    Definite,
    Identity,
    Junction,
    Marked,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    cores,
    head_word,
    markers,
)

_EACH_OTHER: Final = Pronoun("each other")
_TWO_WAY: Final = ("next to", "beside", "near")
_IN_TURN: Final = ("follow", "succeed", "precede", "chase", "replace", "contain", "cover")
_MOST_MEMBERS: Final = 8
_ONE, _ANOTHER = "the one", "the other"
"""Variables that no text can name, as a name never has a space in a word."""


def _named(phrase: NounPhrase) -> tuple[NounPhrase, ...]:
    """The items of a list of single individuals, or nothing."""
    if not isinstance(phrase, Junction) or phrase.op != "and":
        return ()
    is_single = all(
        isinstance(item, Name) or (isinstance(item, Definite) and item.nominal.number == "sg") for item in phrase.items
    )
    return phrase.items if is_single else ()


_TRUTH_VALUES: Final = ("true", "false", "case", "untrue")
"""Said of statements, which have a rule of their own."""


def _each(clauses: list[ClauseTree]) -> Closed:
    return Closed(Junction("and", tuple(clauses), "both"))


# Each other

words("each_other", "each other / one another")
add("reciprocal", "<verb_phrase:pl> <each_other>", lambda predicate, _: with_object(predicate, _EACH_OTHER))


@rule("reciprocal", "<be:pl> {not}? <=compound:pl> of|with <each_other>")
def _mutual_noun(tense: str, negation: str | None, noun: Phrase[Nominals], _: bool) -> PredicateTree | None:
    """ "Ann and Bo are friends of each other"."""
    if not isinstance(noun.tree, Nominal):
        return None
    said: PredicateTree = marked(tense, noun.tree._replace(complements=(Complement("of", _EACH_OTHER),)))
    return Not(said) if negation else said


@rule("reciprocal", "<be:pl> {not}? <preposition> <each_other>")
def _mutual_place(tense: str, negation: str | None, role: str, _: bool) -> PredicateTree | None:
    """ "Ann and Bo are next to each other". Of two things on top of each other, just one is on top."""
    said: PredicateTree = marked(tense, Relation("place", "", (Complement(role, _EACH_OTHER),)))
    return (Not(said) if negation else said) if role in _TWO_WAY else None


@rule("unit", "<subject:pl> all|both? <reciprocal>")
def _reciprocal(subject: NounPhrase, predicate: PredicateTree) -> list[ClauseTree]:
    """ "Ann and Bo trust each other". Of three who "sit next to each other", two are no neighbours."""
    places = [place for place in objects_in(predicate) if place.phrase == _EACH_OTHER]
    said = core(predicate)
    if not places or not isinstance(said, Relation | Nominal) or _is_one_way(said):
        return []
    of, members = places[0].filled, _named(subject)
    is_state = isinstance(said, Nominal) or said.word in Mark.STATE or said.word in Mark.SYMMETRIC
    is_state = is_state and len(said.complements) == 1 and said.complements[0].role not in _TWO_WAY
    if len(members) == 2 or (members and is_state and len(members) <= _MOST_MEMBERS):
        pairs: list[ClauseTree] = [Clause(one, of(other)) for one, other in permutations(members, 2)]
        # "Do not trust each other" may deny only that it is mutual.
        either = Closed(Junction("or", tuple(pairs), "either"))
        return [_each(pairs), either] if "not" in markers(predicate) else [_each(pairs)]
    match subject:
        case Quantified("all", Nominal() as nominal) if is_state and "not" not in markers(predicate):
            one, other = Name((_ONE,)), Name((_ANOTHER,))
            body = Conditional("if", Clause(one, of(other)), Not(Clause(one, Identity(other))), fronted=True)
            return [Binding(True, _ONE, nominal, Binding(True, _ANOTHER, nominal, body))]
    return []


def _is_one_way(said: Relation | Nominal) -> bool:
    """What is "stacked on each other" or "follows each other" does so in one direction."""
    role = next(one.role for one in said.complements if one.value == _EACH_OTHER)
    return role not in ("", "to", "with", "of", "for", "at", "from", "about", *_TWO_WAY) or head_word(said) in _IN_TURN


@rule("part", "<simple_clause> ,? and vice versa")
def _both_ways(whole: ClauseTree) -> Closed | None:
    """ "Ann admires Bo, and vice versa"."""
    if not isinstance(whole, Clause) or not isinstance(whole.subject, Name | Definite):
        return None
    match objects_in(whole.predicate):
        case [Place(Name() | Definite() as other, filled)]:
            return _each([whole, Clause(other, filled(whole.subject))])
    return None


# Different ones


@rule("unit", "<subject:pl> <be:pl> all|two? different|distinct <compound:pl>")
def _different(subject: NounPhrase, tense: str, kind: Nominals) -> ClauseTree | None:
    """ "Peru and Chile are different countries". "Ann and Bo are different heights" says something else."""
    members = _named(subject)
    if not isinstance(kind, Nominal) or not 1 < len(members) <= _MOST_MEMBERS:
        return None
    if not (is_for_people(kind.head) or is_real_place(kind.head) or has_trait(kind.head, "noun", Trait.GROUP)):
        return None
    is_one: PredicateTree = marked(tense, kind._replace(number="sg", words=()))
    differ = (Clause(one, Not(Identity(other))) for one, other in combinations(members, 2))
    return _each([*(Clause(one, is_one) for one in members), *differ])


# Respectively


@rule("unit", "<simple_clause> ,? respectively")
def _respectively(whole: ClauseTree) -> Closed | None:
    """ "Ann and Bo live in Rome and Oslo, respectively", "Ann and Bo are a vet and a judge respectively"."""
    if not isinstance(whole, Clause) or "not" in markers(whole.predicate):
        return None
    members = _named(whole.subject)
    ways = [said for said in _in_turn(whole.predicate) if len(said) == len(members)]
    return _each([Clause(*pair) for pair in zip(members, ways[0], strict=True)]) if len(ways) == 1 else None


# Ann and Bo respectively own a cat and a dog.
add("unit", "<subject:pl> ,? respectively ,? <whole_verb_phrase:pl>", lambda *parts: _respectively(Clause(*parts)))


def _in_turn(predicate: PredicateTree) -> list[list[PredicateTree]]:
    """For each list in a predicate, what it says with one item at a time."""
    if isinstance(predicate, Marked):
        return [[predicate._replace(body=one) for one in said] for said in _in_turn(predicate.body)]
    if isinstance(predicate, Junction):
        return [list(predicate.items)] if predicate.op == "and" else []
    return [
        [place.filled(item) for item in place.phrase.items]
        for place in objects_in(predicate)
        if isinstance(place.phrase, Junction) and place.phrase.op == "and"
    ]


# Not both


@rule("not_both", "can not|never be <predicate_part> / is|are never <predicate_part>")
@rule("not_both", "can not|never <verb_part:base>")
def _not_both(predicate: PredicateTree) -> PredicateTree | None:
    """ "Cannot be both a cat and a dog", "cannot have both soup and salad": this says what is never so."""
    match predicate:
        case Junction("and", items, "both") if not any(getattr(core(one), "kind", "") == "verb" for one in items):
            return Not(predicate)
        case Relation("verb", "have", (Complement("", Junction("and", _, "both")),)):
            return Not(predicate)
    return None


# Ann could not have been both at home and at work.
add(
    "not_both",
    "can|could not have been <predicate_part> / could not|never be <predicate_part>",
    lambda it: _not_both(it) and Not(Marked("past", it)),
)


@rule("unit", "<subject> <not_both>")
def _cannot_both(subject: NounPhrase, denial: PredicateTree) -> ClauseTree | None:
    """ "A number cannot be both odd and even"."""
    if isinstance(subject, Quantified):
        is_anything = subject in (Quantified("some", THING), Quantified("some", PERSON))
        if subject.determiner not in ("a", "", "any", "every", "each") and not is_anything:
            return None
        subject = subject._replace(determiner="each")
    elif subject == Pronoun("you"):
        return Marked("preferred", _each([Clause(Quantified("each", PERSON), denial), Clause(subject, denial)]))
    elif not isinstance(subject, Name | Definite | Pronoun):
        return None
    return Marked("preferred", Clause(subject, denial))


# One cannot be both awake and asleep. It is impossible to be both awake and asleep.
add("unit", "one <not_both>", lambda denial: _cannot_both(Quantified("each", THING), denial))


@rule("unit", "it is impossible to be <predicate_part> / it is not possible to be <predicate_part>")
def _impossible_to_be(predicate: PredicateTree) -> ClauseTree | None:
    """ "It is impossible to be both awake and asleep"."""
    denial = _not_both(predicate)
    return None if denial is None else _cannot_both(Quantified("each", THING), denial)


@rule("unit", "<quantified> can ever? be <predicate_part>")
def _none_can_be(subject: Quantified, predicate: PredicateTree) -> ClauseTree | None:
    """ "Nothing can be both a cat and a dog"."""
    is_denial = subject.determiner == "no" and _not_both(predicate)
    return Marked("preferred", Clause(subject, predicate)) if is_denial else None


@rule("unit", "<subject:pl> can not both|all be <predicate>")
def _cannot_both_be(subject: NounPhrase, predicate: PredicateTree) -> ClauseTree | None:
    """ "Ann and Bo cannot both be guilty". Who "cannot both be promoted" may just not be allowed to."""
    is_state = not any(isinstance(said, Relation) and said.kind == "passive" for said in cores(predicate))
    return _not_each(subject, predicate) if is_state and head_word(predicate) not in _TRUTH_VALUES else None


# Ann and Bo are never both late.
add("unit", "<subject:pl> are never both|all <predicate>", _cannot_both_be)


def _not_each(subject: NounPhrase, predicate: PredicateTree) -> ClauseTree | None:
    members = _named(subject)
    return Closed(Not(_each([Clause(one, predicate) for one in members]))) if members else None


# Ann and Bo will not both come. Ann and Bo have not both left.
add("unit", "<subject:pl> will not both|all <verb_phrase:base>", lambda it, does: _not_each(it, Marked("will", does)))
add(
    "unit",
    "<subject:pl> have not both|all <verb_phrase:participle>",
    lambda subject, done: _not_each(subject, Marked("perfect", done)),
)


@rule("unit", "you|we|one can not have both <noun_phrase> <predicate_part>")
def _cannot_have_both(listed: NounPhrase, state: PredicateTree) -> ClauseTree | None:
    """ "We cannot have both the pump and the fan running"."""
    said = core(state)
    is_state = isinstance(said, Relation) and said.kind != "place" and not said.complements
    whole = _not_each(listed, state) if is_state else None
    return whole and Marked("preferred", Marked("preferred", whole))
