"""Reading JSON values without trusting them. Types are compared exactly, because Python takes `true` for 1."""

from typing import Any


class InvalidCertificate(ValueError):
    """The certificate does not prove what it claims, or is not a certificate at all."""


class TooCostly(InvalidCertificate):
    """Checking was given up, so nothing is proven."""


def record(value: object, keys: set[str], what: str) -> dict[str, Any]:
    if type(value) is not dict or value.keys() != keys:
        raise InvalidCertificate(f"{what} must be an object with exactly the keys {', '.join(sorted(keys))}")
    return value


def array(value: object, what: str) -> list[Any]:
    if type(value) is not list:
        raise InvalidCertificate(f"{what} must be an array")
    return value


def name(value: object, what: str) -> str:
    if type(value) is not str:
        raise InvalidCertificate(f"{what} must be a string")
    return value


def integers(value: object, start: int, stop: int, what: str) -> list[int]:
    """An array of integers from `start` up to, but not including, `stop`."""
    items = array(value, what)
    for item in items:
        if type(item) is not int or not start <= item < stop:
            raise InvalidCertificate(f"{what} must be whole, at least {start} and less than {stop}")
    return items
