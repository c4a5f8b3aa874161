"""Links from the properties of relations: symmetry, transitivity, converses and comparatives."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Final

from tollens.logic.formula import negate
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.marks import is_judged
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.links.likeness import are_opposed, lemma_of, meaning_of
from tollens.readers.english.links.link import Doubt, Link, X, Y, Z, excluded, turned_round, whether, wording
from tollens.readers.english.meaning.formulas import both, for_all, implies, same
from tollens.readers.english.meaning.licences import is_made_up
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import OWN, Symbols

_EARLIER_AND_LATER: Final = (Slot("before"), Slot("after"))


def relation_links(symbols: Symbols, names: Sequence[str], is_endless: bool) -> Iterator[Link]:
    predicates = [one for name in names if not (one := symbols.predicates[name]).mood and not one.subject]
    relations = [one for one in predicates if one.arity == 2]
    for predicate in (one for one in predicates if one.arity == 3 and one.slots[-1] in _EARLIER_AND_LATER):
        yield from _in_order(symbols, predicate)
    for relation in relations:
        yield from _properties(symbols, relation, is_endless)
    for relation in filter(_may_have_a_converse, relations):
        for other in (one for one in relations if one is not relation):
            yield from _converses(symbols, relation, other)


def _in_order(symbols: Symbols, predicate: Predicate) -> Iterator[Link]:
    """ "Took place before" and "reached the inn after" order their subjects, though they have an object too."""
    opposite = next(slot for slot in _EARLIER_AND_LATER if slot != predicate.slots[-1])
    converse, said = predicate._replace(slots=(*predicate.slots[:-1], opposite)), f'"{wording(predicate)}"'
    forth, back = symbols.atom(predicate, X, OWN, Y), symbols.atom(predicate, Y, OWN, X)
    doubt = Doubt(f"Does {said} go only one way?", f"{said} goes only one way")
    yield Link(for_all([X, OWN, Y], implies(forth, negate(back))), doubt, is_likely=True, is_ordering=True)
    chained = implies(both(forth, symbols.atom(predicate, Y, OWN, Z)), symbols.atom(predicate, X, OWN, Z))
    doubt = Doubt(f"Does {said} carry over from one to the next?", f"{said} carries over from one to the next")
    yield Link(for_all([X, OWN, Y, Z], chained), doubt, is_likely=True, is_ordering=True)
    turned = same(forth, symbols.atom(converse, Y, OWN, X))
    yield Link(for_all([X, OWN, Y], turned), turned_round(wording(predicate), wording(converse)), is_likely=True)


def _words(relation: Predicate) -> set[str]:
    """Its word, and the preposition that leads to its second argument."""
    words = {*relation.word.split()[:1], *(slot.role for slot in relation.slots if slot.filler is None)}
    if relation.kind == "passive":
        words.add(lexicon.lexeme(relation.word, "verb").spellings("participle")[0])
    return words - {"", "of"}


def _is_comparative(relation: Predicate) -> bool:
    return any(slot.role.endswith("than") for slot in relation.slots)


def _may_have_a_converse(relation: Predicate) -> bool:
    return _is_comparative(relation) or any(map(Pairing.CONVERSE.partners, {relation.word, *_words(relation)}))


def _properties(symbols: Symbols, relation: Predicate, is_endless: bool) -> Iterator[Link]:
    words, said, is_comparative = _words(relation), f'"{wording(relation)}"', _is_comparative(relation)
    forth, back = symbols.atom(relation, X, Y), symbols.atom(relation, Y, X)
    is_symmetric, is_transitive = (any(word in mark for word in words) for mark in (Mark.SYMMETRIC, Mark.TRANSITIVE))
    # "Is in" carries over, and "signs in" does not. That it gives "is in" is a link of its own.
    is_transitive &= not (relation.word in Mark.DEED and words - {relation.word} <= {"in", "inside", "within"})
    # Of a word that nobody has judged, the lack of a mark says nothing.
    head = lemma_of(relation.word.rpartition(" ")[2])
    is_unjudged = bool(head) and not is_judged(head) and not is_made_up(head) and not is_comparative
    if (
        is_symmetric
        or (is_unjudged and not is_transitive)
        or Slot("with") in relation.slots
        or Slot("as") in relation.slots
    ):
        doubt = Doubt(f"Does {said} go both ways?", f"{said} goes both ways")
        yield Link(for_all([X, Y], implies(forth, back)), doubt, is_likely=is_symmetric)
    if is_transitive or is_comparative or is_unjudged or Slot("as") in relation.slots:
        chained = implies(both(forth, symbols.atom(relation, Y, Z)), symbols.atom(relation, X, Z))
        doubt = Doubt(f"Does {said} carry over from one to the next?", f"{said} carries over from one to the next")
        yield Link(for_all([X, Y, Z], chained), doubt, is_likely=not is_unjudged, is_ordering=True)
    is_ordered = is_transitive or (relation.kind == "noun" and bool(Pairing.CONVERSE.partners(relation.word)))
    is_ordered = is_ordered or (relation.kind == "verb" and relation.word in ("beat", "defeat", "outrank"))
    if is_comparative or (is_ordered and not is_symmetric and not is_endless):
        doubt = Doubt(f"Does {said} go only one way?", f"{said} goes only one way")
        yield Link(for_all([X, Y], implies(forth, negate(back))), doubt, is_likely=True, is_ordering=True)
    if relation.word in ("", "contain", "hold", "have") and words & {"in", "inside", "contain", "hold", "have"}:
        is_within = forth if relation.kind == "place" else back
        empty = symbols.atom(Predicate("adjective", "empty"), Y)
        yield Link(
            for_all([X, Y], implies(is_within, negate(empty))), excluded(wording(relation), "is empty"), "", True
        )
    if (is_comparative or Slot("as") in relation.slots) and relation.kind == "adjective":
        plain = Predicate("adjective", head)
        carried = implies(both(forth, symbols.atom(plain, Y)), symbols.atom(plain, X))
        yield Link(for_all([X, Y], carried), whether(f"whatever {wording(relation)} something {head} is {head} too"))


def _converses(symbols: Symbols, relation: Predicate, other: Predicate) -> Iterator[Link]:
    is_one_word = relation.word == other.word
    ours, theirs = (_words(one) if is_one_word or not one.word else {one.word} for one in (relation, other))
    is_converse = any(not Pairing.CONVERSE.partners(word).isdisjoint(theirs) for word in ours)
    if not is_converse and not _is_comparative(relation):
        return
    forth, same_way, back = symbols.atom(relation, X, Y), symbols.atom(other, X, Y), symbols.atom(other, Y, X)
    doubt = turned_round(wording(relation), wording(other))
    if is_converse:
        yield Link(for_all([X, Y], implies(forth, back)), doubt)
    if not _is_comparative(relation):
        return
    degrees = [lemma_of(one.word.rpartition(" ")[2]) for one in (relation, other)]
    is_denial = whether(f'"{wording(relation)}" and "{wording(other)}" compare on one scale')
    if Slot("as") in other.slots and degrees[0] == degrees[1]:
        yield Link(for_all([X, Y], same(forth, negate(back))), is_denial, is_likely=True)
    meanings = meaning_of(degrees[0], "adjective"), meaning_of(degrees[1], "adjective")
    if Slot("as") in other.slots and are_opposed(*meanings, (degrees[0], degrees[1])):
        yield Link(for_all([X, Y], same(forth, negate(same_way))), is_denial, is_likely=True)
    if relation.word.startswith("more ") and other.word == f"less {relation.word[5:]}":
        yield Link(for_all([X, Y], same(forth, back)), doubt, is_likely=True)


def owner_links(symbols: Symbols, names: Sequence[str]) -> Iterator[Link]:
    """What is Ida's ring is Ida's."""
    predicates = [symbols.predicates[name] for name in names]
    owned = [one for one in predicates if one.kind == "noun" and one.slots == (Slot("of"),) and one.arity == 2]
    for belonging in (one for one in predicates if (one.word, one.slots, one.arity) == ("belong", (Slot("to"),), 2)):
        for noun in owned:
            rule = implies(symbols.atom(noun, X, Y), symbols.atom(belonging, X, Y))
            yield Link(for_all([X, Y], rule), whether(f"a {noun.word} of someone's belongs to them"))


def exchange_links(symbols: Symbols, names: Sequence[str]) -> Iterator[Link]:
    predicates = (symbols.predicates[name] for name in names)
    verbs = [one for one in predicates if one.kind == "verb" and not one.mood and not one.subject]
    for first, second in permutations([one for one in verbs if Pairing.EXCHANGE.partners(one.word)], 2):
        if Pairing.EXCHANGE.holds(first.word, second.word) and 1 < second.arity <= first.arity <= 3:
            turned = [Y, X] if first.arity == 2 else [Z, Y, X][: second.arity]
            places = [X, Y, Z][: first.arity]
            rule = implies(symbols.atom(first, *places), symbols.atom(second, *turned))
            yield Link(for_all(places, rule), turned_round(wording(first), wording(second)), is_likely=first.arity == 3)
