"""A phrase beside a clause that says more of its subject, or the same of another: "having paid,", ", unlike Bo,"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.attachment import has_object
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.inclusion import including
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.tree import (
    GAP,
    Apposed,
    Clause,
    ClauseTree,
    Closed,
    Definite,
    Embedded,
    Junction,
    Marked,
    Name,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    leaves,
    markers,
    subtrees,
)

_FACTUAL: Final = {"past", "perfect", "progressive", "not", "ever", "always"}
_DENIABLE: Final = {*_FACTUAL, "can", "could", "will"}


def _is_one_in_particular(whole: ClauseTree) -> bool:
    """In a rule, "you" and "the applicant" are anyone, and the phrase is a condition."""
    match whole:
        case Clause(Name() | Pronoun("i" | "we" | "he" | "she")):
            return True
        case Clause(Definite() | Pronoun(), predicate):
            return "past" in markers(predicate)
    return False


def _in_passing(whole: Clause, said: PredicateTree) -> Clause:
    return Clause(Apposed(whole.subject, Clause(GAP, said)), whole.predicate)


@rule("unit", "{not}? having <verb_phrase:participle> , <simple_clause>")
def _having_done(negation: str | None, deed: PredicateTree, whole: Clause) -> Clause | None:
    """ "Having paid the fee, Ann can enter"."""
    if not {"will", "would"}.isdisjoint(markers(whole.predicate)):
        return None  # by then
    done: PredicateTree = Marked("past" if "past" in markers(whole.predicate) else "perfect", deed)
    return _in_passing(whole, Not(done) if negation else done) if _is_one_in_particular(whole) else None


add("doing", "<verb_phrase:ing> / being <predicate>")
words("beside_doing", "besides / in addition to / as well as", "too")
words("beside_doing", "instead of / rather than / far from", "instead")


@rule("unit", "<beside_doing> <doing> , <simple_clause>")
def _beside_doing(relation: str, deed: PredicateTree, whole: ClauseTree) -> ClauseTree | None:
    """ "Besides being a vet, Ann flies", "instead of walking, Bo rode". Under a modal, the phrase may share it."""
    if not isinstance(whole, Clause) or not _is_one_in_particular(whole):
        return None
    signs = markers(whole.predicate)
    if not _FACTUAL.issuperset(signs) or isinstance(deed, Junction):
        return None
    said = marked("past" * ("past" in signs), deed)
    return Marked("preferred", _in_passing(whole, said if relation == "too" else Not(said)))


@rule("unit", "<despite> {not}? <doing> , <simple_clause>")
def _despite_doing(_: bool, negation: str | None, deed: PredicateTree, whole: ClauseTree) -> ClauseTree | None:
    """ "Despite being a vet, Ann is poor"."""
    return _beside_doing("instead" if negation else "too", deed, whole)


# Rather than resign, Ann apologised.
add("unit", "rather than <verb_phrase:base> , <simple_clause>", lambda *parts: _beside_doing("instead", *parts))


@rule("unit", "<simple_clause> ,? instead of <doing>")
def _instead_at_the_end(whole: Clause, deed: PredicateTree) -> ClauseTree | None:
    """ "Bo rode instead of walking". Who "wanted to ride instead of walking" may have walked."""
    said, signs = core(whole.predicate), markers(whole.predicate)
    if not isinstance(said, Relation) or "not" in signs or any(type(one) is Embedded for one in subtrees(said)):
        return None
    is_done = said.word in Mark.REAL_OBJECT or (said.word in Mark.BARE_DEED and not has_object(said))
    return _beside_doing("instead", deed, whole) if is_done else None


@rule("unit", "{like|unlike} <noun_phrase> , <simple_clause>")
def _compared(word: str, others: NounPhrase, whole: ClauseTree) -> ClauseTree | None:
    """ "Unlike Bo, Ann is a vet", "like all members, Ann pays". With a pronoun in it, each may have their own."""
    if not isinstance(whole, Clause) or not isinstance(whole.subject, Name | Definite | Pronoun):
        return None
    predicate = whole.predicate
    if isinstance(predicate, Junction) or any(type(node) is Pronoun for node in subtrees(predicate)):
        return None
    if isinstance(others, Quantified):
        covered = including(others, whole.subject, predicate) if word == "like" else None
        return covered and Marked("preferred", covered)
    if getattr(others, "op", "and") != "and" or not all(isinstance(one, Name | Definite) for one in leaves(others)):
        return None
    if word == "like" and not _is_state(predicate):
        return None  # "like the wind, Ann ran"
    if word == "unlike" and not _DENIABLE.issuperset(markers(predicate)):
        return None
    said = predicate if word != "unlike" else predicate.body if isinstance(predicate, Not) else Not(predicate)
    each = (Clause(one, said) for one in leaves(others))
    return Marked("preferred", Closed(Junction("and", (whole, *each), "both")))


def _is_state(predicate: PredicateTree) -> bool:
    said = core(predicate)
    is_deed = isinstance(said, Relation) and said.kind in ("verb", "passive") and said.word not in Mark.STATE
    return not is_deed or not {"not", "can", "must"}.isdisjoint(markers(predicate))


# Ann, unlike Bo, is a vet. Ann, as well as Bo, is a vet.
add(
    "unit",
    "<subject*> , {like|unlike} <noun_phrase> , <whole_verb_phrase*>",
    lambda subject, word, others, predicate: _compared(word, others, Clause(subject, predicate)),
)
add(
    "unit",
    "<subject*> , as well as <individuals> , <whole_verb_phrase*>",
    lambda subject, others, predicate: _compared("as well as", others, Clause(subject, predicate)),
)


@rule("unit", "<individual> , along|together with <individual> , <whole_verb_phrase>")
def _together(first: NounPhrase, second: NounPhrase, predicate: PredicateTree) -> ClauseTree | None:
    """ "Ann, along with Bo, signed". As with "and", the verb says whether each one did."""
    is_plain = "not" not in markers(predicate) and not any(type(node) is Pronoun for node in subtrees(predicate))
    return Marked("preferred", Clause(Junction("and", (first, second)), predicate)) if is_plain else None
