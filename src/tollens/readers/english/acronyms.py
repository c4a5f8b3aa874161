"""Short forms that a text defines, as in "the Social Security Administration (SSA)"."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set

from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.tree import Words


def long_form(short: str, words: Sequence[str]) -> Sequence[str]:
    """The last few words, if they have its letters in order and the first at the start of a word. Else none.

    This is the test of Schwartz and Hearst, and it tells "Social Security Administration (SSA)" from "drivers (EU)".
    """
    letters = [letter.lower() for letter in short.removesuffix("s") if letter.isalpha()]
    if sum(map(str.isupper, short)) < 2 or len(letters) > 10:
        return ()
    near = words[-min(len(letters) + 5, 2 * len(letters)) :]
    text = " ".join(near).lower()
    for letter in reversed(letters[1:]):
        text = text[: max(0, text.rfind(letter))]
    starts = [match.start() for match in re.finditer(rf"(?<![^ /-]){letters[0]}", text)]
    return near[text.count(" ", 0, starts[-1]) :] if starts else ()


def definitions_in(sentences: Iterable[Words]) -> Iterator[tuple[str, str]]:
    """Each short form of a name, with what it stands for."""
    for words in (one for one in sentences if "(" in one):
        for at in range(1, len(words) - 2):
            full = long_form(words[at + 1], words[:at]) if words[at] == "(" and words[at + 2] == ")" else ()
            is_name = all(word[0].isupper() or word in ("of", "and", "for", "on", "the", "&") for word in full)
            before = words[at - len(full) - 1] if at > len(full) else ""
            is_whole = not before[:1].isupper() or before == "The"
            if len(full) > 1 and is_name and is_whole and full[0][0].isupper() and full[-1][0].isupper():
                yield words[at + 1], " ".join(full)


def defined_names(definitions: Set[tuple[str, str]]) -> Iterator[Declared]:
    """Unless the text gives a short form two meanings."""
    meanings = Counter(short for short, _ in definitions)
    return (Declared(short, "acronym", full) for short, full in definitions if meanings[short] == 1)
