"""Cutting an argument of formulas at its turnstile, or at the slash that stands for one."""

from __future__ import annotations

import re

from tollens.logic.formula import leaves
from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas.lexer import KINDS, matches_in, tokenize
from tollens.readers.formulas.parser import parse_draft
from tollens.readers.formulas.recognition import is_prose, looks_like_formula, may_be_english, parses
from tollens.readers.formulas.statements import split_formulas

_TURNSTILE = regex(r"[∴⊢⊨]|\|[-=]|\\(?:therefore|vdash|models)", re.IGNORECASE)
_SLASH_BEFORE = r"/{1,2}\s*$"
_LONG_INT = regex(r"int\s[^,]*,")
_MAY_DIVIDE = r"[<≤≥+*](?![-=]>)|(?<![-=])>|\b\d+\s*/|/\s*\d|=[^/]*/\s*[a-z]\w*\.?$|/\s*\w+\s*=\s*\d"


def split_sequent(span: Span) -> tuple[list[Span], Span] | None:
    """The premises and the conclusion of 'P → Q, ¬Q ∴ ¬P'. None if there is no turnstile. English is not cut up."""
    if not _TURNSTILE.search(span.source, span.start, span.end):
        return None
    turnstile = next((match for match in matches_in(span) if KINDS.get(match[0].lower()) == "∴"), None)
    if turnstile is None:
        return None
    slash = re.compile(_SLASH_BEFORE).search(span.source, max(span.start, turnstile.start() - 80), turnstile.start())
    premises = split_formulas(span.at(span.start, (slash or turnstile).start()))
    conclusion = span.at(turnstile.end(), span.end).stripped()
    if conclusion.text.endswith("."):
        conclusion = span.at(conclusion.start, conclusion.end - 1)
    parts = [part.text for part in (*premises, conclusion)]
    if any(is_prose(text) and may_be_english(text) for text in parts):
        before = span.at(span.start, (slash or turnstile).start()).stripped()
        return [span.at(before.start, before.start + len(before.text.rstrip(",")))] if before.text else [], conclusion
    return _with_letters_parted(premises, conclusion), conclusion


def split_at_slash(span: Span) -> tuple[list[Span], Span] | None:
    """The parts of 'P ⊃ Q / P // Q', where the last slash stands for "therefore". None if it may divide."""
    slashes = list(re.compile(r"(?<!\S)//?(?!\\)").finditer(span.source, span.start, span.end))
    if not slashes or re.search(_MAY_DIVIDE, span.text):
        return None
    starts, ends = [span.start, *(one.end() for one in slashes)], [*(one.start() for one in slashes), span.end]
    *pieces, conclusion = (span.at(start, end).stripped() for start, end in zip(starts, ends, strict=True))
    premises = [premise for piece in pieces for premise in split_formulas(piece)]
    texts = [part.text.removesuffix(".") for part in (*premises, conclusion)]
    return (premises, conclusion) if all(looks_like_formula(text) and parses(text) for text in texts) else None


def _with_letters_parted(premises: list[Span], conclusion: Span) -> list[Span]:
    """In 'int n, p, p -> n > 2', the list ends before 'p', which another statement shows to be a sentence letter."""
    if not any(_LONG_INT.match(premise.text) for premise in premises):
        return premises
    letters = {letter for statement in (*premises, conclusion) for letter in _letters_in(statement)}
    parted = []
    for premise in premises:
        tokens, ending = list(tokenize(premise)) if _LONG_INT.match(premise.text) else [], []
        while len(tokens) > 2 and tokens[-2].kind == "," and tokens[-1].name in letters:
            ending.append(premise.at(tokens[-1].start, tokens[-1].end))
            del tokens[-2:]
        parted += [premise.at(premise.start, tokens[-1].end), *reversed(ending)] if ending else [premise]
    return parted


def _letters_in(statement: Span) -> list[str]:
    try:
        return [leaf for leaf in leaves(parse_draft(statement, Limits())) if isinstance(leaf, str)]
    except Refusal:
        return []
