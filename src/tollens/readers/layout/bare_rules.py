"""A shortcut for long texts: statements in which the layout has nothing to find."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.layout.plain import is_plain_sentence

_WORDS: Final = r"(?: (?!that (?!is |are |has |have ))[A-Za-z0-9]+){3,40}"
_RULE: Final = regex(rf"(?:If{_WORDS}, then|If|Every|Each|All|No|Some|Everyone|Anyone|Whoever){_WORDS}\.")
_SIGNS: Final = word_set(
    """so therefore thus hence ergo consequently accordingly because since as cuz coz bc which meaning means meant why
    this these those i we you me us lol lmao haha btw tbh fyi fwiw ngl smh ugh obv tho unfortunately sadly jk news
    best right told doubt wonder surprise ask asks asking follows way put puts implies conclude infer deduce say"""
)
"""Any marker, frame or remark that could stand in such a rule has one of these."""
_LONGEST: Final = 600


def is_plain_rule(statement: Span) -> bool:
    """Whether it can only be a premise, as it stands: "Every wug is a dax."."""
    return not statement.doubt and statement.end - statement.start < _LONGEST and _is_plain(statement.text)


@lru_cache(maxsize=256)  # each stage asks
def _is_plain(text: str) -> bool:
    is_rule = _RULE.fullmatch(text) and _SIGNS.isdisjoint(text[:-1].lower().replace(",", "").split())
    return bool(is_rule) or is_plain_sentence(text)
