"""Which claims say where something is in an order."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from tollens.logic.formula import Atom, Call, Formula, Term, Variable, is_comparison, parts_of
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import constants_in
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.quantities.units import MOMENT
from tollens.readers.english.ranks.places import (
    FINISHES,
    LINES,
    NEIGHBOURING,
    ORDINALS,
    POSTURES,
    SIDES,
    Axis,
    Side,
    Spot,
    side_of,
    spot_in,
)
from tollens.readers.english.whole.ranks.account import Account
from tollens.readers.english.whole.ranks.claims import Claim, Part, text_of

_WINNING: Final = word_set("take get win earn claim secure")
_BY_VERB: Final = {
    **dict.fromkeys(("beat", "outrank"), Side("toward", "count", 1)),
    "precede": Side("toward", "count", 1, is_vague=True),
    "follow": Side("toward", "count", -1, is_vague=True),
}
_BY_SUPERLATIVE: Final[dict[str, tuple[Axis, int]]] = {
    "highest": ("height", 1),
    "lowest": ("height", -1),
    "earliest": ("time", 1),
    "latest": ("time", -1),
}


class Placing(NamedTuple):
    formula: Formula | None
    """None where the subject is a description of whatever has the place: "the leftmost"."""
    subject: Term
    place: Spot | Side
    others: tuple[Term, ...] = ()
    verb: str = ""
    """ "sit" for any posture, "finish" for any word of a race, and empty for "be"."""
    within: str = ""
    """The race or the queue, if it is named."""
    claim: Claim | None = None
    is_someone: bool = False

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.subject, *self.others


def verb_class(verb: str, is_passive: bool = False) -> str:
    if verb == "place":
        return "" if is_passive else "finish"
    return "sit" if verb in POSTURES else "finish" if verb in FINISHES or verb in _WINNING else verb


def placings_in(account: Account) -> Iterator[Placing]:
    symbols = account.symbols
    by_text = {text_of(name, symbols): name for name in constants_in(account.formulas)}
    ranked = {name: spot for name in by_text.values() if (spot := rank_of(name, account))}
    for claim in account.claims:
        is_own = claim.subject in ranked and claim.formula[0] in account.described.get(str(claim.subject), ())
        if not is_own and (placing := _placing(claim, by_text)) is not None:
            yield placing
    for found in dict.fromkeys(one for own in account.said.values() for one in own if is_comparison(one)):
        if (placing := _compared(found, account)) is not None:
            yield placing
    for identity in account.identities:  # "the red house is number 1"
        for it, label in (identity.terms, identity.terms[::-1]):
            spot = spot_in(text_of(label, symbols))
            if spot and spot.kind == "numbered" and not any(label in group.members for group in account.groups):
                yield Placing(Formula((identity,)), it, spot)
    as_places = {part.term for claim in account.claims for part in claim.parts if part.role in ("in", "on", "at")}
    for name, spot in ranked.items():
        if spot.kind not in ("graded", "numbered") and (name not in as_places or _is_identified(name, account)):
            yield Placing(None, name, spot, within=spot.within)


def _compared(found: Atom, account: Account) -> Placing | None:
    """ "Ann finished before Bo" and "Ann is ranked higher than Bo" compare two values on a scale."""
    match [parts_of(term) for term in found.terms]:
        case [(str() | Variable() as one, Call() as call), (str() | Variable() as other, again)] if call == again:
            scale = account.symbols.scales[call.function]
        case _:
            return None
    is_height = scale.name.split()[0] == "elevation"
    if found.predicate not in ("<", ">") or not (is_height or scale.dimension == MOMENT):
        return None
    event, sign = scale.event, 1 if (found.predicate == ">") == is_height else -1
    verb = verb_class(event.word, event.kind == "passive") if event else ""
    settings = [slot.filler for slot in event.slots] if event else []
    side = Side("toward", "height" if is_height else "time", sign)
    return None if settings else Placing(Formula((found,)), one, side, (other,), verb)


def _is_identified(name: str, account: Account) -> bool:
    return any(name in one.terms for one in account.identities)


def rank_of(name: str, account: Account) -> Spot | None:
    """Of a description such as "the middle house" or "the second-oldest"."""
    individual = account.symbols.individuals.get(name)
    if not individual or individual.kind != "description" or not individual.text.startswith("the "):
        return None
    spot = Spot("nth", "count", within="race") if individual.text == "the winner" else spot_in(individual.text)
    is_bare_end = individual.text.split()[1:2] == [individual.head] and spot and spot.kind != "graded"
    return None if is_bare_end and individual.head in _NO_RANKS else spot


_NO_RANKS: Final = word_set("left right front back top bottom middle centre center end head rear start beginning")
"""Alone after "the", these name a place and not what is in it."""


def _placing(claim: Claim, by_text: dict[str, str]) -> Placing | None:
    predicate, verb = claim.predicate, verb_class(claim.verb, claim.predicate.kind == "passive")
    settings = [one for one in claim.parts if one.role in ("", "in", "on") and one.words.rpartition(" ")[2] in LINES]
    settings = [one for one in settings if one.words.startswith("the ") and not spot_in(one.words)]
    settings = settings if len(claim.parts) > 1 or claim.verb == "win" else []
    parts = [one for one in claim.parts if one not in settings[:1]]
    within = settings[0].words.removeprefix("the ") if settings else ""
    found = Placing(claim.formula, claim.subject, Spot("nth", "count"), (), verb, within, claim)
    if predicate.kind == "adjective" and [one.role for one in parts if one.role != "adverb"] in (
        ["than"],
        ["to"],
        ["of"],
    ):
        parts = [one if one.role == "adverb" else one._replace(role=f"{predicate.word} {one.role}") for one in parts]
    elif predicate.kind in ("adjective", "noun") and not parts:
        is_rank = claim.head in ORDINALS or claim.head.endswith(("last", "most", "penultimate"))
        return found._replace(place=spot) if is_rank and (spot := spot_in(claim.head)) and not spot.noun else None
    elif predicate.kind == "adjective" or predicate.modifiers:
        return None
    elif predicate.kind == "noun":
        found = found._replace(is_someone=True)
    if claim.verb == "win" and not parts:
        return found
    degrees = [one for one in parts if one.role == "adverb"]
    match [one for one in parts if one not in degrees] or degrees, len(parts):
        case [main], 1:
            return _with_place(found, claim, main, "", by_text)
        case [main], 2:
            return _with_place(found, claim, main, degrees[0].words, by_text)
    return None


def _with_place(found: Placing, claim: Claim, main: Part, degree: str, by_text: dict[str, str]) -> Placing | None:
    role, words, term = main
    if f"{degree} {role}" in (*SIDES, *NEIGHBOURING):  # "ahead" may be parsed as an adverb
        role, degree = f"{degree} {role}", ""
    if not role and term is not None and claim.verb in _BY_VERB:
        own, at_once = _BY_VERB[claim.verb], side_of("before", degree)
        own = own._replace(steps=at_once.steps, is_vague=False) if at_once and degree else own
        verb = found.verb if found.verb == "finish" else ""
        return found._replace(place=own, others=(term,), verb=verb) if at_once else None
    if side := side_of(role, degree):
        others: list[Term | None] = [term if term is not None else by_text.get(words)]
        if side.kind == "between":
            others = [by_text.get(one) for one in words.split(" and ")]
        known = tuple(one for one in others if one is not None)
        is_whole = len(known) == len(others) == 1 + (side.kind == "between")
        return found._replace(place=side, others=known) if is_whole else None
    if degree or (role not in ("", "adverb", "in", "on", "at") and words):
        return None
    spot = spot_in(words or role) if (words or " " in role) else None
    if spot and spot.kind == "graded":
        axis = _BY_SUPERLATIVE.get(spot.adjective)
        spot = Spot("nth", *axis, spot.number, spot.noun) if axis else None
    if not spot or (claim.verb in _WINNING and spot.noun not in ("place", "position")):
        return None
    if spot.kind == "numbered" and not role and claim.verb in ("have", "occupy"):
        return found._replace(place=spot, verb="")
    if role in ("", "adverb") and words and claim.verb not in _WINNING:
        is_rank = spot.kind == "nth" and words not in _NO_RANKS - {"top", "bottom"} and not spot.noun
        if not is_rank or (term is not None and words.startswith("the ") and claim.verb):
            return None
    return found._replace(place=spot, within=found.within or spot.within)
