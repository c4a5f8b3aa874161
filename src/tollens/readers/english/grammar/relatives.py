"""Relative clauses. One whose subject is the pronoun has the form of its verb, and so agrees with its noun."""

from __future__ import annotations

from functools import partial

from tollens.readers.english.attachment import attach, lacks_object, with_object
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.nominals import Relative
from tollens.readers.english.grammar.sharing import says_when
from tollens.readers.english.grammar.table import FAR_FETCHED, UNUSUAL, add, rule
from tollens.readers.english.lexicon.words import analyses, commonest_use
from tollens.readers.english.tree import (
    GAP,
    Clause,
    ClauseTree,
    Complement,
    Definite,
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
    determiner_of,
    head_word,
    markers,
)

Relatives = tuple[Relative, ...]

# Every letter written by Ann that is lost was long.
add("relatives*", "<relative*>", lambda relative: (relative,))
add("relatives*", "<reduced> <relatives*>?", lambda clause, rest: (Relative(clause), *(rest or ())))


@rule("relatives*", "<relative*> ,? and|but <relatives*>")
def _all_of(first: Relative, rest: Relatives) -> Relatives | None:
    """ "Everyone who sings and who dances is happy"."""
    return (first, *rest) if rest[0].pronoun else None


@rule("relatives*", "<relative> <relative*>")
def _stacked(first: Relative, second: Relative) -> Relatives | None:
    """ "Every song that Ann likes that is old is slow". The first ends in its verb, so both are about songs."""
    said = core(first.clause.predicate) if isinstance(first.clause, Clause) else None
    ends_in_verb = isinstance(said, Relation) and [one.value for one in said.complements] == [GAP]
    return (first, second) if ends_in_verb and second.pronoun else None


@rule("or_relatives*", "or <relative*> <or_relatives*>?")
def _alternatives(first: Relative, rest: Relatives | None) -> Relatives | None:
    return (first, *(rest or ())) if first.pronoun else None


@rule("relatives*", "<relative*> <or_relatives*>")
def _any_of(first: Relative, rest: Relatives) -> Relatives:
    """ "Everyone who sings or who dances is happy"."""
    return (Relative(Junction("or", tuple(one.clause for one in (first, *rest))), first.pronoun),)


@rule("relative*", "{who|that|which} <aside>? <whole_verb_phrase*>")
def _subject_relative(pronoun: str, _: bool | None, predicate: PredicateTree) -> Relative:
    """ "Every dog that barks is loud"."""
    return Relative(Clause(GAP, predicate), pronoun)


# A finite verb phrase with nothing missing.
add("whole_verb_phrase*", "<verb_phrase*:sg|pl>", lambda predicate: None if lacks_object(predicate) else predicate)


@rule("relative", "whose <=compound*> <whole_verb_phrase*>")
def _whose(owned: Phrase[Nominals], predicate: PredicateTree) -> Relative | None:
    """ "Everyone whose dog barks is fined"."""
    if not isinstance(owned.tree, Nominal):
        return None
    nominal = owned.tree._replace(complements=(Complement("'s", GAP),), words=owned.words)
    return Relative(Clause(Definite("the", nominal), predicate))


@rule("relative", "{who|whom|that|which}? <open_clause>")
def _object_relative(pronoun: str | None, clause: ClauseTree) -> Built[Relative] | None:
    """ "Every book that Mina recommends is long". It is costly where nothing shows that a subject starts."""
    if not isinstance(clause, Clause) or (predicate := with_object(clause.predicate)) is None:
        return None
    subject = clause.subject
    relative = Relative(Clause(subject, predicate))
    if isinstance(subject, Name | Pronoun | Definite) or (isinstance(subject, Quantified) and subject.determiner):
        # In "my text she would have replied", "have" is an auxiliary.
        if (
            not pronoun
            and isinstance(subject, Name)
            and not markers(predicate)
            and commonest_use(head_word(predicate)) == "noun"
        ):
            return Built(relative, FAR_FETCHED)  # "Social Security benefits"
        return Built(relative, UNUSUAL * (not pronoun and lacks_object(clause.predicate) and bool(markers(predicate))))
    # "People who work night shifts" are hardly people whom a work night shifts.
    words = subject.nominal.words if isinstance(subject, Quantified) and isinstance(subject.nominal, Nominal) else ()
    is_verb = bool(words) and any(one.lexeme.pos == "verb" and one.lexeme.frequency for one in analyses(words[0]))
    return Built(relative, FAR_FETCHED * (not pronoun or (is_verb and (pronoun == "who" or len(words) > 1))))


@rule("relative", "<preposition> whom|which <simple_clause>")
def _fronted_preposition(preposition: str, clause: ClauseTree) -> Relative | None:
    """ "Every town in which Ann lives is small"."""
    if not isinstance(clause, Clause) or (predicate := attach(clause.predicate, Complement(preposition, GAP))) is None:
        return None
    return Relative(Clause(clause.subject, predicate))


@rule("relative", "that|which? <subject*> <be*> {in|on|at|from|under|with}")
def _stranded_place(subject: NounPhrase, tense: str, role: str) -> Relative | None:
    """ "The room Ann is in"."""
    place: PredicateTree = Relation("place", "", (Complement(role, GAP),))
    return Relative(Clause(subject, marked(tense, place))) if isinstance(subject, Name | Definite | Pronoun) else None


# Every town where Ann lives is small.
add("relative", "where <simple_clause>", partial(_fronted_preposition, "in"))


def reduced(predicate: PredicateTree) -> Clause:
    """A relative clause without its "that is"."""
    return Clause(GAP, Marked("reduced", predicate))


@rule("reduced", "<predicate_part>")
def _reduced(predicate: PredicateTree) -> Built[Clause] | None:
    """ "Every letter written by Ann is long". Of single words, only a passive can follow its noun."""
    relation = core(predicate)
    if not isinstance(relation, Relation) or relation.kind == "place" or isinstance(predicate, Junction):
        return None
    if not relation.complements:
        return Built(reduced(predicate), UNUSUAL) if relation.kind == "passive" else None
    first = relation.complements[0]
    if (relation.kind, relation.word) == ("verb", "include") and _starts_bare(first.value):
        return Built(reduced(predicate), FAR_FETCHED)  # "staff including interns" are likelier all the staff
    is_compound = (
        relation.kind == "passive" and not first.role and determiner_of(first.value) == ""
    )  # "a bulk billed visit"
    return Built(reduced(predicate), UNUSUAL * is_compound) if any(one.value for one in relation.complements) else None


def _starts_bare(phrase: object) -> bool:
    return _starts_bare(phrase.items[0]) if isinstance(phrase, Junction) else determiner_of(phrase) == ""


@rule("reduced", "{commonly|frequently|often} <passive> <adjuncts>")
def _often_done(adverb: str, lemma: str, complements: tuple[Complement, ...]) -> Clause:
    """ "Every herb often used in soup is cheap". Only here can the adverb not be about how many there are."""
    return reduced(Relation("passive", lemma, (*complements, Complement("adverb", adverb))))


@rule("reduced", "<prepositional> <adjunct>", UNUSUAL)
def _there_and_then(place: Complement, time: Complement) -> Clause | None:
    """ "Everyone in the pub that night heard it"."""
    return reduced(Relation("place", "", (place, time))) if time.role == "adverb" and says_when(time) else None


# Every item not on sale is taxed.
add("reduced", "not <prepositional>", lambda place: reduced(Not(Relation("place", "", (place,)))))
