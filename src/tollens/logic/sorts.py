"""What kind of value a term has."""

from __future__ import annotations

from typing import Final, NewType

Sort = NewType("Sort", str)
"""Named as a message would name it."""

BOOL: Final = Sort("a truth value")
INDIVIDUAL: Final = Sort("an individual")
NUMBER: Final = Sort("a number")
INTEGER: Final = Sort("a whole number")
"""Only a function's result has this sort. Any place that takes a number takes a whole one."""

NUMERIC: Final = (NUMBER, INTEGER)
