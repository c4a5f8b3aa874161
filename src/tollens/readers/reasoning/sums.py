"""The arithmetic in a claim, as formulas: "26 kg is more than 20 kg", "the total is 3 + 4 = 7"."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon.function_words import NUMBER_WORDS
from tollens.readers.layout.wording import pattern

_FIGURE: Final = r"[$€£]?-?\d+(?:,\d{3})*(?:\.\d+)?"
_COMPARISONS: Final = {
    r"(?:greater|more|higher|larger|bigger) than or equal to|at least|no (?:less|fewer) than|at or above": ">=",
    r"(?:less|fewer|lower|smaller) than or equal to|at most|no more than|at or (?:below|under)|within": "<=",
    r"(?:greater|more|higher|larger|bigger|faster|heavier|taller|longer|older) than|above|over|exceeds?|beyond": ">",
    r"(?:less|fewer|lower|smaller|slower|lighter|shorter|younger) than|below|under|(?:falls? )?short of": "<",
    r"equal to|equals?|exactly|the same as": "=",
}
_OPERATIONS: Final = {r"plus": "+", r"minus|[−–]": "-", r"times|multiplied by|[×x·]": "*", r"divided by|÷": "/"}
_SURELY: Final = r"\b(?:indeed|clearly|certainly|strictly|well|still|also|just|obviously|comfortably|already|only)\b"
_BOUND: Final = r"(?:limit|threshold|cutoff|cut-off|minimum|maximum|cap|mark|required|needed|allowed|requirement)"
_NO_UNIT: Final = r"\b(?:hundred|thousand|[mb]illion|dozen|squared|cubed|factorial|percent)\b|\dk\b|\d over \d.* is"
"""Words that would pass for a unit or a comparison, and change the number."""
_AMOUNT: Final = regex(rf"({_FIGURE})(?:[ -]?(%|°[CF]?|(?!not\b)[A-Za-z][A-Za-z/]*\b))?")
_FORMULA: Final = regex(r"[-\d.+*/() ]+(?:(?:[<>=!]=?|[≤≥≠])[-\d.+*/() ]+)+")
_TERM: Final = rf"{_FIGURE}(?: (?!x\b)[a-z]+)?"
_WORKING: Final = regex(
    rf"(?<![\w.])\(?{_TERM}(?: ?[-+*/×x÷−] ?\(?{_TERM}\)?)+ ?= ?(?=({_FIGURE})(?![\d%]|\.\d| ?[-+*/×÷−] ?\d))"
)


def as_sum(text: str) -> str | None:
    """The formula for a claim that is all arithmetic. Its units must be alike, since none is converted."""
    text = pattern(rf"(?<![\w-])(?:{'|'.join(NUMBER_WORDS)})(?![\w-])").sub(
        lambda word: str(NUMBER_WORDS[word[0].lower()]), text
    )
    text = pattern(r"^half of\b").sub("0.5 *", pattern(r"^twice\b").sub("2 *", text))
    text = pattern(r"^(.+?) is ([$€£]?[\d.]+(?: \w+)?) more than (.+)").sub(r"\1 = \3 + \2", text)
    text = pattern(r"^(.+?) is ([$€£]?[\d.]+(?: \w+)?) (?:less|fewer) than (.+)").sub(r"\1 = \3 - \2", text)
    if not re.match(r"[($€£-]*\d", text) or pattern(_NO_UNIT).search(text):
        return None
    text = pattern(rf"{_SURELY}|\bthe(?: \w+)? {_BOUND} of\b|\bthe(?: {_BOUND})?(?= [$€£]?\d)|\b{_BOUND}$").sub(
        "", text
    )
    text, denials = pattern(r"\b(?:is|are|does|do)(?: not|n't)\b").subn("", text)
    for words, sign in (_COMPARISONS | _OPERATIONS).items():
        text = pattern(rf"(?:\b(?:is|are) )?(?<![a-z])(?:{words})(?![a-z])").sub(f" {sign} ", text)
    text = re.sub(r"\b(?:is|makes)\b", "=", text)
    units = {unit.removesuffix("s") for _, unit in _AMOUNT.findall(text) if unit} | set(re.findall("[$€£]", text))
    formula = " ".join(_AMOUNT.sub(lambda amount: re.sub("[$€£,]", "", amount[1]), text).split())
    is_scaled = "%" in units and (text.count("%") < len(_AMOUNT.findall(text)) or "*" in formula or "/" in formula)
    if len(units) > 1 or is_scaled or denials > 1 or not _FORMULA.fullmatch(formula):
        return None
    return f"not ({formula})" if denials else formula


def without_working(text: str) -> tuple[str, tuple[str, ...]]:
    """ "She has 3 + 4 = 7 coins" is "she has 7 coins", and a sum."""
    sums = tuple(filter(None, (as_sum(found[0] + found[1]) for found in _WORKING.finditer(text))))
    return (_WORKING.sub("", text), sums) if len(sums) == len(_WORKING.findall(text)) else (text, ())


def last_amount(text: str) -> str | None:
    """What "which" stands for in "it weighs 26 kg, which is over 20 kg". A bound such as "at least 5" is none."""
    amounts = list(_AMOUNT.finditer(text))
    is_inexact = pattern(r"\b(?:not|no|than|least|most|over|under|above|below|or|if|up to|about)\b|n't").search(text)
    return amounts[0][0] if len(amounts) == 1 and not is_inexact else None
