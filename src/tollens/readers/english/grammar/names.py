"""Proper names, and labels such as "room 101"."""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english import lexicon
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import FOCUS_PARTICLES, NUMBER_WORDS, OTHER_TIMES, word_set
from tollens.readers.english.lexicon.words import analyses, has_trait
from tollens.readers.english.nouns import gender_of
from tollens.readers.english.runs import Quote, is_ordinary
from tollens.readers.english.tagging import Proper
from tollens.readers.english.tree import Complement, Name, Nominal, Nominals, Words

_PARTS: Final = word_set(
    """section clause article paragraph schedule chapter part page rule regulation appendix annex line row column step
    table figure item version volume"""
)
"""Nouns for the numbered parts of a text."""
_VERSION: Final = regex(r"v\d+(?:\.\d+)+")

# Ann Lee sings. Apollo 11 landed. Vincent van Gogh painted. Malcolm X spoke.
add("name_part", "<proper> / <later_proper>", lambda proper: proper.word)
add("name_part", "<serial> / <identifier>")
add("name_part", "<numeral>", lambda numeral: str(NUMBER_WORDS.get(numeral, numeral)))
add("name_rest", "<name_part> <name_rest>?", lambda word, rest: (word, *(rest or ())))
add(
    "name_rest",
    "{de|del|du|van|von|der|den|da|di|la|le|al|bin|ibn|&|v|vs} <name_rest>",
    lambda word, rest: (word, *rest),
)
# The Order of the Silver Heron met. The Centre for Disease Control met. Alexander the Great died.
add("name_rest", "<name_link> {the}? <name_rest>", lambda link, the, rest: (link, *["the"] * bool(the), *rest))
# The Corvane Expedition of 1903 failed.
add("name_rest", "of <numeral>", lambda year: ("of", year) if len(year) == 4 and year.isdigit() else None, UNUSUAL)
# Acme, Inc. sells anvils.
add("name_rest", ", <suffix> ,?", lambda suffix: (suffix,))
add("name_rest", "<letter> <name_rest>?", lambda letter, rest: (letter, *(rest or ())) if letter.isupper() else None)


@rule("name_words", "<proper> <name_rest>?")
def _name_words(first: Proper, rest: Words | None) -> Words | None:
    """ "Silver Fox wins". "Sadly Tom", "Even Tom" and "Poor Tom" owe their first capital to the sentence."""
    if first.word == "The":
        return None
    if rest and first.may_be_common and rest[0] not in ("of", "the"):
        word = first.word.lower()
        if word in Mark.TIME or word in OTHER_TIMES or word in Mark.EPITHET or word in FOCUS_PARTICLES:
            return None
        if not any(analysis.lexeme.pos in ("noun", "adjective") for analysis in analyses(word)):
            return None
    return (first.word, *(rest or ()))


# Ann sings. B sings. `main` is locked.
add("name", "<name_words>", Name)
add("name", "<letter> / <code>", lambda word: Name((word,)))
# web-07 is down. v2.3 is out.
add("name", "<identifier>", lambda word: Name(("version", word[1:]) if _VERSION.fullmatch(word) else (word,)))
# #4417 is closed.
add("name", "<serial>", lambda number: Name((f"#{number}",)))
# The Bank of England lends.
add("name", "the <name_words>", lambda name: Name(name, article=True))
# Ann read A Tale of Two Cities.
add("name", "A <name_words>", lambda name: Name(("A", *name)), UNUSUAL)


@rule("name", "the <=numeral> <name_words>")
def _with_number(number: Phrase[str], name: Words) -> Name | None:
    """ "The 2012 Olympics ended", "the Seven Sisters Trust met". "The four Gospels" are no name."""
    written = number.words[0]
    is_year = len(written) == 4 and written.isdigit()
    return Name((written, *name), article=True) if is_year or written.istitle() else None


@rule("date", "<numeral> <month> <numeral>?")
def _date(day: str, month: str, year: str | None) -> Words | None:
    """ "Ann left on 5 March 1990"."""
    return (day, month, *[year or ""] * bool(year)) if not year or year.isdigit() else None


add("name", "<date>", Name)


