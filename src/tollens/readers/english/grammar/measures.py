"""Amounts: numbers with their units and bounds. One that Tollens cannot measure keeps only its words."""

from __future__ import annotations

from functools import partial
from typing import Final

from tollens.logic.formula import Rational
from tollens.logic.rationals import exact, quotient
from tollens.readers.english.attachment import attach
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.dates import MONTHS
from tollens.readers.english.grammar.counting import MAX_COUNTED
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, any_of, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.quantities.calendar import period_of
from tollens.readers.english.quantities.numbers import figure_of, value_of
from tollens.readers.english.quantities.scales import positive_of
from tollens.readers.english.quantities.units import CURRENCY_SIGNS, PERCENT, family, is_unit, spellings, unit_named
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import (
    GAP,
    Amount,
    Clause,
    Complement,
    Extent,
    Limit,
    Marked,
    Nominal,
    Nominals,
    Relation,
    Words,
)

_BOUNDS: Final = {
    ">=": "at least / no|not less|fewer than / a minimum of / at or above|over / greater|more than or equal to",
    "<=": """at most / no|not more than / a maximum of / at or below|under / less than or equal to / up to
        / up to and including / not|no over|above""",
    ">": "more|greater than / over|above / in excess of",
    "<": "less|fewer than / under|below",
    "=": "exactly|precisely|only / equal to",
}
_OR_BEYOND: Final = {
    ">=": "more over above up upwards greater higher older longer taller heavier larger",
    "<=": "less fewer under below lower younger shorter lighter smaller",
}
_LIKE_PREPOSITIONS: Final = ("over", "under", "above", "below", "between", "up", "from", "at", "in")

# Numbers

words("number", "<numeral> <number>? / a hundred|thousand|million|billion|dozen <number>?")
words("number", "<numeral>? hundred|thousand and <number> / a hundred|thousand and <number>")


@rule("figure", "<=number>")
def _figure(number: Phrase[bool]) -> Limit | None:
    """ "Two hundred", "$49.99", "15%"."""
    figure = figure_of(number.words)
    return None if figure is None else Limit("", *figure)


def _negative(figure: Limit) -> Limit:
    return figure._replace(value=-figure.value)


def _and_a_half(figure: Limit) -> Limit | None:
    return figure._replace(value=figure.value + quotient(1, 2)) if isinstance(figure.value, int) else None


def _in(figure: Limit | None, unit: str) -> Limit | None:
    return None if figure is None or figure.unit else figure._replace(unit=unit)


add("signed", "<figure>")
add("signed", "-|−|minus <figure>", _negative)
add("signed", "<figure> and a half", _and_a_half)
add(
    "signed",
    any_of([*CURRENCY_SIGNS, "usd", "eur", "gbp", "chf"]) + " <figure>",
    lambda unit, figure: _in(figure, unit),
)

# Units

for _spelling in (one for one in spellings() if one == one.lower()):
    words("unit_word", _spelling, _spelling)

# 24 kg, 12, an hour and a half, half an hour
add("measure", "<signed>")
add("measure", "<signed> <unit_word>", _in)
add("one_unit", "a|an <unit_word>", lambda unit: Limit("", 1, unit))
add("measure", "<one_unit> and a half", _and_a_half)
add("measure", "half a|an <unit_word>", lambda unit: Limit("", quotient(1, 2), unit))
add("bounded", "<measure> / <one_unit>")


@rule("measure", "<figure> <unit_word> and? <figure> <unit_word>")
def _in_two_units(large: Limit, large_unit: str, small: Limit, small_unit: str) -> Limit | None:
    """ "3 hours 30 minutes"."""
    first, second = unit_named(large_unit), unit_named(small_unit)
    if not first or not second or large.unit or small.unit or first.dimension != second.dimension:
        return None
    ratio: Rational = quotient(first.size, second.size)
    return Limit("", exact(large.value * ratio + small.value), small_unit) if small.value < ratio else None


# Bounds

for _sign, _wording in _BOUNDS.items():
    words("bound", _wording, _sign)
for _sign, _wording in _OR_BEYOND.items():
    add("or_beyond", f"or|and {any_of(_wording.split())}", partial(lambda sign, word: (sign, word), _sign))
words("or_beyond", "+", (">=", "more"))


def _beyond(limit: Limit | None, beyond: tuple[str, str]) -> Extent | None:
    """In "18 or older", the last word also says what is measured."""
    sign, word = beyond
    adjective = positive_of(word) if word in ("older", "younger", "taller", "heavier") else ""
    return None if limit is None else Extent((limit._replace(sign=sign),), adjective)


