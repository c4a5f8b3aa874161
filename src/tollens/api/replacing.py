"""An argument as it would be if the user typed other words in the place of one statement."""

from __future__ import annotations

from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.layout.outline import Argument, conclusion_statement, outline, premise_statements
from tollens.readers.options import Options


class Replaced(NamedTuple):
    argument: Argument
    statements: list[Span]
    """Those that the new words became."""


def statements_of(argument: Argument) -> list[Span]:
    """In the order of the text."""
    premises, conclusion, position, _ = argument
    return [*premises[:position], *([conclusion] if conclusion else []), *premises[position:]]


class Place:
    """That of one statement. Its text is laid out afresh, since new words may lose a "therefore" or join a list."""

    def __init__(self, argument: Argument, statement: Span, options: Options) -> None:
        self._argument, self._statement, self._options = argument, statement, options
        self.is_conclusion = statement == argument.conclusion
        self._part = statement.part
        self._before = self._laid_out(statement.source)
        places = [(span.start, span.end) for span, _ in self._before]
        if (statement.start, statement.end) in places:
            self._at: int | None = places.index((statement.start, statement.end))
        else:  # a chain or a base cut its text in a way of its own
            self._at, self._part = None, "conclusion" if self.is_conclusion else "premises"

    def filled(self, words: str, count: int = 1) -> Replaced | None:
        """None unless the words become `count` statements, and all others stay as they are."""
        old, at = self._statement, self._at
        if at is None:
            new = [span for span, _ in self._laid_out(words)]
            return self._with(new, {}) if len(new) == count else None
        after = self._laid_out(old.source[: old.start] + words + old.source[old.end :])
        was, now = self._before[:at] + self._before[at + 1 :], after[:at] + after[at + count :]
        if len(after) != len(was) + count or list(map(_look, was)) != list(map(_look, now)):
            return None
        if any(is_concluded != self._before[at][1] for _, is_concluded in after[at : at + count]):
            return None
        moved = {(one.start, one.end): other for (one, _), (other, _) in zip(was, now, strict=True)}
        return self._with([span for span, _ in after[at : at + count]], moved)

    def _laid_out(self, source: str) -> list[tuple[Span, bool]]:
        """Each statement, and whether it is concluded."""
        try:
            if self._part == "conclusion":
                return [(conclusion_statement(source, self._options), True)]
            if self._part != "text":
                return [(span, False) for span in premise_statements(source, self._options, self._part)]
            argument = outline(source, None, None, self._options)
        except Refusal:
            return []
        concluded = {argument.conclusion, *(argument.premises[step] for step in argument.steps)}
        return [(span, span in concluded) for span in statements_of(argument)]

    def _with(self, new: list[Span], moved: dict[tuple[int, int], Span]) -> Replaced | None:
        old, (premises, conclusion, position, steps) = self._statement, self._argument

        def kept(span: Span) -> Span:
            is_beside = span.part == old.part and span.source is old.source
            return moved.get((span.start, span.end), span) if is_beside else span

        if self.is_conclusion:
            argument = Argument(tuple(map(kept, premises)), new[0], position, steps)
            return Replaced(argument, new) if len(new) == 1 else None
        at, more = premises.index(old), len(new) - 1
        premises = (*map(kept, premises[:at]), *new, *map(kept, premises[at + 1 :]))
        steps = tuple(step + more * (step > at) for step in steps)
        return Replaced(
            Argument(premises, conclusion and kept(conclusion), position + more * (position > at), steps), new
        )


def _look(statement: tuple[Span, bool]) -> tuple[str, bool, bool]:
    span, is_concluded = statement
    return span.text, span.doubt is None, is_concluded
