"""A word before "and" or "or" that shares the noun after the next word: "Gold or Silver members"."""

from __future__ import annotations

from itertools import product
from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.words import commonest_use, forms_of, is_known
from tollens.readers.english.runs import BE, is_ordinary
from tollens.readers.english.spelling import Place
from tollens.readers.english.tree import Modifier

_MOST_SORTS: Final = 5
_BEFORE_NOUN: Final = PREPOSITIONS | word_set("a an the all any every each no some your our")
_SENSES: Final = 3
_CLOSE: Final = 7
"""So many common ancestors in WordNet make two nouns alike."""


def sharing_modifier(place: Place) -> Modifier | None:
    """ "Gold" in "Gold or Silver members", and "bus" in "a bus or train ticket". Not so "Ann and Acme staff"."""
    first, ahead = place(0), 1
    while place(ahead) == "," and place(ahead + 1) not in ("and", "or") and ahead < 2 * _MOST_SORTS:
        ahead += 2
    ahead += place(ahead) == ","
    last, noun, after = (place(ahead + step) for step in (1, 2, 3))
    if place(ahead) not in ("and", "or") or not noun.islower() or noun in NEVER_CONTENT or not forms_of(noun, "noun"):
        return None
    if first.istitle() and last.istitle():
        is_alone = not place(-1)[:1].isupper() or place(-1).lower() in NEVER_CONTENT
        is_noun = commonest_use(noun) == "noun" or after in MODALS | BE or commonest_use(after) == "verb"
        return Modifier("name", first) if is_alone and is_noun and _is_label(first) and _is_label(last) else None
    is_attributive = not place.at or place(-1) in _BEFORE_NOUN
    if is_attributive and forms_of(first.lower(), "adjective") and not forms_of(first.lower(), "noun"):
        is_compound = commonest_use(last) == commonest_use(noun) == "noun" and "" in forms_of(last, "noun")
        return Modifier("adjective", first.lower()) if is_compound else None  # "vocational and degree courses"
    are_nouns = all("" in forms_of(word, "noun") for word in (first, last, noun)) and commonest_use(noun) == "noun"
    is_shared = (
        are_nouns
        and NEVER_CONTENT.isdisjoint((first, last))
        and place(ahead) == "or"
        and _likeness(first, last) >= max(_CLOSE, _likeness(first, noun) + 1)
    )
    return Modifier("noun", first, first) if is_shared else None


def _is_label(word: str) -> bool:
    """Whether it is a dictionary word with a capital, as the name of a plan or a grade is."""
    lower = word.lower()
    is_word = is_ordinary(word) and not is_known(word) and lower not in NEVER_CONTENT
    return is_word and forms_of(lower, "noun") != {"plural"}


def _likeness(first: str, second: str) -> int:
    ones, others = (map(lexicon.ancestors, lexicon.lexeme(noun, "noun").senses[:_SENSES]) for noun in (first, second))
    return max((len(one & other) for one, other in product(ones, others)), default=0)
