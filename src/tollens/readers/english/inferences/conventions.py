"""What a text of rules takes for granted about its own words. Each becomes a listed assumption."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import permutations
from typing import Final

from tollens.logic.formula import Atom, Formula, Term, Variable, atoms, forall
from tollens.readers.english import lexicon
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.inferences.categories import categories, opposites, values
from tollens.readers.english.inferences.said import Part, Said, Usage
from tollens.readers.english.lexicon import Phrase, Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.formulas import both, equal, for_all, implies, same, substitute
from tollens.readers.english.meaning.licences import is_privative, keeps_its_noun
from tollens.readers.english.nouns import is_animal, is_for_people, is_kind_of, may_be_person
from tollens.readers.english.phrasing import modal_of, verb_phrase
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.symbols import OWN, Symbols, arguments
from tollens.readers.english.tree import Amount, Nominal, Quantified
from tollens.readers.english.workings import Workings
from tollens.readers.reuse import union

_AT_PRESENT: Final = word_set("today now currently still")
_PERMITTED: Final = ("can", "may")
_FORBIDDEN: Final = ("may not", "must not", "shall not")
_OWED: Final = word_set("entitle entitled need require")
_HAVE: Final = Predicate("verb", "have", (), (Slot(""),))


class Conventions:
    def __init__(
        self, discourse: Discourse, stated: Sequence[str], premises: Sequence[Formula], usage: Usage, workings: Workings
    ) -> None:
        self._symbols, self._known, self._usage, self._premises = discourse.symbols, discourse.known, usage, premises
        self._names, self._workings = stated, workings
        self._stated = list(map(discourse.symbols.predicates.__getitem__, stated))
        self.rewordings: list[tuple[str, Sequence[Term], Formula]] = []
        """What a predicate comes to in other words, which may still have to meet the text's own in another tense."""

    def rules(self) -> Iterator[Formula]:
        symbols, names = self._symbols, self._names
        yield from self._once("same words", self._same_words)
        yield from self._agents()
        yield from self._once("wider duties", self._wider_duties)
        yield from self._once("values", partial(values, symbols, names))
        if not self._ruled:
            return
        if any(one.modifiers for one in self._stated):
            yield from categories(symbols, names, self._workings.total(set, union, self._premises), self._usage)
        yield from self._once("opposites", partial(opposites, symbols, names))
        written = len(self._stated)
        for conventions in (
            self._belongings,
            self._items,
            self._sorts,
            partial(self._once, "at present", self._at_present, self._ruled),
            self._doers,
            lambda: self._once("bans", self._bans, self._described, self._ruled, self._known.things),
            partial(self._once, "needs", self._needs),
        ):
            if rules := list(conventions()):
                said = dict.fromkeys(one.predicate for rule in rules for one in atoms(rule))
                self._stated = list(dict.fromkeys([*self._stated, *filter(None, map(symbols.predicates.get, said))]))
                yield from rules
        if len(self._stated) > written:
            yield from self._once("modals", partial(self._modals, written), written)

    def _once(self, key: str, make: Callable[[], Iterable[Formula]], *inputs: object) -> list[Formula]:
        """For what depends on the stated predicates and the inputs alone."""
        return self._workings.once(key, self._symbols, (self._stated, inputs), make)

    def _modals(self, written: int) -> Iterator[Formula]:
        """Around the predicates that the conventions have added to so many written ones."""
        from tollens.readers.english.duties import between_modals, may_be_forbidden

        added = set(map(_in_any_mood, self._stated[written:]))
        alike = {one: None for one in self._stated if _in_any_mood(one) in added}
        return between_modals(self._symbols, alike, set(filter(may_be_forbidden, added)))

    @cached_property
    def _ruled(self) -> set[Predicate]:
        return self._workings.total(_said_with_a_variable, union, self._premises, self._symbols)

    @cached_property
    def _told(self) -> set[Atom]:
        """A question shows nothing."""
        return self._workings.total(_atoms_in, union, self._premises)

    @cached_property
    def _described(self) -> list[str]:
        """The individuals that the text has, other than those that it names."""
        individuals = self._symbols.individuals
        wanted = {name for name, one in individuals.items() if one.kind in ("description", "witness")}
        terms = (term for applied in self._usage.applied.values() for one in applied for term in one.terms)
        return [term for term in dict.fromkeys(terms) if isinstance(term, str) and term in wanted] if wanted else []

    def _applied(self, predicate: Predicate) -> Collection[Atom]:
        return self._usage.applied.get(self._symbols.name(predicate), ())

    def _atom(self, said: Said) -> Formula:
        return self._symbols.atom(said.predicate, *said.terms)

    def _same_words(self) -> Iterator[Formula]:
        """Two parses may group the words of one phrase differently, though neither takes it apart."""
        first: dict[tuple[str, str | None], Predicate] = {}
        for predicate in (one for one in self._stated if one.slots and one.kind != "noun"):
            words = verb_phrase(predicate, [f"<{at}>" for at in range(predicate.arity)])
            if (other := first.setdefault((predicate.subject, words), predicate)) != predicate and words:
                places = arguments(predicate)
                yield for_all(places, same(*(self._symbols.atom(one, *places) for one in (other, predicate))))

    def _wider_duties(self) -> Iterator[Formula]:
        """Who must pay a fee of $50, or needs a valid pass, must pay a fee or needs a pass."""
        symbols, alike = self._symbols, defaultdict[Predicate, list[tuple[Predicate, Nominal]]](list)
        for one in self._stated:
            is_owed = modal_of(one.mood) in ("must", "shall") or (not modal_of(one.mood) and one.word in _OWED)
            match symbols.fillers.get(one.slots[0].filler or "") if is_owed and len(one.slots) == 1 else None:
                case Quantified("a", Nominal(relatives=()) as noun):
                    alike[one._replace(slots=(Slot(one.slots[0].role, noun.head),))].append((one, noun))
        for (narrow, ours), (wide, theirs) in (pair for found in alike.values() for pair in permutations(found, 2)):
            if _is_one_such(ours, theirs):
                places = arguments(narrow)
                yield for_all(places, implies(symbols.atom(narrow, *places), symbols.atom(wide, *places)))

    def _agents(self) -> Iterator[Formula]:
        """What is "covered by the warranty" is what the warranty covers, in a text that has it cover something."""
        for passive in (one for one in self._stated if one.kind == "passive" and one.slots == (Slot("by"),)):
            actives = (
                one for one in self._stated if (one.kind, one.word, one.slots) == ("verb", passive.word, (Slot(""),))
            )
            done = (one for active in actives for one in self._applied(active) if one in self._told)
            doers = {one.terms[0] for one in done if isinstance(one.terms[0], str)}
            active = passive._replace(kind="verb", slots=(Slot(""),))
            for doer in sorted(doers & {one.terms[-1] for one in self._applied(passive)}):
                yield forall(OWN, same(self._symbols.atom(passive, OWN, doer), self._symbols.atom(active, doer, OWN)))

    def _belongings(self) -> Iterator[Formula]:
        """Beside a rule about "your bag", "my bag" is the only one of mine, and so is a bag that I have."""
        symbols = self._symbols
        for name, individual in symbols.individuals.items():
            is_one = (individual.kind, individual.number) == ("description", "sg") and _owner(individual.description)
            if is_one and individual.head in self._known.dependent and name in self._described:
                yield forall(OWN, implies(individual.description, equal(OWN, name)))
        for owned in self._ruled if self._known.dependent and _HAVE in self._stated else ():
            noun = owned._replace(slots=())
            if owned.word in self._known.dependent and owned.slots == (Slot("of"),) and noun in self._stated:
                it, owner = places = arguments(owned)
                had = both(symbols.atom(noun, it), symbols.atom(_HAVE, owner, it))
                yield from [for_all(places, implies(had, symbols.atom(owned, *places)))] * (
                    not is_for_people(owned.word)
                )

    def _items(self) -> Iterator[Formula]:
        """A rule about "an item" is about my jacket."""
        for noun in (one for word in ("item", "object") if (one := Predicate("noun", word)) in self._ruled):
            yield from (self._symbols.atom(noun, name) for name in filter(self._is_an_item, self._described))

    def _sorts(self) -> Iterator[Formula]:
        """A rule about repairs is about "the boiler repair". One about coins is not about the chocolate coin."""
        symbols = self._symbols
        for name in (one for one in self._described if symbols.individuals[one].kind == "description"):
            individual = symbols.individuals[name]
            noun, said = Predicate("noun", individual.head), next(atoms(individual.description), None)
            compound = symbols.predicates.get(said.predicate) if said else None
            if noun in self._ruled and compound and compound.word == noun.word and _only_sorts(compound):
                yield symbols.atom(noun, name)

    def _is_an_item(self, name: str) -> bool:
        individual = self._symbols.individuals[name]
        is_mine = _owner(individual.description) is not None and all(one.word != individual.head for one in self._ruled)
        is_thing = name in self._known.things or not is_for_people(individual.head)
        return individual.kind in ("description", "witness") and is_thing and _may_be_bought(individual.head, is_mine)

    def _doers(self) -> Iterator[Formula]:
        """Who does what is done, where the rules leave no doubt: "we", or else the owner of the thing."""
        if not (passives := {one.word for one in self._stated if one.kind == "passive"}):
            return
        by_word: dict[str, list[Predicate]] = defaultdict(list)
        for predicate in (one for one in self._stated if one.word in passives):
            by_word[predicate.word] += [predicate] * (predicate.kind == "verb")
        wordings = {_in_any_mood(one) for one in self._stated if one.word in passives}
        for active in (one for alike in by_word.values() for one in alike if not one.subject):
            said = Said(active, tuple(arguments(active)))
            direct = said.part("")
            if direct is None or direct.term is None:
                continue
            passive = said.recast(said.others(direct), direct.term, "passive")
            if _in_any_mood(passive.predicate) not in wordings:
                continue
            modal, places = modal_of(active.mood), arguments(active)
            if modal in ("may", "can", "must"):
                yield for_all(places, implies(self._atom(said), self._atom(passive)))
            elif modal in _FORBIDDEN:
                yield for_all(places, implies(self._atom(passive), self._atom(said)))
            doers = {one.terms[0] for other in by_word[active.word] for one in self._applied(other)}
            is_ruled = any(one.word == active.word for one in self._ruled)
            if len(doers) == 1 and is_ruled and self._is_issuer(doer := doers.pop()):
                done = said._replace(terms=(doer, *said.terms[1:]))
                yield for_all(places[1:], same(self._atom(done), self._atom(passive)))
                self.rewordings.append((self._symbols.name(active), places, self._atom(passive)))
            elif modal in _PERMITTED and not any(one in self._ruled for one in by_word[active.word]):
                pairs = {one.terms[:2] for other in by_word[active.word] for one in self._applied(other)}
                for owner, it in sorted(one for one in pairs if len(one) == 2 and self._is_owned_by(*one[::-1])):
                    sides = (substitute(self._atom(one), {places[0]: owner, places[1]: it}) for one in (said, passive))
                    yield for_all(places[2:], same(*sides))

    def _is_issuer(self, term: Term) -> bool:
        individual = self._symbols.individuals.get(term) if isinstance(term, str) else None
        return individual is not None and individual.text == "we"

    def _is_owned_by(self, thing: Term, owner: Term) -> bool:
        individual = self._symbols.individuals.get(thing) if isinstance(thing, str) else None
        return individual is not None and _owner(individual.description) == owner

    def _at_present(self) -> Iterator[Formula]:
        """To ask what one can do today is to ask what one can do, where no rule speaks of today."""
        for predicate in (one for one in self._stated if modal_of(one.mood) and one not in self._ruled):
            said = Said(predicate, tuple(arguments(predicate)))
            for part in (one for one in said.parts if one.slot.role == "adverb" and one.slot.filler in _AT_PRESENT):
                plain = said.recast(said.others(part))
                if any(one.word == predicate.word for one in self._ruled):
                    yield for_all(arguments(predicate), same(self._atom(said), self._atom(plain)))

    def _bans(self) -> Iterator[Formula]:
        """Who may not keep a snake may not keep this snake."""
        symbols, wordings = self._symbols, set(map(_in_any_mood, self._stated))
        for predicate in (one for one in self._stated if modal_of(one.mood) in (*_PERMITTED, *_FORBIDDEN)):
            said = Said(predicate, tuple(arguments(predicate)))
            for part in said.parts:
                match symbols.fillers.get(part.slot.filler or ""):
                    case Quantified("" | "a" | "any", Nominal(head, _, modifiers, (), ())):
                        noun = Predicate("noun", head, modifiers=modifiers)
                    case _:
                        continue
                opened = said.recast([*said.others(part), Part(Slot(part.slot.role), OWN)])
                if part.slot.role or _in_any_mood(opened.predicate) not in wordings:
                    continue
                whole, single = self._atom(said), self._atom(opened)
                pair = (single, whole) if modal_of(predicate.mood) in _PERMITTED else (whole, single)
                yield for_all([OWN, *arguments(predicate)], implies(symbols.atom(noun, OWN), implies(*pair)))
                # The noun may stand nowhere else, or only in another reading.
                for name in (one for one in self._described if not modifiers and self._is_plainly(one, head)):
                    yield for_all(arguments(predicate), substitute(implies(*pair), {OWN: name}))

    def _is_plainly(self, name: str, noun: str) -> bool:
        individual = self._symbols.individuals[name]
        if noun == "item":
            return self._is_an_item(name)
        return individual.head == noun and individual.text.split()[1:] == [noun] and individual.kind == "description"

    def _needs(self) -> Iterator[Formula]:
        """A claim that requires a receipt needs one."""
        stated = set(self._stated)
        for predicate in self._stated:
            is_need = (predicate.kind, predicate.word) == ("verb", "need") and predicate.slots
            if is_need and (other := predicate._replace(word="require")) in stated:
                places = arguments(predicate)
                if predicate.slots[0].role == "" and len(predicate.slots) == 1:
                    yield for_all(places, same(*(self._symbols.atom(one, *places) for one in (predicate, other))))


