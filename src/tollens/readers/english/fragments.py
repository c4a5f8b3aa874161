"""Telling a noun phrase from the sentence that a parse makes of it: "equipment for golf and water sports"."""

from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon.words import commonest_use, is_known
from tollens.readers.english.runs import is_ordinary
from tollens.readers.english.tree import Clause, ClauseTree, Name, Node, Nominal, Quantified, Relation, Words, subtrees

_LONG: Final = 6


def has_false_verb(tree: ClauseTree, words: Words, has_stop: bool) -> bool:
    """Whether its verb is likelier the last noun of a phrase. "Ann texts" and "the app segfaults" are sentences."""
    if len(words) > 2 * _LONG and any(map(_is_compound, subtrees(tree))):
        return True
    if not isinstance(tree, Clause) or not isinstance(said := tree.predicate, Relation):
        return False
    if said.kind != "verb" or said.complements or commonest_use(words[-1].lower()) != "noun":
        return False
    is_unlisted = is_known(said.word) and not lexicon.lexeme(said.word, "verb").senses
    match tree.subject:
        case Name((word,)):
            return is_unlisted and is_ordinary(word) and commonest_use(word.lower()) == "adjective"
        case Quantified("", Nominal(complements=(_, *_))) if len(words) >= _LONG:
            has_clause = any(type(node) is Clause for node in subtrees(tree.subject))
            return is_unlisted or not (has_stop or has_clause)
    return is_unlisted and len(words) > _LONG


def _is_compound(node: Node) -> bool:
    """Whether "business days" was taken to say that business does something."""
    match node:
        case Clause(Quantified("", Nominal(number="sg")), Relation("verb", verb, complements)):
            is_unlisted = is_known(verb) and not lexicon.lexeme(verb, "verb").senses
            return is_unlisted and all(one.role for one in complements)
    return False
