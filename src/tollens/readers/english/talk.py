"""Which words that no rule reads can stand as a whole: a plain fact, a remark in passing, or talk around the argument.

They have no logic in them, hedge nothing and point at no statement, so they can take nothing back.
"""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.lexicon.words import analyses, has_trait, is_known
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.runs import is_given_name
from tollens.readers.english.unread import LIMITS, Words, is_mostly

_DENIALS: Final = word_set("not no never nobody nothing without")
_LOGIC: Final = MODALS | word_set(
    """if iff unless when whenever wherever whether whoever whatever provided providing assuming supposing or either all
    every each any everyone everybody everything anyone anybody anything some someone somebody something most therefore
    thus hence because"""
)
_CONDITIONS: Final = word_set("if unless when whenever provided providing assuming supposing as while where once or")
_OURSELVES: Final = word_set("i me my we us our you your")
_ADDING: Final = word_set("a an the that who which whose my his her its our their i we he she they now later")
_BEFORE_NOUN: Final = PREPOSITIONS | word_set("a an the my his her its our their your one")
_CITING: Final = word_set("see cf ref p pp cl fig section clause para page table figure exhibit")
_POLITE: Final = word_set("sorry thanks apologies")
_LIFE: Final = regex(r"\d{3,4}(?:\W\d{2,4})?|[bdc]|fl|born|died")
_PUNCTUATION: Final = word_set("' 's \" . , ! ? ( ) — - & / % $ € £ # @ …")
_REST_OF_LIST: Final = regex(
    r"[*_]*, (?!(?:I|[Yy]ou|[Ww]e)\b(?! and))(?:[\w'’.*-]+,? ){1,12}?(?<!is )(?:and|or|nor|&) "
)
_AUTHOR_AND_YEAR: Final = regex(r"[A-Z][\w’'-]+(?: et al\.?| (?:and|&) [A-Z][\w’'-]+)?,? (?:1[5-9]|20)\d\d[a-z]?")
_SHORT: Final = 3


