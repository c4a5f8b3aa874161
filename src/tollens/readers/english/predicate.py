"""A predicate as English has it: a word with its tense, its modifiers and the places around it."""

from __future__ import annotations

from tollens.logic.records import NamedTuple
from tollens.readers.english.tree import Modifier


class Slot(NamedTuple):
    role: str
    """A preposition, "" for the direct object, or "adverb"."""
    filler: str | None = None
    """None for an argument of the predicate. Otherwise the words that are part of it, or "" after a particle."""


class Predicate(NamedTuple):
    kind: str
    """One of "noun", "verb", "passive", "adjective" and "place"."""
    word: str
    mood: tuple[str, ...] = ()
    """Its tense, aspect and modal, outermost first."""
    slots: tuple[Slot, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    subject: str = ""
    """The words of a subject that is part of the predicate, as in "it rains". Otherwise that is the first argument."""

    @property
    def arity(self) -> int:
        return (not self.subject) + [slot.filler for slot in self.slots].count(None)

    def place_of(self, slot: int) -> int:
        """Which argument fills a slot, or would if it were open."""
        return self._replace(slots=self.slots[:slot]).arity

    def without_slot(self, slot: int) -> Predicate:
        return self._replace(slots=self.slots[:slot] + self.slots[slot + 1 :])


def may_tell_when(predicate: Predicate) -> bool:
    """Whether it has a tense, a modal, or a phrase that could be one of time."""
    return bool(predicate.mood or [slot for slot in predicate.slots if slot.role])


def slot_order(slot: Slot) -> tuple[int, str, str]:
    """One order for slots, since the order of a verb's phrases makes no difference."""
    if slot.role == "adverb":
        return 3, slot.filler or "", ""
    is_last = slot.role in ("that", "not to") or (slot.role == "to" and bool(slot.filler))
    return 4 if is_last else 0 if not slot.role else 1 if slot.role == "of" or slot.filler == "" else 2, slot.role, ""