def _range(low: Limit, high: Limit, signs: tuple[str, str] = (">=", "<=")) -> Extent | None:
    """A unit that is written once is that of both ends."""
    low = low._replace(unit=low.unit or high.unit)
    high = high._replace(unit=high.unit or (low.unit if low.unit in CURRENCY_SIGNS else ""))
    is_rising = low.unit != high.unit or low.value < high.value or signs[0][0] == "<"
    limits = low._replace(sign=signs[0]), high._replace(sign=signs[1])
    return Extent(limits) if is_rising and bool(low.unit) == bool(high.unit) else None


@rule("extent", "<bound> <bounded> ,? and|but <bound> <bounded>")
def _two_bounds(first: str, low: Limit, second: str, high: Limit) -> Extent | None:
    """ "More than 2 kg but less than 10 kg"."""
    return _range(low, high, (first, second)) if {first[0], second[0]} == {"<", ">"} else None


@rule("extent", "<bound> <bounded> ,? or <bound> <bounded>")
def _outside(first: str, one: Limit, second: str, other: Limit) -> Extent | None:
    """ "Below 5 or above 9"."""
    (low_sign, low), (high_sign, high) = sorted([(first, one), (second, other)], key=lambda end: end[0][0])
    ends = _range(
        low._replace(unit=low.unit or high.unit), high._replace(unit=high.unit or low.unit), (low_sign, high_sign)
    )
    return ends._replace(is_either=True) if ends and (low_sign[0], high_sign[0]) == ("<", ">") else None


@rule("extent", "{$|£|€}? <numeral> <unit_word>?")
def _hyphenated(sign: str | None, numeral: str, unit: str | None) -> Extent | None:
    """ "18-25". In "2019-20" and "3-1", the second number is no upper end."""
    ends = [value_of([part]) for part in numeral.split("-")] if numeral[0].isdigit() else []
    match ends:
        case [low, high] if low is not None and high is not None:
            return _range(Limit("", low), Limit("", high, sign or unit or ""))
    return None


add("extent", "<measure>", lambda limit: Extent((limit,)))
add("extent", "<bound> <bounded>", lambda sign, limit: Extent((limit._replace(sign=sign),)))
add("extent", "<bounded> <or_beyond>", _beyond)
add("extent", "<signed> <or_beyond> <unit_word>", lambda figure, beyond, unit: _beyond(_in(figure, unit), beyond))
add("extent", "<measure> exactly", lambda limit: Extent((limit._replace(sign="="),)))
add("extent", "from? <measure> to|through|- <measure> inclusive?", _range)
add("extent", "between <measure> and <measure> ,? inclusive", _range)
add("extent", "between <measure> and <measure>", partial(_range, signs=("between", "between")))

# Amounts


def _unit_noun(extent: Extent) -> Nominal | None:
    """The grammar tells by this whether a phrase says when."""
    unit = extent.limits[-1].unit
    return Nominal(unit.split()[-1].removesuffix("s"), "pl") if unit.replace(" ", "").isalpha() else None


def amount_of(written: Words, extent: Extent, length: int, nominal: Nominal | None = None) -> Amount:
    return Amount(
        written, nominal or _unit_noun(extent), extent._replace(length=length, is_capacity=written[:2] == ("up", "to"))
    )


@rule("plain_amount", "<=extent>")
def _alone(extent: Phrase[Extent]) -> Amount | None:
    """ "Tom has two" leaves out its noun."""
    if len(extent.words) == 1 and extent.words[0].isalpha():
        return None
    return amount_of(
        extent.words, extent.tree, len(extent.words) * (not extent.words[0].isdigit() or bool(extent.words[1:]))
    )


@rule("plain_amount", "<=extent> <=nominal> <=or_beyond>?")
def _counted(
    extent: Phrase[Extent], counted: Phrase[Nominals], beyond: Phrase[tuple[str, str]] | None
) -> Built[Amount] | None:
    """ "At least 12 books", "5,000 points or more". "3 full days" and "a $5 fee" count nothing."""
    noun, (first, *_), written = counted.tree, extent.tree.limits, extent.words + counted.words
    if not isinstance(noun, Nominal) or (counted.words[0] in MONTHS and extent.words[-1].isdigit()):
        return None
    if noun.head in Mark.TIME:
        return None
    if (first.unit and extent.words[-1].isalpha()) or (beyond and first.sign):
        return None
    if first.unit or is_unit(counted.words[0].lower()) or (is_unit(noun.head) and noun.modifiers):
        is_measured = not first.unit and (len(counted.words) == 1 or is_unit(" ".join(counted.words).lower()))
        return None if beyond or is_measured else Built(Amount(written, noun), UNUSUAL * (not noun.modifiers))
    whole = _beyond(first, beyond.tree) if beyond else extent.tree
    more = beyond.words if beyond else ()
    is_odd = noun.number == "sg" and first.value != 1
    return (
        None
        if whole is None
        else Built(amount_of(written + more, whole, len(extent.words + more), noun), UNLIKELY * is_odd)
    )


