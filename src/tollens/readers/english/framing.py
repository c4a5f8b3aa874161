"""Words that parse as plain content, though they hedge their sentence or take back another."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.cues import Cue, cues_of
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import PARTICLES, POSSESSIVE_PRONOUNS, word_set
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.meaning.context import Qualifies, Unreadable
from tollens.readers.english.pointing import judging_word
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Definite,
    Nominal,
    Pronoun,
    Relation,
    core,
    head_word,
    subtrees,
)

_BE: Final = word_set("is are am was were be been being not never")
_DETERMINERS: Final = POSSESSIVE_PRONOUNS | word_set("the a an this that these those some any no")
_SPEAKERS: Final = (Pronoun("i"), Pronoun("we"))
_CONCEDED: Final = regex(r"\b(?:despite|in\s+spite\s+of|notwithstanding)\s+([^,]*\w)", re.IGNORECASE)
_OUTRIGHT: Final = "This limits how far the statement holds. State it outright, or leave it out."
_LEAVE_OUT: Final = "This may take back another statement. Leave out both."


def check_framing(words: Sequence[str]) -> None:
    """Raises Qualifies."""
    for at, (before, word, after) in enumerate(zip(words, words[1:], words[2:], strict=False)):
        # "Is compared to Bo" says something, and "is tall compared to Bo" limits "is tall".
        if before in _BE:
            continue
        if f"{word} {after}" in Mark.FRAMING:
            raise Qualifies(f"{word} {after}", _OUTRIGHT)
        if after in _DETERMINERS and word in Mark.FRAMING and not _BE.isdisjoint(words[:at]):
            raise Qualifies(word, _OUTRIGHT)


def check_taking_back(tree: Clause, ruled: Container[str]) -> None:
    """`ruled` has the words that the rules of the text use too. Raises Qualifies."""
    if tree.subject in _SPEAKERS and _takes_back(said := core(tree.predicate), ruled):
        raise Qualifies(head_word(said), _LEAVE_OUT)
    match tree:
        case Clause(Pronoun("i" | "we" | "you"), Relation("verb", verb, ())) if verb not in ruled:
            if verb in Mark.WISH or (verb in Mark.ATTITUDE and verb != "think" and may_qualify(verb)):  # "I wish."
                raise Qualifies(verb, _LEAVE_OUT)


def check_pointing(tree: ClauseTree, discussed: Container[str]) -> None:
    """For a premise. Raises Qualifies."""
    if word := judging_word(tree, discussed):
        raise Qualifies(word, "This may judge other statements of the text. State what holds, and leave out the rest.")


def check_claimed(tree: ClauseTree, told: Container[Cue]) -> None:
    """A conclusion such as "we dispute that ..." is about its clause, and not about us. Raises Unreadable."""
    if isinstance(tree, Clause) and tree.subject in (*_SPEAKERS, Pronoun("you")):
        said = core(tree.predicate)
        has_clause = isinstance(said, Relation) and any(one.role in ("that", "whether") for one in said.complements)
        # In "tell the customer Bo left", the clause may have been taken for a relative one.
        has_clause |= (head_word(said) in Mark.ATTITUDE or head_word(said) in Mark.TWO_OBJECTS) and any(
            type(node) is Clause for node in subtrees(said)
        )
        if has_clause and not any(cue in told for cue in cues_of(said, "subject")):
            raise Unreadable(head_word(said), 'State the conclusion itself, after "so".')


def conceded(sentence: Span) -> list[Span]:
    """What follows each "despite". The grammar leaves it out, but the sentence takes it for granted."""
    return [sentence.at(*one.span(1)) for one in _CONCEDED.finditer(sentence.source, sentence.start, sentence.end)]


def _takes_back(said: object, ruled: Container[str]) -> bool:
    """ "I was wrong" and "I retract that claim" may, and "I cancel the order" does not."""
    if not isinstance(said, Relation):
        return isinstance(said, Nominal) and said.head in Mark.LIMITING
    if said.word in ruled and not said.complements:
        return False  # "I did not cancel", beside a rule about those who cancel
    objects = [one.value for one in said.complements if not isinstance(one.value, str | None)]
    heads = [one.nominal.head if isinstance(one, Definite) else "" for one in objects]
    is_about_talk = all(head in Mark.STATEMENT for head in heads)
    return (said.word in Mark.LIMITING and is_about_talk) or not PARTICLES.isdisjoint(heads)
