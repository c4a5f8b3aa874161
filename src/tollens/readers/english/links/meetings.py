"""Links between loose ends that no lexicon relates, where the shape of a short argument shows that they are to meet."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations
from typing import Final

from tollens.logic.formula import IMPLIES, NOT, Atom, Formula, Variable, atoms, negate
from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import PARTICLES, word_set
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.ends import Ends, sides
from tollens.readers.english.links.likeness import are_opposed, meaning_of
from tollens.readers.english.links.link import Link, excluded, same_meaning, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_a_fact
from tollens.readers.english.meaning.formulas import both, for_all, free_variables, implies, same
from tollens.readers.english.meaning.licences import is_made_up
from tollens.readers.english.nouns import is_animal, is_for_people
from tollens.readers.english.phrasing import modal_of, verb_phrase
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import OWN, arguments

_PARTICLES: Final = PARTICLES | word_set("ahead apart aside forward behind under")
_LIGHT: Final = word_set("go come get give take put turn set run fall break bring make")
"""These mean something else with each particle."""
_WHERE_OR_WHEN: Final = word_set("in at on inside")
_SETTING: Final = _WHERE_OR_WHEN | word_set("during throughout under")


class _End(NamedTuple):
    statement: int
    formula: Formula
    atom: Atom
    predicate: Predicate


def meeting_links(scene: Scene, ends: Ends) -> Iterator[Link]:
    if not scene.is_short:
        return
    symbols = scene.symbols
    said = [
        _End(at, formula, one, symbols.predicates[one.predicate])
        for at, formulas in enumerate(scene.statements)
        for formula in formulas
        for one in atoms(formula)
        if one.predicate in symbols.predicates and not symbols.predicates[one.predicate].subject
    ]
    loose = [end for end in said if ends.is_loose(end.atom) and not is_made_up(end.predicate.word or "be")]
    heads = Counter(word for _, word in {(end.statement, _head(end.predicate)) for end in said})
    lone = [end for end in loose if not end.predicate.word or heads[_head(end.predicate)] == 1 or _is_light(end)]
    links = [*_elsewhere(scene, said, loose), *_phrasal_verbs(scene, lone), *_with_one_object(scene, lone)]
    yield from dict.fromkeys(
        [*links, *_denials(scene, said, loose, lone), *_occasions(scene, said, loose), *_kinds(scene, said, loose)]
    )


def _head(predicate: Predicate) -> str:
    """Of "turns red", it is "red"."""
    slot = predicate.slots[0] if predicate.slots and predicate.word in Mark.LINKING else None
    return slot.filler if slot and slot.filler and not slot.role else predicate.word


def _are_strangers(first: _End, second: _End) -> bool:
    """Opposites have a link of their own, and so has a word beside itself."""
    words = _head(first.predicate), _head(second.predicate)
    if words[0] == words[1]:
        is_one_phrase = not set(first.predicate.slots).isdisjoint(second.predicate.slots)
        return not words[0] or (not is_one_phrase and (_is_light(first) or _is_light(second)))
    return (
        not are_opposed(meaning_of(words[0], ""), meaning_of(words[1], ""), words)
        or first.predicate.slots != second.predicate.slots
    )


def _is_light(end: _End) -> bool:
    return _is_phrasal(end.predicate) and end.predicate.word in _LIGHT


def _is_phrasal(predicate: Predicate) -> bool:
    particles = (slot.filler or slot.role for slot in predicate.slots if slot.filler == "" or slot.role == "adverb")
    return predicate.kind in ("verb", "passive") and not _PARTICLES.isdisjoint(particles)


def _may_meet(first: _End, second: _End) -> bool:
    one, other = first.atom.terms[0], second.atom.terms[0]
    is_one = one == other or Variable in (type(one), type(other))
    return is_one and first.statement != second.statement and _are_strangers(first, second)


def _phrasal_verbs(scene: Scene, lone: list[_End]) -> Iterator[Link]:
    """No list has every phrasal verb. One that meets nothing may stand for another loose end, or for its denial."""
    for first, second in combinations([end for end in lone if end.predicate.kind != "noun"], 2):
        pair = first.predicate, second.predicate
        if _may_meet(first, second) and pair[0].arity == pair[1].arity and any(map(_is_phrasal, pair)):
            places = arguments(pair[0])
            this, that = (scene.symbols.atom(side._replace(mood=()), *places) for side in pair)
            yield Link(for_all(places, same(this, that)), same_meaning(*map(wording, pair)), "first")
            yield Link(for_all(places, same(this, negate(that))), excluded(*map(wording, pair)), "second")


def _with_one_object(scene: Scene, lone: list[_End]) -> Iterator[Link]:
    """A rule about whoever "sat the exam", and nobody who sat anything, but someone who "took the exam"."""
    for first, second in permutations([end for end in lone if len(end.atom.terms) == 2], 2):
        thing = scene.symbols.individuals.get(str(first.atom.terms[1]))
        is_ruled = first.statement < len(scene.sketches) - 1 and not is_a_fact(first.formula)
        is_thing = thing and thing.head and not is_animal(thing.head) and not is_for_people(thing.head)
        if is_ruled and is_thing and first.atom.terms[1] == second.atom.terms[1] and _may_meet(first, second):
            this, that = (Formula((Atom(end.atom.predicate, (OWN, end.atom.terms[1])),)) for end in (first, second))
            pair = _said(scene, first), _said(scene, second)
            yield Link(for_all([OWN], same(this, that)), same_meaning(*pair), "first")
            yield Link(for_all([OWN], same(this, negate(that))), excluded(*pair), "second")


def _elsewhere(scene: Scene, said: list[_End], loose: list[_End]) -> Iterator[Link]:
    """Who is in York is not in Leeds, and what arrived on Friday did not arrive on Monday."""
    for first in (end for end in loose if end.predicate.kind != "noun" and end.predicate.slots):
        slot, (*rest, place) = first.predicate.slots[-1], first.atom.terms
        if modal_of(first.predicate.mood) in ("may", "can", "may not", "must not"):
            continue
        if slot.role not in _WHERE_OR_WHEN or slot.filler is not None or not isinstance(place, str):
            continue
        for second in (end for end in said if end.predicate._replace(mood=()) == first.predicate._replace(mood=())):
            if isinstance(other := second.atom.terms[-1], str) and other not in place and place not in other:
                places = arguments(first.predicate)[: len(rest)]
                here, there = (Atom(end.atom.predicate, (*places, end.atom.terms[-1])) for end in (first, second))
                rule = negate(both(Formula((here,)), Formula((there,))))
                yield Link(for_all(places, rule), excluded(_said(scene, first), _said(scene, second)))


def _denials(scene: Scene, said: list[_End], loose: list[_End], lone: list[_End]) -> Iterator[Link]:
    """ "If demand rises, the price rises. The price stayed flat." No other use for the fact is in sight."""
    asked = len(scene.sketches) - 1
    ruled = [end for end in said if end.statement < asked and IMPLIES in end.formula]
    ruled = [end for end in ruled if not any(_is_said_again(end, other) for other in said)]
    for fact in (end for end in lone if end.statement < asked and end.predicate.kind != "noun"):
        subject = fact.atom.terms[0]
        is_idle = all(end in loose for end in said if end.formula == fact.formula)
        if not is_idle or not isinstance(subject, str) or _is_a_remark(scene, subject) or not is_a_fact(fact.formula):
            continue
        told = wording(fact.predicate, NOT in fact.formula)
        for end in (end for end in ruled if end.atom.terms[0] == subject and end.predicate.kind != "noun"):
            if not _may_meet(fact, end):
                continue
            denial = negate(Formula((end.atom,)))
            rule = implies(fact.formula, for_all(sorted(free_variables(denial)), denial))
            yield Link(rule, excluded(told, _said(scene, end)))


def _is_a_remark(scene: Scene, subject: str) -> bool:
    """What "we" say of ourselves beside the rules is no fact of the case."""
    return subject == "we" and scene.once(Case).is_in_their_words


def _occasions(scene: Scene, said: list[_End], loose: list[_End]) -> Iterator[Link]:
    """That the app did not crash "in the test" may be meant to deny a rule's plain "crashes"."""
    asked = len(scene.sketches) - 1
    for fact in (end for end in loose if end.statement < asked and end.formula == negate(Formula((end.atom,)))):
        for end in (end for end in said if end.statement < asked and IMPLIES in end.formula):
            told, ruled = fact.predicate, end.predicate
            more = {slot.role for slot in told.slots if slot not in ruled.slots}
            is_wider = told[:2] == ruled[:2] and set(ruled.slots) < set(told.slots) and more <= _SETTING
            if is_wider and told.word and set(end.atom.terms) <= set(fact.atom.terms):
                doubt = excluded(wording(told._replace(mood=()), True), _said(scene, end))
                yield Link(implies(fact.formula, negate(Formula((end.atom,)))), doubt)


