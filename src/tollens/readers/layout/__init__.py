"""From what the user wrote to statements and their roles: Markdown, lists, headings, sentences, markers."""

from tollens.readers.layout.markers import is_question, starts_with_conclusion_marker
from tollens.readers.layout.outline import looks_like_deductive_argument, premise_statements
from tollens.readers.layout.statements import governs, is_heading, layout_refusal, split_statements

__all__ = [
    "governs",
    "is_heading",
    "is_question",
    "layout_refusal",
    "looks_like_deductive_argument",
    "premise_statements",
    "split_statements",
    "starts_with_conclusion_marker",
]
