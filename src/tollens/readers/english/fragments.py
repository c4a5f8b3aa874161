"""Telling a noun phrase from the sentence that a parse makes of it: "equipment for golf and water sports"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon.words import commonest_use, is_known
from tollens.readers.english.runs import is_ordinary
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Junction,
    Marked,
    Name,
    Node,
    Nominal,
    Quantified,
    Relation,
    Words,
    determiner_of,
    leaves,
    subtrees,
)

_LONG: Final = 6


def has_false_verb(tree: ClauseTree, words: Words, is_bare_item: bool) -> bool:
    """Whether its verb is likelier part of a noun phrase. "Ann texts" and "the app segfaults" are sentences.

    A bare item has a bullet and no full stop.
    """
    if len(words) > 2 * _LONG and any(map(_is_compound, subtrees(tree))):
        return True
    if is_bare_item and len(words) >= _LONG and _is_list_of_goods(tree):
        return True
    if not isinstance(tree, Clause) or not isinstance(said := tree.predicate, Relation):
        return False
    if said.kind != "verb" or said.complements:
        return False
    last = commonest_use(words[-1].lower())
    match tree.subject:
        case Name((word,)):
            return _is_unlisted(said.word) and is_ordinary(word) and commonest_use(word.lower()) == "adjective"
        case subject if len(words) >= _LONG and all(determiner_of(one) == "" for one in leaves(subject)):
            has_clause = any(type(node) is Clause for node in subtrees(subject))
            is_likely = last == "verb" or not is_bare_item or (has_clause and commonest_use(words[-2]) != "adjective")
            return (_is_unlisted(said.word) and last == "noun") or (not is_likely and last in ("noun", "adjective"))
    return _is_unlisted(said.word) and last == "noun" and len(words) > _LONG


def _is_unlisted(verb: str) -> bool:
    return is_known(verb) and not lexicon.lexeme(verb, "verb").senses


def _is_compound(node: Node) -> bool:
    """Whether "business days" was taken to say that business does something."""
    match node:
        case Clause(Quantified("", Nominal(number="sg")), Relation("verb", verb, complements)):
            return _is_unlisted(verb) and all(one.role for one in complements)
    return False


def _is_list_of_goods(tree: ClauseTree) -> bool:
    """Whether "hand knotted carpets, rugs and mats" was taken to say that a hand knotted them."""
    match tree:
        case Clause(Quantified("", Nominal(noun, "sg", (), ())), Marked("past", Relation("verb", _, (it,)))):
            is_list = isinstance(it.value, Junction) and all(determiner_of(one) == "" for one in it.value.items)
            return is_list and is_known(noun)
    return False
