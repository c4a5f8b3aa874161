"""Where the parses of a sentence differ, so that a phrase which comes again can be read the same way again."""

from collections import defaultdict
from collections.abc import Container, Hashable, Sequence
from typing import Final, NamedTuple

from tollens.readers.english.choices import Chooser
from tollens.readers.english.lexicon import lexeme
from tollens.readers.english.tree import (
    ClauseTree,
    Complement,
    Letter,
    Marked,
    Modifier,
    Name,
    Node,
    Nominal,
    Relation,
    subtrees,
)

_MOST_RIVALS: Final = 12


class Contest(NamedTuple):
    """Rival analyses of the same words."""

    key: Hashable
    """The same in any sentence that has the same rivals."""
    sides: tuple[Hashable | None, ...]
    """For each parse, the analysis that it has, if any."""


def contests_among(trees: Sequence[ClauseTree]) -> list[Contest]:
    if len(trees) == 1:
        return []
    parts = [dict.fromkeys(subtrees(tree)) for tree in trees]
    by_words: dict[tuple[str, ...], dict[Node, None]] = defaultdict(dict)
    for part in (part for own in parts for part in own if not all(part in other for other in parts)):
        by_words[_content_words(part)][part] = None
    found = []
    for words in sorted(by_words, key=len):
        # A parse may have the same words at several levels. Its innermost analysis stands for them all.
        sides = tuple(next((part for part in reversed(own) if part in by_words[words]), None) for own in parts)
        rivals = frozenset(sides) - {None}
        if 1 < len(rivals) <= _MOST_RIVALS:
            found.append(Contest(rivals, sides))
    pasts = [_past_verbs(list(own)) for own in parts]
    for verb in sorted(set.union(*pasts) - set.intersection(*pasts)):
        found.append(Contest(("past", verb), tuple(verb in own for own in pasts)))
    return found


def choose_parse(trees: Sequence[ClauseTree], shared: Container[Hashable], chooser: Chooser) -> ClauseTree:
    """Any one that takes the same side as other sentences do, in the contests that it shares with them."""
    left = list(range(len(trees)))
    for key, sides in contests_among(trees) if shared else ():
        if key in shared and len({sides[at] for at in left} - {None}) > 1:
            side = chooser.agree(key, [one for one in dict.fromkeys(sides) if one is not None])
            left = [at for at in left if sides[at] in (side, None)] or left
    return trees[chooser.pick(left)]


def _past_verbs(parts: list[Node]) -> set[str]:
    """Of those like "read", whose past looks like the present."""
    verbs = (
        part.body.word
        for part in parts
        if isinstance(part, Marked) and part.marker == "past" and isinstance(part.body, Relation)
    )
    return {verb for verb in verbs if verb in lexeme(verb, "verb").spellings("past")}


def _content_words(tree: Node) -> tuple[str, ...]:
    """The first letters only, so that "locks" as a noun and as a verb count as one word."""
    words: list[str] = []
    for node in subtrees(tree):
        match node:
            case Name(name):
                words += name
            case Nominal(word) | Relation(_, word) | Modifier(_, word) | Complement(word) | Letter(word) if word:
                words.append(word)
    return tuple(sorted(word[:3].lower() for word in words))
