"""Reading JSON values without trusting them. Types are compared exactly, because Python takes `true` for 1."""

import sys
from typing import Any

LEAST_WORK, WORK_PER_CHARACTER = 10_000_000, 4


class InvalidCertificate(ValueError):
    """The certificate does not prove what it claims, or is not a certificate at all."""


class TooCostly(InvalidCertificate):
    """Checking was given up, so nothing is proven."""


class Work:
    """Whatever can cost more than reading the certificate is paid for here, in units of about a microsecond."""

    def __init__(self, units: int = 0, certificate: object = None) -> None:
        self.spent, self._allowed, self._unmeasured = 0, units or LEAST_WORK, certificate

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self._allowed and self._unmeasured:  # a long one is allowed more, but few need measuring
            import json

            try:
                self._allowed += WORK_PER_CHARACTER * len(json.dumps(self._unmeasured))
            except (TypeError, ValueError, RecursionError):
                raise InvalidCertificate("this is not valid JSON") from None
            self._unmeasured = None
        if self.spent > self._allowed:
            raise TooCostly("it takes too much work to check")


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
    return sys.intern(value)  # so that long names are quick to compare


def integers(value: object, start: int, stop: int, what: str) -> list[int]:
    """An array of integers from `start` up to, but not including, `stop`."""
    for item in (items := array(value, what)):
        if type(item) is not int or not start <= item < stop:
            raise InvalidCertificate(f"{what} must be whole, at least {start} and less than {stop}")
    return items
