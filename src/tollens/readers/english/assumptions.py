"""What a reading adds to the premises: what the wording itself says, and the conventions about names and persons."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain
from typing import Final

from tollens.logic.formula import (
    EQUALS,
    IFF,
    TOP,
    Atom,
    Formula,
    atom,
    connect,
    forall,
    is_comparison,
    leaves,
)
from tollens.logic.problem import ONE_OCCASION, Addition, Case, Cases, certain
from tollens.logic.reading import Assumption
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


def additions_for(
    discourse: Discourse, statements: Sequence[Cases], granted: Iterable[Formula], synonyms: Sequence[tuple[str, str]]
) -> list[Addition]:
    """Each is made on the readings that have its symbols: there need be no dog where "the dog" is no phrase."""
    symbols = discourse.symbols
    formulas = list(dict.fromkeys(formula for cases in statements for _, formula in cases))
    assumptions = _assumptions(discourse, statements, formulas, granted, synonyms)
    if all(len(cases) == 1 for cases in statements):
        return [Addition(kind, certain(formula)) for kind, formula in assumptions]
    used = {one: _symbols_in([one, *descriptions(symbols, [one]).values()]) for one in formulas}
    always = {
        name for cases in statements for name in used[cases[0].formula] if all(name in used[one] for _, one in cases)
    }
    holders: dict[tuple[str, bool], dict[Cases, None]] = {}
    for cases in statements:
        for name in (name for _, formula in cases for name in used[formula] if name not in always):
            holders.setdefault(name, {})[cases] = None
    additions = []
    for kind, formula in assumptions:
        needed = next((name for name in _symbols_in([formula]) if name in holders), None)
        if needed is None:
            additions.append(Addition(kind, certain(formula)))
        for cases in holders[needed] if needed else ():
            made = (Case(guard, formula if needed in used[own] else TOP) for guard, own in cases)
            additions.append(Addition(kind, tuple(made)))
    return additions


def _symbols_in(formulas: Sequence[Formula]) -> list[tuple[str, bool]]:
    """Constants first. Each name comes with whether it is one, as a predicate may have the same name."""
    return [*((name, True) for name in constants_in(formulas)), *((name, False) for name in predicates_in(formulas))]


def _assumptions(
    discourse: Discourse,
    statements: Sequence[Cases],
    formulas: Sequence[Formula],
    granted: Iterable[Formula],
    synonyms: Sequence[tuple[str, str]],
) -> list[Assumption]:
    """Only those that can bear on the formulas, and what they were `granted` by the lexicon."""
    symbols = discourse.symbols
    described = descriptions(symbols, formulas)
    everything = [*formulas, *described.values()]
    stated = [name for name in predicates_in(everything) if name in symbols.predicates]
    names, constants = set(stated), list(constants_in(everything))
    rules = [
        *_synonyms(symbols, stated, constants, synonyms),
        *_consequences(symbols, stated),
        *_passives_and_frequencies(symbols, stated),
        *(Assumption("kind", rule) for rule in dict.fromkeys(granted) if names >= predicates_in([rule]).keys()),
    ]
    if discourse.known.dependent or _may_infer([symbols.predicates[name] for name in stated]):
        rules += _inferences(discourse, statements, everything, stated, rules)
    individuals = (symbols.individuals[name] for name in constants if name in symbols.individuals)
    if any((" " if one.kind == "name" else " of ") in one.text for one in individuals):
        from tollens.readers.english.inferences.names import kinds_in_names

        told = [one for cases in statements[:-1] for _, one in cases]
        rules += [Assumption("description", one) for one in kinds_in_names(symbols, stated, constants, told)]
    is_about_persons = any(symbols.predicates[name] == PERSON for name in stated)
    personhood = list(_personhood(discourse, stated, constants)) if is_about_persons else []
    uses = _count_uses([*everything, *(rule.formula for rule in rules + personhood)] if described else ())
    found = [
        Assumption("description", formula)
        for formula in described.values()
        if any(uses[name] > 1 for name in predicates_in([formula]))
    ]
    used = predicates_in([*formulas, *(one.formula for one in found + rules)])
    found += rules + [one for one in personhood if all(name in used for name in predicates_in([one.formula]))]
    if EQUALS in used:
        apart = distinct_names(symbols, everything, _unsure_names(symbols, statements))
        found += [Assumption("distinct names", formula) for formula in apart]
    return [Assumption(kind, renamed(formula)) for kind, formula in found]


def _may_infer(stated: list[Predicate]) -> bool:
    """Single words bear on each other only if they are one word, a doer and a deed, or opposites by a prefix."""
    words = {one.word.lower() for one in stated}
    return len(words) < len(stated) or any(
        one.slots
        or one.modifiers
        or not one.word.isalpha()
        or one.word.lower().startswith(("un", "in", "il", "non", "item", "object"))
        or Pairing.HABIT.partners(one.word)
        or Pairing.HABIT.sources(one.word)
        for one in stated
    )


def _unsure_names(symbols: Symbols, statements: Sequence[Cases]) -> set[str]:
    """Those that no statement has on all its readings."""
    some, always = set[str](), set[str]()
    for cases in statements:
        named = [set(constants_in([one, *descriptions(symbols, [one]).values()])) for _, one in cases]
        some.update(*named)
        always.update(set.intersection(*named))
    return some - always


def _inferences(
    discourse: Discourse,
    statements: Sequence[Cases],
    formulas: list[Formula],
    stated: list[str],
    made: list[Assumption],
) -> list[Assumption]:
    """What the marks on words license, and is not `made` already."""
    from tollens.readers.english.inferences import Inferences

    symbols, inferences = discourse.symbols, Inferences(discourse, stated, formulas)
    told, asked = ([one for cases in part for _, one in cases] for part in (statements[:-1], statements[-1:]))
    rules = dict.fromkeys(map(renamed, inferences.rules(statements, told)))
    known = {renamed(one.formula) for one in made} if rules else ()
    found = [Assumption("wording", rule) for rule in rules if rule not in known]
    # "Paid by card" gives "paid", which then has to meet "pays" as if the text had said it.
    more = [list(inferences.reworded(part)) for part in (told, asked)] if found else []
    if any(more):
        from tollens.readers.english.occasions import occasion_links

        links, names = occasion_links(symbols, told + more[0], asked + more[1]), set(stated)
        found += [Assumption(ONE_OCCASION, link) for link in links if not predicates_in([link]).keys() <= names]
    return found


def _count_uses(formulas: Iterable[Formula]) -> dict[str, int]:
    uses: dict[str, int] = {}
    for formula in formulas:
        for name in predicates_in([formula]):
            uses[name] = uses.get(name, 0) + 1
    return uses


def descriptions(symbols: Symbols, formulas: Iterable[Formula]) -> dict[str, Formula]:
    """That the cat is a cat, for each description, and each one inside another."""
    found: dict[str, Formula] = {}
    pending = list(constants_in(formulas))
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
    if not any(one.kind == "passive" or one.mood for one in wanted):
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


def _personhood(discourse: Discourse, stated: list[str], constants: list[str]) -> Iterator[Assumption]:
    symbols, known = discourse.symbols, discourse.known
    if "all-persons" in discourse.switches:
        yield Assumption("all-persons", forall(OWN, symbols.atom(PERSON, OWN)))
        return
    if known.is_about_personhood:
        return
    for name in constants:
        individual = symbols.individuals.get(name)
        if individual and name not in known.things and (individual.kind == "name" or individual.text in _SPEAKERS):
            yield Assumption("personhood", symbols.atom(PERSON, name))
    for name in stated:
        predicate = symbols.predicates[name]
        if _is_person(symbols, name) and predicate != PERSON:
            yield Assumption("personhood", _rule(symbols, name, symbols.atom(PERSON, arguments(predicate)[0])))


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


def distinct_names(symbols: Symbols, formulas: Sequence[Formula], unsure: Container[str] = ()) -> Iterator[Formula]:
    """Unless the text equates them, or one may be short for the other."""
    names = [
        name
        for name in constants_in(formulas)
        if name in symbols.individuals
        and symbols.individuals[name].kind == "name"
        and not (LETTER.fullmatch(symbols.individuals[name].text) and name.islower())
    ]
    return names_apart({name: words_of(symbols.individuals[name].text) for name in names}, formulas, unsure)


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
