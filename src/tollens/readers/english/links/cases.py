"""A case that is put in the words of the rules, and what such a case may still leave unsaid.

Whoever tells the facts and asks the question in a rule's own words has reworded nothing. So the loose ends of the other
rules, which no fact was meant to meet, are no ground for doubt.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cached_property, lru_cache
from typing import Final

from tollens.logic.formula import EQUALS, Atom, Formula, Quantifier, Symbol, Variable, atoms, forall, negate
from tollens.readers.english.assumptions import constants_in, descriptions, predicates_in, words_of
from tollens.readers.english.duties import between_modals
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS, word_set
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.links.likeness import are_alike, are_derived, are_opposed, meaning_of
from tollens.readers.english.links.link import Link, same_meaning, whether, wording
from tollens.readers.english.links.scene import Scene, is_a_fact, keys_for, uses_of
from tollens.readers.english.links.standing import is_deeming, standings
from tollens.readers.english.meaning.formulas import both, equal, for_some, free_variables, implies, same, substitute
from tollens.readers.english.meaning.licences import is_made_up
from tollens.readers.english.meaning.rule_parts import conjuncts, parts_of_rule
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

_Word = tuple[str, str]
"""With its part of speech."""


class Narrowed(Scene):
    """What is left of a case in the rules' words, without the premises that are beside the point."""


