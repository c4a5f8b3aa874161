"""Links between single words: other spellings, synonyms, opposites, kinds and categories."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from operator import attrgetter
from typing import Final

from tollens.logic.formula import AND, IFF, NOT, OR, Atom, Formula, atoms, disjoin, fold, negate, operands
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.keys import Keys
from tollens.readers.english.links.likeness import (
    COLOURS,
    KIN_PREFIX,
    NEGATIVE,
    are_alike,
    are_derived,
    are_opposed,
    is_slip,
    meaning_of,
    stem,
)
from tollens.readers.english.links.link import Link, excluded, implied, same_meaning, turned_round, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_bare
from tollens.readers.english.meaning.formulas import both, for_all, implies, same
from tollens.readers.english.meaning.rule_parts import conjuncts, parts_of_rule
from tollens.readers.english.nouns import is_animal
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import PERSON, Symbols, arguments

_DECLARE: Final = 'If they do, use one word for both, or declare "... means the same as ..." in a vocabulary file.'
_KINDS: Final = ("noun", "verb", "passive", "adjective", "place")
_FEWEST_CATEGORIES: Final = 3
_MOST_CATEGORIES: Final = 24


def word_of(predicate: Predicate) -> str:
    return predicate.word or " ".join(slot.role for slot in predicate.slots)


def told_words(scene: Scene) -> set[str]:
    """Those of the premises' predicates, but for any that are only counted."""
    names = set(map(attrgetter("predicate"), scene.premises.atoms))
    uncounted = (one for name, one in scene.premises.predicates.items() if name in names or _is_a_letter(scene, name))
    return {one.word for one in uncounted}


def _is_a_letter(scene: Scene, name: str) -> bool:
    return any(name in formula for formula in scene.premises)


def word_links(scene: Scene, names: Sequence[str], by_products: Collection[str]) -> Iterator[Link]:
    """Between predicates that are one word apart."""
    if not (links := list(_word_links(scene, names, by_products))):
        return
    together, listed, is_a_case = _conjoined(scene), _alternatives(scene), scene.once(Case).is_in_their_words
    written = scene.written.predicates.values()
    actual = {one.word for one in written if not modal_of(one.mood)}
    permitted = {Predicate("passive", one.word) for one in written if one.word not in actual}
    for link in links:
        pair = frozenset(scene.symbols.predicates[name]._replace(mood=()) for name in scene.predicates([link.formula]))
        is_exclusion, is_choice = NOT in link.formula and AND in link.formula, OR in link.formula
        is_idle = pair in listed or (is_a_case and link.way == "second")
        is_apart = pair in together or (
            is_a_case and any(one._replace(slots=()) in permitted for one in pair) and _are_stages(pair)
        )
        if not (is_exclusion and is_apart) and not (is_choice and is_idle):
            yield link


def _are_stages(pair: Iterable[Predicate]) -> bool:
    """What "can be returned" is not at that stage yet, and may well be "delivered"."""
    return all(map(_is_exclusive, pair))


def _conjoined(scene: Scene) -> set[frozenset[Predicate]]:
    """The pairs that a rule asks of one thing together, and so takes to be compatible."""
    found = set()
    for formula in scene.premises:
        rule = parts_of_rule(formula)
        sides = operands(rule.consequence) if rule.consequence[-1] == IFF else ()
        for side in (both(*rule.conditions), *sides):
            said = [one[0] for one in conjuncts(side) if isinstance(one[0], Atom) and len(one) == 1]
            found |= _pairs(scene, said)
    return found


def _alternatives(scene: Scene) -> set[frozenset[Predicate]]:
    """The pairs that the text lists beside a third: what is not small need not be large, if it may be medium."""
    consequences = (rule.consequence for rule in scene.premises.rules)
    lists = (list(dict.fromkeys(atoms(one))) for one in consequences if OR in one)
    return {pair for said in lists if len(said) > 2 for pair in _pairs(scene, said)}


