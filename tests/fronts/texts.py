"""Texts that every front is given."""

from itertools import product

UNREAD = "Wow, what weather!"
PASTED = f"If the kiln is hot, the glaze melts.\n{UNREAD}\nThe kiln is hot.\nSo the glaze melts."
GUESS = f'"{UNREAD}" makes no difference'
PROVISIONAL = {"verdict": "entailed", "provided": [f"{GUESS}."]}
LENIENT = ["--assume", "skip-unread", "--assume", "likeliest"]

_MADE_UP = ["".join(letters) for letters in product("bdgkz", "aeou", "bg")]
MANY_READINGS = " ".join(f"All {word}lorps are not {word}wugs." for word in _MADE_UP) + " Ida sings. So Ida sings."
"""Forty ambiguous sentences, whose certificate cannot list their readings."""

CLUB = """\
# Club rules

Every member who is trained is a skipper.
Every skipper is insured.

No guest is insured.
Every kayak is red.
"""
"""A base whose rules stand on lines 3, 4, 6 and 7."""
