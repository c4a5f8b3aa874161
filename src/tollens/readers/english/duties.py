"""How modals bear on each other: "need not" denies "must", and "may not" denies "may"."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from typing import Final

from tollens.logic.formula import Formula, Variable, atoms, negate
from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.meaning.formulas import for_all, implies, renamed, same
from tollens.readers.english.mentions import Mention, mentions_in
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.rules.setting import noun_of_role
from tollens.readers.english.rules.shapes import BODIES
from tollens.readers.english.symbols import Symbols, arguments
from tollens.readers.english.tree import Name
from tollens.readers.english.workings import Workings
from tollens.readers.reuse import united

Mood = tuple[str, ...]

_ALWAYS: Final[tuple[tuple[Mood, Mood, bool, bool], ...]] = (
    # A mood, another, whether the first denies the second, and whether that goes both ways.
    (("shall",), ("must",), False, True),
    (("shall not",), ("must not",), False, True),
    (("need not",), ("must",), True, True),
    (("need not",), ("shall",), True, True),
    (("must not",), ("must",), True, False),
    (("must",), ("must", "ever"), False, False),
    (("must", "always"), ("must",), False, False),
    (("can",), ("can", "ever"), False, False),
    (("should not",), ("should",), True, False),
    (("can", "perfect"), ("could", "perfect"), False, True),
    (("past",), ("could", "perfect"), False, False),
    (("perfect",), ("could", "perfect"), False, False),
)
_OF_PERMISSION: Final[tuple[tuple[Mood, Mood, bool, bool], ...]] = (
    (("may",), ("can",), False, True),
    (("must",), ("may",), False, False),
    (("may not",), ("must",), True, False),
    (("may not",), ("may",), True, True),
    (("must not",), ("may",), True, True),
    (("may not",), ("must not",), False, True),
    (("may not",), ("can",), True, False),
    (("must not",), ("can",), True, False),
    (("shall not",), ("may",), True, True),
    (("shall not",), ("can",), True, False),
    (("shall not",), ("may not",), False, True),
    (("may not", "ever"), ("may not",), False, True),
    (("must not", "ever"), ("must not",), False, True),
    (("must not", "ever"), ("may",), True, True),
    (("must not", "ever"), ("can",), True, False),
    (("may not", "ever"), ("may",), True, True),
    (("may not", "ever"), ("can",), True, False),
)
_LINKED: Final = {mood for mood, *_ in (*_ALWAYS, *_OF_PERMISSION)}

_KEEPING: Final = ("keep", "hold", "own", "possess", "wear", "carry", "stay", "remain", "live", "reside", "stand")
"""States that are up to whoever is in them."""
_UNWILLED: Final = word_set(
    """agree believe care deserve feel hear know like love mind need notice realise realize remember see seem think
    understand want benefit improve qualify receive recover succeed survive win"""
)
"""Who "may not know" or "may not recover" is under no ban."""


class _Modals(NamedTuple):
    """Of some premises."""

    stated: dict[Predicate, None]
    """Those that have a mood."""
    regulated: set[Predicate]


def modal_links(
    symbols: Symbols, premises: Sequence[Formula], asked: Iterable[Formula], workings: Workings
) -> list[Formula]:
    told, regulated = workings.total(_modals_in, united, premises, symbols)
    stated = told | {one.predicate: None for one in mentions_in(asked, symbols) if one.predicate.mood}
    inputs = list(stated), regulated
    return workings.once(modal_links, symbols, inputs, lambda: between_modals(symbols, stated, regulated))


def _modals_in(premises: Sequence[Formula], symbols: Symbols) -> _Modals:
    mentions = mentions_in(premises, symbols)
    ruled = (one.predicate for one in mentions if one.place == "rule" or _is_a_party(one, symbols))
    regulated = {one._replace(mood=()) for one in set(ruled) if may_be_forbidden(one)}
    regulated.update(one._replace(mood=()) for formula in premises for one in _done_by_people(formula, symbols))
    return _Modals({one.predicate: None for one in mentions if one.predicate.mood}, regulated)


def _is_a_party(mention: Mention, symbols: Symbols) -> bool:
    """What "Tenant may not" do, or anyone "shall not", is laid down though no rule has it."""
    individual = symbols.individuals.get(str(mention.terms[0])) if mention.terms else None
    is_titled = individual is not None and individual.kind == "name" and noun_of_role(Name((individual.text,)))
    return bool(is_titled) or "shall not" in mention.predicate.mood


def _done_by_people(formula: Formula, symbols: Symbols) -> Iterator[Predicate]:
    """The drug that "may not work" is under no ban, unlike the employees who "may not work remotely"."""
    said = [(one.terms[0], symbols.predicates[one.predicate]) for one in atoms(formula) if one[0] in symbols.predicates]
    people = {
        term
        for term, one in said
        if isinstance(term, Variable) and one.kind == "noun" and (is_for_people(one.word) or one.word in BODIES)
    }
    verbs = (one for term, one in said if term in people and one.kind == "verb" and not one.subject)
    return (one for one in verbs if one.word not in _UNWILLED)


def between_modals(
    symbols: Symbols, stated: Collection[Predicate], regulated: Container[Predicate]
) -> Iterator[Formula]:
    """`regulated` has, without their modals, those before which "may" and "can" give permission."""
    for predicate in (one for one in stated if one.mood in _LINKED):
        is_permission = predicate._replace(mood=()) in regulated
        for mood, other_mood, denies, both_ways in (*_ALWAYS, *(_OF_PERMISSION if is_permission else ())):
            if predicate.mood == mood and (other := predicate._replace(mood=other_mood)) in stated:
                places = arguments(predicate)
                first, second = symbols.atom(predicate, *places), symbols.atom(other, *places)
                yield renamed(
                    for_all(places, (same if both_ways else implies)(first, negate(second) if denies else second))
                )


def may_be_forbidden(predicate: Predicate) -> bool:
    """ "The drug may not work" and "it may not rain" withhold no permission."""
    is_deed = predicate.kind == "verb" and (
        predicate.word not in Mark.STATE or predicate.word in Mark.EVENT or predicate.word in _KEEPING
    )
    return not predicate.subject and ((is_deed and predicate.word not in _UNWILLED) or predicate.kind == "passive")
