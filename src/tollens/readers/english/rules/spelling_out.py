"""Phrases whose meaning the rest of the text settles: "both sections", "heavier bags", "even members"."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.rules.setting import Meant
from tollens.readers.english.tree import (
    Amount,
    Clause,
    Contents,
    Definite,
    Junction,
    Name,
    Node,
    Nominal,
    NounPhrase,
    Quantified,
    Relation,
    cores,
)

_MAY_BE_EVEN: Final = word_set(
    """amount card count cube cycle date day digit divisor edge element entry factor floor function ground house index
    integer layer level line month multiple number numeral page permutation position power prime product room row score
    seat side square sum surface term thing ticket total value vertex week year"""
)


def past_thresholds(premises: Sequence[Sequence[Contents]]) -> frozenset[Meant]:
    """From the parses of each premise."""
    if not any(Amount in one.kinds for parses in premises for one in parses):
        return frozenset()
    from tollens.readers.english.rules.beyond import beyond_thresholds

    convention = "a comparative before a noun means past the threshold of the sentence before"
    return frozenset(Meant(*one, convention) for one in beyond_thresholds(premises))


def spelled_out(
    premises: Sequence[Sequence[Contents]], asked: Sequence[Contents], with_both: Sequence[Contents], has_even: bool
) -> frozenset[Meant]:
    """From the parses of each premise, those of the conclusion, and those of the sentences with the word "both"."""
    found = [Meant(*one, '"both" means the two that the premises speak of') for one in _pairs(premises, with_both)]
    if has_even:
        parses = [one for sentence in (*premises, asked) for one in sentence]
        found += [Meant(*one, '"even" before a noun only adds emphasis') for one in _without_even(parses)]
    return frozenset(found)


def _without_even(parses: Sequence[Contents]) -> Iterator[tuple[Quantified, Node]]:
    """ "Even members must pay" is about members, unless the text says of something that it is even or odd."""
    nodes = [node for one in parses for node in one.nodes]
    nouns = [node for node in nodes if type(node) is Nominal]
    is_said = any(type(node) is Relation and node.word in ("even", "odd") for node in nodes)
    if is_said or any(one.text == "odd" for noun in nouns for one in noun.modifiers):
        return
    subjects = [node.subject for node in nodes if type(node) is Clause]
    bare = [one for one in subjects if type(one) is Quantified and not one.determiner]
    opened = {noun for noun in nouns if [one.text for one in noun.modifiers[:1]] == ["even"]}
    for phrase in bare if opened <= {one.nominal for one in bare} else ():
        noun = phrase.nominal
        if isinstance(noun, Nominal) and noun in opened and noun.head not in _MAY_BE_EVEN and is_known(noun.head):
            yield phrase, phrase._replace(nominal=noun._replace(modifiers=noun.modifiers[1:], words=noun.words[1:]))


def _pairs(premises: Sequence[Sequence[Contents]], with_both: Iterable[Contents]) -> Iterator[tuple[Quantified, Node]]:
    """ "Both sections", where the premises speak of just two, are those two."""
    for phrase in {node for one in with_both for node in one.nodes if type(node) is Quantified}:
        match phrase:
            case Quantified("each", Nominal(head, "pl", (), (), ()), True):
                nodes = [node for parses in premises for one in parses[:1] for node in one.nodes]
                said = (one for node in nodes if type(node) is Clause for one in cores(node.predicate))
                has_more = any(isinstance(one, Nominal) and one.head == head for one in said)
                named = (node for node in nodes if isinstance(node, Definite | Name))
                found: dict[tuple[str, ...], NounPhrase] = {
                    words: one for one in named if (words := _one_of(head, one))
                }
                if len(found) == 2 and not has_more:
                    yield phrase, Junction("and", tuple(found.values()), "both")


def _one_of(noun: str, phrase: Node) -> tuple[str, ...]:
    """The words that tell "the open section" or "section B" from other sections."""
    match phrase:
        case Definite("the", Nominal(head, "sg", modifiers, _, ())) if head == noun:
            return tuple(one.text.lower() for one in modifiers)
        case Name((first, label)) if first.lower() == noun:
            return (label.lower(),)
    return ()