class Talk(Words):
    @cached_property
    def is_plain_fact(self) -> bool:
        """Between the premises it must be a whole statement, or be about the speaker or the reader."""
        is_told = any(one.form in ("past", "participle") for word in self.content for one in analyses(word))
        is_whole = self.has_subject_and_verb() or (is_told and len(self.stems) > 1)
        if not self._is_idle or not self._has_no_logic or self.words[0] == "it":
            return False
        return (is_whole and not self._is_reported and self._is_english) or self._is_among_ourselves

    @property
    def is_thanks(self) -> bool:
        return self.words[:2] == ["thanks", "for"] and self._is_idle and not any(map(may_qualify, self.content[1:]))

    @property
    def is_statement(self) -> bool:
        return self.has_subject_and_verb() and not self._is_among_ourselves and not self.is_about_anyone

    @cached_property
    def is_framing(self) -> bool:
        """Before the first premise or after the last statement, any words will do that can qualify nothing."""
        if self._is_date:
            return True
        if not self._is_idle or not self._is_english or self._says_when or self._is_reported:
            return False
        return self._has_no_logic or (self._is_among_ourselves and self.words[0] not in _CONDITIONS)

    def is_remark(self, in_rule: bool) -> bool:
        """Whether these words, set off after a phrase, add to it and cannot narrow it."""
        if self.is_courtesy:
            return True
        if in_rule or not self._is_idle or not self._has_no_logic or self.limits or self._is_reported:
            return False
        first = self.words[0]
        is_participle = any(one.form in ("past", "participle") for one in analyses(first))
        is_noun = first not in NEVER_CONTENT and (self.is_capitalised or is_mostly(first, "noun"))
        if is_noun and not self.is_capitalised and any(map(may_qualify, self.content)):
            return False  # "citation needed", "weather permitting"
        return is_participle or ((first in _ADDING or is_noun or first[0].isdigit()) and not self._says_when)

    @cached_property
    def is_courtesy(self) -> bool:
        """Whether it only cites a source, gives the years of a life, or speaks to the reader."""
        words = self.words
        if not words:
            return False
        if _AUTHOR_AND_YEAR.fullmatch(self._span.text) and self._is_author:
            return True
        is_polite = words[0] in _POLITE and words[1:2] in ([], ["about"], ["for"], ["to"]) and "," not in self.tokens
        if (is_polite or words[0] in _CITING) and len(words) < 9 and _LOGIC.isdisjoint(words):
            return True
        if all(map(_LIFE.fullmatch, words)) and (len(words) > 1 or len(words[0]) > 4):
            return True
        has_logic = not (_LOGIC - {"can"}).isdisjoint(words)
        if not self._is_idle or has_logic or self._says_when or self.limits:
            return False
        return self._is_among_ourselves or self._is_call

    @cached_property
    def _is_idle(self) -> bool:
        """Whether nothing in it may limit, hedge or point at another statement."""
        lemmas = [*self.content, *(one.lexeme.lemma for word in self.content for one in analyses(word))]
        is_limited = any(lemma in Mark.LIMITING or lemma in Mark.FRAMING for lemma in lemmas)
        is_hedged = not (LIMITS - _DENIALS - MODALS).isdisjoint(self.words)
        is_prose = all(token[:1].isalnum() or token in _PUNCTUATION or not token.isascii() for token in self.tokens)
        if not self.words or self.is_long or is_limited or is_hedged or not is_prose or self.starts_with_turn:
            return False
        is_phrase = self.words[0] in PREPOSITIONS and not self._has_clause
        is_bare_denial = self.limits and len(self.stems) <= 2 and not self.has_subject_and_verb()
        is_about_talk = self.names_talk and (self.limits or self.is_dated)
        return not (is_phrase or is_bare_denial or is_about_talk or self._points)

    @property
    def _is_author(self) -> bool:
        """In "(Smith, 2019)", but not in "(Since 2019)" or "(March 2019)"."""
        first, span = self.words[0], self._span
        is_time = has_trait(first.title(), "noun", Trait.TIME) or has_trait(first, "noun", Trait.TIME)
        is_cited = ("," in span.text or "al" in self.words) and (not is_known(first) or is_mostly(first, "noun"))
        is_cited = is_cited and not self.limits
        return (
            span.source[span.start - 1 : span.start] == "(" and is_cited and first not in NEVER_CONTENT and not is_time
        )

    @property
    def _has_clause(self) -> bool:
        """In "for a fee" and "to do list", the words that can be verbs are none."""
        verbs = (
            word
            for before, word in pairwise(self.words[1:])
            if before not in _BEFORE_NOUN and not is_mostly(word, "noun")
        )
        return any(word in MODALS or any(one.lexeme.pos == "verb" for one in analyses(word)) for word in verbs)

    @property
    def _points(self) -> bool:
        """After a verb that does something to it, "this" is the topic at hand. Elsewhere it may be a premise."""
        alone = [at for at in range(len(self.tokens)) if self.stands_alone(at)]
        is_topic = all(at > 0 and self.tokens[at] != "so" for at in alone) and not self.limits
        has_particle = any(self.tokens[at + 1 : at + 2] in (["up"], ["back"], ["out"]) for at in alone)
        points_ahead = self.words[0] == "here" or ("following" in self.words and self.words[-1] != "true")
        has_no_noun = self.words[0] in ("both", "neither") and self.words[1:2] in (["are"], ["were"], ["is"], ["was"])
        if has_no_noun and any(map(may_qualify, self.content)):  # "both are unfounded"
            return True
        return self.has_pointer or points_ahead or (bool(alone) and (not is_topic or has_particle))

    @property
    def _has_no_logic(self) -> bool:
        return _LOGIC.isdisjoint(self.words)

    @property
    def _is_english(self) -> bool:
        return 2 * sum(is_known(word) or word[0].isdigit() for word in self.content) >= len(self.content)

    @cached_property
    def _is_reported(self) -> bool:
        """Whether someone says or thinks something in it. "I ask you" and "think about it" report nothing."""
        for at, word in enumerate(self.words):
            lemmas = [one.lexeme.lemma for one in analyses(word) if one.lexeme.pos == "verb"]
            if any(lemma in Mark.ATTITUDE and is_mostly(lemma, "verb") for lemma in lemmas):
                following = "".join(self.words[at + 1 : at + 2])
                is_addressed = at < 3 and (following in ("you", "me", "us", "about", "of", "to") or self._is_invitation)
                if not is_addressed or not (at == 0 or not _OURSELVES.isdisjoint(self.words[:at])):
                    return True
        return False

    @property
    def _is_invitation(self) -> bool:
        return self.words[0] == "let"

    @cached_property
    def _is_among_ourselves(self) -> bool:
        """Whether it is an order, or has the speaker or the reader in it."""
        first = self.words[self.words[0] == "please"] if self.words[1:] else ""
        is_order = any(one.lexeme.pos == "verb" and not one.form for one in analyses(first)) and is_mostly(
            first, "verb"
        )
        is_ours = not _OURSELVES.isdisjoint(self.words) and self.words[0] not in (*PREPOSITIONS, *_CONDITIONS)
        return (is_order or is_ours) and not self._is_reported and len(self.words) > 1

    @property
    def _is_call(self) -> bool:
        """ "Captain", "dear reader", "gg"."""
        last = self.words[-1]
        is_someone = is_for_people(last) and all(one.form != "plural" for one in analyses(last))
        is_short = len(self.words) < _SHORT and self.content == self.words
        is_label = last[0].isdigit() or self._span.source.startswith((":", ")"), self._span.end)
        is_new = not is_known(last) and (self.is_capitalised or self._span.source.islower()) and not last.endswith("ly")
        if self._span.source[self._span.end : self._span.end + 3].lstrip().startswith(("-", "—", "–")):
            is_new = is_new and is_given_name(last.title())  # before a dash, any other word may be a label
        return is_short and (is_someone or is_new) and not (is_label or self._starts_list)

    @property
    def _starts_list(self) -> bool:
        """As "Ann" does in "Ann, Joe and Tom sit here"."""
        span = self._span
        return bool(_REST_OF_LIST.match(span.source, span.end, span.end + 200))

    @property
    def _says_when(self) -> bool:
        is_timed = any(word in Mark.TIME or has_trait(word, "noun", Trait.TIME) for word in self.words[:_SHORT])
        return is_timed and not self.has_subject_and_verb() and self.words[0] not in ("good", "time", "morning")

    @property
    def _is_date(self) -> bool:
        """As at the top of a letter or a log."""
        is_part = [word[0].isdigit() or has_trait(word.title(), "noun", Trait.TIME) for word in self.words]
        return len(is_part) > 1 and all(is_part) and any(word[0].isdigit() for word in self.words)