class Case:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._symbols = scene, scene.symbols
        self._rules = [one for one in scene.premises if not is_a_fact(one) or _is_a_ban(one)]

    @cached_property
    def is_in_their_words(self) -> bool:
        """Whether the question, and each fact about whom it concerns, has only phrases that rules have."""
        scene = self._scene
        if isinstance(scene, Narrowed):
            return True
        if not self._rules or not all(map(is_a_fact, scene.asked)):
            return False
        facts = [one for one in scene.statements[:-1] if one[0] not in self._rules and self._concerns(one)]
        return all(any(predicates_in([one]).keys() <= self._met for one in said) for said in (scene.asked, *facts))

    def _concerns(self, readings: list[Formula]) -> bool:
        """Whether a fact may be part of the case, unlike "we hope you enjoy your stay" or "the cafe is upstairs"."""
        individuals = self._symbols.individuals
        subjects = {one.terms[0] for formula in readings for one in atoms(formula)}
        if not any(isinstance(one, str) for one in subjects) or not self._concerned.isdisjoint(constants_in(readings)):
            return True
        others = [one for said in self._scene.statements if said is not readings for one in said]
        heads = {individuals[name].head for name in constants_in(others) if name in individuals} - {""}
        heads |= {self._symbols.predicates[name].word for name in self._scene.predicates(others)}
        named = [
            individuals[name] for name in constants_in(readings) if name in individuals and name not in ("we", "you")
        ]
        return any(not one.head or one.head in heads or one.text.startswith("my ") for one in named)

    @cached_property
    def _concerned(self) -> set[str]:
        """Whom the question is about, with their owners and belongings."""
        scene = self._scene
        found = set(constants_in(scene.asked)) - set(constants_in(self._rules)) or set(constants_in(scene.asked))
        groups = [{name, *constants_in([one])} for name, one in descriptions(self._symbols, scene.written).items()]
        for _ in range(2):
            found.update(*(group for group in groups if group & found))
        return found

    @cached_property
    def _met(self) -> set[str]:
        """The symbols of the rules, and those that an assumption ties to them."""
        found = {EQUALS, *predicates_in(self._rules)}
        timed = {one.event for name, one in self._symbols.scales.items() if name in found}
        found.update(name for name, one in self._symbols.predicates.items() if one._replace(mood=()) in timed)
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
        scene = self._scene
        *statements, asked = scene.statements
        facts = {at for at, one in enumerate(statements) if one[0] not in self._rules and self._concerns(one)}
        told = self._tied({name for at in facts for name in predicates_in(statements[at])}) - self._sorts
        wanted, kept = self._tied(set(predicates_in(asked))), set[int]()
        words = self._words(asked)
        while True:
            found = [
                at
                for at, readings in enumerate(statements)
                if at not in kept and self._joins(readings, wanted, words, told)
            ]
            if not found:
                is_sorting = (at for at in facts if not self._sorts.isdisjoint(predicates_in(statements[at])))
                return set(range(len(statements))) - kept - set(is_sorting)
            kept.update(found)
            formulas = [one for at in found if at not in facts for one in statements[at]]
            wanted |= self._tied(set(predicates_in(formulas)))
            words |= self._words(formulas)

    def _joins(self, readings: list[Formula], wanted: set[str], words: set[_Word], told: set[str]) -> bool:
        rules = [parts_of_rule(part) for formula in readings for part in conjuncts(formula)]
        consequences = [one.consequence for one in rules]
        names = predicates_in(readings).keys()
        if any(is_deeming(self._symbols.predicates[name]) for name in self._scene.predicates(readings)):
            return True
        sought = wanted - self._sorts | predicates_in(self._scene.asked).keys()
        if not sought.isdisjoint(names) or not wanted.isdisjoint(predicates_in(consequences)):
            return True
        own = self._words(consequences if told.isdisjoint(names) else readings)
        return any(_are_near(one, other) for one in own for other in words)

    @cached_property
    def _sorts(self) -> set[str]:
        """What rules have in common that have nothing to do with each other."""
        said = self._symbols.predicates.items()
        nouns = {name for name, one in said if one.kind == "noun" and not one.modifiers and one.word in self._subjects}
        return {EQUALS, self._symbols.name(PERSON), *nouns}

    def _tied(self, names: set[str]) -> set[str]:
        """With the symbols that assumptions tie to them."""
        for _ in range(3):
            names = names.union(*(one for one in self._added if one & (names - self._sorts)))
        return names

    @cached_property
    def _added(self) -> list[set[str]]:
        written, idle = set(self._scene.written), {EQUALS, self._symbols.name(PERSON)}
        return [predicates_in([one]).keys() - idle for one in self._scene.stated if one not in written]

    def _words(self, formulas: list[Formula]) -> set[_Word]:
        individuals = self._symbols.individuals
        named = (words_of(individuals[name].text) for name in constants_in(formulas) if name in individuals)
        found = {(word, "noun") for words in named for word in words - GRAMMAR_WORDS - self._subjects}
        return found.union(*map(self._words_of, predicates_in(formulas).keys() - self._sorts))

    def _words_of(self, name: str) -> set[_Word]:
        symbols = self._symbols
        if name in symbols.predicates:
            found = {(use.lemma, use.part_of_speech) for use in uses_of(symbols.predicates[name], symbols)}
        else:
            found = set(symbols.scales[name].words if name in symbols.scales else ())
        return {one for one in found if one[0] != "have" and one[0] not in self._subjects}

    def kept_whole(self) -> set[str]:
        """The phrases that need no link: no other is like them, or they are duties and no other duty is."""
        if not self.is_in_their_words:
            return set()
        scene, symbols = self._scene, self._symbols
        holders: dict[str, set[int]] = defaultdict(set)
        for at, formulas in enumerate(scene.statements):
            for name in predicates_in(formulas).keys() - self._sorts:
                holders[name].add(at)
        words = {name: self._words_of(name) for name in holders}
        together = [predicates_in([formula]).keys() for formula in scene.written]
        named = {word for name in scene.predicates(scene.described) for word in self._words_of(name)}

        written = (symbols.predicates[name] for name in scene.predicates(scene.written))
        done = {one._replace(mood=()) for one in written if modal_of(one.mood) not in _DEONTIC}

        def is_a_duty(name: str) -> bool:
            return name in symbols.predicates and modal_of(symbols.predicates[name].mood) in _DEONTIC

        def has_a_like(name: str) -> bool:
            beside = set().union(*(names for names in together if name in names))
            others = [one for one, at in holders.items() if one != name and (one in beside or not at <= holders[name])]
            if is_a_duty(name):
                own, *duties = (symbols.predicates[one]._replace(mood=()) for one in (name, *filter(is_a_duty, others)))
                if own in done and (own.kind == "passive" or modal_of(symbols.predicates[name].mood) == "can"):
                    return True  # what cannot be replaced will not be
                tied = self._tied({name})
                is_untied = any(
                    is_a_duty(one) and one not in tied and symbols.predicates[one]._replace(mood=()) == own
                    for one in others
                )
                return is_untied or any(_may_be_alike(own, other) for other in duties if other != own)
            said = symbols.predicates[name]
            if said.kind in ("noun", "place") or said.word == "have" or said.modifiers or is_deeming(said):
                return True  # a preposition or a named thing may be all that it shares
            near = {word for other in others for word in words[other]} | named
            return any(_are_near(one, word) for word in near for one in words[name])

        lone = {name for name in holders if name in symbols.predicates and not has_a_like(name)}
        wordings = {symbols.predicates[name]._replace(mood=()) for name in lone if is_a_duty(name)}
        assumed = (name for name in scene.predicates(scene.stated) if name not in holders)
        return lone | {name for name in assumed if self._only_restates(name, wordings if is_a_duty(name) else ())}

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
        stated = [self._symbols.predicates[name] for name in self._scene.predicates(self._scene.stated)]
        links = between_modals(self._symbols, stated, {one._replace(mood=()) for one in stated})
        return (Link(one, is_likely=True) for one in links if one not in self._scene.stated)

    def broken_duties(self) -> Iterator[Link]:
        """ "Applicants must hold a degree" may be meant to say that nobody else is eligible, or can apply."""
        scene, symbols = self._scene, self._symbols
        verdicts = [(one, said) for one in atoms(scene.asked[0]) if (said := symbols.predicates.get(one.predicate))]
        verdicts = [
            (one, said) for one, said in verdicts if _is_a_verdict(said) and not free_variables(Formula((one,)))
        ]
        for rule in (
            (parts_of_rule(part) for formula in scene.premises for part in conjuncts(formula)) if verdicts else ()
        ):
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
        facts = [one for one in scene.stated if is_a_fact(one) and one not in scene.asked] + scene.described
        instanced = {noun.word for name in scene.predicates(facts) if (noun := symbols.predicates[name]).kind == "noun"}
        instanced |= {symbols.predicates[name].word for name in scene.predicates(scene.asked)}
        ranged = dict.fromkeys(
            Predicate("noun", said.word)
            for rule in self._rules
            for one in atoms(rule)
            if (said := symbols.predicates.get(one.predicate)) and said.kind == "noun" and said.arity == 1
            if isinstance(one.terms[0], Variable)
            and said.word not in instanced
            and not said.modifiers
            and not said.mood
        )
        words = {symbols.predicates[name].word for name in scene.predicates(self._rules)}
        for name in sorted(self._concerned & symbols.individuals.keys()):
            individual = symbols.individuals[name]
            is_mine = individual.text.startswith(("my ", "our ")) and individual.head not in words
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
        nouns = [noun for name in scene.predicates(scene.written) if (noun := symbols.predicates[name]).kind == "noun"]
        told = set(scene.predicates(one for one in scene.written if one not in self._rules))
        concluded = (parts_of_rule(part).consequence for rule in self._rules for part in conjuncts(rule))
        sorted_out = {*told, *scene.predicates(concluded), *scene.predicates(scene.described)}
        for one in dict.fromkeys(one for rule in self._rules for one in atoms(rule) if one[0] not in sorted_out):
            said = symbols.predicates.get(one.predicate)
            if not said or said.kind != "noun" or said.mood or not isinstance(one.terms[0], Variable):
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
        symbols, rules = self._symbols, (parts_of_rule(part) for rule in self._rules for part in conjuncts(rule))
        ruled = self._scene.predicates(condition for rule in rules for condition in rule.conditions)
        ruled = [name for name in ruled if name not in predicates_in(self._scene.asked)]
        nouns = [said for name in ruled if (said := symbols.predicates[name]).kind == "noun" and said.arity == 1]
        for name in sorted(self._concerned & symbols.individuals.keys()):
            head = symbols.individuals[name].head
            if (
                symbols.individuals[name].kind != "description"
                or may_be_person(head)
                or is_animal(head)
                or any(one.word == head for one in nouns)
            ):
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
        rules = (parts_of_rule(part) for rule in self._rules for part in conjuncts(rule))
        found = set()
        for rule in rules:
            seen: set[object] = set()
            if rule.variables:  # the "receipt" of "guests who have a receipt" is part of a condition
                seen.update(one.variable for part in rule.conditions for one in part if type(one) is Quantifier)
            elif rule.conditions or not _is_a_ban(rule.consequence):
                continue
            for one in (one for condition in rule.conditions or (rule.consequence,) for one in atoms(condition)):
                said = self._symbols.predicates.get(one.predicate)
                if said and said.kind == "noun" and isinstance(one.terms[0], Variable) and one.terms[0] not in seen:
                    found.add(said.word)
                    seen.add(one.terms[0])
        return found

    def _parties(self) -> Iterator[Link]:
        """ "The customer" of the rules may be whoever the case is about."""
        scene, individuals = self._scene, self._symbols.individuals
        told = constants_in([one for one in scene.written if one not in self._rules and not self._is_a_duty(one)])
        for role in (name for name in constants_in(scene.premises) if name in individuals and name not in told):
            noun = individuals[role].head or individuals[role].text.removeprefix("the ").lower()
            if noun not in PARTIES:
                continue
            for name in (one for one in sorted(self._concerned) if one in individuals and one in told):
                other = individuals[name]
                if other.text == "I" or (other.kind == "name" and name not in scene.known.things):
                    claim = f"{individuals[role].text} is {'me' if other.text == 'I' else other.text}"
                    yield Link(equal(role, name), whether(claim, "If so, use the same words for both."), "first")

    def _doers(self) -> Iterator[Link]:
        """What "must be done" to my dog may be what I must do."""
        scene, symbols = self._scene, self._symbols
        ruled = [symbols.predicates[name] for name in scene.predicates(self._rules)]
        for one in dict.fromkeys(
            one for formula in scene.asked for one in atoms(formula) if self._is_a_party(one.terms[0])
        ):
            said = symbols.predicates.get(one.predicate)
            if not said or said.kind != "verb" or said.slots[:1] != (Slot(""),) or free_variables(Formula((one,))):
                continue
            passive = said.without_slot(0)._replace(kind="passive", mood=())
            for other in (other for other in ruled if other._replace(mood=()) == passive):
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
        if not owners or symbols.name(has) not in predicates_in(self._rules):
            return
        for name in (one for one in sorted(self._concerned & symbols.individuals.keys()) if one not in _ASKERS):
            individual = symbols.individuals[name]
            if individual.text.startswith(("my ", "our ")) and not may_be_person(individual.head):
                alike = same(symbols.atom(has, owners[0], OWN), symbols.atom(has, name, OWN))
                doubt = whether(f"{individual.text} has whatever its owner has")
                yield Link(forall(OWN, alike), doubt)

    def _is_a_duty(self, formula: Formula) -> bool:
        said = (self._symbols.predicates[name] for name in self._scene.predicates([formula]))
        return formula not in self._scene.asked and any(modal_of(one.mood) in _DEONTIC for one in said)


