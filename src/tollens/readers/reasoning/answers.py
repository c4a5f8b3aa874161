"""The final answer, which has no words of the matter: "Answer: yes", "So the statement is false"."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Span
from tollens.logic.verdict import Verdict
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.moves import FALSE, OPEN, TRUE, UNPROVED

_SURELY: Final = r"(?: (?:therefore|thus|indeed|definitely|logically|clearly|necessarily|also|then))*"
_SUBJECT: Final = rf"""
    (?:(?:the|my|our|this|your)(?: (?:final|correct|given|proposed|original|short|right|best|conditional))*
      (?: (?:answer|statement|conclusion|claim|argument|hypothesis|inference|verdict|result|proposition))
      (?: to (?:the|your|this) question)?|it|conclusion|argument|statement|(?:i|we)(?:'ll| will)? (?:answer|go with))
    {_SURELY}(?: is| must be| would be| should be| remains|'s)?{_SURELY}[:,]?
"""
_FROM: Final = r"""
    (?: (?:from|given|based on|by|with) (?:the|these)(?: given)? (?:premises|information|facts|rules)
      (?: given| alone)?)?
"""
_ANSWERS: Final = (
    (r"yes|true|correct|valid|entailed|entailment|proved|proven|supported|follows|holds|does follow|guaranteed", TRUE),
    (r"no|false|incorrect|refuted|contradicted|disproved|not true", FALSE),
    (
        r"""unknown|uncertain|undetermined|indeterminate|inconclusive|neutral|unclear|maybe
        |(?:(?:we|i|one) )?(?:cannot|can't|can not) (?:be determined|be known|tell|say|determine|know|be sure)
      |impossible to (?:tell|say|know|determine)
        |(?:not enough|insufficient) information""",
        OPEN,
    ),
    (
        r"""invalid|not (?:valid|entailed|supported|guaranteed|necessarily(?: true)?)|(?:no, )?not necessarily
        |(?:does not|doesn't)(?: necessarily| logically)? follow|(?:cannot|can't) be (?:concluded|inferred|proved)
        |we (?:cannot|can't) conclude (?:that|this)""",
        UNPROVED,
    ),
)
_DRESSING: Final = r"""\\(?:boxed|text)|[{}$"“”✓✔✅❌✗]|️|(?:^|(?<=\s)(?=\())\(?(?-i:[A-E])[).]\s+|\s+\((?-i:[A-E])\)$"""
_SETTLING: Final = r"""
    (?:this|that|which) (?:(?P<proves>proves|establishes|confirms)|disproves|refutes) the (?:statement|claim|conclusion)
"""
_ASKING_IF_IT_FOLLOWS: Final = r"""
    \b(?:follow|conclude|infer|deduce|valid|entail|imply|necessarily|must|guarantee|mean|say|prove|show|know|sure
      |certain)
"""
ANNOUNCING: Final = r"(?:(?:the|my|final|short|correct) )*(?:answer|verdict)"


def answer_in(span: Span) -> frozenset[Verdict] | None:
    """The verdicts on the question that would make it right. None if it is no such answer."""
    if settling := pattern(_SETTLING).fullmatch(span.text):
        return TRUE if settling["proves"] else FALSE
    text = pattern(_DRESSING).sub("", span.text).strip(" .")
    for words, expects in _ANSWERS:
        if pattern(rf"(?:for \w+,? )?(?:{_SUBJECT.strip()} )?(?:{words}){_FROM}(?: for (?-i:[A-Z])\w+)?").fullmatch(
            text
        ):
            return expects
    return None


def in_reply_to(question: str, expects: frozenset[Verdict]) -> frozenset[Verdict]:
    """To "Does it follow that S?", "no" does not say that S is false."""
    return UNPROVED if expects == FALSE and pattern(_ASKING_IF_IT_FOLLOWS).search(question) else expects
