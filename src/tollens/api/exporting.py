"""An argument's reading in TPTP or SMT-LIB."""

from __future__ import annotations

from tollens.api.inquiry import Inquiry
from tollens.evidence.export import export
from tollens.readers.layout.outline import outline
from tollens.readers.options import Options


def export_reading(text: str, language: str, options: Options) -> str:
    """Nothing is decided, except to learn what `likeliest` guesses. Raises Refusal if the text cannot be read."""
    inquiry, argument = Inquiry(options), outline(text, None, None, options)
    problem, left_out = inquiry.read(argument), dict(inquiry.project(argument).unread)
    if "likeliest" not in options.assume:
        return export(problem, language, left_out)
    finding = inquiry.find(argument)
    return export(finding.problem or problem, language, left_out, finding.guesses)
