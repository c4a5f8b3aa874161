"""Simple Markdown tables: the sentence that each row stands for, by what its columns are called."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.item_marks import MARKS
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import forms_of, is_known
from tollens.readers.english.nouns import is_for_people
from tollens.readers.layout.clauses import is_auxiliary, is_mostly, looks_like_clause
from tollens.readers.layout.title_words import is_plain_wording
from tollens.readers.layout.wording import pattern

_CONDITIONS: Final = word_set("if when condition conditions situation circumstance case scenario event trigger")
_RESULTS: Final = word_set("then result outcome action consequence decision effect response rule remedy")
_FEATURES: Final = word_set("feature features benefit benefits perk perks amenity amenities")
_OFFERS: Final = word_set("plan package tier membership edition subscription level ticket fare pass room")
"""Of these, "yes" under a noun says that they include it. Of others it may say that they need it."""
_SORTING: Final = word_set("type category class kind name")
_PERSONAL: Final = word_set("age income salary score grade height gpa tenure balance spend spending")
_YES: Final = word_set("yes y true ✓ ✔ ✅")
_NO: Final = word_set("no n false ✗ ✘ ❌")
_BLANK: Final = word_set("- – — n/a")
_AMOUNT: Final = r"[$€£]?\d[\d,]*(?:\.\d+)?%?"
_RANGE: Final = regex(rf"({_AMOUNT})(?: ?[-–] ?| to )({_AMOUNT})( [a-z]+)?")
_SIGNS: Final = {"<": "less than", "≤": "at most", "<=": "at most", ">": "more than", "≥": "at least", ">=": "at least"}
_MEASURE: Final = regex(
    rf"(?i)(?:(?:under|over|above|below|up to|at least|at most|less than|more than|fewer than) )?{_AMOUNT}"
    rf"(?: ?[a-z]+){{0,2}}(?: (?:or|and) (?:more|less|fewer|over|under|above|below|older|younger|higher|lower))?"
)
_MOST_COLUMNS: Final = 12


class Sentence(NamedTuple):
    row: Span
    text: str | None
    """None for a row with a cell that cannot be read safely."""
    is_whole: bool = False


def sentences_of(table: Span) -> list[Sentence]:
    """One for each row. Nothing where the table is of no known shape."""
    lines = [table.at(*line.span()) for line in re.compile(r"\S.*\S").finditer(table.source, table.start, table.end)]
    if len(lines) < 3:
        return []
    heads, rows = [head.rstrip("?") for head in _cells(lines[0].text)], [_cells(line.text) for line in lines[2:]]
    if not 1 < len(heads) <= _MOST_COLUMNS or not all(heads[1:]) or not all(map(_is_plain, heads)):
        return []
    keys = [row[0] for row in rows]
    is_rules = _is_of_rules(heads)
    if not is_rules and not (all(len(head) > 2 for head in heads[1:]) and all(map(is_plain_wording, heads))):
        return []
    if not is_rules and len(set(keys)) < len(keys):
        return []  # a row is then picked out by more than its first cell
    found = []
    for line, row in zip(lines[2:], rows, strict=True):
        is_sound = len(row) == len(heads) and bool(row[0]) and all(map(_is_plain, row))
        text = (_rule(heads, row) if is_rules else _values(heads, row, keys)) if is_sound else None
        found.append(Sentence(line, text, is_rules))
    return found if any(one.text for one in found) else []


def introduces_table(text: str) -> bool:
    """ "The table below shows the fees.", "The rates are as follows:"."""
    shown = r"(?:shown|listed|set out|given|summari[sz]ed)"
    wording = rf"""(?:the following table|this table|the table(?: below)?) (?:shows|lists|sets out|gives|summari[sz]es)
        \s+(.+)|(.+) (?:is|are) (?:as follows|{shown} (?:below|in the table below|in the following table))
        |see the table below()"""
    found = pattern(wording, "[.:]?").fullmatch(text)
    subject = re.sub(r"(?i)\b(?:for|of|by|per) (?:each |every )?", "", found[found.lastindex or 1]) if found else ""
    words = subject.lower().split()
    is_wide = not found or not re.search(r"(?i)\bfor (?!each|every)", text)
    return (
        bool(found)
        and is_wide
        and is_plain_wording(subject)
        and NEVER_CONTENT.intersection(words) <= {"the", "our", "and"}
    )


def _cells(line: str) -> list[str]:
    inner = line.removeprefix("|").removesuffix("|")
    return [re.sub(r"^(\*\*|__)(.+)\1$", r"\2", cell.strip()).replace("\ufe0f", "") for cell in inner.split("|")]


def _is_plain(cell: str) -> bool:
    """A star may point at a footnote, and a second sentence would be taken into the first."""
    return not re.search(r"[*†‡~\\\[\]?•◦▪‣◂;]|<[A-Za-z/!]|\. +[A-Z]", cell)


def _lowered(cell: str) -> str:
    """Without the capitals that a cell owes to its place."""
    words = cell.rstrip(".:…").split()
    if words and words[0].istitle() and words[0] != "I":
        first = words[0].lower()
        is_common = first.partition("'")[0] in NEVER_CONTENT or is_known(first) or bool(forms_of(first, "noun"))
        words[0] = first if is_common or forms_of(first, "verb") else words[0]
    return " ".join(words)


def _is_of_rules(heads: Sequence[str]) -> bool:
    first, last = (head.lower().rstrip(".:… ").split() for head in (heads[0] or "-", heads[-1]))
    is_condition = bool(first) and (first[0] in ("if", "when") or " ".join(first) in _CONDITIONS)
    is_result = bool(last) and (last[0] in ("then", "you", "we") or " ".join(last) in _RESULTS)
    return is_condition and is_result and all(re.match(r"(?i)and\b", head) for head in heads[1:-1])


def _rule(heads: Sequence[str], row: Sequence[str]) -> str | None:
    """A heading such as "If you are" starts each cell under it."""
    parts = []
    for head, cell in zip(heads, row, strict=True):
        start = re.sub(r"(?i)^(?:if|when|and|then)\b ?", "", _lowered(head))
        start = "" if start in _CONDITIONS | _RESULTS else start
        parts.append(f"{start} {re.sub(r'^(?:if|when|then) ', '', _lowered(cell))}".strip())
    if not all(row) or not all(map(_is_clause, parts)):
        return None
    if len(parts) == 2:
        return f"If {parts[0]}, then {parts[1]}."
    return f"If all of the following apply, then {parts[-1]}: {_listed(parts[:-1])}"


def _is_clause(text: str) -> bool:
    return looks_like_clause(Span.whole(text)) or any(map(is_auxiliary, text.split()[1:-1]))


def _listed(parts: Sequence[str]) -> str:
    return " ".join(f"{MARKS[0]} {part}" for part in parts)


def _values(heads: Sequence[str], row: Sequence[str], keys: Sequence[str]) -> str | None:
    key, cells = (
        heads[0].lower(),
        [(head, cell) for head, cell in zip(heads[1:], row[1:], strict=True) if cell.lower() not in _BLANK and cell],
    )
    condition = ""
    if key in _FEATURES or not key:
        said = [_includes(head, _lowered(row[0]), cell) for head, cell in cells]
    elif all(map(_measure, keys)):
        owner = "your" if key.split()[-1] in _PERSONAL else "the"
        condition = f"If {owner} {key} is {_measure(row[0])}, "
        if forms_of(key.split()[0], "noun") == {"plural"}:  # "Years of service"
            if re.search(r"[a-z]$|\d [a-z]+ and", _measure(row[0]) or "") and not row[0].endswith(("more", "less")):
                return None
            owner, condition = "your", f"If you have {_measure(row[0])} {key}, "
        said = [_of_a_case(owner, head.lower(), cell) for head, cell in cells]
    else:
        subject = _subject(key, row[0])
        said = [subject and _of_a_subject(subject, key, head.lower(), cell) for head, cell in cells]
    parts = [part for part in said if part]
    if not parts or len(parts) < len(said):
        return None
    text = condition + (f"{parts[0]}." if len(parts) == 1 else f"all of the following are true: {_listed(parts)}")
    return text[0].upper() + text[1:]


def _measure(cell: str) -> str | None:
    if between := _RANGE.fullmatch(cell):
        low, high, unit = between[1], between[2], between[3] or ""
        if (low[0] in "$€£") != (high[0] in "$€£") or low.endswith("%") != high.endswith("%"):
            return None
        return f"at least {low}{unit} and at most {high}{unit}"
    if least := re.fullmatch(rf"({_AMOUNT})\+( [a-z]+)?", cell):
        return f"at least {least[1]}{least[2] or ''}"
    cell = re.sub(r"^([<>]=?|[≤≥]) ?", lambda sign: f"{_SIGNS[sign[1]]} ", cell)
    return re.sub("^up to", "at most", _lowered(cell)) if _MEASURE.fullmatch(cell) else None


def _value(cell: str) -> str | None:
    """An amount, or a word or two. "None" and "varies" name no value."""
    if _RANGE.fullmatch(cell):
        return None  # "3-5 days" is no one figure
    if re.fullmatch("[A-F]", cell):
        return cell
    if rate := re.fullmatch(rf"({_AMOUNT})(?: ?/ ?| per | an? )(hour|day|night|week|month|year)", cell):
        return f"{rate[1]} per {rate[2]}"
    words = cell.lower().split()
    is_word = len(words) < 3 and all(word.isalpha() and word not in NEVER_CONTENT for word in words)
    is_word = (
        is_word and is_plain_wording(cell) and not any(is_mostly(word, "verb") and word[-2:] != "ed" for word in words)
    )
    return _measure(cell) or (_lowered(cell) if is_word else None)


def _subject(key: str, cell: str) -> str | None:
    """ "The Gold tier", "every part-time employee", "laptops"."""
    nouns = [word for word in key.split() if word not in _SORTING]
    words = cell.lower().split()
    if (
        not re.fullmatch(r"\w[\w -]*", cell)
        or len(words) > 4
        or not NEVER_CONTENT.isdisjoint(words)
        or "other" in words
    ):
        return None
    is_people = bool(nouns) and is_for_people(nouns[-1])
    if is_people and is_mostly(words[-1], "adjective"):
        return f"every {cell.lower()} {' '.join(nouns)}"
    if forms_of(words[-1], "noun") == {"plural"} and not _OFFERS.intersection(nouns):
        return f"all {_lowered(cell)}"
    if (
        is_for_people(words[-1])
        and (key in ("role", "position") or len(nouns) < len(key.split()))
        and not _OFFERS.intersection(nouns)
    ):
        return f"every {cell.lower()}"
    if is_people or not nouns:
        return cell if cell[0].isupper() and not is_known(words[0]) else None
    if nouns[-1] in words:
        return cell if words[0] == nouns[-1] else f"the {cell}"
    if cell[0].isdigit() or len(cell) == 1:
        return f"{' '.join(nouns).title()} {cell}"
    is_a_kind = nouns in (["item"], ["product"]) and is_known(words[-1])
    return f"every {cell.lower()}" if is_a_kind else f"the {cell} {' '.join(nouns)}"


def _truth(cell: str) -> bool | None:
    return True if cell.lower() in _YES else False if cell.lower() in _NO else None


def _includes(name: str, feature: str, cell: str) -> str | None:
    is_so = {"included": True, "not included": False}.get(cell.lower(), _truth(cell))
    if is_so is None or not re.fullmatch(r"[A-Z][\w -]*", name):
        return None
    return f"{name} {'includes' if is_so else 'does not include'} {feature}"


def _of_a_case(owner: str, head: str, cell: str) -> str | None:
    is_so, words = _truth(cell), head.split()
    if is_so is not None:
        is_passive = len(words) > 1 and words[-1] in ("required", "needed", "allowed", "permitted")
        return f"{' '.join(words[:-1])} is {'' if is_so else 'not '}{words[-1]}" if is_passive else None
    value = _value(cell)
    return value and f"{owner} {head} is {value}"


def _of_a_subject(subject: str, key: str, head: str, cell: str) -> str | None:
    is_so, is_many = _truth(cell), subject.startswith("all ")
    if is_so is None:
        value = _value(cell)
        words = head.split()
        if cell.isdigit() and forms_of(words[-1], "noun") == {"plural"}:
            return f"{subject} {'have' if is_many else 'has'} exactly {cell} {head}"
        is_noun = (bool(forms_of(words[-1], "noun")) or words[-1] in _PERSONAL) and NEVER_CONTENT.isdisjoint(words)
        return f"the {head} of {subject} is {value}" if value and is_noun else None
    said = _predicates(head, key, is_many)
    if said is None or is_so:
        return said and f"{subject} {said[0]}"
    quantified = re.match(r"(?:all|every) (.+)", subject)
    return f"no {quantified[1]} {said[0]}" if quantified else f"{subject} {said[1]}"


def _predicates(head: str, key: str, is_many: bool) -> tuple[str, str] | None:
    """What "yes" and "no" say under a heading."""
    first, *rest = words = head.split()
    be, do, ending = ("are", "do", "") if is_many else ("is", "does", "s")
    if first in MODALS and rest:
        return head, " ".join(["need" if first == "must" else first, "not", *rest])
    if is_auxiliary(first) and first != "has":
        return None
    if rest and words[-1] in ("required", "needed", "included"):
        verb, thing = "include" if words[-1] == "included" else "require", " ".join(words[:-1])
        return f"{verb}{ending} {thing}", f"{do} not {verb} {thing}"
    if rest and first in ("includes", "requires", "needs", "covers", "allows", "offers", "gets"):
        return " ".join([first[:-1] + ending, *rest]), " ".join([do, "not", first[:-1], *rest])
    if (is_mostly(first, "adjective") or first.endswith(("ed", "able"))) and (not rest or rest[0] in NEVER_CONTENT):
        return f"{be} {head}", f"{be} not {head}"
    if _OFFERS.intersection(key.split()) and forms_of(words[-1], "noun") and not _is_a_demand(words[-1]):
        has = "have" if is_many else "has"  # a question may use either verb
        return f"both include{ending} {head} and {has} {head}", f"neither include{ending} {head} nor {has} {head}"
    return None


def _is_a_demand(noun: str) -> bool:
    return noun in ("deposit", "approval", "contract", "fee", "id", "commitment", "booking", "reservation")
