"""What sort of heading some words are: a title, a topic, a class of cases, a condition, or one that may disown."""

import re
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.marks import listed_in
from tollens.readers.english.lexicon.qualifying import lemmas_of, may_qualify
from tollens.readers.english.lexicon.words import analyses, forms_of, has_trait, is_known
from tollens.readers.english.nouns import is_for_people
from tollens.readers.layout import topics
from tollens.readers.layout.clauses import is_auxiliary, is_mostly


class Sort(Enum):
    PART = auto()
    """Names a part of a document: "Overview", "Who can apply"."""
    TOPIC = auto()
    """Says what its rules are about: "Parental Leave"."""
    TASK = auto()
    """Names something that is done, for which its rules hold: "Cancel pending order"."""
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


NUMBERING: Final = re.compile(
    r"(?i:(?:(?:section|article|part|chapter|clause|rule|schedule|appendix|annex|title|policy) |§ ?)"
    r"(?:\d+(?:\.\d+)*[a-z]?|[ivxl]+|[a-z])\b(?:[.:)]|\s[-–—])?(?:\s+|$))|(?:\d{1,2}(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[IVX]+\.)\s+"
)
_WORD: Final = re.compile(r"[$€£]?\w[\w,.]*\d%?|[$€£]?\w+(?:-\w+)*(?:'\w+)?")
_PLAIN_SIGNS: Final = re.compile(r"[\w $€£%&/,:.()+?–—-]*(?:(?<=\w)'[\w $€£%&/,:.()+?–—-]*)*")
_ASKING: Final = word_set("who what how when where which")
_LONGEST: Final = 14
_PARTS: Final = word_set(
    """overview introduction summary scope purpose definitions general further more other additional information details
    description program programme about eligibility criteria requirements rules policy policies terms conditions
    guidelines guidance procedure procedures process checklist contents miscellaneous provisions notes basic basics key
    important applicability responsibilities obligations faq faqs apply works need know qualifies qualify eligible"""
)
_SAID_THINGS: Final = word_set("facts fact statements premises things points sayings lines words")
"""What a heading has before these may say what the statements under it are worth."""
_LISTS: Final = word_set(
    """criteria conditions requirements prerequisites qualifications eligibility checklist options choices possibilities
    outcomes consequences reasons grounds causes triggers signs symptoms violations offences offenses misconduct"""
)
_CASES: Final = word_set(
    """order purchase booking reservation account plan claim loan trip flight stay course subscription membership ticket
    payment transfer request application contract lease item good product return shipment delivery event rental"""
)
"""Abstract nouns for what a rule sorts into cases, as it does people and things."""


@lru_cache(maxsize=2_000)
def title_of(heading: str) -> Title | None:
    """None for a heading that may disown what stands under it, or that says something itself."""
    text = heading.replace("’", "'").strip("#* ").rstrip(":").strip()
    text = text[number.end() :] if (number := NUMBERING.match(text)) else text
    words = [word.lower() for word in _WORD.findall(text)]
    if heading.endswith(":") and words and words[-1] in NEVER_CONTENT - {"only", "over", "under", "more", "less"}:
        return None  # it waits for a list
    if len(words) > 2 * _LONGEST or not _PLAIN_SIGNS.fullmatch(text) or re.search(r"[.?] [A-Z]|\.$", text):
        return None
    if not words:
        return Title(Sort.PART, "") if number else None
    if topics.names_a_part(text, False):
        return Title(Sort.PART, text)
    if condition := _condition(text, words):
        return None if any(word in Mark.ATTITUDE and _role(word) is None for word in words[:3]) else condition
    roles = {_role(word, words[at + 1 :]) for at, word in enumerate(words)}
    if None in roles or len(words) > _LONGEST or _is_about_talk(words):
        return None
    title = _title(text, words, "narrowing" in roles)
    may_list = words[0] in _ASKING or not _LISTS.isdisjoint(words)
    return title and title._replace(may_list=may_list, may_report="said" in roles)


def restricts(heading: str) -> bool:
    """Whether it names only some people or things, even as the title of a whole text."""
    title = title_of(heading)
    return title is not None and title.sort is Sort.CLASS and (title.is_sure or names_people(title))


def is_plain_wording(text: str) -> bool:
    """Whether none of its words may disown or narrow what goes with it."""
    return all(_role(word) in ("", "matter", "said") for word in _WORD.findall(text.lower().replace("’", "'")))