def _said_with_a_variable(premises: Sequence[Formula], symbols: Symbols) -> set[Predicate]:
    said = {one.predicate for formula in premises for one in atoms(formula) if Variable in map(type, one.terms)}
    return {symbols.predicates[name] for name in said if name in symbols.predicates}


def _atoms_in(formulas: Sequence[Formula]) -> set[Atom]:
    return {one for formula in formulas for one in atoms(formula)}


def _only_sorts(compound: Predicate) -> bool:
    words = [one.text.lower() for one in compound.modifiers]
    if (
        not words
        or may_be_person(compound.word)
        or is_animal(compound.word)
        or any(map(is_privative, compound.modifiers))
    ):
        return False
    is_made_of = any(has_trait(word, "noun", Trait.STUFF) for word in words) and not has_trait(
        compound.word, "noun", Trait.ABSTRACT
    )
    is_of_nouns = all(one.kind == "noun" and not may_qualify(one.lemma) for one in compound.modifiers)
    return is_of_nouns and not is_made_of and lexicon.phrase(" ".join([*words, compound.word])) is not Phrase.FIXED


def _is_one_such(narrow: Nominal, wide: Nominal) -> bool:
    extra = len(narrow.modifiers) - len(wide.modifiers)
    is_priced = all(isinstance(one.value, Amount) and one.role in ("", "of") for one in narrow.complements)
    if extra < 0 or wide.complements or narrow.modifiers[extra:] != wide.modifiers or not is_priced:
        return False
    return all(keeps_its_noun(narrow.modifiers[at:], narrow.head) for at in range(extra))


@lru_cache(maxsize=20_000)
def _in_any_mood(predicate: Predicate) -> Predicate:
    return predicate._replace(mood=())


def _owner(description: Formula) -> Term | None:
    owners = [one.terms[1] for one in atoms(description) if len(one.terms) == 2 and one.terms[0] == OWN]
    return owners[0] if len(owners) == 1 else None


def _may_be_bought(noun: str, is_owned: bool) -> bool:
    """The dictionary has a "monitor" as a person, and a "ticket" as a text."""
    if is_animal(noun) or any(is_kind_of(noun, kind) for kind in ("structure", "location", "relative")):
        return False
    is_concrete = not has_trait(noun, "noun", Trait.ABSTRACT + Trait.TIME + Trait.GROUP + Trait.PLACE)
    return (is_owned and is_concrete) or any(is_kind_of(noun, kind) for kind in ("artifact", "food", "plant"))