def _kinds(scene: Scene, said: list[_End], loose: list[_End]) -> Iterator[Link]:
    """A rule about "a title" is meant for "this film", if the text says all the rest of the rule of that film."""
    symbols = scene.symbols
    for noun in (end for end in loose if end.predicate.kind == "noun" and end.predicate.arity == 1):
        subject = noun.atom.terms[0]
        rest = [end for end in said if end.formula == noun.formula and end.atom.terms[0] == subject and end != noun]
        if not isinstance(subject, Variable) or noun.atom not in sides(noun.formula)[0] or len(rest) < 2:
            continue
        met = ({other.atom.terms[0] for other in said if _is_said_again(end, other)} for end in rest)
        for name in sorted(map(str, set.intersection(*met) & symbols.individuals.keys())):
            thing = symbols.individuals[name]
            is_described = thing.head and not is_animal(thing.head) and not is_made_up(thing.head)
            is_titled = thing.kind == "name" and re.search(r"^the |[_(./]", thing.text)  # a work, or a piece of code
            if is_described or is_titled:
                yield Link(symbols.atom(noun.predicate, name), is_likely=True)


def _is_said_again(end: _End, other: _End) -> bool:
    if end.statement == other.statement or end.predicate._replace(mood=()) != other.predicate._replace(mood=()):
        return False
    return all(
        one == it or Variable in (type(one), type(it)) for one, it in zip(end.atom.terms, other.atom.terms, strict=True)
    )


def _said(scene: Scene, end: _End) -> str:
    individuals = scene.symbols.individuals
    objects = [individuals[str(term)].text if term in individuals else "..." for term in end.atom.terms[1:]]
    return verb_phrase(end.predicate, objects) or ""
