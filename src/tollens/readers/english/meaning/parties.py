"""Who "we", "us" and "them" are, where the text has listed some individuals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.readers.english.discourse import Referent, Sense
from tollens.readers.english.meaning.context import Context, Unreadable
from tollens.readers.english.speech.extents import EXTENTS, counts_allowed, or_more
from tollens.readers.english.speech.tree import Extent, Tally
from tollens.readers.english.speech.utterances import Utterance
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Counting,
    Junction,
    Name,
    Node,
    Nominal,
    NounPhrase,
    Pronoun,
    Quantified,
    Resolved,
    There,
    Words,
    replaced,
    subtrees,
)

Party = tuple[str, ...]

_OF_TWO: Final = {"both", "neither", "either"}
_AMONG_US: Final = (Complement("among", Pronoun("us")),)


def named_in(referents: Sequence[Referent], noted: Sequence[object], symbols: Symbols) -> list[Party]:
    """Each list of individuals that a sentence has."""
    terms: dict[object, object] = {one.phrase: one.term for one in referents if one.force == "description"}
    terms |= {Name(tuple(one.text.split())): one.term for one in referents if one.force == "name"}
    lists = (one for one in (*(one.phrase for one in referents), *noted) if isinstance(one, Junction | Counting))
    found = (tuple(item.term if type(item) is Resolved else terms.get(item) for item in one.items) for one in lists)
    parties = [tuple(map(str, one)) for one in found if all(isinstance(term, str) for term in one)]
    groups = (symbols.individuals[one.term].members for one in referents if isinstance(one.term, str))
    return list(dict.fromkeys([*parties, *filter(None, groups)]))


def party_of(speaker: str, context: Context) -> Party:
    """The one list that the text has put a speaker in. A list inside a quotation is no such. Raises Unreadable."""

    def narrated(sense: Sense) -> list[Party]:
        is_spoken = any(isinstance(one, Utterance) for one in sense.noted)
        return [] if is_spoken else named_in(sense.referents, sense.noted, context.attempt.symbols)

    lists = (party for _, found in context.attempt.look_back(narrated) for party in found)
    parties = {frozenset(party): party for party in lists if speaker in party}
    if not parties and (pair := _only_two_named(context)) and speaker in pair:
        return pair
    if len(parties) != 1:
        raise Unreadable("us", 'List those whom "we" stands for, as in "Ann and Bo are guests".')
    return next(iter(parties.values()))


def _only_two_named(context: Context) -> Party:
    attempt = context.attempt
    earlier = (one for _, found in attempt.look_back(lambda sense: sense.referents) for one in found)
    names = dict.fromkeys(str(one.term) for one in earlier if one.force == "name")
    people = tuple(name for name in names if name not in attempt.known.things)
    return people[::-1] if len(people) == 2 else ()


def with_party(said: ClauseTree, words: Words, party: Party, context: Context) -> ClauseTree:
    """With the members in the place of "we" and "us"."""
    attempt, lower = context.attempt, [word.lower() for word in words]
    if len(party) != 2 and any(
        word in _OF_TWO and {"we", "us"} & {*lower[max(0, at - 3) : at + 3]} for at, word in enumerate(lower)
    ):
        raise Unreadable("us", "Name the two that are meant.")
    attempt.assume(f'"we" are {" and ".join(attempt.symbols.individuals[name].text for name in party)}')
    is_each = not {"both", "all", "each"}.isdisjoint(lower) and "not" not in lower
    everyone = Junction("and", tuple(map(Resolved, party)), "both" if is_each else "")
    changes: dict[Node, Node] = dict.fromkeys((Pronoun("we"), Pronoun("us")), everyone)
    changes |= dict(_counted(said, party, context))
    whole: ClauseTree = replaced(said, changes)
    if any(type(node) is Complement and node.role == "among" and node.value == everyone for node in subtrees(whole)):
        raise Unreadable("us", 'Write "at least", "at most" or "exactly" with a number.')
    return whole


def _counted(said: ClauseTree, party: Party, context: Context) -> Iterator[tuple[Node, Node]]:
    for node in subtrees(said):
        match node:
            case Tally(extent, "us", total=total):
                yield node, so_many_of(party, extent, total, context)
            case There(Quantified(determiner, Nominal(complements=complements) as kind)):
                so_many = EXTENTS.get("some" if determiner in ("a", "") else determiner)
                if complements == _AMONG_US and so_many:
                    yield node, Clause(so_many_of(party, so_many, None, context), kind._replace(complements=()))
            case There(Counting(least, most, (), Nominal(complements=complements) as kind)):
                if complements == _AMONG_US:
                    yield (
                        node,
                        Clause(Counting(least, most, tuple(map(Resolved, party))), kind._replace(complements=())),
                    )
            case Quantified(determiner, Nominal("person", complements=complements, relatives=())):
                if complements == _AMONG_US and determiner in EXTENTS:
                    yield node, so_many_of(party, EXTENTS[determiner], None, context)


def so_many_of(party: Party, extent: Extent, total: int | None, context: Context) -> Counting[NounPhrase]:
    """ "One of us" may or may not allow for another. Raises Unreadable."""
    if extent.is_bare and context.attempt.either("or more", extent, party):
        extent = or_more(extent)
    allowed = counts_allowed(extent, len(party))
    if allowed is None or extent.is_vague or total not in (None, len(party)):
        raise Unreadable("of", "The list has another number of members. Name those that are meant.")
    return Counting(*allowed, tuple(map(Resolved, party)))
