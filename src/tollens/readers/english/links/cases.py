"""A case that is put in the words of the rules, and what such a case may still leave unsaid.

Whoever tells the facts and asks the question in a rule's own words has reworded nothing. So the loose ends of the other
rules, which no fact was meant to meet, are no ground for doubt.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Final

from tollens.logic.formula import EQUALS, Atom, Formula, Symbol, Variable, atoms, forall, negate
from tollens.readers.english.assumptions import constants_in, words_of
from tollens.readers.english.duties import between_modals
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS, word_set
from tollens.readers.english.links.keys import keys_for, uses_of
from tollens.readers.english.links.likeness import Word, near_words
from tollens.readers.english.links.link import Link, same_meaning, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import Readings, Sketch, is_a_ban
from tollens.readers.english.links.standing import is_deeming, standings
from tollens.readers.english.meaning.formulas import both, equal, for_some, free_variables, implies, same, substitute
from tollens.readers.english.meaning.licences import is_made_up
from tollens.readers.english.meaning.rule_parts import conjuncts
from tollens.readers.english.nouns import is_animal, is_for_people, is_kind_of, may_be_person
from tollens.readers.english.phrasing import modal_of, with_article
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.rules.shapes import PARTIES
from tollens.readers.english.symbols import OWN, PERSON

_DEONTIC: Final = ("must", "shall", "may", "can", "must not", "shall not", "may not", "need not")
_BINDING: Final = ("must", "shall", "should")
_APPROVING: Final = word_set(
    """accept acceptable admissible admit allow approve compliant comply cover eligible entitle legal lawful meet ok
    okay pass permissible permit qualify ready refund refundable reimburse satisfy valid"""
)
_REFUSING: Final = word_set("breach break decline deny disqualify fail ineligible invalid refuse reject violate void")
_ADDRESSED: Final = word_set("applicant client customer guest passenger user visitor")
"""Rules that speak of "you" may use these for the same people."""
_ASKERS: Final = ("I", "we")
_Lead = str | Word
"""A symbol or a word, by which one statement may lead to another."""
_ALWAYS: Final = ""


class Narrowed(Scene):
    """What is left of a case in the rules' words, without the premises that are beside the point."""


