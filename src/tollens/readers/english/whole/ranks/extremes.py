"""Where a text has a superlative, and on which scale: "the oldest", "earns the most", "has the lowest score"."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import constants_in
from tollens.readers.english.quantities.scales import Scale, attribute, graded, named_scales
from tollens.readers.english.ranks.places import ORDINALS, Spot, is_superlative
from tollens.readers.english.whole.ranks.account import Account
from tollens.readers.english.whole.ranks.claims import Claim, Part
from tollens.readers.english.whole.ranks.placings import rank_of

_OF_AMOUNT: Final = {"most": 1, "least": -1, "fewest": -1}
_OF_VALUE: Final = {"highest": 1, "greatest": 1, "lowest": -1}


class Extreme(NamedTuple):
    scale: Scale
    sign: int
    """1 where it is counted from the most on the scale."""
    spot: Spot
    name: str = ""
    """Of a description, such as "the oldest"."""
    claim: Claim | None = None
    """Such as "Ann earns the most"."""


def extremes_in(account: Account, used: list[Scale]) -> Iterator[Extreme]:
    """`used` has the scales that the text compares on."""
    done = [one for claim in account.claims if (one := _done_most(claim, used))]
    objects = {part.term for one in done if one.claim for part in one.claim.parts}
    for name in (one for one in constants_in(account.formulas) if one not in objects):
        spot = rank_of(name, account)
        if spot and spot.kind == "graded" and not spot.within and (found := graded(spot.adjective)):
            yield Extreme(*found, spot, name)
    yield from done


def scale_called(noun: str, used: list[Scale]) -> Scale:
    """A score is what "scored more than" compares."""
    named = attribute(noun)
    return next((one for one in used if one.name == named.name or (one.event and one.event.word == noun)), named)


def _done_most(claim: Claim, used: list[Scale]) -> Extreme | None:
    match claim.parts:
        case (Part(role, text, term),) if claim.verb and isinstance(claim.subject, str) and not (role and text):
            article, *words = (role + text).replace("-", " ").split() or [""]
        case _:
            return None
    number = ORDINALS[words.pop(0)] if words[1:] and words[0] in ORDINALS else 1
    if article != "the" or not 0 < len(words) < 3:
        return None
    degree, noun, spot = words[0], " ".join(words[1:]), Spot("graded", number=number)
    if degree in _OF_VALUE and noun and claim.verb in ("have", "get"):
        return Extreme(scale_called(noun, used), _OF_VALUE[degree], spot, claim=claim)
    if term is not None:
        return None
    if degree in _OF_AMOUNT:
        named = next((row.name for row in named_scales().values() if claim.verb in row.verbs and not noun), "")
        scale = attribute(named) if named else _of_verb(claim.verb, noun or "amount", used)
        return Extreme(scale, _OF_AMOUNT[degree], spot, claim=claim)
    found = graded(degree) if is_superlative(degree) and not noun else None
    return found and Extreme(_of_verb(claim.verb, found[0].name, used), found[1], spot, claim=claim)


def _of_verb(verb: str, measured: str, used: list[Scale]) -> Scale:
    """The one that the verb has in "earns more than" or "runs faster than". To score highest is to score most."""
    own = (one for one in used if one.event and (one.event.word, one.event.slots) == (verb, ()))
    is_score = verb == "score" and measured in ("amount", "elevation")
    fresh = Scale(verb if is_score else f"{measured} {verb}", f'the {measured} that {{0}} has for "{verb}"')
    return next((one for one in own if one.name.startswith(measured) or is_score), fresh)