def _pairs(scene: Scene, said: Sequence[Atom]) -> set[frozenset[Predicate]]:
    predicates = scene.symbols.predicates
    worded = [one for one in said[:_MOST_CATEGORIES] if one.predicate in predicates]
    alike = (pair for pair in combinations(worded, 2) if pair[0].terms == pair[1].terms)
    return {frozenset(predicates[one.predicate]._replace(mood=()) for one in pair) for pair in alike}


def _word_links(scene: Scene, names: Sequence[str], by_products: Collection[str]) -> Iterator[Link]:
    symbols, written, topic = scene.symbols, scene.written.predicates.values(), scene.once(told_words)
    by_shape: dict[tuple[int, str], list[Predicate]] = defaultdict(list)
    for predicate in (symbols.predicates[name] for name in names):
        if is_bare(predicate):
            by_shape[1, ""].append(predicate)
        elif not predicate.mood and not any(slot.filler and slot.role != "adverb" for slot in predicate.slots):
            by_shape[predicate.arity, predicate.subject].append(predicate)
    for predicates in by_shape.values():
        for first, second in _related_pairs(predicates):
            is_derived = [symbols.name(one) in by_products for one in (first, second)]
            is_other_voice = first.word == second.word and {first.kind, second.kind} == {"verb", "passive"}
            # "Moved to the hill in May" shows that "moved to" and "moved in" are two things.
            roles = {slot.role for slot in (*first.slots, *second.slots)}
            is_one_frame = (
                first.word == second.word
                and first.slots != second.slots
                and any(one.word == first.word and roles <= {slot.role for slot in one.slots} for one in written)
            )
            if not all(is_derived) and not ((is_other_voice or is_one_frame) and any(is_derived)):
                yield from _links_between(scene, first, second)
        whole = [one for one in predicates if symbols.name(one) not in by_products] if by_products else predicates
        nouns = [one for one in whole if one.kind == "noun"]
        for new in (one for one in nouns if one.word not in topic):
            yield from (_synonymy(symbols, new, old) for old in nouns if old.word in topic and _may_be_meant(new, old))
        states = [one for one in whole if not one.slots and not one.modifiers and _is_exclusive(one)]
        said = {one.word for one in written if not one.slots} if len(states) > 1 else set()
        states = [one for one in states if one.kind != "noun" or one.word in said]
        pairs = combinations(states[:_MOST_CATEGORIES], 2)
        yield from (_exclusion(symbols, *pair) for pair in pairs if _are_on_one_scale(*pair))
    yield from _colours(scene)


def category_links(scene: Scene) -> Iterator[Link]:
    """ "Is pending, processed or delivered" may list states that rule each other out."""
    symbols = scene.symbols
    lists: list[list[Atom]] = []

    def alternatives(symbol: object, parts: list[list[Atom]]) -> list[Atom]:
        if symbol == OR:
            return [one for part in parts for one in part]
        lists.extend(parts)
        return [symbol] if isinstance(symbol, Atom) and symbol.predicate in symbols.predicates else []

    for formula in (one for one in scene.premises if OR in one):
        lists.append(fold(formula, alternatives))
    for listed in (one for one in lists if _FEWEST_CATEGORIES <= len(one) <= _MOST_CATEGORIES):
        for first, second in combinations(listed, 2):
            states = [symbols.predicates[one.predicate] for one in (first, second)]
            if first.terms == second.terms and len(first.terms) == 1 and all(one.kind != "verb" for one in states):
                yield _exclusion(symbols, *states)._replace(is_likely=True)


def _state(predicate: Predicate) -> str:
    word = predicate.word
    return (lexicon.lexeme(word, "verb").spellings("participle")[0] if predicate.kind == "passive" else word).lower()


@lru_cache(maxsize=20_000)
def _is_exclusive(predicate: Predicate) -> bool:
    return predicate.kind != "verb" and _state(predicate) in Mark.EXCLUSIVE


