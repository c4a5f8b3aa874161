"""The gate for groups, rows and grids.

Where the assumptions about them define every word of an argument, only the points that they leave open can stop an
`unknown`. Where they define just some, the rest may bear on the order, so there is a doubt.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, islice, product
from typing import Final

from tollens.logic.formula import TOP, Atom, Formula, Variable, atom, atoms, disjoin, forall, is_comparison, negate
from tollens.readers.english.assumptions import constants_in, predicates_in, words_of
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.links.link import Doubt, Link, X, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.ranks.notes import Arranged, Category, Group, Idle, Unequal
from tollens.readers.english.ranks.places import ANYONE, ENDS, LINES, ORDINALS, SEATS, Side
from tollens.readers.english.whole.ranks import account_of
from tollens.readers.english.whole.ranks.account import Account, key_of
from tollens.readers.english.whole.ranks.claims import singular_of, words_in
from tollens.readers.english.whole.ranks.extremes import extremes_in
from tollens.readers.english.whole.ranks.labels import may_be_ordered
from tollens.readers.english.whole.ranks.placings import Placing, placings_in, rank_of, verb_class

_MOST_WAYS: Final = 8
_APART: Final = word_set("age height weight price")
"""Scales that say nothing about each other, or about a place. The fastest, by contrast, may be who finished first."""
_OF_PLACE: Final = frozenset(
    {*ORDINALS, *ENDS, *LINES, *SEATS, *["middle", "centre", "center", "side", "near", "close", "win", "lead"]}
)
_ADVICE: Final = 'List the group, and use plain words of place or rank, such as "next to", "second" or "ahead of".'


class Defined:
    """Stands in for `Links` where there is an order, a ranking or a grid."""

    bearing: frozenset[str] = frozenset()

    def __init__(self, account: Account, doubt: Doubt | None = None) -> None:
        self._points, self._doubt = [] if doubt else list(account.open_points), doubt

    def __len__(self) -> int:
        return len(self._points)

    def ways(self) -> Iterator[list[Link]]:
        granted = [Link(one.formula, whether(one.claim), is_likely=True) for one in self._points if not one.denial]
        sides = [
            (Link(one.formula, whether(one.claim), is_likely=True), Link(negate(one.formula), whether(one.denial)))
            for one in self._points
            if one.denial
        ]
        return ([*granted, *way] for way in islice(product(*sides), _MOST_WAYS) if granted or way)

    def unexplained(self) -> Doubt | None:
        return self._doubt


def _account(scene: Scene) -> Account:
    return account_of(scene.discourse, scene.asked)


def defined(scene: Scene) -> Defined | None:
    account = scene.once(_account)
    is_mine = account.has_order or account.ranked_by or any(one.cells for one in account.notes(Category))
    doubt = next(map(_doubt, _undefined(scene, account)), None) if is_mine else None
    return Defined(account, doubt) if is_mine and (not doubt or _is_at_stake(scene, account)) else None


def _doubt(words: str) -> Doubt:
    matter = "who has which place, rank or option"
    return Doubt(f'Does "{words}" bear on {matter}?', f'"{words}" bears on {matter}', _ADVICE)


def _undefined(scene: Scene, account: Account) -> Iterator[str]:
    """The words of each part of the scene that the assumptions do not define."""
    symbols, measures = scene.symbols, account.scales | account.ranked_by
    if account.is_muddled:
        yield "the list"
    if len(measures) + account.has_order > 1:
        yield from sorted(measures - _APART)
    for one in (one for one in account.categories if one not in account.tied and (account.has_order or measures)):
        is_where = verb_class(one.doing.word) == account.order_verb != ""
        is_measured = any(functions_in(one.cells[0]))
        if not is_measured and (is_where or may_be_ordered(one)):
            yield one.options[0]
    keys = {key_of(one, symbols) for one in scene.written}
    idle = {name for sense in account.senses for one in sense.noted if isinstance(one, Idle) for name in one.names}
    asked = {key_of(one, symbols) for one in scene.asked}
    if not keys <= {key_of(one, symbols) for one in account.formulas} | {((), ())}:
        yield "the rest"
    for formula, said in account.said.items():
        if key_of(formula, symbols) in keys:
            yield from (symbols.facts.get(one, one) for one in formula if isinstance(one, str) and one not in idle)
            yield from (_words(one, scene) for one in said if not _is_defined(one, account))
            if key_of(formula, symbols) in asked and not said:
                yield "the conclusion"
    for name in scene.written.constants:
        if name in account.insiders and not rank_of(name, account):
            own = (one for one in account.described.get(name, ()) if isinstance(one, Atom) and len(one.terms) > 1)
            yield from (_words(one, scene) for one in own if not _is_defined(one, account))


def _is_defined(found: Atom, account: Account) -> bool:
    if found in account.explained:
        return True
    inside = {*account.insiders, *account.stand_ins, *(one for group in account.groups for one in group.members)}
    if not is_comparison(found):
        return found in account.identities and all(one in inside or isinstance(one, Variable) for one in found.terms)
    formula = Formula((found,))
    is_inside = not account.groups or inside.issuperset(constants_in([formula]))
    return is_inside and all(account.symbols.scales[name].name in account.scales for name in functions_in([formula]))


def _words(found: Atom, scene: Scene) -> str:
    symbols = scene.symbols
    if found.predicate in symbols.predicates:
        return wording(symbols.predicates[found.predicate])
    formula = Formula((found,))
    scales = (symbols.scales[name].name for name in functions_in([formula]))
    return next(scales, "") or symbols.individuals[[*constants_in([formula])][-1]].text


def links(scene: Scene) -> Iterator[Link]:
    account = scene.once(_account)
    for way in islice(Defined(account).ways(), 1):
        yield from way
    for group in (one for one in account.groups if one.test):
        yield from _as_classes(group, scene)


def _as_classes(group: Group, scene: Scene) -> Iterator[Link]:
    """After "two plans: Basic and Plus", a customer may be a Basic one or a Plus one, and not both."""
    symbols = scene.symbols
    said = scene.written.predicates.values()
    labels = [words_of(symbols.individuals[member].text) for member in group.members]
    shared = set.intersection(*labels)
    classes = [
        [
            symbols.atom(one, X)
            for one in said
            if one.arity == 1 and not one.subject and label - shared <= _words_in(one)
        ]
        for label in ({*map(singular_of, words)} for words in labels)
    ]
    for first, second in combinations(filter(None, classes), 2):
        apart = negate(both(disjoin(first), disjoin(second)))
        yield Link(forall(X, apart), whether(f"nothing has more than one {group.noun}"), is_likely=True)
    related = [one for one in scene.written.atoms if one.predicate in symbols.predicates]
    for name in dict.fromkeys(one.predicate for one in related if has_trait(group.noun, "noun", Trait.ABSTRACT)):
        if {one.terms[1:] for one in related if one.predicate == name} >= {(member,) for member in group.members}:
            some = disjoin(atom(name, X, member) for member in group.members)  # "is on Basic"
            yield Link(forall(X, some), whether(f"each has some {group.noun} of those that are listed"))
    if all(classes):
        some = disjoin(one for own in classes for one in own)
        yield Link(forall(X, some), whether(f"each has some {group.noun} of those that are listed"))


def _words_in(predicate: Predicate) -> set[str]:
    return set(map(singular_of, words_of(wording(predicate))))


def doubts(scene: Scene) -> Iterator[Doubt]:
    account = scene.once(_account)
    if _is_at_stake(scene, account):
        yield from map(_doubt, _undefined(scene, account))
    if any(_may_be_left_out(group, scene) for group in account.groups):
        yield whether("what the list leaves out is ruled out", 'Say so with "only" or "no".')


def _may_be_left_out(group: Group, scene: Scene) -> bool:
    """After "the shop sells two fruits: figs and limes", a reader may deny that it sells plums."""
    test, symbols = group.test or TOP, scene.symbols
    verbs = {
        symbols.predicates[name].word for name in scene.predicates([test]) if symbols.predicates[name].kind != "noun"
    }
    asked = scene.asked.words
    named = (one for one in constants_in([test]) if symbols.individuals[one].kind != "pronoun")  # "we" may be "you"
    is_there = scene.asked.constants.keys() >= set(named)
    return is_there and not verbs.isdisjoint(asked)


def _is_at_stake(scene: Scene, account: Account) -> bool:
    """Whether the scene has an order or a grid, or words that may speak of one."""
    constants, predicates = scene.written.constants, scene.written.names

    def is_in_scene(name: object, said: Formula | None) -> bool:
        return name in constants if said is None else predicates.keys() >= predicates_in([said]).keys()

    groups: list[Group | None] = [one.group for one in account.notes(Category) if one.cells or one.is_distinct]
    groups += [one.group for one in account.notes(Arranged) if one.layout.size or one.layout.has_no_ties]
    is_set_out = any(not one or not one.members or not constants.keys().isdisjoint(one.members) for one in groups)
    if is_set_out or account.is_muddled or account.notes(Unequal):
        return True
    ranks = [one for one in extremes_in(account, []) if is_in_scene(one.name, one.claim.formula if one.claim else None)]
    has_scale = any(name in scene.symbols.scales for name in predicates)
    if len(ranks) > 1 or (ranks and (has_scale or account.groups or account.conjoined)):
        return True
    placings = [one for one in placings_in(account) if is_in_scene(one.subject, one.formula)]
    members = {*account.stand_ins, *account.insiders, *(one for group in account.groups for one in group.members)}
    of_members = [one for one in placings if one.formula is None or not members.isdisjoint(one.terms)]
    is_arranged = bool(account.notes(Arranged))
    if (placings and is_arranged) or (of_members and account.groups):
        return True
    return _may_meet([one for one in placings if one.claim or one.formula is None], scene, has_scale, account.has_order)


def _may_meet(placings: list[Placing], scene: Scene, has_scale: bool, has_order: bool) -> bool:
    """With no list and no layout, whether one phrase of place may bear on another, or on other words."""
    ranked = {one.subject for one in placings if one.formula is None}
    if not any(one.others and ranked.issuperset(one.terms) for one in placings):  # "the front door" is just a door
        placings = [one for one in placings if one.formula or getattr(one.place, "noun", "") in ("", *ANYONE)]
    new = predicates_in(one.formula for one in placings if one.formula and _is_new(one))
    said = (one for formula in (*scene.written, *scene.described) for one in atoms(formula))
    if new and not _OF_PLACE.isdisjoint(words_in((one for one in said if one.predicate not in new), scene.symbols)):
        return True
    wordings = {one.claim.predicate._replace(mood=()) if one.claim else one.subject for one in placings}
    is_chained = len(placings) > 1 and any(isinstance(one.place, Side) for one in placings)
    is_unchecked = bool(new) or has_order or any(one.formula is None for one in placings)
    return is_unchecked and (len(wordings) > 1 or has_scale or is_chained)


def _is_new(placing: Placing) -> bool:
    """Whether its words stand in a predicate where the other links do not look for them."""
    role = placing.claim.parts[0].role if placing.claim and placing.claim.parts else ""
    is_plain = role in ("next to", "ahead of", "in front of", "on top of", "prior to") or " " not in role
    return role == "opposite" or not is_plain
