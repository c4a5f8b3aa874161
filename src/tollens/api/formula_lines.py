"""The short cut for many formulas: where each line or item is one whole formula, there is no layout to read."""

from itertools import islice, repeat
from typing import Final

from tollens.logic.formula import Formula
from tollens.logic.problem import Problem, Statement
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import parse_draft, read_together
from tollens.readers.formulas.lookalikes import may_run_together
from tollens.readers.formulas.shortcuts import parse_plain, parse_rules
from tollens.readers.layout.outline import conclusion_statement, formula_part, is_formula, plain_rule
from tollens.readers.options import Options

Entry = tuple[Span, "Formula | None"]
"""A statement with its draft, which is None for English and for a syntax error."""

_LINE: Final = regex(r"\S(?:.*\S)?")
_MAY_BE_MARKED: Final = regex(r"\n(?:-(?:-|[^\S\n])|\(\w\)[^\S\n]|[A-Z][a-z]+ -\w)")
"""At the start of a line: a list mark or a lead-in, or else part of the formula: the layout decides."""
_NO_ENGLISH: Final = regex(r"[&|~>¬∧∨]|^[a-z][a-z0-9_]*$")
"""What parses as a formula is no English if it has one of these signs, or is one name in small letters."""
_new: Final = tuple.__new__  # skips the Python frame of a named tuple's constructor


def formula_a_line(premises: object, options: Options, part: str) -> list[Entry] | None:
    """None unless each is a formula. `part` is what the caller called them. Raises Refusal past the limit on bytes."""
    limits = options.limits
    if isinstance(premises, str):
        limits.check_size(Span.whole(premises))
        lines = islice(_LINE.finditer(premises), limits.premises + 1)
        spans = [_new(Span, (premises, *line.span(), part, None, None)) for line in lines]
        texts = [premises[span[1] : span[2]] for span in spans]
    elif isinstance(premises, list | tuple) and all(map(isinstance, premises, repeat(str))):
        limits.check_size(Span.whole("".join(premises)))
        texts = list(premises)
        spans = [_new(Span, (text, 0, len(text), f"{part}[{at}]", None, None)) for at, text in enumerate(texts)]
    else:
        return None
    whole = "\n" + "\n".join(texts) + "\n"
    if len(texts) > limits.premises or whole.count("\n") > len(texts) + 1 or list(map(str.strip, texts)) != texts:
        return None
    if "?\n" in whole or "<!--" in whole or _MAY_BE_MARKED.search(whole):
        return None
    is_plain = options.syntax != "english" and bool(parse_plain(texts[:1], limits))
    is_plain = is_plain and not any(map(may_run_together, () if whole.islower() else texts))
    formulas: list[Formula | None] = [*parse_plain(texts, limits)] if is_plain else []
    in_doubt = [at for at in range(len(formulas)) if not (">" in texts[at] or _NO_ENGLISH.search(texts[at]))]
    rest = texts[len(formulas) :]
    formulas += parse_rules(rest, limits) if options.syntax != "english" else [None] * len(rest)
    for at in in_doubt + [at for at, formula in enumerate(formulas) if formula is None]:
        formulas[at] = draft_of(spans[at], options)
        if formulas[at] is None:
            return None
    return list(zip(spans, formulas, strict=True))


def problem_of(premises: list[str], conclusion: object, options: Options) -> Problem | None:
    """None unless each premise and the conclusion is a formula. Raises Refusal if they cannot stand together."""
    entries = formula_a_line(premises, options, "premises") if isinstance(conclusion, str) else None
    if not entries:
        return None
    spans, drafts = map(list, zip(*entries, strict=True))
    spans.append(conclusion_statement(conclusion, options, spans))
    drafts.append(draft_of(spans[-1], options))
    if drafts[-1] is None:
        return None
    together = read_together(spans, drafts, options.limits, len(entries))
    *stated, asked = map(_new, repeat(Statement), zip(spans, together.cases, strict=True))
    return Problem(tuple(stated), asked, together.additions, together.say)


def draft_of(span: Span, options: Options) -> Formula | None:
    text = span.text
    if span.doubt:
        return None
    is_plain = options.syntax != "english" and _NO_ENGLISH.search(text) and not may_run_together(text)
    if is_plain and (plain := parse_plain([text], options.limits)):
        return plain[0]
    if rule := plain_rule(span, options):
        return rule
    try:
        return parse_draft(formula_part(span), options.limits) if is_formula(span, options) else None
    except Refusal:
        return None
