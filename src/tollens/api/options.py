"""Checking the options that `check`, `verify` and `KnowledgeBase` share."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike, fspath
from typing import TYPE_CHECKING

from tollens.logic.limits import Limits, as_limits
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.options import SWITCHES, Options

if TYPE_CHECKING:
    from tollens.readers.english.lexicon.vocabulary import Vocabulary


def as_options(
    assume: object = (), syntax: object = None, vocabulary: object = None, limits: object = None, engine: str = "auto"
) -> Options:
    """What a caller passed, checked. Raises Refusal."""
    from tollens.solve.engines import check_engine

    check_engine(engine)
    if syntax is not None and (not isinstance(syntax, str) or syntax not in ("formula", "english")):
        raise Refusal(Reason.MALFORMED, f'syntax must be "formula" or "english", not {syntax!r}.')
    checked = as_limits(limits)
    return Options(_switches(assume), syntax, _vocabulary(vocabulary, checked), checked, engine)


def _switches(assume: object) -> frozenset[str]:
    names = () if assume is None else (assume,) if isinstance(assume, str) else assume
    if not isinstance(names, Iterable):
        raise Refusal(Reason.MALFORMED, f"assume must be a list of names, not {type(assume).__name__}.")
    names = list(names)
    for name in names:
        if not isinstance(name, str) or name not in SWITCHES:
            raise Refusal(Reason.MALFORMED, f"There is no switch {name!r}. The switches are {', '.join(SWITCHES)}.")
    return frozenset(names)


def _vocabulary(path: object, limits: Limits) -> Vocabulary | None:
    if path is None:
        return None
    if not isinstance(path, str | PathLike):
        raise Refusal(Reason.MALFORMED, f"vocabulary must be the path of a file, not {type(path).__name__}.")
    from tollens.readers.english.lexicon.vocabulary import parse_vocabulary
    from tollens.readers.textfile import read_text

    try:
        return parse_vocabulary(read_text(fspath(path), limits))
    except (OSError, ValueError) as error:
        raise Refusal(Reason.MALFORMED, f"The vocabulary cannot be read: {error}") from None