def _are_on_one_scale(first: Predicate, second: Predicate) -> bool:
    """The words that are on no listed scale are the stages of a case or a device. Any two may clash."""
    words = _state(first), _state(second)
    return Pairing.SCALE.holds(*words) or not any(map(Pairing.SCALE.partners, words))


def _colours(scene: Scene) -> Iterator[Link]:
    """A car has one colour, though in a puzzle Anne and the cat may have several."""
    symbols = scene.symbols
    coloured: dict[str, dict[Formula, Predicate]] = defaultdict(dict)
    for one in (one for one in scene.written.atoms_with_constants if len(one.terms) == 1):
        predicate, thing = symbols.predicates.get(one.predicate), symbols.individuals.get(str(one.terms[0]))
        if predicate and predicate.word in COLOURS and thing and thing.head and not is_animal(thing.head):
            coloured[thing.text][Formula((one,))] = predicate
    for facts in coloured.values():
        for first, second in combinations(facts, 2):
            if facts[first].word != facts[second].word:
                yield Link(negate(both(first, second)), excluded(wording(facts[first]), wording(facts[second])))


def _exclusion(symbols: Symbols, first: Predicate, second: Predicate) -> Link:
    places = arguments(first)
    together = both(symbols.atom(first, *places), symbols.atom(second, *places))
    return Link(for_all(places, negate(together)), excluded(wording(first), wording(second)))


def _may_be_meant(new: Predicate, old: Predicate) -> bool:
    """A noun that only the conclusion has may stand for one in the premises, so any sense or a slip will do."""
    senses = [set(lexicon.lexeme(one.word, "noun").senses) for one in (new, old)]
    parents = {parent for sense in senses[1] for parent in lexicon.sense(sense).parents}
    return bool(senses[0] & (senses[1] | parents)) or is_slip(new.word, old.word)


def _synonymy(symbols: Symbols, first: Predicate, second: Predicate) -> Link:
    places = arguments(first)
    alike = same(symbols.atom(first, *places), symbols.atom(second, *places))
    return Link(for_all(places, alike), same_meaning(wording(first), wording(second), _DECLARE))


def kind_link(symbols: Symbols, narrow: Predicate, wide: Predicate) -> Link:
    places = arguments(narrow)
    rule = implies(symbols.atom(narrow, *places), symbols.atom(wide, *places))
    return Link(for_all(places, rule), implied(wording(narrow), wording(wide)))


def _phrase(predicate: Predicate) -> str:
    words = [*(one.text for one in predicate.modifiers), word_of(predicate)]
    return " ".join(words + [slot.filler or slot.role for slot in predicate.slots if slot.filler is not None])


def _related_pairs(predicates: list[Predicate]) -> Iterator[tuple[Predicate, Predicate]]:
    """Found through an index, since a large base has too many pairs."""
    keys = list(map(_keys, predicates))
    index: dict[Hashable, list[int]] = defaultdict(list)
    for at, (offered, _) in enumerate(keys):
        for key in offered:
            index[key].append(at)
    found = (
        (at, other) for at, (_, sought) in enumerate(keys) for key in index.keys() & sought for other in index[key]
    )
    pairs = {(min(pair), max(pair)) for pair in found if pair[0] != pair[1]}
    return ((predicates[first], predicates[second]) for first, second in sorted(pairs))


@lru_cache(maxsize=20_000)
def _keys(predicate: Predicate) -> Keys:
    word, meaning = word_of(predicate), meaning_of(_phrase(predicate), predicate.kind)
    negative, start = NEGATIVE.fullmatch(word.lower()), word[:KIN_PREFIX]
    offered = {meaning.stem, *meaning.senses, ("word", word), (predicate.kind, start)}
    sought: set[Hashable] = {meaning.stem, *meaning.senses, *meaning.kin, *meaning.opposites, *meaning.wider}
    sought.update([stem(negative[1] or negative[2])] if negative else [])
    for pairing in (Pairing.SAME, Pairing.OPPOSITE, Pairing.KIND):
        sought.update(("word", other) for other in pairing.partners(word))
    # Words that only start alike are of one family only as different kinds of word.
    sought.update((kind, start) for kind in _KINDS if kind != predicate.kind or not is_bare(predicate))
    return Keys(frozenset(offered), frozenset(sought))


