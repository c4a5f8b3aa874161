"""Where the parses of a sentence differ, so that a phrase which comes again can be read the same way again."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Final, NamedTuple

from tollens.readers.english.lexicon import lexeme
from tollens.readers.english.tree import Complement, Letter, Marked, Modifier, Name, Nominal, Relation, Tree, subtrees

_MOST_RIVALS: Final = 12


class Parse(NamedTuple):
    tree: Tree
    commitments: tuple[tuple[Hashable, Tree], ...] = ()
    """For each pair of rival analyses of one phrase, the one that this parse takes."""


def with_rivals(trees: list[Tree]) -> tuple[Parse, ...]:
    if len(trees) == 1:
        return (Parse(trees[0]),)
    parts = [set(subtrees(tree)) for tree in trees]
    by_words: dict[tuple[str, ...], list[Tree]] = defaultdict(list)
    for part in set.union(*parts) - set.intersection(*parts):
        by_words[_content_words(part)].append(part)
    contests = [rivals for rivals in by_words.values() if 1 < len(rivals) <= _MOST_RIVALS]
    pasts = list(map(_past_verbs, parts))
    either_tense = sorted(set.union(*pasts) - set.intersection(*pasts))
    return tuple(
        Parse(
            tree,
            (
                *(
                    (frozenset((taken, other)), taken)
                    for rivals in contests
                    for taken in rivals
                    if taken in own
                    for other in rivals
                    if other not in own
                ),
                *((("past", verb), verb in _past_verbs(own)) for verb in either_tense),
            ),
        )
        for tree, own in zip(trees, parts, strict=True)
    )


def _past_verbs(parts: set[Tree]) -> set[str]:
    """Of those like "read", whose past looks like the present."""
    verbs = (
        part.body.word
        for part in parts
        if type(part) is Marked and part.marker == "past" and type(part.body) is Relation
    )
    return {verb for verb in verbs if verb in lexeme(verb, "verb").spellings("past")}


def _content_words(tree: Tree) -> tuple[str, ...]:
    """The first letters only, so that "locks" as a noun and as a verb count as one word."""
    words: list[str] = []
    for node in subtrees(tree):
        match node:
            case Name(name):
                words += name
            case Nominal(word) | Relation(_, word) | Modifier(_, word) | Complement(word) | Letter(word) if word:
                words.append(word)
    return tuple(sorted(word[:3].lower() for word in words))
