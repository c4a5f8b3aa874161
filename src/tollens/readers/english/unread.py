"""What a sentence that could not be read might do to the others, judged by its words alone.

It is harmless only if it looks like a whole statement about a subject of its own. Whatever may point at the text, or
is too short to tell, counts against every premise.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from tollens.logic.span import Span
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import analyses, has_trait, is_known
from tollens.readers.english.links.likeness import stem
from tollens.readers.english.links.scene import Keys, joined, keys_for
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
_LIMITS: Final = word_set(
    """not no never none nobody nothing neither nor without except excepting excluding apart aside barring besides
    unless only until till instead rather despite regardless notwithstanding longer anymore but however although though
    may might could perhaps maybe probably possibly supposedly allegedly apparently reportedly presumably seemingly
    usually often sometimes rarely seldom generally typically normally mostly hardly scarcely barely few used once"""
)
_DENIALS: Final = word_set("not no never nobody nothing without")
_LOGIC: Final = MODALS | word_set(
    """if iff unless when whenever wherever whether whoever whatever provided providing assuming supposing or either all
    every each any everyone everybody everything anyone anybody anything some someone somebody something most therefore
    thus hence because"""
)
_STARTS_REMARK: Final = word_set("a an the who which whose my his her its our their i we he she they now later")
_CITING: Final = word_set(
    "see cf ref p pp cl s fig section clause para page table figure exhibit sorry thanks apologies"
)
_PUNCTUATION: Final = word_set("' 's \" . , ! ( ) — - & / % $ € £ # @ …")
_TALK: Final = ("statement", "rule", "policy", "information", "assumption", "sentence", "truth")
"""A noun that is a kind of one of these may name a premise."""
_LEAD_IN: Final = re.compile(r"\b(?:but|however|yet|still)\W{0,4}$", re.IGNORECASE)
_LONGEST: Final = 5_000


class Words:
    """Those of one statement, read or not."""

    def __init__(self, span: Span, without: Sequence[Span] = ()) -> None:
        self._span = span
        tokens = tokenize(span.at(span.start, min(span.end, span.start + _LONGEST)))
        tokens = [token for token in tokens if not any(one.start <= token.start < one.end for one in without)]
        self._is_capitalised = bool(tokens) and not tokens[0].text.islower()
        self._tokens = [token.text.lower().strip("`") for token in tokens]
        self._words = [word for word in self._tokens if word[:1].isalnum()]
        self._content = [word for word in self._words if word not in NEVER_CONTENT and word not in _AUXILIARIES]

    @cached_property
    def stems(self) -> set[str]:
        return set(map(stem, self._content))

    @cached_property
    def keys(self) -> Keys:
        """For every word that each could be a form of."""
        entries = [(one.lexeme.lemma, one.lexeme.pos) for word in self._content for one in analyses(word)]
        words = [*entries, *((word, "name") for word in self._content)]
        return joined(keys_for(*word) for word in words if word[0] not in GENERAL_NOUNS)

    def may_undercut(self, premise: "Words") -> bool:
        """Whether it may retract, hedge or limit a premise."""
        if self.may_point_at_the_text:
            return True
        shared = len(self.stems & premise.stems)
        return shared > 1 or (self.limits and (shared > 0 or self.is_about_anyone))

    @cached_property
    def is_plain_fact(self) -> bool:
        """Whether it has no logic in it, hedges nothing and points at nothing, so that it can stand unanalysed."""
        span, words = self._span, self._words
        if len(words) < 2 or span.end - span.start > _LONGEST or not self._is_outright or ":" in self._tokens:
            return False
        if words[0] in _TURNS or _LEAD_IN.search(span.source, max(0, span.start - 16), span.start):
            return False
        is_told = any(one.form in ("past", "participle") for word in self._content for one in analyses(word))
        is_talk = any(is_kind_of(noun, kind) or noun == kind for noun in self._lemmas("noun") for kind in _TALK)
        is_whole = self._has_subject_and_verb() or (is_told and len(self.stems) > 1)
        is_english = 2 * sum(map(is_known, self._content)) > len(self._content)
        return is_whole and is_english and not (is_talk and (self.limits or self._is_dated)) and words[0] != "it"

    @cached_property
    def _is_outright(self) -> bool:
        lemmas = [one.lexeme.lemma for word in self._content for one in analyses(word)]
        is_limited = any(lemma in Mark.LIMITING or lemma in Mark.FRAMING for lemma in (*lemmas, *self._content))
        is_reported = any(lemma in Mark.ATTITUDE and _is_mostly(lemma, "verb") for lemma in lemmas)
        has_pointer = not _POINTERS.isdisjoint(self._words) or any(map(self._is_pointer, range(len(self._tokens))))
        has_logic = not _LOGIC.isdisjoint(self._words) or not (_LIMITS - _DENIALS).isdisjoint(self._words)
        is_prose = all(token[:1].isalnum() or token in _PUNCTUATION for token in self._tokens)
        return is_prose and not (is_limited or is_reported or has_pointer or has_logic)

    def _is_pointer(self, at: int) -> bool:
        """After a preposition or a verb, "this" may be the topic at hand. As a subject, it may be a premise."""
        return self._stands_alone(at) and (at < 2 or len(self.stems) < 2 or self._tokens[at] == "so")

    def is_remark(self, in_rule: bool) -> bool:
        """Whether these words, set off inside a sentence, add to it and cannot narrow it."""
        first = self._words[0] if self._words else ""
        if self.is_courtesy:
            return True
        if not first or not self._is_outright or self.limits:
            return False
        is_participle = any(one.form in ("past", "participle") for one in analyses(first))
        is_noun = first not in NEVER_CONTENT and (self._is_capitalised or _is_mostly(first, "noun"))
        is_timed = any(word in Mark.TIME or has_trait(word, "noun", Trait.TIME) for word in self._words[:3])
        adds = first in _STARTS_REMARK or is_participle or is_noun or first[0].isdigit()
        return adds and not in_rule and not (is_timed and not is_participle)

    @property
    def is_courtesy(self) -> bool:
        """Whether it only cites a source, apologises or addresses someone."""
        words = self._words
        is_citation = bool(words) and (words[0] in _CITING or words[0].rstrip(".") in _CITING) and len(words) < 7
        is_years = bool(words) and all(re.fullmatch(r"\d{4}|[bdc]", word) for word in words) and len(words) > 1
        return (is_citation and _LOGIC.isdisjoint(words)) or is_years or words[:2] == ["my", "dear"]

    @property
    def is_about_anyone(self) -> bool:
        """Whether it has a pronoun for a subject, which may stand for whoever the others speak of."""
        return not _PRONOUNS.isdisjoint(self._words[:2])

    @cached_property
    def may_point_at_the_text(self) -> bool:
        span, words = self._span, self._words
        if self.is_plain_fact:
            return False
        if span.end - span.start > _LONGEST or not self._has_subject_and_verb() or span.plain.endswith(":"):
            return True
        if words[0] in _TURNS or words[0] == "it" or _LEAD_IN.search(span.source, max(0, span.start - 16), span.start):
            return True
        is_talk = any(is_kind_of(noun, kind) or noun == kind for noun in self._lemmas("noun") for kind in _TALK)
        is_own_word = not _SPEAKERS.isdisjoint(words) or not self.stems
        has_pointer = not _POINTERS.isdisjoint(words) or any(map(self._stands_alone, range(len(self._tokens))))
        is_bare_limit = self.limits and len(self.stems) <= 2
        return has_pointer or is_bare_limit or ((is_talk or is_own_word) and (self.limits or self._is_dated))

    @cached_property
    def limits(self) -> bool:
        """Whether it has a word that denies, excepts or hedges."""
        lemmas = (one.lexeme.lemma for word in self._content for one in analyses(word))
        return not _LIMITS.isdisjoint(self._words) or any(lemma in Mark.LIMITING for lemma in lemmas)

    @property
    def _is_dated(self) -> bool:
        """What was the rule, or was said, need not hold."""
        forms = (one.form for word in self._content for one in analyses(word))
        return "past" in forms or not {"was", "were", "will", "did", "had"}.isdisjoint(self._words)

    def _lemmas(self, part_of_speech: str) -> list[str]:
        return [
            one.lexeme.lemma for word in self._content for one in analyses(word) if one.lexeme.pos == part_of_speech
        ]

    def _has_subject_and_verb(self) -> bool:
        def is_finite(word: str) -> bool:
            forms = [one.form for one in analyses(word) if one.lexeme.pos == "verb"]
            return word in _AUXILIARIES or (word not in NEVER_CONTENT and not {"", "third", "past"}.isdisjoint(forms))

        return len(self._words) > 2 and any(map(is_finite, self._words[1:]))

    def _stands_alone(self, at: int) -> bool:
        """Whether this is a "that" or a "so" with no noun or clause after it, and no noun before it."""
        word, following = self._tokens[at], "".join(self._tokens[at + 1 : at + 2])
        if word not in _DEMONSTRATIVES and word not in ("so", "it"):
            return False
        is_last = not following[:1].isalnum()
        if word in ("so", "it"):
            return is_last or (word == "it" and following in _AUXILIARIES and self.limits)
        before = self._tokens[at - 1] if at else ""
        is_relative = word == "that" and before not in NEVER_CONTENT and _is_mostly(before, "noun")
        has_no_noun = following in NEVER_CONTENT or following in _AUXILIARIES or _is_mostly(following, "verb")
        return is_last or (has_no_noun and not is_relative and following not in _DETERMINERS)


def _is_mostly(word: str, part_of_speech: str) -> bool:
    commonest = max((one.lexeme for one in analyses(word)), key=lambda entry: entry.frequency, default=None)
    return commonest is not None and commonest.pos == part_of_speech