def _links_between(scene: Scene, first: Predicate, second: Predicate) -> Iterator[Link]:
    symbols = scene.symbols
    if PERSON in (first, second) and first.kind != second.kind and "human" not in (first.word, second.word):
        return  # what is "personalised" is no person
    places = arguments(first)
    one, other = symbols.atom(first, *places), symbols.atom(second, *places)
    meanings = meaning_of(_phrase(first), first.kind), meaning_of(_phrase(second), second.kind)
    words, said = (word_of(first), word_of(second)), (wording(first), wording(second))
    is_voice = {first.kind, second.kind} == {"verb", "passive"} and first.arity > 1
    if are_opposed(*meanings, words):
        if first.slots[:1] == (Slot("than"),) or (first.kind == "place" and first.arity == 2):
            converse = same(one, symbols.atom(second, *places[::-1]))
            yield Link(for_all(places, converse), turned_round(*said), is_likely=True)
        else:
            yield _exclusion(symbols, first, second)._replace(is_likely=True)
            yield Link(
                for_all(places, disjoin([one, other])),
                whether('one of "{}" and "{}" must hold'.format(*said)),
                "" if any(NEGATIVE.fullmatch(word) for word in words) else "second",
            )
    elif (are_alike(*meanings) or (Pairing.SAME.holds(*words) and words[0] != words[1])) and not is_voice:
        yield _synonymy(symbols, first, second)._replace(is_likely=first.kind == second.kind)
    elif _are_one_family(first, second):
        yield _synonymy(symbols, first, second)
    else:
        kinds = [one.senses if first.kind == "noun" else one.commonest for one in meanings]
        is_plain = not first.modifiers and not second.modifiers
        is_narrower = meanings[0].wider & kinds[1] or (is_plain and Pairing.KIND.holds(*words))
        is_wider = meanings[1].wider & kinds[0] or (is_plain and Pairing.KIND.holds(*words[::-1]))
        # Where the premises relate two words, their logic is the point, and not what a dictionary says.
        if (is_narrower or is_wider) and second.word not in scene.once(_topics).get(first.word, ()):
            narrow, wide = (first, second) if is_narrower else (second, first)
            yield kind_link(symbols, narrow, wide)._replace(is_likely=first.kind == "noun")


def _are_one_family(first: Predicate, second: Predicate) -> bool:
    """ "Is triangular" and "is a triangle"."""
    is_plain = not any(one.modifiers or one.slots for one in (first, second))
    return is_plain and first.word != second.word and are_derived((first.word, first.kind), (second.word, second.kind))


def _words_by_subject(scene: Scene, formula: Formula) -> Iterable[set[str]]:
    found: dict[object, set[str]] = defaultdict(set)
    for symbol in formula:
        name, terms = symbol if isinstance(symbol, Atom) else (symbol, ())
        if isinstance(name, str) and name in scene.symbols.predicates:
            found[terms[:1]].add(scene.symbols.predicates[name].word)
    return found.values()


def _topics(scene: Scene) -> dict[str, set[str]]:
    """For each word, those that a chain of premises says of one thing with it."""
    topics: dict[str, set[str]] = {}
    for words in (words for formula in scene.premises for words in _words_by_subject(scene, formula)):
        groups = [topics.setdefault(word, {word}) for word in words]
        largest = max(groups, key=len)
        for group in (one for one in groups if one is not largest):
            largest |= group
            topics |= dict.fromkeys(group, largest)
    return topics
