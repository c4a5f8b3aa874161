"""The classes of words that decide what a measured phrase measures."""

from __future__ import annotations

from enum import Enum
from functools import cache

from tollens.readers.english.lexicon.marks import rows


class Class(Enum):
    """Ask with `"salary" in Class.SUM_OF_MONEY`."""

    SUM_OF_MONEY = "sum-of-money"
    """A noun for money of which its owner has just one amount, unlike "fee" and "expense"."""
    ATTRIBUTE = "attribute"
    """A noun for any other such amount."""
    OF_ANYTHING = "of-anything"
    """Of those, one whose owner may stand before it: "the order total"."""
    LABEL = "label"
    """Its figures name it, and measure nothing: "the room is 12"."""
    TOTAL = "total"
    """What "an order over $50" may go by."""
    MEASURING = "measuring"
    """A verb after which "more than the box" compares amounts, unlike "saw more than the box"."""
    ONCE = "once"
    """A verb for what mostly happens once to the same things, so that it has one date."""
    OF_ITSELF = "of-itself"
    """What was started on Monday started on Monday."""
    INTRANSITIVE = "intransitive"
    """The "arrival" of someone is their own deed, unlike the "delivery" of something."""
    ALTERING = "altering"
    """A verb that may change any amount: "rise"."""
    MOVING = "moving"
    """A verb that may change how much someone has: "spend"."""
    STOCK = "stock"
    """A noun for an amount that such a verb may change."""
    TIMED = "timed"
    """After this verb, "in 3 hours" says how long it takes, and not when it happens."""
    CROSSING = "crossing"
    """What "falls below 2" is below 2."""
    DESCRIBING = "describing"
    """A verb that gives an amount which things of one kind share: "a pen costs $3"."""
    HAD_FOR_A_TIME = "had-for-a-time"
    """A noun that follows a length of time with no "of": "60 days' notice"."""
    GATHERING = "gathering"
    """One "of 8 things" has 8 things, unlike a friend of 8 people."""
    UNBROKEN = "unbroken"
    """A verb for what goes on day and night, so that its days are 24 hours each."""
    WISHING = "wishing"
    """Who wants $500 may want $400 too."""
    HANDING = "handing"
    """A verb that may change who has what."""
    DEGREE = "degree"
    """An adjective that can compare any two amounts."""

    def __contains__(self, word: str) -> bool:
        return word in _classes()[self.value]


@cache
def _classes() -> dict[str, frozenset[str]]:
    return {name: frozenset(words.split()) for name, words in rows("measures")}
