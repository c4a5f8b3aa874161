"""Finding needed premises without solving (Belov and Marques-Silva's recursive model rotation).

Some values falsify one premise alone, so that one is needed. If flipping a letter of it leaves just one other premise
false, that one is needed too. A premise comes in parts, such as its instances, and each is visited only once. A chain
of one connective counts its true operands, so a flip costs little in a long one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from tollens.logic.formula import AND, IFF, IMPLIES, NOT, TRUE, XOR, Formula, Symbol

_WORK_A_SYMBOL: Final = 50
_MOST_TRIES: Final = 8
"""Of one letter. One that is in every premise would otherwise use up the work."""

Part = tuple[int, int]
"""The key of a premise, and a place among its parts."""


class _Gate:
    """An "or" or an "exclusive or" of any number of inputs. It feeds a gate, or is a whole part."""

    __slots__ = ("feeds", "is_exclusive", "sign", "true_inputs")

    def __init__(self, feeds: _Gate | Part, sign: bool, is_exclusive: bool) -> None:
        self.feeds, self.sign, self.is_exclusive, self.true_inputs = feeds, sign, is_exclusive, 0

    @property
    def output(self) -> bool:
        return bool(self.true_inputs % 2 if self.is_exclusive else self.true_inputs) == self.sign


class Rotation:
    def __init__(self, parts: Mapping[int, Sequence[Formula]], value_of: Callable[[Symbol], bool]) -> None:
        """They have no quantifier, and each atom counts as a letter."""
        self._parts, self._value_of = parts, value_of
        self._values: dict[Symbol, bool] = {}
        self._inputs: dict[Symbol, list[tuple[_Gate, bool]]] = {}
        self._false: dict[int, dict[Part, None]] = {}  # by premise
        self._work = 0
        for key, formulas in parts.items():
            for place, formula in enumerate(formulas):
                self._add((key, place), formula)

    def lone_failures(self, known: set[Part]) -> None:
        """Add the parts that can fail while all other premises hold, short of going on from those already known."""
        start, tries = self._lone_failure(), Counter[Symbol]()
        path: list[tuple[Iterator[Symbol], Symbol | None]] = [(self._letters(start), None)] if start else []
        while path and self._work > 0:
            letters, entered_by = path[-1]
            flipped = next(letters, None)
            if flipped is None:
                path.pop()
                if entered_by is not None:
                    self._flip(entered_by)
                continue
            tries[flipped] += 1
            if tries[flipped] > _MOST_TRIES:
                continue
            self._flip(flipped)
            if (part := self._lone_failure()) and part not in known:
                known.add(part)
                path.append((self._letters(part), flipped))
            else:
                self._flip(flipped)

    def _lone_failure(self) -> Part | None:
        if len(self._false) != 1:
            return None
        (parts,) = self._false.values()
        return next(reversed(parts))

    def _letters(self, part: Part) -> Iterator[Symbol]:
        key, place = part
        return iter(dict.fromkeys(symbol for symbol in self._parts[key][place] if not isinstance(symbol, int)))

    def _add(self, part: Part, formula: Formula) -> None:
        self._work += _WORK_A_SYMBOL * len(formula)
        gates = [_Gate(part, True, False)]
        places = [(gates[0], True)]  # where each operand that is yet to come goes, and with what sign
        for symbol in reversed(formula):
            gate, sign = places.pop()
            if not isinstance(symbol, int):
                self._inputs.setdefault(symbol, []).append((gate, sign))
                if symbol not in self._values:
                    self._values[symbol] = self._value_of(symbol)
                gate.true_inputs += self._values[symbol] == sign
            elif symbol < NOT:
                gate.true_inputs += (symbol == TRUE) == sign
            elif symbol == NOT:
                places.append((gate, not sign))
            else:
                # "And" is a denied "or" of denials, and "if and only if" a denied "exclusive or".
                sign, is_exclusive = sign != (symbol in (AND, IFF)), symbol in (XOR, IFF)
                if gate.is_exclusive and is_exclusive:
                    gate.true_inputs += not sign
                elif is_exclusive or gate.is_exclusive or not sign:
                    gates.append(gate := _Gate(gate, sign, is_exclusive))
                places += (gate, symbol not in (AND, IMPLIES)), (gate, symbol != AND)
        for gate in reversed(gates):
            if isinstance(gate.feeds, _Gate):
                gate.feeds.true_inputs += gate.output
            elif not gate.output:
                self._note(part, False)

    def _flip(self, letter: Symbol) -> None:
        value = self._values[letter] = not self._values[letter]
        for first, sign in self._inputs[letter]:
            gate: _Gate | Part = first
            is_true = value == sign
            while isinstance(gate, _Gate):
                self._work -= 1
                before = gate.output
                gate.true_inputs += 1 if is_true else -1
                if (is_true := gate.output) == before:
                    break
                gate = gate.feeds
            else:
                self._note(gate, is_true)

    def _note(self, part: Part, is_true: bool) -> None:
        key, _ = part
        if not is_true:
            self._false.setdefault(key, {})[part] = None
        elif len(self._false[key]) > 1:
            del self._false[key][part]
        else:
            del self._false[key]
