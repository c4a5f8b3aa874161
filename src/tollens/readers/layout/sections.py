"""Which headings go, which scope the statements under them, and which stay unread."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from tollens.logic.span import Doubt, Span
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lists.listing import has_list
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.doubts import HEADS, QUALIFIES, SCOPES, SCOPES_LOOSELY
from tollens.readers.layout.markers import after_conclusion_marker, announces_conclusion
from tollens.readers.layout.title_lines import has_subject_and_verb, may_be_a_note
from tollens.readers.layout.title_words import TO_DO, is_plural
from tollens.readers.layout.titles import Sort, Title, has_a_subject, is_denying, title_of, words_of
from tollens.readers.layout.topics import names_the_working
from tollens.readers.layout.wording import pattern

_DUTY_WORDS: Final = r"""\b(?:must|shall|required?s?|eligible|entitled|allowed|permitted|covered|qualif\w+
    |may(?! be| have)|cannot|you (?:can|may|should|need|have to))\b"""
_RULE_WORDS: Final = rf"{_DUTY_WORDS}|\b(?:should|may|might|can|cannot|could|will|needs?|has to|we|if|unless)\b|'ll\b"
_OF_ANY_CASE: Final = r"(?:all|every\w*|each|any\w*|no|only|this|these|our|please|welcome|thanks?|\w+(?<![si])s)\b"
_LIMIT_WORDS: Final = r"\b(?:not|no|never|only|except|must|may|can|cannot|if|exempt|excluded|prohibited)\b|n't\b"
ANY_THING: Final = ("item", "product", "good", "goods", "thing", "purchase")
_MOST_COMPARED: Final = 30


def with_headings_sorted(statements: list[Span]) -> list[Span]:
    """Without the headings that assert and restrict nothing."""
    places = [at for at, one in enumerate(statements) if _is_heading(one)]
    if not places:
        return statements
    titles = {at: _title_at(statements, at) for at in places}
    rivals = [at for at, title in titles.items() if not title or title.sort is not Sort.PART]
    changed: dict[int, Span | None] = {}
    for at, title in titles.items():
        heading = statements[at]
        if title is None or heading.doubt is None:
            continue
        ends_a_section = is_whole_premise(heading) and any(changed.values())
        is_over_all = rivals[:1] == [at] and _is_over_all(statements, at, rivals)
        if (title.sort is Sort.PART and not ends_a_section) or (is_over_all and _only_names_the_text(heading, title)):
            changed[at] = None
        else:
            doubt = SCOPES if heading.doubt.problem == QUALIFIES.problem else SCOPES_LOOSELY
            changed[at] = heading._replace(doubt=doubt._replace(reach=heading.doubt.reach))
    return [kept for at, one in enumerate(statements) if (kept := changed.get(at, one))]


def is_whole_premise(heading: Span) -> bool:
    """Whether it was given apart, as one of several premises, so that it heads those after it."""
    return heading.part.endswith("]") and heading.text == heading.source.strip()


def level_of(heading: Span) -> int:
    """From 1. A heading with no "#" comes below all that have one."""
    return len(heading.text) - len(heading.text.lstrip("#")) or 7


def _is_heading(statement: Span) -> bool:
    doubt: Doubt | None = statement.doubt
    return doubt is not None and doubt.problem in HEADS


def _title_at(statements: Sequence[Span], at: int) -> Title | None:
    text = statements[at].plain
    if announces_conclusion(text) or (at and names_the_working(text.strip("# "))):
        return None
    under = [one.plain for one in statements[at + 1 : at + _MOST_COMPARED] if not _is_heading(one)]
    duties = [one for one in under if pattern(_DUTY_WORDS).search(one)]
    ruled = content_stems(" ".join(duties))
    title = title_of(text, frozenset(word for word in words_of(text) if not ruled.isdisjoint(content_stems(word))))
    if title is None or not any(" " in one for one in under) or (text[0].isalpha() and may_be_a_note(text, under)):
        return None
    is_asserted = not _may_complete(text, title, under) and (duties or not _may_attribute(text, title, under))
    return title if is_asserted else None


def _may_complete(text: str, title: Title, under: Sequence[str]) -> bool:
    """Whether what stands under a heading may be its items, criteria or things to do, and so no statements."""
    first = under[0]
    if text.endswith(":"):
        is_stated = first.endswith((".", ":")) or has_subject_and_verb(first) or has_list(first)
        if not is_stated and len(first.split()) < 4:
            return True
    elif first[0].islower() and any(one[0].isupper() for one in under):
        return True
    if is_denying(title) and not pattern(_LIMIT_WORDS).search(first):
        return True
    is_to_do = not TO_DO.isdisjoint(words_of(text)) and not first.endswith("?")
    return (is_to_do or (title.may_list and _may_be_criterion(first))) and not pattern(_RULE_WORDS).search(first)


def _may_attribute(text: str, title: Title, under: Sequence[str]) -> bool:
    """Whether a heading over no duties may say whose word its statements are: "Claims", "The brochure:", "Ann"."""
    if title.sort in (Sort.PART, Sort.TOPIC, Sort.TASK) and not any(map(_is_general, under)):
        return True
    name = text.strip("#*: ")
    if re.fullmatch(r"(?i)(?:the .+|\w+)(?<!s):", text) or name in Mark.MALE or name in Mark.FEMALE:
        return True
    return title.may_report and content_stems(title.words).isdisjoint(content_stems(" ".join(under)))


def _is_general(statement: str) -> bool:
    """Whether it is worded as a rule, or is about a whole class."""
    if after_conclusion_marker(Span.whole(statement)) or statement.endswith("?"):
        return False
    words = statement.lower().split()[:3]
    is_of_many = words[0] not in ("the", "my") and any(is_plural(word) for word in words[:2])
    is_marked = pattern(rf"{_RULE_WORDS}|\byour?\b|^(?:all|every\w*|each|any\w*|no|only|an?)\b").search(statement)
    return bool(is_marked) or is_of_many or has_list(statement)


def _may_be_criterion(statement: str) -> bool:
    """As "You own a flat" may, under "Who can apply"."""
    return not (pattern(_OF_ANY_CASE).match(statement) or statement.endswith("!") or has_list(statement))


def _is_over_all(statements: Sequence[Span], at: int, rivals: Sequence[int]) -> bool:
    """Whether it is the title of the whole text, with no other heading of its rank."""
    heading = statements[at]
    if heading.doubt is None or heading.doubt.reach is not None or not all(map(_is_heading, statements[:at])):
        return False
    levels = [level_of(statements[other]) for other in rivals[1:]]
    is_set_apart = at + 1 in rivals or (
        heading.text.isupper() and not any(statements[one].text.isupper() for one in rivals[1:])
    )
    return all(level > level_of(heading) for level in levels) or (is_set_apart and level_of(heading) == 7)


def _only_names_the_text(heading: Span, title: Title) -> bool:
    """As "Lab safety rules" does. Any other title stays, since the facts of a case may put it outside."""
    return title.sort in (Sort.TOPIC, Sort.TASK) and not title.is_sure and not has_a_subject(heading.plain)
