"""What a document says of itself, or asks only to offer help. None of it is a rule."""

from __future__ import annotations

from typing import Final

from tollens.readers.layout.wording import pattern

_DATE: Final = r"(?:\d[\d/.-]*(?:st|nd|rd|th)?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?)"
_NOTICES: Final = rf"""(?:(?:still |do you )?(?:need|want) (?:some |more |further )?
    (?:help|information|assistance|advice)
    |(?:(?:do you |still )?have |got )?(?:any |more |a )?(?:questions?|queries)|want to (?:know|learn) more|not sure)\?
    |(?:last (?:updated|revised|reviewed|modified)|published|updated|revised)(?: on)?:?(?:,? {_DATE})+\.?
    |(?:version|revision):? v?\d[\d.]*"""
_LONGEST: Final = 60


def is_notice(text: str) -> bool:
    """ "Need help?", "Last updated: March 2026". A date from which the rules hold is no mere notice."""
    return len(text) < _LONGEST and " " in text.replace("?", " ") and bool(pattern(_NOTICES).fullmatch(text))
