"""Speech in quotation marks. It asserts nothing, unless it holds the conclusion, and so is the argument to check."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Edit, Span
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.wording import pattern

_SPEECH: Final = regex(
    r"""(?<![\w\\])(?:"(?=[^\s"])[^"]*+(?<=[.,?!…—])"|“[^“”]*+(?<=[.,?!…—])”)(?!\w)"""
    r"""|(?<!\S)['‘](?=[A-Za-z])(?:[^'‘’]|(?<=\w)['’])*+(?<=[.,?!…—])['’](?!\w)"""
)
_SAID: Final = r"""(?:said|says|asked|asks|added|adds|continued|went on|replied|answered|explained|observed|remarked
    |murmured|muttered|whispered|declared|announced|concluded|reasoned|argued|insisted|snapped|growled|sighed|cried
    |mused|began|noted|pointed out|exclaimed|shouted|barked|grunted|drawled|told \w+(?: \w+)?)"""
_WHO: Final = r"""(?:he|she|i|(?:the|my|her|his|our)(?: [\w-]+){1,2}?
    |(?-i:(?:[A-Z][a-z]{1,3}\. )?[A-Z][\w-]+(?: [A-Z][\w-]+){0,2}))"""
_TAG: Final = rf"""(?:(?P<who>{_WHO}) {_SAID}|{_SAID} (?P<whom>{_WHO}))(?: \w+ly| at last| to \w+(?: \w+)?)?
    (?:, \w+ing(?: [\w-]+){{0,7}}| with an? \w+(?: \w+)?)?"""
_INSINCERE: Final = r"\b(?:jok|kidd|lying|sarcas|ironic|false|wrong|mock|teas|wink|pretend|quot|mistak|facetious)"
_MOST_SPEECHES: Final = 50
_LONGEST_TAG: Final = 120


def speeches_in(text: Span) -> list[range]:
    """Each quotation of several words that ends in a mark of its own, with its quotation marks."""
    found = _SPEECH.finditer(text.source, text.start, text.end)
    return [range(*one.span()) for one in found if " " in one[0] or one[0][1:-2].isalpha()]


def unquoting(text: Span, speeches: list[range]) -> list[Edit] | None:
    """What leaves the words of one speaker bare, without "said Agnes". None if there may be two speakers."""
    if len(speeches) > _MOST_SPEECHES:
        return None
    source, edits, speakers, narrated = text.source, [], set(), []
    edges = [range(text.start, text.start), *speeches, range(text.end, text.end)]
    for before, after in pairwise(edges):
        gap = source[before.stop : after.start]
        closing = pattern(rf"\s*{_TAG}(?P<mark>[.,:;]|\s*$)").match(gap[:_LONGEST_TAG]) if before else None
        told = closing.end() if closing else 0
        last = max(told, len(gap) - _LONGEST_TAG)
        opening = pattern(rf"(?:^|(?<=[.!?]\s)|(?<=\n))\s*{_TAG}[,:]\s*$").search(gap[last:]) if after else None
        untold = last + opening.start() if opening else len(gap)
        tags = [tag for tag in (closing, opening) if tag]
        speakers |= {(tag["who"] or tag["whom"]).lower().split()[-1] for tag in tags}
        narration = gap[told:untold]
        narrated.append(narration)
        if any(pattern(_INSINCERE).search(tag[0]) for tag in tags) or re.search(r"\b(?:I|[Ww]e|[Yy]ou)\b", narration):
            return None
        is_reply = before and after and (not tags or "\n" in gap) and not (opening or (closing and "\n" not in gap))
        is_inside_sentence = after and narration.strip() and not narration.rstrip().endswith((".", "!", "?"))
        goes_on = before and not closing and (source[before.stop - 2] == "," or narration.lstrip()[:1].islower())
        if is_reply or is_inside_sentence or goes_on:
            return None
        if before:
            is_ended = closing and closing["mark"] != "," and source[before.stop - 2] == ","
            edits.append(Edit(before.stop - 1, before.stop + told))
            edits += [Edit(before.stop - 2, before.stop - 1, ".")] if is_ended else []
        if after:
            spaces = len(gap[untold:]) - len(gap[untold:].lstrip())
            edits.append(Edit(before.stop + untold + spaces, after.start + 1))
    is_one = (
        len(speakers - {"he", "she"}) <= 1
        and not {"he", "she"} <= speakers
        and ("i" not in speakers or len(speakers) == 1)
    )
    spoken = " ".join(source[speech.start : speech.stop] for speech in speeches)
    return sorted(edits) if is_one and not _may_shift(spoken, " ".join(narrated), speakers) else None


def _may_shift(spoken: str, narrated: str, speakers: set[str]) -> bool:
    """Whether the speaker's "I" or "you" may be someone whom the text also names."""
    if not re.search(r"(?i)\b(?:i|me|my|we|us|our|you|your)\b", spoken):
        return False
    said = content_stems(spoken)
    return not said.isdisjoint(content_stems(f"{narrated} {' '.join(speakers)}"))
