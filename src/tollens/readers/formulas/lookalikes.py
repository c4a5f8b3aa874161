"""Names that look like something else: 'Fa', 'PvQ', 'Equivalent', 'abs'."""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex

_ATOM: Final = regex(r"[A-Z](?:[a-z][0-9₀-₉]*)+")
SMALL: Final = regex(r"[a-z][0-9₀-₉]*")
_MAY_RUN_TOGETHER: Final = regex(
    r"\b(?:[A-Z][a-dw-z]?v[A-Z][a-dw-z]?(?:v|\b)|(?:[AE][u-z])+[A-Z][a-z]{0,2}[u-z][a-z]?\b)"
)
"""Such as 'PvQ' and 'AxFx', which parse as single atoms too. The 'n' of 'TvOn' is no textbook's term."""
NAMED_CONNECTIVES: Final = {"Equivalent": "↔", "Nand": "↑", "Nor": "↓", "Xnor": "Xnor", "ITE": "ITE"}
_ALWAYS_MEANT: Final = {"abs": 1, "sqrt": 1, "min": 2, "max": 2, "mod": 2, "pow": 2, "count": 2, "sum": 2}
"""Functions that arithmetic gives a meaning to, with the fewest places at which they can hardly mean anything else."""
MEANT_OF_NUMBERS: Final = frozenset({*_ALWAYS_MEANT, "floor", "ceil", "round", "exp", "log", "ln", "sin", "cos", "tan"})
NAMED_COMPARISONS: Final = {"Eq": "=", "Ne": "!=", "Lt": "<", "Le": "<=", "Gt": ">", "Ge": ">="}
"""sympy's. Of individuals they are predicates like any other."""


def small_letters(name: str) -> list[str]:
    """The terms of a word that has the shape of 'Rxy'. None for any other."""
    return SMALL.findall(name) if _ATOM.fullmatch(name) else []


def hides_variable(letter: str, variables: set[str], unused: set[str]) -> bool:
    """Whether a sentence letter is likely a predicate written without brackets, as 'Fx' is in '∀x Fx'."""
    if letter[0].isupper() and letter[1:] in variables:
        return True
    return not unused.isdisjoint(letter[1:]) or (len(letter) == 1 and any(name[0] == letter for name in unused))


def may_run_together(text: str) -> bool:
    return not text.islower() and bool(_MAY_RUN_TOGETHER.search(text))


def may_be_connective(name: str, places: int) -> bool:
    return name in NAMED_CONNECTIVES and (places == 3 if name == "ITE" else places >= 2)


def has_known_meaning(name: str, places: int, is_of_numbers: bool) -> bool:
    """Whether a function with a number for its result is one such as 'abs', which nobody means as an unknown one."""
    name = name.lower()  # sympy prints 'Abs' and 'Max'
    return name in MEANT_OF_NUMBERS and places > 0 and (is_of_numbers or places >= _ALWAYS_MEANT.get(name, places + 1))
