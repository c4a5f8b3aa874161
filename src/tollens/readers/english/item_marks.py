"""The marks by which the layout shows the parts of a list within one statement."""

from __future__ import annotations

from typing import Final

MARKS: Final = ("•", "◦", "▪")
"""Before an item, by how deeply it is nested."""
RUN_ON: Final = "‣"
"""Before items that have only commas, "and" or "or" between them."""
TAIL: Final = "◂"
"""Before words that finish the sentence after its list."""
ALL_MARKS: Final = frozenset({*MARKS, RUN_ON, TAIL})
