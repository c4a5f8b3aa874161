"""Links about individuals: who counts as a person, which phrases may name one thing, and wholes and their members."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import Final

from tollens.logic.formula import EQUALS, IFF, TOP, Formula, Variable, atoms, connect, exists, forall, negate
from tollens.logic.reading import Reading
from tollens.readers.english.assumptions import constants_in, predicates_in, words_of
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.links.likeness import are_alike, is_slip, may_be_kin, meaning_of, stem
from tollens.readers.english.links.link import Link
from tollens.readers.english.meaning.context import Text
from tollens.readers.english.meaning.formulas import equal, for_all, free_variables, implies, same, substitute
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import OWN, PERSON, Individual, Symbols, arguments
from tollens.readers.english.tagging import has_trait

_COUNT_ALL: Final = 'Say who is a person, write "something" or "everything", or assume all-persons.'
_SAY_WHAT: Final = "The rules are all about one kind of thing. If this is one, say so."
_TITLES_OF_BODIES: Final = word_set("of state country republic kingdom empire city company corporation corp inc ltd")
_WHERE: Final = (Slot("in"), Slot("from"), Slot("to"))
_MOST_COMPARED: Final = 200


def individual_links(text: Text, problem: Reading, loosened: Sequence[str]) -> Iterator[Link]:
    symbols = text.symbols
    formulas = [*problem.givens, problem.conclusion.formula]
    used = predicates_in(formulas)
    asked = constants_in([problem.conclusion.formula])
    individuals = {
        name: symbols.individuals[name] for name in (*asked, *constants_in(formulas)) if name in symbols.individuals
    }
    if symbols.name(PERSON) in used:
        for name, individual in individuals.items():
            if symbols.atom(PERSON, name) not in formulas:
                yield Link(symbols.atom(PERSON, name), f"{individual.text} counts as a person", advice=_COUNT_ALL)
        if not text.says_person:
            yield Link(forall(OWN, symbols.atom(PERSON, OWN)), "every individual counts as a person", advice=_COUNT_ALL)
    is_identity_asked = [one.predicate for one in atoms(problem.conclusion.formula)] == [EQUALS]
    for (first, one), (second, other) in combinations(list(individuals.items())[:_MOST_COMPARED], 2):
        if _may_be_one(one, other):
            yield Link(
                equal(first, second), f"{one.text} is {other.text}", "first", "Use the same words for it each time."
            )
        if (
            EQUALS in used
            and negate(equal(first, second)) not in formulas
            and not (is_identity_asked and first in asked and second in asked)
        ):
            yield Link(negate(equal(first, second)), way="second")
    yield from _wholes(symbols, individuals, [name for name in loosened if name not in used], problem)
    yield from _known_facts(text, individuals, used, problem)
    for name in used:
        predicate = symbols.predicates.get(name)
        if predicate and predicate.kind == "noun" and predicate.arity == 1 and not predicate.subject:
            words = [*(modifier.text for modifier in predicate.modifiers), predicate.word]
            initials = "".join(word[0] for word in words).upper()
            is_universe = text.survey.is_universe(predicate.word) and not predicate.modifiers
            if predicate != PERSON and (is_universe or text.survey.is_divided(predicate.word, predicate.modifiers)):
                subjects = {one.terms[0] for formula in formulas for one in atoms(formula)}
                yield from (
                    Link(symbols.atom(predicate, one), advice=_SAY_WHAT) for one in individuals if one in subjects
                )
            for constant, individual in individuals.items():  # "PR 17" may be a pull request, and "Lake Como" a lake
                parts = re.split(r"[\s#-]+", individual.text)
                is_told = predicate.word in map(str.lower, parts) or (len(initials) > 1 and initials in parts)
                if individual.kind == "name" and len(parts) > 1 and is_told:
                    yield Link(symbols.atom(predicate, constant))
        if predicate and predicate.kind == "noun" and predicate.word in text.dependent and predicate.arity == 2:
            (first_one, owner), another = arguments(predicate), Variable("another")
            has_both = [symbols.atom(predicate, first_one, owner), symbols.atom(predicate, another, owner)]
            unique = implies(has_both[0], implies(has_both[1], equal(first_one, another)))
            yield Link(for_all([first_one, another, owner], unique), f"each has just one {predicate.word}")
            for constant in individuals:
                if any(
                    one.predicate == name and one.terms[1] == constant for formula in formulas for one in atoms(formula)
                ):
                    yield Link(exists(OWN, symbols.atom(predicate, OWN, constant)))


def _may_be_one(first: Individual, second: Individual) -> bool:
    """ "Mary Shaw" and "Mary", "the red car" and "this car", "the sofa" and "the couch"."""
    if {first.text, second.text} in ({"I", "we"}, {"it", "today"}):
        return True
    if "pronoun" in (first.kind, second.kind):
        pronoun, other = (first, second) if first.kind == "pronoun" else (second, first)
        return pronoun.text in ("he", "she", "they") and other.kind != "pronoun"
    words = [set(map(stem, words_of(one.text))) for one in (first, second)]
    initials = ["".join(word[0] for word in one.text.split() if word[0].isupper()) for one in (first, second)]
    if first.kind == second.kind == "name":
        bare = [one.text.removeprefix("the ").replace(".", "") for one in (first, second)]
        if (bare[0] == initials[1] and len(bare[0]) > 1) or (bare[1] == initials[0] and len(bare[1]) > 1):
            return True
        whole = [words_of(one.text) for one in (first, second)]
        apart = [" ".join(sorted(one - other)) for one, other in (whole, whole[::-1])]
        is_retitled = bool(whole[0] & whole[1]) and all(map(_is_title_of_a_body, apart))  # "the State of Ruritania"
        return not all(apart) or is_slip(*apart) or is_retitled
    heads = [stem(one.head.lower()) if one.head else "" for one in (first, second)]
    is_same_head = not all(heads) or heads[0] == heads[1]
    is_owner = any(
        one.kind == "name" and re.search(r"'s | of ", other.text) for one, other in ((first, second), (second, first))
    )
    if is_same_head and not is_owner and (words[0] <= words[1] or words[1] <= words[0]):
        return True
    if not first.head or not second.head or is_same_head or words[0] - {heads[0]} != words[1] - {heads[1]}:
        return False
    if first.kind == second.kind == "stuff" and may_be_kin((first.head, "noun"), (second.head, "noun")):
        return True
    this, that = meaning_of(first.head, "noun"), meaning_of(second.head, "noun")
    return are_alike(this, that) or bool(this.wider & that.commonest or that.wider & this.commonest)


def _known_facts(
    text: Text, individuals: dict[str, Individual], used: Iterable[str], problem: Reading
) -> Iterator[Link]:
    """That whoever is called "she" is female, and that one place may lie in another."""
    symbols = text.symbols
    for predicate in (symbols.predicates[name] for name in used if name in symbols.predicates):
        if predicate.word in ("male", "female") and predicate.arity == 1:
            for name in (name for name in individuals if name in text.called):
                fact = symbols.atom(predicate, name)
                yield Link(fact if (text.called[name] == "she") == (predicate.word == "female") else negate(fact))
        if predicate.slots[-1:] and predicate.slots[-1] in _WHERE and predicate.arity == 2:
            told = constants_in(premise.formula for premise in problem.premises)
            places = [name for name, one in individuals.items() if has_trait(one.text, "noun", Trait.PLACE)]
            for new, old in product(
                [name for name in places if name not in told], [name for name in places if name in told]
            ):
                yield Link(forall(OWN, same(symbols.atom(predicate, OWN, old), symbols.atom(predicate, OWN, new))))


def _is_title_of_a_body(words: str) -> bool:
    return set(words.split()) <= _TITLES_OF_BODIES


def _wholes(symbols: Symbols, individuals: dict[str, Individual], parts: list[str], problem: Reading) -> Iterator[Link]:
    """What is said of "the guests", "water" or "the whale" may be meant of each one, and the other way round."""
    stated = [*(premise.formula for premise in problem.premises), problem.conclusion.formula]
    said: dict[str, dict[Formula, None]] = defaultdict(dict)
    for one in (one for formula in stated for one in atoms(formula)):
        for term in one.terms:
            if isinstance(term, str):
                said[term][Formula((one,))] = None
    nouns = {symbols.predicates[name].word.lower() for name in predicates_in(stated) if name in symbols.predicates}
    nouns |= {symbols.predicates[name].word for name in parts if symbols.predicates[name].kind == "noun"} & {
        one.head for one in individuals.values() if one.kind == "stuff"
    }
    for name, individual in individuals.items():
        noun = individual.head or individual.text.removeprefix("the ").lower()
        noun = noun if noun in nouns else noun.removesuffix("s")
        is_pointed_at = individual.text.startswith(("this ", "that ")) or individual.kind in ("witness", "pronoun")
        if noun not in nouns or is_pointed_at or len(noun) < 2:
            continue
        member = individual.description if individual.description != TOP else symbols.atom(Predicate("noun", noun), OWN)
        yield Link(substitute(member, {OWN: name}), f"{individual.text} counts as one {noun}")
        for fact in said[name]:
            alike = connect(IFF, substitute(fact, {name: OWN}), fact)
            variables = sorted(free_variables(fact))
            yield Link(
                for_all([OWN, *variables], implies(member, alike)),
                f"what holds of {individual.text} holds of every {noun}",
            )
