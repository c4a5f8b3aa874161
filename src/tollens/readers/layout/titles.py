"""What sort of heading some words are: a title, a topic, a class of cases, a condition, or one that may disown."""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import lru_cache
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.lexicon.words import analyses, forms_of
from tollens.readers.layout import topics
from tollens.readers.layout.clauses import is_auxiliary, is_mostly
from tollens.readers.layout.title_lines import has_subject_and_verb
from tollens.readers.layout.title_words import (
    ASKING,
    LONGEST,
    NUMBERING,
    PARTS,
    WORD,
    YEAR,
    has_setting,
    head_of,
    is_adjective,
    is_case,
    is_concrete,
    is_helper,
    is_narrow,
    is_people,
    is_plural,
    role_of,
)


class Sort(Enum):
    PART = auto()
    """Names a part of a document: "Overview", "Who can apply"."""
    TOPIC = auto()
    """Says what its rules are about: "Parental Leave"."""
    TASK = auto()
    """Names a task, or one variant of several, for which its rules hold: "Cancel pending order", "Gold tier"."""
    CLASS = auto()
    """Names those whom its rules are for: "Part-time employees"."""
    CONDITION = auto()
    SETTING = auto()
    """Narrows its rules in some other way: "At weekends"."""


class Title(NamedTuple):
    sort: Sort
    words: str
    """Without its number. Of a class or a condition, only the words that state it."""
    is_sure: bool = False
    """Whether it can be nothing but a restriction."""
    may_list: bool = False
    """Whether plain statements under it may be criteria or alternatives, and no facts: "Who can apply"."""
    may_report: bool = False
    """Whether it may say whose word they are: "Claims"."""


_PLAIN_SIGNS: Final = regex(r"[\w $€£%&/,:.()+?–—-]*(?:(?<=\w)'[\w $€£%&/,:.()+?–—-]*)*")
_INTRODUCING: Final = regex(
    r"(?i)(?:the |our )?(.+?) (?:(?:is|are)(?: calculated| set| determined| charged| handled)?|works?) as follows"
)
_APPLYING: Final = regex(
    r"(?i)(?:the following|these) (?:general )?(rules|terms|conditions|policies|requirements|guidelines|provisions)"
    r" (?:also )?apply(?: (.+?))?\.?"
)
_SAID_THINGS: Final = word_set("facts fact statements premises things points sayings lines words")
"""What a heading has before these may say what the statements under it are worth."""
_LISTS: Final = word_set(
    """criteria conditions requirements prerequisites qualifications eligibility checklist options choices possibilities
    outcomes consequences reasons grounds causes triggers signs symptoms violations offences offenses misconduct"""
)
_GOODS: Final = word_set("electronics software hardware clearance sale media music apparel beauty outlet perishables")
_VARIANTS: Final = word_set(
    """tier plan class level grade shift edition package membership account zone site campus branch office cabin fare
    status phase season track division category rate version"""
)
"""After another word, these name one of several: "Gold tier"."""
_GRADES: Final = word_set("premium gold silver bronze platinum standard pro plus economy business enterprise deluxe")
_REVISING: Final = word_set(
    """correction corrections update updates change edit edits modification replacement withdrawal revocation adjustment
    alteration suspension"""
)
"""Alone, these may head words that replace earlier ones."""


@lru_cache(maxsize=2_000)
def title_of(heading: str, ruled: frozenset[str] = frozenset()) -> Title | None:
    """None for a heading that may disown what stands under it, or that says something itself.

    `ruled` has the words of it that the rules under it use too, as "sample" in "Samples must be chilled".
    """
    text = heading.replace("’", "'").strip("#* ").rstrip(":").strip()
    text = text[number.end() :] if (number := NUMBERING.match(text)) else text
    if introducing := _INTRODUCING.fullmatch(text):
        text = introducing[1]
    elif applying := _APPLYING.fullmatch(text):
        text = re.sub(r"(?i)^to (?:all )?", "for ", applying[2]) if applying[2] else applying[1]
    words = [word.lower() for word in WORD.findall(text)]
    if heading.endswith(":") and words and words[-1] in NEVER_CONTENT - {"only", "over", "under", "more", "less"}:
        return None  # it waits for a list
    if len(words) > 2 * LONGEST or not _PLAIN_SIGNS.fullmatch(text) or re.search(r"[.?] [A-Z]|\.$", text):
        return None
    if len(words) == 1 and words[0] in _REVISING:
        return None
    if not words:
        return Title(Sort.PART, "") if number else None
    if topics.names_a_part(text, False) or words in (["everyone"], ["frequently", "asked", "questions"]):
        return Title(Sort.PART, text)
    if not {"following", "these", "let's", "let"}.isdisjoint(words) or (heading.endswith(":") and "below" in words):
        return None
    if condition := _condition(text, words):
        if heading.endswith(":") and words[0] not in ("if", "unless", "when", "where", "while", "in"):
            return None  # "You qualify if you work:" leads in a list
        return None if any(word in Mark.ATTITUDE and role_of(word) is None for word in words[:3]) else condition
    roles = {_role(word, words[at + 1 :], word in ruled) for at, word in enumerate(words)}
    if None in roles or len(words) > LONGEST or _is_about_talk(words):
        return None
    title = _title(text, words, "narrowing" in roles)
    may_list = words[0].partition("'")[0] in ASKING or not _LISTS.isdisjoint(words)
    return title and title._replace(
        may_list=may_list, may_report="said" in roles and not (title.is_sure and title.sort is Sort.TASK)
    )