def is_denying(title: Title) -> bool:
    return any(_role(word) == "denying" for word in _WORD.findall(title.words.lower()))


def _condition(text: str, words: list[str]) -> Title | None:
    """ "If you're under 18", "You're from Peru", "What happens if you pay late". "When you can claim" is a topic."""
    if stated := re.match(r"(?i)(?:if|in the event that) (.+)", text):
        return Title(Sort.CONDITION, stated[1], is_sure=True)
    if any(word.removesuffix("'t") in MODALS or word == "cannot" for word in words):
        return None
    if hinted := re.match(r"(?i)(?:when|where|while) (you\b.+|an? .+|the .+)|(?:what|[\w ]+?) if (you\b.+)", text):
        return Title(Sort.CONDITION, (hinted[1] or hinted[2]).rstrip("?"))
    is_clause = words[0].partition("'")[0] == "you" or (words[0] == "your" and any(map(is_auxiliary, words)))
    return Title(Sort.CONDITION, text) if is_clause and len(words) > 1 else None


def _title(text: str, words: list[str], is_narrowed: bool) -> Title | None:
    first = words[0]
    content = [word for word in words if word not in NEVER_CONTENT and not _is_helper(word)]
    is_question = first in _ASKING or (is_auxiliary(first) and text.endswith("?"))
    if not is_question and not _is_order(words) and is_sentence(text):
        return None
    if _PARTS.issuperset(content):
        return Title(Sort.PART, text) if content else None
    if not is_question and (named := _class(text, words)):
        return named
    if is_narrowed or first in PREPOSITIONS - {"about"} or any(map(_is_setting, words)) or "if" in words:
        return Title(Sort.SETTING, text)
    is_order = _is_order(words) and words[-1] not in _PARTS
    is_deed = "ing" in forms_of(first, "verb") and len(words) > 1 and words[-1] not in _PARTS
    return Title(Sort.TASK if is_order or is_deed or (is_question and first not in _ASKING) else Sort.TOPIC, text)


def _is_order(words: list[str]) -> bool:
    is_verb = is_mostly(words[0], "verb") or words[1:2] in (["the"], ["a"], ["an"], ["your"])
    return len(words) > 1 and "" in forms_of(words[0], "verb") and is_verb and not is_auxiliary(words[1])


def names_a_state(title: Title) -> bool:
    """As "Cancel pending order" does: its task is done only to some things."""
    return any(_is_adjective(word) or _role(word) == "narrowing" for word in title.words.lower().split()[1:-1])


def _class(text: str, words: list[str]) -> Title | None:
    if stated := re.fullmatch(r"(?i)(?:applies to|only for|for) (.+?)(?: only)?|(.+?) only|.+ \((.+) only\)", text):
        phrase = stated[1] or stated[2] or stated[3]
        return Title(Sort.CLASS if _head(phrase) else Sort.SETTING, phrase, is_sure=True)
    for part in re.split(r"(?i) for |: | [-–—] | ?[()]", text)[1:]:  # "Rules for members", "Leave: part-time staff"
        if (head := _head(part)) and (_is_people(head) or (_is_narrow(part) and _is_case(head))):
            return Title(Sort.CLASS, part, is_sure=_is_narrow(part))
    head, forms = _head(text), forms_of(words[0], "verb")
    is_task = ("" in forms and is_mostly(words[0], "verb")) or ("ing" in forms and not _is_people(head))
    if head and _is_case(head) and not (is_task and len(words) > 1):
        return Title(Sort.CLASS, text, is_sure=_is_narrow(text))
    if len(words) > 2 and _is_people(words[-2]) and _is_adjective(words[0]):  # "Part-time employee benefits"
        return Title(Sort.CLASS, text.rpartition(" ")[0])
    return None


def _head(phrase: str) -> str:
    """The last noun before any preposition or relative clause, where it names several or is any one of them."""
    words = [word.lower() for word in _WORD.findall(phrase)]
    ends = (
        at
        for at, word in enumerate(words)
        if at and (word in PREPOSITIONS or word in ("who", "that", "worth", "without") or _is_plural(words[at - 1]))
    )
    end = next((at for at in ends if words[at] not in ("and", "or")), len(words))
    if not words or (end < len(words) and is_mostly(words[end], "noun") and words[end] not in NEVER_CONTENT):
        return ""
    head = words[end - 1]
    is_any = words[0] in ("a", "an") and bool(forms_of(head, "noun"))
    return head if _is_plural(head) or is_any or head in ("anyone", "everyone", "those") else ""


