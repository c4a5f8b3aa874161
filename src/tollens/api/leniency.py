"""Where even `likeliest` does not guess that a doubt about words comes to nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tollens.readers.english.phrasing import modal_of

if TYPE_CHECKING:
    from tollens.api.gate import Hindrance
    from tollens.readers.english.statements import English

_SEVERAL: Final = 2


def is_too_doubtful(hindrance: Hindrance, english: English) -> bool:
    """A scenario mostly meets some rule of its policy, so there a near miss in wording is likelier a hit.

    That what may or must be done is also done remains a weak doubt.
    """
    symbols = english.discourse.symbols
    duties = sum(bool(modal_of(one.mood)) for one in symbols.predicates.values())
    is_weak = hindrance.is_remote or any(modal_of(link.mood) for link in hindrance.links)
    return (bool(symbols.scales) or duties >= _SEVERAL) and not is_weak
