"""How a parse groups its words, and what part of speech it gives them. Scope and attachment do not show in this."""

from collections.abc import Iterator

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


class Phrase(NamedTuple):
    part_of_speech: str
    words: str
    """A lemma, a name, or a compound such as "unit test"."""


def phrases_in(tree: Node) -> frozenset[Phrase]:
    nodes = list(subtrees(tree))
    # Whether "the school buses and vans" has school vans is a matter of how far "school" reaches.
    shared = {
        item: item._replace(modifiers=())
        for node in nodes
        if isinstance(node, Junction) and isinstance(first := node.items[0], Nominal)
        for item in node.items[1:]
        if isinstance(item, Nominal) and item.modifiers == first.modifiers
    }
    found = (_own_phrases(shared.get(node, node) if shared and isinstance(node, Nominal) else node) for node in nodes)
    return frozenset(phrase for own in found for phrase in own)


def _own_phrases(node: Node) -> Iterator[Phrase]:
    match node:
        case Name(words):
            yield Phrase("name", " ".join(words).lower())
        case Nominal(head, number, modifiers, implicit=False):
            compound = [one.lemma or one.text for one in modifiers if one.kind in ("noun", "name")]
            yield Phrase("noun", " ".join([*compound, head]).lower())
            if number == "pl" and head in map(str.lower, node.words) and head not in Mark.ZERO_PLURAL:
                yield Phrase("unmarked plural", head)
        case Modifier("adjective", word) | Relation("adjective", word):
            # A letter stands for the same class in "is C" and "no C".
            yield Phrase("adjective" if word[1:] else "noun", word.lower())
        case Modifier("passive", _, word) | Relation("passive", word):
            yield Phrase("passive", word)
        case Modifier("progressive", _, word) | Relation("verb", word):
            yield Phrase("verb", word)
        case Complement("adverb", str(word)):
            yield Phrase("adverb", word)
        case Unanalysed(words):
            yield from (Phrase("noun", word.lower()) for word in words if word.lower() not in NEVER_CONTENT)
        case Embedded(words):
            yield Phrase("embedded", " ".join(words).lower())
