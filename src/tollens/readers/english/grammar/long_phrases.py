"""The very last resort, for rules: a verb with long phrases after it that stay unanalysed.

In "you must tell us about any change to your job, hours or pay", the duty and its bearer are read, and the rest is part
of one predicate. Such a stretch has no condition or exception in it, and no clause but those that it opens itself.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from tollens.readers.english.constituents import Built, Phrase, Word
from tollens.readers.english.grammar.table import UNUSUAL, add, rule
from tollens.readers.english.item_marks import MARKS
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import (
    MODALS,
    NEVER_CONTENT,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    word_set,
)
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.lexicon.words import commonest_use, forms_of, frequency
from tollens.readers.english.spelling import Place
from tollens.readers.english.tree import Complement, Relation, Unanalysed, Words

_FINITE: Final = MODALS | word_set("will is are am was were does did has had")
_AUXILIARIES: Final = _FINITE | word_set("do have be been being not never to")
_CONDITIONS: Final = word_set("if unless when whenever provided providing once although though because but so then")
_OUTSIDE: Final = _CONDITIONS | word_set(
    """except excluding apart barring only otherwise however therefore thus hence i me my he she him his her maybe
    perhaps probably possibly supposedly allegedly apparently reportedly presumably former latter aforementioned
    foregoing preceding following vice nor neither until till"""
)
"""These may reach beyond the verb, or point out of the sentence."""
_OPENERS: Final = word_set("that which who whom whose where what how whether why before after while since than")
_JOINERS: Final = ("and", "or", "and/or")
_MARKS: Final = word_set("' 's \" , ( ) / & %")
_STARTS_OBJECT: Final = word_set("a an the your their our any all another other each every us")
_LONG: Final = 7
"""A stretch of so many words costs nothing, since the plain rules would give it too many parses."""
_SIGNS_OF_RULE: Final = MODALS | word_set("will you your if unless eligible required")


def widened(words: list[Word]) -> list[Word]:
    """With tags for where such a stretch can start, go on and end. Only a sentence that looks like a rule has any."""
    literals = [word.literal for word in words]
    if not _may_be_rule(literals):
        return words
    found = []
    for at, word in enumerate(words):
        tags = dict(word.tags)
        if _may_be_inside(literals, at):
            tags["in_stretch"] = [Built(True)]
            if _ends_phrase(literals, at):
                tags["stretch_end"] = [Built(True)]
        before = literals[at - 1] if at else ""
        is_expected = (
            before in _AUXILIARIES or before in SUBJECT_PRONOUNS or before in ("who", "that", "also", "please")
        )
        is_expected = is_expected or (
            before in (*_JOINERS, ",", ":", "", *MARKS) and Place(literals, at)(1) in _STARTS_OBJECT
        )
        if "verb" in tags and (is_expected or commonest_use(word.literal) == "verb"):
            tags["sure_verb"] = tags["verb"]
        found.append(Word(word.text, word.literal, tags))
    return found


def _may_be_rule(words: list[str]) -> bool:
    is_told = any(word in ("was", "were", "had", "did") or "past" in forms_of(word, "verb") for word in words[:6])
    if words[0] == "we" and any(word in Mark.LIMITING and commonest_use(word) == "verb" for word in words[:4]):
        return False  # what we retract must be seen
    return not _SIGNS_OF_RULE.isdisjoint(words) or not is_told


def _may_be_inside(words: list[str], at: int) -> bool:
    word, following = words[at], "".join(words[at + 1 : at + 2])
    if word in _OUTSIDE or not (word[0].isalnum() or word[0] in "$€£`" or word in _MARKS):
        return False
    if words[at : at + 3] == ["as", "long", "as"] or words[at : at + 2] == ["subject", "to"]:
        return False
    if word in SUBJECT_PRONOUNS and words[0] in _CONDITIONS and "," not in words[:at] and words[at - 1] not in _OPENERS:
        return not forms_of(following, "verb") and following not in _FINITE  # the main clause may start here
    if word in ("this", "these", "those", "above", "below"):
        is_before_noun = following[:1].isalnum() and following not in NEVER_CONTENT - {"the", "a", "your"}
        return is_before_noun and lemmas_of(following).isdisjoint(Mark.TALK.words)
    is_statement = any(one in Mark.STATEMENT or one in Mark.OF_STATEMENTS for one in lemmas_of(word))
    return not is_statement or not lemmas_of(word).isdisjoint(("claim", "apply", "valid", "hold"))


def _ends_phrase(words: list[str], at: int) -> bool:
    word, (following, after) = words[at], (*words[at + 1 : at + 3], "", "")[:2]
    if (word in NEVER_CONTENT and word not in PREPOSITIONS and word not in _PHRASE_ENDS) or word in (",", "(", "/"):
        return False
    if following in _JOINERS or following == ",":
        return following == "," or _may_start_part(after)
    is_break = not following[:1].isalnum() and following not in _MARKS and following[:1] not in ("$", "€", "£")
    return not following or is_break or following in _OUTSIDE | _FINITE | {"you", "we", "as", "even"}


_PHRASE_ENDS: Final = word_set("you us yourself more less one else together again other others out back away")


def _may_start_part(word: str) -> bool:
    """Whether a predicate or a clause can start here, after "and" or "or"."""
    return word in NEVER_CONTENT or bool(forms_of(word, "verb"))


add("stretch_words", "<stretch_end> / <in_stretch> <stretch_words>", lambda *_: True)


@rule("stretch", "<=stretch_words>")
def _stretch(phrase: Phrase[bool]) -> Built[tuple[Complement]] | None:
    words = [word.lower() for word in phrase.words]
    if words[0] in (*_JOINERS, *_MARKS - {"'", '"'}, *_FINITE, "not", "never") or not _is_closed(words):
        return None
    has_verb = any(
        joiner in _JOINERS and 2 * frequency(word, "verb") > frequency(word, "noun") and "to" not in words[:at]
        for at, (joiner, word) in enumerate(pairwise(words))
    )
    return Built((Complement("", Unanalysed(_as_written(phrase.words))),), UNUSUAL * (has_verb + (len(words) < _LONG)))


def _as_written(words: Words) -> Words:
    """With commas and brackets against their words."""
    text = re.sub(r'" (.*?) "', r'"\1"', " ".join(words))
    return tuple(re.sub(r" ([,)']|%)|(\() ", r"\1\2", text).split())


def _is_closed(words: Sequence[str]) -> bool:
    """Whether each clause in it was opened in it, and each comma is in a list. What is set off could hedge the rest."""
    if words.count("(") != words.count(")") or words.count('"') % 2:
        return False
    open_clauses, depth = 0, 0
    for at, word in enumerate(words):
        before = words[at - 1] if at else ""
        depth += (word == "(") - (word == ")")
        if depth and (word in ("not", "no", "never") or any(map(_may_hedge, lemmas_of(word)))):
            return False
        if word == "," and not any(one in _JOINERS for one in words[at:]) and not depth:
            return False
        if before in _JOINERS and (word in _FINITE or word in SUBJECT_PRONOUNS):
            return False
        if before == "," and (word in PREPOSITIONS or word in _OPENERS or word in SUBJECT_PRONOUNS or word in _FINITE):
            return False
        is_bare_relative = word == "you" and before not in _OPENERS and commonest_use(before) == "noun"
        open_clauses += word in _OPENERS or is_bare_relative
        if word in _FINITE and before not in _AUXILIARIES:
            open_clauses -= 1
        if open_clauses < 0 or (word in ("not", "never") and before not in _AUXILIARIES):
            return False
    return True


def _may_hedge(lemma: str) -> bool:
    return lemma in Mark.LIMITING or lemma in Mark.PRIVATIVE or (lemma in Mark.ATTITUDE and lemma in Mark.QUALIFYING)


# You must tell us about any change to your job, hours or pay.
add("action*", "<sure_verb*> <stretch>", lambda lemma, rest: Relation("verb", lemma, rest))
add("predicate_part", "<passive> <stretch>", lambda lemma, rest: Relation("passive", lemma, rest))


@rule("predicate_part", "<adjective> <stretch>")
def _adjective(word: str, rest: tuple[Complement]) -> Relation | None:
    """ "You are eligible for help with the cost of travel to and from work"."""
    stretch = rest[0].value
    return Relation("adjective", word, rest) if getattr(stretch, "words", [""])[0] in PREPOSITIONS else None


@rule("predicate_part", "<stretch>")
def _predicate(rest: tuple[Complement]) -> Relation | None:
    """ "The grant is a payment to help with the cost of caring"."""
    first = getattr(rest[0].value, "words", [""])[0]
    return (
        Relation("place", "", rest) if first in PREPOSITIONS - {"of"} or first in ("a", "an", "the", "your") else None
    )
