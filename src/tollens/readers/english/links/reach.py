"""The statements that a chain of shared or linked words joins to a conclusion, found through an index."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain, compress, count
from operator import attrgetter, ne
from typing import Any

from tollens.readers.english.assumptions import constants_in, predicates_in
from tollens.readers.english.links.keys import Keys, keys_of_constant, keys_of_name
from tollens.readers.english.links.sketches import Readings, descriptions_of
from tollens.readers.english.symbols import Symbols


class _Symbol:
    __slots__ = ("holders", "keys")

    def __init__(self, keys: Keys) -> None:
        self.keys, self.holders = keys, list[Readings]()


class Reach:
    """It has each statement that it was ever asked about, and holds for as long as their symbols mean the same."""

    def __init__(self) -> None:
        self._symbols_in: dict[Readings, list[_Symbol]] = {}
        self._wordless: set[Readings] = set()
        self._names: dict[str, _Symbol] = {}
        self._constants: dict[str, list[_Symbol]] = {}
        """Each with the symbols of its description."""
        self._offering: dict[Hashable, list[_Symbol]] = defaultdict(list)
        self._consulted: dict[str, dict[str, Any]] = defaultdict(dict)
        """For each table of `Symbols`, the entries that the keys rest on, with None for one that was absent."""
        self._filled: dict[str, set[str]] = defaultdict(set)
        """The predicates that have each filler."""

    def holds_for(self, statements: Iterable[Readings], symbols: Symbols) -> bool:
        """The symbols of an earlier question may be gone, as long as these statements do without them."""
        gone: set[str] = set()
        for name, entries in self._consulted.items():
            table = getattr(symbols, name)
            for key in compress(entries, map(ne, map(table.get, entries), entries.values())):
                if key in table:
                    return False
                if name == "fillers" and not symbols.predicates.keys().isdisjoint(self._filled[key]):
                    return False
                gone.add(key)
        sketches = list(chain.from_iterable(statements if gone else ()))
        used = chain(map(attrgetter("names"), sketches), map(attrgetter("constants"), sketches))
        return gone.isdisjoint(chain.from_iterable(used))

    def joined_to(self, conclusion: Readings, statements: Sequence[Readings], symbols: Symbols) -> list[int]:
        """The places of those that are joined to it, and of those with no words."""
        present = set(statements)
        for statement in present - self._symbols_in.keys():
            self._add(statement, symbols)
        found, seen, tried = present & self._wordless, set[_Symbol](), set[Hashable]()
        seeking = set(pending := self._symbols_of(conclusion, symbols))
        while pending:
            keys = frozenset().union(*map(attrgetter("keys.sought"), pending)) - tried
            offering = set(chain.from_iterable(filter(None, map(self._offering.get, keys)))) - seen
            reached = present.intersection(chain.from_iterable(map(attrgetter("holders"), offering))) - found
            pending = list(set(chain.from_iterable(map(self._symbols_in.__getitem__, reached))) - seeking)
            tried |= keys
            seen |= offering
            found |= reached
            seeking.update(pending)
        return list(compress(count(), map(found.__contains__, statements)))

    def _add(self, statement: Readings, symbols: Symbols) -> None:
        self._symbols_in[statement] = own = self._symbols_of(statement, symbols)
        for one in own:
            if not one.holders:
                for key in one.keys.offered:
                    self._offering[key].append(one)
            one.holders.append(statement)
        if not own:
            self._wordless.add(statement)

    def _symbols_of(self, statement: Readings, symbols: Symbols) -> list[_Symbol]:
        """Only those that have words."""
        found = []
        for sketch in statement:
            found += [self._names.get(name) or self._name(name, symbols) for name in sketch.names]
            for name in sketch.constants:
                found += self._constants.get(name) or self._constant(name, symbols)
        return [one for one in found if one.keys.offered]

    def _name(self, name: str, symbols: Symbols) -> _Symbol:
        self._consult(symbols, "scales", [name])
        self._consult(symbols, "predicates", [name])
        if predicate := symbols.predicates.get(name):
            for filler in filter(None, (predicate.subject, *(slot.filler for slot in predicate.slots))):
                self._consult(symbols, "fillers", [filler])
                self._filled[filler].add(name)
        self._names[name] = found = _Symbol(keys_of_name(name, symbols))
        return found

    def _constant(self, name: str, symbols: Symbols) -> list[_Symbol]:
        described = descriptions_of(symbols, [name]).values()
        constants = {name: None} | constants_in(described)
        self._consult(symbols, "individuals", constants)
        self._constants[name] = found = [_Symbol(keys_of_constant(one, symbols)) for one in constants]
        found += [self._names.get(one) or self._name(one, symbols) for one in predicates_in(described)]
        return found

    def _consult(self, symbols: Symbols, table: str, names: Iterable[str]) -> None:
        for name in names:
            self._consulted[table].setdefault(name, getattr(symbols, table).get(name))
