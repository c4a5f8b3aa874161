"""What may happen more than once: who paid $5 may also have paid $10. Each further occasion has a scale of its own."""

from __future__ import annotations

from collections.abc import Callable

from tollens.logic.formula import Call, Formula, Part, disjoin, with_parts
from tollens.logic.records import NamedTuple
from tollens.readers.english.meaning.context import Context
from tollens.readers.english.meaning.gauges import Bounded, notes


class _Again(NamedTuple):
    """A note that the text gives one bearer a further value."""

    scale: str


def once(measured: Callable[[], Formula], context: Context, is_repeatable: bool = False) -> Formula:
    """A value that an earlier one rules out is of another occasion, and a question may be about any."""
    attempt = context.attempt
    start = len(attempt.noted)
    formula = measured()
    own = [one for one in attempt.noted[start:] if type(one) is Bounded]
    for new in own[:1] if attempt.is_conclusion else ():
        count = notes(attempt, _Again).count(_Again(new.scale))
        count += is_repeatable and attempt.either("another occasion", new.scale)
        return disjoin([formula, *(_on_occasion(formula, new.scale, at, context) for at in range(count))])
    for new in (one for one in own if one.is_told):
        has_rival = any(old.is_told and old.excludes(new) for old in notes(attempt, Bounded, new.topic, until=start))
        if has_rival and (not new.is_general or attempt.either("several values", new.scale)):
            count = notes(attempt, _Again).count(_Again(new.scale))
            attempt.noted[start:] = [_Again(new.scale)]
            return _on_occasion(formula, new.scale, count, context)
    return formula


def _on_occasion(formula: Formula, name: str, count: int, context: Context) -> Formula:
    symbols = context.attempt.symbols
    scale, which = symbols.scales[name], "another occasion" if not count else f"occasion {count + 2}"
    again = scale._replace(name=f"{scale.name} on {which}", phrase=f"{scale.phrase} on {which}", is_measured=False)
    other = symbols.scale(again._replace(question=""))

    def replaced(part: Part) -> Part:
        return part._replace(function=other) if type(part) is Call and part.function == name else part

    return with_parts(formula, replaced)
