"""Formulas as text: reading them, telling them from English, and printing them.

`parse_draft` reads one statement, and `read_together` finishes the drafts of a problem. `parse_formula` does both.
"""

from tollens.readers.formulas.parser import parse_draft
from tollens.readers.formulas.printer import show, show_term
from tollens.readers.formulas.recognition import is_plainly_words, looks_like_formula, may_be_english
from tollens.readers.formulas.sequents import split_at_slash, split_sequent
from tollens.readers.formulas.shortcuts import parse_rule
from tollens.readers.formulas.statements import split_formulas
from tollens.readers.formulas.together import Together, parse_formula, read_together

__all__ = [
    "Together",
    "is_plainly_words",
    "looks_like_formula",
    "may_be_english",
    "parse_draft",
    "parse_formula",
    "parse_rule",
    "read_together",
    "show",
    "show_term",
    "split_at_slash",
    "split_formulas",
    "split_sequent",
]
