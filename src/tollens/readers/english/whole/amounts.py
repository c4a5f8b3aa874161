"""What is assumed about the scales of a text as a whole: which are one, and how times and ages fit together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final

from tollens.logic.formula import (
    EQUALS,
    IFF,
    IMPLIES,
    Atom,
    Formula,
    Numeral,
    Quantifier,
    Rational,
    Term,
    Variable,
    atoms,
    negate,
)
from tollens.logic.problem import ONE_OCCASION
from tollens.logic.rationals import quotient
from tollens.logic.reading import Assumption
from tollens.readers.english.assumptions import constants_in, distinct_names, predicates_in
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.meaning.formulas import both, equal, for_all, for_some, implies, same, substitute
from tollens.readers.english.meaning.verb_scales import Tally
from tollens.readers.english.quantities.scales import UNNAMED, Scale
from tollens.readers.english.quantities.terms import compare, functions_in, plus, times
from tollens.readers.english.quantities.units import PLAIN, POINTS_IN_TIME, family
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.symbols import Symbols

SAME_QUANTITY: Final = "same quantity"
_NEVER_NEGATIVE: Final = ("count", "mass", "length", "area", "volume", "time", "speed", "data")
_MOST_LISTED: Final = 5
_MOST_WITH_LISTS: Final = 6
"""Formulas. In a longer text, so many variables would exhaust the budget, unless said of a few by name."""
_AGES: Final = {"years": (12, "months"), "months": (1, "months"), "weeks": (7, "days"), "days": (1, "days")}


def places(scale: Scale) -> list[Variable]:
    return [Variable(f"place {at}") for at in range(scale.places)]


def size_of(scale: Scale) -> Rational:
    return scale.unit.size if scale.unit else 1


def is_rule(formula: Formula) -> bool:
    return any(one in (IMPLIES, IFF) or (type(one) is Quantifier and one.universal) for one in formula)


def _is_lasting(scale: Scale) -> bool:
    """What lasted two hours did so for good, unlike what weighed 2 kg."""
    return scale.name == "length" and family(scale.dimension) == "time"


class Ties:
    def __init__(self, symbols: Symbols, told: Sequence[Formula], asked: Sequence[Formula], has_sizes: bool) -> None:
        self._symbols, self._formulas = symbols, [*told, *asked]
        self._used = predicates_in(self._formulas)
        self._has_sizes = has_sizes
        """Whether classes are counted, which ties larger counts too."""
        self._subjects = list(constants_in(self._formulas)) if constants_in(asked) else []
        self._ruled = {symbols.scales[name] for name in predicates_in(filter(is_rule, told)) if name in symbols.scales}
        self.scales = [one for name in self._used if (one := symbols.scales.get(name)) and one.is_measured]

    def assumptions(self, tallies: Sequence[Tally]) -> Iterator[Assumption]:
        amounts = [one for one in self.scales if one.dimension not in POINTS_IN_TIME]
        for scale in amounts:
            if family(scale.dimension) in _NEVER_NEGATIVE or scale.name in ("price", "age"):
                yield Assumption("quantity", for_all(places(scale), compare(self._at(scale), ">=", 0)))
            if (meant := self._meant(scale, amounts)) is not None:
                yield Assumption(SAME_QUANTITY, self._equal(scale, meant))
            if (ruled := self._in_the_rule(scale, amounts)) is not None:
                yield Assumption(ONE_OCCASION, self._equal(scale, ruled))
        yield from (Assumption("age", one) for one in self._ages([one for one in amounts if one.name == "age"]))
        yield from (Assumption("count", one) for tally in tallies for one in self._counted(tally, tallies))
        if EQUALS not in self._used and not self._has_sizes:  # else the names are told apart already
            listed = [one for tally in tallies if self._listing(tally) for one in self._telling_of(tally)]
            yield from (Assumption("distinct names", one) for one in distinct_names(self._symbols, listed))

    def _at(self, scale: Scale, terms: Sequence[Term] = ()) -> Term:
        return self._symbols.measure(scale, *(terms or places(scale)))

    def _equal(self, scale: Scale, other: Scale) -> Formula:
        theirs = times(quotient(size_of(other), size_of(scale)), self._at(other))
        return for_all(places(scale), compare(self._at(scale), "=", theirs))

    def _meant(self, scale: Scale, amounts: list[Scale]) -> Scale | None:
        """The measured scale that a comparative or an unnamed amount is on, if there is only one."""
        others = [one for one in amounts if one != scale and (one.places, one.mood) == (scale.places, scale.mood)]
        if scale.name == "age":
            return None
        if not scale.dimension:
            names = scale.name.split(" or ")
            found = [one for one in others if one.name in names and (one.dimension or one.name != scale.name)]
            found = [one for one in found if one.dimension] or found
            if scale.name == UNNAMED and not found:
                found = [one for one in others if one.name in Class.TOTAL and one.dimension]
            # Two amounts that are compared must not turn out to be in two currencies.
            dimensions = {
                one.dimension for one in amounts for meant in found if family(one.dimension) == family(meant.dimension)
            }
            is_mixed = len(dimensions) > 1 and family(found[0].dimension) == "money"
            return found[0] if len(found) == 1 and not is_mixed else None
        if scale.name != UNNAMED:
            found = [one for one in others if one.name in scale.name.split(" or ") and one.dimension == scale.dimension]
            return found[0] if len(found) == 1 else None
        found = [one for one in others if one.dimension == scale.dimension and one.event is None]
        if family(scale.dimension) == "money":
            found = [one for one in found if one.name in Class.TOTAL]
        elif family(scale.dimension) == "time":
            found = [one for one in found if one.name == "length"]
        elif scale.dimension == PLAIN:
            found = []
        return found[0] if len(found) == 1 else None

    def _in_the_rule(self, scale: Scale, amounts: list[Scale]) -> Scale | None:
        """A rule about hours a week is met by the hours that were worked this week, if the text has no other week."""
        tenses, times = (
            [one for one in scale.mood if (one in ("past", "perfect", "will")) == it] for it in (True, False)
        )
        names = (scale.name, *(f"{scale.name} per {'day' if ' ' not in one else one.split()[-1]}" for one in times))

        def is_variant(one: Scale) -> bool:
            return one.name in names and (one.dimension, one.places) == (scale.dimension, scale.places)

        variants = [one for one in amounts if is_variant(one) and one != scale]
        if len(variants) != 1 or variants[0] not in self._ruled or (scale in self._ruled and not scale.mood):
            return None
        ruled = variants[0]
        is_deed = (
            scale.event is not None
            and (scale.event.word not in Mark.STATE or bool(times))
            and scale.event.kind != "place"
        )
        is_met = not tenses or tenses == ["perfect"] or (tenses == ["past"] and (is_deed or _is_lasting(scale)))
        return ruled if is_met and ruled.mood in ((), ("will",), ("past",) if is_deed else ()) else None

    def _ages(self, ages: list[Scale]) -> Iterator[Formula]:
        """Each whole age is the same finer one, rounded down. Months never become days."""
        for mood in dict.fromkeys(one.mood for one in ages):
            own = [one for one in ages if one.mood == mood and one.places == 1]
            whole = [(one, *_AGES[one.unit.name]) for one in own if one.unit]
            if len(own) < 2 or len({line for _, _, line in whole}) > 1:
                continue
            fine = own[0]._replace(dimension="", unit=None, is_whole=False, phrase="the exact age of {0}")
            step = max((size for _, size, _ in whole), default=1)
            for scale, size, _ in whole:
                exact, value = times(quotient(step, size), self._at(fine)), self._at(scale)
                yield for_all(places(scale), both(compare(value, "<=", exact), compare(exact, "<", plus(value, 1))))

    def _counted(self, tally: Tally, tallies: Sequence[Tally]) -> Iterator[Formula]:
        """Who has 3 cats has a cat, and has two different ones."""
        names = predicates_in([tally.is_counted])
        others = predicates_in(one.is_counted for one in tallies if one.scale != tally.scale) | self._used
        if tally.scale not in self._used or not any(self._is_noun(name) and name in others for name in names):
            return
        count = self._at(self._symbols.scales[tally.scale], [tally.bearer])
        is_long = len(self._formulas) > _MOST_WITH_LISTS
        bearers = self._listing(tally) if is_long else []
        for number in [1] if self._has_sizes or (is_long and not bearers) else self._thresholds(tallies):
            items = [Variable(f"item {at}") for at in range(number)]
            each = (substitute(tally.is_counted, {tally.item: one}) for one in items)
            some = for_some(items, both(*each, *(negate(equal(*pair)) for pair in combinations(items, 2))))
            enough = compare(count, ">=", number)
            if is_long and number > 1:
                yield from (substitute(same(some, enough), {tally.bearer: name}) for name in bearers)
                continue
            yield for_all([tally.bearer], implies(some, enough))
            # Said of everyone, the converse has each new item call for items of its own, which is slow.
            yield from (substitute(implies(enough, some), {tally.bearer: name}) for name in self._subjects)
            yield from [for_all([tally.bearer], implies(enough, some))] * (not self._subjects)

    def _telling_of(self, tally: Tally) -> list[Formula]:
        names = {*predicates_in([tally.is_counted]), tally.scale}
        return [one for one in self._formulas if not names.isdisjoint(predicates_in([one]))]

    def _listing(self, tally: Tally) -> list[str]:
        """Those of whom the count is said or asked, or who have such things, if a few statements tell of the things."""
        is_told = predicates_in([tally.is_counted]).keys() | {tally.scale} <= self._used.keys()
        related = self._telling_of(tally) if is_told else []
        if len(related) > 2 * _MOST_WITH_LISTS:
            return []
        having = {one.predicate for one in atoms(tally.is_counted) if one.terms[0] == tally.bearer}
        owners = (one.terms[0] for formula in related for one in atoms(formula) if one.predicate in having)
        counted = constants_in(one for one in related if tally.scale in predicates_in([one]))
        return list(dict.fromkeys([*counted, *(one for one in owners if isinstance(one, str))]))

    def _is_noun(self, name: str) -> bool:
        return name in self._symbols.predicates and self._symbols.predicates[name].kind == "noun"

    def _thresholds(self, tallies: Sequence[Tally]) -> list[int]:
        """One, and the other small numbers that the text counts up to, in figures or with quantifiers."""
        names, found = {one.scale for one in tallies}, {1}
        for formula in self._formulas:
            run = 0
            for symbol in formula:
                run = run + 1 if type(symbol) is Quantifier and not symbol.universal else 0
                found.add(run if EQUALS in self._used else 1)
                match symbol:
                    case Atom(sign, (_, Numeral(int(value)))) if not names.isdisjoint(
                        functions_in([Formula((symbol,))])
                    ):
                        found |= {value + (sign in (">", "<=")), value + (sign in (">", "<=", "="))}
        return sorted(one for one in found if 1 <= one <= _MOST_LISTED)
