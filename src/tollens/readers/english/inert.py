"""Labels, lead-ins and comments that leave the statement beside them asserted, by the marks on their words.

Each word needs a licence: it was judged and found not to qualify anything, or it is a name or a plain noun.
"""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise
from typing import Final

from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import ADVICE, PARTICLES, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.qualifying import lemmas_of, may_qualify
from tollens.readers.english.lexicon.words import forms_of, has_trait, is_known
from tollens.readers.english.nouns import is_for_people, is_kind_of, is_real_place
from tollens.readers.english.unread import LIMITS, Words, is_mostly

_LONGEST: Final = 14
_BINDING: Final = word_set(
    "if iff unless when whenever wherever whether provided providing assuming supposing or either would while otherwise"
    " must shall should"
)
_COUNTING: Final = word_set("all every each any some everyone everybody anyone anybody someone somebody most many")
_PLAIN: Final = word_set("just again together other another same how why much since because etc ones")
"""The grammar refuses these, though they qualify nothing."""
_SPEAKERS: Final = word_set("i me my we us our let")
_HEARERS: Final = word_set("you your")
_OTHERS: Final = word_set("he she they him her them his their")
_SPEAKING: Final = word_set(
    """say tell ask add mention repeat describe sorry afraid point argument case state answer question know consider
    lay look give"""
)
"""Harmless where it is the writer or the reader who does it."""
_GUESSING: Final = word_set("think guess reckon suppose believe assume gather presume take imagine expect feel")
_IMAGINING: Final = word_set("imagine wish hope dream theory story believe think suppose assume want last")
_RULE_BOOKS: Final = word_set("rule policy regulation term condition requirement guideline law instruction procedure")
_SETTING_OUT: Final = word_set("by for in as on to based following turning moving coming returning regarding")
_TURNING_TO: Final = word_set("case example instance reference sake way")
_PUNCTUATION: Final = word_set("' 's , . ! — - & / # @ ( ) :")


def _is_time(word: str) -> bool:
    is_noun = is_mostly(word, "noun") and any(has_trait(lemma, "noun", Trait.TIME) for lemma in lemmas_of(word))
    return word in Mark.TIME or is_noun or has_trait(word.title(), "noun", Trait.TIME) or word[:4].isdigit()


