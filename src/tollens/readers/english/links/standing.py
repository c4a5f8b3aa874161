"""Other ways in which a text may give someone the standing that a rule asks for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.logic.formula import Formula, atoms, forall
from tollens.readers.english.assumptions import constants_in, words_of
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.links.link import Link, implied, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_a_fact
from tollens.readers.english.meaning.formulas import implies
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import OWN

_TIED_BY: Final = {"holder": ("of",), "owner": ("of",), "member": ("in", "of", "on")}
"""Each with the prepositions that may give that standing. Having a thing is written with "of"."""
_DEEMING: Final = ("consider", "deem", "regard", "treat")


def standings(scene: Scene, concerned: set[str]) -> Iterator[Link]:
    told = (*scene.premises.phrases.values(), *scene.formulas(scene.premises.descriptions.values()).phrases.values())
    if not any(one.kind in ("noun", "place") for one in told) and not _deeming_or_including(scene):
        return
    names = scene.predicates(condition for rule in scene.premises.rules for condition in rule.conditions)
    asked_for = [said for name in names if (said := scene.symbols.predicates[name]).arity == 1 and not said.mood]
    if asked_for:
        yield from _by_belongings(scene, asked_for, concerned)
        yield from _by_deeming(scene, [one for one in asked_for if one.kind == "noun"])


def _by_belongings(scene: Scene, asked_for: Sequence[Predicate], concerned: set[str]) -> Iterator[Link]:
    """One whose dog is brown may be a "dog owner", and one whose fees are overdue a member "with overdue fees"."""
    symbols = scene.symbols
    facts = [one for one in scene.premises if is_a_fact(one) and len(list(atoms(one))) == len(one)]
    told = [one for fact in (*facts, *scene.premises.descriptions.values()) for one in atoms(fact)]
    for tie in told:
        said = symbols.predicates.get(tie.predicate)
        if not said or said.arity != 2 or said.kind not in ("noun", "place"):
            continue
        thing, who = tie.terms if said.kind == "noun" else tie.terms[::-1]
        if not isinstance(thing, str) or who not in concerned or thing not in symbols.individuals:
            continue
        about = scene.predicates(one for one in facts if thing in constants_in([one]))
        words = {symbols.individuals[thing].head, *words_of(symbols.individuals[thing].text)}
        words.update(symbols.predicates[name].word for name in about)
        for standing in (one for one in asked_for if _may_rest_on(one, words, said.slots[0].role)):
            yield Link(symbols.atom(standing, who), is_likely=True)


def _may_rest_on(standing: Predicate, words: set[str], role: str) -> bool:
    if standing.kind == "noun":
        needed = {one.lemma for one in standing.modifiers} if role in _TIED_BY.get(standing.word, ()) else set()
    else:
        is_had = standing.word == "have" and role == "of"
        needed = {word for slot in standing.slots if is_had for word in words_of(slot.filler or "")} - GRAMMAR_WORDS
    return bool(needed) and needed <= words


def _by_deeming(scene: Scene, kinds: Sequence[Predicate]) -> Iterator[Link]:
    """Who is "treated as a student" may come under the rules for students, and so may what "Student" includes."""
    symbols = scene.symbols
    for one in dict.fromkeys(one for _, one in scene.premises.atoms_of(_deeming_or_including(scene))):
        said = symbols.predicates.get(one.predicate)
        if not said or said.arity != 1 or not said.slots:
            continue
        first, last = _nouns_in(said.slots[0].filler), _nouns_in(said.slots[-1].filler)
        if is_deeming(said):
            who = [said] if said.kind == "passive" else [Predicate("noun", noun) for noun in first]
            yield from (_link(scene, it, kind) for kind in kinds if kind.word in last for it in who if it != kind)
        elif said.word == "include" and (term := symbols.individuals.get(str(one.terms[0]))):
            defined = (kind for kind in kinds if kind.word in words_of(term.text))
            yield from (_link(scene, Predicate("noun", noun), kind) for kind in defined for noun in first)


def _deeming_or_including(scene: Scene) -> list[str]:
    return [name for name, one in scene.premises.phrases.items() if is_deeming(one) or one.word == "include"]


def is_deeming(said: Predicate) -> bool:
    return said.word in _DEEMING and any(slot.filler for slot in said.slots)


def _nouns_in(filler: str | None) -> list[str]:
    """What its last word may be a form of."""
    words = (filler or "").split()[-1:]
    return [entry.lemma for word in words for entry, _ in analyses(word) if entry.pos == "noun"]


def _link(scene: Scene, first: Predicate, second: Predicate) -> Link:
    rule: Formula = implies(scene.symbols.atom(first, OWN), scene.symbols.atom(second, OWN))
    return Link(forall(OWN, rule), implied(wording(first), wording(second)))
