"""Words in a rule that only name or illustrate the phrase before them: "(SSA)", ", such as a passport,".

They cannot narrow the rule, so it is read without them. They may widen it, so they still stand in the way of an
`unknown` that they could settle.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.acronyms import long_form
from tollens.readers.english.item_marks import ALL_MARKS
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import PREPOSITIONS, SUBJECT_PRONOUNS, word_set
from tollens.readers.english.lexicon.words import commonest_use
from tollens.readers.english.spelling import FINITE_AUXILIARIES
from tollens.readers.english.tokens import Token
from tollens.readers.english.unread import LIMITS

_EXAMPLES: Final = regex(
    r"(?:for (?:example|instance)|e\.?g\.?|such as|including(?:(?: ,)? but not limited to)?)(?: [,:])? "
)
_NAMINGS: Final = regex(r"(?:also |sometimes |formerly |previously )?(?:known as|called|referred to as) |like ")
_CALLED: Final = regex(r"(?:this is|these are) (?:also |sometimes )?(?:called|known as) |we call (?:this|these) ")
_FILE: Final = regex(r"(?:pdf|docx?|xlsx?|odt|csv)(?: ,)?(?: [\d.]+ ?(?:[km]b|pages?)(?: ,)?)*")
"""What a link leads to."""
_DASHES: Final = ("-", "—", "–")
CONDITIONS: Final = word_set("if unless when whenever where provided providing once until")
_BREAKS: Final = CONDITIONS | FINITE_AUXILIARIES | SUBJECT_PRONOUNS
_JOINERS: Final = ("and", "or", "and/or")
_UNFOLDED: Final = CONDITIONS | PREPOSITIONS | word_set("and or but except without only until")
"""A bracket that starts with one of these goes on with its sentence."""


def glosses_in(tokens: Sequence[Token]) -> list[list[range]]:
    """The ways to cut out every gloss. An example list may end at one comma or another, and the longer comes first."""
    words = [token.text for token in tokens]
    ways: list[list[range]] = [[], []]
    at = 1
    while at < len(words):
        cuts = _in_brackets(words, at) if words[at] == "(" else _set_off(words, at)
        for way, cut in zip(ways, (*cuts[:1], *cuts[-1:]), strict=False):
            way.append(cut)
        at = cuts[0].stop if cuts else at + 1
    return [] if not ways[0] else ways[: 1 + (ways[0] != ways[1])]


def unbracketed(tokens: Sequence[Token]) -> list[Token]:
    """With "(or a deputy)" as "or a deputy", and with a comma for the dash in "- as long as"."""
    words = [token.text.lower() for token in tokens]
    opening = [cut for cut in bracketed(words) if words[cut.start + 1] in _UNFOLDED]
    dropped = {at for cut in opening for at in (cut.start, cut.stop - 1)}
    kept = []
    for at, token in enumerate(tokens):
        goes_on = token.text in _DASHES and "".join(words[at + 1 : at + 2]) in _UNFOLDED - {"to"}
        if at not in dropped:
            kept.append(token._replace(text=",") if goes_on else token)
    return kept


def bracketed(words: Sequence[str]) -> Iterator[range]:
    """The outermost brackets, each with its two marks."""
    depth = start = 0
    for at, word in enumerate(words):
        if word == "(":
            depth, start = depth + 1, start if depth else at
        elif word == ")" and depth:
            depth -= 1
            yield from [range(start, at + 1)] if not depth else []


def _in_brackets(words: list[str], at: int) -> list[range]:
    cut = next(bracketed(words[at:]), None)
    inside = words[at + 1 : at + cut.stop - 1] if cut and not cut.start else []
    if not inside or not ALL_MARKS.isdisjoint(inside):
        return []
    text = " ".join(inside).lower()
    opening = _EXAMPLES.match(text) or _CALLED.match(text) or _NAMINGS.match(text)
    rest = text[opening.end() :].split() if opening else []
    is_gloss = bool(rest) and rest[0] not in CONDITIONS and LIMITS.isdisjoint(rest)
    is_gloss = is_gloss or bool(_FILE.fullmatch(text))
    is_short_form = len(inside) == 1 and (bool(long_form(inside[0], words[:at])) or text in ("s", "es", "ren"))
    return [range(at, at + len(inside) + 2)] if is_gloss or is_short_form or long_form(words[at - 1], inside) else []


def _set_off(words: list[str], at: int) -> list[range]:
    """Examples after a comma or a dash. In "for example if you move", the condition stays."""
    lower = [word.lower() for word in words]
    ahead = " ".join(lower[at + 1 : at + 10]) + " "
    opening = _EXAMPLES.match(ahead) if words[at] in (",", *_DASHES) else None
    opening = opening or (_CALLED.match(ahead) if words[at] in _DASHES else None)
    start = at + 1 + len(opening[0].split()) if opening else len(words)
    if start >= len(words):
        return []
    if lower[start] in CONDITIONS:
        return [range(at + 1, start)]
    marks = [end for end in range(start, len(words)) if words[end] in (",", ";", *_DASHES, *ALL_MARKS)]
    found: list[range] = []
    for count, end in enumerate([*marks, len(words)]):
        said = lower[start:end]
        if not _only_lists(said) or ("(" in said) != (")" in said):
            break
        has_joiner, is_last = any(word in _JOINERS for word in said), end == len(words) or words[end] != ","
        following = "".join(lower[end + 1 : end + 2])
        if has_joiner or not count or is_last:
            # The closing comma stays where the sentence needs one: "if you have pets, such as cats, you pay".
            keeps_mark = is_last or following in (*_BREAKS - FINITE_AUXILIARIES, *_JOINERS, "but", "then")
            keeps_mark = keeps_mark or (lower[0] in CONDITIONS and "," not in lower[:at])
            closes_dash = words[at] in _DASHES and words[end : end + 1] == [words[at]]
            found.insert(0, range(at, end + (closes_dash or not keeps_mark)))
        if has_joiner or is_last or following in PREPOSITIONS or (following in _JOINERS and not count):
            break
    return found


def _only_lists(words: list[str]) -> bool:
    """Whether no condition, limit or further duty can be among them."""
    verbs = (word for joiner, word in pairwise(words) if joiner in _JOINERS)
    has_verb = any(commonest_use(word) == "verb" and not word.endswith(("ing", "ed", "s")) for word in verbs)
    is_framed = any(word in Mark.FRAMING for word in words) or "as long as" in " ".join(words)
    return bool(words) and _BREAKS.isdisjoint(words) and LIMITS.isdisjoint(words) and not has_verb and not is_framed
