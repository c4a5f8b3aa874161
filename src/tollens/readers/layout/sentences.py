"""Cutting a passage into sentences at its stops."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS, word_set
from tollens.readers.english.tokens import SUFFIXES, TITLES
from tollens.readers.layout.emoji import EMOJI

_STOP: Final = regex(
    r"""(?:[.?]|(?<=[\w"”’')\]`])!)[.?!]*["”’')\]]*(?=\s|$)|;(?!(?i:dr)\b)|(?<=[a-z]{2})\.(?=[A-Z][a-z]* )"""
    rf"""|(?<=[a-z] ){EMOJI}(?= (?:i|we|he|she|they|(?:does|is) (?:that|it|this)) )"""
    r"""|(?<=[a-z]{2})(?:…|\.{2,4}+)(?=\s?(?:so|[A-Z][a-z]*) )"""
    r"""|"(?:[^"\\\n]|\\.){0,200}?(?:[^"\\\n.?!]|\\.)\""""
)
_NAME_AFTER: Final = regex(r"((?:\s+[A-Z]\.)*)\s+([^\W\d_][\w'’-]+)(\s*(?:[.?!,]|$))?")
_QUANTIFIER_BEFORE: Final = regex(
    r"(?:\b(?i:forall|(?<!there )exists)\s|[∀∃]!?+(?!([a-z]\d*)[A-Z][a-z]?[a-z]?\1))\s*+\w++"
    r"(?:\s*+,\s*+\w++|\s++\w\d*+\b)*+\s*+$|(?:^|[^\w\s,]\s*+|,\s*+(?=all))(?:all|some|exist)(?:\s++[a-z]\d*+)++$"
)
_MAY_QUANTIFY: Final = regex(r"all|some|exist|[∀∃]")
_WORDS_BACKWARDS: Final = regex(r"(?:(?!\b(?i:llarof|s?tsixe|lla|emos)\b)[\w\s,])*+.{0,20}", re.DOTALL)
"""Back to the nearest quantifier or mark, and a little further."""
_LONG_VARIABLES: Final = regex(r"(?:\bforall\s|[∀∃])\s*+\w++(?:[\s,]++([a-z]\w*+))++$")
_NEXT_ITEM: Final = regex(r"\s+(?:[-*•]|\(?\w{1,2}\)|\d{1,2}\.)\s")
_CARRIES_ON: Final = regex(r"\s*(?:otherwise|else|or|nor)\b", re.IGNORECASE)
_LABELLED_BY_LETTER: Final = word_set(
    """room plan team option type class group company server vitamin building gate block grade level section part box
    case item model product project route line task test zone area unit node point set city door switch exhibit"""
)
_BEFORE_NUMBER: Final = word_set(
    "no nos pp cl sec art fig vol ch para ca eq ref rev ver ext apt rm jan feb mar apr jun jul aug sep sept oct nov dec"
)
_BEFORE_WORD: Final = word_set("approx incl excl esp cf viz etc dept govt appt avg hrs mins mr mrs dr prof")
_UNITS: Final = word_set("lb lbs oz ft yd yds sq qt tsp tbsp hr yr yrs wk wks mo mos min max")
STARTS_SENTENCE: Final = GRAMMAR_WORDS | word_set("does do did has have had since because suppose assume given ergo")


def sentences_in(passage: Span) -> list[Span]:
    """Each with its closing mark."""
    return [sentence for sentence in _sentences(passage) if sentence.text]


def _sentences(passage: Span) -> Iterator[Span]:
    source, start = passage.source, passage.start
    for stop in _STOP.finditer(source, passage.start, passage.end):
        if stop[0] == ";":
            if not _is_inside_sentence(passage.at(start, stop.start()), passage.at(stop.end(), passage.end)):
                yield passage.at(start, stop.start()).stripped()
                start = stop.end()
        elif stop[0][0] == '"' or _is_in_brackets(passage, start, stop):
            continue
        elif stop[0] != "." or _ends_sentence(passage, start, stop.start()):
            yield passage.at(start, stop.end()).stripped()
            start = stop.end()
    yield passage.at(start, passage.end).stripped()


def _is_in_brackets(passage: Span, start: int, stop: re.Match[str]) -> bool:
    """Whether a stop belongs to an aside within a sentence: "(p. 42)", "(sorry!)"."""
    source = passage.source
    opened = source.rfind("(", max(start, stop.start() - 200), stop.start())
    if opened < 2 or ")" in source[opened : stop.start()] or not re.fullmatch(r"[\w,] ", source[opened - 2 : opened]):
        return False
    following = source[stop.end() : min(passage.end, stop.end() + 200)]
    if ")" in stop[0]:
        return following.lstrip()[:1].islower()
    return opened > start + 1 and bool(re.match(r"[^()\n]*\)", following)) and source[stop.start() - 1].isalnum()


def _is_abbreviation(word: str, previous: str, following: str) -> bool:
    """One that a number or a small letter follows: "No. 4", "approx. ten"."""
    if word in ("b", "d", "c", "r", "m", "fl") and re.match(r" \d{3,4}\b", following):
        return True  # "b. 1931"
    if word == "v" and previous.istitle() and len(previous) > 2:
        return bool(re.match(r" [A-Z][a-z]", following))  # "Hill v. Dale"
    if word.lower() in _BEFORE_NUMBER or (word in ("p", "c", "s") and previous in ("on", "see", "at", "in", "under")):
        return bool(re.match(r" [$€£]?\d", following))
    if word in _UNITS and (previous[-1:].isdigit() or previous.endswith(".")):
        return bool(re.match(r" (?!so\b|therefore\b)[a-z(]", following))  # "40 lbs. must ride"
    return word.lower() in _BEFORE_WORD and bool(re.match(r" (?!so\b|therefore\b)[a-z\d$€£]", following))


def _is_inside_sentence(before: Span, after: Span) -> bool:
    text = before.source[max(before.start, before.end - 2000) : before.end]
    is_enclosed = text.count("(") > text.count(")") or bool(re.search(r"the following[^.]*:", text, re.IGNORECASE))
    return is_enclosed or bool(_CARRIES_ON.match(after.source, after.start, after.end))


def _ends_sentence(passage: Span, start: int, dot: int) -> bool:
    source = passage.source
    if _ends_variables(passage, start, dot):
        return False
    before = source[max(start, dot - 80) : dot].lstrip()
    words = before.split()
    previous, word = ["", "", *words][-2:]
    word = word.lstrip("(\"“'‘")
    if word == "C" and not previous and "P1." in source:
        return True
    if _is_abbreviation(word, previous, source[dot + 1 : min(passage.end, dot + 12)]):
        return False
    if _NEXT_ITEM.match(source, dot + 1, passage.end) or (word.isdigit() and previous.endswith((":", ".", ";"))):
        return "of the following" not in source[max(start, dot - 2000) : dot]
    is_initial = len(word) == 1 and word.isupper()
    if word in TITLES or word in ("vs", "e.g", "i.e"):
        return word == "St" and previous.istitle() and len(words) > 2
    if not (is_initial or word in SUFFIXES or re.fullmatch(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]", word)):
        return True
    following = _NAME_AFTER.match(source, dot + 1, passage.end)
    if following is None or (following[2][0].isupper() and following[2].lower() in STARTS_SENTENCE):
        return True
    if following[2][0].islower():
        return is_initial and not _is_species(following[2])
    if not is_initial and word.isupper() and _opens_a_name(words, source[dot + 1 : min(passage.end, dot + 200)]):
        return False
    if not is_initial:
        return len(words) > 2 and following[3] is None
    if previous.removesuffix(".") in TITLES or re.fullmatch(r"[A-Z]\.", previous):
        return False
    if previous.lower() in _LABELLED_BY_LETTER or _is_used_as_letter(word, passage, dot):
        return True
    if following[2] in ("True", "False") or _labels_a_thing(previous, following):
        return True
    is_in_name = not previous or (previous.istitle() and previous.lower() not in STARTS_SENTENCE)
    return not (is_in_name or following[1] or following[3] is not None)


def _opens_a_name(before: list[str], after: str) -> bool:
    """As "U.S." does in "a U.S. Treasury bond", but not in "Ann lives in the U.S. Bo lives in Peru"."""
    from tollens.readers.english.runs import is_ordinary
    from tollens.readers.layout.clauses import has_verb

    rest = re.split(r"[.?!;](?:\s|$)", after)[0].strip()
    first = rest.split()[0].rstrip(",")
    is_inside_phrase = not {"a", "an", "any", "each", "every"}.isdisjoint(before[-3:-1])
    opening = Span.whole(" ".join(before))
    is_subject = not re.match(r"\S+(?:$|,| (?:of|and|or|for|to|in|on)\b| [A-Z])", rest)
    may_start = has_verb(Span.whole(rest)) and has_verb(opening) and (is_subject or not is_ordinary(first))
    return is_inside_phrase or not may_start


def _is_species(word: str) -> bool:
    """As in "E. coli" and "S. aureus"."""
    from tollens.readers.english.lexicon.words import is_known

    is_latin = re.fullmatch(r"[a-z]{2,}(?:i|us|ae|um|is|ans|ens|a|er|ile|es)|rex", word)
    return bool(is_latin) and word not in STARTS_SENTENCE and (word in ("coli", "rex", "sapiens") or not is_known(word))


def _labels_a_thing(noun: str, following: re.Match[str]) -> bool:
    """Whether the letter is a label, as in "Appendix B. Had it rained", and no initial, as in "John B. Smith"."""
    from tollens.readers.english.lexicon import Mark, Trait
    from tollens.readers.english.lexicon.words import analyses

    word, opener = noun.lower(), following[2].lower()
    if not noun.isalpha() or following[1] or word in STARTS_SENTENCE:
        return False
    nouns = [one.lexeme for one in analyses(word) if one.lexeme.pos == "noun" and Trait.PROPER not in one.lexeme.traits]
    is_adverb = opener.endswith("ly") and following[3] == "," and bool(analyses(opener))
    if is_adverb or opener.endswith(("n't", "n’t")):
        return True
    if noun in Mark.MALE or noun in Mark.FEMALE or not nouns:
        return False
    is_verb = any(one.lexeme.pos == "verb" and one.form for one in analyses(word))
    is_thing = Trait.PERSON not in nouns[0].traits or (opener.endswith("s") and bool(analyses(opener)))
    return not is_verb and noun.istitle() and is_thing


def _ends_variables(passage: Span, start: int, dot: int) -> bool:
    """Whether it is the dot of a quantifier, however many variables that has."""
    source = passage.source
    stretch = source[max(start, source.rfind(".", start, dot) - 2) : dot]
    if not _MAY_QUANTIFY.search(stretch.lower()):
        return False
    backwards = _WORDS_BACKWARDS.match(stretch[::-1])
    before = backwards[0][::-1].lstrip() if backwards else ""
    if _QUANTIFIER_BEFORE.search(before):
        return True
    named = _LONG_VARIABLES.search(before)
    return bool(
        named and re.compile(rf"(?:\w\(|,)\s*{named[1]}\s*[,)]").search(source, dot, min(passage.end, dot + 2000))
    )


def _is_used_as_letter(letter: str, passage: Span, near: int) -> bool:
    """Whether a capital also stands alone nearby, as in "if P then Q", and so is no initial."""
    around = passage.source[max(0, near - 2000) : near + 2000]
    return bool(re.search(rf"(?<![\w.]){letter}(?:[^\w.'’-]|\.?$)", around))
