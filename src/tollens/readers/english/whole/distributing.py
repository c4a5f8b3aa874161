"""A word by which the text counts the members of a list holds of several together just if it holds of each."""

from __future__ import annotations

from collections.abc import Iterator

from tollens.logic.formula import NOT, Atom, Formula, atoms, conjoin
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.meaning.formulas import same
from tollens.readers.english.speech.notes import formulas_in, senses_in
from tollens.readers.english.tree import Counting


def distributions(discourse: Discourse) -> Iterator[Formula]:
    """After "exactly two of Ann, Bo and Cy are vegan", "Ann and Bo are vegan" is said of each."""
    counting = (sense for sense in senses_in(discourse) if any(type(note) is Counting for note in sense.noted))
    counted = {one for sense in counting for one in atoms(sense.formula)}
    formulas = formulas_in(discourse) if counted else []
    # "Ann and Bo are not vegan" says more than that they are not both vegan.
    denied = {one for formula in formulas if NOT in formula for one in atoms(formula)}
    for one in dict.fromkeys(one for formula in formulas for one in atoms(formula) if one not in denied):
        subject, *objects = one.terms
        group = discourse.symbols.individuals.get(subject) if isinstance(subject, str) else None
        each = [Atom(one.predicate, (member, *objects)) for member in (group.members if group else ())]
        said = discourse.symbols.predicates.get(one.predicate)
        is_plain = said is not None and said.word not in Mark.SYMMETRIC and all(isinstance(it, str) for it in objects)
        if each and is_plain and counted.issuperset(each):
            yield same(Formula((one,)), conjoin(Formula((it,)) for it in each))
