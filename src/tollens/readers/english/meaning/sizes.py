"""The size of a class as a whole number with a name."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations

from tollens.logic.formula import NOT, TOP, Atom, Formula, Term, Variable, atoms, exists, negate
from tollens.readers.english.meaning import rule_parts
from tollens.readers.english.meaning.context import Attempt
from tollens.readers.english.meaning.formulas import both, equal, for_some, free_variables, renamed, substitute
from tollens.readers.english.meaning.gauges import notes
from tollens.readers.english.paraphrase import Paraphraser
from tollens.readers.english.phrasing import noun_phrase, verb_phrase
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.speech.notes import Note
from tollens.readers.english.speech.sizes import MEMBER, Size
from tollens.readers.english.symbols import Symbols


def notes_so_far(attempt: Attempt, kind: type[Note]) -> list[Note]:
    """On the reading at hand, in the order of the text."""
    return list(dict.fromkeys(notes(attempt, kind)[::-1]))


def as_class(variable: Variable, formula: Formula) -> Formula:
    """With the same variables for the same phrase."""
    if free_variables(formula) - {variable}:
        return substitute(formula, {variable: MEMBER})
    return renamed(substitute(formula, {variable: MEMBER}))


def of(members: Formula, term: Term) -> Formula:
    return substitute(members, {MEMBER: term})


def some(members: Formula) -> Formula:
    return exists(MEMBER, members)


def so_many(least: int, most: int | None, variable: Variable, one: Formula, fresh: Callable[[], Variable]) -> Formula:
    """That `one` is true of so many, with a variable for each."""

    def at_least(number: int) -> Formula:
        variables = [fresh() for _ in range(number)]
        distinct = (negate(equal(*pair)) for pair in combinations(variables, 2))
        return for_some(variables, both(*(substitute(one, {variable: each}) for each in variables), *distinct))

    return both(at_least(least), TOP if most is None else negate(at_least(most + 1)))


def conjuncts(formula: Formula) -> list[Formula]:
    """Each once, and without any that says nothing."""
    return [part for part in dict.fromkeys(rule_parts.conjuncts(formula)) if part != TOP]


def size_of(members: Formula, symbols: Symbols) -> Size:
    """Classes have one term just if they have one wording."""
    used = (term for one in atoms(members) for term in one.terms)
    places = tuple(sorted(free_variables(members) - {MEMBER}, key=[*used, *free_variables(members)].index))
    blanks = {place: Variable(f"\0{at}\1") for at, place in enumerate(places)}
    wording = in_plural(renamed(substitute(members, dict[Term, Term](blanks.items()))), symbols)
    phrase = wording.replace("{", "{{").replace("}", "}}").replace("\0", "{").replace("\1", "}")
    predicates = (symbols.predicates.get(one.predicate) for one in atoms(members))
    words = {(one.word, one.kind.replace("passive", "verb")): None for one in predicates if one and one.word}
    name, question = phrase.format(*["it"] * len(places)), f"How many {phrase} are there?"
    scale = Scale(f"number of {name}", f"the number of {phrase}", len(places), is_whole=True)
    return Size(symbols.measure(scale._replace(words=tuple(words), question=question), *places), members, places)


def in_plural(members: Formula, symbols: Symbols) -> str:
    """ "Students that play chess and do not play tennis"."""
    parts, noun = conjuncts(members), "things"
    phrases = [_said(part, symbols) for part in parts]
    if parts and phrases[0] and len(parts[0]) == 1 and isinstance(first := parts[0][0], Atom):
        predicate = symbols.predicates[first.predicate]
        if predicate.kind == "noun" and not predicate.mood and first.terms[0] == MEMBER:
            noun = noun_phrase(predicate, _objects(first, symbols), "pl")
            parts, phrases = parts[1:], phrases[1:]
    if not parts:
        return noun
    if all(phrases):
        joiner = " and " if all(next(atoms(part)).terms[0] == MEMBER for part in parts) else " and that "
        return f"{noun} that {joiner.join(map(str, phrases))}"
    letter = Variable("m")
    return f"{noun} m such that ({Paraphraser(symbols)(of(both(*parts), letter))})"


def _said(literal: Formula, symbols: Symbols) -> str | None:
    """ "Play chess", or "the club has"."""
    first, is_denied = literal[0], literal[-1] == NOT
    if len(literal) != 1 + is_denied or not isinstance(first, Atom) or first.terms.count(MEMBER) != 1:
        return None
    predicate = symbols.predicates.get(first.predicate)
    if predicate is None or predicate.subject:
        return None
    subject = symbols.individuals.get(str(first.terms[0]))
    number = "pl" if first.terms[0] == MEMBER else subject.number if subject else "sg"
    said = verb_phrase(predicate, _objects(first, symbols), number, is_denied)
    return said and f"{_text(first.terms[0], symbols)} {said}".strip()


def _objects(applied: Atom, symbols: Symbols) -> list[str]:
    return [_text(term, symbols) for term in applied.terms[1:]]


def _text(term: Term, symbols: Symbols) -> str:
    return "" if term == MEMBER else term.name if isinstance(term, Variable) else symbols.individuals[str(term)].text
