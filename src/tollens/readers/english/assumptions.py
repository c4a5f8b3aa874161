"""What a reading adds to the premises: what the wording itself says, and the conventions about names and persons."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, compress
from typing import Final, TypeVar

from tollens.logic.formula import (
    EQUALS,
    IFF,
    TOP,
    Atom,
    Formula,
    atom,
    atoms,
    connect,
    forall,
    is_comparison,
    leaves,
)
from tollens.logic.problem import ONE_OCCASION, Addition, Case, Cases, certain
from tollens.logic.reading import Assumption
from tollens.logic.records import NamedTuple
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.distinct_names import names_apart
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.lexicon.words import analyses, has_trait
from tollens.readers.english.meaning.formulas import for_all, implies, individuals_in, renamed, substitute
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.symbols import OWN, PERSON, Symbols, arguments
from tollens.readers.english.tagging import LETTER
from tollens.readers.english.workings import Workings
from tollens.readers.reuse import union, united

T = TypeVar("T")

_SPEAKERS: Final = ("I", "you", "he", "she")


def predicates_in(formulas: Iterable[Formula]) -> dict[str, None]:
    """In order of first use, with sentence letters. A comparison gives its scales, and what it counts."""
    found: dict[str, None] = {}
    for symbol in chain.from_iterable(formulas):
        if isinstance(symbol, str):
            found[symbol] = None
        elif type(symbol) is not Atom:
            continue
        elif not is_comparison(symbol):
            found[symbol.predicate] = None
        else:
            _, *counted = leaves(comparison := Formula((symbol,)))
            found |= dict.fromkeys(functions_in([comparison])) | predicates_in(Formula((one,)) for one in counted)
    return found


def constants_in(formulas: Iterable[Formula]) -> dict[str, None]:
    individuals = individuals_in(Formula(tuple(chain.from_iterable(formulas))))
    return {term: None for term in individuals if isinstance(term, str)}


class _Used(NamedTuple):
    """By some statements. A symbol is a name, with whether it is a constant's."""

    always: set[tuple[str, bool]]
    """The symbols that one of them has on all its readings."""
    ambiguous: dict[Cases, list[set[tuple[str, bool]]]]
    """With the symbols of each case."""


def additions_for(
    discourse: Discourse,
    statements: Sequence[Cases],
    granted: Iterable[Formula],
    synonyms: Sequence[tuple[str, str]],
    workings: Workings,
) -> list[Addition]:
    """Each is made on the readings that have its symbols: there need be no dog where "the dog" is no phrase."""
    symbols = discourse.symbols
    is_certain = max(map(len, statements), default=1) == 1
    used = _Used(set(), {}) if is_certain else workings.total(_used_by, united, statements, symbols)
    holders, formulas = _holders(used), list(workings.total(_formulas_in, union, statements))
    unsure = {name for name, is_constant in holders if is_constant}
    assumptions = _Assumptions(discourse, statements, formulas, workings).all(granted, synonyms, unsure)
    additions = workings.each(_as_addition, assumptions)
    if not holders:
        return additions
    found = []
    for addition, names in zip(additions, workings.each(_symbols_of, additions), strict=True):
        needed = next((name for name in names if name in holders), None)
        found += [] if needed else [addition]
        for cases in holders[needed] if needed else ():
            formula, each = addition.cases[0].formula, zip(cases, used.ambiguous[cases], strict=True)
            made = (Case(guard, formula if needed in own else TOP) for (guard, _), own in each)
            found.append(Addition(addition.kind, tuple(made)))
    return found


def _formulas_in(statements: Sequence[Cases]) -> dict[Formula, None]:
    return {formula: None for cases in statements for _, formula in cases}


def _used_by(statements: Sequence[Cases], symbols: Symbols) -> _Used:
    def used_in(formulas: Sequence[Formula]) -> set[tuple[str, bool]]:
        return set(_symbols_in([*formulas, *descriptions(symbols, formulas).values()]))

    ambiguous = {cases: [used_in([one]) for _, one in cases] for cases in statements if len(cases) > 1}
    always = used_in([cases[0].formula for cases in statements if len(cases) == 1])
    return _Used(always.union(*(set.intersection(*each) for each in ambiguous.values())), ambiguous)


def _holders(used: _Used) -> dict[tuple[str, bool], list[Cases]]:
    """For each symbol that some readings lack, the statements that have it on others."""
    holders: dict[tuple[str, bool], list[Cases]] = {}
    for cases, each in used.ambiguous.items():
        if not all(map(used.always.issuperset, each)):
            for name in set().union(*each) - used.always:
                holders.setdefault(name, []).append(cases)
    return holders


