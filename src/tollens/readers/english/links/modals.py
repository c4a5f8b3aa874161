"""A duty, a permission or a wish says nothing of what happens, so no link leads from one to a conclusion that does."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import IMPLIES, Formula, Quantifier, Variable, atoms, operands
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.tree import Embedded, Relation

_OF_DUTY: Final = ("must", "shall", "should", "may", "must not", "shall not", "should not", "may not", "need not")
_BINDING: Final = word_set("have need require oblige obligate suppose expect allow permit entitle")
_ATTAINING: Final = word_set("graduate pass qualify win succeed become reach achieve survive finish enter join board")
_UNWILLED: Final = word_set("die fall fail lose suffer age sleep breathe eat drink")
"""One "must" do these by nature."""
_HOPING: Final = word_set("want wish hope try attempt promise offer threaten aspire long")


def never_done(scene: Scene) -> set[str]:
    """The duties and rights that say nothing of what is done."""
    return _only_concluded(scene) | {one for one in scene.once(Case).kept_whole() if not _may_be_inferred(scene, one)}


def _may_be_inferred(scene: Scene, name: str) -> bool:
    """A liquid that "must contain" salt is under no duty, where the text also says whether it contains salt."""
    predicate = scene.symbols.predicates.get(name)
    if predicate is None or predicate.mood != ("must",) or predicate.kind != "verb":
        return False
    is_told = predicate._replace(mood=()) in scene.written.phrases.values()
    holders = (one.formula for one in scene.premises.sketches if name in one.names)
    return is_told and not all(_binds(scene, name, one, "verb") for one in holders)


def _only_concluded(scene: Scene) -> set[str]:
    """The predicates of the premises that put a deed under a modal, where only the conclusion says that it is done."""
    asked = scene.asked.predicates.values()
    if any(modal_of(one.mood) or _infinitive(scene, one) for one in asked):
        return set()
    told, deeds = scene.premises.predicates, {one.word for one in asked if one.kind in ("verb", "passive")}
    deeds -= {one.word for one in told.values() if one.word in deeds and modal_of(one.mood) not in _OF_DUTY}
    if not deeds:
        return set()
    # Who has to go, or promises to, is often taken to be going.
    is_future = any("will" in one.mood for one in asked)
    found = (name for name, one in told.items() if _deed(scene, name, one) in deeds)
    return {name for name in found if not is_future or told[name].word in ("hope", "wish", "want")}


def _deed(scene: Scene, name: str, predicate: Predicate) -> str:
    body = _infinitive(scene, predicate)
    if body and predicate.word in _HOPING:
        return body.word
    if {"past", "perfect", "progressive"}.intersection(predicate.mood):  # "had to walk" did, and so did "must have"
        return ""
    if body and predicate.word in _BINDING:
        kind, word = str(body.kind), body.word
    elif modal_of(predicate.mood) in _OF_DUTY:
        kind, word = predicate.kind, predicate.word
    else:
        return ""
    is_deed = word in Mark.DEED or word in Mark.EVENT or word in Mark.DONE
    if word in _UNWILLED and not modal_of(predicate.mood).endswith(" not"):
        return ""
    holders = (one.formula for one in scene.premises.sketches if name in one.names)
    is_duty = is_deed and all(_binds(scene, name, one, kind) for one in holders)
    return word if is_duty and kind in ("verb", "passive") else ""


def _infinitive(scene: Scene, predicate: Predicate) -> Relation | None:
    slot = predicate.slots[-1] if predicate.slots else None
    tree = scene.symbols.fillers.get(slot.filler or "") if slot and slot.role == "to" else None
    return tree.body if isinstance(tree, Embedded) and isinstance(tree.body, Relation) else None


def _binds(scene: Scene, name: str, formula: Formula, kind: str) -> bool:
    """Prices that "must rise" are under no duty, and "whoever graduates must pass" may say what it takes."""
    symbols = scene.symbols
    body = formula
    while type(body[-1]) is Quantifier:
        body = Formula(body[:-1])
    conditions = scene.predicates(operands(body)[:1]) if body[-1] == IMPLIES else []
    if modal_of(symbols.predicates[name].mood).startswith("should"):
        return True
    if any(symbols.predicates[one].word in _ATTAINING for one in conditions):
        return False
    for subject in (term for one in atoms(formula) if one.predicate == name for term in one.terms[:1]):
        if isinstance(subject, Variable):
            said = (symbols.predicates.get(one.predicate) for one in atoms(formula) if one.terms[:1] == (subject,))
            nouns = [one.word for one in said if one and one.kind == "noun"]
        elif conditions and modal_of(symbols.predicates[name].mood) == "must":
            return False  # "if Ann has a tan, she must visit the beach"
        else:
            nouns = [symbols.individuals[str(subject)].head or "person"] if subject in symbols.individuals else []
        if kind == "verb" and not any(is_for_people(one) or is_kind_of(one, "organization") for one in nouns):
            return False
    return not symbols.predicates[name].subject
