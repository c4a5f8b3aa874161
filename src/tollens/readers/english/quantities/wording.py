"""Numbers, numeric terms and comparisons in words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final

from tollens.logic.formula import Atom, Call, Count, Formula, Numeral, Rational, Term, parts_of
from tollens.logic.records import NamedTuple
from tollens.readers.english.quantities.events import clause
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.units import CLOCK, CURRENCY_SIGNS, DATE, MINUTES_A_DAY, WEEKDAY

DAYS: Final = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTH_NAMES: Final = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
LAST_UNSTATED_YEAR: Final = 20
"""A date with no year is placed in one of the first years of the calendar."""

_SIGNS: Final = {"=": "exactly", "<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_IN_TIME: Final = {"=": "", "<": "before", "<=": "no later than", ">": "after", ">=": "no earlier than"}
_OPERATIONS: Final = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_POSSESSIVES: Final = {"I": "my", "you": "your", "we": "our", "he": "his", "she": "her", "it": "its", "they": "their"}
_LAST_DAY: Final = 3_652_059
"""The number of 31 December 9999, the last that `datetime` has."""
_MOST_DECIMALS: Final = 12


def figures(value: Rational) -> str:
    """As a decimal where that is exact."""
    places = next((at for at in range(_MOST_DECIMALS) if (value * 10**at).denominator == 1), None)
    if not places:
        return str(value)
    digits = str(int(abs(value) * 10**places)).rjust(places + 1, "0")
    return f"{'-' * (value < 0)}{digits[:-places]}.{digits[-places:]}"


def value_in_words(value: Rational, scale: Scale | None) -> str:
    """ "24 kg", "$49.99", "3 April 2026" or "14:30"."""
    dimension, unit, whole = scale and scale.dimension, scale and scale.unit, int(value)
    if dimension == DATE and value == whole and 1 <= whole <= _LAST_DAY:
        from datetime import date

        day = date.fromordinal(whole)
        return f"{day.day} {MONTH_NAMES[day.month - 1]}" + f" {day.year}" * (day.year > LAST_UNSTATED_YEAR)
    if dimension == CLOCK and value == whole and 0 <= whole <= MINUTES_A_DAY:
        return f"{whole // 60:02}:{whole % 60:02}"
    if dimension == WEEKDAY and value in range(len(DAYS)):
        return DAYS[whole]
    written = figures(value)
    if not unit:
        return written
    if unit.name in CURRENCY_SIGNS:
        return unit.name + written + "0" * (written[-2:-1] == ".")
    name = unit.name.removesuffix("s") if value == 1 and len(unit.name) > 3 and unit.name != "inches" else unit.name
    return written + name if name[0] in "%°" else f"{written} {name}"


class _Worded(NamedTuple):
    words: str
    term: Term | None = None
    """Set for an individual, and for a numeral, whose words hang on the scale beside it."""
    scale: Scale | None = None
    is_sum: bool = False


class Arithmetic(NamedTuple):
    scales: Mapping[str, Scale]
    individual: Callable[[Term], str]
    clause: Callable[[Formula], str]
    subject: Callable[[Term], tuple[str, str]]
    """The words of an individual as a subject, and the number of its verb."""

    def comparison(self, found: Atom, is_denied: bool) -> str:
        left, right = map(self._worded, found.terms)
        scale = left.scale or right.scale
        is_time = scale is not None and scale.dimension in (DATE, CLOCK)
        sign = _IN_TIME[found.predicate] if is_time else _SIGNS[found.predicate]
        if is_denied and sign.startswith("no "):
            sign, is_denied = sign[3:], False
        if found.predicate == "=" and not isinstance(right.term, Numeral):
            sign = "equal to"
        return " ".join(filter(None, (_on(left, scale), "is", "not" * is_denied, sign, _on(right, scale))))

    def term(self, term: Term) -> str:
        return self._worded(term).words

    def _worded(self, term: Term) -> _Worded:
        stack: list[_Worded] = []
        for part in parts_of(term):
            if isinstance(part, Call):
                first = len(stack) - part.places
                stack[first:] = [self._applied(part.function, stack[first:])]
            elif isinstance(part, Count):
                listed = ", ".join(f"({self.clause(one)})" for one in part.formulas)
                stack.append(_Worded(f"the number of true statements among {listed}"))
            else:
                stack.append(_Worded(figures(part.value) if isinstance(part, Numeral) else self.individual(part), part))
        return stack[0]

    def _value_on(self, scale: Scale, operands: list[_Worded]) -> str:
        phrase, words = scale.phrase, [one.words for one in operands]
        if not operands or operands[0].term is None:
            return phrase.format(*words)
        subject, number = self.subject(operands[0].term)
        if scale.event and scale.event.word and clause(scale.event) in phrase:
            return phrase.replace(clause(scale.event), clause(scale.event, number)).format(subject, *words[1:])
        if subject in _POSSESSIVES and phrase.endswith(" of {0}"):
            phrase = f"{_POSSESSIVES[subject]} {phrase.removeprefix('the ').removesuffix(' of {0}')}"
        return phrase.format(*words)

    def _applied(self, function: str, operands: list[_Worded]) -> _Worded:
        words = [one.words for one in operands]
        if scale := self.scales.get(function):
            return _Worded(self._value_on(scale, operands), scale=scale)
        if function not in _OPERATIONS:
            return _Worded(f"{function}({', '.join(words)})" if words else function)
        if len(operands) == 1:
            return _Worded(f"minus ({words[0]})", scale=operands[0].scale)
        scale, is_sum = operands[0].scale or operands[1].scale, function in "+-"
        if is_sum and scale and scale.dimension == DATE:
            words = [f"{one.words} days" if isinstance(one.term, Numeral) else one.words for one in operands]
            scale = None if function == "-" and operands[1].scale else scale
        elif is_sum and scale and scale.unit:
            words = [_on(one, scale) for one in operands]
        first = f"({words[0]})" if operands[0].is_sum and not is_sum else words[0]
        second = f"({words[1]})" if operands[1].is_sum else words[1]
        return _Worded(f"{first} {_OPERATIONS[function]} {second}", scale=scale if is_sum else None, is_sum=is_sum)


def _on(worded: _Worded, scale: Scale | None) -> str:
    return value_in_words(worded.term.value, scale) if isinstance(worded.term, Numeral) else worded.words
