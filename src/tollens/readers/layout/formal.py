"""Which statements are formulas, and the part of each that is to be parsed."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Final

from tollens.logic.formula import Formula
from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.english.lists.listing import has_list
from tollens.readers.english.tokens import CODE
from tollens.readers.formulas import (
    is_plainly_words,
    looks_like_formula,
    parse_draft,
    parse_rule,
)
from tollens.readers.layout.doubts import layout_refusal
from tollens.readers.layout.rows import Row
from tollens.readers.options import Options

QUOTED_NAME: Final = regex(r'"(?:[^"\\\n]|\\.){0,400}"|“[^“”\n]{0,400}”')
_QUOTED_OR_CODE: Final = regex(f"{QUOTED_NAME.pattern}|{CODE.pattern}")
_LONGEST_SENTENCE: Final = 600
_WORD: Final = r"(?:[A-Za-zÀ-ÖØ-öø-ÿ]{2,}+(?:['-][a-z]++)*+|[0-9]++)"
_WORDS: Final = regex(rf"(?:(?:{_WORD}|[AaI](?:'[a-z]++)?),? )++{_WORD}")


def is_only_words(text: str) -> bool:
    """Whether it is words and commas with single spaces, and no formula, since two words lack an operator."""
    return len(text) < _LONGEST_SENTENCE and _is_only_words(text)


@lru_cache(maxsize=256)  # the layout asks of each sentence, and then the reader does
def _is_only_words(text: str) -> bool:
    return _WORDS.fullmatch(text.replace("’", "'")) is not None and is_plainly_words(text)


def is_formula(statement: Span, options: Options) -> bool:
    if statement.doubt or isinstance(statement.view, Row):
        return False
    if options.syntax:
        return options.syntax == "formula"
    text = statement.plain
    if (statement.view or ": • " in text) and has_list(text):
        return False
    text = text[: len(text) - text.endswith((".", "?"))].strip()
    if is_only_words(text):
        return False
    return looks_like_formula(CODE.sub("name", text) if "`" in text else text)


def plain_rule(statement: Span, options: Options) -> Formula | None:
    """The draft of a statement that is one rule with comparisons and nothing else, and so has no layout to read."""
    if statement.doubt or statement.view or options.syntax == "english":
        return None
    return parse_rule(statement.source[statement.start : statement.end], options.limits)


def formula_part(statement: Span) -> Span:
    """A statement without its closing mark and its markup. Raises Refusal if that leaves no formula to read."""
    if refusal := layout_refusal(statement):
        raise refusal
    text = statement.plain
    body = statement.within(0, len(text) - text.endswith((".", "?"))).stripped()
    if body.plain == body.text and "`" not in text:
        return body
    bare = Span.whole(_QUOTED_OR_CODE.sub(_bracketed, body.plain), body.part)
    try:
        parse_draft(bare, Limits())  # here, since a place in `bare` would mean nothing to the user
    except Refusal as error:
        raise Refusal(error.reason, error.message, body, error.suggestion) from None
    return bare


def _bracketed(match: re.Match[str]) -> str:
    """Inside a formula, backticks group as brackets do."""
    return f"({match[0][1:-1]})" if match[0].startswith("`") else match[0]
