"""Whether the answer may hang on comparing two amounts or dates that are left as they are written."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from tollens.logic.formula import EQUALS, NOT, Formula, atoms
from tollens.logic.records import NamedTuple
from tollens.readers.english.dates import has_date
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import analyses, has_trait
from tollens.readers.english.links.keys import uses_of
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_a_fact
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.units import CURRENCY_SIGNS, PERCENT, POUNDS, family, unit_named

_BOUNDS: Final = word_set(
    "before after over under above below than least most within between until since by from to more less fewer up"
)
_COMPARING: Final = word_set(
    "before after than as during same equal exceed enough afford fit match precede follow total twice more less most"
)
_MOST_COMPARED: Final = 60


class Occurrence(NamedTuple):
    """An amount in a statement."""

    words: str
    statement: int
    """Its place in the scene, whose last statement is the conclusion."""
    bears: bool


def compared(scene: Scene, occurrences: Sequence[Occurrence]) -> tuple[str, str] | None:
    """Two of these amounts, which all count the same kind of thing, that a reader might set against each other."""
    everywhere: dict[str, list[Occurrence]] = {}
    for one in occurrences:
        everywhere.setdefault(one.words, []).append(one)
    amounts = sorted(words for words in everywhere if not _is_only_a_part(words, everywhere))
    if len(amounts) < 2 or not any(one.bears for one in occurrences):
        return None
    asked = len(scene.sketches) - 1
    is_new = any({one.statement for one in everywhere[words]} == {asked} for words in amounts)
    is_open = is_new or len(amounts) > _MOST_COMPARED or _asks_something_new(scene) or _compares(scene, amounts)
    for first, second in combinations(amounts, 2):
        kinds = {kind_of(first), kind_of(second)} - {""}
        if len(kinds) > 1 and not is_new and not asks_for_comparison(scene):
            continue
        if not scene.is_short and _stay_in_their_rules(scene, everywhere[first], everywhere[second]):
            continue
        if is_open or _may_meet(scene, everywhere[first], everywhere[second]):
            return first, second
    return None


def asks_for_comparison(scene: Scene) -> bool:
    """Then amounts of any two things may meet: kilos and grams, or cats and dogs."""
    asked = (one for one in scene.asked.phrases.values() if one.word not in scene.premises.words)
    return any(slot.role.endswith(("than", "as")) for one in asked for slot in one.slots)


def _stay_in_their_rules(scene: Scene, first: Sequence[Occurrence], second: Sequence[Occurrence]) -> bool:
    """A long document always has two amounts in rules about different things, of which the case says nothing."""
    words = []
    for side in (first, second):
        formulas = [formula for one in side for formula in scene.statements[one.statement]]
        is_figure = any(map(str.isdigit, side[0].words))
        is_told = is_figure and any(is_a_fact(one) and not _has_modal(scene, one) for one in formulas)
        if is_told or any(one in scene.asked for one in formulas):
            return False
        holders = (
            one
            for one in _predicates(scene, formulas)
            for role, filler in one.slots
            if side[0].words in f"{role} {filler}".lower()
        )
        words.append({one.word for one in holders})
    return words[0].isdisjoint(words[1])


def _has_modal(scene: Scene, formula: Formula) -> bool:
    return any(modal_of(one.mood) for one in _predicates(scene, [formula]))


def kind_of(amount: str) -> str:
    """Money, time and so on, or a count of things. Empty where the words do not tell."""
    words = amount.split()
    units = (unit_named(word[0] if word[0] in CURRENCY_SIGNS else "%" if word[-1] == "%" else word) for word in words)
    if unit := next(filter(None, units), None):
        return "" if unit.dimension in (POUNDS, PERCENT) else family(unit.dimension)
    if words[:1] in (["before"], ["after"]) or has_date(amount):
        return "time"
    noun = next((word for word in words if word.isalpha() and word not in NEVER_CONTENT), "")
    lemmas = [one.lexeme.lemma for one in analyses(noun) if one.form == "plural"]
    return "count" if lemmas and not has_trait(lemmas[0], "noun", Trait.UNIT + Trait.TIME) else ""


def _is_only_a_part(words: str, everywhere: dict[str, list[Occurrence]]) -> bool:
    """As "1950" is, where it stands only in "before 1950"."""
    wholes = (everywhere.get(f"{bound} {words}", ()) for bound in ("before", "after"))
    covered = {one.statement for whole in wholes for one in whole}
    return all(one.statement in covered for one in everywhere[words])


def _predicates(scene: Scene, formulas: Sequence[Formula]) -> list[Predicate]:
    return [scene.symbols.predicates[name] for name in scene.predicates(formulas)]


def _asks_something_new(scene: Scene) -> bool:
    is_identity = any(one.predicate == EQUALS for one in scene.asked.atoms)
    return is_identity or not scene.asked.words <= scene.premises.words


def _compares(scene: Scene, amounts: Sequence[str]) -> bool:
    """Whether it has a word such as "older" or "before", outside the amounts themselves."""
    for predicate in _predicates(scene, [*scene.written, *scene.described]):
        roles = (role for role, filler in predicate.slots if f"{role} {filler}" not in amounts)
        words = [
            *(word for role in roles for word in role.split()),
            *(one[0] for one in uses_of(predicate, scene.symbols)),
        ]
        for word in words:
            is_graded = any(one.form in ("er", "est") for one in analyses(word))
            if is_graded or word in _COMPARING or word in Mark.RANK:
                return True
    return False


def _may_meet(scene: Scene, first: Sequence[Occurrence], second: Sequence[Occurrence]) -> bool:
    """Not if they always come together, nor if they are plain facts about different things."""
    places = [{one.statement for one in side} for side in (first, second)]
    if places[0] == places[1]:
        return False
    if any(not _BOUNDS.isdisjoint(side[0].words.split()) for side in (first, second)):
        return True
    formulas = [[one for at in side for one in scene.statements[at]] for side in places]
    if not all(is_a_fact(one) and NOT not in one for one in (*formulas[0], *formulas[1])):
        return True
    subjects = [{term for one in side for applied in atoms(one) for term in applied.terms[:1]} for side in formulas]
    return not subjects[0].isdisjoint(subjects[1])
