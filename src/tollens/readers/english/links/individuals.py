"""Links about individuals: who counts as a person, which phrases may name one thing, and wholes and their members."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import Final

from tollens.logic.distinct import told_apart
from tollens.logic.formula import EQUALS, IFF, TOP, Formula, Variable, atoms, connect, exists, forall, negate
from tollens.readers.english.assumptions import constants_in, predicates_in, words_of
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS, word_set
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.likeness import are_alike, is_slip, may_be_kin, meaning_of, stem
from tollens.readers.english.links.link import Doubt, Link, whether
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.meaning.formulas import equal, for_all, free_variables, implies, same, substitute
from tollens.readers.english.meaning.licences import is_made_up
from tollens.readers.english.nouns import gender_of, is_for_people, is_kind_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import OWN, PERSON, Individual, arguments

_COUNT_ALL: Final = 'Say who is a person, write "something" or "everything", or assume all-persons.'
_ONE_NAME: Final = "If so, use the same words for it each time."
_TITLES_OF_BODIES: Final = word_set("of state country republic kingdom empire city company corporation corp inc ltd")
_CALLED: Final = word_set(
    """city town village borough township municipality hamlet suburb parish district county province state country
    nation kingdom republic empire duchy island isle continent port resort settlement colony region territory firm
    company house month year season festival game sport art science craft field subject discipline profession
    practice act process virtue vice sin crime offence offense concept notion idea problem issue topic"""
)
_TITLES: Final = {"Dr": "doctor", "Prof": "professor", "Sgt": "sergeant", "Mr": "man", "Mrs": "woman", "Ms": "woman"}
_ANYONE: Final = word_set("man woman person guy fellow lady gentleman individual")
_WHERE: Final = (Slot("in"), Slot("from"), Slot("to"))
_MOST_COMPARED: Final = 200


def individual_links(scene: Scene, loosened: Sequence[str]) -> Iterator[Link]:
    symbols = scene.symbols
    used = scene.stated.predicates
    constants = scene.asked.constants | scene.stated.constants
    individuals = {name: symbols.individuals[name] for name in constants if name in symbols.individuals}
    if symbols.name(PERSON) in loosened:
        yield from _persons(scene, individuals)
    yield from _identities(scene, individuals)
    yield from _wholes(scene, individuals, [name for name in loosened if name not in used])
    yield from scene.once(Case).links()
    yield from _only_ones(scene, individuals)
    yield from _known_facts(scene, individuals, used.values())
    long_names = {name: one for name, one in individuals.items() if one.kind == "name" and len(_parts_of(one)) > 1}
    for name, predicate in used.items() if long_names or scene.known.dependent else ():
        if predicate.kind == "noun" and predicate.arity == 1 and not predicate.subject:
            named = (constant for constant, one in long_names.items() if _is_named_after(one, predicate))
            yield from (Link(symbols.atom(predicate, constant), is_likely=True) for constant in named)
        if predicate.kind == "noun" and predicate.word in scene.known.dependent and predicate.arity == 2:
            yield from _one_each(scene, name)


def _persons(scene: Scene, individuals: dict[str, Individual]) -> Iterator[Link]:
    stated = {sketch.formula for sketch, _ in scene.stated.atoms_of([scene.symbols.name(PERSON)])}
    for name, individual in individuals.items():
        if (is_person := scene.symbols.atom(PERSON, name)) not in stated:
            yield Link(is_person, whether(f"{individual.text} counts as a person", _COUNT_ALL), is_likely=True)
    if not scene.known.is_about_personhood:
        doubt = whether("every individual counts as a person", _COUNT_ALL)
        yield Link(forall(OWN, scene.symbols.atom(PERSON, OWN)), doubt)


def _identities(scene: Scene, individuals: dict[str, Individual]) -> Iterator[Link]:
    if len(individuals) < 2:
        return
    has_identity = EQUALS in scene.stated.names
    stated = set(scene.stated if has_identity else ())
    is_identity_asked = [one.predicate for one in atoms(scene.asked[0])] == [EQUALS]
    asked = scene.asked.constants if is_identity_asked else {}
    together = {frozenset(one.terms) for one in scene.written.atoms_with_constants if one.predicate != EQUALS}
    equated = {frozenset(one.terms) for _, one in scene.premises.atoms_of([EQUALS] * has_identity)}
    lists = [set(names) for names in map(told_apart, stated) if names]
    starts, is_short = {name: _start_of(one) for name, one in individuals.items()}, scene.is_short
    for (first, one), (second, other) in combinations(list(individuals.items())[:_MOST_COMPARED], 2):
        is_recalled = is_short and any(_may_recall(scene, *pair) for pair in ((first, second), (second, first)))
        is_unlike = starts[first] and starts[second] and starts[first] != starts[second]
        # In "the dog ate it", it is not the dog.
        is_other = "it" in (one.text, other.text) and frozenset((first, second)) in together
        is_alike = is_recalled or (not is_unlike and _may_be_one(one, other))
        if is_alike and not is_other and not _is_an_attachment(scene, first, second):
            claim = f'"{one.text}" and "{other.text}" are one and the same'
            doubt = Doubt(f'Are "{one.text}" and "{other.text}" one and the same?', claim, _ONE_NAME)
            yield Link(equal(first, second), doubt, "first", is_likely=True)
        if (
            has_identity
            and not any(first in names and second in names for names in lists)
            and (apart := negate(equal(first, second))) not in stated
            and not (first in asked and second in asked)
            and {first, second} not in equated
        ):
            yield Link(apart, way="second")


def _start_of(individual: Individual) -> str:
    """The first letters of a name of one word. Two such names that start differently are not of one individual."""
    is_one_word = individual.kind == "name" and not individual.head and individual.text.isalpha()
    return individual.text.lower()[:2] if is_one_word and individual.text[1:] and words_of(individual.text) else ""


def _may_recall(scene: Scene, phrase: str, name: str) -> bool:
    """ "The company" may be Acme, and "the man" the suspect, unless one sentence has both or each has its own part."""
    one, other = scene.symbols.individuals[phrase], scene.symbols.individuals[name]
    if one.text == f"this {one.head}" and one.head in scene.known.nouns.get(name, ()):
        return True  # "the painting was a gift", and then "this gift"
    if one.text != f"the {one.head}" or one.number != "sg" or other.number != "sg" or is_made_up(one.head):
        return False
    places = [
        {at for at, said in enumerate(scene.statements) if all(it in constants_in([one]) for one in said)}
        for it in (phrase, name)
    ]
    if not places[0].isdisjoint(places[1]) or min(map(len, places)) != 1:
        return False
    if other.kind != "name":
        return one.head in _ANYONE and other.head not in _ANYONE and is_for_people(other.head)
    if places[1] == {len(scene.sketches) - 1}:
        return False
    is_someone = gender_of(other.text.split()) or other.text.split()[0].rstrip(".") in _TITLES
    return is_for_people(one.head) or (not is_someone and is_kind_of(one.head, "organization"))


def _is_an_attachment(scene: Scene, first: str, second: str) -> bool:
    """ "The fee by card" is not "the fee", where it is one reading of the conclusion, and no card is known."""
    shorter, longer = sorted((scene.symbols.individuals[name].text for name in (first, second)), key=len)
    name = first if scene.symbols.individuals[first].text == longer else second
    if not longer.startswith(f"{shorter} ") or all(name in constants_in([one]) for one in scene.asked):
        return False
    told = [*scene.premises, *scene.premises.descriptions.values()]
    known = {word for one in (*predicates_in(told), *constants_in(told)) for word in one.lower().split("_")}
    return known.isdisjoint(words_of(longer.removeprefix(shorter)) - GRAMMAR_WORDS)


def _only_ones(scene: Scene, individuals: dict[str, Individual]) -> Iterator[Link]:
    """Whoever is a husband of Ann is "the husband of Ann"."""
    equations = (one for one in scene.written.atoms_with_constants if one.predicate == EQUALS)
    for name in dict.fromkeys(str(term) for one in equations for term in one.terms if term in individuals):
        individual = individuals[name]
        if individual.kind == "description" and any(len(one.terms) > 1 for one in atoms(individual.description)):
            doubt = whether(f"{individual.text} is the only one")
            yield Link(forall(OWN, implies(individual.description, equal(OWN, name))), doubt, is_likely=True)


def _is_named_after(individual: Individual, noun: Predicate) -> bool:
    """ "PR 17" may be a pull request, and "Lake Como" a lake."""
    initials = "".join(word[0] for word in (*(one.text for one in noun.modifiers), noun.word)).upper()
    parts = _parts_of(individual)
    words = {noun.word, *(one.text.lower() for one in noun.modifiers)}
    return words <= set(map(str.lower, parts)) or (len(initials) > 1 and initials in parts)


def _parts_of(name: Individual) -> list[str]:
    parts = re.split(r"[\s#-]+", name.text)
    return parts + [_TITLES[part] for part in (one.rstrip(".") for one in parts) if part in _TITLES]


def _one_each(scene: Scene, name: str) -> Iterator[Link]:
    """ "Their mother" takes for granted that each has just one."""
    symbols = scene.symbols
    predicate = symbols.predicates[name]
    (one, owner), another = arguments(predicate), Variable("another")
    has_another = implies(symbols.atom(predicate, another, owner), equal(one, another))
    unique = for_all([one, another, owner], implies(symbols.atom(predicate, one, owner), has_another))
    yield Link(unique, whether(f"each has just one {predicate.word}"), is_likely=True)
    owners = (atom.terms[1] for atom in scene.stated.atoms if atom.predicate == name)
    for constant in dict.fromkeys(term for term in owners if isinstance(term, str)):
        yield Link(exists(OWN, symbols.atom(predicate, OWN, constant)), is_likely=True)


@lru_cache(maxsize=20_000)
def _may_be_one(first: Individual, second: Individual) -> bool:
    """ "Mary Shaw" and "Mary", "the red car" and "this car", "the sofa" and "the couch"."""
    if first.members or second.members:
        return False
    if first.text.replace("-", "") == second.text.replace("-", ""):
        return True
    if {first.text, second.text} in ({"I", "we"}, {"it", "today"}, {"it", "this"}, {"it", "that"}, {"they", "these"}):
        return True
    if _is_called(first, second) or _is_called(second, first):
        return True
    if {first.kind, second.kind} == {"group", "description"} and first.number != second.number:
        return False
    if "pronoun" in (first.kind, second.kind):
        pronoun, other = (first, second) if first.kind == "pronoun" else (second, first)
        is_pointed_at = pronoun.text == "this" and other.text.startswith("this ")
        return is_pointed_at or (pronoun.text in ("he", "she", "it", "they") and other.kind != "pronoun")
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
    if first.kind == second.kind == "description" and any(map(_is_short_for, (first, second), (second, first))):
        return True
    if first.head and is_same_head and _differ_by_a_synonym(first.text, second.text):
        return True
    if not first.head or not second.head or is_same_head or words[0] - {heads[0]} != words[1] - {heads[1]}:
        return False
    if first.kind == second.kind == "stuff" and may_be_kin((first.head, "noun"), (second.head, "noun")):
        return True
    if Pairing.SAME.holds(first.head, second.head):
        return True
    this, that = meaning_of(first.head, "noun"), meaning_of(second.head, "noun")
    return are_alike(this, that) or bool(this.wider & that.commonest or that.wider & this.commonest)


def _differ_by_a_synonym(first: str, second: str) -> bool:
    """ "The grey alloy" and "the gray alloy", "the big crate" and "the large crate"."""
    ours, theirs = words_of(first) - words_of(second), words_of(second) - words_of(first)
    return len(ours) == len(theirs) == 1 and are_alike(*(meaning_of(one, "adjective") for one in (*ours, *theirs)))


def _is_short_for(short: Individual, long: Individual) -> bool:
    """ "The database" for "the database server"."""
    return long.text.lower() == f"{short.text} {long.head}".lower()


def _is_called(thing: Individual, name: Individual) -> bool:
    """ "The firm of Holt" may be Holt and "the game of chess" chess, but "the roof of the house" is no house."""
    if not thing.head or not thing.text.lower().endswith(f"{thing.head} of {name.text}".lower()):
        return False
    return thing.head in _CALLED or is_kind_of(name.head, thing.head, in_any_sense=True)


def _known_facts(scene: Scene, individuals: dict[str, Individual], used: Iterable[Predicate]) -> Iterator[Link]:
    """That whoever is called "she" is female, and that one place may lie in another."""
    symbols, called = scene.symbols, scene.known.called
    for predicate in used:
        if predicate.word in ("male", "female") and predicate.arity == 1:
            for name in (name for name in individuals if name in called):
                fact = symbols.atom(predicate, name)
                yield Link(fact if (called[name] == "she") == (predicate.word == "female") else negate(fact))
        if predicate.slots and predicate.slots[-1] in _WHERE and predicate.arity == 2:
            told = scene.premises.constants
            places = [name for name, one in individuals.items() if has_trait(one.text, "noun", Trait.PLACE)]
            for new, old in product(
                [name for name in places if name not in told], [name for name in places if name in told]
            ):
                alike = same(symbols.atom(predicate, OWN, old), symbols.atom(predicate, OWN, new))
                doubt = whether(f"one of {individuals[old].text} and {individuals[new].text} lies in the other")
                yield Link(forall(OWN, alike), doubt)


def _is_title_of_a_body(words: str) -> bool:
    return set(words.split()) <= _TITLES_OF_BODIES


def _wholes(scene: Scene, individuals: dict[str, Individual], parts: list[str]) -> Iterator[Link]:
    """What is said of "the guests", "water" or "the whale" may be meant of each one, and the other way round."""
    symbols, is_a_case = scene.symbols, scene.once(Case).is_in_their_words
    ruled = scene.premises.those(lambda one: not one.is_a_fact).constants
    nouns = set(map(str.lower, scene.written.words))
    nouns |= {symbols.predicates[name].word for name in parts if symbols.predicates[name].kind == "noun"} & {
        one.head for one in individuals.values() if one.kind == "stuff"
    }
    for name, individual in individuals.items():
        noun = individual.head or individual.text.removeprefix("the ").lower()
        noun = noun if noun in nouns else noun.removesuffix("s")
        is_pointed_at = individual.text.startswith(("this ", "that ")) or individual.kind in ("witness", "pronoun")
        is_pointed_at |= individual.text.startswith(("my ", "our ")) and (individual.kind, individual.number) == (
            "description",
            "sg",
        )
        is_pointed_at |= (
            is_a_case and (individual.kind, individual.number) == ("description", "sg") and name not in ruled
        )
        if noun not in nouns or is_pointed_at or len(noun) < 2:
            continue
        member = individual.description if individual.description != TOP else symbols.atom(Predicate("noun", noun), OWN)
        is_one = f"{individual.text} counts as one {noun}"
        claim = f'"{noun}" is the same thing each time' if individual.text == noun else is_one
        yield Link(substitute(member, {OWN: name}), whether(claim))
        for fact in (Formula((one,)) for one in scene.written.atoms_with_constants if name in one.terms):
            alike = connect(IFF, substitute(fact, {name: OWN}), fact)
            variables = sorted(free_variables(fact))
            yield Link(
                for_all([OWN, *variables], implies(member, alike)),
                whether(f"what holds of {individual.text} holds of every {noun}"),
            )
