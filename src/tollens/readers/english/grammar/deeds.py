"""Nouns for the two sides of a deed: "a killer hates his victim" is about whoever kills anyone."""

from __future__ import annotations

from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.grammar.places import objects_in
from tollens.readers.english.grammar.relatives import reduced
from tollens.readers.english.grammar.table import add, rule
from tollens.readers.english.lexicon.words import may_take_object
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.tree import (
    THING,
    Binding,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Conditional,
    Definite,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Relation,
    markers,
    subtrees,
)

_SUFFERERS: Final = ("victim", "prey", "target")
"""Nouns for whoever a deed is done to, whatever the deed."""
_OWN: Final = [(Complement("'s", Pronoun(word)),) for word in ("his", "her", "its", "their", "his or her")]
_DOER, _SUFFERER = "the doer", "the sufferer"


@rule("unit", "{a|an|every|each|any|no} <noun:sg> <whole_verb_phrase:sg>")
def _doer(determiner: str, noun: Nominal, predicate: PredicateTree) -> ClauseTree | None:
    """ "A robber always knows his victim"."""
    said = _about_sufferer(predicate)
    if said is None or (verb := _deed_of(noun.head)) is None or any(type(node) is Pronoun for node in subtrees(said)):
        return None
    # With "a", only "always" or "never" shows that it is about every one.
    signs = set(markers(said))
    if not signs <= {"not", "always", "ever"} or (determiner in ("a", "an") and not signs & {"always", "ever"}):
        return None
    doer = Name((_DOER,))
    deed = Clause(doer, Relation("verb", verb, (Complement("", Name((_SUFFERER,))),)))
    main: ClauseTree = Clause(doer, said)
    whole = Conditional("if", Not(main) if determiner == "no" else main, deed, fronted=True)
    return Closed(Marked("preferred", Binding(True, _DOER, THING, Binding(True, _SUFFERER, THING, whole))))


def _about_sufferer(predicate: PredicateTree) -> PredicateTree | None:
    """The predicate with a variable for "his victim". None unless each part of it has that phrase."""
    if isinstance(predicate, Junction):
        items = tuple(map(_about_sufferer, predicate.items))
        return None if None in items else predicate._replace(items=items)
    places = [place for place in objects_in(predicate) if _is_sufferer(place.phrase)]
    return places[0].filled(Name((_SUFFERER,))) if len(places) == 1 else None


def _is_sufferer(phrase: NounPhrase) -> bool:
    match phrase:
        case Definite(_, Nominal(head, _, (), complements, ())):
            return head in _SUFFERERS and complements in _OWN
    return False


def _deed_of(noun: str) -> str | None:
    """The verb in "killer", "robber", "abuser" or "abductor"."""
    if not noun.endswith(("er", "or")) or not is_for_people(noun):
        return None
    stem = noun[:-2]
    stems = (stem, stem + "e", *([stem[:-1]] if stem[-2:] == stem[-1:] * 2 else []))
    return next((one for one in stems if lexicon.lexeme(one, "verb").senses and may_take_object(one)), None)


# Everyone who lives therein is rich.
add("adjunct", "therein", lambda: Complement("in", Pronoun("it")))


@rule("reduced", "not <comparison> than <object> / not <adjective> <prepositional>")
def _denied(word: str, rest: NounPhrase | Complement) -> ClauseTree | None:
    """ "Everyone not richer than Ann pays", "everyone not afraid of dogs"."""
    complement = rest if isinstance(rest, Complement) else Complement("than", rest)
    return reduced(Not(Relation("adjective", word, (complement,))))
