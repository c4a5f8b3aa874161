"""Clauses that leave out their verb: "but Ann has", "so does Bo", "and Mary salad"."""

from tollens.readers.english.chart import Built
from tollens.readers.english.grammar.auxiliaries import after_auxiliary, perfect
from tollens.readers.english.grammar.table import UNUSUAL, add, rule
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Elided,
    Junction,
    Marked,
    Name,
    NounPhrase,
    PredicateTree,
    Quantified,
    Relation,
)

# An auxiliary's value is its tense or modal, and what it stands for.
add("auxiliary*", "<be*>", lambda tense: Marked(tense, Elided("be")))
add("auxiliary*", "<do*>", lambda tense: Marked(tense, Elided("do")))
add("auxiliary*", "<have*>", lambda tense: Marked(tense, Marked("perfect", Elided("have"))))
add("auxiliary*", "<modal*>", lambda modal: Marked(modal, Elided("modal")))


@rule("stranded*", "<auxiliary*> {not}?")
def _stranded(auxiliary: Marked[PredicateTree], negation: str | None) -> PredicateTree | None:
    return after_auxiliary(auxiliary.marker, negation, auxiliary.body)


# Ann will be. Ann has not been. Ann may have. Ann must have been.
add("stranded*", "<modal*> {not}? be", lambda modal, no: after_auxiliary(modal, no, Elided("be")))
add("stranded*", "<have*> {not}? been", lambda tense, no: perfect(tense, no, Elided("be")))
add(
    "stranded*",
    "<modal*> {not}? have {been}?",
    lambda modal, no, be: perfect(modal, no, Elided("be" if be else "have")),
)


@rule(
    "unit",
    "<subject*> also|really|actually? <stranded*> too|also|either? / <subject*> <stranded*> , too|either",
    UNUSUAL,
)
@rule("unit", "<subject*> <stranded*> as well", UNUSUAL)
def _elided(subject: NounPhrase, predicate: PredicateTree | None) -> Built[Clause] | None:
    """ "Bo has not left, but Ann has". A subject with "a" likelier ends the clause before."""
    is_indefinite = isinstance(subject, Quantified) and subject.determiner == "a"
    return None if predicate is None else Built(Clause(subject, predicate), UNUSUAL * is_indefinite)


@rule("unit", "{so|neither} <auxiliary*> <subject*>", UNUSUAL)
def _likewise(word: str, auxiliary: Marked[PredicateTree], subject: NounPhrase) -> Built[Clause] | None:
    """ "Bo has left, and so has Ann", "Bo cannot swim, and neither can Ann"."""
    return _elided(subject, _stranded(auxiliary, None if word == "so" else "not"))


@rule("part", "<chain> ,? {nor} <auxiliary*> <subject*> / <chain> , {as} <auxiliary*> <subject*>", UNUSUAL)
def _joined(
    first: ClauseTree, word: str, auxiliary: Marked[PredicateTree], subject: NounPhrase
) -> Built[ClauseTree] | None:
    """ "Bo has not left, nor has Ann", "Bo has left, as has Ann"."""
    second = _likewise("neither" if word == "nor" else "so", auxiliary, subject)
    return second and Built(Junction("and", (first, second.value), comma=True), second.cost)


@rule("part", "<simple_clause> ,? and <name> <object>", UNUSUAL)
def _gapped(first: ClauseTree, subject: Name, second: NounPhrase) -> ClauseTree | None:
    """ "Tom ordered soup and Mary salad"."""
    if not isinstance(first, Clause) or not isinstance(first.subject, Name):
        return None
    said = first.predicate
    verb = said.body if isinstance(said, Marked) and said.marker == "past" else said
    match verb, second:
        case Relation("verb", _, (Complement("", Quantified() | Definite()),)), Quantified() | Definite():
            repeated: PredicateTree = verb._replace(complements=(Complement("", second),))
            return Junction("and", (first, Clause(subject, repeated if verb is said else Marked("past", repeated))))
    return None
