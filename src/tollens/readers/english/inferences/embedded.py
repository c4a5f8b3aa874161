"""What a verb says of the clause or the infinitive after it: who managed to go went, and what is known is so."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Final

from tollens.logic.formula import Formula, Term, disjoin, negate
from tollens.logic.records import NamedTuple
from tollens.readers.english import lexicon
from tollens.readers.english.choices import Chooser, explore, outcomes
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.inferences.said import Said, is_actual
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.meaning.context import Attempt, Context, Dead, Unreadable, holds, truth
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.predicate import Slot
from tollens.readers.english.tree import (
    Complement,
    Conditional,
    Definite,
    Embedded,
    Junction,
    Name,
    Node,
    Nominal,
    Not,
    NounPhrase,
    Pronoun,
    Quantified,
    Relation,
    Tree,
    subtrees,
)
from tollens.readers.english.usage import Usage

_SPEAKERS: Final = ("i", "me", "my", "we", "us", "our")
_OBJECTS: Final = {
    "own": ("artifact", "animal", "business"),
    "hold": ("document",),
    "play": ("game", "sport", "instrument"),
    "teach": ("discipline", "language", "art"),
    "eat": ("food",),
    "drink": ("beverage",),
    "collect": ("artifact",),
    "grow": ("plant", "food"),
    "breed": ("animal",),
}
"""What the first noun of a compound must be, to be the object of its verb: a team player plays no team."""
_IMPOSED: Final = word_set(
    "suspend restrict detain confine imprison isolate quarantine exclude disqualify penalize penalise"
)
"""Their participles name states too, but ones that are put on a thing by a rule, and not ones that it just has."""
_MOST_READINGS: Final = 8
_OTHER_SENSES: Final = (("remember", ""), ("keep", "to"), ("remain", "to"), ("stay", "to"))
"""What remains to be done is not done."""


class Content(NamedTuple):
    """What follows from a predicate, in the symbols of a `Reader`."""

    formula: Formula
    is_enough: bool = False
    """Whether the predicate also follows from it."""
    may_be_overruled: bool = False


class Reader:
    """Reads unanalysed phrases in its own copy of the discourse, which it makes only when there is one to read."""

    def __init__(self, discourse: Discourse) -> None:
        self._original = discourse
        self.reads = 0
        """How many phrases it has tried to read."""

    @cached_property
    def discourse(self) -> Discourse:
        return self._original.continued()._replace(said=None)

    def content(self, said: Said) -> Iterator[Content]:
        predicate = said.predicate
        if predicate.subject or not is_actual(predicate.mood):
            return
        if predicate.modifiers or not predicate.slots:
            yield from self._of_compound(said)
            return
        slot = predicate.slots[-1]
        tree = self._original.symbols.fillers.get(slot.filler or "")
        if slot.role == "to" and not isinstance(tree, Embedded) and lexicon.lexeme(slot.filler or "", "verb").senses:
            tree = Embedded((), Relation("verb", str(slot.filler)))  # "failed to vote" also has a parse with a noun
        if tree is None or not _has_one_parse(tree):
            return
        if isinstance(tree, Embedded):
            yield from self._of_clause(said, tree) if slot.role == "that" else self._of_action(said, tree)
        elif len(predicate.slots) == 1:
            yield from self._of_phrase(said, tree)

    def _of_clause(self, said: Said, tree: Embedded) -> Iterator[Content]:
        predicate = said.predicate
        word = _participle(predicate.word) if predicate.kind == "passive" else predicate.word
        is_known = word in Mark.VERIDICAL and {"will", "progressive"}.isdisjoint(predicate.mood)
        if is_known and len(predicate.slots) == 1 and (readings := self._read(partial(truth, tree.body))):
            yield Content(disjoin(readings))

    def _of_action(self, said: Said, tree: Embedded) -> Iterator[Content]:
        predicate = said.predicate
        word, role, mood = predicate.word, predicate.slots[-1].role, predicate.mood
        has_doer = predicate.kind == "verb" and predicate.slots[:-1] == (Slot(""),)
        if predicate.kind not in ("verb", "passive") or "progressive" in mood or len(predicate.slots) > 1 + has_doer:
            return
        is_over = bool({"past", "perfect"} & set(mood))
        is_own = predicate.kind == "verb" and not has_doer
        outcome = _own_outcome(word, role, tree, is_over) if is_own else _outcome_for_another(word, role, is_over)
        if outcome and (readings := self._said_of(said.terms[has_doer], tree.body, mood)):
            formula = disjoin(one if outcome.is_done else negate(one) for one in readings)
            yield Content(formula, outcome.is_enough and len(readings) == 1, word in Mark.REFUSING)

    def _of_phrase(self, said: Said, tree: Node) -> Iterator[Content]:
        """ "Remains a member", "is a participant in the trial"."""
        predicate, role = said.predicate, said.predicate.slots[0].role
        body: Tree
        if predicate.kind == "noun" and role == "in" and predicate.word in Mark.TAKING_PART:
            if not isinstance(tree, Definite | Quantified | Name):
                return
            body = Relation("place", "", (Complement(role, tree),))
        elif predicate[:2] == ("verb", "remain") and not role and isinstance(tree, Quantified):
            if tree.determiner != "a":
                return
            body = tree.nominal
        else:
            return
        if readings := self._said_of(said.terms[0], body, predicate.mood):
            yield Content(disjoin(readings))
        if len(readings) == 1 and predicate.word in Mark.ENTERED:
            is_one = self.discourse.symbols.atom(predicate._replace(slots=()), said.terms[0])
            yield Content(both(is_one, readings[0]), is_enough=True)

    def _of_compound(self, said: Said) -> Iterator[Content]:
        """A chess player plays chess, a stamp collector collects stamps, and a dog owner owns a dog."""
        predicate = said.predicate
        if predicate.kind != "noun" or predicate.slots or predicate.mood or len(predicate.modifiers) != 1:
            return
        first = predicate.modifiers[0]
        noun = Nominal(first.lemma or first.text, words=(first.text,))
        plural = lexicon.lexeme(noun.head, "noun").spellings("plural")[0]
        for verb in sorted(Pairing.COMPOUND.partners(predicate.word)):
            objects: list[NounPhrase] = []
            if verb == "speak" and first.text.istitle():
                objects = [Name((first.text,))]
            elif first.kind != "noun" or not any(is_kind_of(noun.head, kind, True) for kind in _OBJECTS.get(verb, ())):
                continue
            elif verb in ("own", "hold"):
                objects = [Quantified("a", noun)]
            else:
                objects = [Quantified("", noun), Quantified("", noun._replace(number="pl", words=(plural,)))]
            for one in objects:
                readings = self._said_of(said.terms[0], Relation("verb", verb, (Complement("", one),)), ())
                yield from [Content(readings[0], is_enough=True)] if len(readings) == 1 else []

    def _said_of(self, term: Term, body: Tree, mood: tuple[str, ...]) -> list[Formula]:
        return self._read(lambda context: holds(body, context._replace(subject=term, mood=mood), term))

    def _read(self, interpret: Callable[[Context], Formula]) -> list[Formula]:
        """Every meaning of a phrase on its own, or none if one of them cannot be expressed."""
        discourse, runs = self.discourse, 0
        self.reads += 1

        def run(chooser: Chooser) -> Formula | None:
            nonlocal runs
            runs += 1
            if runs > _MOST_READINGS:
                raise Unreadable("", "")
            attempt = Attempt(discourse, chooser, Usage(), is_conclusion=True)
            try:
                return attempt.closed(lambda: interpret(Context(attempt, stance="embedded")))
            except Dead:
                return None

        try:
            found = explore(run, discourse.questions, -1)
        except Unreadable:
            return []
        return [] if found is None else list(dict.fromkeys(outcomes(found)))


class _Outcome(NamedTuple):
    is_done: bool
    is_enough: bool = False


def _own_outcome(word: str, role: str, tree: Embedded, is_over: bool) -> _Outcome | None:
    """Whether the subject does it. The role matters: who forgot to go did not go, and who forgot going did."""
    if word == "get" and not role and isinstance(tree.body, Relation) and tree.body.kind == "passive":
        return _Outcome(True, _is_no_state(tree.body.word))
    if word in Mark.ACHIEVING and role == ("in" if word == "succeed" else "to"):
        return _Outcome(True, True)
    if word in Mark.CARRYING_OUT and (word, role) not in _OTHER_SENSES and role in ("", "to"):
        return _Outcome(True)
    if word in Mark.FAILING and role == "to":
        return _Outcome(False, True)
    is_left = word in Mark.NOT_DOING and (role in ("to", "from") or (word == "avoid" and not role))
    return _Outcome(False) if is_left or (word in Mark.REFUSING and role == "to" and is_over) else None


def _outcome_for_another(word: str, role: str, is_over: bool) -> _Outcome | None:
    """Whether the object does it. A law that forces us to pay may go unheeded, so that counts only in the past."""
    if word in Mark.CAUSING and role in ("to", "") and (is_over or word == "cause"):
        return _Outcome(True)
    return _Outcome(False) if word in Mark.PREVENTING and role == "from" else None


def _participle(verb: str) -> str:
    return lexicon.lexeme(verb, "verb").spellings("participle")[0]


def _is_no_state(verb: str) -> bool:
    """Who is evicted gets evicted, but who is married does not keep getting married."""
    return verb in Mark.DONE or verb in _IMPOSED or not lexicon.lexeme(_participle(verb), "adjective").frequency


def _has_one_parse(tree: Node) -> bool:
    """Only one tree is kept for the words of a phrase, so they must not group in two ways or point elsewhere."""
    nodes = list(subtrees(tree))
    if any(isinstance(node, Pronoun) and node.word not in _SPEAKERS for node in nodes):
        return False
    joints = [node for node in nodes if isinstance(node, Junction | Conditional)]
    if len(joints) == 1 and isinstance(joints[0], Junction):
        return not any(isinstance(node, Not) or (isinstance(node, Complement) and node.role) for node in nodes)
    return len(joints) < 2
