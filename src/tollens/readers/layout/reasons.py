"""One sentence that holds both a premise and its conclusion: "P, so Q", "Q because P", "since P, Q"."""

import re
from typing import Final

from tollens.logic.span import Span
from tollens.readers.layout.markers import after_conclusion_marker
from tollens.readers.options import Options

_AUXILIARY: Final = r"\b(?:is|are|was|were|am|must|can|cannot|will|does|do|did|has|have|may|should)\b"
_THEREFORE: Final = re.compile(
    r"(?:[,:—]\s*|\s--?\s+)(?P<marked>(?:and )?(?:so|therefore|thus|hence|ergo|consequently|it follows"
    r"|we (?:can )?conclude)|which (?:means|implies|shows|proves)(?: that)?)\b"
    r"|\s(?P<bare>(?:and )?(?:therefore|thus|hence|ergo|consequently))\b"
)
_FRONTED_REASON: Final = re.compile(r"(?:since|because)\s+", re.IGNORECASE)
_TRAILING_REASON: Final = re.compile(
    r"(?:,\s*|(?<!not)(?<!only)\s+)(?:because(?! of)|since)\s+|,\s*(?:given|seeing) that\s+"
)


def split_at_therefore(sentence: Span) -> tuple[list[Span], Span] | None:
    """The premise, if there is one, and the conclusion. In "Tom is therefore tall", all of it is the conclusion."""
    match = _THEREFORE.search(sentence.source, sentence.start, sentence.end)
    if match is None:
        return None
    word = match["marked"] or match["bare"]
    before = sentence.at(sentence.start, match.start()).stripped()
    after = sentence.at(match.end() - len(word), sentence.end)
    claim = (
        sentence.at(match.end(), sentence.end).stripped()
        if word.startswith("which")
        else after_conclusion_marker(after)
    )
    if not claim or not claim.text:
        return None
    if re.match(_AUXILIARY, claim.text) and word.endswith("so"):
        return None  # "Ann sings, and so does Joe"
    if word.startswith("and"):
        # "If it rains, the road is wet and hence slippery" concludes nothing.
        has_subject = re.search(rf"\S\s+{_AUXILIARY}", claim.text) or not claim.text[0].islower()
        is_rule = re.search(r"(?i)\b(?:if|when|whenever|unless)\b", before.text) and not match["marked"]
        return ([before], claim) if (has_subject or match["marked"]) and not is_rule else None
    is_subject = match["bare"] and len(before.text) > 1 and len(before.text.split()) <= 3 and len(claim.text) > 2
    if re.search(_AUXILIARY + "$", before.text) or re.match(_AUXILIARY + "(?!.*[?]$)", claim.text):
        return [], sentence
    if is_subject and re.match(r"[a-z]+(?:s|ed)\b(?<!this)", claim.text) and not re.search(_AUXILIARY, claim.text):
        return [], sentence
    return [before], claim


def split_at_reason(sentence: Span, options: Options) -> tuple[Span, Span] | None:
    """The reason, and the claim that it is given for."""
    source, start, end = sentence[:3]
    if opening := _FRONTED_REASON.match(source, start, end):
        commas = re.compile(r",\s*(?!\s|(?:and|or|but|nor)\b)").finditer(source, start, end)
        splits = [(sentence.at(opening.end(), comma.start()), sentence.at(comma.end(), end)) for comma in commas]
        splits = [(reason, after_conclusion_marker(claim) or claim) for reason, claim in splits[:20]]
        if len(splits) > 1:
            from tollens.readers.english.parsing import is_readable

            splits = [pair for pair in splits if all(is_readable(half, options.limits) for half in pair)]
        return splits[0] if len(splits) == 1 else None
    if joint := _TRAILING_REASON.search(source, start, end):
        claim = sentence.at(start, joint.start())
        is_time = joint[0].strip() == "since" and re.search(r"\b(?:has|have|had|ever)\b", claim.text)
        return None if is_time else (sentence.at(joint.end(), end), claim)
    return None