def _as_addition(assumption: Assumption) -> Addition:
    return Addition(assumption.kind, certain(renamed(assumption.formula)))


def _symbols_of(addition: Addition) -> list[tuple[str, bool]]:
    return _symbols_in([addition.cases[0].formula])


def _symbols_in(formulas: Sequence[Formula]) -> list[tuple[str, bool]]:
    """Constants first. Each name comes with whether it is one, as a predicate may have the same name."""
    return [*((name, True) for name in constants_in(formulas)), *((name, False) for name in predicates_in(formulas))]


class _Assumptions:
    """Only those that can bear on the formulas."""

    def __init__(
        self, discourse: Discourse, statements: Sequence[Cases], formulas: list[Formula], workings: Workings
    ) -> None:
        self._discourse, self._statements, self._workings = discourse, statements, workings
        self._symbols = symbols = discourse.symbols
        constants = workings.total(constants_in, union, formulas)
        self._described = _descriptions_of(symbols, constants)
        self._formulas = [*formulas, *self._described.values()]
        self._constants = list(constants | constants_in(self._described.values()))
        self._written = workings.total(predicates_in, union, formulas)
        every = self._written | predicates_in(self._described.values())
        self._stated = list(filter(symbols.predicates.__contains__, every))

    def all(
        self, granted: Iterable[Formula], synonyms: Sequence[tuple[str, str]], unsure: set[str]
    ) -> list[Assumption]:
        """With what they were `granted` by the lexicon. Some readings lack the `unsure` constants."""
        rules, personhood = self._rules(granted, synonyms), self._personhood()
        uses = Counter[str]()
        if self._described:
            every = [*self._formulas, *(rule.formula for rule in rules + personhood)]
            uses.update(chain.from_iterable(self._workings.each(_predicates_of, every)))
        found = [
            Assumption("description", formula)
            for formula in self._described.values()
            if any(uses[name] > 1 for name in _predicates_of(formula))
        ]
        found += rules
        used = set(self._written).union(
            *self._workings.each(_predicates_of, [one.formula for one in found], key="rules")
        )
        needs = self._workings.each(_predicates_of, [one.formula for one in personhood], key="persons")
        found += compress(personhood, map(used.issuperset, needs))
        if EQUALS in used:
            equations = self._workings.total(_equations, union, self._formulas)
            apart = names_apart(_words_of_names(self._symbols, self._constants), equations, unsure)
            found += [Assumption("distinct names", formula) for formula in apart]
        return found

    def _once(self, function: Callable[[Symbols, list[str]], Iterable[T]]) -> list[T]:
        """For what depends on the stated predicates alone."""
        symbols, stated = self._symbols, self._stated
        return self._workings.once(function, symbols, stated, lambda: function(symbols, stated))

    def _rules(self, granted: Iterable[Formula], synonyms: Sequence[tuple[str, str]]) -> list[Assumption]:
        symbols, stated, constants, names = self._symbols, self._stated, self._constants, set(self._stated)
        rules = [
            *_synonyms(symbols, stated, constants, synonyms),
            *self._once(_consequences),
            *self._once(_passives_and_frequencies),
            *(Assumption("kind", rule) for rule in granted if names.issuperset(_predicates_of(rule))),
        ]
        if self._discourse.known.dependent or any(self._once(_may_infer)):
            rules += self._inferences(rules)
        individuals = (symbols.individuals[name] for name in constants if name in symbols.individuals)
        if any((" " if one.kind == "name" else " of ") in one.text for one in individuals):
            from tollens.readers.english.inferences.names import kinds_in_names

            told = [one for cases in self._statements[:-1] for _, one in cases]
            rules += [Assumption("description", one) for one in kinds_in_names(symbols, stated, constants, told)]
        return rules

    def _inferences(self, made: list[Assumption]) -> list[Assumption]:
        """What the marks on words license, and is not `made` already."""
        from tollens.readers.english.inferences import Inferences

        statements, workings = self._statements, self._workings
        inferences = Inferences(self._discourse, self._stated, self._formulas, workings)
        told, asked = ([one for cases in part for _, one in cases] for part in (statements[:-1], statements[-1:]))
        rules = dict.fromkeys(workings.each(renamed, list(inferences.rules(statements, told))))
        known = set(workings.each(renamed, [one.formula for one in made], key="made")) if rules else ()
        found = [Assumption("wording", rule) for rule in rules if rule not in known]
        # "Paid by card" gives "paid", which then has to meet "pays" as if the text had said it.
        more = [inferences.reworded(part) for part in (told, asked)] if found else []
        if any(more):
            from tollens.readers.english.occasions import occasion_links

            links, names = occasion_links(self._symbols, told, asked + more[1], workings, more[0]), set(self._stated)
            found += [Assumption(ONE_OCCASION, link) for link in links if not names.issuperset(_predicates_of(link))]
        return found

    def _personhood(self) -> list[Assumption]:
        symbols, known = self._symbols, self._discourse.known
        if PERSON not in map(symbols.predicates.__getitem__, self._stated):
            return []
        if "all-persons" in self._discourse.switches:
            return [Assumption("all-persons", forall(OWN, symbols.atom(PERSON, OWN)))]
        if known.is_about_personhood:
            return []
        found = []
        for name in self._constants:
            individual = symbols.individuals.get(name)
            if individual and name not in known.things and (individual.kind == "name" or individual.text in _SPEAKERS):
                found.append(Assumption("personhood", symbols.atom(PERSON, name)))
        return found + list(filter(None, self._workings.each(_if_for_people, self._stated, symbols)))


