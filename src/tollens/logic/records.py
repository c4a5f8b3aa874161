"""`NamedTuple`, made several times as quickly as `typing` makes it.

A short run defines hundreds of records. `typing` compiles a constructor for each and checks every annotation. Here
records of one length share a constructor's code, under their own names for its arguments.
"""

from collections import namedtuple
from collections.abc import Iterable
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING, Any, Self

__all__ = ["NamedTuple"]


class _Record(tuple[Any, ...]):
    """The methods of a named tuple."""

    __slots__ = ()
    _fields: tuple[str, ...]

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    def _replace(self, /, **changes: Any) -> Self:
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise ValueError(f"Got unexpected field names: {list(changes)!r}")
        return changed

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._asdict().items())})"


@cache
def _template(length: int) -> Any:
    return namedtuple("Template", [f"field_{at}" for at in range(length)])


def _record(name: str, other_bases: tuple[type, ...], body: dict[str, Any]) -> type:
    record: Any = type(name, (_Record, *other_bases), {**body, "__slots__": ()})
    fields = tuple(record.__annotations__)
    record._fields = record.__match_args__ = fields  # type: ignore[misc]
    record._field_defaults = defaults = {field: body[field] for field in fields if field in body}
    if fields[len(fields) - len(defaults) :] != tuple(defaults):
        raise TypeError(f"In {name}, a field without a default follows one that has a default.")
    template = _template(len(fields))
    for field, place in zip(fields, template._fields, strict=True):
        setattr(record, field, getattr(template, place))
    code = template.__new__.__code__.replace(co_varnames=("_cls", *fields), co_qualname=f"{name}.__new__")
    record.__new__ = staticmethod(FunctionType(code, template.__new__.__globals__, "__new__", (*defaults.values(),)))
    return record  # type: ignore[no-any-return]


if TYPE_CHECKING:
    from typing import NamedTuple
else:

    class _Maker(type):
        def __new__(cls, name, bases, body):
            return _record(name, bases[1:], body) if bases else super().__new__(cls, name, bases, body)

    class NamedTuple(metaclass=_Maker):
        """To be named as the first base of a record."""
