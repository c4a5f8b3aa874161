"""Words for keeping or breaking the rules of the text itself, which no symbol ties to those rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.lists.listing import has_list
from tollens.readers.layout.wording import pattern

_COMPLYING: Final = r"""\b(?:(?:meets?|met|meeting|satisf\w+|fulfil\w*|compl(?:y|ie)\w*
    |follow(?:s|ed)?|obey\w*|br(?:eak|oke)\w*
    |violat\w+|breach\w*|fail\w*|against|within) (?:\w+ ){0,4}?(?:requirements?|conditions?|criteri(?:a|on)|rules?
    |polic(?:y|ies)|terms|standards?|prerequisites?|regulations?|guidelines?)
    |(?:requirements?|conditions?|criteri(?:a|on)|rules?|policy|prerequisites?) (?:\w+ ){0,3}?(?:met|satisfied|fulfilled
    |broken|violated|breached|followed)|(?:non-?)?compliant|in (?:breach|violation|compliance))\b"""
_DEMANDING: Final = r"\b(?:must|shall|should|required?s?|needs?|ha(?:ve|s) to|may not|can(?:not|'t)|only if)\b"


def check_no_rule_is_named(statements: Sequence[Span]) -> None:
    """For those that bear on an `unknown`: "meets the requirements" may sum up the others. Raises Refusal."""
    if not any(has_list(one.plain) or pattern(_DEMANDING).search(one.plain) for one in statements):
        return
    for span in statements:
        words = None if has_list(span.plain) else pattern(_COMPLYING).search(span.plain)
        others = (one.plain for one in statements if one is not span)
        if words and any(has_list(one) or _is_a_demand(one) for one in others):
            message = f'The answer hangs on what words mean. Does "{words[0]}" speak of the rules in this text?'
            raise Refusal(Reason.WORD_MEANING, message, span, "Ask about each rule in its own words.")


def _is_a_demand(text: str) -> bool:
    """One that names the rules too, as "applicants must meet the requirements" does, says what they are no better."""
    return bool(pattern(_DEMANDING).search(text)) and not pattern(_COMPLYING).search(text)
