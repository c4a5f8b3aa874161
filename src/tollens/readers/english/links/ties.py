"""The widest net: phrasal and light verbs, and a word that nothing meets, beside one that may define it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from typing import Final

from tollens.logic.formula import Variable, negate
from tollens.readers.english import lexicon
from tollens.readers.english.assumptions import words_of
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.ties import ties_of
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.links.doers import verbs_for
from tollens.readers.english.links.keys import uses_of
from tollens.readers.english.links.likeness import COLOURS, NEGATIVE, are_derived, are_opposed, meaning_of, stem
from tollens.readers.english.links.link import Doubt, Link, X, bears_on, excluded, implied, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import Formulas
from tollens.readers.english.meaning.formulas import for_all, implies
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import Symbols

_NEAR: Final = (Pairing.CONVERSE, Pairing.SAME)
_MOST_PREMISES: Final = 60
_LIGHT_VERBS: Final = word_set(
    """make take give have do get go pay hold put conduct perform carry undergo receive suffer reach commit file lodge
    submit issue offer provide grant obtain experience"""
)


def phrasal_links(scene: Scene) -> Iterator[Link]:
    """ "Turned down" and "rejected", "made a decision" and "decided"."""
    symbols = scene.symbols
    if not any(one.kind in ("verb", "passive") and one.slots for one in scene.written.phrases.values()):
        return
    predicates = [one for one in scene.written.predicates.values() if not one.subject]
    by_word: dict[str, list[Predicate]] = defaultdict(list)
    verbs: dict[str, list[Predicate]] = defaultdict(list)  # by their first letter
    for one in predicates:
        by_word[one.word].append(one)
        verbs[one.word[:1]] += [one] * (one.kind in ("verb", "passive"))
    objects, doers = _objects(scene), [one for one in predicates if one.kind == "noun" and is_for_people(one.word)]
    for phrasal in (one for one in predicates if one.kind in ("verb", "passive") and one.slots):
        nouns = objects.get(symbols.name(phrasal), ())
        tails = [*(f"{role} {filler or ''}".strip() for role, filler in phrasal.slots), *nouns]
        tails += [slot.filler for slot in phrasal.slots if slot.role == "adverb" and slot.filler]
        words = {word for tail in tails if tail for word in ties_of(f"{phrasal.word} {tail}")}
        others = [one for word in sorted(words) for one in by_word.get(word, ()) if one.kind != "noun"]
        others += [one for word in sorted(words) for one in doers if are_derived((one.word, "noun"), (word, "verb"))]
        if phrasal.word in _LIGHT_VERBS:
            others += [verb for noun in nouns for verb in verbs[noun[:1]] if _names_the_deed(noun, verb.word)]
        for other in (one for one in dict.fromkeys(others) if one.word != phrasal.word):
            yield from loose_links(symbols, phrasal, other)
            yield from loose_links(symbols, other, phrasal)


def _objects(scene: Scene) -> dict[str, dict[str, None]]:
    """The nouns in the first object of each predicate."""
    symbols = scene.symbols
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for sketch, one in scene.written.atoms_of(scene.written.phrases):
        nouns, is_first = found[one.predicate], not found[one.predicate]
        for term in one.terms[1:2]:
            if term in symbols.individuals:
                own = [symbols.individuals[str(term)].head]
            else:
                said = (symbols.predicates.get(other.predicate) for other in sketch.atoms if other.terms[0] == term)
                own = [noun.word for noun in said if noun and noun.kind == "noun"]
            nouns.update(dict.fromkeys(filter(None, own)))
        for use in uses_of(symbols.predicates[one.predicate], scene.symbols) if is_first else ():
            if use.place == "filler" and use.part_of_speech == "noun":
                nouns[use.lemma] = None
    return found


def _names_the_deed(noun: str, verb: str) -> bool:
    return (
        noun == verb or are_derived((noun, "noun"), (verb, "verb")) or (verb in ties_of(noun) and verb[:3] == noun[:3])
    )


def loose_links(symbols: Symbols, old: Predicate, new: Predicate) -> Iterator[Link]:
    """That one predicate gives another of the same subject, or else rules it out."""
    given = [Variable(f"given {at}") for at in range(old.arity - 1)]
    rest = given if new.arity == old.arity else [Variable(f"new {at}") for at in range(new.arity - 1)]
    known, said = symbols.atom(old, X, *given), symbols.atom(new, X, *rest)
    places, pair = list(dict.fromkeys([X, *given, *rest])), (wording(old), wording(new))
    yield Link(for_all(places, implies(known, said)), implied(*pair), "first")
    yield Link(for_all(places, implies(known, negate(said))), excluded(*pair), "second")


def new_words(scene: Scene) -> Iterator[Doubt]:
    """ "Is a thief", where the premises have "stole" and no thief."""
    if scene.asked.names.keys() <= scene.premises.names.keys() and not (
        scene.asked.constants.keys() - scene.premises.constants.keys()
    ):
        return
    stems = {stem(word) for word, _ in _words(scene, scene.premises)}
    if scene.known.noted:
        from tollens.readers.english.links.speech import speaks_of_candour

        stems |= {stem("truth"), stem("lie"), stem("tell")} if speaks_of_candour(scene) else set()
    new = [(word, kind) for word, kind in _words(scene, scene.asked) if stem(word) not in stems]
    if not new:
        return
    subjects = scene.asked.constants.keys()
    # What is said of someone else is no reason.
    near = scene.premises.those(lambda one: not one.constants or not subjects.isdisjoint(one.constants))
    for old, old_kind in _words(scene, near, without=subjects):
        for word, kind in new:
            if _are_tied(word, kind, old, old_kind):
                yield bears_on(word, old)


def unmet_words(scene: Scene, bearing: Container[str]) -> Iterator[Doubt]:
    """ "Steals" in a rule that no fact meets, beside "is a thief" in a fact that no rule uses."""
    if len(scene.premises) > _MOST_PREMISES or not (facts := scene.premises.those(lambda one: one.is_a_fact)):
        return
    rules = scene.premises.those(lambda one: not one.is_a_fact and any(name in bearing for name in one.names))
    if not rules:
        return
    concerned = (rules.constants | scene.asked.constants).keys()
    ruled = _words(scene, rules, concerned)
    used = {word for word, _ in (*ruled, *_words(scene, scene.asked))}
    near = facts.those(lambda one: not concerned.isdisjoint(one.constants))
    spare = [(word, kind) for word, kind in _words(scene, near, concerned) if word not in used]
    if not spare:
        return
    met = {word for word, _ in _words(scene, facts, concerned)}
    met |= {word for word, _ in _words(scene, scene.asked) if any(verb in met for verb in verbs_for(word))}
    for word, kind in (one for one in ruled if one[0] not in met):
        for other, other_kind in spare:
            if _may_meet(word, kind, other, other_kind):
                yield bears_on(word, other)


@lru_cache(maxsize=20_000)
def _may_meet(word: str, kind: str, other: str, other_kind: str) -> bool:
    is_paired = any(one.holds(word, other) or one.holds(other, word) for one in _NEAR)
    is_derived = kind != other_kind and are_derived((word, kind), (other, other_kind))
    is_near = is_paired or is_derived or _are_tied(word, kind, other, other_kind)
    # Opposites have a link, which has been tried.
    return is_near and not are_opposed(meaning_of(word, kind), meaning_of(other, other_kind), (word, other))


def _are_tied(first: str, first_kind: str, second: str, second_kind: str) -> bool:
    """To visit is "to go to see": verbs are defined too loosely to tie each other, and nouns have their own links."""
    if {first, second} <= COLOURS:
        return False
    # What is illegible is not legible, which is defined by "read".
    if any(_is_defined_by(*pair) for pair in ((first, second), (second, first))) and first_kind != second_kind:
        return True
    may_define = first_kind != second_kind or first_kind == "adjective"
    return Pairing.TIED.holds(first, second) or (may_define and (first in ties_of(second) or second in ties_of(first)))


def _is_defined_by(word: str, other: str) -> bool:
    negative = NEGATIVE.fullmatch(word)
    return bool(negative and negative[1] and word.endswith("ble") and other in ties_of(negative[1]))


def _words(scene: Scene, formulas: Formulas, without: Iterable[str] = ()) -> dict[tuple[str, str], None]:
    """Each content word with its part of speech, but for those that only describe the individuals `without`."""
    symbols, left_out = scene.symbols, set(without)
    described = [one for name, one in formulas.descriptions.items() if name not in left_out]
    found: dict[tuple[str, str], None] = {}
    for predicate in (formulas.predicates | scene.formulas(described).predicates).values():
        for use in uses_of(predicate, scene.symbols):
            is_compound = use.lemma.endswith(("-free", "-proof", "-based", "-made"))
            for part in use.lemma.split("-") if is_compound else [use.lemma]:
                found[part, use.part_of_speech] = None
            if use.lemma.endswith(("-free", "less")):
                found["lack", use.part_of_speech] = None
        if predicate.kind == "passive":
            found[lexicon.lexeme(predicate.word, "verb").spellings("participle")[0], "verb"] = None
    for name in (one for one in formulas.constants if one in symbols.individuals and one not in left_out):
        if symbols.individuals[name].head:
            found[symbols.individuals[name].head, "noun"] = None
        elif symbols.individuals[name].kind == "name":
            words = words_of(symbols.individuals[name].text)
            found.update({(word, "name"): None for word in sorted(words) if not analyses(word)})
    return found