class Inert(Words):
    @cached_property
    def is_label(self) -> bool:
        """Of words before a colon or over a passage: "Handover for nights", "Here are the facts you gave me"."""
        is_reference = all(any(map(str.isdigit, word)) and word[0].isalpha() for word in self.words)  # "REL-2291"
        return self._is_harmless() and (self._names_a_piece or self._presents or is_reference)

    @property
    def _may_judge_statement(self) -> bool:
        """An unknown word is a name in "Acme ticket", but before "premise" it may say what the premise is worth."""
        return any(
            noun in ("statement", "fact") or is_kind_of(noun, "statement", in_any_sense=True)
            for word, noun in pairwise(self.content)
            if word.isalpha() and not is_known(word) and not is_known(word.title())
        )

    @property
    def is_topic(self) -> bool:
        """Nouns that name what a text is about: "Rail pass coverage", unlike "Pick one"."""
        return self.is_opening and self.words == self.content and is_mostly(self.words[-1], "noun")

    @property
    def is_about_asking(self) -> bool:
        """Of words before a question: "The chair wants a ruling", "Student's query", unlike "Blindfolded"."""
        is_told = self.has_subject_and_verb() or any(lemma in Mark.TALK for lemma in lemmas_of(self._head))
        return is_told and self.may_be_idle and not self.sets_a_scene

    @property
    def is_invitation(self) -> bool:
        """ "Let's check your plant", "Here is the chain of events"."""
        return self.words[:1] in (["let"], ["here"]) and self.is_opening

    def is_comment(self, on_claim: bool = False) -> bool:
        """Of words set off in a sentence: "I am sorry to say", "by way of summary", "my lord"."""
        if not self._is_harmless(_GUESSING if on_claim else frozenset()) or any(map(_is_time, self.content)):
            return False
        return self._is_remark or self._is_signpost or self._is_address

    @cached_property
    def is_opening(self) -> bool:
        """Of a fragment or an order before the argument starts, when there is nothing yet to take back."""
        return self._is_harmless() and not self.sets_a_scene

    @property
    def sets_a_scene(self) -> bool:
        """Whether it may say where, when or for whom something holds."""
        is_setting = not self.words or (self.words[0] in PREPOSITIONS and not self._is_signpost)
        return is_setting or (any(map(_is_time, self.content)) and not (self._names_a_piece or self._is_ours))

    @property
    def may_be_idle(self) -> bool:
        """A guess: none of its words is known to deny, hedge or suppose, though some may report or restrict."""
        lemmas = {lemma for word in self.words for lemma in lemmas_of(word)}
        is_limited = any(lemma in Mark.LIMITING or lemma in Mark.PRIVATIVE for lemma in lemmas - {"sorry", "update"})
        return not is_limited and lemmas.isdisjoint(LIMITS | _BINDING | _IMAGINING) and not self.is_long

    def _is_harmless(self, allowed: frozenset[str] = frozenset()) -> bool:
        words = set(self.words)
        is_prose = all(token[:1].isalnum() or token in _PUNCTUATION or token == "?" for token in self.tokens)
        if not 0 < len(self.words) <= _LONGEST or not is_prose or words & _OTHERS or self._may_judge_statement:
            return False
        words -= {"solely", "only", "alone"} if self.words[0] == "based" else set()
        if words & (LIMITS | _BINDING | (ADVICE.keys() - _PLAIN)) or (words & _COUNTING and not self._is_ours):
            return False
        allowed |= _SPEAKING if self._is_ours else _TURNING_TO if self._is_signpost else frozenset()
        return not any(may_qualify(word) and allowed.isdisjoint(lemmas_of(word)) for word in self.content)

    @cached_property
    def _is_ours(self) -> bool:
        """Whether the writer or the reader is in it, by a pronoun or as whoever is "just checking"."""
        first = next((word for word in self.words if word not in ("just", "please", "and", "so", "now")), "")
        is_subjectless = "ing" in forms_of(first, "verb") and self.words[0] == "just"
        return not (_SPEAKERS | _HEARERS).isdisjoint(self.words) or is_subjectless

    @cached_property
    def _head(self) -> str:
        """The last word before the first preposition."""
        phrase = self.words[: next((at for at, one in enumerate(self.words) if one in PREPOSITIONS and at), None)]
        return next((word for word in reversed(phrase) if (word in self.content and word.isalpha()) or "-" in word), "")

    @property
    def _names_a_piece(self) -> bool:
        """ "Weekend rules" and "Rules for members" say when and for whom they hold."""
        lemmas = lemmas_of(self._head)
        if self.words[0] in PREPOSITIONS or not any(lemma in Mark.TALK for lemma in lemmas):
            return False
        is_someones = "'s" in self.tokens and not _is_time(self.tokens[self.tokens.index("'s") - 1])
        is_someones |= any(word in ("from", "by") or (len(word) > 3 and word[:4].isdigit()) for word in self.words)
        is_of_a_body = len(self.words) == 2 and is_real_place(self.words[0])  # "Clinic policy"
        is_narrowed = not _RULE_BOOKS.isdisjoint(lemmas) and len(self.content) > 1 and not is_of_a_body
        is_open = any(
            one == "to" and is_mostly(verb, "verb") for one, verb in pairwise(self.words)
        )  # "Things to check"
        return (
            not is_someones
            and not is_narrowed
            and not is_open
            and not ("last" in self.words and any(map(_is_time, self.content)))
        )

    @property
    def _presents(self) -> bool:
        """Whether it is a clause in which the writer sets out something that is said."""
        names_talk = any(lemma in Mark.TALK for word in self.content for lemma in lemmas_of(word))
        is_spoken = not _SPEAKING.isdisjoint(lemma for word in self.content for lemma in lemmas_of(word))
        is_offered = self._is_ours or self.words[0] == "here"
        is_clause = self.words[0] not in PREPOSITIONS and not any(map(_is_time, self.content))
        return self._is_signpost or (is_clause and is_offered and (names_talk or is_spoken))

    @property
    def _is_remark(self) -> bool:
        """ "I take that back" and "you made it up" point at a statement, and do something to it."""
        is_pointing = any(map(self.stands_alone, range(len(self.tokens))))
        is_undoing = is_pointing and not PARTICLES.isdisjoint(self.words[-1:]) and "clear" not in self.words
        is_on_the_point = self.words[:2] == ["and", "this"] or self.words[:2] == ["and", "here"]
        is_ours = self._is_ours or self.words[:2] == ["just", "to"]
        return self.words[0] not in PREPOSITIONS and (is_ours or is_on_the_point) and not is_undoing

    @property
    def _is_signpost(self) -> bool:
        """ "By way of summary", "based on your description", "in your case"."""
        nouns = [word for word in self.content if is_mostly(word, "noun")]
        is_talk = all(any(one in Mark.TALK or one in _TURNING_TO for one in lemmas_of(word)) for word in nouns)
        is_elsewhere = self.words[0] in ("in", "on") and self.words[1:2] not in (["your"], ["summary"], ["this"])
        is_rough = self.words[0] == "as" and not _RULE_BOOKS.isdisjoint(nouns)  # "as a rule" allows exceptions
        return self.words[0] in _SETTING_OUT and bool(nouns) and is_talk and not is_elsewhere and not is_rough

    @property
    def _is_address(self) -> bool:
        """ "My lord", "ladies and gentlemen of the jury". "The vet" would describe whoever stands before it."""
        is_called = self.words[0] in ("my", "dear", "ladies", "your") and len(self.words) < 7
        people = any(is_for_people(lemma) for lemma in lemmas_of(self._head))
        return is_called and people and not self.has_subject_and_verb()
