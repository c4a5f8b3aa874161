"""What sort of heading some words are: a title, a topic, a class of cases, a condition, or one that may disown."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import ADVICE, MODALS, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.marks import listed_in
from tollens.readers.english.lexicon.qualifying import lemmas_of, may_qualify
from tollens.readers.english.lexicon.words import analyses, forms_of, has_trait, is_known
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.layout import topics
from tollens.readers.layout.clauses import content_stems, is_auxiliary, is_mostly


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


NUMBERING: Final = re.compile(
    r"(?i:(?:(?:section|article|part|chapter|clause|rule|schedule|appendix|annex|title|policy) |§ ?)"
    r"(?:\d+(?:\.\d+)*[a-z]?|[ivxl]+|[a-z])\b(?:[.:)]|\s[-–—])?(?:\s+|$))|(?:\d{1,2}(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[IVX]+\.)\s+"
)
_WORD: Final = re.compile(r"[$€£]?\w[\w,.]*\d%?|[$€£]?\w+(?:-\w+)*(?:'\w+)?")
_PLAIN_SIGNS: Final = re.compile(r"[\w $€£%&/,:.()+?–—-]*(?:(?<=\w)'[\w $€£%&/,:.()+?–—-]*)*")
_APPLYING: Final = re.compile(
    r"(?i)(?:the following|these) (?:general )?(rules|terms|conditions|policies|requirements|guidelines|provisions)"
    r" (?:also )?apply(?: (.+?))?\.?"
)
_PERSONAL: Final = re.compile(r"(?i)\b(?:your?|we|may|can|cannot|must|shall|eligible|entitled|required|an?)\b")
_YEAR: Final = re.compile(r"(?:1[5-9]|20)\d\d")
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
_GOODS: Final = word_set("electronics software hardware clearance sale media music apparel beauty outlet perishables")
_VARIANTS: Final = word_set(
    """tier plan class level grade shift edition package membership account zone site campus branch office cabin fare
    status phase season track division category rate version"""
)
"""After another word, these name one of several: "Gold tier"."""
_GRADES: Final = word_set("premium gold silver bronze platinum standard pro plus economy business enterprise deluxe")
_HEDGES: Final = (ADVICE.keys() | word_set("might could would but")) - word_set(
    "between save vice combined many much how why other another same since enough about etc again together"
)
_SEASONAL: Final = word_set("camp school program programme league semester term festival market club care")
_STRETCHES: Final = word_set(
    """leave hour time period overtime holiday vacation break term age duration probation week termination deadline date
    end start expiry expiration schedule"""
)
"""Nouns for time that name what a rule grants or counts, and not when it holds."""
_REVISING: Final = word_set(
    """correction corrections update updates change edit edits modification replacement withdrawal revocation adjustment
    alteration suspension"""
)
"""Alone, these may head words that replace earlier ones."""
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
    if applying := _APPLYING.fullmatch(text):
        text = re.sub(r"(?i)^to (?:all )?", "for ", applying[2]) if applying[2] else applying[1]
    words = [word.lower() for word in _WORD.findall(text)]
    if heading.endswith(":") and words and words[-1] in NEVER_CONTENT - {"only", "over", "under", "more", "less"}:
        return None  # it waits for a list
    if len(words) > 2 * _LONGEST or not _PLAIN_SIGNS.fullmatch(text) or re.search(r"[.?] [A-Z]|\.$", text):
        return None
    if len(words) == 1 and words[0] in _REVISING:
        return None
    if not words:
        return Title(Sort.PART, "") if number else None
    if topics.names_a_part(text, False) or words == ["frequently", "asked", "questions"]:
        return Title(Sort.PART, text)
    if condition := _condition(text, words):
        return None if any(word in Mark.ATTITUDE and _role(word) is None for word in words[:3]) else condition
    roles = {_role(word, words[at + 1 :]) for at, word in enumerate(words)}
    if None in roles or len(words) > _LONGEST or _is_about_talk(words):
        return None
    title = _title(text, words, "narrowing" in roles)
    may_list = words[0].partition("'")[0] in _ASKING or not _LISTS.isdisjoint(words)
    return title and title._replace(may_list=may_list, may_report="said" in roles)


def restricts(heading: str) -> bool:
    """Whether it names only some people or things, even as the title of a whole text."""
    title = title_of(heading)
    return title is not None and title.sort is Sort.CLASS and (title.is_sure or names_people(title))


def has_a_subject(heading: str) -> bool:
    """Whether it names something that a case may fall outside of: "Probation", unlike "Club rules"."""
    title = title_of(heading)
    if title is None or title.sort is Sort.PART or title.may_list:
        return False
    return title.words.split()[-1].lower() not in _PARTS and not topics.has_name_of_part(title.words)


def may_be_a_note(line: str, under: Iterable[str]) -> bool:
    """ "Heavy rain" may state the fact that "if there is heavy rain, the match stops" asks for."""
    if " " not in line or line.istitle() or line.isupper() or line.endswith(":"):
        return False
    rules = (one for one in under if re.search(r"(?i)\b(?:if|when)\b", one) and not _PERSONAL.search(one))
    return any(content_stems(line) <= content_stems(rule) for rule in rules)


def is_run_in_heading(label: str) -> bool:
    """Not so a speaker: "Ann: ...", "Clerk: ..."."""
    title, last = title_of(label), label.split()[-1].lower()
    is_speaker = not analyses(last) or label.split()[0] in Mark.MALE or label.split()[0] in Mark.FEMALE
    is_speaker |= _is_people(last) and not _is_plural(last)
    is_said = title is not None and title.may_report and not _is_plural(last)
    return title is not None and not (is_speaker or is_said or topics.names_a_writing(label)) and len(label.split()) < 7


def names_goods(title: Title) -> bool:
    """ "Furniture" and "Clearance" may say which items a rule is about, unlike "Returns"."""
    return any(word in _GOODS or (not _is_people(word) and _is_concrete(word)) for word in title.words.lower().split())


def is_plain_wording(text: str) -> bool:
    """Whether none of its words may disown or narrow what goes with it."""
    return all(_role(word) in ("", "matter", "said") for word in _WORD.findall(text.lower().replace("’", "'")))


def is_denying(title: Title) -> bool:
    return any(_role(word) == "denying" for word in _WORD.findall(title.words.lower()))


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
    content = [word for word in words if word not in NEVER_CONTENT and not _is_helper(word)]
    is_question = first.partition("'")[0] in _ASKING or (is_auxiliary(first) and text.endswith("?"))
    if not is_question and not _is_order(words) and is_sentence(text):
        return None
    if _PARTS.issuperset(word for word in content if not _YEAR.fullmatch(word)):  # "2019 policy" may be out of date
        return Title(Sort.PART, text) if content and _PARTS.issuperset(content) else None
    if not is_question and (named := _class(text, words)):
        return named
    if not is_question and (variant := _variant(text, words)):
        return Title(Sort.TASK, variant, is_sure=True)
    if is_narrowed or first in PREPOSITIONS - {"about"} or _has_setting(words) or "if" in words:
        return Title(Sort.SETTING, text)
    is_order = _is_order(words) and _PARTS.isdisjoint(words[1:])
    is_deed = "ing" in forms_of(first, "verb") and len(words) > 1 and _PARTS.isdisjoint(words[1:])
    is_deed = is_deed and (len(words) > 2 or not forms_of(first, "noun") or not forms_of(words[1], "noun"))
    return Title(Sort.TASK if is_order or is_deed or (is_question and is_auxiliary(first)) else Sort.TOPIC, text)


def _variant(text: str, words: list[str]) -> str:
    """The words that pick out one of several: "Gold" of "Gold tier", or an adjective alone."""
    if len(words) == 1:
        is_grade = is_mostly(words[0], "adjective") or words[0] in _GRADES
        return text if is_grade and not words[0].endswith("ing") and not _role(words[0]) else ""
    if words[0] in _VARIANTS and len(words) == 2 and len(words[1]) < 3:
        return text
    is_one = len(words) < 4 and words[-1] in _VARIANTS and NEVER_CONTENT.isdisjoint(words) and not _is_order(words)
    is_product = words[-1] in ("membership", "account", "plan", "package")  # "Gym membership" is the only one
    is_one = is_one and (not is_product or words[0] in _GRADES or _is_adjective(words[0]) or _is_people(words[0]))
    return text.rpartition(" ")[0] if is_one else ""


def _is_order(words: list[str]) -> bool:
    is_verb = is_mostly(words[0], "verb") and (len(words) > 2 or not forms_of(words[0], "noun"))
    is_verb = is_verb or words[1:2] in (["the"], ["a"], ["an"], ["your"])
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
    word = word if analyses(word) else word.rpartition("-")[2]
    is_marked = word.endswith("s") or "" not in forms_of(word, "noun") or word in Mark.ZERO_PLURAL
    return (is_marked and "plural" in forms_of(word, "noun") and not is_mostly(word, "adjective")) or word in (
        "staff",
        "people",
        "personnel",
        "faculty",
    )


def _is_people(word: str) -> bool:
    word = word.rpartition("-")[2].removeprefix("non")
    is_named = word in ("staff", "people", "personnel", "faculty", "anyone", "everyone", "those", "couples", "families")
    return is_named or any(is_for_people(one.lexeme.lemma) for one in analyses(word) if one.lexeme.pos == "noun")


def is_picked_out(title: Title) -> bool:
    """Whether a class is plainly some of its kind: "Late claims", "Claims over $50", unlike "Travel claims"."""
    words = title.words.lower().split()
    return names_people(title) or _is_adjective(words[0]) or words[0] in _GOODS or words[-1] != _head(title.words)


def has_head(title: Title, noun: str) -> bool:
    return noun in lemmas_of(_head(title.words) or title.words.split()[-1].lower())


def names_people(title: Title) -> bool:
    return _is_people(_head(title.words) or title.words.split()[-1].lower())


def _is_case(head: str) -> bool:
    return head not in _PARTS and (_is_people(head) or _is_concrete(head) or not _CASES.isdisjoint(lemmas_of(head)))


def _is_concrete(word: str) -> bool:
    nouns = [one.lexeme for one in analyses(word) if one.lexeme.pos == "noun" and word not in NEVER_CONTENT]
    is_living = any(not {Trait.ANIMAL, Trait.PLANT}.isdisjoint(noun.traits) for noun in nouns)
    return is_living or any(is_kind_of(noun.lemma, kind) for noun in nouns for kind in ("artifact", "food", "location"))


def _is_narrow(phrase: str) -> bool:
    """Whether it picks out some of what its noun names: "late orders", "orders over $100"."""
    words = [word.lower() for word in _WORD.findall(phrase) if word.lower() not in ("the", "our", "your", "all", "a")]
    head = _head(phrase)
    if len(words) < 2 or not head or ("and" in words and len(words) == 3) or ("&" in phrase and len(words) == 2):
        return False
    return words[-1] != head or _is_people(head) or _is_adjective(words[0]) or not _CASES.isdisjoint(lemmas_of(head))


def _is_adjective(word: str) -> bool:
    return is_mostly(word, "adjective") or "-" in word or (word.endswith("ed") and bool(forms_of(word, "verb")))


def _has_setting(words: list[str]) -> bool:
    """In "Summer camp rules" and "Spring 2026 syllabus", the season is part of a name."""
    following = [*words[1:], ""]
    return any(
        _is_setting(word) and after not in _SEASONAL and not _YEAR.fullmatch(after)
        for word, after in zip(words, following, strict=True)
    )


def _is_setting(word: str) -> bool:
    """A time, or whose words they are."""
    is_time = is_mostly(word, "noun") and any(has_trait(lemma, "noun", Trait.TIME) for lemma in lemmas_of(word))
    is_time = (is_time and lemmas_of(word).isdisjoint(_STRETCHES)) or has_trait(word.title(), "noun", Trait.TIME)
    is_owned = word.endswith("'s") and not is_known(word[:-2])
    return (is_time and word not in MODALS) or word in Mark.TIME or is_owned


def _is_helper(word: str) -> bool:
    return is_auxiliary(word) or word.partition("'")[0] in NEVER_CONTENT or word in _ASKING


def _role(word: str, following: list[str] | None = None) -> str | None:
    """ "", or a class of lexicon/data/headings.tsv. None for a word that may disown."""
    if word.endswith("n't"):
        return "denying"
    if re.match(r"(?:over|under)-\d", word):
        return "narrowing"
    word = word.partition("'")[0]
    is_participle = "participle" in forms_of(word, "verb") and "" not in forms_of(word, "verb")
    listed = (listed_in("headings", form) for form in (word, *(() if is_participle else sorted(lemmas_of(word)))))
    if (role := next((found[0] for found in listed if found), "")) == "of-things":
        if word == "limited":
            return "matter" if following in (["warranty"], ["liability"], ["guarantee"]) else "narrowing"
        return "narrowing" if following and _is_plural(following[-1]) and _is_case(following[-1]) else None
    if not role and word in _HEDGES:
        return None
    if role or word in _PARTS or _is_helper(word) or word == "only" or not word[0].isalpha():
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
        is_name = is_name and before not in NEVER_CONTENT
        forms = forms_of(word, "verb") if is_name and not at and word not in NEVER_CONTENT | _PARTS else forms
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
