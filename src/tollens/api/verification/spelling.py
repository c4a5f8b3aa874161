"""Which names of an English problem plainly come from the same words."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import irregular_lemmas
from tollens.readers.english.lexicon.inflection import possible_lemmas

_WORD: Final = regex(r"[^\W_]+")
_FILLERS: Final = frozenset({"a", "an", "the", "is", "are", "was", "were", "be"})


class Spelling:
    """Gives `was_released`, `Releases` and `released_2` one key, and `cat` and `dog` two."""

    def __init__(self, statements: Iterable[str]) -> None:
        self._numbered = {pair for text in statements for pair in pairwise(_words(text)) if pair[1].isdigit()}
        self._families: dict[str, str] = {}
        self._keys: dict[str, str] = {}

    def key(self, name: str) -> str:
        if name not in self._keys:
            words = _words(name)
            # The reader numbers names that would clash, but the number in "room 12" is the user's.
            if len(words) > 1 and words[-1].isdigit() and (words[-2], words[-1]) not in self._numbered:
                words.pop()
            while len(words) > 1 and words[0] in _FILLERS:
                del words[0]
            self._keys[name] = " ".join(map(self._family, words)) or name
        return self._keys[name]

    def _family(self, word: str) -> str:
        """The first word that was seen to share a lemma with this one."""
        lemmas = [word]
        if not word.endswith(("er", "est")):  # "teacher" is no form of "teaches", nor does "taller" mean "tall"
            lemmas += irregular_lemmas(word) or possible_lemmas(word)
        family = next((self._families[lemma] for lemma in lemmas if lemma in self._families), word)
        for lemma in lemmas:
            self._families.setdefault(lemma, family)
        return family


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())
