"""A rule that is put as a plain fact: "admission requires a ticket", "smoking causes cancer"."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from tollens.logic.formula import IMPLIES, Atom, Formula, atoms
from tollens.readers.english.assumptions import words_of
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS, word_set
from tollens.readers.english.links.ends import Ends, applied, sides
from tollens.readers.english.links.likeness import stem
from tollens.readers.english.links.link import Doubt, whether, wording
from tollens.readers.english.links.scene import Scene, is_a_fact, uses_of
from tollens.readers.english.nouns import is_animal, is_for_people, is_kind_of
from tollens.readers.english.predicate import Predicate

_CONDITIONING: Final = word_set(
    """require need depend rely hinge presuppose necessitate demand involve entail imply mean guarantee ensure cause
    trigger lead result prevent preclude exclude rule bar disqualify qualify entitle void invalidate indicate signal
    necessary sufficient enough essential mandatory compulsory obligatory indispensable conditional contingent dependent
    incompatible prerequisite precondition requirement condition limit restrict reserve confine exclusive apply open
    eligible available consist compose comprise contraindicate contraindicated"""
)
_TOTAL: Final = word_set("whole entire unanimous unanimously entirely wholly throughout")
_ROOT: Final = 4
"""The letters that "membership" has in common with the stem of "member"."""
_SAY_IT: Final = "State what holds of that one."
_AS_A_RULE: Final = 'If it is a rule, write it with "if" or "only if".'


def hidden_rules(scene: Scene, ends: Ends) -> Iterator[Doubt]:
    """Where no other statement has the phrase, and one speaks of a thing that it relates in some other way."""
    symbols = scene.symbols
    found = [
        (at, one, formula)
        for at, formulas in enumerate(scene.statements[:-1])
        for formula in formulas
        for one in atoms(formula)
        if (said := symbols.predicates.get(one.predicate)) and _is_conditioning(said)
        if not _is_supposed(one, formula) and ends.is_loose(one) and not _is_of_someone(scene, one, formula)
    ]
    holders: dict[str, set[int]] = defaultdict(set)
    for at, formulas in enumerate(scene.statements if found else ()):
        for word in (word for formula in formulas for one in applied(formula) for word in _said(scene, one)):
            holders[word[:_ROOT]].add(at)
    for at, one, formula in found:
        nouns = (other for other in atoms(formula) if len(other.terms) == 1 and other.terms[0] in one.terms)
        words = {word for other in (one, *nouns) for word in _said(scene, other)} | _named(scene, one.terms[:1])
        if any(holders[word[:_ROOT]] - {at} for word in words - {stem(symbols.predicates[one.predicate].word)}):
            rule = wording(symbols.predicates[one.predicate])
            yield Doubt(f'Does "{rule}" state a rule?', f'"{rule}" states a rule', _AS_A_RULE)


def exceptions_meant(scene: Scene) -> Iterator[Doubt]:
    """ "Tom is no exception" takes up a rule that was stated before."""
    said = (scene.symbols.predicates[name] for name in scene.predicates(scene.written))
    if any(one.kind == "noun" and one.word == "exception" and not one.modifiers for one in said):
        yield Doubt('Which rule is "exception" about?', '"exception" is about a rule in the text', _SAY_IT)


def said_of_anyone(scene: Scene) -> Iterator[Doubt]:
    """A rule about "you" may be about anyone, where the text says the same thing of someone else."""
    individuals = scene.symbols.individuals

    def is_yours(term: object) -> bool:
        return isinstance(term, str) and term in individuals and individuals[term].text.split()[0] in ("you", "your")

    rules = (formula for formula in scene.premises if not is_a_fact(formula))
    places = {
        (one.predicate, at) for rule in rules for one in atoms(rule) for at, it in enumerate(one.terms) if is_yours(it)
    }
    for one in (one for formula in scene.asked for one in atoms(formula)) if places else ():
        if not any(map(is_yours, one.terms)) and any((one.predicate, at) in places for at in range(len(one.terms))):
            yield whether('"you" is anyone', 'If so, write "everyone" or "anyone".')


def _is_supposed(one: Atom, formula: Formula) -> bool:
    return formula[-1] == IMPLIES and one in sides(formula)[0]


def _is_conditioning(predicate: Predicate) -> bool:
    if predicate.word == "compose":
        return any(slot.role == "of" for slot in predicate.slots)
    if predicate.word in ("open", "available", "reserve", "apply", "lead"):
        return any(slot.role in ("to", "for") for slot in predicate.slots)
    return predicate.word in _CONDITIONING and bool(predicate.slots)


def said_of_all(scene: Scene) -> Iterator[Doubt]:
    """What "the whole class" did, each one who is in it may have done."""
    symbols = scene.symbols
    said = [one for formula in scene.premises for one in atoms(formula) if one.predicate in symbols.predicates]
    places = (one for one in said if symbols.predicates[one.predicate].kind in ("place", "noun"))
    groups = {term for one in places for term in one.terms[1:]}
    for one in (one for one in said if one.terms[0] in groups and one.terms[0] in symbols.individuals):
        group, predicate = symbols.individuals[str(one.terms[0])].text, symbols.predicates[one.predicate]
        if not _TOTAL.isdisjoint([*words_of(group), *(slot.filler for slot in predicate.slots)]):
            yield whether(f"what holds of {group} holds of each one in it", 'Write "everyone in ..." if it does.')


def _is_of_someone(scene: Scene, one: Atom, formula: Formula) -> bool:
    """That Ann needs a car, or that all cats need food, is no rule."""
    symbols = scene.symbols
    if individual := symbols.individuals.get(str(one.terms[0])):
        return individual.kind == "pronoun" or _is_alive(individual.head)
    said = (symbols.predicates.get(other.predicate) for other in atoms(formula) if other.terms == one.terms[:1])
    nouns = [noun.word for noun in said if noun and noun.kind == "noun"]
    return not nouns or any(map(_is_alive, nouns))


def _is_alive(noun: str) -> bool:
    return is_for_people(noun) or is_animal(noun) or is_kind_of(noun, "mammal", in_any_sense=True)


def _said(scene: Scene, one: Atom) -> set[str]:
    """The stems in what an atom says of its subject."""
    symbols = scene.symbols
    predicate = symbols.predicates.get(one.predicate)
    own = {stem(use.lemma) for use in uses_of(predicate, symbols)} if predicate else set()
    return own | _named(scene, one.terms[1:])


def _named(scene: Scene, terms: tuple[object, ...]) -> set[str]:
    individuals = scene.symbols.individuals
    texts = (individuals[term].text for term in terms if isinstance(term, str) and term in individuals)
    return {stem(word) for text in texts for word in words_of(text) - GRAMMAR_WORDS}