def _is_plural(word: str) -> bool:
    is_marked = word.endswith("s") or "" not in forms_of(word, "noun") or word in Mark.ZERO_PLURAL
    return (is_marked and "plural" in forms_of(word, "noun") and not is_mostly(word, "adjective")) or word in (
        "staff",
        "people",
        "personnel",
        "faculty",
    )


def _is_people(word: str) -> bool:
    is_named = word in ("staff", "people", "personnel", "faculty", "anyone", "everyone", "those", "couples", "families")
    return is_named or any(is_for_people(one.lexeme.lemma) for one in analyses(word) if one.lexeme.pos == "noun")


def names_people(title: Title) -> bool:
    return _is_people(_head(title.words) or title.words.split()[-1].lower())


def _is_case(head: str) -> bool:
    nouns = [one.lexeme for one in analyses(head) if one.lexeme.pos == "noun"]
    is_concrete = any({Trait.ABSTRACT, Trait.TIME, Trait.UNIT}.isdisjoint(noun.traits) for noun in nouns)
    return head not in _PARTS and (_is_people(head) or is_concrete or not _CASES.isdisjoint(lemmas_of(head)))


def _is_narrow(phrase: str) -> bool:
    """Whether it picks out some of what its noun names: "late orders", "orders over $100"."""
    words = [word.lower() for word in _WORD.findall(phrase) if word.lower() not in ("the", "our", "your", "all", "a")]
    head = _head(phrase)
    if len(words) < 2 or not head or ("and" in words and len(words) == 3) or ("&" in phrase and len(words) == 2):
        return False
    return words[-1] != head or _is_people(head) or _is_adjective(words[0]) or not _CASES.isdisjoint(lemmas_of(head))


def _is_adjective(word: str) -> bool:
    return is_mostly(word, "adjective") or "-" in word or (word.endswith("ed") and bool(forms_of(word, "verb")))


def _is_setting(word: str) -> bool:
    """A time, a year, or whose words they are."""
    is_time = is_mostly(word, "noun") and any(has_trait(lemma, "noun", Trait.TIME) for lemma in lemmas_of(word))
    is_time = (is_time and lemmas_of(word).isdisjoint(_STRETCHES)) or has_trait(word.title(), "noun", Trait.TIME)
    is_owned = word.endswith("'s") and not is_known(word[:-2])
    return (is_time and word not in MODALS) or word in Mark.TIME or is_owned


_STRETCHES: Final = word_set("leave hour time period overtime holiday vacation break term age duration probation week")
"""Nouns for time that name what a rule grants or counts, and not when it holds."""


def _is_helper(word: str) -> bool:
    return is_auxiliary(word) or word.partition("'")[0] in NEVER_CONTENT or word in _ASKING


def _role(word: str, following: list[str] | None = None) -> str | None:
    """ "", or a class of lexicon/data/headings.tsv. None for a word that may disown."""
    if word.endswith("n't"):
        return "denying"
    if re.fullmatch(r"(?:1[5-9]|20)\d\d", word):
        return None
    word = word.partition("'")[0]
    is_participle = "participle" in forms_of(word, "verb") and "" not in forms_of(word, "verb")
    listed = (listed_in("headings", form) for form in (word, *(() if is_participle else sorted(lemmas_of(word)))))
    if (role := next((found[0] for found in listed if found), "")) == "of-things":
        if word == "limited":
            return "matter" if following in (["warranty"], ["liability"], ["guarantee"]) else "narrowing"
        return "narrowing" if following and _is_plural(following[-1]) and _is_case(following[-1]) else None
    if role or _is_helper(word) or word == "only" or not word[0].isalpha():
        return role
    if "-" in word and not analyses(word):
        parts = {_role(part) for part in word.split("-") if part and part != "non"}
        return None if None in parts or word.startswith("ex-") else ""
    lemmas = lemmas_of(word)
    if any(lemma in mark for lemma in lemmas for mark in (Mark.QUALIFYING, Mark.LIMITING, Mark.FRAMING)):
        return None
    is_rare_talk = may_qualify(word) and (topics.names_talk(word) or topics.names_a_deceit(word) or word[:2] == "un")
    return None if is_rare_talk else ""


