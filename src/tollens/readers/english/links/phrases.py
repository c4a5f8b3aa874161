"""Links from a phrase to its parts: without its tense, its modifiers or its objects, or with its objects analysed."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from functools import cached_property, partial
from typing import Final

from tollens.logic.formula import NOT, Formula, Term, Variable, exists, negate
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.choices import Chooser
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.links.cases import Case
from tollens.readers.english.links.link import Doubt, Link, Way, excluded, implied, same_meaning, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sketches import is_bare
from tollens.readers.english.meaning.context import Attempt, Context, Dead, Unreadable, holds, quantify, truth
from tollens.readers.english.meaning.formulas import both, equal, for_all, free_variables, implies, same
from tollens.readers.english.meaning.licences import is_privative
from tollens.readers.english.meaning.nominals import as_predicate
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.phrasing import TENSES, modal_of
from tollens.readers.english.predicate import Predicate, Slot, slot_order
from tollens.readers.english.symbols import AMBIENT, OWN, arguments
from tollens.readers.english.tree import (
    Amount,
    Clause,
    Complement,
    Counting,
    Determiner,
    Embedded,
    Junction,
    Modifier,
    Nominal,
    NounPhrase,
    Quantified,
    Relation,
    Unanalysed,
)
from tollens.readers.english.usage import Usage

_IDLE_ADVERBS: Final = word_set("already still currently really completely fully quite here")
_TENSE_ADVICE: Final = "Use one tense, or assume ignore-tense if time makes no difference."
_HAVE: Final = Predicate("verb", "have", (), (Slot(""),))
_DOING: Final = (Mark.ACHIEVING, Mark.LINKING)
_MOST_PREDICATES: Final = 400


class _Part(NamedTuple):
    """What a predicate, said of its arguments, may imply or be the same as."""

    connective: Callable[[Formula, Formula], Formula]
    formula: Formula
    is_likely: bool = False
    way: Way = ""
    doubt: Doubt | None = None


class Loosening:
    """Follows each predicate down to its simplest parts."""

    def __init__(self, scene: Scene, undone: Container[str]) -> None:
        """The predicates `undone` are kept whole."""
        self._scene, self._symbols = scene, scene.symbols
        self.by_products: set[str] = set()
        """What is left of a verb without its object. Two of these say too little to be linked to each other."""
        self.opaque: set[str] = set()
        """The unanalysed phrases that could not be taken apart."""
        self._individuals = dict(self._symbols.individuals)
        """As they were before any phrase was read."""
        case = scene.once(Case)
        self._is_a_case, self._may_be_broken = case.is_in_their_words, any(case.broken_duties())
        self.has_unfolded = False
        self.compares = any(Slot("as") in predicate.slots for predicate in scene.written.phrases.values())
        self.links: list[Link] = []
        self.names = list(scene.mentioned.predicates)
        self.phrases = list(scene.mentioned.phrases)
        """Those of the names that are not bare. The others have no parts."""
        self._seen, most = set(self.names), _MOST_PREDICATES + 4 * len(self.names)
        for name in self.phrases:
            predicate = self._symbols.predicates[name]
            parts = self._parts(predicate) if len(self.names) < most and name not in undone else ()
            found = [self._link(predicate, part) for part in parts]
            self.links += found
            fresh = [one for one in predicates_in(link.formula for link in found) if one not in self._seen]
            self._seen.update(fresh)
            if name in self.by_products:
                self.by_products.update(fresh)
            worded = [one for one in fresh if one in self._symbols.predicates]
            self.names += worded
            self.phrases += [one for one in worded if not is_bare(self._symbols.predicates[one])]
        if self.links and not self._individuals.items() <= self._symbols.individuals.items():
            scene.forget()  # a name has turned out to be stuff

    @cached_property
    def _named(self) -> set[str]:
        return {one.text.lower() for one in self._individuals.values()}

    @cached_property
    def _stated(self) -> set[Predicate]:
        return {one._replace(mood=()) if one.mood else one for one in self._scene.written.predicates.values()}

    @cached_property
    def _speaks_of_having(self) -> bool:
        return any(map(_may_be_having, self._stated))

    @cached_property
    def _modal(self) -> set[str]:
        return {one.word for one in self._scene.written.phrases.values() if modal_of(one.mood)}

    def _link(self, predicate: Predicate, part: _Part) -> Link:
        places = arguments(predicate)
        formula = part.connective(self._symbols.atom(predicate, *places), part.formula)
        closed = for_all([one for one in places if one in free_variables(formula)], formula)
        return Link(closed, part.doubt or self._doubt(predicate, part), part.way, part.is_likely, mood=predicate.mood)

    def _doubt(self, predicate: Predicate, part: _Part) -> Doubt:
        parts = [self._symbols.predicates[name] for name in self._scene.predicates([part.formula])]
        said = " and ".join(map(wording, parts)) or "is that very one"
        if part.formula[-1] == NOT:
            return excluded(wording(predicate), said)
        return (same_meaning if part.connective is same else implied)(wording(predicate), said)

    def _parts(self, predicate: Predicate) -> Iterator[_Part]:
        places = arguments(predicate)
        if predicate.mood:
            yield self._without_mood(predicate, places)
            return
        if predicate.subject not in ("", "it"):
            if predicate.word != "exist" or isinstance(self._symbols.fillers[predicate.subject], Amount):
                rest = predicate._replace(subject="")
                parts = self._unfolded(predicate, predicate.subject, lambda it: self._symbols.atom(rest, it, *places))
                yield from (part._replace(connective=implies) for part in parts)
            else:
                self.opaque.add(predicate.subject)
            return
        subject = AMBIENT if predicate.subject else places[0]
        if predicate.modifiers:
            yield from self._without_modifier(predicate, places, subject)
        is_agentless = not predicate.subject and not any(slot.role in ("", "by") for slot in predicate.slots)
        if predicate.kind == "passive" and predicate in self._stated and is_agentless:
            active = predicate._replace(kind="verb", slots=(Slot(""), *predicate.slots))
            doubt = same_meaning(wording(predicate), f"something {wording(active)} it")
            yield _Part(same, exists(OWN, self._symbols.atom(active, OWN, *places)), True, doubt=doubt)
        for at in range(len(predicate.slots)):
            yield from self._of_slot(predicate, at, places, subject)

    def _without_mood(self, predicate: Predicate, places: list[Variable]) -> _Part:
        plain = predicate._replace(mood=())
        other, is_denial = self._symbols.atom(plain, *places), modal_of(predicate.mood).endswith(" not")
        first, second = wording(predicate), wording(plain, is_denial)
        doubt = same_meaning(first, second)
        if TENSES.issuperset(predicate.mood):
            what = "event" if predicate.kind == "verb" else "state"
            claim = f'"{first}" is the same {what} as "{second}"'
            doubt = Doubt(f'Is "{first}" here the same {what} as "{second}"?', claim, _TENSE_ADVICE)
        # In a conclusion, "must" and "cannot" are mostly a way of saying that it follows.
        is_inferred = (
            modal_of(predicate.mood) in ("must", "can") and predicate not in self._scene.premises.phrases.values()
        )
        is_likely = is_inferred or modal_of(predicate.mood) in ("", "would")
        is_rivalled = self._may_be_broken and modal_of(predicate.mood) not in ("", "can", "may", "would")
        return _Part(same, negate(other) if is_denial else other, is_likely, "second" if is_rivalled else "", doubt)

    def _without_modifier(self, predicate: Predicate, places: list[Variable], subject: Term) -> Iterator[_Part]:
        first, rest = predicate.modifiers[0], predicate._replace(modifiers=predicate.modifiers[1:])
        noun = self._symbols.atom(predicate if rest == Predicate("noun", "thing") else rest, *places)
        is_likely = not is_privative(first)
        if quality := self._read(lambda context: holds(as_predicate(first), context, subject)):
            yield _Part(same, both(noun, quality), is_likely and first.kind in ("passive", "progressive"), "first")
        if is_likely:
            yield _Part(implies, noun, True)
        else:
            yield _Part(implies, negate(noun), way="second")

    def _of_slot(self, predicate: Predicate, at: int, places: list[Variable], subject: Term) -> Iterator[_Part]:
        symbols, slot, place = self._symbols, predicate.slots[at], predicate.place_of(at)
        rest = predicate.without_slot(at)
        others = places[:place] + places[place + (slot.filler is None) :]
        tree = symbols.fillers.get(slot.filler or "")
        if rest.word or rest.slots:
            is_idle = slot.filler in _IDLE_ADVERBS or slot.filler in Mark.TIME or slot.filler == "" or _is_time(slot)
            if not is_idle and (slot.role != "adverb" or self._is_a_case) and predicate.kind != "noun":
                self._note_by_product(rest)
            is_likely = slot.filler != "" and predicate.kind != "noun" and not isinstance(tree, Embedded)
            if is_idle:
                yield _Part(same, symbols.atom(rest, *others), way="")
            if is_likely or not is_idle:
                yield _Part(implies, symbols.atom(rest, *others), is_likely)
        if predicate.kind == "noun" and predicate.word in Mark.PORTION and isinstance(tree, Quantified):
            stuff = self._read(lambda context: holds(tree.nominal, context, subject))
            yield from [_Part(same, stuff, True)] if stuff else []
        if slot.role == "without" and isinstance(tree, Quantified):  # "cannot ship without approval"
            lacks = negate(symbols.atom(_HAVE._replace(slots=(Slot("", slot.filler),)), subject))
            doubt = whether(f'"without {slot.filler}" is about having {slot.filler}')
            yield _Part(same, both(symbols.atom(rest, *others), lacks), way="first", doubt=doubt)
        if _is_lacking(predicate):
            having = _HAVE._replace(slots=(Slot("", slot.filler),))
            yield _Part(implies, negate(symbols.atom(having, *places)), True)
            if isinstance(tree, Quantified) and len(places) == 1:
                yield from self._none_there(tree, subject)
        if slot.role == "adverb" and slot.filler and slot.filler in Mark.PLACE:
            yield _Part(implies, symbols.atom(Predicate("adjective", slot.filler), subject), True)
        if slot.filler == "" and predicate.kind == "adjective":  # "is back up"
            yield _Part(implies, symbols.atom(Predicate("adjective", slot.role), subject), True)
        if slot.filler is None:
            yield from self._of_argument(predicate, at, places, subject)
        elif isinstance(tree, Embedded):
            parts = list(self._embedded(predicate, slot, tree, places[place - 1] if place else subject))
            self.opaque.update([] if parts and slot.role != "that" else [slot.filler])
            yield from parts
        elif slot.role == "that":  # the tree that was kept for these words is another parse's
            self.opaque.add(slot.filler)
        elif tree is not None:
            opened = predicate._replace(slots=(*predicate.slots[:at], Slot(slot.role), *predicate.slots[at + 1 :]))

            def body(term: Term) -> Formula:
                if opened == Predicate("place", "", (), (Slot(""),)):
                    return equal(subject, term)
                if opened.kind == "passive" and opened.slots == (Slot("by"),):
                    return symbols.atom(Predicate("verb", opened.word, (), (Slot(""),)), term, subject)
                return symbols.atom(opened, *places[:place], term, *places[place:])

            yield from self._unfolded(predicate, slot.filler, body)
            yield from self._with_phrase_on_object(predicate, at, places)
            if deed := _as_gerund(tree):
                yield from self._embedded(predicate, slot, deed, subject)

    def _none_there(self, lacked: Quantified, place: Term) -> Iterator[_Part]:
        """No tree is in or on what is devoid of trees."""
        for where in (Predicate("place", "", (), (Slot(role),)) for role in ("in", "on", "at")):
            if where in self._stated:
                some = lacked._replace(determiner="some")
                there = self._read(partial(_quantify, some, partial(self._placed, where, place)))
                yield from [_Part(implies, negate(there), True)] if there else []

    def _placed(self, where: Predicate, place: Term, thing: Term) -> Formula:
        return self._symbols.atom(where, thing, place)

    def _with_phrase_on_object(self, predicate: Predicate, at: int, places: list[Variable]) -> Iterator[_Part]:
        """In "worries about things in the past", it is the things that are in the past."""
        symbols, (role, words) = self._symbols, predicate.slots[at]
        if len(predicate.slots) != 2 or predicate.arity != 2 or predicate.subject or not predicate.word:
            return
        where = predicate.slots[1 - at]
        if where.role in LOCATIVE_PREPOSITIONS or where.role in ("from", "with"):
            verb, phrase = predicate._replace(slots=(Slot(role),)), Predicate("place", "", (), (where,))
            for way, connective in (("first", both), ("second", implies)):
                parts = self._unfolded(
                    predicate,
                    words or "",
                    lambda it, join=connective: join(  # type: ignore[misc]
                        symbols.atom(phrase, it, places[1]), symbols.atom(verb, places[0], it)
                    ),
                )
                yield from (part for part in parts if part.way == way)

    def _of_argument(self, predicate: Predicate, at: int, places: list[Variable], subject: Term) -> Iterator[_Part]:
        symbols, role, place = self._symbols, predicate.slots[at].role, predicate.place_of(at)
        other, rest = places[place], predicate.without_slot(at)
        others = places[:place] + places[place + 1 :]
        if (
            predicate.kind == "verb"
            and predicate.word in Mark.LINKING
            and predicate.word not in Mark.REAL_OBJECT
            and not role
        ):
            yield _Part(implies, equal(subject, other))  # "became the mayor"
        if role.startswith("to "):  # "is allowed to open the door"
            yield _Part(same, symbols.atom(Predicate("verb", role[3:], (), (Slot(""),)), subject, other))
        if predicate.kind == "place":
            yield from [_Part(same, equal(subject, other))] if predicate.slots == (Slot(""),) else []
            return
        if role == "without":
            yield _Part(same, both(symbols.atom(rest, *others), negate(symbols.atom(_HAVE, subject, other))))
        elif role == "with":
            yield _Part(implies, symbols.atom(_HAVE, subject, other))
        elif role == "by" and predicate.kind == "passive" and not predicate.subject:
            active = rest._replace(kind="verb", slots=tuple(sorted((Slot(""), *rest.slots), key=slot_order)))
            if [slot.filler for slot in rest.slots] == [""]:  # "is paid for by"
                stranded = rest._replace(kind="verb", slots=(Slot(rest.slots[0].role),))
                yield _Part(same, symbols.atom(stranded, other, *others), True)
            yield _Part(same, symbols.atom(active, other, *others), True)
        if predicate.kind == "noun":
            has = symbols.atom(_HAVE, other, subject)
            relation = has if role == "of" else symbols.atom(Predicate("place", "", (), (Slot(role),)), subject, other)
            # Ann's sister who is Bo's niece is not Ann's niece, so this goes back only where the text has "has".
            is_had = role != "of" or self._speaks_of_having
            yield _Part(same if is_had else implies, both(symbols.atom(rest, *others), relation))
        elif role in LOCATIVE_PREPOSITIONS:
            for located in dict.fromkeys([subject, *places[1:place]]):
                yield _Part(implies, symbols.atom(Predicate("place", "", (), (Slot(role),)), located, other))
        says_where = predicate.kind == "verb" and role in ("on", "in", "by") and rest.slots == (Slot(""),)
        if says_where and rest in self._stated and self._names_a_part:
            doubt = implied(f"{wording(predicate)} a part", f"{wording(rest)} that part")
            yield _Part(implies, symbols.atom(rest, subject, other), doubt=doubt)
        if predicate.kind == "verb" and role in ("", "to") and not predicate.subject:
            passive = rest._replace(kind="passive", slots=tuple(sorted(rest.slots, key=slot_order)))
            self._note_by_product(passive)
            yield _Part(implies, symbols.atom(passive, other, *others[1:]), not role)
            if not role and rest in self._stated:  # "Ann opens the door", so "the door opens"
                doubt = implied(f"{wording(predicate)} it", f"it {wording(rest)}")
                yield _Part(implies, symbols.atom(rest, other, *others[1:]), doubt=doubt)
        if rest in self._stated and role in ("", "of", "to", "with"):  # "is married", so "is married to someone"
            someone = exists(OWN, symbols.atom(predicate, *places[:place], OWN, *places[place + 1 :]))
            doubt = implied(wording(rest), f"{wording(predicate)} something")
            yield _Part(_taken_for_granted, implies(symbols.atom(rest, *others), someone), True, doubt=doubt)

    @cached_property
    def _names_a_part(self) -> bool:
        """Such as "the ankle" of "stung Bo on the ankle"."""
        heads = (one.head for one in self._symbols.individuals.values())
        return any(is_kind_of(head, "part") for head in filter(None, heads))

    def _note_by_product(self, predicate: Predicate) -> None:
        if predicate not in self._stated and self._symbols.name(predicate) not in self._seen:
            self.by_products.add(self._symbols.name(predicate))

    def _embedded(self, predicate: Predicate, slot: Slot, tree: Embedded, doer: Term) -> Iterator[_Part]:
        """To manage to go is to go, and to fail to go is not to."""
        if slot.role == "that" or isinstance(tree.body, Clause):
            is_granted = predicate.word in Mark.FACTIVE or slot.role != "that"
            if is_granted and (fact := self._read(partial(truth, tree.body))):
                yield _Part(_taken_for_granted, fact, True, doubt=whether(str(slot.filler)))
        elif done := self._read(lambda context: holds(tree.body, context._replace(subject=doer), doer)):
            is_done = any(predicate.word in mark for mark in _DOING) or predicate.word in ("go", "get", "become")
            yield _Part(same, done, way="" if is_done else "first")
            yield from [] if is_done else [_Part(same, negate(done), way="second")]

    def _unfolded(self, predicate: Predicate, words: str, body: Callable[[Term], Formula]) -> Iterator[_Part]:
        """ "Likes dogs" as "likes some dog", and as "likes every dog"."""
        self.has_unfolded = True
        tree, is_named = self._symbols.fillers[words], words.lower() in self._named
        ways: tuple[tuple[Way, Determiner, str], ...] = (
            ("first", "some", "some that there are"),
            ("second", "each", "every one"),
        )
        is_deed = predicate.word in Mark.EVENT and predicate.word not in self._modal and not predicate.subject
        if is_deed and isinstance(tree, Quantified) and tree.determiner == "a":  # who walks a dog walks just one
            ways = ways[:1]
        is_opaque = True
        for way, determiner, meant in ways:
            phrase = None if isinstance(tree, Embedded | Nominal) else _with_determiner(tree, determiner, is_named)
            if phrase and (formula := self._read(partial(_quantify, phrase, body))):
                is_opaque, is_likely = False, way == "first" and predicate.word in Mark.REAL_OBJECT
                doubt = whether(f'"{words}" in "{wording(predicate)}" stands for {meant}')
                yield _Part(same, formula, is_likely, way, doubt)
        self.opaque.update([words] if is_opaque else [])
        if isinstance(tree, Unanalysed) and predicate.kind == "verb":  # who sold the three kilns sold something
            yield _Part(implies, exists(OWN, body(OWN)), True, doubt=whether(f'"{words}" names something'))

    def _read(self, interpret: Callable[[Context], Formula]) -> Formula | None:
        """The likeliest meaning of a phrase on its own."""
        discourse = self._scene.discourse._replace(said=None)
        attempt = Attempt(discourse, Chooser(discourse.questions, -1, {}), Usage(), is_conclusion=True)
        try:
            return attempt.closed(lambda: interpret(Context(attempt, stance="embedded", role="")))
        except (Unreadable, Dead):
            return None


def _quantify(phrase: NounPhrase, body: Callable[[Term], Formula], context: Context) -> Formula:
    return quantify(phrase, context, body)


def _taken_for_granted(_: Formula, fact: Formula) -> Formula:
    """Whether or not Ann knows that it rains, it does."""
    return fact


def _with_determiner(phrase: NounPhrase, determiner: Determiner, is_named: bool = False) -> NounPhrase | None:
    """With `is_named`, the text elsewhere speaks of the same stuff as an individual."""
    match phrase:
        case Amount(_, nominal) | Counting(nominal=nominal):
            return Quantified("some", nominal) if nominal else None
        case Quantified("", Nominal(_, "sg")) if determiner == "each" or is_named:
            return phrase
        case Quantified("" | "a" | "several" | "one", nominals):
            return Quantified(determiner, nominals)
        case Junction(op, items):
            inner = tuple(filter(None, (_with_determiner(item, determiner) for item in items)))
            joined = Junction("and" if determiner == "each" and op == "or" else op, inner, "both")
            return joined if len(inner) == len(items) else None
    return phrase


def _as_gerund(tree: object) -> Embedded | None:
    """One tree is kept for the words "smoking cigars", and it may be the one in which the cigars smoke."""
    match tree:
        case Quantified("", Nominal(modifiers=(Modifier("progressive", _, verb), *rest), words=words) as noun):
            thing = Quantified("", noun._replace(modifiers=tuple(rest), words=words[1:]))
            return Embedded(words, Relation("verb", verb, (Complement("", thing),)))
    return None


def _may_be_having(predicate: Predicate) -> bool:
    is_with = any(slot.role in ("with", "without") for slot in predicate.slots) or _is_lacking(predicate)
    words = (predicate.word, *Pairing.SAME.partners(predicate.word), *Pairing.CONVERSE.partners(predicate.word))
    return is_with or "have" in words or predicate.word in ("get", "keep", "hold")


def _is_lacking(predicate: Predicate) -> bool:
    """ "Is cleared of snow" is, and "clears the snow" is not."""
    roles = [slot.role for slot in predicate.slots]
    if roles == ["out of"] and predicate.word in ("", "run", "sell"):
        return True
    is_direct = roles == [""] and predicate.word not in Mark.REAL_OBJECT
    return predicate.word in Mark.LACKING and (is_direct or roles in (["of"], ["from"], ["in"]))


def _is_time(slot: Slot) -> bool:
    last = (slot.filler or "").rpartition(" ")[2]
    return bool(slot.role) and any(has_trait(word, "noun", Trait.TIME) for word in (last, last.removesuffix("s")))
