"""How a parse groups its words, and what part of speech it gives them. Scope and attachment do not show in this."""

from __future__ import annotations

from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.english.tree import (
    Complement,
    Embedded,
    Junction,
    Modifier,
    Name,
    Node,
    Nominal,
    Relation,
    Unanalysed,
    subtrees,
)

_WORDED = (Relation, Name, Complement, Modifier, Unanalysed, Embedded)


class Phrase(NamedTuple):
    part_of_speech: str
    words: str
    """A lemma, a name, or a compound such as "unit test"."""


def phrases_in(tree: Node) -> frozenset[Phrase]:
    nodes = subtrees(tree)
    # Whether "the school buses and vans" has school vans is a matter of how far "school" reaches.
    shared = {
        item: item._replace(modifiers=())
        for node in nodes
        if isinstance(node, Junction) and isinstance(first := node.items[0], Nominal)
        for item in node.items[1:]
        if isinstance(item, Nominal) and item.modifiers == first.modifiers
    }
    found = []
    for node in nodes:
        if isinstance(node, Nominal):
            found += _of_noun(shared.get(node, node) if shared else node)
        elif isinstance(node, _WORDED):
            found += _own_phrases(node)
    return frozenset(found)


def _of_noun(noun: Nominal) -> list[Phrase]:
    if noun.implicit:
        return []
    head = noun.head
    compound = noun.modifiers and [one.lemma or one.text for one in noun.modifiers if one.kind in ("noun", "name")]
    whole = Phrase("noun", " ".join([*compound, head]).lower())
    is_unmarked = noun.number == "pl" and head in map(str.lower, noun.words) and head not in Mark.ZERO_PLURAL
    return [whole, Phrase("unmarked plural", head)] if is_unmarked else [whole]


def _own_phrases(node: Node) -> list[Phrase]:
    match node:
        case Relation():
            return _of_word(node.kind, node.word)
        case Name():
            return [Phrase("name", " ".join(node.words).lower())]
        case Complement():
            return [Phrase("adverb", node.value)] if node.role == "adverb" and isinstance(node.value, str) else []
        case Modifier(kind, text, lemma):
            return _of_word("verb" if kind == "progressive" else kind, text if kind == "adjective" else lemma)
        case Unanalysed(words):
            return [Phrase("noun", word.lower()) for word in words if word.lower() not in NEVER_CONTENT]
        case Embedded(words):
            return [Phrase("embedded", " ".join(words).lower())]
    return []


def _of_word(kind: str, word: str) -> list[Phrase]:
    if kind == "adjective":
        # A letter stands for the same class in "is C" and "no C".
        return [Phrase("adjective" if word[1:] else "noun", word.lower())]
    return [Phrase(kind, word)] if kind in ("verb", "passive") else []
