"""Phrases that leave out their verb or their noun: "but Ann has", "so does Bo", "and Mary salad", "a red one"."""

from __future__ import annotations

from tollens.readers.english.attachment import change_cores
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.grammar.auxiliaries import after_auxiliary, perfect
from tollens.readers.english.grammar.existence import there
from tollens.readers.english.grammar.nominals import Relative, Restrictions, restrict
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.tree import (
    ONE,
    THEM,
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
    Pronoun,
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


add("stranded*", "<be*> <aside> {not}?", lambda tense, _, no: after_auxiliary(tense, no, Elided("be")))
add("stranded*", "<do*> <aside> {not}?", lambda tense, _, no: after_auxiliary(tense, no, Elided("do")))
# Ann did so. Ann has done so.
add("verb_part:sg", "does so", lambda: Elided("do"))
add("verb_part:pl|base", "do so", lambda: Elided("do"))
add("verb_part:participle", "done so", lambda: Elided("do"))
add("verb_part:sg|pl", "did so", lambda: Marked("past", Elided("do")))
words("parallel", ",? too|also|either / ,? as well")


@rule("unit", "<subject*> <emphasis>? <stranded*> <parallel>? <afterword>?", UNUSUAL)
def _with_stranded(
    subject: NounPhrase, _: bool | None, predicate: PredicateTree, is_parallel: bool | None, __: bool | None
) -> Built[Clause] | None:
    return _elided(subject, _as_parallel(predicate) if is_parallel else predicate)


# Ann never does.
add("stranded*", "never <auxiliary*>", lambda said: _stranded(said, "not"))


def _as_parallel(predicate: PredicateTree | None) -> PredicateTree | None:
    return predicate and change_cores(predicate, lambda said: said._replace(is_parallel=True))


def _elided(subject: NounPhrase, predicate: PredicateTree | None) -> Built[Clause] | None:
    """ "Bo has not left, but Ann has". A subject with "a" likelier ends the clause before."""
    is_indefinite = isinstance(subject, Quantified) and subject.determiner == "a"
    return None if predicate is None else Built(Clause(subject, predicate), UNUSUAL * is_indefinite)


@rule("unit", "{so|neither|nor} <auxiliary*> <subject*>", UNUSUAL)
def _likewise(word: str, auxiliary: Marked[PredicateTree], subject: NounPhrase) -> Built[Clause] | None:
    """ "Bo has left, and so has Ann", "Bo cannot swim, and neither can Ann"."""
    return _elided(subject, _as_parallel(_stranded(auxiliary, None if word == "so" else "not")))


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


# Nouns that are left out

# Ann has one. There was none. Ann does not have any.
add("object", "one", lambda: Quantified("a", ONE), UNUSUAL)
add("object", "{any|some}", lambda word: Quantified(word, ONE), UNUSUAL)
add("object", "none", lambda: Quantified("no", ONE), UNUSUAL)
add("unit", "<there_is> {not}? {one|any|some|none}", lambda tense, no, word: there(tense, no, _lone(word)), UNUSUAL)
add("unit", "<there_is> {not}?", lambda tense, no: there(tense, no, _lone("one")), UNUSUAL)
add("predicate_part", "one", lambda: ONE, UNUSUAL)
# This one is red. The red ones are big.
add("compound:sg", "<modifier> one", lambda modifier: ONE._replace(modifiers=(modifier,)), UNUSUAL)
add("compound:pl", "<modifier> ones", lambda modifier: ONE._replace(modifiers=(modifier,), number="pl"))
add("definite", "{this|that} one", lambda word: Definite(word, ONE))


@rule("definite", "the one <=restrictions:sg>", UNUSUAL)
def _the_one(rest: Phrase[Restrictions]) -> Definite | None:
    """ "The one on the left", "the one Bo left"."""
    is_someone = isinstance(rest.tree[0], Relative) and rest.tree[0].pronoun
    nominal = None if is_someone else restrict(ONE._replace(words=("one", *rest.words)), rest.tree)
    return nominal and Definite("the", nominal.value)


# All of them sing.
add("quantified", "<partitive> them", lambda determiner: Quantified(determiner, THEM, presupposed=True))
# Yours is red.
for _word, _owner in {"mine": "my", "yours": "your", "ours": "our", "hers": "her", "theirs": "their"}.items():
    words("definite", _word, Definite("the", ONE._replace(complements=(Complement("'s", Pronoun(_owner)),))))
# The former sings.
add("noun_part", "the {former|latter}", Pronoun)


def _lone(word: str) -> Quantified:
    return Quantified("no" if word == "none" else "a" if word == "one" else "any", ONE)
