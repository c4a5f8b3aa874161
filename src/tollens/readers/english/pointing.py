"""A premise that parses as a plain fact, though it is about other statements of the text: "both claims are false"."""

from __future__ import annotations

from collections.abc import Container
from functools import lru_cache
from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.nouns import is_kind_of, may_be_person
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Contents,
    Counting,
    Definite,
    Node,
    Nominal,
    Not,
    Pronoun,
    Quantified,
    Relation,
    core,
    determiner_of,
    head_word,
    markers,
    subtrees,
)

_ON_THE_PAGE: Final = word_set("following preceding foregoing above aforementioned aforesaid ensuing")
_IN_ORDER: Final = word_set("previous next last first second third other remaining")
"""These point at the text only before a word such as "statement": the previous email is another text."""
_POINTING: Final = _ON_THE_PAGE | _IN_ORDER | {"below"}
_SAID: Final = ("assertion", "accusation", "belief", "hearsay", "falsehood", "narrative", "report")
_ATTESTING: Final = word_set("show prove demonstrate confirm establish provide")
_UPHELD: Final = word_set("true correct accurate hold apply")


def may_point(parse: Contents) -> bool:
    """False only where no phrase in it is like "the following"."""
    return not _POINTING.isdisjoint(parse.strings)


def judging_word(tree: ClauseTree, discussed: Container[str]) -> str:
    """The word by which it may judge them, if any. Words that other sentences have `discussed` are about the topic."""
    nodes = subtrees(tree)
    for words in (verdict_in(node) for node in nodes if type(node) is Clause):
        if words and not any(word in discussed for word in words):
            return words[0]
    for pointer in filter(None, map(_pointer, nodes)):
        if not (isinstance(tree, Clause) and _upholds(tree)) and _may_judge(nodes, pointer):
            return pointer.words[0] if pointer.words else pointer.head
    return ""


def verdict_in(clause: Clause) -> tuple[str, ...]:
    """The word that judges what may be statements of the text, and any noun that could show them to be others."""
    said = core(clause.predicate)
    word = head_word(said)
    if not isinstance(said, Nominal) and not _is_a_verdict(word):
        return ()
    match clause.subject, said:
        case Pronoun("it" | "they"), Nominal(head, modifiers=modifiers):  # "it is a myth"
            is_judged = any(map(_is_a_verdict, (head, *(one.text for one in modifiers))))
            return (word,) if head in Mark.LIMITING or (is_judged and _is_said(head)) else ()
        case Definite(_, Nominal(head, complements=(), relatives=())), Nominal() | Relation("adjective" | "passive"):
            is_done_to = isinstance(said, Relation) and said.kind == "passive" and word not in Mark.LIMITING
            if _is_said(head) and not is_done_to:  # "that claim is bogus", unlike "the claim was lodged"
                return (word, head) if _is_a_verdict(word) and not _upholds(clause) else ()
        case _, Relation("verb", _, (Complement("", Definite(determiner, Nominal(head))), *_)):
            if determiner != "the" and _is_said(head) and _is_a_verdict(word):  # "Bo invented that story"
                return word, head
    return (word,) if _are_statements_at_hand(clause) and _is_a_verdict(word) and not _upholds(clause) else ()


@lru_cache(maxsize=5_000)
def _is_a_verdict(word: str) -> bool:
    """Whether it may say what a statement is worth."""
    return word in Mark.OF_STATEMENTS or word in _UPHELD or may_qualify(word)


def _known_set(phrase: Node) -> Nominal | None:
    """The noun of "the claims", "both claims" or "one of the claims", but not of "every claim"."""
    match phrase:
        case Definite(_, nominal) | Counting(nominal=Nominal() as nominal):
            return nominal
        case Quantified(_, Nominal() as nominal, True):
            return nominal
    return None


def _is_owned(nominal: Nominal) -> bool:
    """ "Ann's previous claim" is no part of the text."""
    return any(one.role in ("'s", "of") for one in nominal.complements)


def _pointer(phrase: Node) -> Nominal | None:
    """ "The following", "the facts above", "the previous claim"."""
    nominal = _known_set(phrase)
    if nominal is None or _is_owned(nominal):
        return None
    adverbs = (one.value for one in nominal.complements if one.role == "adverb")
    around = {*(one.text for one in nominal.modifiers), *adverbs}
    is_on_the_page = bool(around & (_ON_THE_PAGE | {"below"})) and (nominal.head in Mark.TALK or _is_said(nominal.head))
    is_in_order = bool(around & _IN_ORDER) and nominal.head in Mark.STATEMENT and nominal.head != "rule"
    return nominal if nominal.head in _ON_THE_PAGE or is_on_the_page or is_in_order else None


def _are_statements_at_hand(clause: Clause) -> bool:
    """ "Both claims", "everything I said", "every sentence here"."""
    subject = clause.subject
    if not isinstance(subject, Definite) and (nominal := _known_set(subject)):
        return _is_said(nominal.head) and not _is_owned(nominal)
    if not isinstance(subject, Quantified) or not isinstance(subject.nominal, Nominal):
        return False
    word = head_word(clause.predicate)
    is_talk = subject.nominal.head == "thing" and (word in Mark.OF_STATEMENTS or word == "lie")
    return (is_talk or _is_said(subject.nominal.head)) and any(map(_is_this_text, subtrees(clause)))


def _is_this_text(node: Node) -> bool:
    match node:
        case Complement("adverb", "here" | "above" | "below") | Clause(Pronoun("i" | "we")):
            return True
        case Relation("verb", "follow" | "precede", ()):
            return True
        case Definite("this", nominal):
            return nominal.head in Mark.TALK or nominal.head == "text"
    return False


@lru_cache(maxsize=5_000)
def _is_said(noun: str) -> bool:
    if may_be_person(noun):
        return False  # WordNet has gods and ghosts as beliefs
    commonest = set(lexicon.lexeme(noun, "noun").senses[:1])
    is_synonym = any(commonest.intersection(lexicon.lexeme(kind, "noun").senses) for kind in _SAID)
    return noun in Mark.STATEMENT or is_synonym or any(is_kind_of(noun, kind) for kind in _SAID)


def _upholds(clause: Clause) -> bool:
    """ "All of the following statements are true"."""
    said, subject = core(clause.predicate), clause.subject
    is_all = isinstance(subject, Definite) or determiner_of(subject) in ("all", "each", "every")
    is_plain = isinstance(said, Relation) and not said.complements and not markers(clause.predicate)
    return is_all and is_plain and head_word(said) in _UPHELD


def _may_judge(nodes: list[Node], pointer: Nominal) -> bool:
    """Not so "the inquiry established the following facts"."""
    words = [head_word(node) for node in nodes if isinstance(node, Relation | Nominal) and node != pointer]
    is_denied = any(type(node) is Not or determiner_of(node) == "no" for node in nodes)
    is_called = pointer.head not in Mark.STATEMENT and pointer.head not in Mark.TALK and may_qualify(pointer.head)
    may_doubt = any(_is_a_verdict(word) for word in words if word and word not in _ATTESTING)
    return is_denied or is_called or may_doubt