def _role(word: str, following: list[str], is_ruled: bool) -> str | None:
    """A noun that could disown only names a subject where the rules speak of it, or before a noun: "Drama club"."""
    role = role_of(word, following)
    if role is not None or not forms_of(word, "noun") or word in NEVER_CONTENT:
        return role
    noun = "".join(following[:1])
    is_limiting = any(lemma in Mark.PRIVATIVE or lemma in Mark.LIMITING for lemma in lemmas_of(word))
    if is_ruled:
        return None if is_limiting and noun in PARTS else "said"
    is_of_a_thing = noun not in PARTS and bool(forms_of(noun, "noun")) and role_of(noun) in ("", "said", "matter")
    return "said" if is_of_a_thing and not (is_limiting or topics.names_talk(noun)) else None


def words_of(heading: str) -> frozenset[str]:
    return frozenset(word.lower() for word in WORD.findall(heading.replace("’", "'")))


def restricts(heading: str) -> bool:
    """Whether it names only some people or things, even as the title of a whole text."""
    title = title_of(heading)
    return title is not None and title.sort is Sort.CLASS and (title.is_sure or names_people(title))


def has_a_subject(heading: str) -> bool:
    """Whether it names something that a case may fall outside of: "Probation", unlike "Club rules"."""
    title = title_of(heading)
    if title is None or title.sort is Sort.PART or title.may_list:
        return False
    return title.words.split()[-1].lower() not in PARTS and not topics.has_name_of_part(title.words)


def is_run_in_heading(label: str) -> bool:
    """Not so a speaker: "Ann: ...", "Clerk: ..."."""
    title, last = title_of(label), label.split()[-1].lower()
    is_speaker = not analyses(last) or label.split()[0] in Mark.MALE or label.split()[0] in Mark.FEMALE
    is_speaker |= is_people(last) and not is_plural(last)
    is_said = title is not None and title.may_report and not is_plural(last)
    return title is not None and not (is_speaker or is_said or topics.names_a_writing(label)) and len(label.split()) < 7


def names_goods(title: Title) -> bool:
    """ "Furniture" and "Clearance" may say which items a rule is about, unlike "Returns"."""
    return any(word in _GOODS or (not is_people(word) and is_concrete(word)) for word in title.words.lower().split())


def is_denying(title: Title) -> bool:
    return any(role_of(word) == "denying" for word in WORD.findall(title.words.lower()))


def _condition(text: str, words: list[str]) -> Title | None:
    """ "If you're under 18", "You're from Peru", "What happens if you pay late". "When you can claim" is a topic."""
    if stated := re.match(r"(?i)(?:if|in the event that) (.+)", text):
        return Title(Sort.CONDITION, stated[1], is_sure=True)
    if denied := re.match(r"(?i)unless (.+)", text):
        return Title(Sort.CONDITION, f"it is not the case that {denied[1]}", is_sure=True)
    if any(word.removesuffix("'t") in MODALS or word == "cannot" for word in words):
        return None
    if hinted := re.match(r"(?i)(?:when|where|while) (you\b.+|an? .+|the .+)|(?:what|[\w ]+?) if (you\b.+)", text):
        return Title(Sort.CONDITION, (hinted[1] or hinted[2]).rstrip("?"))
    is_clause = words[0].partition("'")[0] == "you" or (words[0] == "your" and any(map(is_auxiliary, words)))
    return Title(Sort.CONDITION, text) if is_clause and len(words) > 1 else None


