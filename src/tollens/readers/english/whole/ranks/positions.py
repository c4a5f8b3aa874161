"""The assumptions for an order: each member has a place, no two have the same, and each placing is about those."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from tollens.logic.formula import Formula, Term, Variable, atoms, conjoin, negate
from tollens.readers.english.assumptions import words_of
from tollens.readers.english.meaning.formulas import both, implies, same
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.terms import compare
from tollens.readers.english.ranks.notes import Arranged, Group
from tollens.readers.english.ranks.places import ANYONE, FLOORS, SEATS, Side, Spot
from tollens.readers.english.ranks.tree import Layout, merged
from tollens.readers.english.whole.ranks.account import NO_TIES, Account, OpenPoint, one_of
from tollens.readers.english.whole.ranks.claims import Claim
from tollens.readers.english.whole.ranks.labels import time_scale_of
from tollens.readers.english.whole.ranks.lines import Line
from tollens.readers.english.whole.ranks.orders import Order
from tollens.readers.english.whole.ranks.placings import Placing, placings_in
from tollens.readers.english.whole.ranks.superlatives import is_all_of
from tollens.readers.english.whole.ranks.upsets import is_one_order

_KIND: Final = "place"
_PLACE: Final = Scale("place", "the place of {0}", is_whole=True)
_SIZE: Final = Scale("number of places", "the number of places", 0, is_whole=True)


def account_for_order(account: Account) -> None:
    placings = list(placings_in(account))
    layout: Layout | None = Layout()
    for one in account.notes(Arranged):
        layout = layout and merged(layout, one.layout)
    if layout and placings and is_one_order(order := Order(account, layout, placings)):
        _Positions(order).define()
    else:
        _go_both_ways(account, placings)


def _go_both_ways(account: Account, placings: Sequence[Placing]) -> None:
    """Who sits next to another has that one next to them, in a row or not."""
    sides = (one for one in placings if isinstance(one.place, Side) and one.place.kind in ("apart", "opposite"))
    mutual = [
        (one.claim, one.others[0]) for one in sides if one.claim and one.verb in ("", "sit") and not one.is_someone
    ]
    for (said, subject, predicate, _), other in mutual:
        subjects = (one.subject for one, _ in mutual if one.predicate == predicate)
        is_ground = predicate.arity == 2 and isinstance(subject, str) and isinstance(other, str)
        if is_ground and any(one == other or isinstance(one, Variable) for one in subjects):
            account.assume("wording", same(said, account.symbols.atom(predicate, other, subject)))


class _Positions:
    def __init__(self, order: Order) -> None:
        self._order, self._account, self._symbols = order, order.account, order.account.symbols
        is_known = order.size and not order.layout.is_partial
        last = order.size if is_known else self._symbols.measure(_SIZE)
        self._line = Line(order.layout, last, order.signs, self._account.either)

    def _place(self, term: Term) -> Term:
        return self._symbols.measure(_PLACE, self._order.stand_ins.get(term, term))

    def define(self) -> None:
        account, order, last = self._account, self._order, self._line.last
        places = [self._place(member) for member in order.members]
        if not order.is_boundless:
            most = order.size or last
            account.assume(_KIND, conjoin(both(compare(it, ">=", 1), compare(it, "<=", most)) for it in places))
        if not order.is_boundless and not isinstance(last, int):
            account.assume(_KIND, compare(last, ">=", order.size or 1))
            account.leave_open(OpenPoint(compare(last, "=", len(order.members)), "there are no others in the order"))
        if order.category:
            for place, row in zip(places, order.category.cells, strict=True):
                account.assume(_KIND, conjoin(same(it, compare(place, "=", at)) for at, it in enumerate(row, 1)))
            if times := time_scale_of(order.category, self._symbols):
                account.scales.discard(times.name)
        elif order.layout.shape != "floors" or order.layout.has_no_ties:
            self._keep_apart()
        for term, ways in order.carried.items():
            each = (implies(cell, compare(self._place(term), "=", self._place(other))) for cell, other in ways)
            account.assume(_KIND, conjoin(each))
        for placing in order.placings:
            self._define(placing)
        for deed in order.deeds():
            account.assume(_KIND, Formula((deed,)))
            account.explained.add(deed)
        for claim in account.claims if order.group else ():  # whoever ran a race is a runner
            if claim.head in order.whoever - ANYONE and not claim.parts and isinstance(claim.subject, Variable):
                self._call_them(claim)
        carriers = (
            one for one in account.categories if one.values and one.values[0] in (*order.carried, *order.members)
        )
        account.tied += [*carriers, *([order.category] if order.category else [])]
        account.has_order, account.order_verb = True, order.verb

    def _call_them(self, claim: Claim) -> None:
        if not self._order.carried and claim.head != self._order.layout.noun:
            self._account.assume(
                _KIND, conjoin(self._symbols.atom(claim.predicate, one) for one in self._order.members)
            )
            self._account.explained.update(atoms(claim.formula))

    def _keep_apart(self) -> None:
        order, sure = self._order, list[Formula]()
        # To win is no ordinal, as there are joint winners.
        spots = (one for one in order.placings if isinstance(one.place, Spot))
        has_ordinal = any(order.group or not (one.claim and one.claim.verb == "win") for one in spots)
        # Two cannot stand in one place, but they can finish together.
        is_seated = order.is_framed and (order.verb == "sit" or order.layout.shape in ("sequence", "queue"))
        may_share = not order.group and any(one.claim and one.claim.verb == "live" for one in order.placings)
        has_no_ties = order.layout.has_no_ties or ((has_ordinal or is_seated) and not may_share)
        for first, second in combinations(order.members, 2):
            apart = negate(compare(self._place(first), "=", self._place(second)))
            if has_no_ties and (order.group or self._are_two(first, second)):
                sure.append(apart)
            else:
                one, other = (self._symbols.individuals[name].text for name in (first, second))
                self._account.leave_open(OpenPoint(apart, f"{one} and {other} are not level"))
        if sure:
            self._account.assume(NO_TIES, conjoin(sure))

    def _are_two(self, first: str, second: str) -> bool:
        """Ann may be the doctor, and the doctor may be the pilot."""
        one, other = self._symbols.individuals[first], self._symbols.individuals[second]
        if any({first, second} == set(found.terms) for found in self._account.identities):
            return False
        ours, theirs = words_of(one.text), words_of(other.text)
        is_alike = one.kind == other.kind != "pronoun" and not (is_for_people(one.head) or is_for_people(other.head))
        return is_alike and not (ours <= theirs or theirs <= ours)

    def _meaning(self, placing: Placing, subject: Term) -> Formula | None:
        order, place = self._order, placing.place
        if isinstance(place, Spot):
            return self._at(place, subject, placing.formula is None)
        # Only in a line has each just two neighbours.
        is_line = order.layout.shape or "across" in order.axes or order.verb != "sit"
        if place.kind != "toward" and not (is_line and (order.is_framed or place.kind == "between")):
            return None
        return self._line.beside(place, self._place(subject), [self._place(one) for one in placing.others])

    def _at(self, spot: Spot, subject: Term, is_described: bool) -> Formula | None:
        """Where a seat is empty or shared, the first of them need not be in the first seat."""
        order, layout = self._order, self._order.layout
        are_seats = is_described and not SEATS.isdisjoint([layout.noun, *(one.noun for one in order.framing)])
        is_full = order.size in (0, len(order.members)) or not (order.group or are_seats)
        is_full = is_full and not (order.category and not order.category.is_distinct)
        is_of_seats = spot.noun in (SEATS | {layout.noun}) - {""} or spot.kind in ("either end", "the end")
        if not (is_full or is_of_seats) or not is_all_of(spot.among, order.group or Group((), len(order.members))):
            return None
        if spot.noun in FLOORS and (spot.axis, spot.sign) == ("count", 1) and layout.first is not None:
            spot = spot._replace(kind="numbered")
        return self._line.at(spot, self._place(subject)) if spot.kind == "numbered" or not order.is_boundless else None

    def _define(self, placing: Placing) -> None:
        account, order = self._account, self._order
        variables = [term for term in placing.terms if isinstance(term, Variable)]
        meaning = self._meaning(placing, placing.subject)
        if meaning is None or (variables and not self._ranges_over_members(placing)):
            return
        known = (*account.insiders, *order.members, *order.carried, *order.ranked)
        for term in placing.terms:
            if order.group and isinstance(term, str) and term not in known and order.is_described(term):
                account.admit(term, order.group)
                account.assume("description", account.described[term])
        if placing.formula is None:
            self._define_rank(placing, meaning)
        elif not (order.category and any(placing.formula in row for row in order.category.cells)):
            account.define(_KIND, placing.formula, both(*(one_of(one, order.members) for one in variables), meaning))

    def _ranges_over_members(self, placing: Placing) -> bool:
        """And over no windows or doors, in any sentence with its predicate."""
        order, account = self._order, self._account
        if not order.group or not placing.claim or order.layout.is_partial or order.carried:
            return False
        allowed = order.whoever | {word for one in account.categories for it in one.options for word in it.split()}
        return all(
            account.nouns_of(term, one.claim) <= allowed
            for one in order.placings
            for term in one.terms
            if isinstance(term, Variable) and one.claim and one.claim.predicate == placing.claim.predicate
        )

    def _define_rank(self, placing: Placing, meaning: Formula) -> None:
        """Where all that is said of "the leftmost" is who it is, it needs no place of its own."""
        account, order, name = self._account, self._order, str(placing.subject)
        others = account.identified_with(name)
        is_plain = all(
            isinstance(one, str) and one not in order.ranked and order.has_inside(one) for one in others.values()
        )
        if account.is_only_named(name) and is_plain:
            for identity, other in others.items():
                account.define(_KIND, identity, self._meaning(placing, other) or meaning)
        elif order.group and len(order.members) == order.size:
            account.admit(name, order.group)
            account.assume(_KIND, meaning)
