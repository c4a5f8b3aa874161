"""What stops an `unknown` about the sizes of classes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Final

from tollens.logic.formula import (
    EQUALS,
    Atom,
    Formula,
    Quantifier,
    Term,
    Variable,
    atoms,
    disjoin,
    forall,
    is_comparison,
    negate,
)
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.links.link import Doubt, Link, X, bears_on
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.meaning.formulas import both, free_variables, implies, renamed, same
from tollens.readers.english.meaning.holdings import wholes_held
from tollens.readers.english.meaning.sizes import conjuncts, of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.quantities.units import PERCENT
from tollens.readers.english.speech.notes import senses_in
from tollens.readers.english.speech.sizes import MEMBER, Counted, Few, Narrowed, Size, Whole
from tollens.readers.english.tree import Amount, Nominal, core, head_word
from tollens.readers.english.whole.census import Census

_WHAT_IS_LEFT: Final = word_set("rest remainder remaining other others")
_BEING_THERE: Final = word_set("attend come stay travel participate join enrol enroll register invite")
_ONE_CHOICE_EACH: Final = word_set("choose vote prefer pick select elect favour favor opt back answer live bear come")
"""Who is counted under one object of these is seldom counted under another."""


def _sizes_in(scene: Scene) -> list[Size]:
    sizes = scene.notes_of(Size)
    present = set(functions_in(scene.written if sizes else ()))
    return [one for one in sizes if one.function in present]


def _wholes(scene: Scene) -> list[Whole]:
    told = (sense for sense in senses_in(scene.discourse) if renamed(sense.formula) not in scene.asked)
    held = (one for sense in told for one in wholes_held(sense.formula, sense.noted, scene.symbols))
    return [*held, *scene.notes_of(Whole)]


def size_links(scene: Scene) -> Iterator[Link]:
    sizes, present = _sizes_in(scene), scene.written.names.keys()
    wholes = [one for one in _wholes(scene) if not present.isdisjoint(predicates_in([one.members]))] if sizes else []
    narrowed = [one.whole for one in scene.notes_of(Narrowed)]
    yield from _all_there_are([*(one for one in wholes if one.is_setting), *narrowed], scene)
    yield from _parts_of_one(wholes, scene)
    yield from _kinds_within(wholes, scene)
    yield from _those_present(wholes, sizes, scene)
    yield from _one_choice_each(sizes, scene)


def _is_a(noun: str, scene: Scene) -> Formula:
    return scene.symbols.atom(Predicate("noun", noun), X)


def _all_there_are(wholes: Sequence[Whole], scene: Scene) -> Iterator[Link]:
    """Any student may be one of the ten in the class."""
    for whole in wholes:
        noun, members = _is_a(whole.nominal.head, scene), of(whole.members, X)
        if not whole.nominal.modifiers and noun != members:
            yield Link(forall(X, implies(noun, members)), is_likely=True)


def _parts_of_one(wholes: Sequence[Whole], scene: Scene) -> Iterator[Link]:
    """No bead may be among both the red beads and the blue ones, and these may be all the beads."""
    shared_out = {one.whole.members for one in scene.notes_of(Counted) if one.whole.total is None}
    numbered = (one for one in wholes if one.total is not None or one.members not in shared_out)
    for first, second in combinations(dict.fromkeys(of(one.members, X) for one in numbered), 2):
        ours, theirs = set(conjuncts(first)), set(conjuncts(second))
        if not (ours <= theirs or theirs <= ours):
            yield Link(forall(X, negate(both(first, second))), is_likely=True)
    parts: dict[str, dict[Formula, None]] = defaultdict(dict)
    for whole in (one for one in wholes if one.nominal.modifiers):
        parts[whole.nominal.head][of(whole.members, X)] = None
    for noun, (first, *others) in parts.items():
        if others:
            shared = [one for one in conjuncts(first) if all(one in conjuncts(other) for other in others)]
            yield Link(forall(X, implies(both(_is_a(noun, scene), *shared), disjoin([first, *others]))), is_likely=True)


def _kinds_within(wholes: Sequence[Whole], scene: Scene) -> Iterator[Link]:
    """Where some of the books are novels, and the conclusion counts the novels alone, they may all be books."""
    asked = {word for name in functions_in(scene.asked) for word in _lemmas(scene.symbols.scales[name])}
    for counted in scene.notes_of(Counted) if wholes else ():
        narrow, wide = head_word(counted.said), counted.whole.nominal.head
        if isinstance(core(counted.said), Nominal) and narrow in asked and wide not in asked:
            yield Link(forall(X, implies(_is_a(narrow, scene), _is_a(wide, scene))))


def _those_present(wholes: Sequence[Whole], sizes: Sequence[Size], scene: Scene) -> Iterator[Link]:
    """The guests that we have may be the guests that attend."""
    for whole, size in product(wholes, sizes):
        words = _words([size.members], scene)
        if whole.nominal.head in words and not _BEING_THERE.isdisjoint(words) and not size.places:
            yield Link(forall(X, same(of(whole.members, X), of(size.members, X))))


def _one_choice_each(sizes: Sequence[Size], scene: Scene) -> Iterator[Link]:
    choices: dict[str, dict[Formula, None]] = defaultdict(dict)
    for part in (part for size in sizes for part in conjuncts(size.members) if len(part) == 1):
        said = scene.symbols.predicates.get(part[0].predicate) if isinstance(part[0], Atom) else None
        if said and said.word in _ONE_CHOICE_EACH and said.slots and free_variables(part) == {MEMBER}:
            choices[said.word][of(part, X)] = None
    for first, second in (pair for found in choices.values() for pair in combinations(found, 2)):
        yield Link(forall(X, negate(both(first, second))), is_likely=True)


def size_doubts(scene: Scene) -> Iterator[Doubt]:
    yield from _about_most_of_a_few(scene)
    if not (sizes := _sizes_in(scene)):
        return
    nouns = {noun for size in sizes for noun in _nouns(size.members, scene).get(MEMBER, ())}
    yield from _about_other_amounts(scene, nouns)
    census = Census(scene.discourse)
    diagrams = [one for one in census.diagrams if not set(sizes).isdisjoint(one.sizes)]
    if len(diagrams) > 1 or any(one.regions is None for one in diagrams):
        yield _unsettled("the ways in which the classes overlap", "Count fewer classes at a time.")
    is_general = any(type(symbol) is Quantifier for formula in scene.asked for symbol in formula)
    if any(one.places and (is_general or not census.has_every_instance(one)) for one in sizes):
        yield _unsettled("the other counts, taken with the one in the rule,", "State the count in the rule's words.")
    for name in (name for name in scene.written.constants if name in scene.symbols.individuals):
        if not _WHAT_IS_LEFT.isdisjoint(scene.symbols.individuals[name].text.split()):
            yield bears_on(scene.symbols.individuals[name].text, "the counts")
    tied = {one.size.function for one in census.holdings}
    for name in (name for name in functions_in(scene.written) if name not in tied):
        scale = scene.symbols.scales[name]
        is_named = not nouns.isdisjoint(_lemmas(scale))
        if scale.is_measured and (is_named or scale.dimension == PERCENT):  # an attendance of 85%
            yield bears_on(scale.name, "the other counts")
    inside = (scene.symbols.scales[name] for name in functions_in(one.members for one in sizes))
    for first, second in combinations(dict.fromkeys(one.name for one in inside), 2):
        yield bears_on(first, second)  # the regions tie any two scales together, as far as the gate can see
    has_few = bool(scene.notes_of(Few))
    if any(_pairs_off(formula, nouns, has_few, scene) for one in scene.written for formula in conjuncts(one)):
        yield _unsettled("the ways in which the counted things pair off", "State the number that follows.")
    told = [one.nominal.head for one in _wholes(scene) if one.total is not None]
    asked, stated = (_words(part, scene) for part in (scene.asked, scene.premises))
    if told and any(functions_in(scene.asked)) and asked - stated:  # the boys and the girls may be all the pupils
        yield bears_on(min(asked - stated), told[0])


def _lemmas(scale: Scale) -> set[str]:
    return {lemma for word, _ in scale.words for lemma in (word, *(one.lexeme.lemma for one in analyses(word)))}


def _unsettled(what: str, advice: str) -> Doubt:
    return Doubt(f"Do {what} settle it?", f"{what} settle it", advice)


def _words(formulas: Sequence[Formula], scene: Scene) -> set[str]:
    return {scene.symbols.predicates[name].word for name in scene.predicates(formulas)}


def _nouns(formula: Formula, scene: Scene) -> dict[Term, set[str]]:
    found: dict[Term, set[str]] = defaultdict(set)
    for one in atoms(formula):
        if (said := scene.symbols.predicates.get(one.predicate)) and said.kind == "noun":
            found[one.terms[0]].add(said.word)
    return found


def _pairs_off(formula: Formula, counted: set[str], has_few: bool, scene: Scene) -> bool:
    """Regions cannot show that five pigeons in four holes share one, nor what "the only" or "another" allows."""
    pairs = [
        one
        for one in atoms(formula)
        if not is_comparison(one) and len({term for term in one.terms if isinstance(term, Variable)}) > 1
    ]
    related, nouns = [one for one in pairs if one.predicate != EQUALS], _nouns(formula, scene)
    if len(related) < len(pairs):
        return bool(related) or not has_few
    return any(sum(not counted.isdisjoint(nouns[term]) for term in one.terms) > 1 for one in related)


def _about_other_amounts(scene: Scene, nouns: set[str]) -> Iterator[Doubt]:
    for predicate in scene.written.predicates.values():
        for words in filter(None, (predicate.subject, *(slot.filler for slot in predicate.slots))):
            amount = scene.symbols.fillers.get(words)
            if isinstance(amount, Amount) and amount.nominal and amount.nominal.head in nouns:
                yield bears_on(words, f"the number of {' '.join(amount.nominal.words)}")


def _about_most_of_a_few(scene: Scene) -> Iterator[Doubt]:
    """A lone "most" is read as "some", which is less than it says of a class whose members are named."""
    if any(
        one.predicate == EQUALS and not is_comparison(one)
        for _, one in scene.written.atoms_of({EQUALS} & scene.written.names.keys())
    ):
        words = _words(scene.written, scene)
        shares = (
            one for sense in senses_in(scene.discourse) for one in sense.quantities if one.words.startswith("most that")
        )
        yield from (bears_on("most", f"who is a {one.counted}") for one in shares if one.counted in words)
