"""A permission, ban or duty that another rule suspends in some circumstance: "members may swim, but not at night"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from tollens.logic.formula import IMPLIES, NOT, Atom, Formula, Symbol, atoms, fold, is_comparison
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.assumptions import constants_in, predicates_in, words_of
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.quantities.events import NOW
from tollens.readers.english.symbols import Symbols


def check_suspensions(symbols: Symbols, told: Sequence[Formula], asked: Sequence[Formula]) -> None:
    """Raises Refusal where the case may be in that circumstance, as the wider rule would still decide it."""
    questioned = [one for one in map(symbols.predicates.get, predicates_in(asked)) if one and modal_of(one.mood)]
    deeds = {one.word for one in questioned}
    slots = [(one.word, set(one.slots)) for one in symbols.predicates.values() if one.word in deeds and one.mood]
    circumstances = ((word, more) for word, more in slots if any(slot.role for slot in more))
    if not any(word == other and fewer < more for word, more in circumstances for other, fewer in slots):
        return
    ruled = {formula: list(_rulings(formula, deeds, symbols)) for formula in told}
    rulings = dict.fromkeys(one for found in ruled.values() for one in found)
    # "Within 30 days of delivery" is a condition already, and its words only repeat that.
    measured = {one for formula, found in ruled.items() if any(map(is_comparison, atoms(formula))) for one in found}
    worded = [one for one in rulings if one not in measured]
    facts = [formula for formula, found in ruled.items() if not found and IMPLIES not in formula]
    for (wide, holds), (narrow, holds_there) in product(rulings, worded):
        general, special = symbols.predicates[wide.predicate], symbols.predicates[narrow.predicate]
        if holds == holds_there or general.word != special.word or not set(general.slots) < set(special.slots):
            continue
        for at, slot in enumerate(special.slots):
            if slot.role and slot not in general.slots and not all(slot in one.slots for one in questioned):
                individual = None if slot.filler else symbols.individuals.get(str(narrow.terms[special.place_of(at)]))
                words = slot.filler or (individual.text if individual else "")
                if _may_be_the_case(words, facts, questioned, symbols):
                    raise _refusal(slot, words)


def _rulings(formula: Formula, deeds: set[str], symbols: Symbols) -> Iterator[tuple[Atom, bool]]:
    """What it lays down about those deeds, each with whether that is for the deed or against it."""
    for atom, sign in fold(formula, _concluded):
        predicate = symbols.predicates.get(atom.predicate)
        if predicate and predicate.word in deeds and (modal := modal_of(predicate.mood)):
            yield atom, sign != modal.endswith(" not")


def _concluded(symbol: Symbol, parts: list[list[tuple[Atom, bool]]]) -> list[tuple[Atom, bool]]:
    if isinstance(symbol, Atom):
        return [(symbol, True)]
    kept = parts[1:] if symbol == IMPLIES else parts
    return [(atom, sign != (symbol == NOT)) for part in kept for atom, sign in part]


def _may_be_the_case(words: str, facts: list[Formula], questioned: list[Predicate], symbols: Symbols) -> bool:
    """Whether the case has a word of the circumstance, or says when it is and the circumstance is a time."""
    names = predicates_in(facts)
    stated = [symbols.predicates[name] for name in names if name in symbols.predicates]
    fillers = [slot.filler for one in (*stated, *questioned) for slot in one.slots if slot.filler]
    things = [symbols.individuals[name].text for name in constants_in(facts) if name in symbols.individuals]
    case, circumstance = _lemmas(" ".join([*(one.word for one in stated), *fillers, *things])), _lemmas(words)
    is_dated = any(symbols.scales[name].event == NOW for name in names if name in symbols.scales)
    return not case.isdisjoint(circumstance) or (_has_time(circumstance) and (is_dated or _has_time(case)))


def _lemmas(words: str) -> set[str]:
    content = (word for word in words_of(words) if word in Mark.TIME or word not in NEVER_CONTENT)
    return {lemma for word in content for lemma in (word, word.removesuffix("s"), *lemmas_of(word))}


def _has_time(words: set[str]) -> bool:
    spellings = (one for word in words for one in (word, word.title()))
    return any(one[:1].isdigit() or one in Mark.TIME or has_trait(one, "noun", Trait.TIME) for one in spellings)


def _refusal(slot: Slot, words: str) -> Refusal:
    circumstance = words if slot.role == "adverb" else f"{slot.role} {words}"
    message = f'One rule may be an exception to another, and the answer hangs on whether "{circumstance}" applies.'
    return Refusal(Reason.WORD_MEANING, message, None, 'Put the exception into the wider rule, with "unless".')
