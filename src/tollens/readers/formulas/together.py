"""Reading the statements of one problem together, since sorts, declarations and notation reach across them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Final

from tollens.logic.formula import Formula
from tollens.logic.limits import Limits
from tollens.logic.problem import Addition, Case, Cases
from tollens.logic.reading import Voice
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas.conflicts import Changed, Clash
from tollens.readers.formulas.draft import Draft, declares
from tollens.readers.formulas.evident import Evident
from tollens.readers.formulas.parser import parse_draft
from tollens.readers.formulas.printer import show

if TYPE_CHECKING:
    from tollens.readers.formulas.survey import Survey

_new: Final = tuple.__new__  # skips the Python frame of a named tuple's constructor


def parse_formula(span: Span, limits: Limits, *, first_order: bool = True) -> Formula:
    """One formula on its own, on its first reading. Raises a Refusal that gives the place."""
    draft = parse_draft(span, limits, first_order=first_order)
    if type(draft) is tuple and not first_order:
        return draft
    return read_together([span], [draft], limits, has_free_variables=False).cases[0][0].formula


def read_together(
    spans: Sequence[Span],
    drafts: Sequence[Formula],
    limits: Limits,
    conclusion: int | None = None,
    first_choice: int = 0,
    has_free_variables: bool = True,
) -> Together:
    """`conclusion` is its place among the drafts, if there is one. Raises Refusal."""
    if conclusion is not None and declares(drafts[conclusion]):
        message = "'int' and 'enum' declare, so neither can be a conclusion."
        raise Refusal(Reason.MALFORMED, message, spans[conclusion], "Give it as a premise, or ask 'x in {a, b}'.")
    placed = list(drafts)
    while True:
        try:
            return Together(placed, limits, conclusion, None, first_choice, has_free_variables)
        except Clash as clash:
            _place_names(clash, spans, placed, limits)


def _place_names(clash: Clash, spans: Sequence[Span], drafts: list[Formula], limits: Limits) -> None:
    """Raises the Refusal for a clash if its names have places. Else parses again the drafts that may hold them."""
    from tollens.readers.formulas.clashes import refusal_for
    from tollens.readers.formulas.readings import placed_draft

    if refusal := refusal_for(clash):
        raise refusal from None
    names = [name for _, name in clash.uses]
    unplaced = [at for at, draft in enumerate(drafts) if not isinstance(draft, Draft)]
    if not unplaced:
        raise Refusal(Reason.MALFORMED, f"'{names[0]}' is used with two sorts.") from None
    for at in [at for at in unplaced if any(name in spans[at].text for name in names)] or unplaced:
        drafts[at] = Formula(placed_draft(_readable(spans[at], drafts[at]), limits))


def _readable(span: Span, formula: Formula) -> Span:
    """The statement without its closing mark, or, if it has markup, as it prints."""
    if span.plain != span.text or "`" in span.text:
        return Span.whole(show(formula), span.part)
    return span.at(span.start, span.end - span.text.endswith((".", "?")))


class Together:
    """What some drafts mean beside each other, and beside those of `under`. Raises Clash, Changed or Refusal."""

    def __init__(
        self,
        drafts: Sequence[Formula],
        limits: Limits,
        conclusion: int | None = None,
        under: Together | None = None,
        first_choice: int = 0,
        has_free_variables: bool = True,
    ) -> None:
        self._drafts, self._limits, self._conclusion, self._under = list(drafts), limits, conclusion, under
        self._first_choice, self._has_free_variables = first_choice, has_free_variables
        self.cases: list[Cases]
        self.additions: tuple[Addition, ...] = ()
        self.say: Voice = show
        self._evident: Evident | None = None
        evident = Evident(drafts, under._evident if under else None) if under is None or under._evident else None
        if evident and evident.formulas is not None:
            self._evident = evident
            self.cases = [(_new(Case, ((), formula)),) for formula in evident.formulas]
        else:
            survey = self._survey
            self.cases, self.additions, self.say = survey.cases, survey.additions, survey.say

    def beside(self, drafts: Sequence[Formula], conclusion: int | None = None) -> Together | None:
        """Only the further drafts, at a cost that follows them. None if all must be read afresh, or refused."""
        try:
            return Together(drafts, self._limits, conclusion, self)
        except (Changed, Clash, Refusal):
            return None

    def absorb(self, above: Together) -> None:
        """Make the drafts of a `beside` part of these."""
        if not above._evident or "_survey" in vars(self):
            self._survey.absorb(above._survey)
        if self._evident and above._evident:
            self._evident.absorb(above._evident)
        else:
            self._evident = None
        self._drafts += above._drafts
        self.cases += above.cases
        self.additions, self.say = above.additions, above.say

    @cached_property
    def _survey(self) -> Survey:
        from tollens.readers.formulas.survey import Survey

        under = self._under._survey if self._under else None
        return Survey(self._drafts, self._limits, self._conclusion, under, self._first_choice, self._has_free_variables)
