"""Conditions that have no "if": "had it rained", "otherwise", "whether or not", "to vote, you must register"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.attachment import has_object
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.auxiliaries import after_auxiliary, perfect
from tollens.readers.english.grammar.connectives import fronted
from tollens.readers.english.grammar.existence import there
from tollens.readers.english.grammar.nominals import first_nominal
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, rule, words
from tollens.readers.english.grammar.verb_phrases import is_action
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.modality import as_modal
from tollens.readers.english.nouns import may_be_person
from tollens.readers.english.tree import (
    GAP,
    THING,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Conditional,
    Definite,
    Embedded,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Recalled,
    Relation,
    There,
    core,
    markers,
)

_OF_NO_ONE: Final = (
    "possible",
    "necessary",
    "need",
    "require",
    "applicable",
    "appropriate",
    "true",
    "state",
    "specify",
)
"""After "if" or "unless", these are said of the situation and not of the subject."""


@rule("had", "had <subject> {not}? <verb_phrase:participle>")
def _had(subject: NounPhrase, negation: str | None, done: PredicateTree) -> Clause | None:
    """ "Had it rained, ..."."""
    predicate = perfect("past", negation, done)
    return None if predicate is None else Clause(subject, predicate)


# Were it lit, ... Were Ann to sing, ... Had there been a storm, ...
add("had", "were <subject> <predicate>", lambda subject, predicate: Clause(subject, Marked("past", predicate)))
add("had", "were <subject> to <verb_phrase:base>", lambda subject, action: Clause(subject, Marked("past", action)))
add("had", "had there been <quantified>", lambda subject: Marked("past", Marked("perfect", There(subject))))
add("fronted", "<had> <then> <clause>", lambda condition, then, main: fronted("if", condition, then, main))
add("part", "<chain> ,? <had>", lambda main, condition: Conditional("if", main, condition), UNUSUAL)
# Bo dances should Ann sing. If Ann were to sing, Bo would dance.
add(
    "part",
    "<chain> ,? should <subject> <verb_phrase:base>",
    lambda main, subject, action: Conditional("if", main, Clause(subject, action)),
    UNLIKELY,
)
add("verb_part:sg|pl", "were to <verb_phrase:base>", lambda action: Marked("preferred", Marked("past", action)))
# If Ann were here, Bo would dance.
add("supposed", "<subject:sg> were <predicate>", lambda it, said: Clause(it, Marked("past", said)))
add("fronted", "if <supposed> <then> <clause>", lambda condition, then, main: fronted("if", condition, then, main))
add("fronted", "if <supposed> <spoken_clause>", lambda condition, main: fronted("if", condition, True, main))
add("simple_clause", "<supposed>", cost=UNUSUAL)


@rule("unit", "there {would|must|can|could|should} {not}? <there_be> <noun_part>")
def _there_would(modal: str, negation: str | None, aspect: str, subject: NounPhrase) -> ClauseTree | None:
    """ "There would be footprints", "there cannot have been a key"."""
    if not isinstance(subject, Quantified) or subject.determiner not in ("", "a", "some", "any", "no"):
        return None
    if modal == "must" and not negation and not aspect:
        return None  # which is "there is"
    body: ClauseTree = Marked(aspect, There(subject)) if aspect else There(subject)
    return after_auxiliary(modal, negation, body)


words("there_be", "be", "")
words("there_be", "have been", "perfect")


@rule("unit", "there <have> {not}? been <noun_phrase>")
def _there_has_been(tense: str, negation: str | None, subject: NounPhrase) -> ClauseTree | None:
    """ "There has been a leak"."""
    body = there("perfect", None, subject)
    return body and after_auxiliary(tense, negation, body)


# Otherwise, Bo sits. If so, Bo dances.
words("recalled", "otherwise|else ,? / if not , then? / failing that ,", Recalled(True))
words("recalled", "if so ,? then? / in that|which case ,?", Recalled(False))
add("fronted", "<recalled> <clause>", lambda condition, main: Conditional("if", main, condition, fronted=True))


@rule("part", "<conditional> ,|;|— and|but? <recalled> <chain>")
def _and_otherwise(first: ClauseTree, condition: Recalled, other: ClauseTree) -> Closed | None:
    """ "If Ann sings, Bo dances; otherwise Bo sits"."""
    if not isinstance(first, Conditional) or first.kind not in ("if", "when"):
        return None
    return (
        Closed(Junction("and", (first, Conditional("unless", other, first.condition, True))))
        if condition.is_denied
        else None
    )


add("conditional", "<fronted>")
add("conditional", "<chain> if <chain>", lambda main, condition: Conditional("if", main, condition))

# Bo dances whether or not Ann sings.
words("whether", "whether / regardless|irrespective of whether / no matter whether|if")
words("either_way", "<whether> or not <simple_clause> / <whether> <chain> or not / regardless of whether <chain>")
add("part", "<chain> ,? <either_way>", lambda main, _: main)
add("part", "<either_way> , <chain>", lambda _, main: main)


@rule("part", "whether <chain> , <chain>")
def _in_each_case(cases: ClauseTree, main: ClauseTree) -> ClauseTree | None:
    """ "Whether Ann sings or Bo does, Cy dances"."""
    is_list = any(isinstance(one, Junction) and one.op == "or" for one in (cases, getattr(cases, "predicate", None)))
    return Conditional("if", main, cases, fronted=True) if is_list else None


# What is needed for what


def _needed(predicate: PredicateTree) -> PredicateTree | None:
    """What "must hold a licence" or "needs a licence" asks for."""
    match as_modal(predicate) or predicate:
        case Marked("must", body):
            return body
        case Relation("verb", "need" | "require", (Complement("", it),) as needed) if not isinstance(it, Embedded):
            return Relation("verb", "have", needed)
    return None


def _reached(aim: PredicateTree) -> PredicateTree:
    return Marked("aimed at", aim) if is_action(aim) else aim


@rule("part", "in? order? to <verb_phrase:base> , <simple_clause>")
def _in_order_to(aim: PredicateTree, whole: ClauseTree) -> ClauseTree | None:
    """ "To vote, a member must register": who can vote has registered. "To be eligible, ..." needs no "can"."""
    needed = _needed(whole.predicate) if isinstance(whole, Clause) else None
    if not isinstance(whole, Clause) or needed is None:
        return None
    reached = _reached(aim)
    match whole.subject:
        case Quantified("a" | "" | "every" | "all" | "any", Nominal() as nominal):
            relatives = (*nominal.relatives, Clause(GAP, reached))
            return Clause(Quantified("each", nominal._replace(relatives=relatives, words=())), needed)
        case Name() | Definite() | Pronoun() as subject:
            return Conditional("if", Clause(subject, needed), Clause(subject, reached), fronted=True)
    return None


@rule("part", "in? order? to <verb_phrase:base> you <whole_verb_phrase:pl>")
def _before_you(aim: PredicateTree, needed: PredicateTree) -> ClauseTree | None:
    """ "To vote you must register" needs no comma."""
    rule = _in_order_to(aim, Clause(Pronoun("you"), needed))
    return rule and Marked("preferred", rule)


@rule("part", "<=simple_clause> in? order? to <verb_phrase:base>")
def _before_aim(whole: Phrase[ClauseTree], aim: PredicateTree) -> ClauseTree | None:
    """In "you need enough cash to pay" and "you must have a way to pay", the infinitive belongs to the noun."""
    said = whole.words
    is_cut = said[-1] == "in" or said[-2:] == ("in", "order") or said[-1] in Mark.TAKES_TO
    is_cut = is_cut or _ends_in_doer(whole.tree)
    return None if is_cut or not {"enough", "sufficient"}.isdisjoint(said[-4:]) else _needed_for(whole.tree, aim)


def _ends_in_doer(whole: ClauseTree) -> bool:
    """In "we require all guests to sign", it is the guests who sign. "You need a sponsor to join" is open."""
    match whole:
        case Clause(_, Relation("verb", "require", (Complement("", it),))):
            noun = first_nominal(it.nominal).head if isinstance(it, Quantified | Definite) else ""
            return isinstance(it, Name | Pronoun) or may_be_person(noun) or has_trait(noun, "noun", Trait.GROUP)
    return False


def _needed_for(whole: ClauseTree, aim: PredicateTree) -> ClauseTree | None:
    """ "You need a key to get in"."""
    rule = _in_order_to(aim, whole)
    return rule and Marked("preferred", rule)


@rule("part", "in? order? for <subject> to <verb_phrase:base> , <simple_clause>")
def _for_it_to(subject: NounPhrase, aim: PredicateTree, whole: ClauseTree) -> ClauseTree | None:
    """ "For the motion to pass, the chair must back it"."""
    needed = _needed(whole.predicate) if isinstance(whole, Clause) else None
    if not isinstance(whole, Clause) or needed is None:
        return None
    return Conditional("if", Clause(whole.subject, needed), Clause(subject, _reached(aim)), fronted=True)


@rule("part", "<quantified> is|are required|needed|necessary in? order? to <verb_phrase:base>")
def _is_needed(needed: Quantified, aim: PredicateTree, may_be_someone: bool = False) -> ClauseTree | None:
    """ "A licence is required to drive". Of a person, the same words state a duty."""
    nominal = first_nominal(needed.nominal)
    is_someone = may_be_person(nominal.head) or has_trait(nominal.head, "noun", Trait.GROUP)
    if needed.determiner not in ("", "a") or (is_someone and not may_be_someone):
        return None
    return _needed_for(Clause(Quantified("any", THING), Relation("verb", "need", (Complement("", needed),))), aim)


# Getting a visa requires a sponsor.
add("part", "<action:ing> requires <quantified>", lambda aim, needed: _is_needed(needed, aim, may_be_someone=True))


@rule("part", "<simple_clause> {,}? {if|unless} <predicate>", UNUSUAL)
def _if_so_described(main: ClauseTree, comma: str | None, kind: str, state: PredicateTree) -> ClauseTree | None:
    """ "An order is refunded if damaged". With an object, the state may be that of the object."""
    said, condition = core(main.predicate) if isinstance(main, Clause) else None, core(state)
    if not isinstance(main, Clause) or not isinstance(said, Relation) or has_object(said):
        return None
    if (
        not isinstance(condition, Relation)
        or condition.kind not in ("adjective", "passive")
        or condition.word in _OF_NO_ONE
    ):
        return None
    if (
        comma
        and kind == "if"
        and said.kind == condition.kind == "adjective"
        and set(markers(main.predicate)) <= {"past"}
    ):
        return None  # "the film is good, if long" may say that it is both
    subject = main.subject
    if isinstance(subject, Quantified) and subject.determiner in ("a", "", "all", "every", "any"):
        excused = state if kind == "unless" else Not(state)
        return Clause(subject._replace(determiner="each"), Junction("or", (excused, main.predicate), "or both"))
    is_one = isinstance(subject, Name | Definite | Pronoun)
    return Conditional("if" if kind == "if" else "unless", main, Clause(subject, state)) if is_one else None
