"""The members of a listed group: "Ann, Bo and Cy", "three birds: an owl, a hawk and a crow"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.words import analyses, commonest_use, forms_of
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.ranks.places import number_of
from tollens.readers.english.ranks.tree import Who
from tollens.readers.english.tree import (
    ONE,
    Definite,
    Modifier,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    Quantified,
    Words,
)

MOST_MEMBERS: Final = 12
MOST_PLACES: Final = 20

add("one_member", "<name>", lambda name: name if "and" not in name.words else None)


@rule("one_member", "<short_nominal:pl>")
def _bare_plural(noun: Nominals) -> Definite | None:
    """ "Figs" in a list are "the figs" from then on. "Mats" is a name."""
    return _described(noun) if isinstance(noun, Nominal) and noun.head.islower() else None


@rule("one_member", "a|an|the <short_nominal:sg> / the <short_nominal:pl>")
def _described(noun: Nominals) -> Definite | None:
    """ "An owl" in a list is "the owl" from then on."""
    if not isinstance(noun, Nominal) or (noun.number == "sg" and not noun.head.islower()):
        return None
    is_guessed = (
        noun.number == "pl" and noun.words[-1].lower() == noun.head.lower() and not noun.words[-1].endswith("s")
    )
    return None if is_guessed and not forms_of(noun.head, "noun") else Definite("the", noun)


@rule("one_member", "<short_nominal:sg>")
def _bare(noun: Nominals) -> Quantified | None:
    """ "Yoga, pottery and chess"."""
    is_noun = isinstance(noun, Nominal) and noun.head.islower() and not is_quality(noun.head)
    return Quantified("", noun) if is_noun else None


def is_quality(word: str) -> bool:
    """ "Red" in a list is a colour, and "chief" is someone."""
    return commonest_use(word) == "adjective" and (word in Mark.INTERSECTIVE or not is_for_people(word))


def _such_a_one(word: str) -> Definite:
    return Definite("the", ONE._replace(modifiers=(Modifier("adjective", word),), words=(word, "one")))


# a red one, a green one and a blue one; red, green and blue
add("such_one", "a|an|the <adjective> one / one <adjective>", _such_a_one)
add("such_one", "<adjective>", lambda word: _such_a_one(word) if is_quality(word) else None)
add("such_ones", "<such_one> ,? and <such_one>", lambda *two: two)
add("such_ones", "<such_one> , <such_ones>", lambda first, rest: (first, *rest))
add("members", "<one_member> ,? and <one_member>", lambda *two: two)


@rule("members", "<one_member> , <members>")
def _more_members(first: NounPhrase, rest: tuple[NounPhrase, ...]) -> tuple[NounPhrase, ...] | None:
    return (first, *rest) if len(rest) < MOST_MEMBERS else None


add("all_members", "<members>", lambda members: members if is_even(members) else None)
add("all_members", "<names_in_a_row>", lambda names: names if 2 < len(names) <= MOST_MEMBERS else None)


def is_even(members: tuple[NounPhrase, ...]) -> bool:
    """In "Agnes, Bo and Cy" the first is a name like the rest, and in "Apples, pears and figs" it is none."""
    first, *later = members
    if all(isinstance(one, Name) and not one.article for one in later):
        return isinstance(first, Name) or (isinstance(first, Definite) and first.nominal.number == "sg")
    is_plural = all(isinstance(one, Definite) and one.nominal.number == "pl" for one in later)
    return not (is_plural and isinstance(first, Name) and not first.article)


@rule("so_many", "exactly|just|only? <numeral> <short_nominal:pl>")
def _so_many(numeral: str, noun: Nominals) -> Who | None:
    size = number_of(numeral) or 0
    return Who((), size, noun) if isinstance(noun, Nominal) and 1 < size <= MOST_PLACES else None


@rule("so_many", "exactly|just|only? <numeral> {kinds|types|sorts|levels|classes|categories|forms} of <short_nominal>")
def _so_many_kinds(numeral: str, kinds: str, noun: Nominals) -> Who | None:
    """ "Two kinds of ticket"."""
    if not isinstance(noun, Nominal):
        return None
    head = next(entry.lemma for entry, form in analyses(kinds) if form == "plural")
    modifier = Modifier("noun", noun.head, noun.head)
    return _so_many(numeral, Nominal(head, "pl", (modifier,), words=(noun.head, kinds)))


def listing(who: Who, members: tuple[NounPhrase, ...]) -> Who:
    """In a list of boxes, "a red one" is the red box."""

    def named(it: NounPhrase) -> NounPhrase:
        if not (who.noun and isinstance(it, Definite) and it.nominal.implicit):
            return it
        modifiers = (*it.nominal.modifiers, *who.noun.modifiers)
        written = (*(one.text for one in modifiers), who.noun.head)
        return Definite("the", Nominal(who.noun.head, modifiers=modifiers, words=written))

    return who._replace(members=tuple(map(named, members)))


words("namely", ":|—|- / , namely ,? / , <known_as>? / <known_as>")
words("known_as", "named|called")
# Three friends, Ann, Bo and Cy, sing. The three cousins Ann, Bo and Cy sing.
add("named_group", "the? <so_many> <namely>? <all_members>", lambda who, _, members: listing(who, members))
add("named_group", "the? <so_many> ( <all_members> )", listing)
add("named_group", "<all_members>", Who)


@rule("named_group", "the <such_ones> <noun:pl>")
def _each_such(ones: tuple[NounPhrase, ...], noun: Nominal) -> Who:
    """ "The red, green and blue boxes"."""
    return listing(Who((), 0, noun._replace(words=(noun.head,))), ones)


@rule("named_group", "the? <noun:pl> <labels>")
def _labelled(noun: Nominal, labels: tuple[str, Words]) -> Who | None:
    """ "Tasks A, B and C"."""
    members = tuple(Name((noun.head, label)) for label in labels[1])
    is_listed = labels[0] == "and" and len(members) <= MOST_MEMBERS
    return Who(members, 0, noun._replace(words=(noun.head,))) if is_listed else None


add("group_subject", "<named_group> ,|—|-?")
add("old_group", "they all?", lambda: Who(is_new=False))
add("old_group", "all of them / all <numeral> of them", lambda *_: Who(is_new=False))
add("old_group", "the|these|all <so_many>", lambda who: who._replace(is_new=False))
add("old_group", "the|these|all <numeral>", lambda size: Who(size=number_of(size) or -1, is_new=False))
add("old_group", "the <short_nominal:pl>", lambda it: Who(noun=it, is_new=False) if isinstance(it, Nominal) else None)
