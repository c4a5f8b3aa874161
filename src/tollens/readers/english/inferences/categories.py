"""Categories: a "domestic order" is an order that is domestic, in a text that says of orders that they are."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import Final

from tollens.logic.formula import Formula, Term, Variable, atoms, forall, negate
from tollens.logic.regexes import regex
from tollens.readers.english import lexicon
from tollens.readers.english.inferences.said import Usage
from tollens.readers.english.lexicon import Mark, Phrase
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.meaning.formulas import both, for_all, implies, same
from tollens.readers.english.meaning.licences import is_privative
from tollens.readers.english.meaning.rule_parts import conjuncts, parts_of_rule
from tollens.readers.english.nouns import is_animal, is_for_people
from tollens.readers.english.phrasing import TENSES, verb_phrase
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.rules.attributes import in_one_spelling, value_in
from tollens.readers.english.symbols import OWN, Symbols, arguments

_DENIAL: Final = regex(r"^(?:un|in|il|non ?)")
_TWO_WAYS: Final = word_set(
    """active admissible authorised authorized available compliant complete eligible insured lawful legal licensed paid
    refundable registered returnable transferable used valid verified"""
)
"""There is nothing between one of these and its opposite."""


def categories(
    symbols: Symbols, stated: Sequence[str], premises: Collection[Formula], usage: Usage
) -> Iterator[Formula]:
    predicates = [symbols.predicates[name] for name in stated]
    compounds = dict.fromkeys(one._replace(slots=()) for one in predicates if one.kind == "noun" and one.modifiers)
    states: dict[str, list[Predicate]] = defaultdict(list)
    for predicate in predicates if compounds else ():
        if (
            predicate.arity == 1
            and predicate.kind != "verb"
            and not predicate.subject
            and TENSES.issuperset(predicate.mood)
        ):
            states[_words(predicate)].append(predicate)
    for compound in (one for one in compounds if not one.mood and not one.subject):
        yield from _once_done(compound, predicates, symbols)
        for count in range(1, len(compound.modifiers) + 1):
            words = " ".join(one.text for one in compound.modifiers[:count]).lower().replace("-", " ")
            rest = compound._replace(modifiers=compound.modifiers[count:])
            for state in states.get(words.removeprefix("non "), ()) if words.startswith("non ") else ():
                is_not = both(symbols.atom(rest, OWN), negate(symbols.atom(state._replace(mood=()), OWN)))
                yield forall(OWN, same(symbols.atom(compound, OWN), is_not))
            for state in states.get(words, ()):
                if _sorts(state, compound, symbols, premises, usage):
                    is_lasting = state.kind == "passive" and _is_done(state) and state.word in Mark.DONE
                    yield from _split(compound, rest, state if is_lasting else state._replace(mood=()), symbols)


def _once_done(compound: Predicate, predicates: Sequence[Predicate], symbols: Symbols) -> Iterator[Formula]:
    """An order that someone has cancelled is a cancelled order."""
    first, rest = compound.modifiers[0], compound._replace(modifiers=compound.modifiers[1:])
    if first.kind != "passive" or first.lemma not in Mark.DONE:
        return
    for deed in (one for one in predicates if (one.kind, one.word, one.slots) == ("verb", first.lemma, (Slot(""),))):
        if _is_done(deed) and not deed.subject:
            _, it = places = arguments(deed)
            yield for_all(
                places, implies(both(symbols.atom(rest, it), symbols.atom(deed, *places)), symbols.atom(compound, it))
            )


def _split(compound: Predicate, rest: Predicate, state: Predicate, symbols: Symbols) -> Iterator[Formula]:
    """A passport that is fake is a fake passport, though that is no passport. A late fee is not late."""
    for name, other in list(symbols.predicates.items()):  # a supplier of the firm is a supplier
        places = arguments(other)
        if (
            other.word == rest.word
            and other.slots
            and symbols.atom(rest, *places[:1]) in symbols.consequences.get(name, ())
        ):
            yield for_all(places, implies(symbols.atom(other, *places), symbols.atom(rest, places[0])))
    whole, noun, quality = (symbols.atom(one, OWN) for one in (compound, rest, state))
    first = compound.modifiers[0]
    is_fixed = (
        lexicon.phrase(" ".join([*(one.text for one in compound.modifiers), compound.word]).lower()) is Phrase.FIXED
    )
    if not is_privative(first) and not is_fixed:
        yield forall(OWN, same(whole, both(noun, quality)))
    elif not is_fixed:
        yield forall(OWN, implies(both(noun, quality), whole))
        if first.kind != "adjective":
            yield forall(OWN, implies(whole, quality))


def _is_done(state: Predicate) -> bool:
    return state.mood in (("past",), ("perfect",))


def opposites(symbols: Symbols, stated: Sequence[str]) -> Iterator[Formula]:
    """What is unsigned is just what is not signed. That holds of few words: who is not kind need not be unkind."""
    states = [one for name in stated if (one := symbols.predicates[name]).kind in ("adjective", "passive", "noun")]
    if not any(_DENIAL.match(one.word.lower()) or not one.word.isalpha() for one in states):
        return
    by_word: dict[str, list[Predicate]] = defaultdict(list)
    for state in (one for one in states if not one.modifiers and not one.subject):
        by_word[_words(state._replace(slots=()))].append(state)
    for word, denials in list(by_word.items()):
        plain = _DENIAL.sub("", word)
        for denial, state in product(denials, by_word.get(plain, ()) if plain != word else ()):
            is_result = state.kind == "passive" and word.startswith("un") and state.word in Mark.RESULT
            is_at_once = denial.mood == state.mood or (is_result and not denial.mood and _is_done(state))
            is_plain = TENSES.issuperset(state.mood) and denial.slots == state.slots
            if (is_result or plain in _TWO_WAYS) and is_at_once and is_plain:
                places = arguments(state)
                yield for_all(places, same(symbols.atom(denial, *places), negate(symbols.atom(state, *places))))


def values(symbols: Symbols, stated: Sequence[str]) -> Iterator[Formula]:
    """The values of one attribute rule each other out. An order whose status is "pending" is a pending order."""
    predicates = [symbols.predicates[name] for name in stated]
    named = [(one, pair) for one in predicates if not one.mood and not one.subject and (pair := value_in(one))]
    for (first, ours), (second, theirs) in combinations(named, 2):
        if ours[0] == theirs[0]:
            yield forall(OWN, negate(both(symbols.atom(first, OWN), symbols.atom(second, OWN))))
    for predicate, (attribute, value) in named:
        is_valued = symbols.atom(predicate, OWN)
        for other in (
            one for one in predicates if one.arity == 1 and one.kind != "verb" and not one.mood and not one.subject
        ):
            if in_one_spelling(_words(other).strip('"')) in (value, f"{value} {attribute}"):
                yield forall(OWN, same(symbols.atom(other, OWN), is_valued))
            elif other.modifiers and in_one_spelling(other.modifiers[0].text.strip('"').lower()) == value:
                rest = symbols.atom(other._replace(modifiers=other.modifiers[1:]), OWN)
                yield forall(OWN, same(symbols.atom(other, OWN), both(rest, is_valued)))


@lru_cache(maxsize=20_000)
def _words(state: Predicate) -> str:
    said = verb_phrase(state._replace(mood=()), [""]) or ""
    return said.removeprefix("is ").removeprefix("a ").removeprefix("an ").lower().replace("-", " ")


def _sorts(
    state: Predicate, compound: Predicate, symbols: Symbols, premises: Collection[Formula], usage: Usage
) -> bool:
    """Whether the text uses a word to sort the things of one kind. A small elephant is not small as a mouse is."""
    noun, modifier = compound.word.lower(), compound.modifiers[0]
    is_someone = is_for_people(noun) or is_animal(noun)
    if noun in Mark.OF_LANGUAGE and state.word[:1].isupper():
        return False
    if is_someone and state.kind == "noun" and not state.word[:1].isupper():
        return False
    is_category = modifier.text in Mark.EXCLUSIVE or state.word[:1].isupper() or modifier.kind == "passive"
    applied = usage.applied.get(name := symbols.name(state), {})
    told = (formula for formulas in applied.values() for formula in formulas if formula in premises)
    is_category |= state.word in _TWO_WAYS or any(_defines(name, noun, formula, symbols) for formula in told)
    if is_someone and not is_category:
        return False  # a heavy smoker need not be heavy
    is_sorting = False
    for said, formulas in applied.items():
        for formula in formulas:
            if noun not in _nouns(said.terms[0], formula, symbols, usage):
                if isinstance(said.terms[0], Variable) and not is_category:
                    return False  # a rule has the word of other things, by some other standard
            elif isinstance(said.terms[0], Variable):
                if _is_said_of_all(noun, formula, symbols) and not is_category:
                    return False
                is_sorting |= formula in premises
            else:
                is_sorting |= is_category or modifier.kind == "noun" or not is_privative(modifier)
    return is_sorting


def _defines(name: str, noun: str, formula: Formula, symbols: Symbols) -> bool:
    """As "a dog is large if it weighs over 25 kg" does."""
    rule = parts_of_rule(formula)
    said = [symbols.predicates.get(one.predicate) for condition in rule.conditions for one in atoms(condition)]
    is_concluded = [one.predicate for one in atoms(rule.consequence)] == [name] and len(rule.consequence) == 1
    is_measured = None in said  # a measure is no predicate
    is_about_such = any(one and one.kind == "noun" and one.word.lower() == noun for one in said)
    return is_concluded and is_about_such and is_measured


def _nouns(term: Term, formula: Formula, symbols: Symbols, usage: Usage) -> set[str]:
    """All that the text says something is."""
    nouns = set(usage.thing(term, formula).nouns)
    if isinstance(term, str):
        told = (name for name, applied in usage.applied.items() if any(one.terms[0] == term for one in applied))
        nouns |= {said.word for name in told if (said := symbols.predicates.get(name)) and said.kind == "noun"}
    return {noun.lower() for noun in nouns}


def _is_said_of_all(noun: str, formula: Formula, symbols: Symbols) -> bool:
    """As in "no elephant is small"."""
    rule = parts_of_rule(formula)
    said = [symbols.predicates.get(one.predicate) for condition in rule.conditions for one in atoms(condition)]
    return said == [Predicate("noun", noun)] and all(len(list(atoms(one))) == 1 for one in conjuncts(rule.consequence))
