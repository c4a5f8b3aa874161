"""What a sentence that could not be read might do to the others, judged by its words alone.

It is harmless only if it looks like a whole statement about a subject of its own. Whatever may point at the text, or
is too short to tell, counts against every premise.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.annotations import is_meant, original
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.links.keys import Keys, joined, keys_for
from tollens.readers.english.links.likeness import stem
from tollens.readers.english.meaning.licences import GENERAL_NOUNS
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.tokens import tokenize

_AUXILIARIES: Final = MODALS | word_set("is are am was were will do does did has have had")
_DEMONSTRATIVES: Final = word_set("this that these those")
_DETERMINERS: Final = word_set("the a an every all most some many no each")
_POINTERS: Final = word_set("above below former latter foregoing aforementioned preceding previous otherwise earlier")
_PRONOUNS: Final = word_set("it they them he she him her")
_SPEAKERS: Final = word_set("i we")
_TURNS: Final = word_set("but however although though except unless actually well no wait or only yet still then not")
LIMITS: Final = word_set(
    """not no never none nobody nothing neither nor without except excepting excluding apart aside barring besides
    unless only until till instead rather despite regardless notwithstanding longer anymore but however although though
    may might could perhaps maybe probably possibly supposedly allegedly apparently reportedly presumably seemingly
    usually often sometimes rarely seldom generally typically normally mostly hardly scarcely barely few used once"""
)
_TALK: Final = ("statement", "rule", "policy", "information", "assumption", "sentence", "truth")
"""A noun that is a kind of one of these may name a premise."""
_LEAD_IN: Final = regex(r"\b(?:but|however|yet|still)\W{0,4}$", re.IGNORECASE)
_LONGEST: Final = 5_000


class Words:
    """Those of one statement, read or not."""

    def __init__(self, span: Span, without: Sequence[Span] = ()) -> None:
        self._span = span
        self.is_long = span.end - span.start > _LONGEST
        tokens = tokenize(span.at(span.start, min(span.end, span.start + _LONGEST)))
        tokens = [token for token in tokens if not any(one.start <= token.start < one.end for one in without)]
        self.is_capitalised = bool(tokens) and not tokens[0].text.islower()
        self.tokens = [piece for token in tokens for piece in token.text.lower().strip("`").split("_") if piece]
        self.words = [word for word in self.tokens if word[:1].isalnum()]
        self.content = [word for word in self.words if word not in NEVER_CONTENT and word not in _AUXILIARIES]
        if is_meant(span):  # an unread sentence shares its words with the document, and not with the annotation
            self.content += Words(original(span)).content

    @cached_property
    def stems(self) -> set[str]:
        return set(map(stem, self.content))

    @cached_property
    def keys(self) -> Keys:
        """For every word that each could be a form of."""
        entries = [(one.lexeme.lemma, one.lexeme.pos) for word in self.content for one in analyses(word)]
        words = [*entries, *((word, "name") for word in self.content)]
        return joined(keys_for(*word) for word in words if word[0] not in GENERAL_NOUNS)

    def may_undercut(self, premise: Words) -> bool:
        """Whether it may retract, hedge or limit a premise."""
        if self.may_point_at_the_text:
            return True
        shared = len(self.stems & premise.stems)
        return shared > 1 or (self.limits and (shared > 0 or self.is_about_anyone))

    @property
    def is_about_anyone(self) -> bool:
        """Whether it has a pronoun for a subject, which may stand for whoever the others speak of."""
        return not _PRONOUNS.isdisjoint(self.words[:2])

    @cached_property
    def may_point_at_the_text(self) -> bool:
        if self.is_long or not self.has_subject_and_verb() or self._span.plain.endswith(":"):
            return True
        if self.starts_with_turn or self.words[0] == "it" or self.has_pointer:
            return True
        is_own_word = not _SPEAKERS.isdisjoint(self.words) or not self.stems
        is_bare_limit = self.limits and len(self.stems) <= 2
        is_doubtful = (self.names_talk or is_own_word) and (self.limits or self.is_dated)
        return is_bare_limit or is_doubtful or any(map(self.stands_alone, range(len(self.tokens))))

    @property
    def starts_with_turn(self) -> bool:
        span = self._span
        return self.words[0] in _TURNS or bool(_LEAD_IN.search(span.source, max(0, span.start - 16), span.start))

    @property
    def has_pointer(self) -> bool:
        is_counted = any(one in Mark.RANK and noun in Mark.STATEMENT for one, noun in pairwise(self.words))
        return is_counted or not _POINTERS.isdisjoint(self.words)

    @property
    def names_talk(self) -> bool:
        return any(is_kind_of(noun, kind) or noun == kind for noun in self._lemmas("noun") for kind in _TALK)

    @cached_property
    def limits(self) -> bool:
        """Whether it has a word that denies, excepts or hedges."""
        lemmas = (one.lexeme.lemma for word in self.content for one in analyses(word))
        return not LIMITS.isdisjoint(self.words) or any(lemma in Mark.LIMITING for lemma in lemmas)

    @property
    def is_dated(self) -> bool:
        """What was the rule, or was said, need not hold."""
        forms = (one.form for word in self.content for one in analyses(word))
        return "past" in forms or not {"was", "were", "will", "did", "had"}.isdisjoint(self.words)

    def _lemmas(self, part_of_speech: str) -> list[str]:
        return [one.lexeme.lemma for word in self.content for one in analyses(word) if one.lexeme.pos == part_of_speech]

    def has_subject_and_verb(self) -> bool:
        def is_finite(word: str) -> bool:
            forms = [one.form for one in analyses(word) if one.lexeme.pos == "verb"]
            return word in _AUXILIARIES or (word not in NEVER_CONTENT and not {"", "third", "past"}.isdisjoint(forms))

        return len(self.words) > 2 and any(map(is_finite, self.words[1:]))

    def stands_alone(self, at: int) -> bool:
        """Whether this is a "that" or a "so" with no noun or clause after it, and no noun before it."""
        word, following = self.tokens[at], "".join(self.tokens[at + 1 : at + 2])
        if word not in _DEMONSTRATIVES and word not in ("so", "it"):
            return False
        is_last = not following[:1].isalnum()
        if word in ("so", "it"):
            return is_last or (word == "it" and following in _AUXILIARIES and self.limits)
        before = self.tokens[at - 1] if at else ""
        is_relative = word == "that" and before not in NEVER_CONTENT and is_mostly(before, "noun")
        has_no_noun = following in NEVER_CONTENT or following in _AUXILIARIES or is_mostly(following, "verb")
        return is_last or (has_no_noun and not is_relative and following not in _DETERMINERS)


def is_mostly(word: str, part_of_speech: str) -> bool:
    commonest = max((one.lexeme for one in analyses(word)), key=lambda entry: entry.frequency, default=None)
    return commonest is not None and commonest.pos == part_of_speech
