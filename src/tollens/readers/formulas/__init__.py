"""Formulas as text: reading them, telling them from English, and printing them."""

from tollens.readers.formulas.parser import parse_formula
from tollens.readers.formulas.printer import show
from tollens.readers.formulas.statements import looks_like_formula, split_formulas, split_sequent

__all__ = ["looks_like_formula", "parse_formula", "show", "split_formulas", "split_sequent"]
