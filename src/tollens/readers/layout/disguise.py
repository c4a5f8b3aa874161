"""Telling Markdown from formulas and sums, which use the same characters."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas import looks_like_formula, parse_draft, split_formulas, split_sequent
from tollens.readers.layout.formal import QUOTED_NAME
from tollens.readers.layout.markers import after_conclusion_marker, without_lead_in
from tollens.readers.layout.reasons import split_at_therefore

_MARKUP: Final = regex(
    r"""`|\*(?:(?=\S)|[ ]\*)|_(?<![^\W_]_)(?<!\w__)|~~(?<=[^\s~]~~)|\\(?<!/\\)(?:[^\w\s/]|_|[ ]*\n)|\][(:]|\[[\^!]
    |&\#?\w+;|<[!/a-zA-Z]|\|[ ]*:?-+:?[ ]*(?:\||$)|-[ ]*\|[ ]*:?-|^[ \t]*(?:>|\#{1,6}\s|~~~|-[ ]-[ ]-)""",
    re.VERBOSE | re.MULTILINE,
)
_SENTENCE: Final = regex(rf"(?:{QUOTED_NAME.pattern}|[^\n.?;]|[.?](?=\S)|;(?!\s+(?:[-*•]|\(?\d+[.)])\s))++")
_BEFORE_FORMULA: Final = regex(r"\s*+(?:(?:[-*+>•]|\(?\w{1,4}[.)]|(?!forall|exists)[A-Za-z][\w ]{0,20}:)\s+)*+")
_SHARED: Final = regex(r"[_\\&\"“~\[<]|[\w)] ?\*")
_NEVER_IN_FORMULA: Final = regex(r"&(?:gt|lt|amp|nbsp|#\d+);|^\[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]$")
_OPERATOR: Final = regex(r"""\\(?=[/A-Za-z])|(?<=/)\\|(?<=[^\s~])~++(?=\s*[\w(\[{"“¬!∼∀∃\\⊤⊥])|_""")
_TIMES: Final = regex(r"(?<=\w)\*(?=\w)|(?<=\d)\*\*(?=\d)|(?<=[\w)])\*\*(?=\d+\s*[-+*/<>=)])")
_FENCE_LINE: Final = regex(r"^[ \t>]*~{3,}[ \t]*$", re.MULTILINE)
_WORD: Final = regex(r"\w+")


def might_be_markdown(text: str) -> bool:
    """Lists and labels do not count, since plain text has them too."""
    return bool(_MARKUP.search(text))


def without_false_markup(text: str) -> str:
    """A text of the same length, with letters for what only looks like markup: "_a & b_", "~~(p)->~~(q)", "2*3*4"."""
    sentences = [_without_mark(Span(text, *sentence.span())) for sentence in _SENTENCE.finditer(text)]
    unsure = [one for one in sentences if _SHARED.search(one.text) and not _has_sure_markup(one)]
    if _FENCE_LINE.search(text):
        unsure = [one for one in unsure if not re.fullmatch(r"~{3,}\w*", one.text)]
    formulas = {one for one in unsure if _holds_formulas(one)}
    words = {one for one in formulas if _WORD.fullmatch(_claim_in(one).text)}
    if words and not all(one in formulas or _is_no_english(one) for one in sentences):
        # Among English, "_Q_" alone is emphasis, unless a longer formula has that atom.
        atoms = {atom for one in formulas - words for atom in _WORD.findall(one.text)}
        formulas -= {one for one in words if _claim_in(one).text not in atoms}
    pieces, done = [], 0
    for one in unsure:
        if one in formulas:
            # A leading "~~" closes nothing, and may open a strike over several formulas.
            opener = "~~" if re.match(r"~~[^~]", one.text) else ""
            pieces += [text[done : one.start], opener.ljust(len(one.text), "x")]
        elif one not in words and looks_like_formula(one.text):  # it has markup too, or goes on in the next line
            pieces += [text[done : one.start], _OPERATOR.sub(_letters, one.text)]
        else:
            continue
        done = one.end
    return _TIMES.sub(_letters, "".join([*pieces, text[done:]]))


def _has_sure_markup(sentence: Span) -> bool:
    """A name in quotes may hold anything."""
    return bool(_NEVER_IN_FORMULA.search(QUOTED_NAME.sub('""', sentence.text)))


def _without_mark(sentence: Span) -> Span:
    marks = _BEFORE_FORMULA.match(sentence.source, sentence.start, sentence.end)
    return sentence.at(marks.end() if marks else sentence.start, sentence.end).stripped()


def _claim_in(sentence: Span) -> Span:
    return after_conclusion_marker(sentence) or without_lead_in(sentence)


def _is_no_english(sentence: Span) -> bool:
    text = sentence.text
    return " " not in text or text.startswith("#") or _holds_formulas(sentence)


def _holds_formulas(sentence: Span) -> bool:
    """Whether it parses just as it stands."""
    claim = _claim_in(sentence)
    inferred = split_sequent(claim) or split_at_therefore(claim)
    try:
        for part in [*inferred[0], inferred[1]] if inferred else [claim]:
            for formula in split_formulas(part):
                parse_draft(_claim_in(formula), Limits())
    except Refusal as refusal:
        return refusal.reason is Reason.OUT_OF_REGIME
    return True


def _letters(match: re.Match[str]) -> str:
    return "x" * len(match[0])
