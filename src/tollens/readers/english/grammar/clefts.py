"""Clefts, which single someone out: "it was Ann who sang", "what Ann bought was a lamp", "the only one who"."""

from __future__ import annotations

from tollens.logic.records import NamedTuple
from tollens.readers.english.attachment import with_object
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.nominals import Relative, first_nominal
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import is_animal, is_for_people, is_kind_of
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Clause,
    ClauseTree,
    Closed,
    Definite,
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
    leaves,
    markers,
)


@rule("unit", "it is|was <individuals> who|that <whole_verb_phrase>")
@rule("inverted", "is|was it <individuals> who|that <whole_verb_phrase>")
def _cleft(subject: NounPhrase, predicate: PredicateTree) -> list[ClauseTree]:
    """ "It was Ann who sang"."""
    is_choice = isinstance(subject, Junction) and subject.op != "and"
    whole: ClauseTree = Clause(subject, predicate)
    return [Marked("preferred", whole if is_choice else Marked("cleft", whole))]


# It must have been Ann who sang.
add(
    "unit",
    "it must <aside>? have been <individuals> who|that <whole_verb_phrase>",
    lambda _, subject, predicate: _cleft(subject, predicate),
)


@rule("unit", "it is|was not <individuals> {who|that} <whole_verb_phrase>")
def _denied_cleft(subject: NounPhrase, pronoun: str, predicate: PredicateTree) -> list[ClauseTree]:
    """ "It was not Ann who sang" may also say that someone did."""
    if not can_negate(subject):
        return []
    denial: ClauseTree = Not(Clause(subject, predicate))
    someone = Clause(Quantified("some", PERSON if pronoun == "who" else THING), predicate)
    readings: tuple[ClauseTree, ...] = (denial, Junction("and", (denial, someone), "both"))
    return [Marked("preferred", Closed(one)) for one in readings]


@rule("unit", "it is|was only <individuals> who|that <whole_verb_phrase>")
def _only_cleft(subject: NounPhrase, predicate: PredicateTree) -> ClauseTree:
    """ "It was only Ann who sang"."""
    return Marked("preferred", Clause(Only(subject), predicate))


@rule("unit", "it is|was <individuals> {who|whom|that} <open_clause>")
def _cleft_on_object(focus: NounPhrase, pronoun: str, rest: Clause) -> list[ClauseTree]:
    """ "It was Bo whom Ann saw". In "it is the case that Ann sings", she sings no case."""
    heads = [item.nominal.head for item in leaves(focus) if isinstance(item, Definite)]
    is_concrete = all(is_for_people(head) or is_animal(head) or is_kind_of(head, "artifact") for head in heads)
    return _object_cleft(focus, rest) if pronoun != "that" or (is_concrete and "case" not in heads) else []


def _object_cleft(focus: NounPhrase, rest: Clause) -> list[ClauseTree]:
    """It may also say that this was the only one."""
    if not isinstance(rest.subject, Name | Definite | Pronoun):
        return []
    is_open = all(isinstance(item, Name | Definite) for item in leaves(focus)) and "not" not in markers(rest.predicate)
    filled = [with_object(rest.predicate, one) for one in ((focus, Only(focus)) if is_open else (focus,))]
    return [Marked("preferred", Clause(rest.subject, predicate)) for predicate in filled if predicate]


@rule("unit", "what <open_clause> <be> <object>")
def _pseudo_cleft(rest: Clause, _: str, focus: NounPhrase) -> list[ClauseTree]:
    """ "What Ann bought was a lamp". In "what Ann bought was a bargain", the noun only describes it."""
    for item in leaves(focus):
        if isinstance(item, Quantified):
            head = first_nominal(item.nominal).head
            is_thing = not has_trait(head, "noun", Trait.ABSTRACT) and item.determiner == "a"
            if not is_thing or "not" in markers(rest.predicate):
                return []
        elif not isinstance(item, Name | Definite):
            return []
    return _object_cleft(focus, rest)


@rule("unit", "what <whole_verb_phrase:sg> <be:sg> <individuals>")
def _subject_pseudo_cleft(predicate: PredicateTree, _: str, focus: NounPhrase) -> list[ClauseTree]:
    """ "What broke was the hinge"."""
    return _cleft(focus, predicate)


# The only ones


class _Role(NamedTuple):
    """What someone is the only one of: those of a noun who do something."""

    noun: Nominal
    does: PredicateTree | None
    is_tensed: bool = True
    """ "The only one to leave" takes its tense from the clause."""


words("the_ones", "the only? one|ones", PERSON)
words("the_ones", "the only person|people|persons", PERSON)
words("the_ones", "the only thing|things", THING)


@rule("sole_role", "<the_ones> {who|that|which} <whole_verb_phrase>")
def _one_who(noun: Nominal, pronoun: str, predicate: PredicateTree) -> list[_Role]:
    """ "The only one that sings" may be about people or about everything."""
    return [_Role(one, predicate) for one in ((noun,) if pronoun == "who" else dict.fromkeys((noun, THING)))]