class Case:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._symbols = scene, scene.symbols
        self._ruling = {
            one
            for one in scene.premises.sketches
            if not one.is_a_fact or ("we" in one.constants and is_a_ban(one.formula))
        }
        self._rules = scene.premises.those(self._ruling.__contains__)

    @cached_property
    def is_in_their_words(self) -> bool:
        """Whether the question, and each fact about whom it concerns, has only phrases that rules have."""
        scene = self._scene
        if isinstance(scene, Narrowed):
            return True
        if not self._rules or not all(one.is_a_fact for one in scene.asked.sketches):
            return False
        *told, asked = scene.sketches
        facts = (one for one in told if one[0] not in self._ruling)
        return self._is_met(asked) and all(self._is_met(one) or not self._concerns(one) for one in facts)

    def _is_met(self, readings: Readings) -> bool:
        return any(self._met.issuperset(one.names) for one in readings)

    def _concerns(self, readings: Readings) -> bool:
        """Whether a fact may be part of the case, unlike "we hope you enjoy your stay" or "the cafe is upstairs"."""
        individuals = self._symbols.individuals
        constants = {name for one in readings for name in one.constants}
        if not constants.isdisjoint(self._concerned):
            return True
        if not any(isinstance(one.terms[0], str) for sketch in readings for one in sketch.atoms):
            return True
        named = [individuals[name] for name in constants - {"we", "you"} if name in individuals]
        return any(not one.head or one.text.startswith("my ") or self._statements_with[one.head] > 1 for one in named)

    @cached_property
    def _statements_with(self) -> Counter[str]:
        """How many have each word, as a predicate or as the noun of a description."""
        scene, individuals, found = self._scene, self._symbols.individuals, Counter[str]()
        predicates = scene.written.predicates
        for readings in scene.sketches:
            words = {predicates[name].word for one in readings for name in one.names if name in predicates}
            words.update(individuals[name].head for one in readings for name in one.constants if name in individuals)
            found.update(words)
        return found

    @cached_property
    def _concerned(self) -> set[str]:
        """Whom the question is about, with their owners and belongings."""
        scene = self._scene
        found = scene.asked.constants.keys() - self._rules.constants.keys() or set(scene.asked.constants)
        groups = [{name, *scene.sketch(one).constants} for name, one in scene.written.descriptions.items()]
        for _ in range(2):
            found.update(*(group for group in groups if group & found))
        return found

    @cached_property
    def _met(self) -> set[str]:
        """The symbols of the rules, and those that an assumption ties to them."""
        found = {EQUALS, *self._rules.names}
        if timed := {self._symbols.scales[name].event for name in self._symbols.scales.keys() & found}:
            found.update(name for name, one in self._scene.stated.predicates.items() if one._replace(mood=()) in timed)
        for _ in range(2):
            found.update(*(names for names in self._added if names & found and not self._loses_a_detail(names, found)))
        return found

    def _loses_a_detail(self, names: set[str], found: set[str]) -> bool:
        """ "Is a night nurse" says more than the rules about nurses have, and that may bear on others."""
        said = [self._symbols.predicates[name] for name in names - found if name in self._symbols.predicates]
        return any(one.modifiers for one in said)

    def beside_the_point(self) -> set[int]:
        """The premises that neither a shared phrase nor a like word joins to such a question."""
        if not self.is_in_their_words:
            return set()
        *statements, asked = self._scene.sketches
        facts = {at for at, one in enumerate(statements) if one[0] not in self._ruling and self._concerns(one)}
        told = self._tied({name for at in facts for one in statements[at] for name in one.names}) - self._sorts
        joining = self._joining(statements, told)
        kept, followed = set[int](), set[_Lead]()
        pending: list[_Lead] = [_ALWAYS, *self._leads(asked)]
        for lead in pending:
            if lead not in followed:
                followed.add(lead)
                for at in (at for one in self._with_ties(lead) for at in joining.pop(one, ())):
                    if at not in kept:
                        kept.add(at)
                        pending += () if at in facts else self._leads(statements[at])
        kept.update(at for at in facts if any(not self._sorts.isdisjoint(one.names) for one in statements[at]))
        return set(range(len(statements))) - kept

    def _with_ties(self, lead: _Lead) -> Iterable[_Lead]:
        """A symbol with those that are tied to it, or a word with those that are near it."""
        return self._tied({lead}) if isinstance(lead, str) else self._near[lead]

    def _leads(self, readings: Readings) -> list[_Lead]:
        """The symbols and words that a statement makes wanted."""
        found: list[_Lead] = []
        for one in readings:
            found += one.names
            found += self._words(one.names, one.constants)
        return found

    def _joining(self, statements: list[Readings], told: set[str]) -> dict[_Lead, list[int]]:
        """For each symbol and word, the premises that are joined to the question once it is wanted."""
        found: dict[_Lead, list[int]] = defaultdict(list)
        deeming = {name for name, one in self._scene.premises.phrases.items() if is_deeming(one)}
        unsought = self._sorts - self._scene.asked.names.keys()
        for at, readings in enumerate(statements):
            names = {name for one in readings for name in one.names}
            leads: list[_Lead] = [*names - unsought] if deeming.isdisjoint(names) else [_ALWAYS]
            is_told = not told.isdisjoint(names)
            for one in readings:
                leads += one.concluded
                leads += self._words(one.names, one.constants) if is_told else self._words(one.concluded, one.of_whom)
            for lead in leads:
                found[lead].append(at)
        return found

    @cached_property
    def _sorts(self) -> set[str]:
        """What rules have in common that have nothing to do with each other."""
        said, subjects = self._scene.mentioned.predicates.items(), self._subjects
        nouns = {name for name, one in said if one.kind == "noun" and not one.modifiers and one.word in subjects}
        return {EQUALS, self._symbols.name(PERSON), *nouns}

    def _tied(self, names: set[str]) -> set[str]:
        """With the symbols that assumptions tie to them."""
        for _ in range(3):
            if not (tying := self._ties.keys() & names):
                break
            names = names.union(*map(self._ties.__getitem__, tying))
        return names

    @cached_property
    def _ties(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = defaultdict(set)
        for names in self._added:
            for name in names - self._sorts:
                found[name] |= names
        return found

    @cached_property
    def _added(self) -> list[set[str]]:
        idle = {EQUALS, self._symbols.name(PERSON)}
        return [one.names.keys() - idle for one in self._scene.assumed.sketches]

    def _words(self, names: Iterable[str], constants: Iterable[str]) -> list[Word]:
        found = [word for name in names if name not in self._sorts for word in self._words_of[name]]
        return found + [word for name in constants for word in self._words_naming[name]]

    @cached_property
    def _words_of(self) -> dict[str, list[Word]]:
        scene, scales, idle = self._scene, self._symbols.scales, self._subjects | {"have"}

        def words(name: str) -> Iterable[Word]:
            if predicate := self._symbols.predicates.get(name):
                return [(use.lemma, use.part_of_speech) for use in uses_of(predicate, scene.symbols)]
            return scales[name].words if name in scales else ()

        names = scene.written.names | scene.described.names
        return {name: [one for one in words(name) if one[0] not in idle] for name in names}

    @cached_property
    def _words_naming(self) -> dict[str, list[Word]]:
        individuals, idle = self._symbols.individuals, self._subjects
        texts = {name: individuals[name].text if name in individuals else "" for name in self._scene.written.constants}
        return {
            name: [(word, "noun") for word in words_of(text) - GRAMMAR_WORDS - idle] for name, text in texts.items()
        }

    @cached_property
    def _near(self) -> dict[Word, set[Word]]:
        return near_words(set().union(*self._words_of.values(), *self._words_naming.values()))

    def kept_whole(self) -> set[str]:
        """The phrases that need no link: no other is like them, or they are duties and no other duty is."""
        if not self.is_in_their_words:
            return set()
        scene, symbols = self._scene, self._symbols
        held = {name: one for name, one in scene.written.predicates.items() if name not in self._sorts}
        duties = {name: one._replace(mood=()) for name, one in held.items() if _is_a_duty(one)}
        lone = {name for name, one in held.items() if name not in duties and not self._has_a_like(name, one)}
        lone.update(self._lone_duties(duties) if duties else ())
        wordings = {duties[name] for name in lone if name in duties}
        assumed = scene.stated.predicates.keys() - held.keys()
        return lone | {
            name
            for name in assumed
            if self._only_restates(name, wordings if _is_a_duty(symbols.predicates[name]) else ())
        }

    def _has_a_like(self, name: str, said: Predicate) -> bool:
        if said.kind in ("noun", "place") or said.word == "have" or said.modifiers or is_deeming(said):
            return True  # a preposition or a named thing may be all that it shares
        near = {other for word in self._words_of[name] for other in self._near[word]}
        if any(not near.isdisjoint(self._words_of[other]) for other in self._scene.described.predicates):
            return True
        return any(self._may_meet(name, other) for word in near for other in self._names_with.get(word, ()))

    @cached_property
    def _names_with(self) -> dict[Word, list[str]]:
        found = defaultdict(list)
        for name in self._scene.written.names.keys() - self._sorts:
            for word in self._words_of[name]:
                found[word].append(name)
        return found

    def _lone_duties(self, duties: dict[str, Predicate]) -> Iterator[str]:
        """Each is given without its modal."""
        written = self._scene.written.predicates
        done = {one._replace(mood=()) for one in written.values() if not _is_a_duty(one)}
        by_verb: dict[tuple[str, str], dict[str, Predicate]] = defaultdict(dict)
        for name, own in duties.items():
            by_verb[own.word, "verb" if own.kind == "passive" else own.kind][name] = own
        linked = {verb: [one for one in by_verb if _may_be_linked(verb, one)] for verb in by_verb}
        for verb, name, own in ((verb, *duty) for verb, some in by_verb.items() for duty in some.items()):
            if own in done and (own.kind == "passive" or modal_of(written[name].mood) == "can"):
                continue  # what cannot be replaced will not be
            tied = self._tied({name})
            others = (pair for one in linked[verb] for pair in by_verb[one].items())
            alike = (one for one, other in others if (one not in tied if other == own else _may_be_alike(own, other)))
            if not any(self._may_meet(name, one) for one in alike):
                yield name

    def _may_meet(self, name: str, other: str) -> bool:
        """Not if the other stands only in other readings of statements that have this one."""
        if other == name:
            return False
        return any(
            all(name not in one.names for one in readings) or any({name, other} <= one.names.keys() for one in readings)
            for readings in self._scene.holders[other]
        )

    def _only_restates(self, name: str, duties: Container[Predicate]) -> bool:
        """Whether it only says whose something is, or is one of the duties with another modal."""
        said = self._symbols.predicates[name]
        is_owned = said.kind == "noun" and said.slots == (Slot("of"),) and not said.modifiers
        return (is_owned and said.word in self._subjects) or said._replace(mood=()) in duties

    def links(self) -> Iterator[Link]:
        yield from self.broken_duties()
        yield from self._modals()
        yield from self._members()
        yield from self._shortened()
        yield from self._other_kinds()
        yield from self._parties()
        yield from self._doers()
        yield from self._holders()
        yield from standings(self._scene, self._concerned)

    def _modals(self) -> Iterator[Link]:
        """ "May not work" may deny "may work" after all, where it was not taken for a ban."""
        stated = dict.fromkeys(one for one in self._scene.stated.phrases.values() if one.mood)
        if len(stated) > 1:
            links = between_modals(self._symbols, stated, {one._replace(mood=()) for one in stated})
            yield from (Link(one, is_likely=True) for one in links if one not in self._scene.stated)

    def broken_duties(self) -> Iterator[Link]:
        """ "Applicants must hold a degree" may be meant to say that nobody else is eligible, or can apply."""
        scene, symbols = self._scene, self._symbols
        verdicts = [(one, said) for one in atoms(scene.asked[0]) if (said := symbols.predicates.get(one.predicate))]
        verdicts = [
            (one, said) for one, said in verdicts if _is_a_verdict(said) and not free_variables(Formula((one,)))
        ]
        for rule in scene.premises.rules if verdicts else ():
            for duty in conjuncts(rule.consequence):
                if (done := self._as_done(duty)) is None:
                    continue
                broken = for_some(rule.variables, both(*rule.conditions, negate(done)))
                for one, said in verdicts:
                    is_refusal = said.word in _REFUSING or modal_of(said.mood).endswith(" not")
                    outcome = Formula((one,)) if is_refusal else negate(Formula((one,)))
                    claim = f'"{wording(said)}" hangs on doing what one must'
                    yield Link(
                        implies(broken, outcome), whether(claim, 'If so, write the rule with "only if".'), "first"
                    )

    def _as_done(self, duty: Formula) -> Formula | None:
        """What a duty asks for. None if the formula states none."""
        symbols, done, is_duty = self._symbols, list[Symbol](), False
        for symbol in duty:
            said = symbols.predicates.get(symbol.predicate) if isinstance(symbol, Atom) else None
            modal = modal_of(said.mood) if said else ""
            if (
                said
                and isinstance(symbol, Atom)
                and modal.removesuffix(" not") in (*_BINDING, "may")
                and modal != "may"
            ):
                plain = symbols.atom(said._replace(mood=tuple(one for one in said.mood if one != modal)), *symbol.terms)
                done += negate(plain) if modal.endswith(" not") else plain
                is_duty = True
            else:
                done.append(symbol)
        return Formula(tuple(done)) if is_duty else None

    def _members(self) -> Iterator[Link]:
        """Rules about "products" may be meant for my kettle, and those about "customers" for me."""
        scene, symbols = self._scene, self._symbols
        concerned = {name: symbols.individuals[name] for name in sorted(self._concerned & symbols.individuals.keys())}
        if not any(one.text in _ASKERS or one.text.startswith(("my ", "our ")) for one in concerned.values()):
            return
        facts = [one.formula for one in scene.stated.sketches if one.is_a_fact and one not in scene.asked.sketches]
        facts += scene.described
        instanced = {noun.word for name in scene.predicates(facts) if (noun := symbols.predicates[name]).kind == "noun"}
        instanced |= scene.asked.words
        ranged = dict.fromkeys(
            Predicate("noun", said.word)
            for one in self._rules.atoms
            if (said := symbols.predicates.get(one.predicate)) and said.kind == "noun" and said.arity == 1
            if isinstance(one.terms[0], Variable)
            and said.word not in instanced
            and not said.modifiers
            and not said.mood
        )
        for name, individual in concerned.items():
            is_mine = individual.text.startswith(("my ", "our ")) and individual.head not in self._rules.words
            is_asker = individual.text in _ASKERS and not self._is_sorted(name, facts)
            for kind in (one for one in ranged if one != PERSON and not is_made_up(one.word)):
                is_someone = is_asker or is_for_people(individual.head)
                if is_asker and "person" in self._subjects and kind.word not in _ADDRESSED:
                    continue  # the rules about "you" are those that are meant
                if (is_mine or is_asker) and is_someone == is_for_people(kind.word) and kind.word in self._subjects:
                    yield Link(symbols.atom(kind, name), is_likely=True)

    def _shortened(self) -> Iterator[Link]:
        """ "My request" may be one of the "leave requests", where the text has no other sort."""
        scene, symbols = self._scene, self._symbols
        compounds = [name for name, one in self._rules.phrases.items() if one.kind == "noun" and not one.mood]
        if not compounds:
            return
        nouns = [noun for noun in scene.written.predicates.values() if noun.kind == "noun"]
        sorted_out = set(scene.described.names)
        sorted_out.update(*(one.concluded if one in self._ruling else one.names for one in scene.written.sketches))
        for one in dict.fromkeys(one for _, one in self._rules.atoms_of(set(compounds) - sorted_out)):
            said = symbols.predicates[one.predicate]
            if not isinstance(one.terms[0], Variable):
                continue
            is_ours = one.terms[1:] == ("we",) and not said.modifiers
            is_named = said.arity == 1 and [it.kind for it in said.modifiers] == ["noun"] and said.word != "item"
            has_rival = any(other.word == said.word and other.modifiers not in ((), said.modifiers) for other in nouns)
            is_said_apart = any(other.word == it.lemma for other in nouns for it in said.modifiers)
            if is_ours or (is_named and not has_rival and not is_said_apart and said.modifiers[0].text.islower()):
                plain, whole = symbols.atom(Predicate("noun", said.word), OWN), symbols.atom(said, OWN, *one.terms[1:])
                for name in sorted(self._concerned & symbols.individuals.keys()):
                    rule = substitute(implies(plain, whole), {OWN: name})
                    yield Link(rule, same_meaning(f"is {with_article(said.word)}", wording(said)))

    def _other_kinds(self) -> Iterator[Link]:
        """An exception for "gift cards" is hardly meant to leave open whether my jacket is one."""
        symbols = self._symbols
        concerned = {name: symbols.individuals[name] for name in sorted(self._concerned & symbols.individuals.keys())}
        heads = {name: one.head for name, one in concerned.items() if one.kind == "description"}
        things = {name: head for name, head in heads.items() if not may_be_person(head) and not is_animal(head)}
        if not things:
            return
        ruled = self._scene.predicates(condition for rule in self._rules.rules for condition in rule.conditions)
        ruled = [name for name in ruled if name not in self._scene.asked.names]
        nouns = [said for name in ruled if (said := symbols.predicates[name]).kind == "noun" and said.arity == 1]
        for name, head in things.items():
            if any(one.word == head for one in nouns):
                continue
            for noun in (one for one in nouns if one.word not in self._subjects and not may_be_person(one.word)):
                if not noun.mood and not is_kind_of(head, noun.word, in_any_sense=True):
                    yield Link(negate(symbols.atom(noun, name)), is_likely=True)

    def _is_sorted(self, name: str, facts: list[Formula]) -> bool:
        said = (
            self._symbols.predicates.get(one.predicate) for fact in facts for one in atoms(fact) if one.terms == (name,)
        )
        return any(one and one.kind == "noun" and one != PERSON and one.word in self._subjects for one in said)

    @cached_property
    def _subjects(self) -> set[str]:
        """The nouns that rules start from, unlike the "student" of "if you are a student"."""
        nouns = {name: one.word for name, one in self._rules.predicates.items() if one.kind == "noun"}
        found = set()
        for sketch in self._rules.sketches if nouns else ():
            for said in sketch.of_subjects:
                found.add(next((nouns[name] for name in said if name in nouns), None))
        return {word for word in found if word is not None}

    def _parties(self) -> Iterator[Link]:
        """ "The customer" of the rules may be whoever the case is about."""
        scene, individuals = self._scene, self._symbols.individuals
        named = {name: individuals[name] for name in scene.premises.constants if name in individuals}
        roles = [name for name, one in named.items() if (one.head or one.text.removeprefix("the ").lower()) in PARTIES]
        if not roles:
            return
        told = constants_in(
            one.formula for one in scene.written.sketches if one not in self._ruling and not self._states_a_duty(one)
        )
        for role in (name for name in roles if name not in told):
            for name in (one for one in sorted(self._concerned) if one in individuals and one in told):
                other = individuals[name]
                if other.text == "I" or (other.kind == "name" and name not in scene.known.things):
                    claim = f"{individuals[role].text} is {'me' if other.text == 'I' else other.text}"
                    yield Link(equal(role, name), whether(claim, "If so, use the same words for both."), "first")

    def _doers(self) -> Iterator[Link]:
        """What "must be done" to my dog may be what I must do."""
        scene, symbols = self._scene, self._symbols
        for one in dict.fromkeys(one for one in scene.asked.atoms if self._is_a_party(one.terms[0])):
            said = symbols.predicates.get(one.predicate)
            if not said or said.kind != "verb" or said.slots[:1] != (Slot(""),) or free_variables(Formula((one,))):
                continue
            passive = said.without_slot(0)._replace(kind="passive", mood=())
            for other in (other for other in self._rules.phrases.values() if other._replace(mood=()) == passive):
                is_opposed = modal_of(other.mood).endswith(" not") != modal_of(said.mood).endswith(" not")
                done = symbols.atom(other, *one.terms[1:])
                doubt = whether(f'"{wording(other)}" says who does it')
                yield Link(same(Formula((one,)), negate(done) if is_opposed else done), doubt)

    def _is_a_party(self, term: object) -> bool:
        individual = self._symbols.individuals.get(term) if isinstance(term, str) else None
        return term in _ASKERS or (individual is not None and individual.head in PARTIES)

    def _holders(self) -> Iterator[Link]:
        """The receipt that an item is "without" may be one that I do not have, and the other way round."""
        symbols, has = self._symbols, Predicate("verb", "have", (), (Slot(""),))
        owners = [one for one in _ASKERS if one in self._concerned]
        if not owners or symbols.name(has) not in self._rules.names:
            return
        for name in (one for one in sorted(self._concerned & symbols.individuals.keys()) if one not in _ASKERS):
            individual = symbols.individuals[name]
            if individual.text.startswith(("my ", "our ")) and not may_be_person(individual.head):
                alike = same(symbols.atom(has, owners[0], OWN), symbols.atom(has, name, OWN))
                doubt = whether(f"{individual.text} has whatever its owner has")
                yield Link(forall(OWN, alike), doubt)

    def _states_a_duty(self, sketch: Sketch) -> bool:
        said = filter(None, map(self._symbols.predicates.get, sketch.names))
        return sketch not in self._scene.asked.sketches and any(map(_is_a_duty, said))


def _is_a_duty(said: Predicate) -> bool:
    return bool(said.mood) and modal_of(said.mood) in _DEONTIC


def _is_a_verdict(said: Predicate) -> bool:
    is_permission = modal_of(said.mood) in ("can", "may", "may not")
    return is_permission or (said.word in _APPROVING | _REFUSING and not modal_of(said.mood))


def _may_be_linked(first: Word, second: Word) -> bool:
    """Whether two duties have one verb, or verbs that the lexicon links."""
    return first[0] == second[0] or not keys_for(*first).sought.isdisjoint(keys_for(*second).offered)


def _may_be_alike(first: Predicate, second: Predicate) -> bool:
    """Of two such duties. Not if they have one verb, and other named objects."""
    if first.word != second.word:
        return True
    ours, theirs = _named_objects(first), _named_objects(second)
    return not ours or not theirs or not ours.isdisjoint(theirs)


@lru_cache(maxsize=20_000)
def _named_objects(said: Predicate) -> frozenset[str]:
    return frozenset(slot.filler.split()[-1] for slot in said.slots if slot.filler)
