"""From what the user wrote to problems in logic: statements, their roles, their formulas."""

from tollens.readers.layout.markers import is_question, starts_with_conclusion_marker
from tollens.readers.layout.outline import looks_like_deductive_argument, premise_statements
from tollens.readers.layout.sentences import split_statements

__all__ = [
    "is_question",
    "looks_like_deductive_argument",
    "premise_statements",
    "split_statements",
    "starts_with_conclusion_marker",
]
