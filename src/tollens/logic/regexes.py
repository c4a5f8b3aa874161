"""Regular expressions that are compiled on first use, since compiling them all takes longer than a short run."""

import re
from typing import Any, cast


class _Deferred:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)
        return value


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`. Call the methods of the result: the functions of `re` do not take it."""
    return cast("re.Pattern[str]", _Deferred(pattern, flags))
