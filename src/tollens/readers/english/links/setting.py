"""Links from a text's setting: where all is about kinds of student, whoever is named may be a student too."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from tollens.logic.formula import AND, IMPLIES, NOT, Formula, Quantifier, atoms, operands
from tollens.readers.english.assumptions import constants_in
from tollens.readers.english.links.link import Link, whether
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.meaning.formulas import for_some, free_variables
from tollens.readers.english.phrasing import verb_phrase
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import PERSON

_SAY_WHAT: Final = "The rules are all about one kind of thing. If this is one, say so."
_FEWEST_KINDS: Final = 3


def setting_links(scene: Scene) -> Iterator[Link]:
    symbols = scene.symbols
    firsts = (one.terms[0] for formula in scene.written for one in atoms(formula) if one.terms)
    subjects = [name for name in dict.fromkeys(firsts) if isinstance(name, str) and name in symbols.individuals]
    for noun in _divided_nouns(scene):
        for name in subjects:
            claim = f"{symbols.individuals[name].text} {verb_phrase(noun, ['...'])}"
            yield Link(symbols.atom(noun, name), whether(claim, _SAY_WHAT), is_likely=True)


def existence_links(scene: Scene) -> Iterator[Link]:
    """ "Mangroves grow in the delta" tells of the delta only if there are mangroves."""
    if not scene.is_short or any(type(one) is Quantifier for formula in scene.asked for one in formula):
        return
    for formula in (one for one in scene.premises if type(top := one[-1]) is Quantifier and top.universal):
        subject, rest = _subject_and_rest(formula)
        if subject and formula[-2] == IMPLIES and NOT not in rest and constants_in([rest]):
            yield Link(for_some(sorted(free_variables(subject)), subject), is_likely=True)


def _divided_nouns(scene: Scene) -> list[Predicate]:
    """Those that the premises divide into several kinds, though nothing is ever said to be one."""
    kinds: dict[Predicate, set[frozenset[str]]] = defaultdict(set)
    said: set[str] = set()
    for formula in scene.premises:
        subject, rest = _subject_and_rest(formula)
        said.update(one.predicate for one in atoms(rest))
        names = frozenset(one.predicate for one in atoms(subject))
        for one in atoms(subject):
            predicate = scene.symbols.predicates.get(one.predicate)
            if predicate and predicate.kind == "noun" and not predicate.subject and not predicate.mood:
                kinds[Predicate("noun", predicate.word)].add(names)
    divided = (noun for noun, found in kinds.items() if len(found) >= _FEWEST_KINDS and noun != PERSON)
    return [noun for noun in divided if scene.symbols.name(noun) not in said]


def _subject_and_rest(formula: Formula) -> tuple[Formula, Formula]:
    """What a quantified statement ranges over, and what it says of that."""
    body = formula
    while type(body[-1]) is Quantifier or (body[-1] == NOT and type(body[-2]) is Quantifier):
        body = Formula(body[:-1])
    if body is formula or body[-1] not in (IMPLIES, AND):
        return Formula(()), formula
    subject, rest = operands(body)
    return subject, rest
