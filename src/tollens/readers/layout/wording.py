"""Patterns of words, written so that they can be read."""

from __future__ import annotations

import re
from functools import cache


@cache
def pattern(wordings: str, end: str = "") -> re.Pattern[str]:
    """Compiled on first use. A line break in the wordings is layout, and a space is any white space."""
    source = re.sub(r"\n *", "", wordings).replace("['’]", "'").replace(" ", r"\s+").replace("'", "['’]")
    return re.compile(f"(?:{source}){end}", re.IGNORECASE)
