"""What an `Excepting` tree can leave out, besides names and descriptions."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.tree import Definite, Name, Nominal, Nominals, NounPhrase, Pronoun, Quantified

THOSE_MENTIONED: Final = Pronoun("else")
"""The exceptions of "everyone else" and "all other guests", which the words before them supply."""


def class_of(phrase: NounPhrase) -> Nominals | None:
    """The class that an exception names: "interns", "the bedrooms", "those that are locked", "anyone under age"."""
    match phrase:
        case Quantified("", Nominal(number="sg")):
            return None  # "cash" and "web-07" each name one thing
        case Quantified("" | "a" | "any" | "each" | "all", nominal) | Definite("the", Nominal(number="pl") as nominal):
            return nominal
    return None


def is_individual(phrase: NounPhrase) -> bool:
    is_label = isinstance(phrase, Quantified) and not phrase.determiner and not class_of(phrase)
    return is_label or (isinstance(phrase, Name | Definite | Pronoun) and not class_of(phrase))
