"""A refusal whose advice costs further reading, and so is worked out only when someone looks."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tollens.evidence.finding import Alternative
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Refusal


class Advice(NamedTuple):
    suggestion: str | None
    alternatives: tuple[Alternative, ...] = ()


class Adviser:
    """Iterating gives the alternatives. `advise` is pure, so two threads that look at once get the same advice."""

    def __init__(self, advise: Callable[[], Advice]) -> None:
        self._advise = advise
        self._advice: Advice | None = None

    @property
    def advice(self) -> Advice:
        if self._advice is None:
            self._advice = self._advise()
        return self._advice

    def __iter__(self) -> Iterator[Alternative]:
        return iter(self.advice.alternatives)


class Advised(Refusal):
    def __init__(self, refusal: Refusal, adviser: Adviser) -> None:
        Exception.__init__(self, *refusal.args)
        self.reason, self.message, self.span = refusal.reason, refusal.message, refusal.span
        self._adviser = adviser

    @property
    def suggestion(self) -> str | None:  # type: ignore[override]
        return self._adviser.advice.suggestion

    def __reduce__(self) -> tuple[type[Refusal], tuple[object, ...]]:
        return Refusal, (self.reason, self.message, self.span, self.suggestion)
