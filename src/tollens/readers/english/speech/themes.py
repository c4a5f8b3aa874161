"""Whether a text is about who tells the truth, or about how many there are. Some rules read only such texts.

A theme shows in the words alone, so it is known before parsing. It gives some words further lexical categories.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Final, Literal, TypeAlias

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.english.constituents import Built, Word
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.inflection import possible_lemmas
from tollens.readers.english.tagging import Proper, is_numeral
from tollens.readers.english.tree import Words

Theme: TypeAlias = Literal["truth", "statements", "shares"]
"""Who tells the truth, which of several statements are true, and how shares of a class add up."""

ASSERTING: Final = word_set(
    """say state claim assert declare remark comment note mention express announce affirm allege answer reply respond
    report insist maintain observe add exclaim shout whisper proclaim testify swear contend retort counter explain
    tell inform assure write read"""
)
"""Verbs whose subject puts a statement forward as true, without the writer's vouching for it."""
WRITINGS: Final = word_set("label sign inscription note notice plaque tag card message caption engraving")
STATEMENTS: Final = word_set("statement claim assertion remark answer reply sentence")

_NOUNS: Final = "|".join(sorted(WRITINGS | STATEMENTS))
_OF_TRUTH: Final = regex(
    rf"""\b(?:(?:tells?|telling|told|speaks?|speaking|spoke)\ (?:only\ |you\ )?(?:the\ truth|truths|lies|a\ lie)
    |falsehoods|liars?|truthful(?:ly)?|truth-?\ ?tellers?|knaves?|(?:true|false)\ (?:statements?|things)
    |(?:lies?|lied|lying)(?=$|\ (?:[^\w\s]|and\b|or\b|but\b|if\b|then\b|while\b|whereas\b|too\b))
    |(?:says?|said|(?:{_NOUNS})s?)\b[^"]*\ (?:is|are|was|were)\ (?:\w+\ )?(?:true|false|a\ lie))\b""",
    re.VERBOSE,
)
_MAJORITIES: Final = word_set("most majority almost nearly")
_SHARES: Final = _MAJORITIES | word_set("minority half percent quarter quarters third thirds more fewer only sole")
_NO_NAMES: Final = NEVER_CONTENT - word_set("will may an in my so even else on by via till")
_KEYWORDS: Final = {
    "truth": {
        "according": "according",
        "other": "other_kind",
        **dict.fromkeys(("denies", "denied"), "denying"),
        **dict.fromkeys(("accuses", "accused"), "accusing"),
        **dict.fromkeys(("calls", "called"), "calling"),
        **dict.fromkeys(("can", "may"), "free_to"),
        **dict.fromkeys(("same", "alike", "different"), "alike"),
        "inhabited": "inhabited",
        "populated": "inhabited",
        **dict.fromkeys(("meet", "meets", "met", "encounter", "encounters", "encountered"), "meeting"),
        **dict.fromkeys(("kinds", "types", "sorts", "tribes", "groups"), "of_people"),
        **dict.fromkeys(("kind", "type", "sort", "tribe"), "of_person"),
        **dict.fromkeys(("everyone", "everybody", "every", "each", "all", "there"), "everyone_there"),
    },
    "statements": dict.fromkeys(("true", "false", "correct", "untrue"), "truth_value"),
    "shares": {
        "most": "majority",
        "majority": "majority",
        "all": "all_but_few",
        "rest": "remainder",
        "remainder": "remainder",
    },
}
"""For each theme, the category that it gives to each of some words."""


class Themes(NamedTuple):
    """Its counts stop at two, which is all that matters."""

    is_of_truth: bool = False
    speeches: int = 0
    counting: int = 0

    @classmethod
    def in_text(cls, sentences: Sequence[Words]) -> Themes:
        is_of_truth = any(_OF_TRUTH.search(" ".join(words).lower()) for words in sentences)
        return cls(is_of_truth, 0, min(2, sum(map(_counts, sentences))))

    @classmethod
    def joined(cls, parts: Sequence[Themes]) -> Themes:
        return cls(any(one.is_of_truth for one in parts), 0, min(2, sum(one.counting for one in parts)))

    def with_speeches(self, sentences: Sequence[Words]) -> Themes:
        return self._replace(speeches=min(2, sum(map(_count_speeches, sentences)))) if self.is_of_truth else self

    def words_that_differ(self, other: Themes) -> frozenset[str] | None:
        """A sentence with none of these, in any case, has the same themes under both. None if any may differ."""
        if (self.is_of_truth, self.speeches) != (other.is_of_truth, other.speeches):
            return None
        return frozenset() if self.counting == other.counting else _MAJORITIES | {"rest", "remainder"}

    def of(self, words: Words, is_conclusion: bool) -> frozenset[Theme]:
        """Those that can matter to a sentence. A premise with the text's one "most" says no more than "some"."""
        found: list[Theme] = ["truth"] if self.is_of_truth else []
        lower = [word.lower() for word in words]
        if self.speeches > 1:
            found.append("statements")
        if not _MAJORITIES.isdisjoint(lower):
            is_alone = self.counting == 1 and not is_conclusion and not _MAJORITIES.isdisjoint(lower[:2])
            if not is_alone or _counts(words[2:]):
                found.append("shares")
        elif self.counting and ("rest" in lower or "remainder" in lower):
            found.append("shares")
        return frozenset(found)


def _count_speeches(words: Words) -> int:
    return words.count('"') // 2 or any(_is_asserting(word.lower()) for word in words[:-2])


def _is_asserting(word: str) -> bool:
    return word in ("said", "told", "according") or (
        word[-1] in "sd" and not ASSERTING.isdisjoint(possible_lemmas(word))
    )


def _counts(words: Words) -> bool:
    return any(word.lower() in _SHARES or is_numeral(word) for word in words)


def with_themes(tagged: list[Word], words: Words, themes: frozenset[Theme]) -> list[Word]:
    """The tagged words of a sentence, with the categories that they have under these themes."""
    if not themes:
        return tagged
    found = []
    for at, word in enumerate(tagged):
        if "truth" in themes and _is_named_speaker(words, at):
            found.append(Word(words[at], words[at], {"proper": [Built(Proper(words[at]))]}))
        else:
            more = dict(_categories(word, themes))
            found.append(Word(word.text, word.literal, word.tags | more) if more else word)
    return found


def _categories(word: Word, themes: frozenset[Theme]) -> Iterator[tuple[str, list[Built[object]]]]:
    for theme in sorted(themes):
        if category := _KEYWORDS[theme].get(word.literal):
            yield category, [Built(word.literal)]
    verbs = [use._replace(cost=0) for use in word.tags.get("verb", ()) if use.value in ASSERTING]
    if "truth" in themes and verbs:
        yield "telling", verbs


def _is_named_speaker(words: Words, at: int) -> bool:
    """ "Hope tells the truth" and "Bo says Will lies" are about people, whatever else those words can be."""
    word, before, after = words[at], words[at - 1].lower() if at else "", words[at + 1 : at + 2]
    if not (word.istitle() and word.isalpha() and word[1:]) or word.lower() in _NO_NAMES:
        return False
    stands_bare = before in ("", '"', ":", "that", "says", "said")
    is_speaking = after in (("says",), ("claims",)) or (
        before == '"' and len(words) == at + 2 and _is_asserting(*after)
    )
    is_asked_of = at == 1 and before in ("does", "did") and after in (("tell",), ("lie",))
    return is_asked_of or (stands_bare and (after in (("tells",), ("lies",)) or is_speaking))
