"""How alike two words are, by their spelling and by the lexicon."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, NUMBER_WORDS, word_set
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.words import analyses, is_known

_SPELLINGS: Final = (
    ("our", "or"),
    ("ise", "ize"),
    ("yse", "yze"),
    ("tre", "ter"),
    ("nce", "nse"),
    ("ll", "l"),
    ("ae", "e"),
    ("-", ""),
)
_ENDINGS: Final = regex(
    r"(?<=\w{3})(?:ation|ion|ment|ness|ing|ers?|ors?|ist|ian|ful|ous|ity|ive|ish|ed|ly|al|ic|es|s|y|e)$"
)
_BOUND: Final = word_set("free proof based like self non well") | NUMBER_WORDS.keys()
_NEAR: Final = (Pairing.SAME, Pairing.CONVERSE, Pairing.KIND)
COLOURS: Final = word_set("red orange yellow green blue purple pink brown black white grey gray")
KIN_PREFIX: Final = 5
"""The lexicon does not list the kin of a word that start with this many of its letters."""
NEGATIVE: Final = regex(r"(?:un|in|im|ir|il|non-?|dis|a(?=sym|typ|moral))(\w{3,})|(\w{3,})-?(?:less|free)")

Word = tuple[str, str]
"""With its part of speech."""


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Crude on purpose: "players", "playing" and "plays" have one stem."""
    word = min((one.lexeme.lemma for one in analyses(word)), key=len, default=word).lower()
    for british, plain in _SPELLINGS:
        word = word.replace(british, plain) if len(word) > 4 else word
    for _ in range(2):
        word = _ENDINGS.sub("", word)
    return re.sub(r"(\w)\1$", r"\1", word)


@lru_cache(maxsize=20_000)
def parts_of(compound: str) -> tuple[str, ...]:
    """The words in it that say something on their own: "smoke" in "smoke-free" and in "smokeless"."""
    parts = re.split(r"-|(?<=\w{3})less$", compound)
    if len(parts) == 1:
        return ()
    return tuple(one for one in parts if one and one not in _BOUND and one not in NEVER_CONTENT and is_known(one))


@lru_cache(maxsize=20_000)
def lemma_of(word: str) -> str:
    """An adjective without its degree: "tall" for "taller"."""
    return next((one.lexeme.lemma for one in analyses(word) if one.form in ("er", "est")), word)


class Meaning(NamedTuple):
    """What the lexicon has on a word."""

    stem: str
    commonest: frozenset[str]
    senses: frozenset[str]
    kin: frozenset[str]
    opposites: frozenset[str]
    wider: frozenset[str]


@lru_cache(maxsize=20_000)
def meaning_of(word: str, kind: str) -> Meaning:
    pos = {"passive": "verb"}.get(kind, kind)
    entries = [lexicon.lexeme(word, pos), *(one.lexeme for one in analyses(word) if one.form in ("er", "est"))]
    if kind == "passive":
        entries.append(lexicon.lexeme(entries[0].spellings("participle")[0], "adjective"))
    if not any(entry.senses for entry in entries):
        entries = [one.lexeme for one in analyses(word) or analyses(word.lower())]
    commonest = frozenset(sense for entry in entries for sense in entry.senses[:1])
    senses = frozenset(sense for entry in entries for sense in entry.senses[:3])
    return Meaning(
        stem(word),
        commonest,
        senses,
        frozenset(kin for sense in commonest for kin in lexicon.sense(sense).kin),
        frozenset(opposite for sense in senses for opposite in lexicon.sense(sense).opposites),
        frozenset().union(*map(lexicon.ancestors, commonest)),
    )


def are_alike(first: Meaning, second: Meaning) -> bool:
    """Only through the commonest sense of one, and a common one of the other."""
    is_kin = first.stem[:2] == second.stem[:2] and (first.kin & second.commonest or second.kin & first.commonest)
    if first.stem == second.stem or is_kin:
        return True
    return bool(first.commonest & second.senses or second.commonest & first.senses)


