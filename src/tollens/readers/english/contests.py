"""Where the parses of a sentence differ, so that a phrase which comes again can be read the same way again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.choices import Chooser
from tollens.readers.english.lexicon import lexeme
from tollens.readers.english.parsing import Parse
from tollens.readers.english.tree import (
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


def shared_contests(sentences: Sequence[tuple[Parse, ...]]) -> list[tuple[Contest, ...]]:
    """For each sentence, those of its contests that another sentence has too."""
    if sum(len(parses) > 1 for parses in sentences) < 2:
        return [()] * len(sentences)
    each = [_contests(parses) if len(parses) > 1 else [] for parses in sentences]
    counts = Counter(contest.key for contests in each for contest in contests)
    return [tuple(contest for contest in contests if counts[contest.key] > 1) for contests in each]


@lru_cache(maxsize=1024)
def _contests(parses: tuple[Parse, ...]) -> list[Contest]:
    parts = [list(dict.fromkeys(subtrees(parse.tree))) for parse in parses]
    holders = Counter(part for own in parts for part in own)
    words_of = {part: _content_words(part) for part, count in holders.items() if count < len(parses)}
    # A parse may have the same words at several levels. Its innermost analysis stands for them all.
    analyses = [{words_of[part]: part for part in own if part in words_of} for own in parts]
    found = []
    for words in sorted(dict.fromkeys(words_of.values()), key=len):
        sides = tuple(own.get(words) for own in analyses)
        rivals = frozenset(sides) - {None}
        if 1 < len(rivals) <= _MOST_RIVALS:
            found.append(Contest(rivals, sides))
    pasts = [_past_verbs(own) for own in parts]
    for verb in sorted(set.union(*pasts) - set.intersection(*pasts)):
        found.append(Contest(("past", verb), tuple(verb in own for own in pasts)))
    return found


def choose_parse(parses: Sequence[Parse], contests: Sequence[Contest], chooser: Chooser) -> Parse:
    """Any one that takes the same side in each contest as the other sentences do."""
    if len(parses) == 1:
        return parses[0]
    left = list(range(len(parses)))
    for key, sides in contests:
        if len({sides[at] for at in left} - {None}) > 1:
            side = chooser.agree(key, [one for one in dict.fromkeys(sides) if one is not None])
            left = [at for at in left if sides[at] in (side, None)] or left
    return parses[chooser.pick(left)]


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
            case Complement(_, str(adverb)):
                words.append(adverb)
            case Name(name):
                words += name
            case Nominal(word) | Relation(_, word) | Modifier(_, word) | Complement(word) | Letter(word) if word:
                words.append(word)
    return tuple(sorted(word[:3].lower() for word in words))
