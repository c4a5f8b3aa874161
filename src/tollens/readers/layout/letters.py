"""What stands around the body of a letter or a memo: its header fields and its signature."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.layout.clauses import has_verb, is_auxiliary, is_mostly, words_in
from tollens.readers.layout.remarks import SIGNING_OFF, is_name, may_take_back
from tollens.readers.layout.wording import pattern

_FIELD: Final = regex(r"(?i)(?:(from|to|cc|bcc|date|sent|subject|re): +([^\n]{1,100})|memo(?:randum)?) *(?:\n\s*|$)")
_CONTACT: Final = regex(r"(?im)^ *(?:\w{1,6}: *)?(?:[\w.+-]+@[\w.-]+|\+?[\d ()-]{7,20}|(?:https?://|www\.)\S+) *$")
_JOBS: Final = frozenset({"assistant", "associate", "deputy"})
_MOST_FIELDS: Final = 8
_LONGEST_SIGNATURE: Final = 200


def end_of_header(text: Span) -> int:
    """Past lines such as "From: Ann" and "Subject: Badges". One "To:" alone may say whom the text holds for."""
    end = text.start
    names: list[str] = []
    while len(names) < _MOST_FIELDS and (field := _FIELD.match(text.source, end, text.end)):
        name = (field[1] or "memo").lower()
        if name in ("subject", "re") and not is_subject(field[2]):
            break
        if name in ("from", "to", "cc", "bcc") and (may_take_back(field[2]) or _has_plain_verb(field[2])):
            break
        end = field.end()
        names.append(name)
    return end if len(names) > 1 or names in (["subject"], ["re"]) else text.start


def is_subject(line: str) -> bool:
    """Whether it only names what a letter is about, as "Claim 4471, water damage" does."""
    words = re.sub(r"^\w+ #?\d+, ", "", line)
    return not may_take_back(words) and not (has_verb(Span.whole(words)) and _has_plain_verb(words))


def _has_plain_verb(text: str) -> bool:
    words = [word.lower() for word in words_in(Span.whole(text))]
    return any(is_auxiliary(word) or (is_mostly(word, "verb") and "@" not in text) for word in words[1:]) or (
        len(words) > 2 and text.endswith(".")
    )


def is_signed(tail: str, is_dashed: bool) -> bool:
    """Whether a text's last lines are names and titles, after "Best regards," or a dash."""
    closing = pattern(SIGNING_OFF, r"[,.!]?[^\S\n]*\n(?:\s*--\s*\n)?").match(tail)
    opening = closing or re.match(r"(?:--?|[–—])\s*", tail)
    signed = tail[opening.end() :] if opening else tail if is_dashed else ""
    lines = _CONTACT.sub("", signed).strip() if len(signed) <= _LONGEST_SIGNATURE else ""
    if not lines or re.search(r"[?!:]|[a-z]{4}\.", lines) or may_take_back(lines, _JOBS):
        return False
    first, *others = (line.strip() for line in lines.splitlines())
    words = re.findall(r"[^\W\d_]+", lines)
    is_titles = all(
        word[0].isupper() or word in ("of", "the", "and", "at", "from", "team", "support") for word in words
    )
    if closing:
        return is_titles or (not others and is_name(first, True))
    return is_titles and is_name(first.partition(",")[0])