@lru_cache(maxsize=20_000)
def are_derived(first: Word, second: Word) -> bool:
    """Whether two words, each given with its kind, are of one family: "destroy" and "destruction"."""
    this, that = meaning_of(*first), meaning_of(*second)
    if this.stem == that.stem:
        return first[0].removesuffix("e") != second[0].removesuffix("e")  # "plan" and "plane" are not
    shared = sum(1 for _ in takewhile(bool, map(eq, first[0], second[0])))
    starts_alike = shared >= max(KIN_PREFIX, min(len(first[0]), len(second[0])) - 2)
    is_kin = starts_alike or bool(this.kin & that.commonest or that.kin & this.commonest)
    return is_kin and first[0][0] == second[0][0] and first[1] != second[1]


def are_opposed(first: Meaning, second: Meaning, words: tuple[str, str]) -> bool:
    if Pairing.OPPOSITE.holds(*words):
        return True
    for word, other in ((words[0], second), (words[1], first)):
        negative = NEGATIVE.fullmatch(word.lower())
        if negative and stem(negative[1] or negative[2]) == other.stem:
            return True
    return bool(first.opposites & second.senses or second.opposites & first.senses)


def near_words(words: Collection[Word]) -> dict[Word, set[Word]]:
    """For each, those among them that are alike, opposed, paired, of one family or a kind of it, and it itself."""
    index: dict[str, list[Word]] = defaultdict(list)
    for word in words:
        for key in _leads(word)[0]:
            index[key].append(word)
    found = {word: {word} for word in words}
    for word in words:
        for other in {other for key in index.keys() & _leads(word)[1] for other in index[key]} - found[word]:
            if _are_near(word, other):
                found[word].add(other)
                found[other].add(word)
    return found


@lru_cache(maxsize=20_000)
def _leads(word: Word) -> tuple[frozenset[str], frozenset[str]]:
    """What it is found by, and what it looks for. Of two words that are near, one finds the other."""
    text, meaning = word[0], meaning_of(*word)
    own = meaning.senses | {meaning.stem, text, text[:KIN_PREFIX]}
    negative = NEGATIVE.fullmatch(text.lower())
    denied = [stem(negative[1] or negative[2])] if negative else []
    paired = (pairing.partners(text) for pairing in (*_NEAR, Pairing.OPPOSITE))
    return own, own.union(meaning.kin, meaning.opposites, meaning.wider, denied, *paired)


@lru_cache(maxsize=20_000)
def _are_near(first: Word, second: Word) -> bool:
    words, meanings = (first[0], second[0]), (meaning_of(*first), meaning_of(*second))
    is_paired = any(one.holds(*words) or one.holds(*words[::-1]) for one in _NEAR)
    is_wider = bool(meanings[0].wider & meanings[1].commonest or meanings[1].wider & meanings[0].commonest)
    return is_paired or is_wider or are_alike(*meanings) or are_derived(first, second) or are_opposed(*meanings, words)


@lru_cache(maxsize=20_000)
def in_any_sense(word: str, kind: str) -> tuple[frozenset[str], frozenset[str]]:
    """All the senses that the lexicon keeps, and all that those are kinds of."""
    senses = frozenset(lexicon.lexeme(word, "verb" if kind == "passive" else kind).senses)
    return senses, frozenset().union(*map(lexicon.ancestors, senses))


def may_be_kin(first: Word, second: Word) -> bool:
    """The widest net: whether one word, given with its kind, is in some sense the other or a kind of it."""
    (senses, wider), (others, other_wider) = in_any_sense(*first), in_any_sense(*second)
    is_listed = Pairing.KIND.holds(first[0], second[0]) or Pairing.KIND.holds(second[0], first[0])
    return is_listed or bool(senses & (others | other_wider) or others & wider)


def is_slip(first: str, second: str) -> bool:
    """Whether two long words differ by one letter, or two swapped ones, and one of them is in no dictionary."""
    if min(len(first), len(second)) < 5 or first == second or (is_known(first) and is_known(second)):
        return False
    start = next((at for at, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1]), len(first) - 1)
    one, other = first[start:], second[start:]
    is_swap = one[1::-1] + one[2:] == other
    return start > 1 and (one[1:] in (other, other[1:]) or one == other[1:] or is_swap)
