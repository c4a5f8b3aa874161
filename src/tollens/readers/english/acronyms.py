"""Short forms that a text defines, as in "the Social Security Administration (SSA)"."""

import re
from collections.abc import Iterator, Sequence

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


def defined_names(sentences: list[Words]) -> Iterator[Declared]:
    """Each short form of a name, unless the text gives it two meanings."""
    meanings: dict[str, set[str]] = {}
    for words in (one for one in sentences if "(" in one):
        for at in range(1, len(words) - 2):
            full = long_form(words[at + 1], words[:at]) if words[at] == "(" and words[at + 2] == ")" else ()
            is_name = all(word[0].isupper() or word in ("of", "and", "for", "on", "the", "&") for word in full)
            before = words[at - len(full) - 1] if at > len(full) else ""
            is_whole = not before[:1].isupper() or before == "The"
            if len(full) > 1 and is_name and is_whole and full[0][0].isupper() and full[-1][0].isupper():
                meanings.setdefault(words[at + 1], set()).add(" ".join(full))
    return (Declared(short, "acronym", min(full)) for short, full in meanings.items() if len(full) == 1)
