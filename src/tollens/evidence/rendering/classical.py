"""The answer to a classical question as text: one word on the first line, and then the grounds."""

from __future__ import annotations

from collections.abc import Iterator

from tollens.evidence.classical import NOTHING_CONCLUDED, Answer, PartReport
from tollens.evidence.rendering.situations import describe_model
from tollens.evidence.rendering.terminal import plain
from tollens.evidence.rendering.text import Page, bullets


def render_answer(answer: Answer, colour: bool = False) -> str:
    """Shows only evidence that has passed the checker, and raises InternalError if some does not."""
    pages = [_PartPage(report, colour) for report in answer.reports]
    sections = [pages[0].opening(answer), *(section for page in pages for section in page.grounds(len(pages) > 1))]
    texts = ["\n".join(section) for section in (*sections, pages[0].notes(answer.notes))]
    return "\n\n".join(filter(None, texts))


class _PartPage(Page):
    def __init__(self, report: PartReport, colour: bool) -> None:
        super().__init__(report, colour)
        self._part = report.part

    def opening(self, answer: Answer) -> list[str]:
        if answer.refusal:
            _, *place_and_advice = self._verdict()
            word = f"{self._styled('declined', answer.word)} ({answer.refusal.reason})"
            return [word, plain(answer.message), *place_and_advice]
        return [self._styled("heading", answer.word), answer.message]

    def grounds(self, is_one_of_two: bool) -> Iterator[list[str]]:
        """The reading of a statement that can be both true and false is shown once."""
        fields, problem = self._fields, self._finding.problem
        yield self._unread()
        yield self._section(
            "Read it as one of these", bullets([one["english"] for one in fields.get("alternatives", [])])
        )
        if not (is_one_of_two and problem and not problem.premises):
            yield self._section("Reading" if problem else "Read so far", self._reading())
        yield self._section("Assumed", bullets(fields.get("assumptions", [])))
        yield self._proof()
        if "model" in fields:
            yield self._model()
        yield self.notes(fields.get("notes", []))

    def notes(self, notes: list[str]) -> list[str]:
        return self._section("Notes", bullets(notes))

    def _model(self) -> list[str]:
        problem = self._part.problem
        if problem.conclusion == NOTHING_CONCLUDED:
            outcome = "it holds" if len(problem.premises) == 1 else "they all hold"
        else:
            outcome = "the premises hold and the conclusion fails" if problem.premises else "it fails"
        _, opening, facts, closing = describe_model(problem.reading(), self._models()["example"])
        return self._section(f"A situation where {outcome}", filter(None, [plain(opening), *bullets(facts), closing]))
