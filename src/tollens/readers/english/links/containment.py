"""Links between phrases that share their words, whatever their grammar."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import permutations

from tollens.logic.formula import Atom, Formula
from tollens.readers.english.assumptions import words_of
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.ends import Ends
from tollens.readers.english.links.likeness import stem
from tollens.readers.english.links.link import Link, implied, same_meaning
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.meaning.formulas import for_all, implies, same
from tollens.readers.english.phrasing import modal_of, verb_phrase
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import OWN, Symbols


def containment_links(scene: Scene, both_ways: bool, undone: Container[str], ends: Ends) -> Iterator[Link]:
    """Whatever their grammar, a phrase may say all that a phrase of fewer words says: "chess player", "plays chess"."""
    symbols = scene.symbols
    both_ways = both_ways and not scene.once(Case).is_in_their_words
    bags: dict[Atom, frozenset[str]] = {}
    statements: dict[frozenset[str], Atom] = {}
    for one in dict.fromkeys(scene.stated.atoms):
        predicate = symbols.predicates.get(one.predicate)
        subject, *objects = one.terms
        if not predicate or predicate.subject or one.predicate in undone:
            continue
        if objects and not all(term in symbols.individuals for term in objects):
            continue
        bag = _stems_of(predicate)
        if objects:
            bag = bag.union(*(_stems_in(symbols.individuals[str(term)].text) for term in objects))
        bags[Atom(one.predicate, (OWN, *objects))] = bag
        if subject in symbols.individuals:
            twin = statements.setdefault(bag.union(map(stem, words_of(symbols.individuals[str(subject)].text))), one)
            if twin.predicate != one.predicate and set(twin.terms) != set(one.terms):  # the same words, parsed apart
                doubt = same_meaning(_said(symbols, twin), _said(symbols, one))
                yield Link(same(Formula((twin,)), Formula((one,))), doubt, "first")
    by_word: dict[str, list[Atom]] = defaultdict(list)
    for pattern, bag in bags.items():
        for word in bag:
            by_word[word].append(pattern)
    shared = {word for word, holders in by_word.items() if len(holders) > 1}
    for shorter, bag in bags.items():
        if not bag or not shared.issuperset(bag):
            continue
        holders = min(map(by_word.__getitem__, sorted(bag)), key=len)
        for longer in (one for one in holders if one is not shorter and bag <= bags[one]):
            is_clause = any(slot.role == "that" for slot in symbols.predicates[shorter.predicate].slots)
            is_reported = any(slot.role == "that" for slot in symbols.predicates[longer.predicate].slots)
            is_within = (len(bag) > 1 or len(longer.terms) == 1) and is_reported == is_clause
            is_within &= not any(term in ("I", "we") and term not in longer.terms for term in shorter.terms)
            is_within &= "non" in bag or "non" not in bags[longer]
            if not is_within or _is_known(symbols, longer, shorter) or _is_its_object(symbols, longer, shorter):
                continue
            if not ends.are_related(longer.predicate, shorter.predicate):
                connective = same if both_ways else implies
                doubt = (same_meaning if both_ways else implied)(_said(symbols, longer), _said(symbols, shorter))
                yield Link(for_all([OWN], connective(Formula((longer,)), Formula((shorter,)))), doubt, "first")


@lru_cache(maxsize=20_000)
def _stems_of(predicate: Predicate) -> frozenset[str]:
    texts = [predicate.word, *(one.text for one in predicate.modifiers), *(one.filler or "" for one in predicate.slots)]
    return _stems_in(" ".join(texts))


@lru_cache(maxsize=20_000)
def _stems_in(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in re.findall(r"\w+", text.lower()) if word not in GRAMMAR_WORDS)


def _said(symbols: Symbols, atom: Atom) -> str:
    objects = [symbols.individuals[str(term)].text for term in atom.terms[1:]]
    return verb_phrase(symbols.predicates[atom.predicate], objects) or ""


def _is_its_object(symbols: Symbols, longer: Atom, shorter: Atom) -> bool:
    """Who calls a doctor is no doctor, though who becomes one is."""
    verb, noun = symbols.predicates[longer.predicate], symbols.predicates[shorter.predicate]
    is_transitive = (
        verb.kind == "verb"
        and [slot.role for slot in verb.slots] == [""]
        and (verb.word in Mark.DEED or bool(modal_of(verb.mood)))
    )
    return (
        is_transitive
        and noun.kind == "noun"
        and (verb.word not in Mark.LINKING or verb.word == "keep")
        and stem(noun.word) != stem(verb.word)
    )


def _is_known(symbols: Symbols, first: Atom, second: Atom) -> bool:
    """A tense has a link of its own, and "gives the cat to Ann" has none to "gives Ann to the cat"."""
    plain = [symbols.predicates[one.predicate]._replace(mood=()) for one in (first, second)]
    return plain[0] == plain[1] and second.terms in permutations(first.terms)
