"""Links that say that there is just one: one winner, one author of a book, one passport for each."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import Final

from tollens.logic.formula import Atom, Formula, Variable, atoms, negate
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.links.likeness import are_opposed, meaning_of
from tollens.readers.english.links.link import Link, X, Y, Z, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_a_fact
from tollens.readers.english.meaning.formulas import both, equal, for_all, implies
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import OWN, arguments

_SOLE: Final = word_set("sole only lone unique")
_DONE_BY_ONE: Final = word_set("win invent")


def uniqueness_links(scene: Scene) -> Iterator[Link]:
    if scene.is_short:
        yield from _only_one_had(scene)
        yield from _sole_ones(scene)
        yield from _holders(scene)


def _sole_ones(scene: Scene) -> Iterator[Link]:
    """Beside the sole heir there is no heir, and beside whoever won the race no winner."""
    symbols = scene.symbols
    for predicate in scene.mentioned.predicates.values():
        rest = arguments(predicate)[1:]
        if predicate.modifiers and predicate.modifiers[0].text in _SOLE:
            wider = predicate._replace(modifiers=predicate.modifiers[1:])
        elif predicate.kind == "verb" and predicate.word in _DONE_BY_ONE and predicate.slots == (Slot(""),):
            wider = predicate
        else:
            continue
        if not predicate.subject and (wider != predicate or _has_one_object(scene, symbols.name(predicate))):
            two = both(symbols.atom(predicate, X, *rest), symbols.atom(wider, Y, *rest))
            doubt = whether(f"just one {wording(wider)}" + " it" * bool(rest))
            yield Link(for_all([X, Y, *rest], implies(two, equal(X, Y))), doubt, "second")
            names = [
                name for name in scene.written.constants if (it := symbols.individuals.get(name)) and it.kind == "name"
            ]
            yield from (Link(negate(equal(*pair)), way="second") for pair in combinations(names, 2))


def _has_one_object(scene: Scene, name: str) -> bool:
    """As "the race" is, unlike "a prize"."""
    objects = (one.terms[1] for one in scene.written.atoms if one.predicate == name)
    return all(isinstance(term, str) for term in objects)


def _holders(scene: Scene) -> Iterator[Link]:
    """Whoever wrote Emma is "the author of Emma"."""
    symbols = scene.symbols
    for name in scene.written.constants:
        individual = symbols.individuals.get(name)
        if individual and individual.kind == "description" and individual.number == "sg":
            is_relation = any(len(one.terms) > 1 for one in atoms(individual.description))
            is_said = predicates_in([individual.description]).keys() <= scene.stated.names.keys()
            if is_relation and is_said and individual.head not in Mark.ONE_OF_SEVERAL:
                doubt = whether(f"{individual.text} is the only one")
                yield Link(for_all([OWN], implies(individual.description, equal(OWN, name))), doubt, "first")


def _only_one_had(scene: Scene) -> Iterator[Link]:
    """Who has an expired passport is taken to have no valid one besides."""
    symbols = scene.symbols
    words = {_word(symbols.predicates[name]) for name in scene.written.predicates}
    for formula in (one for one in scene.premises if is_a_fact(one)):
        said = [(one, symbols.predicates[one.predicate]) for one in atoms(formula) if one[0] in symbols.predicates]
        for had, verb in said:
            if verb.slots != (Slot(""),) or [type(term) for term in had.terms] != [str, Variable]:
                continue
            own = [predicate for one, predicate in said if one.terms == had.terms[1:]]
            qualities = (_word(one) for one in own if one.kind != "noun" or one.modifiers)
            if any(_are_opposed(quality, word) for quality in qualities for word in words):
                for noun in (Predicate("noun", one.word) for one in own if one.kind == "noun"):
                    first, second = (
                        both(symbols.atom(noun, it), Formula((Atom(had.predicate, (had.terms[0], it)),)))
                        for it in (Y, Z)
                    )
                    doubt = whether(f"there is just one such {noun.word}")
                    yield Link(for_all([Y, Z], implies(both(first, second), equal(Y, Z))), doubt)


def _word(predicate: Predicate) -> str:
    return next((one.lemma or one.text for one in predicate.modifiers), predicate.word)


def _are_opposed(first: str, second: str) -> bool:
    return are_opposed(meaning_of(first, ""), meaning_of(second, ""), (first, second))
