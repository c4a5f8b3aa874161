"""Sentences that list a group or set it out. Each leaves a note for later sentences and for the whole text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, TypeVar

from tollens.logic.formula import Formula, Term
from tollens.readers.english.attachment import attach
from tollens.readers.english.discourse import Sense
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.meaning.context import (
    Context,
    Qualifies,
    Unreadable,
    for_clause,
    for_predicate,
    holds,
    quantify,
    truth,
)
from tollens.readers.english.meaning.descriptions import describe
from tollens.readers.english.meaning.formulas import both, renamed, substitute
from tollens.readers.english.meaning.repetition import singular
from tollens.readers.english.ranks.notes import Arranged, Category, Group, Idle
from tollens.readers.english.ranks.places import SEATS
from tollens.readers.english.ranks.tree import SHAPES, Among, Doing, Remark, Roster, Who, verb_of
from tollens.readers.english.symbols import OWN
from tollens.readers.english.tree import (
    Clause,
    Complement,
    Definite,
    Junction,
    Name,
    Nominal,
    NounPhrase,
    Pronoun,
    Quantified,
    Relation,
    Resolved,
    core,
    replaced,
    subtrees,
)

Note = TypeVar("Note")

NAME_THEM: Final = 'List them first, as in "There are three players: Ann, Bo and Cy".'
ONLY_A_PREMISE: Final = "This can only be a premise. Ask about one member at a time."


def earlier(kind: type[Note], context: Context) -> Iterator[Note]:
    """The notes of one kind that the sentences so far have left, the latest first."""

    def of_kind(sense: Sense) -> tuple[Note, ...]:
        return tuple(one for one in reversed(sense.noted) if isinstance(one, kind))

    yield from (one for one in context.attempt.noted[::-1] if isinstance(one, kind))
    yield from (one for _, found in context.attempt.look_back(of_kind) for one in found)


def term_of(phrase: NounPhrase, context: Context) -> str:
    """The individual that an item of a list stands for."""
    found: list[Term] = []

    def keep(term: Term) -> Formula:
        found.append(term)
        return both()

    inner = context._replace(role="subject", predicate=None)
    if isinstance(phrase, Quantified) and isinstance(noun := phrase.nominal, Nominal):
        context.attempt.aside(lambda: describe("", noun, inner, keep))
    elif isinstance(phrase, Definite):
        context.attempt.aside(lambda: describe("the", phrase.nominal, inner, keep))
    else:
        context.attempt.aside(lambda: quantify(phrase, inner, keep))
    if len(found) != 1 or not isinstance(found[0], str):
        raise Unreadable("", "Give each item of the list a name.")
    return found[0]


def listed(phrases: tuple[NounPhrase, ...], noun: str, context: Context, size: int = 0) -> Group:
    members = tuple(term_of(one, context) for one in phrases)
    if len(set(members)) < len(members):
        raise Unreadable("and", "The list has an item twice. Give each a name of its own.")
    if members and size not in (0, len(members)):
        raise Unreadable("and", f"The sentence speaks of {size} and lists {len(members)}.")
    return Group(members, len(members) or size, noun, phrases)


def group_of(who: Who, context: Context) -> Group | None:
    """None where it points back to no list."""
    noun = who.noun.head if who.noun else ""
    if who.members:
        return listed(who.members, noun, context, who.size)
    if who.is_new:
        return Group((), who.size, noun)
    for group in earlier(Group, context):
        is_called = noun in (group.noun, "", "person")
        if is_called and who.size in (0, group.size):
            return group
    if noun not in ("", "person"):
        return Group((), who.size, noun) if who.size > 0 else None
    phrases = next((found for _, found in context.attempt.look_back(_conjoined) if found), ())
    return listed(phrases, "", context) if phrases and who.size in (0, len(phrases)) else None


def _names_so_far(context: Context) -> int:
    said = context.attempt.look_back(lambda sense: {one.term for one in sense.referents if one.force == "name"})
    return len({name for _, names in said for name in names})


def _conjoined(sense: Sense) -> tuple[NounPhrase, ...]:
    """The individuals of a subject such as "Ann, Bo and Cy"."""
    for one in sense.referents:
        if isinstance(one.phrase, Junction) and one.phrase.op == "and" and one.role == "subject":
            return one.phrase.items if all(isinstance(it, Name | Definite) for it in one.phrase.items) else ()
    subjects = [one for one in sense.referents if one.role == "subject" and one.force == "name"]
    is_joint = any(one.force == "description" and one.nouns == ["person", "thing"] for one in sense.referents)
    return tuple(Name(tuple(one.text.split())) for one in subjects) if is_joint else ()


def note_idle(formula: Formula, context: Context) -> Formula:
    names = frozenset(one if isinstance(one, str) else getattr(one, "predicate", "") for one in formula)
    context.attempt.noted.append(Idle(names))
    return formula


def as_a_whole(words: tuple[str, ...], context: Context) -> Formula:
    """A sentence letter, for words whose force is in the assumptions that they license."""
    return note_idle(context.attempt.symbols.fact(" ".join(words)), context)


def mention(group: Group, context: Context) -> None:
    """So that "they" and "one of them" can stand for its members."""
    if group.phrases and not any(isinstance(one, Quantified) for one in group.phrases):
        quantify(Junction("and", group.phrases, "both"), context._replace(predicate=None), lambda _: both())


def are_such(group: Group, noun: Nominal | None, context: Context) -> Formula:
    return both(*(holds(singular(noun), context, member) for member in group.members)) if noun else both()


@for_clause(Roster)
def _roster(roster: Roster, context: Context) -> Formula:
    attempt, who, said = context.attempt, roster.who, roster.said
    is_told = context.stance == "stated" and not attempt.is_conclusion
    if who.noun and who.noun.head in Mark.LIMITING:
        raise Qualifies(who.noun.head, 'Put the exception in its rule, as in "every visitor except Ann pays".')
    group = group_of(who, context) if is_told else None
    is_of_those_named = is_told and not who.noun and _names_so_far(context) > 1
    if group is None and is_of_those_named and roster.layout and roster.layout.shape:
        attempt.noted.append(Arranged(None, roster.layout, verb_of(said)))  # "they all sit in one row"
        return as_a_whole(("they", "are", "in", "one", roster.layout.shape), context)
    if group is None:
        if not roster.is_whole or not said or not (who.members or not who.is_new):
            raise Unreadable("", NAME_THEM if is_told else ONLY_A_PREMISE)
        they = Definite("the", who.noun) if who.noun else Pronoun("they")
        return truth(Clause(Junction("and", who.members) if who.members else they, said), context)
    kinds = note_idle(are_such(group, who.noun, context), context) if who.members else both()
    deed = _deed(roster, group, context)
    if roster.is_plain:
        note_idle(deed, context)
    verb = verb_of(said) if not roster.owner else ""
    if who.is_new or not group.members:
        test = _test(roster, context) if who.members else None
        group = group._replace(noun=group.noun or getattr(said and core(said), "head", ""))
        attempt.noted.append(group := group._replace(verb=verb, test=test, is_in_passing=roster.is_in_passing))
    if roster.layout:
        attempt.noted.append(Arranged(group, roster.layout, verb))
    if roster.layout and roster.layout.noun not in {"", *SEATS} and group.members and verb:  # each has a house
        home = Nominal(roster.layout.noun, words=(roster.layout.noun,))
        attempt.noted.append(Category(group, Doing(Relation("verb", verb), "in"), home))
    return both(kinds, deed)


def _deed(roster: Roster, group: Group, context: Context) -> Formula:
    said, noun = roster.said, roster.who.noun
    if said and roster.owner:
        owner = Resolved(term_of(roster.owner, context))
        deeds = (attach(said, Complement("", Resolved(member))) for member in group.members)
        mention(group, context)
        return both(*(truth(Clause(owner, deed), context) for deed in deeds if deed))
    if not group.members:
        some = Quantified("some", noun or Nominal(group.noun or "thing", "pl"))
        return truth(Clause(some, said), context) if said else quantify(some, context, lambda _: both())
    if said and roster.layout:  # they all ran the same race
        indefinites = (one for one in subtrees(said) if isinstance(one, Quantified) and one.determiner == "a")
        said = replaced(
            said,
            {
                one: Definite("the", one.nominal)
                for one in indefinites
                if isinstance(one.nominal, Nominal) and one.nominal.head in SHAPES
            },
        )
    is_bare = any(isinstance(one, Quantified) for one in group.phrases)
    if said and not is_bare:
        is_of_each = getattr(core(said), "kind", "") == "place" or bool(roster.layout and not roster.is_whole)
        return truth(Clause(Junction("and", group.phrases, "both" if is_of_each else ""), said), context)
    mention(group, context)
    return both(*(holds(said, context, member) for member in group.members)) if said else both()


def _test(roster: Roster, context: Context) -> Formula | None:
    """What a complete list has all of. "Three friends, Ann, Bo and Cy, sing" leaves room for other friends."""
    attempt, noun, said = context.attempt, roster.who.noun, roster.said
    if noun is None or not roster.is_complete:
        return None
    variable = attempt.variable()

    def build() -> Formula:
        is_such = holds(singular(noun), context.embedded(), variable)
        if said and roster.owner and (deed := attach(said, Complement("", Resolved(variable)))):
            return both(is_such, truth(Clause(Resolved(term_of(roster.owner, context)), deed), context.embedded()))
        return both(is_such, holds(said, context.embedded(), variable) if said else both())

    predications = len(attempt.predications)
    test = renamed(substitute(attempt.aside(build), {variable: OWN}))
    del attempt.predications[predications:]
    return test


@for_clause(Remark)
def _remark(remark: Remark, context: Context) -> Formula:
    if remark.layout and not context.attempt.is_conclusion:
        context.attempt.noted.append(Arranged(None, remark.layout))
    return as_a_whole(remark.words, context)


@for_predicate(Among)
def _among(among: Among, context: Context, term: Term) -> Formula:
    attempt, who = context.attempt, among.who
    group = listed(who.members, who.noun.head if who.noun else "", context, who.size)
    attempt.noted.append(group._replace(is_in_passing=True))
    if not attempt.is_conclusion:
        attempt.projected.append(note_idle(are_such(group, who.noun, Context(attempt)), context))
    return holds(among.said, context, term)
