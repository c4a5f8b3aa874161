"""Whether a text's placings can be taken to be about one order, at one time, with nobody else in it."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Atom, Formula
from tollens.readers.english.assumptions import words_of
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.ranks.places import LINES, SEATS, Spot
from tollens.readers.english.whole.ranks.claims import singular_of, words_in
from tollens.readers.english.whole.ranks.orders import Order

_UPSETTING: Final = word_set(
    """swap switch exchange trade move shift overtake pass reverse rotate join change replace rearrange shuffle slip
    tie draw share level together same equal joint jointly simultaneously face other another else among empty vacant
    free unoccupied occupy disqualify withdraw quit retire drop order alphabetical alphabetically alternate sort list
    row line queue mirror perspective viewpoint view wrong mistake lap round heat again twice"""
)
"""Where one of these is not accounted for, places may change, or be shared, or lie in more than one line."""
_ROUND: Final = word_set("around circular circle ring table clockwise counterclockwise anticlockwise square grid")


def is_one_order(order: Order) -> bool:
    if not order.placings or not _is_in_one_place(order) or not _is_at_one_time(order) or _is_upset(order):
        return False
    if (0 < order.size < len(order.members) and not order.category) or (
        order.layout.shape == "ring" and not order.size
    ):
        return False
    if not order.is_framed:
        return _speaks_for_itself(order)
    return all(order.has_inside(term) for one in order.placings for term in one.terms if isinstance(term, str))


def _speaks_for_itself(order: Order) -> bool:
    """ "Left of" and "finished second" imply an order, and "is behind" need not. Plain times are on a scale already."""
    placings, individuals = order.placings, order.account.symbols.individuals
    roles = {part.role for one in placings if one.claim for part in one.claim.parts}
    is_queue = "ahead of" in roles or any(one.within in ("queue", "line") for one in placings)
    is_queue = is_queue and all(individuals[one].kind != "stuff" for one in order.members)  # not "ahead of schedule"
    told = [one.place for one in placings if one.formula in order.account.premises and isinstance(one.place, Spot)]
    is_shared = len(set(told)) < len(told)  # two who finished first ran in two races
    ground = [one for one in placings if all(isinstance(term, str) for term in one.terms)]
    is_clear = "across" in order.axes or order.verb != "sit" or is_queue
    return is_clear and len(ground) > 1 and order.axes != {"time"} and not is_shared


def _is_in_one_place(order: Order) -> bool:
    named = {one.within for one in order.placings} - {"", "line"}
    kinds = {one.split()[-1] for one in named} if order.is_framed else named
    lists = {one.members for one in order.framing if one.members}
    sizes = {one.size for one in order.framing if one.noun not in SEATS}
    return len(sizes) < 2 and len(kinds) < 2 and len(lists) < 2 and sum(" " in one for one in named) < 2


def _is_at_one_time(order: Order) -> bool:
    """Who finished first is first, but who was first in a queue may no longer be."""
    moods = (one.claim.predicate.mood for one in order.placings if one.claim and not one.is_someone)
    tenses = {"will" if "will" in mood else "past" if {"past", "perfect"} & {*mood} else "" for mood in moods}
    return len(tenses) < 2 or (order.verb == "finish" and order.is_framed and "will" not in tenses)


def _speaks_of_it(order: Order, said: list[Atom]) -> bool:
    """Whether a sentence is about the order and places nobody: "Di also ran the race", "Cy did not finish"."""
    account, symbols = order.account, order.account.symbols
    placed = {symbol for one in order.placings for symbol in one.formula or ()}
    if not order.is_framed or any(one in placed or not order.ranked.isdisjoint(one.terms) for one in said):
        return False
    loose = [one for one in said if one not in account.explained and one not in account.identities]
    scales = (symbols.scales[name] for name in functions_in([Formula(tuple(loose))]))
    counted = (word for one in scales if not one.places for word in words_of(one.name))
    words = words_in(loose, symbols, (*order.members, *order.carried, *order.stand_ins)) | set(
        map(singular_of, counted)
    )
    own = {*LINES, *order.nouns, *(one.verb for one in order.framing), "finish" if order.verb == "finish" else ""}
    return not words.isdisjoint(own)


def _is_upset(order: Order) -> bool:
    account = order.account
    if any(_speaks_of_it(order, own) for own in account.said.values()):
        return True
    known = account.explained | {symbol for one in order.placings for symbol in one.formula or ()}
    known |= {one for one in account.identities if not order.ranked.isdisjoint(one.terms)}
    loose = (one for own in account.said.values() for one in own if one not in known)
    is_round = not order.layout.shape and not _ROUND.isdisjoint(account.words)
    return is_round or not _UPSETTING.isdisjoint(words_in(loose, account.symbols, order.members))