def _title(text: str, words: list[str], is_narrowed: bool) -> Title | None:
    first = words[0]
    content = [word for word in words if word not in NEVER_CONTENT and not is_helper(word)]
    is_question = first.partition("'")[0] in ASKING or (is_auxiliary(first) and text.endswith("?"))
    if not is_question and not _is_order(words) and has_subject_and_verb(text):
        return None
    if PARTS.issuperset(word for word in content if not YEAR.fullmatch(word)):  # "2019 policy" may be out of date
        return Title(Sort.PART, text) if content and PARTS.issuperset(content) else None
    if not is_question and (named := _class(text, words)):
        return named
    if not is_question and (variant := _variant(text, words)):
        return Title(Sort.TASK, variant, is_sure=True)
    if is_narrowed or first in PREPOSITIONS - {"about"} or has_setting(words) or "if" in words:
        return Title(Sort.SETTING, text)
    is_order = _is_order(words) and PARTS.isdisjoint(words[1:])
    is_deed = "ing" in forms_of(first, "verb") and len(words) > 1 and PARTS.isdisjoint(words[1:])
    is_deed = is_deed and (len(words) > 2 or not forms_of(first, "noun") or not forms_of(words[1], "noun"))
    return Title(Sort.TASK if is_order or is_deed or (is_question and is_auxiliary(first)) else Sort.TOPIC, text)


def _variant(text: str, words: list[str]) -> str:
    """The words that pick out one of several: "Gold" of "Gold tier", or an adjective alone."""
    if len(words) == 1:
        is_grade = is_mostly(words[0], "adjective") or words[0] in _GRADES
        return text if is_grade and not words[0].endswith("ing") and not role_of(words[0]) else ""
    if words[0] in _VARIANTS and len(words) == 2 and len(words[1]) < 3:
        return text
    is_one = len(words) < 4 and words[-1] in _VARIANTS and NEVER_CONTENT.isdisjoint(words) and not _is_order(words)
    is_product = words[-1] in ("membership", "account", "plan", "package")  # "Gym membership" is the only one
    is_one = is_one and (not is_product or words[0] in _GRADES or is_adjective(words[0]) or is_people(words[0]))
    return text.rpartition(" ")[0] if is_one else ""


def _is_order(words: list[str]) -> bool:
    is_verb = is_mostly(words[0], "verb") and (len(words) > 2 or not forms_of(words[0], "noun"))
    is_verb = is_verb or words[1:2] in (["the"], ["a"], ["an"], ["your"])
    return len(words) > 1 and "" in forms_of(words[0], "verb") and is_verb and not is_auxiliary(words[1])


def names_a_state(title: Title) -> bool:
    """As "Cancel pending order" does: its task is done only to some things."""
    return any(is_adjective(word) or role_of(word) == "narrowing" for word in title.words.lower().split()[1:-1])


def _class(text: str, words: list[str]) -> Title | None:
    if stated := re.fullmatch(r"(?i)(?:applies to|only for|for) (.+?)(?: only)?|(.+?) only|.+ \((.+) only\)", text):
        phrase = stated[1] or stated[2] or stated[3]
        return Title(Sort.CLASS if head_of(phrase) else Sort.SETTING, phrase, is_sure=True)
    for part in re.split(r"(?i) for |: | [-–—] | ?[()]", text)[1:]:  # "Rules for members", "Leave: part-time staff"
        if (head := head_of(part)) and (is_people(head) or (is_narrow(part) and is_case(head))):
            return Title(Sort.CLASS, part, is_sure=is_narrow(part))
    head, forms = head_of(text), forms_of(words[0], "verb")
    is_task = ("" in forms and is_mostly(words[0], "verb")) or ("ing" in forms and not is_people(head))
    if head and is_case(head) and not (is_task and len(words) > 1):
        return Title(Sort.CLASS, text, is_sure=is_narrow(text))
    if len(words) > 2 and is_people(words[-2]) and is_adjective(words[0]):  # "Part-time employee benefits"
        return Title(Sort.CLASS, text.rpartition(" ")[0])
    return None


def is_picked_out(title: Title) -> bool:
    """Whether a class is plainly some of its kind: "Late claims", "Claims over $50", unlike "Travel claims"."""
    words = title.words.lower().split()
    return names_people(title) or is_adjective(words[0]) or words[0] in _GOODS or words[-1] != head_of(title.words)


def has_head(title: Title, noun: str) -> bool:
    return noun in lemmas_of(head_of(title.words) or title.words.split()[-1].lower())


def names_people(title: Title) -> bool:
    return is_people(head_of(title.words) or title.words.split()[-1].lower())


def _is_about_talk(words: list[str]) -> bool:
    """As "Unwelcome facts" and "What Bo wrote" are."""
    is_reported = any(
        "" not in forms_of(word, "verb")
        and is_mostly(word, "verb")
        and not word.endswith("ing")
        and at == len(words) - 1
        for at, word in enumerate(words)
        if any(lemma in Mark.ATTITUDE for lemma in lemmas_of(word)) and not role_of(word)
    )
    return is_reported or words[-1] in _SAID_THINGS or words[0] == "from"
