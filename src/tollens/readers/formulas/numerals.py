"""Numerals and dates, read exactly and written in one spelling."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Numeral
from tollens.logic.limits import Limits
from tollens.logic.rationals import quotient
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.formulas.lexer import TOKEN, Token, malformed

_DECIMAL: Final = regex(r"(?=\.?\d)(\d{1,3}(?:_\d{3})++|\d*+)(?:\.(\d++))?(?:[eE]([-+]?\d{1,9}))?")
_LIKE_A_DATE: Final = regex(r"\d++[-/]\d")
_CANONICAL: Final = regex(r"(?!-0$)-?(?:0|[1-9][0-9]*)(?:\.[0-9]*[1-9])?|[0-9]{4}-[0-9]{2}-[0-9]{2}")
_CHUNK: Final = 600
"""Python converts no fewer digits at once, however it is set up."""


def read_numeral(span: Span, token: Token, limits: Limits) -> Numeral | None:
    """None if the token is no numeral, as '2nd' is not. Raises Refusal at a faulty date, and past the limit."""
    match = _DECIMAL.fullmatch(token.text)
    if match is None:
        return _date(span, token) if _LIKE_A_DATE.match(token.text) else None
    whole, decimals, exponent = match[1].replace("_", ""), match[2] or "", int(match[3] or 0)
    if len(whole) + len(decimals) + abs(exponent) > limits.digits:
        raise limits.exceeded("digits", span.at(token.start, token.end))
    digits, shift = _integer(whole + decimals), exponent - len(decimals)
    return Numeral(digits * 10**shift if shift >= 0 else quotient(digits, 10**-shift))


def spell(numeral: Numeral) -> str:
    """As a date, as a decimal if it has one, and else as '1/3'."""
    value = numeral.value
    if numeral.is_date and value.denominator == 1:
        from datetime import date

        if 1 <= value <= date.max.toordinal():
            return date.fromordinal(value.numerator).isoformat()
    sign, top, bottom = "-" * (value < 0), abs(value.numerator), value.denominator
    if bottom == 1:
        return sign + _digits(top)
    places = bottom.bit_length()
    scaled, rest = divmod(top * 10**places, bottom)
    if rest:
        return f"{sign}{_digits(top)}/{_digits(bottom)}"
    digits = _digits(scaled).rjust(places + 1, "0")
    return f"{sign}{digits[:-places]}.{digits[-places:].rstrip('0')}"


def is_spelled_numeral(name: str) -> bool:
    """Whether it is the name that a numeral has as an individual."""
    if not _CANONICAL.fullmatch(name):
        return False
    return "-" not in name[1:] or _ordinal(name) is not None


def is_label(text: str) -> bool:
    """Whether it is a name that starts with a digit, such as '2nd' or '12b'."""
    is_word = text[:1].isdigit() and ("_" + text.replace(".", "", 1)).isidentifier()
    return is_word and bool(TOKEN.fullmatch(text)) and not _DECIMAL.fullmatch(text)


def _date(span: Span, token: Token) -> Numeral:
    ordinal = _ordinal(token.text)
    if ordinal is None:
        advice = "Write a day that exists as year-month-day, as in '2026-03-01'. In a sum, put spaces round the signs."
        raise malformed(span, token, f"{token} is no date", advice)
    return Numeral(ordinal, is_date=True)


def _ordinal(text: str) -> int | None:
    from datetime import date

    try:
        return date.fromisoformat(text).toordinal() if len(text) == len("2026-03-01") else None
    except ValueError:
        return None


def _integer(digits: str) -> int:
    value = 0
    for start in range(0, len(digits), _CHUNK):
        chunk = digits[start : start + _CHUNK]
        value = value * 10 ** len(chunk) + int(chunk)
    return value


def _digits(value: int) -> str:
    chunks = []
    while value.bit_length() > 3 * _CHUNK:
        value, low = divmod(value, 10**_CHUNK)
        chunks.append(str(low).zfill(_CHUNK))
    return "".join([str(value), *reversed(chunks)]).lstrip("0") or "0"
