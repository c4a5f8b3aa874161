"""Clauses with "there is ...", and letters as variables: "for all x", "there is an x such that"."""

from __future__ import annotations

from functools import partial
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.grammar.auxiliaries import after_auxiliary
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.nominals import Relative, first_nominal
from tollens.readers.english.grammar.relatives import reduced
from tollens.readers.english.grammar.set_phrases import is_noun, set_phrase
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Amount,
    Binding,
    Clause,
    ClauseTree,
    Closed,
    Counting,
    Junction,
    Marked,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    There,
    markers,
    subtrees,
)

_BOUND: Final = (Pronoun("it"), Pronoun("he"), Pronoun("she"), Pronoun("they"))
_SPEAKERS: Final = ("i", "me", "my", "we", "us", "our", "you", "your")

words("there_is", "there is|are|exists|exist also? / there do|does exist / there must be|exist", "")
words(
    "there_is",
    "there is|are|exists|exist <aside> / there <aside> is|are|exists|exist / there do|does <aside> exist",
    "",
)
words("there_is", "there happen|happens to be|exist", "")
words("there_is", "there was|were|existed", "past")
words("there_is", "there will be", "will")


@rule("unit", "<there_is> {not}? <noun_phrase>")
def there(marker: str, negation: str | None, subject: NounPhrase) -> ClauseTree | None:
    """ "There is a key". A name, a description or "every" cannot follow."""
    body: ClauseTree
    match subject:
        case Junction(op, items, _, comma):
            clauses = tuple(clause for item in items if (clause := there("", None, item)))
            if len(clauses) < len(items):
                return None
            body = Junction(op, clauses, "both", comma)
        case Quantified("" | "a" | "one" | "some" | "several" | "any" | "no") | Counting(nominal=Nominal()) | Amount():
            body = There(subject)
        case _:
            return None
    return after_auxiliary(marker, negation, body)


# There does not exist a key. There will not be a storm.
add("unit", "there do|does not exist <noun_phrase>", partial(there, "", "not"))
add("unit", "there will not be <noun_phrase>", partial(there, "will", "not"))


@rule("unit", "<there_is> <noun_part> <action:ing>", UNUSUAL)
def _there_doing(marker: str, subject: NounPhrase, action: PredicateTree) -> ClauseTree | None:
    """ "There is a dog barking"."""
    if not isinstance(subject, Quantified) or not isinstance(subject.nominal, Nominal):
        return None
    relatives = (*subject.nominal.relatives, reduced(Marked("progressive", action)))
    return there(marker, None, subject._replace(nominal=subject.nominal._replace(relatives=relatives)))


# Variables


class _Variable(NamedTuple):
    letter: str
    sort: Nominal = THING


_Variables = tuple[_Variable, ...]

add("variables", "<letter>", lambda letter: (_Variable(letter),))
add("variable_list", "<variables>")


@rule("variables", "<short_nominal> <letter>")
def _sorted(sort: Nominals, letter: str) -> _Variables | None:
    """ "For every dog x, x barks"."""
    return (_Variable(letter, sort),) if isinstance(sort, Nominal) else None


@rule("variable_list", "<variables> ,? and for? all|every|each|any? <variables> / <variables> , <variable_list>")
def _same_sort(first: _Variables, rest: _Variables) -> _Variables:
    """In "for all people x and y", both are people."""
    sort = first[0].sort
    return first + tuple(
        _Variable(one.letter, sort) if sort.number == "pl" and one.sort == THING else one for one in rest
    )


def _bound(universal: bool, variables: _Variables, body: ClauseTree) -> ClauseTree:
    for variable in reversed(variables):
        body = Binding(universal, variable.letter, variable.sort, body)
    return body


# For all x, x sings. For some x, x sings.
add("unit", "for all|every|each|any <variable_list> ,|:? <clause>", partial(_bound, True))
add("unit", "for some <variable_list> ,|:? <clause>", partial(_bound, False))
add("unit", "for at least one <variable_list> ,? <clause>", partial(_bound, False))

words("such_that", "such that / for which|whom / ,? where")
words("some_variable", "a|an|some / at least one", True)
words("some_variable", "no", False)


@rule("unit", "<there_is> <some_variable> <variable_list> <such_that> <clause>")
def _there_is_variable(
    tense: str, is_some: bool, variables: _Variables, _: bool, body: ClauseTree
) -> ClauseTree | None:
    """ "There is an x such that x sings"."""
    bound = _bound(False, variables, body)
    return None if tense else bound if is_some else Not(bound)


@rule("unit", "for all|every|each|any <nominal> , <clause>")
def _for_each(nominal: Nominals, body: ClauseTree) -> Binding | None:
    """ "For every dog, it barks": the pronoun does the work of a variable."""
    return Binding(True, "", nominal, body) if isinstance(nominal, Nominal) else None


