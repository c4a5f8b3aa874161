"""Names and descriptions that the reasoning shortens, written out where the premises have only one longer form."""

from __future__ import annotations

import re
from functools import partial

from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.english.lexicon.words import commonest_use, is_known
from tollens.readers.reasoning.topic import Topic


def in_full(claim: str, topic: Topic) -> str:
    claim = re.sub(r"\b(?i:(the|his|her)) ([a-z]+)\b", partial(_with_modifier, topic), claim)
    claim = re.sub(r"(\w+) the ([a-z]+)( [a-z]+)?\b", partial(_as_introduced, topic), claim)
    claim = re.sub(r"\b[A-Z]\w+\b", partial(_with_title, topic), claim)
    return _with_article(claim, topic)


def _with_modifier(topic: Topic, phrase: re.Match[str]) -> str:
    """ "The fee" for "the annual fee"."""
    determiner, noun = phrase.groups()
    uses = topic.words_before(noun) if commonest_use(noun) == "noun" else []
    modifiers = {use[1] if len(use) == 2 and use[0].lower() in ("the", "his", "her") else None for use in uses}
    modifier = modifiers.pop() if len(modifiers) == 1 else None
    is_sole = modifier and modifier.islower() and modifier not in Mark.PRIVATIVE
    return f"{determiner} {modifier} {noun}" if is_sole else phrase[0]


def _as_introduced(topic: Topic, phrase: re.Match[str]) -> str:
    """ "Pays the surcharge" for "pays a surcharge"."""
    verb, first, second = phrase.groups("")
    for noun in (first + second, first):
        for article in ("a", "an"):
            if topic.says(f"{verb} {article} {noun}") and not topic.says(f"the {noun}"):
                return f"{verb} {article} {first}{second}"
    return phrase[0]


def _with_title(topic: Topic, name: re.Match[str]) -> str:
    """ "Rusk" for "Lake Rusk"."""
    titles = {"".join(use[-1:]) for use in topic.words_before(name[0])}
    title = titles.pop() if len(titles) == 1 else ""
    is_title = title.istitle() and title.lower() not in NEVER_CONTENT and is_known(title.lower())
    is_missing = topic.is_individual(f"{title} {name[0]}") and not name.string[: name.start()].endswith(f"{title} ")
    return f"{title} {name[0]}" if is_title and is_missing else name[0]


def _with_article(claim: str, topic: Topic) -> str:
    """ "Airport is closed", as a note has it."""
    words = claim.split()
    for length in (2, 1):
        noun = " ".join(words[:length]).lower()
        is_whole = len(words) > length and commonest_use(words[length].removesuffix("n't")) != "noun"
        if is_whole and {"".join(use[-1:]).lower() for use in topic.words_before(noun)} == {"the"}:
            return f"the {noun} {' '.join(words[length:])}"
    return claim
