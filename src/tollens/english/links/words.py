"""Links between single words: spellings, synonyms, opposites, kinds, and the properties of relations."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from tollens.english import lexicon
from tollens.english.assumptions import predicates_in
from tollens.english.links.link import Link
from tollens.english.meaning.formulas import both, for_all, implies
from tollens.english.phrasing import verb_phrase
from tollens.english.predicate import Predicate, Slot
from tollens.english.survey import Survey
from tollens.english.symbols import Symbols, arguments
from tollens.english.tagging import analyses, is_known
from tollens.english.word_classes import (
    CONVERSES,
    IDIOMS,
    LIGHT_NOUNS,
    OPPOSITES,
    SAME_MEANING,
    SYMMETRIC,
    TRANSITIVE_RELATIONS,
)
from tollens.logic.formula import IFF, Formula, Variable, connect, disjoin, negate
from tollens.logic.problem import Problem

_SPELLINGS: Final = (
    ("our", "or"),
    ("ise", "ize"),
    ("yse", "yze"),
    ("tre", "ter"),
    ("nce", "nse"),
    ("ll", "l"),
    ("ae", "e"),
    ("-", ""),
)
_ENDINGS: Final = re.compile(
    r"(?<=\w{3})(?:ation|ion|ment|ness|ing|ers?|ors?|ist|ian|ful|ous|ity|ive|ed|ly|al|ic|es|s|y|e)$"
)
_NEGATIVE: Final = re.compile(r"(?:un|in|im|ir|il|non-?|dis|a(?=sym|typ|moral))(\w{3,})|(\w{3,})-?(?:less|free)")
_DECLARE: Final = 'If they do, use one word for both, or declare "... means the same as ..." in a vocabulary file.'
X, Y, Z = Variable("first"), Variable("second"), Variable("third")


def wording(predicate: Predicate, negated: bool = False) -> str:
    said = verb_phrase(predicate, ["..."] * predicate.arity, negated=negated) or ""
    return f"{predicate.subject} {said}".strip().removesuffix(" ...")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Crude on purpose: "players", "playing" and "plays" have one stem."""
    word = min((one.lexeme.lemma for one in analyses(word)), key=len, default=word).lower()
    for british, plain in _SPELLINGS:
        word = word.replace(british, plain) if len(word) > 4 else word
    for _ in range(2):
        word = _ENDINGS.sub("", word)
    return re.sub(r"(\w)\1$", r"\1", word)


class Meaning(NamedTuple):
    """What the lexicon has on a word."""

    stem: str
    commonest: frozenset[str]
    senses: frozenset[str]
    kin: frozenset[str]
    opposites: frozenset[str]
    wider: frozenset[str]


@lru_cache(maxsize=20_000)
def meaning_of(word: str, kind: str) -> Meaning:
    pos = {"passive": "verb"}.get(kind, kind)
    entries = [lexicon.lexeme(word, pos), *(one.lexeme for one in analyses(word) if one.form in ("er", "est"))]
    if kind == "passive":
        entries.append(lexicon.lexeme(entries[0].spellings("participle")[0], "adjective"))
    if not any(entry.senses for entry in entries):
        entries = [one.lexeme for one in analyses(word) or analyses(word.lower())]
    commonest = frozenset(sense for entry in entries for sense in entry.senses[:1])
    senses = frozenset(sense for entry in entries for sense in entry.senses[:3])
    return Meaning(
        stem(word),
        commonest,
        senses,
        frozenset(kin for sense in commonest for kin in lexicon.sense(sense).kin),
        frozenset(opposite for sense in senses for opposite in lexicon.sense(sense).opposites),
        frozenset().union(*map(lexicon.ancestors, commonest)),
    )


def are_alike(first: Meaning, second: Meaning) -> bool:
    """Only through the commonest sense of one, and a common one of the other."""
    is_kin = first.stem[:2] == second.stem[:2] and (first.kin & second.commonest or second.kin & first.commonest)
    if first.stem == second.stem or is_kin:
        return True
    return bool(first.commonest & second.senses or second.commonest & first.senses)


def _are_opposed(first: Meaning, second: Meaning, words: tuple[str, str]) -> bool:
    if any(left >= {words[0]} and right >= {words[1]} for pair in OPPOSITES for left, right in (pair, pair[::-1])):
        return True
    for word, other in ((words[0], second), (words[1], first)):
        negative = _NEGATIVE.fullmatch(word.lower())
        if negative and stem(negative[1] or negative[2]) == other.stem:
            return True
    return bool(first.opposites & second.senses or second.opposites & first.senses)


def _word(predicate: Predicate) -> str:
    return predicate.word or " ".join(slot.role for slot in predicate.slots)


