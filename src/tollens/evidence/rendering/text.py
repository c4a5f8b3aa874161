"""A result as text: the verdict, the reading, the evidence and the notes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final

from tollens.evidence.rendering.guesses import MOST_IN_A_SENTENCE, provided_that
from tollens.evidence.rendering.terminal import excerpt, padded, plain, width
from tollens.evidence.report import HEADING, Report
from tollens.evidence.wording import numbered
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal

STYLES: Final = {
    "entailed": "1;32",
    "refuted": "1;31",
    "unknown": "1;33",
    "declined": "1;35",
    "heading": "1",
    "aside": "2",
    "marked": "4;31",
}

WOULD: Final = {
    "entailed": "the conclusion would follow",
    "refuted": "the conclusion would be false",
    "unknown": "the premises would not settle this",
}
MOST_ITEMS: Final = 100
"""Longer lists are cut, and say so. The result's data has them whole."""

WIDEST_STEP: Final = 64
"""Past this many columns, the reason for a step goes on the next line."""


def render_entailment(report: Report, colour: bool = False) -> str:
    """Shows only evidence that has passed the checker, and raises InternalError if some does not."""
    return Page(report, colour).render()


class Page:
    def __init__(self, report: Report, colour: bool) -> None:
        self._fields = report.fields()
        self._finding = report.finding
        self._is_decided = report.is_decided
        self._models = report.models
        self._colour = colour

    def render(self) -> str:
        fields = self._fields
        sections = [
            self._verdict(),
            self._unread(),
            self._section("Read it as one of these", self._alternatives()),
            self._provisional(),
            self._section("Reading" if self._finding.problem else "Read so far", self._reading()),
            self._section("Assumed", bullets(fields.get("assumptions", []))),
            self._proof(),
            *(self._situations() if fields["verdict"] == "unknown" and "certificate" in fields else []),
            self._section("To find out", bullets([one["text"] for one in fields.get("missing", [])])),
            self._section("Notes", bullets(fields.get("notes", []))),
        ]
        return "\n\n".join(filter(None, map("\n".join, sections)))

    def _styled(self, style: str, text: str) -> str:
        return styled(style, text, self._colour)

    def _section(self, heading: str, body: Iterator[str]) -> list[str]:
        lines = ["  " + line for line in body]
        return [self._styled("heading", heading), *lines] if lines else []

    def _verdict(self) -> Iterator[str]:
        fields, refusal = self._fields, self._finding.refusal
        label = fields["verdict"] + (f" ({fields['reason']})" if refusal else "")
        yield f"{self._styled(fields['verdict'], label)}: {plain(fields['message'])}"
        if refusal and refusal.span:
            yield from self._marked(refusal.span)
        if "suggestion" in fields:
            yield plain(fields["suggestion"])

    def _marked(self, span: Span) -> Iterator[str]:
        before, marked, after = excerpt(span)
        places = [span.part] * (span.part != "text") + [f"line {span.line}"] * ("\n" in span.source.strip())
        before = f"  {', '.join(places)}{': ' if places else ''}{before}"
        yield before + self._styled("marked", marked) + after
        yield " " * width(before) + "^" * max(width(marked), 1)

    def _unread(self) -> list[str]:
        """All but the one that the verdict line is about."""
        finding, refusal = self._finding, self._finding.refusal
        others = [
            (span, cause) for span, cause in finding.unread if not refusal or refusal.span not in (span, cause.span)
        ]
        heading = (
            "Left out" if self._is_decided else "Also not read" if len(others) < len(finding.unread) else "Not read"
        )
        return self._section(heading, self._causes(others))

    def _causes(self, unread: list[tuple[Span, Refusal]]) -> Iterator[str]:
        advised = {self._fields.get("suggestion")}
        for span, cause in unread[:MOST_ITEMS]:
            yield f"- {plain(cause.message)}"
            yield from self._marked(cause.span or span)
            if cause.suggestion and cause.suggestion not in advised:
                advised.add(cause.suggestion)
                yield "  " + self._styled("aside", plain(cause.suggestion))
        if len(unread) > MOST_ITEMS:
            yield f"({len(unread) - MOST_ITEMS:,} more are not shown)"

    def _provisional(self) -> Iterator[str]:
        found = self._fields.get("provisional")
        if not found:
            return
        guesses = found["provided"]
        clause = provided_that(list(map(_as_clause, guesses)))
        yield f"{clause[0].upper()}{clause[1:]}, {WOULD[found['verdict']]}."
        if len(guesses) > MOST_IN_A_SENTENCE:
            yield from ("  " + line for line in bullets(guesses))
        yield self._styled("aside", "That is no verdict. To accept such guesses, assume skip-unread and likeliest.")

    def _alternatives(self) -> Iterator[str]:
        return bullets([f"{side['english']} ({side['verdict']})" for side in self._fields.get("alternatives", [])])

    def _reading(self) -> Iterator[str]:
        statements = list(enumerate(self._fields["reading"]))
        shown = statements
        if len(statements) > MOST_ITEMS:
            indices = dict.fromkeys([*self._fields.get("used", [])[:MOST_ITEMS], len(statements) - 1])
            shown = [statements[index] for index in indices]
        margin = len(str(len(statements))) + 1
        for index, statement in shown:
            label = "∴" if statement["role"] == "conclusion" else f"{index + 1}."
            text, formula, paraphrase = (plain(statement[key]) for key in ("text", "formula", "paraphrase"))
            others = [formula] * (formula != text.removesuffix("."))
            others += [paraphrase] * (paraphrase not in (formula, text, _as_clause(text), text.removesuffix(".")))
            if statement["role"] == "unread":
                others = ["(left out)" if self._is_decided else "(not read)"]
            elif paraphrase == HEADING:
                others = [HEADING]
            if "means" in statement:
                meant = plain(statement["means"])
                others = [f"means: {meant}", *(one for one in others if one != meant.removesuffix("."))]
            yield f"{label:>{margin}} {text}"
            yield from (" " * (margin + 1) + self._styled("aside", other) for other in others)
        if len(shown) < len(statements):
            yield f"({len(statements) - len(shown):,} more statements are not shown)"

    def _proof(self) -> list[str]:
        fields = self._fields
        if "used" not in fields:
            return []
        numbers = [str(index + 1) for index in fields["used"]]
        if len(numbers) > MOST_ITEMS:
            numbers[MOST_ITEMS:] = [f"{len(numbers) - MOST_ITEMS:,} more"]
        premises = numbered("premise", numbers) if numbers else "no premise"
        heading = {
            "entailed": f"Proof, from {premises}",
            "refuted": f"Proof that the conclusion is false, from {premises}",
            "declined": f"The contradiction, from {premises}",
        }[fields["verdict"]]
        return self._section(heading, self._steps(fields.get("steps", []))) or [self._styled("heading", heading)]

    def _steps(self, steps: list[dict[str, Any]]) -> Iterator[str]:
        margin = len(str(len(steps)))
        texts = [_bars(step) + plain(step["text"]) for step in steps]
        column = max((width(text) for text in texts if width(text) <= WIDEST_STEP), default=0)
        for step, text in zip(steps, texts, strict=True):
            label = f"{step['number']:>{margin}}. "
            if width(text) > column:
                yield label + text
                label, text = " " * len(label), "│ " * step["depth"]
            yield f"{label}{padded(text, column)}  {self._styled('aside', '[' + plain(step['because']) + ']')}"

    def _situations(self) -> Iterator[list[str]]:
        from tollens.evidence.rendering.situations import describe_situations

        assert self._finding.problem
        for heading, opening, facts, closing in describe_situations(self._finding.problem.reading(), self._models()):
            yield self._section(heading, filter(None, [plain(opening), *bullets(facts), closing]))


def _as_clause(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:].removesuffix(".")


def _bars(step: dict[str, Any]) -> str:
    """One bar for each open supposition."""
    depth: int = step["depth"]
    return "│ " * (depth - 1) + "┌ " if step["rule"] == "supposition" else "│ " * depth


def styled(style: str, text: str, colour: bool) -> str:
    return f"\x1b[{STYLES[style]}m{text}\x1b[0m" if colour and text else text


def bullets(items: list[str]) -> Iterator[str]:
    yield from (f"- {plain(item)}" for item in items[:MOST_ITEMS])
    if len(items) > MOST_ITEMS:
        yield f"({len(items) - MOST_ITEMS:,} more are not shown)"
