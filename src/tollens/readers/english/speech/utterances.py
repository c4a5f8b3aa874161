"""What someone is reported to say, and the predicates that tell how far a speaker is to be believed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, Literal

from tollens.logic.formula import Formula, Term, atoms
from tollens.logic.records import NamedTuple
from tollens.readers.english.predicate import Slot
from tollens.readers.english.speech.tree import Verdicts
from tollens.readers.english.symbols import Symbols

Frequency = Literal["always", "now", "ever"]

_ADJECTIVES: Final = {"truthful": True, "untruthful": False, "true": True, "false": False, "untrue": False}
_ON_THIS_OCCASION: Final = {"past", "progressive"}


class Utterance(NamedTuple):
    speaker: str
    words: str
    made: Formula
    """"Ann says that S", as a whole."""
    true: Formula
    """The letter for "Ann's statement is true", which its sentence makes equivalent to S."""
    is_stated: bool
    """False where it is only someone else who says that it was made."""
    is_further: bool = False
    """Whether a word such as "also" or "then" shows that there may have been another."""


class Disposition(NamedTuple):
    """The letter `would` is for "Ann would say that S"."""

    speaker: str
    would: Formula
    true: Formula


class Likeness(NamedTuple):
    """The letter is for "Ann and Bo are of the same kind"."""

    first: str
    second: str
    letter: Formula


class Judgement(NamedTuple):
    """The letter is for "exactly one of the statements is true", wherever those stand in the text."""

    verdicts: Verdicts
    letter: Formula


class Candour(NamedTuple):
    """A predicate such as "always lies" or "is telling the truth"."""

    name: str
    objects: tuple[Term, ...]
    value: bool
    """That of the statements which it is about."""
    frequency: Frequency

    def of(self, symbols: Symbols, speaker: Term) -> Formula:
        return symbols.atom(symbols.predicates[self.name], speaker, *self.objects)


def candours_in(symbols: Symbols, formulas: Iterable[Formula]) -> list[Candour]:
    applied = dict.fromkeys((one.predicate, one.terms[1:]) for formula in formulas for one in atoms(formula))
    found = [one for name, objects in applied for one in _as_candour(symbols, name, objects)]
    nouns = {symbols.predicates[one.name].word for one in found if symbols.predicates[one.name].kind == "noun"}
    # An everyday liar tells the truth too. One who is set against a truth-teller does not.
    return [one for one in found if symbols.predicates[one.name].word != "liar" or "truth-teller" in nouns]


def _as_candour(symbols: Symbols, name: str, objects: tuple[Term, ...]) -> Iterator[Candour]:
    predicate = symbols.predicates.get(name)
    if predicate is None or predicate.subject or predicate.modifiers:
        return
    often = [marker for marker in predicate.mood if marker not in _ON_THIS_OCCASION]
    if often not in ([], ["always"], ["ever"]):
        return
    frequency: Frequency = "now" if not often else "always" if often == ["always"] else "ever"
    texts = [symbols.individuals[it].text for it in objects if isinstance(it, str) and it in symbols.individuals]
    match predicate.kind, predicate.word, predicate.slots:
        case "verb", "lie", ():
            yield Candour(name, (), False, frequency)
        case "verb", "tell" | "speak", (Slot("", None),) if texts == ["the truth"]:
            yield Candour(name, objects, True, frequency)
        case "adjective", word, () if word in _ADJECTIVES:
            yield Candour(name, (), _ADJECTIVES[word], frequency)
        case "noun", "truth-teller" | "liar" as word, ():
            yield Candour(name, (), word != "liar", "always")
