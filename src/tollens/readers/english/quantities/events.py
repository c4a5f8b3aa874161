"""The scales that go with a verb: when something happens, and how much of something is done."""

from __future__ import annotations

from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon.inflection import regular
from tollens.readers.english.lexicon.words import may_take_object
from tollens.readers.english.phrasing import verb_phrase
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.units import BUSINESS_DAY, CLOCK, DATE, MOMENT, MONTH, WEEKDAY
from tollens.readers.english.quantities.words import Class

ITSELF: Final = Predicate("place", "")
"""The event that an individual is, such as a meeting."""
NOW: Final = Predicate("noun", "today", subject="it")
START: Final = Predicate("verb", "start")
END: Final = Predicate("verb", "end")

_NOUNS: Final = {
    DATE: "date",
    CLOCK: "time",
    MOMENT: "moment",
    MONTH: "month",
    WEEKDAY: "weekday",
    "week": "week",
    BUSINESS_DAY: BUSINESS_DAY,
}
_ENDINGS: Final = (("y", ""), ("al", "e"), ("al", ""), ("ment", ""), ("ure", ""), ("ion", "e"), ("ion", ""))
_SPELLED_OUT: Final = (
    ("ication", "y"),
    ("llation", "l"),
    ("ation", ""),
    ("ation", "e"),
    ("ssion", "t"),
    ("y", "e"),
    ("ing", ""),
    ("ing", "e"),
)
_IRREGULAR: Final = {"birth": "bear", "death": "die", "receipt": "receive", "sale": "sell", "publication": "publish"}


def _fields(event: Predicate) -> list[str]:
    return [f"{{{at}}}" for at in range(1, event.arity)]


def _escaped(event: Predicate) -> Predicate:
    """Its words go into a format string."""
    slots = (
        one._replace(filler=one.filler and one.filler.replace("{", "{{").replace("}", "}}")) for one in event.slots
    )
    return event._replace(slots=tuple(slots))


def label(event: Predicate) -> str:
    """Its words as a participle: "delivered", "checked out"."""
    said = verb_phrase(event._replace(mood=()), [""] * event.arity, "participle") or ""
    first, *rest = said.removeprefix("been").split() or [""]
    past = regular(event.word, "past")  # "stayed", where the lexicon has "staid"
    is_regular = event.kind == "verb" and past == lexicon.lexeme(event.word, "verb").spellings("past")[0]
    return " ".join([past if is_regular else first, *rest])


def clause(event: Predicate, number: str = "sg") -> str:
    """With a field for each place."""
    return f"{{0}} {verb_phrase(_escaped(event), _fields(event), number)}"


def asked(event: Predicate) -> str:
    """As `clause`, turned into a question: "does {0} have"."""
    if event.kind == "verb" and event.mood in ((), ("past",)):
        plain = verb_phrase(_escaped(event._replace(mood=())), _fields(event), "base")
        return f"{'did' if event.mood else 'does'} {{0}} {plain}"
    auxiliary, _, rest = clause(event).removeprefix("{0} ").partition(" ")
    return f"{auxiliary} {{0}} {rest}"


def words_of(event: Predicate) -> tuple[tuple[str, str], ...]:
    fillers = (word for slot in event.slots for word in (slot.filler or "").lower().split())
    own = [(event.word, "verb" if event.kind == "passive" else event.kind)] if event.word not in ("", "have") else []
    return (*own, *((word, "noun") for word in fillers if word[3:]))


def time_scale(event: Predicate, dimension: str) -> Scale:
    """The one for an event in any tense."""
    event, noun, question = event._replace(mood=()), _NOUNS[dimension], ""
    if event == NOW:
        name, phrase = f"{noun} now", f"the {noun} {'now' if dimension in (CLOCK, MOMENT) else 'today'}"
    elif event == ITSELF:
        name, phrase = noun, f"the {noun} of {{0}}"
    elif event.kind == "noun":
        name, phrase = f"{noun} of {event.word}", f"the {noun} of {event.word}" + " for {0}" * event.arity
    else:
        name, phrase = f"{noun} {label(event)}", f"the {noun} when {clause(event)}"
        question = f"{'At what time' if dimension == CLOCK else 'When'} {asked(event)}?"
    is_whole, words = dimension in (DATE, WEEKDAY, "week"), words_of(event)
    return Scale(name, phrase, event.arity, dimension, None, is_whole, words, (), question, True, event)


def event_named(noun: str) -> Predicate:
    """The "delivery" of something is when it is delivered. A noun that comes from no verb names an event of its own."""
    if noun == "due":
        return Predicate("adjective", noun)
    guesses = (noun.removesuffix(end) + new for end, new in (*_SPELLED_OUT, *_ENDINGS) if noun.endswith(end))
    verbs = (one for one in (_IRREGULAR.get(noun, noun), *guesses) if lexicon.lexeme(one, "verb").senses)
    verb = next((one for one in verbs if one in Class.ONCE or one == "pay"), None)
    if verb is None:
        return Predicate("noun", noun)
    is_own_deed = verb in Class.OF_ITSELF or verb in Class.INTRANSITIVE or not may_take_object(verb)
    return Predicate("verb" if is_own_deed else "passive", verb)
