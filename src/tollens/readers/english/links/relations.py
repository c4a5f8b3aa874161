"""Links from the properties of relations: symmetry, transitivity, converses and comparatives."""

from collections.abc import Iterator, Sequence
from itertools import product

from tollens.logic.formula import IFF, Formula, Variable, connect, negate
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.word_classes import CONVERSES, EXCHANGES
from tollens.readers.english.links.likeness import are_opposed, meaning_of
from tollens.readers.english.links.link import Link, X, Y, Z
from tollens.readers.english.links.words import word_of, wording
from tollens.readers.english.meaning.formulas import both, for_all, implies
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tagging import analyses


def relation_links(symbols: Symbols, names: Sequence[str], is_endless: bool) -> Iterator[Link]:
    """Symmetry, transitivity and converses, for the words that have them."""
    relations = [one for one in (symbols.predicates[name] for name in names) if one.arity == 2 and not one.mood]
    relations = [one for one in relations if not one.subject]
    for relation in relations:

        def holds(first: Variable, second: Variable, relation: Predicate = relation) -> Formula:
            return symbols.atom(relation, first, second)

        words = {*word_of(relation).split()[:1], *(slot.role for slot in relation.slots if not relation.word)}
        if relation.kind == "passive":
            words.add(lexicon.lexeme(relation.word, "verb").spellings("participle")[0])
        is_comparative = any(slot.role.endswith("than") for slot in relation.slots)
        said = f'"{wording(relation)}"'
        if words & Mark.SYMMETRIC.words or any(slot == Slot("with") for slot in relation.slots):
            yield Link(for_all([X, Y], implies(holds(X, Y), holds(Y, X))), f"{said} goes both ways")
        if words & Mark.TRANSITIVE.words or is_comparative or Slot("as") in relation.slots:
            chained = implies(both(holds(X, Y), holds(Y, Z)), holds(X, Z))
            yield Link(for_all([X, Y, Z], chained), f"{said} carries over from one to the next")
        is_ordered = words & Mark.TRANSITIVE.words or any(words & side for pair in CONVERSES[:3] for side in pair)
        if is_comparative or (is_ordered and not words & Mark.SYMMETRIC.words and not is_endless):
            yield Link(for_all([X, Y], implies(holds(X, Y), negate(holds(Y, X)))), f"{said} goes only one way")
        for other in relations:
            others = {*word_of(other).split()[:1]}
            pair = f'{said} and "{wording(other)}"'
            if any((words & left and others & right) or (words & right and others & left) for left, right in CONVERSES):
                yield Link(for_all([X, Y], implies(holds(X, Y), holds(Y, X, other))), f"{pair} are converses")
            if is_comparative and Slot("as") in other.slots and _compares_alike(relation, other):
                yield Link(
                    for_all([X, Y], connect(IFF, holds(X, Y), negate(holds(Y, X, other)))), f"{pair} are related"
                )
            if is_comparative and Slot("as") in other.slots and _compares_oppositely(relation, other):
                yield Link(
                    for_all([X, Y], connect(IFF, holds(X, Y), negate(holds(X, Y, other)))), f"{pair} are related"
                )
            if is_comparative and relation.word.startswith("more ") and other.word == f"less {relation.word[5:]}":
                yield Link(for_all([X, Y], connect(IFF, holds(X, Y), holds(Y, X, other))), f"{pair} are converses")
        if words & {"in", "inside", "contain", "hold", "have"}:
            empty = symbols.atom(Predicate("adjective", "empty"), Y)
            is_within = holds(X, Y) if relation.kind == "place" else holds(Y, X)
            yield Link(for_all([X, Y], implies(is_within, negate(empty))))
        if (is_comparative or Slot("as") in relation.slots) and relation.kind == "adjective":
            plain = Predicate("adjective", _degree_of(relation.word))
            carried = implies(both(holds(X, Y), symbols.atom(plain, Y)), symbols.atom(plain, X))
            yield Link(for_all([X, Y], carried))


def exchange_links(symbols: Symbols, names: Sequence[str]) -> Iterator[Link]:
    verbs = [
        one
        for one in (symbols.predicates[name] for name in names)
        if one.kind == "verb" and not one.mood and not one.subject
    ]
    for sides in (sides for pair in EXCHANGES for sides in (pair, pair[::-1])):
        for first, second in product(*([one for one in verbs if one.word in side] for side in sides)):
            if first != second and first.arity > 1 and 1 < second.arity <= first.arity <= 3:
                turned = [Y, X] if first.arity == 2 else [Z, Y, X][: second.arity]
                places = [X, Y, Z][: first.arity]
                said = f'"{wording(first)}" and "{wording(second)}" are converses'
                yield Link(for_all(places, implies(symbols.atom(first, *places), symbols.atom(second, *turned))), said)


def _degree_of(word: str) -> str:
    last = word.rpartition(" ")[2]
    return next((one.lexeme.lemma for one in analyses(last) if one.form == "er"), last)


def _compares_oppositely(comparative: Predicate, equative: Predicate) -> bool:
    words = _degree_of(comparative.word), _degree_of(equative.word)
    return are_opposed(meaning_of(words[0], "adjective"), meaning_of(words[1], "adjective"), words)


def _compares_alike(comparative: Predicate, equative: Predicate) -> bool:
    return _degree_of(comparative.word) == _degree_of(equative.word)
