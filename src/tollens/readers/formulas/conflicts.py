"""What keeps some statements from being read together."""

from __future__ import annotations

from enum import Enum


class Use(Enum):
    """As a message would say it."""

    ARITHMETIC = "a number"
    NUMERAL = "equal to a numeral"
    ARGUMENT = "an argument"
    VARIABLE = "a quantified variable"
    VALUE = "a value of an enum"
    LABEL = "a name"
    LETTER = "a sentence letter"
    PREDICATE = "a predicate"
    FUNCTION = "a function"
    ENUM = "an enum"


class Clash(Exception):
    """Two uses that cannot both stand, each with the name that shows it."""

    def __init__(self, first: tuple[Use, str], second: tuple[Use, str]) -> None:
        super().__init__(first, second)
        self.uses = first, second


class Changed(Exception):
    """Further statements change how the earlier ones are read."""
