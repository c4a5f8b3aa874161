"""The names that a base of formulas knows, so that a slip in a question does not pass for an honest `unknown`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final

from tollens.api.formula_lines import Entry
from tollens.evidence.terms import names_stated
from tollens.logic.formula import Formula, leaves, letter
from tollens.logic.problem import Problem, Statement
from tollens.logic.span import Span
from tollens.readers.formulas import show
from tollens.readers.formulas.draft import Draft, with_leaves

if TYPE_CHECKING:
    from tollens.readers.dimacs_names import Names

MOST_NOTES: Final = 5
MOST_COMPARED: Final = 20_000
LONGEST_COMPARED: Final = 100


class Glossary:
    """Looks at the premises only when a note is wanted, and then once until they change."""

    def __init__(self, declared: Names | None = None) -> None:
        self.declared = declared
        self._aliases = declared.aliases if declared else {}
        self._last: tuple[Sequence[Statement], dict[str, None]] | None = None

    def resolved(self, formula: Formula) -> Formula:
        """With the name that is shown for each other name of a DIMACS variable."""
        if not (aliases := self._aliases) or aliases.keys().isdisjoint(leaves(formula)):
            return formula
        renamed = with_leaves(formula, lambda leaf: (aliases.get(leaf, leaf) if isinstance(leaf, str) else leaf,))
        if not isinstance(formula, Draft):
            return renamed
        draft = Draft(renamed)
        vars(draft).update(vars(formula), rivals=[(doubts, self.resolved(one)) for doubts, one in formula.rivals])
        return Formula(draft)

    def restated(self, told: list[Entry]) -> list[Entry]:
        """The text is changed with the formula, since a saved base has no other names."""
        if not self._aliases:
            return told
        return [
            (span, formula)
            if formula is None or (resolved := self.resolved(formula)) == formula
            else (Span.whole(show(resolved), span.part), resolved)
            for span, formula in told
        ]

    def notes(self, problem: Problem) -> list[str]:
        known = self._known(problem.premises)
        # A numeral needs no introduction, even where it names an individual.
        asked = [name for name in names_stated([problem.conclusion]) if name.strip("0123456789-.")]
        strange = [name for name in asked if name not in known and not (self.declared and self.declared.is_spare(name))]
        notes = []
        for name in strange[:MOST_NOTES]:
            near = _nearest(name, known)
            notes.append(
                f"The base never mentions {_shown(name)}." + (f" Did you mean {_shown(near)}?" if near else "")
            )
        if len(strange) > MOST_NOTES:
            notes.append(f"Further names that the base never mentions: {len(strange) - MOST_NOTES:,}.")
        return notes

    def _known(self, premises: Sequence[Statement]) -> dict[str, None]:
        last = self._last
        if last is None or last[0] is not premises:
            declared = self.declared.shown.values() if self.declared else ()
            last = self._last = premises, dict.fromkeys([*names_stated(premises), *declared])
        return last[1]


def _nearest(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    folded = {other.casefold(): other for other in known}
    sought = name.casefold()
    if sought in folded or len(sought) > LONGEST_COMPARED:
        return folded.get(sought)
    alike = [other for other in folded if abs(len(other) - len(sought)) <= len(sought)]
    close = get_close_matches(sought, alike[:MOST_COMPARED], n=1, cutoff=0.75)
    return folded[close[0]] if close else None


def _shown(name: str) -> str:
    return show(letter(name))
