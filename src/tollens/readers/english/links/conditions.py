"""A rule that no formula states: "admission requires a ticket", "the fee is optional", "Tom is no exception"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from tollens.logic.formula import IMPLIES, NOT, Atom, Formula, Variable, atoms
from tollens.readers.english.assumptions import words_of
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS, word_set
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.ends import Ends, applied, sides
from tollens.readers.english.links.keys import uses_of
from tollens.readers.english.links.likeness import stem
from tollens.readers.english.links.link import Doubt, bears_on, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_a_fact
from tollens.readers.english.nouns import is_animal, is_for_people, is_kind_of
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate

_CONDITIONING: Final = word_set(
    """require need depend rely hinge presuppose necessitate demand involve entail imply mean guarantee ensure cause
    trigger lead result prevent preclude exclude rule bar disqualify qualify entitle void invalidate indicate signal
    necessary sufficient enough essential mandatory compulsory obligatory indispensable conditional contingent dependent
    incompatible prerequisite precondition requirement condition limit restrict reserve confine exclusive apply open
    eligible available consist compose comprise contraindicate contraindicated"""
)
_OF_DUTY: Final = word_set(
    """allow permit authorize authorise entitle forbid prohibit ban bar exempt excuse waive free optional voluntary
    mandatory compulsory obligatory require oblige legal illegal lawful unlawful"""
)
_TOTAL: Final = word_set("whole entire unanimous unanimously entirely wholly throughout")
_ROOT: Final = 4
"""The letters that "membership" has in common with the stem of "member"."""
_SAY_IT: Final = "State what holds of that one."
_AS_A_RULE: Final = 'If it is a rule, write it with "if" or "only if".'


def unstated_rules(scene: Scene, ends: Ends) -> Iterator[Doubt]:
    yield from _hidden_rules(scene, ends)
    yield from _bridges(scene, ends)
    for doubts in (_said_of_all, _said_of_anyone, _exceptions_meant, _duties_meant, _deeds_meant):
        yield from doubts(scene)


def _hidden_rules(scene: Scene, ends: Ends) -> Iterator[Doubt]:
    """Where no other statement has the phrase, and one speaks of a thing that it relates in some other way."""
    symbols = scene.symbols
    conditioning = {name for name, one in scene.premises.predicates.items() if _is_conditioning(one)}
    if not conditioning:
        return
    found = [
        (at, one, formula)
        for at, formulas in enumerate(scene.statements[:-1])
        for formula in formulas
        for one in atoms(formula)
        if one.predicate in conditioning
        if not _is_supposed(one, formula) and ends.is_loose(one) and not _is_of_someone(scene, one, formula)
    ]
    holders: dict[str, set[int]] = defaultdict(set)
    for at, formulas in enumerate(scene.statements if found else ()):
        for word in (word for formula in formulas for one in applied(formula) for word in _said(scene, one)):
            holders[word[:_ROOT]].add(at)
    is_a_case = bool(found) and scene.once(Case).is_in_their_words
    for at, one, formula in found:
        said = symbols.predicates[one.predicate]
        if is_a_case and (said.word == "apply" or isinstance(one.terms[0], Variable)):
            # It is one more consequence, unless what it names is spoken of elsewhere. Exemptions have been applied.
            named = _said(scene, one) - {stem(said.word)}
            is_met = bool(named) and bool(set.intersection(*(holders[word[:_ROOT]] for word in named)) - {at})
            if not is_met or (said.word == "apply" and NOT in formula):
                continue
        nouns = (other for other in atoms(formula) if len(other.terms) == 1 and other.terms[0] in one.terms)
        words = {word for other in (one, *nouns) for word in _said(scene, other)} | _named(scene, one.terms[:1])
        if any(holders[word[:_ROOT]] - {at} for word in words - {stem(symbols.predicates[one.predicate].word)}):
            yield _states_a_rule(symbols.predicates[one.predicate])


def _exceptions_meant(scene: Scene) -> Iterator[Doubt]:
    """ "Tom is no exception" takes up a rule that was stated before."""
    said = scene.written.predicates.values() if "exception" in scene.written.words else ()
    if any(one.kind == "noun" and one.word == "exception" and not one.modifiers for one in said):
        yield Doubt('Which rule is "exception" about?', '"exception" is about a rule in the text', _SAY_IT)


def _said_of_anyone(scene: Scene) -> Iterator[Doubt]:
    """A rule about "you" may be about anyone, where the text says the same thing of someone else."""
    individuals = scene.symbols.individuals

    def is_yours(term: object) -> bool:
        return isinstance(term, str) and term in individuals and individuals[term].text.split()[0] in ("you", "your")

    if not any(map(is_yours, scene.premises.constants)):
        return
    ruled = scene.premises.those(lambda one: not one.is_a_fact).atoms
    places = {(one.predicate, at) for one in ruled for at, it in enumerate(one.terms) if is_yours(it)}
    for one in scene.asked.atoms if places else ():
        if not any(map(is_yours, one.terms)) and any((one.predicate, at) in places for at in range(len(one.terms))):
            yield whether('"you" is anyone', 'If so, write "everyone" or "anyone".')


def _duties_meant(scene: Scene) -> Iterator[Doubt]:
    """What is "optional" or "prohibited" may settle a duty or a permission that only the conclusion has."""
    told, modal = (
        scene.premises.predicates.values(),
        {one.word for one in scene.premises.phrases.values() if modal_of(one.mood)},
    )
    for duty in (one for one in scene.asked.predicates.values() if modal_of(one.mood) and one.word not in modal):
        yield from (bears_on(wording(duty), wording(one)) for one in told if one.word in _OF_DUTY)


def _bridges(scene: Scene, ends: Ends) -> Iterator[Doubt]:
    """ "A pass grants access" may lead from "Ann has a pass" to "Ann has access"."""
    wanted, premises = _nouns_had(scene, scene.asked), scene.premises
    had = _nouns_had(scene, premises) - wanted if wanted else set()
    for formula in premises if wanted and had else ():
        mentioned = {word for one in atoms(formula) for word in _said(scene, one)}
        for one in atoms(formula):
            said = scene.symbols.predicates.get(one.predicate)
            if not said or said.kind != "verb" or not said.slots or _is_of_someone(scene, one, formula):
                continue
            words = mentioned | _named(scene, one.terms[:1])
            if words & wanted and words & had and ends.is_loose(one):
                yield _states_a_rule(said)


def _states_a_rule(predicate: Predicate) -> Doubt:
    rule = wording(predicate)
    return Doubt(f'Does "{rule}" state a rule?', f'"{rule}" states a rule', _AS_A_RULE)


def _nouns_had(scene: Scene, formulas: Sequence[Formula]) -> set[str]:
    """The stems of the facts that say what someone has or gets."""
    symbols, found = scene.symbols, set()
    for formula in filter(is_a_fact, formulas):
        for one in atoms(formula):
            said = symbols.predicates.get(one.predicate)
            if said and said.word in ("have", "get") and isinstance(one.terms[0], str):
                found |= {word for other in atoms(formula) for word in _said(scene, other)} - {stem("have")}
    return found


def _deeds_meant(scene: Scene) -> Iterator[Doubt]:
    """Who "does whatever Bo does" or "does the opposite" does something that has a verb of its own."""
    symbols = scene.symbols
    for one in (one for one in scene.premises.atoms if len(one.terms) == 2) if "do" in scene.premises.words else ():
        said, what = symbols.predicates.get(one.predicate), symbols.individuals.get(str(one.terms[1]))
        if said and said.word == "do" and (what is None or what.head in ("opposite", "reverse", "contrary")):
            yield whether('"do" stands for another verb of the text', "Repeat that verb.")


def _is_supposed(one: Atom, formula: Formula) -> bool:
    return formula[-1] == IMPLIES and one in sides(formula)[0]


def _is_conditioning(predicate: Predicate) -> bool:
    if predicate.word.endswith("-only"):
        return True
    if not predicate.slots:
        return False
    if predicate.word == "compose":
        return any(slot.role == "of" for slot in predicate.slots)
    if predicate.word in ("open", "available", "reserve", "apply", "lead"):
        return any(slot.role in ("to", "for") for slot in predicate.slots)
    return predicate.word in _CONDITIONING


def _said_of_all(scene: Scene) -> Iterator[Doubt]:
    """What "the whole class" did, each one who is in it may have done."""
    symbols = scene.symbols
    said = [one for one in scene.premises.atoms_with_constants if one.predicate in symbols.predicates]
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
    own = {stem(use.lemma) for use in uses_of(predicate, scene.symbols)} if predicate else set()
    return own | _named(scene, one.terms[1:])


def _named(scene: Scene, terms: tuple[object, ...]) -> set[str]:
    individuals = scene.symbols.individuals
    texts = (individuals[term].text for term in terms if isinstance(term, str) and term in individuals)
    return {stem(word) for text in texts for word in words_of(text) - GRAMMAR_WORDS}
