"""What is wrong with some statements together: a clash of sorts, or a name that was likely meant as arithmetic."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from tollens.logic.formula import Call, Formula
from tollens.logic.regexes import regex
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas.conflicts import Clash, Use
from tollens.readers.formulas.draft import Draft, Word, is_quoted, name_of, parts_in
from tollens.readers.formulas.inference import Sorts
from tollens.readers.formulas.lexer import ARITHMETIC, beyond, malformed
from tollens.readers.formulas.lookalikes import MEANT_OF_NUMBERS, NAMED_COMPARISONS, has_known_meaning

_TIMES_A_NAME: Final = regex(r"[\d.]+(\D\w*)")
_SHOWN: Final = 60

_ADVICE: Final = {
    Use.VARIABLE: "Give each individual its number through a function: '∀x (age(x) >= 18 -> adult(x))'.",
    Use.VALUE: "The values of an enum are no numbers. Compare them with '=', or give each a number: 'rank(low) = 1'.",
    Use.LABEL: "To multiply, write '*', as in '2*x'. Leave out a unit, and put no quotes round a number.",
    Use.LETTER: "Use another name in one place. Between formulas, write '->', '<-' or '<->' rather than '<=' or '>'.",
}
_DECLARED: Final = "Use another name in one place. To end the list of an 'int', write ';'."


def refusal_for(clash: Clash) -> Refusal | None:
    """None if a name has no place, because a short cut read it."""
    (use, name), (other_use, other) = clash.uses
    if not (isinstance(name, Word) and isinstance(other, Word)):
        return None
    if other_use is Use.VARIABLE:
        cause = "" if name is other else f", since '{name}' is used with numbers {_where(name)}"
        message = f"The variable '{other}' {_where(other)} would range over numbers{cause}."
        return Refusal(
            Reason.OUT_OF_REGIME, f"{message} Quantifiers range over individuals only.", other.place, _ADVICE[other_use]
        )
    if name is other:
        message = f"'{name}' is used as {use.value} {_where(name)}, but is {other_use.value}."
    else:
        link = "and as" if name == other else f"and is matched with '{other}', which is"
        message = f"'{name}' is used as {use.value} {_where(name)}, {link} {other_use.value} {_where(other)}."
    advice = _ADVICE.get(other_use, "Use another name in one place.")
    is_declared = re.match(r"int\s", name.statement.text) and other_use in (Use.LETTER, Use.PREDICATE)
    return Refusal(Reason.MALFORMED, message, other.place, _DECLARED if is_declared else advice)


class Suspects:
    """Names that parse, but whose plain reading may not be what was meant."""

    def __init__(self, formulas: Sequence[Formula]) -> None:
        drafts = [formula for formula in formulas if isinstance(formula, Draft)]
        self.doubled = [name for draft in drafts for name in draft.doubled]
        self.called = [name for draft in drafts for name in draft.called]
        self.hyphened = [pair for draft in drafts for pair in draft.hyphened]
        self.calls: dict[tuple[str, int], Word] = {}
        for part in (part for draft in drafts for part in parts_in(Formula(draft))):
            name, places = (part.function, part.places) if isinstance(part, Call) else (part, 0)
            is_bare = isinstance(name, Word) and not is_quoted(name)
            if isinstance(name, Word) and is_bare and (name.lower() in MEANT_OF_NUMBERS or name[0].isdigit()):
                self.calls.setdefault((name, places), name)
            elif isinstance(name, Word) and places and name in ARITHMETIC:
                raise malformed(name.statement, name.token, f"'{name}' is no name for a function")

    def absorb(self, other: Suspects) -> None:
        self.doubled = list(dict.fromkeys(self.doubled + other.doubled))
        self.called = list(dict.fromkeys(self.called + other.called))
        self.calls = other.calls | self.calls

    def check(self, sorts: Sorts) -> None:
        """Raises Refusal."""
        self._check_operands(sorts)
        _check_named_comparisons(sorts)
        self._check_calls(sorts)

    def _check_operands(self, sorts: Sorts) -> None:
        for name in self.doubled:
            if name in sorts.letters:
                problem = f"'{name}' is a sentence letter, and '==' stands between two terms"
                raise malformed(name.statement, name.token, problem, "Between formulas, write '<->'.")
        for name in self.called:
            if (name, 0) in sorts.functions:
                problem = f"'{name}' is a term elsewhere, and this connective joins formulas"
                advice = 'For a predicate of your own, put its name in quotes, as in "And"(a, b).'
                raise malformed(name.statement, name.token, problem, advice)

    def _check_calls(self, sorts: Sorts) -> None:
        for (_, places), name in self.calls.items():
            is_of_numbers = any(sorts.is_numeric((name, places, place)) for place in range(1, places + 1))
            if sorts.is_numeric((name, places, 0)) and has_known_meaning(name, places, is_of_numbers):
                advice = "Write 'count {p, q}', with braces." if name == "count" else "Write out its cases with '->'."
                advice += f' For a function of your own, put its name in quotes: "{name}".'
                raise beyond(name.statement, name.token, f"'{name}(...)' is not built into Tollens.", advice)
            product = _TIMES_A_NAME.fullmatch(name)
            if product and (product[1], 0) in sorts.functions and sorts.is_numeric((product[1], 0, 0)):
                problem = f"'{name}' is one name, though '{product[1]}' is a number"
                raise malformed(name.statement, name.token, problem, "To multiply, write '*', as in '2*x'.")

    def check_hyphens(self, formulas: Sequence[Formula], under: Sorts | None) -> None:
        """'end-start' subtracts only if one of its words is a term elsewhere too. Raises Refusal."""
        if not self.hyphened:
            return
        apart = Counter(name for formula in formulas for name in _names(formula))
        apart.subtract(name for pair in self.hyphened for name in pair)
        for first, second in self.hyphened:
            if not any(apart[name] > 0 or (under and (name, 0) in under.functions) for name in (first, second)):
                advice = f"To subtract, write '{first} - {second}'. For one name, write '{first}_{second}'."
                problem = f"'{first}-{second}' may be one name or a subtraction"
                raise malformed(first.statement, first.token._replace(end=second.token.end), problem, advice)


def _check_named_comparisons(sorts: Sorts) -> None:
    for key, sign in NAMED_COMPARISONS.items():
        named = sorts.predicates.get((key, 2))
        is_of_numbers = sorts.is_numeric((key, 2, 1)) or sorts.is_numeric((key, 2, 2))
        if is_of_numbers and isinstance(named, Word) and not is_quoted(named):
            advice = f"Write 'a {sign} b'. For a predicate of your own, put its name in quotes: \"{key}\"."
            raise beyond(named.statement, named.token, f"'{key}(...)' is not built into Tollens.", advice)


def _names(formula: Formula) -> Iterator[str]:
    """Each once for each time that it was written, though shorthand may repeat it."""
    names = (part.function if isinstance(part, Call) else name_of(part) for part in parts_in(formula))
    return iter({id(name): name for name in names}.values())


def _where(name: Word) -> str:
    statement = name.statement
    text = " ".join(statement.source[statement.start : min(statement.end, statement.start + 4 * _SHOWN)].split())
    shown = text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"
    places = [statement.part] if statement.part.endswith(("]", "conclusion")) else []
    places += [f"line {name.place.line}"] if "\n" in statement.source else []
    column = name.token.start - statement.source.rfind("\n", 0, name.token.start)
    return f'in "{shown}" ({", ".join([*places, f"character {column}"])})'
