"""Links between phrases that share their words, whatever their grammar."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from itertools import permutations

from tollens.logic.formula import Atom, Formula, atoms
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
from tollens.readers.english.symbols import OWN, Symbols


def containment_links(scene: Scene, both_ways: bool, undone: Container[str], ends: Ends) -> Iterator[Link]:
    """Whatever their grammar, a phrase may say all that a phrase of fewer words says: "chess player", "plays chess"."""
    symbols = scene.symbols
    both_ways = both_ways and not Case(scene).is_in_their_words
    bags: dict[Atom, frozenset[str]] = {}
    statements: dict[frozenset[str], Atom] = {}
    for one in (one for formula in scene.stated for one in atoms(formula)):
        predicate = symbols.predicates.get(one.predicate)
        if (
            predicate
            and not predicate.subject
            and one.predicate not in undone
            and all(term in symbols.individuals for term in one.terms[1:])
        ):
            texts = [predicate.word, *(modifier.text for modifier in predicate.modifiers)]
            texts += [slot.filler for slot in predicate.slots if slot.filler and slot.role != "that"]
            texts += [symbols.individuals[str(term)].text for term in one.terms[1:]]
            texts += [slot.filler for slot in predicate.slots if slot.filler and slot.role == "that"]
            words = (word for text in texts for word in re.findall(r"\w+", text.lower()))
            bags[Atom(one.predicate, (OWN, *one.terms[1:]))] = frozenset(
                stem(word) for word in words if word not in GRAMMAR_WORDS
            )
            if one.terms[0] in symbols.individuals:
                subject = map(stem, words_of(symbols.individuals[str(one.terms[0])].text))
                twin = statements.setdefault(bags[Atom(one.predicate, (OWN, *one.terms[1:]))].union(subject), one)
                if twin.predicate != one.predicate and set(twin.terms) != set(
                    one.terms
                ):  # the same words, parsed apart
                    doubt = same_meaning(_said(symbols, twin), _said(symbols, one))
                    yield Link(same(Formula((twin,)), Formula((one,))), doubt, "first")
    by_word: dict[str, list[Atom]] = defaultdict(list)
    for pattern, bag in bags.items():
        for word in bag:
            by_word[word].append(pattern)
    for shorter, bag in bags.items():
        is_clause = any(slot.role == "that" for slot in symbols.predicates[shorter.predicate].slots)
        for longer in min((by_word[word] for word in sorted(bag)), key=len, default=[]):
            is_reported = any(slot.role == "that" for slot in symbols.predicates[longer.predicate].slots)
            is_within = bag <= bags[longer] and (len(bag) > 1 or len(longer.terms) == 1) and is_reported == is_clause
            is_within &= not any(term in ("I", "we") and term not in longer.terms for term in shorter.terms)
            is_within &= "non" in bag or "non" not in bags[longer]
            if longer == shorter or not is_within or ends.are_related(longer.predicate, shorter.predicate):
                continue
            if not _is_known(symbols, longer, shorter) and not _is_its_object(symbols, longer, shorter):
                connective = same if both_ways else implies
                doubt = (same_meaning if both_ways else implied)(_said(symbols, longer), _said(symbols, shorter))
                yield Link(for_all([OWN], connective(Formula((longer,)), Formula((shorter,)))), doubt, "first")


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
