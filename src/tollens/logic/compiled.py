"""Tells a module whether it was compiled."""

from __future__ import annotations


def is_compiled(file: str) -> bool:
    """Of the module that has this `__file__`."""
    return not file.endswith((".py", ".pyc"))