def word_links(
    symbols: Symbols, names: Sequence[str], by_products: Container[str], problem: Problem, survey: Survey
) -> Iterator[Link]:
    """Between predicates that are one word apart."""
    by_shape: dict[tuple[int, str], list[Predicate]] = defaultdict(list)
    for predicate in (symbols.predicates[name] for name in names):
        if not predicate.mood and not any(slot.filler and slot.role != "adverb" for slot in predicate.slots):
            by_shape[predicate.arity, predicate.subject].append(predicate)
    topic = _topics(symbols, problem)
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


def definition_links(symbols: Symbols, names: Sequence[str], problem: Problem) -> Iterator[Link]:
    """A word that only the conclusion has may be settled by a definition: no bachelor is married."""
    topic = _topics(symbols, problem)
    predicates = [one for one in (symbols.predicates[name] for name in names) if not one.mood and not one.subject]
    asked = {
        symbols.predicates[name].word
        for name in predicates_in([problem.conclusion.formula])
        if name in symbols.predicates
    }
    for new in (one for one in predicates if one.word in asked and one.word not in topic):
        for old in predicates:
            if old.word in topic and (_defines(new, old) or _defines(old, new) or _is_idiom(old)):
                given = [X, *(Variable(f"given {at}") for at in range(old.arity - 1))]
                known, open_places = symbols.atom(old, *given), arguments(new)[1:]
                said = symbols.atom(new, X, *open_places)
                pair = f'the meaning of "{wording(old)}" settles "{wording(new)}"'
                yield Link(for_all(given + open_places, implies(known, said)), pair, "first")
                yield Link(for_all(given + open_places, implies(known, negate(said))), pair, "second")


def _defines(defining: Predicate, defined: Predicate) -> bool:
    if {defining.kind, defined.kind} <= {"verb", "passive"}:
        return False  # to visit is "to go to see", but verbs are defined too loosely
    meaning = meaning_of(defining.word, defining.kind)
    for word in lexicon.defining_words(defined.word, "verb" if defined.kind == "passive" else defined.kind):
        other = meaning_of(word, "")
        if other.stem == meaning.stem or _are_opposed(meaning, other, (defining.word, word)):
            return True
    return False


def _is_idiom(predicate: Predicate) -> bool:
    objects = (slot.filler for slot in predicate.slots if slot.filler)
    return any(
        lexicon.phrase(f"{predicate.word} {words}".lower())
        or (predicate.word, words.split()[-1].removesuffix("s")) in IDIOMS
        for words in objects
    )


def _may_be_meant(new: Predicate, old: Predicate) -> bool:
    """A noun that only the conclusion has may stand for one in the premises, so any sense or a slip will do."""
    senses = [set(lexicon.lexeme(one.word, "noun").senses) for one in (new, old)]
    parents = {parent for sense in senses[1] for parent in lexicon.sense(sense).parents}
    return bool(senses[0] & (senses[1] | parents)) or is_slip(new.word, old.word)


def is_slip(first: str, second: str) -> bool:
    """Whether two long words differ by one letter, or two swapped ones, and one of them is in no dictionary."""
    if min(len(first), len(second)) < 6 or first == second or (is_known(first) and is_known(second)):
        return False
    start = next((at for at, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1]), len(first) - 1)
    one, other = first[start:], second[start:]
    is_swap = one[1::-1] + one[2:] == other
    return start > 1 and (one[1:] in (other, other[1:]) or one == other[1:] or is_swap)


def _synonymy(symbols: Symbols, first: Predicate, second: Predicate) -> Link:
    places = arguments(first)
    same = connect(IFF, symbols.atom(first, *places), symbols.atom(second, *places))
    return Link(for_all(places, same), f'"{wording(first)}" and "{wording(second)}" mean the same', advice=_DECLARE)


def _phrase(predicate: Predicate) -> str:
    words = [*(one.text for one in predicate.modifiers), _word(predicate)]
    return " ".join(words + [slot.filler or slot.role for slot in predicate.slots if slot.filler is not None])