@rule("name", "<name_words> , <name_words>", UNUSUAL)
def _place_in_place(town: Words, region: Words) -> Name | None:
    """ "Ann lives in Portland, Oregon"."""
    is_person = bool(gender_of([*town])) and not has_trait(town[-1], "noun", Trait.PLACE)
    return Name((*town, *region)) if has_trait(region[-1], "noun", Trait.PLACE) and not is_person else None


@rule("name", "<name_words> and <name_words>")
def _name_with_and(first: Words, second: Words) -> Built[Name]:
    """ "Health and Safety is understaffed", where the verb shows that it is one name."""
    name = Name((*first, "and", *second))
    return Built(name, UNUSUAL * (not lexicon.phrase(" ".join(name.words).lower())))


@rule("name", "the? <=compound:sg> <letter> / the? <=compound:sg> <numeral>")
def _label(kind: Phrase[Nominals], label: str) -> Name | None:
    """ "Room 101 is free", "chapter three is long"."""
    if label in NUMBER_WORDS and kind.words[-1] in _PARTS:
        label = str(NUMBER_WORDS[label])
    return _labelled(kind, label) if label[0].isupper() or label[0].isdigit() else None


@rule("name", "<=noun:sg> <letter>", UNUSUAL)
def _label_in_haste(kind: Phrase[Nominals], label: str) -> Name | None:
    """ "Row f is taken". The last letters are left for variables."""
    return _labelled(kind, label.upper()) if label[0] in "abcdefghjklm" and "_" not in label else None


@rule("name", "the? <=compound:sg> <code> / the? <=compound:sg> <identifier> / the? <=compound:sg> <serial>")
def _labelled(kind: Phrase[Nominals], label: str) -> Name | None:
    """ "File `a.txt` exists"."""
    return Name((*kind.words, label)) if isinstance(kind.tree, Nominal) and kind.words[-1].islower() else None


@rule("name", "<=noun:sg> <=number_in_text> of <=whole_text>")
def _part_of_text(kind: Phrase[Nominal], label: Phrase[bool], whole: Phrase[bool]) -> Name | None:
    """ "Section 4 of the Act applies"."""
    is_label = label.words[0][0].isdigit() or label.words[0].isupper()
    return Name((*kind.words, *label.words, "of", *whole.words)) if is_label and kind.tree.head in _PARTS else None


words("number_in_text", "<numeral> / <identifier> / <letter>")
words("whole_text", "the? <name_words> / the <compound:sg>")
# The M25 is busy.
add("name", "the <short_code>", lambda code: Name((code,), article=True), UNUSUAL)


@rule("name", "the <noun> <letter>", UNUSUAL)
def _with_small_letter(kind: Nominal, letter: str) -> Name | None:
    """ "The number n is odd"."""
    return Name((kind.head, letter), article=True) if letter.islower() else None


# Quoted strings

words("in_quotes", "<closing_quote> / <quoted_word> <in_quotes>")
add("quote", "<opening_quote> <in_quotes>", lambda quote, _: quote)


def quoted_text(quote: Quote) -> str:
    return '"' + " ".join(quote.words).lower() + '"'


@rule("name", "<quote>")
def _title(quote: Quote) -> Built[Name] | None:
    """ "Ann read 'Hard Times'". "The status is 'open'" may be an identity too."""
    if quote.is_speech or not (quote.is_title or quote.is_value):
        return None
    has_article = quote.words[0] == "The" and len(quote.words) > 1
    name = Name(quote.words[has_article:], has_article) if quote.is_title else Name((quoted_text(quote),))
    return Built(name, UNUSUAL * _may_be_label(quote))


@rule("compound:sg", "<quote>")
def _string(quote: Quote) -> Nominal | None:
    """ "The ticket is marked 'urgent'". It is no name, since two things that are "urgent" need not be one."""
    return Nominal(quoted_text(quote)) if _may_be_label(quote) and not quote.is_speech else None


def _may_be_label(quote: Quote) -> bool:
    return not quote.is_title or (quote.is_value and len(quote.words) < 4 and is_ordinary(quote.words[-1]))


@rule("prepositional", "{at|to} <name> <home_of>")
def _at_home_of(preposition: str, owner: Name, _: bool) -> Complement:
    """ "Ann is going to Gran's"."""
    return Complement(preposition, owner._replace(words=(*owner.words[:-1], f"{owner.words[-1]}'s")))