def _predicates_of(formula: Formula) -> dict[str, None]:
    return predicates_in([formula])


def _equations(formulas: Sequence[Formula]) -> dict[Formula, None]:
    return {formula: None for formula in formulas if any(one.predicate == EQUALS for one in atoms(formula))}


def _may_infer(symbols: Symbols, names: list[str]) -> Iterator[bool]:
    """Single words bear on each other only if they are one word, a doer and a deed, or opposites by a prefix."""
    stated = [symbols.predicates[name] for name in names]
    yield len({one.word.lower() for one in stated}) < len(stated) or not all(map(_stands_alone, stated))


@lru_cache(maxsize=20_000)
def _stands_alone(predicate: Predicate) -> bool:
    word = predicate.word
    is_plain = word.isalpha() and not word.lower().startswith(("un", "in", "il", "non", "item", "object"))
    is_habit = Pairing.HABIT.partners(word) or Pairing.HABIT.sources(word)
    return is_plain and not (predicate.slots or predicate.modifiers or is_habit)


def descriptions(symbols: Symbols, formulas: Iterable[Formula]) -> dict[str, Formula]:
    """That the cat is a cat, for each description, and each one inside another."""
    return _descriptions_of(symbols, constants_in(formulas))


def _descriptions_of(symbols: Symbols, constants: Iterable[str]) -> dict[str, Formula]:
    found: dict[str, Formula] = {}
    pending = list(constants)
    for name in pending:
        individual = symbols.individuals.get(name)
        if (
            individual
            and individual.kind in ("description", "name")
            and individual.description != TOP
            and name not in found
        ):
            found[name] = substitute(individual.description, {OWN: name})
            pending += constants_in([found[name]])
    return found


def _rule(symbols: Symbols, name: str, consequence: Formula) -> Formula:
    predicate = symbols.predicates[name]
    places = arguments(predicate)
    return for_all(places, implies(symbols.atom(predicate, *places), consequence))


def consequences_of(symbols: Symbols, name: str) -> list[Formula]:
    found = list(symbols.consequences.get(name, ()))
    for formula in found:
        found += [
            one for inner in predicates_in([formula]) for one in symbols.consequences.get(inner, ()) if one not in found
        ]
    return found


def _consequences(symbols: Symbols, stated: list[str]) -> Iterator[Assumption]:
    wanted = set(stated)
    for name in filter(symbols.consequences.get, stated):
        for formula in consequences_of(symbols, name):
            if wanted.issuperset(predicates_in([formula])):
                yield Assumption("wording", _rule(symbols, name, formula))


