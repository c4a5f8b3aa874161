""" "Heavier bags", straight after a rule about bags of up to 23 kg, are those over 23 kg."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Final

from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.quantities.units import unit_named
from tollens.readers.english.tree import (
    Amount,
    Complement,
    Contents,
    Extent,
    Junction,
    Limit,
    Modifier,
    Nominal,
    Not,
    Quantified,
    Relation,
    replaced,
    subtrees,
)

_OPPOSITE: Final = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_WORDS: Final = {"<": "under", "<=": "at most", ">": "over", ">=": "at least"}
_COMPARATIVES: Final = (
    ("heavier", "lighter", ("mass", "pounds")),
    ("longer", "shorter", ("length", "duration")),
    ("older", "younger", ("age",)),
    ("more expensive", "cheaper", ("money",)),
    ("larger", "smaller", ("money", "data", "volume", "count")),
    ("bigger", "smaller", ("money", "data", "volume", "count")),
)
"""The word for more, the word for less, and what they measure."""


def beyond_thresholds(sentences: Sequence[Sequence[Contents]]) -> frozenset[tuple[Quantified, Quantified]]:
    """Each such phrase with what it stands for, if that is the same wherever the premises have it."""
    found: dict[Quantified, set[Quantified | None]] = {}
    for before, parses in pairwise([(), *sentences]):
        for phrase in _plurals(one for one in parses if Modifier in one.kinds):
            match phrase:
                case Quantified(_, Nominal(head, _, (Modifier("adjective", word),), (), ()) as noun):
                    earlier = [one.nominal for one in _plurals(before[:1])]
                    meant = [
                        _past(one, word.lower()) for one in earlier if isinstance(one, Nominal) and one.head == head
                    ]
                    whole = replaced(phrase, {noun: meant[0]}) if len(meant) == 1 and meant[0] else None
                    found.setdefault(phrase, set()).add(whole)
    return frozenset((phrase, one) for phrase, each in found.items() for one in each if one and len(each) == 1)


def _plurals(parses: Iterable[Contents]) -> Iterator[Quantified]:
    nodes = (node for one in parses for node in one.nodes if type(node) is Quantified)
    return (one for one in nodes if one.determiner in ("", "all") and getattr(one.nominal, "number", "") == "pl")


def _past(noun: Nominal, comparative: str) -> Nominal | None:
    """The noun with its one threshold turned round, if it says nothing else and the comparative goes that way."""
    nodes = list(subtrees(noun))
    match [node for node in nodes if type(node) is Amount]:
        case [Amount(_, unit, Extent((Limit(sign, value, named) as limit,), per="") as extent) as amount]:
            others = [node for node in nodes if type(node) in (Not, Junction, Nominal) and node not in (noun, unit)]
            is_measured = all(node.word in ("", "weigh", "cost", "last") for node in nodes if type(node) is Relation)
            is_alone = sum(type(node) is Complement for node in nodes) == 1 and not noun.modifiers and not others
            if is_alone and is_measured and sign in _OPPOSITE and _goes_past(comparative, sign, _measure(noun, extent)):
                turned = _OPPOSITE[sign]
                figure = ("$" if named == "$" else "") + f"{float(value):.15g}"
                words = (*_WORDS[turned].split(), figure, *named.strip("$").split())
                measure = extent._replace(limits=(limit._replace(sign=turned),))
                said: Nominal = replaced(noun, {amount: amount._replace(words=words, measure=measure)})
                return said._replace(words=(*noun.words[:1], *words))
    return None


def _measure(noun: Nominal, extent: Extent) -> str:
    if extent.adjective == "old" or (not extent.unit and is_for_people(noun.head) and not _is_a_size(noun)):
        return "age"
    unit = unit_named(extent.unit)
    return unit.dimension.split()[0] if unit else "count" if _is_a_size(noun) else ""


def _is_a_size(noun: Nominal) -> bool:
    """As in "parties of 8 or more"."""
    return noun.head in ("group", "party", "team") and [one.role for one in noun.complements] == ["of"]


def _goes_past(comparative: str, sign: str, measure: str) -> bool:
    return any(comparative == (more if "<" in sign else less) and measure in of for more, less, of in _COMPARATIVES)
