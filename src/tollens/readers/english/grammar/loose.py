"""The last resort: a verb, an adjective or a noun with words after it that stay unanalysed.

Those words have no logic in them and point at nothing, so they mean the same wherever they come again.
"""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

from tollens.readers.english.constituents import Built, Phrase, Word
from tollens.readers.english.grammar.table import FAR_FETCHED, UNLIKELY, add, rule
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, NUMBER_WORDS, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.tree import Complement, Relation, Unanalysed

Looseness: TypeAlias = Literal["", "words", "phrases"]
"""What may stay unanalysed after a verb: nothing, a few plain words, or the stretches of `long_phrases`."""
_HARMLESS: Final = (
    PREPOSITIONS
    | set(NUMBER_WORDS)
    | word_set("a an the my our me us out away back very more than much again together alone between until till other")
)
"""The function words that can be among them."""
_AUXILIARIES: Final = word_set("do does did has have had")


def loosened(word: Word) -> Word:
    """A word that can be among them. No word is, unless its sentence has no other parse."""
    is_plain = word.literal in _HARMLESS or (word.literal not in NEVER_CONTENT and word.literal not in _AUXILIARIES)
    lemmas = [word.literal, *(one.lexeme.lemma for one in analyses(word.literal))]
    may_qualify = any(lemma in mark for lemma in lemmas for mark in (Mark.LIMITING, Mark.OF_STATEMENTS, Mark.FRAMING))
    if may_qualify or not is_plain or not (word.text[0].isalnum() or word.text == "'s" or "code" in word.tags):
        return word
    return Word(word.text, word.literal, word.tags | {"loose": [Built(True)]})


add("loose_words", "<loose> <loose_words>?", lambda *_: True)


def _rest(words: Phrase[bool]) -> tuple[Complement]:
    return (Complement("", Unanalysed(words.words)),)


@rule("action*", "<verb*> <=loose_words>", UNLIKELY)
def _verb(lemma: str, words: Phrase[bool]) -> Relation:
    """ "The clock struck nine"."""
    return Relation("verb", lemma, _rest(words))


@rule("predicate_part", "<=loose_words>", FAR_FETCHED)
def _predicate(words: Phrase[bool]) -> Relation:
    """ "The run is good to go"."""
    return Relation("place", "", _rest(words))