@rule("sole_role", "the only <=compound> who|that|which <whole_verb_phrase>")
def _noun_who(noun: Phrase[Nominals], predicate: PredicateTree) -> _Role | None:
    """ "The only guests who sing"."""
    return _Role(noun.tree._replace(words=noun.words), predicate) if isinstance(noun.tree, Nominal) else None


@rule("sole_role", "the only <=compound> to <verb_phrase:base>")
def _noun_to(noun: Phrase[Nominals], action: PredicateTree) -> _Role | None:
    """ "The only guest to sing"."""
    role = _noun_who(noun, action)
    return role and role._replace(is_tensed=False)


add("sole_role", "the only one|ones to <verb_phrase:base>", lambda action: _noun_to(Phrase((), PERSON), action))


@rule("sole_role", "the only <nominal:pl>")
def _plain_role(nominal: Nominals) -> _Role | None:
    """ "The only vets in town"."""
    if not isinstance(nominal, Nominal) or any(type(one) is Clause and one.subject == GAP for one in nominal.relatives):
        return None
    return _Role(nominal, None)


# The only people in the room. The only one with a key.
add(
    "sole_role",
    "the only one|ones <prepositional>",
    lambda phrase: None if phrase.role == "of" else _Role(PERSON._replace(complements=(phrase,), words=()), None),
)


@rule("unit", "<individuals> <be> <sole_role>")
def _are_the_only(members: NounPhrase, tense: str, role: _Role) -> ClauseTree | None:
    """ "Ann and Bo are the only people who sing"."""
    if any(isinstance(item, Definite) and item.nominal.number == "pl" for item in leaves(members)):
        return None
    each = members._replace(marker="both") if isinstance(members, Junction) and members.op == "and" else members
    if role.does and not role.is_tensed and not tense and with_object(role.does):
        return None  # "is the only one to ask" is whom others should ask
    noun = role.noun._replace(number="sg")
    if role.does is None:
        return _preferred(Clause(Excepting(Quantified("no", THING), each), marked(tense, noun)))
    does = role.does if role.is_tensed else marked(tense, role.does)
    if not tense and not isinstance(members, Junction):
        return _preferred(Clause(members, Only(noun._replace(relatives=(Clause(GAP, does),), words=()))))
    is_general = noun.head in ("person", "thing") and not noun.modifiers
    if is_general:
        noun = PERSON if noun.head == "person" else THING
    alone: ClauseTree = Clause(Excepting(Quantified("no", noun), members), does)
    if modal_of(markers(does)) not in ("", "not"):
        alone = Junction("and", (alone, Clause(members, does)), "both")  # which "only Ann may" leaves open
    return _preferred(alone if is_general else Junction("and", (Clause(each, marked(tense, noun)), alone), "both"))


def _preferred(whole: ClauseTree) -> ClauseTree:
    return Marked("preferred", Closed(whole))


# Is Ann the only one who sings?
add("inverted", "<be> <individuals> <sole_role>", lambda tense, members, role: _are_the_only(members, tense, role))
# The only one who sings is Ann. The one who sings is Ann.
add("unit", "<sole_role> <be> <individuals>", lambda role, tense, members: _are_the_only(members, tense, role))


@rule("unit", "<individuals> <whole_verb_phrase> ,? and <be> <sole_role>")
def _and_the_only(members: NounPhrase, first: PredicateTree, tense: str, role: _Role) -> ClauseTree | None:
    """ "Ann and Bo live here, and are the only people who vote"."""
    second = _are_the_only(members, tense, role)
    return second and Closed(Junction("and", (Clause(members, first), second), "both"))


@rule("unit", "the only <nominal:pl> <be:pl> <headless> <relatives:pl>")
def _only_those(nominal: Nominals, tense: str, determiner: str, relatives: tuple[Relative, ...]) -> Clause | None:
    """ "The only people who vote are those who register"."""
    if tense or determiner != "each" or not relatives[0].pronoun:
        return None
    return Clause(
        Quantified("each", nominal), THING._replace(relatives=tuple(one.clause for one in relatives), words=())
    )


@rule("unit", "<individuals> <be> the only one|ones|person|people who|whom|that? <open_clause>")
def _only_object(members: NounPhrase, _: str, rest: Clause) -> ClauseTree | None:
    """ "Ann is the only one whom Bo trusts"."""
    predicate = with_object(rest.predicate, Only(members))
    is_plain = isinstance(rest.subject, Name | Definite | Pronoun) and set(markers(rest.predicate)) <= {
        "past",
        "perfect",
    }
    return _preferred(Clause(rest.subject, predicate)) if predicate and is_plain else None


# The only one whom Bo trusts is Ann.
add(
    "unit",
    "the only one|ones|person|people who|whom|that? <open_clause> <be> <individuals>",
    lambda rest, tense, members: _only_object(members, tense, rest),
)
