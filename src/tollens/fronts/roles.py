"""What each statement of a text does in a line of reasoning. Every span keeps its place, its markup and its doubt."""

import re
from collections.abc import Iterator

from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.layout.lines import is_rule
from tollens.readers.layout.markers import after_conclusion_marker, announces_conclusion, asks_if_valid
from tollens.readers.layout.outline import (
    Argument,
    conclusion_statement,
    looks_like_deductive_argument,
    outline,
    premise_statements,
)
from tollens.readers.layout.page import Page
from tollens.readers.layout.statements import governs, statements_on
from tollens.readers.options import Options


class Move(NamedTuple):
    statement: Span
    parts: Argument
    """Premises with no conclusion; or what a step claims, with the reasons that it gives itself, as in "P, so Q"."""


def moves_in(text: str, options: Options) -> Iterator[Move]:
    """Unlike an outline, this allows any number of conclusions and questions. Raises Refusal."""
    page = Page(Span.whole(text))
    marker: Span | None = None
    is_announced = has_step = False
    for statement in map(page.restore, statements_on(page, options)):
        if asks_if_valid(statement) or (has_step and is_rule(statement.plain)):
            continue
        if only_announces(statement):
            marker, is_announced = statement, True
            continue
        is_second_conclusion = bool(statement.doubt and marker and marker.doubt and governs(marker, statement))
        parts = _parts_of(statement, is_announced or is_second_conclusion, options)
        is_announced, has_step = False, has_step or parts.conclusion is not None
        yield Move(statement, parts)
    if marker and is_announced:
        yield Move(marker, Argument((marker,), None, 1))


def only_announces(statement: Span) -> bool:
    """Whether it does no more than say that a conclusion comes next, as "### Conclusion" and a rule do."""
    text = statement.plain
    if statement.doubt:
        return announces_conclusion(text)
    rest = after_conclusion_marker(Span.whole(text))
    return is_rule(text) or (rest is not None and not rest.text)


def after(known: tuple[Span, ...], argument: Argument) -> Argument:
    """The argument with more premises before it."""
    steps = tuple(len(known) + step for step in argument.steps)
    return Argument(known + argument.premises, argument.conclusion, len(known) + argument.position, steps)


def _parts_of(statement: Span, is_announced: bool, options: Options) -> Argument:
    if statement.doubt:
        # As a conclusion it cannot be left out, so a step that is in doubt never passes.
        concludes = is_announced or any(map(looks_like_deductive_argument, _pieces(statement)))
        return Argument((), statement, 0) if concludes else Argument((statement,), None, 1)
    # Its line breaks were settled with the whole text in view.
    line = re.sub(r"[\r\n]", " ", statement.plain)

    def placed(part: Span) -> Span:
        return statement.within(part.start, part.end)._replace(doubt=part.doubt)

    try:
        if looks_like_deductive_argument(line):
            parts = outline(line, None, None, options)
        elif is_announced:
            parts = Argument((), conclusion_statement(line, options), 0)
        else:
            premises = tuple(premise_statements(line, options))
            parts = Argument(premises, None, len(premises))
    except Refusal as refusal:
        raise Refusal(refusal.reason, refusal.message, statement, refusal.suggestion) from None
    conclusion = parts.conclusion and placed(parts.conclusion)
    return parts._replace(premises=tuple(map(placed, parts.premises)), conclusion=conclusion)


def _pieces(statement: Span) -> list[str]:
    """Its lines and cells, without the marks of a task, a table or HTML in front of them."""
    return re.split(r"[\r\n|<>\[\]~]+", statement.plain)