def _is_about_talk(words: list[str]) -> bool:
    """As "Unwelcome facts" and "What Bo wrote" are."""
    is_reported = any(
        "" not in forms_of(word, "verb")
        and is_mostly(word, "verb")
        and not word.endswith("ing")
        and at == len(words) - 1
        for at, word in enumerate(words)
        if any(lemma in Mark.ATTITUDE for lemma in lemmas_of(word)) and not _role(word)
    )
    return is_reported or words[-1] in _SAID_THINGS or words[0] == "from"


def is_sentence(text: str) -> bool:
    """Whether a verb follows a subject that agrees with it. In "Product Returns", a subject would need an article."""
    written = _WORD.findall(text)
    words = [word.lower() for word in written]
    for at, (before, word) in enumerate(pairwise(words)):
        if before in ("that", "who", "which", "you", "if", "when") and at:
            return False
        if _is_helper(word) and (is_auxiliary(word) or "'" in word) and before not in PREPOSITIONS:
            return before not in ("that", "who", "which")
        forms = forms_of(word, "verb") if is_mostly(word, "verb") and word not in NEVER_CONTENT else set()
        is_name = written[at].istitle() and (
            not is_known(before) or written[at] in Mark.MALE or written[at] in Mark.FEMALE
        )
        is_one = is_name or before in ("he", "she", "it") or (at > 0 and words[0] in ("the", "a", "every", "my", "no"))
        is_many = (_is_plural(before) and before != "staff") or before in ("i", "we", "you", "they")
        if before.endswith("s") and is_many and _is_case(before) and word not in _PARTS:
            forms = forms_of(word, "verb") if word not in NEVER_CONTENT else set()
        has_object = words[at + 2 : at + 3] != [] and words[at + 2] not in NEVER_CONTENT - {"the", "a", "an"}
        is_one |= (
            has_object and word.endswith("s") and not is_mostly(before, "adjective") and not written[at + 1].istitle()
        )
        if ("" in forms and is_many) or (is_one and not forms.isdisjoint(("third", "past"))):
            return True
    return "'" in words[0] and _is_helper(words[0])


def is_title_line(line: str) -> bool:
    """Whether a line with no mark and no full stop is shaped like a heading."""
    number = NUMBERING.match(line)
    text = line[number.end() :] if number else line
    if not text:
        return bool(number) and line[0].isalpha()
    if len(text) > 8 * _LONGEST or not text[0].isupper() or not (text[-1].isalnum() or text[-1] == ")"):
        return False
    words = [word.lower() for word in _WORD.findall(text.replace("’", "'"))]
    if len(words) > _LONGEST or len(words[-1]) < 2 or re.search(r"[.?!;] |[,=<>|`]|\w\(", text):
        return False
    if words[0] in _ASKING and len(words) > 1:
        return len(words) < 7 and (words[0] != "when" or words[1] in ("to", "you")) and words[-1] != "the"
    if words[0] == "if":
        return words[1:2] != [] and words[1].startswith("you") and len(words) < 8 and words[2:].count("you") == 0
    if (words[0] in NEVER_CONTENT and words[0] not in ("for", "about", "your", "our")) or words[-1] in NEVER_CONTENT:
        return False
    is_cased = all(word[0].isupper() or word.lower() in NEVER_CONTENT for word in re.findall(r"[A-Za-z][\w'’-]*", text))
    are_known = all(is_known(word) or word in NEVER_CONTENT or not word.isalpha() or analyses(word) for word in words)
    has_verb = any(is_mostly(word, "verb") and not word.endswith("ing") for word in words[1:]) or any(
        "third" in forms_of(word, "verb") and _is_name(before) for before, word in pairwise(text.split())
    )
    is_phrase = (
        are_known and not has_verb and not any("" in forms_of(b, "verb") and _is_plural(a) for a, b in pairwise(words))
    )
    return (bool(number) or (is_cased and (len(words) > 1 or are_known)) or is_phrase) and not is_sentence(text)


def _is_name(word: str) -> bool:
    return word in Mark.MALE or word in Mark.FEMALE or any(Trait.PROPER in one.lexeme.traits for one in analyses(word))
