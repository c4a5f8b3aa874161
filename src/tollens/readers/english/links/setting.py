"""Links from a text's setting: where all is about kinds of student, whoever is named may be a student too."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from tollens.logic.formula import IMPLIES, NOT, Quantifier, atoms
from tollens.readers.english.assumptions import constants_in
from tollens.readers.english.links.link import Link, whether
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import subject_and_rest
from tollens.readers.english.meaning.formulas import for_some, free_variables
from tollens.readers.english.phrasing import verb_phrase
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import PERSON

_SAY_WHAT: Final = "The rules are all about one kind of thing. If this is one, say so."
_FEWEST_KINDS: Final = 3


def setting_links(scene: Scene) -> Iterator[Link]:
    symbols = scene.symbols
    firsts = (one.terms[0] for one in scene.written.atoms_with_constants)
    subjects = [name for name in dict.fromkeys(firsts) if isinstance(name, str) and name in symbols.individuals]
    for noun in _divided_nouns(scene) if subjects else ():
        for name in subjects:
            claim = f"{symbols.individuals[name].text} {verb_phrase(noun, ['...'])}"
            yield Link(symbols.atom(noun, name), whether(claim, _SAY_WHAT), is_likely=True)


def existence_links(scene: Scene) -> Iterator[Link]:
    """ "Mangroves grow in the delta" tells of the delta only if there are mangroves."""
    if not scene.is_short or any(type(one) is Quantifier for formula in scene.asked for one in formula):
        return
    for formula in (one for one in scene.premises if type(top := one[-1]) is Quantifier and top.universal):
        subject, rest = subject_and_rest(formula)
        if subject and formula[-2] == IMPLIES and NOT not in rest and constants_in([rest]):
            yield Link(for_some(sorted(free_variables(subject)), subject), is_likely=True)


def _divided_nouns(scene: Scene) -> list[Predicate]:
    """Those that the premises divide into several kinds, though nothing is ever said to be one."""
    predicates = scene.premises.predicates
    nouns = {name: one.word for name, one in predicates.items() if one.kind == "noun" and not (one.subject or one.mood)}
    kinds: dict[str, set[frozenset[str]]] = defaultdict(set)
    for names in (one.ranged_over for one in scene.premises.sketches if one.is_quantified) if nouns else ():
        for word in filter(None, map(nouns.get, names)):
            kinds[word].add(frozenset(names))
    divided = [Predicate("noun", word) for word, found in kinds.items() if len(found) >= _FEWEST_KINDS]
    divided = [noun for noun in divided if noun != PERSON]
    rests = (subject_and_rest(formula)[1] for formula in scene.premises) if divided else ()
    said = {one.predicate for rest in rests for one in atoms(rest)}
    return [noun for noun in divided if scene.symbols.name(noun) not in said]
