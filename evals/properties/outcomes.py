"""How a case ends, if the property does not simply hold of it."""

import tollens


class Violation(Exception):
    pass


class Untested(Exception):
    """Tollens declined, which it may."""


def answer(result: "tollens.Result") -> str:
    """The verdict, or for a decline its reason."""
    return str(result.reason or result.verdict)


def is_decided(result: "tollens.Result") -> bool:
    return result.reason in (None, "inconsistent_premises")
