"""One word, one symbol: where a word ends up in two symbols, `unknown` needs a known construction between them.

The known ones are those that the links take apart and try: tense and modals, voice, a dropped modifier or phrase, an
unanalysed object or infinitive, and a word beside another of the same shape.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Hashable, Iterator
from functools import cached_property, lru_cache
from itertools import combinations

from tollens.logic.formula import Formula, Term, Variable, atoms
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import words_of
from tollens.readers.english.dates import WEEKDAYS, has_date
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.doers import is_doer_of
from tollens.readers.english.links.ends import Ends
from tollens.readers.english.links.keys import Use, is_on_the_calendar, uses_of
from tollens.readers.english.links.likeness import (
    KIN_PREFIX,
    NEGATIVE,
    are_derived,
    lemma_of,
    meaning_of,
    parts_of,
    stem,
)
from tollens.readers.english.links.link import Doubt, bears_on, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import Formulas
from tollens.readers.english.nouns import may_be_person
from tollens.readers.english.predicate import Predicate, Slot

_ONLY_OF_PLACE = LOCATIVE_PREPOSITIONS - word_set("before after behind above below")
_OF_TRUTH = word_set(
    """true truth truthful truth-teller false falsehood lie liar fib honest sincere candid frank deceive deceitful
    mislead bluff cheat fabricate exaggerate perjure perjury oath right wrong correct accurate exact mistake mistaken
    err error fallible reliable rely dependable trust trustworthy credible believable authoritative omniscient sound
    valid fact word statement testimony speak tell talk utter knight knave spy oracle prophet saint angel devil
    integrity honor honour honorable honourable virtuous perfect perfectly flawless"""
)


class _Occurrence(NamedTuple):
    use: Use
    name: str
    predicate: Predicate


def unrelated_symbols(
    scene: Scene, bearing: Container[str], opaque: Container[str], ends: Ends, undone: Container[str]
) -> Iterator[Doubt]:
    """`bearing` has the symbols that the conclusion rests on, and `opaque` the phrases that no link takes apart."""
    index: dict[str, list[_Occurrence]] = defaultdict(list)
    for name, predicate in (scene.written.predicates | scene.mentioned.predicates).items():
        for use in dict.fromkeys(() if name in undone else uses_of(predicate, scene.symbols)):
            occurrence = _Occurrence(use, name, predicate)
            for key in _keys(use.lemma, use.part_of_speech):
                index[key].append(occurrence)
    judge = _Judge(scene, opaque)
    for occurrences in filter(_may_share_a_word, index.values()):
        manners = [(one, _manner(one, opaque)) for one in occurrences]
        unlike = {manner: [one for one, other in manners if other != manner] for manner in {it for _, it in manners}}
        for one, manner in manners:
            others = [other for other in unlike[manner] if other.name != one.name]
            for other in others if others and (one.name in bearing or judge.is_said_by(one, bearing)) else ():
                if judge.is_unknown(one, other) and not ends.are_related(one.name, other.name):
                    yield bears_on(wording(one.predicate), wording(other.predicate))
    yield from _names(scene, bearing, index, judge)
    yield from _names_in_compounds(scene, bearing, ends)
    yield from _parts_of_words(scene, bearing, index)
    yield from _letters(scene)
    yield from _unmet_pronouns(scene)
    yield from _times(scene)
    yield from _ranks(scene)


@lru_cache(maxsize=20_000)
def _keys(lemma: str, part_of_speech: str) -> tuple[str, ...]:
    meaning = meaning_of(lemma, part_of_speech)
    return tuple(dict.fromkeys((meaning.stem, lemma[:KIN_PREFIX], *sorted(meaning.commonest | meaning.kin))))


def _may_share_a_word(occurrences: list[_Occurrence]) -> bool:
    """Words of one part of speech do only if they have one lemma or one stem."""
    if len(occurrences) < 2:
        return False
    words = [one.use.lemma for one in occurrences]
    is_mixed = len({one.use.part_of_speech for one in occurrences}) > 1
    return is_mixed or any(len(set(map(form, words))) < len(words) for form in (lemma_of, stem))


def _manner(one: _Occurrence, opaque: Container[str]) -> Hashable:
    """Between two uses of a word in one manner, as in "owns a dog" and "must own a cat", `_Judge` has no doubt."""
    use, predicate = one.use, one.predicate
    roles = tuple(slot.role for slot in predicate.slots) if use.place == "head" else ()
    return one if use.filler in opaque else (use.lemma, use.part_of_speech, use.place, predicate.kind, roles)


class _Judge:
    def __init__(self, scene: Scene, opaque: Container[str]) -> None:
        self._scene, self._opaque = scene, opaque
        self._written, self._applied = scene.written.predicates, scene.written.atoms

    @cached_property
    def _described(self) -> set[str]:
        return {*self._scene.assumed.predicates, *self._scene.described.predicates}

    @cached_property
    def _opaque_holders(self) -> list[str]:
        phrases = self._scene.written.phrases
        return [name for name, one in phrases.items() if any(slot.filler in self._opaque for slot in one.slots)]

    @cached_property
    def _holders(self) -> dict[str, set[int]]:
        """The statements that have each name. All those with one reading count as -1."""
        found = defaultdict(set)
        for at, readings in enumerate(self._scene.sketches):
            for name in (name for one in readings for name in one.names):
                found[name].add(at if len(readings) > 1 else -1)
        return found

    def is_unknown(self, one: _Occurrence, other: _Occurrence) -> bool:
        """Whether they have one word in a way that no link accounts for."""
        lemmas = lemma_of(one.use.lemma), lemma_of(other.use.lemma)
        if (lemmas[0] != lemmas[1] and not are_derived(one.use[:2], other.use[:2])) or self._are_rivals(one, other):
            return False
        if self._is_a_case and (frozenset((one.name, other.name)) in self._tied or self._only_names(one, other)):
            return False
        if self.is_sealed(one) or self.is_sealed(other):
            return True
        if lemmas[0] != lemmas[1] and (self._is_a_label(one, other) or self._is_a_label(other, one)):
            return False
        if self._only_picks_out(one, other) or self._only_picks_out(other, one):
            return False
        if is_doer_of(one.predicate, other.predicate) or is_doer_of(other.predicate, one.predicate):
            return one.use.place != "head" or other.use.place != "head"
        kinds = {one.use.part_of_speech, other.use.part_of_speech}
        nouns = [side.use.lemma for side in (one, other) if side.use.part_of_speech == "noun"]
        if kinds == {"noun", "verb"} and not may_be_person(nouns[0]):  # a rise is not what rises
            return True
        if lemmas[0] != lemmas[1] or len(kinds) > 1:
            return not (
                self._is_simple(one) and self._is_simple(other) and one.predicate.arity == other.predicate.arity
            )
        places = {one.use.place, other.use.place}
        if kinds == {"noun"} and "modifier" in places:
            return len(places) > 1  # nothing says what a dog owner has to do with dogs
        is_reframed = places == {"head"} and kinds != {"noun"} and _differ_in_frame(one.predicate, other.predicate)
        return is_reframed and not self._have_other_objects(one, other)

    @cached_property
    def _is_a_case(self) -> bool:
        return self._scene.once(Case).is_in_their_words

    @cached_property
    def _tied(self) -> set[frozenset[str]]:
        """The pairs that an assumption relates."""
        return {frozenset(pair) for one in self._scene.assumed.sketches for pair in combinations(one.names, 2)}

    def _only_names(self, one: _Occurrence, other: _Occurrence) -> bool:
        """Whether the word only helps to name something in one of them, as "bag" does in "the heavy bag fee"."""
        is_compound = any(side.use.place == "modifier" and side.use.part_of_speech == "noun" for side in (one, other))
        is_label = any(
            side.name not in self._written and (side.use.place == "modifier" or side.predicate.arity == 1)
            for side in (one, other)
        )
        is_doer = is_doer_of(one.predicate, other.predicate) or is_doer_of(other.predicate, one.predicate)
        return is_label or is_doer or (is_compound and one.use.part_of_speech == other.use.part_of_speech)

    def _is_a_label(self, one: _Occurrence, other: _Occurrence) -> bool:
        """Whether its word only helps to name an individual: "the farm" beside "the farmer", "the approval form"."""
        is_plain = one.name not in self._written and one.predicate.arity == 1 and one.use.part_of_speech == "noun"
        is_other_plain = other.name not in self._written and other.predicate.arity == 1
        return is_plain and (one.use.place == "modifier" or is_other_plain)

    def _only_picks_out(self, compound: _Occurrence, other: _Occurrence) -> bool:
        """ "The school" is idle beside "a school bus" where nothing is said to stand in a relation to it."""
        if compound.use.place != "modifier" or other.use.place != "head" or other.name in self._written:
            return False
        if other.predicate.kind != "noun" or compound.use.part_of_speech != "noun":
            return False
        return compound.name not in self._written or other.predicate.word not in self._related_nouns

    @cached_property
    def _related_nouns(self) -> set[str]:
        individuals = self._scene.symbols.individuals
        terms = (term for atom in self._applied if len(atom.terms) > 1 for term in atom.terms)
        return {individuals[str(term)].head for term in terms if term in individuals}

    def _have_other_objects(self, one: _Occurrence, other: _Occurrence) -> bool:
        """ "Voted for the bill" and "voted against the tax", where nothing ties the tax to anything else."""
        if one.predicate.kind != other.predicate.kind or any(side.predicate.arity != 2 for side in (one, other)):
            return False
        return (
            one.name in self._lonely
            and other.name in self._lonely
            and (self._lonely[one.name] or self._lonely[other.name])
        )

    @cached_property
    def _lonely(self) -> dict[str, bool]:
        """For each relation whose objects are all individuals, whether no other predicate has any of them."""
        holders: dict[Term, set[str]] = defaultdict(set)
        objects: dict[str, set[Term]] = defaultdict(set)
        for atom in self._applied:
            objects[atom.predicate].update(atom.terms[1:])
            for term in atom.terms:
                holders[term].add(atom.predicate)
        return {
            name: all(len(holders[term]) == 1 for term in terms)
            for name, terms in objects.items()
            if not any(isinstance(term, Variable) for term in terms)
        }

    def _are_rivals(self, one: _Occurrence, other: _Occurrence) -> bool:
        """Whether they stand only in different readings of the same statements."""
        ours, theirs = self._holders[one.name], self._holders[other.name]
        is_alike = (len(ours | theirs) == 1 or (ours == theirs and bool(ours))) and -1 not in ours | theirs
        return is_alike and not any(
            one.name in sketch.names and other.name in sketch.names
            for at in ours
            for sketch in self._scene.sketches[at]
        )

    def _is_simple(self, one: _Occurrence) -> bool:
        is_whole = one.use.place == "head" and not any(slot.filler for slot in one.predicate.slots)
        return is_whole and one.name not in self._described

    def is_sealed(self, one: _Occurrence) -> bool:
        """What someone says or believes settles nothing, unless more is said of them, as that they never lie."""
        if one.use.filler not in self._opaque:
            return False
        if one.predicate.slots != (Slot("that", one.use.filler),) or not _is_attitude(one.predicate.word):
            return True
        if "their own" in one.use.filler and any(one.predicate.word in it for it in (Mark.FACTIVE, Mark.VERIDICAL)):
            return True  # it is so, but no link can say whose it is
        symbols, speakers = self._scene.symbols, self._speakers(one)
        others = [atom for atom in self._applied if atom.predicate != one.name]
        is_spoken_of = any(isinstance(term, Variable) or term in speakers for atom in others for term in atom.terms)
        is_thing = any(
            (it := symbols.individuals.get(str(name))) and it.head and not may_be_person(it.head) for name in speakers
        )
        if is_spoken_of and (is_thing or not self._vouching <= {one.name}):
            return True
        names = (words_of(symbols.individuals[str(name)].text) for name in speakers if name in symbols.individuals)
        slots = (slot for name in self._opaque_holders if name != one.name for slot in symbols.predicates[name].slots)
        spoken_of = {word for slot in slots for word in words_of(slot.filler or "")}
        return any(name <= spoken_of for name in names)

    @cached_property
    def _vouching(self) -> set[str]:
        """The predicates that may bear on whether a speaker is to be believed."""
        symbols, found = self._scene.symbols, set()
        for name in self._scene.mentioned.predicates:
            is_label = name not in self._written
            words = (use.lemma for use in uses_of(symbols.predicates[name], self._scene.symbols))
            if any((_is_attitude(word) and not is_label) or _is_of_truth(word) for word in words):
                found.add(name)
        return found

    def is_said_by(self, one: _Occurrence, individuals: Container[str]) -> bool:
        is_reported = one.predicate.slots == (Slot("that", one.use.filler),)
        return is_reported and any(speaker in individuals for speaker in self._speakers(one))

    def _speakers(self, one: _Occurrence) -> set[Term]:
        return {term for atom in self._applied if atom.predicate == one.name for term in atom.terms[:1]}


def _is_attitude(word: str) -> bool:
    return word in Mark.ATTITUDE or word in Mark.FACTIVE


def _is_of_truth(word: str) -> bool:
    negative = NEGATIVE.fullmatch(word)
    stems = {stem(one) for one in (word, *(negative.groups() if negative else ())) if one}
    return not stems.isdisjoint(map(stem, _OF_TRUTH)) or not is_known(word)


def _is_passive_of(passive: Predicate, active: Predicate) -> bool:
    """ "Was paid for by" and "paid for"."""
    stranded = [Slot(slot.role, "") for slot in active.slots]
    return active.kind == "verb" and active.arity == 2 and list(passive.slots) == [*stranded, Slot("by")]


def _differ_in_frame(first: Predicate, second: Predicate) -> bool:
    """ "Works for" and "works at" do, and "works" and "works at" do not."""
    frames = [{slot.role for slot in one.slots if slot.role != "adverb"} for one in (first, second)]
    if first.kind != second.kind and (_is_passive_of(first, second) or _is_passive_of(second, first)):
        return False
    if first.kind != second.kind and any(Slot("by") in one.slots for one in (first, second)):
        return True
    for frame, predicate in zip(frames, (first, second), strict=True):
        frame.update([""] if predicate.kind == "passive" else [])
    return not (frames[0] <= frames[1] or frames[1] <= frames[0])


def _names(
    scene: Scene, bearing: Container[str], index: dict[str, list[_Occurrence]], judge: _Judge
) -> Iterator[Doubt]:
    """A listed group beside one of its members, and a name whose words also stand inside a predicate."""
    individuals = scene.symbols.individuals
    constants = [name for name in scene.written.constants if name in individuals]
    for name in constants:
        group = individuals[name]
        for other in constants if group.members else ():
            shares = other != name and not {other, *individuals[other].members}.isdisjoint(group.members)
            if shares and (name in bearing or other in bearing):
                claim = f"what holds of {group.text} together holds of {individuals[other].text}"
                yield Doubt(f"Can we take it that {claim}?", claim, 'Write "both ... and ..." if it holds of each.')
        is_deed = group.kind == "stuff" and group.head.endswith("ing")  # "could not help laughing"
        for one in index.get(stem(group.head), ()) if is_deed else ():
            if one.use.part_of_speech == "verb" and (name in bearing or one.name in bearing):
                yield bears_on(group.text, wording(one.predicate))
        for word in sorted(words_of(group.text)) if group.kind == "name" else ():
            for one in index.get(stem(word), ()):
                is_misread = " " in group.text and one.use.part_of_speech in ("verb", "adjective")
                if (is_misread or judge.is_sealed(one)) and (name in bearing or one.name in bearing):
                    yield bears_on(group.text, wording(one.predicate))


def _unmet_pronouns(scene: Scene) -> Iterator[Doubt]:
    """In "if wills saw it, he replied", the one that "he" stands for has been read as some things."""
    symbols, doers = scene.symbols, list[str]()
    named = filter(None, map(symbols.individuals.get, scene.premises.constants))
    if not any(one.text in ("he", "she") for one in named):
        return
    for formula in scene.premises:
        nouns: dict[Term, str] = {}
        for atom in (one for one in atoms(formula) if one.predicate in symbols.predicates):
            predicate, subject = symbols.predicates[atom.predicate], atom.terms[0]
            individual = symbols.individuals.get(str(subject))
            if individual and individual.kind == "pronoun" and individual.text in ("he", "she"):
                yield from (bears_on(individual.text, noun) for noun in doers)
                return
            if isinstance(subject, Variable) and predicate.kind == "noun":
                nouns[subject] = predicate.word
            elif subject in nouns and predicate.kind == "verb":
                doers.append(nouns[subject])


def _letters(scene: Scene) -> Iterator[Doubt]:
    """ "S1 is true" is about a statement, and "S1 is false" may have been read as about a thing."""
    written = scene.written
    for name in (name for name in written.names if name not in written.predicates):
        if name in written.constants or (len(name) == 1 and name in written.words):
            yield bears_on(f"{name} is true", f"what else is said of {name}")


def _names_in_compounds(scene: Scene, bearing: Container[str], ends: Ends) -> Iterator[Doubt]:
    """Nothing says what "a Yale student" has to do with "studies at Yale"."""
    symbols = scene.symbols
    compounds: dict[str, list[str]] = defaultdict(list)
    for name, predicate in scene.written.phrases.items():
        for modifier in (one for one in predicate.modifiers if one.text[:1].isupper() and name in bearing):
            compounds[modifier.text.split()[0].split("-")[0].lower()].append(name)
    for atom in scene.written.atoms if compounds else ():
        for individual in (symbols.individuals[str(term)] for term in atom.terms[1:] if term in symbols.individuals):
            for word in sorted(words_of(individual.text)) if individual.kind == "name" else ():
                for name in (name for name in compounds.get(word, ()) if name != atom.predicate):
                    if not ends.are_related(name, atom.predicate):
                        yield bears_on(wording(symbols.predicates[name]), individual.text)


def _parts_of_words(scene: Scene, bearing: Container[str], index: dict[str, list[_Occurrence]]) -> Iterator[Doubt]:
    """Nothing says what "red-haired" has to do with "has red hair"."""
    individuals = scene.symbols.individuals
    texts = {name: individuals[name].text for name in scene.written.constants if name in individuals}

    def holders(part: str) -> dict[str, str]:
        named = {name: text for name, text in texts.items() if stem(part) in map(stem, text.split())}
        return named | {
            one.name: wording(one.predicate) for one in index.get(stem(part), ()) if not parts_of(one.use.lemma)
        }

    for one in dict.fromkeys(one for found in index.values() for one in found if parts_of(one.use.lemma)):
        parts = list(map(holders, parts_of(one.use.lemma)))
        for name, words in parts[-1].items() if all(parts) else ():
            if name != one.name and (one.name in bearing or name in bearing):
                yield bears_on(one.use.lemma, words)


def _times(scene: Scene) -> Iterator[Doubt]:
    """The calendar may settle a time that only the conclusion has, and it gives each date its day of the week."""
    individuals = scene.symbols.individuals

    def times_in(formulas: Formulas) -> list[str]:
        words = [individuals[name].text for name in formulas.constants if name in individuals]
        for one in formulas.predicates.values():
            words += [use.lemma for use in uses_of(one, scene.symbols)]
            words += [word for slot in one.slots for word in (slot.filler or "").split() if word.istitle()]
        return list(dict.fromkeys(map(str.title, filter(_is_a_time, words))))

    asked = times_in(scene.asked)
    told = times_in(scene.premises) if asked else []
    for time in asked if told else ():
        if time not in told:
            yield bears_on(time, told[0])
    names = (individuals[name].text for name in scene.written.constants if name in individuals)
    fillers = (slot.filler for one in scene.written.phrases.values() for slot in one.slots if slot.filler)
    if date := next(filter(has_date, [*names, *fillers]), None):
        yield from (bears_on(weekday, date) for weekday in times_in(scene.written) if weekday in WEEKDAYS)


@lru_cache(maxsize=20_000)
def _is_a_time(word: str) -> bool:
    return is_on_the_calendar(word.title()) or word.title() in ("Daily", "Nightly")


def _compares(word: str) -> bool:
    return word == "than" or (word in Mark.TRANSITIVE and word not in _ONLY_OF_PLACE)


def _ranks(scene: Scene) -> Iterator[Doubt]:
    """Who finished third did not finish first, and was ahead of who finished fifth."""
    individuals = scene.symbols.individuals

    def words_by_subject(formulas: list[Formula]) -> Iterator[tuple[tuple[Term, ...], str]]:
        for one in (one for formula in formulas for one in atoms(formula)):
            texts = [individuals[str(term)].text for term in one.terms[1:] if term in individuals]
            if predicate := scene.symbols.predicates.get(one.predicate):
                texts += [predicate.word, *(text for slot in predicate.slots for text in slot[:2] if text)]
            words = [word for text in texts for word in text.lower().split()]
            # "Is behind the second door" says where, and gives no rank.
            is_placed = any(map(_compares, words))
            yield from ((one.terms[:1], word) for word in words if not (is_placed and word in Mark.RANK))

    asked = [(subject, word) for subject, word in words_by_subject(scene.asked) if _compares(word) or word in Mark.RANK]
    if not asked:
        return
    told = [(subject, word) for subject, word in words_by_subject(scene.premises) if word in Mark.RANK]
    for subject, word in asked:
        for holder, rank in told:
            if _compares(word) or (word in Mark.RANK and word != rank and subject == holder):
                yield bears_on(word, rank)
