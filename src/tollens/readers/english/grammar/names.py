"""Proper names, labels such as "room 101", and amounts."""

from tollens.readers.english import lexicon
from tollens.readers.english.chart import Built, Phrase
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import FOCUS_PARTICLES
from tollens.readers.english.lexicon.words import analyses, has_trait
from tollens.readers.english.nouns import gender_of
from tollens.readers.english.tagging import Proper
from tollens.readers.english.tree import Amount, Name, Nominal, Nominals, Words

# Ann Lee sings. Apollo 11 landed. Vincent van Gogh painted. Malcolm X spoke.
add("name_rest", "<proper> <name_rest>?", lambda proper, rest: (proper.word, *(rest or ())))
add("name_rest", "<numeral> <name_rest>?", lambda numeral, rest: (numeral, *(rest or ())))
add("name_rest", "{de|van|von|der|da|di|la|bin|&} <name_rest>", lambda word, rest: (word, *rest))
add("name_rest", "<letter> <name_rest>?", lambda letter, rest: (letter, *(rest or ())) if letter.isupper() else None)


@rule("name_words", "<proper> <name_rest>?")
def _name_words(first: Proper, rest: Words | None) -> Words | None:
    """ "Silver Fox wins". "Sadly Tom", "Even Tom" and "Poor Tom" owe their first capital to the sentence."""
    if rest and first.may_be_common:
        word = first.word.lower()
        if word in Mark.TIME or word in Mark.EPITHET or word in FOCUS_PARTICLES:
            return None
        if not any(analysis.lexeme.pos in ("noun", "adjective") for analysis in analyses(word)):
            return None
    return (first.word, *(rest or ()))


# Ann sings. B sings. `main` is locked.
add("name", "<name_words> / \" <name_words> \" / ' <name_words> '", Name)
add("name", "<letter> / <code>", lambda word: Name((word,)))
# The Bank of England lends. Joan of Arc fought.
add("name", "the <name_words>", lambda name: Name(name, article=True))
add("name", "the <name_words> of <name_words>", lambda name, more: Name((*name, "of", *more), article=True))
add("name", "<name_words> of <name_words>", lambda name, more: Name((*name, "of", *more)), UNUSUAL)


@rule("name", "the <numeral> <name_words>")
def _of_year(year: str, name: Words) -> Name | None:
    """ "The 2012 Olympics ended"."""
    return Name((year, *name), article=True) if len(year) == 4 else None


@rule("name", "<numeral> <name_words>")
def _date(day: str, rest: Words) -> Name | None:
    """ "Ann left on 5 March"."""
    return Name((day, *rest)) if has_trait(rest[0], "noun", Trait.TIME) else None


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
    """ "Room 101 is free"."""
    return _labelled(kind, label) if label[0].isupper() or label[0].isdigit() else None


@rule("name", "the? <=compound:sg> <code>")
def _labelled(kind: Phrase[Nominals], label: str) -> Name | None:
    """ "File `a.txt` exists"."""
    return Name((*kind.words, label)) if isinstance(kind.tree, Nominal) and kind.words[-1].islower() else None


@rule("name", "the <noun> <letter>", UNUSUAL)
def _with_small_letter(kind: Nominal, letter: str) -> Name | None:
    """ "The number n is odd"."""
    return Name((kind.head, letter), article=True) if letter.islower() else None


words("bound", "at least|most / exactly|over|under|about|above|below|only / no? more|less|fewer than / up to")
words("number", "<numeral> <number>? / a hundred|thousand|million|billion|dozen")
words("quantity", "<bound>? <number> / <number> or more|less|fewer|over|under|older|younger|above|below")


@rule("amount", "<=quantity> <=nominal>?")
def _amount(quantity: Phrase[bool], counted: Phrase[Nominals] | None) -> Amount | None:
    """ "Ann owns at least 12 books". "Tom has two" leaves out its noun."""
    if counted is None:
        return None if quantity.words[-1].isalpha() and len(quantity.words) == 1 else Amount(quantity.words)
    return Amount(quantity.words + counted.words, counted.tree) if isinstance(counted.tree, Nominal) else None
