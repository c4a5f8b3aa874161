"""Links from a phrase to its parts: without its tense, its modifiers or its objects, or with its objects analysed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from tollens.logic.formula import Formula, Term, Variable, atom, exists, negate
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS
from tollens.readers.english.links.link import Link
from tollens.readers.english.links.words import wording
from tollens.readers.english.meaning.context import Attempt, Context, Dead, Text, Unreadable, holds, quantify, truth
from tollens.readers.english.meaning.formulas import both, for_all, free_variables, implies, same
from tollens.readers.english.meaning.nominals import as_predicate
from tollens.readers.english.phrasing import TENSES, modal_of
from tollens.readers.english.predicate import Predicate, Slot, slot_order
from tollens.readers.english.symbols import AMBIENT, OWN, arguments
from tollens.readers.english.tagging import has_trait
from tollens.readers.english.tree import Amount, Clause, Counting, Embedded, Junction, Quantified, Tree

_IDLE_ADVERBS: Final = Mark.TIME.words | {
    "already",
    "still",
    "currently",
    "really",
    "completely",
    "fully",
    "quite",
    "here",
}
_TENSE_ADVICE: Final = "Use one tense, or assume ignore-tense if time makes no difference."
_HAVE: Final = Predicate("verb", "have", (), (Slot(""),))
_MOST_PREDICATES: Final = 400


class Loosening:
    """Follows each predicate down to its simplest parts."""

    def __init__(self, text: Text, names: Sequence[str], written: Sequence[str]) -> None:
        """Of the `names`, the `written` ones are in the statements themselves."""
        self._text, self._symbols = text, text.symbols
        self._stated = {self._symbols.predicates[name]._replace(mood=()) for name in written}
        self.by_products: set[str] = set()
        """What is left of a verb without its object. Two of these say too little to be linked to each other."""
        self._individuals = {one.text.lower() for one in self._symbols.individuals.values()}
        self.has_unfolded = False
        self.compares = any(Slot("as") in predicate.slots for predicate in self._stated)
        self.links: list[Link] = []
        self.names = list(names)
        seen = set(names)
        for name in self.names:
            predicate = self._symbols.predicates[name]
            found = list(self._links(predicate)) if len(self.names) < _MOST_PREDICATES + 4 * len(names) else []
            self.links += found
            fresh = [one for one in predicates_in(link.formula for link in found) if one not in seen]
            seen.update(fresh)
            if name in self.by_products:
                self.by_products.update(fresh)
            self.names += [one for one in fresh if one in self._symbols.predicates]

    def _links(self, predicate: Predicate) -> Iterator[Link]:
        places = arguments(predicate)
        whole = self._symbols.atom(predicate, *places)

        def link(connective: Callable[[Formula, Formula], Formula], other: Formula, way: str = "") -> Link:
            formula = connective(whole, other)
            return Link(for_all([one for one in places if one in free_variables(formula)], formula), way=way)

        if predicate.mood:
            plain = predicate._replace(mood=())
            is_denial = modal_of(predicate.mood).endswith(" not")
            other = self._symbols.atom(plain, *places)
            said = f'"{wording(predicate)}" and "{wording(plain, is_denial)}" say the same'
            advice = _TENSE_ADVICE if TENSES.issuperset(predicate.mood) else ""
            yield link(same, negate(other) if is_denial else other)._replace(wording=said, advice=advice)
            return
        if predicate.subject not in ("", "it"):
            if predicate.word == "exist" and not isinstance(self._symbols.fillers[predicate.subject], Amount):
                return
            rest = predicate._replace(subject="")
            for way, formula in self._unfolded(predicate.subject, lambda it: self._symbols.atom(rest, it, *places)):
                yield link(implies, formula, way)
            return
        subject = AMBIENT if predicate.subject else places[0]
        if predicate.modifiers:
            first, rest = predicate.modifiers[0], predicate._replace(modifiers=predicate.modifiers[1:])
            noun = self._read(
                lambda _: self._symbols.atom(rest, *places) if rest != Predicate("noun", "thing") else whole
            )
            quality = self._read(lambda context: holds(as_predicate(first), context, subject))
            if noun and quality:
                yield link(same, both(noun, quality), "first")
                yield link(
                    implies,
                    negate(noun) if not self._symbols.consequences.get(self._symbols.name(predicate)) else noun,
                    "second",
                )
        if predicate.kind == "passive" and predicate in self._stated:
            active = predicate._replace(kind="verb", slots=(Slot(""), *predicate.slots))
            if not predicate.subject and not any(slot.role in ("", "by") for slot in predicate.slots):
                yield link(same, exists(OWN, self._symbols.atom(active, OWN, *places)))
        for at, slot in enumerate(predicate.slots):
            yield from (link(*found) for found in self._slot_links(predicate, at, slot, places, subject))

    def _slot_links(
        self, predicate: Predicate, at: int, slot: Slot, places: list[Variable], subject: Term
    ) -> Iterator[tuple[Callable[[Formula, Formula], Formula], Formula, str]]:
        symbols, place = self._symbols, predicate.place_of(at)
        rest = predicate.without_slot(at)
        others = places[:place] + places[place + (slot.filler is None) :]
        tree = symbols.fillers.get(slot.filler or "")
        if rest.word or rest.slots:
            is_idle = slot.filler in _IDLE_ADVERBS or slot.filler == "" or _is_time(slot)
            if not is_idle and slot.role != "adverb" and predicate.kind != "noun":
                self._note_by_product(rest)
            yield same if is_idle else implies, symbols.atom(rest, *others), ""
        if (
            predicate.kind == "noun"
            and predicate.word in Mark.PORTION
            and isinstance(tree, Quantified)
            and (stuff := self._read(lambda context: holds(tree.nominal, context, subject)))
        ):
            yield same, stuff, ""
        if slot.role == "without" and isinstance(tree, Quantified):  # "cannot ship without approval"
            yield (
                same,
                both(
                    symbols.atom(rest, *others),
                    negate(symbols.atom(_HAVE._replace(slots=(Slot("", slot.filler),)), subject)),
                ),
                "first",
            )
        if slot.role == "adverb" and slot.filler and slot.filler in Mark.PLACE:
            yield implies, symbols.atom(Predicate("adjective", slot.filler), subject), ""
        if slot.filler is None:
            yield from (
                (connective, formula, "") for connective, formula in self._of_argument(predicate, at, places, subject)
            )
        elif isinstance(tree, Embedded):
            doer = places[place - 1] if place else subject
            for way, formula in self._embedded(predicate, slot, tree, doer):
                yield (_taken_for_granted if not way else same), formula, way
        elif tree is not None:
            opened = predicate._replace(slots=(*predicate.slots[:at], Slot(slot.role), *predicate.slots[at + 1 :]))

            def body(term: Term) -> Formula:
                if opened == Predicate("place", "", (), (Slot(""),)):
                    return atom("=", subject, term)
                if opened.kind == "passive" and opened.slots == (Slot("by"),):
                    return symbols.atom(Predicate("verb", opened.word, (), (Slot(""),)), term, subject)
                return symbols.atom(opened, *places[:place], term, *places[place:])

            yield from ((same, formula, way) for way, formula in self._unfolded(slot.filler, body))

    def _of_argument(
        self, predicate: Predicate, at: int, places: list[Variable], subject: Term
    ) -> Iterator[tuple[Callable[[Formula, Formula], Formula], Formula]]:
        symbols, role, place = self._symbols, predicate.slots[at].role, predicate.place_of(at)
        other, rest = places[place], predicate.without_slot(at)
        others = places[:place] + places[place + 1 :]
        if predicate.word in ("become", "remain", "stay") and not role:
            yield implies, atom("=", subject, other)
        if role.startswith("to "):  # "is allowed to open the door"
            yield same, symbols.atom(Predicate("verb", role[3:], (), (Slot(""),)), subject, other)
        if predicate.kind == "place":
            if predicate.slots == (Slot(""),):
                yield same, atom("=", subject, other)
            return
        if role == "without":
            yield same, both(symbols.atom(rest, *others), negate(symbols.atom(_HAVE, subject, other)))
        elif role == "with":
            yield implies, symbols.atom(_HAVE, subject, other)
        if predicate.kind == "noun":
            has = symbols.atom(_HAVE, other, subject)
            relation = has if role == "of" else symbols.atom(Predicate("place", "", (), (Slot(role),)), subject, other)
            yield same, both(symbols.atom(rest, *others), relation)
        elif role in LOCATIVE_PREPOSITIONS:
            for located in dict.fromkeys([subject, *places[1:place]]):
                yield implies, symbols.atom(Predicate("place", "", (), (Slot(role),)), located, other)
        if predicate.kind == "verb" and role in ("", "to") and not predicate.subject:
            passive = rest._replace(kind="passive", slots=tuple(sorted(rest.slots, key=slot_order)))
            self._note_by_product(passive)
            yield implies, symbols.atom(passive, other, *others[1:])
            if not role and rest in self._stated:  # "Ann opens the door", so "the door opens"
                yield implies, symbols.atom(rest, other, *others[1:])
        if rest in self._stated and role in ("", "of", "to", "with"):  # "is married", so "is married to someone"
            someone = exists(OWN, symbols.atom(predicate, *places[:place], OWN, *places[place + 1 :]))
            yield _taken_for_granted, implies(symbols.atom(rest, *others), someone)

    def _note_by_product(self, predicate: Predicate) -> None:
        if predicate not in self._stated and self._symbols.name(predicate) not in self.names:
            self.by_products.add(self._symbols.name(predicate))

    def _embedded(self, predicate: Predicate, slot: Slot, tree: Embedded, doer: Term) -> Iterator[tuple[str, Formula]]:
        """To manage to go is to go, and to fail to go is not to."""
        if slot.role == "that" or isinstance(tree.body, Clause):
            if (predicate.word in Mark.FACTIVE or slot.role != "that") and (
                fact := self._read(partial(truth, tree.body))
            ):
                yield "", fact
        elif done := self._read(lambda context: holds(tree.body, context._replace(subject=doer), doer)):
            yield "first", done
            yield "second", negate(done)

    def _unfolded(self, words: str, body: Callable[[Term], Formula]) -> Iterator[tuple[str, Formula]]:
        """ "Likes dogs" as "likes some dog", and as "likes every dog"."""
        self.has_unfolded = True
        for way, determiner in (("first", "some"), ("second", "each")):
            phrase = _with_determiner(self._symbols.fillers[words], determiner, words.lower() in self._individuals)
            if phrase and (formula := self._read(partial(_quantify, phrase, body))):
                yield way, formula

    def _read(self, interpret: Callable[[Context], Formula]) -> Formula | None:
        attempt = Attempt(self._text)
        attempt.is_conclusion = True
        try:
            return attempt.closed(lambda: interpret(Context(attempt, stance="embedded", role="")))
        except (Unreadable, Dead):
            return None


def _quantify(phrase: Tree, body: Callable[[Term], Formula], context: Context) -> Formula:
    return quantify(phrase, context, body)


def _taken_for_granted(_: Formula, fact: Formula) -> Formula:
    """Whether or not Ann knows that it rains, it does."""
    return fact


def _with_determiner(phrase: Tree, determiner: str, is_named: bool = False) -> Tree:
    """With `is_named`, the text elsewhere speaks of the same stuff as an individual."""
    match phrase:
        case Amount(_, nominal) | Counting(nominal=nominal):
            return nominal and Quantified("some", nominal)
        case Quantified("", nominal) if getattr(nominal, "number", "") == "sg" and (determiner == "each" or is_named):
            return phrase
        case Quantified("" | "a" | "several" | "one", nominal):
            return Quantified(determiner, nominal)
        case Junction(op, items):
            inner = tuple(_with_determiner(item, determiner) for item in items)
            return (
                None if None in inner else Junction("and" if determiner == "each" and op == "or" else op, inner, "both")
            )
    return phrase


def _is_time(slot: Slot) -> bool:
    last = (slot.filler or "").rpartition(" ")[2]
    return bool(slot.role) and any(has_trait(word, "noun", Trait.TIME) for word in (last, last.removesuffix("s")))
