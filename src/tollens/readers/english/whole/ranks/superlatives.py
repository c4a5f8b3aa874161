""" "The oldest" and "the third-newest": ranks on the scale of an adjective, within a group."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations, permutations
from typing import Final

from tollens.logic.formula import TOP, Atom, Formula, Numeral, Term, atoms, conjoin, is_comparison, negate
from tollens.readers.english.assumptions import constants_in, words_of
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.meaning.formulas import both, equal, implies, same
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.scales import Scale, attribute
from tollens.readers.english.quantities.terms import compare, functions_in
from tollens.readers.english.ranks.notes import Arranged, Category, Group, Unequal
from tollens.readers.english.ranks.places import ANYONE, Spot, number_of
from tollens.readers.english.symbols import OWN
from tollens.readers.english.whole.ranks.account import NO_TIES, Account, OpenPoint
from tollens.readers.english.whole.ranks.claims import singular_of, text_of
from tollens.readers.english.whole.ranks.extremes import Extreme, extremes_in, scale_called

_KIND: Final = "rank"
_ALL: Final = word_set("the them all of group bunch lot")
_TYING: Final = word_set("tie tied shared same equal equally twin triplet quadruplet level share identical")


def is_all_of(among: str, group: Group) -> bool:
    """Whether "the three", "them all" or "the cousins" is this group."""
    rest = (word for word in among.split() if word not in _ALL)
    return all(number_of(word) == group.size or singular_of(word) == singular_of(group.noun) != "" for word in rest)


def account_for_superlatives(account: Account) -> None:
    used = [account.symbols.scales[name] for name in dict.fromkeys(functions_in(account.formulas))]
    used = [one for one in used if one.places == 1]
    found = list(extremes_in(account, used))
    names = {one.name for one in (*used, *(it.scale for it in found))}
    by_name: dict[str, list[Extreme]] = defaultdict(list)
    scales: dict[str, Scale] = {}
    for ranked in found:
        scales.setdefault(name := _kin(ranked.scale.name, names), ranked.scale)
        by_name[name].append(ranked)
    unequal = {_kin(scale_called(one.scale, used).name, names) for one in account.notes(Unequal)}
    scales |= {name: one for one in used if (name := _kin(one.name, names)) in unequal - scales.keys()}
    for name, scale in scales.items():
        own = [one for one in used if _kin(one.name, names) == name]
        if len({one.mood for one in own}) < 2 and (
            own or account.groups or account.conjoined or len(by_name[name]) > 1
        ):
            _Ranking(account, scale, own, by_name[name], name in unequal).define()


def _kin(name: str, names: set[str]) -> str:
    """ "Shortest" is about height beside "taller", and about length beside "longer"."""
    meant = names.intersection(name.split(" or "))
    return meant.pop() if len(meant) == 1 else name


class _Ranking:
    def __init__(
        self, account: Account, scale: Scale, own: list[Scale], ranked: list[Extreme], is_unequal: bool
    ) -> None:
        """`own` has the forms that the scale has in the text."""
        self._account, self._symbols, self._ranked, self._own = account, account.symbols, ranked, own
        self._scale = min(own, key=lambda one: bool(one.dimension), default=scale)
        self._whole_years = (
            self._scale if self._scale.name == "age" and self._scale.is_whole and not is_unequal else None
        )
        if self._whole_years:
            self._scale = attribute("age")
        self._names = {one.name for one in ranked}
        is_said = any(one.layout.has_no_ties for one in account.notes(Arranged)) and not account.has_order
        self._is_unequal = is_unequal or is_said
        self._comparisons = [one for own in account.said.values() for one in own if self._is_on_it(one)]
        compared = [*constants_in([Formula(tuple(self._comparisons))])]
        compared += [str(term) for one in account.identities if self._names & {*one.terms} for term in one.terms]
        compared += [str(one.claim.subject) for one in ranked if one.claim]
        named = (account.stand_ins.get(one, one) for one in compared if one in self._symbols.individuals)
        self._compared = tuple(one for one in dict.fromkeys(named) if one not in self._names)

    def _is_on_it(self, found: Atom) -> bool:
        names = functions_in([Formula((found,))]) if is_comparison(found) else ()
        return any(self._symbols.scales[name] in self._own for name in names)

    def _value(self, term: Term) -> Term:
        return self._symbols.measure(self._scale, term)

    def _beats(self, first: Term, second: Term, sign: int) -> Formula:
        return compare(self._value(first), ">" if sign > 0 else "<", self._value(second))

    def _unequal(self, members: tuple[str, ...]) -> Formula:
        return conjoin(
            negate(compare(self._value(one), "=", self._value(two))) for one, two in combinations(members, 2)
        )

    def _listed(self, spot: Spot | None) -> Group | None:
        """The listed group that a superlative ranges over."""
        among, noun = (spot.among, spot.noun) if spot else ("", "")
        for group in reversed(self._account.groups or self._account.conjoined):
            texts = [text_of(member, self._symbols) for member in group.members]
            if among.replace(" ,", "").replace(" and ", " ").endswith(" ".join(texts)) and group.is_in_passing:
                return group
            heads = {self._symbols.individuals[member].head for member in group.members}
            is_called = noun in ("", group.noun, *ANYONE) or heads == {noun}
            is_meant = not self._compared or not set(group.members).isdisjoint(self._compared)
            is_all = all(one in group.members or one in self._account.insiders for one in self._compared)
            if is_called and is_meant and is_all_of(among, group) and (is_all or among or noun):
                return group
        return None

    def define(self) -> None:
        account, is_whole = self._account, True
        if self._is_unequal and (group := self._listed(None)):
            account.assume(NO_TIES, self._unequal(group.members))
        for ranked in self._ranked:
            _, sign, spot, name, _ = ranked
            if group := self._listed(spot):
                self._within(group, ranked, is_complete=True)
            elif noun := self._class_of(spot):
                is_whole = False
                if spot.number == 1 and self._comparisons and not (spot.noun and spot.among):
                    rival = both(self._symbols.atom(Predicate("noun", noun), OWN), negate(equal(OWN, name)))
                    account.assume(_KIND, implies(rival, self._beats(name, OWN, sign)))
            elif not self._are_all_told():
                is_whole = False
            elif not account.groups and self._are_apart():
                group = Group(self._compared, len(self._compared))
                is_counted = any(map(number_of, spot.among.split())) or "them" in spot.among.split()
                if is_all_of(spot.among, group):
                    self._within(group, ranked, is_counted)
        if is_whole and (self._listed(None) or not self._is_unequal):
            account.ranked_by.add(self._scale.name)
            account.scales.update(one.name for one in self._own)
            for claim in account.claims:  # the "Ann runs" of "Ann runs faster than Bo"
                is_deed = self._scale.event and claim.verb == self._scale.event.word and not claim.parts
                if is_deed and claim.subject in self._compared and negate(claim.formula) not in account.formulas:
                    account.assume(_KIND, claim.formula)
                    account.explained.update(atoms(claim.formula))

    def _class_of(self, spot: Spot) -> str:
        """The noun of "the tallest pupil" or of "the tallest of the pupils"."""
        match spot.among.split():
            case ["the", plural] if not spot.noun and singular_of(plural) != plural:
                return singular_of(plural)
        return "" if spot.noun in ANYONE else spot.noun

    def _are_all_told(self) -> bool:
        """Who is "the oldest" need not be older than someone whom only the conclusion brings up."""
        premises = self._account.premises
        own = (
            one for one in premises if any(it in self._comparisons or self._names & {*it.terms} for it in atoms(one))
        )
        told = {
            *constants_in(own),
            *(one.claim.subject for one in self._ranked if one.claim and one.claim.formula in premises),
        }
        return told.issuperset(self._compared)

    def _are_apart(self) -> bool:
        """Whether those that are compared are plainly so many individuals."""
        individuals = [self._symbols.individuals[one] for one in self._compared]
        is_equated = any({*one.terms} <= {*self._compared} for one in self._account.identities)
        is_nested = any(words_of(one.text) <= words_of(two.text) for one, two in permutations(individuals, 2))
        return len({one.kind for one in individuals}) == 1 and len(individuals) > 1 and not (is_equated or is_nested)

    def _within(self, group: Group, ranked: Extreme, is_complete: bool) -> None:
        account, members, (_, sign, spot, name, claim) = self._account, group.members, ranked
        if years := self._whole_years:  # of two who are both 12, one may be the older
            ages = {member: self._symbols.measure(years, member) for member in members}
            older = (implies(compare(ages[a], ">", ages[b]), self._beats(a, b, 1)) for a, b in permutations(members, 2))
            account.assume(_KIND, conjoin(older))
        if spot.number > len(members) or (spot.number > 1 and not is_complete):
            return
        provided = self._rank(group) if spot.number > 1 else TOP

        def has_it(member: str) -> Formula:
            if spot.number > 1:
                number = spot.number if sign > 0 else len(members) + 1 - spot.number
                return compare(self._rank_of(member, group), "=", number)
            best = conjoin(self._beats(member, other, sign) for other in members if other != member)
            if is_complete:
                return best
            others = self._symbols.fact(
                f"nobody else is {'above' if sign > 0 else 'below'} them all in {self._scale.name}"
            )
            account.leave_open(OpenPoint(others, "there are no others to compare them with"))
            return both(best, others)

        identities = [one for one in account.identities if name in one.terms]
        named = {account.stand_ins.get(term, term) for one in identities for term in one.terms} - {name}
        if claim:
            asked = (
                [(claim.formula, claim.subject)]
                if account.stand_ins.get(claim.subject, claim.subject) in members
                else []
            )
        elif account.is_only_named(name) and named <= set(members):
            asked = [
                (Formula((one,)), next(it for it in one.terms if it != name))
                for one in identities
                if {*one.terms} != {name}
            ]
        elif is_complete:
            account.admit(name, group)
            asked = [(equal(member, name), member) for member in members]
        else:
            return
        for said, term in asked:
            meaning = has_it(account.stand_ins.get(term, str(term)))
            if provided == TOP:
                account.define(_KIND, said, meaning)
            else:
                account.assume(_KIND, implies(provided, same(said, meaning)))
                account.explained.difference_update(atoms(said))
                account.insiders.pop(name, None)

    def _rank_of(self, member: str, group: Group) -> Term:
        at = self._account.groups.index(group) if group in self._account.groups else 0
        name = f"rank by {self._scale.name}" + f" in list {at + 1}" * bool(at)
        whose = self._scale.name if not self._scale.name.startswith("how ") else f"{self._scale.name} it is"
        return self._symbols.measure(Scale(name, f"the rank of {{0}} by {whose}", is_whole=True), member)

    def _rank(self, group: Group) -> Formula:
        """Number the members from the most to the least. Gives what that takes for granted, if it is not assumed."""
        account, members = self._account, group.members
        provided = self._unequal(members) if self._may_tie() else TOP
        ranks = {member: self._rank_of(member, group) for member in members}
        bounds = (both(compare(it, ">=", 1), compare(it, "<=", len(members))) for it in ranks.values())
        account.assume(_KIND, conjoin(bounds))
        account.assume(NO_TIES, conjoin(negate(compare(one, "=", two)) for one, two in combinations(ranks.values(), 2)))
        in_step = (implies(compare(ranks[a], "<", ranks[b]), self._beats(a, b, 1)) for a, b in permutations(members, 2))
        account.assume(_KIND, implies(provided, conjoin(in_step)))
        return provided

    def _may_tie(self) -> bool:
        """Whether the premises give a reason to think that two may be level."""
        account, symbols = self._account, self._symbols
        cells = [cell for one in account.notes(Category) if one.is_distinct for row in one.cells for cell in row]
        if self._is_unequal or any(self._is_on_it(one) for cell in cells for one in atoms(cell)):
            return False
        told = [one for formula in account.premises for one in atoms(formula)]
        words = {word for one in told if one.predicate in symbols.predicates for word in one.predicate.split("_")}
        own = [one for one in told if one in self._comparisons]
        is_strict = all(one.predicate in "<>" and not any(type(it) is Numeral for it in one.terms) for one in own)
        is_repeated = len({frozenset(one.terms) for one in own}) < len(set(own))  # neither is older than the other
        return not is_strict or is_repeated or not _TYING.isdisjoint(map(singular_of, words))
