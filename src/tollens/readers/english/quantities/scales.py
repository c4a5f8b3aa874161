"""A scale is a number-valued function of some individuals, such as their weight. Several words may name one."""

from __future__ import annotations

from functools import cache
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon.marks import rows
from tollens.readers.english.lexicon.words import analyses, forms_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.units import Unit

UNNAMED: Final = "amount"
"""The scale of "an order over $50"."""
_QUESTIONS: Final = {
    "age": "How old is {0}?",
    "weight": "How much does {0} weigh?",
    "height": "How tall is {0}?",
    "elevation": "How high is {0}?",
    "length": "How long is {0}?",
    "price": "How much does {0} cost?",
    UNNAMED: "How much is {0}?",
}
_IRREGULAR: Final = {
    **dict.fromkeys(("better", "best"), "good"),
    **dict.fromkeys(("worse", "worst"), "bad"),
    **dict.fromkeys(("farther", "further", "farthest", "furthest"), "far"),
    **dict.fromkeys(("elder", "eldest"), "old"),
}


class Scale(NamedTuple):
    name: str
    """The words of its symbol. With `dimension`, `places` and `mood`, it tells one scale from another."""
    phrase: str
    """A value on it as a noun phrase, with a field for each place: "the weight of {0}"."""
    places: int = 1
    dimension: str = ""
    """Empty where things are only compared on it."""
    unit: Unit | None = None
    """That of its first mention, in which all its values are given."""
    is_whole: bool = False
    words: tuple[tuple[str, str], ...] = ()
    """The content words that name it, each with its part of speech."""
    mood: tuple[str, ...] = ()
    question: str = ""
    """How to ask for a value, with the fields of `phrase`. Empty for "What is ...?"."""
    is_measured: bool = False
    """Whether it comes from a measured phrase or a comparative, and so is for this package to tie to others."""
    event: Predicate | None = None
    """The predicate that it times or measures, if a verb names it."""
    role: str = ""
    """The preposition between that verb and its amount."""

    @property
    def key(self) -> tuple[str, str, int, tuple[str, ...]]:
        return self.name, self.dimension, self.places, self.mood


class Named(NamedTuple):
    """A row of the table of scales."""

    name: str
    nouns: list[str]
    verbs: list[str]
    more: list[str]
    less: list[str]
    hints: list[str]


@cache
def named_scales() -> dict[str, Named]:
    return {name: Named(name, *([] if one == "-" else one.split() for one in rest)) for name, *rest in rows("scales")}


def attribute(name: str, dimension: str = "", unit: Unit | None = None) -> Scale:
    """The scale "the <name> of ...". Its synonyms name the same one."""
    *modifiers, head = name.split()
    row = named_scales().get(name) or next((one for one in named_scales().values() if head in one.nouns), None)
    name = " ".join([*modifiers, row.name]) if row and name != row.name else name
    words = tuple((word, "noun") for word in name.lower().split() if word not in ("or", UNNAMED))
    if row:
        words += (
            *((one, "adjective") for one in row.more + row.less + row.hints),
            *((one, "verb") for one in row.verbs),
        )
    return Scale(name, f"the {name} of {{0}}", 1, dimension, unit, False, words, (), _QUESTIONS.get(name, ""), True)


def graded(adjective: str) -> tuple[Scale, int] | None:
    """The scale of "old", "older", "oldest" or "less expensive", and 1 if that means more of it, or else -1."""
    *degree, word = adjective.split()
    if degree not in ([], ["more"], ["most"], ["less"], ["least"]):
        return None
    lemma, sign = positive_of(word), -1 if degree in (["less"], ["least"]) else 1
    for row in named_scales().values():
        if lemma in row.more or lemma in row.less:
            return attribute(row.name), sign if lemma in row.more else -sign
    if not forms_of(word, "adjective") and not degree:
        return None
    phrase = f"the degree to which {{0}} is {lemma}"
    return Scale(f"how {lemma}", phrase, words=((lemma, "adjective"),), is_measured=True), sign


def positive_of(word: str) -> str:
    """ "Tall" for "taller" and "tallest"."""
    lemmas = (entry.lemma for entry, form in analyses(word) if entry.pos == "adjective" and form)
    return _IRREGULAR.get(word) or next(lemmas, word)