def _related_pairs(predicates: list[Predicate]) -> Iterator[tuple[Predicate, Predicate]]:
    """Found through an index, since a large base has too many pairs."""
    index: dict[str, list[int]] = defaultdict(list)
    for at, predicate in enumerate(predicates):
        meaning = meaning_of(_phrase(predicate), predicate.kind)
        for key in (meaning.stem, *meaning.senses, *_listed_with(_word(predicate))):
            index[key].append(at)
    pairs = set()
    for at, predicate in enumerate(predicates):
        meaning = meaning_of(_phrase(predicate), predicate.kind)
        negative = _NEGATIVE.fullmatch(_word(predicate).lower())
        keys = [meaning.stem, *meaning.senses, *meaning.kin, *meaning.opposites, *meaning.wider]
        keys += [stem(negative[1] or negative[2])] if negative else []
        keys += _listed_with(_word(predicate))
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
    if _are_opposed(*meanings, (_word(first), _word(second))):
        if first.slots[:1] == (Slot("than"),) or (first.kind == "place" and first.arity == 2):
            yield Link(for_all(places, connect(IFF, one, symbols.atom(second, *places[::-1]))), f"{pair} are converses")
        else:
            yield Link(for_all(places, negate(both(one, other))), f"{pair} exclude each other")
            yield Link(for_all(places, disjoin([one, other])), f"one of {pair} must hold", "second")
    elif (are_alike(*meanings) or _groups(_word(first)) & _groups(_word(second))) and not is_voice:
        yield _synonymy(symbols, first, second)
    elif first.word not in topic or topic[first.word] != topic.get(second.word):
        # Where the premises relate two words, their logic is the point, and not what a dictionary says.
        kinds = [one.senses if first.kind == "noun" else one.commonest for one in meanings]
        if meanings[0].wider & kinds[1]:
            yield Link(for_all(places, implies(one, other)))
        elif meanings[1].wider & kinds[0]:
            yield Link(for_all(places, implies(other, one)))


def _topics(symbols: Symbols, problem: Problem) -> dict[str, int]:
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


def relation_links(symbols: Symbols, names: Sequence[str], is_endless: bool) -> Iterator[Link]:
    """Symmetry, transitivity and converses, for the words that have them."""
    relations = [one for one in (symbols.predicates[name] for name in names) if one.arity == 2 and not one.mood]
    relations = [one for one in relations if not one.subject]
    for relation in relations:

        def holds(first: Variable, second: Variable, relation: Predicate = relation) -> Formula:
            return symbols.atom(relation, first, second)

        words = {*_word(relation).split()[:1], *(slot.role for slot in relation.slots if not relation.word)}
        if relation.kind == "passive":
            words.add(lexicon.lexeme(relation.word, "verb").spellings("participle")[0])
        is_comparative = any(slot.role.endswith("than") for slot in relation.slots)
        said = f'"{wording(relation)}"'
        if words & SYMMETRIC or any(slot == Slot("with") for slot in relation.slots):
            yield Link(for_all([X, Y], implies(holds(X, Y), holds(Y, X))), f"{said} goes both ways")
        if words & TRANSITIVE_RELATIONS or is_comparative or Slot("as") in relation.slots:
            chained = implies(both(holds(X, Y), holds(Y, Z)), holds(X, Z))
            yield Link(for_all([X, Y, Z], chained), f"{said} carries over from one to the next")
        is_ordered = words & TRANSITIVE_RELATIONS or any(words & side for pair in CONVERSES[:3] for side in pair)
        if is_comparative or (is_ordered and not words & SYMMETRIC and not is_endless):
            yield Link(for_all([X, Y], implies(holds(X, Y), negate(holds(Y, X)))), f"{said} goes only one way")
        for other in relations:
            others = {*_word(other).split()[:1]}
            pair = f'{said} and "{wording(other)}"'
            if any((words & left and others & right) or (words & right and others & left) for left, right in CONVERSES):
                yield Link(for_all([X, Y], implies(holds(X, Y), holds(Y, X, other))), f"{pair} are converses")
            if is_comparative and Slot("as") in other.slots and _compares_alike(relation, other):
                yield Link(
                    for_all([X, Y], connect(IFF, holds(X, Y), negate(holds(Y, X, other)))), f"{pair} are related"
                )
            if is_comparative and relation.word.startswith("more ") and other.word == f"less {relation.word[5:]}":
                yield Link(for_all([X, Y], connect(IFF, holds(X, Y), holds(Y, X, other))), f"{pair} are converses")
        if words & {"in", "inside", "contain", "hold", "have"}:
            empty = symbols.atom(Predicate("adjective", "empty"), Y)
            is_within = holds(X, Y) if relation.kind == "place" else holds(Y, X)
            yield Link(for_all([X, Y], implies(is_within, negate(empty))))
        if is_comparative and relation.kind == "adjective":
            plain = Predicate("adjective", _degree_of(relation.word))
            carried = implies(both(holds(X, Y), symbols.atom(plain, Y)), symbols.atom(plain, X))
            yield Link(for_all([X, Y], carried))


def _degree_of(word: str) -> str:
    last = word.rpartition(" ")[2]
    return next((one.lexeme.lemma for one in analyses(last) if one.form == "er"), last)


def _compares_alike(comparative: Predicate, equative: Predicate) -> bool:
    return _degree_of(comparative.word) == _degree_of(equative.word)