def _passives_and_frequencies(symbols: Symbols, stated: list[str]) -> Iterator[Assumption]:
    wanted = {symbols.predicates[name] for name in stated}
    has_passive = any(one.kind == "passive" for one in wanted)
    if not has_passive and not any("always" in one.mood or "ever" in one.mood for one in wanted):
        return
    for name in stated:
        predicate = symbols.predicates[name]
        places, mood = arguments(predicate), predicate.mood
        if predicate.kind == "verb" and predicate.slots[:1] == (Slot(""),) and modal_of(mood) in ("", "can", "could"):
            passive = predicate.without_slot(0)._replace(kind="passive")
            if passive in wanted and not predicate.subject:
                yield Assumption("passive", _rule(symbols, name, symbols.atom(passive, *places[1:])))
        plain = [marker for marker in mood if marker != "always"]
        ever = tuple(sorted([*plain, "ever"], key=lambda marker: marker == "progressive"))
        for weaker in dict.fromkeys([tuple(plain), ever]) if not modal_of(mood).endswith(" not") else ():
            if weaker != mood and predicate._replace(mood=weaker) in wanted:
                yield Assumption(
                    "wording", _rule(symbols, name, symbols.atom(predicate._replace(mood=weaker), *places))
                )


def _if_for_people(name: str, symbols: Symbols) -> Assumption | None:
    predicate = symbols.predicates[name]
    if not _is_person(symbols, name) or predicate == PERSON:
        return None
    return Assumption("personhood", _rule(symbols, name, symbols.atom(PERSON, arguments(predicate)[0])))


def _is_person(symbols: Symbols, name: str) -> bool:
    def is_plain(predicate: Predicate) -> bool:
        is_sorted = all(one.kind == "noun" and not _may_unmake(one.lemma) for one in predicate.modifiers)
        is_noun = predicate.kind == "noun" and is_sorted and not predicate.subject
        return is_noun and predicate.mood in ((), ("past",)) and is_for_people(predicate.word)

    return any(is_plain(symbols.predicates[one]) for one in (name, *predicates_in(consequences_of(symbols, name))))


def _may_unmake(noun: str) -> bool:
    """A stroke patient is a person, unlike a robot nurse or a snow man."""
    is_abstract = has_trait(noun, "noun", Trait.ABSTRACT) and not has_trait(noun, "noun", Trait.STUFF)
    return not is_abstract or noun in Mark.PRIVATIVE or noun in Mark.MACHINE or may_qualify(noun)


def words_of(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower())) - {"the", "this", "that", "mr", "mrs", "ms", "dr", "prof"}


def distinct_names(symbols: Symbols, formulas: Sequence[Formula]) -> Iterator[Formula]:
    """Unless the text equates them, or one may be short for the other."""
    return names_apart(_words_of_names(symbols, constants_in(formulas)), formulas, ())


def _words_of_names(symbols: Symbols, constants: Iterable[str]) -> dict[str, set[str]]:
    individuals = ((name, symbols.individuals[name]) for name in constants if name in symbols.individuals)
    return {
        name: words_of(one.text)
        for name, one in individuals
        if one.kind == "name" and not (LETTER.fullmatch(one.text) and name.islower())
    }


def _lemmas(phrase: str) -> set[str]:
    *first, last = phrase.split()
    return {" ".join([*first, lemma]) for lemma in (last, *(one.lexeme.lemma for one in analyses(last)))}


def _synonyms(
    symbols: Symbols, stated: list[str], constants: list[str], synonyms: Sequence[tuple[str, str]]
) -> Iterator[Assumption]:
    """Two predicates or individuals that differ only by declared synonyms are the same."""
    if not synonyms:
        return
    groups: list[set[str]] = []
    for pair in synonyms:
        words = _lemmas(pair[0]) | _lemmas(pair[1])
        groups = [group for group in groups if not group & words] + [
            words.union(*(one for one in groups if one & words))
        ]
    same = {word: min(group) for group in groups for word in group}
    pattern = re.compile(r"\b(?:an(?= )|" + "|".join(map(re.escape, sorted(same, key=len, reverse=True))) + r")\b")

    def key(words: str) -> str:
        return pattern.sub(lambda match: same.get(match[0], "a"), words.lower())

    seen: dict[object, str] = {}
    for name in stated:
        predicate = symbols.predicates[name]
        wording = " ".join([predicate.subject, *(one.text for one in predicate.modifiers), predicate.word])
        slots = tuple((role, filler and key(filler)) for role, filler in predicate.slots)
        first = seen.setdefault((predicate.kind == "verb", key(wording), predicate.mood, slots), name)
        if first != name:
            places = arguments(predicate)
            sides = (symbols.atom(symbols.predicates[one], *places) for one in (first, name))
            yield Assumption("synonym", for_all(places, connect(IFF, *sides)))
    for name in constants:
        first = seen.setdefault(key(symbols.individuals[name].text), name) if name in symbols.individuals else name
        if first != name:
            yield Assumption("synonym", atom(EQUALS, first, name))