@rule("plain_amount", "<=extent> of <=compound> <=or_beyond>?")
def _of_stuff(extent: Phrase[Extent], stuff: Phrase[Nominals], beyond: Phrase[tuple[str, str]] | None) -> Amount | None:
    """ "12 months of service", "2 kg of apples", "18 years of age or older"."""
    first, written = extent.tree.limits[0], (*extent.words, "of", *stuff.words, *(beyond.words if beyond else ()))
    whole = (None if first.sign else _beyond(first, beyond.tree)) if beyond else extent.tree
    if not whole or first.unit in ("", "%") or not isinstance(stuff.tree, Nominal):
        return None
    named = whole._replace(adjective="old") if stuff.words == ("age",) else whole._replace(of=" ".join(stuff.words))
    return amount_of(written, named, len(extent.words) + 1)


@rule("plain_amount", "<=extent> '|'s <=compound:sg> / <=extent> <=compound:sg>")
def _of_time(extent: Phrase[Extent], stuff: Phrase[Nominals]) -> Amount | None:
    """ "60 days' notice", "3 years experience"."""
    unit = unit_named(extent.tree.unit)
    is_stuff = isinstance(stuff.tree, Nominal) and stuff.tree.head in Class.HAD_FOR_A_TIME
    return _of_stuff(extent, stuff, None) if unit and family(unit.dimension) == "time" and is_stuff else None


add("amount", "<plain_amount>")
words("per", "per|a|an|each|every / in a|any|one / in any one")


@rule("amount", "<plain_amount> <=per> <=noun:sg>")
def _rate(amount: Amount, per: Phrase[bool], noun: Phrase[Nominal]) -> Amount | None:
    """ "40 hours a week", "$5 per guest"."""
    if not isinstance(extent := amount.measure, Extent):
        return None
    if per.words != ("per",) and not has_trait(noun.tree.head, "noun", Trait.TIME + Trait.UNIT):
        return None
    rate = extent._replace(per=noun.tree.head, length=extent.length + 2)
    return Amount(amount.words + per.words + noun.words, amount.nominal, rate)


words("unmeasured", "about <number> / <bound> <=odd_number> / <=odd_number> <or_beyond>?")
add("odd_number", "<=number>", lambda number: None if _figure(number) or _is_range(number.words) else True)


def _is_range(written: Words) -> bool:
    return len(written) == 1 and _hyphenated(None, written[0], None) is not None


@rule("amount", "<=unmeasured> <=nominal>?")
def _unmeasured(number: Phrase[bool], counted: Phrase[Nominals] | None) -> Amount | None:
    """ "About 12 books", "9:30", "1,5 kg"."""
    if counted is None:
        return Amount(number.words)
    if not isinstance(counted.tree, Nominal) or (counted.words[0] in MONTHS and number.words[-1].isdigit()):
        return None
    return Amount(number.words + counted.words, counted.tree)


def _opens_like_preposition(amount: Amount) -> Amount | None:
    is_one = amount.words[0].lower() in _LIKE_PREPOSITIONS and amount.words[1] not in ("least", "most")
    return amount if is_one and amount.measure else None


# Ann waited for over 2 hours. Orders over $50 ship free.
add("bounded_amount", "<amount>", _opens_like_preposition)
add("prepositional", "<bounded_amount>", partial(Complement, ""))
# Ann visited Rome three times.
add("adjunct", "<amount>", lambda it: Complement("", it) if it.nominal and it.nominal.head == "time" else None)


@rule("object", "<amount>")
def _measured(amount: Amount) -> Amount | None:
    """ "Ann owns more than 12 books". "At least one" is a determiner, and "two cats that purr" are counted."""
    extent, noun = amount.measure, amount.nominal
    if not isinstance(extent, Extent):
        return None
    sign, value, unit, is_alone = extent.limits[0].sign, extent.limits[0].value, extent.unit, len(extent.limits) == 1
    if (
        noun
        and not unit
        and is_alone
        and ((value == 1 and sign in ("", ">=")) or (noun.relatives and value <= MAX_COUNTED))
    ):
        return None
    return amount


def _is_length(amount: Amount) -> bool:
    unit = unit_named(amount.measure.unit) if isinstance(amount.measure, Extent) else None
    return unit is not None and unit.dimension == "length"


