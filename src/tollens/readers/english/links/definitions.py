"""Links from what a dictionary says a word means."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import Final

from tollens.logic.formula import Atom, Formula, Variable, atom, atoms, negate
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.links.likeness import are_alike, are_opposed, in_any_sense, may_be_kin, meaning_of
from tollens.readers.english.links.link import Link, X, Y, excluded, implied, same_meaning, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import Formulas
from tollens.readers.english.links.ties import loose_links
from tollens.readers.english.links.words import kind_link, told_words
from tollens.readers.english.meaning.formulas import both, for_all, implies, same
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import Symbols, arguments

_MOST_FACTS: Final = 40


def definition_links(scene: Scene, names: Sequence[str]) -> Iterator[Link]:
    """A word that only the conclusion has may be settled by a definition: no bachelor is married."""
    symbols = scene.symbols
    described = (symbols.individuals[name].head for name in scene.premises.constants if name in symbols.individuals)
    topic = scene.once(told_words).union(described)
    predicates = [one for one in (symbols.predicates[name] for name in names) if not one.mood and not one.subject]
    asked = scene.asked.words
    yield from _spelled_out(scene, [one for one in predicates if one.word in topic])
    unheard = [one for one in predicates if one.word in asked and one.word not in topic]
    for new, old in permutations(unheard, 2):  # "all bachelors are unmarried"
        if new.word != old.word and _defines(new, old):
            yield from loose_links(symbols, old, new)
    for new in unheard:
        # A pet is "a domesticated animal", but being an animal is not enough.
        is_spelled_out = len({old.word for old in predicates if old.word in topic and _defines(old, new)}) > 1
        for old in predicates:
            if old.word in topic and _may_be_a_kind(new, old):
                is_wider = not in_any_sense(old.word, old.kind)[0].isdisjoint(in_any_sense(new.word, new.kind)[1])
                is_wider = is_wider or Pairing.KIND.holds(new.word, old.word)
                yield kind_link(symbols, new, old) if is_wider else kind_link(symbols, old, new)
            if old.word in topic and (_defines(new, old) or (is_spelled_out and _defines(old, new)) or _is_idiom(old)):
                given = [X, *(Variable(f"given {at}") for at in range(old.arity - 1))]
                known, open_places = symbols.atom(old, *given), arguments(new)[1:]
                said = symbols.atom(new, X, *open_places)
                pair = wording(old), wording(new)
                yield Link(for_all(given + open_places, implies(known, said)), implied(*pair), "first")
                if not (old.kind == new.kind == "noun" and _may_be_a_kind(new, old)):
                    yield Link(for_all(given + open_places, implies(known, negate(said))), excluded(*pair), "second")


def _spelled_out(scene: Scene, predicates: Sequence[Predicate]) -> Iterator[Link]:
    """A rule about bachelors may be met by an unmarried man, where nobody is said to be a bachelor."""
    symbols = scene.symbols
    facts = [one for one in scene.premises.sketches if not one.is_quantified]
    told = [*Formulas(facts + scene.described.sketches, symbols).predicates.values()][:_MOST_FACTS]
    words = {one.word for one in told} | {modifier.lemma or modifier.text for one in told for modifier in one.modifiers}
    parts = [one for one in predicates if one.word in words and one.arity == 1 and not one.modifiers]
    if len({one.word for one in parts}) < 2:
        return
    for noun in (one for one in predicates if one.kind == "noun" and one.arity == 1 and one.word not in words):
        defining = [one for one in parts if _defines(one, noun)]
        if len({one.word for one in defining}) > 1:
            rule = implies(both(*(symbols.atom(one, X) for one in defining)), symbols.atom(noun, X))
            yield Link(for_all([X], rule), implied(" and ".join(map(wording, defining)), wording(noun)))


def renaming_links(scene: Scene) -> Iterator[Link]:
    """A relation that only the conclusion has may be another name for one that the premises have to the same thing."""
    symbols, known = scene.symbols, scene.premises.names
    asked = [one for formula in scene.asked for one in _relations(symbols, formula) if one.predicate not in known]
    for new, premise in product(asked, scene.premises):
        for old in _relations(symbols, premise):
            first, second = symbols.predicates[new.predicate], symbols.predicates[old.predicate]
            pair = same_meaning(wording(first), wording(second))
            is_about_one_thing = new.terms[1] == old.terms[1] and "noun" in (first.kind, second.kind)
            if is_about_one_thing or (first.modifiers and second.modifiers and first.word == second.word):
                yield Link(for_all([X, Y], same(atom(new.predicate, X, Y), atom(old.predicate, X, Y))), pair)
            if is_about_one_thing and second.kind == "place":  # "a resident of the town" and "a citizen in the town"
                beside = next(atoms(premise))
                if beside.terms == old.terms[:1] and beside.predicate in symbols.predicates:
                    doubt = implied(wording(first), wording(symbols.predicates[beside.predicate]))
                    yield Link(for_all([X, Y], implies(atom(new.predicate, X, Y), atom(beside.predicate, X))), doubt)


def _relations(symbols: Symbols, formula: Formula) -> Iterator[Atom]:
    """Those to a named individual that are said with no verb."""
    for one in atoms(formula):
        predicate = symbols.predicates.get(one.predicate)
        if predicate and predicate.kind != "verb" and len(one.terms) == 2 and isinstance(one.terms[1], str):
            yield one


def _may_be_a_kind(first: Predicate, second: Predicate) -> bool:
    is_alike = first.arity == second.arity and not first.modifiers and not second.modifiers
    if are_alike(meaning_of(first.word, first.kind), meaning_of(second.word, second.kind)):
        return False  # synonyms have their own link, with better advice
    return is_alike and may_be_kin((first.word, first.kind), (second.word, second.kind))


@lru_cache(maxsize=20_000)
def _defines(defining: Predicate, defined: Predicate) -> bool:
    if {defining.kind, defined.kind} <= {"verb", "passive"}:
        return False  # to visit is "to go to see", but verbs are defined too loosely
    meaning = meaning_of(defining.word, defining.kind)
    for word in lexicon.defining_words(defined.word, "verb" if defined.kind == "passive" else defined.kind):
        other = meaning_of(word, "")
        if other.stem == meaning.stem or are_opposed(meaning, other, (defining.word, word)):
            return True
    return False


def _is_idiom(predicate: Predicate) -> bool:
    objects = (slot.filler for slot in predicate.slots if slot.filler)
    return any(
        lexicon.phrase(f"{predicate.word} {words}".lower())
        or Pairing.IDIOM.holds(predicate.word, words.split()[-1].removesuffix("s"))
        for words in objects
    )
