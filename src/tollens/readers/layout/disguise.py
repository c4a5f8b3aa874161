"""Telling Markdown from formulas and sums, which use the same characters."""

import re
from typing import Final

from tollens.logic.span import Span
from tollens.readers.formulas import looks_like_formula
from tollens.readers.layout.markers import after_conclusion_marker

_MARKUP: Final = re.compile(
    r"""`|\*(?:(?=\S)|[ ]\*)|_(?<![^\W_]_)|~~(?<=[^\s~]~~)|\\(?:[^\w\s]|_|[ ]*\n)|\][(:]|\[[\^!]|&\#?\w+;|<[!/a-zA-Z]
    |\|[ ]*:?-+:?[ ]*(?:\||$)|-[ ]*\|[ ]*:?-|^[ \t]*(?:>|\#{1,6}\s|~~~|-[ ]-[ ]-)""",
    re.VERBOSE | re.MULTILINE,
)
_SENTENCE: Final = re.compile(r"(?:[^\n.?]|[.?](?=\S))+")
_BEFORE_FORMULA: Final = re.compile(r"\s*(?:(?:[-*+>•]|\(?\w{1,4}[.)]|[A-Za-z][\w ]{0,20}:)\s+)*")
_SHARED: Final = re.compile(r"[_\\&\"“~\[]")
_PART_OF_FORMULA: Final = re.compile(
    r"""(?<!\\)"(?:[^"\\\n]|\\.){0,400}+"|“[^“”\n]{0,400}+”|[_&]|\\(?=[/A-Za-z])|(?<=/)\\|\[(?=!(?![A-Z]{3,9}\]\s*$))
    |(?<=[^\s~])~++(?=\s*[\w(\[{"“¬!∼∀∃\\⊤⊥])|(?<=[&|>(∧∨→↔])~++""",
    re.VERBOSE,
)
_NEGATIONS: Final = re.compile(r"^([ \t]*(?:(?:[-*+>]|\d+[.)])[ \t]+)*)~{3,}", re.MULTILINE)
_BARE_FENCE: Final = re.compile(r"^[ \t>]*~{3,}[ \t]*$", re.MULTILINE)
_TIMES: Final = re.compile(r"(?<=\w)\*(?=\w)|(?<=\d)\*\*(?=\d)")
_WORD: Final = re.compile(r"\w+")


def might_be_markdown(text: str) -> bool:
    """Lists and labels do not count, since plain text has them too."""
    return bool(_MARKUP.search(text))


def without_false_markup(text: str) -> str:
    """A text of the same length, with letters for what only looks like markup: "_a & b_", "~~(p)->~~(q)", "2*3*4"."""
    sentences = [_claim_in(Span(text, *sentence.span())) for sentence in _SENTENCE.finditer(text)]
    formulas = [one for one in sentences if _SHARED.search(one.text) and _is_bare_formula(one.text)]
    if any(_WORD.fullmatch(one.text) for one in formulas) and not all(_is_bare_formula(one.text) for one in sentences):
        # Among English, "_Q_" alone is emphasis, unless a longer formula has that atom.
        atoms = {atom for one in formulas if not _WORD.fullmatch(one.text) for atom in _WORD.findall(one.text)}
        formulas = [one for one in formulas if one.text in atoms or not _WORD.fullmatch(one.text)]
    pieces, done = [], 0
    for formula in formulas:
        pieces += [text[done : formula.start], _PART_OF_FORMULA.sub(_letters, formula.text)]
        done = formula.end
    text = _TIMES.sub(_letters, "".join([*pieces, text[done:]]))
    if "~~~" not in text or _BARE_FENCE.search(text):
        return text
    return _NEGATIONS.sub(lambda marks: marks[1].ljust(len(marks[0]), "x"), text)


def _claim_in(sentence: Span) -> Span:
    marks = _BEFORE_FORMULA.match(sentence.source, sentence.start, sentence.end)
    body = sentence.at(marks.end() if marks else sentence.start, sentence.end).stripped()
    return (after_conclusion_marker(body) or body) if "_" in body.text or " " in body.text else body


def _is_bare_formula(text: str) -> bool:
    """With a link or an entity it is Markdown, though brackets and "&" are symbols too."""
    if re.search(r"\]\(\S*[/#.]|&(?:gt|lt|amp|nbsp|#\d+);|^__\w+:?__(?::|\s|$)(?!\s*[-=<&|])", text):
        return False
    return not text or looks_like_formula(text) or all(map(looks_like_formula, re.split(r"\s*[,;⊢∴]\s*", text)))


def _letters(match: re.Match[str]) -> str:
    return "x" * len(match[0])
