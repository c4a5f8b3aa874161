"""What the premises speak of, which tells a word about the matter from a word about the argument."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.formulas import looks_like_formula
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.vocabulary import DENYING, PLAIN, REFERENCE, TALK

_WORD: Final = regex(r"\w+(?:-\w+)*|[^\w\s,.:;!?()\[\]\"“”'‘’/&+–—-]")
_CLITIC: Final = regex(r"['’](?:s|re|ve|ll|m|d)\b")
_SAMPLED: Final = 50
_ABOUT_A_RULE: Final = (
    r"\bthe (?:[\w-]+|\"[^\"]{1,30}\") (?:rule|premise|condition|clause|requirement|threshold|limit)\b"
    r"|\b(?:rule|premise|statement)s? (?:about|on|for|regarding|concerning) [\w-]+(?: (?!(?:is|are)\b)[\w-]+){0,2}$"
)


def words_of(text: str) -> list[str]:
    """In lower case, with "n't" as a word, and each sign that is no punctuation."""
    text = re.sub(r"\b(?:can['’]|won['’])t\b", "can not", text.lower())
    return _WORD.findall(_CLITIC.sub("", re.sub(r"n['’]t\b", " not", text)))


def has_any(words: Iterable[str], lemmas: frozenset[str]) -> bool:
    return any(not lemmas.isdisjoint(lemmas_of(word)) for word in words)


class Topic:
    def __init__(self, statements: Iterable[str], individuals: Iterable[str] = ()) -> None:
        self.statements = list(statements)
        self._text = "\n".join(self.statements)
        self._individuals = {one.lower(): one for one in individuals}
        longest_first = "|".join(map(re.escape, sorted(self._individuals, key=len, reverse=True))) or "(?!)"
        self._individual = re.compile(rf"(?i)\b(?:{longest_first})(?![\w-])")
        self._said: dict[str, bool] = {}
        self.words = frozenset(words_of(self._text))
        self._stems = content_stems(" ".join(self.words))

    @cached_property
    def has_formulas(self) -> bool:
        return any(looks_like_formula(line.rstrip(".")) for line in self._text.splitlines()[:_SAMPLED])

    def has(self, word: str) -> bool:
        """Whether the premises have this content word, in any form."""
        return not self._stems.isdisjoint(content_stems(word))

    def says(self, phrase: str) -> bool:
        if phrase not in self._said:
            self._said[phrase] = bool(re.search(rf"(?i)\b{re.escape(phrase)}\b", self._text))
        return self._said[phrase]

    def words_before(self, word: str) -> list[list[str]]:
        """Up to two words before each place where it stands."""
        return [words.split() for words in re.findall(rf"(?i)((?:[\w-]+ ){{0,2}})\b{re.escape(word)}\b", self._text)]

    def has_letter(self, letter: str) -> bool:
        return bool(re.search(rf"(?<![.?!] )(?<!^)(?<!\n)\b{letter}\b|\b{letter}\b(?! [a-z]{{2}})", self._text))

    def new_words(self, text: str) -> list[str]:
        return [word for word in words_of(text) if word.isalpha() and content_stems(word) and not self.has(word)]

    def talk_in(self, span: Span, also: frozenset[str] = frozenset(), with_names: bool = False) -> list[str] | None:
        """Its words, if all are about the argument or among `also`. A reference counts as the word "premise"."""
        text = pattern(rf"{REFERENCE}|{_ABOUT_A_RULE}").sub(" § ", span.text)
        words = words_of(self.without_names(text) if with_names else text)
        lemmas = TALK | also
        is_talk = all(word == "§" or has_any([word], lemmas) for word in words)
        matter = [word for word in words if word not in PLAIN and word not in DENYING and self.has(word)]
        # Where the premises speak of checks and orders too, it takes a word that they lack to make talk of them.
        is_anchored = any(word in ("§", "we", "i") or (word not in PLAIN and word not in matter) for word in words)
        return [word.replace("§", "premise") for word in words] if is_talk and (is_anchored or not matter) else None

    def shares_words_with(self, span: Span) -> bool:
        return any(word not in PLAIN and self.has(word) for word in words_of(pattern(REFERENCE).sub(" ", span.text)))

    def individuals_in(self, text: str) -> list[str]:
        """Those that the premises name or describe, in order. A label needs no "the"."""
        if (label := f"the {text.lower()}") in self._individuals:
            return [self._individuals[label]]
        found = (self._individuals[one.lower()] for one in self._individual.findall(text) if self._is_name_of_one(one))
        return list(dict.fromkeys(found))

    def opens_with_individual(self, text: str) -> bool:
        return any(text.lower().startswith(f"{one.lower()} ") for one in self.individuals_in(text))

    def without_names(self, text: str) -> str:
        return self._individual.sub("it", text)

    def is_individual(self, label: str) -> bool:
        return not self._individuals.keys().isdisjoint({label.lower(), f"the {label.lower()}"})

    def _is_name_of_one(self, words: str) -> bool:
        """A small letter makes "Will" another word."""
        return words.lower() in self._individuals and (" " in words or not words.islower())
