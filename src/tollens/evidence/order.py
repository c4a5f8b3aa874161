"""The order in which a person wants to read the lines of a proof."""

from __future__ import annotations

from tollens.evidence.lines import Line


def in_reading_order(lines: list[Line]) -> list[Line]:
    """Premises come first, and a general statement is applied to a name just before that is needed."""
    ordered = sorted(lines, key=lambda line: line.rule not in ("premise", "assumption"))
    for line in [line for line in ordered[:-1] if line.rule == "universal instantiation"]:
        start = ordered.index(line) + 1
        place = next(place for place in range(start, len(ordered)) if _must_follow(ordered[place], line))
        # It stays outside the suppositions that it was outside of, and does not part one case from the next.
        while len(ordered[place - 1].scope) > len(line.scope):
            place -= 1
        # A rule is stated before the arithmetic that shows its condition to be met.
        while ordered[place - 1].is_reckoned and ordered[place - 1].scope == line.scope:
            place -= 1
        ordered.insert(place - 1, ordered.pop(start - 1))
    return ordered


def _must_follow(later: Line, line: Line) -> bool:
    """Whether a later line cites this one, or comes after its supposition is closed."""
    return line in later.cites or len(later.scope) - (later.rule == "supposition") < len(line.scope)
