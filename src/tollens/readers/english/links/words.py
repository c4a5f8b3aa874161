"""Links between single words: other spellings, synonyms, opposites and kinds."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import Final

from tollens.logic.formula import IFF, connect, disjoin, negate
from tollens.logic.reading import Reading
from tollens.readers.english import lexicon
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.lexicon.word_classes import LIGHT_NOUNS, OPPOSITES, SAME_MEANING
from tollens.readers.english.links.likeness import NEGATIVE, are_alike, are_opposed, is_slip, meaning_of, stem
from tollens.readers.english.links.link import Link, X
from tollens.readers.english.meaning.formulas import both, for_all, implies
from tollens.readers.english.phrasing import verb_phrase
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.survey import Survey
from tollens.readers.english.symbols import Symbols, arguments

_DECLARE: Final = 'If they do, use one word for both, or declare "... means the same as ..." in a vocabulary file.'


def wording(predicate: Predicate, negated: bool = False) -> str:
    said = verb_phrase(predicate, ["..."] * predicate.arity, negated=negated) or ""
    return f"{predicate.subject} {said}".strip().removesuffix(" ...")


def word_of(predicate: Predicate) -> str:
    return predicate.word or " ".join(slot.role for slot in predicate.slots)


def word_links(
    symbols: Symbols, names: Sequence[str], by_products: Container[str], problem: Reading, survey: Survey
) -> Iterator[Link]:
    """Between predicates that are one word apart."""
    by_shape: dict[tuple[int, str], list[Predicate]] = defaultdict(list)
    for predicate in (symbols.predicates[name] for name in names):
        if not predicate.mood and not any(slot.filler and slot.role != "adverb" for slot in predicate.slots):
            by_shape[predicate.arity, predicate.subject].append(predicate)
    topic = topics(symbols, problem)
    nouns = [one for one in by_shape[1, ""] if one.kind == "noun" and not one.modifiers and not one.slots]
    for carrier in (one for one in nouns if survey.is_carrier(one.word)):
        # In "every animal that is a cat", that a cat is an animal goes without saying.
        wider = meaning_of(carrier.word, "noun").senses
        for noun in nouns:
            kinds = {kind for sense in meaning_of(noun.word, "noun").senses for kind in lexicon.ancestors(sense)}
            if noun != carrier and (kinds & wider or carrier.word in LIGHT_NOUNS):
                yield Link(for_all([X], implies(symbols.atom(noun, X), symbols.atom(carrier, X))))
    for predicates in by_shape.values():
        for first, second in _related_pairs(predicates):
            is_derived = [symbols.name(one) in by_products for one in (first, second)]
            is_other_voice = first.word == second.word and {first.kind, second.kind} == {"verb", "passive"}
            if not all(is_derived) and not (is_other_voice and any(is_derived)):
                yield from _links_between(symbols, first, second, topic)
        nouns = [one for one in predicates if one.kind == "noun" and symbols.name(one) not in by_products]
        for new in (one for one in nouns if one.word not in topic):
            yield from (_synonymy(symbols, new, old) for old in nouns if old.word in topic and _may_be_meant(new, old))


def _may_be_meant(new: Predicate, old: Predicate) -> bool:
    """A noun that only the conclusion has may stand for one in the premises, so any sense or a slip will do."""
    senses = [set(lexicon.lexeme(one.word, "noun").senses) for one in (new, old)]
    parents = {parent for sense in senses[1] for parent in lexicon.sense(sense).parents}
    return bool(senses[0] & (senses[1] | parents)) or is_slip(new.word, old.word)


def _synonymy(symbols: Symbols, first: Predicate, second: Predicate) -> Link:
    places = arguments(first)
    same = connect(IFF, symbols.atom(first, *places), symbols.atom(second, *places))
    return Link(for_all(places, same), f'"{wording(first)}" and "{wording(second)}" mean the same', advice=_DECLARE)


def _phrase(predicate: Predicate) -> str:
    words = [*(one.text for one in predicate.modifiers), word_of(predicate)]
    return " ".join(words + [slot.filler or slot.role for slot in predicate.slots if slot.filler is not None])


def _related_pairs(predicates: list[Predicate]) -> Iterator[tuple[Predicate, Predicate]]:
    """Found through an index, since a large base has too many pairs."""
    index: dict[str, list[int]] = defaultdict(list)
    for at, predicate in enumerate(predicates):
        meaning = meaning_of(_phrase(predicate), predicate.kind)
        for key in (meaning.stem, *meaning.senses, *_listed_with(word_of(predicate))):
            index[key].append(at)
    pairs = set()
    for at, predicate in enumerate(predicates):
        meaning = meaning_of(_phrase(predicate), predicate.kind)
        negative = NEGATIVE.fullmatch(word_of(predicate).lower())
        keys = [meaning.stem, *meaning.senses, *meaning.kin, *meaning.opposites, *meaning.wider]
        keys += [stem(negative[1] or negative[2])] if negative else []
        keys += _listed_with(word_of(predicate))
        pairs |= {(min(at, other), max(at, other)) for key in keys for other in index.get(key, ()) if other != at}
    return ((predicates[first], predicates[second]) for first, second in sorted(pairs))


@lru_cache(maxsize=20_000)
def _groups(word: str) -> frozenset[int]:
    return frozenset(number for number, group in enumerate(SAME_MEANING) if word in group)


@lru_cache(maxsize=20_000)
def _listed_with(word: str) -> list[str]:
    """Index keys that a word shares with those it is listed beside."""
    opposed = (f"opposites {number}" for number, (left, right) in enumerate(OPPOSITES) if word in left | right)
    return [*(f"group {number}" for number in _groups(word)), *opposed]


def _links_between(symbols: Symbols, first: Predicate, second: Predicate, topic: dict[str, int]) -> Iterator[Link]:
    places = arguments(first)
    one, other = symbols.atom(first, *places), symbols.atom(second, *places)
    meanings = meaning_of(_phrase(first), first.kind), meaning_of(_phrase(second), second.kind)
    pair = f'"{wording(first)}" and "{wording(second)}"'
    is_voice = {first.kind, second.kind} == {"verb", "passive"} and first.arity > 1
    if are_opposed(*meanings, (word_of(first), word_of(second))):
        if first.slots[:1] == (Slot("than"),) or (first.kind == "place" and first.arity == 2):
            yield Link(for_all(places, connect(IFF, one, symbols.atom(second, *places[::-1]))), f"{pair} are converses")
        else:
            yield Link(for_all(places, negate(both(one, other))), f"{pair} exclude each other")
            yield Link(for_all(places, disjoin([one, other])), f"one of {pair} must hold", "second")
    elif (are_alike(*meanings) or _groups(word_of(first)) & _groups(word_of(second))) and not is_voice:
        yield _synonymy(symbols, first, second)
    elif first.word not in topic or topic[first.word] != topic.get(second.word):
        # Where the premises relate two words, their logic is the point, and not what a dictionary says.
        kinds = [one.senses if first.kind == "noun" else one.commonest for one in meanings]
        if meanings[0].wider & kinds[1]:
            yield Link(for_all(places, implies(one, other)))
        elif meanings[1].wider & kinds[0]:
            yield Link(for_all(places, implies(other, one)))


def topics(symbols: Symbols, problem: Reading) -> dict[str, int]:
    """Words get one number if a chain of premises connects them."""
    groups: list[set[str]] = []
    for premise in problem.premises:
        words = {
            symbols.predicates[name].word for name in predicates_in([premise.formula]) if name in symbols.predicates
        }
        touched = [group for group in groups if not group.isdisjoint(words)]
        largest = max(touched, key=len, default=None)
        if largest is None:
            groups.append(words)
        else:
            largest.update(words, *(group for group in touched if group is not largest))
            groups = [group for group in groups if group is largest or not any(group is one for one in touched)]
    return {word: number for number, group in enumerate(groups) for word in group}