# "Such that", with a pronoun for the variable


def _such_that(determiner: str, nominal: Nominals, body: ClauseTree) -> ClauseTree | None:
    """It reaches over every pronoun that it can, so each counts towards this parse."""
    pronouns = sum(type(node) is Pronoun and node.word not in _SPEAKERS for node in subtrees(body))
    if not pronouns or not isinstance(nominal, Nominal) or not can_negate(_undenied(body)):
        return None
    if determiner not in ("all", "every", "each", "not all", "some", "a", "no"):
        return None
    whole: ClauseTree = Binding(determiner not in ("some", "a", "no"), "", nominal._replace(number="sg"), body)
    whole = Closed(Not(whole) if determiner in ("no", "not all") else whole)
    for _ in range(pronouns):
        whole = Marked("preferred", whole)
    return whole


def _undenied(body: ClauseTree) -> ClauseTree:
    return body._replace(items=tuple(map(Closed, body.items))) if isinstance(body, Junction) else body


@rule("unit", "<there_is> <quantified> such that ,? <clause>")
def _there_is_such(tense: str, phrase: Quantified, body: ClauseTree) -> ClauseTree | None:
    """ "There is something such that it is red and it is round"."""
    is_existential = not tense and phrase.determiner in ("some", "a", "no")
    return _such_that(phrase.determiner, phrase.nominal, body) if is_existential else None


@rule("unit", "<quantified> is|are such that ,? <clause>")
def _is_such_that(phrase: Quantified, body: ClauseTree) -> ClauseTree | None:
    """ "Everything is such that if it is a hen, then it is a bird"."""
    return None if phrase.determiner == "a" else _such_that(phrase.determiner, phrase.nominal, body)


@rule("unit", "for <quantified> , <clause>")
def _for_anything(phrase: Quantified, body: ClauseTree) -> ClauseTree | None:
    """ "For anything that is a hen, it is a bird"."""
    is_general = phrase.determiner in ("any", "every", "each") and first_nominal(phrase.nominal).head == "thing"
    return _such_that("every", phrase.nominal, body) if is_general and first_nominal(phrase.nominal).implicit else None


@rule("unit", "it is <true> of|for <quantified> that <clause>")
def _true_of(_: bool, phrase: Quantified, body: ClauseTree) -> ClauseTree | None:
    """ "It is true of every hen that it is a bird"."""
    if isinstance(body, Clause) and body.subject in _BOUND and is_noun(body.predicate):
        is_clear = phrase.determiner in ("every", "each", "some", "no") or "not" not in markers(body.predicate)
        return set_phrase(Clause(phrase, body.predicate)) if is_clear else None
    return _such_that(phrase.determiner, phrase.nominal, body)


# For any given bird, it sings. For any given x, x sings.
add("unit", "for any given|single <nominal> , <clause>", partial(_such_that, "every"))
add("unit", "for any given <variable_list> ,|:? <clause>", lambda *parts: Marked("preferred", _bound(True, *parts)))


@rule("relative", "such that <simple_clause>", UNUSUAL)
def _described_as_such(body: ClauseTree) -> Relative | None:
    """ "Every number such that it is even is whole"."""
    if not isinstance(body, Clause) or body.subject not in _BOUND:
        return None
    return Relative(Clause(GAP, body.predicate), "that")


@rule("unit", "take|pick|choose|consider any <nominal> <you_like>? <and_then> <simple_clause>")
def _take_any(nominal: Nominals, _: bool | None, __: bool, body: ClauseTree) -> ClauseTree | None:
    """ "Take any hen you like, and it will be a bird": the "will" is about what one finds."""
    if not isinstance(body, Clause) or body.subject not in _BOUND:
        return None
    if any(node == Pronoun("you") for node in subtrees(nominal)):
        return None  # "you like" restricts nothing
    match body.predicate:
        case Marked("will", Nominal() as said):
            return Marked("preferred", Clause(Quantified("each", nominal), said))
        case Not(Marked("will", Nominal() as said)):
            return Marked("preferred", Clause(Quantified("no", nominal), said))
    return Marked("preferred", Clause(Quantified("each", nominal), body.predicate))


words("you_like", "you like|please|want|choose|wish / at all / whatsoever")
words("and_then", ",? and / :|;|— / ,? and you will find that?")


@rule("quantified", "some <nominal> or other|another")
def _some_or_other(nominal: Nominals) -> Quantified:
    """ "Some guest or other sings"."""
    return Quantified("some", nominal)


# Someone or other sings.
add("quantified", "someone|somebody or other", lambda: Quantified("some", PERSON))
add("quantified", "something or other", lambda: Quantified("some", THING))