@lru_cache(maxsize=20_000)
def _are_near(first: _Word, second: _Word) -> bool:
    words, meanings = (first[0], second[0]), (meaning_of(*first), meaning_of(*second))
    is_paired = any(
        one.holds(*words) or one.holds(*words[::-1]) for one in (Pairing.SAME, Pairing.CONVERSE, Pairing.KIND)
    )
    is_wider = bool(meanings[0].wider & meanings[1].commonest or meanings[1].wider & meanings[0].commonest)
    return is_paired or is_wider or are_alike(*meanings) or are_derived(first, second) or are_opposed(*meanings, words)


def _is_a_ban(formula: Formula) -> bool:
    """As "we do not accept any bag that is wet" is."""
    return any(one.terms[:1] == ("we",) and Variable in map(type, one.terms) for one in atoms(formula))


def _is_a_verdict(said: Predicate) -> bool:
    is_permission = modal_of(said.mood) in ("can", "may", "may not")
    return is_permission or (said.word in _APPROVING | _REFUSING and not modal_of(said.mood))


def _may_be_alike(first: Predicate, second: Predicate) -> bool:
    """Whether two duties have one verb, or verbs that the lexicon links. Two with other named objects do not."""
    if first.word == second.word:
        fillers = [{slot.filler.split()[-1] for slot in one.slots if slot.filler} for one in (first, second)]
        return not all(fillers) or bool(fillers[0] & fillers[1])
    kinds = ["verb" if one.kind == "passive" else one.kind for one in (first, second)]
    return not keys_for(first.word, kinds[0]).sought.isdisjoint(keys_for(second.word, kinds[1]).offered)
