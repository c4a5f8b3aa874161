"""Joining the formulas of a problem to its English.

A name is looked up in the base as it reads by itself, so that no scenario or question changes what it stands for. A
formula of the base may bring in names of its own. One in a scenario or a question may not.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from tollens.logic.formula import EQUALS, NOT, Formula, atoms, is_propositional, parts_of
from tollens.logic.problem import Cases, certain
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.annotations import is_meant, original
from tollens.readers.english.advice import quoted
from tollens.readers.english.assumptions import descriptions
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.units import COUNT, DATE, PLAIN, unit_named
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tagging import LETTER
from tollens.readers.formulas.draft import Draft, name_of
from tollens.readers.mixing.binding import LIST_THEM, Table, bound, renamings
from tollens.readers.mixing.names import Name, names_among, nearest, offered

_NEED_NO_UNIT: Final = ("", COUNT, DATE, PLAIN)
_PIECE: Final = regex(r"[^\W\d_]+|[^\w\s]")


class Worded(NamedTuple):
    """The English statements of a problem, by their place in it."""

    cases: Mapping[int, Cases]
    symbols: Symbols


class _Part(NamedTuple):
    """Some of the English, as it reads by itself."""

    table: Table
    renamed: dict[Name, Name]
    """What its symbols are called in the whole."""


class Mixture:
    def __init__(
        self,
        spans: Sequence[Span],
        formulas: Mapping[int, Cases],
        passing: set[int],
        whole: Worded,
        read_alone: Callable[[frozenset[int]], Worded],
    ) -> None:
        """`passing` are the places of the scenario and the question."""
        self.spans, self.passing, self.worded = spans, passing, whole
        described = descriptions(whole.symbols, (one for cases in whole.cases.values() for _, one in cases))
        self.table = Table(names_among([*whole.cases.values(), *map(certain, described.values())]), whole.symbols)
        self._read_alone, self._parts = read_alone, dict[frozenset[int], _Part]()
        self._documents: dict[str, _Part] = {}
        self._base = self._part(frozenset(whole.cases).difference(passing))
        self.cases: dict[int, Cases] = {}
        self.misfits: dict[int, Refusal] = {}
        self.new: dict[Name, int] = {}
        """What no English speaks of, with the first formula that has it."""
        self._formulas = formulas
        for at in sorted(formulas, key=passing.__contains__):
            try:
                self.cases[at] = self._bound(at)
            except Refusal as refusal:
                self.misfits[at] = refusal

    def _bound(self, at: int) -> Cases:
        cases, span = self._formulas[at], self.spans[at]
        if has_only_letters(cases[0].formula):
            return cases
        names = names_among([cases])
        meanings = {name: symbol for name in names if (symbol := self._symbol(name, span))}
        for name in (name for name, symbol in meanings.items() if self._has_lost_its_unit(symbol)):
            raise _no_unit(name, span)
        strange = [name for name in names if name not in meanings]
        for name in strange if at in self.passing else ():
            if name.role != "individual" and name not in self.new:
                raise self._unknown(name, span)
        if not meanings and not is_meant(span) and self._is_stray(at):
            message = (
                f"{quoted(span)} is read as a formula, but the rest is English, and their words cannot be matched."
            )
            raise Refusal(Reason.UNREADABLE, message, span, "Write it as a full sentence.")
        found = bound(cases, span, meanings, self.worded.symbols)
        for name in strange:
            self.new.setdefault(name, at)
        return found

    def _part(self, places: frozenset[int]) -> _Part:
        whole = self.worded
        if places not in self._parts:
            alone = whole if len(places) == len(whole.cases) else self._read_alone(places)
            both = [at for at in alone.cases if at in whole.cases]
            renamed = renamings((alone.cases[at] for at in both), (whole.cases[at] for at in both))
            self._parts[places] = _Part(Table(names_among(alone.cases.values()), alone.symbols), renamed)
        return self._parts[places]

    def _document(self, span: Span) -> _Part:
        """The text that an annotation stands in. For any other formula, the first text."""
        source = (span if is_meant(span) else self.spans[0]).source
        if source not in self._documents:
            places = (at for at in self.worded.cases if self.spans[at].source is source and at not in self.passing)
            self._documents[source] = self._part(frozenset(places))
        return self._documents[source]

    def _symbol(self, name: Name, span: Span) -> Name | None:
        scales, document = self.worded.symbols.scales, self._document(span)
        for table, renamed in (document,) if is_meant(span) else (self._base, document):
            if symbol := table.find(name, span):
                now = renamed.get(symbol)
                if now and (now.role != "number" or scales[now.text].unit == table.symbols.scales[symbol.text].unit):
                    return now
                message = f"The scenario or the question changes how the base reads its words for {symbol.usage}."
                raise Refusal(Reason.AMBIGUOUS, message, span, "Use the base's own words there, or formulas.")
        symbol = self.table.find(name, span)
        if symbol and symbol.role == "number" and not self._is_in_unit_of(scales[symbol.text], name):
            raise _no_unit(name, span)
        return symbol

    def _has_lost_its_unit(self, symbol: Name) -> bool:
        """Whether the base only compares things on this scale, as "taller" does, and other words measure them."""
        scales = self.worded.symbols.scales
        own = scales[symbol.text] if symbol.role == "number" else None
        others = (scales[name.text] for name in self.table.names if name.role == "number")
        return own is not None and not own.dimension and any(one.name == own.name and one.unit for one in others)

    def _is_in_unit_of(self, scale: Scale, name: Name) -> bool:
        """Whether the words that the formulas stand for show that their numbers are in this scale's unit."""
        if scale.dimension in _NEED_NO_UNIT:
            return True
        holders = (self.spans[at] for at, cases in self._formulas.items() if name in names_among([cases]))
        words = (word for span in holders if is_meant(span) for word in _PIECE.findall(original(span).plain))
        units = {unit for word in words if (unit := unit_named(word)) and unit.dimension == scale.dimension}
        return units == {scale.unit} if units else scale.name == "age" and scale.unit in (None, unit_named("years"))

    def _is_stray(self, at: int) -> bool:
        """As "Kidding" and "Price = 5" are among sentences, where nothing else has their names."""
        formula, names = self._formulas[at][0].formula, names_among([self._formulas[at]])
        if formula[1:] not in ((), (NOT,)) or any(name.places for name in names):
            return False
        others = names_among(cases for other, cases in self._formulas.items() if other != at)
        return bool(names) and others.keys().isdisjoint(names)

    def _unknown(self, name: Name, span: Span) -> Refusal:
        near = nearest(name, [*self._base.table.names, *self.new])
        message = f"{quoted(span)} is read as a formula, but no premise speaks of {name.usage}."
        return Refusal(Reason.UNREADABLE, message, span, f"Did you mean {offered(near)}?" if near else LIST_THEM)

    def unlisted_values(self, drafts: Mapping[int, Formula]) -> Iterator[tuple[int, Refusal]]:
        """Where a scenario or a question gives an enum a value that the base does not have."""
        enums = (one.enumeration for one in drafts.values() if isinstance(one, Draft) and one.enumeration)
        values = {str(function): one.values for one in enums for function in one.functions}
        for at in self.passing.intersection(self.cases) if values else ():
            for found in (one for one in atoms(self.cases[at][0].formula) if one.predicate == EQUALS):
                for term, value in (found.terms, found.terms[::-1]) if len(found.terms) == 2 else ():
                    main = parts_of(term)[-1]
                    listed = values.get(getattr(main, "function", None) or name_of(main))
                    if listed and isinstance(value, str) and self.new.get(Name(value, "individual")) in self.passing:
                        advice = f"The values are {', '.join(str(one) for one in listed if isinstance(one, str))}."
                        message = f"'{value}' is not a value that the base lists."
                        yield at, Refusal(Reason.MALFORMED, message, self.spans[at], advice)


def _no_unit(name: Name, span: Span) -> Refusal:
    message = f"The base gives no unit for '{name.text}', so it cannot be compared with an amount in words."
    return Refusal(Reason.WORD_MEANING, message, span, f"Give it as a formula too, as in {name.usage} = 10.")


def has_only_letters(formula: Formula) -> bool:
    """Such as P and Q, which English reads too."""
    return is_propositional(formula) and all(LETTER.fullmatch(one) for one in formula if isinstance(one, str))
