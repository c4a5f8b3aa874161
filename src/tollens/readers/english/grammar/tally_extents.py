"""How many, or what share: "at least seven", "between 5 and 8", "35%", "two thirds", "most"."""

from __future__ import annotations

from functools import partial
from typing import Final

from tollens.logic.formula import Rational
from tollens.logic.rationals import exact, quotient
from tollens.logic.regexes import regex
from tollens.readers.english.grammar.table import add, rule
from tollens.readers.english.lexicon.function_words import NUMBER_WORDS
from tollens.readers.english.quantities.wording import figures
from tollens.readers.english.speech.extents import over_half
from tollens.readers.english.speech.tree import Bound, Extent, Sign
from tollens.readers.english.tree import (
    Limit,
)

PARTS: Final = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
_SHARE: Final = regex(r"(\d{1,3}(?:\.\d{1,6})?)%|(\d{1,3})/([1-9]\d{0,2})")


@rule("tally_number", "<figure>")
def _number(figure: Limit) -> int | None:
    return figure.value if isinstance(figure.value, int) and not figure.unit else None


@rule("tally_share", "<numeral>")
def _share(word: str) -> Rational | None:
    """ "35%", "3/4"."""
    from fractions import Fraction

    written = _SHARE.fullmatch(word)
    share = written and (Fraction(written[1]) / 100 if written[1] else Fraction(int(written[2]), int(written[3])))
    return exact(share) if isinstance(share, Fraction) and share <= 1 else None


add(
    "tally_share",
    "<figure> percent / <figure> per cent / <figure> %",
    lambda it: None if it.unit else _share(f"{figures(it.value)}%"),
)
add("tally_share", "half", partial(quotient, 1, 2))
for _part, _size in PARTS.items():
    add("tally_share", f"a|an|one {_part} / one-{_part}", partial(quotient, 1, _size))
    for _word, _count in NUMBER_WORDS.items():
        if 1 < _count < _size:
            add("tally_share", f"{_word} {_part}s / {_word}-{_part}s", partial(quotient, _count, _size))


def bounded(sign: Sign, is_share: bool, value: Rational) -> Extent:
    return Extent((Bound(sign, value),), is_share)


def _between(is_share: bool, least: Rational, most: Rational) -> Extent | None:
    return Extent((Bound(">=", least), Bound("<=", most)), is_share) if least < most else None


_BOUNDS: Final[dict[Sign, str]] = {
    "=": "exactly|precisely|only N / a total of N",
    ">=": "at least N / N or more / no|not fewer|less than N / a minimum of N",
    ">": "more than N / over N",
    "<=": "at most N / no|not more than N / N or fewer|less / up to N / a maximum of N",
    "<": "fewer|less than N / under N",
}
for _category, _value, _is_share in (("tally_count", "<tally_number>", False), ("tally_part", "<tally_share>", True)):
    for _sign, _patterns in _BOUNDS.items():
        add(_category, _patterns.replace("N", _value), partial(bounded, _sign, _is_share))
    add(_category, f"between {_value} and {_value}", partial(_between, _is_share))
    add(_category, _value, lambda value, is_share=_is_share: bounded("=", is_share, value)._replace(is_bare=True))
add("tally_count", "just <tally_number>", partial(bounded, "=", False))
add("tally_count", "at least <tally_number> and|but at most <tally_number>", partial(_between, False))
add("tally_count", "all but|except <tally_number>", lambda count: bounded("=", False, count)._replace(is_rest=True))

add("the_most", "the|a? <majority>", lambda _: over_half())
add("the_most", "the|a minority", lambda: Extent((Bound(">", 0), Bound("<", quotient(1, 2))), is_share=True))
add("the_most", "the|a vast|great|large|overwhelming|clear <majority>", lambda _: over_half(is_vague=True))
add("the_most", "almost|nearly <all_but_few>", lambda _: over_half(is_vague=True))
add("tally_extent", "<tally_count> / <tally_part> / <the_most>")
