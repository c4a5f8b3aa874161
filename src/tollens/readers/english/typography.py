"""Typographic marks, which mean the same as the plain ones."""

from __future__ import annotations

import unicodedata
from typing import Final

_PLAIN: Final = str.maketrans("’‘ʼ´`“”„«»‐‑–―\u200b\ufeff\u2060", "'''''\"\"\"\"\"--——   ")


def straighten(text: str) -> str:
    """Plain quotes, hyphens and spaces for typographic ones, keeping every position."""
    return text.translate(_PLAIN)


def joined_up(text: str) -> str:
    """With no soft hyphen, and each accent joined to its letter."""
    return unicodedata.normalize("NFC", text.replace("\u00ad", ""))