def being(amount: Amount) -> Relation:
    return Relation("place", "", (Complement("", amount),))


@rule("sized", "<amount> {old|long|tall|high|wide|deep|thick} <=or_beyond>?")
def _sized(amount: Amount, adjective: str, beyond: Phrase[tuple[str, str]] | None) -> Amount | None:
    """ "30 years old", "2 years old or older"."""
    extent, written = amount.measure, (*amount.words, adjective, *(beyond.words if beyond else ()))
    if not isinstance(extent, Extent):
        return Amount(written)
    whole = (None if extent.limits[0].sign else _beyond(extent.limits[0], beyond.tree)) if beyond else extent
    return (
        None
        if whole is None
        else Amount(written, amount.nominal, whole._replace(adjective=adjective, length=len(written)))
    )


@rule("sized", "<amount> <adjective>")
def _partly(amount: Amount, adjective: str) -> Amount | None:
    """ "80% full", "31 weeks pregnant"."""
    unit = unit_named(amount.measure.unit) if isinstance(amount.measure, Extent) else None
    is_lasting = unit is not None and family(unit.dimension) == "time" and adjective in ("pregnant", "sober", "clean")
    return _sized(amount, adjective, None) if is_lasting or (unit and unit.dimension == PERCENT) else None


@rule("sized", "{aged|age|ages} <amount> / {aged|age} <=in_words>")
def _aged(word: str, amount: Amount | Phrase[Amount]) -> Amount | None:
    """ "Aged 25 and over"."""
    amount = amount.tree if isinstance(amount, Phrase) else amount
    if not isinstance(extent := amount.measure, Extent) or (amount.nominal and not extent.limits[0].unit):
        return None
    return Amount((word, *amount.words), None, extent._replace(adjective="old", length=extent.length + 1))


@rule("sized", "{over|under|above|below} the? age of? <figure>")
def _past_the_age(word: str, figure: Limit) -> Amount:
    """ "Under the age of 18"."""
    limit = figure._replace(sign=">" if word in ("over", "above") else "<")
    return Amount((word, "the", "age", "of", str(figure.value)), None, Extent((limit,), "old", length=5))


@rule("in_words", "<=numeral>")
def _in_words(number: Phrase[str]) -> Amount | None:
    """ "Ann is twelve"."""
    figure = _figure(Phrase(number.words, True)) if not number.tree[0].isdigit() and number.tree != "one" else None
    return None if figure is None else Amount(number.words, None, Extent((figure,), length=1))


# We are a party of seven.
add("prepositional", "of <in_words>", partial(Complement, "of"), UNUSUAL)


@rule("predicate_part", "<amount> / <in_words>")
def _is_so_much(amount: Amount) -> Built[Relation] | None:
    """ "The bill is $60", "Ann is under 18". Who is "one parent" is no amount."""
    is_other = amount.words[0] == "about" or (amount.words[0] == "one" and not getattr(amount.measure, "unit", ""))
    return None if is_other else Built(being(amount), UNUSUAL * bool(period_of(amount.words)))


add("predicate_part", "<sized>", being)
add("at_present", "<sized> / <amount> / <in_words>", lambda it: attach(being(it), Complement("adverb", "now")))
add("predicate_part", "<at_present> now / now|currently <at_present>")
add("reduced", "<sized>", lambda amount: Clause(GAP, Marked("reduced", being(amount))))
# The ring is worth $900.
add(
    "predicate_part",
    "worth <amount> <adjuncts>?",
    lambda amount, rest: Relation("adjective", "worth", (Complement("", amount), *(rest or ()))),
)
# The school is 3 km from the station. Homes within 3 km of the station are dear.
add("distant", "<amount> away? from <object>", lambda amount, place: attach(being(amount), Complement("from", place)))
add("distant", "<within_reach>", partial(Relation, "place", ""))
add("predicate_part", "<distant>")
add(
    "reduced",
    "<distant>",
    lambda it: Clause(GAP, Marked("preferred", it)) if _is_length(it.complements[0].value) else None,
)
# Ann is rated 1600.
add("predicate_part", "rated <amount>", lambda amount: Relation("passive", "rate", (Complement("", amount),)))

# Ann painted in the late 1880s. Ann taught between 5 May and 9 June.
words("period", "the early|mid|late? <decade>")
add("amount", "<=period>", lambda period: Amount(period.words))


@rule("object", "a|an <numeral>")
def _status(code: str) -> Amount | None:
    """ "The page returned a 404"."""
    return Amount(("a", code)) if code.isdigit() else None
