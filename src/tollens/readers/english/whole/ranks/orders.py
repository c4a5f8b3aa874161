"""The one order that a text may speak of: who is in it, which way it runs, and which placings are about it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Final

from tollens.logic.formula import Atom, Formula, Term, atoms
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.ranks.notes import Arranged, Category, Group
from tollens.readers.english.ranks.places import ANYONE, FLOORS, POSTURES, SEATS, TURNS, Axis, Side, Spot, number_of
from tollens.readers.english.ranks.tree import Layout, merged
from tollens.readers.english.whole.ranks.account import Account
from tollens.readers.english.whole.ranks.claims import owner_of
from tollens.readers.english.whole.ranks.groups import is_of_people
from tollens.readers.english.whole.ranks.labels import layout_of
from tollens.readers.english.whole.ranks.placings import Placing, verb_class

_COUNTING: Final[tuple[Axis, ...]] = ("time", "count", "label")
_COMPETITORS: Final = frozenset({"runner", "racer", "competitor", "contestant", "participant", "finisher"})
_RACES: Final = frozenset({"race", "marathon", "sprint"})


class Order:
    def __init__(self, account: Account, layout: Layout, placings: list[Placing]) -> None:
        self.account, self.layout, self._all = account, layout, placings
        self._arranged = account.notes(Arranged)
        self.framing = [one.group for one in self._arranged if one.group]
        self.category: Category | None = None
        """One whose options are the places."""
        ordered = [(one, own) for one in account.categories if (own := layout_of(one, account.symbols))]
        if len(ordered) == 1 and not layout.size and (whole := merged(layout, ordered[0][1])):
            self.category, self.layout = ordered[0][0], whole
        spots = (one.place for one in placings if isinstance(one.place, Spot) and one.claim)
        is_compared = any(isinstance(one.place, Side) and one.place.axis == "height" for one in placings)
        self.is_boundless = self.layout == Layout() and is_compared and any(one.noun == "floor" for one in spots)
        """Whether it is the floors of a building of which nothing is said, so that it may have cellars."""
        if self.is_boundless:
            self.layout = Layout("floors", noun="floor", first=1)

    @cached_property
    def group(self) -> Group | None:
        """None where its members are not listed."""
        account, placed = self.account, {term for one in self._all for term in one.terms}
        if self.category or self.is_boundless:
            return self.category.group if self.category else None
        if self.framing:
            framed = self.framing[0]
            alike = [one for one in account.groups if one.size == framed.size]
            named = (one for one in alike if one.members == framed.members or one.noun == framed.noun != "")
            return next(named, None) or next((one for one in alike if not placed.isdisjoint(one.members)), None)
        placed |= {term for one in account.identities for term in one.terms}
        placed |= {account.stand_ins.get(term, term) for term in placed}
        whole = (one for one in account.groups if not one.is_in_passing)
        return next((one for one in whole if not placed.isdisjoint(one.members)), None)

    @property
    def is_framed(self) -> bool:
        """Whether the text says that there is an order, or lists those who may be in one."""
        return bool(self.group or self.framing or self.layout.shape)

    @cached_property
    def verb(self) -> str:
        """As in `Placing`. Who sits next to whom says nothing of who arrived first."""
        used, shape = list(dict.fromkeys(one.verb for one in self._all if one.verb)), self.layout.shape
        if shape == "ranking":
            return used[0] if used in (["arrive"], ["sit"]) else "finish"
        own = [self.category.doing.word] if self.category else [one.verb for one in self._arranged]
        if framing := next((verb_class(one) for one in own if one and verb_class(one) in used), ""):
            return framing
        is_clear = (
            len(used) == 1
            and (used[0] in {"finish", *TURNS} or shape == "sequence")
            and shape not in ("row", "ring", "stack")
        )
        return used[0] if is_clear else "sit"

    @cached_property
    def nouns(self) -> set[str]:
        """For its members or its places."""
        group, individuals = self.group, self.account.symbols.individuals
        heads = {individuals[one].head for one in group.members} if group else set()
        nouns = {self.layout.noun, group.noun if group else "", *(one.noun for one in self.framing)}
        nouns |= {one.noun.head for one in self._homes if one.noun and one.doing.role and self.layout.shape == "row"}
        nouns |= (
            _COMPETITORS if group and self.layout.shape == "ranking" and is_of_people(group, self.account) else set()
        )
        return (nouns | (heads if len(heads) == 1 else set())) - {""}

    @property
    def whoever(self) -> frozenset[str]:
        """The nouns for a member."""
        return (ANYONE | self.nouns) - SEATS

    @property
    def _homes(self) -> list[Category]:
        """Those that give each member one thing, and each thing to one member."""
        own = (one for one in self.account.categories if self.group and one.group.members == self.group.members)
        return [one for one in own if one.is_distinct and len(one.values) == one.group.size and one != self.category]

    @cached_property
    def carried(self) -> dict[str, list[tuple[Formula, str]]]:
        """Who lives in a house of the row has its place, and so has the house of someone in the row."""
        found: dict[str, list[tuple[Formula, str]]] = {}
        for one in self.account.categories:
            if self.group and set(one.values) == set(self.group.members):
                rows = zip(one.group.members, one.cells, strict=True)
                found |= {holder: list(zip(row, one.values, strict=True)) for holder, row in rows}
        for one in (one for one in self._homes if one.noun and one.noun.head in self.nouns):
            columns = zip(one.values, zip(*one.cells, strict=True), strict=True)
            found |= {value: list(zip(column, one.group.members, strict=True)) for value, column in columns}
        return found

    @cached_property
    def stand_ins(self) -> dict[Term, str]:
        """ "Ann's seat" is where Ann is."""
        account, nouns = self.account, self.nouns | {"seat", "place", "chair"}
        if self.category:
            nouns |= {one.noun.head for one in account.notes(Category) if one.noun and one.group == self.group}
        owned = ((one.subject, owner_of(one, account.symbols)) for one in account.claims if one.head in nouns)
        return account.stand_ins | {it: owner for it, owner in owned if owner}

    @cached_property
    def placings(self) -> list[Placing]:
        return [one for one in self._all if one.verb in ("", self.verb) and self._is_about_it(one)]

    def _is_about_it(self, placing: Placing) -> bool:
        place, claim = placing.place, placing.claim
        if placing.is_someone and claim and claim.head not in self.whoever and not is_for_people(claim.head):
            return False
        verb = claim.verb if claim else ""
        postures = {one.verb for one in self._arranged if one.verb in POSTURES and one.group and one.group.members}
        if verb in POSTURES and postures and (verb == "live") != ("live" in postures) and not self.carried:
            return False  # where they sit says nothing of where they live
        if verb == "beat":  # of three tennis players, each may beat one other
            return self.is_framed and not _RACES.isdisjoint(self.account.words)
        if verb == "win" and place == Spot("nth", "count") and not placing.within:
            return self.layout.shape == "ranking" or any(one.claim and one.claim.verb == "finish" for one in self._all)
        if verb in ("follow", "precede"):
            return bool(self.layout.shape)
        noun = place.noun if isinstance(place, Spot) else place.unit
        if noun == "number":
            return self.layout.first is not None
        if isinstance(place, Spot) and place.kind == "numbered" and not claim:
            return noun in self.whoever and self.layout.first is not None
        if noun in FLOORS or noun == "day":
            return noun == self.layout.noun or (noun in FLOORS and self.layout.shape == "floors")
        return not noun or noun in self.nouns or noun in (ANYONE if placing.formula is None else SEATS)

    @cached_property
    def ranked(self) -> set[Term]:
        """Descriptions such as "the leftmost"."""
        return {one.subject for one in self.placings if one.formula is None}

    @cached_property
    def members(self) -> tuple[str, ...]:
        """With no list, those that are mentioned."""
        if self.group:
            return self.group.members
        identified = (one for one in self.account.identities if not self.ranked.isdisjoint(one.terms))
        terms = [term for one in self.placings for term in one.terms] + [it for one in identified for it in one.terms]
        named = (self.stand_ins.get(term, term) for term in terms if term not in self.ranked)
        return tuple(dict.fromkeys(term for term in named if isinstance(term, str)))

    @cached_property
    def size(self) -> int:
        """0 if it is not known. "The last of the three" says that there are no more than the three that are named."""
        sizes = [self.layout.size, *(one.size for one in (self.group, *self.framing) if one)]
        among = (word for one in self.placings if isinstance(one.place, Spot) for word in one.place.among.split())
        return next(filter(None, sizes), len(self.members) * (len(self.members) in map(number_of, among)))

    @cached_property
    def axes(self) -> set[Axis]:
        return {one.place.axis for one in self.placings}

    @property
    def signs(self) -> dict[Axis, int]:
        """As in `Line`."""
        shape, start = self.layout.shape, self.layout.start
        counting = dict.fromkeys(_COUNTING, 1)
        # With nothing counted, it makes no difference which end is the first.
        unsaid = int(self.axes.isdisjoint(_COUNTING) and self.category is None)
        if shape == "ring":
            return {"across": unsaid, "label": 1}
        if shape == "floors":
            return {"label": 1, "height": 1 if start == "top" else -1}
        if start in ("left", "right"):
            return counting | {"across": 1 if start == "left" else -1}
        if start in ("top", "bottom"):
            return counting | {"height": 1 if start == "top" else -1}
        if shape == "ranking" or self.verb == "finish":
            return counting | {"depth": 1, "height": 1}
        if shape == "row" or ("across" in self.axes and shape in ("", "line") and self.verb == "sit"):
            return counting | {"across": unsaid}
        if shape == "stack" or ("height" in self.axes and not shape and self.verb == "sit"):
            return counting | {"height": unsaid}
        return counting | {"depth": 1}

    def has_inside(self, constant: str) -> bool:
        term = self.stand_ins.get(constant, constant)
        if term in self.members or term in self.carried or term in self.ranked or self.is_described(term):
            return True
        group = self.account.insiders.get(term)
        return group is not None and {*group.members} <= {*self.members, *self.carried}

    def is_described(self, constant: str) -> bool:
        """As "the person who sits in the middle" is."""
        own = self.account.described.get(constant, ())
        head = self.account.symbols.individuals[constant].head if own else ""
        is_placed = any(one.subject == constant and one.formula and one.formula[0] in own for one in self.placings)
        return is_placed and bool(self.group) and (head in self.whoever or is_for_people(head))

    def deeds(self) -> Iterator[Atom]:
        """The "Ann finished" of "Ann finished before Bo", which holds of whoever has a place."""
        compared = {one.formula[0] for one in self.placings if one.formula and not one.claim and self.is_framed}
        beside = {one for own in self.account.said.values() if not compared.isdisjoint(own) for one in own}
        for claim in self.account.claims:
            if claim.verb and not claim.parts and isinstance(claim.subject, str):
                yield from (
                    one for one in atoms(claim.formula) if one in beside and verb_class(claim.verb) == self.verb
                )
