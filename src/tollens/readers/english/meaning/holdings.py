"""Counted objects as classes: "the club has 12 members" gives the size of the members that the club has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from tollens.logic.formula import (
    Application,
    Atom,
    Call,
    Formula,
    Numeral,
    atoms,
    forall,
    is_comparison,
    parts_of,
)
from tollens.logic.records import NamedTuple
from tollens.readers.english.meaning.formulas import both, implies, same, substitute
from tollens.readers.english.meaning.sizes import as_class, conjuncts
from tollens.readers.english.meaning.verb_scales import Tally
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.phrasing import noun_phrase
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.speech.sizes import MEMBER, Size, Whole
from tollens.readers.english.symbols import Individual, Symbols
from tollens.readers.english.tree import Modifier, Nominal

_HOUSING: Final = ("have", "contain", "include", "hold", "employ")
_ALSO_SAID_WITH: Final = {"have": ("of", "in", "at", "on"), "contain": ("in",), "include": ("in",)}
"""The members that a club has are the members of the club."""


class Holding(NamedTuple):
    size: Size
    holder: str


def has_holdings(noted: Sequence[object]) -> bool:
    return any(isinstance(one, Tally) for one in noted)


def holdings_in(formula: Formula, noted: Sequence[object]) -> Iterator[Holding]:
    """Each count of what one individual has, or does something to."""
    tallies = {one.scale: one for one in noted if isinstance(one, Tally)}
    for term in (term for one in (atoms(formula) if tallies else ()) if is_comparison(one) for term in one.terms):
        parts = parts_of(term)
        for holder, call in pairwise(parts):
            if isinstance(holder, str) and isinstance(call, Call) and call.places == 1 and call.function in tallies:
                tally = tallies[call.function]
                members = as_class(tally.item, substitute(tally.is_counted, {tally.bearer: holder}))
                yield Holding(Size(Application((holder, call)), members), holder)


def wholes_held(formula: Formula, noted: Sequence[object], symbols: Symbols) -> Iterator[Whole]:
    """Those that a sentence counts outright, so that "the members" are these."""
    for part in conjuncts(formula) if has_holdings(noted) else ():
        match part:
            case (Atom(sign, (Application((str(), Call())), Numeral(value))),):
                for (_, members, _), holder in holdings_in(part, noted):
                    if nominal := _noun_of(members, symbols):
                        verb = symbols.predicates[[*atoms(members)][-1].predicate].word
                        is_setting = verb in _HOUSING and _is_a_thing(symbols.individuals[holder])
                        yield Whole(nominal, members, int(value) if sign == "=" else None, is_setting)


def _is_a_thing(holder: Individual) -> bool:
    return bool(holder.head) and not is_for_people(holder.head)


def _noun_of(members: Formula, symbols: Symbols) -> Nominal | None:
    said = [symbols.predicates[one.predicate] for one in atoms(members) if one.terms == (MEMBER,)]
    if not said or said[0].kind != "noun":
        return None
    modifiers = (*(Modifier("adjective", one.word) for one in said[1:]), *said[0].modifiers)
    words = noun_phrase(said[0]._replace(modifiers=modifiers), [], "pl").split()
    return Nominal(said[0].word, "pl", modifiers, words=tuple(words))


def other_wordings(holding: Holding, formulas: Sequence[Formula], symbols: Symbols) -> Iterator[Formula]:
    """That the beads which the jar contains are the beads in the jar, where the text has both."""
    *kind, held = conjuncts(holding.size.members)
    nominal, verb = _noun_of(holding.size.members, symbols), symbols.predicates[next(atoms(held)).predicate]
    holder = symbols.individuals[holding.holder]
    roles = _ALSO_SAID_WITH.get(verb.word, ()) if not verb.mood else ()
    roles = roles if _is_a_thing(holder) else tuple({"of"}.intersection(roles))
    placed = (one for formula in formulas for one in atoms(formula) if one.terms[1:] == (holding.holder,))
    for name in dict.fromkeys(one.predicate for one in placed) if nominal else ():
        said = symbols.predicates.get(name)
        if said and nominal and _is_placing(said, nominal.head, roles):
            there = symbols.atom(said, MEMBER, holding.holder)
            yield forall(MEMBER, implies(both(*kind), same(held, there)))
            if said.kind == "noun":
                yield forall(MEMBER, implies(there, symbols.atom(Predicate("noun", said.word), MEMBER)))


def _is_placing(said: Predicate, noun: str, roles: Sequence[str]) -> bool:
    is_plain = not said.mood and not said.modifiers and said.slots in [(Slot(role),) for role in roles]
    return is_plain and (said.kind, said.word) in (("place", ""), ("noun", noun))
