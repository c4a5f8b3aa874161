"""Links between phrases of different shapes: "was called off" and "went ahead", "arrived early" and "arrived late"."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final, NamedTuple

from tollens.logic.formula import Atom, Formula, Term, Variable, atoms, negate
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon.function_words import PARTICLES, word_set
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.ties import ties_of
from tollens.readers.english.links.ends import Ends
from tollens.readers.english.links.likeness import are_alike, are_opposed, meaning_of
from tollens.readers.english.links.link import Link, X, Y, Z, excluded, same_meaning, whether, wording
from tollens.readers.english.links.scene import Scene, is_a_fact
from tollens.readers.english.meaning.formulas import both, equal, for_all, for_some, implies, same
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import Symbols, arguments

_PARTICLES: Final = PARTICLES | word_set("ahead apart aside forward behind under")
_LIGHT: Final = word_set("go come get give take put turn set run fall break bring make")
_MOST_STATEMENTS: Final = 8
"""In a longer text, two loose ends are seldom meant to meet."""


class _Saying(NamedTuple):
    """A word or a set phrase, said of `X`."""

    words: str
    predicate: Predicate
    objects: tuple[Term, ...]
    """A variable for each that is no part of the phrase."""

    @property
    def open_places(self) -> list[Variable]:
        return [term for term in self.objects if isinstance(term, Variable)]

    @property
    def wording(self) -> str:
        return self.words.replace("_", " ") if len(self.open_places) < len(self.objects) else wording(self.predicate)


def saying_links(scene: Scene, names: Sequence[str], ends: Ends) -> Iterator[Link]:
    predicates = [one for name in names if not (one := scene.symbols.predicates[name]).mood]
    yield from _set_phrases(scene, [one for one in predicates if not one.subject])
    yield from _other_adverbs(scene.symbols, predicates)
    if len(scene.statements) <= _MOST_STATEMENTS:
        yield from _loose_phrasal_verbs(scene, ends)
        yield from _only_one_had(scene)


def _set_phrases(scene: Scene, predicates: list[Predicate]) -> Iterator[Link]:
    """By the pairs, which list a phrase itself or one of its synonyms."""
    index: dict[str, list[_Saying]] = defaultdict(list)
    sayings = list(dict.fromkeys(_sayings(scene, predicates)))
    for saying in sayings:
        for word in _synonyms(saying):
            index[word].append(saying)
    for saying in (one for one in sayings if "_" in one.words):
        opposites = {other for word in _synonyms(saying) for other in Pairing.OPPOSITE.partners(word)}
        alike = Pairing.SAME.partners(saying.words)
        for words, is_opposed in ((opposites - alike, True), (alike, False)):
            for other in dict.fromkeys(one for word in sorted(words) for one in index.get(word, ())):
                is_apart = other.words != saying.words and not saying.words.startswith(f"{other.words}_")
                if is_apart and (is_opposed or other.words in alike):
                    yield from _between(scene.symbols, saying, other, is_opposed)


def _synonyms(saying: _Saying) -> list[str]:
    is_phrasal = "_" in saying.words and saying.predicate.kind in ("verb", "passive")
    is_listed = Pairing.OPPOSITE.partners(saying.words)
    return [saying.words, *sorted(ties_of(saying.words.replace("_", " ")) if is_phrasal and not is_listed else ())]


def _sayings(scene: Scene, predicates: list[Predicate]) -> Iterator[_Saying]:
    symbols = scene.symbols
    for predicate in predicates:
        objects = tuple(arguments(predicate)[1:])
        if not any(slot.filler is not None for slot in predicate.slots) and not predicate.modifiers:
            yield _Saying(predicate.word, predicate, objects)
        if 0 < len(predicate.slots) <= 2:
            words = [word for slot in predicate.slots for word in slot if word and word != "adverb"]
            yield _Saying("_".join(" ".join([predicate.word, *words]).split()), predicate, objects)
    for one in (one for formula in scene.written for one in atoms(formula) if len(one.terms) == 2):
        said, thing = symbols.predicates.get(one.predicate), symbols.individuals.get(str(one.terms[1]))
        if said and thing and len(said.slots) == 1 and not said.subject:
            phrase = "_".join(f"{said.word} {said.slots[0].role} {thing.text}".split())
            yield _Saying(phrase, said._replace(mood=()), one.terms[1:])


def _between(symbols: Symbols, first: _Saying, second: _Saying, is_opposed: bool) -> Iterator[Link]:
    """Of the same objects if they have equally many, and otherwise of any."""
    is_shared = first.open_places == second.open_places
    one, other = (
        for_some([] if is_shared else side.open_places, symbols.atom(side.predicate, X, *side.objects))
        for side in (first, second)
    )
    places, pair = [X, *(first.open_places if is_shared else ())], (first.wording, second.wording)
    if not is_opposed:
        yield Link(for_all(places, same(one, other)), same_meaning(*pair))
        return
    yield Link(for_all(places, negate(both(one, other))), excluded(*pair))
    if is_shared and Pairing.OPPOSITE.holds(first.words, second.words):
        doubt = whether('one of "{}" and "{}" must hold'.format(*pair))
        yield Link(for_all(places, implies(negate(one), other)), doubt, "second")


def _other_adverbs(symbols: Symbols, predicates: list[Predicate]) -> Iterator[Link]:
    """Between two predicates that differ only in one adverb, particle or set phrase."""
    rests: dict[Predicate, list[tuple[str, Predicate]]] = defaultdict(list)
    for predicate in predicates:
        for at, slot in enumerate(predicate.slots):
            if slot.filler is not None:
                words = slot.filler if slot.role == "adverb" else "_".join(f"{slot.role} {slot.filler}".split())
                rests[predicate.without_slot(at)].append((words, predicate))
    for found in rests.values():
        for (words, first), (others, second) in combinations(found[: _MOST_STATEMENTS**2], 2):
            places, pair = arguments(first), (wording(first), wording(second))
            one, other = symbols.atom(first, *places), symbols.atom(second, *places)
            forms = [(this, that) for this in _as_adjective(words) for that in _as_adjective(others)]
            if any(are_opposed(meaning_of(this, ""), meaning_of(that, ""), (this, that)) for this, that in forms):
                yield Link(for_all(places, same(one, negate(other))), excluded(*pair), "second")
                yield Link(for_all(places, negate(both(one, other))), excluded(*pair), "first")
            elif words == others or any(_are_synonyms(*one) for one in forms):
                yield Link(for_all(places, same(one, other)), same_meaning(*pair))


def _as_adjective(words: str) -> list[str]:
    forms = (words.removesuffix("ly"), words.removesuffix("ily") + "y", words.removesuffix("y") + "e")
    return [words, *(one for one in forms if words.endswith("ly") and lexicon.lexeme(one, "adjective").senses)]


def _are_synonyms(first: str, second: str) -> bool:
    return Pairing.SAME.holds(first, second) or are_alike(meaning_of(first, ""), meaning_of(second, ""))


def _is_phrasal(predicate: Predicate) -> bool:
    particles = (slot.filler or slot.role for slot in predicate.slots if slot.filler == "" or slot.role == "adverb")
    return predicate.kind in ("verb", "passive") and not _PARTICLES.isdisjoint(particles)


def _loose_phrasal_verbs(scene: Scene, ends: Ends) -> Iterator[Link]:
    """No list has every phrasal verb. One that meets nothing may stand for another loose end, or for its denial."""
    symbols = scene.symbols
    loose = [
        (at, one, predicate)
        for at, formulas in enumerate(scene.statements)
        for one in dict.fromkeys(one for formula in formulas for one in atoms(formula))
        if ends.is_loose(one) and (predicate := symbols.predicates[one.predicate]).kind != "noun"
    ]
    uses = Counter(word for formulas in scene.statements for word in _heads(scene, formulas))
    loose = [end for end in loose if not end[2].word or uses[end[2].word] == 1 or _is_light(end[2])]
    for (at, one, first), (other_at, other, second) in combinations(loose, 2):
        is_one_subject = one.terms[0] == other.terms[0] or Variable in (type(one.terms[0]), type(other.terms[0]))
        is_alike = first.arity == second.arity and not first.subject and not second.subject
        if at != other_at and is_one_subject and is_alike and (_is_phrasal(first) or _is_phrasal(second)):
            places, pair = arguments(first), (wording(first), wording(second))
            this, that = (symbols.atom(side._replace(mood=()), *places) for side in (first, second))
            yield Link(for_all(places, same(this, that)), same_meaning(*pair), "first")
            yield Link(for_all(places, same(this, negate(that))), excluded(*pair), "second")


def _heads(scene: Scene, formulas: list[Formula]) -> set[str]:
    return {scene.symbols.predicates[name].word for name in scene.predicates(formulas)}


def _is_light(predicate: Predicate) -> bool:
    """Such a verb means something else with each particle."""
    return _is_phrasal(predicate) and predicate.word in _LIGHT


def _only_one_had(scene: Scene) -> Iterator[Link]:
    """Who has an expired passport is taken to have no valid one besides."""
    symbols = scene.symbols
    words = {_word(symbols.predicates[name]) for name in scene.predicates(scene.written)}
    for formula in (one for one in scene.premises if is_a_fact(one)):
        said = [(one, symbols.predicates[one.predicate]) for one in atoms(formula) if one[0] in symbols.predicates]
        for had, verb in said:
            if verb.slots != (Slot(""),) or [type(term) for term in had.terms] != [str, Variable]:
                continue
            own = [predicate for one, predicate in said if one.terms == had.terms[1:]]
            qualities = (_word(one) for one in own if one.kind != "noun" or one.modifiers)
            if any(_are_opposed(quality, word) for quality in qualities for word in words):
                for noun in (Predicate("noun", one.word) for one in own if one.kind == "noun"):
                    first, second = (
                        both(symbols.atom(noun, it), Formula((Atom(had.predicate, (had.terms[0], it)),)))
                        for it in (Y, Z)
                    )
                    doubt = whether(f"there is just one such {noun.word}")
                    yield Link(for_all([Y, Z], implies(both(first, second), equal(Y, Z))), doubt)


def _word(predicate: Predicate) -> str:
    return next((one.lemma or one.text for one in predicate.modifiers), predicate.word)


def _are_opposed(first: str, second: str) -> bool:
    return are_opposed(meaning_of(first, ""), meaning_of(second, ""), (first, second))
