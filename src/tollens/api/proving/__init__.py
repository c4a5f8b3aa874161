"""The classical questions, which need no model of the premises, and the problems of other provers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tollens.evidence.classical import Answer
from tollens.logic.verdict import Refusal
from tollens.readers.exchange.formats import format_of
from tollens.readers.options import Options

if TYPE_CHECKING:
    from tollens.evidence.statuses import FileAnswer


def prove(text: str, options: Options, path: str | None = None) -> Answer | FileAnswer:
    """`path` is where the text was read from. Give it only for the user's own file, since it allows `include`."""
    if language := format_of(text, path):
        from tollens.api.proving.files import prove_file

        return prove_file(text, language, options, path)
    from tollens.api.proving.typed import prove_text

    return prove_text(text, options)


def refused(refusal: Refusal, path: str | None) -> Answer | FileAnswer:
    """The decline for a text that could not be had, in the form that its file's name calls for."""
    from tollens.evidence.statuses import FileAnswer

    language = format_of("", path)
    return FileAnswer(language, refusal) if language else Answer.refused(refusal)
