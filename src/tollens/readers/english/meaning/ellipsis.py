"""A predicate left out after an auxiliary: "so does Bo", "it didn't", "but Ann has"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from tollens.logic.formula import Formula, Term
from tollens.logic.records import NamedTuple
from tollens.readers.english.cues import names_in
from tollens.readers.english.discourse import Predication
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.meaning.context import Context, Unreadable, for_predicate, holds
from tollens.readers.english.modality import is_modal
from tollens.readers.english.tree import (
    UNSPOKEN,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Elided,
    Embedded,
    Excepting,
    Identity,
    Junction,
    Marked,
    Name,
    Node,
    Nominal,
    Not,
    Only,
    PredicateTree,
    Pronoun,
    Relation,
    Resolved,
    core,
    determiner_of,
    leaves,
    markers,
    subtrees,
)

_KEPT = ("progressive", "always", "ever")
_SPEAKERS = ("me", "my", "us", "our", "you", "your")
_FURTHEST = 8
_REPEAT_IT = "Repeat the words that are left out."


class _Source(NamedTuple):
    said: Predication
    repeated: PredicateTree


@for_predicate(Elided)
def _elided(predicate: Elided, context: Context, term: Term) -> Formula:
    """Each predicate that the auxiliary can stand for gives a reading, and one with the same subject comes first."""
    attempt, sentences = context.attempt, _sources(predicate, context)
    nearest = next(sentences, [])
    if not nearest and predicate.auxiliary == "there":
        return holds(Relation("place", "", (Complement("adverb", "there"),)), context, term)
    own = [one for one in nearest if one.said.subject == term and not predicate.is_parallel]
    if not own and not predicate.is_parallel and isinstance(term, str):
        farther = next(sentences, [])
        nearest += [one for one in farther if one.said.subject == term]
    sources = own or [one for one in nearest if not one.said.is_relative] or nearest
    options = list(dict.fromkeys(one.repeated for one in sources))
    if not options or any(_may_shift(node, bool(own)) for option in options for node in subtrees(option)):
        raise Unreadable("", _REPEAT_IT)
    if any(one.said.is_stated and any(type(node) is Embedded for node in subtrees(one.repeated)) for one in sources):
        raise Unreadable("", _REPEAT_IT)  # after "Bo promised to go", "he didn't" is about going
    repeated = attempt.pick(options)
    formula = holds(repeated, context, term)
    attempt.predications.append(Predication(term, repeated, False, context.stance == "stated"))
    return formula


def left_out_after(verb: Relation, subject: Term, context: Context) -> tuple[Complement, ...]:
    """In "if Ann goes to the party, Bo goes", Bo may go to the party. The last sentence counts after "too"."""
    attempt = context.attempt
    if verb.kind != "verb":
        return ()
    is_of_motion, before = verb.word in ("go", "come"), []
    if is_of_motion or attempt.has_too:
        alike = attempt.look_back(lambda sense: [one for one in sense.predications if _has_verb(one, verb.word)])
        before = next((found for _, found in islice(alike, _FURTHEST if is_of_motion else 1) if found), [])
    for earlier in (*before, *attempt.predications)[::-1]:
        said = core(earlier.predicate)
        if (
            isinstance(said, Relation)
            and _has_verb(earlier, verb.word)
            and (earlier.subject != subject or is_of_motion)
        ):
            phrases = said.complements
            is_fixed = all(isinstance(one.value, Name | Definite | str | None) for one in phrases)
            if not phrases or not is_fixed or any(type(node) is Pronoun for node in subtrees(phrases)):
                return ()
            is_needed = is_of_motion or (attempt.has_too and verb.word not in Mark.BARE_DEED)
            is_clear = is_needed and [one.role in ("", "to") for one in phrases] == [True]
            return phrases if is_clear or attempt.either("the same phrase", verb.word) else ()
    return ()


def _has_verb(predication: Predication, verb: str) -> bool:
    said = core(predication.predicate)
    return isinstance(said, Relation) and (said.kind, said.word) == ("verb", verb) and bool(said.complements)


def subjects_for(elided: Elided, context: Context) -> list[Term]:
    """Those of the latest clauses that it can repeat, which "it" likely stands for in "it didn't"."""
    sentences = _sources(elided, context)
    return [] if elided.is_parallel else [one.said.subject for _ in range(2) for one in next(sentences, [])]


def _sources(elided: Elided, context: Context) -> Iterator[list[_Source]]:
    """For each sentence that has any, from the latest."""
    attempt = context.attempt
    earlier = (said for _, said in attempt.look_back(lambda sense: sense.predications))
    for predications in (tuple(attempt.predications),), earlier:
        for said in predications:
            found = [_Source(one, repeated) for one in said if (repeated := _after(elided, one.predicate))]
            alike = [one for one in found if _has_modal(one.said.predicate) == (elided.auxiliary == "modal")]
            if found:
                yield alike or found


def _has_modal(predicate: PredicateTree) -> bool:
    return any(is_modal(marker) and marker != "would" for marker in markers(predicate))


def _may_shift(node: Node, is_same_subject: bool) -> bool:
    """After "Bo has no car", "Ann does" drops the "no", and "Ann does too" keeps it."""
    if isinstance(node, Pronoun):
        return not (is_same_subject or node.word in (*_SPEAKERS, "it", "them"))
    return isinstance(node, Junction | Not | Only | Excepting) or determiner_of(node) in ("no", "only", "not all")


def _after(elided: Elided, earlier: PredicateTree) -> PredicateTree | None:
    """What the auxiliary takes over from an earlier predicate. None if it cannot stand before that."""
    while isinstance(earlier, Not) or (isinstance(earlier, Marked) and earlier.marker not in _KEPT):
        earlier = earlier.body
    said = core(earlier)
    is_verb = isinstance(said, Relation) and said.kind == "verb" and "progressive" not in markers(earlier)
    if elided.auxiliary == "there":
        return earlier if isinstance(said, Relation) and said.kind == "place" else None
    return earlier if elided.auxiliary in ("modal", "have", "do" if is_verb else "be") else None


def telling_who(clause: Clause, context: Context) -> ClauseTree | None:
    """After "Ann or Bo took the key", "it was not Ann" says that Ann did not take it."""
    said, signs = core(clause.predicate), markers(clause.predicate)
    if (
        clause.subject not in (Pronoun("it"), UNSPOKEN)
        or not isinstance(said, Identity)
        or isinstance(clause.predicate, Junction)
    ):
        return None
    is_described = any(isinstance(core(one.predicate), Nominal) for one in context.attempt.predications)
    if is_described or not {"not", "past", "perfect"}.issuperset(signs):
        return None
    for _, predications in context.attempt.look_back(lambda sense: sense.predications):
        for one in predications:
            options = [core(item) for item in leaves(_untensed(one.predicate))]
            suspects = [name for it in options if isinstance(it, Identity) for name in names_in(it.other)]
            if len(suspects) > 1 and isinstance(one.subject, str) and set(names_in(said.other)) <= set(suspects):
                return Clause(Resolved(one.subject), clause.predicate)  # after "the thief was Ann or Bo"
        subjects: dict[PredicateTree, set[Term]] = defaultdict(set)
        for one in predications:
            subjects[one.predicate].update([one.subject] if isinstance(one.subject, str) else [])
        shared = [one for one, terms in subjects.items() if len(terms) > 1 and "not" not in markers(one)]
        symbols, names = context.attempt.symbols, names_in(said.other)
        for predicate in shared if len(shared) == 1 else ():
            listed = (symbols.individuals[term].text for term in subjects[predicate] if isinstance(term, str))
            if any(text.lower().split()[-1] in names for text in listed):
                told = Clause(said.other, predicate)
                return Not(told) if "not" in signs else told
    return None


def _untensed(predicate: PredicateTree) -> PredicateTree:
    return predicate.body if isinstance(predicate, Marked) else predicate
